//! The lines of a result: one for each person and week, or one for each person.

use std::io::Write;

use labcade_core::rules::money::{Money, MoneyError};

use super::days::Days;
use super::entry::WeekKey;
use super::options::{PayOptions, View};
use super::payroll::Person;
use super::weeks::{EXTRA, KEYS, TOTAL};
use crate::failure::{Result, quoted};
use crate::sheets::cells::week::Week;
use crate::sheets::report::{Emit, Field, Report};
use crate::sheets::{Role, Sheet, Table};

#[derive(Clone, Copy)]
enum Period {
    Week(WeekKey),
    Weeks(u32),
}

pub struct Results<'a> {
    sheet: &'a Sheet<'a>,
    options: &'a PayOptions,
    /// Which of [`KEYS`] come before the total: Monday to Friday, and the rest if the file may have them.
    places: Vec<usize>,
    /// Each line's first record and its period.
    lines: Vec<(u32, Period)>,
    /// One for each of `places`, for each line.
    amounts: Vec<Money>,
}

impl<'a> Results<'a> {
    pub fn new(sheet: &'a Sheet<'a>, options: &'a PayOptions) -> Self {
        let any_table = |test: fn(&Table<'_>) -> bool| sheet.tables.iter().any(test);
        let has_weekend = any_table(|table| {
            let mut days = table.columns.iter().filter_map(|column| column.day);
            table.is_of_shifts()
                || days.any(|day| day.weekday().is_none_or(|day| day.num_days_from_monday() > 4))
        });
        // Pay that is on no day counts as extra.
        let has_no_days = any_table(|table| {
            let is_stamped = |start| table.holds(start, |cell| cell.text.len() > 11);
            !table.is_grid
                && table.date_column().is_none()
                && !table.first(Role::Start).is_some_and(is_stamped)
        });
        let has_extra =
            [Role::Extra, Role::Overtime, Role::OvertimeWithin].into_iter().any(|role| sheet.has(role));
        let mut places: Vec<usize> = (0..if has_weekend { 7 } else { 5 }).collect();
        places.extend((has_extra || has_no_days || options.overtime.is_some()).then_some(EXTRA));
        Self { sheet, options, places, lines: Vec::new(), amounts: Vec::new() }
    }

    pub fn add(&mut self, person: &Person<'_>) {
        let sum = |place: usize| Money::checked_sum(person.weeks.iter().map(|week| week.amounts[place]));
        let name = self.sheet.people.name(person.id);
        if let Some(week) = person
            .weeks
            .iter()
            .find(|week| week.amounts[EXTRA] > Money::ZERO && !self.places.contains(&EXTRA))
        {
            self.sheet
                .doubts
                .fault(format_args!("{}: the shift has no date", self.sheet.row_of(week.record)));
        }
        match (self.options.view, person.weeks.first()) {
            (View::Weeks, _) => {
                for week in person.weeks {
                    self.lines.push((week.record, Period::Week(week.key)));
                    self.amounts.extend(self.places.iter().map(|&place| week.amounts[place]));
                }
            }
            _ if sum(TOTAL).is_none() => self.sheet.doubts.fault(format_args!(
                "the total for {} is {}",
                quoted(name),
                MoneyError::TooLarge
            )),
            (View::ByName, Some(first)) => {
                self.lines.push((first.record, Period::Weeks(person.weeks.len() as u32)));
                self.amounts.extend(self.places.iter().map(|&place| sum(place).unwrap_or_default()));
            }
            _ => {}
        }
    }

    /// A line's amounts, and their total.
    fn amounts(&self, line: u32) -> (&[Money], Money) {
        let own = &self.amounts[line as usize * self.places.len()..][..self.places.len()];
        (own, Money::checked_sum(own.iter().copied()).unwrap_or_default())
    }

    /// Weeks come in the order of the file. People come with the greatest total first, and then by name.
    pub fn print(&self, days: &Days<'_>, out: &mut dyn Write) -> Result<()> {
        let is_by_name = self.options.view == View::ByName;
        let record = |line: u32| self.sheet.records[self.lines[line as usize].0 as usize];
        let rank = |line: u32| {
            if is_by_name {
                Money::MAX.cents() - self.amounts(line).1.cents()
            } else {
                self.lines[line as usize].0.into()
            }
        };
        let mut order: Vec<(u64, u32)> =
            (0..self.lines.len() as u32).map(|line| (rank(line), line)).collect();
        order.sort_unstable();
        order
            .chunk_by_mut(|line, next| line.0 == next.0)
            .for_each(|ties| ties.sort_by_key(|&(_, line)| self.sheet.person(record(line))));

        let emit_line = |line: u32, emit: Emit<'_>| {
            let (period, (amounts, total)) = (self.lines[line as usize].1, self.amounts(line));
            let monday = if let Period::Week(WeekKey::From(monday)) = period {
                monday.to_string()
            } else {
                String::new()
            };
            let is_one_row = matches!(period, Period::Week(WeekKey::Named(_) | WeekKey::Record(_)));
            let name = if is_one_row {
                self.sheet.name_as_written(record(line))
            } else {
                self.sheet.person(record(line)).into()
            };
            let mut fields = [Field::Amount(total); 2 + KEYS.len()];
            fields[0] = Field::Text(&name);
            fields[1] = match period {
                Period::Weeks(count) => Field::Count(count),
                Period::Week(WeekKey::From(_)) => Field::Figure(&monday),
                Period::Week(WeekKey::Named(index)) => match days.weeks[index as usize].0 {
                    Week::Number(number) => Field::Count(number),
                    Week::Date(date) => Field::Figure(date),
                },
                Period::Week(WeekKey::Block(_) | WeekKey::Record(_)) => Field::Empty,
            };
            fields[2..].iter_mut().zip(amounts).for_each(|(field, &amount)| *field = Field::Amount(amount));
            emit(&fields[..3 + amounts.len()])
        };
        let mut keys = vec!["name", if is_by_name { "weeks" } else { "week" }];
        keys.extend(self.places.iter().chain(&[TOTAL]).map(|&place| KEYS[place]));
        let lines = |emit: Emit<'_>| order.iter().try_for_each(|&(_, line)| emit_line(line, emit));
        Report { keys: &keys, lines: &lines, has_totals: true }.print(self.options.format, out)
    }
}
