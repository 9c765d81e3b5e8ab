//! What was worked out for each of a person's records, for the file's own figures to be held against.

use std::time::Duration;

use chrono::Datelike;
use foldhash::HashMap;
use labcade_core::rules::money::Money;
use labcade_core::rules::pay::wage;

use super::entry::{Entry, Kind, WeekKey};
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
    fn add(&mut self, time: u64, pay: u64) {
        self.time = self.time.saturating_add(time);
        self.pay = self.pay.saturating_add(pay);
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
    /// Whether `--month` leaves out any of it, and whether it pays any.
    has: [bool; 2],
}

impl OfRecord<'_> {
    fn sums(&self, rate: Money) -> Sums {
        let Self { work: Sum { time, pay }, more, overtime, days, .. } = *self;
        let [hours, all_hours] = [time, time.saturating_add(more.time)].map(figure_of_time);
        let [with_extra, with_overtime, whole] =
            [more.pay, overtime, more.pay + overtime].map(|more| pay.saturating_add(more));
        let rounded_pay = wage(rate, Duration::from_millis(to_hundredths(time))).map_or(0, figure_of_money);
        [whole, pay, with_extra, with_overtime, rounded_pay, hours, all_hours, days * ONE]
    }
}

pub fn hold_against(sheet: &Sheet<'_>, person: &Person, unused: &mut Unused<'_>, totals: &mut Totals<'_>) {
    let place = |record: u32| person.records.binary_search(&record).unwrap_or_default();
    let mut records = vec![OfRecord::default(); person.records.len()];
    // The sums of each day and of each week. A week has no number.
    let (mut groups, mut whole) = (HashMap::<(WeekKey, Option<i32>), Sum>::default(), Sum::default());
    for entry in &person.entries {
        let (own, pay) = (&mut records[place(entry.record)], figure_of_money(entry.pay));
        own.has[usize::from(entry.day.is_paid)] = true;
        if entry.kind != Kind::Work {
            own.more.add(if entry.kind == Kind::Further { entry.time } else { 0 }, pay);
            continue;
        }
        own.work.add(entry.time, pay);
        own.days += u64::from(entry.time > 0 || pay > 0);
        own.first = own.first.filter(|first| first.rate > Money::ZERO).or(Some(entry));
        whole.add(entry.time, pay);
        for number in [Some(entry.day.number), None] {
            groups.entry((entry.day.week, number)).or_default().add(entry.time, pay);
        }
    }
    person
        .weeks
        .iter()
        .for_each(|week| records[place(week.record)].overtime += figure_of_money(week.overtime));

    let (mut running, mut all) = (Sum::default(), Vec::new());
    for ((own, &index), size) in records.iter().zip(&person.records).zip(&person.sizes) {
        let (record, Some(first)) = (sheet.records[index as usize], own.first) else { continue };
        let (sums, time) = (own.sums(first.rate), own.work.time);
        running.add(time, own.work.pay);
        let [day, week] = [Some(first.day.number), None].map(|number| groups[&(first.day.week, number)]);
        all.clear();
        all.extend(sums.into_iter().chain(
            [day, week, whole, running].into_iter().flat_map(|sum| [figure_of_time(sum.time), sum.pay]),
        ));
        // Hours may be written as 7.30 for 7:30.
        all.push((time / HOUR).saturating_mul(ONE).saturating_add(time % HOUR / MINUTE * (ONE / 100)));
        let totals_end = all.len();
        let with_breaks = first.span.map_or(time, |span| (span.end - span.start) as u64 * SECOND);
        all.extend([figure_of_money(first.rate), figure_of_time(with_breaks)]);
        let dates = first.day.date.map_or([0; 4], |date| {
            [date.iso_week().week(), date.month(), date.year() as u32, date.weekday().number_from_monday()]
        });
        let counts = [time.saturating_add(MINUTE / 2) / MINUTE, time / MINUTE, time / SECOND];
        all.extend(counts.into_iter().chain(dates.map(u64::from)).map(|count| count.saturating_mul(ONE)));

        let pay = Money::from_cents(sums[0] / (ONE / 100)).unwrap_or_default();
        let described =
            || if time > 0 { format!("{} hours and {pay}", Hours(time)) } else { pay.to_string() };
        // The file may round once where each day is rounded here.
        let (slack, (own_totals, others)) = (own.days.max(2) * ONE / 200, all.split_at(totals_end));
        let ([has_unpaid, has_paid], worked) =
            (own.has, Worked { totals: own_totals, others, slack, described: &described });
        let is_known = size.is_some() && !has_unpaid;
        if has_paid {
            unused.see(
                record,
                is_known.then_some(&worked),
                own.days > 0 || own.more.time > 0 || own.more.pay > 0,
            );
        }
        totals.see(record, is_known.then_some(sums), figure_of_money(first.rate));
    }
}
