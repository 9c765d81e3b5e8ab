// Plays the commands on standard input on the emulated board, then prints its panel's hash.

import { readFileSync } from "node:fs";
import { Board } from "./board.mjs";

const NAMES = {
  0x110000: "up",
  0x110001: "down",
  0x110002: "left",
  0x110003: "right",
  0x110004: "enter",
  0x110005: "esc",
  0x110007: "backspace",
  0x110014: "help",
};

const commands = [...readFileSync(0, "utf8").matchAll(/(\w) (\d+)/g)].map(([, letter, digits]) => [
  letter,
  Number(digits),
]);
if (!commands.every(([letter, number]) => letter === "w" || (letter === "i" && number in NAMES))) {
  console.error(
    `the board has no keyboard or touch, so a script may hold only: ${Object.values(NAMES).join(" ")} wait`,
  );
  process.exit(2);
}
const board = new Board();
for (const [letter, number] of commands) {
  if (letter === "w") board.chip.wait(number);
  // After Quit or a long wait, the first press only brings the light back.
  else board.press(...(board.isLit ? [] : ["stick"]), NAMES[number]);
}
console.log(board.panel.hash());
