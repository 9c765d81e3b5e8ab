// Keys and taps, as the core's inputs.

import * as core from "./core.js";
import { canvas } from "./drawing.js";
import { followCursor, lit } from "./items.js";
import { find, isPhone } from "./page.js";
import { isShare, share } from "./sharing.js";

/** @typedef {import("./items.js").Control} Control */

/** Tab is left to the browser. @type {Record<string, number>} */
export const KEYS = {
  ArrowUp: 0x110000,
  ArrowDown: 0x110001,
  ArrowLeft: 0x110002,
  ArrowRight: 0x110003,
  Enter: 0x110004,
  Escape: 0x110005,
  Backspace: 0x110007,
  Delete: 0x110011,
  Home: 0x110012,
  End: 0x110013,
  F1: 0x110014,
};
export const [UNDO, REDO] = [0x110015, 0x110016];
export const [PRESS, RELEASE, TAP, HOLD] = [0, 1, 2, 3];
/** Safari marks the Enter that ends a composition only by this `keyCode`. */
const COMPOSING = 229;

/** @type {(input: () => void) => void} */
export let step;
/** The cell that a pointer is down on. The core times it, to tell a tap from a long press. @type {Control | undefined} */
let pressed;
let isComposing = false;

/** @param {typeof step} run Runs an input, between catching up and drawing. */
export function listen(run) {
  step = run;
  addEventListener("keydown", onKey);
  // A click leaves the focus with the core's cursor. On a phone, a tap on the background puts the keyboard away.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLButtonElement || (!isPhone && event.target === canvas))
      event.preventDefault();
  });
  on("compositionstart", () => (isComposing = true));
  on("compositionend", () => (isComposing = false));
  on("click", onClick);
  canvas.addEventListener("click", onCanvasClick);
  on("pointerdown", (control, { button }) => {
    pressed = control.item.role === core.CELL && button === 0 ? control : undefined;
    if (button === 2) point(control, HOLD);
    else if (button === 0 && control.tagName === "BUTTON") point(control, PRESS);
  });
  // A pointer's press only makes a button look pressed. The browser's click works the button.
  on("pointerup", () => pressed || cancelPress());
  on("pointerout", (_, { buttons }) => buttons && cancelPress());
  on("pointercancel", cancelPress);
  on("contextmenu", (control, event) => control.item.role === core.CELL && event.preventDefault());
}

/**
 * @template {keyof HTMLElementEventMap} Type
 * @param {Type} type
 * @param {(control: Control, event: HTMLElementEventMap[Type] & { isComposing?: boolean, data?: string | null }) => unknown} handle
 */
export function on(type, handle) {
  find("#items").addEventListener(type, (event) => {
    const control = /** @type {Control} */ (event.target);
    if (control.item) handle(control, event);
  });
}

/** The item is looked up late, as catching up may move or remove it. @type {(control: Control, input: (item: core.Item) => void) => void} */
export const act = (control, input) => step(() => control.isConnected && input(control.item));

/**
 * The core knows a double tap by its place, so it is given the pointer's real place.
 * @type {(control: Control, kind: number, event?: MouseEvent) => void}
 */
export const point = (control, kind, event) =>
  act(control, ({ area: [left, top, width, height] }) => {
    const across = event?.detail ? within(event.offsetX / control.offsetWidth) : 0.5;
    const down = event?.detail ? within(event.offsetY / control.offsetHeight) : 0.5;
    core.call("pointer", kind, left + width * across, top + height * down);
  });

/** A browser gives a button the taps that only just miss it. @param {number} share */
const within = (share) => Math.min(Math.max(share, 0), 0.99);

/** Makes an input method give up its text now. Text that came later would take the cursor back to its field. */
export function endComposition() {
  if (isComposing) /** @type {HTMLElement} */ (document.activeElement).blur();
  isComposing = false;
}

const cancelPress = () => step(() => core.call("pointer", RELEASE, -1, -1));

