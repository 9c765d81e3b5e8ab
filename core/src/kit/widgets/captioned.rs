//! What the controls with a caption share: the caption's column, the well beside it, and the arrows in the well.

use super::Fit;
use super::button::Look;
use crate::gfx::{Colour, Rect, Style, Typeset};
use crate::kit::kind::{Effects, Kind, Role};
use crate::kit::part::Part;
use crate::kit::{Id, Purpose, Text, Turn, Ui, text};

/// A wider control would be no more use, and slower to redraw.
const MOST_CONTROL_WIDTH: i32 = 176;
const CAPTION: Style = Style::left(Colour::Quiet);
const ARROW: Kind = Kind { role: Role::Button, purpose: Purpose::Arrow, tap: tap_arrow, ..Kind::TEXT };
const REPEATING_ARROW: Kind = Kind { repeats: true, ..ARROW };

/// An arrow does what its key would do to its control.
pub(crate) fn tap_arrow(app: &mut dyn Effects, arrow: Id) {
    let (control, turn) = arrow.as_arrow();
    app.move_focus(control);
    // The control may have gone while its arrow was held.
    if app.bearings().focused.is_some() && app.focus() == Some(control) {
        app.offer(turn.key());
    }
}

impl Ui<'_> {
    /// The space of a field that does not apply at the moment, so that the other rows stay put.
    pub fn empty_row(&mut self) {
        self.control_row(self.layout.scale.control);
    }

    /// The numbers are the width of the caption's column, and the caption's count of lines if it goes above the control.
    /// It goes above if it would leave the control less than `least_width`.
    pub(super) fn measure_caption(&mut self, caption: &dyn Text, least_width: i32) -> Fit {
        let pane = self.pane;
        let scale = &self.layout.scale;
        if !self.flow().has_captions {
            return Fit::new(pane, 0, 0);
        }
        let most_width = self.width() - least_width;
        let width = scale.body.width(caption) + scale.padding;
        let Some(width) = u8::try_from(width).ok().filter(|_| width <= most_width) else {
            return Fit::new(pane, 0, scale.body.line_count(caption, self.width()));
        };
        self.note(|measured| {
            let widest = measured.plan.caption_widths.of_mut(pane);
            *widest = width.max(*widest);
        });
        let widest = *self.layout.measured.plan.caption_widths.of(pane);
        Fit::new(pane, most_width.min(width.max(widest).into()), 0)
    }

    /// Shows a caption, and returns the place for its control. The caption's words are the control's to give.
    pub(super) fn show_caption(&mut self, caption: &dyn Text, fit: Fit) -> Rect {
        let scale = &self.layout.scale;
        let (column, lines_above) = fit.numbers();
        if lines_above > 0 {
            self.set_lines(0, lines_above, (scale.body, CAPTION), &mut Typeset::new(caption));
        }
        let mut area = self.control_row(scale.control);
        if area != Rect::NOWHERE && column > 0 {
            self.canvas.text(area.cut_left(column), CAPTION, caption);
        }
        area.left = area.left.max(area.right - scale.scaled(MOST_CONTROL_WIDTH));
        area
    }

    /// A control's place together with its caption's, be that beside it or above it.
    pub(super) fn with_caption(&mut self, control: Rect, fit: Fit) -> Rect {
        if control == Rect::NOWHERE {
            return control;
        }
        let viewport = self.flow().viewport;
        let (_, lines_above) = fit.numbers();
        let top = viewport.top.max(control.top - lines_above * self.layout.scale.line);
        Rect { left: viewport.left, top, ..control }
    }

    pub(super) fn arrow_width(&self) -> i32 {
        let scale = &self.layout.scale;
        if scale.is_touch { scale.control } else { scale.line }
    }

    /// The colour of the value in a control's box. The box is inverted while an encoder changes the value.
    pub(super) fn value_colour(&self, has_focus: bool) -> Colour {
        if has_focus && self.cursor.is_changing { Colour::Page } else { Colour::Text }
    }

    /// Draws the box of a field or a choice, and returns the part that any arrows leave.
    pub(super) fn well(&mut self, area: Rect, id: Id, has_arrows: bool) -> Rect {
        if area == Rect::NOWHERE {
            return area;
        }
        let is_lit = self.cursor.lights(id) || self.cursor.pressed == Some(id);
        let inside =
            if self.cursor.lights(id) && self.cursor.is_changing { Colour::Accent } else { Colour::Well };
        self.canvas.boxed(area, if is_lit { Colour::Accent } else { Colour::Line }, inside);
        area.inset(if has_arrows { self.arrow_width() } else { 0 }, 0)
    }

    pub(super) fn arrows(&mut self, mut area: Rect, id: Id, control: &Kind, caption: &dyn Text) {
        if area == Rect::NOWHERE || !self.wants(area) {
            return;
        }
        let width = self.arrow_width();
        let kind = if control.repeats { &REPEATING_ARROW } else { &ARROW };
        self.arrow(area.cut_left(width), id, Turn::Back, kind, caption);
        self.arrow(area.cut_right(width), id, Turn::Forward, kind, caption);
    }

    fn arrow(&mut self, area: Rect, id: Id, turn: Turn, kind: &'static Kind, caption: &dyn Text) {
        let (face, word) = if turn == Turn::Back { ("‹", "Previous") } else { ("›", "Next") };
        self.face(area.inset(1, 1), id.arrow(turn), Look::Flat, &face);
        self.report(&Part::new(Some(id.arrow(turn)), kind, area, &text!("{} {}", word, caption)));
    }
}
