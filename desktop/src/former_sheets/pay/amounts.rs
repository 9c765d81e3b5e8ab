//! One person's pay for one week, and which parts of it are printed.

use labcade_core::rules::money::{Money, MoneyError};

use super::PayOptions;
use crate::former_sheets::columns::Role;
use crate::former_sheets::load::Row;
use crate::former_sheets::rows::Table;

pub const KEYS: [&str; 9] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun", "extra", "total"];
pub const EXTRA: usize = 7;
const TOTAL: usize = 8;

/// An amount for each of [`KEYS`].
#[derive(Clone, Default)]
pub struct Amounts([Money; KEYS.len()]);

impl Amounts {
    /// Adds what `row` pays to a day, or to [`EXTRA`].
    pub fn add(&mut self, place: usize, pay: Result<Money, MoneyError>, row: Row<'_>) -> Result<(), String> {
        for place in [place, TOTAL] {
            let sum = pay.ok().and_then(|pay| self.0[place].checked_add(pay));
            self.0[place] = sum.ok_or_else(|| {
                format!("line {}: the week's total is {}", row.line(), MoneyError::TooLarge)
            })?;
        }
        Ok(())
    }

    pub fn total(&self) -> Money {
        self.0[TOTAL]
    }

    pub fn at<'a>(&'a self, places: &'a [usize]) -> impl Iterator<Item = Money> + 'a {
        places.iter().map(|&place| self.0[place])
    }
}

/// The indices in [`KEYS`] to print: Monday to Friday and the total always, and the rest if the file may have them.
pub fn places_shown(table: &Table<'_>, options: &PayOptions) -> Vec<usize> {
    let is_shown = |&place: &usize| match KEYS[place] {
        "sat" | "sun" => table.kind.is_of_shifts() || table.has(Role::Sat) || table.has(Role::Sun),
        "extra" => table.has(Role::Extra) || table.has(Role::Overtime) || options.overtime.is_some(),
        _ => true,
    };
    (0..KEYS.len()).filter(is_shown).collect()
}
