//! TaxResident: a form for one person's income, deductions and reliefs.

mod rate;
mod saving;
#[cfg(test)]
mod tests;
mod working;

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
const PUT_BACK: Id = Id::new(5);
// Each of these starts a run, with an id for every relief.
const RELIEF: Id = Id::new(16);
const REMOVE: Id = Id::new(32);
/// The first of a run of ids, one for each rate in the list.
const LISTED_RATE: Id = Id::new(64);

/// TaxResident, as one of an app's [`Programs`](labcade_core::Programs).
#[derive(Clone, Debug)]
pub struct TaxResident {
    focus: Id,
    name: Field<PersonName, 100>,
    income: Field<Amount>,
    deductions: Field<Amount>,
    rate: Field<BasisCheck, 5>,
    /// The cursor in the list of rates, while that is open. No save holds it.
    listed: Option<Id>,
    /// The relief that was just removed, and its place, until the next edit. No save holds it.
    removed: Option<(u8, Field<Amount>)>,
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
        Self {
            working: resident.map(|resident| Working::of(&resident, &Schedule::flat())),
            focus: NAME,
            name,
            income: Field::default(),
            deductions: Field::default(),
            rate: Field::new(BasisCheck(Basis::Flat)),
            listed: None,
            removed: None,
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
    const HELP: &str = "Enter a year's income and any reliefs. Deductions, such as donations, come off outside the cap \
        on reliefs.\n\nThe rate is a flat 15%, which is no country's real tax, or a year of assessment (YA) in \
        Singapore. The result is an estimate.\n\nClear erases the name and the amounts.";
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
        ui.details(|ui| match &self.working {
            Some(working) => working.view(ui, &self.schedule()),
            None => match self.resident() {
                Some(Err(overflow)) => ui.message(Tone::Bad, overflow),
                _ => ui.message(Tone::Quiet, "Correct it to see the tax."),
            },
        });
        if self.focus == RATE {
            ui.hint(Input::Char('2'), "0-9: a year");
        } else if self.focus >= RELIEF {
            ui.hint(Input::Right, "→: remove");
        }
        if self.removed.is_some() {
            ui.command(PUT_BACK, "Undo", None);
            ui.bind(Input::Undo, PUT_BACK);
        }
        ui.command(Id::CLEAR, "Clear", None);
        if self.listed.is_some() {
            ui.dialog(|ui| self.view_rates(ui));
        }
    }

    fn act(&mut self, action: Action) {
        if self.listed.is_some() {
            self.act_in_list(action)
        } else {
            self.act_on_form(action)
        }
        self.work_out();
    }

    fn focus(&self) -> Option<Id> {
        self.listed.or(Some(self.focus))
    }

    fn save(&self, out: &mut Writer) {
        saving::write(self, out);
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        (self.listed, self.removed) = (None, None);
        saving::read(self, input).map(|()| self.work_out())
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
            let Some(Ok(resident)) = self.resident() else {
                self.write_fault(out);
                return "\nCorrect it to see the tax.".write(out);
            };
            resident.details(&self.schedule()).write(out);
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
        self.choose(schedule.basis());
        if schedule.basis() == Basis::Custom {
            self.own_schedule = Some(schedule);
        }
        self.work_out();
    }

    fn work_out(&mut self) {
        self.working =
            self.resident().and_then(Result::ok).map(|resident| Working::of(&resident, &self.schedule()));
    }

    fn rates(&self) -> BasisList {
        BasisList::new(self.today, self.own_schedule.is_some())
    }

    fn view_rates(&self, ui: &mut Ui) {
        let rates = self.rates();
        ui.heading("Flat, or Singapore's year");
        ui.options(LISTED_RATE, rates.count(), rates.place_of(self.basis()), |place, out| {
            BasisCheck(rates.at(place)).write(out)
        });
        ui.command(Id::BACK, "Close", None);
    }

