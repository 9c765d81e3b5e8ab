//! Packs the fonts: X11's Helvetica bitmaps from `u8g2-fonts`, and the symbols that are drawn in `art.rs`.
//!
//! Doing it here keeps that crate and its decoder out of the core. `FONT-LICENSE` has the fonts' notice.

mod art;
mod glyph;

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use glyph::Glyph;
use u8g2_fonts::FontRenderer;
use u8g2_fonts::fonts::*;

/// Capitals stand in the middle of a line, which leaves room for accents and tails.
#[derive(Clone, Copy)]
struct Heights {
    capital: i32,
    line: i32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let ascii: String = (' '..='~').collect();
    let latin_1: String = ascii.chars().chain('\u{a0}'..='ÿ').collect();
    // A readout's unit is set as a heading.
    let headings = format!("{ascii}°");
    let figures = " %,-./0123456789";
    let table = [
        ("BODY", None, FontRenderer::new::<u8g2_font_helvR08_tf>(), &*latin_1, 8, 12),
        ("STRONG", Some("BODY"), FontRenderer::new::<u8g2_font_helvB08_tf>(), &ascii, 8, 12),
        ("HEADING", Some("STRONG"), FontRenderer::new::<u8g2_font_helvB10_tf>(), &headings, 11, 16),
        ("SMALL_FIGURE", Some("STRONG"), FontRenderer::new::<u8g2_font_helvB10_tf>(), figures, 11, 16),
        ("FIGURE", Some("SMALL_FIGURE"), FontRenderer::new::<u8g2_font_helvB18_tf>(), figures, 18, 24),
        ("LOGO", Some("HEADING"), FontRenderer::new::<u8g2_font_helvB24_tf>(), "ABCDEL", 25, 32),
        ("LARGE_BODY", None, FontRenderer::new::<u8g2_font_helvR14_tf>(), &latin_1, 14, 21),
        ("LARGE_STRONG", Some("LARGE_BODY"), FontRenderer::new::<u8g2_font_helvB14_tf>(), &ascii, 14, 21),
        (
            "LARGE_HEADING",
            Some("LARGE_STRONG"),
            FontRenderer::new::<u8g2_font_helvB18_tf>(),
            &headings,
            19,
            28,
        ),
        ("LARGE_FIGURE", Some("LARGE_HEADING"), FontRenderer::new::<u8g2_font_helvB24_tf>(), figures, 24, 36),
    ];
    let mut source = String::new();
    for (name, smaller, font, characters, capital, line) in table {
        // The order is that of `Glyph::of` in `src/gfx/font.rs`. A font ends with its last character.
        let last = characters.chars().last().unwrap_or(' ');
        let mut glyphs: Vec<Glyph> = Vec::new();
        for character in latin_1.chars().take_while(|&character| character <= last) {
            let is_wanted = characters.contains(character);
            glyphs.push(if is_wanted { Glyph::from_font(&font, character)? } else { Glyph::default() });
        }
        if characters == latin_1 {
            glyphs.extend(art::SYMBOLS.map(|rows| Glyph::from_art(rows, capital / 7)));
        }
        write_font(&mut source, name, smaller, Heights { capital, line }, &glyphs)?;
    }
    let mut tiny = vec![Glyph::default(); usize::from(b'0' - b' ')];
    tiny.extend(art::TINY_DIGITS.map(|rows| Glyph::from_art(rows, 1)));
    write_font(&mut source, "TINY", None, Heights { capital: 5, line: 5 }, &tiny)?;

    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("fonts.rs"), source)?;
    println!("cargo::rerun-if-changed=build");
    Ok(())
}

/// Writes a `Font` of `src/gfx/font.rs`.
fn write_font(
    source: &mut String,
    name: &str,
    smaller: Option<&str>,
    heights: Heights,
    glyphs: &[Glyph],
) -> Result<(), Box<dyn Error>> {
    let Heights { capital, line } = heights;
    let mut metrics = String::new();
    let mut bits = Vec::<u8>::new();
    for glyph in glyphs {
        let ascent = (line + capital) / 2;
        let glyph = glyph.clone().fitted(ascent, line - ascent);
        let start = bits.len();
        let width = glyph.width;
        let rise = -glyph.rows().start;
        let height = glyph.rows().len();
        write!(metrics, "Metrics::new({start}, {width}, {rise}, {height}),")?;
        bits.extend(glyph.packed());
    }
    // A row is read as part of four bytes.
    bits.extend([0; 3]);
    // The fonts that others fall back on are the plain ones.
    let is_bold = smaller.is_some();
    let fields = format!(
        "capital_height: {capital}, line_height: {line}, is_bold: {is_bold}, metrics: &[{metrics}], bits: &{bits:?}"
    );
    let smaller = smaller.map_or("None".into(), |name| format!("Some(&{name})"));
    Ok(writeln!(source, "pub(crate) static {name}: Font = Font {{ {fields}, smaller: {smaller} }};")?)
}
