//! A time of day as people write it: `9:00`, `9.30`, `17h30`, `0900`, `9am` or `2026-12-07T09:00:00+08:00`.

use super::is_among;
use crate::money_text::narrowed;

/// In seconds.
pub const HALF_DAY: i64 = 12 * 3_600;
pub const DAY: i64 = 2 * HALF_DAY;

/// The letters of time zones, by their hours east of Greenwich. Only the difference within one shift matters.
const ZONES: [(i64, &str); 18] = [
    (-9, "akst"),
    (-8, "pst|akdt"),
    (-7, "mst|pdt"),
    (-6, "cst|mdt"),
    (-5, "est|cdt"),
    (-4, "ast|edt"),
    (-3, "adt|brt"),
    (0, "z|utc|gmt|wet|ist|hst|pt|mt|ct|et"),
    (1, "bst|cet|west|wat"),
    (2, "cest|eet|sast"),
    (3, "eest|eat|msk"),
    (7, "ict|wib"),
    (8, "sgt|myt|hkt|pht|awst"),
    (9, "jst|kst|acst"),
    (10, "aest|acdt"),
    (11, "aedt"),
    (12, "nzst"),
    (13, "nzdt"),
];

#[derive(Clone, Copy)]
pub struct Clock {
    /// Since midnight. A spreadsheet's `26:00` is on the next day.
    pub seconds: i64,
    /// Whether it may be in either half of the day: it is not past 12:59, and has no AM, PM or leading zero.
    pub is_bare: bool,
    /// Seconds east of Greenwich.
    pub offset: Option<i64>,
}

impl Clock {
    pub const MIDNIGHT: Self = Self { seconds: 0, is_bare: false, offset: None };
}

/// The date and the time in a time clock's stamp. Text with no time in it is all date.
pub fn split_stamp(text: &str) -> (&str, Option<Clock>) {
    if let Some(clock) = read(text, false) {
        return ("", Some(clock));
    }
    let hour_end = text.find(':').or_else(|| {
        let digits = text.trim_end_matches(|last: char| !last.is_ascii_digit());
        text.ends_with(['m', 'M']).then_some(digits.len())
    });
    let date =
        text[..hour_end.unwrap_or(0)].trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
    let clock = hour_end.filter(|_| date.ends_with([' ', 'T'])).and_then(|_| read(&text[date.len()..], true));
    (if clock.is_some() { date.trim_end_matches([' ', ',', 'T']) } else { text }, clock)
}

/// Whether `text` plainly has a time of day, as `9:00` has and `900` need not.
pub fn is_time(text: &str) -> bool {
    text.contains([':', 'm', 'M']) && split_stamp(text).1.is_some()
}

/// Each start and finish in `9am-5pm`, or in `10:00-14:00, 18:00-22:00`.
pub fn spans(text: &str) -> Option<Vec<[Clock; 2]>> {
    let span = |text: &str| {
        let (start, finish) = text.split_once(['-', '–', '—', '~']).or_else(|| text.split_once(" to "))?;
        let mut start = read(start.trim(), false)?;
        let finish_clock = read(finish.trim(), false)?;
        // In `2-6pm`, the PM is that of both.
        let shares_pm =
            start.is_bare && finish.contains(['p', 'P']) && start.seconds + HALF_DAY < finish_clock.seconds;
        start.seconds += if shares_pm { HALF_DAY } else { 0 };
        Some([start, finish_clock])
    };
    let has_joint = text.bytes().any(|byte| matches!(byte, b'-' | b'~' | b't' | 0x80..));
    has_joint.then(|| text.split([',', ';', '/', '&', '+', '\n']).map(span).collect())?
}

