// Plays the mixer's samples as a chain of short buffers, kept just ahead of the sound card.

const LEAD_SECONDS = 0.08;
const RESTART_SECONDS = 0.02;
const LEAST_SAMPLES = 256;
const TICKS_PER_SECOND = 60;

export class Speaker {
  #machine;
  /** @type {AudioContext | null} */
  #context = null;
  #nextSample = 0;

  /** @param {import('./machine.js').Machine} machine */
  constructor(machine) {
    this.#machine = machine;
    // Browsers allow sound only after a gesture, and phones take it away again after a call.
    for (const type of ['keydown', 'pointerdown', 'pointerup', 'touchend', 'gamepadconnected']) {
      addEventListener(type, () => this.#wake(), { capture: true });
    }
  }

  #wake() {
    this.#context ??= new AudioContext({ sampleRate: this.#machine.soundRateHz });
    if (this.#context.state !== 'running') this.#context.resume();
  }

  /** @param {number} ticks since the last call */
  feed(ticks) {
    const context = this.#context;
    const rateHz = this.#machine.soundRateHz;

    if (context?.state !== 'running') {
      // Unheard sounds still run their course, or they would all come at once later.
      for (let i = 0; i < ticks; i++)
        this.#machine.renderSound(Math.ceil(rateHz / TICKS_PER_SECOND));
      return;
    }
    const now = context.currentTime;
    if (this.#nextSample < now * rateHz) {
      this.#nextSample = Math.ceil((now + RESTART_SECONDS) * rateHz);
    }
    const count = Math.floor((now + LEAD_SECONDS) * rateHz) - this.#nextSample;
    if (count >= LEAST_SAMPLES) {
      this.#play(context, this.#machine.renderSound(count));
      this.#nextSample += count;
    }
  }

  /**
   * @param {AudioContext} context
   * @param {Int16Array} samples
   */
  #play(context, samples) {
    if (samples.every((sample) => sample === 0)) return;
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.copyToChannel(
      Float32Array.from(samples, (sample) => sample / 32768),
      0,
    );
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#nextSample / context.sampleRate);
  }
}
