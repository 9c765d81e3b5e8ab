// The address, and Share.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, labcade, visitor } from "./visitor.mjs";

test("a seed deals the same games after an earlier visit as on a first, and the last game can be had back", async (t) => {
  const fresh = await (await visitor(t)).open("?seed=42");
  await fresh.press("Rally");
  const rally = new URL(fresh.page.url()).search;
  await fresh.press("Menu", "Find My Key");
  const key = new URL(fresh.page.url()).search;

  const { open, site } = await visitor(t);
  const tab = await open("?code=key-1-7");
  await tab.keys("u");
  await tab.shows("Moves: 1");
  await tab.go("?seed=42");
  await tab.shows("key-16-42", "Moves: 0");
  assert.equal(tab.page.url(), site.url + key);
  await tab.press("Games (1 kept)", "key-1-7, move 1");
  await tab.shows("key-1-7", "Moves: 1");
  await tab.press("Menu", "Rally");
  assert.equal(tab.page.url(), site.url + rally);
});

test("the address follows the game, and a reload or the same link goes on with it", async (t) => {
  const { open, site } = await visitor(t);
  const tab = await open("?code=rally-match-42");
  await tab.keys("3 Enter Enter Enter 3 Enter Enter");
  assert.equal(tab.page.url(), `${site.url}?code=rally-match-42-r2`);
  await tab.press("Share");
  await tab.says(/Copied the link/);
  assert.equal(await tab.clipboard(), tab.page.url());

  const words = await tab.words();
  await tab.reload();
  assert.deepEqual(await tab.words(), words);
  assert.deepEqual(await (await open("?code=rally-match-42-r2")).words(), words);
  await tab.press("Menu");
  assert.equal(tab.page.url(), site.url);
  assert.ok(await tab.button("Share").isHidden());
});

test("reloading an old address does not displace a newer game", async (t) => {
  const { open } = await visitor(t);
  const old = await open("?code=key-1-7");
  await old.page.goto("about:blank");
  assert.equal(await (await open("?code=key-1-8.")).message(), "");
  await old.page.goBack();
  await old.shows("key-1-8");
});

test("a phone's share sheet gets the daily's result and its link", async (t) => {
  const { open, context, site } = await visitor(t, PHONE);
  await context.clock.setFixedTime(new Date(2026, 11, 27, 12));
  await context.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  const tab = await open();
  await tab.press("Daily field");
  const route = labcade("key --daily --date 2026-12-27 --solve").split(" ").pop();
  await tab.page.keyboard.type(route);
  await tab.press("Share");
  const code = "key-daily-2026-12-27";
  const picture = `${"🟩".repeat(route.length - 1)}🔑`.replace(/(.{10})(?=.)/gu, "$1\n");
  // The time depends on the machine, and a game of under a second has none.
  const text = (await tab.page.evaluate(() => window.shared.text)).replace(/\nTime: \d+:\d\d/, "");
  assert.equal(text, `Labcade ${code}\nFound the key on move ${route.length}, unaided\n${picture}\nStreak: 1\n${site.url}?code=${code}`);
});

test("a result's link starts from the first round, and is shown if it cannot be copied", async (t) => {
  const { open, context, site } = await visitor(t);
  await context.addInitScript(() => delete Navigator.prototype.clipboard);
  const tab = await open("?code=rally-daily-2026-12-26");
  await tab.keys("1 Enter Enter Enter");
  await tab.press("Share");
  await tab.says(/2026-12-26$/);
  await tab.keys("1 Enter Enter Enter 1 Enter Enter");
  await tab.press("Share");
  await tab.says(/Missed rounds 1, 2 and 3/);
  assert.ok((await tab.message()).endsWith(`\n${site.url}?code=rally-daily-2026-12-26`));
});

test("a bad seed or code gets a message, as text, and changes no game", async (t) => {
  const tab = await (await visitor(t)).open("?seed=18446744073709551615");
  await tab.press("Find My Key");
  for (const [link, message] of [
    ["?seed=18446744073709551616", /seed .* from 0 to 18446744073709551615/],
    ["?seed=-1", /seed .* from 0 to/],
    ["?code=key-9-18446744073709551616", /seed must be from 0 to/],
    ["?code=key-daily-2026-02-30", /not a day of the calendar/],
    ["?code=<img src=x>", /“<img src=x>” .* not a code such as/],
  ]) {
    await tab.go(link);
    await tab.says(message);
    await tab.shows("key-16-18446744073709551615");
  }
});

test("there is no Quit", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.keys("Escape ArrowUp");
  assert.equal(await tab.focus(), "TaxResident");
  assert.ok(!(await tab.words()).includes("Quit"));
});

test("opening one's own shared result shows it again", async (t) => {
  const tab = await (await visitor(t)).open("?code=rally-endurance-42");
  await tab.keys("1 Enter Enter Enter 1 Enter Enter Enter 1 Enter Enter");
  const ended = await tab.words();
  await tab.go("?code=rally-endurance-42");
  await tab.shows("rally-endurance-42-r3");
  assert.deepEqual(await tab.words(), ended);
});

test("a tab says when another has replaced its game", async (t) => {
  const { open } = await visitor(t);
  const first = await open("?code=key-1-7");
  await open("?code=key-1-8");
  await first.says(/Another tab/);
  await first.shows("key-1-8");
});

test("Back goes from any program to the menu, and Forward returns", async (t) => {
  const { open, site } = await visitor(t);
  const tab = await open("?code=key-1-7");
  await tab.keys("u");
  await tab.page.goBack();
  await tab.shows("LABCADE");
  assert.equal(tab.page.url(), site.url);
  await tab.page.goForward();
  await tab.shows("key-1-7", "Moves: 1");
  await tab.press("Menu", "Squares", "Add");
  await tab.reload();
  await tab.page.goBack();
  await tab.shows("LABCADE");
  await tab.page.goForward();
  await tab.shows("2 of 20");
});

test("however often the menu has been visited, one Back leaves it", async (t) => {
  const { open, site } = await visitor(t);
  const tab = await open();
  await tab.page.goto(`${site.url}manifest.json`);
  await tab.page.goto(site.url);
  await tab.press("Squares", "Menu", "Find My Key", "Menu", "TaxResident", "Menu");
  await tab.page.waitForFunction(() => history.state === -1);
  await tab.page.goBack();
  assert.equal(tab.page.url(), `${site.url}manifest.json`);
});
