// The browser's own focusing, typing and pasting, passed on to the core's fields.

import * as core from "./core.js";
import { arriveAt, beforeDeleting, canEditInPlace, dropCommas } from "./editor.js";
import { KEYS, REDO, TAP, UNDO, act, endComposition, on, point, step, takeBack } from "./input.js";
import { followCursor, lit } from "./items.js";
import { say } from "./page.js";

/** @typedef {import("./items.js").Control} Control */

const DOUBLE_TAP_MS = 500;

/** The latest press on a field. */
let press = { isByFinger: false, isDouble: false, wasSelected: false, time: -Infinity };

export function listen() {
  on("focusin", onFocus);
  on("input", (field, { isComposing, data }) => commit(field, data, isComposing));
  on("compositionend", (field, { data }) => commit(field, data));
  addEventListener("paste", onPaste);
  on("drop", (field, event) => {
    field.focus();
    paste(event, event.dataTransfer?.getData("text") ?? "");
  });
  on("beforeinput", onBeforeInput);
  on("pointerdown", (_, { pointerType }) => (press.isByFinger = pointerType !== "mouse"));
  on("mousedown", onPress);
  on("click", onClick);
}

/** @param {Control} field @param {InputEvent} event */
function onBeforeInput(field, event) {
  if (event.inputType.startsWith("delete")) beforeDeleting(field);
  if (event.inputType.startsWith("history")) takeBack(event, event.inputType === "historyUndo" ? UNDO : REDO);
  // A phone's keyboard may paste with no paste event.
  else if (!event.isComposing && event.data && /[\p{Cc}\p{Cf}]/u.test(event.data)) paste(event, event.data);
}

/** @param {Control} field @param {MouseEvent} event */
function onPress(field, event) {
  if (field.item.role !== core.FIELD || event.button !== 0) return;
  const litBefore = lit();
  const hadFocus = field === document.activeElement;
  press = {
    ...press,
    isDouble: hadFocus && event.timeStamp - press.time < DOUBLE_TAP_MS,
    wasSelected: hadFocus && field.selectionStart === 0 && field.selectionEnd === field.value.length,
    time: event.timeStamp,
  };
  if (!field.item.isLit) {
    endComposition();
    point(field, TAP, event);
  }
  if (lit() !== field || !canEditInPlace(field)) {
    // The core has ignored a stray tap, or an empty relief has gone and the chosen field is now the one above.
    event.preventDefault();
    if (lit() !== litBefore || lit() === field) followCursor(true);
  } else if (!event.shiftKey) {
    // A press within a selection would move the caret only after its click.
    field.setSelectionRange(field.value.length, field.value.length);
  }
}

/**
 * A mouse puts the caret where it is aimed. A finger cannot aim, so it selects a whole number, and a later tap places
 * the caret. @param {Control} field @param {MouseEvent} event
 */
function onClick(field, { detail }) {
  if (field !== document.activeElement || field.item.role !== core.FIELD || core.takesWords(field.item)) return;
  // A click left of the text would put a new amount in front of the old amount.
  const isOffTheText = field.selectionEnd === 0;
  if (isOffTheText || (press.isByFinger ? press.isDouble || !press.wasSelected : detail > 1)) field.select();
}

/** @param {Control} control */
function onFocus(control) {
  if (control.item.isLit) return;
  act(control, ({ index }) => core.call("focus_item", index));
  if (control.item.role !== core.FIELD) return;
  // An empty relief goes when it is left, so the field that was chosen may now be the one above.
  if (lit() !== control) setTimeout(followCursor, 0, true);
  else arriveAt(control);
}

/** @type {(field: Control, inserted?: string | null, isComposing?: boolean) => void} */
function commit(field, inserted, isComposing = false) {
  // The core may rewrite a number, which would end the composition. A phone composes every word of a name.
  if (isComposing && !core.takesWords(field.item)) return;
  dropCommas(field, inserted ?? "");
  const { value: typed, selectionEnd: caret } = field;
  act(field, ({ index }) => {
    const status = core.give("set_field", field.value, index);
    if (status === core.OK || isComposing) return;
    arriveAt(field);
    say("That is too long for this field.");
  });
  // The core has made full-width digits narrow, and the caret stays after them.
  if (field.value !== typed && field.value.length === typed.length) field.setSelectionRange(caret, caret);
}

/** Digits pasted over a part of a text replace only that part, as typed ones do. @param {ClipboardEvent} event */
function onPaste(event) {
  const field = /** @type {Control} */ (event.target);
  const text = event.clipboardData?.getData("text") ?? "";
  const selected = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
  if (selected > 0 && selected < field.value.length && /^\d+$/.test(text)) return;
  paste(event, text);
}

/** The core decides what pasted text does, in place of the browser. @type {(event: Event, text: string) => void} */
function paste(event, text) {
  event.preventDefault();
  const field = /** @type {Control} */ (event.target);
  const isInWords = field.item?.role === core.FIELD && core.takesWords(field.item);
  const after = isInWords ? field.value.slice(field.selectionEnd ?? 0) : "";
  let isPasted = false;
  step(() => {
    const { index, entry } = field.item ?? {};
    if (isInWords && field.isConnected) takeCaret(field, after);
    const { status, reason } = core.paste(text);
    isPasted = status === core.OK;
    if (isPasted) return say("");
    if (isInWords && field.isConnected) core.give("set_field", entry, index);
    say(`Not pasted: ${reason}.`);
  });
  followCursor(true, false);
  const now = lit();
  if (now?.item.role !== core.FIELD) return;
  const caret = now.value.length - after.length;
  if (isPasted && isInWords) now.setSelectionRange(caret, caret);
  else arriveAt(now);
}

/** Gives the core the browser's caret, and takes out what is selected. @type {(field: Control, after: string) => void} */
function takeCaret({ item, value, selectionStart }, after) {
  core.give("set_field", value.slice(0, selectionStart ?? 0) + after, item.index);
  [...after].forEach(() => core.call("input", KEYS.ArrowLeft));
}
