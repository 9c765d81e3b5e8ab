//! TaxResident: a form for one person's income and what comes off it.

mod editing;
mod entries;
mod rate;
mod saving;
#[cfg(test)]
mod tests;
mod working;

use entries::{Donation, Entries, Fault};
use labcade_core::kit::*;
use labcade_core::rules::Date;
use labcade_core::rules::money::Money;
use labcade_core::rules::tax::{self, Basis, Schedule, TaxError};
use rate::{BasisCheck, BasisList};
use working::Working;

const NAME: Id = Id::new(0);
const INCOME: Id = Id::new(1);
const DEDUCTIONS: Id = Id::new(2);
const RATE: Id = Id::new(3);
const ADD: Id = Id::new(4);
const DONATION: Id = Id::new(6);
const REBATE: Id = Id::new(7);
// Each of these starts a run, with an id for every relief.
const RELIEF: Id = Id::new(16);
const REMOVE: Id = Id::new(32);
/// The first of a run of ids, one for each rate in the list.
const LISTED_RATE: Id = Id::new(64);
const YEAR_DIGITS: usize = 4;

/// TaxResident, as one of an app's [`Programs`](labcade_core::Programs).
#[derive(Clone, Debug)]
pub struct TaxResident {
    focus: Id,
    name: Field<PersonName, 100>,
    income: Field<Amount>,
    deductions: Field<Amount>,
    rate: Field<BasisCheck, 5>,
    /// The gift itself. Like the rebate, it is kept under any rate, but counts only under a Singapore year.
    donation: Field<Amount>,
    rebate: Field<Amount>,
    /// The cursor in the list of rates, while that is open. No save holds it.
    listed: Option<Id>,
    history: History,
    /// Worked out after every change, as a view is read too often to parse the entries. `None` while an entry is bad.
    working: Option<Working>,
    today: Option<Date>,
    /// Kept while another basis is chosen, so that the user can come back to it.
    own_schedule: Option<Schedule>,
    reliefs: heapless::Vec<Field<Amount>, { tax::TaxResident::MAX_RELIEFS }, u8>,
}

impl Default for TaxResident {
    fn default() -> Self {
        let name = Field::new(PersonName("Resident"));
        let resident = name.value().ok().map(|name| tax::TaxResident::new(name, Money::ZERO));
        let entries = resident.map(|resident| Entries { resident, donation: Donation::NONE });
        Self {
            working: entries.map(|entries| Working::of(&entries, &Schedule::flat())),
            focus: NAME,
            name,
            income: Field::default(),
            deductions: Field::default(),
            rate: Field::new(BasisCheck(Basis::Flat)),
            donation: Field::default(),
            rebate: Field::default(),
            listed: None,
            history: History::default(),
            today: None,
            own_schedule: None,
            reliefs: heapless::Vec::new(),
        }
    }
}

impl Program for TaxResident {
    const ID: u8 = 5;
    const TITLE: &str = "TaxResident";
    const ICON: Option<Sprite> = Some(super::art::TAX_FORM);
    const BLURB: &str = "Estimate your tax";
    const HELP: &str = "Enter a year's income and any reliefs. Deductions come off in full, outside the cap on \
        reliefs.\n\nThe rate is a flat 15%, which is no country's real tax, or a year of assessment (YA) in \
        Singapore. The result is an estimate.\n\nA year adds two fields at the end. Put an approved gift in \
        Donation, not in Deductions, and 250% of it is deducted. Rebate is a personal one, such as the Parenthood \
        Tax Rebate.\n\nUndo takes back an entry. Clear erases the name and the amounts.";
    const SAVE_BYTES: usize = saving::BYTES;

