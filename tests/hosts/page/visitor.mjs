// Someone who uses the page in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { onPath, serve } from "./site.mjs";

export const KEY = "labcade.save";
export const LAPTOP = { viewport: { width: 1366, height: 625 } };
export const PHONE = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
const HELD_MS = 100;
export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-quic"],
};

const browser = await chromium.launch(LAUNCH);
after(() => browser.close());

export const labcade = (line, input) =>
  execFileSync(process.env.LABCADE ?? "target/debug/labcade", line.split(" "), {
    input,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

/** A new profile, and a site of its own. The test fails on any error in a page, or any request to another site. */
export async function visitor(test, device = LAPTOP, folder = undefined) {
  const site = await serve(test, folder);
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ permissions, serviceWorkers: "block", ...device });
  const faults = [];
  context.setDefaultTimeout(15_000);
  context.on("weberror", (error) => faults.push(error.error()));
  context.on(
    "request",
    (request) =>
      /^file:/.test(request.url()) || request.url().startsWith(site.url) || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const open = async (path = "") => new Tab(await context.newPage(), site, device).go(path);
  return { site, context, open };
}

class Tab {
  constructor(page, site, device) {
    Object.assign(this, { page, site, device });
  }

  async go(path) {
    await this.page.goto(this.site.url + path);
    await this.page.locator("#items > *").first().waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("#items > *").first().waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name }).first();
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  /** Clicks or taps each button. */
  async press(...names) {
    for (const name of names) await this.button(name)[this.device.hasTouch ? "tap" : "click"]();
  }

  /** Presses the mouse on an element for as long as a person does, at its middle or so far from its right edge. */
  async hold(locator, fromRight = undefined) {
    const { x, y, width, height } = await locator.boundingBox();
    await this.page.mouse.click(x + width - (fromRight ?? width / 2), y + height / 2, { delay: HELD_MS });
  }

  async keys(names) {
    for (const name of names.split(" ")) await this.page.keyboard.press(name);
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("Control+v");
  }

  /** Waits for each of the items. */
  async shows(...texts) {
    for (const text of texts)
      await this.page.locator("#items").getByText(text, { exact: true }).first().waitFor();
  }

  async says(pattern) {
    await this.page.getByRole("status").filter({ hasText: pattern }).waitFor();
  }

  message = () => this.page.getByRole("status").textContent();
  words = () => this.page.locator("#items > *").allTextContents();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  stored = () => this.page.evaluate(() => ({ ...localStorage }));
  focus = () =>
    this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
}
