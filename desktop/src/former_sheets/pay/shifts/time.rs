//! When one row's shift was, and how much of it was worked. Times of day and breaks are whole minutes.

use std::ops::Range;
use std::time::Duration;

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};

use super::dates::Dates;
use crate::former_sheets::cells::clock::{self, Clock, MINUTES_IN_A_DAY, split_stamp};
use crate::former_sheets::cells::date::day_of_week;
use crate::former_sheets::cells::hours::{HOUR, Hours};
use crate::former_sheets::cells::week::DAY_NAMES;
use crate::former_sheets::cells::{Heading, is_among, is_dash};
use crate::former_sheets::columns::{MINUTE_WORDS, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Cell;
use crate::former_sheets::rows::{Record, Table};

const MINUTE: Duration = Duration::from_secs(60);
pub const LONGEST_USUAL_SHIFT: Duration = Duration::from_secs(16 * 3_600);

pub struct ShiftTime {
    pub date: NaiveDate,
    /// The shift's start and finish, if the row has both.
    pub span: Option<Range<NaiveDateTime>>,
    /// `None` for a row with only pay, or a day off.
    pub worked: Option<Duration>,
}

/// Reads the times in one row.
pub struct TimeReader<'r, 'a, 'v> {
    pub table: &'r Table<'a>,
    pub dates: &'r Dates<'a>,
    pub record: &'r Record<'a, 'v>,
    pub findings: &'r mut Findings,
}

/// A start or a finish.
#[derive(Clone, Copy)]
struct Stamp {
    date: Option<NaiveDate>,
    clock: Clock,
}

impl Stamp {
    fn on(self, date: NaiveDate) -> NaiveDateTime {
        date.and_time(NaiveTime::MIN) + TimeDelta::minutes(self.clock.minutes.into())
    }
}

impl<'a> TimeReader<'_, 'a, '_> {
    pub fn read(mut self) -> Result<ShiftTime, String> {
        let (start, finish) = (self.stamp(Role::Start)?, self.stamp(Role::Finish)?);
        let date = self.date(start)?;
        self.check_day_of_week(date);
        let hours = self.cell(Role::Hours).map(|_| self.record.sum_of(|role| role == Role::Hours));
        if hours > Some(24 * HOUR) {
            return Err(self.about(Role::Hours, "a shift has at most 24 hours"));
        }
        let hours = hours.map(Duration::from_millis);
        let span = match (start, finish) {
            (Some(start), Some(finish)) => self.span(date, start, finish)?,
            (Some(_), None) if hours.is_none() && self.cell(Role::Pay).is_none() => {
                return Err(self.about(Role::Start, "the shift has no finish; fill it in"));
            }
            (None, Some(_)) if hours.is_none() && self.cell(Role::Pay).is_none() => {
                return Err(self.about(Role::Finish, "the shift has no start; fill it in"));
            }
            _ => {
                self.check_hours_alone(hours)?;
                return Ok(ShiftTime { date, span: None, worked: hours });
            }
        };
        let length = (span.end - span.start).to_std().unwrap_or_default();
        self.check_length(length, Role::Finish);
        let worked = length - self.break_within(length)?;
        // A sheet's own hours are often rounded to two decimals.
        if hours.is_some_and(|hours| hours.abs_diff(worked) >= MINUTE) {
            let cause = format!(
                "the start, finish and break give {} hours, which are used; correct the row, or give its break",
                Hours(worked)
            );
            self.warn("hours that differ from the times", Role::Hours, &cause);
        }
        Ok(ShiftTime { date, span: Some(span), worked: Some(worked) })
    }

