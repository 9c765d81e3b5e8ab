// The save in local storage, which every tab shares. A tab catches up before it does anything, so none is ever stale.

import * as core from "./core.js";
import * as crossing from "./crossing.js";
import * as lasting from "./lasting.js";
import { NAME, find, say } from "./page.js";

const KEY = `${NAME}.save`;
const KEPT = `${KEY}.kept-`;

/** What this tab last read or wrote. @type {string | null} */
let known = null;
let stamp = 0;
/** The save of a first visit, to load when the browser's data is erased. @type {Uint8Array} */
let blank;
/** Whether the stored save has been taken in or put aside, and so may be written over. */
let mayWrite = false;
/** Since another tab wrote, only time has passed here. That tab will store how its race ends. */
let isFollowing = false;
let hasWarned = false;
/** The stamp once the page and its link were open. @type {number | undefined} */
let firstStamp;

/** Says whether there was a save. */
export function resume() {
  blank = core.save();
  const hasSave = catchUp((save) => core.give("load", save));
  isFollowing = false;
  if (mayWrite && known === null) lasting.explainEmptyStart();
  return hasSave;
}

/**
 * Takes in the stored save if it has changed, and says whether it did.
 * @param {(save: Uint8Array) => number} read Gives the save to the core.
 */
export function catchUp(read = merge) {
  mayWrite = false;
  try {
    const stored = localStorage.getItem(KEY);
    const isNews = stored !== known;
    // A race that is running already was started here, and so is this tab's to store.
    const isStill = core.ask("wake_in_ms") < 0;
    let status = core.OK;
    if (isNews) status = stored === null ? startAfresh() : read(bytesOf(stored));
    if (status === core.SAVE_TOO_NEW) {
      // The save is not put aside, as the newer version may be using it in another tab.
      warn("The save is from a newer version, so this one saves nothing. Reload to update.");
      return false;
    }
    if (status !== core.OK) {
      localStorage.setItem(KEPT + Date.now(), `${stored}`);
      say("The save was damaged. It is kept aside until you Clear a form.");
      write();
    } else if (isNews) {
      known = stored;
      stamp = core.ask("save_stamp");
      isFollowing ||= isStill;
    }
    recover();
    mayWrite = true;
    return isNews && status === core.OK;
  } catch {
    warn();
    return false;
  }
}

/** The browser's data has been erased. A merge would keep the records, so this loads, and goes back to the screen. */
function startAfresh() {
  const screen = core.ask("standing");
  const status = core.give("load", blank);
  if (screen !== core.AT_MENU) core.call("open", screen);
  return status;
}

/** @param {Uint8Array} theirs */
function merge(theirs) {
  // What only time has changed here gives way, so it counts as part of the base.
  if (isFollowing) return core.merge(core.save(), theirs);
  return core.merge(known === null ? blank : bytesOf(known), theirs);
}

/** Takes back in what another tab has written over, so that it is stored again. */
function recover() {
  const [base, latest] = crossing.takeLostWork(known ?? "") ?? [];
  if (latest === undefined) return;
  core.merge(base ? bytesOf(base) : blank, bytesOf(latest));
  isFollowing = false;
}

/** @param {boolean} hasInput */
export function store(hasInput) {
  if (hasInput) isFollowing = false;
  try {
    const hasCleared = core.ask("take_cleared");
    if (hasCleared) forget();
    const hasNews = hasInput || (!isFollowing && stamp !== core.ask("save_stamp"));
    if (mayWrite && hasNews) write();
    firstStamp ??= stamp;
    if (hasInput && stamp !== firstStamp) lasting.request().catch(console.warn);
  } catch {
    warn();
  }
}

function write() {
  const text = Array.from(core.save(), (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Many keys change nothing that is saved, and each write wakes every other tab.
  if (text !== localStorage.getItem(KEY)) {
    localStorage.setItem(KEY, text);
    crossing.noteWrite(known ?? "", text);
  }
  known = text;
  stamp = core.ask("save_stamp");
  find("#unsaved").hidden = true;
}

/** A damaged save cannot be edited, so the whole of it goes. A newer version's save still opens there, and stays. */
function forget() {
  const damaged = Object.keys(localStorage).filter((key) => key.startsWith(KEPT));
  for (const key of damaged) localStorage.removeItem(key);
  const form = core.items().find(({ id }) => id === core.ID_TITLE)?.words;
  if (!mayWrite) say(`The ${form} form has been erased from this screen only. The stored save is untouched.`);
  else if (damaged.length > 0) say(`The ${form} form has been erased, and the saves that could not be opened.`);
  else say(`Only the ${form} form has been erased.`);
}

function warn(text = "Saving failed, as this browser's storage is blocked or full. You can play on.") {
  if (!hasWarned) say(text);
  hasWarned = true;
  find("#unsaved").hidden = false;
}

/** @param {string} hex */
const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
