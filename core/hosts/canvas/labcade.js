// @ts-check
// The least that puts Labcade on a canvas; core/hosts/web is the page for people. `?seed=N` sets the seed when there is no save to resume.
// The constants are those of labcade.h.

const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape", "Tab", "Backspace"];
/** @type {Record<string, number | undefined>} */
const CODES = {
  ...Object.fromEntries(KEYS.map((key, index) => [key, 0x110000 + index])),
  ...{ Delete: 0x110011, Home: 0x110012, End: 0x110013, F1: 0x110014 },
};
const [BACK_TAB, RGBA, WIDTH, HEIGHT] = [0x110010, 2, 320, 240];
const [PRESS, RELEASE, HOLD] = [0, 1, 3];
const SCREEN_PIXELS = WIDTH * HEIGHT;
const [OK, QUIT, SAVE_TOO_NEW] = [0, 1, -7];
const [NOTICE_DAMAGED, NOTICE_SAVE_FAILED] = [0, 2];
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
const [buffer, bufferBytes] = [result + 16, 4 * SCREEN_PIXELS];

let clock = Math.floor(performance.now());
let timer = 0;
let maySave = true;
/** What this tab last read or wrote. @type {string | null} */
let known = null;

/** Takes over what another tab has saved. Every change here is saved at once, so the app as it stands is the base.
 * @type {(app: number, theirs: number, length: number) => number} */
function merge(app, theirs, length) {
  const base = theirs + length;
  core.labcade_save(app, base, bufferBytes - length, result);
  return core.labcade_merge(app, base, new Uint32Array(memory.buffer, result, 1)[0], theirs, length);
}

/** @param {(app: number, save: number, length: number) => number} read `labcade_load` or `merge` */
function load(read) {
  if (!maySave) return;
  try {
    const saved = localStorage.getItem(SAVE_KEY);
    if (saved === null || saved === known) return;
    known = saved;
    const bytes = Uint8Array.from(saved.match(/../g) ?? [], (hex) => Number.parseInt(hex, 16)).subarray(0, bufferBytes);
    new Uint8Array(memory.buffer).set(bytes, buffer);
    const outcome = read(app, buffer, bytes.length);
    if (outcome === OK) return;
    if (outcome === SAVE_TOO_NEW) return stopSaving();
    localStorage.setItem(`${SAVE_KEY}.kept-${Date.now()}`, saved);
    localStorage.removeItem(SAVE_KEY);
    core.labcade_notify(app, NOTICE_DAMAGED);
  } catch {
    stopSaving();
  }
}

/** Storage is blocked or full, or holds a newer version's save, which must not be overwritten. */
function stopSaving() {
  maySave = false;
  core.labcade_notify(app, NOTICE_SAVE_FAILED);
}

function save() {
  if (!maySave) return;
  core.labcade_save(app, buffer, bufferBytes, result);
  const bytes = new Uint8Array(memory.buffer, buffer, new Uint32Array(memory.buffer, result, 1)[0]);
  try {
    known = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    localStorage.setItem(SAVE_KEY, known);
  } catch {
    stopSaving();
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

function tellDate() {
  const today = new Date();
  core.labcade_set_date(app, today.getFullYear(), today.getMonth() + 1, today.getDate());
}

/** @param {() => number} [event] Gives the app an input, if there is one besides the passing of time. */
function step(event) {
  load(merge);
  const now = Math.floor(performance.now());
  core.labcade_advance(app, Math.min(now - clock, 0xffffffff));
  clock = now;
  tellDate();
  if (event) status.textContent = event() === QUIT ? "You can close this tab." : "";
  save();
  draw();
}

/** @param {number} kind @param {MouseEvent} event */
function point(kind, { clientX, clientY }) {
  const { left, top, width, height } = canvas.canvas.getBoundingClientRect();
  const [x, y] = [((clientX - left) * WIDTH) / width, ((clientY - top) * HEIGHT) / height].map(Math.floor);
  step(() => core.labcade_pointer(app, kind, x, y));
}

addEventListener("keydown", (event) => {
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  const typed = [...event.key].length === 1 ? event.key.codePointAt(0) : undefined;
  const isBackTab = event.key === "Tab" && event.shiftKey;
  const code = isBackTab ? BACK_TAB : (typed ?? CODES[event.key]);
  // At the menu Shift+Tab is left to the browser, so that the keyboard can leave the page.
  core.labcade_standing(app, result);
  const [program] = new Int32Array(memory.buffer, result, 1);
  if (isShortcut || code === undefined || (isBackTab && program < 0)) return;
  event.preventDefault();
  step(() => (event.repeat ? core.labcade_input_again : core.labcade_input)(app, code));
});
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => step(() => core.labcade_input(app, CODES[button.value] ?? 0)));
}
canvas.canvas.addEventListener("pointerdown", (event) => {
  if (event.button === 0 || event.button === 2) point(event.button === 0 ? PRESS : HOLD, event);
});
canvas.canvas.addEventListener("pointerup", (event) => event.button === 0 && point(RELEASE, event));
// A press that leaves the canvas, or that the browser takes for scrolling, ends beyond the screen.
canvas.canvas.addEventListener("pointerleave", () => core.labcade_pointer(app, RELEASE, -1, -1));
canvas.canvas.addEventListener("contextrestored", () => {
  core.labcade_invalidate(app);
  draw();
});
canvas.canvas.addEventListener("contextmenu", (event) => event.preventDefault());

const seed = /[?&]seed=(\d+)/.exec(location.search)?.[1] ?? Math.floor(Math.random() * 1e9);
core.labcade_init(app, core.labcade_app_bytes(), BigInt(seed));
tellDate();
load(core.labcade_load);
draw();
status.textContent = "";
