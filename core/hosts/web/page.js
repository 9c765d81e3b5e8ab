// The page around the screen: its size, its elements and its messages.

import * as core from "./core.js";

/** What the buttons need, beside the screen or below it. */
const [ASIDE_WIDTH, ASIDE_HEIGHT] = [76, 56];
const [CONTROLS_KEYBOARD, CONTROLS_PHONE] = [0, 3];
const READING_MS = 3000;

/** What the app is called in the browser's storage. */
export const NAME = document.documentElement.dataset.name;

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
export const isPhone = matchMedia("(pointer: coarse)").matches;
export const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const message = find("#message");
let saidAt = 0;

export function start() {
  core.call("hide_quit");
  core.call("set_controls", isPhone ? CONTROLS_PHONE : CONTROLS_KEYBOARD);
  say("");
  message.addEventListener("click", () => getSelection()?.isCollapsed && say(""));
}

/** Makes each of the core's pixels a whole number of the device's, and gives the core as many as fit. */
export function fit() {
  const { clientWidth, clientHeight } = document.documentElement;
  const room =
    clientWidth > clientHeight
      ? [clientWidth - ASIDE_WIDTH, clientHeight]
      : [clientWidth, clientHeight - ASIDE_HEIGHT];
  const pixel =
    Math.max(1, Math.floor((Math.min(...room) * devicePixelRatio) / core.LEAST_SIDE)) / devicePixelRatio;
  const [width, height] = room.map((side) =>
    Math.max(core.LEAST_SIDE, Math.min(core.MOST_SIDE, Math.floor(side / pixel))),
  );
  if (width !== canvas.width || height !== canvas.height) {
    Object.assign(canvas, { width, height });
    core.call("set_screen_size", width, height);
  }
  canvas.style.transform = `scale(${pixel})`;
  find("main").style.cssText =
    `--pixel: ${pixel}px; width: ${Math.ceil(width * pixel)}px; height: ${Math.ceil(height * pixel)}px`;
}

/** @param {string} text */
export function say(text) {
  message.textContent = text;
  saidAt = performance.now();
}

/** A message outlasts the keys that were pressed before it could be read. */
export function dismissMessage() {
  if (performance.now() - saidAt > READING_MS) say("");
}
