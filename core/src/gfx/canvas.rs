//! What a view draws on.

use super::digest::Digest;
use super::{Colour, Font, Glyph, Rect, Sprite, Typeface, divided};

/// Everything on the screen is one of these four.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape<'a> {
    /// `corner` pixels are cut off each corner.
    Fill { colour: Colour, corner: i32 },
    /// Upright stripes `tooth` wide, one every `pitch` pixels.
    Stripes { colour: Colour, tooth: i32, pitch: i32 },
    Text {
        glyphs: &'a [Glyph],
        font: &'static Font,
        colour: Colour,
        /// The row of the screen on which the glyphs stand.
        baseline: i32,
    },
    /// Every `stride`th dot is drawn, `scale` pixels wide.
    Sprite { sprite: Sprite, scale: i32, stride: i32 },
}

impl Shape<'_> {
    /// A hash of the pixels that this shape paints in `area`. A sprite's scale follows from `area`, so is left out.
    pub fn hash_in(&self, area: Rect) -> u32 {
        let pair = |first: i32, second: i32| (first << 16).wrapping_add(second) as u32;
        let place = Digest::START.with(pair(area.left, area.top)).with(pair(area.right, area.bottom));
        let Digest(hash) = match *self {
            Self::Fill { colour, corner } => place.with(pair(corner << 2, colour as i32)),
            Self::Stripes { colour, tooth, pitch } => {
                place.with(pair(1, colour as i32)).with(pair(tooth, pitch))
            }
            // Fonts and sprites never change, so their addresses identify them.
            Self::Text { glyphs, font, colour, baseline } => {
                let look =
                    place.with(pair(baseline, colour as i32)).with(core::ptr::from_ref(font).addr() as u32);
                glyphs.iter().fold(look, |hash, glyph| hash.with(glyph.0.into()))
            }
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
    pub(crate) typeface: &'static Typeface,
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
    Row,
    Command,
    SecondBoard,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        view: Rect,
        typeface: &'static Typeface,
        sink: &'a mut dyn FnMut(Rect, &Shape<'_>),
    ) -> Self {
        Self { view, typeface, sink, misfit: None }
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
        self.put(area, Shape::Fill { colour, corner: 0 });
    }

    /// A filled rectangle with round corners.
    pub fn rounded(&mut self, area: Rect, colour: Colour) {
        if self.sees(area) {
            let corner = (area.width().min(area.height()) / 8).min(self.typeface.scaled(2));
            self.put(area, Shape::Fill { colour, corner });
        }
    }

    /// A [rounded](Self::rounded) rectangle with a thin border.
    pub(crate) fn boxed(&mut self, area: Rect, border: Colour, inside: Colour) {
        self.rounded(area, border);
        if inside != border {
            let thickness = self.typeface.scaled(5) / 4;
            self.rounded(area.inset(thickness, thickness), inside);
        }
    }

    /// Upright stripes of `width` pixels, one every `pitch` pixels from the left of `area`.
    pub fn stripes(&mut self, area: Rect, width: i32, pitch: i32, colour: Colour) {
        let pitch = pitch.min(area.width());
        if 0 < width && 0 < pitch {
            self.put(area, Shape::Stripes { colour, tooth: width.min(pitch), pitch });
        }
    }

    /// Draws `sprite` in the middle of `area`, at the largest whole scale that fits. One that is too large
    /// loses rows and columns evenly, so give a small screen smaller art where that matters.
    pub fn sprite(&mut self, area: Rect, sprite: Sprite) {
        let room = area.width().min(area.height());
        if room > 0 && self.sees(area) {
            let (mut scale, mut stride, mut side) = (divided(room, sprite.side()), 1, sprite.side());
            if scale == 0 {
                (scale, stride) = (1, divided(side - 1, room) + 1);
                side = divided(side - 1, stride) + 1;
            }
            side *= scale;
            self.put(area.centred(side, side), Shape::Sprite { sprite, scale, stride });
        }
    }
}
