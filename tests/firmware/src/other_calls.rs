//! Commands for the calls that a small board seldom needs, so that the link proves them free of panics too.
//!
//! `run.sh m0` and `run.sh other-calls` have them.
//!
//! | Command | Effect |
//! | --- | --- |
//! | `r`, `n` | Prints the words; prints the score |
//! | `e INDEX`, and `HEX` on the next line | Sets a field to that UTF-8 |
//! | `o INDEX` | Moves the cursor to that item |
//! | `z SIZE` | Sets the screen's size, as 1000 × width + height |
//! | `d YYYYMMDD` | Sets the date |
//! | `g HEX`, `u` | Plays that code; prints the code, any lines to share, or a form's working |
//! | `G HEX`, `L HEX` | Prints the timer ticks for playing that code; for loading that save |
//! | `b HEX` | Merges a save, with itself as the base |
//! | `v HEX` | Pastes that UTF-8 |
//! | `S`, `R HEX` | Prints a snapshot; restores one |
//! | `y`, `j` | Shows the menu; repeats a held Enter |
//! | `k N`, `x` | Sets the controls (0 keyboard, 1 buttons, 2 touch, 3 a phone, 4 an encoder); hides Quit |

use core::fmt::Write;

use labcade_core::rules::Date;
use labcade_core::{Controls, Input};

use crate::App;
use crate::serial::Serial;

/// Longer than any field's text.
const TEXT_BYTES: usize = 128;

pub fn run(command: u8, app: &mut App, serial: &mut Serial) {
    let buffer = &mut [0; TEXT_BYTES];
    match command {
        b'b' | b'L' | b'S' | b'R' => {
            crate::with_buffer(&mut |buffer| run_on_bytes(command, app, serial, buffer))
        }
        b'r' => app.words(|item| _ = writeln!(serial, "{} {}", item.role.name(), item.text)),
        b'e' => {
            let index = serial.read_number() as usize;
            let text = core::str::from_utf8(serial.read_hex(buffer));
            let was_set = text.is_ok_and(|text| app.set_field(index, text).is_ok());
            serial.write(if was_set { "set\n" } else { "refused\n" });
        }
        b'o' => app.focus_item(serial.read_number() as usize),
        b'z' => {
            let size = serial.read_number();
            let was_set = app.set_screen_size((size / 1_000) as u16, (size % 1_000) as u16).is_ok();
            serial.write(if was_set { "set\n" } else { "refused\n" });
        }
        b'k' => app.set_controls(match serial.read_number() {
            0 => Controls::Keyboard,
            1 => Controls::Buttons,
            2 => Controls::Touch,
            3 => Controls::Phone,
            _ => Controls::Encoder,
        }),
        b'd' => {
            let digits = serial.read_number();
            let date = Date::new((digits / 10_000) as u16, (digits / 100 % 100) as u8, (digits % 100) as u8);
            date.into_iter().for_each(|today| app.set_date(today));
        }
        b'g' => {
            let code = core::str::from_utf8(serial.read_hex(buffer)).ok().and_then(|code| code.parse().ok());
            if code.is_none_or(|code| app.play(code).is_err()) {
                serial.write("refused\n");
            }
        }
        b'G' => {
            let code = core::str::from_utf8(serial.read_hex(buffer)).ok().and_then(|code| code.parse().ok());
            time(serial, || code.is_some_and(|code| app.play(code).is_ok()));
        }
        b'u' => {
            app.code().into_iter().for_each(|code| _ = writeln!(serial, "{code}"));
            app.summary().into_iter().for_each(|lines| _ = writeln!(serial, "{lines}"));
            app.problem().into_iter().for_each(|line| _ = writeln!(serial, "{line}"));
            app.report().into_iter().for_each(|lines| _ = writeln!(serial, "{lines}"));
        }
        b'v' => {
            let was_set =
                core::str::from_utf8(serial.read_hex(buffer)).is_ok_and(|text| app.paste(text).is_ok());
            serial.write(if was_set { "set\n" } else { "refused\n" });
        }
        b'y' => app.open_menu(),
        b'j' => _ = app.repeat(Input::Enter),
        b'x' => app.hide_quit(),
        b'n' => serial.write_number("score", app.score().unwrap_or(0)),
        _ => {}
    }
}

fn run_on_bytes(command: u8, app: &mut App, serial: &mut Serial, buffer: &mut [u8]) {
    match command {
        b'b' => {
            let save = serial.read_hex(buffer);
            serial.write(if app.merge(save, save).is_ok() { "loaded\n" } else { "refused\n" });
        }
        b'L' => {
            let save = serial.read_hex(buffer);
            time(serial, || app.load(save).is_ok());
        }
        b'S' => serial.write_hex("snapshot", app.snapshot(buffer).unwrap_or_default()),
        b'R' => {
            let was_taken = app.restore(serial.read_hex(buffer)).is_ok();
            serial.write(if was_taken { "loaded\n" } else { "refused\n" });
        }
        _ => {}
    }
}

/// Prints the ticks that `call` takes, if it succeeds.
fn time(serial: &mut Serial, call: impl FnOnce() -> bool) {
    let mut has_succeeded = false;
    let ticks = crate::board::ticks_for(|| has_succeeded = call());
    if has_succeeded { serial.write_number("ticks", ticks) } else { serial.write("refused\n") }
}

impl Write for Serial {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        self.write(text);
        Ok(())
    }
}
