// Storage that lasts, and the save as a file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, labcade, visitor } from "./visitor.mjs";

async function bring(tab, buffer) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Import")]);
  await chooser.setFiles({ name: "labcade.save", mimeType: "application/octet-stream", buffer });
}

test("lasting storage is asked for once, and only when there is something to keep", async (t) => {
  const { open, context } = await visitor(t);
  await context.addInitScript(() => (Object(navigator.storage).persist = async () => (window.asked = (window.asked ?? 0) + 1)));
  const tab = await open("?code=key-1-7");
  const asked = () => tab.page.evaluate(() => window.asked);
  await tab.press("Menu", "Squares", "Menu", "Find My Key");
  assert.equal(await asked(), undefined);
  await tab.keys("u d u");
  assert.equal(await asked(), 1);
});

test("an exported save opens in the window's app, and in another browser", async (t) => {
  const tab = await (await visitor(t, PHONE)).open("?code=key-1-7");
  await tab.keys("u");
  await tab.press("Menu", "TaxResident");
  await tab.field("Income").fill("86400");
  await tab.press("Menu");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Export")]);
  assert.equal(download.suggestedFilename(), "labcade.save");
  assert.match(labcade(`replay - --load ${await download.path()} --start tax --words`, ""), /Tax: 12,960.00/);

  const other = await (await visitor(t)).open();
  await bring(other, readFileSync(await download.path()));
  await other.says(/Imported/);
  await other.reload();
  await other.press("Find My Key");
  await other.shows("key-1-7", "Moves: 1");
  await other.press("Menu", "TaxResident");
  await other.shows("Tax: 12,960.00");
});

test("an import asks before it replaces figures, and a wrong file changes nothing", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.press("TaxResident");
  await tab.field("Income").fill("100");
  await tab.press("Menu");
  const [before, old] = [await tab.stored(), readFileSync("core/tests/saves/version-1.save")];
  for (const wrong of [Buffer.alloc(0), Buffer.from("name,pay"), old.subarray(0, -1)]) {
    await bring(tab, wrong);
    await tab.says(/not a save, or is damaged/);
    await tab.page.getByRole("status").click();
  }
  for (const answer of ["dismiss", "accept"]) {
    assert.deepEqual(await tab.stored(), before);
    await Promise.all([tab.page.waitForEvent("dialog").then((question) => question[answer]()), bring(tab, old)]);
  }
  await tab.says(/Imported/);
  await tab.press("TaxResident");
  await tab.shows("Tax: 2,950.00");
});

test("an import names what it would lose, and asks nothing if that is nothing", async (t) => {
  const tab = await (await visitor(t)).open("?code=rally-match-42");
  await tab.keys("3 Enter Enter Enter");
  await tab.press("Menu");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Export")]);
  const earlier = readFileSync(await download.path());
  await tab.press("TaxResident");
  await tab.field("Income").fill("100");
  await tab.press("Menu");
  await bring(tab, earlier);
  await tab.says(/Imported/);
  await tab.press("TaxResident");
  await tab.shows("Tax: 15.00");

  await tab.press("Menu", "Rally");
  await tab.keys("3 Enter Enter Enter");
  await tab.press("Menu");
  const asked = tab.page.waitForEvent("dialog").then((question) => question.dismiss().then(() => question.message()));
  const [message] = await Promise.all([asked, bring(tab, earlier)]);
  assert.match(message, /would lose:\n\nRally: rally-match-42, round 3\n\n/);
});
