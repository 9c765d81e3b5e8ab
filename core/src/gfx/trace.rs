//! A frame's shapes in plain terms, so that the benchmark can have other renderers draw them.

use super::{Colour, Rect, Shape, Theme};

/// Left, top, width and height.
pub type Area = [i32; 4];

/// One thing to draw.
pub enum Item {
    /// A rectangle in an RGB colour.
    Fill(Area, [u8; 3]),
    /// A character, with a row of dots for each row of the area. The leftmost dot is in the lowest bit.
    Glyph(Area, heapless::Vec<u32, 40>, [u8; 3]),
    /// A sprite's rows, stretched over the area. See [`sprite_pixel`].
    Sprite(Area, &'static [u64]),
}

/// The colour of pixel `x` in a sprite's row, unless it is clear.
pub fn sprite_pixel(row: u64, x: usize) -> Option<[u8; 3]> {
    let index = (row >> (4 * x)) as usize & 15;
    (index != 0).then(|| Theme::Dark.rgb(index))
}

pub(crate) fn items(area: Rect, shape: &Shape<'_>, emit: &mut dyn FnMut(Item)) {
    let rgb = |colour: Colour| Theme::Dark.rgb(colour as usize);
    let slice = |left: i32, width: i32| [left, area.top, width.min(area.right - left), area.height()];
    let lefts = |pitch: i32| (area.left..area.right).step_by(pitch as usize);
    match *shape {
        Shape::Fill { colour, corner } => area.round(corner, area, &mut |part| {
            emit(Item::Fill([part.left, part.top, part.width(), part.height()], rgb(colour)))
        }),
        Shape::Sprite { sprite, .. } => emit(Item::Sprite(slice(area.left, area.width()), sprite.0)),
        Shape::Stripes { colour, tooth, pitch } => {
            lefts(pitch).for_each(|left| emit(Item::Fill(slice(left, tooth), rgb(colour))));
        }
        Shape::Text { glyphs, font, colour, baseline } => {
            let mut left = area.left;
            for glyph in glyphs.iter().map(|&glyph| font.metrics(glyph)) {
                let rows = (area.top..area.bottom).map(|y| match y - baseline + glyph.rise() {
                    row if (0..glyph.height()).contains(&row) => font.rows(glyph, row)(),
                    _ => 0,
                });
                emit(Item::Glyph(slice(left, glyph.width()), rows.collect(), rgb(colour)));
                left += glyph.width();
            }
        }
    }
}
