//! The hardware: a UART, a timer and the stack. This is the part to replace.

fn read(address: usize) -> u32 {
    // SAFETY: every address in this file is a register of the board, or a word of its stack.
    unsafe { (address as *const u32).read_volatile() }
}

fn write(address: usize, value: u32) {
    // SAFETY: as for `read`.
    unsafe { (address as *mut u32).write_volatile(value) }
}

/// The MPS2's CMSDK UART.
#[cfg(not(feature = "microbit"))]
pub mod uart {
    use super::{read, write};

    const DATA: usize = 0x4000_4000;
    const STATE: usize = 0x4000_4004;
    const CONTROL: usize = 0x4000_4008;
    const BAUD_DIVIDER: usize = 0x4000_4010;

    pub(super) fn enable() {
        write(BAUD_DIVIDER, 217);
        write(CONTROL, 0b11);
    }

    pub fn receive() -> u8 {
        while read(STATE) & 0b10 == 0 {}
        read(DATA) as u8
    }

    pub fn send(byte: u8) {
        while read(STATE) & 0b01 != 0 {}
        write(DATA, byte.into());
    }
}

/// The nRF51's UART.
#[cfg(feature = "microbit")]
pub mod uart {
    use super::{read, write};

    const START_RECEIVING: usize = 0x4000_2000;
    const START_SENDING: usize = 0x4000_2008;
    const RECEIVED: usize = 0x4000_2108;
    const SENT: usize = 0x4000_211c;
    const ENABLE: usize = 0x4000_2500;
    const SENDING_PIN: usize = 0x4000_250c;
    const RECEIVING_PIN: usize = 0x4000_2514;
    const DATA_IN: usize = 0x4000_2518;
    const DATA_OUT: usize = 0x4000_251c;
    const BAUD_RATE: usize = 0x4000_2524;

    /// At 115,200 baud, on the pins that the micro:bit passes to its USB port.
    pub(super) fn enable() {
        write(SENDING_PIN, 24);
        write(RECEIVING_PIN, 25);
        write(BAUD_RATE, 0x01d7_e000);
        write(ENABLE, 4);
        write(START_RECEIVING, 1);
        write(START_SENDING, 1);
    }

    pub fn receive() -> u8 {
        await_event(RECEIVED);
        read(DATA_IN) as u8
    }

    pub fn send(byte: u8) {
        write(DATA_OUT, byte.into());
        await_event(SENT);
    }

    fn await_event(event: usize) {
        while read(event) == 0 {}
        write(event, 0);
    }
}

/// SysTick, which counts down in 24 bits at the processor's clock.
#[cfg(not(feature = "microbit"))]
mod timer {
    use super::{read, write};

    const CONTROL: usize = 0xe000_e010;
    const RELOAD: usize = 0xe000_e014;
    const CURRENT: usize = 0xe000_e018;

    pub fn start() {
        write(RELOAD, 0xff_ffff);
        write(CONTROL, 0b101);
    }

    pub fn ticks() -> u32 {
        !read(CURRENT)
    }
}

/// The nRF51 has no SysTick, though QEMU gives it one. Its TIMER0 counts microseconds.
#[cfg(feature = "microbit")]
mod timer {
    use super::{read, write};

    const START: usize = 0x4000_8000;
    const CAPTURE: usize = 0x4000_8040;
    const WIDTH: usize = 0x4000_8508;
    const PRESCALER: usize = 0x4000_8510;
    const CAPTURED: usize = 0x4000_8540;
    const ALARM: usize = 0x4000_8544;
    const BITS_24: u32 = 2;

    pub fn start() {
        write(WIDTH, BITS_24);
        write(PRESCALER, 4);
        write(ALARM, 1);
        write(START, 1);
    }

    pub fn ticks() -> u32 {
        write(CAPTURE, 1);
        read(CAPTURED)
    }
}

pub fn start() {
    uart::enable();
    // A timer that comes due at once also makes QEMU notice input that was waiting for the UART.
    timer::start();
}

/// How many times the timer ticks during `work`, if that fits in 24 bits.
pub fn ticks_for(work: impl FnOnce()) -> u32 {
    let start = timer::ticks();
    work();
    timer::ticks().wrapping_sub(start) & 0xff_ffff
}

/// cortex-m-rt paints the stack at reset, so the deepest word that is not paint marks its peak.
pub fn peak_stack_bytes() -> usize {
    unsafe extern "C" {
        static _stack_start: u32;
        static _stack_end: u32;
    }
    let (top, mut deepest) = (&raw const _stack_start as usize, &raw const _stack_end as usize);
    while deepest < top && read(deepest) == cortex_m_rt::STACK_PAINT_VALUE {
        deepest += 4;
    }
    top - deepest
}

/// With `-no-reboot`, this ends QEMU.
pub fn reset() -> ! {
    const RESET_CONTROL: usize = 0xe000_ed0c;
    loop {
        write(RESET_CONTROL, 0x05fa_0004);
    }
}
