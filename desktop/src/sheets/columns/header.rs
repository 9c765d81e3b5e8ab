//! Headings to roles: which row is a header, and what each of its columns claims to be.

use std::cmp::Reverse;

use super::{Choice, Kind, Rank, Role};
use crate::failure::{listed, quoted};
use crate::sheets::cells::{Heading, holds_number};
use crate::sheets::load::{Cell, Grid, Row};

/// Title rows come first, but not this many.
pub const MOST_ROWS_SEARCHED: usize = 100;

#[derive(Clone, Copy)]
pub struct Claim {
    pub column: usize,
    pub role: Role,
    pub rank: Rank,
}

/// A row that is not quite a header.
pub struct NearMiss {
    /// A record's date looks like the heading of a day.
    has_numbers: bool,
    needs_unmet: usize,
    headings: usize,
    pub message: String,
}

impl NearMiss {
    pub fn distance(&self) -> impl Ord + use<> {
        (self.headings == 1, self.has_numbers, self.needs_unmet, Reverse(self.headings))
    }
}

/// What a header is judged by.
#[derive(Clone, Copy)]
pub struct Headers<'a> {
    pub kind: &'a Kind,
    /// Those that are for this kind of file.
    pub choices: &'a [&'a Choice],
}

impl Headers<'_> {
    /// The first header. An empty grid has not even a near miss.
    pub fn first<'g>(self, grid: &'g Grid) -> Result<Row<'g>, Option<NearMiss>> {
        let mut misses = Vec::new();
        for row in grid.rows().take(MOST_ROWS_SEARCHED) {
            let by_heading = self.claims_by_heading(row);
            let unmet = self.unmet_needs(&[&by_heading[..], &self.claims_by_letter(row)].concat());
            // Letters fit every row alike, so a heading has to point this one out.
            if unmet.is_empty() && self.unmet_needs(&by_heading).len() < self.kind.needs.len() {
                return Ok(row);
            }
            misses.push(self.near_miss(row, &unmet));
        }
        Err(misses.into_iter().min_by_key(NearMiss::distance))
    }

    /// Whether a row among the records starts another table, as where files were joined.
    pub fn is_later_header(self, row: Row<'_>) -> bool {
        row.cells().len() >= self.kind.needs.len()
            && !row.cells().rev().any(holds_number)
            && self.unmet_needs(&self.claims_by_heading(row)).is_empty()
    }

    /// One claim at most for each column, from left to right.
    pub fn claims(self, row: Row<'_>) -> Vec<Claim> {
        let result = |column: usize| Claim { column, role: Role::Ignore, rank: Rank::Exact };
        let results = (0..self.own_columns(row)).map(result).collect();
        let mut claims = [self.claims_by_letter(row), self.claims_by_heading(row), results].concat();
        claims.sort_by_key(|claim| claim.column);
        claims.dedup_by_key(|claim| claim.column);
        claims
    }

    /// How many columns a header has in common with our own CSV's, if it starts like that.
    pub fn own_columns(self, row: Row<'_>) -> usize {
        let keys = self.kind.own_header.split_terminator(',');
        if keys.clone().enumerate().all(|(column, key)| row.text(column) == key) { keys.count() } else { 0 }
    }

    fn claims_by_heading(self, row: Row<'_>) -> Vec<Claim> {
        let chosen: Vec<(Role, Vec<usize>)> =
            self.choices.iter().map(|choice| (choice.role, columns_headed(row, &choice.heading))).collect();
        let claim = |Cell { column, text, .. }: Cell<'_>| {
            let choice = chosen.iter().rfind(|(_, columns)| columns.binary_search(&column).is_ok());
            let choice = choice.map(|&(role, _)| (role, Rank::Chosen));
            let (role, rank) = choice.or_else(|| (self.kind.claim)(&Heading::new(text)))?;
            Some(Claim { column, role, rank })
        };
        row.cells().filter_map(claim).collect()
    }

    fn claims_by_letter(self, row: Row<'_>) -> Vec<Claim> {
        let by_letter =
            self.choices.iter().rev().filter(|choice| columns_headed(row, &choice.heading).is_empty());
        let claim = |choice: &&Choice| {
            let column = column_lettered(&choice.heading).filter(|&column| column < row.width())?;
            Some(Claim { column, role: choice.role, rank: Rank::Chosen })
        };
        by_letter.filter_map(claim).collect()
    }

    fn unmet_needs(self, claims: &[Claim]) -> Vec<&'static str> {
        let is_met = |roles: &[Role]| claims.iter().any(|claim| roles.contains(&claim.role));
        self.kind.needs.iter().filter(|(_, roles)| !is_met(roles)).map(|&(name, _)| name).collect()
    }

    fn near_miss(self, row: Row<'_>, unmet: &[&str]) -> NearMiss {
        let problem = match unmet {
            [] => "no row has a heading that is known".to_owned(),
            _ => format!("the header lacks a column for {}", listed(unmet)),
        };
        let message = format!(
            "{problem}; {}. Add --column HEADING=ROLE, where a letter such as A may stand for the heading",
            headings_of(row)
        );
        NearMiss {
            has_numbers: row.cells().any(holds_number),
            needs_unmet: unmet.len(),
            headings: row.cells().len(),
            message,
        }
    }
}

/// Whether `--column` names a column of this header.
pub fn is_met_by(choice: &Choice, header: Row<'_>) -> bool {
    !columns_headed(header, &choice.heading).is_empty()
        || column_lettered(&choice.heading).is_some_and(|column| column < header.width())
}

/// The columns with exactly this title or, if there are none, with its words.
pub fn columns_headed(header: Row<'_>, title: &str) -> Vec<usize> {
    let columns_where = |matches: &dyn Fn(&str) -> bool| -> Vec<usize> {
        header.cells().filter(|cell| matches(cell.text)).map(|cell| cell.column).collect()
    };
    let (exact, words) = (columns_where(&|text| text == title), Heading::new(title));
    if exact.is_empty() && !words.as_str().is_empty() {
        columns_where(&|text| Heading::new(text) == words)
    } else {
        exact
    }
}

/// For a message.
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
