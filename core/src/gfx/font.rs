//! Proportional bitmap fonts, whose digits have one width. `build/main.rs` packs them.

/// A character's index, which is the same in every font. A font may have no glyph at that index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph(pub(super) u8);

impl Glyph {
    /// The box that stands for every character which the body font lacks.
    pub const MISSING: Self = Self::of(char::REPLACEMENT_CHARACTER);

    /// The box for a character that is as wide as it is high, such as a Chinese one.
    const WIDE: Self = Self::of('\u{3000}');

    /// Whether this is a box, and not the character's own glyph.
    pub fn is_box(self) -> bool {
        self == Self::MISSING || self == Self::WIDE
    }

    /// The inverse of [`of`](Self::of), for any glyph but a box.
    pub fn character(self) -> Option<char> {
        let known = (' '..='~').chain('\u{a0}'..='ÿ').chain("\u{fffd}…←↑→↓↵⌫⇧␣‹›".chars());
        { known }.nth(self.0.into()).filter(|_| !self.is_box())
    }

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
            '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}' | '\u{1f300}'.. => FIRST_SYMBOL + 12,
            _ => FIRST_SYMBOL,
        } as u8)
    }
}

/// Four small numbers in a word, as a font's table would otherwise be as large as its glyphs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Metrics(u32);

impl Metrics {
    /// Runs only in the compiler.
    const fn new(start: u32, width: u32, rise: u32, height: u32) -> Self {
        assert!(start < 1 << 14 && width < 64 && rise < 64 && height < 64);
        Self(start << 18 | width << 12 | rise << 6 | height)
    }

    /// Where the glyph's rows start in the font's bits, in bytes.
    fn start(self) -> usize {
        (self.0 >> 18) as usize
    }

    /// The width includes an empty column before the next glyph. A glyph that the font lacks has no width.
    pub fn width(self) -> i32 {
        (self.0 >> 12 & 63) as i32
    }

    /// How far the first row is above the baseline.
    pub fn rise(self) -> i32 {
        (self.0 >> 6 & 63) as i32
    }

    pub fn height(self) -> i32 {
        (self.0 & 63) as i32
    }
}

#[derive(Debug)]
pub(crate) struct Font {
    pub capital_height: i32,
    pub line_height: i32,
    pub is_bold: bool,
    /// The font for a text that lacks a glyph or room in this one.
    pub(super) smaller: Option<&'static Self>,
    metrics: &'static [Metrics],
    bits: &'static [u8],
}

impl Font {
    pub(super) fn metrics(&self, glyph: Glyph) -> Metrics {
        self.metrics.get(usize::from(glyph.0)).copied().unwrap_or(Metrics(0))
    }

    pub fn width_of(&self, character: char) -> i32 {
        self.metrics(Glyph::of(character)).width()
    }

    /// Gives the `wanted` dots of a glyph's rows from `first` on, with the leftmost in the lowest bit. The caller must
    /// stop at the glyph's height.
    pub(super) fn rows(&self, glyph: Metrics, first: i32, wanted: u32) -> impl FnMut() -> u32 {
        let columns = (glyph.width() - 1) as usize % 32;
        let bits = self.bits;
        let mask = wanted & !(u32::MAX << columns);
        let mut place = 8 * glyph.start() + first as usize * columns;
        move || {
            let word = bits.get(place / 8..place / 8 + 4).and_then(<[u8]>::first_chunk).copied();
            let row = u32::from_le_bytes(word.unwrap_or_default()) >> (place % 8) & mask;
            place += columns;
            row
        }
    }
}

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// The fonts of one screen.
#[derive(Debug)]
pub(crate) struct Typeface {
    /// The only font with all of Latin-1 and the symbols.
    pub body: &'static Font,
    pub strong: &'static Font,
    // The fonts for figures may have only digits and their punctuation.
    pub small_figure: &'static Font,
    pub figure: &'static Font,
    /// The typeface's size, in quarters of the usual typeface's.
    quarters: i32,
}

impl Typeface {
    pub const USUAL: &Self =
        &Self { body: &BODY, strong: &STRONG, small_figure: &SMALL_FIGURE, figure: &FIGURE, quarters: 4 };
    pub const LARGE: &Self = &Self {
        body: &LARGE_BODY,
        strong: &LARGE_STRONG,
        small_figure: &LARGE_HEADING,
        figure: &LARGE_FIGURE,
        quarters: 7,
    };

    /// A font of the small figures' size that also has letters. A program that never calls this does not link them.
    pub fn heading(&self) -> &'static Font {
        if self.small_figure.width_of('A') > 0 { self.small_figure } else { &HEADING }
    }

    /// Scales a length from the usual typeface to this one.
    pub fn scaled(&self, pixels: i32) -> i32 {
        pixels * self.quarters / 4
    }
}
