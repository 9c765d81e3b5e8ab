//! Copies the 6 × 10 Latin-1 font out of `embedded-graphics`, redraws a few glyphs and adds some symbols.
//!
//! Doing it here keeps that crate, and its floating point, out of the core itself.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::iso_8859_1::FONT_6X10;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point, Size};

/// A byte for each row, with the leftmost pixel in the lowest bit.
///
/// The box for a missing character, then `… ← ↑ → ↓`, then the 3 × 5 digits `₀` to `₉`.
const SYMBOLS: [[u8; 10]; 16] = [
    [0, 31, 17, 17, 17, 17, 17, 31, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 21, 0, 0],
    [0, 0, 4, 6, 31, 6, 4, 0, 0, 0],
    [0, 4, 14, 31, 4, 4, 4, 4, 0, 0],
    [0, 0, 4, 12, 31, 12, 4, 0, 0, 0],
    [0, 4, 4, 4, 4, 31, 14, 4, 0, 0],
    [0, 0, 7, 5, 5, 5, 7, 0, 0, 0],
    [0, 0, 2, 3, 2, 2, 7, 0, 0, 0],
    [0, 0, 7, 4, 7, 1, 7, 0, 0, 0],
    [0, 0, 7, 4, 6, 4, 7, 0, 0, 0],
    [0, 0, 5, 5, 7, 4, 4, 0, 0, 0],
    [0, 0, 7, 1, 7, 4, 7, 0, 0, 0],
    [0, 0, 7, 1, 7, 5, 7, 0, 0, 0],
    [0, 0, 7, 4, 4, 2, 2, 0, 0, 0],
    [0, 0, 7, 5, 7, 5, 7, 0, 0, 0],
    [0, 0, 7, 5, 7, 4, 7, 0, 0, 0],
];

/// The font's own look like `+`, `‡` and `◊`, which makes figures hard to read.
const REDRAWN: [(char, [u8; 10]); 4] = [
    ('.', [0, 0, 0, 0, 0, 0, 6, 6, 0, 0]),
    (':', [0, 0, 6, 6, 0, 0, 6, 6, 0, 0]),
    (';', [0, 0, 6, 6, 0, 0, 6, 4, 2, 0]),
    ('0', [0, 6, 9, 9, 9, 9, 9, 6, 0, 0]),
];

fn main() -> Result<(), Box<dyn Error>> {
    let Size { width, height } = FONT_6X10.character_size;
    let glyphs_per_row = FONT_6X10.image.size().width / width;
    let mut rows: Vec<u8> = Vec::new();
    for character in (' '..='~').chain('\u{a0}'..='ÿ') {
        let index = u32::try_from(FONT_6X10.glyph_mapping.index(character))?;
        let corner =
            Point::zero() + Size::new(index % glyphs_per_row * width, index / glyphs_per_row * height);
        if let Some((_, bitmap)) = REDRAWN.iter().find(|(redrawn, _)| *redrawn == character) {
            rows.extend(bitmap);
            continue;
        }
        for y in 0..height {
            let is_set = |&x: &u32| FONT_6X10.image.pixel(corner + Size::new(x, y)) == Some(BinaryColor::On);
            rows.push((0..width).filter(is_set).map(|x| 1 << x).sum());
        }
    }
    rows.extend(SYMBOLS.as_flattened());
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("font.bin"), rows)?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
