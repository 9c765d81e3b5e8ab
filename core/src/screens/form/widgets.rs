//! How fields, choices and buttons look.

use core::fmt::Display;

use super::cursor::{Cursor, Mode, decimals, dial_value};
use super::entry::{Entry, Kind, Problem, amount};
use crate::gfx::{Canvas, Colour, GLYPH_WIDTH, Line, Rect, SCREEN, Style};

pub(crate) const ROW_HEIGHT: i32 = 14;

/// The footer for a form, which is `otherwise` unless the dial has the arrows.
pub(crate) fn keys(cursor: Cursor, otherwise: &'static str) -> &'static str {
    if cursor.is_dialling() { "←→:digit|↑↓:turn it|Enter:done" } else { otherwise }
}

/// Names the field at `area`, from the left of it.
pub(crate) fn caption(canvas: &mut Canvas<'_>, area: Rect, text: &str) {
    canvas.label(area.with_sides(0, area.left() - 3), Style::right(Colour::Grey), text);
}

/// Draws an entry. `cursor` is given if it is on this field.
pub(crate) fn field(canvas: &mut Canvas<'_>, area: Rect, kind: Kind, entry: &Entry, cursor: Option<Cursor>) {
    if !canvas.sees(area) {
        return;
    }
    let is_bad = kind.problem(entry).is_some();
    let mut inside = well(canvas, area, cursor.is_some());
    if is_bad {
        let mark = area.inset(1, 1).with_right(inside.left() + GLYPH_WIDTH);
        canvas.fill(mark, Colour::Red);
        canvas.label(mark, Style::right(Colour::White), "!");
        inside = inside.with_left(mark.right());
    }
    let white = Style::right(Colour::White);
    match (kind, cursor.map(|cursor| cursor.mode)) {
        (_, Some(Mode::Dial(place))) => dial(canvas, inside, kind, entry, place),
        (Kind::Name(stand_in), _) if entry.is_empty() => {
            canvas.label(inside, Style::right(Colour::Grey), stand_in.name())
        }
        (Kind::Amount, _) if entry.is_empty() => canvas.label(inside, Style::right(Colour::Grey), "0.00"),
        (Kind::Amount, None) if !is_bad => canvas.value(inside, white, &amount(entry).unwrap_or_default()),
        (_, None) => canvas.label(inside, white, entry),
        (_, Some(_)) => canvas.line(inside, white, &mut tail(entry, inside)),
    }
    if cursor.is_some_and(|cursor| !cursor.is_dialling()) {
        canvas.fill(Rect::new(inside.right(), area.top() + 2, 1, area.height() - 4), Colour::Gold);
    }
}

/// A value that Left and Right switch.
pub(crate) fn choice(canvas: &mut Canvas<'_>, area: Rect, focused: bool, value: &dyn Display) {
    let inside = well(canvas, area, focused);
    let arrows = if focused { Colour::Gold } else { Colour::Edge };
    canvas.label(inside, Style::left(arrows), "←");
    canvas.label(inside, Style::right(arrows), "→");
    canvas.value(inside, Style::centre(Colour::White), value);
}

pub(crate) fn button(canvas: &mut Canvas<'_>, area: Rect, text: &str, focused: bool) {
    canvas.fill(area, if focused { Colour::Gold } else { Colour::Edge });
    canvas.label(area, Style::centre(if focused { Colour::Ink } else { Colour::White }), text);
}

/// Explains a problem just below its field, or just above if it would hide the `focus`.
pub(crate) fn explain(canvas: &mut Canvas<'_>, field: Rect, problem: Problem, focus: Rect) {
    let mut text = Line::new(&problem);
    let width = text.width() + 6;
    let below = Rect::new(field.left().min(SCREEN.right() - width - 2), field.bottom(), width, 12);
    let bubble = if below.overlaps(focus) { below.moved(0, -12 - field.height()) } else { below };
    canvas.boxed(bubble, Colour::Red, Colour::Maroon);
    canvas.line(bubble, Style::centre(Colour::White), &mut text);
}

/// Draws the box of a field, and returns the room for its text.
fn well(canvas: &mut Canvas<'_>, area: Rect, focused: bool) -> Rect {
    canvas.boxed(area, if focused { Colour::Gold } else { Colour::Edge }, Colour::Ink);
    area.with_sides(area.left() + 2, area.right() - 3)
}

/// As much of the end of `text` as fits, since that is where typing happens.
fn tail(text: &str, room: Rect) -> Line {
    let mut line = Line::default();
    let mut characters = text.chars();
    let mut start = text.chars();
    // Once `room` is full, each further character pushes one out at the start.
    let columns = room.width() / GLYPH_WIDTH;
    let mut count = 0;
    while characters.next().is_some() {
        count += 1;
        if count > columns {
            start.next();
        }
    }
    if count > columns {
        start.next();
        line.push('…');
    }
    start.for_each(|character| line.push(character));
    line
}

/// The digits from the right, padded with zeros as far as the one being turned.
fn dial(canvas: &mut Canvas<'_>, area: Rect, kind: Kind, entry: &Entry, turning: u8) {
    let mut rest = dial_value(kind, entry);
    let mut cell = area.inset(0, 1).with_left(area.right() - GLYPH_WIDTH);
    let mut place = 0;
    while rest > 0 || place <= turning.max(decimals(kind)) {
        let digit;
        (rest, digit) = (rest / 10, (rest % 10) as u32);
        if place > 0 && place == decimals(kind) {
            canvas.label(cell, Style::left(Colour::White), ".");
            cell = cell.moved(-GLYPH_WIDTH, 0);
        }
        if place == turning {
            canvas.fill(cell.with_left(cell.left() - 1), Colour::Gold);
        }
        let colour = if place == turning { Colour::Ink } else { Colour::White };
        canvas.number(cell, Style::left(colour), digit);
        cell = cell.moved(-GLYPH_WIDTH, 0);

        place += 1;
    }
}
