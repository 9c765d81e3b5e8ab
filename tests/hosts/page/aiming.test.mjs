// A form never changes a figure by itself. Each press here aims at the digits as they are drawn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, visitor } from "./visitor.mjs";

async function form(t, name, device, entries = {}) {
  const tab = await (await visitor(t, device)).open();
  await tab.press(name);
  for (const [caption, text] of Object.entries(entries)) await tab.field(caption).fill(text);
  return tab;
}

/** A phone's tax form, scrolled into sixteen reliefs of 60,000. Gives the fields in sight. */
async function amongReliefs(t) {
  const tab = await form(t, "TaxResident", PHONE);
  await tab.press("Add a relief");
  await tab.page.keyboard.type(Array(16).fill("60000").join("\n"));
  await tab.press("Scroll up");
  const names = await tab.page.locator("#items input").evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.ok(names.length > 3 && names.every((name) => /^Relief \d$/.test(name)), `${names}`);
  return [tab, names];
}

const reliefs = async (tab) => (await tab.page.locator("pre").textContent()).match(/Relief \d+ +\S+/g);
const changed = async (tab) => (await reliefs(tab)).filter((line) => !line.endsWith(" 60,000.00")).join().replace(/ +/g, " ");

for (const [row, place] of [["top", 0], ["bottom", -1]]) {
  for (const [way, count] of [["a tap", 1], ["a double tap", 2]]) {
    test(`after ${way} on an amount in the ${row} row, typing replaces that amount`, async (t) => {
      const [tab, names] = await amongReliefs(t);
      const [name, point] = [names.at(place), await tab.after(names.at(place), 4)];
      for (let tap = 0; tap < count; tap++) await tab.page.touchscreen.tap(...point);
      assert.deepEqual(await tab.after(name, 4), point);
      await tab.page.keyboard.type("65000");
      assert.equal(await changed(tab), `${name} 65,000.00`);
    });
  }
}

test("a later tap on an amount that a finger has selected places the caret", async (t) => {
  const tab = await form(t, "TaxResident", PHONE, { Income: "60000", Name: "Ana" });
  for (let tap = 0; tap < 2; tap++) await tab.page.touchscreen.tap(...(await tab.after("Income", 2)));
  await tab.keys("Backspace 5");
  await tab.shows("Chargeable: 65,000.00");
});

for (const [state, leave, count] of [
  ["at rest", (tab) => tab.keys("ArrowDown"), 6],
  ["in use", () => {}, 5],
  ["selected", (tab) => tab.keys("Control+a"), 5],
]) {
  test(`a click after the 7 of an amount that is ${state} puts the caret there`, async (t) => {
    const tab = await form(t, "TaxResident", LAPTOP, { Income: "125470" });
    await leave(tab);
    assert.equal((await tab.field("Income").inputValue())[count - 1], "7");
    await tab.page.mouse.click(...(await tab.after("Income", count)), { delay: 100 });
    await tab.keys("Backspace 0");
    await tab.shows("Chargeable: 125,400.00");
  });
}

test("a digit that is added to an amount at rest leaves no comma out of place", async (t) => {
  const tab = await form(t, "TaxResident", LAPTOP, { Income: "25470", Name: "Ana" });
  await tab.page.mouse.click(...(await tab.after("Income", 4)));
  await tab.keys("9");
  await tab.shows("Chargeable: 254,970.00");
});

test("typing replaces the digits that a drag or a double click has selected", async (t) => {
  const tab = await form(t, "TaxResident", LAPTOP, { Income: "74000", Deductions: "1500.25", Name: "Ana" });
  const [{ mouse }, start, end] = [tab.page, await tab.after("Income", 0), await tab.after("Income", 6)];
  await mouse.move(...start);
  await mouse.down();
  await mouse.move(...end, { steps: 4 });
  await mouse.up();
  await tab.page.keyboard.type("88500");
  await tab.shows("Chargeable: 86,999.75");
  await mouse.dblclick(...(await tab.after("Deductions", 3)));
  await tab.page.keyboard.type("500");
  await tab.shows("Chargeable: 88,000.00");
});

