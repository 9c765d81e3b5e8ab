//! A workbook's value as the text that a person would have typed for it.

use std::fmt::Write;

use calamine::{DataRef, ExcelDateTime};

use crate::money_text::Currency;
use crate::sheets::load::Content;

/// What a file says of a cell besides its value.
#[derive(Clone, Copy, Default)]
pub struct Markup {
    pub unit: Unit,
    pub is_struck: bool,
    pub is_formula: bool,
}

/// The part of a number's format that changes its meaning.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    None,
    /// 0.2 is shown as 20%.
    Percent,
    Currency(Currency),
    /// Five o'clock is shown as `05:00` or `5:00 AM`, and so is not in the afternoon.
    FullClock,
}

impl Unit {
    /// The unit of an Excel format such as `0.0%`, `"S$"#,##0.00` or `#,##0 [$€-407]`.
    pub fn of_format(code: &str) -> Self {
        let positive = code.split(';').next().unwrap_or_default();
        if ["hh", "HH", "AM/PM", "am/pm"].iter().any(|sign| positive.contains(sign)) {
            return Self::FullClock;
        }
        let mut shown = String::new();
        let mut is_quoted = false;
        let mut characters = positive.chars();
        while let Some(next) = characters.next() {
            match next {
                '"' => is_quoted = !is_quoted,
                _ if is_quoted => shown.push(next),
                // These leave a gap as wide as the next character, or fill with it.
                '_' | '*' => _ = characters.next(),
                '\\' => shown.extend(characters.next()),
                '%' => return Self::Percent,
                _ => shown.push(next),
            }
        }
        let shown = shown.replace("[$", "[");
        let mut words = shown.split(|character: char| "[]-#0.,()? ".contains(character));
        words.find_map(Currency::named).map_or(Self::None, Self::Currency)
    }
}

/// Adds the value to `text`. An empty cell adds nothing.
pub fn write(value: &DataRef<'_>, unit: Unit, text: &mut String) -> Content {
    let mut push = |content: Content, written: &str| {
        text.push_str(written);
        content
    };
    match value {
        DataRef::Empty => Content::Text,
        DataRef::String(written) => push(Content::of(written), written),
        DataRef::SharedString(written) => push(Content::of(written), written),
        DataRef::Bool(truth) => push(Content::Text, if *truth { "TRUE" } else { "FALSE" }),
        DataRef::DateTime(moment) => push(Content::Text, &moment_text(moment, unit)),
        DataRef::DateTimeIso(moment) | DataRef::DurationIso(moment) => {
            push(Content::Text, &iso_moment_text(moment, unit))
        }
        DataRef::Error(error) => push(Content::Error, &error.to_string()),
        DataRef::Int(number) => write_number(*number as f64, unit, text),
        DataRef::Float(number) => write_number(*number, unit, text),
    }
}

fn write_number(number: f64, unit: Unit, text: &mut String) -> Content {
    let start = text.len();
    if let Unit::Currency(currency) = unit {
        text.extend([currency.word, " "]);
    }
    let number = if unit == Unit::Percent { number * 100.0 } else { number };
    let mut digits = zmij::Buffer::new();
    match digits.format(number) {
        short if short.len() <= 15 && !short.contains(['e', '-']) => {
            text.push_str(short.strip_suffix(".0").unwrap_or(short));
        }
        // A spreadsheet keeps 15 digits. What follows is binary noise: 0.1 + 0.2 is stored as 0.30000000000000004.
        _ => _ = write!(text, "{}", format!("{number:.14e}").parse().unwrap_or(number) + 0.0),
    }
    if unit == Unit::Percent {
        text.push('%');
    }
    let is_plain = Content::of(&text[start..]) != Content::Text;
    if is_plain { Content::Plain { has_typed_point: false } } else { Content::Number }
}

fn moment_text(moment: &ExcelDateTime, unit: Unit) -> String {
    // A length of time is stored as days, and so looks like a date in January 1900.
    if moment.is_duration() || moment.as_f64() < 32.0 {
        return clock_text(moment.as_f64() * 86_400.0, unit);
    }
    let (year, month, day, hour, minute, second, milliseconds) = moment.to_ymd_hms_milli();
    let seconds = f64::from(hour) * 3_600.0 + f64::from(minute) * 60.0 + f64::from(second);
    let seconds = seconds + f64::from(milliseconds) / 1_000.0;
    let mut text = format!("{year}-{month:02}-{day:02}");
    if seconds >= 0.5 {
        text.extend([" ", &clock_text(seconds, Unit::FullClock)]);
    }
    text
}

