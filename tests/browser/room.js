// Stands in for the loudspeaker and the microphone, on the page's own clock, as `window.room`.

const RATE = 16_000;
const BATCH = 1024;

window.room = {
  delay: 0.06, // seconds
  reported: 0, // how much of that the browser knows of
  echo: 0.5,
  hiss: 4,
  inputs: 2,
  isStalled: false,
  heardUntil: 0, // when the players hear her stop, in seconds
  touched: [], // any use of the browser's own speech

  get now() {
    return performance.now() / 1000;
  },

  play(samples, after = 0) {
    const start = Math.round((this.now + after) * RATE);
    samples.forEach((level, at) => (air[start + at] += level));
  },

  /** Resolves once the page is waiting for nothing but time. */
  async settle() {
    do {
      await Promise.allSettled(pending);
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    } while (pending.size);
  },
};

const air = new Float32Array(600 * RATE);
const pending = new Set();

for (const [owner, name] of [
  [window, "fetch"],
  [Response.prototype, "json"],
  [Response.prototype, "arrayBuffer"],
  [BaseAudioContext.prototype, "decodeAudioData"],
  [Worklet.prototype, "addModule"],
]) {
  const real = owner[name];
  owner[name] = function (...given) {
    const work = real.apply(this, given).finally(() => pending.delete(work));
    pending.add(work);
    return work;
  };
}

window.AudioContext = class extends AudioContext {
  constructor() {
    super({ sampleRate: RATE });
    room.context = this;
  }

  get outputLatency() {
    return room.reported;
  }
};

AudioBufferSourceNode.prototype.stop = () => {};
AudioBufferSourceNode.prototype.start = function () {
  const { duration, sampleRate } = this.buffer;
  const samples = this.buffer.getChannelData(0);
  const level = (_, at) => room.echo * samples[Math.floor((at * sampleRate) / RATE)];
  room.play(Float32Array.from({ length: duration * RATE }, level), room.delay);
  room.heardUntil = room.now + duration + room.delay;
  setTimeout(() => this.onended?.(), 1000 * duration);
};

navigator.mediaDevices.getUserMedia = async () =>
  room.context.createMediaStreamDestination().stream;
navigator.mediaDevices.enumerateDevices = async () =>
  Array(room.inputs).fill({ kind: "audioinput" });

window.AudioWorkletNode = class extends GainNode {
  constructor(context) {
    super(context);
    let next = Math.round(room.now * RATE);
    const level = (it, at) => 32_767 * it + room.hiss * Math.sin((next + at) ** 2);
    const ticker = setInterval(
      () => {
        const data = Int16Array.from(air.subarray(next, (next += BATCH)), level);
        if (!room.isStalled) this.port.onmessage({ data });
      },
      (1000 * BATCH) / RATE,
    );
    this.port = { postMessage: () => clearInterval(ticker) };
  }
};

for (const name of ["SpeechRecognition", "webkitSpeechRecognition"]) {
  window[name] = function () {
    room.touched.push(name);
  };
}
Object.defineProperty(window, "speechSynthesis", { get: () => void room.touched.push("voice") });
