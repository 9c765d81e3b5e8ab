// Quick and mixed input in the games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, labcade, visitor } from "./visitor.mjs";

test("three quick clicks on Rally's Game arrow turn it three times", async (t) => {
  const tab = await (await visitor(t)).open("?seed=0");
  await tab.press("Rally");
  await tab.button("Next Game").click({ clickCount: 3 });
  await tab.shows("Game: Daily");
});

test("a number that is typed replaces the column that was clicked", async (t) => {
  const tab = await (await visitor(t)).open("?code=rally-7-1");
  await tab.press("Column 5");
  await tab.keys("6");
  assert.equal(await tab.field("Column").inputValue(), "6");
});

test("Ctrl+Z undoes a move, and Ctrl+Y or Ctrl+Shift+Z makes it again", async (t) => {
  const tab = await (await visitor(t)).open("?code=key-1-7");
  await tab.keys("u");
  for (const redo of ["Control+y", "Control+Shift+Z"]) {
    await tab.keys("Control+z");
    await tab.shows("Moves: 0");
    await tab.keys(redo);
    await tab.shows("Moves: 1");
  }
});

test("a double tap on the menu's row, or on a distant hidden cell, takes no step into the unknown", async (t) => {
  const tab = await (await visitor(t, PHONE)).open("?code=key-fog-16-7");
  const middleOf = async (name) => {
    const { x, y, width, height } = await tab.button(name).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = await middleOf("Row 5, column 1");
  await tab.press("Menu");
  const row = await tab.button("Find My Key").boundingBox();
  await tab.page.touchscreen.tap(x + 4, Math.min(Math.max(y, row.y + 2), row.y + row.height - 2));
  await tab.page.touchscreen.tap(x, y);
  await tab.shows("key-fog-16-7", "Moves: 0");

  await tab.keys("r l");
  const far = await middleOf("Row 4, column 3");
  for (let count = 0; count < 2; count++) await tab.page.touchscreen.tap(...far);
  await tab.shows("Pick it again to step on it.", "Moves: 3");
  await tab.page.waitForTimeout(600);
  await tab.page.touchscreen.tap(...far);
  await tab.shows("Moves: 4");
});

test("a Russian layout plays by the keys", async (t) => {
  const tab = await (await visitor(t)).open("?code=key-1-7");
  const keyboard = await tab.page.context().newCDPSession(tab.page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "г", code: "KeyU", text: "г" });
  await tab.shows("Moves: 1");
});

test("the menu shows a new day at midnight, with no input", async (t) => {
  const { open, context } = await visitor(t);
  await context.clock.install({ time: new Date(2026, 11, 30, 23, 50) });
  const tab = await open();
  await tab.press("Daily run", "Column 1:", "Drive", "Menu");
  await tab.shows("Daily run: begun");
  await context.clock.runFor("11:00");
  await tab.shows("Daily run: new");
});

test("a double tap on Hint leaves its question unanswered", async (t) => {
  const tab = await (await visitor(t, PHONE)).open("?code=key-easy-3");
  const { x, y } = await tab.button("Hint").boundingBox();
  for (let count = 0; count < 2; count++) await tab.page.touchscreen.tap(x + 20, y + 20);
  await tab.shows("Hint again? A win then adds no streak.");
});

test("an arrow that is held onto the key leaves the win's card", async (t) => {
  const tab = await (await visitor(t)).open("?code=key-16-7");
  const route = labcade("key --solve --seed 7").split(/\s/).findLast((word) => /^[udlr]+$/.test(word));
  const arrow = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" }[route.at(-1)];
  assert.notEqual(arrow, "ArrowDown", "Down has no command on the card");
  await tab.page.keyboard.type(route.slice(0, -1));
  for (let count = 0; count < 4; count++) await tab.page.keyboard.down(arrow);
  await tab.shows("Found it!", "key-16-7");
  assert.equal(await tab.page.getByRole("dialog").count(), 0);
});
