//! A time of day as people write it: `9:00`, `17h30`, `0900`, `9am` or `5.30 PM`.

use crate::money_text::narrowed;

pub const MINUTES_IN_A_DAY: u32 = 24 * 60;

#[derive(Clone, Copy)]
pub struct Clock {
    /// Minutes since midnight, to the nearest minute. `24:00` is a whole day.
    pub minutes: u32,
    pub had_seconds: bool,
    /// True for `5:30`, but not for `05:30` or `5:30 AM`.
    pub may_be_afternoon: bool,
}

/// The date and the time in a time clock's stamp, such as `2026-12-07 09:00`. Either may be empty.
pub fn split_stamp(text: &str) -> (&str, &str) {
    let Some(colon) = text.find(':') else {
        let is_date = text.matches(['/', '-', '.']).count() == 2 && !text.ends_with(['.', 'm', 'M']);
        return if is_date { (text, "") } else { ("", text) };
    };
    let date = text[..colon].trim_end_matches(|last: char| last.is_ascii_digit());
    (date.trim_end_matches([' ', ',', 'T']), &text[date.len()..])
}

/// A bare `9` may be morning or evening, and `9.30` may be a decimal, so neither is a time.
pub fn read(text: &str) -> Option<Clock> {
    let text = narrowed(text).to_lowercase().replace("noon", "12pm").replace("midnight", "12am");
    let digits = text.trim_end_matches(|last: char| !last.is_ascii_digit());
    let unit: String =
        text[digits.len()..].chars().filter(|&next| next != '.' && !next.is_whitespace()).collect();
    let half_days = match &*unit {
        "am" | "a" => Some(0),
        "pm" | "p" => Some(1),
        "" | "h" | "hrs" => None,
        _ => return None,
    };
    let dividers: &[char] = if half_days.is_some() { &[':', '.'] } else { &[':', 'h'] };
    let (hour, minute, second) = match digits.split(dividers).collect::<Vec<&str>>()[..] {
        [all] if matches!(all.len(), 3 | 4) => {
            all.split_at_checked(all.len() - 2).map(|(hour, minute)| (hour, minute, "00"))?
        }
        [hour] if half_days.is_some() || unit == "h" => (hour, "00", "00"),
        [hour, minute] => (hour, minute, "00"),
        [hour, minute, second] => (hour, minute, second),
        _ => return None,
    };
    let number = |part: &str| part.parse::<u32>().ok().filter(|_| part.len() <= 2 && !part.starts_with('+'));
    let sixtieths = |part: &str| number(part).filter(|&number| part.len() == 2 && number < 60);
    let hours = match (number(hour)?, half_days) {
        (hours @ 1..=12, Some(half_days)) => hours % 12 + 12 * half_days,
        (hours @ 13..=23, Some(1)) | (hours @ 0, Some(0)) | (hours, None) => hours,
        _ => return None,
    };
    let (minutes, seconds) = (hours * 60 + sixtieths(minute)?, sixtieths(second)?);
    (minutes <= MINUTES_IN_A_DAY).then_some(Clock {
        minutes: minutes + u32::from(seconds >= 30),
        had_seconds: seconds > 0,
        may_be_afternoon: half_days.is_none() && hours < 12 && !hour.starts_with('0'),
    })
}
