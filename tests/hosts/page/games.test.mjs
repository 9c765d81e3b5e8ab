// Quick and mixed input in the games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visitor } from "./visitor.mjs";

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
