//! A value that reads well by itself, but is far from the same person's others.

use labcade_core::rules::money::Money;

use super::entry::{Earning, Entry};
use crate::sheets::cells::clock::HALF_DAY;
use crate::sheets::cells::length::{Hours, SECOND};
use crate::sheets::{Accept, Sheet};

/// A shift may run this much longer than the person's longest.
const SPARE_SECONDS: i64 = 2 * 3_600;
/// An amount that has lost its point is a hundred times the others, give or take this factor.
const SPREAD: u64 = 4;

/// `8:00` to `8:30` is half an hour, unless the person's other shifts show that it may be twelve and a half.
pub fn check_short_shifts(sheet: &Sheet<'_>, entries: &[Entry]) {
    let shifts = entries.iter().filter_map(|entry| Some((entry, entry.span?)));
    let longest = shifts.clone().map(|(_, span)| i64::from(span.end - span.start)).max().unwrap_or(0);
    for (entry, span) in shifts.filter(|(_, span)| span.is_bare && span.start < span.end) {
        let seconds = i64::from(span.end - span.start);
        if seconds + HALF_DAY < longest.min(HALF_DAY) + SPARE_SECONDS {
            let row = sheet.row_of(entry.record);
            let hours = Hours(seconds.unsigned_abs() * SECOND);
            let cause =
                format_args!("{row}: the hours are read as {hours}; if they are twelve more, add AM and PM");
            sheet.doubts.choose(&[Accept::Lengths], cause);
        }
    }
}

/// Asks about a day's pay that is about a hundred times the person's usual, as `8050` is beside `80.50`.
pub fn check_lost_points(sheet: &Sheet<'_>, entries: &[Entry]) {
    let is_own_pay =
        |entry: &&Entry| entry.kind == Earning::Work && entry.rate == Money::ZERO && entry.pay > Money::ZERO;
    let paid = entries.iter().filter(is_own_pay);
    let Some(least) = paid.clone().map(|entry| entry.pay.cents()).min() else { return };
    let has_lost_point = |entry: &&Entry| {
        let cents = entry.pay.cents();
        cents.is_multiple_of(100) && (100 / SPREAD * least..=100 * SPREAD * least).contains(&cents)
    };
    let mut suspects = paid.clone().filter(has_lost_point).peekable();
    if suspects.peek().is_none() {
        return;
    }
    // One small day among large ones is no sign of a slip in the large ones.
    let usual = paid.filter(|entry| entry.pay.cents() <= SPREAD * least);
    if usual.count() > suspects.clone().count() {
        for entry in suspects {
            let row = sheet.row_of(entry.record);
            let cause = format_args!(
                "{row}: {} is far above that person's other days, and may lack its point",
                entry.pay
            );
            sheet.doubts.choose(&[Accept::LargePay], cause);
        }
    }
}
