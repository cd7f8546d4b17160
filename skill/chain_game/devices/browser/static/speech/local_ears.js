// The table's own ears: the microphone goes to the table's server, and no further.

import * as api from "../api.js";
import { openMicrophone } from "./microphone.js";
import * as troubles from "./troubles.js";

// In batches of 64 ms.
const OVERHEARD = 46;
const MOST_SENT = 75;

const STALL_MS = 4000;

export class LocalEars {
  deafness = null;
  /** "shut", "opening", "open", or "hearing" once somebody has begun to speak. */
  state = "shut";
  words = "";
  #listener;
  #microphone = null; // a promise of it
  #batches = [];
  #turn = null; // what is being listened to, while they are open
  #sending = null;
  #stall;
  #onNextBatch = () => {};
  #hasHadSound = false;

  /** `listener` has onChange(), onTrouble(trouble) and onHeard(words), with null for a whisper. */
  constructor(listener) {
    this.#listener = listener;
  }

  /** It stays on while she speaks, so that an answer which overlaps her can still be heard. */
  keepReady(wanted) {
    if (wanted && !this.#microphone) {
      const ifWanted = (act) => (value) => opening === this.#microphone && act(value);
      const onTrouble = ifWanted((trouble) => this.#fail(trouble));
      const opening = openMicrophone(
        ifWanted((batch) => this.#take(batch)),
        onTrouble,
      );
      opening.then(
        ifWanted(() => this.#watch()),
        onTrouble,
      );
      this.#microphone = opening;
    } else if (!wanted && this.#microphone) {
      this.#microphone.then(
        ({ close }) => close(),
        () => {},
      );
      this.#microphone = null;
      this.#batches = [];
      clearTimeout(this.#stall);
    }
  }

  /** `justSpoke` says that her reply, which may be no words at all, has only now ended. */
  open({ step, cues }, justSpoke) {
    if (this.state !== "shut") return;
    const isLive = this.#batches.length > 0;
    if (!justSpoke) this.#batches = [];
    this.#turn = { step, overheard: cues.length && length(this.#batches) };
    this.state = isLive ? "open" : "opening";
  }

  shut() {
    this.#turn = null;
    this.state = "shut";
    this.#onNextBatch();
  }

  /** Time has run out. With `last`, whatever has begun is heard as it stands. */
  async catchUp(last) {
    const turn = this.#turn;
    if (!turn) return;
    // A microphone that has only just died must be found out before the horn.
    await new Promise((resolve) => (this.#onNextBatch = resolve));
    if (turn === this.#turn) await (await this.#microphone)?.check();
    while (this.#sending) await this.#sending;
    if (turn !== this.#turn) return;
    // A system that refuses the microphone often gives perfect silence, and no error.
    if (!this.#hasHadSound) return this.#fail(troubles.MUTE);
    await this.#send(last);
    // Before the horn, the ears say whether they may have missed an answer.
    while (this.#sending) await this.#sending;
    if (!last && turn === this.#turn && this.state === "open") await this.#send(true);
  }

  #take(batch) {
    this.#watch();
    this.#onNextBatch();
    this.#hasHadSound ||= batch.some(Boolean);
    this.#batches.push(batch);
    if (!this.#turn) this.#batches = this.#batches.slice(-OVERHEARD);
    else if (!this.#sending) this.#send(false);
  }

  /** Without sound, the clock must stop before it costs anyone a link. */
  #watch() {
    clearTimeout(this.#stall);
    this.#stall = setTimeout(() => this.#fail(troubles.STALLED), STALL_MS);
  }

  #send(last) {
    const turn = this.#turn;
    const pcm = new Blob(this.#batches.splice(0, MOST_SENT));
    const query = { ...turn, last };
    delete turn.overheard;
    this.#sending = api.hear(query, pcm).then(
      ({ late, hearing, words, whispered }) => {
        this.#sending = null;
        if (turn !== this.#turn) return;
        if (late) this.state = "opening";
        else this.state = hearing ? "hearing" : "open";
        if (words || whispered) this.#listener.onHeard(words);
        else this.#listener.onChange();
      },
      (error) => {
        this.#sending = null;
        if (turn === this.#turn) this.#fail({ reason: error.message, passing: false });
      },
    );
    return this.#sending;
  }

  #fail(trouble) {
    this.shut();
    this.keepReady(false);
    this.#listener.onTrouble(trouble);
  }
}

const length = (batches) => batches.reduce((sum, batch) => sum + batch.length, 0);
