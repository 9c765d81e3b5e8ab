// An emulated RP2040, with stand-ins for what rp2040js lacks: the boot ROM, and a ring oscillator.

import assert from "node:assert/strict";
import { Simulator } from "rp2040js";

const [FLASH, VECTORS, RAM, ROM_END] = [0x10000000, 0x10000100, 0x20000000, 0x4000];
const [SECTOR_BYTES, PAGE_BYTES] = [4096, 256];
const [LOOK_UP, FIRST_FUNCTION] = [0x100, 0x200];
const RETURN = 0x4770;
const RING_OSCILLATOR = 0x40060;
const FLASH_CACHE_CONTROL = 0x14000;
/** About a byte's time on the bus, so that the firmware draws while DMA is still reading. */
const INSTRUCTIONS_PER_BYTE = 16;
const MOST_INSTRUCTIONS_AWAKE = 50_000_000;

export class PowerCut extends Error {}

export class Chip {
  instructions = 0;
  /** How many bytes of flash have been programmed or erased, and after how many the power fails. */
  written = 0;
  erased = 0;
  cutAfter = Infinity;
  /** Whether programming has stopped taking. Erasing still works. */
  isWorn = false;
  isSending = false;

  /** `flash` is the whole 2 MiB, and `onByte` gets what goes out on SPI1. */
  constructor(flash, onByte, randomBit) {
    ({ rp2040: this.mcu, clock: this.clock } = new Simulator());
    const { mcu } = this;
    mcu.flash.set(flash);
    this.flash = mcu.flash.subarray(0, flash.length);
    const ignore = () => {};
    mcu.logger = {
      debug: ignore,
      warn: ignore,
      // The emulator only logs this instruction, by which the executor wakes itself.
      info: (_, message) => (mcu.core.eventRegistered ||= message === "SEV"),
      error: (part, message) => assert.fail(`${part}: ${message}`),
    };
    mcu.peripherals[RING_OSCILLATOR].readUint32 = randomBit;
    // The flash driver waits until this block has no reads in hand.
    mcu.peripherals[FLASH_CACHE_CONTROL] = { readUint32: () => 0 };
    mcu.spi[1].onTransmit = (byte) => {
      onByte(byte);
      this.isSending = true;
    };
    // Instructions take no time here, so a conversion that took some would never end.
    mcu.adc.onADCRead = (channel) => mcu.adc.completeADCRead(mcu.adc.channelValues[channel], false);
    new Uint16Array(mcu.bootrom.buffer)[0x18 / 2] = LOOK_UP + 1;
    mcu.core.VTOR = VECTORS;
    mcu.core.SP = mcu.readUint32(VECTORS);
    mcu.core.PC = mcu.readUint32(VECTORS + 4) & ~1;
  }

  /** The ROM's functions that the flash driver calls, by their codes. Those not named here do nothing. */
  rom = {
    // The driver copies the second-stage loader, to run it again after a write. Here it has nothing to do.
    C4: (target, source) => {
      assert.equal(source, FLASH);
      this.mcu.writeUint16(target, RETURN);
    },
    RE: (start, length) => {
      assert.ok(start % SECTOR_BYTES === 0 && length % SECTOR_BYTES === 0);
      for (let index = 0; index < length; index++, this.erased++) this.#put(start + index, 0xff);
    },
    RP: (start, source, length) => {
      assert.ok(start % PAGE_BYTES === 0 && length % PAGE_BYTES === 0 && source >= RAM);
      // Programming can only clear bits.
      for (let index = 0; index < length; index++) {
        const byte = this.mcu.readUint8(source + index);
        if (byte !== 0xff && !this.isWorn) this.#put(start + index, this.flash[start + index] & byte);
      }
    },
  };
  codes = [];

  #put(address, byte) {
    if (this.written++ >= this.cutAfter) throw new PowerCut();
    this.flash[address] = byte;
  }

  #callRom() {
    const { core } = this.mcu;
    if (core.PC === LOOK_UP) {
      const code = String.fromCharCode(core.registers[1] & 0xff, core.registers[1] >> 8);
      if (!this.codes.includes(code)) this.codes.push(code);
      core.registers[0] = FIRST_FUNCTION + 2 * this.codes.indexOf(code) + 1;
    } else {
      const code = this.codes[(core.PC - FIRST_FUNCTION) / 2] ?? assert.fail(`a jump to ${core.PC}`);
      this.rom[code]?.(...core.registers);
    }
    core.PC = core.LR & ~1;
  }

  /** Runs until the processor sleeps. Instructions take no time unless they are given some, so a script's waits are exact. */
  runUntilAsleep(nanosPerInstruction = 0) {
    const { core, spi } = this.mcu;
    const limit = this.instructions + MOST_INSTRUCTIONS_AWAKE;
    this.clock.tick(0);
    while (!core.waiting || this.isSending) {
      if (this.isSending && (core.waiting || this.instructions % INSTRUCTIONS_PER_BYTE === 0)) {
        this.isSending = false;
        spi[1].completeTransmit(0);
      }
      if (!core.waiting) {
        if (core.PC < ROM_END) this.#callRom();
        else core.executeInstruction();
        if (++this.instructions > limit) assert.fail("the firmware never sleeps");
      }
      this.clock.tick(nanosPerInstruction);
    }
  }

  wait(ms) {
    // The emulated timer drops a fraction of a microsecond, so an alarm set at such a moment would ring early, for ever.
    const end = this.clock.nanos + Math.round(ms * 1e3) * 1e3;
    while (this.clock.nanos < end) {
      this.clock.tick(Math.min(this.clock.nanosToNextAlarm || Infinity, end - this.clock.nanos));
      this.runUntilAsleep();
    }
  }
}