    fn act_on_form(&mut self, action: Action) {
        if matches!(action, Action::Edit(..)) {
            self.removed = None;
        }
        match action {
            Action::Do(RATE) => {
                self.listed = Some(LISTED_RATE.nth(self.rates().place_of(self.basis()).unwrap_or(0)))
            }
            Action::Focus(id) => self.move_focus(id),
            Action::Edit(NAME, text) => self.name.set(text),
            Action::Edit(INCOME, text) => self.income.set(text),
            Action::Edit(DEDUCTIONS, text) => self.deductions.set(text),
            Action::Edit(RATE, text) => self.rate.set(text),
            Action::Edit(id, text) => {
                if let Some(relief) = self.relief_mut(id) {
                    relief.set(text);
                }
            }
            Action::Turn(RATE, turn) => self.choose(self.rates().next(self.basis(), turn)),
            Action::Do(ADD) => self.add_relief(),
            Action::Do(PUT_BACK) => self.put_relief_back(),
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
                    self.remove_relief(index);
                }
            }
            _ => {}
        }
    }

    fn act_in_list(&mut self, action: Action) {
        match action {
            Action::Focus(id) => self.listed = Some(id),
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

    fn relief_mut(&mut self, id: Id) -> Option<&mut Field<Amount>> {
        self.reliefs.get_mut(usize::from(id.index_from(RELIEF, u8::MAX)?))
    }

    fn add_relief(&mut self) {
        self.move_focus(ADD);
        if self.reliefs.push(Field::default()).is_ok() {
            self.focus = RELIEF.nth(self.relief_count() - 1);
        }
    }

    /// The focus stays with its relief, or goes to whatever follows the removed one.
    fn remove_relief(&mut self, removed: u8) {
        let (focused, mut indices) = (self.focus.index_from(RELIEF, self.relief_count()), 0..);
        if let Some(relief) =
            self.reliefs.get(usize::from(removed)).filter(|relief| !relief.text().is_empty())
        {
            self.removed = Some((removed, relief.clone()));
        }
        self.reliefs.retain(|_| indices.next() != Some(removed));
        match focused {
            Some(index) if index > removed => self.focus = RELIEF.nth(index - 1),
            Some(index) if index == self.relief_count() => self.focus = ADD,
            _ => {}
        }
    }

    fn put_relief_back(&mut self) {
        self.move_focus(ADD);
        let Some((place, mut carried)) = self.removed.take() else { return };
        self.focus = RELIEF.nth(place.min(self.relief_count()));
        // Inserts the relief at `place`. Unlike `insert`, swapping cannot panic.
        for later in self.reliefs.iter_mut().skip(place.into()) {
            core::mem::swap(later, &mut carried);
        }
        _ = self.reliefs.push(carried);
    }

    /// Leaving an empty relief removes it from the list, and leaving a valid typed year makes that year the choice.
    fn move_focus(&mut self, id: Id) {
        let left = core::mem::replace(&mut self.focus, id);
        let is_left_empty =
            left != id && self.relief_mut(left).is_some_and(|relief| relief.text().is_empty());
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

    /// `None` while an entry is bad, and an error if the entries are good but the reliefs' sum is too large.
    fn resident(&self) -> Option<Result<tax::TaxResident, impl Text>> {
        self.rate.value().ok()?;
        let mut resident = tax::TaxResident::new(self.name.value().ok()?, self.income.value().ok()?);
        resident.set_deductions(self.deductions.value().ok()?);
        let mut overflow = None;
        for (number, relief) in (1_u8..).zip(&self.reliefs) {
            if let Err(error) = resident.add_relief(relief.value().ok()?) {
                overflow.get_or_insert(Written(move |out| text!("Relief {}: {}", number, error).write(out)));
            }
        }
        Some(overflow.map_or(Ok(resident), Err))
    }

    /// Writes what is wrong with the reliefs' sum, or with the entry at the focus, or else with the first bad one.
    fn write_fault(&self, out: Out) {
        fn say(caption: impl Text, problem: Option<impl Text>, out: Out) -> bool {
            let Some(problem) = problem else { return false };
            text!("{}: {}", caption, problem).write(out);
            true
        }
        if let Some(Err(overflow)) = self.resident() {
            return overflow.write(out);
        }
        let reliefs = (0..self.relief_count()).map(|index| RELIEF.nth(index));
        for id in [self.focus, NAME, INCOME, DEDUCTIONS, RATE].into_iter().chain(reliefs) {
            let is_said = match (id, id.index_from(RELIEF, self.relief_count())) {
                (NAME, _) => say("Name", self.name.value().err(), out),
                (INCOME, _) => say("Income", self.income.value().err(), out),
                (DEDUCTIONS, _) => say("Deductions", self.deductions.value().err(), out),
                (RATE, _) => say("Rate", self.rate.value().err(), out),
                (_, Some(index)) => {
                    let problem =
                        self.reliefs.get(usize::from(index)).and_then(|relief| relief.value().err());
                    say(text!("Relief {}", index + 1), problem, out)
                }
                _ => false,
            };
            if is_said {
                return;
            }
        }
    }
}
