//! Which of the point and the comma is a file's decimal mark.

use labcade_core::rules::money::{DecimalMark, Money, MoneyError};

use crate::former_sheets::cells::{Bounds, hours};
use crate::former_sheets::columns::{Layout, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::{Cell, Line, Row};
use crate::money_text::without_currency;

const AMBIGUOUS: &str = "ambiguous, as the mark may be for thousands or for decimals";

/// What one cell says of the mark.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Settles(DecimalMark),
    /// Such as `86,4000`, which only a decimal comma can read.
    MayBeSlip,
    /// Such as `50.000`, with the mark that it has.
    Ambiguous(DecimalMark),
}

/// The mark of the first cell that can be read only one way, and its line.
pub fn settle<'a>(
    layouts: &[Layout<'a>],
    separator: Option<u8>,
    days_hold_hours: bool,
    findings: &mut Findings,
) -> Option<(DecimalMark, Line<'a>)> {
    let first = |is_wanted: &dyn Fn(Sign) -> bool| {
        let mut rows = layouts.iter().flat_map(|layout| layout.rows().map(move |row| (layout, row)));
        rows.find_map(|(layout, row): (&Layout<'a>, Row<'a>)| {
            layout.figures(row).find_map(|(cell, role)| {
                let sign = sign(cell, role, days_hold_hours).filter(|&sign| is_wanted(sign))?;
                Some((sign, row.line(), layout.about(row, cell.column, AMBIGUOUS)))
            })
        })
    };
    // Semicolons suggest decimal commas, so in such a file the point is no safe default.
    let suggests_comma = separator == Some(b';');
    let settles =
        |sign: Sign| matches!(sign, Sign::Settles(_)) || (suggests_comma && sign == Sign::MayBeSlip);
    match first(&settles) {
        Some((Sign::Settles(DecimalMark::Point), line, _)) => Some((DecimalMark::Point, line)),
        Some((_, line, _)) => {
            // A digit missing from 1,500 would otherwise divide every such amount by a thousand.
            let may_be_thousands = |sign: Sign| sign == Sign::Ambiguous(DecimalMark::Comma);
            if !suggests_comma && let Some((.., cell)) = first(&may_be_thousands) {
                let advice = "Correct that line, or add --decimal comma";
                findings.warn("marks", || {
                    format!("{cell}; it is read as a decimal comma, like line {line}'s. {advice}")
                });
            }
            Some((DecimalMark::Comma, line))
        }
        None if suggests_comma => {
            let (.., cell) = first(&|sign| matches!(sign, Sign::Ambiguous(_)))?;
            findings.fault(format_args!("{cell}; add --decimal comma or --decimal point"));
            None
        }
        None => {
            let (.., cell) = first(&|sign| sign == Sign::Ambiguous(DecimalMark::Point))?;
            let advice = "Add --decimal comma if it marks thousands, or else --decimal point";
            findings.warn("marks", || format!("{cell}; it is read as a decimal point. {advice}"));
            None
        }
    }
}

fn sign(cell: Cell<'_>, role: Role, days_hold_hours: bool) -> Option<Sign> {
    if !cell.content.was_typed() || !cell.text.contains(['.', ',', '．', '，']) {
        return None;
    }
    if role.holds_hours(days_hold_hours) {
        // `7,500` hours needs no warning: if its comma is misread, the day has over 24 hours and is refused.
        return DecimalMark::settled_by(hours::without_unit(cell.text)).map(Sign::Settles);
    }
    if matches!(role, Role::Over | Role::Upto) {
        return Bounds::amounts(cell.text).find_map(|amount| sign_of_amount(amount, role));
    }
    sign_of_amount(cell.text.trim_end_matches('%'), role)
}

fn sign_of_amount(text: &str, role: Role) -> Option<Sign> {
    let number = without_currency(text);
    match DecimalMark::settled_by(&number) {
        Some(_) if role != Role::Rate && number.parse::<Money>() == Err(MoneyError::Malformed) => {
            Some(Sign::MayBeSlip)
        }
        Some(mark) => Some(Sign::Settles(mark)),
        None if Money::parse(&number, DecimalMark::Point) == Money::parse(&number, DecimalMark::Comma) => {
            None
        }
        None => {
            Some(Sign::Ambiguous(if number.contains('.') { DecimalMark::Point } else { DecimalMark::Comma }))
        }
    }
}
