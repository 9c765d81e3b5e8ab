//! An amount with an unquoted comma, such as 1,200, becomes two cells and pushes the rest along.

use super::Table;
use crate::failure::quoted;
use crate::former_sheets::columns::{Layout, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::{Cell, Content, Row};
use crate::money_text::without_currency;

impl Table<'_> {
    /// Refuses a row that has plainly been pushed along, and warns of one that may have been.
    pub fn check_commas(
        &self,
        layout: &Layout<'_>,
        row: Row<'_>,
        findings: &mut Findings,
    ) -> Result<(), String> {
        let Some(separator) = self.grid.separator else { return Ok(()) };
        let columns = layout.header.width();
        if row.cells().next_back().is_some_and(|last| last.column >= columns) {
            let advice = if separator == b',' { "; a value with a comma in it needs quotes" } else { "" };
            return Err(format!(
                "line {}: more values than the header's {columns} columns{advice}",
                row.line()
            ));
        }
        if row.index >= layout.plain_from && row.width() <= columns && layout.position(Role::Income).is_none()
        {
            return Ok(());
        }
        for (role, left, right) in self.split_amounts(layout, row) {
            let message = |advice: &str| {
                let (line, title, amount) =
                    (row.line(), layout.title(left.column), quoted(&format!("{},{}", left.text, right.text)));
                format!(
                    "line {line}, column {title}: {amount} is ambiguous: \
                     if it is one amount, put it in quotes; if not, {advice}"
                )
            };
            // The extra comma shows only if the row's last cell was empty.
            if row.width() > columns || right.text.starts_with("000") {
                return Err(message("end the row with no extra comma or zeros"));
            } else if right.text.starts_with('0') || role == Role::Income {
                findings.warn("amounts that may lack quotes", || message("write the first with its cents"));
            }
        }
        Ok(())
    }

    /// The neighbouring cells that could be one amount, with the role of the first.
    pub fn split_amounts<'r>(
        &self,
        layout: &Layout<'r>,
        row: Row<'r>,
    ) -> impl Iterator<Item = (Role, Cell<'r>, Cell<'r>)> {
        let could_be_left =
            move |(left, _): &(Cell<'r>, Role)| self.grid.separator == Some(b',') && is_first_group(left);
        layout.figures(row).filter(could_be_left).filter_map(move |(left, role)| {
            let right = row.cell(left.column + 1)?;
            (right.text.bytes().take_while(u8::is_ascii_digit).count() == 3).then_some((role, left, right))
        })
    }
}

/// Such as `12` or `$120`, which could be thousands.
fn is_first_group(cell: &Cell<'_>) -> bool {
    let fits = |number: &str| {
        (1..=3).contains(&number.len())
            && number.bytes().all(|byte| byte.is_ascii_digit())
            && !number.starts_with('0')
    };
    if cell.content == Content::Digits { fits(cell.text) } else { fits(&without_currency(cell.text)) }
}
