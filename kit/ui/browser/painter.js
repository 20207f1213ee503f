// Paints the scenes of kit/pictures/scene.py on a canvas, for hosts that have no ipycanvas.

/**
 * @typedef {[number, number]} Spot
 * @typedef {{ stroke: string, fill: string, width: number, dashed: boolean, opacity: number }} Ink
 * @typedef {{ spots: Spot[], closed: boolean, ink: Ink }} Path
 * @typedef {{ centre: Spot, radius: number, ink: Ink }} Disc
 * @typedef {{ spot: Spot, width: number, height: number, corner: number, ink: Ink }} Box
 * @typedef {object} Text
 * @property {Spot} spot
 * @property {string} text
 * @property {number} size
 * @property {string} colour
 * @property {"start" | "middle" | "end"} align
 * @property {boolean} bold
 * @typedef {{ width: number, height: number, parts: (Path | Disc | Box | Text)[] }} Scene
 */

// As in scene.py.
const FONT = "Verdana, 'DejaVu Sans', sans-serif";
const BASELINE = 0.36;
const DASH = [2, 3];

const MOST_PIXELS = 4096; // On a side: a tablet refuses a larger canvas.

export class ScenePainter {
  element = document.createElement("canvas");
  /** @type {Scene | null} */
  #scene = null;
  #scale = 0;

  constructor() {
    // A tablet that is short of memory blanks its canvases.
    this.element.addEventListener("contextrestored", () => this.#paint());
  }

  /**
   * Paint a scene as large as fits in so many of the device's pixels.
   * @param {{ scene?: any, pixels?: number[] }} data
   */
  show({ scene, pixels: [across = 0, down = 0] = [] }) {
    const scale = Math.min(
      Math.min(across, MOST_PIXELS) / scene.width,
      Math.min(down, MOST_PIXELS) / scene.height,
    );
    if (scene === this.#scene && scale === this.#scale) return;
    [this.#scene, this.#scale] = [scene, scale];
    this.#paint();
  }

  remove() {
    this.#scene = null;
    this.element.remove();
    this.element.width = this.element.height = 0; // Safari is slow to free a canvas's memory.
  }

  #paint() {
    const [canvas, scene, scale] = [this.element, this.#scene, this.#scale];
    const pen = canvas.getContext("2d");
    if (!scene || !pen) return;
    const width = Math.max(1, Math.round(scene.width * scale));
    const height = Math.max(1, Math.round(scene.height * scale));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.scale(scale, scale);
    pen.lineCap = pen.lineJoin = "round";
    for (const part of scene.parts) {
      if ("text" in part) write(pen, part);
      else draw(pen, part);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Text} part
 */
function write(pen, { spot: [x, y], text, size, colour, align, bold }) {
  pen.font = `${bold ? "bold " : ""}${size}px ${FONT}`;
  pen.textAlign = align === "middle" ? "center" : align;
  pen.fillStyle = colour;
  pen.globalAlpha = 1;
  pen.fillText(text, x, y + size * BASELINE);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Path | Disc | Box} part
 */
function draw(pen, part) {
  const { stroke, fill, width, dashed, opacity } = part.ink;
  pen.globalAlpha = opacity;
  pen.beginPath();
  outline(pen, part);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = width;
    pen.setLineDash(dashed ? DASH.map((length) => length * width) : []);
    pen.stroke();
  }
}

/**
 * A negative radius would throw, and leave the rest of the scene unpainted.
 * @param {CanvasRenderingContext2D} pen
 * @param {Path | Disc | Box} part
 */
function outline(pen, part) {
  if ("spots" in part) {
    for (const [x, y] of part.spots) pen.lineTo(x, y);
    if (part.closed) pen.closePath();
  } else if ("centre" in part) {
    if (part.radius >= 0) pen.arc(...part.centre, part.radius, 0, 2 * Math.PI);
  } else {
    const [left, top] = part.spot;
    const [right, bottom, corner] = [
      left + part.width,
      top + part.height,
      Math.max(0, part.corner),
    ];
    pen.moveTo(left + corner, top);
    pen.arcTo(right, top, right, bottom, corner);
    pen.arcTo(right, bottom, left, bottom, corner);
    pen.arcTo(left, bottom, left, top, corner);
    pen.arcTo(left, top, right, top, corner);
  }
}
