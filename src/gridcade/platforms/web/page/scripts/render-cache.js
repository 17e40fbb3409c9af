// Rendered canvases, kept within a memory budget.

// What a canvas costs besides its pixels, so that thousands of tiny ones count too.
const OVERHEAD_BYTES = 16_384;
// Every level brings large pictures of its own, which would otherwise pile up to the budget.
const STALE_MS = 15_000;

/** Each new render pushes out the stale ones, and then the least recently used. */
export class RenderCache {
  /** Its owner sets this for each frame, since asking the clock for every picture adds up. */
  nowMs = 0;
  #renders = new Map();
  #freeBytes;

  constructor(megabytes) {
    this.#freeBytes = megabytes << 20;
  }

  get(key) {
    const render = this.#renders.get(key);
    if (render) render.usedAtMs = this.nowMs;
    return render?.canvas;
  }

  /** Make a canvas, let `draw` fill its context, and keep it. */
  add(key, width, height, draw) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    draw(canvas.getContext("2d"));
    this.#freeBytes -= sizeOf(canvas);
    this.#makeRoom();
    this.#renders.set(key, { canvas, usedAtMs: this.nowMs });
    return canvas;
  }

  #makeRoom() {
    const oldestFirst = [...this.#renders].sort(([, a], [, b]) => a.usedAtMs - b.usedAtMs);
    for (const [key, { canvas, usedAtMs }] of oldestFirst) {
      if (this.#freeBytes >= 0 && this.nowMs - usedAtMs < STALE_MS) return;
      this.#freeBytes += sizeOf(canvas);
      this.#renders.delete(key);
      release(canvas);
    }
  }
}

/** Safari counts a canvas against its limit until it is collected, unless it is emptied. */
export function release(canvas) {
  canvas.width = canvas.height = 0;
}

function sizeOf(canvas) {
  return 4 * canvas.width * canvas.height + OVERHEAD_BYTES;
}
