//! Currencies are dropped, never converted, so a file should have only one.

use crate::former_sheets::cells::split_unit;
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::{Content, Line};
use crate::former_sheets::rows::Table;
use crate::money_text::{Currency, split_currency};

pub fn check(table: &Table<'_>, findings: &mut Findings) {
    let mut seen: Vec<(Currency, Line<'_>)> = Vec::new();
    for layout in &table.layouts {
        for row in
            [layout.header].into_iter().chain(layout.rows()).take_while(|row| row.index < layout.plain_from)
        {
            for (cell, _) in layout.figures(row).filter(|(cell, _)| cell.content != Content::Digits) {
                let is_header = row.index == layout.header.index;
                let currency = if is_header { split_unit(cell.text).1 } else { split_currency(cell.text).1 };
                let Some(currency) =
                    currency.filter(|currency| seen.iter().all(|(other, _)| other != currency))
                else {
                    continue;
                };
                if let Some((other, line)) = seen.iter().find(|(other, _)| !other.may_be(currency)) {
                    return findings.warn("currencies", || {
                        format!(
                            "two currencies, {} on line {line} and {} on line {}, are read as one; \
                             convert one of them",
                            other.word,
                            currency.word,
                            row.line()
                        )
                    });
                }
                seen.push((currency, row.line()));
            }
        }
    }
}
