//! Proportional bitmap fonts, whose digits have one width. `build/main.rs` packs them.

/// A character's place in every font. A font may end before it, or have an empty place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph(pub(super) u8);

impl Glyph {
    /// The box that stands for every character which the body font lacks.
    pub const MISSING: Self = Self::of(char::REPLACEMENT_CHARACTER);

    pub const fn of(character: char) -> Self {
        const FIRST_SYMBOL: u32 = 95 + 96;
        let code = character as u32;
        Self(match character {
            ' '..='~' => code - ' ' as u32,
            '\u{a0}'..='ÿ' => code - 0xa0 + 95,
            '…' => FIRST_SYMBOL + 1,
            '←'..='↓' => FIRST_SYMBOL + 2 + code - '←' as u32,
            '↵' => FIRST_SYMBOL + 6,
            '⌫' => FIRST_SYMBOL + 7,
            '⇧' => FIRST_SYMBOL + 8,
            '␣' => FIRST_SYMBOL + 9,
            '‹' => FIRST_SYMBOL + 10,
            '›' => FIRST_SYMBOL + 11,
            _ => FIRST_SYMBOL,
        } as u8)
    }
}

#[derive(Debug)]
pub(super) struct Metrics {
    /// Where the glyph's rows start in the font's bits, in bytes. It is a `u16` that needs no padding.
    start: [u8; 2],
    /// With the space before the next glyph.
    pub width: u8,
    /// How far the first row is above the baseline.
    pub rise: i8,
    pub height: u8,
}

#[derive(Debug)]
pub(crate) struct Font {
    pub capital_height: i32,
    pub line_height: i32,
    metrics: &'static [Metrics],
    bits: &'static [u8],
}

impl Font {
    /// A glyph that the font lacks has no width.
    pub(super) fn metrics(&self, glyph: Glyph) -> &Metrics {
        self.metrics.get(usize::from(glyph.0)).unwrap_or(&Metrics {
            start: [0; 2],
            width: 0,
            rise: 0,
            height: 0,
        })
    }

    pub fn width_of(&self, character: char) -> i32 {
        self.metrics(Glyph::of(character)).width.into()
    }

    /// The row of a glyph that is `y` below the baseline, with the leftmost dot in the lowest bit.
    pub(super) fn row(&self, glyph: &Metrics, y: i32) -> u32 {
        let row = (y + i32::from(glyph.rise)) as usize;
        if row >= glyph.height.into() {
            return 0;
        }
        let place = row * usize::from(glyph.width);
        let bytes = self.bits.get(usize::from(u16::from_le_bytes(glyph.start)) + place / 8..);
        let word = bytes.and_then(<[u8]>::first_chunk).map_or(0, |&word| u32::from_le_bytes(word));
        word >> (place % 8) & !(u32::MAX << (glyph.width % 32))
    }
}

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// The sizes of type, from the largest. A text that lacks a glyph or room in one gets the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    /// Only digits and their punctuation.
    Figure,
    /// This and the next have only ASCII.
    Heading,
    Strong,
    Body,
}

/// A font for each [`Size`].
#[derive(Debug)]
pub(crate) struct Typeface {
    pub(super) fonts: [&'static Font; 4],
    /// How large it is, in quarters of the usual one.
    quarters: i32,
}

impl Typeface {
    pub const USUAL: &Self = &Self { fonts: [&FIGURE, &HEADING, &STRONG, &BODY], quarters: 4 };
    pub const LARGE: &Self =
        &Self { fonts: [&LARGE_FIGURE, &LARGE_HEADING, &LARGE_STRONG, &LARGE_BODY], quarters: 7 };

    #[cfg_attr(not(test), expect(clippy::indexing_slicing, reason = "there is a font for every size"))]
    pub fn font(&self, size: Size) -> &'static Font {
        self.fonts[size as usize]
    }

    /// A length that suits the usual type, made to suit this one.
    pub fn scaled(&self, pixels: i32) -> i32 {
        pixels * self.quarters / 4
    }
}
