//! The 6 × 10 font: Latin-1 from `embedded-graphics`, and a few symbols of our own.

pub(crate) const GLYPH_WIDTH: i32 = 6;
pub(crate) const GLYPH_HEIGHT: i32 = 10;

/// A byte for each row, with the leftmost pixel in the lowest bit.
pub(super) type Bitmap = [u8; GLYPH_HEIGHT as usize];

/// Written by `build.rs`: space to `~`, no-break space to `ÿ`, and then the symbols.
const BITMAPS: &[Bitmap] = include_bytes!(concat!(env!("OUT_DIR"), "/font.bin")).as_chunks().0;

/// A place in [`BITMAPS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph(pub(super) u8);

impl Glyph {
    /// The box that stands for every character which the font lacks.
    pub const MISSING: Self = Self::of(char::REPLACEMENT_CHARACTER);

    pub const fn of(character: char) -> Self {
        const FIRST_SYMBOL: u32 = 95 + 96;
        let code = character as u32;
        Self(match character {
            ' '..='~' => code - ' ' as u32,
            '\u{a0}'..='ÿ' => code - 0xa0 + 95,
            '…' => FIRST_SYMBOL + 1,
            '←'..='↓' => FIRST_SYMBOL + 2 + code - '←' as u32,
            '₀'..='₉' => FIRST_SYMBOL + 6 + code - '₀' as u32,
            _ => FIRST_SYMBOL,
        } as u8)
    }

    /// The 3 × 5 form of a digit.
    pub(super) fn small(digit: char) -> Self {
        Self(Self::of('₀').0 + digit.to_digit(10).unwrap_or(0) as u8)
    }

    pub(super) fn bitmap(self) -> &'static Bitmap {
        BITMAPS.get(usize::from(self.0)).unwrap_or(&[0; _])
    }
}
