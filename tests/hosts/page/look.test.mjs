// Zoom, a phone either way up, the theme, messages, dialogs and the focus.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, visitor } from "./visitor.mjs";

const SIDEWAYS = { ...PHONE, viewport: { width: 720, height: 390 } };
/** The height of the body font's em, in the core's pixels. */
const EM = 10.4;

const open = async (t, device, path = "?seed=0") => (await visitor(t, device)).open(path);
const item = (tab, text) => tab.page.locator("#items").getByText(text).first();
const boxes = (tab, selector) =>
  tab.page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => element.checkVisibility())
      .map((element) => ({ ...element.getBoundingClientRect().toJSON(), name: element.ariaLabel ?? element.textContent })),
  );
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
/** The canvas's colour a few pixels inside the left edge of an element. */
const ground = (locator) =>
  locator.evaluate((element) => {
    const [canvas, { left, top, height }] = [document.querySelector("canvas"), element.getBoundingClientRect()];
    const scale = canvas.getBoundingClientRect().width / canvas.width;
    const [x, y] = [(left + 6) / scale, (top + height / 2) / scale];
    return canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3).join();
  });

test("zooming to 200% doubles the text, and the form reflows", async (t) => {
  const zoomed = { viewport: { width: 683, height: 312 }, deviceScaleFactor: 2 };
  const [sizes, isTaxAbove] = [[], []];
  for (const device of [LAPTOP, zoomed]) {
    const tab = await open(t, device);
    await tab.press("TaxResident");
    sizes.push((await tab.pixel()) * (device.deviceScaleFactor ?? 1));
    const [tax, name] = [await item(tab, "Tax: 0.00").boundingBox(), await tab.field("Name").boundingBox()];
    isTaxAbove.push(tax.y + tax.height <= name.y);
    assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
  assert.deepEqual([sizes, isTaxAbove], [[2, 4], [false, true]]);
});

test("a phone at 200% has larger text, and all of the form", async (t) => {
  const tab = await open(t, { ...PHONE, viewport: { width: 195, height: 360 }, deviceScaleFactor: 6 });
  await tab.press("TaxResident");
  await tab.field("Income").fill("100");
  await tab.shows("Tax: 15.00");
  assert.equal((await tab.pixel()) * 6, 9);
});

for (const [name, device] of Object.entries({ upright: PHONE, "on its side": SIDEWAYS })) {
  test(`a phone ${name} has targets of 44 px and text of at least 14`, async (t) => {
    const tab = await open(t, device);
    assert.ok((await tab.pixel()) * EM >= 14);
    const steps = ["Rally", "Play", "Menu", "Find My Key", "Options", "Close", "Menu", "Squares", "Menu"];
    for (const step of [...steps, "WeeklyPay", "Menu", "TaxResident", "Rate: Flat", "Close", "Clear"]) {
      await tab.press(step);
      const targets = (await boxes(tab, "button, input")).filter(({ name }) => !/^(Row|Column) \d/.test(name));
      assert.ok(targets.length > 0);
      for (const { name, width, height } of targets) assert.ok(Math.min(width, height) >= 44, `${step}: ${name}`);
    }
    const sizes = await tab.page.locator("aside :is(p, button)").evaluateAll((all) => all.map((one) => getComputedStyle(one).fontSize));
    assert.ok(sizes.every((size) => Number.parseFloat(size) >= 14));
  });

  test(`on a phone ${name}, a message covers no control, is in sight, and goes`, async (t) => {
    const tab = await open(t, device, "?code=key-hard-1");
    await tab.page.clock.install();
    for (const act of [() => tab.go("?seed=x"), () => tab.press("Share"), () => tab.press("Menu", "TaxResident", "Copy")]) {
      await act();
      await tab.says(/./);
      const [message] = await boxes(tab, "#message");
      assert.ok(message.right <= device.viewport.width && message.bottom <= device.viewport.height);
      for (const control of await boxes(tab, "button, input")) assert.ok(!overlap(message, control), control.name);
      await tab.page.clock.runFor(10_000);
      assert.equal(await tab.message(), "");
    }
  });

  test(`on a phone ${name}, the tax and the field stay in sight above the keyboard`, async (t) => {
    const tab = await open(t, device);
    await tab.press("TaxResident");
    await tab.field("Deductions").tap();
    // Safari leaves the page its size, and shrinks only the visual viewport.
    const height = device.viewport.height / 2;
    await tab.page.evaluate((height) => {
      Object.defineProperty(visualViewport, "height", { value: height });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height);
    await tab.keys("5");
    assert.equal(await tab.field("Deductions").inputValue(), "5");
    for (const locator of [item(tab, "Tax: 0.00"), tab.field("Deductions")]) {
      const box = await locator.boundingBox();
      assert.ok(box.y + box.height <= height, JSON.stringify(box));
    }
  });
}

test("the blocks of a Rally result have clear gaps", async (t) => {
  const tab = await open(t, LAPTOP, "?code=rally-7-1");
  await tab.press("Column 4", "Drive", "Skip");
  await tab.shows("Next race (Enter)");
  const texts = (await boxes(tab, "#items p")).filter(({ name }) => /^(Yours|Best|Crash|Points|Streak):/.test(name));
  assert.equal(texts.length, 5);
  for (const text of texts)
    for (const other of texts.filter((other) => other !== text))
      assert.ok(!overlap({ ...text, right: text.right + 16 }, other), `${text.name} ${other.name}`);
});

test("the main action stays put from the first pick to the summary", async (t) => {
  const tab = await open(t, PHONE, "?code=rally-endurance-1");
  const places = new Set();
  const press = async (name) => {
    places.add(JSON.stringify(await tab.button(name).boundingBox()));
    await tab.press(name);
  };
  for (const last of ["Next race", "Next race", "Share"]) {
    await tab.press("Column 1:");
    for (const name of ["Drive", "Skip", last]) await press(name);
  }
  assert.equal(places.size, 1, [...places].join());
});

test("a finger picks the year from a list, and corrects a column with large arrows", async (t) => {
  const tab = await open(t, PHONE, "?code=rally-19-1");
  await tab.press("Column 12:", "Previous Column");
  assert.equal(await tab.field("Column").inputValue(), "11");
  const { width, height } = await tab.button("Next Column").boundingBox();
  assert.deepEqual([width, height], [44, 44]);
  await tab.press("Menu", "TaxResident", "Rate: Flat");
  await tab.page.getByRole("dialog", { name: "Flat, or Singapore's year" }).getByRole("button", { name: "YA 2021" }).tap();
  await tab.shows("Rate: YA 2021");
  assert.equal(await tab.page.getByRole("dialog").count(), 0);
});

test("the question before Clear is a dialog with one focus", async (t) => {
  const tab = await open(t);
  await tab.press("TaxResident");
  await tab.field("Income").fill("100");
  await tab.press("Clear");
  await tab.page.getByRole("dialog", { name: /^Erase all/ }).waitFor({ state: "attached" });
  const [bright, dim] = [await ground(tab.button("Keep")), await ground(tab.button("Clear"))];
  assert.notEqual(bright, dim);
  for (const [keys, focus] of [["Shift+Tab", "Clear"], ["Tab Tab", "Close (Esc)"], ["Shift+Tab", "Keep"]]) {
    await tab.keys(keys);
    assert.equal(await tab.focus(), focus);
    for (const name of ["Clear", "Keep", "Close (Esc)"])
      assert.equal(await ground(tab.button(name)), name === focus ? bright : dim, `${name} with ${focus}`);
  }
  await tab.keys("Enter");
  await tab.shows("Tax: 15.00");
});

test("a button shows that it is pressed, until the pointer leaves it", async (t) => {
  const tab = await open(t);
  await tab.press("Squares");
  const add = tab.button("Add");
  const atRest = await ground(add);
  await add.hover();
  await tab.page.mouse.down();
  assert.notEqual(await ground(add), atRest);
  await tab.page.mouse.move(5, 5);
  await tab.page.mouse.up();
  assert.equal(await ground(add), atRest);
  await tab.shows("1 of 20");
});

test("the page follows the system's theme, in the core's own colours", async (t) => {
  const tab = await open(t);
  const seen = [];
  for (const colorScheme of ["dark", "light"]) {
    await tab.page.emulateMedia({ colorScheme });
    await tab.page.waitForFunction(() => {
      const corner = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1).data.slice(0, 3);
      return getComputedStyle(document.body).backgroundColor === `rgb(${corner.join(", ")})`;
    });
    seen.push(await ground(tab.page.locator("canvas")));
  }
  assert.deepEqual(seen, ["16,20,41", "231,235,247"]);
});

test("a wheel and a swipe scroll", async (t) => {
  const tab = await open(t, PHONE);
  await tab.press("WeeklyPay");
  const touch = await tab.page.context().newCDPSession(tab.page);
  for (const [type, touchPoints] of [["touchStart", [{ x: 30, y: 500 }]], ["touchMove", [{ x: 30, y: 300 }]], ["touchEnd", []]])
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await tab.field("Fri (B)").waitFor();
  await tab.page.mouse.move(30, 300);
  await tab.page.mouse.wheel(0, -600);
  await tab.field("Name").waitFor();
});
