// What is typed is what is kept, whatever the mouse, the input method or the browser does meanwhile.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, visitor } from "./visitor.mjs";

async function taxForm(t, device, reliefs = "") {
  const tab = await (await visitor(t, device)).open();
  await tab.press("TaxResident");
  if (reliefs) await tab.press("Add a relief");
  await tab.page.keyboard.type(reliefs);
  return tab;
}

test("after a reload, a click on the empty part of an amount's box lets typing replace it", async (t) => {
  const tab = await taxForm(t);
  await tab.field("Income").fill("86400");
  await tab.reload();
  await tab.hold(tab.field("Income"));
  await tab.page.keyboard.type("90000");
  await tab.shows("Chargeable: 90,000.00");
});

test("a slow press from an emptied relief reaches the one that was meant", async (t) => {
  const tab = await taxForm(t, LAPTOP, "100\n200\n300");
  await tab.field("Relief 1").fill("");
  await tab.hold(tab.field("Relief 2"));
  await tab.page.keyboard.type("250");
  await tab.shows("Reliefs: 550.00");
});

for (const [name, composed, after] of [
  ["Name", "Ana", "Chargeable: 4,000.00"],
  ["Deductions", "５００", "Chargeable: 3,500.00"],
]) {
  test(`Add a relief first ends what an input method is composing in ${name}`, async (t) => {
    const tab = await taxForm(t, PHONE);
    await tab.field("Income").fill("5000");
    await tab.field(name).tap();
    const keyboard = await tab.page.context().newCDPSession(tab.page);
    await keyboard.send("Input.imeSetComposition", { text: composed, selectionStart: 3, selectionEnd: 3 });
    await tab.press("Add a relief");
    await tab.page.keyboard.type("1000");
    assert.equal(await tab.field("Relief 1").inputValue(), "1000");
    await tab.page.locator("pre").filter({ hasText: after.replace(/.*: /, "") }).waitFor({ state: "attached" });
  });
}

test("full-width digits go in at the caret, and a paste may have wide spaces or an ideographic point", async (t) => {
  const tab = await taxForm(t);
  await tab.field("Income").fill("4200");
  await tab.keys("Home ArrowRight");
  for (const digit of "５６") await tab.page.keyboard.insertText(digit);
  assert.equal(await tab.field("Income").inputValue(), "456200");
  for (const text of ["\u00a01,000.50\u00a0", "１０００。５"]) {
    await tab.field("Income").fill("1");
    await tab.paste(text);
    await tab.shows("Chargeable: 1,000.50");
  }
});

test("Copy gives one name with its weeks, and with a bad entry says what to correct", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.press("WeeklyPay");
  for (const [name, text] of Object.entries({ Name: "Ana", "Name (B)": "Ana", "Week (B)": "2", Mon: "80" }))
    await tab.field(name).fill(text);
  await tab.hold(tab.button("Copy"));
  await tab.says(/Copied/);
  const copied = await tab.clipboard();
  assert.match(copied, /^Ana, week 1\n[^]*\nAna, week 2\n[^]*Ana's week 1 is greater/);

  await tab.field("Tue").fill("8o");
  await tab.hold(tab.button("Copy"));
  await tab.says(/Not copied. Correct this first: Employee A, Tue: not an amount/);
  await tab.keys("Control+c");
  assert.equal(await tab.clipboard(), copied);
});

for (const height of [300, 625]) {
  test(`Tab and Shift+Tab reach every relief of a long list, in a window ${height} high`, async (t) => {
    const amounts = Array.from({ length: 16 }, (_, index) => `${index + 1}`);
    const tab = await taxForm(t, { viewport: { width: 700, height } }, amounts.join("\n"));
    const fields = ["Name", "Income", "Deductions", ...amounts.map((number) => `Relief ${number}`)];
    for (const [key, expected] of [["Shift+Tab", fields.toReversed().slice(1)], ["Tab", fields.slice(1)]]) {
      const reached = [];
      for (let count = 0; count < 45 && reached.length < expected.length; count++) {
        await tab.keys(key);
        if (fields.includes(await tab.focus())) reached.push(await tab.focus());
      }
      assert.deepEqual(reached, expected);
    }
  });
}

test("a relief that was removed by mistake comes back by Undo or Ctrl+Z", async (t) => {
  const tab = await taxForm(t, LAPTOP, "100\n200\n300");
  for (const undo of [() => tab.hold(tab.button("Undo")), () => tab.keys("Control+z")]) {
    await tab.hold(tab.button("Remove relief 2"));
    await tab.shows("Reliefs: 400.00");
    await undo();
    await tab.shows("Reliefs: 600.00");
    assert.equal(await tab.field("Relief 2").inputValue(), "200");
  }
});

test("typing replaces the relief that has taken a removed one's place", async (t) => {
  const tab = await taxForm(t, LAPTOP, "100\n200");
  await tab.field("Relief 1").fill("150");
  await tab.hold(tab.button("Remove relief 1"));
  await tab.keys("5");
  await tab.shows("Reliefs: 5.00");
});

test("typing replaces the amount that was selected, whatever another tab does to the form", async (t) => {
  const { open } = await visitor(t);
  const tab = await open();
  await tab.press("TaxResident", "Add a relief");
  await tab.page.keyboard.type("1000\n2000\n3000");
  const other = await open();
  await other.shows("Reliefs: 6,000.00");
  await tab.hold(tab.field("Relief 2"));
  await other.press("Remove relief 1");
  await tab.shows("Reliefs: 5,000.00");
  await tab.page.keyboard.type("2500");
  await tab.shows("Reliefs: 5,500.00");

  await tab.field("Income").fill("5");
  await tab.hold(tab.field("Income"));
  await other.field("Income").fill("60000");
  await tab.shows("Chargeable: 54,500.00");
  await tab.page.keyboard.type("70000");
  await tab.shows("Chargeable: 64,500.00");
});

test("Clear says which form it has erased", async (t) => {
  const tab = await taxForm(t, LAPTOP, "100");
  await tab.page.getByText("Clear erases those in this form.").waitFor();
  for (let count = 0; count < 2; count++) await tab.hold(tab.button("Clear"));
  await tab.says(/Only the TaxResident form has been erased/);
  await tab.press("Menu");
  assert.ok(await tab.button("Import").isVisible());
});

test("85.000 gives no tax until it is settled", async (t) => {
  const tab = await taxForm(t);
  await tab.field("Income").fill("85.000");
  await tab.shows("Income: for thousands, leave out the point; for cents, use two decimals");
  assert.doesNotMatch(String(await tab.words()), /Tax: /);
  await tab.field("Income").fill("85000");
  await tab.shows("Tax: 12,750.00");
});

test("a donation and a rebate count under a year, and outlast a reload", async (t) => {
  const tab = await taxForm(t);
  await tab.keys("ArrowDown 5 0 0 0 0 Enter Enter 2 0 2 5 Enter");
  await tab.field("Donation").fill("1000");
  await tab.field("Rebate").fill("300");
  await tab.reload();
  await tab.shows("Donation at 250%: 2,500.00", "Tax: 575.00");
});

test("a canvas that the browser has lost and restored is drawn again", async (t) => {
  const tab = await taxForm(t);
  const [before, after] = await tab.page.locator("canvas").evaluate((canvas) => {
    const before = canvas.toDataURL();
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
    return [before, canvas.toDataURL()];
  });
  assert.ok(before === after);
});
