//! What a view draws on.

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

/// What a picture is drawn on. Later shapes cover earlier ones.
///
/// It keeps no pixels. It passes on the shapes that touch the part of the screen which is being drawn.
pub struct Canvas<'a> {
    pub(crate) view: Rect,
    /// It is `dyn`, so that a view is compiled once whatever the pixel type.
    sink: &'a mut dyn FnMut(Rect, &Shape<'_>),
    /// The last thing in view that had no room.
    pub(crate) misfit: Option<Misfit>,
}

/// Something that a view has and the screen has no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    Line,
    Paragraph,
    Sprite,
    Row,
    Command,
    SecondBoard,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(view: Rect, sink: &'a mut dyn FnMut(Rect, &Shape<'_>)) -> Self {
        Self { view, sink, misfit: None }
    }

    pub(crate) fn note_misfit(&mut self, misfit: Misfit, is_so: bool) {
        if is_so {
            self.misfit = Some(misfit);
        }
    }

    /// Whether anything in `area` would be drawn. A frame may be drawn in a hundred strips, so ask before costly work.
    pub fn sees(&self, area: Rect) -> bool {
        self.view.overlaps(area)
    }

    pub(super) fn put(&mut self, area: Rect, shape: Shape<'_>) {
        if self.sees(area) {
            (self.sink)(area, &shape);
        }
    }

    /// A filled rectangle.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.put(area, Shape::Fill(colour));
    }

    /// A filled rectangle with a one-pixel border.
    pub fn boxed(&mut self, area: Rect, border: Colour, inside: Colour) {
        self.fill(area, border);
        self.fill(area.inset(1, 1), inside);
    }

    /// Upright stripes of `width` pixels, one every `pitch` pixels from the left of `area`.
    pub fn stripes(&mut self, area: Rect, width: i32, pitch: i32, colour: Colour) {
        let pitch = pitch.min(area.width());
        if 0 < width && 0 < pitch {
            self.put(area, Shape::Comb { colour, tooth: width.min(pitch), pitch });
        }
    }

    /// A chequered flag, two squares high.
    pub fn chequers(&mut self, mut area: Rect) {
        let side = area.height() / 2;
        self.fill(area, Colour::Ink);
        self.stripes(area.cut_top(side), side, 2 * side, Colour::White);
        area.cut_left(side);
        self.stripes(area, side, 2 * side, Colour::White);
    }

    /// Draws `sprite` in the middle of `area`, at the largest whole scale that fits. One that is too large is left out.
    pub fn sprite(&mut self, area: Rect, sprite: Sprite) {
        let scale = share(area.width().min(area.height()), sprite.side());
        if scale > 0 {
            let side = sprite.side() * scale;
            self.put(area.centred(side, side), Shape::Sprite { sprite, scale });
        } else {
            self.note_misfit(Misfit::Sprite, self.sees(area));
        }
    }
}
