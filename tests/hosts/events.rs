//! Turns a replay script into the firmware's serial commands, which the other hosts' drivers read too.

use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use labcade_core::{App, Pointer};
use labcade_desktop::__testing::{Event, Player, play_script};

fn main() -> Result<(), Box<dyn Error>> {
    let script = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: events SCRIPT [SAVE]")?);
    let mut out = BufWriter::new(stdout().lock());
    // The hosts start from seed 0 too, so an item is in the same place on them.
    let mut app = App::new(0);
    if let Some(save) = std::env::args_os().nth(2) {
        app.load(&std::fs::read(save)?)?;
    }
    let mut player = Player::new(&mut app, None);
    for event in play_script(&script, &mut player).map_err(|failure| format!("{failure:?}"))? {
        match event {
            Event::Input(input) => writeln!(out, "i {}", input.code())?,
            Event::Pointer(pointer, x, y) => {
                let command = if pointer == Pointer::Hold { 'h' } else { 'a' };
                writeln!(out, "{command} {}", 1_000 * u32::from(x.min(999)) + u32::from(y.min(999)))?;
            }
            Event::WaitMs(ms) => writeln!(out, "w {ms}")?,
        }
    }
    Ok(out.flush()?)
}
