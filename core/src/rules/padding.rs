//! A formatter's width, fill and alignment, for text that is written in pieces.

use core::fmt::{self, Alignment, Write};

/// Gives a type the `Display` of its [`Plain`](crate::plain::Plain) form, with padding.
macro_rules! padded_display {
    ($type:ty) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::rules::padding::pad(f, &$crate::plain::Plain(self))
            }
        }
    };
}
pub(super) use padded_display;

/// Pads `text` as a `str` is padded, but never cuts it to a precision: it may hold an amount.
///
/// With no heap to hold the text, it is written once to measure it and once more to print it.
pub(super) fn pad(f: &mut fmt::Formatter<'_>, text: &dyn fmt::Display) -> fmt::Result {
    let Some(width) = f.width() else { return text.fmt(f) };
    let mut length = Length(0);
    write!(length, "{text}")?;
    let spare = width.saturating_sub(length.0);
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Right) => spare,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    text.fmt(f)?;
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
