// The microphone as a stream of samples, for the table's own ears.

import { audioContext } from "./sounds.js";
import * as troubles from "./troubles.js";

const TROUBLES = {
  NotAllowedError: troubles.BLOCKED,
  SecurityError: troubles.BLOCKED,
  NotFoundError: troubles.NO_MICROPHONE,
};

const DEAD = 16; // batches of perfect silence, which come to a second

let isLoaded = false;

async function inputs() {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  return devices.filter(({ kind }) => kind === "audioinput").length;
}

/** Resolves to its check() and close(). Rejects with one of the troubles. */
export async function openMicrophone(onSamples, onTrouble) {
  if (!navigator.mediaDevices) throw troubles.BLOCKED;
  const audio = audioContext();
  let stream;
  try {
    if (!isLoaded) await audio.audioWorklet.addModule(new URL("capture.js", import.meta.url));
    isLoaded = true;
    // The browser's echo canceller would mute an answer that overlaps her last word.
    const raw = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    stream = await navigator.mediaDevices.getUserMedia({ audio: raw });
  } catch ({ name }) {
    throw TROUBLES[name] ?? troubles.WILL_NOT_OPEN;
  }
  let pluggedIn = await inputs();
  let silent = 0;
  // Chromium may not end the track of an unplugged microphone, but fill it with silence. Nor does
  // it always say which device is in use, so the silence tells it from one that nobody needs.
  async function check(least = 1) {
    const present = await inputs();
    pluggedIn = Math.max(pluggedIn, present);
    if (present < pluggedIn && silent >= least) onTrouble(troubles.UNPLUGGED);
  }
  const onChange = () => check(DEAD);
  navigator.mediaDevices.addEventListener("devicechange", onChange);
  const [track] = stream.getAudioTracks();
  const source = audio.createMediaStreamSource(stream);
  const capture = new AudioWorkletNode(audio, "capture", {
    channelCount: 1,
    channelCountMode: "explicit",
  });
  capture.port.onmessage = ({ data }) => {
    silent = data.some(Boolean) ? 0 : silent + 1;
    if (silent === DEAD) check();
    if (!track.muted) onSamples(data);
  };
  track.onended = () => onTrouble(troubles.UNPLUGGED);
  // It puts out nothing, but some browsers run only what is wired to the loudspeaker.
  source.connect(capture).connect(audio.destination);
  function close() {
    navigator.mediaDevices.removeEventListener("devicechange", onChange);
    capture.port.postMessage("stop");
    track.stop();
    source.disconnect();
    capture.disconnect();
  }
  return { check, close };
}
