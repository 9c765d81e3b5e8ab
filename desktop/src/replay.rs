//! Driving the window's app from a script, with no window.

use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use labcade_core::{App, HEIGHT, Region, WIDTH};

use crate::args::ReplayArgs;
use crate::failure::{Failure, Result};
use crate::script::{self, Event};

pub fn run(args: &ReplayArgs, seed: u64, out: &mut dyn Write) -> Result<()> {
    let events = script::read(&args.script)?;
    let mut app = App::new(seed);
    if let Some(program) = args.start {
        app.open(program.into());
    }
    for event in events {
        match event {
            Event::Input(input) => drop(app.input(input)),
            Event::WaitMs(ms) => app.advance(ms),
        }
    }

    let mut pixels = vec![[0_u8; 3]; Region::SCREEN.pixel_count()];
    let rgb =
        app.draw(Region::SCREEN, &mut pixels).map_err(|error| Failure::of("replay", error))?.as_flattened();
    if let Some(path) = &args.png {
        write_png(path, rgb).map_err(|error| Failure::of(path.display(), error))?;
    }
    Ok(writeln!(out, "frame {:08x}", crc32fast::hash(rgb))?)
}

fn write_png(path: &Path, rgb: &[u8]) -> std::result::Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(File::create(path)?, WIDTH.into(), HEIGHT.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    Ok(writer.finish()?)
}
