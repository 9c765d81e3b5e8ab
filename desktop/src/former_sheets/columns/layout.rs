//! The rows under one header, and the role that each of its columns ends up with.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Display;
use std::ops::Range;

use super::header::{self, Claim, Headers};
use super::sideways::MONTH_ACROSS;
use super::{Kind, Rank, Role};
use crate::failure::{either, listed, pasteable, quoted};
use crate::former_sheets::findings::{Findings, Skipped};
use crate::former_sheets::load::{Cell, Grid, Row};
use crate::former_sheets::report::unguarded;

/// Each header that differs from the last is judged afresh, so their number is bounded.
const MOST_LAYOUTS: usize = 1_000;
/// Each column is summed and compared with the others, so their number is bounded.
const MOST_COLUMNS_OF_A_ROLE: usize = 100;

#[derive(Clone, Copy)]
pub struct Column {
    pub index: usize,
    pub role: Role,
    pub rank: Rank,
    /// The index of the column's running sum. The nth column of a role has the same slot under every header.
    pub slot: usize,
}

pub struct Layout<'a> {
    grid: &'a Grid,
    pub kind: &'static Kind,
    pub header: Row<'a>,
    /// Empty unless the header is the first in its sheet.
    pub rows_above_header: Range<usize>,
    /// The columns that have a role, from left to right.
    pub columns: Vec<Column>,
    /// The columns that make up the name, in the order in which they are joined.
    pub name_parts: Vec<usize>,
    /// For each column of the grid, its index in `columns`, or `u16::MAX` if it has no role.
    places: Vec<u16>,
    /// From this row down, the figures and the cells after them are all plain digits.
    pub plain_from: usize,
    /// Whether the header is that of our own CSV.
    pub is_own: bool,
    /// The rows, in runs between repeats of the header.
    runs: Vec<Range<usize>>,
}

/// The rows of one sheet or file, and the first header among them.
pub struct Section {
    pub rows: Range<usize>,
    pub header: usize,
    /// The header of a table of another kind, above `header`.
    pub passed_over: Option<usize>,
}

/// Divides the rows among their headers.
pub fn layouts<'a>(
    grid: &'a Grid,
    sections: &[Section],
    headers: Headers<'_>,
    findings: &mut Findings,
) -> Result<Vec<Layout<'a>>, String> {
    let under = |header: Row<'a>, rows_above_header: Range<usize>| Layout {
        grid,
        kind: headers.kind,
        header,
        rows_above_header,
        columns: Vec::new(),
        name_parts: Vec::new(),
        places: Vec::new(),
        plain_from: 0,
        is_own: headers.is_own(header),
        runs: Vec::new(),
    };
    let mut layouts = Vec::new();
    for Section { rows, header, passed_over } in sections {
        if let Some(line) = passed_over.map(|index| grid.row(index).line()) {
            findings.warn("tables that are not read", || format!("line {line} heads a table of another layout, which is not read; give it its own file or sheet"));
        }
        let mut current = under(grid.row(*header), rows.start..*header);
        for row in (header + 1..rows.end).map(|index| grid.row(index)) {
            if current.repeats_header(row) {
                findings.skip(Skipped::Header, row);
            } else if !headers.is_later_header(row) {
                current.push(row);
            } else if current.runs.is_empty() {
                findings.skip(Skipped::Title, current.header);
                current = under(row, current.rows_above_header);
            } else if layouts.len() + 1 < MOST_LAYOUTS {
                findings.note(format_args!("line {} is a new header, for the rows below it", row.line()));
                layouts.push(std::mem::replace(&mut current, under(row, 0..0)));
            } else {
                return Err(format!(
                    "line {}: there are more than {MOST_LAYOUTS} different headers",
                    row.line()
                ));
            }
        }
        layouts.push(current);
    }

    let mut slots = HashMap::new();
    for layout in &mut layouts {
        layout.assign(&headers.claims(layout.header), &mut slots)?;
    }
    Ok(layouts)
}