for (const [way, undo] of [
  ["Ctrl+Z", (tab) => tab.keys("Control+z")],
  ["the browser's own Undo", async (tab) => (await tab.page.context().newCDPSession(tab.page)).send("Input.dispatchKeyEvent", { type: "keyDown", commands: ["undo"] })],
]) {
  test(`${way} in another field never leaves a part of an amount`, async (t) => {
    const tab = await form(t, "TaxResident", LAPTOP);
    await tab.field("Income").click();
    await tab.page.keyboard.type("85000");
    await tab.field("Name").click();
    await undo(tab);
    await tab.shows("Chargeable: 0.00");
    await tab.keys("Control+y");
    await tab.reload();
    await tab.shows("Chargeable: 85,000.00");
  });
}

for (const device of [LAPTOP, PHONE]) {
  test(`a ${device.hasTouch ? "tap" : "click"} on a caption goes to its field`, async (t) => {
    const tab = await form(t, "TaxResident", device, { Income: "85000" });
    const [{ x }, [, y]] = [await tab.field("Deductions").boundingBox(), await tab.after("Deductions", 0)];
    await (device.hasTouch ? tab.page.touchscreen.tap(x - 60, y) : tab.page.mouse.click(x - 60, y));
    await tab.page.keyboard.type("500");
    await tab.shows("Chargeable: 84,500.00");
  });
}

test("Right goes from one Monday to the other", async (t) => {
  const tab = await form(t, "WeeklyPay", LAPTOP);
  await tab.keys("ArrowDown ArrowDown 1 2 0 ArrowRight 1 3 0");
  await tab.shows("Total A: 120.00", "Total B: 130.00");
});

test("amounts that were typed over, and reliefs that were removed, all come back", async (t) => {
  const tab = await form(t, "TaxResident", LAPTOP, { Income: "85000", Deductions: "500" });
  await tab.press("Add a relief");
  await tab.page.keyboard.type("100\n200\n300");
  await tab.press("Remove relief 1", "Remove relief 1");
  await tab.shows("Reliefs: 300.00");
  await tab.keys("Control+z Control+z");
  await tab.shows("Reliefs: 600.00");
  for (const name of ["Income", "Deductions"]) {
    await tab.page.mouse.dblclick(...(await tab.after(name, 1)));
    await tab.page.keyboard.type("77");
  }
  await tab.press("Undo", "Undo");
  await tab.shows("Chargeable: 83,900.00");
});

test("a click on Rate lists the years", async (t) => {
  const tab = await form(t, "TaxResident", LAPTOP);
  await tab.keys("ArrowDown ArrowDown ArrowDown");
  await tab.press("Rate: Flat", "YA 2021");
  await tab.shows("Rate: YA 2021");
});

test("a print from a wide window keeps each amount beside its label", async (t) => {
  const tab = await form(t, "TaxResident", { viewport: { width: 1920, height: 1080 } }, { Income: "85000" });
  await tab.keys("ArrowDown ArrowDown 2 0 2 5");
  await tab.page.emulateMedia({ media: "print" });
  const heights = await tab.page.locator("pre").evaluate((text) =>
    ["pre-wrap", "pre"].map((whiteSpace) => Object.assign(text.style, { whiteSpace }) && text.offsetHeight),
  );
  assert.ok(heights[0] > 200 && heights[0] === heights[1], `${heights}`);
});

test("the largest amount shows whole on the narrowest phone", async (t) => {
  const device = { ...PHONE, viewport: { width: 320, height: 560 } };
  const tab = await form(t, "TaxResident", device, { Income: "999999999999.99", Name: "Ana" });
  const [[start], { x }] = [await tab.after("Income", 0), await tab.field("Income").boundingBox()];
  assert.ok(start > x + 2 * (await tab.pixel()), `${start} ${x}`);
});

test("deleting a digit never turns thousands into cents", async (t) => {
  const tab = await form(t, "TaxResident", LAPTOP, { Income: "86,400" });
  await tab.keys("Backspace");
  await tab.shows("Chargeable: 8,640.00");
});

test("digits that are pasted over a part of an amount replace that part", async (t) => {
  const tab = await form(t, "TaxResident", LAPTOP, { Income: "86400" });
  await tab.keys("Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowLeft");
  await tab.paste("750");
  await tab.shows("Chargeable: 86,750.00");
});
