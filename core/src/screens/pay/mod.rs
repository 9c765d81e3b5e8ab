//! WeeklyPay: a form for two employees' weeks.

#[cfg(test)]
mod tests;
mod view;

use super::Input;
use super::form::{self, AmountEntry, Cursor, Edit, Entry, Kind, NameEntry, NumberEntry, StandIn, entry_of};
use crate::gfx::Damage;
use crate::rules::RangeError;
use crate::rules::money::{Money, MoneyError};
use crate::rules::pay::{Days, Week};
use crate::save::{Reader, Writer};

/// Name, week and five days. The second employee's rows follow the first's.
const ROWS_EACH: u8 = 7;
const ROWS: u8 = 2 * ROWS_EACH;

#[derive(Clone, Debug)]
struct Employee {
    name: NameEntry,
    week: NumberEntry,
    days: [AmountEntry; 5],
}

impl Default for Employee {
    fn default() -> Self {
        Self { name: NameEntry::new(), week: entry_of(Week::MIN.get().into()), days: Default::default() }
    }
}

impl Employee {
    /// `None` while an amount is bad, and an error if only the total is.
    fn days(&self) -> Option<Result<Days, MoneyError>> {
        let mut amounts = [Money::ZERO; 5];
        for (amount, entry) in amounts.iter_mut().zip(&self.days) {
            *amount = form::amount(entry).ok()?;
        }
        Some(Days::new(amounts))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Screen {
    cursor: Cursor,
    employees: [Employee; 2],
}

impl Screen {
    #[inline(never)]
    pub fn input(&mut self, input: Input, damage: &mut Damage) {
        let mut cursor = self.cursor;
        let edit = cursor.edit(kind_of(cursor.row), self.entry_mut(cursor.row), input);
        match (edit, input) {
            // Only a name declines these, which leaves them free to cross to the other name.
            (Edit::Declined, Input::Left | Input::Right) => {
                cursor = Cursor::at((cursor.row + ROWS_EACH) % ROWS)
            }
            (Edit::Declined, _) => cursor.navigate(input, ROWS),
            _ => {}
        }
        if edit == Edit::Changed || cursor != self.cursor {
            self.cursor = cursor;
            damage.add_all();
        }
    }

    fn entry(&self, row: u8) -> &Entry {
        let [first, second] = &self.employees;
        let Employee { name, week, days } = if row < ROWS_EACH { first } else { second };
        match row % ROWS_EACH {
            0 => name,
            day => days.get(usize::from(day).wrapping_sub(2)).map_or(week, |entry| entry.as_view()),
        }
    }

    fn entry_mut(&mut self, row: u8) -> &mut Entry {
        let [first, second] = &mut self.employees;
        let Employee { name, week, days } = if row < ROWS_EACH { first } else { second };
        match row % ROWS_EACH {
            0 => name,
            day => days.get_mut(usize::from(day).wrapping_sub(2)).map_or(week, |entry| entry.as_mut_view()),
        }
    }
}

fn kind_of(row: u8) -> Kind {
    match row % ROWS_EACH {
        0 => Kind::Name(if row < ROWS_EACH { StandIn::EmployeeA } else { StandIn::EmployeeB }),
        1 => Kind::Number(RangeError::Week),
        _ => Kind::Amount,
    }
}

impl Screen {
    pub fn save(&self, out: &mut Writer<'_>) {
        self.cursor.save(out);
        (0..ROWS).for_each(|row| out.text(self.entry(row)));
    }

    /// Reads over this form, which is too large to copy about. After `None` it is only partly read.
    pub fn read(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.cursor = Cursor::load(input, ROWS, &|row| Some(kind_of(row)))?;
        (0..ROWS).try_for_each(|row| input.text(self.entry_mut(row)))
    }
}
