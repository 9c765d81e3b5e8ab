//! Labcade on bare metal with a display and a keyboard: QEMU's ARM Versatile board.

#![no_std]
#![no_main]

mod keyboard;

use labcade_core::{App, HEIGHT, WIDTH};

/// The PL110 display controller's registers, and the memory that it shows.
const DISPLAY_WIDTH: usize = 0x1012_0000;
const DISPLAY_HEIGHT: usize = 0x1012_0004;
const DISPLAY_MEMORY: usize = 0x1012_0010;
const DISPLAY_CONTROL: usize = 0x1012_0018;
const VIDEO_MEMORY: usize = 0x20_0000;
/// Enabled, 24 bits in a word, TFT, red in the high byte, powered.
const DISPLAY_ON: u32 = 1 | 5 << 1 | 1 << 5 | 1 << 8 | 1 << 11;

const COUNTER: usize = 0x1000_005c;
const COUNTS_PER_MS: u32 = 24_000;

core::arch::global_asm!(".global _start", "_start:", "ldr sp, =_stack_top", "b {main}", main = sym main);

extern "C" fn main() -> ! {
    write(DISPLAY_WIDTH, u32::from(WIDTH / 16 - 1) << 2);
    write(DISPLAY_HEIGHT, u32::from(HEIGHT - 1));
    write(DISPLAY_MEMORY, VIDEO_MEMORY as u32);
    write(DISPLAY_CONTROL, DISPLAY_ON);
    let mut keyboard = keyboard::Keyboard::enable();

    let mut clock = read(COUNTER);
    let mut app = App::new(clock.into());
    let mut strip = [0_u32; 4 * WIDTH as usize];
    loop {
        let elapsed_ms = read(COUNTER).wrapping_sub(clock) / COUNTS_PER_MS;
        clock = clock.wrapping_add(elapsed_ms * COUNTS_PER_MS);
        app.advance(elapsed_ms);
        if let Some(input) = keyboard.poll() {
            app.input(input);
        }
        while let Some(region) = app.take_change(strip.len()) {
            let rows = (region.y..region.y + region.height).map(|y| usize::from(y) * usize::from(WIDTH));
            let places =
                rows.flat_map(|row| (region.x..region.x + region.width).map(move |x| row + usize::from(x)));
            for (place, &pixel) in places.zip(app.draw(region, &mut strip).unwrap_or_default()) {
                write(VIDEO_MEMORY + 4 * place, pixel);
            }
        }
    }
}

fn read(address: usize) -> u32 {
    // SAFETY: every address in this program is a register of the board, or is in its video memory.
    unsafe { (address as *const u32).read_volatile() }
}

fn write(address: usize, value: u32) {
    // SAFETY: as for `read`.
    unsafe { (address as *mut u32).write_volatile(value) }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
