// Plays what a frame asks for, from the player's first gesture on.

import { hasHadGesture } from "./services.js";

const FADE_S = 0.06;
// A touch counts as a gesture only when it ends.
const GESTURES = ["mousedown", "pointerup", "touchend", "keydown"];

export class Speaker {
  #context;
  #synthesiser = new Worker(new URL("synth.js", import.meta.url));
  #scores = new Map();
  #buffers = new Map();
  #wantedLoops = {};
  #loops = new Map();

  constructor() {
    // iOS can stop the sound again at any time, so every gesture tries.
    for (const type of GESTURES) addEventListener(type, () => this.#unlock(), { capture: true });
  }

  play({ scores, sounds, loops }) {
    for (const [name, notes] of Object.entries(scores)) this.#scores.set(name, notes);
    this.#wantedLoops = loops;
    if (!this.#context) return;
    for (const [name, volume] of sounds) this.#playOnce(name, volume);
    this.#followLoops();
  }

  #unlock() {
    if (!hasHadGesture() || !globalThis.AudioContext) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    this.#followLoops();
  }

  async #playOnce(name, volume) {
    const buffer = await this.#buffer(name);
    // A stopped context would keep its sounds, and play them all at once later.
    if (this.#context.state === "running") this.#start(buffer, this.#gain(volume), false);
  }

  #followLoops() {
    for (const [name, loop] of this.#loops) {
      if (name in this.#wantedLoops) continue;
      this.#loops.delete(name);
      const now = this.#context.currentTime;
      loop.gain.gain.setTargetAtTime(0, now, FADE_S / 4);
      loop.source.then((source) => source.stop(now + FADE_S));
    }
    for (const [name, volume] of Object.entries(this.#wantedLoops)) {
      if (!this.#loops.has(name)) {
        const gain = this.#gain(volume);
        const source = this.#buffer(name).then((buffer) => this.#start(buffer, gain, true));
        this.#loops.set(name, { gain, source, volume });
      }
      const loop = this.#loops.get(name);
      if (loop.volume !== volume) loop.gain.gain.value = loop.volume = volume;
    }
  }

  #gain(volume) {
    const gain = new GainNode(this.#context, { gain: volume });
    gain.connect(this.#context.destination);
    return gain;
  }

  #start(buffer, gain, loop) {
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop });
    source.onended = () => gain.disconnect();
    source.connect(gain);
    source.start();
    return source;
  }

  #buffer(name) {
    if (!this.#buffers.has(name)) this.#buffers.set(name, this.#synthesise(name));
    return this.#buffers.get(name);
  }

  /** At the device's own rate, since resampling would leave a click where a loop joins. */
  async #synthesise(name) {
    const { sampleRate } = this.#context;
    const { port1, port2 } = new MessageChannel();
    this.#synthesiser.postMessage({ notes: this.#scores.get(name), sampleRate }, [port2]);
    const { data: samples } = await new Promise((resolve) => (port1.onmessage = resolve));
    port1.close();
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    return buffer;
  }
}
