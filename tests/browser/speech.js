// Stands in for the browser's speech API, and keeps a record in `window.room`.
// It is a room with a loudspeaker in it: an open microphone hears whatever the page says.

window.room = {
  spoken: [],
  overheard: [],
  microphone: null,
  openings: 0,
  refusal: null, // the error that opening the microphone meets

  beginSpeaking() {
    this.microphone.dispatchEvent(new Event("speechstart"));
  },

  /** Given a list, each is a result of its own. */
  say(words, isFinal = true, confidence = 0.9) {
    const results = [words]
      .flat()
      .map((transcript) => Object.assign([{ transcript, confidence }], { isFinal }));
    this.microphone.dispatchEvent(Object.assign(new Event("result"), { results }));
  },
};

window.SpeechRecognition = class extends EventTarget {
  start() {
    room.microphone = this;
    room.openings += 1;
    queueMicrotask(() => (room.refusal ? this.fail(room.refusal) : this.#tell("start")));
  }

  stop() {
    this.fail("no-speech");
  }

  abort() {
    this.fail("aborted");
  }

  fail(error) {
    if (room.microphone === this) room.microphone = null;
    this.#tell("error", { error });
    this.#tell("end");
  }

  #tell(name, details) {
    this.dispatchEvent(Object.assign(new Event(name), details));
  }
};

speechSynthesis.speak = (utterance) => {
  if (!utterance.text) return;
  const overhear = () => room.microphone && room.overheard.push(utterance.text);
  room.spoken.push(utterance.text);
  overhear();
  setTimeout(() => {
    overhear();
    utterance.dispatchEvent(new Event("end"));
  }, 500);
};

// No two sounds are the same length, so the number of samples tells which was played.
room.sounds = [];
const startSound = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  room.sounds.push(this.buffer.length);
  return startSound.call(this);
};
