//! A formatter's width, fill and alignment, for text that is written in pieces.

use core::fmt::{self, Alignment, Write};

/// Writes `value`, whose text is what `text` writes. It is padded as a `str` is, but never cut to a
/// precision: it may hold an amount.
pub(crate) fn padded(
    f: &mut fmt::Formatter<'_>,
    value: &dyn fmt::Display,
    text: impl FnOnce(&mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    match f.width() {
        Some(width) => pad(f, value, width),
        None => text(f),
    }
}

/// With no heap to hold the text, it is written once to measure it and once more to print it.
fn pad(f: &mut fmt::Formatter<'_>, value: &dyn fmt::Display, width: usize) -> fmt::Result {
    let is_alternate = f.alternate();
    let write =
        |out: &mut dyn Write| if is_alternate { write!(out, "{value:#}") } else { write!(out, "{value}") };
    let mut length = Length(0);
    write(&mut length)?;
    let spare = width.saturating_sub(length.0);
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Right) => spare,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write(f)?;
    (before..spare).try_for_each(|_| f.write_char(fill))
}

/// Counts characters.
struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.saturating_add(text.chars().count());
        Ok(())
    }
}
