// Downloading, installing, working offline and updating.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { FOLDER, serve } from "./site.mjs";
import { LAPTOP, LAUNCH, visitor } from "./visitor.mjs";

const WITH_WORKER = { ...LAPTOP, serviceWorkers: "allow" };
const awaitWorker = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller);

test("the whole site is at most 170,000 bytes gzipped, and works offline after one visit", async (t) => {
  const { open, site } = await visitor(t, WITH_WORKER);
  const first = await open();
  await awaitWorker(first);
  assert.equal(await first.message(), "");
  assert.deepEqual([...site.asked].sort(), [...site.files.keys()].sort());
  const bytes = [...site.files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 170_000, `${bytes} bytes`);

  await first.page.close();
  site.stop();
  await (await open("?code=key-hard-4242")).shows("key-hard-4242");
  await (await open("index.html")).shows("key-hard-4242");
});

test("the worker's version is a checksum of the files that it keeps", async (t) => {
  const { files } = await serve(t);
  const [, version, names] = /VERSION = "(.*)";\nconst FILES = "(.*)"\./.exec(files.get("worker.js"));
  const input = Buffer.concat(names.split(" ").map((name) => files.get(name)));
  assert.equal(`${execFileSync("cksum", { input })}`.split(" ")[0], version);
});

test("a new version is taken up, and the save stays", async (t) => {
  const { open, site } = await visitor(t, WITH_WORKER);
  const tab = await open();
  await awaitWorker(tab);
  await tab.press("TaxResident");
  await tab.field("Income").fill("100");
  const change = (name, from, to) => site.files.set(name, `${site.files.get(name)}`.replace(from, to));
  change("index.html", "<title>", "<title>New ");
  change("worker.js", 'VERSION = "', 'VERSION = "new');

  await tab.reload();
  await tab.says(/new version is ready/);
  await tab.reload();
  await tab.shows("Tax: 15.00");
  assert.equal(await tab.page.title(), "New Labcade");
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
});

test("Chromium would install it", async (t) => {
  // It installs nothing from a private window, which the other tests use.
  const profile = await chromium.launchPersistentContext("", LAUNCH);
  t.after(() => profile.close());
  const [page, site] = [profile.pages()[0], await serve(t)];
  const tools = await profile.newCDPSession(page);
  const faults = async () => {
    await page.goto(site.url);
    return (await tools.send("Page.getInstallabilityErrors")).installabilityErrors.map(
      ({ errorId }) => errorId,
    );
  };
  const [manifest, worker] = ["manifest.json", "worker.js"].map((name) => [name, site.files.get(name)]);
  for (const [name] of [manifest, worker]) site.files.delete(name);
  assert.notDeepEqual(await faults(), []);
  site.files.set(...manifest).set(...worker);
  assert.deepEqual(await faults(), []);
});

test("it runs whatever the wasm's MIME type, and otherwise says what to do", async (t) => {
  const { open, site } = await visitor(t);
  site.types.wasm = "text/plain";
  const tab = await open();
  for (const [change, message] of [
    [
      () => site.files.set("labcade.wasm", "<!doctype html>"),
      /could not start .*magic word.* all of its files/,
    ],
    [() => site.files.delete("labcade.wasm"), /labcade.wasm: 404.* all of its files/],
    [() => site.files.delete("items.js"), /could not start .* all of its files/],
  ]) {
    change();
    await tab.page.reload();
    await tab.says(message);
  }
  await tab.page.goto(`${FOLDER}index.html`);
  await tab.says(/cannot run from a file.*http.server/s);
});
