// Share, Copy and Print, which give a game's link and result, or a form's working, as text.

import * as core from "./core.js";
import { fromTheStart, linkTo } from "./links.js";
import { find, isPhone, say } from "./page.js";

export function listen() {
  find("#share").addEventListener("click", share);
  find("#copy").addEventListener("click", copy);
  find("#print").addEventListener("click", () => confirmNoProblem("printed") && print());
  addEventListener("copy", (event) => {
    const { selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (document.activeElement);
    if (selectionStart !== selectionEnd || !getSelection()?.isCollapsed || !text()) return;
    if (confirmNoProblem("copied")) event.clipboardData?.setData("text/plain", text());
    event.preventDefault();
  });
}

export function share() {
  if (!isPhone || !navigator.share) return copy();
  navigator.share({ text: text() }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
}

/** Whether an item is a game's own Share, which the page takes over. @param {core.Item} item */
export const isShare = ({ id }) => id === core.ID_SHARE && core.read("summary") !== "";

/** @param {core.Item[]} items */
export function show(items) {
  const report = core.read("report");
  const result = report || core.read("summary");
  if (result !== find("#result").textContent) find("#result").textContent = result;
  find("#share").hidden = !core.read("code") || items.some(isShare);
  for (const selector of ["#copy", "#print", "#privacy"]) find(selector).hidden = !report;
}

function text() {
  const code = core.read("code");
  const summary = core.read("summary");
  if (!code) return core.read("report");
  // A result invites its reader to play from the first round, and a daily game counts only from there.
  const link = linkTo(summary || code.includes("daily") ? fromTheStart(code) : code);
  return summary ? `${summary}\n${link}` : link;
}

/** Whether the form is free of problems. If not, tells the user what to correct. @param {string} done */
function confirmNoProblem(done) {
  const problem = core.read("problem");
  if (problem) say(`Not ${done}. Correct this first: ${problem}.`);
  return !problem;
}

async function copy() {
  if (!confirmNoProblem("copied")) return;
  try {
    await navigator.clipboard.writeText(text());
    if (core.read("summary")) say("Copied the result and the link.");
    else say(core.read("code") ? "Copied the link." : "Copied the text.");
  } catch {
    say(`Select and copy this:\n${text()}`, { stays: true });
  }
}
