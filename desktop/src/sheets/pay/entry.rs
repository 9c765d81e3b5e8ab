//! The one kind of thing that every layout becomes.

use chrono::{NaiveDate, Weekday};
use labcade_core::rules::money::Money;

/// Which week an entry is in. A person has one line of results for each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WeekKey {
    From(NaiveDate),
    /// The index of what a column of weeks says.
    Named(u32),
    /// Days across the top whose headings have dates, by the number of their Monday.
    Headed(i32),
    /// Shifts with no dates make a week for each block.
    Block(u32),
    /// Days across the top with nothing to name their week make one for each record.
    Record(u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Earning {
    /// A shift, or a day's pay.
    Work,
    Extra,
    /// Hours besides the work's, at time and a half.
    Further,
    /// Hours among the work's, which earn half the rate again.
    Within,
}

/// When an entry was.
#[derive(Clone, Copy)]
pub struct Day {
    pub week: WeekKey,
    pub date: Option<NaiveDate>,
    pub weekday: Option<Weekday>,
    /// Its place among the days of its week or, if it has a date, among all days.
    pub number: i32,
    /// False if `--month` leaves it out. Its hours still count toward its week's overtime.
    pub is_paid: bool,
}

/// From the start of a shift to its finish, in seconds from its day's midnight.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: i32,
    pub end: i32,
    /// Whether it may be twelve hours later.
    pub is_bare: bool,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// The index of its record.
    pub record: u32,
    /// The column that gave it, if one did.
    pub column: Option<u16>,
    pub kind: Earning,
    pub day: Day,
    pub span: Option<Span>,
    /// The milliseconds that are paid.
    pub time: u64,
    /// 0 if the pay is not by the hour.
    pub rate: Money,
    /// Overtime has none of its own, as it is rounded once for the week.
    pub pay: Money,
}

impl Entry {
    /// Work with no time and no pay.
    pub fn on(day: Day, record: u32, column: Option<u16>) -> Self {
        Self {
            record,
            column,
            kind: Earning::Work,
            day,
            span: None,
            time: 0,
            rate: Money::ZERO,
            pay: Money::ZERO,
        }
    }

    /// Its milliseconds, or else its cents.
    pub fn size(&self) -> u64 {
        if self.time > 0 { self.time } else { self.pay.cents() }
    }

    /// Where it comes among one person's entries. What is added to a day comes after its work.
    pub fn order(&self) -> (WeekKey, i32, i32) {
        let start =
            if self.kind == Earning::Work { self.span.map_or(0, |span| span.start) } else { i32::MAX };
        (self.day.week, self.day.number, start)
    }
}
