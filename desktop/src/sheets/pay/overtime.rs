//! Time and a half: for the hours past a limit in one person's week, and for a column of further hours.

use std::time::Duration;

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::pay::wages;

use crate::failure::quoted;
use crate::sheets::cells::hours::Hours;
use crate::sheets::findings::Findings;
use crate::sheets::load::Row;

/// Singapore's Employment Act counts overtime from here.
const USUAL_LIMIT: Duration = Duration::from_secs(44 * 3_600);

/// One person's week, which is told of its work in the order of time.
pub struct Overtime {
    limit: Option<Duration>,
    worked: Duration,
    /// Each rate, with the time that is owed at it besides the days' own pay.
    owed: Vec<(Money, Duration)>,
}

impl Overtime {
    pub fn past(limit: Option<Duration>) -> Self {
        Self { limit, worked: Duration::ZERO, owed: Vec::new() }
    }

    /// Time that its day pays at the plain rate, so only the half is owed.
    pub fn work(&mut self, rate: Money, time: Duration) {
        self.worked += time;
        if let Some(over) = self.limit.and_then(|limit| self.worked.checked_sub(limit)) {
            self.owed.push((rate, over.min(time) / 2));
        }
    }

    /// Time that no day pays, and that does not count toward the limit.
    pub fn work_further(&mut self, rate: Money, time: Duration) {
        self.owed.push((rate, time * 3 / 2));
    }

    pub fn pay(&self) -> Result<Money, MoneyError> {
        wages(self.owed.iter().copied())
    }

    /// Tells of a long week, which `row` is part of, if no limit was given.
    pub fn note_if_unpaid(&self, name: &str, row: Row<'_>, findings: &mut Findings) {
        if self.limit.is_some() || self.worked <= USUAL_LIMIT {
            return;
        }
        findings.note_first("long weeks", || {
            let (line, name, hours, usual) =
                (row.line(), quoted(name), Hours(self.worked), Hours(USUAL_LIMIT));
            format!(
                "line {line}: {name} has {hours} hours in one week, and all are paid at the plain rate; \
             --overtime {usual} pays time and a half past {usual}"
            )
        });
    }
}
