//! The lines of a result: one for each person and week, or one for each person.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::Write;

use labcade_core::rules::money::{Money, MoneyError};

use super::days::Days;
use super::entry::WeekKey;
use super::options::{PayOptions, View};
use super::payroll::Person;
use super::reading::ADDITIONS;
use super::weeks::{EXTRA, KEYS, TOTAL, Week};
use crate::failure::{Result, quoted};
use crate::sheets::cells::date::Written;
use crate::sheets::cells::week;
use crate::sheets::report::{Emit, Field, Report};
use crate::sheets::{ColumnRole, Record, Sheet, Table};

#[derive(Clone, Copy)]
enum Period {
    Week(WeekKey),
    Weeks(u32),
}

#[derive(Clone, Copy)]
struct Line {
    /// Its first record.
    record: u32,
    period: Period,
    /// Which of the runs of amounts is its own.
    run: u32,
}

pub struct Results<'a> {
    sheet: &'a Sheet<'a>,
    options: &'a PayOptions,
    /// Which of [`KEYS`] come before the total: Monday to Friday, and the rest if the file may have them.
    places: Vec<usize>,
    lines: Vec<Line>,
    /// A run for each line, with an amount for each of `places`.
    amounts: Vec<Money>,
}

impl<'a> Results<'a> {
    pub fn new(sheet: &'a Sheet<'a>, options: &'a PayOptions) -> Self {
        let any_table = |test: fn(&Table<'_>) -> bool| sheet.tables.iter().any(test);
        let may_be_weekend = |day: Written| day.weekday().is_none_or(|day| day.num_days_from_monday() > 4);
        let mut days = sheet.tables.iter().flat_map(|table| &table.columns).filter_map(|column| column.day);
        let has_weekend = any_table(|table| table.is_of_shifts()) || days.any(may_be_weekend);
        // Pay that is on no day counts as extra.
        let has_no_days = any_table(|table| {
            let is_stamped = |start| table.holds(start, |cell| cell.text.len() > 11);
            !table.is_grid
                && table.date_column().is_none()
                && !table.first(ColumnRole::Start).is_some_and(is_stamped)
        });
        let has_extra = any_table(|table| table.has_any(&ADDITIONS));
        let mut places: Vec<usize> = (0..if has_weekend { 7 } else { 5 }).collect();
        places.extend((has_extra || has_no_days || options.overtime.is_some()).then_some(EXTRA));
        Self { sheet, options, places, lines: Vec::new(), amounts: Vec::new() }
    }

    pub fn add(&mut self, person: &Person) {
        let doubts = self.sheet.doubts;
        let name = self.sheet.people.name(person.id);
        let has_no_place = |week: &&Week| week.amounts[EXTRA] > Money::ZERO && !self.places.contains(&EXTRA);
        if let Some(week) = person.weeks.iter().find(has_no_place).filter(|_| doubts.count() == 0) {
            doubts.fault(format_args!("{}: the shift has no date", self.sheet.row_of(week.record)));
        }
        let sum = |place: usize| Money::checked_sum(person.weeks.iter().map(|week| week.amounts[place]));
        match (self.options.view, person.weeks.first()) {
            (View::Weeks, _) => {
                for week in &person.weeks {
                    self.push(week.record, Period::Week(week.key), |place| week.amounts[place]);
                }
            }
            _ if sum(TOTAL).is_none() => {
                doubts.fault(format_args!("the total for {} is {}", quoted(name), MoneyError::TooLarge))
            }
            (View::ByName, Some(first)) => {
                let period = Period::Weeks(person.weeks.len() as u32);
                self.push(first.record, period, |place| sum(place).unwrap_or_default());
            }
            _ => {}
        }
    }

    fn push(&mut self, record: u32, period: Period, amount_at: impl Fn(usize) -> Money) {
        self.lines.push(Line { record, period, run: self.lines.len() as u32 });
        self.amounts.extend(self.places.iter().copied().map(amount_at));
    }

    /// A line's amounts, and their total.
    fn amounts(&self, line: Line) -> (&[Money], Money) {
        let own = &self.amounts[line.run as usize * self.places.len()..][..self.places.len()];
        (own, Money::checked_sum(own.iter().copied()).unwrap_or_default())
    }

    /// Weeks come in the order of the file. People come with the greatest total first, and then by name.
    pub fn print(mut self, days: &Days<'_>, out: &mut dyn Write) -> Result<()> {
        let is_by_name = self.options.view == View::ByName;
        let mut keys = vec!["name", if is_by_name { "weeks" } else { "week" }];
        keys.extend(self.places.iter().chain(&[TOTAL]).map(|&place| KEYS[place]));
        let format = self.options.format;
        let mut print = |lines: &dyn Fn(Emit<'_>) -> Result<()>| {
            Report { keys: &keys, lines, has_totals: true }.print(format, out)
        };
        if is_by_name {
            let ranked =
                |&line: &Line| (Reverse(self.amounts(line).1), self.sheet.person(self.record(line)), line);
            let mut people: Vec<_> = self.lines.iter().map(ranked).collect();
            people.sort_unstable_by_key(|&(total, name, _)| (total, name));
            print(&|emit| people.iter().try_for_each(|&(_, name, line)| self.emit(name, line, days, emit)))
        } else {
            self.lines.sort_unstable_by_key(|line| (line.record, line.run));
            print(&|emit| {
                self.lines.iter().try_for_each(|&line| self.emit(&self.name(line), line, days, emit))
            })
        }
    }

    fn record(&self, line: Line) -> Record {
        self.sheet.records[line.record as usize]
    }

    /// A week that is one row of the file keeps that row's spelling.
    fn name(&self, line: Line) -> Cow<'_, str> {
        match line.period {
            Period::Week(WeekKey::Named(_) | WeekKey::Record(_)) => {
                self.sheet.name_as_written(self.record(line))
            }
            _ => self.sheet.person(self.record(line)).into(),
        }
    }

    fn emit(&self, name: &str, line: Line, days: &Days<'_>, emit: Emit<'_>) -> Result<()> {
        let (amounts, total) = self.amounts(line);
        let mut fields = [Field::Amount(total); 2 + KEYS.len()];
        fields[0] = Field::Text(name);
        let date: String;
        fields[1] = match line.period {
            Period::Weeks(count) => Field::Count(count),
            Period::Week(WeekKey::From(monday)) => {
                date = monday.to_string();
                Field::Figure(&date)
            }
            Period::Week(WeekKey::Named(index)) => match days.weeks[index as usize].0 {
                week::Week::Number(number) => Field::Count(number),
                week::Week::Date(date) => Field::Figure(date),
            },
            Period::Week(WeekKey::Headed(_) | WeekKey::Block(_) | WeekKey::Record(_)) => Field::Empty,
        };
        fields[2..].iter_mut().zip(amounts).for_each(|(field, &amount)| *field = Field::Amount(amount));
        emit(&fields[..3 + amounts.len()])
    }
}
