//! From a record to its entries.

use std::time::Duration;

use chrono::TimeDelta;
use labcade_core::rules::money::Money;
use labcade_core::rules::pay::wage;

use super::calendar::Calendar;
use super::days::{Days, headed_week, of_slot};
use super::entry::{Day, Earning, Entry, WeekKey};
use super::layout::{Part, PayLayout};
use super::options::PayOptions;
use super::rates::Rates;
use super::shift::{Shift, Time, add_money, is_filled, length};
use super::weeks::USUAL_LIMIT;
use crate::sheets::cells::date::Dateline;
use crate::sheets::cells::length::{HOUR, Hours, to_hundredths};
use crate::sheets::{Accept, Cell, ColumnRole, Place, Record, Row, Sheet, Table};

pub const ADDITIONS: [ColumnRole; 3] = [ColumnRole::Extra, ColumnRole::Overtime, ColumnRole::OvertimeWithin];
pub const LONGEST_USUAL_SHIFT: u64 = 14 * HOUR;

/// A record, and all that says how to read it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub sheet: &'a Sheet<'a>,
    pub table: &'a Table<'a>,
    pub layout: &'a PayLayout,
    pub options: &'a PayOptions,
    pub calendar: Calendar<'a>,
    pub record: Record,
    pub index: u32,
    pub row: Row<'a>,
    pub dateline: Dateline,
}

impl<'a> Source<'a> {
    pub fn at(&self, column: usize) -> Place<'a> {
        self.table.place(self.row, &self.table.columns[column])
    }
}

/// What a row has besides its work. Overtime is in milliseconds.
#[derive(Default, PartialEq)]
struct Additions {
    extra: Money,
    further: u64,
    within: u64,
}

impl Additions {
    fn of(source: &Source<'_>) -> Self {
        let mut sum = Self::default();
        if !source.table.has_any(&ADDITIONS) {
            return sum;
        }
        let is_added =
            |place: &Place<'_>| ADDITIONS.iter().any(|&role| place.column.is(role)) && is_filled(*place);
        for place in source.table.places(source.row).filter(is_added) {
            match place.column.role {
                Some(ColumnRole::Extra) => sum.extra = add_money(sum.extra, place),
                Some(ColumnRole::Overtime) => {
                    sum.further = sum.further.saturating_add(length(place, HOUR, source))
                }
                _ => sum.within = sum.within.saturating_add(length(place, HOUR, source)),
            }
        }
        sum
    }

    /// A file may pay its hours to two decimals, and may have the row's extra pay and overtime in the same cell.
    fn explain(&self, own: Money, rate: Money, time: u64) -> bool {
        let cents = |time: u64| wage(rate, Duration::from_millis(time)).unwrap_or_default().cents();
        let extra = self.extra.cents();
        let overtime = cents(self.further.saturating_mul(3).saturating_add(self.within) / 2);
        let agrees = |base: u64| {
            [0, extra, overtime, extra + overtime].iter().any(|more| (base + more).abs_diff(own.cents()) <= 1)
        };
        agrees(cents(time)) || agrees(cents(to_hundredths(time)))
    }
}

/// What is kept from one record to the next.
#[derive(Default)]
pub struct Reader<'a> {
    pub days: Days<'a>,
    pub rates: Rates,
    added: Additions,
    doubts_before: usize,
}

impl<'a> Reader<'a> {
    /// Whether nothing has been in doubt since the latest record was begun.
    pub fn is_sure(&self, source: &Source<'_>) -> bool {
        source.table.doubts.count() == self.doubts_before && !self.rates.is_missing
    }

