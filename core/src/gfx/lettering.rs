//! A line of text as a shape. It is hashed as it stands, and laid out only if it is to be drawn.

use super::{Colour, Digest, Font, Glyph, Rect};
use crate::text::Text;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub colour: Colour,
    /// How many halves of the spare width go before the text.
    pub halves_before: u8,
}

impl Style {
    pub const fn left(colour: Colour) -> Self {
        Self { colour, halves_before: 0 }
    }

    pub const fn centre(colour: Colour) -> Self {
        Self { halves_before: 1, ..Self::left(colour) }
    }

    pub const fn right(colour: Colour) -> Self {
        Self { halves_before: 2, ..Self::left(colour) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Lettering<'a> {
    pub glyphs: &'a [Glyph],
    /// The largest font to set it in.
    pub font: &'static Font,
    pub style: Style,
    /// The text that the glyphs come from, which has the characters that boxes stand for.
    pub source: &'a dyn Text,
    /// Which line of the source this is, once that is wrapped to the line's width.
    pub line: u8,
}

/// A line that has been laid out.
pub(crate) struct Setting<'a> {
    pub glyphs: &'a [Glyph],
    pub font: &'static Font,
    /// The smallest rectangle around the dots.
    pub ink: Rect,
    /// The row of the screen on which the glyphs stand.
    pub baseline: i32,
}

impl<'a> Lettering<'a> {
    pub(super) fn digest(&self, start: Digest) -> Digest {
        let Style { colour, halves_before } = self.style;
        // A font never changes, so its address identifies it.
        let look = start.with(core::ptr::from_ref(self.font).addr() as u32);
        let look = look.with(u32::from_le_bytes([colour as u8, halves_before, 0, 0]));
        self.glyphs.iter().fold(look, |digest, glyph| digest.with_byte(glyph.0))
    }

    /// The caret that stands before this line, which is set against the right of `area`.
    pub fn caret_in(&self, area: Rect) -> Rect {
        let width = self.font.width_of_glyphs(self.glyphs);
        let right = area.right - width - i32::from(width > 0);
        Rect { left: right - 1, right, ..area.centred(0, self.font.line_height - 2) }
    }

    /// Lays the line out halfway down `area`. A number with its end cut off would read as another number, so a line
    /// that does not fit becomes `…`.
    pub fn set_in(&self, area: Rect) -> Option<Setting<'a>> {
        self.set_whole(area).or_else(|| Self { glyphs: const { &[Glyph::of('…')] }, ..*self }.set_whole(area))
    }

    /// Lays the line out in the largest font that has its glyphs and fits it, if any does.
    pub fn set_whole(&self, area: Rect) -> Option<Setting<'a>> {
        let mut font = self.font;
        loop {
            if let Some(setting) = self.set_in_font(area, font) {
                return Some(setting);
            }
            font = font.smaller?;
        }
    }

    pub(super) fn set_in_font(&self, area: Rect, font: &'static Font) -> Option<Setting<'a>> {
        let (mut width, mut rise, mut drop) = (0, 0, 0);
        for &glyph in self.glyphs {
            let metrics = font.metrics(glyph);
            if metrics.width() == 0 {
                return None;
            }
            width += metrics.width();
            rise = rise.max(metrics.rise());
            drop = drop.max(metrics.height() - metrics.rise());
        }
        // A glyph's last column is the space after it.
        let spare = Some(area.width() + 1 - width).filter(|&spare| spare >= 0)?;
        let left = area.left + (spare * i32::from(self.style.halves_before) / 2).min(spare - 1).max(0);
        let baseline = area.top + (area.height() + font.capital_height) / 2;
        let ink = Rect::new(left, baseline - rise, width - 1, rise + drop).clipped_to(area);
        Some(Setting { glyphs: self.glyphs, font, ink, baseline })
    }
}
