// What a hash cannot show: the contacts, sleep and flash. LABCADE names the desktop binary.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Board, SAVES, flashed } from "./board.mjs";
import { PowerCut } from "./chip.mjs";

const [SAVE_AFTER_MS, DARK_AFTER_MS] = [1000, 300_000];
const TO_SQUARES = ["down", "down", "enter"];

function replayed(...words) {
  const flags = ["replay", "--screen", "240x240", "--controls", "buttons", "-"];
  const labcade = process.env.LABCADE ?? "target/debug/labcade";
  return execFileSync(labcade, flags, { input: words.join(" "), encoding: "utf8" }).split(/\s/)[1];
}

function stored(board, ...names) {
  board.press(...names).chip.wait(SAVE_AFTER_MS + 1);
  return board;
}

const restarted = (board) => new Board(board.chip.flash);

test("the boot ROM would accept the second-stage loader", () => {
  const loader = Buffer.from(flashed().subarray(0, 256));
  let crc = ~0;
  for (const byte of loader.subarray(0, 252)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  assert.equal(loader.readInt32LE(252), crc);
});

test("a contact that bounces both ways counts once", () => {
  const board = new Board();
  for (const isDown of [true, false]) {
    for (const level of [isDown, !isDown, isDown, !isDown, isDown]) {
      board.set("down", level);
      board.chip.wait(2);
    }
    board.chip.wait(100);
  }
  assert.equal(board.panel.hash(), replayed("down"));
});

test("a held direction repeats until it is let go, and a held Enter does not", () => {
  const board = new Board().press(...TO_SQUARES);
  board.set("right", true);
  board.chip.wait(400 + 2 * 70 + 35);
  board.set("right", false);
  board.chip.wait(500);
  assert.equal(board.panel.hash(), replayed(...TO_SQUARES, "right right right right"));

  const other = new Board();
  other.set("stick", true);
  other.chip.wait(2000);
  assert.equal(other.panel.hash(), replayed("enter"));
});

test("left alone it runs no instruction, and then goes dark until a press", () => {
  const board = stored(new Board(), ...TO_SQUARES, "right");
  const before = board.chip.instructions;
  board.chip.wait(DARK_AFTER_MS - 2 * SAVE_AFTER_MS);
  assert.deepEqual([board.chip.instructions, board.isLit], [before, true]);
  board.chip.wait(2 * SAVE_AFTER_MS);
  assert.equal(board.isLit, false);
  // A press in the dark is made blind, so it only brings the light back.
  assert.deepEqual(
    [board.press("right").isLit, board.panel.hash()],
    [true, replayed(...TO_SQUARES, "right")],
  );
});

test("moving the cursor writes nothing, and a run of changes is written once", () => {
  assert.equal(stored(new Board(), "down", "up", ...TO_SQUARES).chip.written, 0);
  const [one, many] = [1, 8].map((count) =>
    stored(new Board(), ...TO_SQUARES, ...Array(count).fill("right")),
  );
  assert.ok(one.chip.written > 0 && many.chip.written < 1.5 * one.chip.written);
  assert.equal(restarted(many).panel.hash(), many.panel.hash());
});

/** Cuts the power `bytes` into the save of one more press, and checks what the next start finds. */
function cut(flash, name, bytes) {
  const board = new Board(flash);
  const before = board.panel.hash();
  const after = board.press(name).panel.hash();
  board.chip.cutAfter = board.chip.written + bytes;
  assert.throws(() => board.chip.wait(SAVE_AFTER_MS + 1), PowerCut);

  const next = restarted(board);
  assert.ok([before, after].includes(next.panel.hash()), `a cut after ${bytes} bytes`);
  const latest = stored(next, "right", "right").panel.hash();
  assert.equal(restarted(next).panel.hash(), latest, `saving on, after a cut after ${bytes} bytes`);
}

test("a power cut while a save is written leaves that save or the one before", () => {
  const { flash } = stored(new Board(), ...TO_SQUARES, "right", "right").chip;
  const bytes = stored(new Board(flash), "left").chip.written;
  for (const place of [0, 1, 4, 7, 9, bytes >> 1, bytes - 1]) cut(flash, "left", place);
});

test("so does one while a sector is erased, once the saves have gone round", () => {
  const board = stored(new Board(), ...TO_SQUARES, "right", "right");
  let flash, name;
  while (board.chip.erased === 0) {
    [flash, name] = [board.chip.flash.slice(), name === "left" ? "right" : "left"];
    stored(board, name);
  }
  const bytes = stored(new Board(flash), name).chip.written;
  assert.ok(bytes > 4096, "the save that is cut must be one that erases");
  for (const place of [1, 100, 2048, 4096, bytes - 1]) cut(flash, name, place);
});

test("it saves on a board that another firmware has left its files on", () => {
  const flash = flashed();
  for (let index = SAVES; index < flash.length; index++) flash[index] = (index * 2654435761) >>> 13;
  const board = new Board(flash);
  assert.equal(board.panel.hash(), replayed());
  assert.equal(
    restarted(stored(board, ...TO_SQUARES, "right")).panel.hash(),
    replayed(...TO_SQUARES, "right"),
  );
});

test("a save that has decayed gives way to the one before", () => {
  const board = stored(new Board(), ...TO_SQUARES, "right");
  const { flash } = stored(board, "right").chip;
  flash[flash.findLastIndex((byte) => byte !== 0xff) - 20] ^= 1;
  assert.equal(new Board(flash).panel.hash(), replayed(...TO_SQUARES, "right"));
});

test("a write that fails is reported, and erases nothing", () => {
  const board = stored(new Board(), ...TO_SQUARES, "right");
  board.chip.isWorn = true;
  assert.notEqual(stored(board, "right").panel.hash(), replayed(...TO_SQUARES, "right right"));
  assert.equal(restarted(board).panel.hash(), replayed(...TO_SQUARES, "right"));
});

/** The log's items, oldest first. Each has a CRC-32C, a length and that length's check, and then its key and value. */
function items(flash) {
  const [log, found] = [Buffer.from(flash.buffer, flash.byteOffset + SAVES, 4096), []];
  for (let start = 1; log.readUInt16LE(start + 4) !== 0xffff; start += 8 + found.at(-1).data.length) {
    found.push({
      header: log.subarray(start),
      data: log.subarray(start + 8).subarray(0, log.readUInt16LE(start + 4)),
    });
  }
  return found;
}

/** Gives an item that has been changed its new CRC. */
function reseal({ header, data }) {
  let crc = 0xeeeeeeee;
  for (const byte of data) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
  }
  header.writeInt32LE([0, 0xff].includes(crc & 0xff) ? ~crc ^ 1 : ~crc);
}

