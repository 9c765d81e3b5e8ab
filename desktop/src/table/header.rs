//! Finding the header row, and with it the separator.

use std::borrow::Cow;

use super::{csv_reader, quotes, trimmed};
use crate::money_text::is_currency;

/// The names that one column may have. Messages use the first.
pub type ColumnNames = &'static [&'static str];

/// Title rows come first, but not this many.
const MOST_ROWS_SEARCHED: usize = 100;
/// A spreadsheet's limit, which keeps the work on each row bounded.
const MOST_COLUMNS: usize = 16_384;

pub struct Header {
    pub separator: u8,
    pub titles: Vec<String>,
    /// The titles as keys, up to the last that is not empty.
    pub keys: Vec<String>,
    /// Where the header's text ends, before its line break.
    pub end: usize,
}

impl Header {
    pub fn find(text: &str, required: &[ColumnNames]) -> Result<Self, String> {
        let mut fewest_missing: Vec<&str> = required.iter().map(|names| names[0]).collect();
        for separator in declared_separator(text).into_iter().chain(*b",;\t") {
            let mut reader = csv_reader(text, separator);
            let mut record = csv::StringRecord::new();
            for _ in 0..MOST_ROWS_SEARCHED {
                if !reader.read_record(&mut record).map_err(|error| error.to_string())? {
                    break;
                }
                if record.len() > MOST_COLUMNS {
                    return Err(format!("a row has more than {MOST_COLUMNS} columns"));
                }
                let start = record.position().map_or(0, |position| position.byte() as usize);
                let end = text[..reader.position().byte() as usize].trim_end_matches(['\r', '\n']).len();
                // Read again, like the rows below it, if a space comes before a quote.
                if let Some(Ok(Cow::Owned(tidied))) =
                    text.get(start..end).map(|row| quotes::check(row, separator))
                {
                    csv_reader(&tidied, separator)
                        .read_record(&mut record)
                        .map_err(|error| error.to_string())?;
                }
                let mut keys: Vec<String> = record.iter().map(key).collect();
                let is_missing = |names: &&ColumnNames| !keys.iter().any(|key| names.contains(&key.as_str()));
                let missing: Vec<&str> = required.iter().filter(is_missing).map(|names| names[0]).collect();
                if missing.is_empty() {
                    keys.truncate(keys.iter().rposition(|key| !key.is_empty()).map_or(0, |last| last + 1));
                    let titles = record.iter().map(|title| trimmed(title).to_owned()).collect();

                    return Ok(Self { separator, titles, keys, end });
                }
                if missing.len() < fewest_missing.len() {
                    fewest_missing = missing;
                }
            }
        }
        let names = fewest_missing.join(", ");
        Err(match fewest_missing.len() {
            _ if text.trim().is_empty() => "the file is empty".to_owned(),
            all if all == required.len() => {
                format!("no header row with the columns {names}, separated by commas, semicolons or tabs")
            }
            1 => format!("the header lacks the column {names}"),
            _ => format!("the header lacks the columns {names}"),
        })
    }
}

/// Excel's `sep=;` on the first line.
fn declared_separator(text: &str) -> Option<u8> {
    let (start, rest) = text.trim_start_matches('"').split_at_checked(4)?;
    rest.bytes()
        .next()
        .filter(|separator| start.eq_ignore_ascii_case("sep=") && separator.is_ascii_punctuation())
}

/// `"Mon. (SGD)"` becomes `mon`. Brackets that hold anything but a currency or `%` may change the meaning, and stay.
pub fn key(title: &str) -> String {
    let title = trimmed(title);
    let is_unit = |text: &str| text == "%" || is_currency(text);
    let bracketed = title.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    let title = bracketed
        .or(title.rsplit_once(' '))
        .filter(|(_, unit)| is_unit(unit.trim()))
        .map_or(title, |(name, _)| name);
    let words =
        title.trim_end().trim_end_matches(['.', ':', '*']).split(|c: char| c.is_whitespace() || c == '_');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").to_lowercase()
}
