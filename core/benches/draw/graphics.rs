//! The scene by `embedded-graphics`, on a target that fills by rows.

use std::convert::Infallible;

use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::iso_8859_1::FONT_6X10;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};

use crate::scene::{Rgb, Step};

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
    /// A `MonoFont` has one width, so each character is a font of its own.
    Glyph(Rectangle, Vec<u8>, Rgb888),
    /// An `Image` cannot be partly clear, so a sprite is its opaque pixels, decoded beforehand.
    Sprite(Vec<Pixel<Rgb888>>),
}

pub struct Prepared {
    calls: Vec<Call>,
}

impl Prepared {
    pub fn new(scene: &[Step]) -> Self {
        let colour = |[red, green, blue]: Rgb| Rgb888::new(red, green, blue);
        let mut calls: Vec<Call> = Vec::new();
        for step in scene {
            match *step {
                Step::Fills(rgb, ref areas) => calls.extend(areas.iter().map(|&[x, y, width, height]| {
                    Call::Fill(
                        Rectangle::new(Point::new(x, y), Size::new(width as u32, height as u32)),
                        colour(rgb),
                    )
                })),
                Step::Text([mut x, y, ..], rgb, ref bitmaps) => {
                    for (width, rows) in bitmaps {
                        let bytes = |row: &u32| {
                            row.reverse_bits().to_be_bytes().into_iter().take((*width as usize).div_ceil(8))
                        };
                        let place =
                            Rectangle::new(Point::new(x, y), Size::new(*width as u32, rows.len() as u32));
                        calls.push(Call::Glyph(place, rows.iter().flat_map(bytes).collect(), colour(rgb)));
                        x += width;
                    }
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
        Self { calls }
    }

    pub fn draw(&self, pixels: &mut [u32]) {
        let target = &mut Target(pixels);
        for call in &self.calls {
            let Ok(()) = match call {
                Call::Fill(area, colour) => target.fill_solid(area, *colour),
                Call::Glyph(place, image, colour) => {
                    let image = ImageRaw::new(image, place.size.width);
                    let font =
                        MonoFont { image, character_size: place.size, glyph_mapping: &|_| 0, ..FONT_6X10 };
                    Text::with_baseline(
                        "x",
                        place.top_left,
                        MonoTextStyle::new(&font, *colour),
                        Baseline::Top,
                    )
                    .draw(target)
                    .map(drop)
                }
                Call::Sprite(opaque) => target.draw_iter(opaque.iter().copied()),
            };
        }
    }
}
