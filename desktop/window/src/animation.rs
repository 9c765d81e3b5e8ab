//! A replay as an animated PNG.

use std::error::Error;

use labcade_core::{App, Programs, Region};

use crate::script::Event;

/// A key or a tap takes the app no time, but a viewer needs some to see it.
const INPUT_MS: u32 = 250;
const MOST_FRAMES: usize = 2_000;

struct Frame<P: Programs> {
    app: App<P>,
    /// The smallest region that holds every change since the previous frame.
    region: Region,
    shown_ms: u32,
}

/// The bytes of a PNG file.
pub type Encoded = Result<Vec<u8>, Box<dyn Error>>;

/// Plays `events` on `app`, and gives every screen on the way.
pub fn encode(app: App<impl Programs>, events: &[Event]) -> Encoded {
    let screen = app.screen();
    let frames = record(app, events)?;
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, screen.width.into(), screen.height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    // A play count of 0 loops for ever.
    encoder.set_animated(frames.len().try_into()?, 0)?;
    let mut writer = encoder.write_header()?;
    let mut pixels = vec![[0_u8; 3]; screen.pixel_count()];
    for Frame { app, region, shown_ms } in frames {
        writer.reset_frame_position()?;
        writer.set_frame_dimension(region.width.into(), region.height.into())?;
        writer.set_frame_position(region.x.into(), region.y.into())?;
        writer.set_frame_delay(shown_ms.try_into().unwrap_or(u16::MAX), 1_000)?;
        writer.write_image_data(app.draw(region, &mut pixels)?.as_flattened())?;
    }
    writer.finish()?;
    Ok(png)
}

fn record<P: Programs>(mut app: App<P>, events: &[Event]) -> Result<Vec<Frame<P>>, String> {
    let mut frames = Vec::new();
    app.invalidate();
    show(&mut frames, &mut app, INPUT_MS)?;
    for &event in events {
        let Event::WaitMs(mut left_ms) = event else {
            event.apply(&mut app);
            show(&mut frames, &mut app, INPUT_MS)?;
            continue;
        };
        while left_ms > 0 {
            let ms = app.wake_in_ms().unwrap_or(left_ms).clamp(1, left_ms);
            show(&mut frames, &mut app, ms)?;
            app.advance(ms);
            left_ms -= ms;
        }
    }
    show(&mut frames, &mut app, INPUT_MS).map(|()| frames)
}

/// Adds a frame if the screen has changed, and shows the last frame for `ms` longer.
fn show<P: Programs>(frames: &mut Vec<Frame<P>>, app: &mut App<P>, ms: u32) -> Result<(), String> {
    if let Some(region) = std::iter::from_fn(|| app.take_change(usize::MAX)).reduce(around) {
        if frames.len() == MOST_FRAMES {
            return Err(format!("an animation has at most {MOST_FRAMES} frames"));
        }
        frames.push(Frame { app: app.clone(), region, shown_ms: 0 });
    }
    frames.last_mut().into_iter().for_each(|last| last.shown_ms = last.shown_ms.saturating_add(ms));
    Ok(())
}

fn around(first: Region, second: Region) -> Region {
    let (x, y) = (first.x.min(second.x), first.y.min(second.y));
    let right = (first.x + first.width).max(second.x + second.width);
    let bottom = (first.y + first.height).max(second.y + second.height);
    Region { x, y, width: right - x, height: bottom - y }
}
