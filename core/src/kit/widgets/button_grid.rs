//! Buttons of equal size, shared evenly among the fewest rows.

use super::button::{BUTTON, Look};
use super::{Fit, Widget};
use crate::gfx::{Colour, Rect, Style, divided};
use crate::kit::{Id, Out, Text, Ui, Written};

struct ButtonGrid<'a> {
    count: u8,
    label: &'a dyn Fn(u8, Out<'_>),
    /// The id and the look of the button at an index, or `None` if the button is not on offer.
    button: &'a dyn Fn(u8) -> Option<(Id, Look)>,
}

impl Ui<'_> {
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
        let at = |index: u8| buttons.get(usize::from(index));
        self.add(&mut ButtonGrid {
            count: buttons.len() as u8,
            label: &|index, out| at(index).map_or("", |(_, label)| label).write(out),
            button: &|index| at(index).filter(|(id, _)| is_on_offer(*id)).map(|(id, _)| (*id, Look::Plain)),
        });
    }

    /// A list to choose from: `count` buttons with the ids from `first` on, side by side where there is room.
    /// `label` writes the label of each, and the `current` one stands out.
    pub fn options(&mut self, first: Id, count: u8, current: Option<u8>, label: impl Fn(u8, Out<'_>)) {
        let look = |index: u8| if current == Some(index) { Look::Current } else { Look::Plain };
        self.add(&mut ButtonGrid {
            count,
            label: &label,
            button: &|index| Some((first.nth(index), look(index))),
        });
    }
}

impl ButtonGrid<'_> {
    fn label(&self, index: u8) -> impl Text {
        Written(move |out| (self.label)(index, out))
    }
}

impl Widget for ButtonGrid<'_> {
    /// The number is the count of buttons in a row.
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        let scale = &ui.layout.scale;
        let widths = (0..self.count).map(|index| scale.body.width(&self.label(index)));
        let pitch = widths.fold(scale.control, i32::max) + 4 * scale.step;
        let most_across = divided(ui.width() + scale.step, pitch).max(1);
        let last = i32::from(self.count) - 1;
        let rows = divided(last, most_across) + 1;
        Fit::new(ui.pane, divided(last, rows) + 1, 0)
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let scale = &ui.layout.scale;
        let (across, _) = fit.numbers();
        let mut row = Rect::NOWHERE;
        let mut places_left = 0;
        for index in 0..self.count {
            if places_left == 0 {
                row = ui.control_row(scale.control);
                places_left = across;
            }
            let mut area = row;
            if row != Rect::NOWHERE {
                area = row.cut_left(divided(row.width() + scale.step, places_left));
                area.cut_right(scale.step);
            }
            places_left -= 1;
            let label = self.label(index);
            match (self.button)(index) {
                Some((id, look)) => ui.pressable(area, id, &BUTTON, look, &label, &label),
                None => ui.canvas.text(area, Style::centre(Colour::Quiet), &label),
            }
        }
    }
}