    fn view(&self, ui: &mut Ui) {
        match self.basis() {
            Basis::Flat => ui.title(Self::TITLE, "An example rate"),
            Basis::Singapore(_) => ui.title(Self::TITLE, "Singapore (an estimate)"),
            basis => ui.title(Self::TITLE, basis),
        }
        ui.field(NAME, "Name", &self.name);
        ui.field(INCOME, "Income", &self.income);
        ui.field(DEDUCTIONS, "Deductions", &self.deductions);
        ui.field(RATE, "Rate", &self.rate);
        ui.gap();
        match &self.working {
            Some(working) => ui.figure("Reliefs", working.reliefs),
            None => ui.paragraph(Tone::Quiet, "Reliefs"),
        }
        for (index, relief) in (0..).zip(&self.reliefs) {
            ui.list_field(RELIEF.nth(index), "Relief", index, relief, REMOVE.nth(index));
        }
        ui.new_field_button(
            ADD,
            if self.reliefs.is_full() { &TaxError::TooManyReliefs as &dyn Text } else { &"Add a relief" },
        );
        if self.is_singapore() {
            ui.gap();
            ui.field(DONATION, "Donation", &self.donation);
            ui.field(REBATE, "Rebate", &self.rebate);
        }
        ui.details(|ui| match &self.working {
            Some(working) => working.view(ui, &self.schedule()),
            None => match self.entries() {
                Err(Fault::BadEntry) => ui.message(Tone::Quiet, "Correct it to see the tax."),
                _ => ui.message(Tone::Bad, Written(|out| self.write_fault(out))),
            },
        });
        if self.focus == RATE {
            ui.hint(Input::Char('2'), "0-9: a year");
        } else if self.focus >= RELIEF {
            ui.hint(Input::Right, "→: remove");
        }
        ui.undo_commands(&self.history);
        ui.command(Id::CLEAR, "Clear", None);
        if self.listed.is_some() {
            ui.dialog(|ui| self.view_rates(ui));
        }
    }

    fn act(&mut self, action: Action) {
        if let Some(change) = self.history.follow(action) {
            self.apply(&change);
        } else {
            let basis = self.basis();
            if self.listed.is_some() {
                self.act_in_list(action)
            } else {
                self.act_on_form(action)
            }
            if basis != self.basis() {
                self.note_basis_after(basis);
            }
        }
        self.settle();
    }

    fn focus(&self) -> Option<Id> {
        self.listed.or(Some(self.focus))
    }

    fn save(&self, out: &mut Writer) {
        saving::write(self, out);
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        self.listed = None;
        self.history = History::default();
        saving::read(self, input).map(|()| self.settle())
    }

    fn snapshot(&self, out: &mut Writer) {
        self.save(out);
        saving::write_snapshot_extras(self, out);
    }

    fn restore(&mut self, input: &mut Reader) -> Option<()> {
        self.load(input)?;
        saving::read_snapshot_extras(self, input)
    }

    fn set_date(&mut self, today: Date) {
        self.today = Some(today);
    }

    fn report(&self) -> Option<impl Text> {
        Some(Written(|out| {
            let Ok(Entries { resident, donation }) = self.entries() else {
                self.write_fault(out);
                return "\nCorrect it to see the tax.".write(out);
            };
            resident.details(&self.schedule()).write(out);
            donation.write_note(out);
            if let Basis::Singapore(year) = self.basis()
                && let Some(caveat) = year.caveat()
            {
                text!("\nYA {} is {}", year.get(), caveat).write(out);
            }
        }))
    }

    fn problem(&self) -> Option<impl Text> {
        self.working.is_none().then_some(Written(|out| self.write_fault(out)))
    }
}

impl TaxResident {
    /// Switches the form to `schedule`, keeping its entries.
    pub fn set_schedule(&mut self, schedule: Schedule) {
        // An earlier step may be of a field that the new rate hides.
        self.history = History::default();
        self.choose(schedule.basis());
        if schedule.basis() == Basis::Custom {
            self.own_schedule = Some(schedule);
        }
        self.settle();
    }

    /// Brings the working and the cursor into line with the entries.
    fn settle(&mut self) {
        self.working = self.entries().ok().map(|entries| Working::of(&entries, &self.schedule()));
        // A host can change the rate while the cursor is on a field that the new rate hides.
        if !self.can_focus(self.focus) {
            self.focus = RATE;
        }
    }

    fn can_focus(&self, id: Id) -> bool {
        match id {
            NAME | INCOME | DEDUCTIONS | RATE | ADD => true,
            DONATION | REBATE => self.is_singapore(),
            _ => id.index_from(RELIEF, self.relief_count()).is_some(),
        }
    }

    fn rates(&self) -> BasisList {
        BasisList::new(self.today, self.own_schedule.is_some())
    }

    fn view_rates(&self, ui: &mut Ui) {
        let rates = self.rates();
        let typed = self.rate.text();
        ui.heading(text!(
            "{}{}",
            if typed.is_empty() { "Flat, or Singapore's year" } else { "Year: " },
            typed
        ));
        ui.options(LISTED_RATE, rates.count(), rates.place_of(self.basis()), |place, out| {
            BasisCheck(rates.at(place)).write(out)
        });
        ui.command(Id::BACK, "Close", None);
    }

