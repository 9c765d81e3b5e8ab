//! A date as people write it: `2026-12-07`, `7/12/26` or `Mon 7 Dec 2026`.

use chrono::{Datelike, Month, NaiveDate};

use super::week::{DAY_NAMES, MONTHS, ORDINALS};
use super::{Heading, is_among};
use crate::money_text::narrowed;

/// What `7/12/2026` means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Plain(NaiveDate),
    /// A date in numbers whose day and month could change places. At least one of the two orders gives a real date.
    Numbers {
        day_first: Option<NaiveDate>,
        month_first: Option<NaiveDate>,
    },
}

impl Reading {
    /// The order that gives a real date, if only one order does.
    pub fn order(self) -> Option<Order> {
        match self {
            Self::Numbers { month_first: None, .. } => Some(Order::DayFirst),
            Self::Numbers { day_first: None, .. } => Some(Order::MonthFirst),
            _ => None,
        }
    }

    pub fn date(self, order: Option<Order>) -> Option<NaiveDate> {
        match (self, order) {
            (Self::Plain(date), _) => Some(date),
            (Self::Numbers { day_first, .. }, Some(Order::DayFirst)) => day_first,
            (Self::Numbers { month_first, .. }, Some(Order::MonthFirst)) => month_first,
            (Self::Numbers { day_first, month_first }, None) => {
                day_first.filter(|_| day_first == month_first)
            }
        }
    }
}

pub fn read(text: &str) -> Result<Reading, &'static str> {
    const EXPECTED: &str = "not a date with its year, such as 2026-12-07, 7/12/2026 or 7 Dec 2026";
    let words = Heading::new(&narrowed(text));
    let (mut numbers, mut month, mut weekday) = (Vec::new(), None, None);
    for word in words.words() {
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            numbers.push(word);
        } else if is_among(word, MONTHS) && month.is_none() {
            month = word[..3].parse().ok().map(|month: Month| month.number_from_month());
        } else if let Some(day) = DAY_NAMES.iter().position(|names| is_among(word, names)) {
            weekday = Some(day);
        } else if !is_among(word, ORDINALS) && !is_among(word, "年|月|日") {
            return Err(EXPECTED);
        }
    }
    let number = |digits: &str| digits.parse::<u32>().ok();
    let date = |year: &str, month: Option<u32>, day: &str| {
        let year: i32 = year.parse::<i32>().ok()? + if year.len() == 2 { 2000 } else { 0 };
        NaiveDate::from_ymd_opt(year, month?, number(day)?).filter(|_| (1900..3000).contains(&year))
    };
    let (dates, needs_order) = match (&numbers[..], month) {
        (&[all], None) if all.len() == 8 => ([date(&all[..4], number(&all[4..6]), &all[6..]); 2], false),
        (&[year, month, day], None) if year.len() == 4 => ([date(year, number(month), day); 2], false),
        (&[first, second, year], None) => {
            ([date(year, number(second), first), date(year, number(first), second)], true)
        }
        (&[year, day], Some(_)) if year.len() == 4 => ([date(year, month, day); 2], false),
        (&[day, year], Some(_)) => ([date(year, month, day); 2], false),
        _ => return Err(EXPECTED),
    };
    let is_on_its_day = |date: &NaiveDate| weekday.is_none_or(|day| day == day_of_week(*date));
    match dates.map(|date| date.filter(is_on_its_day)) {
        [None, None] if dates == [None, None] => Err("there is no such date"),
        [None, None] => Err("that date is not on that day of the week"),
        [Some(date), _] if !needs_order => Ok(Reading::Plain(date)),
        [day_first, month_first] => Ok(Reading::Numbers { day_first, month_first }),
    }
}

/// Monday is 0.
pub fn day_of_week(date: NaiveDate) -> usize {
    date.weekday().num_days_from_monday() as usize
}
