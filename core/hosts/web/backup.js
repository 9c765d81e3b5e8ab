// Export and Import, which take the save away as a file and bring it back.

import * as core from "./core.js";
import { hasMenu } from "./links.js";
import { NAME, find, say } from "./page.js";

/** A save gives its length in two bytes, and anything after that is padding. */
const LONGEST_SAVE_BYTES = 0xffff;

const chooser = /** @type {HTMLInputElement} */ (find("#file"));
let hasBeenAway = false;

/** @param {(input: () => void) => void} step */
export function listen(step) {
  find("#export").addEventListener("click", () => step(download));
  find("#import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    // The same file can then be chosen again.
    chooser.value = "";
    const bytes = await file?.slice(0, LONGEST_SAVE_BYTES).arrayBuffer().catch(() => say("The file could not be read."));
    if (bytes) step(() => takeIn(new Uint8Array(bytes)));
  });
}

export function show() {
  const isAway = hasMenu && core.ask("standing") !== core.AT_MENU;
  // A message hides these buttons, so one that is left from a program goes on the return to the menu.
  if (!isAway && find("#export").hidden && hasBeenAway) say("");
  hasBeenAway ||= isAway;
  for (const selector of ["#export", "#import"]) find(selector).hidden = isAway;
}

function download() {
  const href = URL.createObjectURL(new Blob([core.save()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `${NAME}.save` }).click();
}

/** @param {Uint8Array} save */
function takeIn(save) {
  const { status, lines } = core.losses(save);
  if (status === core.SAVE_TOO_NEW) return say("Not imported: the save is from a newer version. Reload to update.");
  if (status !== core.OK) return say("Not imported: the file is not a save, or is damaged.");
  if (lines && !confirm(`Importing this file would lose:\n\n${lines}\nYour records stay. Import it?`)) return;
  core.give("import", save);
  say("Imported the save.");
}
