//! A frame's shapes in plain terms, so that the benchmark can have other renderers draw them.

use super::{Colour, Paint, Rect, Setting, Theme};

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

pub(crate) fn items(area: Rect, shape: &Paint<'_>, emit: &mut dyn FnMut(Item)) {
    let rgb = |colour: Colour| Theme::Dark.rgb(colour as usize);
    let slice = |left: i32, width: i32| [left, area.top, width.min(area.right - left), area.height()];
    let lefts = |pitch: i32| (area.left..area.right).step_by(pitch as usize);
    match *shape {
        Paint::Fill { colour, corner } => area.round(corner, area, &mut |part| {
            emit(Item::Fill([part.left, part.top, part.width(), part.height()], rgb(colour)))
        }),
        Paint::Lines { lines, colour } => lines
            .visit_runs(area, &mut |run| emit(Item::Fill([run.left, run.top, run.width(), 1], rgb(colour)))),
        Paint::Sprite(sprite) => {
            let area = sprite.fit_in(area).area;
            emit(Item::Sprite([area.left, area.top, area.width(), area.height()], sprite.0))
        }
        Paint::Caret(rest) => {
            items(rest.caret_in(area), &Paint::Fill { colour: rest.style.colour, corner: 0 }, emit)
        }
        Paint::Stripes { colour, tooth, pitch } => {
            lefts(pitch).for_each(|left| emit(Item::Fill(slice(left, tooth), rgb(colour))));
        }
        Paint::Text(lettering) => {
            let Some(Setting { glyphs, font, ink: area, baseline }) = lettering.set_in(area) else { return };
            let mut left = area.left;
            for glyph in glyphs.iter().map(|&glyph| font.metrics(glyph)) {
                let rows = (area.top..area.bottom).map(|y| match y - baseline + glyph.rise() {
                    row if (0..glyph.height()).contains(&row) => font.rows(glyph, row, u32::MAX)(),
                    _ => 0,
                });
                let place = [left, area.top, glyph.width().min(area.right - left), area.height()];
                emit(Item::Glyph(place, rows.collect(), rgb(lettering.style.colour)));
                left += glyph.width();
            }
        }
    }
}
