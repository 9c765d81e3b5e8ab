//! TaxResident: a form for one person's income, deductions and reliefs.

mod report;
mod saving;
#[cfg(test)]
mod tests;
mod view;
mod working;

use super::{Action, Listed, Screen};
use crate::gfx::Rect;
use crate::rules::money::Money;
use crate::rules::tax::{self, Basis, Schedule, TaxError, Year};
use crate::save::{Reader, Writer};
use crate::ui::{AmountEntry, Entry, Field, Id, Input, Key, Keys, NameEntry, Problem, Turn, Ui, YearEntry};

const NAME: Id = Id(0);
const INCOME: Id = Id(1);
const DEDUCTIONS: Id = Id(2);
const RATE: Id = Id(3);
const ADD: Id = Id(4);
const NEXT_PAGE: Id = Id(5);
// Each of these starts a run, with an id for every relief.
const RELIEF: Id = Id(16);
const REMOVE: Id = Id(32);
const SCROLL_TO: Id = Id(48);

/// The reliefs follow these.
const FIELDS: [Field; 4] = [
    Field::name(NAME, "Name"),
    Field::amount(INCOME, "Income", 0),
    Field::amount(DEDUCTIONS, "Deduct", 0),
    Field::year(RATE, "Rate"),
];

const CORRECT_IT: &str = "Correct it to see the tax.";

const MOVE: &Key = &Key::note(Input::Up, "↑↓", "field");
const KEYS: Keys = &[MOVE, Key::TO_TOOLS, Key::CLEAR];
const RELIEF_KEYS: Keys = &[MOVE, &Key::note(Input::Right, "→", "remove"), Key::CLEAR];
const RATE_KEYS: Keys =
    &[&Key::note(Input::Left, "←→", "change"), &Key::note(Input::Char('2'), "0-9", "a year"), Key::CLEAR];

/// TaxResident, as one of an app's [`Programs`](crate::Programs).
#[derive(Clone, Debug)]
pub struct TaxResident {
    focus: Id,
    name: NameEntry,
    income: AmountEntry,
    deductions: AmountEntry,
    /// It stands while `typed_year` is empty.
    chosen_basis: Basis,
    typed_year: YearEntry,
    /// Kept while another basis is chosen, so that the user can come back to it.
    custom_schedule: Option<Schedule>,
    reliefs: heapless::Vec<AmountEntry, { tax::TaxResident::MAX_RELIEFS }, u8>,
    /// How often the working has been paged on. Only the view knows how many pages it has.
    pages_turned: u8,
}

impl Listed for TaxResident {
    fn new(_seed: u64) -> Self {
        Self {
            focus: NAME,
            name: NameEntry::new(),
            income: AmountEntry::new(),
            deductions: AmountEntry::new(),
            chosen_basis: Basis::Flat,
            typed_year: YearEntry::new(),
            custom_schedule: None,
            reliefs: heapless::Vec::new(),
            pages_turned: 0,
        }
    }
}

impl Screen for TaxResident {
    fn view(&self, ui: &mut Ui<'_>, area: Rect) {
        view::form(ui, area, self);
    }

    fn keys(&self) -> Keys {
        match self.focus {
            RATE => RATE_KEYS,
            id if id >= RELIEF => RELIEF_KEYS,
            _ => KEYS,
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Focus(id) => self.move_focus(id),
            Action::Turn(RATE, turn) => self.choose(self.next_basis(turn)),
            Action::Do(ADD) => self.add_relief(),
            Action::Unbound(Input::Char(_)) if self.focus == ADD => self.add_relief(),
            Action::Do(NEXT_PAGE) => self.pages_turned = self.pages_turned.wrapping_add(1),
            Action::Do(Id::CLEAR) => {
                *self = Self {
                    chosen_basis: self.basis(),
                    custom_schedule: self.custom_schedule.take(),
                    ..Self::new(0)
                }
            }
            Action::Do(id) => {
                if let Some(index) = self.relief_index(id, REMOVE) {
                    self.remove_relief(index);
                } else if let Some(index) = self.relief_index(id, SCROLL_TO) {
                    self.move_focus(RELIEF.nth(index));
                }
            }
            _ => {}
        }
    }

    fn focus(&self) -> Id {
        self.focus
    }

    fn entry(&self, id: Id) -> Option<&Entry> {
        Some(match id {
            NAME => &self.name,
            INCOME => &self.income,
            DEDUCTIONS => &self.deductions,
            RATE => &self.typed_year,
            _ => self.reliefs.get(usize::from(self.relief_index(id, RELIEF)?))?,
        })
    }

    fn entry_mut(&mut self, id: Id) -> Option<&mut Entry> {
        let relief = self.relief_index(id, RELIEF);
        Some(match id {
            NAME => &mut self.name,
            INCOME => &mut self.income,
            DEDUCTIONS => &mut self.deductions,
            RATE => &mut self.typed_year,
            _ => self.reliefs.get_mut(usize::from(relief?))?,
        })
    }

