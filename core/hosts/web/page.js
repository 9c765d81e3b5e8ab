// The page around the screen: its size, its theme, its elements and its messages.

import * as core from "./core.js";
import * as drawing from "./drawing.js";

/** One of the core's pixels, in the page's. The core's 22-pixel targets become 44, or more when zoomed. */
const PIXEL = 2;
const [LEAST_WIDTH, LEAST_HEIGHT] = [128, 64];
/** A larger screen would get the core's large type, and zooming in would then bring back the small type. */
const [MOST_WIDTH, MOST_HEIGHT] = [640, 399];
/** A form needs this width to show its working beside it, so the page's buttons narrow to leave this much. */
const WIDE_FORM = 320 * PIXEL;
/** What the buttons and the message need, beside the screen or below it. */
const [LEAST_ASIDE_WIDTH, ASIDE_WIDTH, ASIDE_HEIGHT] = [80, 160, 56];
const LEAST_KEYBOARD_HEIGHT = 120;
const [CONTROLS_KEYBOARD, CONTROLS_PHONE] = [0, 3];
const [THEME_DARK, THEME_LIGHT] = [0, 1];
const [LEAST_READING_MS, READING_MS_PER_CHARACTER] = [3000, 70];

/** What the app is called in the browser's storage. */
export const NAME = document.documentElement.dataset.name;

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
export const isPhone = matchMedia("(pointer: coarse)").matches;
export const prefersLight = matchMedia("(prefers-color-scheme: light)");
const message = find("#message");
let messageTimer = 0;
/** The page's size with no keyboard open. */
let pageWidth = 0;
let fullHeight = 0;
/** The screen's size and scale, as they were last set. */
let layout = "";

export function start() {
  core.call("hide_quit");
  core.call("set_controls", isPhone ? CONTROLS_PHONE : CONTROLS_KEYBOARD);
  say("");
  message.addEventListener("click", () => getSelection()?.isCollapsed && say(""));
}

/** Makes each of the core's pixels a whole number of the device's, and gives the core as many as are in sight. */
export function fit() {
  const { clientWidth, clientHeight } = document.documentElement;
  // A phone's keyboard takes height from the visual viewport, which must not be mistaken for turning the phone.
  const isTyping = isPhone && document.activeElement instanceof HTMLInputElement;
  const inSight = visualViewport && isTyping ? visualViewport.height * visualViewport.scale : clientHeight;
  if (!isTyping || clientWidth !== pageWidth) fullHeight = clientHeight;
  pageWidth = clientWidth;
  const isAsideBeside = pageWidth > fullHeight;
  // The buttons below the screen give their room to the form while the keyboard is open.
  const hasKeyboard = !isAsideBeside && inSight < fullHeight - LEAST_KEYBOARD_HEIGHT;
  const asideHeight = hasKeyboard ? 0 : ASIDE_HEIGHT;
  const asideWidth = Math.min(ASIDE_WIDTH, Math.max(LEAST_ASIDE_WIDTH, clientWidth - WIDE_FORM));
  const across = isAsideBeside ? clientWidth - asideWidth : clientWidth;
  const down = isAsideBeside ? inSight : inSight - asideHeight;

  const wanted = (isPhone ? Math.ceil : Math.round)(PIXEL * devicePixelRatio);
  const most = Math.floor(Math.min(across / LEAST_WIDTH, down / LEAST_HEIGHT) * devicePixelRatio);
  const scale = Math.max(1, Math.min(wanted, most));
  const pixel = scale / devicePixelRatio;
  const width = Math.max(LEAST_WIDTH, Math.min(MOST_WIDTH, Math.floor(across / pixel)));
  const height = Math.max(LEAST_HEIGHT, Math.min(MOST_HEIGHT, Math.floor(down / pixel)));
  if (layout !== [width, height, scale].join()) {
    layout = [width, height, scale].join();
    core.call("set_screen_size", width, height);
    drawing.resize(width, height, scale);
    // The browser may have scrolled to the field, which the core now keeps in sight by itself.
    if (isTyping) scrollTo(0, 0);
  }
  core.call("set_theme", prefersLight.matches ? THEME_LIGHT : THEME_DARK);
  drawing.canvas.style.transform = `scale(${1 / devicePixelRatio})`;
  document.body.classList.toggle("beside", isAsideBeside);
  document.body.classList.toggle("typing", hasKeyboard);
  find("main").style.cssText =
    `--pixel: ${pixel}px; width: ${Math.ceil(width * pixel)}px; height: ${Math.ceil(height * pixel)}px`;
}

/** Shows a message until there has been time to read it, or, if it `stays`, until it is clicked. @param {string} text */
export function say(text, { stays = false } = {}) {
  message.textContent = text;
  clearTimeout(messageTimer);
  const readingMs = LEAST_READING_MS + READING_MS_PER_CHARACTER * text.length;
  if (text && !stays) messageTimer = window.setTimeout(say, readingMs, "");
}
