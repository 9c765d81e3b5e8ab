// @ts-check
// web_play.mjs LABCADE [SCREENSHOT]: plays the page with real keys, taps and time, and reloads it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { hashOf, withPage } from "./browser.mjs";

const [, , labcade, screenshot] = process.argv;

/** @param {string} script */
const replayed = (script) =>
  execFileSync(labcade, ["replay", "-", "--date", "2026-12-26"], { input: script, encoding: "utf8" }).trim().slice(6);

await withPage(async (page, open) => {
  /** @param {string} script */
  const becomes = async (script) => {
    const expected = replayed(script);
    for (let tries = 0; tries < 100 && (await hashOf(page)) !== expected; tries++) await page.waitForTimeout(100);
    assert.equal(await hashOf(page), expected, script);
  };
  await page.clock.setFixedTime(new Date(2026, 11, 26, 12));
  await open();
  await page.keyboard.press("Enter");
  await page.keyboard.type("11");
  for (const name of ["Enter", "Left", "Enter"]) await page.getByRole("button", { name }).tap();
  const race = 'enter "11" enter left enter wait 60000';
  await becomes(race);

  await open();
  assert.equal(await hashOf(page), replayed(race), "resumed");
  if (screenshot) await page.screenshot({ path: screenshot });
  // Playwright repeats a key that is down already.
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await becomes(`${race} enter`);

  // The canvas is shown at twice its size.
  await page.locator("canvas").tap({ position: { x: 2 * 30, y: 2 * 100 } });
  await becomes(`${race} enter tap 30 100`);
  await page.locator("canvas").click({ position: { x: 2 * 10, y: 2 * 10 } });
  await becomes(`${race} enter tap "Menu"`);
  const earlier = await page.evaluate(() => localStorage["labcade.save"]);
  for (const key of ["ArrowDown", "Enter", "Enter"]) await page.keyboard.press(key);
  for (const y of [105, 180]) await page.locator("canvas").click({ position: { x: 2 * 260, y: 2 * y } });
  await becomes('down enter enter tap "Games" tap "Daily"');

  // Another tab has gone back to an earlier save.
  await page.evaluate((save) => localStorage.setItem("labcade.save", save), earlier);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  await becomes("down enter");

  await page.evaluate(() => localStorage.setItem("labcade.save", "4c41zz"));
  await open();
  await page.keyboard.press("ArrowDown");
  await becomes("down");
  assert.ok((await page.evaluate(() => Object.values(localStorage))).includes("4c41zz"), "kept aside");

  // The screen is marked for as long as the storage is full, and nothing is lost once there is room.
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
    addEventListener("room", () => (Storage.prototype.setItem = setItem));
  });
  for (const key of ["ArrowDown", "Enter", "ArrowRight"]) await page.keyboard.press(key);
  assert.notEqual(await hashOf(page), replayed("down down enter right"));
  await page.evaluate(() => dispatchEvent(new Event("room")));
  await page.keyboard.press("ArrowRight");
  await becomes("down down enter right right");
  await open();
  await becomes("down down enter right right");

  // WeeklyPay's Clear, and the one that confirms it, erase the damaged save too.
  for (const key of ["Escape", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  for (const [x, y] of [[260, 228], [90, 102]]) await page.locator("canvas").click({ position: { x: 2 * x, y: 2 * y } });
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["labcade.save"]);
});
