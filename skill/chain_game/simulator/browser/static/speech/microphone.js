// The microphone as a stream of samples, for the table's own ears.

import { audioContext } from "./sounds.js";
import * as troubles from "./troubles.js";

const HIGHEST_PITCH = 7200; // just under half the rate that the samples are taken at

let loaded;

/** Resolves to a function that closes it. Rejects with one of the troubles. */
export async function openMicrophone({ onSamples, onLost }) {
  if (!navigator.mediaDevices) throw troubles.BLOCKED;
  const audio = audioContext();
  let stream;
  try {
    await (loaded ??= audio.audioWorklet.addModule(new URL("capture.js", import.meta.url)));
    // The browser's echo canceller would mute an answer that overlaps her last word.
    const raw = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    stream = await navigator.mediaDevices.getUserMedia({ audio: raw });
  } catch ({ name }) {
    loaded = name === "AbortError" ? undefined : loaded;
    throw ["NotAllowedError", "SecurityError"].includes(name)
      ? troubles.BLOCKED
      : troubles.NO_MICROPHONE;
  }
  const [track] = stream.getAudioTracks();
  const source = audio.createMediaStreamSource(stream);
  const capture = new AudioWorkletNode(audio, "capture", {
    channelCount: 1,
    channelCountMode: "explicit",
  });
  capture.port.onmessage = ({ data }) => track.muted || onSamples(data);
  track.onended = onLost;
  source
    .connect(new BiquadFilterNode(audio, { frequency: HIGHEST_PITCH }))
    .connect(capture)
    .connect(audio.destination); // it puts out nothing, but some browsers run only what is wired
  return () => {
    capture.port.onmessage = track.onended = null;
    track.stop();
    source.disconnect();
    capture.disconnect();
  };
}
