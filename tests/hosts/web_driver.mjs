// @ts-check
// web_driver.mjs [SAVE]: plays the commands on standard input on the unchanged page, then prints its canvas's hash.

import { readFileSync } from "node:fs";
import { hashOf, withPage } from "./browser.mjs";

const commands = readFileSync(0, "utf8");
const save = process.argv[2] ? readFileSync(process.argv[2], "hex") : "";

await withPage(async (page, open) => {
  // The page's clock stands still, and its timer fires only when a command says that time has passed.
  await page.addInitScript((save) => {
    if (save) localStorage.setItem("labcade.save", save);
    const clock = { now: 0, timer: () => {} };
    // A replay has no date, and the core refuses the year 0.
    Date.prototype.getFullYear = () => 0;
    performance.now = () => clock.now;
    Object.assign(window, { clock, setTimeout: (/** @type {() => void} */ timer) => Object.assign(clock, { timer }) });
  }, save);
  await open();
  await page.evaluate((commands) => {
    const keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape", "Tab", "Backspace"];
    const moreKeys = ["Tab", "Delete", "Home", "End", "F1"];
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const { left, top, width } = canvas.getBoundingClientRect();
    const clock = Reflect.get(window, "clock");
    for (const [, command, digits] of commands.matchAll(/(\w) (\d+)/g)) {
      const number = Number(digits);
      if (command === "w") {
        clock.now += number;
        clock.timer();
      } else if (command === "i") {
        const key = keys[number - 0x110000] ?? moreKeys[number - 0x110010] ?? String.fromCodePoint(number);
        dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: number === 0x110010 }));
      } else {
        const [x, y] = [Math.floor(number / 1000), number % 1000].map((pixel) => ((pixel + 0.5) * width) / 320);
        const click = { clientX: left + x, clientY: top + y, button: command === "a" ? 0 : 2 };
        for (const type of ["pointerdown", "pointerup"]) canvas.dispatchEvent(new PointerEvent(type, click));
      }
    }
  }, commands);
  console.log(await hashOf(page));
});
