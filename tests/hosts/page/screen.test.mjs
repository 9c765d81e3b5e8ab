// The screen's size and pixels, and what a screen reader and the Tab key find.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAPTOP, PHONE, labcade, visitor } from "./visitor.mjs";

const SIDEWAYS = { ...PHONE, viewport: { width: 720, height: 390 } };

/** How a screenshot compares with the canvas, pixel for pixel, and how many colours the canvas has. */
async function look(tab) {
  const shot = (await tab.page.screenshot()).toString("base64");
  return tab.page.evaluate(async (shot) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(shot), (byte) => byte.charCodeAt(0))]),
    );
    const copy = new OffscreenCanvas(image.width, image.height).getContext("2d");
    copy.drawImage(image, 0, 0);
    const canvas = document.querySelector("canvas");
    const [shown, drawn] = [copy, canvas.getContext("2d")].map(
      (pen) => new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer),
    );
    return {
      blurred: shown.filter((pixel, index) => pixel !== drawn[index]).length,
      colours: new Set(drawn).size,
      cover: [canvas.width / image.width, canvas.height / image.height],
    };
  }, shot);
}

for (const device of [LAPTOP, { ...LAPTOP, deviceScaleFactor: 1.25 }, PHONE, SIDEWAYS]) {
  const { viewport, deviceScaleFactor = 1 } = device;
  test(`${viewport.width} × ${viewport.height} at ${deviceScaleFactor} is filled at the display's own resolution`, async (t) => {
    const tab = await (await visitor(t, device)).open("?seed=0");
    await tab.press("Squares", "Add");
    const { blurred, colours, cover } = await look(tab);
    // A panel has no more than 32 colours, so more are the edges of smooth type.
    assert.ok(blurred === 0 && colours > 100, `${blurred} ${colours}`);
    assert.ok(Math.max(...cover) > 0.99 && Math.min(...cover) > 0.7, `${cover}`);

    await tab.press("Menu", "TaxResident");
    for (const button of await tab.page.getByRole("button").all()) {
      const { x, y, width, height } = await button.boundingBox();
      assert.ok(x + width <= viewport.width && y + height <= viewport.height, await button.textContent());
    }
  });
}

test("drawing only the changes gives the same picture as drawing it all", async (t) => {
  const tab = await (await visitor(t, PHONE)).open("?code=key-hard-4242");
  for (const names of [["Row 8, column 4", "Hint", "Hint"], ["Menu", "Rally", "Play", "Column 4", "Drive", "Skip"]]) {
    await tab.press(...names);
    const stale = await tab.page.locator("canvas").evaluate((canvas) => {
      const bytes = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      const before = bytes();
      canvas.dispatchEvent(new Event("contextrestored"));
      // A browser smooths a curve a little differently when a clip crosses it.
      return bytes().filter((byte, index) => Math.abs(byte - before[index]) > 32).length;
    });
    assert.equal(stale, 0, `${names}`);
  }
});

test("a large window of odd size has the screen in its middle, on whole pixels", async (t) => {
  const tab = await (await visitor(t, { ...LAPTOP, viewport: { width: 2561, height: 1301 } })).open();
  assert.deepEqual(await tab.page.locator("canvas").boundingBox(), { x: 640, y: 248, width: 1280, height: 798 });
});

test("turning the phone keeps the field that is being typed in", async (t) => {
  const tab = await (await visitor(t, PHONE)).open();
  await tab.press("TaxResident");
  await tab.field("Income").tap();
  await tab.keys("1 0");
  await tab.page.setViewportSize(SIDEWAYS.viewport);
  await tab.page.locator("canvas[width='1920']").waitFor();
  await tab.keys("0");
  await tab.shows("Tax: 15.00");
});

test("a tap walks, and a long press or a right click marks", async (t) => {
  const tab = await (await visitor(t)).open("?code=key-hard-4242");
  await tab.press("Row 8, column 4");
  await tab.shows("Moves: 1");
  const cell = tab.button("Row 5, column 4");
  const unmarked = await cell.textContent();
  await cell.click({ delay: 700 });
  assert.match(await cell.textContent(), /mark/);
  await cell.click({ button: "right" });
  assert.equal(await cell.textContent(), unmarked);
  await tab.shows("Moves: 1");
});

test("a screen reader finds every item that the core has, and hears a result", async (t) => {
  const tab = await (await visitor(t)).open("?seed=0");
  for (const [program, start] of [
    ["Rally", "rally"],
    ["Find My Key", "key"],
    ["WeeklyPay", "pay"],
    ["TaxResident", "tax"],
  ]) {
    await tab.press(program);
    const tree = (await tab.page.locator("#items").ariaSnapshot()).replaceAll("''", "'");
    const lines = labcade(`replay - --words --start ${start} --screen 603x312 --date 2026-12-26`, "")
      .split("\n")
      .slice(0, -1);
    assert.equal(await tab.page.locator("#items > *").count(), lines.length);
    for (const [role, , text] of lines.map((line) => line.split("\t"))) {
      const expected =
        role === "field" ? `textbox "${text.split(":")[0]}"` : role === "text" ? text : `button "${text}"`;
      assert.ok(tree.includes(expected), `${expected} in ${tree}`);
    }
    await tab.press("Menu");
  }
  const hears = (pattern) => tab.page.locator("[aria-live=polite]").filter({ hasText: pattern }).waitFor();
  await tab.press("TaxResident");
  await hears(/Tax: 0.00/);
  await tab.field("Income").fill("100");
  await hears(/^Tax: 15.00. Chargeable: 100.00/);
  await tab.go("?code=key-hard-4242");
  await hears(/^Row 2, column 2: key[^R]* Row 8, column 5: .*you\./);
  await tab.go("?code=rally-3-0");
  await tab.keys("2 Enter");
  await hears(/Points: \d+/);
});

test("Tab goes through the controls in order and on out of the page, and Enter presses the one that it is on", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.press("TaxResident");
  const order = [
    "Income",
    "Deductions",
    "Rate: Flat 15%",
    "Add a relief",
    "Clear",
    "Help (F1)",
    "Menu (Esc)",
    "Copy",
    "Print",
  ];
  for (const expected of order) {
    await tab.keys("Tab");
    assert.equal(await tab.focus(), expected);
  }
  await tab.keys("Tab");
  assert.ok(await tab.page.evaluate(() => document.activeElement === document.body));

  await tab.press("Menu", "Find My Key", "Options");
  await tab.keys("Tab Tab Tab Tab Enter Tab Tab Tab Enter");
  assert.match(tab.page.url(), /key-medium/);
  await tab.keys("Enter");
  await tab.page.getByRole("dialog", { name: "Options" }).waitFor({ state: "attached" });
});

test("axe finds nothing serious on any screen", async (t) => {
  const tab = await (await visitor(t)).open("?seed=x");
  await tab.page.evaluate(
    readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8"),
  );
  for (const names of [
    [],
    ["Rally"],
    ["Play"],
    ["Menu", "Find My Key"],
    ["Help"],
    ["Close", "Menu", "Squares"],
    ["Menu", "WeeklyPay"],
    ["Menu", "TaxResident", "Add a relief"],
    ["Clear"],
  ]) {
    await tab.press(...names);
    const { violations, passes } = await tab.page.evaluate(() => window.axe.run());
    assert.ok(passes.length > 10);
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${names}: ${id} ${nodes[0].html}`),
      [],
    );
  }
});
