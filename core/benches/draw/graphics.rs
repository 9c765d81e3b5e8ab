//! The scene by `embedded-graphics`, on a target that fills by rows.

use std::convert::Infallible;

use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::iso_8859_1::FONT_6X10;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};

use crate::scene::{Bitmap, Rgb, Step};

const SIZE: Size = Size::new(320, 240);

struct Target<'a>(&'a mut [u32]);

impl OriginDimensions for Target<'_> {
    fn size(&self) -> Size {
        SIZE
    }
}

impl DrawTarget for Target<'_> {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|Pixel(point, colour)| {
            if (point.x as u32) < SIZE.width && (point.y as u32) < SIZE.height {
                self.0[(point.y * 320 + point.x) as usize] = colour.into_storage();
            }
        });
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Rgb888) -> Result<(), Infallible> {
        let area = area.intersection(&self.bounding_box());
        for y in area.rows() {
            self.0[(y * 320 + area.top_left.x) as usize..][..area.size.width as usize]
                .fill(colour.into_storage());
        }
        Ok(())
    }
}

enum Call {
    Fill(Rectangle, Rgb888),
    Text(Point, String, Rgb888),
    /// An `Image` cannot be partly clear, so a sprite is its opaque pixels, decoded beforehand.
    Sprite(Vec<Pixel<Rgb888>>),
}

pub struct Prepared {
    calls: Vec<Call>,
    /// The glyphs in use, one above another. Character `n` is glyph `n`.
    font_image: Vec<u8>,
}

impl Prepared {
    pub fn new(scene: &[Step]) -> Self {
        let colour = |[red, green, blue]: Rgb| Rgb888::new(red, green, blue);
        let (mut calls, mut glyphs): (Vec<Call>, Vec<Bitmap>) = (Vec::new(), Vec::new());
        for step in scene {
            match *step {
                Step::Fills(rgb, ref areas) => calls.extend(areas.iter().map(|&[x, y, width, height]| {
                    Call::Fill(
                        Rectangle::new(Point::new(x, y), Size::new(width as u32, height as u32)),
                        colour(rgb),
                    )
                })),
                Step::Text([x, y, ..], rgb, ref bitmaps) => {
                    let character = |&bitmap: &Bitmap| {
                        glyphs.extend(Some(bitmap).filter(|new| !glyphs.contains(new)));
                        char::from(b' ' + glyphs.iter().take_while(|&&known| known != bitmap).count() as u8)
                    };
                    calls.push(Call::Text(
                        Point::new(x, y),
                        bitmaps.iter().map(character).collect(),
                        colour(rgb),
                    ));
                }
                Step::Sprite([x, y, width, height], _) => {
                    let places =
                        Rectangle::new(Point::zero(), Size::new(width as u32, height as u32)).points();
                    let opaque = |at: Point| {
                        Some(Pixel(at + Point::new(x, y), colour(step.pixel(at.x as usize, at.y as usize)?)))
                    };
                    calls.push(Call::Sprite(places.filter_map(opaque).collect()));
                }
            }
        }
        Self { calls, font_image: glyphs.into_iter().flatten().map(|row| row.reverse_bits()).collect() }
    }

    pub fn draw(&self, pixels: &mut [u32]) {
        let glyph_mapping = &|character: char| character as usize - usize::from(b' ');
        let font = MonoFont { image: ImageRaw::new(&self.font_image, 6), glyph_mapping, ..FONT_6X10 };
        let target = &mut Target(pixels);
        for call in &self.calls {
            let Ok(()) = match call {
                Call::Fill(area, colour) => target.fill_solid(area, *colour),
                Call::Text(corner, text, colour) => {
                    Text::with_baseline(text, *corner, MonoTextStyle::new(&font, *colour), Baseline::Top)
                        .draw(target)
                        .map(drop)
                }
                Call::Sprite(opaque) => target.draw_iter(opaque.iter().copied()),
            };
        }
    }
}