    fn act_on_form(&mut self, action: Action) {
        match action {
            Action::Do(RATE) => {
                self.choose(self.basis());
                self.listed = Some(LISTED_RATE.nth(self.rates().opening_place(self.basis())));
            }
            Action::Focus(id) => self.move_focus(id),
            Action::Edit(RATE, text) => self.rate.set(text),
            Action::Edit(id, text) => self.edit(id, text),
            Action::Turn(RATE, turn) => self.choose(self.rates().next(self.basis(), turn)),
            Action::Do(ADD) => self.add_relief(),
            Action::Do(Id::CLEAR) => {
                let rate = Field::new(BasisCheck(self.basis()));
                *self = Self {
                    rate,
                    today: self.today,
                    own_schedule: self.own_schedule.take(),
                    ..Self::default()
                };
            }
            Action::Do(id) => {
                if let Some(index) = id.index_from(REMOVE, self.relief_count()) {
                    self.edit(RELIEF.nth(index), "");
                    self.remove_relief(index);
                }
            }
            _ => {}
        }
    }

    fn act_in_list(&mut self, action: Action) {
        match action {
            Action::Focus(id) => self.listed = Some(id),
            // A year can be typed here too, and its last digit closes the list.
            Action::Key(Input::Char(digit @ '0'..='9')) => {
                let typed = self.rate.clone();
                self.rate.set(text!("{}{}", typed.text(), digit));
                self.listed.take_if(|_| self.rate.text().len() >= YEAR_DIGITS);
            }
            Action::Do(id) => {
                self.listed = None;
                if let Some(place) = id.index_from(LISTED_RATE, self.rates().count()) {
                    self.choose(self.rates().at(place));
                }
            }
            _ => {}
        }
    }

    fn relief_count(&self) -> u8 {
        self.reliefs.len() as u8
    }

    fn amount_mut(&mut self, id: Id) -> Option<&mut Field<Amount>> {
        match id {
            INCOME => Some(&mut self.income),
            DEDUCTIONS => Some(&mut self.deductions),
            DONATION => Some(&mut self.donation),
            REBATE => Some(&mut self.rebate),
            _ => self.reliefs.get_mut(usize::from(id.index_from(RELIEF, u8::MAX)?)),
        }
    }

    fn add_relief(&mut self) {
        self.move_focus(ADD);
        if self.reliefs.push(Field::default()).is_ok() {
            self.focus = RELIEF.nth(self.relief_count() - 1);
        }
    }

    /// The focus stays with its relief, or goes to whatever follows the removed one.
    fn remove_relief(&mut self, removed: u8) {
        let focused = self.focus.index_from(RELIEF, self.relief_count());
        let mut indices = 0..;
        self.reliefs.retain(|_| indices.next() != Some(removed));
        match focused {
            Some(index) if index > removed => self.focus = RELIEF.nth(index - 1),
            Some(index) if index == self.relief_count() => self.focus = ADD,
            _ => {}
        }
    }

    /// Leaving an empty relief removes it from the list, and leaving a valid typed year makes that year the choice.
    fn move_focus(&mut self, id: Id) {
        let left = core::mem::replace(&mut self.focus, id);
        let is_left_empty =
            left != id && self.amount_mut(left).is_some_and(|relief| relief.text().is_empty());
        if let Some(index) = left.index_from(RELIEF, self.relief_count()).filter(|_| is_left_empty) {
            self.remove_relief(index);
        }
        if let Ok(basis) = self.rate.value() {
            self.choose(basis);
        }
    }

    fn basis(&self) -> Basis {
        self.rate.check.basis(self.rate.text())
    }

    fn is_singapore(&self) -> bool {
        matches!(self.basis(), Basis::Singapore(_))
    }

    fn choose(&mut self, basis: Basis) {
        self.rate = Field::new(BasisCheck(basis));
    }

    fn schedule(&self) -> Schedule {
        match (self.basis(), &self.own_schedule) {
            (Basis::Singapore(year), _) => Schedule::singapore(year),
            (Basis::Custom, Some(schedule)) => schedule.clone(),
            _ => Schedule::flat(),
        }
    }
}
