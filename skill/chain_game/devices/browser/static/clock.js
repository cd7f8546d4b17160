// The visible clock. It counts thinking time, so it can be held and let go again.

import { measured } from "./dom.js";

const TICK_MS = 50;
const URGENT_SECONDS = 2;
const MOST_WAITED = 12; // seconds in one turn, so that a noisy room cannot hold it for ever

export class Clock {
  #face;
  #seconds = null;
  #onEnd;
  #isUnseen = false;
  #spent = 0;
  #waited = 0;
  /** "held", "running", or "waiting" for somebody to finish speaking. */
  #state = "held";
  #since = 0;
  #ticker;

  constructor(face) {
    this.#face = face;
  }

  /** Seconds for which it has run in this turn. */
  get spent() {
    this.#count();
    return Math.min(this.#spent, this.#seconds ?? 0);
  }

  get canWait() {
    return this.#waited < MOST_WAITED;
  }

  /** Winds it up, and holds it. With null seconds there is no hurry, and no clock. */
  set(seconds, { runsOn = false, unseen = false, onEnd = () => {} } = {}) {
    this.hold();
    this.#seconds = seconds;
    this.#onEnd = onEnd;
    this.#isUnseen = unseen;
    if (!runsOn) this.#spent = this.#waited = 0;
    this.#draw();
  }

  run() {
    this.#become("running");
  }

  wait() {
    this.#become("waiting");
  }

  hold() {
    this.#become("held");
  }

  #become(state) {
    if (state === this.#state) return;
    this.#count();
    clearInterval(this.#ticker);
    this.#state = this.#seconds === null ? "held" : state;
    if (this.#state !== "held") this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    this.#draw();
  }

  get #isRunning() {
    return this.#state === "running" || (this.#state === "waiting" && !this.canWait);
  }

  #count() {
    const passed = (performance.now() - this.#since) / 1000;
    this.#since = performance.now();
    if (this.#isRunning) this.#spent += passed;
    else if (this.#state === "waiting") this.#waited += passed;
  }

  #tick() {
    this.#draw();
    if (!this.#isRunning || this.spent < this.#seconds) return;
    this.hold();
    this.#onEnd();
  }

  #draw() {
    this.#face.hidden = this.#seconds === null || this.#isUnseen;
    if (this.#face.hidden) return;
    const left = this.#seconds - this.spent;
    this.#face.textContent = Math.ceil(left);
    this.#face.classList.toggle("running", this.#isRunning);
    this.#face.classList.toggle("urgent", left <= URGENT_SECONDS);
    measured(this.#face, { left: left / this.#seconds });
  }
}
