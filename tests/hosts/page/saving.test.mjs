// Local storage, and the tabs that share it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { KEY, labcade, visitor } from "./visitor.mjs";

const hex = (text) => Buffer.from(text).toString("hex");
const fixture = (name) => readFileSync(`core/tests/saves/${name}.save`, "hex");
const put = (tab, text) => tab.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
/** As a frozen tab, which hears no news. */
const deafen = (context) =>
  context.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
const awaitSameStorage = async (tab, other) =>
  tab.page.waitForFunction(([key, save]) => localStorage[key] === save, [KEY, (await other.stored())[KEY]]);

function fromTheFuture() {
  const save = Buffer.from(fixture("version-3"), "hex");
  save.writeUInt16LE(999, "LABC".length);
  save.writeUInt32LE(crc32(save.subarray(0, -4)), save.length - 4);
  return save.toString("hex");
}

test("a key in a stale tab erases neither a match nor its record", async (t) => {
  const { open, context } = await visitor(t);
  await deafen(context);
  const stale = await open();
  const player = await open("?code=rally-match-42");
  for (let round = 0; round < 10; round++) await player.keys("3 Enter Enter Enter");
  await player.shows("Match over");
  const finished = await player.words();

  await awaitSameStorage(stale, player);
  await stale.keys("ArrowDown");
  await player.page.close();
  await stale.reload();
  await stale.press("Rally");
  assert.deepEqual(await stale.words(), finished);
});

test("a tab follows another without leaving its screen, and brings back nothing that was cleared", async (t) => {
  const { open } = await visitor(t);
  const [first, second] = [await open(), await open()];
  await first.press("TaxResident");
  await second.press("WeeklyPay");
  await first.field("Income").fill("86400");
  await awaitSameStorage(second, first);
  await second.shows("WeeklyPay");
  await second.press("Menu", "TaxResident");
  await second.shows("Tax: 12,960.00");

  assert.ok((await second.stored())[KEY].includes(hex("86400")));
  await first.press("Clear", "Clear");
  await second.shows("Tax: 0.00");
  assert.equal(await second.field("Income").inputValue(), "");
  await second.keys("ArrowDown");
  assert.ok(!(await second.stored())[KEY].includes(hex("86400")));
});

test("a tab keeps its field while another types, and its screen when it is reloaded", async (t) => {
  const { open } = await visitor(t);
  const [first, second, menu] = [await open(), await open(), await open()];
  await first.press("TaxResident");
  await first.field("Income").fill("500");
  await awaitSameStorage(second, first);
  await second.press("TaxResident");
  await second.field("Deductions").fill("70");
  await first.shows("Chargeable: 430.00");
  await first.keys("End 0");
  await first.shows("Chargeable: 4,930.00");

  await second.press("Menu", "Rally");
  await awaitSameStorage(first, second);
  await first.reload();
  await first.shows("Chargeable: 4,930.00");
  await menu.reload();
  await menu.press("Squares");
});

test("typing in a stale field does not bring back its cleared amount", async (t) => {
  const { open, context } = await visitor(t);
  await deafen(context);
  const stale = await open();
  await stale.press("TaxResident");
  await stale.field("Income").fill("86400");
  const other = await open();
  await other.press("Clear", "Clear");
  await awaitSameStorage(stale, other);
  await stale.shows("Tax: 12,960.00");
  await stale.keys("1");
  await stale.shows("Tax: 0.00");
  assert.ok(!(await stale.stored())[KEY].includes(hex("86400")));
});

test("a tab that writes before it has heard of another's typing loses neither's work", async (t) => {
  const { open } = await visitor(t);
  const [typist, busy] = [await open(), await open()];
  await busy.press("Squares");
  await typist.press("TaxResident");
  await typist.keys("ArrowDown 1");
  await awaitSameStorage(busy, typist);
  // While a script runs, its tab hears nothing.
  const pressed = busy.page.evaluate(() => {
    for (const end = Date.now() + 2000; Date.now() < end; );
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  });
  await typist.page.waitForTimeout(300);
  await typist.keys("2 3 4");
  await pressed;
  await typist.page.waitForTimeout(500);
  await typist.shows("Chargeable: 1,234.00");
  await typist.keys("5");
  await typist.reload();
  await typist.shows("Chargeable: 12,345.00");
  await typist.press("Menu", "Squares");
  await typist.shows("2 of 20");
});

