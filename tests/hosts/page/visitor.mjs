// Someone who uses the page in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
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
/** Two taps that are nearer than this, in time and in the page's pixels, are a double tap. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [520, 50];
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
    for (const name of names) await this.alone(this.button(name), (button) => button[this.device.hasTouch ? "tap" : "click"]());
  }

  /** Presses an element, having waited for as long as it takes not to make a double tap. */
  async alone(locator, press) {
    const { x, y, width, height } = await locator.boundingBox();
    const [across, down] = [x + width / 2, y + height / 2];
    const { place = [], time = 0 } = this.latestPress ?? {};
    if (Math.max(Math.abs(place[0] - across), Math.abs(place[1] - down)) < DOUBLE_TAP_PIXELS)
      await sleep(Math.max(0, time + DOUBLE_TAP_MS - Date.now()));
    await press(locator);
    this.latestPress = { place: [across, down], time: Date.now() };
  }

  /** Where the first `count` characters of a field end, as they are drawn. */
  async after(name, count) {
    await sleep(DOUBLE_TAP_MS);
    return this.field(name).evaluate((input, count) => {
      const [style, pen] = [getComputedStyle(input), new OffscreenCanvas(1, 1).getContext("2d")];
      if (style.color === "rgba(0, 0, 0, 0)") throw new Error("the input's own text is not what is seen");
      pen.font = `${style.fontSize} ${style.fontFamily}`;
      const { right, top, height } = input.getBoundingClientRect();
      const edge = right - Number.parseFloat(style.paddingRight) - Number.parseFloat(style.borderRightWidth);
      return [edge - pen.measureText(input.value.slice(count)).width, top + height / 2];
    }, count);
  }

  /** One of the core's pixels, in the page's. */
  pixel = () => this.page.locator("main").evaluate((main) => Number.parseFloat(main.style.getPropertyValue("--pixel")));

  /** Presses the mouse on an element for as long as a person does. */
  async hold(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    await this.alone(locator, () => this.page.mouse.click(x + width / 2, y + height / 2, { delay: HELD_MS }));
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

  /** The lines of text that the canvas gets when it is drawn again. */
  drawn = () =>
    this.page.locator("canvas").evaluate((canvas) => {
      const [lines, pen] = [[], canvas.getContext("2d")];
      pen.fillText = (text) => lines.push(text);
      canvas.dispatchEvent(new Event("contextrestored"));
      delete pen.fillText;
      return lines;
    });

  message = () => this.page.getByRole("status").textContent();
  words = () => this.page.locator("#items > *").allTextContents();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  stored = () => this.page.evaluate(() => ({ ...localStorage }));
  focus = () =>
    this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
}
