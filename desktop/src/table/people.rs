//! The rows of a pay or tax file as people with amounts, leaving out the rows that total them.

use labcade_core::rules::RangeError;
use labcade_core::rules::money::Money;
use labcade_core::rules::name::Name;
use labcade_core::rules::pay::Week;

use super::{Row, Table};
use crate::failure::{Result, quoted};
use crate::report::unguarded;

/// A name that is only one of these labels a totals row.
const TOTAL_LABELS: [&str; 15] = [
    "total",
    "totals",
    "grand total",
    "subtotal",
    "sub-total",
    "sub total",
    "gesamt",
    "gesamtsumme",
    "summe",
    "totaal",
    "totale",
    "jumlah",
    "合计",
    "总计",
    "合計",
];

/// Where the columns are.
pub struct People<'a> {
    pub table: &'a Table<'a>,
    pub name: usize,
    /// A real pay row always has a week, which helps to tell it from a totals row.
    pub week: Option<usize>,
    pub amounts: &'a [usize],
}

pub struct Person<'a> {
    pub row: &'a Row<'a>,
    pub name: Name,
    /// In the order of [`People::amounts`].
    pub amounts: &'a [Money],
}

/// Each amount column's sum in cents, since the top and since the last totals row.
struct RunningSums {
    overall: Vec<u128>,
    recent: Vec<u128>,
}

impl People<'_> {
    /// Visits each person, and returns notes on what was left out.
    pub fn each(&self, mut visit: impl FnMut(Person<'_>) -> Result<()>) -> Result<Vec<String>> {
        let mut sums =
            RunningSums { overall: vec![0; self.amounts.len()], recent: vec![0; self.amounts.len()] };
        let mut amounts = Vec::new();
        let (mut people, mut skipped, mut first_skipped_line) = (0_usize, 0_usize, None);
        let mut doubt = None;
        self.table.rows(|row| {
            let is_totals_row = self.is_totals_row(row, &sums, people);
            if is_totals_row == Some(false) {
                doubt.get_or_insert_with(|| {
                    format!(
                        "counted {} on line {} as a person, not as a totals row",
                        quoted(row.cell(self.name)),
                        row.line()
                    )
                });
            }
            if is_totals_row == Some(true) {
                skipped += 1;
                first_skipped_line.get_or_insert_with(|| row.line());
                sums.recent.fill(0);
                return Ok(());
            }
            let name =
                unguarded(row.cell(self.name)).parse().map_err(|error| row.bad_cell(self.name, error))?;
            amounts.clear();
            for ((&column, overall), recent) in
                self.amounts.iter().zip(&mut sums.overall).zip(&mut sums.recent)
            {
                let amount = row.amount(column).map_err(|error| row.bad_amount(column, error))?;
                *overall += u128::from(amount.cents());
                *recent += u128::from(amount.cents());
                amounts.push(amount);
            }
            people += 1;
            visit(Person { row, name, amounts: &amounts })
        })?;

        let totals_note = first_skipped_line.map(|line| match skipped {
            1 => format!("skipped the totals row on line {line}"),
            _ => format!("skipped {skipped} totals rows, the first on line {line}"),
        });
        let empty_note = (people == 0).then(|| "the file has a header, but no records".to_owned());
        Ok(totals_note.into_iter().chain(doubt).chain(empty_note).collect())
    }

    /// Reads a week, which a spreadsheet may have written as `2.0` or `2,00`.
    pub fn read_week(cell: &str) -> std::result::Result<Week, RangeError> {
        let is_zero_fraction =
            |(_, fraction): &(&str, &str)| fraction.len() != 3 && fraction.bytes().all(|digit| digit == b'0');
        cell.split_once(['.', ',']).filter(is_zero_fraction).map_or(cell, |(whole, _)| whole).parse()
    }

    /// `None` if nothing suggests a totals row, and `Some(false)` if its name does but its values do not.
    fn is_totals_row(&self, row: &Row<'_>, sums: &RunningSums, people_above: usize) -> Option<bool> {
        let has_week = || self.week.is_some_and(|week| Self::read_week(row.cell(week)).is_ok());
        let lacks_week = || self.week.is_some_and(|week| row.cell(week).is_empty());
        // The weeks may have been summed with everything else, so a week does not rule this out.
        let adds_up = || self.equals(row, &sums.overall) || self.equals(row, &sums.recent);
        match row.cell(self.name) {
            "" => (row.cells().any(is_label) || (!has_week() && adds_up())).then_some(true),
            name if is_label(name) => Some(!has_week() || adds_up()),
            name if name.split(' ').any(is_label) => Some(lacks_week() || adds_up()),
            // Two people may well earn the same, so one row above is no proof.
            name if starts_like_a_sum(name) => Some(lacks_week() || (people_above > 1 && adds_up())),
            _ => None,
        }
    }

    /// Whether the row's filled cells are those sums, and are not all zero.
    fn equals(&self, row: &Row<'_>, sums: &[u128]) -> bool {
        let mut filled = self.amounts.iter().zip(sums).filter(|&(&column, _)| !row.cell(column).is_empty());
        let is_sum = |column: usize, sum: u128| {
            row.amount(column).is_ok_and(|amount| u128::from(amount.cents()) == sum)
        };
        filled.clone().any(|(_, &sum)| sum > 0) && filled.all(|(&column, &sum)| is_sum(column, sum))
    }
}

fn is_label(name: &str) -> bool {
    let name = name.trim_matches(|character: char| !character.is_alphanumeric());
    TOTAL_LABELS.iter().any(|label| label.eq_ignore_ascii_case(name))
}

/// `Sum` and `Sum of all` may be totals, but Sum is also a surname.
fn starts_like_a_sum(name: &str) -> bool {
    name.split([' ', ':'])
        .next()
        .is_some_and(|first| ["sum", "all"].iter().any(|word| word.eq_ignore_ascii_case(first)))
}
