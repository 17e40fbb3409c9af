// Paints draw lists in order, each as soon as the browser has decoded its new pictures.

import { Brush } from "./brush.js";

export class Painter {
  #canvas;
  #brush;
  #waitingCount = 0;
  #lastInLine = Promise.resolve();

  constructor(canvas) {
    this.#canvas = canvas;
    this.#brush = new Brush(canvas);
  }

  get isBehind() {
    return this.#waitingCount > 0;
  }

  whenIdle() {
    return this.#lastInLine;
  }

  /** No list may be skipped, since later ones rely on the layers that it paints. */
  paint(commands, size) {
    const decoding = commands.filter(([name]) => name === "define").map(decodeInPlace);
    if (!decoding.length && !this.isBehind) {
      this.draw(commands, size);
      return;
    }
    this.#waitingCount += 1;
    this.#lastInLine = Promise.allSettled([this.#lastInLine, ...decoding]).then(() => {
      this.#waitingCount -= 1;
      this.draw(commands, size);
    });
  }

  draw(commands, { width, height }) {
    // Resizing empties a canvas, so it waits for the picture that fills it again.
    const canvas = this.#canvas;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const brush = this.#brush;
    brush.begin();
    for (const command of commands) brush[command[0]](command);
  }

  forgetRenders() {
    this.#brush = new Brush(this.#canvas);
  }
}

/** Replace a `define` command's SVG with an image, which stays a vector and fits any size. */
async function decodeInPlace(command) {
  const [, id, svg] = command;
  const stretchy = svg.replace("<svg", '<svg width="96" height="96" preserveAspectRatio="none"');
  const image = new Image();
  const hasLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = `data:image/svg+xml,${encodeURIComponent(stretchy)}`;
  });
  command[2] = hasLoaded ? image : null;
  if (!hasLoaded) console.error(`The picture ${id} is not valid SVG.`);
}
