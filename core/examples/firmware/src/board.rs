//! The hardware: a UART, the system timer and the stack. This is the part to replace.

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
    const DATA_IN: usize = 0x4000_2518;
    const DATA_OUT: usize = 0x4000_251c;

    pub(super) fn enable() {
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

const SYSTICK_CONTROL: usize = 0xe000_e010;
const SYSTICK_RELOAD: usize = 0xe000_e014;
const SYSTICK_CURRENT: usize = 0xe000_e018;

pub fn start() {
    uart::enable();
    // Starting a timer also makes QEMU notice input that was waiting for the UART.
    write(SYSTICK_RELOAD, 0xff_ffff);
    write(SYSTICK_CONTROL, 0b101);
}

/// How many times SysTick, a 24-bit count down at the processor's clock, ticks during `work`.
pub fn ticks_for(work: impl FnOnce()) -> u32 {
    let start = read(SYSTICK_CURRENT);
    work();
    start.wrapping_sub(read(SYSTICK_CURRENT)) & 0xff_ffff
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

/// No interrupt is enabled. Without this, cortex-m-rt would spend 960 bytes on vectors for 240.
#[unsafe(link_section = ".vector_table.interrupts")]
#[unsafe(no_mangle)]
static __INTERRUPTS: [usize; 1] = [0];
