//! Driving the window's app from a script, with no window.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use labcade_core::{App, Programs, Region};

use crate::args::ReplayArgs;
use crate::failure::{Failure, Result};
use crate::{animation, script};

/// `start` is the id of the program to begin in.
pub fn run(
    args: &ReplayArgs,
    start: Option<u8>,
    mut app: App<impl Programs>,
    out: &mut dyn Write,
) -> Result<()> {
    app.set_controls(args.controls.into());
    if let Some(path) = &args.load {
        load(path, &mut app).map_err(|error| Failure::of(path.display(), error))?;
    }
    if let Some(id) = start {
        app.open_id(id);
    }
    let start = app.clone();
    let events = script::play(&args.script, &mut app)?;
    if let Some(path) = &args.animation {
        animation::write(path, start, &events).map_err(|error| Failure::of(path.display(), error))?;
    }

    let screen = app.screen();
    let mut pixels = vec![[0_u8; 3]; screen.pixel_count()];
    let rgb = app.draw(screen, &mut pixels).map_err(|error| Failure::of("replay", error))?.as_flattened();
    if let Some(path) = &args.png {
        write_png(path, screen, rgb).map_err(|error| Failure::of(path.display(), error))?;
    }
    if args.words {
        write_words(&app, out)?;
    }
    Ok(writeln!(out, "frame {:08x}", crc32fast::hash(rgb))?)
}

fn load(path: &Path, app: &mut App<impl Programs>) -> std::result::Result<(), Box<dyn Error>> {
    let mut save = Vec::new();
    // A save gives its length in two bytes, and anything after that is padding.
    File::open(path)?.take(u16::MAX.into()).read_to_end(&mut save)?;
    Ok(app.load(&save)?)
}

fn write_words(app: &App<impl Programs>, out: &mut dyn Write) -> io::Result<()> {
    let mut lines = String::new();
    app.words(|item| {
        let Region { x, y, width, height } = item.area;
        // A bad name may hold characters that would rearrange a terminal's text.
        let rearranges =
            |character: char| matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let text = item.text.to_string().replace(rearranges, "\u{fffd}");
        lines += &format!("{}\t{x},{y},{width},{height}\t{text}\n", item.role.name());
    });
    out.write_all(lines.as_bytes())
}

fn write_png(path: &Path, screen: Region, rgb: &[u8]) -> std::result::Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(File::create(path)?, screen.width.into(), screen.height.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    Ok(writer.finish()?)
}
