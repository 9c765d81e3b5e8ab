//! A number that is stepped up and down between two bounds.

use core::ops::RangeInclusive;

use super::choice::{CHOICE, Choice};
use crate::kit::kind::Kind;
use crate::kit::{Id, Out, Reader, Text, Turn, Ui, Unit, Writer};

/// A tap on the value only brings the cursor, as it must not raise a setpoint.
const STEPPER: Kind = Kind { repeats: true, tap: |app, id| app.move_focus(id), ..CHOICE };

/// The value of a [stepper](Ui::stepper), which is always within its range. As a [`Text`] it has its unit.
///
/// It is never half typed, as a [`Field`](crate::kit::Field) may be, so a device can act on it at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stepper {
    value: i32,
    least: i32,
    most: i32,
    unit: Unit,
    /// How far one turn moves the value. Change it for coarse and fine steps.
    pub step: i32,
}

impl Stepper {
    /// What [`save`](Self::save) writes.
    pub const SAVE_BYTES: usize = 4;

    /// A stepper at the start of its `range`. The numbers are in the last decimal of `unit`.
    pub const fn new(unit: Unit, range: RangeInclusive<i32>, step: i32) -> Self {
        Self { value: *range.start(), least: *range.start(), most: *range.end(), unit, step }
    }

    /// This stepper, [`set`](Self::set) to `value`.
    #[must_use]
    pub fn holding(mut self, value: i32) -> Self {
        self.set(value);
        self
    }

    /// The value, in the last decimal of its unit.
    pub fn value(&self) -> i32 {
        self.value
    }

    /// Goes to `value`, or to the nearer end of the range, and says whether `value` is within the range.
    pub fn set(&mut self, value: i32) -> bool {
        self.value = value.min(self.most).max(self.least);
        self.value == value
    }

    /// Takes one step. It stops at the ends of the range, and never goes round.
    pub fn turn(&mut self, turn: Turn) {
        self.set(match turn {
            Turn::Back => self.value.saturating_sub(self.step),
            Turn::Forward => self.value.saturating_add(self.step),
        });
    }

    /// Writes the value.
    pub fn save(&self, out: &mut Writer<'_>) {
        out.u32(self.value.cast_unsigned());
    }

    /// Reads what [`save`](Self::save) wrote, and refuses a value outside the range.
    pub fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.set(input.u32()?.cast_signed()).then_some(())
    }
}

impl Text for Stepper {
    fn write(&self, out: Out<'_>) {
        self.unit.of(self.value).write(out);
    }
}

impl Ui<'_> {
    /// A row with a number that Left, Right and its two arrows step, again and again while held. Each step gives
    /// [`Action::Turn`](crate::kit::Action::Turn), to pass to [`Stepper::turn`].
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// const TARGET: Id = Id::new(0);
    ///
    /// #[derive(Clone, Debug)]
    /// struct Freezer(Stepper);
    ///
    /// impl Default for Freezer {
    ///     fn default() -> Self {
    ///         Self(Stepper::new(Unit::new(1, "°C"), -240..=-120, 5).holding(-180))
    ///     }
    /// }
    ///
    /// impl Program for Freezer {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.stepper(TARGET, "Target", &self.0);
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         if let Action::Turn(TARGET, turn) = action {
    ///             self.0.turn(turn);
    ///         }
    ///     }
    /// }
    ///
    /// assert!(User::<Freezer>::new().presses(Input::Left).sees("Target: -18.5°C"));
    /// ```
    pub fn stepper(&mut self, id: Id, caption: impl Text, stepper: &Stepper) {
        self.add(&mut Choice { id, kind: &STEPPER, caption: &caption, value: stepper });
    }
}
