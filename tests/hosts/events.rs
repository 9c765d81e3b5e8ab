//! Turns a replay script into the firmware's serial commands, which the other hosts' drivers read too.

use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use labcade_desktop::__testing::{Event, read_script};

fn main() -> Result<(), Box<dyn Error>> {
    let script = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: events SCRIPT")?);
    let mut out = BufWriter::new(stdout().lock());
    for event in read_script(&script).map_err(|failure| format!("{failure:?}"))? {
        match event {
            Event::Input(input) => writeln!(out, "i {}", input.code())?,
            Event::WaitMs(ms) => writeln!(out, "w {ms}")?,
        }
    }
    Ok(out.flush()?)
}
