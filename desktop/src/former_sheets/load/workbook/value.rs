//! A workbook's value as the text that a person would have typed for it.

use calamine::{Data, ExcelDateTime};

use crate::former_sheets::load::Content;
use crate::money_text::Currency;

/// The part of a number's format that changes its meaning.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    None,
    /// 0.2 is shown as 20%.
    Percent,
    Currency(Currency),
}

impl Unit {
    /// The unit of an Excel format such as `0.0%`, `"S$"#,##0.00` or `#,##0 [$€-407]`.
    pub fn of_format(code: &str) -> Self {
        let positive = code.split(';').next().unwrap_or_default();
        let (mut shown, mut is_quoted) = (String::new(), false);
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

/// `None` for an empty cell.
pub fn as_text(value: &Data, unit: Unit) -> Option<(Content, String)> {
    Some(match value {
        Data::Empty => return None,
        Data::Int(number) => (Content::Number, number_text(*number as f64, unit)),
        Data::Float(number) => (Content::Number, number_text(*number, unit)),
        Data::String(text) => (Content::Text, text.clone()),
        Data::Bool(truth) => (Content::Text, truth.to_string().to_uppercase()),
        Data::DateTime(moment) => (Content::Text, moment_text(moment)),
        Data::DateTimeIso(moment) => (Content::Text, iso_moment_text(moment)),
        Data::DurationIso(time) => {
            (Content::Text, iso_seconds(time).map_or_else(|| time.clone(), clock_text))
        }
        Data::Error(error) => (Content::Error, error.to_string()),
    })
}

fn number_text(number: f64, unit: Unit) -> String {
    // A spreadsheet keeps 15 digits. What follows is binary noise: 1.005 is stored as 1.00499999999999989.
    let shown = |number: f64| format!("{number:.14e}").parse::<f64>().unwrap_or(number) + 0.0;
    match unit {
        Unit::None => shown(number).to_string(),
        Unit::Percent => format!("{}%", shown(number * 100.0)),
        Unit::Currency(currency) => format!("{} {}", currency.word, shown(number)),
    }
}

fn moment_text(moment: &ExcelDateTime) -> String {
    // A length of time is stored as days, and so looks like a date in January 1900.
    if moment.is_duration() || moment.as_f64() < 32.0 {
        return clock_text(moment.as_f64() * 86_400.0);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, ..) => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"),
    }
}

fn clock_text(seconds: f64) -> String {
    let (sign, whole) = (if seconds <= -0.5 { "-" } else { "" }, seconds.abs().round() as u64);
    format!("{sign}{}:{:02}:{:02}", whole / 3_600, whole / 60 % 60, whole % 60)
}

/// The text for `2026-12-07T09:00:00`, or for Strict Open XML's `09:00:00.000` and `PT7H30M`.
fn iso_moment_text(moment: &str) -> String {
    // A length of time, or a time of day, may come with a day at which spreadsheets start counting.
    let time =
        ["1899-12-30T", "1899-12-31T"].iter().find_map(|day| moment.strip_prefix(day)).unwrap_or(moment);
    let on_a_clock = || {
        let mut parts = time.trim_end_matches('Z').split(':').map(|part| part.parse::<f64>().ok());
        Some(parts.next()?? * 3_600.0 + parts.next()?? * 60.0 + parts.next()??)
    };
    iso_seconds(time).or_else(on_a_clock).map_or_else(
        || {
            let whole_seconds = moment.split(['.', 'Z']).next().unwrap_or_default();
            whole_seconds.trim_end_matches("T00:00:00").replace('T', " ")
        },
        clock_text,
    )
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
            assert_eq!(number_text(0.07, Unit::of_format(code)), text, "{code}");
        }
    }

    #[test]
    fn a_time_in_iso_form_is_shown_on_a_clock() {
        for (iso, text) in [
            ("PT7H30M0.000S", "7:30:00"),
            ("P0DT7H30M", "7:30:00"),
            ("P1D", "24:00:00"),
            ("07:29:59.9999999", "7:30:00"),
            ("1899-12-30T09:00:00", "9:00:00"),
            ("2026-12-07T00:00:00.000", "2026-12-07"),
            ("2026-12-07T09:15:00Z", "2026-12-07 09:15:00"),
            ("P1M", "P1M"),
        ] {
            assert_eq!(iso_moment_text(iso), text, "{iso}");
        }
    }
}
