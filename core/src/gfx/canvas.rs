//! What a view draws on.

use core::ops::Range;

use super::digest::Digest;
use super::font::Glyph;
use super::{Colour, Rect, Sprite, share};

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

impl Shape<'_> {
    /// Stands for the pixels that this paints in `area`, which also settles a text's or a sprite's scale.
    pub fn hash_in(&self, area: Rect) -> u32 {
        let pair = |first: i32, second: i32| (first << 16).wrapping_add(second) as u32;
        let place = Digest::START.with(pair(area.left, area.top)).with(pair(area.right, area.bottom));
        let Digest(hash) = match *self {
            Self::Fill(colour) => place.with(colour as u32),
            Self::Comb { colour, tooth, pitch } => {
                place.with(pair(1, colour as i32)).with(pair(tooth, pitch))
            }
            Self::Text { glyphs, colour, .. } => glyphs
                .iter()
                .fold(place.with(pair(2, colour as i32)), |hash, glyph| hash.with(glyph.0.into())),
            // Art never changes, so its address stands for it.
            Self::Sprite { sprite, .. } => place.with(pair(3, 0)).with(sprite.0.as_ptr().addr() as u32),
        };
        hash
    }
}

/// Passes on the shapes that touch `view`, each with the area that it covers.
///
/// The sink is `dyn`, so the screens are compiled once whatever the pixel type.
pub(crate) struct Canvas<'a> {
    pub view: Rect,
    sink: &'a mut dyn FnMut(Rect, &Shape<'_>),
}

impl<'a> Canvas<'a> {
    pub fn new(view: Rect, sink: &'a mut dyn FnMut(Rect, &Shape<'_>)) -> Self {
        Self { view, sink }
    }

    /// A frame may be drawn in a hundred strips, so views ask this before any costly work.
    pub fn sees(&self, area: Rect) -> bool {
        self.view.overlaps(area)
    }

    /// Which of `count` rows are in view, if `first` is the top one.
    pub fn rows_in_view(&self, first: Rect, count: u8) -> Range<u8> {
        let row_at = |y: i32| share(y - first.top, first.height()).max(0).min(count.into()) as u8;
        row_at(self.view.top)..row_at(self.view.bottom + first.height() - 1)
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
    pub fn chequers(&mut self, mut area: Rect) {
        let side = area.height() / 2;
        self.fill(area, Colour::Ink);
        self.comb(area.cut_top(side), side, 2 * side, Colour::White);
        area.cut_left(side);
        self.comb(area, side, 2 * side, Colour::White);
    }

    /// Draws `sprite` in the middle of `area`, at the largest whole scale that fits.
    pub fn sprite(&mut self, area: Rect, sprite: Sprite) {
        let scale = share(area.width().min(area.height()), sprite.side());
        debug_assert!(scale > 0, "no room for a sprite in {area:?}");
        let side = sprite.side() * scale;
        self.put(area.centred(side, side), Shape::Sprite { sprite, scale });
    }
}
