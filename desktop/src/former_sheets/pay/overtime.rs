//! Time and a half: for the hours past a limit in one person's week, and for a column of further hours.

use std::time::Duration;

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::pay::wages;

use crate::failure::quoted;
use crate::former_sheets::cells::hours::Hours;
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Row;

/// Singapore's Employment Act counts overtime from here.
const USUAL_LIMIT: Duration = Duration::from_secs(44 * 3_600);

/// The overtime in one person's week. Work must be added in the order in which it was done.
pub struct Overtime {
    limit: Option<Duration>,
    worked: Duration,
    further: Duration,
    /// Each rate, with the time that is owed at it besides the days' own pay.
    owed: Vec<(Money, Duration)>,
}

impl Overtime {
    pub fn past(limit: Option<Duration>) -> Self {
        Self { limit, worked: Duration::ZERO, further: Duration::ZERO, owed: Vec::new() }
    }

    /// Adds time that is already paid at the plain rate, so only half the rate is owed past the limit.
    pub fn work(&mut self, rate: Money, time: Duration) {
        self.worked += time;
        if let Some(over) = self.limit.and_then(|limit| self.worked.checked_sub(limit)) {
            self.owed.push((rate, over.min(time) / 2));
        }
    }

    /// Adds time from an overtime column, which is owed at time and a half and does not count toward the limit.
    pub fn work_further(&mut self, rate: Money, time: Duration) {
        self.further += time;
        self.owed.push((rate, time * 3 / 2));
    }

    pub fn pay(&self) -> Result<Money, MoneyError> {
        wages(self.owed.iter().copied())
    }

    /// Tells of a long week, which `row` is part of, whose overtime is unpaid or may be paid twice.
    pub fn check(&self, name: &str, row: Row<'_>, findings: &mut Findings) {
        let limit = self.limit.unwrap_or(USUAL_LIMIT);
        if self.worked <= limit {
            return;
        }
        let (hours, limit) = (Hours(self.worked), Hours(limit));
        let week = || format!("line {}: {} has {hours} hours in one week", row.line(), quoted(name));
        if !self.further.is_zero() {
            findings.warn("weeks whose overtime may be paid twice", || {
                format!(
                    "{}, and {} of overtime are paid on top. If the {hours} include those, give their column \
                     the role ignore, and have hours past {limit} paid as overtime instead",
                    week(),
                    Hours(self.further)
                )
            });
        } else if self.limit.is_none() {
            findings.note_first("long weeks", || {
                format!(
                    "{}, and all are paid at the plain rate; --overtime {limit} pays time and a half past {limit}",
                    week()
                )
            });
        }
    }
}
