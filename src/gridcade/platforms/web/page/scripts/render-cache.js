// Rendered canvases, kept within a memory budget.

// What a canvas costs besides its pixels, so that thousands of tiny ones count too.
const OVERHEAD_BYTES = 16_384;

/** Drops the least recently used first. */
export class RenderCache {
  #renders = new Map();
  #freeBytes;
  #clock = 0;

  constructor(megabytes) {
    this.#freeBytes = megabytes << 20;
  }

  get(key) {
    const render = this.#renders.get(key);
    if (render) render.usedAt = ++this.#clock;
    return render?.canvas;
  }

  /** Make a canvas, let `draw` fill its context, and keep it. */
  add(key, width, height, draw) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    draw(canvas.getContext("2d"));
    this.#freeBytes -= sizeOf(canvas);
    if (this.#freeBytes < 0) this.#makeRoom();
    this.#renders.set(key, { canvas, usedAt: ++this.#clock });
    return canvas;
  }

  #makeRoom() {
    const oldestFirst = [...this.#renders].sort(([, a], [, b]) => a.usedAt - b.usedAt);
    for (const [key, { canvas }] of oldestFirst) {
      if (this.#freeBytes >= 0) return;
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
