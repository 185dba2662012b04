/** The few instruments from which every sound is made. */

const SILENCE = 0.0001;

export class Synth {
  context = new AudioContext({ latencyHint: "interactive" });
  #out = new GainNode(this.context, { gain: 0.6 });
  #noise = new AudioBuffer({ length: this.context.sampleRate, sampleRate: this.context.sampleRate });
  /** When the sound being built begins, on the context's clock. */
  start = 0;

  constructor() {
    // A cascade is loud, and must not clip.
    this.#out.connect(new DynamicsCompressorNode(this.context)).connect(this.context.destination);
    this.#noise.copyToChannel(
      Float32Array.from({ length: this.#noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }

  /**
   * @param {OscillatorType} type
   * @param {number} from In hertz.
   * @param {number} to
   * @param {number} seconds
   * @param {number} volume
   */
  tone(type, from, to, seconds, volume, after = 0) {
    const source = new OscillatorNode(this.context, { type, frequency: from });
    source.frequency.setValueAtTime(from, this.start + after);
    source.frequency.exponentialRampToValueAtTime(to, this.start + after + seconds);
    this.#sound(source, source, seconds, volume, after);
  }

  /**
   * @param {BiquadFilterType} type
   * @param {number} frequency
   * @param {number} seconds
   * @param {number} volume
   */
  hiss(type, frequency, seconds, volume, after = 0) {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.#noise });
    const filtered = source.connect(new BiquadFilterNode(this.context, { type, frequency }));
    this.#sound(source, filtered, seconds, volume, after);
  }

  /**
   * A voice that rises and falls away, through each pitch in turn: a howl, or with "noise" a gust.
   * @param {OscillatorType | "noise"} type
   * @param {number[]} pitches In hertz.
   * @param {number} seconds
   * @param {number} volume
   */
  swell(type, pitches, seconds, volume, after = 0) {
    const isNoise = type === "noise";
    const source = isNoise
      ? new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true })
      : new OscillatorNode(this.context, { type });
    const voice =
      source instanceof OscillatorNode
        ? source
        : source.connect(new BiquadFilterNode(this.context, { type: "bandpass", Q: 3 }));
    const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (voice);
    frequency.setValueCurveAtTime(pitches, this.start + after, seconds);
    this.#sound(source, voice, 1.6 * seconds, volume, after, seconds / 2);
  }

  /**
   * @param {OscillatorType} type
   * @param {number[]} notes In hertz, one after another.
   * @param {number} gap In seconds.
   * @param {number} volume
   */
  tune(type, notes, gap, volume) {
    for (const [index, note] of notes.entries()) this.tone(type, note, note, 2.5 * gap, volume, index * gap);
  }

  /**
   * @param {AudioScheduledSourceNode} source
   * @param {AudioNode} output
   * @param {number} seconds
   * @param {number} volume
   * @param {number} after
   */
  #sound(source, output, seconds, volume, after, rise = 0.003) {
    const [start, envelope] = [this.start + after, new GainNode(this.context, { gain: 0 })];
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + rise);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
    output.connect(envelope).connect(this.#out);
    source.start(start);
    source.stop(start + seconds);
  }
}
