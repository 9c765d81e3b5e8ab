//! What was worked out for each of a person's records, for the file's own figures to be held against.

use std::time::Duration;

use chrono::Datelike;
use foldhash::HashMap;
use labcade_core::rules::money::Money;
use labcade_core::rules::pay::wage;

use super::entry::{Earning, Entry, WeekKey};
use super::payroll::Person;
use crate::sheets::Sheet;
use crate::sheets::cells::length::{HOUR, Hours, MINUTE, SECOND, to_hundredths};
use crate::sheets::numbers::{ONE, figure_of_money, figure_of_time};
use crate::sheets::totals::{Sums, Totals};
use crate::sheets::unused::{Unused, Worked};

/// The milliseconds and the pay, as a figure, of some entries.
#[derive(Clone, Copy, Default)]
struct Sum {
    time: u64,
    pay: u64,
}

impl Sum {
    fn add(&mut self, more: Self) {
        self.time = self.time.saturating_add(more.time);
        self.pay = self.pay.saturating_add(more.pay);
    }
}

#[derive(Clone, Default)]
struct OfRecord<'a> {
    work: Sum,
    /// Further hours, and extra pay.
    more: Sum,
    overtime: u64,
    days: u64,
    /// Its first work, or its first that has a rate.
    first: Option<&'a Entry>,
    /// Whether `--month` pays any of it, and whether it leaves any out.
    has_paid: bool,
    has_unpaid: bool,
}

impl<'a> OfRecord<'a> {
    fn add(&mut self, entry: &'a Entry) {
        self.has_paid |= entry.day.is_paid;
        self.has_unpaid |= !entry.day.is_paid;
        if entry.kind == Earning::Work {
            self.work.add(sum_of(entry));
            self.days += u64::from(entry.size() > 0);
            self.first = self.first.filter(|first| first.rate > Money::ZERO).or(Some(entry));
        } else if entry.kind != Earning::Within {
            self.more.add(sum_of(entry));
        }
    }

    /// The ways of counting the record that also add up over several records. The first is all of its pay.
    fn sums(&self, rate: Money) -> Sums {
        let Self { work: Sum { time, pay }, more, overtime, days, .. } = *self;
        let [hours, all_hours] = [time, time.saturating_add(more.time)].map(figure_of_time);
        let [with_extra, with_overtime, whole] =
            [more.pay, overtime, more.pay + overtime].map(|more| pay.saturating_add(more));
        let rounded_pay = wage(rate, Duration::from_millis(to_hundredths(time))).map_or(0, figure_of_money);
        [whole, pay, with_extra, with_overtime, rounded_pay, hours, all_hours, days * ONE]
    }
}

fn sum_of(entry: &Entry) -> Sum {
    Sum { time: entry.time, pay: figure_of_money(entry.pay) }
}

pub fn hold_against(sheet: &Sheet<'_>, person: &Person, unused: &mut Unused<'_>, totals: &mut Totals<'_>) {
    let mut records = vec![OfRecord::default(); person.records.len()];
    let position = |record: u32| person.records.binary_search(&record).unwrap_or_default();
    for entry in &person.entries {
        records[position(entry.record)].add(entry);
    }
    for week in &person.weeks {
        records[position(week.record)].overtime += figure_of_money(week.overtime);
    }
    let mut days: HashMap<(WeekKey, i32), Sum> = HashMap::default();
    let mut weeks: HashMap<WeekKey, Sum> = HashMap::default();
    let mut whole = Sum::default();
    for entry in person.entries.iter().filter(|entry| entry.kind == Earning::Work) {
        days.entry((entry.day.week, entry.day.number)).or_default().add(sum_of(entry));
        weeks.entry(entry.day.week).or_default().add(sum_of(entry));
        whole.add(sum_of(entry));
    }

    let mut so_far = Sum::default();
    for ((own, &index), size) in records.iter().zip(&person.records).zip(&person.sizes) {
        let record = sheet.records[index as usize];
        let Some(first @ &Entry { day, rate, .. }) = own.first else { continue };
        let sums = own.sums(rate);
        so_far.add(own.work);
        let wider = [days[&(day.week, day.number)], weeks[&day.week], whole, so_far];
        let wider = wider.map(|sum| [figure_of_time(sum.time), sum.pay]);
        let time = own.work.time;
        let pay = Money::from_cents(sums[0] / (ONE / 100)).unwrap_or_default();
        let worked = Worked {
            totals: &[&sums, wider.as_flattened(), &[as_hours_and_minutes(time)]].concat(),
            others: &other_figures(first, time),
            // The file may round once where each day is rounded here.
            slack: own.days.max(2) * ONE / 200,
            described: &|| {
                if time > 0 { format!("{} hours and {pay}", Hours(time)) } else { pay.to_string() }
            },
        };
        let is_known = size.is_some() && !own.has_unpaid;
        if own.has_paid {
            let counts = own.days > 0 || own.more.time > 0 || own.more.pay > 0;
            unused.see(record, is_known.then_some(&worked), counts);
        }
        totals.see(record, is_known.then_some(sums), figure_of_money(rate));
    }
}

/// 7:30 may be written as 7.30.
fn as_hours_and_minutes(time: u64) -> u64 {
    (time / HOUR).saturating_mul(ONE).saturating_add(time % HOUR / MINUTE * (ONE / 100))
}

/// What a column may repeat that is no total: the rate, the time in other forms, and the parts of the date.
fn other_figures(first: &Entry, time: u64) -> [u64; 9] {
    let with_breaks = figure_of_time(first.span.map_or(time, |span| (span.end - span.start) as u64 * SECOND));
    let counts = [time.saturating_add(MINUTE / 2) / MINUTE, time / MINUTE, time / SECOND];
    let [nearest_minute, minutes, seconds] = counts.map(|count| count.saturating_mul(ONE));
    let of_date = first.day.date.map_or([0; 4], |date| {
        [date.iso_week().week(), date.month(), date.year() as u32, date.weekday().number_from_monday()]
    });
    let [week, month, year, weekday] = of_date.map(|part| u64::from(part) * ONE);
    [figure_of_money(first.rate), with_breaks, nearest_minute, minutes, seconds, week, month, year, weekday]
}
