//! A line of text as one path to fill.

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::{Buffer, Font, GlyphId, ShapeOptions, ShaperFont};
use zeno::{Command, Point, Transform};

use super::fonts::{Fonts, has};
use super::symbols::Symbol;

/// Lengths are in ems, rightwards and upwards from the start of the baseline.
#[derive(Default)]
pub struct Outline {
    glyphs: Vec<Vec<Command>>,
    pub width: f32,
}

impl Outline {
    pub fn of(mut text: &str, is_bold: bool, fonts: &mut Fonts) -> Self {
        let mut outline = Self::default();
        while let Some(first) = text.chars().next() {
            let symbol = Symbol::of(first);
            let font = if symbol.is_none() { fonts.font_for(first, is_bold) } else { None };
            if let Some(font) = font {
                let length = text.find(|next| !runs_on(&font, first, next)).unwrap_or(text.len());
                outline.add_run(&text[..length], &font);
                text = &text[length..];
            } else {
                outline.add_symbol(symbol.unwrap_or(Symbol::MISSING), is_bold);
                text = &text[first.len_utf8()..];
            }
        }
        outline
    }

    /// The last glyph comes first. `zeno` searches each row of pixels from the left, so the other order takes quadratic time.
    pub fn path(&self) -> Vec<Command> {
        self.glyphs.iter().rev().flatten().copied().collect()
    }

    fn add_symbol(&mut self, symbol: Symbol, is_bold: bool) {
        self.glyphs.push(symbol.path(self.width, is_bold));
        self.width += symbol.width();
    }

    fn add_run(&mut self, run: &str, font: &Font) {
        let mut buffer = Buffer::new();
        buffer.push_str(run);
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new()).is_err() {
            return self.add_symbol(Symbol::MISSING, false);
        }
        let unit = 1.0 / f32::from(font.units_per_em().max(1));
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let [right, up] = [position.x_offset, position.y_offset].map(|offset| offset as f32 * unit);
            let place = Transform::scale(unit, unit).then_translate(self.width + right, up);
            let elements = elements_of(font, GlyphId::new(info.glyph_id)).unwrap_or_default();
            self.glyphs
                .push(elements.into_iter().map(|element| command(element).transform(&place)).collect());
            self.width += position.x_advance as f32 * unit;
        }
    }
}

/// A run is shaped by the rules of one script, and Latin letters keep their own font after any other.
fn runs_on(font: &Font, first: char, next: char) -> bool {
    let is_same_script = !next.is_alphanumeric() || is_latin(next) == is_latin(first);
    is_same_script && Symbol::of(next).is_none() && has(font, next)
}

/// Greek comes after the Latin letters and their accents.
fn is_latin(character: char) -> bool {
    character < '\u{370}'
}

fn elements_of(font: &Font, glyph: GlyphId) -> Option<Vec<PathElement>> {
    let mut elements = Vec::new();
    font.outline_glyphs().get(glyph)?.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements).ok()?;
    Some(elements)
}

fn command(element: PathElement) -> Command {
    let at = Point::new;
    match element {
        PathElement::MoveTo { x, y } => Command::MoveTo(at(x, y)),
        PathElement::LineTo { x, y } => Command::LineTo(at(x, y)),
        PathElement::QuadTo { cx0, cy0, x, y } => Command::QuadTo(at(cx0, cy0), at(x, y)),
        PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
            Command::CurveTo(at(cx0, cy0), at(cx1, cy1), at(x, y))
        }
        PathElement::Close => Command::Close,
    }
}
