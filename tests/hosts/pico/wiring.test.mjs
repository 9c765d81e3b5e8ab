// An outsider's wiring. PICO_IMAGE names the image of the example `night_light`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "./board.mjs";

const LAMP = 22;
const READ_EVERY_MS = 5000;
const MINUTE_MS = 60_000;

const isLampOn = (board) => board.chip.mcu.gpio[LAMP].outputValue;

function setLight(board, percent) {
  board.chip.mcu.adc.channelValues[0] = 41 * percent;
}

/** Lets time pass, and gives the seconds in which flash was written. */
function secondsOfWrites(board, minutes) {
  const seconds = [];
  for (let second = 1; second <= 60 * minutes; second++) {
    const { written } = board.chip;
    board.chip.wait(1000);
    if (board.chip.written > written) seconds.push(second);
  }
  return seconds;
}

test("it runs at the start, sleeps until it is due, and then shows its reading and drives its pin", () => {
  const board = new Board();
  assert.equal(isLampOn(board), true);
  const { instructions } = board.chip;
  const inTheDark = board.panel.hash();
  setLight(board, 40);
  board.chip.wait(READ_EVERY_MS - 1000);
  assert.equal(board.chip.instructions, instructions);
  board.chip.wait(1000);
  assert.equal(isLampOn(board), false);
  assert.notEqual(board.panel.hash(), inTheDark);
});

test("it runs after a press, and on with the backlight off", () => {
  const board = new Board();
  setLight(board, 40);
  assert.equal(isLampOn(board.press("right")), true);
  board.chip.wait(6 * MINUTE_MS);
  setLight(board, 60);
  board.chip.wait(READ_EVERY_MS);
  assert.deepEqual([board.isLit, isLampOn(board)], [false, false]);
});

test("left alone, a save that keeps changing is written every ten minutes", () => {
  assert.deepEqual(secondsOfWrites(new Board(), 21), [600, 1200]);
});

test("a press is still stored after a second, and the pauses then double", () => {
  const board = new Board().press("right");
  // The lamp's time changes the save only when the wiring runs.
  assert.deepEqual(secondsOfWrites(board, 1), [1, 6, 12, 24, 48]);
  const restarted = new Board(board.chip.flash);
  setLight(restarted, 40);
  restarted.chip.wait(READ_EVERY_MS);
  assert.equal(isLampOn(restarted), true);
});
