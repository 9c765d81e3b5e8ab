// The main paths in Firefox. Playwright cannot drive an unpatched ESR, so this uses Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath, serve } from "./site.mjs";

test("Firefox plays a link, follows a tab, types a name, copies the working and works offline", async (t) => {
  const site = await serve(t);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  t.after(() => browser.close());
  const shows = (page, text) =>
    page.waitForFunction(
      (text) => [...document.querySelectorAll("#items > *")].some((item) => item.textContent === text),
      { polling: 50 },
      text,
    );
  const open = async (path, text) => {
    const page = await browser.newPage();
    await page.goto(site.url + path);
    await shows(page, text);
    return page;
  };
  const click = (page, text) => page.click(`button::-p-text(${text})`);

  const player = await open("?code=key-hard-4242", "Moves: 0");
  await click(player, "Row 8, column 4");
  await player.keyboard.press("ArrowLeft");
  await shows(player, "Moves: 2");

  const other = await open("", "Moves: 2");
  assert.equal(await other.evaluate(() => location.search), "?code=key-hard-4242");
  await other.keyboard.press("Backspace");
  await shows(player, "Moves: 1");

  await click(other, "Menu");
  await click(other, "TaxResident");
  await other.keyboard.type("陈美玲");
  await other.keyboard.press("Tab");
  await other.keyboard.type("86400");
  await shows(other, "Tax: 12,960.00");
  await other.evaluate(() =>
    addEventListener("copy", (event) => (window.copied = event.clipboardData.getData("text/plain"))),
  );
  await other.keyboard.down("Control");
  await other.keyboard.press("c");
  await other.keyboard.up("Control");
  assert.match(await other.evaluate(() => window.copied), /^Name: 陈美玲\n.*\nTax +12,960.00$/s);

  await other.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await open("", "Tax: 12,960.00");
});
