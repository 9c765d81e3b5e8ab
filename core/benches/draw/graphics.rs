//! The scene by `embedded-graphics`, on a target that fills by rows.

use std::convert::Infallible;

use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::iso_8859_1::FONT_6X10;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};

use crate::scene::{Area, Image, Rgb, Step};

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

fn colour([red, green, blue]: Rgb) -> Rgb888 {
    Rgb888::new(red, green, blue)
}

fn rectangle([x, y, width, height]: Area) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width as u32, height as u32))
}

/// A bit for each pixel, leftmost highest, with each row in whole bytes.
fn bits(image: &Image) -> Vec<u8> {
    let byte =
        |dots: &[Option<Rgb>]| (0..).zip(dots).map(|(x, dot)| u8::from(dot.is_some()) << (7 - x)).sum();
    image.pixels.chunks(image.area[2] as usize).flat_map(|row| row.chunks(8).map(byte)).collect()
}

pub struct Prepared {
    calls: Vec<Call>,
}

impl Prepared {
    pub fn new(scene: &[Step]) -> Self {
        let mut calls: Vec<Call> = Vec::new();
        for step in scene {
            match step {
                Step::Fills(rgb, areas) => {
                    calls.extend(areas.iter().map(|&area| Call::Fill(rectangle(area), colour(*rgb))))
                }
                Step::Text(rgb, _, characters) => calls.extend(
                    characters
                        .iter()
                        .map(|image| Call::Glyph(rectangle(image.area), bits(image), colour(*rgb))),
                ),
                Step::Sprite(image) => {
                    let pixels = rectangle(image.area).points().zip(&image.pixels);
                    let opaque = pixels.filter_map(|(point, &rgb)| Some(Pixel(point, colour(rgb?))));
                    calls.push(Call::Sprite(opaque.collect()));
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