    /// Adds a record's entries. It has at least one, so that a week with no pay is listed.
    pub fn read(&mut self, source: &Source<'a>, entries: &mut Vec<Entry>) {
        let Source { table, layout, row, index, .. } = *source;
        self.rates.begin_record();
        self.doubts_before = table.doubts.count();
        self.added = Additions::of(source);
        let named = if layout.is_one_week { self.days.named_week(source) } else { None };
        let week = named.or_else(|| headed_week(source)).unwrap_or(WeekKey::Record(index));
        let own_day = (!table.is_grid).then(|| self.days.of_shift(source));
        let day_of = |slot: usize| own_day.unwrap_or_else(|| of_slot(source, &table.columns[slot], week));

        let first = entries.len();
        for slot in &layout.slots {
            let (column, first_part) = slot[0];
            let entry = || Entry::on(day_of(column), index, table.is_grid.then_some(column as u16));
            if let (Part::Pay, 1) = (first_part, slot.len()) {
                let Some(cell) = row.cell(column) else { continue };
                let entry = entry();
                let pay = if entry.day.is_paid { pay_in(cell, source) } else { Money::ZERO };
                entries.push(Entry { pay, ..entry });
            } else if slot.iter().any(|&(column, _)| row.cell(column).is_some()) {
                let mut entry = entry();
                if is_needed(entry.day, source) {
                    self.read_shift(slot, source, &mut entry);
                }
                entries.push(entry);
            }
        }

        check_pay_with_no_hours(source, &entries[first..]);

        // What the row adds goes with the last day of its week, or else with its last day that is paid.
        let worked = &entries[first..];
        if worked.is_empty() || self.added != Additions::default() {
            let mut slots = layout.slots.iter().map(|slot| slot[0].0);
            let latest = worked.iter().max_by_key(|entry| entry.day.is_paid).filter(|_| !layout.is_one_week);
            let slot = if layout.is_one_week { slots.next_back() } else { slots.next() };
            let day = latest.map_or_else(|| day_of(slot.unwrap_or(0)), |entry| entry.day);
            self.add_additions(source, Entry::on(day, index, None), first, entries);
        }
    }

    /// The record's own entries are those from `first` on.
    fn add_additions(&mut self, source: &Source<'a>, empty: Entry, first: usize, entries: &mut Vec<Entry>) {
        let worked = entries[first..].iter().map(|entry| entry.time).fold(0, u64::saturating_add);
        let is_long_week =
            source.layout.is_one_week && worked > source.options.overtime.unwrap_or(USUAL_LIMIT);
        let may_be_counted = is_long_week || entries[first..].iter().any(|entry| entry.span.is_some());
        entries.extend((entries.len() == first).then_some(empty));
        if !empty.day.is_paid {
            return;
        }
        let Additions { extra, further, within } = self.added;
        entries.extend((extra > Money::ZERO).then_some(Entry { kind: Earning::Extra, pay: extra, ..empty }));
        let most_further = if source.table.is_of_shifts() { 24 * HOUR } else { 7 * 24 * HOUR };
        for (kind, role, time, most) in [
            (Earning::Further, ColumnRole::Overtime, further, most_further),
            (Earning::Within, ColumnRole::OvertimeWithin, within, worked),
        ] {
            let place = source.table.places(source.row).find(|place| time > 0 && place.column.is(role));
            let Some(place) = place else { continue };
            if time > most {
                place.fault(format_args!("the row can have at most {} hours of overtime", Hours(most)));
            } else if kind == Earning::Further && may_be_counted {
                let cause = format_args!("this overtime may be among the row's {} hours", Hours(worked));
                place.choose_or(&[Accept::FurtherHours], cause, || {
                    place.column.answer(ColumnRole::OvertimeWithin)
                });
            }
            entries.push(Entry { kind, time, rate: self.rates.needed(source), ..empty });
        }
    }

