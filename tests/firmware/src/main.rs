//! Labcade on a Cortex-M, with no heap and no frame buffer.
//!
//! These boards have no panel or buttons under QEMU, so a serial line stands in for
//! both, with one command to a line. Numbers in answers are hex. `other_calls.rs` has more commands.
//!
//! | Command | Effect |
//! | --- | --- |
//! | `i CODE` | An input, by its decimal `Input::code`: `i 1114116` is Enter |
//! | `a PLACE`, `h PLACE` | A tap, or a long press, at 1000 × x + y |
//! | `w MS` | Lets time pass |
//! | `f` | Draws the whole screen, and prints its hash |
//! | `s`, `l HEX` | Prints the save; loads one |
//! | `p`, `c` | Prints the pixels drawn since the last of these; only clears that count |
//! | `t`, `t CODE` | Prints the timer ticks for a whole frame, or for that input and its redrawing |
//! | `T TENTHS` | Gives the thermostat, which has an encoder, a reading |
//! | `m` | Prints the peak stack |
//! | `q` | Ends QEMU |

#![no_std]
#![no_main]

mod board;
#[cfg(feature = "other-calls")]
mod other_calls;
mod serial;
#[cfg(feature = "thermostat")]
#[path = "../../../desktop/examples/thermostat/program.rs"]
mod thermostat;
// As a dependency, it would bring its window's packages into the lock file.
#[cfg(feature = "tip")]
#[expect(unused_attributes, reason = "it is written as a crate")]
#[path = "../../../core/examples/tip/src/lib.rs"]
mod tip;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use labcade_core::{Input, Pointer, WIDTH};
use serial::Serial;

#[cfg(not(any(feature = "tax", feature = "thermostat", feature = "tip")))]
type App = labcade_core::App<labcade_core::programs::All>;
#[cfg(feature = "tax")]
type App = labcade_core::App<labcade_core::programs::TaxResident>;
#[cfg(feature = "tip")]
type App = labcade_core::App<tip::Tip>;
#[cfg(feature = "thermostat")]
type App = labcade_core::App<thermostat::Thermostat>;

/// Four rows of RGB565.
type Strip = [u16; 4 * WIDTH as usize];

#[cortex_m_rt::entry]
fn main() -> ! {
    board::start();
    let mut serial = Serial;
    let mut app = App::with_programs(0);
    #[cfg(feature = "thermostat")]
    app.set_controls(labcade_core::Controls::Encoder);
    // DMA may be sending the strip at any time, so the strip is held for the whole run.
    let strip: &mut Strip = &mut [0; _];
    let mut pixels_sent: usize = 0;
    loop {
        // A real board sends the pixels to its panel here, and then sleeps for `app.wake_in_ms()`.
        draw_changes(&mut app, strip, &mut |pixels| pixels_sent += pixels.len());

        match serial.read() {
            b'i' => drop(Input::from_code(serial.read_number()).map(|input| app.input(input))),
            b'a' => point(&mut app, Pointer::Tap, serial.read_number()),
            b'h' => point(&mut app, Pointer::Hold, serial.read_number()),
            b'w' => app.advance(serial.read_number()),
            b'f' => serial.write_number("frame", hash_frame(&mut app, strip)),
            b's' => with_buffer(&mut |buffer| serial.write_hex("save", app.save(buffer).unwrap_or_default())),
            b'l' => with_buffer(&mut |buffer| match app.load(serial.read_hex(buffer)) {
                Ok(()) => serial.write("loaded\n"),
                Err(_) => serial.write("refused\n"),
            }),
            b'p' => serial.write_number("pixels", core::mem::take(&mut pixels_sent) as u32),
            b'c' => pixels_sent = 0,
            b't' => {
                let input = Input::from_code(serial.read_number());
                let ticks = board::ticks_for(|| {
                    match input {
                        Some(Input::Char('\0')) | None => app.invalidate(),
                        Some(input) => _ = app.input(input),
                    }
                    draw_changes(&mut app, strip, &mut |_| {});
                });
                serial.write_number("ticks", ticks);
            }
            #[cfg(feature = "thermostat")]
            b'T' => {
                app.change(|room: &mut thermostat::Thermostat| room.now = serial.read_number() as i32);
            }
            b'm' => serial.write_number("stack", board::peak_stack_bytes() as u32),
            b'q' => board::reset(),
            #[cfg(feature = "other-calls")]
            command => other_calls::run(command, &mut app, &mut serial),
            #[cfg(not(feature = "other-calls"))]
            _ => {}
        }
    }
}

/// `place` is 1000 × x + y.
fn point(app: &mut App, pointer: Pointer, place: u32) {
    app.pointer(pointer, (place / 1_000) as u16, (place % 1_000) as u16);
}

/// Lends `work` a buffer for a save.
fn with_buffer(work: &mut dyn FnMut(&mut [u8])) {
    work(&mut [0; App::OWN_SAVE_BYTES]);
}

fn draw_changes(app: &mut App, strip: &mut Strip, send: &mut dyn FnMut(&[u16])) {
    while let Some(region) = app.take_change(strip.len()) {
        // Nothing may read these pixels, so the compiler must be told not to skip drawing them.
        send(core::hint::black_box(app.draw(region, strip).unwrap_or_default()));
    }
}

/// The hash that `labcade replay` prints: a CRC-32 of the screen's red, green and blue bytes.
fn hash_frame(app: &mut App, strip: &mut Strip) -> u32 {
    let crc = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    let mut digest = crc.digest();
    app.invalidate();
    draw_changes(app, strip, &mut |pixels| {
        for &pixel in pixels {
            let [red, green, blue] = [pixel >> 11, pixel >> 5 & 63, pixel & 31].map(|channel| channel as u8);
            digest.update(&[red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2]);
        }
    });
    digest.finalize()
}

/// The function called here exists nowhere, so the image links only if nothing in it can panic.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
