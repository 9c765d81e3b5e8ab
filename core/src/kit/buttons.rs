//! Rows that are pressed.

use super::widget::{Kind, Widget};
use super::{Id, Out, Text, Ui, Written};
use crate::gfx::{Colour, Rect, Style, divided};

/// How a button looks while it is neither pressed nor under the cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// The screen's main action.
    Main,
    /// The option that is currently chosen.
    Current,
    /// With no border, for a small key.
    Flat,
    /// Only its label, which is quiet.
    Bare,
}

/// A label for each place in a grid.
type Labels<'a> = &'a dyn Fn(u8, Out<'_>);

impl Ui<'_> {
    /// A row that is a button. It gives [`Action::Do`](super::Action::Do).
    pub fn button(&mut self, id: Id, label: impl Text) {
        self.button_row(id, Kind::Button, &label);
    }

    /// A button that adds a field and moves the [focus](super::Program::focus) there. Typing or pasting on it
    /// presses it first. Remove the field if it is still empty when the focus leaves, as after a refused paste.
    pub fn new_field_button(&mut self, id: Id, label: impl Text) {
        self.button_row(id, Kind::Adder, &label);
    }

    /// A button that the cursor passes by, for something that a [bound key](Self::bind) or a dialog also does.
    pub fn pointer_button(&mut self, id: Id, label: impl Text) {
        self.button_row(id, Kind::PointerOnly, &label);
    }

    /// Buttons side by side, in as many rows as they need. A button that is not on offer is dimmed but keeps its place.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// const FEWER: Id = Id::new(0);
    /// const MORE: Id = Id::new(1);
    ///
    /// #[derive(Clone, Debug, Default)]
    /// struct Tally(u8);
    ///
    /// impl Program for Tally {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.columns(|ui| ui.figure("Taken", self.0), |ui| ui.figure("Left", 9 - self.0));
    ///         ui.buttons(&[(FEWER, "Fewer"), (MORE, "More")], |id| if id == FEWER { self.0 > 0 } else { self.0 < 9 });
    ///         if ui.controls() == Controls::Keyboard {
    ///             ui.paragraph(Tone::Quiet, "Enter presses a button.");
    ///         }
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         match action {
    ///             Action::Do(FEWER) => self.0 -= 1,
    ///             Action::Do(MORE) => self.0 += 1,
    ///             _ => {}
    ///         }
    ///     }
    /// }
    ///
    /// let mut user = User::<Tally>::new();
    /// assert!(!user.taps("Fewer") && user.taps("More") && user.sees("Left: 8"));
    /// ```
    pub fn buttons(&mut self, buttons: &[(Id, &str)], is_on_offer: impl Fn(Id) -> bool) {
        let button = |index: u8| buttons.get(usize::from(index)).copied().unwrap_or((Id::BACK, ""));
        self.grid(
            buttons.len() as u8,
            &|index, out| button(index).1.write(out),
            &|ui, area, index, label| match button(index).0 {
                id if is_on_offer(id) => ui.pressable(area, id, Kind::Button, Look::Plain, label, label),
                _ => ui.canvas.line(area, Style::centre(Colour::Quiet), label),
            },
        );
    }

    /// A list to choose from: `count` buttons with the ids from `first` on, side by side where there is room.
    /// `label` writes the label of each, and the `current` one stands out.
    pub fn options(&mut self, first: Id, count: u8, current: Option<u8>, label: impl Fn(u8, Out<'_>)) {
        self.grid(count, &label, &|ui, area, index, label| {
            let look = if current == Some(index) { Look::Current } else { Look::Plain };
            ui.pressable(area, first.nth(index), Kind::Button, look, label, label);
        });
    }

    pub(crate) fn button_row(&mut self, id: Id, kind: Kind, label: &dyn Text) {
        let scale = &self.layout.scale;
        let width = self.width() - scale.padding;
        let lines = self.remembered(&|| scale.body.line_count(label, width));
        let area = self.control_row(scale.control + (lines - 1) * scale.line);
        self.pressable(area, id, kind, Look::Plain, label, label);
    }

    /// Equal places for `count` buttons, shared evenly among the fewest rows.
    fn grid(&mut self, count: u8, label: Labels<'_>, show: &dyn Fn(&mut Self, Rect, u8, &dyn Text)) {
        let (scale, label) = (&self.layout.scale, |index: u8| Written(move |out| label(index, out)));
        let width = self.width() + scale.step;
        let across = self.remembered(&|| {
            let widest =
                (0..count).map(|index| scale.body.width(&label(index))).fold(scale.control, i32::max);
            let rows = divided(i32::from(count) - 1, divided(width, widest + 4 * scale.step).max(1)) + 1;
            divided(i32::from(count) - 1, rows) + 1
        });
        let (mut row, mut places_left) = (Rect::NOWHERE, 0);
        for index in 0..count {
            if places_left == 0 {
                (row, places_left) = (self.control_row(scale.control), across);
            }
            let mut area = row;
            if row != Rect::NOWHERE {
                area = row.cut_left(divided(row.width() + scale.step, places_left));
                area.cut_right(scale.step);
            }
            places_left -= 1;
            show(self, area, index, &label(index));
        }
    }

    /// The place of a control, in a row that keeps it a step away from its neighbours.
    pub(crate) fn control_row(&mut self, height: i32) -> Rect {
        let step = self.layout.scale.step;
        match self.row(height + step) {
            Rect::NOWHERE => Rect::NOWHERE,
            row => Rect::new(row.left, row.top + (step + 1) / 2, row.width(), height),
        }
    }

    /// A button that shows `face`, and is called `name`.
    pub(crate) fn pressable(
        &mut self,
        area: Rect,
        id: Id,
        kind: Kind,
        look: Look,
        face: &dyn Text,
        name: &dyn Text,
    ) {
        self.face(area, id, look, face);
        self.report_widget(&Widget::new(Some(id), kind, area, name));
    }

    /// The cursor inverts a button, so that it shows in mono too. A pressed one is also narrower.
    pub(crate) fn face(&mut self, area: Rect, id: Id, look: Look, label: &dyn Text) {
        if !self.canvas.sees(area) {
            return;
        }
        let (scale, is_pressed) = (&self.layout.scale, self.cursor.pressed == Some(id));
        let (border, inside, ink) = match look {
            _ if is_pressed => (Colour::Quiet, Colour::Quiet, Colour::Page),
            _ if self.cursor.lights(id) => (Colour::Text, Colour::Text, Colour::Page),
            Look::Plain => (Colour::Line, Colour::Button, Colour::Text),
            Look::Main => (Colour::Accent, Colour::Main, Colour::OnMain),
            Look::Current => (Colour::Accent, Colour::Well, Colour::Accent),
            Look::Flat => (Colour::Button, Colour::Button, Colour::Text),
            Look::Bare => (Colour::Page, Colour::Page, Colour::Quiet),
        };
        if inside != Colour::Page {
            self.canvas.boxed(area.inset(is_pressed.into(), 0), border, inside);
        }
        let font =
            if matches!(look, Look::Main | Look::Current) { scale.typeface.strong } else { scale.body };
        let (room, style) = (area.inset(scale.step, 0), Style::centre(ink));
        if room.height() < 2 * scale.line {
            self.canvas.line_in(font, room, style, label);
        } else {
            let height = scale.body.line_count(label, room.width()) * scale.line;
            self.canvas.paragraph(room.centred(room.width(), height), style, label);
        }
    }
}
