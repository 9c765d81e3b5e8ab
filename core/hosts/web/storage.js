// The save in local storage, which every tab shares. A tab catches up before it does anything, so none is ever stale.

import * as core from "./core.js";
import { NAME, find, say } from "./page.js";

const KEY = `${NAME}.save`;
const KEPT = `${KEY}.kept-`;
const MOST_WRITES_REMEMBERED = 64;
/** A browser passes a write on to the other tabs a little later, so each tab also says what it wrote over. */
const channel = new BroadcastChannel(KEY);

/** What this tab last read or wrote. @type {string | null} */
let known = null;
let stamp = 0;
/** The save of a first visit, to follow when the browser's data is erased. @type {Uint8Array} */
let blank;
/** Whether the stored save has been taken in or put aside, and so may be written over. */
let mayWrite = false;
/** Since another tab wrote, only time has passed here. That tab will store how its race ends. */
let isFollowing = false;
let hasWarned = false;
/** This tab's writes that no other tab has built on, each as the save before and after. @type {string[][]} */
let ownWrites = [];

/** Says whether there was a save. @param {() => void} step */
export function resume(step) {
  channel.addEventListener("message", ({ data: [before, after] }) => mend(before, after, step));
  blank = core.save();
  const hasSave = catchUp((save) => core.give("load", save));
  isFollowing = false;
  return hasSave;
}

/**
 * Takes in the stored save if it has changed, and says whether it did.
 * @param {(save: Uint8Array) => number} read Gives it to the core.
 */
export function catchUp(read = merge) {
  mayWrite = false;
  try {
    const stored = localStorage.getItem(KEY);
    // A race that is running already was started here, and so is this tab's to store.
    const [isNews, isStill] = [stored !== known, core.ask("wake_in_ms") < 0];
    const status = !isNews ? core.OK : stored === null ? core.give("follow", blank) : read(bytesOf(stored));
    if (status === core.SAVE_TOO_NEW) {
      // Putting it aside would take it from under the newer version, which may be open in another tab.
      warn(
        "The save is from a newer version, so this one saves nothing. Reload to update, or Clear a form to erase it.",
      );
      return false;
    }
    if (status !== core.OK) {
      localStorage.setItem(KEPT + Date.now(), `${stored}`);
      say("The save was damaged. It is kept aside until you Clear a form.");
      write();
    } else if (isNews) {
      [known, stamp, isFollowing] = [stored, core.ask("save_stamp"), isFollowing || isStill];
    }
    mayWrite = true;
    return isNews && status === core.OK;
  } catch {
    warn();
    return false;
  }
}

/** @param {Uint8Array} theirs */
const merge = (theirs) => core.merge(isFollowing ? core.save() : known === null ? blank : bytesOf(known), theirs);

/**
 * If another tab wrote over the same save as this one did, one of the two writes has been lost. So both are taken in.
 * @type {(before: string, after: string, step: () => void) => void}
 */
function mend(before, after, step) {
  const latest = ownWrites.at(-1)?.[1];
  const hasForked = latest !== before && ownWrites.some(([base]) => base === before);
  ownWrites = [];
  if (!hasForked || !latest) return;
  catchUp();
  for (const save of [latest, after]) core.merge(before ? bytesOf(before) : blank, bytesOf(save));
  isFollowing = false;
  step();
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
  ownWrites = [...ownWrites.slice(-MOST_WRITES_REMEMBERED), [known ?? "", text]];
  channel.postMessage(ownWrites.at(-1));
  [known, stamp] = [text, core.ask("save_stamp")];
  find("#unsaved").hidden = true;
}

/** A save that cannot be read cannot be edited, so the whole of it goes. */
function forget() {
  const unread = Object.keys(localStorage).filter(
    (key) => key.startsWith(KEPT) || (key === KEY && !mayWrite),
  );
  for (const key of unread) localStorage.removeItem(key);
  const form = core.items().find(({ id }) => id === core.ID_TITLE)?.words;
  if (unread.length === 0) return say(`Only the ${form} form has been erased.`);
  say(`The ${form} form has been erased, and the saves that could not be opened.`);
  mayWrite = true;
}

function warn(text = "Saving failed, as this browser's storage is blocked or full. You can play on.") {
  if (!hasWarned) say(text);
  hasWarned = true;
  find("#unsaved").hidden = false;
}

/** @param {string} hex */
const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
