// The wasm module. Its functions and constants are those of labcade.h.

export const [OK, SAVE_TOO_NEW] = [0, -7];
export const [TEXT, FIELD, CHOICE, CELL] = [0, 2, 3, 4];
export const [NAME, AMOUNT, NUMBER, SEED, ARROW] = [1, 2, 3, 4, 5];
export const [LEAST_SIDE, MOST_SIDE] = [240, 480];
const RGBA = 2;
const BUFFER_BYTES = 4 * MOST_SIDE * MOST_SIDE;

/**
 * @typedef {object} Item
 * @property {number} index
 * @property {number} role
 * @property {number} purpose
 * @property {boolean} isLit
 * @property {number[]} area
 * @property {string} words
 * @property {string} entry
 */

/** @type {Record<string, (...numbers: (number | bigint)[]) => number>} */
let functions;
/** @type {ArrayBuffer} */
let memory;
// Addresses: the app, a place for results, and one buffer for pixels, text and saves.
let [app, result, buffer] = [0, 0, 0];

/** @param {bigint} seed */
export async function start(seed) {
  const response = await fetch("labcade.wasm");
  if (!response.ok) throw new Error(`labcade.wasm: ${response.status}`);
  // Streaming would refuse a server that does not know wasm's MIME type.
  const { exports } = (await WebAssembly.instantiate(await response.arrayBuffer())).instance;
  const pages = /** @type {WebAssembly.Memory} */ (exports.memory);
  functions = /** @type {typeof functions} */ (exports);
  // The module allocates nothing, so its storage goes in pages added here.
  app = pages.grow(16) * 65536;
  memory = pages.buffer;
  result = app + functions.labcade_app_bytes();
  buffer = result + 32;
  call("init", result - app, seed);
}

/** @type {(name: string, ...numbers: (number | bigint)[]) => number} */
export const call = (name, ...numbers) => functions[`labcade_${name}`](app, ...numbers);

/** Calls a function that gives a number. @type {(name: string, ...numbers: number[]) => number} */
export function ask(name, ...numbers) {
  call(name, ...numbers, result);
  return new Int32Array(memory, result)[0];
}

/** Calls a function that gives text, which is empty if it has none. @type {(name: string, ...numbers: number[]) => string} */
export const read = (name, ...numbers) => textIf(call(name, ...numbers, buffer, BUFFER_BYTES));

/** Calls a function that takes text or bytes. @type {(name: string, data: string | Uint8Array, ...numbers: number[]) => number} */
export const give = (name, data, ...numbers) => call(name, ...numbers, buffer, put(data));

/** @param {string} code */
export const faultIn = (code) =>
  textIf(functions.labcade_code_fault(buffer, put(code), buffer, BUFFER_BYTES));

export const save = () => new Uint8Array(memory, buffer, ask("save", buffer, BUFFER_BYTES)).slice();

export function items() {
  /** @type {Item[]} */
  const items = [];
  for (let index = 0, words; call("item", index, result, buffer, BUFFER_BYTES) === OK; index++) {
    const [role, hasFocus, , , purpose] = new Uint32Array(memory, result);
    const area = [...new Uint16Array(memory, result + 8, 4)];
    words = textIf(OK);
    items.push({
      index,
      role,
      purpose,
      isLit: hasFocus > 0,
      area,
      words,
      entry: role === FIELD ? read("field", index) : "",
    });
  }
  return items;
}

/** Draws what has changed. @param {CanvasRenderingContext2D} canvas */
export function draw(canvas) {
  while (call("take_change", BUFFER_BYTES / 4, result) === OK) {
    call("draw", result, RGBA, buffer, BUFFER_BYTES);
    const [x, y, width, height] = new Uint16Array(memory, result);
    canvas.putImageData(
      new ImageData(new Uint8ClampedArray(memory, buffer, 4 * width * height), width),
      x,
      y,
    );
  }
}

/** Anything too long for the buffer is far too long for the core, which refuses it. @param {string | Uint8Array} data */
function put(data) {
  const bytes = (typeof data === "string" ? new TextEncoder().encode(data) : data).subarray(0, BUFFER_BYTES);
  new Uint8Array(memory).set(bytes, buffer);
  return bytes.length;
}

/** @param {number} status */
function textIf(status) {
  const bytes = new Uint8Array(memory, buffer);
  return status === OK ? new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))) : "";
}
