// The wasm module. Its functions and constants are those of labcade.h.

export const OK = 0;
export const SAVE_TOO_NEW = -7;
export const [TEXT, FIELD, CHOICE, CELL, SWITCH] = [0, 2, 3, 4, 5];
export const [PLAIN, NAME, AMOUNT, NUMBER, SEED, ARROW, SCROLL_UP, SCROLL_DOWN] = [0, 1, 2, 3, 4, 5, 6, 7];
export const [ID_TITLE, ID_SUBTITLE, ID_SHARE] = [0x104, 0x105, 0x10d];
export const AT_MENU = -1;
const [FLAG_BAD, FLAG_LANDMARK, FLAG_IN_DIALOG, FLAG_FOCUS] = [1, 2, 4, 8];
export const [FILL, LETTERS, CARET, SPRITE, LINE] = [0, 1, 2, 3, 4];
export const ALIGN_RIGHT = 2;
const [REGION_BYTES, ITEM_BYTES, SHAPE_BYTES] = [8, 40, 56];
/** The largest result is a region and a count, or a `LabcadeStanding`. */
const RESULT_BYTES = 16;
const ANY_SIZE = 0xffffffff;
const BUFFER_BYTES = 1 << 20;
const PAGE_BYTES = 65536;
const MOST_LISTED = 4096;

/**
 * @typedef {object} Item
 * @property {number} index
 * @property {number} id
 * @property {number} role
 * @property {number} purpose
 * @property {boolean} isLit
 * @property {boolean} isBad
 * @property {boolean} isLandmark
 * @property {boolean} isInDialog
 * @property {number[]} area
 * @property {string} words
 * @property {string} caption
 * @property {string} value Empty if the item has none, as is `entry`.
 * @property {string} entry
 */

/**
 * @typedef {object} Shape
 * @property {number} kind
 * @property {string} colour
 * @property {number[]} edges The left, top, right and bottom.
 * @property {number} radius
 * @property {number} baseline
 * @property {number} capitalHeight
 * @property {number} align
 * @property {boolean} isBold
 * @property {string} text
 * @property {number} side
 * @property {Uint8ClampedArray<ArrayBuffer>} dots
 */

/** @type {Record<string, (...numbers: (number | bigint)[]) => number>} */
let functions;
/** @type {ArrayBuffer} */
let memory;
// Addresses: the app, a place for results, and one buffer for lists, text and saves.
let app = 0;
let result = 0;
let buffer = 0;

/** @param {bigint} seed */
export async function start(seed) {
  const response = await fetch("labcade.wasm");
  if (!response.ok) throw new Error(`labcade.wasm: ${response.status}`);
  // Streaming would refuse a server that does not know wasm's MIME type.
  const { exports } = (await WebAssembly.instantiate(await response.arrayBuffer())).instance;
  const pages = /** @type {WebAssembly.Memory} */ (exports.memory);
  functions = /** @type {typeof functions} */ (exports);
  // The module allocates nothing, so its storage goes in pages added here.
  const appBytes = functions.labcade_app_bytes();
  const firstNewPage = pages.grow(Math.ceil((appBytes + RESULT_BYTES + BUFFER_BYTES) / PAGE_BYTES));
  memory = pages.buffer;
  app = firstNewPage * PAGE_BYTES;
  result = app + appBytes;
  buffer = result + RESULT_BYTES;
  call("init", appBytes, seed);
  call("set_sharp", 1);
}

/** @type {(name: string, ...numbers: (number | bigint)[]) => number} */
export const call = (name, ...numbers) => functions[`labcade_${name}`](app, ...numbers);

/** Calls a function that gives a number. @type {(name: string, ...numbers: number[]) => number} */
export function ask(name, ...numbers) {
  call(name, ...numbers, result);
  return new Int32Array(memory, result)[0];
}

/** Calls a function that gives text, which is empty if it has none. @param {string} name */
export const read = (name) => textIf(call(name, buffer, BUFFER_BYTES));

/** Calls a function that takes text or bytes. @type {(name: string, data: string | Uint8Array, ...numbers: number[]) => number} */
export const give = (name, data, ...numbers) => call(name, ...numbers, buffer, put(data));

/** @param {string} code */
export const faultIn = (code) =>
  textIf(functions.labcade_code_fault(buffer, put(code), buffer, BUFFER_BYTES));

/** Pastes at the core's cursor, and gives its status and the reason for any refusal. @param {string} text */
export function paste(text) {
  const reason = buffer + BUFFER_BYTES / 2;
  const status = call("paste", buffer, put(text), reason, BUFFER_BYTES / 2);
  return { status, reason: status === OK ? "" : textAt(reason) };
}

/** @type {(base: Uint8Array, theirs: Uint8Array) => number} */
export function merge(base, theirs) {
  const second = buffer + BUFFER_BYTES / 2;
  return call("merge", buffer, put(base), second, put(theirs, second));
}

