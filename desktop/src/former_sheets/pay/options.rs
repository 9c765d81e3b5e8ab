//! What is asked of a pay file.

use std::time::Duration;

use chrono::NaiveDate;
use labcade_core::rules::money::{DecimalMark, Money};

use crate::former_sheets::cells::date::Order;
use crate::former_sheets::cells::hours::{self, HOUR};
use crate::former_sheets::report::Format;

#[derive(Clone, Copy, Default)]
pub struct PayOptions {
    pub by_name: bool,
    pub days_hold_hours: bool,
    /// The pay for an hour, where the file gives none.
    pub rate: Option<Money>,
    /// The time in a week past which hours are overtime.
    pub overtime: Option<Duration>,
    /// The first day of the only month whose shifts are paid.
    pub month: Option<NaiveDate>,
    pub dates: Option<Order>,
    pub format: Format,
}

pub fn hours_in_a_week(text: &str) -> Result<Duration, &'static str> {
    let time = hours::milliseconds(text, DecimalMark::Point).ok().filter(|&time| time <= 7 * 24 * HOUR);
    time.map(Duration::from_millis).ok_or("not hours from 0 to 168, such as 44 or 37.5")
}

/// The first day of a month such as `2026-12`.
pub fn month(text: &str) -> Result<NaiveDate, &'static str> {
    let first_day = format!("{text}-01").parse().ok().filter(|_| text.find('-') == Some(4));
    first_day.ok_or("not a year and a month, such as 2026-12")
}
