// Measures the page in device pixels, through resizing, rotation, zoom and a move between screens.

const SIDES = ["Top", "Right", "Bottom", "Left"];

export class Display {
  onChange = () => {};
  #canvas;
  #safeArea;
  #exactSize;

  /** `safeArea` is an element whose padding is what notches and system bars cover. */
  constructor(canvas, safeArea) {
    this.#canvas = canvas;
    this.#safeArea = safeArea;
    const canvasObserver = new ResizeObserver(([entry]) => {
      this.#exactSize = entry.devicePixelContentBoxSize?.[0];
      this.#measure();
    });
    const knowsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    canvasObserver.observe(canvas, {
      box: knowsPixels ? "device-pixel-content-box" : "content-box",
    });
    new ResizeObserver(() => this.#measure()).observe(safeArea);
    this.#followPixelRatio();
  }

  #followPixelRatio() {
    this.#measure();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => this.#followPixelRatio(), { once: true });
  }

  #measure() {
    const { width, height } = this.#canvas.getBoundingClientRect();
    const padding = getComputedStyle(this.#safeArea);
    this.viewport = {
      width: toPixels(width, this.#exactSize?.inlineSize),
      height: toPixels(height, this.#exactSize?.blockSize),
      pixelRatio: devicePixelRatio,
      insets: SIDES.map((side) =>
        Math.ceil(parseFloat(padding[`padding${side}`]) * devicePixelRatio),
      ),
    };
    this.onChange();
  }
}

/** The browser's own count settles the rounding, unless it ignores an emulated pixel ratio. */
function toPixels(points, reportedPixels) {
  const pixels = points * devicePixelRatio;
  return Math.max(1, Math.abs(reportedPixels - pixels) <= 1 ? reportedPixels : Math.round(pixels));
}
