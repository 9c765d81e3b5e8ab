//! Buttons and choices.

use super::{Id, Kind, Turn, Ui, theme};
use crate::gfx::{Rect, Style, text_height};
use crate::text::{Text, text};

const ARROW_WIDTH: i32 = 12;

impl Ui<'_> {
    /// Whether Enter would press `id`.
    pub fn is_lit(&self, id: Id) -> bool {
        id == if self.cursor.tool == Id::NONE { self.cursor.focus } else { self.cursor.tool }
    }

    pub fn button(&mut self, area: Rect, id: Id, kind: Kind, text: &dyn Text) {
        self.symbol_button(area, id, kind, text, text);
    }

    /// A button that shows `face`, and is called `text`.
    pub fn symbol_button(&mut self, area: Rect, id: Id, kind: Kind, face: &dyn Text, text: &dyn Text) {
        if self.canvas.sees(area) {
            let (ground, ink) =
                if self.is_lit(id) { (theme::ACCENT, theme::WELL) } else { (theme::BORDER, theme::TEXT) };
            self.canvas.fill(area, ground);
            let lines = area.centred(area.width(), text_height(face, area.width()));
            self.canvas.paragraph(lines, Style::centre(ink), face);
        }
        self.widget(id, kind, area, text);
    }

    /// One of several buttons, of which the current ones stand out.
    pub fn tab(&mut self, area: Rect, id: Id, is_current: bool, text: &dyn Text) {
        let (ground, ink) =
            if is_current { (theme::GOOD, theme::WELL) } else { (theme::BORDER, theme::TEXT) };
        self.canvas.fill(area, ground);
        self.canvas.line(area, Style::centre(ink), text);
        self.widget(id, Kind::Shortcut, area, text);
    }

    /// A value that Left and Right, or the arrows at its ends, turn.
    pub fn choice(&mut self, area: Rect, id: Id, caption: &str, value: &dyn Text) {
        let inside = self.well(area, id, true);
        self.canvas.line(inside, Style::centre(theme::TEXT), value);
        self.widget(id, Kind::Choice, inside, &text!("{}: {}", caption, value));
        self.arrows(area, id, caption);
    }

    /// Takes `width` off the left of `row` for a control's caption.
    pub fn caption(&mut self, row: &mut Rect, width: i32, caption: &dyn Text) {
        self.canvas.line(row.cut_left(width).inset(1, 0).moved(-1, 0), Style::right(theme::QUIET), caption);
    }

    /// Draws the box of a field or a choice, and returns the part that any arrows leave.
    pub(super) fn well(&mut self, area: Rect, id: Id, has_arrows: bool) -> Rect {
        let border = if id == self.cursor.focus { theme::ACCENT } else { theme::BORDER };
        self.canvas.boxed(area, border, theme::WELL);
        area.inset(if has_arrows { ARROW_WIDTH } else { 0 }, 0)
    }

    pub(super) fn arrows(&mut self, mut area: Rect, id: Id, caption: &str) {
        let ends = [
            (area.cut_left(ARROW_WIDTH), Turn::Back, "←", "Previous"),
            (area.cut_right(ARROW_WIDTH), Turn::On, "→", "Next"),
        ];
        for (end, turn, face, word) in ends {
            self.canvas.fill(end.inset(1, 1), theme::BORDER);
            self.canvas.line(end, Style::centre(theme::TEXT), &face);
            self.widget(id, Kind::Arrow(turn), end, &text!("{} {}", word, caption));
        }
    }
}
