//! Layouts of roster that are not read, recognised so that a refusal can name the layout.

use super::kinds::day;
use crate::former_sheets::cells::{Heading, week};
use crate::former_sheets::load::Row;
use crate::former_sheets::report::Period;

pub const MONTH_ACROSS: &str =
    "a month across the top is not read; give each week its own rows, or each shift";

/// Says which such layout the top rows of a pay file with no header have, if any.
pub fn described(rows: &[Row<'_>]) -> Option<String> {
    if let Some(row) = rows.iter().find(|&&row| has_days_across(row)) {
        return Some(format!("line {}: {MONTH_ACROSS}", row.line()));
    }
    let [first, ..] =
        rows.windows(3).find(|rows| rows.iter().all(|&row| is_one_day_of_several_people(row)))?
    else {
        return None;
    };
    Some(format!(
        "line {}: days down the side, with staff across the top, are not read; \
         paste the sheet transposed, or give each shift its own row",
        first.line()
    ))
}

/// Whether a row has ten or more dates, or ten or more numbers that count up.
fn has_days_across(row: Row<'_>) -> bool {
    let numbers: Vec<u8> = row.cells().filter_map(|cell| cell.text.parse().ok()).collect();
    let runs = numbers.chunk_by(|day, next| day.checked_add(1) == Some(*next));
    runs.map(<[u8]>::len).max().unwrap_or(0).max(row.cells().filter(|cell| is_day(cell.text)).count()) >= 10
}

fn is_one_day_of_several_people(row: Row<'_>) -> bool {
    let is_work = |text: &str| {
        text.starts_with(|first: char| first.is_numeric() || first == '$') || text.eq_ignore_ascii_case("off")
    };
    let mut texts = row.cells().map(|cell| cell.text);
    texts.next().is_some_and(is_day) && texts.all(|text| is_work(text) || is_day(text))
}

fn is_day(text: &str) -> bool {
    matches!(week::read(text), Some(Period::Date(_))) || day(&Heading::new(text)).is_some()
}