impl<'a> Layout<'a> {
    fn push(&mut self, row: Row<'_>) {
        match self.runs.last_mut() {
            Some(run) if run.end == row.index => run.end += 1,
            _ => self.runs.push(row.index..row.index + 1),
        }
    }

    fn repeats_header(&self, row: Row<'_>) -> bool {
        let is_same = |(cell, title): (Cell<'_>, Cell<'_>)| {
            cell.column == title.column && cell.text.eq_ignore_ascii_case(title.text)
        };
        row.cells().len() == self.header.cells().len() && row.cells().zip(self.header.cells()).all(is_same)
    }

    /// Gives each role to its surest claims. A column that loses has no role, and so gets a warning.
    fn assign(&mut self, claims: &[Claim], slots: &mut HashMap<(Role, usize), usize>) -> Result<(), String> {
        let mut roles: Vec<Role> = claims.iter().map(|claim| claim.role).collect();
        roles.sort_by_key(|&role| role as usize);
        roles.dedup();
        for role in roles {
            let claims = claims.iter().filter(|claim| claim.role == role);
            // Where a role's columns add up, a column chosen by `--column` joins those found by their headings.
            let joins = |claim: &Claim| claim.rank == Rank::Chosen && role.repeats();
            let surest = claims.clone().filter(|claim| !joins(claim)).map(|claim| claim.rank).min();
            let mut winners: Vec<&Claim> =
                claims.filter(|claim| joins(claim) || Some(claim.rank) == surest).collect();
            if role == Role::Name {
                winners.sort_by_key(|claim| claim.order);
                self.name_parts = winners.iter().map(|claim| claim.column).collect();
            }
            self.check_count(role, &winners)?;
            for (nth, &&Claim { column: index, rank, .. }) in winners.iter().enumerate() {
                let next_slot = slots.len();
                let slot = *slots.entry((role, nth.min(MOST_COLUMNS_OF_A_ROLE))).or_insert(next_slot);
                self.columns.push(Column { index, role, rank, slot });
            }
        }
        self.columns.sort_by_key(|column| column.index);
        for (place, column) in (0_u16..).zip(&self.columns) {
            self.places.resize(column.index, u16::MAX);
            self.places.push(place);
        }
        let figures = self.columns.iter().filter(|column| column.role.is_figure());
        let extents =
            figures.flat_map(|column| [column.index, column.index + 1]).map(|index| self.grid.extent(index));
        self.plain_from = extents.map(|extent| extent.of_text).max().unwrap_or(0);
        Ok(())
    }

    fn check_count(&self, role: Role, winners: &[&Claim]) -> Result<(), String> {
        let line = self.header.line();
        // `Gross income` and `Total income` each claim to be the whole income, and must not add up.
        let is_sole = |claim: &&&Claim| !role.repeats() || (role.is_added() && claim.rank == Rank::Usual);
        let are_parts = role == Role::Name && winners.windows(2).all(|pair| pair[0].order != pair[1].order);
        if let (false, [first, second]) =
            (are_parts, &winners.iter().filter(is_sole).take(2).collect::<Vec<_>>()[..])
        {
            let titles = listed(&[first, second].map(|claim| self.title(claim.column)));
            let advice = match role.day() {
                Some(_) => format!("a row holds one week, and {MONTH_ACROSS}"),
                None if matches!(role, Role::Start | Role::Finish) => {
                    "a row holds one shift, so give each shift its own row".to_owned()
                }
                None if role == Role::Break => "add them up in one column".to_owned(),
                None => "leave the wrong one out, with --column HEADING=ignore".to_owned(),
            };
            return Err(format!("line {line}: two columns mean {role}: {titles}; {advice}"));
        }
        if role != Role::Ignore && winners.len() > MOST_COLUMNS_OF_A_ROLE {
            return Err(format!("line {line}: there are more than {MOST_COLUMNS_OF_A_ROLE} {role} columns"));
        }
        Ok(())
    }

