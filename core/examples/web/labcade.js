// @ts-check
// Labcade on a canvas. `?seed=N` sets the seed when there is no save to resume.
// The constants are those of labcade.h.

const BUTTONS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape", "Tab", "Backspace"];
const [FIRST_BUTTON, RGBA, SCREEN_PIXELS] = [0x110000, 2, 320 * 240];
const [OK, QUIT, SAVE_TOO_NEW] = [0, 1, -7];
const [NOTICE_DAMAGED, NOTICE_TOO_NEW, NOTICE_SAVE_FAILED] = [0, 1, 2];
const SAVE_KEY = "labcade.save";

const canvas = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const { instance } = await WebAssembly.instantiateStreaming(fetch("labcade.wasm"));
const core = /** @type {Record<string, (...numbers: (number | bigint)[]) => number>} */ (instance.exports);
const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);

// The module allocates nothing, so its storage goes in pages added here: the app,
// a place for results, and one buffer for both pixels and saves.
const app = memory.grow(5) * 65536;
const result = app + core.labcade_app_bytes();
const [buffer, bufferBytes] = [result + 8, 4 * SCREEN_PIXELS];

let clock = Math.floor(performance.now());
let timer = 0;
let maySave = true;

function load() {
  const saved = localStorage.getItem(SAVE_KEY);
  if (saved === null) return;
  const bytes = Uint8Array.from(saved.match(/../g) ?? [], (hex) => Number.parseInt(hex, 16)).subarray(0, bufferBytes);
  new Uint8Array(memory.buffer).set(bytes, buffer);
  const outcome = core.labcade_load(app, buffer, bytes.length);
  if (outcome === OK) return;
  localStorage.setItem(`${SAVE_KEY}.kept-${Date.now()}`, saved);
  localStorage.removeItem(SAVE_KEY);
  core.labcade_notify(app, outcome === SAVE_TOO_NEW ? NOTICE_TOO_NEW : NOTICE_DAMAGED);
}

function save() {
  if (!maySave) return;
  core.labcade_save(app, buffer, bufferBytes, result);
  const bytes = new Uint8Array(memory.buffer, buffer, new Uint32Array(memory.buffer, result, 1)[0]);
  try {
    localStorage.setItem(SAVE_KEY, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  } catch {
    core.labcade_notify(app, NOTICE_SAVE_FAILED);
  }
}

/** Draws what has changed, and sleeps for as long as the app allows. */
function draw() {
  while (core.labcade_take_change(app, SCREEN_PIXELS, result) === OK) {
    core.labcade_draw(app, result, RGBA, buffer, bufferBytes);
    const [x, y, width, height] = new Uint16Array(memory.buffer, result, 4);
    canvas.putImageData(new ImageData(new Uint8ClampedArray(memory.buffer, buffer, 4 * width * height), width), x, y);
  }
  core.labcade_wake_in_ms(app, result);
  const [wakeInMs] = new Int32Array(memory.buffer, result, 1);
  clearTimeout(timer);
  if (wakeInMs >= 0) timer = window.setTimeout(step, wakeInMs);
}

/** @param {number} [code] An input, if there is one besides the passing of time. */
function step(code) {
  const now = Math.floor(performance.now());
  core.labcade_advance(app, Math.min(now - clock, 0xffffffff));
  clock = now;
  if (code !== undefined) status.textContent = core.labcade_input(app, code) === QUIT ? "You can close this tab." : "";
  save();
  draw();
}

addEventListener("keydown", (event) => {
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  const button = BUTTONS.indexOf(event.key);
  // Shift+Tab is left to the browser, so that the keyboard can leave the page.
  if (isShortcut || (event.key === "Tab" && event.shiftKey) || (button < 0 && [...event.key].length !== 1)) return;
  event.preventDefault();
  step(button < 0 ? event.key.codePointAt(0) : FIRST_BUTTON + button);
});
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => step(FIRST_BUTTON + BUTTONS.indexOf(button.value)));
}

const seed = /[?&]seed=(\d+)/.exec(location.search)?.[1] ?? Math.floor(Math.random() * 1e9);
core.labcade_init(app, core.labcade_app_bytes(), BigInt(seed));
try {
  load();
} catch {
  // Storage is blocked, or too full to keep a refused save, which must then not be overwritten.
  maySave = false;
  core.labcade_notify(app, NOTICE_SAVE_FAILED);
}
draw();
status.textContent = "";
