//! Telling the columns that hold reliefs from those that only count or total them.
//!
//! A heading alone can mislead (`Retirement Sum relief`), and so can one row's
//! values, so a column is left out only where both point the same way.

use labcade_core::rules::money::Money;
use labcade_core::rules::tax::{Schedule, Year};

use crate::failure::Result;
use crate::table::{People, Table};

/// Even a short row is read in every one of these, so their number must be bounded.
const MOST_COLUMNS: usize = 100;

/// What a heading says about its column.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Relief,
    Count,
    Total,
    /// Such as `reliefs claimed`, which is a total or a count only if its values say so.
    Unclear,
}

fn claim(key: &str) -> Option<Claim> {
    // Without spaces, `NumberOfReliefs` and `number of reliefs` are the same.
    let letters: String =
        key.chars().filter(|&character| character.is_alphanumeric() || character == '#').collect();
    let (before, after) = letters.split_once("relief")?;
    let after = after.strip_prefix('s').filter(|_| after != "sum" && after != "subtotal").unwrap_or(after);
    let before = ["the", "all", "of"]
        .into_iter()
        .fold(before, |before, word| before.strip_suffix(word).unwrap_or(before));
    let counts = |word: &str| {
        ["number", "totalnumber", "count", "num", "no", "nr", "n", "qty", "#", "howmany"].contains(&word)
    };
    let totals = |word: &str| ["total", "totals", "subtotal", "grandtotal", "sum"].contains(&word);
    let is_numbered = letters.ends_with(|last: char| last.is_ascii_digit());
    Some(match (before, after) {
        (word, _) if counts(word) => Claim::Count,
        ("", word) if counts(word) => Claim::Count,
        (word, _) if totals(word) => Claim::Total,
        ("", word) if totals(word) => Claim::Total,
        _ if is_numbered => Claim::Relief,
        ("", _) => Claim::Unclear,
        _ if letters.contains("reliefs") || letters.contains("total") => Claim::Unclear,
        _ => Claim::Relief,
    })
}

fn columns_with(table: &Table<'_>, wanted: &[Claim]) -> Vec<usize> {
    let is_wanted =
        |&column: &usize| claim(&table.keys()[column]).is_some_and(|claim| wanted.contains(&claim));
    (0..table.keys().len()).filter(is_wanted).collect()
}

/// The columns that may hold amounts.
pub fn candidates(table: &Table<'_>) -> Result<Vec<usize>> {
    let columns = columns_with(table, &[Claim::Relief, Claim::Total, Claim::Unclear]);
    if columns.len() > MOST_COLUMNS {
        return Err(table.fault(format_args!("there are more than {MOST_COLUMNS} relief columns")));
    }
    Ok(columns)
}

/// The columns to add up, and a note on each that is left out. `people` has every column with an amount.
pub fn choose(people: &People<'_>) -> Result<(Vec<usize>, Vec<String>)> {
    let table = people.table;
    let skipped =
        |column: usize, why: &str| format!("skipped the column {}, which {why}", table.heading(column));
    let (counting, totalling) = ("counts the reliefs", "totals the other relief columns");
    let mut notes: Vec<String> =
        columns_with(table, &[Claim::Count]).iter().map(|&column| skipped(column, counting)).collect();
    let mut reliefs = columns_with(table, &[Claim::Relief, Claim::Unclear]);

    for column in columns_with(table, &[Claim::Unclear]).into_iter().rev() {
        let others: Vec<usize> = reliefs.iter().copied().filter(|&other| other != column).collect();
        // Two reliefs are often equal, so one other column proves nothing unless this heading is plural.
        if others.len() < if table.keys()[column].contains("reliefs") { 1 } else { 2 } {
            continue;
        }
        let agreement = compare(people, column, &others)?;
        match (agreement.first_non_total, agreement.is_count) {
            _ if !agreement.is_used => continue,
            (None, _) => notes.push(skipped(column, totalling)),
            (_, true) => notes.push(skipped(column, counting)),
            (Some(line), false) => {
                let doubt = format!(
                    "added {} as a relief, as on line {line} it is not the others' total",
                    table.heading(column)
                );
                notes.extend(agreement.is_ever_total.then_some(doubt));
                continue;
            }
        }
        reliefs = others;
    }

    for column in columns_with(table, &[Claim::Total]) {
        // With nothing to total, a total is the only record of the reliefs.
        if reliefs.is_empty() {
            reliefs.push(column);
        } else if let Some(line) = compare(people, column, &reliefs)?.first_non_total {
            let cause = "is not the total of the other relief columns; correct it, or remove that column";
            return Err(table.fault(format_args!("line {line}, column {}: {cause}", table.heading(column))));
        } else {
            notes.push(skipped(column, totalling));
        }
    }
    Ok((reliefs, notes))
}

/// How one column's filled cells stand to the other relief columns.
struct Agreement {
    is_used: bool,
    is_count: bool,
    is_ever_total: bool,
    first_non_total: Option<usize>,
}

fn compare(people: &People<'_>, column: usize, others: &[usize]) -> Result<Agreement> {
    // A sheet may show the total after Singapore's cap.
    let capping = Year::new(2018).map_or(Schedule::flat(), Schedule::singapore);
    let mut found = Agreement { is_used: false, is_count: true, is_ever_total: false, first_non_total: None };
    people.each(|person| {
        let amount_in = |column: usize| person.row.amount(column).unwrap_or_default();
        let (own, amounts) = (amount_in(column), others.iter().map(|&other| amount_in(other)));
        if own != Money::ZERO {
            let total = amounts.clone().try_fold(Money::ZERO, Money::checked_add);
            let is_total = total.is_some_and(|total| {
                own == total || own == capping.assess(Money::ZERO, Money::ZERO, total).reliefs
            });
            found.is_used = true;
            found.is_count &=
                own.cents() == 100 * amounts.filter(|&amount| amount != Money::ZERO).count() as u64;
            found.is_ever_total |= is_total;
            if !is_total {
                found.first_non_total.get_or_insert_with(|| person.row.line());
            }
        }
        Ok(())
    })?;
    Ok(found)
}
