// One method for each command of the draw list, which ui/drawlist.py describes.

import { cssFont } from "./lettering.js";
import { RenderCache, release } from "./render-cache.js";

const OPAQUE = 255;
// The canvas's blur that looks like one unit of the desktop's.
const BLUR_SCALE = 0.82;

export class Brush {
  #screen;
  #target;
  #images = new Map();
  #layers = new Map();
  #renders = new RenderCache(32);

  constructor(canvas) {
    this.#screen = this.#target = canvas.getContext("2d");
  }

  begin() {
    this.#renders.nowMs = performance.now();
  }

  // Shapes

  box([, x, y, width, height, radius, color, alpha, stroke]) {
    const context = this.#withAlpha(alpha);
    if (!stroke || 2 * stroke >= Math.min(width, height)) {
      fillBox(context, x, y, width, height, radius, color);
      return;
    }
    const half = stroke / 2;
    context.beginPath();
    context.roundRect(
      x + half,
      y + half,
      width - stroke,
      height - stroke,
      Math.max(0, radius - half),
    );
    strokePath(context, stroke, color, "miter");
  }

  gradient([, x, y, width, height, radius, top, bottom, alpha]) {
    const context = this.#withAlpha(alpha);
    const shades = context.createLinearGradient(0, y, 0, y + height);
    shades.addColorStop(0, top);
    shades.addColorStop(1, bottom);
    fillBox(context, x, y, width, height, radius, shades);
  }

  /** Blurring is slow, so one small shadow lends its corners and edges to boxes of any size. */
  shadow([, x, y, width, height, radius, blur, color, alpha]) {
    const context = this.#withAlpha(alpha);
    const source = this.#smallShadow(radius, blur, color);
    const columns = thirds(x - blur, width + 2 * blur, source.width);
    const rows = thirds(y - blur, height + 2 * blur, source.width);
    for (const column of columns) {
      for (const row of rows) {
        if (column === columns[1] && row === rows[1]) continue;
        context.drawImage(
          source,
          ...[column.from, row.from, column.fromLength, row.fromLength],
          ...[column.to, row.to, column.toLength, row.toLength],
        );
      }
    }
  }

  line([, points, width, color, alpha]) {
    const context = this.#withAlpha(alpha);
    context.beginPath();
    for (let index = 0; index < points.length; index += 2) {
      context.lineTo(points[index], points[index + 1]);
    }
    strokePath(context, width, color, "round");
  }

  // Text and pictures

  text([, text, x, baseline, size, face, color, alpha]) {
    const context = this.#withAlpha(alpha);
    context.font = cssFont(size, face);
    context.fillStyle = color;
    context.fillText(text, x, baseline);
  }

  picture([, id, x, y, width, height, alpha, scaleX, scaleY, degrees]) {
    const context = this.#withAlpha(alpha);
    const source = this.#rendered(id, width, height);
    const [wide, tall] = [width * scaleX, height * scaleY];
    if (!degrees) {
      context.drawImage(source, x + (width - wide) / 2, y + (height - tall) / 2, wide, tall);
      return;
    }
    const angle = (degrees * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    context.setTransform(cos, sin, -sin, cos, x + width / 2, y + height / 2);
    context.drawImage(source, -wide / 2, -tall / 2, wide, tall);
    context.resetTransform();
  }

  tiles([, id, x, y, width, height, alpha, scale, cells]) {
    const context = this.#withAlpha(alpha);
    const source = this.#rendered(id, width, height);
    const [wide, tall] = [width * scale, height * scale];
    const [left, top] = [x + (width - wide) / 2, y + (height - tall) / 2];
    for (const [column, row] of cells) {
      context.drawImage(source, left + column * width, top + row * height, wide, tall);
    }
  }

  define([, id, image]) {
    this.#images.set(id, image);
  }

  forget([, id]) {
    this.#images.delete(id);
  }

  // Clips and layers

  clip([, x, y, width, height]) {
    const context = this.#target;
    context.restore();
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }

  unclip() {
    this.#target.restore();
  }

  paint([, name, x, y, width, height, start]) {
    if (!this.#layers.has(name)) this.#layers.set(name, document.createElement("canvas"));
    const layer = this.#layers.get(name);
    // Setting the size empties the canvas, even if the size is the same.
    if (start !== "keep") Object.assign(layer, { width, height });
    this.#target = layer.getContext("2d");
    if (start === "beneath") this.#target.drawImage(this.#screen.canvas, -x, -y);
  }

  painted() {
    this.#target = this.#screen;
  }

  layer([, name, x, y, alpha]) {
    this.#withAlpha(alpha).drawImage(this.#layers.get(name), x, y);
  }

  drop([, name]) {
    release(this.#layers.get(name));
    this.#layers.delete(name);
  }

  #withAlpha(alpha) {
    this.#target.globalAlpha = alpha / OPAQUE;
    return this.#target;
  }

  #rendered(id, width, height) {
    const key = `${id} ${width} ${height}`;
    const draw = (context) => {
      const image = this.#images.get(id);
      if (image) context.drawImage(image, 0, 0, width, height);
    };
    return this.#renders.get(key) ?? this.#renders.add(key, width, height, draw);
  }

  /** The shadow of the smallest box whose edges still have a straight part, one pixel long. */
  #smallShadow(radius, blur, color) {
    const key = `shadow ${radius} ${blur} ${color}`;
    const side = 2 * (radius + 2 * blur) + 1;
    const draw = (context) => {
      // The box itself lies off the canvas, and casts its shadow onto it.
      context.shadowOffsetX = side;
      context.shadowColor = color;
      context.shadowBlur = blur * BLUR_SCALE;
      fillBox(context, blur - side, blur, side - 2 * blur, side - 2 * blur, radius, color);
    };
    return this.#renders.get(key) ?? this.#renders.add(key, side, side, draw);
  }
}

function fillBox(context, x, y, width, height, radius, style) {
  context.fillStyle = style;
  if (radius) {
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  } else {
    context.fillRect(x, y, width, height);
  }
}

function strokePath(context, width, color, join) {
  context.lineWidth = width;
  context.lineCap = "round";
  context.lineJoin = join;
  context.strokeStyle = color;
  context.stroke();
}

/** How a source of `side` pixels covers `length`: both ends as they are, the middle stretched. */
function thirds(start, length, side) {
  const middle = Math.floor(side / 2);
  const end = Math.min(middle, Math.floor(length / 2));
  return [
    { from: 0, fromLength: end, to: start, toLength: end },
    { from: middle, fromLength: 1, to: start + end, toLength: length - 2 * end },
    { from: side - end, fromLength: end, to: start + length - end, toLength: end },
  ];
}
