//! Driving the window's app from a script, with no window.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use labcade_core::{App, Programs, Region};

use crate::animation::Encoded;
use crate::args::ReplayArgs;
use crate::failure::{Failure, Result, note};
use crate::{animation, script};

/// `start` is the id of the program to begin in.
pub fn run(
    args: &ReplayArgs,
    start: Option<u8>,
    mut app: App<impl Programs>,
    out: &mut dyn Write,
) -> Result<()> {
    check_standard_streams(args)?;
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
        write_picture(path, animation::encode(start, &events), out)?;
    }

    let screen = app.screen();
    let mut pixels = vec![[0_u8; 3]; screen.pixel_count()];
    let rgb = app.draw(screen, &mut pixels).map_err(|error| Failure::of("replay", error))?.as_flattened();
    if let Some(path) = &args.png {
        write_picture(path, encode_png(screen, rgb), out)?;
    }
    if args.words {
        write_words(&app, out)?;
    }
    let frame = format_args!("frame {:08x}", crc32fast::hash(rgb));
    if is_standard(&args.png) || is_standard(&args.animation) {
        note(frame);
    } else {
        writeln!(out, "{frame}")?;
    }
    Ok(())
}

fn is_standard(path: &Option<PathBuf>) -> bool {
    path.as_deref() == Some(Path::new("-"))
}

fn check_standard_streams(args: &ReplayArgs) -> Result<()> {
    let outputs = [is_standard(&args.png), is_standard(&args.animation), args.words];
    if is_standard(&args.load) && args.script == Path::new("-") {
        Err(Failure::Usage("the script and --load cannot both be standard input".into()))
    } else if outputs.into_iter().filter(|&is_used| is_used).count() > 1 {
        Err(Failure::Usage("only one of --png -, --animation - and --words can have standard output".into()))
    } else {
        Ok(())
    }
}

fn write_picture(path: &Path, png: Encoded, out: &mut dyn Write) -> Result<()> {
    let png = png.map_err(|error| Failure::of(path.display(), error))?;
    if path == Path::new("-") {
        return Ok(out.write_all(&png)?);
    }
    fs::write(path, png).map_err(|error| Failure::of(path.display(), error))
}

fn load(path: &Path, app: &mut App<impl Programs>) -> std::result::Result<(), Box<dyn Error>> {
    let mut save = Vec::new();
    // A save gives its length in two bytes, and anything after that is padding.
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    source.take(u16::MAX.into()).read_to_end(&mut save)?;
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

fn encode_png(screen: Region, rgb: &[u8]) -> Encoded {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, screen.width.into(), screen.height.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    Ok(png)
}
