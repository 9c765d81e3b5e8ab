//! Warns where hours may be taken for money, or money for hours, by comparing the flags with the columns.

use super::PayOptions;
use crate::former_sheets::cells::{Heading, is_number, split_unit};
use crate::former_sheets::columns::{Column, HOUR_WORDS, Layout, Rank, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::{Cell, Row};
use crate::former_sheets::rows::Table;
use crate::money_text::split_currency;

/// The most overtime that a week is likely to have, in hundredths of an hour.
const MOST_FURTHER_HOURS: u64 = 6_000;
const MONEY_WORDS: &str = "pay|amount|tip|tips|bonus|allowance|commission";

pub fn check(table: &Table<'_>, options: &PayOptions, findings: &mut Findings) {
    for layout in &table.layouts {
        if !options.days_hold_hours && !layout.kind.is_of_shifts() {
            check_days_of_pay(layout, findings);
        }
        check_fractions(table, layout, options, findings);
        check_remarks(layout, options, findings);
        for column in
            layout.columns_of(Role::Extra).filter(|&column| may_hold_hours(table, layout, column, options))
        {
            findings.warn("signs of hours", || {
                format!(
                    "extra pay is money, but the numbers in the column {} may be hours. \
                     If they are hours at time and a half, give it the role overtime. \
                     If they are money, end its heading with a currency, such as ($)",
                    layout.title(column.index)
                )
            });
        }
    }
}

fn check_days_of_pay(layout: &Layout<'_>, findings: &mut Findings) {
    let rate =
        layout.position(Role::Rate).filter(|&column| layout.rows().any(|row| is_number(row.text(column))));
    let is_open = |&column: &usize| layout.column_at(column).is_none_or(|column| column.rank != Rank::Chosen);
    // A rate column chosen by `--column` beside an overtime column is for the overtime, and says nothing of the days.
    let rate = rate.filter(|column| is_open(column) || layout.position(Role::Overtime).is_none());
    let mut headed = layout.header.cells().map(|cell| cell.column).filter(is_open);
    let says_hours = |&column: &usize| Heading::new(layout.header.text(column)).mentions(HOUR_WORDS);
    if let Some(column) = rate.or_else(|| headed.find(says_hours)) {
        findings.warn("signs of hours", || {
            let added = layout.column_at(column).map(|column| column.role).filter(|role| role.is_added());
            let roles: Vec<Role> = added.into_iter().chain([Role::Ignore]).collect();
            format!(
                "the days are read as pay, but the column {} suggests hours. \
                 Add --hours if the days hold hours. If they hold pay, add {}",
                layout.title(column),
                layout.flag_listing_roles(column, &roles)
            )
        });
    }
}

/// A remark, as in `Fri (PH)`, is harmless if the cells hold pay. If they hold hours, it may mean a higher rate.
fn check_remarks(layout: &Layout<'_>, options: &PayOptions, findings: &mut Findings) {
    let days = layout.columns.iter().filter(|column| column.role.day().is_some());
    for &Column { index, role, .. } in days.filter(|column| column.rank == Rank::Loose) {
        let reading = format!("the column {} is read as {role}", layout.title(index));
        if options.days_hold_hours {
            findings.warn("days with a remark", || {
                let advice = layout.flag_listing_roles(index, &[role, Role::Overtime, Role::Ignore]);
                format!("{reading}, at the plain rate whatever its remark means. Add {advice}")
            });
        } else {
            findings.note(reading);
        }
    }
}

/// `7.30` is often typed for 7:30, and a spreadsheet adds a bare 0.25 to its times as a quarter of a day.
fn check_fractions<'a>(
    table: &Table<'_>,
    layout: &Layout<'a>,
    options: &PayOptions,
    findings: &mut Findings,
) {
    let is_time = |role: Role| role.holds_hours(options.days_hold_hours);
    if !layout.columns.iter().any(|column| is_time(column.role)) {
        return;
    }
    let times = |row: Row<'a>| layout.figures(row).filter(|&(_, role)| is_time(role)).map(|(cell, _)| cell);
    let fraction = |cell: &Cell<'a>| cell.text.split_once(['.', ',']).map_or("", |(_, fraction)| fraction);
    // A workbook keeps no zero at the end of a number.
    let may_be_minutes =
        |cell: &Cell<'a>| fraction(cell) == if cell.content.was_typed() { "30" } else { "3" };
    let is_bare = |cell: &Cell<'a>| !cell.content.was_typed() && cell.text.starts_with("0.");
    let has_clock_times =
        table.grid.separator.is_none() && layout.rows().flat_map(times).any(|cell| cell.text.contains(':'));
    for row in layout.rows() {
        if let Some(cell) =
            times(row).find(may_be_minutes).filter(|_| times(row).all(|cell| fraction(&cell) < "6"))
        {
            let cause = "the fraction is read as 18 minutes; write :30 for half an hour, or else :18";
            findings.warn("hours that may have minutes", || layout.about(row, cell.column, cause));
        }
        if let Some(cell) = times(row).find(is_bare).filter(|_| has_clock_times) {
            let cause = "read as part of an hour, but among times such as 7:30 a spreadsheet takes it for part of a day; \
                write it as a time";
            findings.warn("bare numbers among times", || layout.about(row, cell.column, cause));
        }
    }
}

/// Whether a column of extra pay says that it holds hours, or could hold them and does not say money.
fn may_hold_hours(table: &Table<'_>, layout: &Layout<'_>, column: Column, options: &PayOptions) -> bool {
    let title = layout.header.text(column.index);
    let heading = Heading::new(title);
    let is_among_hours =
        options.days_hold_hours || layout.kind.is_of_shifts() || heading.mentions("ot|overtime");
    let cells = || layout.rows().filter_map(|row| row.cell(column.index));
    let hundredths = |cell: Cell<'_>| table.numbers.quantity(cell, Role::Extra).unwrap_or(0);
    let could_be_hours = || {
        cells().all(|cell| split_currency(cell.text).1.is_none())
            && cells().any(|cell| (1..=MOST_FURTHER_HOURS).contains(&hundredths(cell)))
    };
    split_unit(title).1.is_none()
        && (heading.mentions(HOUR_WORDS)
            || (column.rank == Rank::Chosen
                && is_among_hours
                && !heading.mentions(MONEY_WORDS)
                && could_be_hours()))
}