fn read(text: &str, is_in_stamp: bool) -> Option<Clock> {
    let text = &*narrowed(text);
    let (mut hour, mut rest) = digits(text);
    if hour.is_empty() {
        return is_among(text, "noon|midnight").then(|| read(&format!("12 {text}"), false))?;
    }
    let mut minute = "00";
    let mut second = "";
    if let Some(after) = rest.strip_prefix([':', '.', 'h']).filter(|after| !digits(after).0.is_empty()) {
        let is_after_point = rest.starts_with('.');
        (minute, rest) = digits(after);
        // A spreadsheet drops the zero of 9.30, but 9.5 may be half past nine.
        if minute.len() != 2 && !(is_after_point && minute.len() == 1 && minute < "5") {
            return None;
        }
    } else if hour.len() > 2 {
        (hour, minute) = hour.split_at(hour.len() - 2);
    }
    if let Some(after) = rest.strip_prefix(':') {
        (second, rest) = Some(digits(after)).filter(|(second, _)| second.len() == 2)?;
        rest = rest.strip_prefix('.').map_or(rest, |fraction| digits(fraction).1);
    }

    let (half_days, zone) = half_of_day(rest);
    let hours = match (number(hour), half_days) {
        _ if hour.len() > 2 || minute >= "6" || second >= "6" => return None,
        (hours @ 1..=12, Some(half_days)) => hours % 12 + 12 * half_days,
        (hours @ 13..=23, Some(1)) | (hours @ 0, Some(0)) | (hours @ 0..=24, None) => hours,
        (hours @ 25..36, None) if text.contains(':') => hours,
        _ => return None,
    };
    let minutes = number(minute) * if minute.len() == 1 { 10 } else { 1 };
    // With no date and no seconds, `9:00-12:00` is a span, and has no offset.
    let offset = if zone.is_empty() { None } else { Some(offset(zone, is_in_stamp || !second.is_empty())?) };
    let is_bare = half_days.is_none() && hours <= 12 && !hour.starts_with('0') && offset.is_none();
    Some(Clock { seconds: hours * 3_600 + minutes * 60 + number(second), is_bare, offset })
}

/// 0 for AM and 1 for PM, and the text that follows.
fn half_of_day(text: &str) -> (Option<i64>, &str) {
    if text.is_empty() {
        return (None, "");
    }
    let (word, after) = text.trim_start().split_once(' ').unwrap_or((text.trim_start(), ""));
    match word.trim_end_matches('.') {
        word if is_among(word, "am|a|a.m|midnight|mn") => (Some(0), after),
        word if is_among(word, "pm|p|p.m|noon|nn") => (Some(1), after),
        word if is_among(word, "h|hr|hrs|uhr") => (None, after),
        _ => (None, text.trim_start()),
    }
}

/// Reads `EST`, `+08:00` or `GMT+8`.
fn offset(zone: &str, may_be_signed: bool) -> Option<i64> {
    let Some(sign) = zone.find(['+', '-']).filter(|_| may_be_signed) else {
        return ZONES.iter().find(|(_, names)| is_among(zone, names)).map(|(hours, _)| hours * 3_600);
    };
    let size = zone[sign + 1..].replace(':', "");
    let is_sound = is_among(zone[..sign].trim(), "|utc|gmt") && digits(&size).1.is_empty() && size.len() <= 4;
    let (hours, minutes) =
        is_sound.then(|| size.split_at(if size.len() > 2 { size.len() - 2 } else { size.len() }))?;
    Some((number(hours) * 3_600 + number(minutes) * 60) * if zone[sign..].starts_with('-') { -1 } else { 1 })
}

/// The digits at the start of `text`, and what follows them.
fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn number(digits: &str) -> i64 {
    digits.bytes().take(4).fold(0, |number, digit| number * 10 + i64::from(digit - b'0'))
}

/// When a span that begins at `start` ends, in seconds from the same midnight.
///
/// A finish before its start is twelve hours later if both are bare, and otherwise on the next day.
pub fn finish_after(start: Clock, finish: Clock) -> i64 {
    let seconds =
        finish.seconds + start.offset.zip(finish.offset).map_or(0, |(start, finish)| start - finish);
    let step = if start.is_bare && finish.is_bare { HALF_DAY } else { DAY };
    if seconds < start.seconds { start.seconds + (seconds - start.seconds).rem_euclid(step) } else { seconds }
}

/// The time in all of `spans`, in milliseconds.
pub fn length(spans: &[[Clock; 2]]) -> u64 {
    spans.iter().map(|&[start, finish]| (finish_after(start, finish) - start.seconds) as u64 * 1_000).sum()
}
