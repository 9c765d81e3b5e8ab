//! Rows that are pressed.

use super::layout::Pane;
use super::ui::{Kind, Widget};
use super::{Id, Text, Turn, Ui};
use crate::gfx::{Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, Style, share, text_height, text_width};

const PADDING: i32 = 2;

impl Ui<'_> {
    /// A row that is a button. It gives [`Action::Do`](super::Action::Do).
    pub fn button(&mut self, id: Id, label: impl Text) {
        self.button_row(id, Kind::Button, 1, &label);
    }

    /// A button that adds a field and moves the [focus](super::Program::focus) there. Typing or pasting on it
    /// presses it first.
    pub fn add_button(&mut self, id: Id, label: impl Text) {
        self.button_row(id, Kind::Adder, 1, &label);
    }

    /// A large button that the cursor passes by, for something that a [key](Self::key) or a dialog also does.
    pub fn shortcut(&mut self, id: Id, label: impl Text) {
        self.button_row(id, Kind::Shortcut, 2, &label);
    }

    /// Buttons side by side, in as many rows as they need. One that is not on offer is dim, so the others stay put.
    pub fn buttons(&mut self, buttons: &[(Id, &str)], is_on_offer: impl Fn(Id) -> bool) {
        self.grid(buttons, 0, &|ui, area, id, label| match is_on_offer(id) {
            true => ui.pressable(area, id, Kind::Button, &label, &label),
            false => ui.canvas.line(area, Style::centre(Colour::Line), &label),
        });
    }

    /// Small [shortcuts](Self::shortcut) side by side, of which the current ones stand out.
    pub fn tabs(&mut self, tabs: &[(Id, &str)], is_current: impl Fn(Id) -> bool) {
        self.grid(tabs, 0, &|ui, area, id, label| {
            let (ground, ink) =
                if is_current(id) { (Colour::Good, Colour::Well) } else { (Colour::Line, Colour::Text) };
            ui.face(area, ground, ink, &label);
            ui.tell(&Widget::new(Some(id), Kind::Shortcut, area, &label), 0);
        });
    }

    fn button_row(&mut self, id: Id, kind: Kind, least_lines: i32, label: &dyn Text) {
        let width = self.width();
        let lines =
            self.remembered(&|| text_height(label, width - 2 * PADDING) / GLYPH_HEIGHT).max(least_lines);
        let height = self.layout.row_height.max(lines * GLYPH_HEIGHT + 2);
        let area = self.spaced_row(height);
        self.pressable_row(area, height + 1, id, kind, label, label);
    }

    /// Equal places for `buttons`, shared evenly among the fewest rows.
    pub(crate) fn grid(
        &mut self,
        buttons: &[(Id, &str)],
        extra_height: i32,
        show: &dyn Fn(&mut Self, Rect, Id, &str),
    ) {
        let (width, count) = (self.width() + 2, buttons.len() as i32);
        let across = self.remembered(&|| {
            let widest = buttons.iter().map(|(_, label)| text_width(label)).max().unwrap_or(0);
            let rows = share(count - 1, share(width, widest + GLYPH_WIDTH / 2).max(1)) + 1;
            share(count - 1, rows) + 1
        });
        for line in buttons.chunks(across.max(1) as usize) {
            let (row, pitch) = (self.spaced_row(self.layout.row_height + extra_height), share(width, across));
            for (index, &(id, label)) in (0..).zip(line) {
                let area = Rect::new(row.left + index * pitch, row.top, pitch - 2, row.height());
                show(self, if row == Rect::NOWHERE { row } else { area }, id, label);
            }
        }
    }

    /// A row with a pixel to spare above it.
    fn spaced_row(&mut self, height: i32) -> Rect {
        match self.row(height + 1) {
            Rect::NOWHERE => Rect::NOWHERE,
            row => Rect { top: row.top + 1, ..row },
        }
    }

    /// A button of one line that shows `face`, and is called `name`.
    pub(crate) fn pressable(&mut self, area: Rect, id: Id, kind: Kind, face: &dyn Text, name: &dyn Text) {
        self.pressable_row(area, self.layout.row_height + 1, id, kind, face, name);
    }

    fn pressable_row(
        &mut self,
        area: Rect,
        height: i32,
        id: Id,
        kind: Kind,
        face: &dyn Text,
        name: &dyn Text,
    ) {
        let (ground, ink) = if self.cursor.lights(id) {
            (Colour::Accent, Colour::Well)
        } else {
            (Colour::Line, Colour::Text)
        };
        self.face(area, ground, ink, face);
        self.tell(&Widget::new(Some(id), kind, area, name), height);
    }

    fn face(&mut self, area: Rect, ground: Colour, ink: Colour, label: &dyn Text) {
        if !self.canvas.sees(area) {
            return;
        }
        self.canvas.fill(area, ground);
        let room = area.inset(PADDING, 1);
        if room.height() < 2 * GLYPH_HEIGHT {
            self.canvas.line(area, Style::centre(ink), label);
        } else {
            self.canvas.paragraph(
                room.centred(room.width(), text_height(label, room.width())),
                Style::centre(ink),
                label,
            );
        }
    }

    /// The two buttons under each pane whose rows do not all fit.
    pub(super) fn scrollers(&mut self) {
        for pane in Pane::SCROLLING {
            let Some(mut bar) = self.layout.viewport(pane).1.map(|bar| bar.inset(0, 1)) else { continue };
            let (back, on) = (bar.cut_right(bar.width() / 3), bar);
            let on = Rect { right: on.right - 2, ..on };
            for (area, turn, face, name) in
                [(on, Turn::On, "↓ More", "Scroll down"), (back, Turn::Back, "↑", "Scroll up")]
            {
                // One that has reached its end is dim, but stays, as the cursor may be on it.
                let id = Id::scroller(pane as u8, turn);
                let (ground, ink) = match (self.cursor.lights(id), self.layout.can_scroll(pane, turn)) {
                    (true, _) => (Colour::Accent, Colour::Well),
                    (false, true) => (Colour::Line, Colour::Text),
                    (false, false) => (Colour::Well, Colour::Line),
                };
                self.face(area, ground, ink, &face);
                self.tell(&Widget::new(Some(id), Kind::Scroller(pane, turn), area, &name), 0);
            }
        }
    }
}
