// Typing, pasting, copying and printing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inputMode } from "../../../core/hosts/web/core.js";
import { PHONE, labcade, visitor } from "./visitor.mjs";

async function form(t, name, device) {
  const tab = await (await visitor(t, device)).open();
  await tab.press(name);
  return tab;
}

const isTyping = (tab) => tab.page.evaluate(() => document.activeElement.tagName === "INPUT");

test("a number that may have a minus gets a keyboard that has one", () => {
  const [name, number, decimal] = [1, 3, 8].map((purpose) => inputMode({ purpose }));
  assert.deepEqual([name, number, decimal], ["text", "numeric", "text"]);
});

test("a phone brings up its own keyboard or number pad, and only for a field", async (t) => {
  const tab = await form(t, "TaxResident", PHONE);
  assert.equal(await isTyping(tab), false);
  for (const [name, mode] of [
    ["Name", "text"],
    ["Income", "decimal"],
  ]) {
    await tab.field(name).tap();
    assert.deepEqual([await tab.focus(), await tab.field(name).getAttribute("inputmode")], [name, mode]);
    assert.ok(
      await tab.field(name).evaluate((field) => Number.parseFloat(getComputedStyle(field).fontSize) >= 16),
    );
  }
  await tab.page.keyboard.insertText("1000");
  await tab.press("Add a relief");
  await tab.page.keyboard.insertText("200");
  await tab.shows("Tax: 120.00");
  assert.ok(!(await tab.words()).includes("Keypad"));
  await tab.press("Menu", "WeeklyPay", "Next Week");
  assert.deepEqual([await isTyping(tab), await tab.field("Week").inputValue()], [false, "2"]);
});

test("a pasted amount is taken, but not two cells or too much text", async (t) => {
  const tab = await form(t, "TaxResident");
  await tab.field("Income").click();
  await tab.paste("S$4,200.00\r\n");
  await tab.shows("Tax: 630.00");
  await tab.keys("Control+a");
  await tab.page.keyboard.insertText("100\n200");
  assert.equal(await tab.field("Income").inputValue(), "S$4,200.00");
  for (const [text, message] of [
    ["1\n234", /more than one line or cell/],
    ["9".repeat(30), /too long/],
    ["1\t234", /more than one line or cell/],
  ]) {
    await tab.keys("Control+a");
    await tab.paste(text);
    await tab.says(message);
    assert.equal(await tab.field("Income").inputValue(), "S$4,200.00");
  }
});

test("an input method and Option type a name, which shows in its own script", async (t) => {
  const tab = await form(t, "WeeklyPay");
  const keyboard = await tab.page.context().newCDPSession(tab.page);
  await keyboard.send("Input.imeSetComposition", { text: "chen", selectionStart: 4, selectionEnd: 4 });
  await keyboard.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await keyboard.send("Input.insertText", { text: "陈美玲" });
  await tab.keys("ArrowDown ArrowDown 5");
  await tab.field("Name (B)").click();
  await keyboard.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    key: "ß",
    code: "KeyS",
    text: "ß",
    modifiers: 1,
  });
  await tab.reload();
  assert.deepEqual(
    [await tab.field("Name").inputValue(), await tab.field("Name (B)").inputValue()],
    ["陈美玲", "ß"],
  );
  await tab.shows("陈美玲's total is greater, by 5.00.");
  assert.ok((await tab.drawn()).includes("陈美玲's total is greater, by 5.00."));
});

test("a name stays text", async (t) => {
  const tab = await form(t, "WeeklyPay");
  await tab.field("Name").fill("<img src=x>");
  await tab.field("Mon").fill("1");
  await tab.shows("<img src=x>'s total is greater, by 1.00.");
  assert.equal(await tab.page.locator("img").count(), 0);
});

test("keys work in a form as they do in the window", async (t) => {
  const tab = await form(t, "TaxResident");
  await tab.keys(
    "ArrowDown 9 ArrowUp Enter 5 0 0 0 ArrowLeft 0 Enter Enter 2 0 2 3 Enter 1 0 0 ArrowLeft Backspace",
  );
  await tab.shows("Rate: YA 2023", "Chargeable: 49,990.00");
  await tab.keys("End ArrowRight");
  assert.equal(await tab.focus(), "Remove relief 1");
  await tab.keys("Enter");
  await tab.shows("Reliefs: 0.00");
  await tab.field("Deductions").fill("5k");
  assert.equal(await tab.field("Deductions").getAttribute("aria-invalid"), "true");
});

