//! A day of the calendar, for the daily games.

use core::str::FromStr;

use crate::text::{Out, Text, display_as_text, text};

/// A date in the Gregorian calendar, in the years 1 to 9999. It is written `2026-12-26`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// The text or the numbers are not a day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct DateError;

impl Date {
    /// Checks that there is such a day. January is month 1.
    pub const fn new(year: u16, month: u8, day: u8) -> Result<Self, DateError> {
        let date = Self { year, month, day };
        let next_month = Self { year, month: month.wrapping_add(1), day: 1 };
        let exists = matches!((year, month, day), (1..=9_999, 1..=12, 1..))
            && date.day_number() < next_month.day_number();
        if exists { Ok(date) } else { Err(DateError) }
    }

    /// Year, month and day.
    pub fn parts(self) -> (u16, u8, u8) {
        (self.year, self.month, self.day)
    }

    /// A count of days, in which 1 March of the year 0 is day 1.
    pub const fn day_number(self) -> u32 {
        // Counting from March puts the leap day at the end of a year, and gives every five months 153 days.
        let months = self.year as u32 * 12 + self.month as u32 - 3;
        let (years, month) = (months / 12, months % 12);
        365 * years + years / 4 - years / 100 + years / 400 + (153 * month + 2) / 5 + self.day as u32
    }

    /// From 0 for Monday.
    pub(crate) fn weekday(self) -> u32 {
        (self.day_number() + 1) % 7
    }

    /// The seed of the day's games. The top bit keeps it apart from any seed that a player meets.
    pub fn seed(self) -> u64 {
        1 << 63 | u64::from(self.day_number())
    }
}

impl Text for Date {
    fn write(&self, out: Out<'_>) {
        let pairs = [(self.year / 100) as u8, (self.year % 100) as u8, self.month, self.day];
        for (index, &pair) in pairs.iter().enumerate() {
            text!("{}{}{}", if index < 2 { "" } else { "-" }, pair / 10, pair % 10).write(out);
        }
    }
}

display_as_text!(Date);

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let (year, rest) = split_at_dash(text.trim_ascii()).filter(|(year, _)| year.len() == 4)?;
            let (month, day) = split_at_dash(rest)?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
        };
        read().ok_or(DateError)
    }
}

/// As `split_once('-')`, whose search the linker cannot prove free of panics.
pub(crate) fn split_at_dash(text: &str) -> Option<(&str, &str)> {
    let dash = text.bytes().position(|byte| byte == b'-')?;
    Some((text.get(..dash)?, text.get(dash + 1..)?))
}

impl Text for DateError {
    fn write(&self, out: Out<'_>) {
        "not a day of the calendar, written like 2026-12-26".write(out);
    }
}

display_as_text!(DateError);

impl core::error::Error for DateError {}
