// The core's shapes, drawn at the display's own resolution.

import * as core from "./core.js";

/** These have the widths that the layout has measured. */
const FAMILIES = 'Helvetica, Arial, "Liberation Sans", sans-serif';
/** The size of type that has the widths of a panel's, for each pixel of a capital's height. */
const EM_PER_CAPITAL = 1.3;
/** A font's chevrons are quotation marks, and too small to be a button's face. */
const CHEVRON_EM_PER_CAPITAL = 2;
/** How far the layout lets a letter hang below the baseline, in ems. */
const LATIN_DEPTH = 0.22;
const MEASURED_EM = 100;
const MOST_DOTS = 16;

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const stamp = offscreenPen(MOST_DOTS);
// Text is measured off the page, as setting the font of the page's canvas makes the browser work out its styles.
const plainRuler = Object.assign(offscreenPen(1), { font: fontOf(MEASURED_EM, false) });
const boldRuler = Object.assign(offscreenPen(1), { font: fontOf(MEASURED_EM, true) });
/** How many of the display's pixels one of the core's takes. It is a whole number, so that edges are sharp. */
let scale = 1;
/** The size of the last text. A caret follows its text, and must allow for how far that was shrunk. */
let lastEm = 0;

/** @type {(width: number, height: number, newScale: number) => void} */
export function resize(width, height, newScale) {
  scale = newScale;
  Object.assign(canvas, { width: width * scale, height: height * scale });
  core.call("invalidate");
}

/** Draws what has changed. */
export function draw() {
  for (const { region, shapes } of core.changes()) {
    within(region, () => shapes.forEach((shape) => PAINTERS[shape.kind]?.(shape)));
  }
}

/** How wide a text is, and how far it hangs below the baseline, in ems. @param {string} text */
export function measure(text, isBold = false) {
  const { width, actualBoundingBoxDescent } = (isBold ? boldRuler : plainRuler).measureText(text);
  return { width: width / MEASURED_EM, depth: actualBoundingBoxDescent / MEASURED_EM };
}

/** @type {Record<number, (shape: core.Shape) => void>} */
const PAINTERS = {
  [core.FILL]({ edges, radius, colour }) {
    pen.fillStyle = colour;
    if (radius === 0) return pen.fillRect(...enlarged(edges));
    pen.beginPath();
    pen.roundRect(...enlarged(edges), radius * scale);
    pen.fill();
  },

  [core.LETTERS]({ edges, text, isBold, capitalHeight, align, baseline, colour }) {
    const [left, , room] = enlarged(edges);
    const { width, depth } = measure(text, isBold);
    const emPerCapital = text === "‹" || text === "›" ? CHEVRON_EM_PER_CAPITAL : EM_PER_CAPITAL;
    lastEm = Math.min(capitalHeight * scale * emPerCapital, room / width);
    const indent = ((room - width * lastEm) * align) / core.ALIGN_RIGHT;
    // Some scripts, such as Tamil, hang lower, and would lose their tails.
    const lift = Math.round(Math.max(depth - LATIN_DEPTH, 0) * lastEm);
    Object.assign(pen, { font: fontOf(lastEm, isBold), fillStyle: colour });
    within(edges, () => pen.fillText(text, left + indent, baseline * scale - lift));
  },

  [core.CARET]({ edges: [, , right], text, isBold, capitalHeight, baseline, colour }) {
    const left = Math.round((right - 1) * scale - measure(text, isBold).width * lastEm);
    const overhang = Math.floor(capitalHeight / 4);
    pen.fillStyle = colour;
    pen.fillRect(left, (baseline - capitalHeight - overhang) * scale, scale, (capitalHeight + 2 * overhang) * scale);
  },

  [core.SPRITE]({ edges, side, dots }) {
    stamp.putImageData(new ImageData(dots, side), 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(stamp.canvas, 0, 0, side, side, ...enlarged(edges));
  },

  [core.LINE]({ edges, colour }) {
    const [fromX, fromY, toX, toY] = edges.map((edge) => (edge + 0.5) * scale);
    Object.assign(pen, { strokeStyle: colour, lineWidth: scale, lineCap: "round" });
    pen.beginPath();
    pen.moveTo(fromX, fromY);
    pen.lineTo(toX, toY);
    pen.stroke();
  },
};

/** @type {(em: number, isBold: boolean) => string} */
function fontOf(em, isBold) {
  return `${isBold ? "bold " : ""}${em}px ${FAMILIES}`;
}

/** @param {number} side */
function offscreenPen(side) {
  return /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(side, side).getContext("2d"));
}

/** The left, top, width and height on the display. @type {(edges: number[]) => [number, number, number, number]} */
const enlarged = ([left, top, right, bottom]) => [left * scale, top * scale, (right - left) * scale, (bottom - top) * scale];

/** @type {(edges: number[], paint: () => void) => void} */
function within(edges, paint) {
  pen.save();
  pen.beginPath();
  pen.rect(...enlarged(edges));
  pen.clip();
  paint();
  pen.restore();
}