test("Copy, Ctrl+C and Print give the whole working as text", async (t) => {
  const tab = await form(t, "TaxResident", PHONE);
  const reliefs = Array.from({ length: 16 }, (_, index) => `${101 + index}`);
  await tab.field("Income").fill("86400");
  await tab.press("Add a relief");
  await tab.page.keyboard.type(reliefs.join("\n"));
  const working = /Name: Resident\nRate[^]*/.exec(
    labcade("tax --text", `Resident\n86400\n${reliefs.join("\n")}\n`),
  )[0];

  await tab.keys("Control+c");
  assert.equal(await tab.clipboard(), working);
  await tab.keys("Control+a Control+c");
  assert.equal(await tab.clipboard(), "116");
  await tab.press("Copy");
  await tab.says(/Copied the text/);
  assert.equal(await tab.clipboard(), working);

  await tab.page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await tab.press("Print");
  assert.ok(await tab.page.evaluate(() => window.hasPrinted));
  await tab.page.emulateMedia({ media: "print" });
  assert.equal(await tab.page.locator("body").innerText(), working);
  const { color, height } = await tab.page
    .locator("pre")
    .evaluate((text) => ({ color: getComputedStyle(text).color, height: text.offsetHeight }));
  assert.ok(color === "rgb(0, 0, 0)" && height > 300, `${color} ${height}`);
});

for (const [way, device, go] of [
  ["a click", undefined, (tab) => tab.field("Relief 2").click()],
  ["a tap", PHONE, (tab) => tab.field("Relief 2").tap()],
  ["Tab", undefined, (tab) => tab.keys("Tab Tab")],
]) {
  test(`${way} from an emptied relief reaches the one that was meant`, async (t) => {
    const tab = await form(t, "TaxResident", device);
    await tab.press("Add a relief");
    await tab.page.keyboard.type("100\n200\n300");
    await tab.field("Relief 1").fill("");
    await go(tab);
    await tab.page.waitForFunction(() => document.activeElement.value === "200");
    await tab.keys("2 5 0");
    await tab.shows("Reliefs: 550.00");
  });
}

test("a name that is still being composed counts", async (t) => {
  const tab = await form(t, "TaxResident", PHONE);
  await tab.field("Name").tap();
  const keyboard = await tab.page.context().newCDPSession(tab.page);
  await keyboard.send("Input.imeSetComposition", { text: "Ana", selectionStart: 3, selectionEnd: 3 });
  await tab.press("Menu", "TaxResident");
  assert.equal(await tab.field("Name").inputValue(), "Ana");
});

test("typing goes on after a click on the background, and replaces a number that was stepped", async (t) => {
  const tab = await form(t, "WeeklyPay");
  await tab.keys("ArrowDown ArrowRight 5 ArrowDown 1 2");
  await tab.page.mouse.click(300, 450);
  await tab.keys(", 5 0");
  await tab.shows("Total A: 12.50");
  assert.equal(await tab.field("Week").inputValue(), "5");
});

test("a new amount replaces the old one after a refused paste, or a click on the field in use", async (t) => {
  const tab = await form(t, "TaxResident");
  await tab.field("Income").fill("60000");
  await tab.paste("SGD 85,000.00 per year");
  await tab.keys("2 0 0");
  await tab.shows("Chargeable: 200.00");
  await tab.field("Income").click();
  await tab.keys("3 0 0");
  await tab.shows("Chargeable: 300.00");
});

test("a paste on Add a relief adds one, and a tab or an invisible mark does no harm", async (t) => {
  const tab = await form(t, "TaxResident");
  await tab.keys("ArrowDown");
  await tab.paste("\u200b85000\t");
  await tab.keys("Enter Enter Enter");
  await tab.paste("20,400\n");
  await tab.shows("Chargeable: 64,600.00");
});

test("a double click adds one relief, or removes one", async (t) => {
  const tab = await form(t, "TaxResident");
  const { width } = await tab.button("Add a relief").boundingBox();
  await tab.button("Add a relief").dblclick({ position: { x: width - 10, y: 16 } });
  await tab.page.keyboard.type("100\n200\n300");
  await tab.button("Remove relief 1").dblclick();
  await tab.shows("Reliefs: 500.00");
});

test("a pasted name takes the selection's place, and a refused one changes nothing", async (t) => {
  const tab = await form(t, "TaxResident");
  await tab.field("Name").fill("𠮷 Xx Lim");
  await tab.keys("End ArrowLeft ArrowLeft ArrowLeft ArrowLeft Shift+ArrowLeft Shift+ArrowLeft");
  await tab.paste("Ana\n");
  await tab.keys("!");
  assert.equal(await tab.field("Name").inputValue(), "𠮷 Ana! Lim");
  await tab.keys("Control+a");
  await tab.paste("x".repeat(101));
  await tab.says(/too long/);
  assert.equal(await tab.field("Name").inputValue(), "𠮷 Ana! Lim");
});

test("a pasted code opens its game, as in the window", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.paste("Labcade key-hard-42\nStreak: 1");
  await tab.shows("key-hard-42");
});
