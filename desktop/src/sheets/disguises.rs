//! Records that may be nobody's, as they add up the others or come after the totals.

use std::ops::Range;

use super::people::Label;
use super::sheet::Reason;
use super::{Accept, Column, ColumnRole, Record, Sheet};

/// `sizes` has the sum of each record's numbers, in any unit. A record can be the sum of others only if its size is.
pub fn check(sheet: &Sheet<'_>, mut sizes: &[u64]) {
    for records in (0..sheet.tables.len()).map(|table| sheet.records_in(table)) {
        let own_sizes = sizes.split_off(..records.len()).unwrap_or_default();
        if records.first().is_some_and(|&first| may_be_nobody(sheet, first)) {
            check_sums(sheet, records, own_sizes);
        }
    }
    // A table with no dates ends at its last totals row, and what follows may be takings or a budget.
    let total = Reason::Summary(Some(Label::Total));
    let parts = sheet.left_out.split(|other| other.reason == Reason::Header);
    for last_total in parts.filter_map(|part| part.iter().rfind(|other| other.reason == total)) {
        if let Ok(below @ 1..) =
            sheet.records.binary_search_by_key(&(last_total.row + 1), |record| record.row)
        {
            ask(
                sheet,
                sheet.records[below],
                &[Accept::BelowTotals],
                "comes straight after the last totals row",
            );
        }
    }
}

/// One shift is often as long as two others, so shifts are never asked about.
fn may_be_nobody(sheet: &Sheet<'_>, record: Record) -> bool {
    !sheet.table(record).is_of_shifts() && !sheet.table(record).is_own
}

fn ask(sheet: &Sheet<'_>, record: Record, reading: &'static [Accept], cause: &str) {
    let table = sheet.table(record);
    let place = table.place(sheet.row(record), table.first(ColumnRole::Name).unwrap_or(&table.columns[0]));
    if may_be_nobody(sheet, record) {
        place.choose_or(reading, format_args!("the row {cause}"), || place.skip());
    }
}

/// Asks about one of a table's records that is the sum of those above it, of its group, or of all the others.
fn check_sums(sheet: &Sheet<'_>, records: &[Record], sizes: &[u64]) {
    let table = sheet.table(records[0]);
    let sum = |column: &Column, indices: Range<usize>| {
        let figures =
            records[indices].iter().filter_map(|&record| table.place(sheet.row(record), column).figure());
        figures.fold(0, u64::wrapping_add)
    };
    let is_sum = |index: usize, others: Range<usize>| {
        let mut work = table.columns.iter().filter(|column| column.is_work());
        sizes[others.clone()].iter().filter(|&&size| size > 0).count() > 1
            && work.all(|column| sum(column, others.clone()) == sum(column, index..index + 1))
    };
    // A group starts with a block, or after a row that is a sum.
    let mut group_start = 0;
    let mut group_size = 0_u64;
    let mut whole_size = 0_u64;
    for (index, &size) in sizes.iter().enumerate() {
        if records[index].block != records[group_start].block {
            group_start = index;
            group_size = 0;
        }
        let sums_up =
            |others_size: u64, start: usize| size > 0 && size == others_size && is_sum(index, start..index);
        if sums_up(whole_size, 0) || sums_up(group_size, group_start) {
            ask(sheet, records[index], &[Accept::Coincidences], "equals the sum of the rows above it");
            group_start = index + 1;
            group_size = 0;
        } else {
            group_size = group_size.wrapping_add(size);
            whole_size = whole_size.wrapping_add(size);
        }
    }
    if sizes[0].wrapping_mul(2) == whole_size && is_sum(0, 1..sizes.len()) {
        ask(sheet, records[0], &[Accept::Coincidences], "equals the sum of all the other rows");
    }
}
