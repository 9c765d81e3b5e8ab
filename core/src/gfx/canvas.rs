//! What a screen draws on.

use core::ops::Range;

use super::font::Glyph;
use super::{Colour, Rect, Sprite};

/// Everything on the screen is one of these four.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape<'a> {
    Fill(Colour),
    /// Upright stripes `tooth` wide, one every `pitch` pixels.
    Comb {
        colour: Colour,
        tooth: i32,
        pitch: i32,
    },
    Text {
        glyphs: &'a [Glyph],
        colour: Colour,
        scale: i32,
    },
    Sprite {
        sprite: Sprite,
        scale: i32,
    },
}

/// Passes on the shapes that touch `view`, each with the area that it covers.
///
/// The sink is `dyn`, so the screens are compiled once whatever the pixel type.
pub(crate) struct Canvas<'a> {
    view: Rect,
    sink: &'a mut dyn FnMut(Rect, &Shape<'_>),
}

impl<'a> Canvas<'a> {
    pub fn new(view: Rect, sink: &'a mut dyn FnMut(Rect, &Shape<'_>)) -> Self {
        Self { view, sink }
    }

    /// A frame may be drawn in a hundred strips, so screens ask this before any costly work.
    #[inline(never)]
    pub fn sees(&self, area: Rect) -> bool {
        self.view.overlaps(area)
    }

    /// Which of `count` rows are in view, if `first` is the top one.
    pub fn rows_in_view(&self, first: Rect, count: u8) -> Range<u8> {
        let row_at = |y: i32| {
            (y - first.top()).checked_div(first.height()).unwrap_or(0).max(0).min(count.into()) as u8
        };
        row_at(self.view.top())..row_at(self.view.bottom() + first.height() - 1)
    }

    pub(super) fn put(&mut self, area: Rect, shape: Shape<'_>) {
        if self.sees(area) {
            (self.sink)(area, &shape);
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.put(area, Shape::Fill(colour));
    }

    /// A filled box with a one-pixel border.
    pub fn boxed(&mut self, area: Rect, border: Colour, inside: Colour) {
        self.fill(area, border);
        self.fill(area.inset(1, 1), inside);
    }

    pub fn comb(&mut self, area: Rect, tooth: i32, pitch: i32, colour: Colour) {
        self.put(area, Shape::Comb { colour, tooth, pitch });
    }

    /// A chequered flag, two squares high.
    pub fn chequers(&mut self, area: Rect, light: Colour) {
        let side = area.height() / 2;
        self.fill(area, Colour::Ink);
        self.comb(area.strip(0, side), side, 2 * side, light);
        self.comb(area.strip(side, side).with_left(area.left() + side), side, 2 * side, light);
    }

    /// Draws `sprite` in the middle of `area`, at the largest whole scale that fits.
    pub fn sprite(&mut self, area: Rect, sprite: Sprite) {
        let scale = area.width().min(area.height()).checked_div(sprite.side()).unwrap_or(0);
        let side = sprite.side() * scale;
        self.put(area.centred(side, side), Shape::Sprite { sprite, scale });
    }
}