test("a save that an earlier image kept aside comes back", () => {
  const { flash } = stored(stored(new Board(), ...TO_SQUARES, "right"), "left").chip;
  const [earlier] = items(flash);
  earlier.data[0] = 1;
  reseal(earlier);
  const board = new Board(flash);
  assert.equal(board.panel.hash(), replayed(...TO_SQUARES, "right"));
  assert.equal(restarted(stored(board, "left")).panel.hash(), replayed(...TO_SQUARES));
});

test("a save that the app refuses is kept aside until a form is cleared", () => {
  const { flash } = stored(new Board(), ...TO_SQUARES, "right").chip;
  const [{ header, data }] = items(flash);
  data[20] ^= 1;
  reseal({ header, data });

  const board = new Board(flash);
  const keptAside = () =>
    items(board.chip.flash)
      .findLast((item) => item.data[0] === 1)
      ?.data.subarray(1) ?? [];
  assert.deepEqual(keptAside(), data.subarray(1));
  // Into WeeklyPay, to its week and one on, then down to Monday, right past Undo to Clear, and yes.
  stored(board, "down", "down", "down", "enter", "down", "right", "down");
  assert.equal(keptAside().length, data.length - 1);
  stored(board, "right", "right", "right", "enter", "up", "enter");
  assert.equal(keptAside().length, 0);
});

test("one bit that breaks the oscillator's period, early or late, deals another game", () => {
  const games = [-1, 0, 100, 500].map((odd) => {
    let reads = 0;
    return new Board(flashed(), () => Number(reads % 4 < 2) ^ Number(reads++ === odd)).press("down", "enter").panel.hash();
  });
  assert.equal(new Set(games).size, games.length);
});

test("clearing a form leaves none of its figures in flash, and the other programs as they were", () => {
  const board = stored(new Board(), ...TO_SQUARES, "right", "esc");
  // Into WeeklyPay, to Monday, and five eights on its keypad.
  stored(board, "down", "enter", "down", "down", "enter", "up", "left", "left", ...Array(5).fill("enter"), "esc");
  const hasFigure = () => Buffer.from(board.chip.flash.subarray(SAVES)).includes("88888");
  assert.ok(hasFigure());
  stored(board, "right", "right", "enter", "up", "enter");
  assert.ok(!hasFigure());
  assert.equal(restarted(board).press("esc", "up", "enter").panel.hash(), replayed(...TO_SQUARES, "right"));
});

test("so does clearing a form whose figures were erased one by one", () => {
  const board = new Board();
  stored(board, "down", "down", "down", "enter", "down", "down", "enter", "up", "left", "left", ...Array(5).fill("enter"));
  stored(board, ...Array(5).fill("backspace"), "esc");
  const hasFigure = () => Buffer.from(board.chip.flash.subarray(SAVES)).includes("88888");
  assert.ok(hasFigure());
  stored(board, "right", "right", "enter", "up", "enter");
  assert.ok(!hasFigure());
});
