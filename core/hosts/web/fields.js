// The browser's own focusing, typing and pasting, passed on to the core's fields.

import * as core from "./core.js";
import { act, inputFor, on, step } from "./input.js";
import { followCursor, lit, selectNumber } from "./items.js";
import { say } from "./page.js";

/** @typedef {import("./items.js").Control} Control */

/** More than any field holds, so a text that is cut here is marked as bad. */
const MOST_PASTED = 101;

export function listen() {
  on("focusin", onFocus);
  on("input", (field, { isComposing }) => commit(field, isComposing));
  on("compositionend", (field) => commit(field));
  addEventListener("paste", onPaste);
  on("drop", (_, event) => refuseTable(event, event.dataTransfer?.getData("text")));
  // A phone's keyboard may paste with no paste event.
  on("beforeinput", (_, event) => refuseTable(event, event.data));
  // Left of its text, the caret would put a new amount in front of the old one.
  on("click", (control) => control.selectionEnd === 0 && selectNumber(control));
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
  if (isComposing && field.item.purpose !== core.NAME) return;
  act(field, ({ index, entry }) => {
    // A copied amount may bring a tab, or invisible marks. A name may need its marks.
    const text = field.value.replace(field.item.purpose === core.NAME ? /\t/g : /[\t\p{Cf}]/gu, "");
    if (core.give("set_field", text, index) === core.OK || isComposing) return;
    field.value = entry;
    selectNumber(field);
    say("That is too long for this field, or holds a control character.");
  });
}

/** Outside a field, a form takes a paste as typing, which on "Add a relief" starts one. @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  refuseTable(event, text);
  if (event.defaultPrevented || event.target instanceof HTMLInputElement || !core.read("report")) return;
  event.preventDefault();
  step(() =>
    [...text.trim().slice(0, MOST_PASTED)].forEach((character) => core.call("input", inputFor(character))),
  );
  followCursor(true, false);
}

/** The browser would join two cells into what might pass for one amount. @type {(event: Event, text?: string | null) => void} */
function refuseTable(event, text) {
  if (!/[\t\r\n]/.test(text?.trim() ?? "")) return;
  event.preventDefault();
  say("That has more than one line or cell. Paste one at a time.");
}
