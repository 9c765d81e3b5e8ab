//! Headings to roles: what each column of a row would be, if that row were a header.

use super::kinds::NAME_PARTS;
use super::{Choice, Kind, Rank, Role};
use crate::failure::{listed, quoted};
use crate::former_sheets::cells::{Heading, holds_number};
use crate::former_sheets::load::{Cell, Row};

#[derive(Clone, Copy)]
pub struct Claim {
    pub column: usize,
    pub role: Role,
    pub rank: Rank,
    /// The column's place among the columns that make up a name.
    pub order: usize,
}

/// What a header is judged by.
#[derive(Clone, Copy)]
pub struct Headers<'a> {
    pub kind: &'static Kind,
    /// The `--column` flags that apply to this kind of file.
    pub choices: &'a [&'a Choice],
}

impl Headers<'_> {
    /// Whether a row among the records starts another table, as where files were joined.
    pub fn is_later_header(self, row: Row<'_>) -> bool {
        row.cells().len() >= self.kind.needs.len()
            && !row.cells().rev().any(holds_number)
            && self.needs_unmet_by_headings(row) == 0
    }

    /// Counts the needs that the row's headings leave unmet. A `--column` letter is ignored, as it fits every row.
    pub fn needs_unmet_by_headings(self, row: Row<'_>) -> usize {
        let in_words: Vec<&Choice> =
            self.choices.iter().copied().filter(|choice| position(choice, row).is_none()).collect();
        self.unmet_needs(&Headers { choices: &in_words, ..self }.claims_by_heading(row)).len()
    }

    /// One claim at most for each column, from left to right.
    pub fn claims(self, row: Row<'_>) -> Vec<Claim> {
        let result = |column: usize| Claim { column, role: Role::Ignore, rank: Rank::Exact, order: 0 };
        let results = (0..self.own_columns(row)).map(result).collect();
        let mut claims = [self.claims_by_letter(row), self.claims_by_heading(row), results].concat();
        claims.sort_by_key(|claim| claim.column);
        claims.dedup_by_key(|claim| claim.column);
        claims
    }

    /// How many columns `Kind::own_header` has, if the row starts with them all, or else 0.
    pub fn own_columns(self, row: Row<'_>) -> usize {
        let keys = self.kind.own_header.split_terminator(',');
        if keys.clone().enumerate().all(|(column, key)| row.text(column) == key) { keys.count() } else { 0 }
    }

    /// Whether the row is the header of our own CSV, by name or by week.
    pub fn is_own(self, row: Row<'_>) -> bool {
        let titles = || row.cells().map(|cell| cell.text);
        let is_by_week = titles().take(7).eq("name,week,mon,tue,wed,thu,fri".split(','))
            && titles().next_back() == Some("total");
        is_by_week || self.own_columns(row) > 0
    }

    fn claims_by_heading(self, row: Row<'_>) -> Vec<Claim> {
        let chosen: Vec<Vec<usize>> =
            self.choices.iter().map(|choice| columns_headed(row, &choice.heading)).collect();
        let claim = |Cell { column, text, .. }: Cell<'_>| {
            if let Some(order) = chosen.iter().rposition(|columns| columns.binary_search(&column).is_ok()) {
                return Some(Claim { column, role: self.choices[order].role, rank: Rank::Chosen, order });
            }
            let heading = Heading::new(text);
            let (role, rank) = (self.kind.claim)(&heading)?;
            Some(Claim {
                column,
                role,
                rank,
                order: NAME_PARTS.iter().position(|part| heading.is(part)).unwrap_or(0),
            })
        };
        row.cells().filter_map(claim).collect()
    }

    fn claims_by_letter(self, row: Row<'_>) -> Vec<Claim> {
        let by_letter = self
            .choices
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, choice)| columns_headed(row, &choice.heading).is_empty());
        let claim = |(order, choice): (usize, &&Choice)| {
            Some(Claim { column: position(choice, row)?, role: choice.role, rank: Rank::Chosen, order })
        };
        by_letter.filter_map(claim).collect()
    }

    pub fn unmet_needs(self, claims: &[Claim]) -> Vec<&'static str> {
        let is_met = |roles: &[Role]| claims.iter().any(|claim| roles.contains(&claim.role));
        self.kind.needs.iter().filter(|(_, roles)| !is_met(roles)).map(|&(name, _)| name).collect()
    }
}

/// Whether `--column` names a column of this header.
pub fn is_met_by(choice: &Choice, header: Row<'_>) -> bool {
    !columns_headed(header, &choice.heading).is_empty() || position(choice, header).is_some()
}

/// The column of this row that `--column` names, if the flag's heading is read as a column's letter.
fn position(choice: &Choice, row: Row<'_>) -> Option<usize> {
    column_lettered(&choice.heading).filter(|&column| column < row.width())
}

/// The columns with exactly this title or, if there are none, with its words.
pub fn columns_headed(header: Row<'_>, title: &str) -> Vec<usize> {
    let columns_where = |matches: &dyn Fn(&str) -> bool| -> Vec<usize> {
        header.cells().filter(|cell| matches(cell.text)).map(|cell| cell.column).collect()
    };
    let (exact, words) = (columns_where(&|text| text == title), Heading::new(title));
    if exact.is_empty() && !words.as_str().is_empty() {
        columns_where(&|text| Heading::new(text).as_str() == words.as_str())
    } else {
        exact
    }
}

/// Lists a header's headings, for a message.
pub fn headings_of(header: Row<'_>) -> String {
    const MOST_LISTED: usize = 20;
    let mut titles: Vec<String> = header.cells().take(MOST_LISTED).map(|cell| quoted(cell.text)).collect();
    if header.cells().len() > MOST_LISTED {
        titles.push(format!("{} more", header.cells().len() - MOST_LISTED));
    }
    format!("line {} has {}", header.line(), listed(&titles))
}

/// A spreadsheet's name for a column: A is 0.
pub fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

fn column_lettered(text: &str) -> Option<usize> {
    let are_letters = (1..=3).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_uppercase());
    are_letters
        .then(|| text.bytes().fold(0, |number, letter| number * 26 + usize::from(letter - b'A') + 1) - 1)
}
