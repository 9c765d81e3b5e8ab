// The loop: catch up with other tabs, let time pass, give the core an input, store, and draw.

import * as backup from "./backup.js";
import * as core from "./core.js";
import * as crossing from "./crossing.js";
import * as drawing from "./drawing.js";
import * as fields from "./fields.js";
import * as input from "./input.js";
import * as items from "./items.js";
import * as links from "./links.js";
import * as page from "./page.js";
import * as scrolling from "./scrolling.js";
import * as sharing from "./sharing.js";
import * as storage from "./storage.js";

let clock = 0;
let timer = 0;

export async function start() {
  await core.start(links.seed ?? BigInt(Math.floor(Math.random() * 1e9)));
  page.start();
  page.fit();
  links.listen(step);
  const hasSave = storage.resume();
  clock = Math.floor(performance.now());
  step(() => links.open(hasSave));
  items.followCursor(!page.isPhone);

  input.listen(step);
  scrolling.listen();
  fields.listen();
  sharing.listen();
  backup.listen(step);
  crossing.listen(wake);
  for (const type of ["resize", "storage", "focus", "pageshow"]) addEventListener(type, wake);
  visualViewport?.addEventListener("resize", wake);
  drawing.canvas.addEventListener("contextrestored", () => {
    core.call("invalidate");
    wake();
  });
  page.prefersLight.addEventListener("change", wake);
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError)
      page.say("The program has panicked. Reload to go on from its save.", { stays: true });
  });
  workOffline();
}

/** @param {() => void} [input] */
function step(input) {
  const game = links.fromTheStart(core.read("code"));
  const hasCaughtUp = storage.catchUp();
  // The input is for an item, which another tab's change may have moved.
  if (hasCaughtUp && input) items.show();
  if (game !== links.fromTheStart(core.read("code"))) page.say("Another tab has changed this game.");
  const now = Math.floor(performance.now());
  core.call("advance", Math.min(now - clock, 0xffffffff));
  clock = now;
  const today = new Date();
  core.call("set_date", today.getFullYear(), today.getMonth() + 1, today.getDate());
  input?.();
  storage.store(input !== undefined);

  drawing.draw();
  const shown = items.show(input !== undefined);
  sharing.show(shown);
  backup.show();
  links.updateAddress();
  clearTimeout(timer);
  const wakeInMs = core.ask("wake_in_ms");
  const msToMidnight = new Date(today).setHours(24, 0, 0, 0) - today.getTime();
  timer = window.setTimeout(wake, wakeInMs >= 0 ? wakeInMs : msToMidnight);
}

/** A step with no input, which may all the same move the cursor. */
function wake() {
  const litBefore = items.lit();
  page.fit();
  step();
  if (items.lit() !== litBefore) items.followCursor(!page.isPhone);
}

/** There is no worker on plain HTTP or in some private windows, and the page then needs the network. */
function workOffline() {
  const { serviceWorker } = navigator;
  let hasVersion = Boolean(serviceWorker?.controller);
  serviceWorker?.addEventListener("controllerchange", () => {
    if (hasVersion) page.say("A new version is ready. Reload to use it.");
    hasVersion = true;
  });
  serviceWorker?.register("worker.js").catch(console.warn);
}
