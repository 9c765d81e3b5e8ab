//! Telling the columns that hold reliefs from those that only count or total them.

use labcade_core::rules::money::Money;

use crate::failure::Result;
use crate::table::{Row, Table};

const COUNT_WORDS: [&str; 7] = ["number", "count", "num", "no", "nr", "n", "qty"];
const TOTAL_WORDS: [&str; 4] = ["total", "totals", "sum", "subtotal"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Relief,
    Count,
    Total,
    /// A bare `reliefs` could be any of the three, so its values decide.
    Unclear,
}

/// The role that a heading claims, if it is about reliefs at all.
fn role(key: &str) -> Option<Role> {
    let around = key.contains("relief").then(|| key.replace("reliefs", " ").replace("relief", " "))?;
    let words = around.split(|character: char| !character.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !["", "of", "all", "the"].contains(word)).collect();
    // `Relief no. 2` is a relief.
    let is_numbered = around.contains(|character: char| character.is_ascii_digit());
    Some(match words.as_slice() {
        words if words.iter().any(|word| TOTAL_WORDS.contains(word)) => Role::Total,
        _ if is_numbered => Role::Relief,
        words if around.contains('#') || words.iter().any(|word| COUNT_WORDS.contains(word)) => Role::Count,
        [] if key.contains("reliefs") => Role::Unclear,
        _ => Role::Relief,
    })
}

fn columns_with(table: &Table<'_>, wanted: &[Role]) -> Vec<usize> {
    let is_wanted = |&column: &usize| role(&table.keys()[column]).is_some_and(|role| wanted.contains(&role));
    (0..table.keys().len()).filter(is_wanted).collect()
}

/// The columns that may hold amounts.
pub fn candidates(table: &Table<'_>) -> Vec<usize> {
    columns_with(table, &[Role::Relief, Role::Total, Role::Unclear])
}

/// The columns to add up, and a note on each that is left out.
pub fn choose(table: &Table<'_>) -> Result<(Vec<usize>, Vec<String>)> {
    let skipped =
        |column: usize, why: &str| format!("skipped the column {}, which {why}", table.heading(column));
    let mut notes: Vec<String> = columns_with(table, &[Role::Count])
        .into_iter()
        .map(|column| skipped(column, "counts the reliefs"))
        .collect();
    let (mut reliefs, mut unclear) =
        (columns_with(table, &[Role::Relief]), columns_with(table, &[Role::Unclear]));

    if let (false, &[column]) = (reliefs.is_empty(), unclear.as_slice()) {
        if first_difference(table, column, &reliefs, sum)?.is_none() {
            notes.push(skipped(column, "totals the other relief columns"));
            unclear.clear();
        } else if first_difference(table, column, &reliefs, count)?.is_none() {
            notes.push(skipped(column, "counts the reliefs"));
            unclear.clear();
        }
    }
    reliefs.extend(unclear);

    let mut totals = columns_with(table, &[Role::Total]);
    // With nothing else to total, a total is the only record of the reliefs.
    if reliefs.is_empty() {
        return Ok((totals, notes));
    }
    if let Some(&column) = totals.first()
        && let Some(line) = first_difference(table, column, &reliefs, sum)?
    {
        notes.push(format!(
            "on line {line}, {} is not the sum of the other relief columns",
            table.heading(column)
        ));
    }
    notes.extend(totals.drain(..).map(|column| skipped(column, "totals the other relief columns")));
    Ok((reliefs, notes))
}

fn sum(amount: Money) -> u64 {
    amount.cents()
}

/// One for each relief, in cents like the cell that it is compared with.
fn count(amount: Money) -> u64 {
    if amount == Money::ZERO { 0 } else { 100 }
}

/// The first line on which `column` is filled and is not the `measure` of the `others` added up.
fn first_difference(
    table: &Table<'_>,
    column: usize,
    others: &[usize],
    measure: fn(Money) -> u64,
) -> Result<Option<usize>> {
    let differs = |row: &Row<'_>| {
        let expected: u64 = others.iter().filter_map(|&other| row.amount(other).ok()).map(measure).sum();
        !row.cell(column).is_empty() && row.amount(column).map(Money::cents) != Ok(expected)
    };
    let mut line = None;
    table.rows(|row| {
        if line.is_none() && differs(row) {
            line = Some(row.line());
        }
        Ok(())
    })?;
    Ok(line)
}