    /// Gives the entry its hours at its rate, or else the shift's own pay.
    fn read_shift(&mut self, slot: &[(usize, Part)], source: &Source<'a>, entry: &mut Entry) {
        let mut shift = Shift::default();
        for &(column, part) in slot {
            if let Some(place) = source.table.filled_at(source.row, column) {
                shift.add(place, part, entry.day.date, source);
            }
        }
        entry.pay = shift.pay.filter(|_| entry.day.is_paid).map_or(Money::ZERO, |(_, pay)| pay);
        let Some(time) = shift.time(self.added.further.saturating_add(self.added.within), source) else {
            return;
        };
        entry.time = time.length;
        entry.span = time.span;
        let days = if entry.day.weekday.is_some() || time.span.is_some() { 1 } else { 31 };
        if time.length > 24 * HOUR && source.table.is_grid {
            source.at(time.column).fault("a day has at most 24 hours");
        } else if time.length > days * LONGEST_USUAL_SHIFT {
            let cause = format_args!("the shift is {} hours long", Hours(time.length));
            source.at(time.column).choose(&[Accept::Lengths], cause);
        }
        let is_rate_needed = time.length > 0 && source.options.overtime.is_some();
        match shift.pay {
            _ if !entry.day.is_paid => {}
            None if time.length == 0 => {}
            Some((column, pay)) if !is_rate_needed && !self.rates.is_given(source) => {
                check_implied_rate(source.at(column), pay, time.length);
            }
            own => self.pay_by_the_hour(time, own.map(|(column, _)| column), source, entry),
        }
    }

    /// The entry keeps its pay if that came from `own_column`, differs, and the user says that it stands.
    fn pay_by_the_hour(
        &mut self,
        time: Time,
        own_column: Option<usize>,
        source: &Source<'a>,
        entry: &mut Entry,
    ) {
        let rate = self.rates.needed(source);
        let too_large = |error| source.at(time.column).fault(format_args!("the pay is {error}"));
        let pay = wage(rate, Duration::from_millis(time.length)).map_err(too_large).unwrap_or_default();
        let differs = |_: &usize| self.is_sure(source) && !self.added.explain(entry.pay, rate, time.length);
        if let Some(column) = own_column.filter(differs) {
            let cause = format_args!("{} hours at {rate} come to {pay}", Hours(time.length));
            if source.at(column).choose(&[Accept::OwnPay, Accept::HourlyPay], cause) == Some(Accept::OwnPay) {
                return;
            }
        }
        entry.rate = rate;
        entry.pay = pay;
    }
}

#[inline]
fn pay_in(cell: Cell<'_>, source: &Source<'_>) -> Money {
    let in_other_form = || Some(source.at(cell.column)).filter(|&place| is_filled(place)).map(Place::money);
    source.table.numbers.plain_money(cell).or_else(in_other_form).unwrap_or_default()
}

/// Whether a day is paid, or its hours count toward the overtime of one that is.
fn is_needed(day: Day, source: &Source<'_>) -> bool {
    let is_near_month = |date: chrono::NaiveDate| {
        [-6, 6].into_iter().any(|days| source.calendar.is_paid(date + TimeDelta::days(days)))
    };
    day.is_paid || (source.options.overtime.is_some() && day.date.is_some_and(is_near_month))
}

/// Among rows that are paid by the hour, such a row may be a payment or a discount, and overtime cannot count it.
#[inline]
fn check_pay_with_no_hours(Source { table, row, options, .. }: &Source<'_>, entries: &[Entry]) {
    let is_hourly =
        table.has(ColumnRole::Rate) && (table.has(ColumnRole::Hours) || table.has(ColumnRole::Start));
    let has_no_hours = |entry: &Entry| entry.time == 0 && entry.pay > Money::ZERO;
    if (is_hourly || options.overtime.is_some()) && entries.iter().any(has_no_hours) {
        let cause = format_args!("{row} has an amount but no hours; if it is no wage, remove it");
        table.doubts.choose(&[Accept::OwnPay], cause);
    }
}

/// A column headed `Pay` may hold the pay for one hour.
fn check_implied_rate(place: Place<'_>, pay: Money, time: u64) {
    const LEAST_CENTS_AN_HOUR: u64 = 500;
    if pay > Money::ZERO && pay.cents() < time / HOUR * LEAST_CENTS_AN_HOUR && !place.column.is_chosen {
        let cause = format_args!("this is little for {} hours, and may be the rate", Hours(time));
        place.ask(cause, &place.column.answers(&[ColumnRole::Rate, ColumnRole::Pay]));
    }
}
