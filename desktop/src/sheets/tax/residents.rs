//! From a record to a resident, and the rules that they are taxed by.

use std::collections::BTreeMap;

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::tax::{Basis, Schedule, TaxResident, Year};

use crate::sheets::cells::{is_nothing, pieces};
use crate::sheets::{Accept, Answer, ColumnRole, Content, Place, Record, Sheet};

pub struct Residents<'a> {
    sheet: &'a Sheet<'a>,
    /// The rules that a flag names, or else the flat rate.
    given: Schedule,
    /// The rules that have been used, by the year that chose them.
    used: BTreeMap<Option<Year>, Schedule>,
}

impl<'a> Residents<'a> {
    pub fn new(sheet: &'a Sheet<'a>, given: Option<&Schedule>) -> Self {
        Self { sheet, given: given.cloned().unwrap_or_else(Schedule::flat), used: BTreeMap::new() }
    }

    pub fn bases(&self) -> Vec<Basis> {
        self.used.values().chain(self.used.is_empty().then_some(&self.given)).map(Schedule::basis).collect()
    }

    /// The record's year if it has one, and its resident and rules unless it has a fault.
    pub fn read(&mut self, record: Record) -> (Option<Year>, Option<(TaxResident, &Schedule)>) {
        let year = self.year(record);
        let chooser = year.filter(|_| self.given.basis() != Basis::Custom);
        let rules = || chooser.map_or_else(|| self.given.clone(), Schedule::singapore);
        let schedule = self.used.entry(chooser).or_insert_with(rules);
        let resident = resident(self.sheet, record, schedule);
        if let Some(resident) = &resident {
            ask_of_lost_rebate(self.sheet, record, resident, schedule);
        }
        (year, resident.map(|resident| (resident, &*schedule)))
    }

    /// The year in `YA 2025`, or else that of `--year`.
    fn year(&self, record: Record) -> Option<Year> {
        let table = self.sheet.table(record);
        let basis = self.given.basis();
        let given = if let Basis::Singapore(year) = basis { Some(year) } else { None };
        let place = table.place_of(self.sheet.row(record), ColumnRole::Year);
        let Some(place) = place.filter(|place| !place.is_empty() || basis == Basis::Flat) else {
            return given;
        };
        let mut numbers = pieces(place.cell.text.trim_end_matches(".0"))
            .filter(|piece| piece.starts_with(char::is_numeric));
        let year: Option<Year> =
            numbers.next().filter(|_| numbers.next().is_none()).and_then(|year| year.parse().ok());
        let meaning = format_args!("{} does not choose the rules", place.column);
        let ignore = || Answer::all([place.column.answer(ColumnRole::Ignore)], meaning);
        if year.is_none() && basis != Basis::Custom {
            place.ask("not a year of assessment from 2017 on, such as 2025", &[ignore()]);
        } else if let Some(given) = given.filter(|_| year != given) {
            place.choose_or(&[Accept::OwnYears], format_args!("--year is {given}"), ignore);
        }
        year
    }
}

fn resident(sheet: &Sheet<'_>, record: Record, schedule: &Schedule) -> Option<TaxResident> {
    use ColumnRole::{Deduction, Donation, Income, Name, Rebate, Relief};
    let table = sheet.table(record);
    let row = sheet.row(record);
    let of = |role: ColumnRole| {
        table.places(row).filter(move |place| place.column.is(role) && place.cell.content != Content::Merged)
    };
    let amount = |place: Place<'_>| if is_nothing(place.cell.text) { Money::ZERO } else { place.money() };
    if of(Income).next().is_none() {
        let skip = table.filled(row, Name).map(Place::skip);
        let place = table.place_of(row, Income)?;
        place.ask("the income is empty; if there was none, write 0", skip.as_slice());
    }
    let sum = |role: ColumnRole| {
        if table.has(role) { Money::checked_sum(of(role).map(amount)) } else { Some(Money::ZERO) }
    };
    let gifts = sum(Donation).and_then(|gifts| schedule.deduction_for_donation(gifts));
    let deductions = gifts.zip(sum(Deduction)).and_then(|(gifts, others)| gifts.checked_add(others));
    let (Some(income), Some(deductions), Some(rebate)) = (sum(Income), deductions, sum(Rebate)) else {
        sheet.doubts.fault(format_args!("{row}: the sum of its amounts is {}", MoneyError::TooLarge));
        return None;
    };
    // A name that is missing or bad has its own question.
    let mut resident = TaxResident::new(sheet.name_as_written(record).parse().ok()?, income);
    resident.set_deductions(deductions);
    resident.set_rebate(rebate);
    let reliefs = of(Relief).map(|place| (place, amount(place)));
    for (place, relief) in reliefs.filter(|&(_, relief)| relief > Money::ZERO) {
        resident.add_relief(relief).map_err(|error| place.fault(error)).ok()?;
    }
    Some(resident)
}

/// Our own CSV adds a personal rebate to the year's in one column, which reading back leaves out.
fn ask_of_lost_rebate(sheet: &Sheet<'_>, record: Record, resident: &TaxResident, schedule: &Schedule) {
    let table = sheet.table(record);
    if !table.is_own {
        return;
    }
    let column = table.columns.iter().find(|column| column.title == "rebate" && !column.is_chosen);
    let Some(place) = column.and_then(|column| table.filled_at(sheet.row(record), column.index)) else {
        return;
    };
    let worked = resident.assess(schedule).rebate;
    if place.money() > worked {
        let advice = "if the rest is a personal rebate, give it a column headed \"Personal rebate\"";
        let ignore = Answer::all([place.column.answer(ColumnRole::Ignore)], "It is another year's rebate");
        place.ask(format_args!("these rules give a rebate of {worked}; {advice}"), &[ignore]);
    }
}
