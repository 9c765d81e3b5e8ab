// Times the page in Chromium, once it is built: node --test tests/hosts/page/speed.mjs

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { KEY, visitor } from "./visitor.mjs";

const RUNS = 100;
const SITE = pathToFileURL(`${process.env.SITE ?? "target/site"}/`);
const SCREEN = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 };
const FULL_SAVE = readFileSync("core/tests/saves/version-4.save", "hex");
const FULL_FORM = readFileSync("core/tests/saves/version-1/tax-sixteen-reliefs.save", "hex");

/** Runs in the page. A key is the whole step, with the browser's layout. */
async function prepare(keys) {
  const [core, drawing] = await Promise.all([import("./core.js"), import("./drawing.js")]);
  const save = core.save();
  window.calls = {
    key(run) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[run % 2], bubbles: true }));
      document.body.getBoundingClientRect();
    },
    frame() {
      core.call("invalidate");
      drawing.draw();
    },
    items: core.items,
    save: core.save,
    merge: () => core.merge(save, save),
    load: () => core.give("load", save),
  };
  return Object.keys(window.calls);
}

/** Runs in the page. */
function repeat([name, runs]) {
  for (let run = 0; run < runs; run++) window.calls[name](run);
}

const SIDEWAYS = ["ArrowRight", "ArrowLeft"];
const DIGIT = ["7", "Backspace"];
const rows = {};
for (const [name, keys, { save, path = "", presses = [] }] of [
  ["Rally, 3", SIDEWAYS, { path: "?code=rally-3-5" }],
  ["Rally, 19", SIDEWAYS, { save: FULL_SAVE, path: "?code=rally-19-918273" }],
  ["Find My Key", SIDEWAYS, { path: "?code=key-1-5" }],
  ["Find My Key, hard", SIDEWAYS, { save: FULL_SAVE, path: "?code=key-hard-918273" }],
  ["Squares", SIDEWAYS, { presses: ["Squares"] }],
  ["WeeklyPay", DIGIT, { presses: ["WeeklyPay"] }],
  ["TaxResident", DIGIT, { presses: ["TaxResident"] }],
  ["TaxResident, 16 reliefs", DIGIT, { save: FULL_FORM }],
]) {
  test(name, async (t) => {
    const { open, context } = await visitor(t, SCREEN, SITE);
    if (save) await context.addInitScript(([key, save]) => origin !== "null" && localStorage.setItem(key, save), [KEY, save]);
    const tab = await open(path);
    const tools = await context.newCDPSession(tab.page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    const metric = async (wanted) => (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === wanted).value;
    const opened = await metric("ThreadTime");
    await tab.reload();
    rows[name] = { start: Math.round(1000 * ((await metric("ThreadTime")) - opened)) };
    await tab.press(...presses);
    for (const call of await tab.page.evaluate(prepare, keys)) {
      const before = await metric("ThreadTime");
      await tab.page.evaluate(repeat, [call, RUNS]);
      rows[name][call] = Number(((1000 * ((await metric("ThreadTime")) - before)) / RUNS).toFixed(2));
    }
  });
}
test("milliseconds of the page's thread", () => console.table(rows));
