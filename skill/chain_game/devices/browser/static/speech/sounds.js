// Plays the game's sounds and her recorded words, all of which the table makes.

import * as api from "../api.js";
import { wait } from "../wait.js";

const SLOWEST_START_SECONDS = 2; // sound that is not allowed never starts, and so never ends

const buffers = new Map();
let audio;

export const audioContext = () => (audio ??= new AudioContext());

export const decode = (wave) => audio.decodeAudioData(wave);

/** Resolves when it has been played, or as soon as `signal` aborts. */
export async function playRecording(buffer, signal) {
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
  const ended = new Promise((resolve) => (source.onended = resolve));
  await Promise.race([ended, wait(buffer.duration + SLOWEST_START_SECONDS, signal)]);
  source.stop();
}

/** They are fetched ahead, so that the horn is never late. */
export async function loadSounds() {
  const { rate, sounds } = await api.sounds().catch(() => ({ sounds: {} }));
  for (const [name, base64] of Object.entries(sounds)) {
    const pcm = new Int16Array(Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)).buffer);
    const buffer = new AudioBuffer({ length: pcm.length, sampleRate: rate });
    buffer.getChannelData(0).set(Float32Array.from(pcm, (level) => level / 32768));
    buffers.set(name, buffer);
  }
}

/** Starts a sound, and returns how many seconds it lasts. Only ticking is fitted to `seconds`. */
export function playSound(name, seconds, signal) {
  const buffer = buffers.get(name);
  if (!buffer) {
    loadSounds(); // for next time
    return seconds;
  }
  const loop = name === "ticking";
  const length = loop ? seconds : buffer.duration;
  const source = new AudioBufferSourceNode(audio, { buffer, loop });
  source.connect(audio.destination);
  source.start();
  if (loop) source.stop(audio.currentTime + length);
  signal.addEventListener("abort", () => source.disconnect());
  return length;
}
