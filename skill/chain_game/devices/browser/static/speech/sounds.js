// The game's sounds, made from oscillators, and the playing of her recorded words.

import { wait } from "../wait.js";

const [G4, C5, E5, G5, C6, E6] = [392, 523, 659, 784, 1047, 1319];

const SLOWEST_START_SECONDS = 2; // sound that is not allowed never starts, and so never ends

const bell = (at, pitch, seconds = 0.7) => ({ at, pitch, seconds, wave: "triangle", level: 0.35 });
const reed = (at, pitch, seconds, sag = 1) => ({
  at,
  pitch,
  seconds,
  sag,
  wave: "sawtooth",
  level: 0.16,
  held: true,
});
const honk = (at, seconds, sag) => [233, 238, 294].map((pitch) => reed(at, pitch, seconds, sag));

const SCORES = {
  horn: () => [...honk(0, 0.22, 0.98), ...honk(0.3, 0.9, 0.84)],
  buzz: () => [reed(0, 110, 0.35), reed(0, 116, 0.35)],
  ding: () => [bell(0, C6, 0.2), bell(0.07, E6, 0.25)],
  opening: () => [C5, E5, G5, E5, C6].map((pitch, beat) => bell(0.16 * beat, pitch)),
  fanfare: () => [
    ...[G4, C5, E5].map((pitch, beat) => reed(0.17 * beat, pitch, 0.14)),
    reed(0.51, G5, 0.3),
    reed(0.86, E5, 0.14),
    ...[C5, E5, G5].map((pitch) => reed(1.03, pitch, 0.9)),
  ],
  ticking: (seconds) =>
    Array.from({ length: 2 * seconds }, (_, tick) => bell(tick / 2, tick % 2 ? 900 : 1200, 0.05)),
};

let audio;

export const audioContext = () => (audio ??= new AudioContext());

export const decode = (wave) => audio.decodeAudioData(wave);

/** Resolves when it has left the loudspeaker, or as soon as `signal` aborts. */
export async function playRecording(buffer, signal) {
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
  const ended = new Promise((resolve) => (source.onended = resolve));
  await Promise.race([ended, wait(buffer.duration + SLOWEST_START_SECONDS, signal)]);
  source.stop();
  await wait(audio.outputLatency ?? 0, signal);
}

/** Starts a sound, and returns how many seconds it lasts. Only ticking is fitted to `seconds`. */
export function playSound(name, seconds, signal) {
  const notes = SCORES[name](seconds);
  const mellow = new BiquadFilterNode(audio, { frequency: 2400 });
  mellow.connect(audio.destination);
  signal.addEventListener("abort", () => mellow.disconnect());
  for (const note of notes) playNote(note, mellow);
  return name === "ticking" ? seconds : Math.max(...notes.map((note) => note.at + note.seconds));
}

function playNote({ at, pitch, seconds, wave, level, sag = 1, held = false }, output) {
  const start = audio.currentTime + at;
  const end = start + seconds;
  const tone = new OscillatorNode(audio, { type: wave });
  tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * sag, end);
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + 0.01);
  if (held) volume.gain.setValueAtTime(level, end - 0.05);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(output);
  tone.start(start);
  tone.stop(end);
}
