//! Columns that tell people or rows apart, and are no amounts.

use std::borrow::Cow;

use foldhash::HashMap;

use crate::failure::quoted;
use crate::former_sheets::cells::{Heading, is_among};
use crate::former_sheets::columns::{Layout, NAME_PARTS, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Row;
use crate::former_sheets::rows::Table;

/// Each column that is compared costs a pass over the rows.
const MOST_COLUMNS_COMPARED: usize = 8;

/// `Staff no.`, `ID` or `Emp #`, whose numbers are no money.
pub fn is_headed_as_identifier(layout: &Layout<'_>, column: usize) -> bool {
    ends_in(layout, column, "id|no|number|#|code|phone|mobile|account")
}

/// To the right of the amounts, a column headed `Number` may count something that is paid for.
fn may_be_count(layout: &Layout<'_>, column: usize) -> bool {
    ends_in(layout, column, "number|#")
        && layout.columns.iter().any(|other| other.index < column && other.role.is_added())
}

fn ends_in(layout: &Layout<'_>, column: usize, words: &str) -> bool {
    Heading::new(layout.header.text(column)).words().next_back().is_some_and(|last| is_among(last, words))
}

/// Whether a column is headed as an ID and has no fractions, or is left of the name and numbers the rows.
pub fn holds_identifiers(layout: &Layout<'_>, column: usize) -> bool {
    let texts = || layout.rows().filter_map(|row| row.cell(column)).map(|cell| cell.text);
    let counts_rows = || {
        let mut numbers =
            texts().filter(|text| text.contains(char::is_numeric)).map(|text| text.parse::<u32>().ok());
        numbers
            .try_fold(0, |last, number| number.filter(|&number| number == 1 || number == last + 1))
            .is_some()
    };
    let is_left_of_name = layout.position(Role::Name).is_some_and(|name| column < name);
    let is_headed_so = is_headed_as_identifier(layout, column) && !may_be_count(layout, column);
    (is_headed_so && texts().all(|text| !text.contains(['.', ',', ':', '$'])))
        || (is_left_of_name && counts_rows())
}

/// Rows add up by name, so two people with one name need an ID or a surname as part of the name.
pub fn check_namesakes<'a>(table: &Table<'a>, layout: &Layout<'a>, findings: &mut Findings) {
    let tells_people_apart = |&column: &usize| {
        let heading = Heading::new(layout.header.text(column));
        let is_of_a_person = heading.is("id") || heading.mentions("staff|employee|emp|worker");
        NAME_PARTS.iter().any(|part| heading.is(part))
            || (is_of_a_person && is_headed_as_identifier(layout, column))
    };
    let unread =
        layout.header.cells().map(|cell| cell.column).filter(|&column| layout.column_at(column).is_none());
    for column in unread.filter(tells_people_apart).take(MOST_COLUMNS_COMPARED) {
        let mut first_rows: HashMap<Cow<'a, str>, usize> = HashMap::default();
        let differs = |row: Row<'a>| {
            let first = table.grid.row(*first_rows.entry(layout.name(row)).or_insert(row.index));
            (!first.text(column).eq_ignore_ascii_case(row.text(column))).then_some((first, row))
        };
        if let Some((first, second)) =
            layout.rows().filter(|row| row.cell(column).is_some()).find_map(differs)
        {
            findings.warn("people with one name", || {
                let (name, title) = (quoted(&layout.name(first)), layout.title(column));
                format!(
                    "{name} is read as one person, but the column {title} differs on lines {} and {}; \
                     if they are two, give both columns the role name with --column",
                    first.line(),
                    second.line()
                )
            });
        }
    }
}
