// The browser's own speech recognition, open only while it is told to be.

import * as troubles from "./troubles.js";

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;

const REOPEN_MS = 200;
const SLOWEST_START_MS = 15_000; // long enough to grant permission
const SHORTEST_LISTEN_MS = 1000;
const LONGEST_ANSWER_MS = 8000;
const SLOWEST_END_MS = 2000;
const SETTLE_MS = 1200;

// Safari calls every failure "aborted". This page's own aborts never get as far as this table.
const TROUBLES = {
  "audio-capture": troubles.NO_MICROPHONE,
  "not-allowed": troubles.BLOCKED,
  "service-not-allowed": troubles.SWITCHED_OFF,
  network: troubles.NO_SERVICE,
};

export class BrowserEars {
  deafness = Recognition ? null : troubles.NO_RECOGNITION;
  /** "shut", "opening", "open", or "hearing" once somebody has begun to speak. */
  state = "shut";
  /** What has been made out so far. */
  words = "";
  #recognition = null;
  #timer;
  #settling;
  #listener;

  /** `listener` has onChange(), onHeard(words) and onTrouble(trouble). */
  constructor(listener) {
    this.#listener = listener;
  }

  /** The browser holds the microphone only while it listens. */
  keepReady() {}

  open({ locale }) {
    if (this.state !== "shut") return;
    this.state = "opening";
    this.#listen(locale);
  }

  /** Whatever is still on its way is dropped, since it may be the page's own voice. */
  shut() {
    const recognition = this.#recognition;
    this.#recognition = null;
    recognition?.abort();
    clearTimeout(this.#timer);
    clearTimeout(this.#settling);
    this.state = "shut";
    this.words = "";
  }

  /** Time has run out. With `last`, whatever has been made out is delivered. */
  async catchUp(last) {
    if (last && this.words) this.#deliver();
  }

  #listen(locale) {
    const recognition = (this.#recognition = new Recognition());
    const began = performance.now();
    let wasQuiet = false;
    const on = (name, act) =>
      recognition.addEventListener(
        name,
        (event) => recognition === this.#recognition && act(event),
      );
    recognition.lang = locale;
    recognition.interimResults = true;
    on("start", () => {
      clearTimeout(this.#timer);
      this.#become("open");
    });
    on("speechstart", () => this.#hear([]));
    on("result", (event) => this.#hear([...event.results]));
    on("error", ({ error }) => {
      wasQuiet = error === "no-speech";
      if (!wasQuiet) this.#giveUp(TROUBLES[error] ?? troubles.BROKEN);
    });
    on("end", () => {
      const hasListened = wasQuiet || performance.now() - began > SHORTEST_LISTEN_MS;
      if (hasListened && !this.words) this.#reopen(locale);
      else this.#giveUp();
    });
    this.#after(SLOWEST_START_MS, () => this.#giveUp());
    try {
      recognition.start();
    } catch {
      this.#after(0, () => this.#giveUp());
    }
  }

  #hear(results) {
    if (this.state !== "hearing") {
      this.#after(LONGEST_ANSWER_MS, () => {
        this.#after(SLOWEST_END_MS, () => this.#giveUp());
        this.#recognition.stop();
      });
    }
    // Android lists each longer version of the words as a further result.
    const parts = results.map((result) => result[0].transcript.trim());
    this.words = parts
      .filter((part, place) => !parts[place + 1]?.toLowerCase().startsWith(part.toLowerCase()))
      .join(" ")
      .trim();
    const latest = results[results.length - 1];
    clearTimeout(this.#settling);
    if (this.words && latest.isFinal) {
      // It also calls a partial result final, and gives it no confidence.
      if (latest[0].confidence !== 0) return this.#deliver();
      this.#settling = setTimeout(() => this.#deliver(), SETTLE_MS);
    }
    this.#become("hearing");
  }

  #deliver() {
    const words = this.words;
    this.shut();
    this.#listener.onHeard(words);
  }

  #reopen(locale) {
    this.shut();
    this.#after(REOPEN_MS, () => this.#listen(locale));
    this.#become("opening");
  }

  /** Words cut short by a failure would be judged unfairly, so only a plain end delivers them. */
  #giveUp(trouble) {
    if (this.words && !trouble) return this.#deliver();
    this.shut();
    this.#listener.onTrouble(trouble ?? troubles.BROKEN);
  }

  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }

  #become(state) {
    this.state = state;
    this.#listener.onChange();
  }
}
