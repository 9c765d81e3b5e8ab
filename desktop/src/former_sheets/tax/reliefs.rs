//! Telling the columns that hold reliefs from those that count, total or follow from them.
//!
//! A heading alone can mislead (`Retirement Sum relief`), and so can one row's values.
//! A column is left out only where its heading allows it and every row agrees.

use std::collections::BTreeMap;

use labcade_core::rules::money::Money;
use labcade_core::rules::tax::{Schedule, Year};

use crate::former_sheets::cells::Heading;
use crate::former_sheets::columns::relief_headings::{Wording, wording};
use crate::former_sheets::columns::{Layout, Rank, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::rows::{Record, Table, Unwatched};

/// Whether `total` is the sum of the reliefs, before or after Singapore's cap.
pub fn is_total(total: u64, sum: u64) -> bool {
    let capped = || {
        let (year, sum) = (Year::new(2018).ok()?, Money::from_cents(sum).ok()?);
        Some(Schedule::singapore(year).assess(Money::ZERO, Money::ZERO, sum).reliefs.cents())
    };
    total == sum || (total < sum && total.is_multiple_of(100_000) && Some(total) == capped())
}

/// How a column's amounts stand to the other reliefs of their rows.
#[derive(Default)]
struct Evidence {
    first_total: Option<String>,
    first_other: Option<String>,
    /// Two reliefs are often equal, so only a row where the column totals several reliefs is strong proof.
    is_ever_total_of_several: bool,
    is_ever_not_count: bool,
}

/// The index of a column's header row, and the index of the column.
type Place = (usize, usize);

/// Gives the role `total` or `count` to each relief column that turns out to total or count the others.
pub fn judge(table: &mut Table<'_>, findings: &mut Findings) {
    let mut columns: BTreeMap<Place, (Wording, Evidence)> = BTreeMap::new();
    for layout in &mut table.layouts {
        let header = layout.header.index;
        columns.extend(
            wordings(layout, findings)
                .into_iter()
                .map(|(index, wording)| ((header, index), (wording, Evidence::default()))),
        );
    }
    if columns.len() < 2 {
        return;
    }
    let (mut rows, mut rows_used_up) = (0, 0);
    table.records(&mut Unwatched, &mut Findings::unheard(), |record, _| {
        weigh(record, &mut columns);
        rows += 1;
        rows_used_up += usize::from(is_used_up(record));
        Ok(())
    });
    if rows > 0 && rows == rows_used_up {
        let doubt = "in every row the reliefs add up to the whole income, \
            so one of them may be what is left of it; if so, add --column HEADING=ignore";
        findings.warn("doubts about reliefs", || doubt.to_owned());
    }

    for layout in &mut table.layouts {
        let header = layout.header.index;
        for (&(_, index), (wording, evidence)) in columns.range((header, 0)..(header + 1, 0)).rev() {
            let is_open = layout.column_at(index).is_some_and(|column| column.rank != Rank::Chosen);
            if is_open && layout.columns_of(Role::Relief).nth(1).is_some() {
                decide(layout, index, *wording, evidence, findings);
            }
        }
    }
}

/// The wording of each column that may still be a relief.
fn wordings(layout: &mut Layout<'_>, findings: &mut Findings) -> Vec<(usize, Wording)> {
    let headings: Vec<(usize, Rank, Heading)> = layout
        .columns_of(Role::Relief)
        .map(|column| (column.index, column.rank, Heading::new(layout.header.text(column.index))))
        .collect();
    for (index, ..) in
        headings.iter().filter(|(_, rank, heading)| *rank != Rank::Chosen && is_donation(heading))
    {
        findings.warn("doubts about reliefs", || {
            format!(
                "the column {} is added as a relief, but a donation is a deduction, which no cap limits. \
                 In Singapore an approved one counts at 250%, so give that amount. Add {}",
                layout.title(*index),
                layout.flag_listing_roles(*index, &[Role::Deduction, Role::Relief])
            )
        });
    }
    let mut doubts = Vec::new();
    let wording_of = |(index, rank, heading): &(usize, Rank, Heading)| {
        let wording = wording(heading).filter(|_| *rank != Rank::Chosen).unwrap_or(Wording::Named);
        let is_one_of_a_list =
            headings.iter().any(|(other, _, same)| other != index && same.as_str() == heading.as_str());
        // Two reliefs are often equal, so one other column proves nothing unless this heading is plural.
        let is_one_of_two = headings.len() == 2 && !heading.as_str().contains("reliefs");
        let wording = match wording {
            Wording::Vague if is_one_of_a_list || (is_one_of_two && heading.is("relief")) => Wording::Named,
            Wording::Vague if is_one_of_two => {
                doubts.push(*index);
                Wording::Named
            }
            wording => wording,
        };
        (*index, wording)
    };
    let (mut totals, mut reliefs): (Vec<_>, Vec<_>) =
        headings.iter().map(wording_of).partition(|&(_, wording)| wording == Wording::Total);
    doubts
        .into_iter()
        .for_each(|index| warn(layout, index, "is added as a relief, but may be their total", findings));
    // With nothing to total, a total is the only record of the reliefs.
    if reliefs.is_empty() && !totals.is_empty() {
        reliefs.push(totals.remove(0));
    }
    totals.into_iter().for_each(|(index, _)| skip(layout, index, Role::Total, findings));
    reliefs
}

fn is_donation(heading: &Heading) -> bool {
    heading.mentions("donation|donations|charity|charitable")
}

fn weigh(record: &Record<'_, '_>, columns: &mut BTreeMap<Place, (Wording, Evidence)>) {
    let header = record.layout.header.index;
    let reliefs =
        || record.values.iter().filter(|value| value.column.role == Role::Relief && value.number > 0);
    let is_vague =
        |index: usize| columns.get(&(header, index)).is_some_and(|(wording, _)| *wording == Wording::Vague);
    let plain = reliefs().filter(|value| !is_vague(value.column.index));
    let (plain_count, plain_sum) = plain.fold((0, 0), |(count, sum), value| (count + 1, sum + value.number));
    let (count, sum) = reliefs().fold((0, 0), |(count, sum), value| (count + 1, sum + value.number));

    for value in reliefs() {
        let Some((wording, evidence)) = columns.get_mut(&(header, value.column.index)) else { continue };
        // A sheet may have both a vague total and a vague count, which then do not include each other.
        let others = [(count - 1, sum - value.number), (plain_count, plain_sum)];
        let others = &others[..if *wording == Wording::Vague { 2 } else { 1 }];
        match others.iter().find(|&&(_, sum)| is_total(value.number, sum)) {
            Some(&(count, _)) => {
                evidence.first_total.get_or_insert_with(|| record.row.line().to_string());
                evidence.is_ever_total_of_several |= count > 1;
            }
            None => _ = evidence.first_other.get_or_insert_with(|| record.row.line().to_string()),
        }
        evidence.is_ever_not_count |= others.iter().all(|&(count, _)| value.number != 100 * count);
    }
}

/// Whether several reliefs, with any deductions, come to exactly the income.
fn is_used_up(record: &Record<'_, '_>) -> bool {
    let of = |role: Role| {
        record.values.iter().filter(move |value| value.column.role == role).map(|value| value.number)
    };
    of(Role::Relief).count() > 1
        && of(Role::Relief).chain(of(Role::Deduction)).sum::<u64>() == of(Role::Income).sum::<u64>()
}

fn decide(
    layout: &mut Layout<'_>,
    index: usize,
    wording: Wording,
    evidence: &Evidence,
    findings: &mut Findings,
) {
    let is_bare = || Heading::new(layout.header.text(index)).is("relief|reliefs");
    match (wording, &evidence.first_total, &evidence.first_other) {
        (Wording::Vague, Some(_), None) => skip(layout, index, Role::Total, findings),
        (Wording::Vague, _, Some(_)) if !evidence.is_ever_not_count => {
            skip(layout, index, Role::Count, findings)
        }
        (Wording::Vague, Some(total), Some(other)) => {
            let (title, advice) = (layout.title(index), advice(layout, index));
            let cause = format!("is not the total of the other reliefs, as it is on line {total}");
            findings.fault(format_args!("line {other}, column {title}: {cause}; correct it, or {advice}"));
        }
        (Wording::Vague, None, Some(_)) if !is_bare() => {
            warn(layout, index, "is added as a relief, since it is not the total of the others", findings);
        }
        (Wording::Likely, Some(_), None) if evidence.is_ever_total_of_several => {
            warn(
                layout,
                index,
                "is skipped, since in every row it is the total of the other reliefs",
                findings,
            );
            layout.set_role(index, Role::Total);
        }
        _ => {}
    }
}

fn advice(layout: &Layout<'_>, index: usize) -> String {
    format!("add {}", layout.flag_listing_roles(index, &[Role::Relief, Role::Total]))
}

fn warn(layout: &Layout<'_>, index: usize, doubt: &str, findings: &mut Findings) {
    findings.warn("doubts about reliefs", || {
        format!("the column {} {doubt}; {}", layout.title(index), advice(layout, index))
    });
}

fn skip(layout: &mut Layout<'_>, index: usize, role: Role, findings: &mut Findings) {
    let why = if role == Role::Count { "counts the reliefs" } else { "totals the other relief columns" };
    findings.note(format_args!("skipped the column {}, which {why}", layout.title(index)));
    layout.set_role(index, role);
}