    fn date(&self, start: Option<Stamp>) -> Result<NaiveDate, String> {
        let read = |cell: Cell<'_>| {
            let text = if cell.text.contains(':') { split_stamp(cell.text).0 } else { cell.text };
            self.dates.read(text).map_err(|cause| self.about(Role::Date, &cause))
        };
        match (self.cell(Role::Date).map(read).transpose()?, start.and_then(|start| start.date)) {
            (Some(date), Some(other)) if date != other => {
                Err(self.about(Role::Start, &format!("not on the row's date, {date}")))
            }
            (Some(date), _) | (None, Some(date)) => Ok(date),
            (None, None) if self.record.layout.position(Role::Date).is_some() => {
                Err(self.about(Role::Date, "the date is empty; every shift needs its own"))
            }
            (None, None) => {
                Err(self
                    .about(Role::Start, "the shift has no date; name its column with --column HEADING=date"))
            }
        }
    }

    /// A column of days beside the dates gives away a wrong year or month.
    fn check_day_of_week(&mut self, date: NaiveDate) {
        let Record { layout, row, .. } = *self.record;
        for (cell, _) in layout.cells(row).filter(|(_, column)| column.is_none()) {
            let day = DAY_NAMES.iter().position(|names| is_among(cell.text, names));
            if day.is_some_and(|day| day != day_of_week(date))
                && Heading::new(layout.header.text(cell.column)).is("day|weekday|day of week")
            {
                let cause =
                    format_args!("the date {date} is a {}, and is used; correct the row", date.weekday());
                self.findings.warn("dates on another day", || layout.about(row, cell.column, cause));
            }
        }
    }

    fn stamp(&mut self, role: Role) -> Result<Option<Stamp>, String> {
        let Some(cell) = self.cell(role).filter(|cell| !is_dash(cell.text) && !is_among(cell.text, "off"))
        else {
            return Ok(None);
        };
        let (date, time) = split_stamp(cell.text);
        // A workbook's stamp at midnight is read as its date alone.
        let time = if time.is_empty() && self.table.grid.separator.is_none() { "0:00" } else { time };
        let expected =
            "not a time such as 9:00, 17:30 or 5:30 PM; for a day with no work, write OFF or nothing";
        let clock = clock::read(time).ok_or_else(|| self.about(role, expected))?;
        if clock.had_seconds {
            let Record { layout, row, .. } = *self.record;
            self.findings.note_first("times with seconds", || {
                layout.about(row, cell.column, "rounded to the nearest minute")
            });
        }
        let date = (!date.is_empty()).then(|| self.dates.read(date)).transpose();
        Ok(Some(Stamp { date: date.map_err(|cause| self.about(role, &cause))?, clock }))
    }

    fn span(&mut self, date: NaiveDate, start: Stamp, finish: Stamp) -> Result<Range<NaiveDateTime>, String> {
        let (from, mut to) = (start.on(date), finish.on(finish.date.unwrap_or(date)));
        if to == from {
            self.warn(
                "shifts of no length",
                Role::Finish,
                "the same as the start, so the shift has no hours",
            );
        } else if to < from && finish.date.is_some() {
            return Err(self.about(Role::Finish, "before the start"));
        } else if to < from {
            to += TimeDelta::days(1);
            let noon = MINUTES_IN_A_DAY / 2;
            if finish.clock.may_be_afternoon && finish.clock.minutes + noon > start.clock.minutes {
                let cause = "read as the next morning, but it may be that afternoon; write AM or PM";
                self.warn("times that may lack PM", Role::Finish, cause);
            } else {
                let line = self.record.row.line();
                self.findings.note_first("such shifts", || {
                    format!("line {line} finishes on the next day, and is paid on the day of its start")
                });
            }
        }
        Ok(from..to)
    }

    fn check_length(&mut self, length: Duration, blamed: Role) {
        if length > LONGEST_USUAL_SHIFT {
            let cause = format!(
                "the shift is paid, but {} hours is more than {}; check it",
                Hours(length),
                Hours(LONGEST_USUAL_SHIFT)
            );
            self.warn("long shifts", blamed, &cause);
        }
    }

    fn check_hours_alone(&mut self, hours: Option<Duration>) -> Result<(), String> {
        let Some(hours) = hours.filter(|hours| !hours.is_zero()) else { return Ok(()) };
        self.check_length(hours, Role::Hours);
        if !self.break_within(Duration::MAX)?.is_zero() {
            let cause = "a break comes off a start and a finish, but not off hours, which are paid in full";
            self.warn("breaks that are not taken off", Role::Break, cause);
        }
        Ok(())
    }

    fn break_within(&mut self, shift: Duration) -> Result<Duration, String> {
        let Some(cell) = self
            .cell(Role::Break)
            .filter(|cell| !is_dash(cell.text) && !is_among(cell.text, "off|nil|none|no"))
        else {
            return Ok(Duration::ZERO);
        };
        let number = cell.text.trim_end_matches(char::is_alphabetic);
        let (unit, number) = (&cell.text[number.len()..], number.trim_end());
        let is_bare = unit.is_empty() && !number.contains([':', 'h', 'H']);
        let is_in_minutes = match is_bare {
            true => Heading::new(self.record.layout.header.text(cell.column)).mentions(MINUTE_WORDS),
            false => is_among(unit, MINUTE_WORDS) && !number.contains(['h', 'H']),
        };
        let minutes = if is_in_minutes {
            self.table
                .numbers
                .units(cell, number, 0)
                .map_err(|_| self.about(Role::Break, "not whole minutes"))?
        } else {
            let expected = |_| self.about(Role::Break, "not a break such as 0:30, 0.5 or 30 min");
            self.table.numbers.hours(cell).map_err(expected)?.saturating_add(30_000) / 60_000
        };
        let length = Duration::from_secs(minutes.saturating_mul(60));
        let advice =
            if is_bare && !is_in_minutes { "; if that is minutes, end the heading with (min)" } else { "" };
        if !length.is_zero() && length >= shift {
            let cause = format!("a break of {} hours is as long as its shift{advice}", Hours(length));
            return Err(self.about(Role::Break, &cause));
        }
        let looks_like_minutes =
            minutes >= 180 || [".15", ".45"].iter().any(|end| number.replace(',', ".").ends_with(end));
        if is_bare && !is_in_minutes && looks_like_minutes {
            self.warn(
                "breaks that may be minutes",
                Role::Break,
                &format!("read as {} hours; write a break as 0:30 or 30 min", Hours(length)),
            );
        }
        if is_bare && is_in_minutes && (1..=2).contains(&minutes) {
            let cause = format!("read as {minutes} min; write an hour as 60 or 1:00");
            self.warn("breaks that may be hours", Role::Break, &cause);
        }
        Ok(length)
    }

    fn cell(&self, role: Role) -> Option<Cell<'a>> {
        self.record.row.cell(self.record.layout.position(role)?)
    }

    fn about(&self, role: Role, cause: &str) -> String {
        let Record { layout, row, .. } = *self.record;
        layout.about(row, layout.position(role).unwrap_or_default(), cause)
    }

    fn warn(&mut self, topic: &'static str, role: Role, cause: &str) {
        let message = self.about(role, cause);
        self.findings.warn(topic, || message);
    }
}
