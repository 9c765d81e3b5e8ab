//! The rows that a view is made of. Each file has one: its method of [`Ui`], its measuring, shapes, words and input.

mod answer;
mod bar;
pub(super) mod board;
pub(crate) mod button;
mod button_grid;
pub(crate) mod captioned;
mod chart;
mod choice;
mod entry;
mod field;
mod figure;
pub(super) mod line_chart;
mod pair;
pub(super) mod paragraph;
mod readout;
pub(super) mod stepper;
mod switch;
mod title;

use super::Ui;
use super::layout::Pane;

/// A row of a view. It takes its room from the pane with [`Ui::row`], in one piece or line by line.
pub(crate) trait Widget {
    /// Makes the decisions that need text to be measured. The app remembers them until the next event.
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit;

    /// Gives the row's shapes and parts.
    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit);
}

/// What measuring a widget has decided.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    pub pane: Pane,
    /// Counts of lines or widths. Each widget says what its own are.
    numbers: [u8; 2],
}

impl Fit {
    pub fn new(pane: Pane, first: i32, second: i32) -> Self {
        let narrowed = |number: i32| u8::try_from(number).unwrap_or(u8::MAX);
        Self { pane, numbers: [narrowed(first), narrowed(second)] }
    }

    pub fn numbers(self) -> (i32, i32) {
        let [first, second] = self.numbers;
        (first.into(), second.into())
    }
}

/// `part` out of `whole` of a `length` in pixels, rounded down. `part` is at most `whole`.
fn share(part: u32, whole: u32, length: i32) -> i32 {
    // Dropping low bits keeps the product within 32 bits, which a small processor can divide by itself.
    let spare_bits = 12_u32.saturating_sub(whole.leading_zeros());
    ((part >> spare_bits) * length.max(0).cast_unsigned())
        .checked_div(whole >> spare_bits)
        .unwrap_or(0)
        .cast_signed()
}
