//! Two texts, one on the left and one on the right, or else one below the other. Several widgets are set so.

use super::Fit;
use crate::gfx::{Font, Rect, Style, Typeset};
use crate::kit::layout::Pane;
use crate::kit::{Text, Ui};

pub(super) struct Pair<'a> {
    pub first: Typeset<'a>,
    pub second: Typeset<'a>,
    /// The room to leave on the left.
    pub indent: i32,
}

/// How one of the texts is set. It is set smaller if it must be.
pub(super) type Type = (&'static Font, Style);

impl<'a> Pair<'a> {
    pub fn new(first: &'a dyn Text, second: &'a dyn Text) -> Self {
        Self { first: Typeset::new(first), second: Typeset::new(second), indent: 0 }
    }

    /// The numbers are each text's count of lines. Both are 0 if the texts share a row.
    pub fn measure(&mut self, ui: &Ui<'_>, pane: Pane) -> Fit {
        let body = ui.layout.scale.body;
        let padding = ui.layout.scale.padding;
        let width = ui.width_of(pane) - self.indent;
        let second_width = body.width_of_glyphs(self.second.glyphs());
        if body.width_of_glyphs(self.first.glyphs()) + padding.min(second_width) + second_width <= width {
            return Fit::new(pane, 0, 0);
        }
        let second_lines = if second_width == 0 { 0 } else { body.line_count(self.second.text, width) };
        Fit::new(pane, body.line_count(self.first.text, width), second_lines)
    }

    /// Returns the area in sight.
    pub fn show(&mut self, ui: &mut Ui<'_>, fit: Fit, first: Type, second: Type) -> Rect {
        let (first_lines, second_lines) = fit.numbers();
        if first_lines == 0 {
            return self.show_in_one_row(ui, first, second);
        }
        let above = ui.set_lines(self.indent, first_lines, first, &mut self.first);
        let below = ui.set_lines(self.indent, second_lines, second, &mut self.second);
        above.joined_to(below)
    }

    fn show_in_one_row(&mut self, ui: &mut Ui<'_>, first: Type, second: Type) -> Rect {
        let scale = &ui.layout.scale;
        let (first_font, first_style) = first;
        let (second_font, second_style) = second;
        let area = ui.row(first_font.line_height.max(second_font.line_height));
        if !ui.canvas.sees(area) {
            return area;
        }
        // A text in a larger font keeps clear of the other, which is in the body font.
        let taken = |text: &mut Typeset<'_>| {
            let width = scale.body.width_of_glyphs(text.glyphs());
            width + scale.padding.min(width)
        };
        let mut first_place = Rect { left: area.left + self.indent, ..area };
        let mut second_place = first_place;
        if !core::ptr::eq(first_font, scale.body) {
            first_place.right -= taken(&mut self.second);
        } else if !core::ptr::eq(second_font, scale.body) {
            second_place.left += taken(&mut self.first);
        }
        ui.canvas.letter(first_place, self.first.lettering(first_font, first_style));
        ui.canvas.letter(second_place, self.second.lettering(second_font, second_style));
        area
    }
}
