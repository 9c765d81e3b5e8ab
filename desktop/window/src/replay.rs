//! Driving the window's app from a script, with no window.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use labcade_core::{App, Program, Programs, Region};

use crate::animation::Encoded;
use crate::args::{ReplayArgs, WindowArgs};
use crate::failure::{Failure, Result, note};
use crate::files;
use crate::picture::{Picture, Size};
use crate::player::Player;
use crate::script;
use crate::wired::Wiring;

/// `start` is the program to begin in.
pub fn run<P: Programs>(
    args: &ReplayArgs,
    window: &WindowArgs,
    start: Option<Program>,
    mut app: App<P>,
    wiring: Option<Wiring<'_, P>>,
    out: &mut dyn Write,
) -> Result<()> {
    check_standard_streams(args)?;
    if let Some(path) = &args.load {
        load(path, &mut app).map_err(|error| Failure::of(path.display(), error))?;
    }
    if let Some(program) = start {
        app.open(program);
    }
    let mut player = Player::new(&mut app, wiring);
    if args.animation.is_some() {
        player.record();
    }
    script::play(&args.script, &mut player)?;
    let animation = player.finish().map_err(|cause| Failure::of("replay", cause))?;
    if let Some((path, animation)) = args.animation.as_ref().zip(animation) {
        write_picture(path, animation.encode(), out)?;
    }

    let screen = app.screen();
    let mut pixels = vec![[0_u8; 3]; screen.pixel_count()];
    let rgb = app.draw(screen, &mut pixels).map_err(|error| Failure::of("replay", error))?.as_flattened();
    if let Some(path) = &args.png {
        let png = match window.scale {
            Some(scale) => encode_as_window(app.clone(), scale.into(), window.pixels),
            None => encode_png((screen.width.into(), screen.height.into()), rgb),
        };
        write_picture(path, png, out)?;
    }
    if args.words {
        write_words(&app, out)?;
    }
    let frame = format!("frame {:08x}", crc32fast::hash(rgb));
    if is_standard(&args.png) || is_standard(&args.animation) {
        note(frame);
    } else {
        writeln!(out, "{frame}")?;
    }
    Ok(())
}

fn is_standard(path: &Option<PathBuf>) -> bool {
    path.as_deref().is_some_and(files::is_standard)
}

fn check_standard_streams(args: &ReplayArgs) -> Result<()> {
    let outputs = [is_standard(&args.png), is_standard(&args.animation), args.words];
    if is_standard(&args.load) && files::is_standard(&args.script) {
        Err(Failure::Usage("the script and --load cannot both be standard input".into()))
    } else if outputs.into_iter().filter(|&is_used| is_used).count() > 1 {
        Err(Failure::Usage("only one of --png -, --animation - and --words can have standard output".into()))
    } else {
        Ok(())
    }
}

fn write_picture(path: &Path, png: Encoded, out: &mut dyn Write) -> Result<()> {
    let png = png.map_err(|error| Failure::of(path.display(), error))?;
    if files::is_standard(path) {
        return Ok(out.write_all(&png)?);
    }
    fs::write(path, png).map_err(|error| Failure::of(path.display(), error))
}

fn load(path: &Path, app: &mut App<impl Programs>) -> std::result::Result<(), Box<dyn Error>> {
    Ok(app.load(&files::read_save(files::open(path)?)?)?)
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

fn encode_as_window(mut app: App<impl Programs>, scale: usize, wants_pixels: bool) -> Encoded {
    let size = (usize::from(app.screen().width) * scale, usize::from(app.screen().height) * scale);
    let mut picture = Picture::new(&mut app, wants_pixels);
    picture.update(&mut app, size);
    let (pixels, _) = picture.pixels();
    let rgb: Vec<[u8; 3]> = pixels.iter().map(|pixel| pixel.to_be_bytes()).map(|[_, rgb @ ..]| rgb).collect();
    encode_png(size, rgb.as_flattened())
}

fn encode_png((width, height): Size, rgb: &[u8]) -> Encoded {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width.try_into()?, height.try_into()?);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    Ok(png)
}