/** A line for each thing that importing a save would lose. @param {Uint8Array} save */
export function losses(save) {
  const text = buffer + BUFFER_BYTES / 2;
  const status = call("losses", buffer, put(save), text, BUFFER_BYTES / 2);
  return { status, lines: status === OK ? textAt(text) : "" };
}

/** Whether a field takes words, to which typing adds, and not a number. @param {Item} item */
export const takesWords = ({ purpose }) => purpose === PLAIN || purpose === NAME;

/**
 * The keyboard that a phone shows for a field. No number pad is sure to have a minus, so any other purpose gets text.
 * @param {{purpose: number}} item
 */
export const inputMode = ({ purpose }) => ({ [AMOUNT]: "decimal", [NUMBER]: "numeric", [SEED]: "numeric" })[purpose] ?? "text";

export function save() {
  const length = ask("save", buffer, BUFFER_BYTES);
  return new Uint8Array(memory, buffer, length).slice();
}

export function items() {
  /** @type {Item[]} */
  const items = [];
  for (;;) {
    const { isWhole, count } = list("items", items.length, ITEM_BYTES);
    for (let place = 0; place < count; place++) items.push(readItem(buffer + place * ITEM_BYTES, items.length));
    if (isWhole || count === 0) return items;
  }
}

/**
 * Calls a function that fills an array at the start of the buffer, and puts its texts after that.
 * @type {(name: string, which: number, entryBytes: number) => {isWhole: boolean, count: number}}
 */
function list(name, which, entryBytes) {
  const arrayBytes = entryBytes * MOST_LISTED;
  const count = result + REGION_BYTES;
  const status = call(name, which, buffer, MOST_LISTED, buffer + arrayBytes, BUFFER_BYTES - arrayBytes, count);
  return { isWhole: status === OK, count: new Uint32Array(memory, count)[0] };
}

/** Reads a `LabcadeItem`. @type {(address: number, index: number) => Item} */
function readItem(address, index) {
  const [id, role, purpose, flags, , , words, caption, value, entry] = new Uint32Array(memory, address, ITEM_BYTES / 4);
  return {
    index,
    id,
    role,
    purpose,
    area: [...new Uint16Array(memory, address + 16, 4)],
    words: textAt(words),
    caption: textAt(caption),
    value: textAt(value),
    entry: textAt(entry),
    isBad: (flags & FLAG_BAD) > 0,
    isLandmark: (flags & FLAG_LANDMARK) > 0,
    isInDialog: (flags & FLAG_IN_DIALOG) > 0,
    isLit: (flags & FLAG_FOCUS) > 0,
  };
}

/** Gives each region that has changed, with its shapes. Their dots last until the next region. */
export function* changes() {
  while (call("take_change", ANY_SIZE, result) === OK) {
    const [left, top, width, height] = new Uint16Array(memory, result);
    yield* shapesIn(left, top, width, height);
  }
}

/**
 * A board may have more shapes than the buffer holds, and is then taken in halves.
 * @type {(left: number, top: number, width: number, height: number) => Generator<{region: number[], shapes: Shape[]}>}
 */
function* shapesIn(left, top, width, height) {
  new Uint16Array(memory, result).set([left, top, width, height]);
  const { isWhole, count } = list("shapes", result, SHAPE_BYTES);
  if (isWhole) {
    const shapes = Array.from({ length: count }, (_, place) => readShape(buffer + place * SHAPE_BYTES));
    yield { region: [left, top, left + width, top + height], shapes };
  } else if (height > 1) {
    const half = height >> 1;
    yield* shapesIn(left, top, width, half);
    yield* shapesIn(left, top + half, width, height - half);
  }
}

/** Reads a `LabcadeShape`. @type {(address: number) => Shape} */
function readShape(address) {
  const [kind, rgb, left, top, right, bottom, radius, baseline, capitalHeight, align, bold, side, text, dots] =
    new Int32Array(memory, address, SHAPE_BYTES / 4);
  return {
    kind,
    colour: `#${rgb.toString(16).padStart(6, "0")}`,
    edges: [left, top, right, bottom],
    radius,
    baseline,
    capitalHeight,
    align,
    isBold: bold > 0,
    text: textAt(text),
    side,
    dots: new Uint8ClampedArray(memory, dots, 4 * side * side),
  };
}

/**
 * Anything too long for half of the buffer is far too long for the core, which refuses it.
 * @param {string | Uint8Array} data
 */
function put(data, address = buffer) {
  const bytes = (typeof data === "string" ? new TextEncoder().encode(data) : data).subarray(0, BUFFER_BYTES / 2);
  new Uint8Array(memory).set(bytes, address);
  return bytes.length;
}

/** @param {number} status */
const textIf = (status) => (status === OK ? textAt(buffer) : "");

const decoder = new TextDecoder();

/** The text of a C string, which is empty for null. @param {number} address */
function textAt(address) {
  if (address === 0) return "";
  const bytes = new Uint8Array(memory, address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}
