// What a field's input holds. The input is the field's one editor: it is always seen, and the browser owns its caret.

import * as core from "./core.js";
import { measure } from "./drawing.js";

/** @typedef {import("./items.js").Control} Control */

/** The border and the padding on both sides of the text, with the caret, in the core's pixels. */
const AROUND_TEXT = 9;

/** @param {Control} field @param {core.Item} item @param {boolean} hasInput */
export function update(field, item, hasInput) {
  const { entry, value, area } = item;
  Object.assign(field, { ariaLabel: item.caption, placeholder: value, ariaInvalid: item.isBad });
  if (!item.isLit) {
    write(field, entry && value);
    field.isTidy = field.value !== entry;
  } else if (entry !== field.item?.entry && entry !== field.value) {
    // Typing must not add to a number that has taken another's place, unless the user is in the middle of typing it.
    const isTyping = !hasInput && document.hasFocus() && field.selectionStart === field.selectionEnd;
    showAsTyped(field, entry);
    if (!isTyping && field === document.activeElement && !core.takesWords(item)) field.select();
  }
  // A part of a number would pass for another number, so a long one is set smaller.
  const ems = core.takesWords(item) && field.value ? 1 : measure(field.value || value).width;
  field.style.setProperty("--most-em", `${(area[2] - AROUND_TEXT) / Math.max(ems, 1)}`);
}

/** As in the core, typing replaces a number that the cursor has come to. @param {Control} field */
export function arriveAt(field) {
  showAsTyped(field, field.item.entry);
  if (!core.takesWords(field.item)) field.select();
}

/** Whether the digits can be edited where they are drawn. Any other tidy text, such as `20 years`, is no entry. @param {Control} field */
export const canEditInPlace = (field) => !field.isTidy || (field.item.purpose === core.AMOUNT && /^[\d,.]+$/.test(field.value));

/** Deleting a digit of `86,400` would leave `86,40`, which reads as 86.40. So its commas are dropped too. @param {Control} field */
export function beforeDeleting(field) {
  field.isTidy ||= field.item.purpose === core.AMOUNT && /^[^.]*,\d{3}/.test(field.value);
}

/** An amount is tidy while it shows as the core formats it, and not as it was typed. Its first edit drops
 * its commas, which would no longer be in their places. @type {(field: Control, inserted: string) => void} */
export function dropCommas(field, inserted) {
  if (!field.isTidy) return;
  const caret = field.selectionEnd ?? 0;
  const before = field.value.slice(0, caret - inserted.length);
  const after = field.value.slice(caret);
  const start = before.replaceAll(",", "") + inserted;
  showAsTyped(field, start + after.replaceAll(",", ""));
  field.setSelectionRange(start.length, start.length);
}

/** @type {(field: Control, text: string) => void} */
function showAsTyped(field, text) {
  write(field, text);
  field.isTidy = false;
}

/** Writing the same text would end what an input method is composing. @type {(field: Control, text: string) => void} */
function write(field, text) {
  if (field.value !== text) field.value = text;
}
