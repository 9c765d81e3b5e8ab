// A save in several parts. PICO_IMAGE names the image of the example `long_save`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, SAVES } from "./board.mjs";
import { PowerCut } from "./chip.mjs";

const SAVE_AFTER_MS = 1001;
const shownAfterRestart = (board) => new Board(board.chip.flash).panel.hash();

test("a save that is longer than a sector lasts while the log goes round", () => {
  const board = new Board();
  for (let count = 1; count <= 8; count++) board.press("right").chip.wait(SAVE_AFTER_MS);
  assert.ok(board.chip.erased > 0);
  assert.notEqual(board.panel.hash(), new Board().panel.hash());
  assert.equal(shownAfterRestart(board), board.panel.hash());
});

test("a power cut in any of its parts leaves the save before", () => {
  const first = new Board();
  first.press("right").chip.wait(SAVE_AFTER_MS);
  for (const bytes of [100, 4500, 8900]) {
    const board = new Board(first.chip.flash).press("right");
    board.chip.cutAfter = bytes;
    assert.throws(() => board.chip.wait(SAVE_AFTER_MS), PowerCut);
    assert.equal(shownAfterRestart(board), first.panel.hash(), `a cut after ${bytes} bytes`);
  }
});

test("Clear erases every part of the earlier saves", () => {
  const board = new Board();
  const holds = (count) => Buffer.from(board.chip.flash.subarray(SAVES)).includes(Buffer.alloc(100, count));
  for (let count = 1; count <= 2; count++) board.press("right").chip.wait(SAVE_AFTER_MS);
  assert.deepEqual([1, 2].map(holds), [true, true]);
  board.press("enter", "enter", "up", "enter").chip.wait(SAVE_AFTER_MS);
  assert.deepEqual([0, 1, 2].map(holds), [true, false, false]);
  assert.equal(shownAfterRestart(board), new Board().panel.hash());
});
