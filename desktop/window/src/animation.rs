//! A replay as an animated PNG.

use std::error::Error;

use labcade_core::{App, Programs, Region};

/// A key or a tap takes the app no time, but a viewer needs some to see it.
pub const INPUT_MS: u32 = 250;
const MOST_FRAMES: usize = 2_000;

struct Frame<P: Programs> {
    app: App<P>,
    /// The smallest region that holds every change since the previous frame.
    region: Region,
    shown_ms: u32,
}

/// The bytes of a PNG file.
pub type Encoded = Result<Vec<u8>, Box<dyn Error>>;

pub struct Animation<P: Programs> {
    screen: Region,
    frames: Vec<Frame<P>>,
}

impl<P: Programs> Animation<P> {
    /// Begins with the whole of the screen as it is.
    pub fn start(app: &mut App<P>) -> Self {
        let screen = app.screen();
        // The first frame covers whatever has changed so far.
        take_changes(app);
        Self { screen, frames: vec![Frame { app: app.clone(), region: screen, shown_ms: INPUT_MS }] }
    }

    /// Adds a frame if the screen has changed, and shows the last frame for `ms` longer.
    pub fn show(&mut self, app: &mut App<P>, ms: u32) -> Result<(), String> {
        if let Some(region) = take_changes(app) {
            if self.frames.len() == MOST_FRAMES {
                return Err(format!("an animation has at most {MOST_FRAMES} frames"));
            }
            self.frames.push(Frame { app: app.clone(), region, shown_ms: 0 });
        }
        let last = self.frames.last_mut().expect("an animation begins with a frame");
        last.shown_ms = last.shown_ms.saturating_add(ms);
        Ok(())
    }

    pub fn encode(self) -> Encoded {
        let Self { screen, frames } = self;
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
}

/// One region around all that has changed.
fn take_changes(app: &mut App<impl Programs>) -> Option<Region> {
    std::iter::from_fn(|| app.take_change(usize::MAX)).reduce(around)
}

fn around(first: Region, second: Region) -> Region {
    let x = first.x.min(second.x);
    let y = first.y.min(second.y);
    let right = (first.x + first.width).max(second.x + second.width);
    let bottom = (first.y + first.height).max(second.y + second.height);
    Region { x, y, width: right - x, height: bottom - y }
}
