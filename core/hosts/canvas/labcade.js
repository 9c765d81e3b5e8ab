// @ts-check
// The least that puts Labcade on a canvas; core/hosts/web is the page for people. `?seed=N` sets the seed when there is no save to resume.
// The constants are those of labcade.h.

const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape", "Tab", "Backspace"];
/** @type {Record<string, number | undefined>} */
const CODES = {
  ...Object.fromEntries(KEYS.map((key, index) => [key, 0x110000 + index])),
  ...{ Delete: 0x110011, Home: 0x110012, End: 0x110013, F1: 0x110014 },
};
const BACK_TAB = 0x110010;
const RGBA = 2;
const [WIDTH, HEIGHT] = [320, 240];
const [PRESS, RELEASE, HOLD] = [0, 1, 3];
const SCREEN_PIXELS = WIDTH * HEIGHT;
const [OK, QUIT, SAVE_TOO_NEW] = [0, 1, -7];
const [NOTICE_DAMAGED, NOTICE_SAVE_FAILED, NOTICE_SAVED] = [0, 2, 3];
const SAVE_KEY = "labcade.save";
const KEPT_KEY = `${SAVE_KEY}.kept-`;

const canvas = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const { instance } = await WebAssembly.instantiateStreaming(fetch("labcade.wasm"));
const core = /** @type {Record<string, (...numbers: (number | bigint)[]) => number>} */ (instance.exports);
const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);

// The module allocates nothing, so its storage goes in pages added here: the app,
// a place for results, and one buffer for both pixels and saves.
const app = memory.grow(5) * 65536;
const result = app + core.labcade_app_bytes();
const buffer = result + 16;
const bufferBytes = 4 * SCREEN_PIXELS;

let clock = Math.floor(performance.now());
let timer = 0;
/** What this tab last read or wrote. @type {string | null} */
let known = null;

/** The app's save, in hex. */
function saved() {
  core.labcade_save(app, buffer, bufferBytes, result);
  const [length] = new Uint32Array(memory.buffer, result, 1);
  return Array.from(new Uint8Array(memory.buffer, buffer, length), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Puts a save in one half of the buffer, and gives its address and length. @type {(hex: string, half: number) => number[]} */
function put(hex, half) {
  const bytes = Uint8Array.from(hex.slice(0, bufferBytes).match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const address = buffer + (half * bufferBytes) / 2;
  new Uint8Array(memory.buffer).set(bytes, address);
  return [address, bytes.length];
}

/** @param {string} theirs */
const load = (theirs) => core.labcade_load(app, ...put(theirs, 0));
/** @param {string} theirs */
const merge = (theirs) => core.labcade_merge(app, ...put(known ?? blank, 0), ...put(theirs, 1));

/** Takes in the stored save if it has changed, and says whether it may be written over. @param {typeof load} read */
function catchUp(read) {
  try {
    const stored = localStorage.getItem(SAVE_KEY);
    if (stored === known) return true;
    // If the user has erased the browser's data, a merge would bring the records back.
    const outcome = stored === null ? load(blank) : read(stored);
    if (outcome === SAVE_TOO_NEW) return false;
    if (outcome !== OK) {
      localStorage.setItem(KEPT_KEY + Date.now(), `${stored}`);
      core.labcade_notify(app, NOTICE_DAMAGED);
      return store();
    }
    known = stored;
    return true;
  } catch {
    return false;
  }
}

/** Says whether the save has been stored. Storage may be blocked or full. */
function store() {
  const save = saved();
  try {
    // A damaged save may hold the figures that the user has cleared.
    core.labcade_take_cleared(app, result);
    const [hasCleared] = new Uint32Array(memory.buffer, result, 1);
    if (hasCleared) for (const key of Object.keys(localStorage)) if (key.startsWith(KEPT_KEY)) localStorage.removeItem(key);
    localStorage.setItem(SAVE_KEY, save);
    known = save;
    return true;
  } catch {
    return false;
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
  const mayStore = catchUp(merge);
  const now = Math.floor(performance.now());
  core.labcade_advance(app, Math.min(now - clock, 0xffffffff));
  clock = now;
  tellDate();
  const reply = event?.();
  if (event) status.textContent = reply === QUIT ? "You can close this tab." : "";
  const isStored = mayStore && store();
  core.labcade_notify(app, isStored ? NOTICE_SAVED : NOTICE_SAVE_FAILED);
  draw();
}

/** @param {number} kind @param {MouseEvent} event */
function point(kind, { clientX, clientY }) {
  const { left, top, width, height } = canvas.canvas.getBoundingClientRect();
  const x = Math.floor(((clientX - left) * WIDTH) / width);
  const y = Math.floor(((clientY - top) * HEIGHT) / height);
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
/** The save of a first visit. */
const blank = saved();
const mayStore = catchUp(load);
if (!mayStore) core.labcade_notify(app, NOTICE_SAVE_FAILED);
draw();
status.textContent = "";
