// An element over each item of the screen, so that the browser does the typing, the tabbing and the reading aloud.

import * as core from "./core.js";
import * as editor from "./editor.js";
import { find } from "./page.js";

/** @typedef {HTMLInputElement & { item: core.Item, isTidy?: boolean }} Control A paragraph and a button are handled as if they were inputs. */

/** Longer than a step of any animation, so that only its end is announced. */
const SETTLING_MS = 400;
/** If more cells than this change, the board is new, and only its landmarks are announced. */
const MOST_CELLS_ANNOUNCED = 4;
const MOST_NAME_LENGTH = 60;

const layer = find("#items");
/** @type {Map<string, Control>} */
let controls = new Map();
/** @type {Set<string>} */
let announced = new Set();
let announcing = 0;

/** The control that the core's cursor is on. */
export const lit = () => [...controls.values()].find(({ item }) => item.isLit);

/** @param {number} purpose */
export const buttonsFor = (purpose) => [...controls.values()].filter(({ item }) => item.purpose === purpose);

/** Keeps each element for as long as its item lasts, and with it the focus and the caret. Returns the items. */
export function show(hasInput = false) {
  const items = core.items();
  const before = controls;
  controls = new Map();
  const program = core.ask("standing");
  for (const item of items) {
    let key = [program, item.id, item.role, item.purpose].join();
    while (controls.has(key)) key += "+";
    controls.set(key, update(before.get(key) ?? create(item), item, hasInput));
  }
  for (const [key, control] of before) if (!controls.has(key)) control.remove();
  for (const control of controls.values()) {
    const occupant = layer.children[control.item.index];
    if (occupant !== control) layer.insertBefore(control, occupant);
  }
  nameDialog(items);
  clearTimeout(announcing);
  announcing = window.setTimeout(announce, SETTLING_MS, items);
  return items;
}

/** A dialog is known by its own first text if that is short, and otherwise by the title. @param {core.Item[]} items */
function nameDialog(items) {
  const texts = items.filter(({ role }) => role === core.TEXT);
  const own = texts.find(({ id }) => id !== core.ID_TITLE && id !== core.ID_SUBTITLE);
  const name = (own && own.words.length <= MOST_NAME_LENGTH ? own : texts[0])?.words ?? document.title;
  const isDialog = items.some(({ isInDialog }) => isInDialog);
  Object.assign(layer, isDialog ? { role: "dialog", ariaLabel: name } : { role: null, ariaLabel: null });
}

/** @param {core.Item} item */
function create(item) {
  const { role } = item;
  const control = document.createElement(role === core.TEXT ? "p" : role === core.FIELD ? "input" : "button");
  if (role === core.FIELD) {
    // A browser may store what it completes, and send away what it checks for spelling.
    Object.assign(control, { inputMode: core.inputMode(item), autocomplete: "off", spellcheck: false });
  }
  return /** @type {Control} */ (control);
}

/** @type {(control: Control, item: core.Item, hasInput: boolean) => Control} */
function update(control, item, hasInput) {
  const { role, words, area } = item;
  if (role === core.FIELD) editor.update(control, item, hasInput);
  else if (words !== control.textContent) control.textContent = words;
  if (role === core.SWITCH) {
    Object.assign(control, { role: "switch", ariaLabel: item.caption, ariaChecked: item.value === "on" });
  }
  // The arrow keys do the work of cells and arrow buttons, so Tab stops only at the one with the cursor.
  if (role === core.CELL || item.purpose === core.ARROW) control.tabIndex = item.isLit ? 0 : -1;
  // Parsing these lengths again for every item would be the largest part of a key's cost.
  if (area.some((pixels, index) => pixels !== control.item?.area[index])) {
    const [left, top, width, height] = area.map((pixels) => `calc(${pixels} * var(--pixel))`);
    Object.assign(control.style, { left, top, width, height });
  }
  control.classList.toggle("lit", item.isLit);
  return Object.assign(control, { item });
}

/** @param {core.Item[]} items */
function announce(items) {
  const changed = (/** @type {number} */ role) =>
    items.filter((item) => item.role === role && !announced.has(item.words));
  const cells = changed(core.CELL);
  const isNewBoard = cells.length > MOST_CELLS_ANNOUNCED;
  const news = [...cells.filter(({ isLandmark }) => !isNewBoard || isLandmark), ...changed(core.TEXT)];
  if (news.length > 0)
    find("#news").textContent = news.map(({ words }) => words.replace(/[^.?!:]$/, "$&.")).join(" ");
  announced = new Set(items.map(({ words }) => words));
}

/**
 * Puts the page's focus where the core's cursor is.
 * @param {boolean} mayType Whether the focus may go into a field, which brings up a phone's keyboard.
 * @param {boolean} [selects] Whether typing should then replace the field's entry.
 */
export function followCursor(mayType, selects = true) {
  const control = lit();
  const isField = control?.item.role === core.FIELD;
  if (control === document.activeElement && control.item.purpose !== core.NUMBER) return;
  (control && (mayType || !isField) ? control : layer).focus();
  if (isField && mayType && selects) editor.arriveAt(control);
}
