//! From dates as they are written to days of the calendar: which number is the month, and which year is meant.

use chrono::{Datelike, NaiveDate};
use indexmap::IndexMap;

use super::layout::is_one_week;
use super::options::{Order, PayOptions};
use crate::sheets::cells::clock::split_stamp;
use crate::sheets::cells::date::{Dateline, Written, weekday_named};
use crate::sheets::{Accept, Answer, Column, ColumnRole, Holds, Place, Sheet};

#[derive(Clone, Copy)]
pub struct Calendar<'a> {
    options: &'a PayOptions,
    order: Order,
    /// Whether the order is only a guess, about which a question is open.
    pub is_guess: bool,
}

impl<'a> Calendar<'a> {
    /// Takes the order that `--dates` gives, or else the only one that makes sense of the file's dates.
    pub fn settle(sheet: &Sheet<'_>, options: &'a PayOptions) -> Self {
        let [day_first, month_first] =
            [Order::DayFirst, Order::MonthFirst].map(|order| Self { options, order, is_guess: false });
        if let Some(order) = options.dates {
            return Self { order, ..day_first };
        }
        let dates = swappable_dates(sheet, options);
        let [by_day, by_month] = [day_first, month_first].map(|calendar| calendar.plausibility(&dates));
        if by_month > by_day {
            return month_first;
        }
        // If neither order reads every date, a fault names one that the first cannot.
        let undecided = dates.values().next().filter(|_| by_day == by_month && by_day[0]);
        if let Some(place) = undecided {
            let day_first = Answer::new(&["--dates", "dmy"], "The day comes first: 7/12 is 7 December");
            let month_first = Answer::new(&["--dates", "mdy"], "The month comes first: 7/12 is July 12");
            place.ask("the day or the month may come first", &[day_first, month_first]);
        }
        Self { is_guess: undecided.is_some(), ..day_first }
    }

    /// The tests that this order passes, the most telling first.
    fn plausibility(self, dates: &IndexMap<(Written, Dateline), Place<'_>>) -> [bool; 4] {
        let days: Option<Vec<NaiveDate>> =
            dates.keys().map(|&(written, dateline)| self.day(written, dateline)).collect();
        let Some(days) = days else { return [false; 4] };
        let all = || days.iter().zip(dates.keys());
        let fit_weekdays =
            all().all(|(day, (written, _))| written.weekday.is_none_or(|weekday| weekday == day.weekday()));
        // Three dates within four weeks are months apart when they are read the other way.
        let ends = days.iter().min().zip(days.iter().max());
        let are_close = days.len() > 2 && ends.is_some_and(|(&first, &last)| (last - first).num_days() < 28);
        let fit_month =
            all().all(|(day, (_, dateline))| dateline.month.or(self.month()) == Some(day.month()));
        [true, fit_weekdays, are_close, fit_month]
    }

    fn month(self) -> Option<u32> {
        self.options.month.map(|month| month.month())
    }

    /// The day that `written` names. The sheet's titles, then `--month` and then today give what it leaves out.
    fn day(self, written: Written, dateline: Dateline) -> Option<NaiveDate> {
        let written = if self.order == Order::MonthFirst { written.swapped() } else { written };
        let day = written.day?;
        let month = written.month.or(dateline.month).or(self.month())?;
        if let Some(year) = written.year {
            return NaiveDate::from_ymd_opt(year, month, day);
        }
        let titled =
            dateline.year.and_then(|year| NaiveDate::from_ymd_opt(year, dateline.month.unwrap_or(7), 1));
        let given = titled.or(self.options.month);
        let near = given.or(self.options.today)?;
        // With only today's date to go by, the day of the week tells an older sheet's year.
        let is_off = |date: &NaiveDate| {
            given.is_none() && written.weekday.is_some_and(|weekday| weekday != date.weekday())
        };
        let days =
            (near.year() - 6..=near.year() + 1).filter_map(|year| NaiveDate::from_ymd_opt(year, month, day));
        days.min_by_key(|date| (is_off(date), (*date - near).num_days().abs()))
    }

    /// The date in `text`, which is all or part of a cell.
    pub fn read(self, place: Place<'_>, text: &str, dateline: Dateline) -> Option<NaiveDate> {
        self.date(place, checked(place, Written::read(text))?, dateline)
    }

