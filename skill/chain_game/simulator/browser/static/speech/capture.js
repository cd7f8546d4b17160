// Runs in the audio thread: passes the microphone on as 16-bit samples, 16,000 a second.

const RATE = 16_000;
const BATCH = 1024;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    batch = new Int16Array(BATCH);
    filled = 0;
    due = 0; // how far between the last sample and this one the next to be taken lies
    last = 0;

    process([[samples = []]]) {
      for (const sample of samples) {
        for (; this.due < 1; this.due += sampleRate / RATE) {
          const level = this.last + (sample - this.last) * this.due;
          this.batch[this.filled++] = 32_767 * Math.max(-1, Math.min(1, level));
          if (this.filled === BATCH) {
            this.port.postMessage(this.batch.slice());
            this.filled = 0;
          }
        }
        this.due -= 1;
        this.last = sample;
      }
      return true;
    }
  },
);
