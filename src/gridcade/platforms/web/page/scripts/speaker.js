// Plays what a frame asks for, from the player's first gesture on.

import { hasHadGesture } from "./services.js";

const FADE_S = 0.06;
const MUSIC_FADE_S = 0.4;
// Each takes about 10 MB.
const KEPT_TUNES = 2;
// A tune is long, and ends in silence.
const TUNE_SAMPLE_RATE = 22_050;
const COPIED_AT_ONCE = 1 << 16;
const COPY_INTERVAL_MS = 16;
// A touch counts as a gesture only when it ends.
const GESTURES = ["mousedown", "pointerup", "touchend", "keydown"];

const newSynthesiser = () => new Worker(new URL("synth.js", import.meta.url));

export class Speaker {
  #context;
  // A tune takes a while, and no effect should wait behind it.
  #synthesisers = { effects: newSynthesiser(), music: null };
  #scores = new Map();
  #buffers = new Map();
  #wantedLoops = {};
  #loops = new Map();

  constructor() {
    // iOS can stop the sound again at any time, so every gesture tries.
    for (const type of GESTURES) addEventListener(type, () => this.#unlock(), { capture: true });
  }

  play({ scores, sounds, loops }) {
    for (const [name, score] of Object.entries(scores)) {
      score.notes ??= [...this.#scores.values()].find(({ tune }) => tune === score.tune).notes;
      this.#scores.set(name, score);
    }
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
    for (const [name, volume] of Object.entries(this.#wantedLoops)) {
      if (!this.#loops.has(name)) this.#startLoop(name, volume);
      const loop = this.#loops.get(name);
      if (loop.volume !== volume) loop.gain.gain.value = loop.volume = volume;
    }
    const wanted = Object.keys(this.#wantedLoops).map((name) => this.#loops.get(name));
    const isMusicComing = wanted.some((loop) => loop.tune && !loop.source);
    for (const [name, loop] of this.#loops) {
      if (wanted.includes(loop) || (loop.tune && loop.source && isMusicComing)) continue;
      this.#loops.delete(name);
      const isNewTune = loop.tune && !wanted.some(({ tune }) => tune === loop.tune);
      const [now, fadeS] = [this.#context.currentTime, isNewTune ? MUSIC_FADE_S : FADE_S];
      loop.gain.gain.setTargetAtTime(0, now, fadeS / 4);
      loop.source?.stop(now + fadeS);
    }
  }

  /** Music takes up where the same tune at another pace has got to. */
  async #startLoop(name, volume) {
    const loop = { gain: this.#gain(volume), volume, tune: this.#scores.get(name).tune };
    this.#loops.set(name, loop);
    const buffer = await this.#buffer(name);
    if (this.#loops.get(name) !== loop) return loop.gain.disconnect();
    const now = this.#context.currentTime;
    const last = [...this.#loops.values()].find((each) => each.source && each.tune === loop.tune);
    const share = loop.tune && last ? ((now - last.beganS) / last.source.buffer.duration) % 1 : 0;
    loop.beganS = now - share * buffer.duration;
    loop.source = this.#start(buffer, loop.gain, true, share * buffer.duration);
    this.#followLoops();
  }

  #gain(volume) {
    const gain = new GainNode(this.#context, { gain: volume });
    gain.connect(this.#context.destination);
    return gain;
  }

  #start(buffer, gain, loop, offsetS = 0) {
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop });
    source.onended = () => gain.disconnect();
    source.connect(gain);
    source.start(0, offsetS);
    return source;
  }

  #buffer(name) {
    if (!this.#buffers.has(name)) this.#buffers.set(name, this.#synthesise(name));
    const buffer = this.#buffers.get(name);
    const tunes = [...this.#buffers.keys()].filter((each) => this.#scores.get(each).tune);
    for (const old of tunes.slice(0, -KEPT_TUNES)) this.#buffers.delete(old);
    return buffer;
  }

  /** Effects are at the device's own rate, since resampling leaves a click where a loop joins. */
  async #synthesise(name) {
    const { port1, port2 } = new MessageChannel();
    const { notes, tune, pace } = this.#scores.get(name);
    const sampleRate = tune ? TUNE_SAMPLE_RATE : this.#context.sampleRate;
    const synthesiser = (this.#synthesisers[tune ? "music" : "effects"] ??= newSynthesiser());
    synthesiser.postMessage({ notes, pace, sampleRate }, [port2]);
    const { data: samples } = await new Promise((resolve) => (port1.onmessage = resolve));
    port1.close();
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    // A whole tune at once would hold up a frame.
    for (let start = 0; start < samples.length; start += COPIED_AT_ONCE) {
      if (start) await new Promise((resolve) => setTimeout(resolve, COPY_INTERVAL_MS));
      buffer.copyToChannel(samples.subarray(start, start + COPIED_AT_ONCE), 0, start);
    }
    return buffer;
  }
}
