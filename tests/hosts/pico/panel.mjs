// An ST7789, as far as it can be seen on the Pico-LCD-1.3.

import assert from "node:assert/strict";
import { crc32 } from "node:zlib";

const SIDE = 240;
const [SLEEP_OUT, INVERT, DISPLAY_ON, COLUMNS, ROWS, WRITE, ADDRESS_MODE, PIXEL_FORMAT] = [
  0x11, 0x21, 0x29, 0x2a, 0x2b, 0x2c, 0x36, 0x3a,
];

export class Panel {
  /** The latest arguments of each command that has been sent. */
  commands = new Map();
  pixels = Buffer.alloc(2 * SIDE * SIDE);
  bytesDrawn = 0;

  take(byte, isData) {
    if (!isData) {
      [this.command, this.count] = [byte, 0];
      this.commands.set(byte, []);
      if (byte === WRITE) this.window = [COLUMNS, ROWS].flatMap((command) => this.#range(command));
    } else if (this.command === WRITE) {
      const [left, width, top, height] = this.window;
      const pixel = this.count >> 1;
      assert.ok(pixel < width * height);
      this.pixels[
        2 * ((top + Math.floor(pixel / width)) * SIDE + left + (pixel % width)) + (this.count++ & 1)
      ] = byte;
      this.bytesDrawn++;
    } else {
      this.commands.get(this.command).push(byte);
    }
  }

  #range(command) {
    const bytes = Buffer.from(this.commands.get(command));
    const [first, last] = [bytes.readUInt16BE(0), bytes.readUInt16BE(2)];
    assert.ok(first <= last && last < SIDE);
    return [first, last - first + 1];
  }

  /** The hash that `labcade replay` prints. The panel must have been set up as Waveshare's demo sets it. */
  hash() {
    assert.ok([SLEEP_OUT, INVERT, DISPLAY_ON].every((command) => this.commands.has(command)));
    // The demo's 0x70 differs only in the order in which lines are refreshed.
    assert.deepEqual([this.commands.get(ADDRESS_MODE), this.commands.get(PIXEL_FORMAT)], [[0x60], [0x55]]);
    const rgb = Buffer.alloc(3 * SIDE * SIDE);
    for (let index = 0; index < SIDE * SIDE; index++) {
      const pixel = this.pixels.readUInt16BE(2 * index);
      const [red, green, blue] = [pixel >> 11, (pixel >> 5) & 63, pixel & 31];
      rgb.set([(red << 3) | (red >> 2), (green << 2) | (green >> 4), (blue << 3) | (blue >> 2)], 3 * index);
    }
    return crc32(rgb).toString(16).padStart(8, "0");
  }
}
