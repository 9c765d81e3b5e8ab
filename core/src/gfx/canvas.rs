//! What a view draws on.

use core::ops::Range;

use super::digest::Digest;
use super::{Colour, Lettering, Lines, Rect, Sprite, Typeface};

/// Everything on the screen is one of these.
#[derive(Clone, Copy)]
pub(crate) enum Paint<'a> {
    /// `corner` pixels are cut off each corner.
    Fill {
        colour: Colour,
        corner: i32,
    },
    /// Upright stripes `tooth` wide, one every `pitch` pixels.
    Stripes {
        colour: Colour,
        tooth: i32,
        pitch: i32,
    },
    Text(Lettering<'a>),
    /// A caret, with the text that follows it.
    Caret(Lettering<'a>),
    Lines {
        lines: &'a dyn Lines,
        colour: Colour,
    },
    Sprite(Sprite),
}

impl Paint<'_> {
    /// The part of `area` that this shape paints in, if there is any.
    pub fn extent_in(&self, area: Rect) -> Option<Rect> {
        match self {
            Self::Text(lettering) => lettering.set_in(area).map(|setting| setting.ink),
            Self::Caret(rest) => Some(rest.caret_in(area)),
            Self::Sprite(sprite) => Some(sprite.fit_in(area).area),
            _ => Some(area),
        }
    }

    /// A hash of the pixels that this shape paints in `area`.
    pub fn digest_in(&self, area: Rect) -> Digest {
        let pair = |first: i32, second: i32| (first << 16).wrapping_add(second) as u32;
        let place = Digest::START.with(pair(area.left, area.top)).with(pair(area.right, area.bottom));
        match *self {
            Self::Fill { colour, corner } => place.with(pair(corner << 2, colour as i32)),
            Self::Stripes { colour, tooth, pitch } => {
                place.with(pair(1, colour as i32)).with(pair(tooth, pitch))
            }
            Self::Text(lettering) => lettering.digest(place),
            Self::Caret(rest) => rest.digest(place.with(4)),
            Self::Lines { lines, colour } => lines.digest(place.with(pair(2, colour as i32))),
            // A sprite never changes, so its address identifies it.
            Self::Sprite(sprite) => place.with(pair(3, 0)).with(sprite.0.as_ptr().addr() as u32),
        }
    }
}

/// Takes each shape, with its area.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Rect, &Paint<'_>);

/// What a picture is drawn on. Later shapes cover earlier ones.
///
/// It keeps no pixels. It passes on the shapes that touch the part of the screen which is being drawn.
pub struct Canvas<'a> {
    pub(crate) view: Rect,
    pub(crate) typeface: &'static Typeface,
    /// It is `dyn`, so that a view is compiled once whatever the pixel type.
    sink: Sink<'a>,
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
    Cell,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(view: Rect, typeface: &'static Typeface, sink: Sink<'a>) -> Self {
        Self { view, typeface, sink, misfit: None }
    }

    /// Whether anything in `area` would be drawn. A frame may be drawn in a hundred strips, so ask before costly work.
    pub fn sees(&self, area: Rect) -> bool {
        self.view.overlaps(area)
    }

    /// The rows of pixels that are being drawn. A picture of many bands can work out which of them these rows touch.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// fn draw_bands(canvas: &mut Canvas, area: Rect) {
    ///     let rows = canvas.rows_in_sight();
    ///     for top in (rows.start.max(area.top)..rows.end.min(area.bottom)).filter(|top| top % 4 == 0) {
    ///         canvas.fill(Rect { top, bottom: top + 1, ..area }, Colour::Blue);
    ///     }
    /// }
    /// ```
    pub fn rows_in_sight(&self) -> Range<i32> {
        self.view.top..self.view.bottom
    }

    pub(super) fn put(&mut self, area: Rect, shape: Paint<'_>) {
        if self.sees(area) && area.width() > 0 && area.height() > 0 {
            (self.sink)(area, &shape);
        }
    }

    /// A filled rectangle.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.put(area, Paint::Fill { colour, corner: 0 });
    }

    /// A filled rectangle with round corners.
    pub fn rounded(&mut self, area: Rect, colour: Colour) {
        if self.sees(area) {
            let corner = (area.width().min(area.height()) / 8).min(self.typeface.scaled(2));
            self.put(area, Paint::Fill { colour, corner });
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
            self.put(area, Paint::Stripes { colour, tooth: width.min(pitch), pitch });
        }
    }

    /// Draws `sprite` in the middle of `area`, at the largest whole scale that fits. One that is too large
    /// loses rows and columns evenly, so give a small screen smaller art where that matters.
    pub fn sprite(&mut self, area: Rect, sprite: Sprite) {
        self.put(area, Paint::Sprite(sprite));
    }
}