    /// The rows, in runs between repeats of the header.
    pub fn runs(&self) -> impl Iterator<Item = impl Iterator<Item = Row<'a>>> {
        self.runs.iter().map(|run| run.clone().map(|index| self.grid.row(index)))
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        self.runs().flatten()
    }

    /// A row's cells, each with its column if that has a role. A merged cell comes once, in its first row.
    pub fn cells(&self, row: Row<'a>) -> impl Iterator<Item = (Cell<'a>, Option<&Column>)> {
        row.cells().filter(|cell| !cell.is_merged).map(|cell| (cell, self.column_at(cell.column)))
    }

    /// A row's cells in the columns whose numbers are used.
    pub fn figures(&self, row: Row<'a>) -> impl Iterator<Item = (Cell<'a>, Role)> {
        self.cells(row)
            .filter_map(|(cell, column)| Some((cell, column?.role)))
            .filter(|(_, role)| role.is_figure())
    }

    /// A row's name, with a space between its parts.
    pub fn name(&self, row: Row<'a>) -> Cow<'a, str> {
        let parts = self
            .name_parts
            .iter()
            .map(|&column| unguarded(self.text(row, column)))
            .filter(|part| !part.is_empty());
        parts.map(Cow::Borrowed).reduce(|name, part| format!("{name} {part}").into()).unwrap_or_default()
    }

    /// A cell's text, unless that is a heading merged down into a second line of headings.
    pub fn text(&self, row: Row<'a>, column: usize) -> &'a str {
        let is_heading = |cell: &Cell<'_>| cell.is_merged && cell.text == self.header.text(column);
        row.cell(column).filter(|cell| !is_heading(cell)).map_or("", |cell| cell.text)
    }

    pub fn column_at(&self, index: usize) -> Option<&Column> {
        self.columns.get(usize::from(*self.places.get(index)?))
    }

    pub fn set_role(&mut self, index: usize, role: Role) {
        self.columns.iter_mut().filter(|column| column.index == index).for_each(|column| column.role = role);
    }

    pub fn columns_of(&self, role: Role) -> impl Iterator<Item = Column> {
        self.columns.iter().copied().filter(move |column| column.role == role)
    }

    /// Where the column with this role is.
    pub fn position(&self, role: Role) -> Option<usize> {
        self.columns_of(role).next().map(|column| column.index)
    }

    /// A column's [`heading`](Self::heading) for a message, which says if the column is hidden.
    pub fn title(&self, column: usize) -> String {
        self.heading(column) + if self.header.hides(column) { " (hidden)" } else { "" }
    }

    /// A column's heading as the user wrote it, in quotes, or else the column's letter.
    pub fn heading(&self, column: usize) -> String {
        self.header.cell(column).map_or_else(|| header::letters(column), |cell| quoted(cell.text))
    }

    /// The flag that gives a column this role, ready to paste into a shell.
    /// Suggest only a role that cannot make a total wrong.
    pub fn flag(&self, column: usize, role: impl Display) -> String {
        let title = self.header.text(column);
        let by_title = pasteable(&format!("{title}={role}"))
            .filter(|_| header::columns_headed(self.header, title) == [column]);
        format!("--column {}", by_title.unwrap_or_else(|| format!("{}={role}", header::letters(column))))
    }

    /// The flag for a column whose role only the user knows. It lists the roles, and picks none.
    pub fn flag_listing_roles(&self, column: usize, roles: &[Role]) -> String {
        let explained =
            |role: &Role| role.meaning().map_or(role.to_string(), |meaning| format!("{role} ({meaning})"));
        let roles: Vec<String> = roles.iter().map(explained).collect();
        format!("{}, where ROLE is {}", self.flag(column, "ROLE"), either(&roles))
    }

    /// A message about one cell, which quotes the cell's text.
    pub fn about(&self, row: Row<'_>, column: usize, cause: impl Display) -> String {
        let shown = row.cell(column).map(|cell| quoted(cell.text) + ": ").unwrap_or_default();
        format!("line {}, column {}: {shown}{cause}", row.line(), self.title(column))
    }
}
