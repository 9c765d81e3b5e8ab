// The template's own site, which tests/product/template.rs builds and names.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, visitor } from "./visitor.mjs";

test("the template works in the page, under its own name", async (t) => {
  const tab = await (await visitor(t, PHONE, pathToFileURL(`${process.env.SITE}/`))).open();
  await tab.field("Bill").fill("84");
  await tab.shows("Total: 96.60", "Each pays: 96.60");
  await tab.press("Next People");
  await tab.reload();
  await tab.shows("Each pays: 48.30");
  assert.deepEqual([await tab.page.title(), Object.keys(await tab.stored())], ["Tip", ["tip.save"]]);
  await tab.go("?code=key-1-7");
  await tab.says(/no game here has that code/);
});
