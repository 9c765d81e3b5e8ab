//! Finding a grid's first header, or else saying why there is none.

use std::cmp::Reverse;

use super::header::{Headers, headings_of};
use super::{Role, sideways};
use crate::failure::listed;
use crate::former_sheets::cells::holds_number;
use crate::former_sheets::load::{Grid, Row};

/// A header may follow title rows, but must be within this many rows of the top.
pub const MOST_ROWS_SEARCHED: usize = 100;

/// A row that is not quite a header.
pub struct NearMiss {
    /// A row with numbers is probably a record, even if its date looks like a day's heading.
    has_numbers: bool,
    row: usize,
    unmet: Vec<&'static str>,
    headings: usize,
    claims: usize,
    pub message: String,
}

impl NearMiss {
    pub fn distance(&self) -> impl Ord + use<> {
        (self.headings == 1, self.has_numbers, self.unmet.len(), Reverse((self.headings, self.claims)))
    }

    /// A row whose headings are mostly known is a header that lacks a column, whatever the rows under it look like.
    fn is_mostly_understood(&self) -> bool {
        !self.has_numbers && 2 * self.claims > self.headings.max(2)
    }
}

pub struct Found {
    /// The index of the kind of table that the header fits.
    pub candidate: usize,
    pub header: usize,
    /// The header of a table of another kind, above this one.
    pub passed_over: Option<usize>,
}

/// Finds the header of the first candidate with a plain header, or else the topmost doubtful header.
/// An empty grid gives `Err(None)`.
pub fn first_header(grid: &Grid, candidates: &[Headers<'_>]) -> Result<Found, Option<NearMiss>> {
    let rows: Vec<Row<'_>> = grid.rows().take(MOST_ROWS_SEARCHED).collect();
    let (mut plain, mut doubtful) = (Vec::new(), Vec::new());
    for (candidate, &headers) in candidates.iter().enumerate() {
        if let Some(row) = header_among(&rows, headers) {
            let is_plain = headers.needs_unmet_by_headings(row) == 0 && !row.cells().any(holds_number);
            if is_plain { &mut plain } else { &mut doubtful }.push((row.index, candidate));
        }
    }
    if let Some(&(header, candidate)) = plain.first().or(doubtful.iter().min()) {
        let passed_over = plain.iter().map(|&(other, _)| other).find(|other| other + 1 < header);
        return Ok(Found { candidate, header, passed_over });
    }
    let misses = candidates.iter().flat_map(|&headers| rows.iter().map(move |&row| near_miss(row, headers)));
    let mut miss = misses.min_by_key(NearMiss::distance).ok_or(None)?;
    if candidates[0].kind.is_of_pay()
        && !miss.is_mostly_understood()
        && let Some(layout) = sideways::described(&rows)
    {
        miss.message = layout;
    } else if let Some(&shifts) = candidates.iter().find(|headers| headers.kind.is_of_shifts()) {
        let unmet = near_miss(grid.row(miss.row), shifts).unmet;
        if unmet.len() == miss.unmet.len() && unmet != miss.unmet {
            miss.message += &format!(". If each row is a shift, it lacks {}", listed(&unmet));
        }
    }
    Err(Some(miss))
}

fn header_among<'g>(rows: &[Row<'g>], headers: Headers<'_>) -> Option<Row<'g>> {
    let fitting = rows.iter().copied().filter(|&row| headers.unmet_needs(&headers.claims(row)).is_empty());
    let pointed_out =
        fitting.clone().find(|&row| headers.needs_unmet_by_headings(row) < headers.kind.needs.len());
    if pointed_out.is_some_and(|row| !row.cells().any(holds_number)) {
        return pointed_out;
    }
    [pointed_out, above_the_numbers(fitting, headers)].into_iter().flatten().min_by_key(|row| row.index)
}

/// Finds a header when `--column` gives only letters: the fullest row with words where later rows have numbers.
fn above_the_numbers<'g>(rows: impl Iterator<Item = Row<'g>>, headers: Headers<'_>) -> Option<Row<'g>> {
    let mut fullest: Option<Row<'g>> = None;
    for row in rows {
        let claims = headers.claims(row);
        let figures = claims.iter().filter(|claim| ![Role::Name, Role::Ignore].contains(&claim.role));
        let mut filled = figures.filter_map(|claim| row.cell(claim.column)).peekable();
        if filled.peek().is_none() {
            continue;
        } else if !filled.any(holds_number) {
            fullest = fullest.filter(|fullest| fullest.cells().len() >= row.cells().len()).or(Some(row));
        } else if fullest.is_some() {
            return fullest;
        }
    }
    None
}

fn near_miss(row: Row<'_>, headers: Headers<'_>) -> NearMiss {
    let claims = headers.claims(row);
    let (unmet, found) = (headers.unmet_needs(&claims), headings_of(row));
    let message = match &unmet[..] {
        [] => format!("there is no row of headings above rows of numbers; {found}. Add a header"),
        _ => format!(
            "the header lacks a column for {}; {found}. \
             Add --column HEADING=ROLE, where a letter such as A may stand for the heading",
            listed(&unmet)
        ),
    };
    NearMiss {
        has_numbers: row.cells().any(holds_number),
        row: row.index,
        unmet,
        headings: row.cells().len(),
        claims: claims.len(),
        message,
    }
}
