//! A form's result.

use super::pair::Pair;
use super::{Fit, Widget};
use crate::gfx::{Colour, Style};
use crate::kit::layout::Pane;
use crate::kit::{Id, Text, Ui};

struct Answer<'a>(Pair<'a>);

impl Ui<'_> {
    /// A form's answer, which leads the screen and stays in sight. While an entry is bad, its problem is shown instead.
    ///
    /// A result that would crowd out the rows becomes a row.
    pub fn result(&mut self, caption: impl Text, value: impl Text) {
        if self.layout.measured.plan.bad_field.is_none() {
            self.add(&mut Answer(Pair::new(&caption, &value)));
        }
    }
}

impl Widget for Answer<'_> {
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        let scale = &ui.layout.scale;
        let pinned = self.0.measure(ui, Pane::Pinned);
        let height = match pinned.numbers() {
            (0, _) => scale.answer.line_height,
            (caption_lines, value_lines) => (caption_lines + value_lines) * scale.line,
        };
        if ui.can_pin(height) { pinned } else { self.0.measure(ui, ui.pane) }
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let scale = &ui.layout.scale;
        // Pinning needs room for the tallest row as well. So an unpinned result is set small, or its own height
        // would keep it unpinned.
        let font = if fit.pane == Pane::Pinned { scale.answer } else { scale.body };
        let area = self.0.show(
            ui,
            fit,
            (scale.body, Style::left(Colour::Text)),
            (font, Style::right(Colour::Accent)),
        );
        ui.describe(Some(Id::RESULT), area, self.0.first.text, Some(self.0.second.text));
    }
}
