//! A formatter's width, fill and alignment, for text that is written in pieces.

use core::fmt::{self, Alignment, Write};

type Text<'a> = &'a dyn Fn(&mut fmt::Formatter<'_>) -> fmt::Result;

/// Pads `text` as a `str` is padded, but never cuts it to a precision: it may hold an amount.
///
/// With no heap to hold the text, it is written once to measure it and once more to print it.
pub(super) fn padded(f: &mut fmt::Formatter<'_>, text: Text<'_>) -> fmt::Result {
    let Some(width) = f.width() else { return text(f) };
    let mut length = Length(0);
    write!(length, "{}", Unpadded(text))?;
    let spare = width.saturating_sub(length.0);
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Right) => spare,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    text(f)?;
    (before..spare).try_for_each(|_| f.write_char(fill))
}

/// Whatever `text` writes, as a value that is [`padded`].
pub(crate) fn display(text: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result) -> impl fmt::Display {
    struct Padded<F>(F);

    impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for Padded<F> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            padded(f, &self.0)
        }
    }
    Padded(text)
}

struct Unpadded<'a>(Text<'a>);

impl fmt::Display for Unpadded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

/// Counts characters.
struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.saturating_add(text.chars().count());
        Ok(())
    }
}
