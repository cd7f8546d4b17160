// The table's own ears: the microphone goes to the table's server, and no further.

import * as api from "../api.js";
import { openMicrophone } from "./microphone.js";
import * as troubles from "./troubles.js";

// In batches of 64 ms.
const OVERHEARD = 46;
const MOST_SENT = 75;
const STALL_MS = 1000;
const SLOWEST_START_MS = 4000;

export class LocalEars {
  deafness = null;
  /** "shut", "opening", "open", or "hearing" once somebody has begun to speak. */
  state = "shut";
  words = "";
  #listener;
  #microphone = null; // resolves to the function that closes it
  #batches = [];
  #turn = null; // what is being listened to, while they are open
  #sending = null;
  #stall;

  /** `listener` has onChange(), onHeard(words) and onTrouble(trouble). */
  constructor(listener) {
    this.#listener = listener;
  }

  /** It stays on while she speaks, so that an answer which overlaps her can still be heard. */
  keepReady(wanted) {
    if (wanted && !this.#microphone) {
      const opening = (this.#microphone = openMicrophone({
        onSamples: (batch) => this.#take(batch),
        onLost: () => this.#fail(troubles.UNPLUGGED),
      }).then(
        (close) => (this.#watch(SLOWEST_START_MS), close),
        (trouble) => void (opening === this.#microphone && this.#fail(trouble)),
      ));
    } else if (!wanted && this.#microphone) {
      this.#microphone.then((close) => (clearTimeout(this.#stall), close?.()));
      this.#microphone = null;
      this.#batches = [];
    }
  }

  /** `justSpoke` says that her last word has only now ended. */
  open({ step }, justSpoke) {
    if (this.state !== "shut") return;
    const isLive = this.#batches.length > 0;
    if (!justSpoke) this.#batches = [];
    this.#turn = { step, overheard: length(this.#batches) };
    this.state = isLive ? "open" : "opening";
  }

  shut() {
    this.#turn = null;
    this.state = "shut";
  }

  /** Time has run out. With `last`, whatever has begun is heard as it stands. */
  async catchUp(last) {
    while (this.#sending) await this.#sending;
    if (this.#turn) await this.#send(last);
  }

  #take(batch) {
    this.#watch(STALL_MS);
    this.#batches.push(batch);
    if (!this.#turn) this.#batches = this.#batches.slice(-OVERHEARD);
    else if (!this.#sending) this.#send(false);
  }

  /** Without sound, the clock must stop before it costs anyone a link. */
  #watch(milliseconds) {
    clearTimeout(this.#stall);
    this.#stall = setTimeout(() => this.#microphone && this.#fail(troubles.STALLED), milliseconds);
  }

  #send(last) {
    const turn = this.#turn;
    const pcm = new Blob(this.#batches.splice(0, MOST_SENT));
    const query = { ...turn, last };
    delete turn.overheard;
    this.#sending = api.hear(query, pcm).then(
      ({ hearing, words }) => {
        this.#sending = null;
        if (turn !== this.#turn) return;
        this.state = hearing ? "hearing" : "open";
        if (words) this.#listener.onHeard(words);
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