    fn save(&self, out: &mut Writer<'_>) {
        saving::write(self, out);
    }

    fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        saving::read(self, input)
    }
}

impl TaxResident {
    pub(crate) fn set_schedule(&mut self, schedule: Schedule) {
        self.choose(schedule.basis());
        if schedule.basis() == Basis::Custom {
            self.custom_schedule = Some(schedule);
        }
    }

    fn relief_count(&self) -> u8 {
        self.reliefs.len() as u8
    }

    /// Which relief `id` is for, if it is in the run that starts with `first`.
    fn relief_index(&self, id: Id, first: Id) -> Option<u8> {
        id.index_from(first, self.relief_count())
    }

    fn add_relief(&mut self) {
        self.move_focus(ADD);
        if self.reliefs.push(AmountEntry::new()).is_ok() {
            self.focus = RELIEF.nth(self.relief_count() - 1);
        }
    }

    /// The focus stays with its relief, or goes to whatever follows the removed one.
    fn remove_relief(&mut self, index: u8) {
        let mut indices = 0..;
        self.reliefs.retain(|_| indices.next() != Some(index));
        if self.focus > RELIEF.nth(index) {
            self.focus.0 -= 1;
        } else if self.focus == RELIEF.nth(self.relief_count()) {
            self.focus = ADD;
        }
    }

    /// A relief that is left empty goes from the list, and a year that is left whole becomes the choice.
    fn move_focus(&mut self, id: Id) {
        let left = core::mem::replace(&mut self.focus, id);
        let is_empty = left != id && self.entry(left).is_some_and(|entry| entry.is_empty());
        if let Some(index) = self.relief_index(left, RELIEF).filter(|_| is_empty) {
            self.remove_relief(index);
        }
        if let Ok(year) = self.typed_year.parse() {
            self.choose(Basis::Singapore(year));
        }
    }

    fn basis(&self) -> Basis {
        self.typed_year.parse().map_or(self.chosen_basis, Basis::Singapore)
    }

    fn choose(&mut self, basis: Basis) {
        self.chosen_basis = basis;
        self.typed_year.clear();
    }

    /// Steps round the ring of flat, each year from the newest, and the user's own schedule if there is one.
    fn next_basis(&self, turn: Turn) -> Basis {
        let (newest, custom) =
            (Year::FIRST_UNCONFIRMED, self.custom_schedule.as_ref().map(|_| Basis::Custom));
        let year = |year: u16| Year::new(year.min(newest.get())).ok().map(Basis::Singapore);
        match (turn, self.basis()) {
            (Turn::On, Basis::Flat) => Some(Basis::Singapore(newest)),
            (Turn::On, Basis::Singapore(current)) => year(current.get() - 1).or(custom),
            (Turn::Back, Basis::Flat) => custom.or(Some(Basis::Singapore(Year::FIRST))),
            (Turn::Back, Basis::Custom) => Some(Basis::Singapore(Year::FIRST)),
            (Turn::Back, Basis::Singapore(current)) if current < newest => year(current.get() + 1),
            _ => None,
        }
        .unwrap_or(Basis::Flat)
    }

    fn schedule(&self) -> Schedule {
        match (self.basis(), &self.custom_schedule) {
            (Basis::Singapore(year), _) => Schedule::singapore(year),
            (Basis::Custom, Some(schedule)) => schedule.clone(),
            _ => Schedule::flat(),
        }
    }

    /// The income, the deductions and the sum of the reliefs, or else the problem to mend first.
    fn amounts(&self) -> Result<[Money; 3], (Field, Problem)> {
        let mut first = None;
        let mut read = |field: Field| match field.read(self.entry(field.id)?) {
            Ok(amount) => amount,
            Err(problem) => {
                if first.is_none() || field.id == self.focus {
                    first = Some((field, problem));
                }
                None
            }
        };
        let [_, income, deductions, _] = FIELDS.map(&mut read);
        let mut reliefs = Ok(Money::ZERO);
        for field in (0..self.relief_count()).map(relief_field) {
            let relief = read(field).unwrap_or_default();
            reliefs = reliefs.and_then(|sum| sum.checked_add(relief).ok_or(field));
        }
        first.map_or(Ok(()), Err)?;
        let reliefs = reliefs.map_err(|field| (field, Problem::Tax(TaxError::ReliefsTooLarge)))?;
        Ok([income.unwrap_or_default(), deductions.unwrap_or_default(), reliefs])
    }
}

fn relief_field(index: u8) -> Field {
    Field::amount(RELIEF.nth(index), "Relief", index + 1)
}

const HELP: &str = "Enter a year's income and any reliefs. Deductions, such as donations, come off outside the cap on reliefs.\n\n\
         The rate is a flat 15%, which is no country's real tax, or a year of assessment (YA) in Singapore. \
         The result is an estimate.\n\nClear erases the name and the amounts.";

super::bridge::bridged!(TaxResident, 5, "TaxResident", TAX_FORM, "Estimate your tax", 682, {
    fn report(&self) -> Option<impl crate::text::Text> {
        Some(self)
    }
});
