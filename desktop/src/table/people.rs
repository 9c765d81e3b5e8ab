//! The rows of a pay or tax file as people with amounts, leaving out the rows that total them.

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::name::Name;
use labcade_core::rules::pay::Week;

use super::{Row, Table};
use crate::failure::Result;
use crate::report::unguarded;

/// A row with one of these for its name is a totals row.
const TOTAL_LABELS: [&str; 14] = [
    "total",
    "totals",
    "grand total",
    "subtotal",
    "sub-total",
    "sub total",
    "gesamt",
    "summe",
    "totaal",
    "totale",
    "jumlah",
    "合计",
    "总计",
    "合計",
];
/// A name with one of these words may label totals, or may be a person: Sum is a surname.
const TOTAL_WORDS: [&str; 5] = ["total", "totals", "subtotal", "sum", "all"];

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
        self.table.rows(|row| {
            if self.is_totals_row(row, &sums) {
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
        Ok(totals_note.into_iter().chain(empty_note).collect())
    }

    /// Reads a week, which a spreadsheet may have written as `2.0` or `2,00`.
    pub fn read_week(cell: &str) -> std::result::Result<Week, labcade_core::rules::RangeError> {
        let is_zero_fraction =
            |(_, fraction): &(&str, &str)| fraction.len() != 3 && fraction.bytes().all(|digit| digit == b'0');
        cell.split_once(['.', ',']).filter(is_zero_fraction).map_or(cell, |(whole, _)| whole).parse()
    }

    fn is_totals_row(&self, row: &Row<'_>, sums: &RunningSums) -> bool {
        let is_label = |cell: &str| {
            TOTAL_LABELS.iter().any(|label| label.eq_ignore_ascii_case(cell.trim_end_matches([':', ' '])))
        };
        let is_word = |word: &str| TOTAL_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
        let has_week = || self.week.is_some_and(|week| Self::read_week(row.cell(week)).is_ok());
        let lacks_week = || self.week.is_some_and(|week| row.cell(week).is_empty());
        let adds_up = || self.equals(row, &sums.overall) || self.equals(row, &sums.recent);

        match row.cell(self.name) {
            // The weeks may have been summed with everything else.
            name if is_label(name) => !has_week() || adds_up(),
            "" => row.cells().any(is_label) || (!has_week() && adds_up()),
            name if name.split([' ', ':']).any(is_word) => lacks_week() || (!has_week() && adds_up()),
            _ => false,
        }
    }

    /// Whether the row's filled cells, of which there must be one, are those sums.
    fn equals(&self, row: &Row<'_>, sums: &[u128]) -> bool {
        let mut filled =
            self.amounts.iter().zip(sums).filter(|&(&column, _)| !row.cell(column).is_empty()).peekable();
        let cents = |column: usize| -> std::result::Result<u128, MoneyError> {
            Ok(row.amount(column)?.cents().into())
        };
        filled.peek().is_some() && filled.all(|(&column, &sum)| cents(column) == Ok(sum))
    }
}
