//! The furniture that the screens share: header, footer, figures and bars.

use core::fmt::Display;

use crate::gfx::{Canvas, Colour, GLYPH_WIDTH, Line, Rect, SCREEN, Style};
use crate::rules::money::Money;
use crate::rules::number::Number;

pub(super) const HEADER: Rect = SCREEN.strip(0, 12);
pub(crate) const FOOTER: Rect = SCREEN.strip(228, 12);
pub(super) const BODY: Rect = SCREEN.with_ends(HEADER.bottom(), FOOTER.top());

pub(super) fn header(canvas: &mut Canvas<'_>, title: &str, detail: &dyn Display) {
    if canvas.sees(HEADER) {
        canvas.fill(HEADER, Colour::Panel);
        canvas.label(HEADER.inset(2, 0), Style::left(Colour::Gold), title);
        canvas.value(HEADER.inset(1, 0), Style::right(Colour::Grey), detail);
    }
}

/// The header of a game, with the seed for others to type in.
pub(super) fn game_header(canvas: &mut Canvas<'_>, title: &str, seed: Option<u64>) {
    match seed {
        Some(seed) => header(canvas, title, &format_args!("Seed {}", Number::whole(seed))),
        None => header(canvas, title, &"Map file"),
    }
}

/// Lists a program's keys, given as `key:meaning|key:meaning`, and Esc.
pub(super) fn footer(canvas: &mut Canvas<'_>, keys: &str) {
    list_keys(canvas, &[keys, "|Esc:menu|"]);
}

/// Fills the footer from `parts`, the last of which ends with `|`.
pub(super) fn list_keys(canvas: &mut Canvas<'_>, parts: &[&str]) {
    if !canvas.sees(FOOTER) {
        return;
    }
    canvas.fill(FOOTER, Colour::Panel);
    let mut place = FOOTER.inset(2, 0);
    let mut part = Line::default();
    for keys in parts {
        for character in keys.chars() {
            let (colour, gap) = match character {
                ':' => (Colour::Gold, 3),
                '|' => (Colour::Grey, GLYPH_WIDTH + 3),
                _ => {
                    part.push(character);
                    continue;
                }
            };
            canvas.line(place, Style::left(colour), &mut part);
            place = place.with_left(place.left() + part.width() + gap);
            part = Line::default();
        }
    }
}

/// Covers the footer.
pub(crate) fn warning(canvas: &mut Canvas<'_>, text: &str) {
    canvas.fill(FOOTER, Colour::Maroon);
    canvas.label(FOOTER, Style::centre(Colour::White), text);
}

/// A caption on the left of `row`, and its value on the right.
pub(super) fn figure(canvas: &mut Canvas<'_>, row: Rect, caption: &str, value: &dyn Display) {
    if canvas.sees(row) {
        canvas.label(row, Style::left(Colour::Grey), caption);
        canvas.value(row, Style::right(Colour::White), value);
    }
}

#[inline(never)]
pub(super) fn count(canvas: &mut Canvas<'_>, row: Rect, caption: &str, count: u32) {
    figure(canvas, row, caption, &count);
}

#[inline(never)]
pub(super) fn amount(canvas: &mut Canvas<'_>, row: Rect, caption: &str, amount: Money) {
    figure(canvas, row, caption, &amount);
}

/// The length of a bar for `amount`, if `most` fills `length`. Anything but zero shows.
pub(super) fn bar_length(amount: Money, most: Money, length: i32) -> i32 {
    // A bar needs only the leading bits, and those can be divided in 32.
    let (mut part, mut whole) = (amount.cents(), most.cents());
    while whole >> 16 != 0 {
        (part, whole) = (part >> 1, whole >> 1);
    }
    let scaled = (part as u32 * length as u32).checked_div(whole as u32).unwrap_or(0) as i32;
    scaled.max((amount != Money::ZERO).into())
}