/** @param {Control} control @param {MouseEvent} event */
function onClick(control, event) {
  if (control.item.role === core.FIELD) return;
  if (isShare(control.item)) return share();
  endComposition();
  const litBefore = lit();
  const fieldsBefore = [...document.querySelectorAll("input")];
  point(control, control === pressed ? RELEASE : TAP, event);
  pressed = undefined;
  const litNow = lit();
  const hasAddedField = control.isConnected && !fieldsBefore.some((field) => field === litNow);
  // A click may have set the number that has the caret, and typing must then replace it.
  const isOnANumber = litNow === document.activeElement && litNow?.item.purpose === core.NUMBER;
  if (isOnANumber || litNow !== litBefore || document.activeElement === document.body)
    followCursor(!isPhone || hasAddedField || isOnANumber);
}

/** A field's caption has no element of its own, so the core says whether one was hit. @param {MouseEvent} event */
function onCanvasClick({ clientX, clientY }) {
  const litBefore = lit();
  const { left, top } = canvas.getBoundingClientRect();
  const pixel = Number.parseFloat(find("main").style.getPropertyValue("--pixel"));
  endComposition();
  step(() => core.call("pointer", TAP, (clientX - left) / pixel, (clientY - top) / pixel));
  const box = lit()?.getBoundingClientRect();
  if (lit() !== litBefore || (box && box.top <= clientY && clientY < box.bottom)) followCursor(true);
}

/** The browser's own undo covers all of a page's inputs, and would take single digits off an amount. @type {(event: Event, input: number) => void} */
export function takeBack(event, input) {
  event.preventDefault();
  step(() => core.call("input", input));
  followCursor(true);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const control = /** @type {Control} */ (event.target);
  // Outside a field a letter is a command, whatever alphabet the keyboard is set to.
  const isOtherAlphabet = /^[^\P{L}\p{sc=Latin}]$/u.test(event.key) && control.tagName !== "INPUT";
  const key = (isOtherAlphabet && /^Key(.)/.exec(event.code)?.[1].toLowerCase()) || event.key;
  const isTyped = [...key].length === 1;
  const isShortcut =
    event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  if (isShortcut && !event.altKey && /^[zy]$/i.test(key)) return takeBack(event, /z/i.test(key) && !event.shiftKey ? UNDO : REDO);
  // After a click, the rows on each side of the cursor may not yet be in sight for Tab to find.
  if (key === "Tab" && control.item?.isLit) act(control, ({ index }) => core.call("focus_item", index));
  if (isShortcut || event.isComposing || event.keyCode === COMPOSING || (!isTyped && event.shiftKey)) return;
  const forCore = control.tagName === "INPUT" ? leavingField(control, key) : outsideField(control, key);
  if (forCore.length === 0) return;
  event.preventDefault();
  step(() => forCore.forEach((input) => core.call(event.repeat ? "input_again" : "input", input)));
  followCursor(true, !isTyped && key !== "Backspace");
}

/**
 * The input for a key, unless the browser presses a button with that key.
 * @type {(control: Control, key: string) => number[]}
 */
function outsideField({ tagName, item }, key) {
  const isButton = tagName === "BUTTON" && item?.role !== core.CELL;
  if (isButton && (key === " " || (key === "Enter" && !item?.isLit))) return [];
  const input = [...key].length === 1 ? key.codePointAt(0) : KEYS[key];
  return input === undefined ? [] : [input];
}

/**
 * The inputs for a key that a field has no use for.
 * @type {(field: Control, key: string) => number[]}
 */
function leavingField({ item, value, selectionStart, selectionEnd }, key) {
  // Left and Right step a small number, and leave any other field at its ends. The core has a caret of
  // its own, so Home or End first takes the core's caret to the same end.
  const isStepped = item.purpose === core.NUMBER;
  if (key === "ArrowLeft") return isStepped || selectionEnd === 0 ? [KEYS.Home, KEYS[key]] : [];
  if (key === "ArrowRight") return isStepped || selectionStart === value.length ? [KEYS.End, KEYS[key]] : [];
  return ["ArrowUp", "ArrowDown", "Enter", "Escape", "F1"].includes(key) ? [KEYS[key]] : [];
}
