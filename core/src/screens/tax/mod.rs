//! TaxResident: a form for one person's income, deductions and reliefs.

mod details;
mod saving;
#[cfg(test)]
mod tests;
mod view;

use super::Input;
use super::form::{self, AmountEntry, Cursor, Edit, Entry, Kind, NameEntry, Problem, StandIn};
use crate::gfx::Damage;
use crate::rules::money::Money;
use crate::rules::tax::{Basis, Schedule, TaxError, TaxResident, Year};

const NAME_ROW: u8 = 0;
const INCOME_ROW: u8 = 1;
const DEDUCTIONS_ROW: u8 = 2;
const BASIS_ROW: u8 = 3;
/// The reliefs follow, and after them one row that adds another.
const FIRST_RELIEF_ROW: u8 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Screen {
    cursor: Cursor,
    /// Whether the cursor is on the button that removes its row's relief.
    is_on_remove: bool,
    name: NameEntry,
    income: AmountEntry,
    deductions: AmountEntry,
    basis: Basis,
    /// Kept while another basis is chosen, so that the user can come back to it.
    custom_schedule: Option<Schedule>,
    reliefs: heapless::Vec<AmountEntry, { TaxResident::MAX_RELIEFS }, u8>,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            cursor: Cursor::at(NAME_ROW),
            is_on_remove: false,
            name: NameEntry::new(),
            income: AmountEntry::new(),
            deductions: AmountEntry::new(),
            basis: Basis::Flat,
            custom_schedule: None,
            reliefs: heapless::Vec::new(),
        }
    }
}

impl Screen {
    pub fn set_schedule(&mut self, schedule: Schedule) {
        self.basis = schedule.basis();
        if self.basis == Basis::Custom {
            self.custom_schedule = Some(schedule);
        }
    }

    #[inline(never)]
    pub fn input(&mut self, input: Input, damage: &mut Damage) {
        let layout = |screen: &Self| (screen.cursor, screen.is_on_remove, screen.reliefs.len());
        let before = layout(self);
        let edit = match self.cursor.row {
            BASIS_ROW => self.switch_basis(input),
            row if row == self.adding_row() => self.add_relief(input),
            FIRST_RELIEF_ROW.. => self.edit_relief(input),
            _ => self.edit_entry(input),
        };
        // Enter moves on through the form, but never wraps round to type into the name.
        if edit == Edit::Declined && (input, self.cursor.row) != (Input::Enter, self.adding_row()) {
            self.navigate(input);
        }
        if edit == Edit::Changed || layout(self) != before {
            damage.add_all();
        }
    }

    fn adding_row(&self) -> u8 {
        FIRST_RELIEF_ROW + self.reliefs.len() as u8
    }

    fn entry(&self, row: u8) -> Option<&Entry> {
        Some(match row {
            NAME_ROW => &self.name,
            INCOME_ROW => &self.income,
            DEDUCTIONS_ROW => &self.deductions,
            _ => self.reliefs.get(relief_index(row)?)?,
        })
    }

    fn edit_entry(&mut self, input: Input) -> Edit {
        let row = self.cursor.row;
        let entry: Option<&mut Entry> = match row {
            NAME_ROW => Some(&mut self.name),
            INCOME_ROW => Some(&mut self.income),
            DEDUCTIONS_ROW => Some(&mut self.deductions),
            _ => {
                relief_index(row).and_then(|index| self.reliefs.get_mut(index)).map(AmountEntry::as_mut_view)
            }
        };
        entry.map_or(Edit::Declined, |entry| self.cursor.edit(kind_of(row), entry, input))
    }

    fn add_relief(&mut self, input: Input) -> Edit {
        if !matches!(input, Input::Char(_) | Input::Left | Input::Right | Input::Enter)
            || self.reliefs.push(AmountEntry::new()).is_err()
        {
            return Edit::Declined;
        }
        self.edit_entry(input);
        Edit::Changed
    }

    fn edit_relief(&mut self, input: Input) -> Edit {
        let was_on_remove = core::mem::take(&mut self.is_on_remove);
        let is_empty = self.entry(self.cursor.row).is_some_and(|entry| entry.is_empty());
        match input {
            Input::Enter if was_on_remove => self.remove_relief(self.cursor.row),
            Input::Backspace if is_empty => self.remove_relief(self.cursor.row),
            Input::Left if was_on_remove => Edit::Unchanged,
            Input::Right if !self.cursor.is_dialling() => {
                self.is_on_remove = true;
                Edit::Unchanged
            }
            _ => self.edit_entry(input),
        }
    }

    fn remove_relief(&mut self, row: u8) -> Edit {
        let mut rows = FIRST_RELIEF_ROW..;
        self.reliefs.retain(|_| rows.next() != Some(row));
        self.cursor = Cursor::at(self.cursor.row - u8::from(self.cursor.row > row));
        Edit::Changed
    }

    /// Moves the cursor. A relief that is left empty goes from the list.
    fn navigate(&mut self, input: Input) {
        let (row, rows) = (self.cursor.row, self.adding_row() + 1);
        self.cursor.navigate(input, rows);
        if self.cursor.row != row
            && row >= FIRST_RELIEF_ROW
            && self.entry(row).is_some_and(|entry| entry.is_empty())
        {
            self.remove_relief(row);
        }
    }

    /// Steps round the ring of flat, each year, and the user's own schedule if there is one.
    fn switch_basis(&mut self, input: Input) -> Edit {
        let custom = self.custom_schedule.as_ref().map(|_| Basis::Custom);
        let last_year = Year::FIRST_UNCONFIRMED;
        let year = |year: u16| Year::new(year).map_or(Basis::Flat, Basis::Singapore);
        self.basis = match (input, self.basis) {
            (Input::Right, Basis::Flat) => Basis::Singapore(Year::FIRST),
            (Input::Right, Basis::Singapore(current)) if current < last_year => year(current.get() + 1),
            (Input::Right, Basis::Singapore(_)) => custom.unwrap_or(Basis::Flat),
            (Input::Right, Basis::Custom) => Basis::Flat,
            (Input::Left, Basis::Flat) => custom.unwrap_or(Basis::Singapore(last_year)),
            (Input::Left, Basis::Singapore(current)) => year(last_year.get().min(current.get() - 1)),
            (Input::Left, Basis::Custom) => Basis::Singapore(last_year),
            _ => return Edit::Declined,
        };
        Edit::Changed
    }

    fn schedule(&self) -> Schedule {
        match (self.basis, &self.custom_schedule) {
            (Basis::Singapore(year), _) => Schedule::singapore(year),
            (Basis::Custom, Some(schedule)) => schedule.clone(),
            _ => Schedule::flat(),
        }
    }

    /// The sum of the reliefs, or the row at which there stops being one.
    fn relief_sum(&self) -> Result<Money, (u8, Problem)> {
        (FIRST_RELIEF_ROW..).zip(&self.reliefs).try_fold(Money::ZERO, |sum, (row, entry)| {
            let relief = form::amount(entry).map_err(|problem| (row, problem))?;
            sum.checked_add(relief).ok_or((row, Problem::Tax(TaxError::ReliefsTooLarge)))
        })
    }
}

fn relief_index(row: u8) -> Option<usize> {
    row.checked_sub(FIRST_RELIEF_ROW).map(usize::from)
}

fn kind_of(row: u8) -> Kind {
    if row == NAME_ROW { Kind::Name(StandIn::Resident) } else { Kind::Amount }
}
