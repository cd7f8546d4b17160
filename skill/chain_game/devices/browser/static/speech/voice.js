// Performs a scene's cues in order: words, sounds and pauses.

import * as api from "../api.js";
import { wait } from "../wait.js";
import { hushBrowser, utter } from "./browser_voice.js";
import { audioContext, decode, playRecording, playSound } from "./sounds.js";

const READ_CHARACTERS_A_SECOND = 22;
const ECHO_SECONDS = 0.25; // for the room to fall quiet before the browser's recogniser opens

/** Words that cannot be had are left to be read in the transcript. */
const fetchRecording = (step, cue) =>
  api
    .voice(step, cue)
    .then(decode)
    .catch(() => null);

export class Voice {
  /** Whether it is the table's own, and not the browser's. */
  local = false;
  #on = true;
  #performance = new AbortController();
  #words = new AbortController();
  #onTicking;

  /** `onTicking` is given the seconds of thinking time as they begin. */
  constructor({ onTicking }) {
    this.#onTicking = onTicking;
  }

  get on() {
    return this.#on;
  }

  set on(on) {
    this.#on = on;
    if (!on) this.#stopWords();
  }

  /** Browsers allow sound and speech only if they first begin in answer to a press. */
  allow() {
    audioContext().resume();
    if (!this.local) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  }

  /** Resolves once all is quiet: true if it reached the end, and false if it was hushed. */
  async perform({ step, cues, locale }) {
    this.#performance.abort();
    this.#performance = new AbortController();
    const { signal } = this.#performance;
    // The words are fetched while the sounds before them play.
    const recordings = cues.map(
      ({ words }, cue) => words && this.local && this.#on && fetchRecording(step, cue),
    );
    for (const [cue, { words, sound, seconds = 0 }] of cues.entries()) {
      const recording = recordings[cue] && (await recordings[cue]);
      if (signal.aborted) break;
      if (sound === "ticking") this.#onTicking(seconds);
      if (recording && this.#on) await playRecording(recording, this.#words.signal);
      else if (words) await this.#speak(words, locale, signal);
      else await wait(sound ? playSound(sound, seconds, signal) : seconds, signal);
    }
    // A wireless loudspeaker is still playing, and no clock may start until it has finished.
    const left = (audioContext().outputLatency ?? 0) + (this.local ? 0 : ECHO_SECONDS);
    if (cues.length) await wait(left, signal);
    return !signal.aborted;
  }

  hush() {
    this.#performance.abort();
    this.#stopWords();
  }

  #stopWords() {
    this.#words.abort();
    this.#words = new AbortController();
    if (!this.local) hushBrowser();
  }

  /** A sentence at a time, since some voices break off a long speech. */
  async #speak(words, locale, signal) {
    for (const sentence of words.replace(/([.!?])\s+/g, "$1\n").split("\n")) {
      if (signal.aborted) return;
      const spoken = this.#on && !this.local && (await utter(sentence, locale, signal));
      if (!spoken) await wait(sentence.length / READ_CHARACTERS_A_SECOND, signal);
    }
  }
}