fn clock_text(seconds: f64, unit: Unit) -> String {
    let whole = seconds.abs().round() as u64;
    let sign = if seconds <= -0.5 { "-" } else { "" };
    let hour_width = if unit == Unit::FullClock { 2 } else { 1 };
    match (whole / 3_600, whole / 60 % 60, whole % 60) {
        (hour, minute, 0) => format!("{sign}{hour:0hour_width$}:{minute:02}"),
        (hour, minute, second) => format!("{sign}{hour:0hour_width$}:{minute:02}:{second:02}"),
    }
}

/// The text for `2026-12-07T09:00:00`, or for Strict Open XML's `09:00:00.000` and `PT7H30M`.
fn iso_moment_text(moment: &str, unit: Unit) -> String {
    // A length of time, or a time of day, may come with a day at which spreadsheets start counting.
    let time =
        ["1899-12-30T", "1899-12-31T"].iter().find_map(|day| moment.strip_prefix(day)).unwrap_or(moment);
    let on_a_clock = || {
        let mut parts = time.trim_end_matches('Z').split(':').map(|part| part.parse::<f64>().ok());
        Some(parts.next()?? * 3_600.0 + parts.next()?? * 60.0 + parts.next()??)
    };
    let whole_seconds = moment.split(['.', 'Z']).next().unwrap_or_default();
    match iso_seconds(time).or_else(on_a_clock) {
        Some(seconds) => clock_text(seconds, unit),
        None => whole_seconds.trim_end_matches("T00:00:00").replace('T', " "),
    }
}

/// The seconds in `PT07H30M00S` or `P0DT7H30M`.
fn iso_seconds(time: &str) -> Option<f64> {
    let (days, time) = time.strip_prefix('P')?.split_once('T').unwrap_or((&time[1..], ""));
    let days: f64 = if days.is_empty() { 0.0 } else { days.strip_suffix('D')?.parse().ok()? };
    time.split_inclusive(['H', 'M', 'S']).try_fold(days * 86_400.0, |seconds, part| {
        let units = [('H', 3_600.0), ('M', 60.0), ('S', 1.0)];
        let (number, each) =
            units.into_iter().find_map(|(unit, each)| Some((part.strip_suffix(unit)?, each)))?;
        Some(seconds + each * number.parse::<f64>().ok()?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_gives_its_percent_or_its_currency() {
        for (code, text) in [
            ("General", "0.07"),
            ("0.0%;[Red]-0.0%", "7%"),
            ("0\"%\"", "0.07"),
            ("0\\%", "0.07"),
            ("0.0_%", "0.07"),
            ("#,##0.00_%_)", "0.07"),
            ("\"S$\"#,##0.00", "S$ 0.07"),
            ("_(\\$* #,##0.00_)", "$ 0.07"),
            ("#,##0 [$€-407]", "€ 0.07"),
            ("[$$-409]0", "$ 0.07"),
            ("[$-409]0", "0.07"),
            ("_-* #,##0.00\\ _€_-", "0.07"),
        ] {
            let mut written = String::new();
            write_number(0.07, Unit::of_format(code), &mut written);
            assert_eq!(written, text, "{code}");
        }
    }

    #[test]
    fn a_time_in_iso_form_is_shown_on_a_clock() {
        for (iso, text) in [
            ("PT7H30M0.000S", "7:30"),
            ("P0DT7H30M", "7:30"),
            ("P1D", "24:00"),
            ("07:29:59.9999999", "7:30"),
            ("1899-12-30T09:00:00", "9:00"),
            ("2026-12-07T00:00:00.000", "2026-12-07"),
            ("2026-12-07T09:15:00Z", "2026-12-07 09:15:00"),
            ("P1M", "P1M"),
        ] {
            assert_eq!(iso_moment_text(iso, Unit::None), text, "{iso}");
        }
    }
}
