// Local storage has no lock, and a browser passes a write on to the other tabs a little later. So a tab may write
// over a save that it never saw. Each tab says which save it wrote over, so a tab can tell that its write was lost.

import { NAME } from "./page.js";

const MOST_REMEMBERED = 64;

const channel = new BroadcastChannel(NAME ?? "");
/** The other tabs' latest writes, each as the save before and after. @type {string[][]} */
let theirs = [];
/** This tab's writes that no other tab has built on. @type {string[][]} */
let ours = [];

/** @param {() => void} onNews Is called when another tab has written over the same save as this one. */
export function listen(onNews) {
  channel.addEventListener("message", ({ data }) => {
    theirs = [data, ...theirs.slice(0, MOST_REMEMBERED)];
    const bases = ours.map(([base]) => base).filter((base) => base !== ours[0][1]);
    if (theirs.some(([before]) => bases.includes(before))) onNews();
  });
}

/** @type {(before: string, after: string) => void} */
export function noteWrite(before, after) {
  ours = [[before, after], ...ours.slice(0, MOST_REMEMBERED)];
  channel.postMessage(ours[0]);
}

/** If `stored` was written over this tab's work, gives the save that both began from, and this tab's last. @param {string} stored */
export function takeLostWork(stored) {
  const latest = ours[0]?.[1];
  if (stored === latest) return;
  let ancestor = stored;
  // Follow their writes back from the stored save, until they meet this tab's.
  for (const [before, after] of theirs) {
    if (after !== ancestor) continue;
    ancestor = before;
    if (ancestor !== latest && !ours.some(([base]) => base === ancestor)) continue;
    ours = [];
    return ancestor === latest ? undefined : [ancestor, latest];
  }
}
