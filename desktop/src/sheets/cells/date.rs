//! A date as people write it, whole or in part: `2026-12-07`, `7/12/26`, `Mon 7 Dec`, `Monday` or `7`.

use chrono::{Datelike, Days, Month, NaiveDate, Weekday};

use super::{is_among, pieces};
use crate::money_text::narrowed;

const ORDINALS: &str = "st|nd|rd|th";
const FILLERS: &str = "of|年|月|日";

/// The parts of a date that were written.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Written {
    pub weekday: Option<Weekday>,
    pub day: Option<u32>,
    pub month: Option<u32>,
    pub year: Option<i32>,
    /// Whether the day and the month are numbers that an American would read the other way round.
    pub may_swap: bool,
}

impl From<NaiveDate> for Written {
    fn from(date: NaiveDate) -> Self {
        Self { day: Some(date.day()), month: Some(date.month()), year: Some(date.year()), ..Self::default() }
    }
}

pub fn weekday_named(word: &str) -> Option<Weekday> {
    word.parse().ok().or_else(|| is_among(word, "tues|weds|thur|thurs").then(|| word[..3].parse().ok())?)
}

pub fn month_named(word: &str) -> Option<u32> {
    let word = if word.eq_ignore_ascii_case("sept") { "sep" } else { word };
    word.parse().ok().map(|month: Month| month.number_from_month())
}

pub fn year_in(text: &str) -> Option<i32> {
    pieces(text).filter_map(|piece| piece.parse().ok()).find(|year| (2001..2100).contains(year))
}

/// Whether `word` can be part of a date, where it follows `before`.
pub fn is_date_word(before: &str, word: &str) -> bool {
    let is_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
    is_number(word)
        || weekday_named(word).is_some()
        || month_named(word).is_some()
        || (is_number(before) && (is_among(word, ORDINALS) || is_among(word, FILLERS)))
}

impl Written {
    pub fn read(text: &str) -> Option<Self> {
        Self::from_words(pieces(&narrowed(text)))
    }

    pub fn from_words<'a>(words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut written = Self::default();
        // Each number, with its count of digits.
        let mut numbers = [(0, 0); 3];
        let mut count = 0;
        for word in words {
            if let Ok(number) = word.parse::<u32>() {
                *numbers.get_mut(count)? = (number, word.len());
                count += 1;
            } else if let Some(month) = month_named(word).filter(|_| written.month.is_none()) {
                written.month = Some(month);
            } else if let Some(weekday) = weekday_named(word).filter(|_| written.weekday.is_none()) {
                written.weekday = Some(weekday);
            } else if count == 0 || !(is_among(word, ORDINALS) || is_among(word, FILLERS)) {
                return None;
            }
        }
        let (day, month, year) = match (&numbers[..count], written.month) {
            ([], None) => return written.weekday.map(|_| written),
            ([], month) => (None, month, None),
            (&[(serial @ 36_526..73_051, 5)], None) => {
                // A spreadsheet's count of days, from the year 2000 to 2099.
                return Some(Self::from(NaiveDate::from_ymd_opt(1899, 12, 30)? + Days::new(serial.into())));
            }
            (&[(all, 8)], None) => (Some(all % 100), Some(all / 100 % 100), Some(all / 10_000)),
            (&[(year, 4)], month @ Some(_)) => (None, month, Some(year)),
            (&[(day, ..=2)], month) => (Some(day), month, None),
            (&[(year, 4), (month, ..=2)] | &[(month, ..=2), (year, 4)], None) => {
                (None, Some(month), Some(year))
            }
            (&[(year, 4), (day, ..=2)] | &[(day, ..=2), (year, 2 | 4)], month @ Some(_)) => {
                (Some(day), month, Some(year))
            }
            (&[(year, 4), (month, ..=2), (day, ..=2)], None) => (Some(day), Some(month), Some(year)),
            (&[(day, ..=2), (month, ..=2), ref year @ ..], None) if matches!(year, [] | [(_, 2 | 4)]) => {
                written.may_swap = day != month;
                (Some(day), Some(month), year.first().map(|&(year, _)| year))
            }
            _ => return None,
        };
        let year = year.map(|year| year as i32 + if year < 100 { 2000 } else { 0 });
        let are_days = [day, month].iter().flatten().all(|number| (1..=31).contains(number));
        let is_year = year.is_none_or(|year| (1900..3000).contains(&year));
        (are_days && is_year).then_some(Self { day, month, year, ..written })
    }

    /// The day of the week, if the writing alone gives it.
    pub fn weekday(self) -> Option<Weekday> {
        let date = || NaiveDate::from_ymd_opt(self.year?, self.month?, self.day?).filter(|_| !self.may_swap);
        self.weekday.or_else(|| Some(date()?.weekday()))
    }

    /// The same numbers, with the month first.
    #[must_use]
    pub fn swapped(self) -> Self {
        if self.may_swap { Self { day: self.month, month: self.day, ..self } } else { self }
    }
}

/// The month and the year that a sheet's titles speak of.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Dateline {
    pub month: Option<u32>,
    pub year: Option<i32>,
    pub has_several_months: bool,
}

impl Dateline {
    /// Reads a cell in a column of months: `December`, `Dec 2026`, `2026-12` or `12`.
    pub fn of_month(text: &str) -> Option<Self> {
        let written = Written::read(text)?;
        let month = written.month.or(written.day).filter(|&month| month <= 12)?;
        Some(Self { month: Some(month), year: written.year, has_several_months: false })
    }

    /// Takes in a title such as `Timesheet, December 2026` or `From 2026-12-01`.
    pub fn add(&mut self, title: &str) {
        for word in title.split([' ', ',', '_']) {
            let date =
                Written::read(word).map(|date| if date.month > Some(12) { date.swapped() } else { date });
            let plain = date.filter(|date| !date.may_swap || date.day > Some(12)).and_then(|date| date.month);
            for month in pieces(word).filter_map(month_named).chain(plain) {
                self.has_several_months |= *self.month.get_or_insert(month) != month;
            }
            self.year = self.year.or_else(|| year_in(word));
        }
    }
}
