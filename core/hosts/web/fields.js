// The browser's own focusing, typing and pasting, passed on to the core's fields.

import * as core from "./core.js";
import { KEYS, act, endComposition, on, step } from "./input.js";
import { followCursor, lit, selectNumber } from "./items.js";
import { say } from "./page.js";

/** @typedef {import("./items.js").Control} Control */

export function listen() {
  on("focusin", onFocus);
  on("input", (field, { isComposing }) => commit(field, isComposing));
  on("compositionend", (field) => commit(field));
  addEventListener("paste", (event) => paste(event, event.clipboardData?.getData("text") ?? ""));
  on("drop", (field, event) => {
    field.focus();
    paste(event, event.dataTransfer?.getData("text") ?? "");
  });
  // A phone's keyboard may paste with no paste event.
  on("beforeinput", (_, event) => {
    if (!event.isComposing && event.data && /[\p{Cc}\p{Cf}]/u.test(event.data)) paste(event, event.data);
  });
  on("mousedown", onPress);
  // A click left of a field's text would put a new amount in front of the old amount.
  on("click", (control) => control === document.activeElement && control.selectionEnd === 0 && selectNumber(control));
}

/** @param {Control} control @param {MouseEvent} event */
function onPress(control, event) {
  if (control.item.role !== core.FIELD || event.button !== 0 || event.shiftKey) return;
  if (!control.item.isLit) {
    endComposition();
    act(control, ({ index }) => core.call("focus_item", index));
  }
  if (lit() === control) {
    // A press within a selection would move the caret only after its click.
    control.setSelectionRange(control.value.length, control.value.length);
  } else {
    // An empty relief has gone, so the field that was chosen is now the one above.
    event.preventDefault();
    followCursor(true);
  }
}

/** @param {Control} control */
function onFocus(control) {
  if (control.item.isLit) return;
  act(control, ({ index }) => core.call("focus_item", index));
  if (control.item.role !== core.FIELD) return;
  // An empty relief goes when it is left, so the field that was chosen may now be the one above.
  if (lit() !== control) setTimeout(followCursor, 0, true);
  else selectNumber(control);
}

/** @param {Control} field */
function commit(field, isComposing = false) {
  // The core may rewrite a number, which would end the composition. A phone composes every word of a name.
  if (isComposing && !core.takesWords(field.item)) return;
  const [typed, caret] = [field.value, field.selectionEnd];
  act(field, ({ index, entry }) => {
    if (core.give("set_field", field.value, index) === core.OK || isComposing) return;
    field.value = entry;
    selectNumber(field);
    say("That is too long for this field, or holds a control character.");
  });
  // The core has made full-width digits narrow, and the caret stays after them.
  if (field.value !== typed && field.value.length === typed.length) field.setSelectionRange(caret, caret);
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
    if (isPasted) return;
    if (isInWords && field.isConnected) core.give("set_field", entry, index);
    say(`Not pasted: ${reason}.`);
  });
  followCursor(true, false);
  const now = lit();
  if (now?.item.role !== core.FIELD) return;
  const caret = now.value.length - after.length;
  if (isPasted && isInWords) now.setSelectionRange(caret, caret);
  else selectNumber(now);
}

/** Gives the core the browser's caret, and takes out what is selected. @type {(field: Control, after: string) => void} */
function takeCaret({ item, value, selectionStart }, after) {
  core.give("set_field", value.slice(0, selectionStart ?? 0) + after, item.index);
  [...after].forEach(() => core.call("input", KEYS.ArrowLeft));
}