test("a race runs on and is stored while another tab types", async (t) => {
  const { open } = await visitor(t);
  const [racer, typist] = [await open("?code=rally-19-1"), await open()];
  await typist.press("Menu", "TaxResident");
  await racer.press("Column 10", "Drive");
  await typist.keys("ArrowDown");
  await typist.page.keyboard.type("123456789", { delay: 300 });
  assert.ok((await racer.words()).includes("Next race (Enter)"));
  await racer.page.close();
  await typist.shows("Chargeable: 123,456,789.00");
  await typist.press("Menu", "Rally");
  assert.ok((await typist.words()).includes("Next race (Enter)"));
});

test("erasing the browser's data erases it in an open tab too", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.press("TaxResident");
  await tab.field("Income").fill("86400");
  await tab.page.evaluate(() => localStorage.clear());
  await tab.keys("ArrowDown");
  await tab.shows("Tax: 0.00");
});

test("an open tab brings back no record that was erased with the browser's data", async (t) => {
  const tab = await (await visitor(t)).open();
  for (const seed of [7, 8]) {
    await tab.go(`?code=key-1-${seed}`);
    const route = labcade(`key --holes 1 --seed ${seed} --solve`).split(" ").pop();
    await tab.keys([...route].join(" "));
    await tab.shows("Streak: 1");
    await tab.page.evaluate(() => localStorage.clear());
    await tab.keys("Escape");
  }
});

test("the first release's local storage opens", async (t) => {
  const { open } = await visitor(t);
  const released = await open();
  await put(released, fixture("version-1/tax-sixteen-reliefs"));
  await released.page.close();
  const tab = await open();
  await tab.shows("at most 16 reliefs", "Remove relief 16");
  assert.deepEqual([await tab.message(), Object.keys(await tab.stored())], ["", [KEY]]);
});

for (const [save, message, outlastsClear] of [
  [`4c41${hex("86400")}`, /was damaged/, false],
  [fromTheFuture(), /is from a newer version/, true],
]) {
  test(`a save that ${message.source} is kept, ${outlastsClear ? "even after" : "until"} Clear`, async (t) => {
    const tab = await (await visitor(t)).open();
    await put(tab, save);
    await tab.reload();
    await tab.says(message);
    await tab.press("TaxResident", "Clear", "Keep");
    await tab.page.getByText("Figures stay on this device").waitFor();
    assert.ok(Object.values(await tab.stored()).includes(save));
    await tab.press("Clear", "Clear");
    const stored = await tab.stored();
    assert.deepEqual([Object.keys(stored), stored[KEY] === save], [[KEY], outlastsClear]);
  });
}

test("an old tab leaves a newer version's save alone", async (t) => {
  const tab = await (await visitor(t)).open();
  await put(tab, fromTheFuture());
  await tab.keys("ArrowDown Enter");
  await tab.says(/Reload to update/);
  assert.deepEqual(await tab.stored(), { [KEY]: fromTheFuture() });
});

for (const [fault, script] of Object.entries({
  full: () => (Storage.prototype.setItem = () => [].x.y),
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => [].x.y }),
})) {
  test(`storage that is ${fault} is spoken of once, and the hints stay`, async (t) => {
    const { open, context } = await visitor(t);
    await context.addInitScript(script);
    const tab = await open();
    await tab.says(/Saving failed/);
    await tab.page.getByRole("status").click();
    await tab.keys("ArrowUp Enter ArrowDown 2 0");
    await tab.shows("Tax: 3.00", "↑↓: move");
    assert.equal(await tab.message(), "");
    assert.ok(await tab.page.getByText("Not being saved").isVisible());
  });
}

/** Makes Chromium say of itself what Safari does. */
const asSafari = (context, standalone, isLasting) =>
  context.addInitScript(
    ([standalone, isLasting]) => {
      Object.assign(navigator, { standalone });
      Object(navigator.storage).persist = async () => isLasting;
    },
    [standalone, isLasting],
  );

for (const [place, standalone, isLasting, warns] of [
  ["Safari", false, false, true],
  ["Safari with lasting storage", false, true, false],
  ["a Home Screen app", true, false, false],
  ["another browser", undefined, false, false],
]) {
  test(`${place} ${warns ? "warns once" : "says nothing"} of the deletion after a week`, async (t) => {
    const { open, context } = await visitor(t);
    await asSafari(context, standalone, isLasting);
    const tab = await open();
    await tab.press("Squares");
    assert.doesNotMatch(await tab.message(), /erases/);
    await tab.press("Add");
    assert.equal(/Safari erases your save/.test(await tab.message()), warns);
    await tab.reload();
    await tab.press("Add");
    assert.equal(await tab.message(), "");
  });
}

test("a Home Screen app says on its first start how to bring Safari's save", async (t) => {
  const { open, context } = await visitor(t);
  await asSafari(context, true, true);
  await (await open()).says(/Export there and Import here/);
});
