// The save in local storage, which every tab shares. A tab catches up before it does anything, so none is ever stale.

import * as core from "./core.js";
import { find, say } from "./page.js";

const KEY = "labcade.save";
const KEPT = `${KEY}.kept-`;

/** What this tab last read or wrote. @type {string | null} */
let known = null;
let stamp = 0;
/** What to follow when the browser's data is erased. @type {Uint8Array} */
let blank;
/** Whether the stored save has been taken in or put aside, and so may be written over. */
let mayWrite = false;
/** Since another tab wrote, only time has passed here. That tab will store how its race ends. */
let isFollowing = false;
let hasWarned = false;

/** Says whether there was a save. */
export function resume() {
  blank = core.save();
  const hasSave = catchUp("load");
  isFollowing = false;
  return hasSave;
}

/** Says whether there was anything new. */
export function catchUp(how = "follow") {
  mayWrite = false;
  try {
    const stored = localStorage.getItem(KEY);
    const isNews = stored !== known;
    const status = isNews ? core.give(how, stored === null ? blank : bytesOf(stored)) : core.OK;
    if (status === core.SAVE_TOO_NEW && how === "follow") {
      warn("A newer Labcade is open in another tab. Reload this one to go on saving.");
      return false;
    }
    if (status !== core.OK) {
      localStorage.setItem(KEPT + Date.now(), `${stored}`);
      say(
        `The save ${status === core.SAVE_TOO_NEW ? "is from a newer version" : "was damaged"}. It is kept aside until you Clear a form.`,
      );
      write();
    } else if (isNews) {
      [known, stamp, isFollowing] = [stored, core.ask("save_stamp"), true];
    }
    mayWrite = true;
    return isNews && status === core.OK;
  } catch {
    warn();
    return false;
  }
}

/** @param {boolean} hasInput */
export function store(hasInput) {
  if (hasInput) isFollowing = false;
  try {
    if (core.ask("take_cleared")) forget();
    if (mayWrite && (hasInput || (!isFollowing && stamp !== core.ask("save_stamp")))) write();
  } catch {
    warn();
  }
}

function write() {
  const text = Array.from(core.save(), (byte) => byte.toString(16).padStart(2, "0")).join("");
  localStorage.setItem(KEY, text);
  [known, stamp] = [text, core.ask("save_stamp")];
  find("#unsaved").hidden = true;
}

/** A save that cannot be read cannot be edited, so the whole of it goes. */
function forget() {
  const kept = Object.keys(localStorage).filter((key) => key.startsWith(KEPT));
  for (const key of kept) localStorage.removeItem(key);
  if (kept.length > 0) say("The saves that were kept aside have been erased too.");
}

function warn(text = "Saving failed, as this browser's storage is blocked or full. You can play on.") {
  if (!hasWarned) say(text);
  hasWarned = true;
  find("#unsaved").hidden = false;
}

/** @param {string} hex */
const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
