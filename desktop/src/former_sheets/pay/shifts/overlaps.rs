//! One person's shifts that cannot both have been worked.

use std::time::Duration;

use super::Shift;
use super::time::LONGEST_USUAL_SHIFT;
use crate::failure::{listed, quoted};
use crate::former_sheets::cells::hours::Hours;
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Grid;

/// `shifts` are one person's, in the order of their starts.
pub fn check(name: &str, shifts: &[Shift], grid: &Grid, findings: &mut Findings) {
    let mut warn = |pair: [&Shift; 2], doubt: &str| {
        findings.warn("shifts that overlap", || {
            let (lines, name) = (listed(&pair.map(|shift| grid.row(shift.row).line())), quoted(name));
            format!("lines {lines} are shifts of {name} that {doubt}, and both count; correct or remove one")
        });
    };
    let timed = shifts.iter().filter_map(|shift| Some((shift, shift.time.span.as_ref()?)));
    timed.filter(|(_, span)| !span.is_empty()).reduce(
        |last_to_end @ (earlier, earlier_span), (shift, span)| {
            if span.start < earlier_span.end {
                warn([earlier, shift], "overlap");
            }
            if span.end < earlier_span.end { last_to_end } else { (shift, span) }
        },
    );
    // With no times, only a day that is too full shows that a row was entered twice.
    for day in shifts.chunk_by(|shift, next| shift.time.date == next.time.date) {
        let untimed = day.iter().filter(|shift| shift.time.span.is_none());
        let worked: Duration = untimed.filter_map(|shift| shift.time.worked).sum();
        if let ([first, .., last], true) = (day, worked >= LONGEST_USUAL_SHIFT) {
            warn([first, last], &format!("make a day of {} hours", Hours(worked)));
        }
    }
}
