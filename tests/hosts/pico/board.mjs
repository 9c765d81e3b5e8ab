// A Pico with the Pico-LCD-1.3 on it, flashed with the built UF2.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { decodeBlock, familyID } from "uf2";
import { Chip } from "./chip.mjs";
import { Panel } from "./panel.mjs";

/** By their names in a replay script. */
export const BUTTONS = {
  up: 2,
  down: 18,
  left: 16,
  right: 20,
  enter: 15,
  esc: 17,
  backspace: 19,
  help: 21,
  stick: 3,
};
const [IS_DATA, SELECT, CLOCK, DATA_OUT, RESET, BACKLIGHT] = [8, 9, 10, 11, 12, 13];
const SPI_FUNCTION = 1;
/** A press and its release must each settle before that button can be pressed again. */
const AGAIN_MS = 40;
export const SAVES = 2048 * 1024 - 64 * 1024;

/** What the boot ROM leaves in an erased chip. */
export function flashed() {
  const file = readFileSync(process.env.PICO_IMAGE ?? new URL("../../../target/labcade-pico.uf2", import.meta.url));
  const flash = new Uint8Array(2048 * 1024).fill(0xff);
  for (let start = 0; start < file.length; start += 512) {
    const block = decodeBlock(new Uint8Array(file.subarray(start, start + 512)));
    assert.deepEqual(
      [block.boardFamily, block.blockNumber, block.totalBlocks],
      [familyID("Raspberry Pi RP2040"), start / 512, file.length / 512],
    );
    flash.set(block.payload, block.flashAddress - 0x10000000);
  }
  return flash;
}

export class Board {
  panel = new Panel();
  pressedAt = {};

  /** With no random bit set, the seed is 0, as in a replay. */
  constructor(flash = flashed(), randomBit = () => 0) {
    const onByte = (byte) => {
      const { gpio } = this.chip.mcu;
      const isWired =
        gpio[CLOCK].functionSelect === SPI_FUNCTION && gpio[DATA_OUT].functionSelect === SPI_FUNCTION;
      if (isWired && gpio[RESET].outputValue && !gpio[SELECT].outputValue)
        this.panel.take(byte, gpio[IS_DATA].outputValue);
    };
    this.chip = new Chip(flash, onByte, randomBit);
    for (const pin of Object.values(BUTTONS)) this.chip.mcu.gpio[pin].setInputValue(true);
    // The panel's driver spins through its delays, which a slow processor gets over quickly.
    this.chip.runUntilAsleep(1000);
    // The firmware's clock starts to count from here.
    this.chip.wait(1);
  }

  get isLit() {
    return this.chip.mcu.gpio[BACKLIGHT].outputValue;
  }

  set(name, isDown) {
    const pin = this.chip.mcu.gpio[BUTTONS[name]];
    assert.ok(pin.pullupEnabled);
    pin.setInputValue(!isDown);
    this.chip.runUntilAsleep();
  }

  press(...names) {
    for (const name of names) {
      this.chip.wait((this.pressedAt[name] ?? -Infinity) + AGAIN_MS - this.chip.clock.nanos / 1e6);
      this.pressedAt[name] = this.chip.clock.nanos / 1e6;
      this.set(name, true);
      this.set(name, false);
    }
    return this;
  }
}
