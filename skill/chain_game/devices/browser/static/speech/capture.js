// Runs in the audio thread: passes the microphone on as 16-bit samples, 16,000 a second.
//
// It resamples with a windowed sinc. A gentler filter lets her own "s" fold down into the band,
// where the table cannot know it for her echo. A second AudioContext at this rate would be
// simpler, but not every browser will connect a microphone to one.

const RATE = 16_000;
const BATCH = 1024;
const CUTOFF = 7500 / sampleRate;
const TAPS = 2 * Math.ceil(sampleRate / 400);
const PHASES = 256;

/** For each place between two samples, the weights of those around it. */
const KERNELS = Array.from({ length: PHASES }, (_, phase) =>
  Float32Array.from({ length: TAPS }, (_, tap) => {
    const away = tap + 1 - TAPS / 2 - phase / PHASES;
    const sinc = away ? Math.sin(2 * Math.PI * CUTOFF * away) / (Math.PI * away) : 2 * CUTOFF;
    return sinc * Math.cos((Math.PI * away) / TAPS) ** 2;
  }),
);

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    recent = new Float32Array(2 * TAPS); // a ring, written twice so that it reads in one piece
    oldest = 0;
    due = 0; // how far past the middle of those the next sample to be taken lies
    batch = new Int16Array(BATCH);
    filled = 0;
    isWanted = true;

    constructor() {
      super();
      this.port.onmessage = () => (this.isWanted = false);
    }

    process([[samples = []]]) {
      for (const sample of samples) {
        this.recent[this.oldest] = this.recent[this.oldest + TAPS] = sample;
        this.oldest = (this.oldest + 1) % TAPS;
        for (; this.due < 1; this.due += sampleRate / RATE) this.take();
        this.due -= 1;
      }
      return this.isWanted;
    }

    take() {
      const kernel = KERNELS[Math.floor(this.due * PHASES)];
      let level = 0;
      for (let tap = 0; tap < TAPS; tap++) level += kernel[tap] * this.recent[this.oldest + tap];
      this.batch[this.filled++] = 32_767 * Math.max(-1, Math.min(1, level));
      if (this.filled < BATCH) return;
      this.port.postMessage(this.batch.slice());
      this.filled = 0;
    }
  },
);