    /// As [`day`](Self::day), with the doubts about `place`.
    pub fn date(self, place: Place<'_>, written: Written, dateline: Dateline) -> Option<NaiveDate> {
        if written.month.is_none() && dateline.has_several_months {
            place.fault("the sheet's titles name several months; write its dates in full");
        } else if written.month.or(dateline.month).or(self.month()).is_none() {
            let answer = Answer::new(&["--month"], "The days are those of this month").with_blank("YYYY-MM");
            place.table.doubts.ask(format_args!("{}: the days have no month", place.table.header), &[answer]);
            return None;
        }
        let Some(date) = self.day(written, dateline) else {
            let first =
                if self.order == Order::DayFirst { ", with the day first" } else { ", with the month first" };
            place.fault(format_args!("there is no such date{}", if written.may_swap { first } else { "" }));
            return None;
        };
        let lacks_year = written.year.or(dateline.year).is_none() && self.options.month.is_none();
        match written.weekday {
            Some(weekday) if weekday != date.weekday() && !self.is_guess => {
                let cause = format_args!("{date} is a {}, but the sheet says {weekday}", date.weekday());
                place.choose(&[Accept::Dates], cause);
            }
            // The year changes no shift's pay, but it does change which shifts share a week.
            None if lacks_year => {
                let cause =
                    format_args!("a date with no year is read as the nearest to today, in {}", date.year());
                match self.options.overtime {
                    Some(_) => _ = place.choose(&[Accept::Dates], cause),
                    None => place.table.doubts.note(cause),
                }
            }
            _ => {}
        }
        Some(date)
    }

    pub fn is_paid(self, date: NaiveDate) -> bool {
        self.options.month.is_none_or(|month| (month.year(), month.month()) == (date.year(), date.month()))
    }
}

/// Reports a cell that has no date, and gives any other with its weekday.
pub fn checked(place: Place<'_>, written: Option<Written>) -> Option<Written> {
    if written.is_none() {
        place.fault("not a date such as 2026-12-07, 7/12/2026 or 7 Dec 2026");
    }
    Some(with_weekday(place, written?))
}

/// Adds the weekday that a column beside the dates gives.
fn with_weekday(place: Place<'_>, written: Written) -> Written {
    let beside =
        place.table.filled(place.row, ColumnRole::Weekday).filter(|_| place.column.is(ColumnRole::Date));
    Written { weekday: written.weekday.or_else(|| weekday_named(beside?.cell.text)), ..written }
}

/// The different dates whose day and month could change places, or else the first that can be read only one way.
fn swappable_dates<'a>(
    sheet: &'a Sheet<'a>,
    options: &PayOptions,
) -> IndexMap<(Written, Dateline), Place<'a>> {
    let mut dates = IndexMap::new();
    for records in sheet.records.chunk_by(|record, next| record.block == next.block) {
        let table = sheet.table(records[0]);
        let dateline = sheet.block(records[0]).dateline;
        // The heading `Mon 7/12` and a column of weeks are read as dates only for `--month`.
        let are_days_dated = options.month.is_some() || (table.is_grid && !is_one_week(table));
        let is_dated = |column: &&Column| match column.role {
            Some(ColumnRole::Week) => options.month.is_some() && table.is_grid,
            _ => !table.is_grid && (column.holds(Holds::When) || column.holds(Holds::Clock)),
        };
        let columns: Vec<&Column> = table.columns.iter().filter(is_dated).collect();
        let rows = records.iter().take_while(|_| !columns.is_empty()).map(|&record| sheet.row(record));
        let places = rows.flat_map(|row| columns.iter().map(move |column| table.place(row, column)));
        let in_rows = places.filter_map(|place| Some((day_and_month_in(place)?, place)));
        let headings = table.columns.iter().filter(|_| are_days_dated);
        let headed = headings.filter_map(|column| Some((column.day?, table.place(table.header, column))));
        for (written, place) in headed.chain(in_rows).filter(|(written, _)| written.may_swap) {
            if written.day.max(written.month) > Some(12) {
                return IndexMap::from([((written, dateline), place)]);
            }
            dates.entry((written, dateline)).or_insert(place);
        }
    }
    dates
}

/// Most cells are times or start with their year, and are not worth reading twice.
fn day_and_month_in(place: Place<'_>) -> Option<Written> {
    let text = place.cell.text;
    text.bytes()
        .position(|byte| !byte.is_ascii_digit())
        .filter(|&end| end != 4 && text.as_bytes()[end] != b':')?;
    Some(with_weekday(place, Written::read(split_stamp(text).0)?))
}
