//! What is asked of a pay file.

use chrono::NaiveDate;
use labcade_core::rules::money::{DecimalMark, Money};

use crate::sheets::Format;
use crate::sheets::cells::length::{self, HOUR};

#[derive(Clone, Copy)]
pub struct PayOptions {
    pub view: View,
    pub format: Format,
    /// What the days across the top hold, if a flag says.
    pub unit: Option<Unit>,
    /// The pay for an hour, where the file gives none.
    pub rate: Option<Money>,
    /// The milliseconds in a week past which hours are overtime.
    pub overtime: Option<u64>,
    /// The first day of the only month that is paid.
    pub month: Option<NaiveDate>,
    pub dates: Option<Order>,
    /// A date with no year is taken to be near this one, if the file has nothing better.
    pub today: Option<NaiveDate>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Weeks,
    ByName,
    Working,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Hours,
    Amounts,
}

/// What `7/12/2026` means.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Order {
    #[value(name = "dmy", help = "7 December")]
    DayFirst,
    #[value(name = "mdy", help = "July 12")]
    MonthFirst,
}

pub fn hours_in_a_week(text: &str) -> Result<u64, &'static str> {
    let time = length::read(text, DecimalMark::Point, HOUR).ok().filter(|&time| time <= 7 * 24 * HOUR);
    time.ok_or("not hours from 0 to 168, such as 44 or 37.5")
}

/// The first day of a month such as `2026-12`.
pub fn month(text: &str) -> Result<NaiveDate, &'static str> {
    let first_day = format!("{text}-01").parse().ok().filter(|_| text.find('-') == Some(4));
    first_day.ok_or("not a year and a month, such as 2026-12")
}
