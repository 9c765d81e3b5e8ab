//! One person's entries, added up into weeks with their overtime.

use std::ops::Range;
use std::time::Duration;

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::pay::wages;

use super::entry::{Earning, Entry, WeekKey};
use crate::sheets::cells::length::HOUR;

/// Singapore's Employment Act counts overtime from here.
pub const USUAL_LIMIT: u64 = 44 * HOUR;

pub const KEYS: [&str; 9] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun", "extra", "total"];
pub const EXTRA: usize = 7;
pub const TOTAL: usize = 8;

pub struct Week {
    pub key: WeekKey,
    /// Its place among the person's sorted entries.
    pub entries: Range<usize>,
    /// Its first record that is paid.
    pub record: u32,
    /// The milliseconds of work, whether or not `--month` pays them.
    pub time: u64,
    pub overtime: Money,
    /// One for each of [`KEYS`].
    pub amounts: [Money; KEYS.len()],
}

/// Time that is owed besides the days' own pay.
pub struct Owed {
    pub rate: Money,
    pub time: u64,
    /// How many halves of the rate: one for hours that are paid already, and three for further hours.
    pub halves: u32,
}

/// The overtime in one week's entries, which are in the order in which they were worked.
pub fn owed(entries: &[Entry], limit: Option<u64>) -> impl Iterator<Item = Owed> {
    // Hours that a column marks as overtime do not count toward the limit, or they would earn it twice.
    let marked = entries.iter().filter(|entry| entry.kind == Earning::Within).map(|entry| entry.time);
    let mut room = limit.map(|limit| marked.fold(limit, u64::saturating_add));
    entries.iter().filter_map(move |&Entry { kind, rate, time, .. }| {
        let (time, halves) = match kind {
            Earning::Work => {
                let plain = time.min(room?);
                room = room.map(|room| room - plain);
                (time - plain, 1)
            }
            Earning::Within => (time, 1),
            Earning::Further => (time, 3),
            Earning::Extra => return None,
        };
        (time > 0 && rate > Money::ZERO).then_some(Owed { rate, time, halves })
    })
}

impl Week {
    /// Adds up `entries`, which start at `start` among the person's. The first that is paid is of `record`.
    pub fn of(entries: &[Entry], start: usize, record: u32, limit: Option<u64>) -> Result<Self, MoneyError> {
        let mut cents = [0_u64; KEYS.len()];
        let mut time = 0_u64;
        let mut has_overtime = limit.is_some();
        for entry in entries {
            let weekday = entry.day.weekday.filter(|_| entry.kind == Earning::Work);
            let place = weekday.map_or(EXTRA, |weekday| weekday.num_days_from_monday() as usize);
            cents[place] = cents[place].saturating_add(entry.pay.cents());
            time = time.saturating_add(if entry.kind == Earning::Work { entry.time } else { 0 });
            has_overtime |= matches!(entry.kind, Earning::Further | Earning::Within);
        }
        let at_full_rate =
            |owed: Owed| (owed.rate, Duration::from_millis(owed.time).saturating_mul(owed.halves) / 2);
        let overtime =
            if has_overtime { wages(owed(entries, limit).map(at_full_rate))? } else { Money::ZERO };
        cents[EXTRA] = cents[EXTRA].saturating_add(overtime.cents());
        cents[TOTAL] = Money::from_cents(cents.into_iter().fold(0, u64::saturating_add))?.cents();
        // No part is larger than the total.
        let amounts = cents.map(|cents| Money::from_cents(cents).unwrap_or_default());
        let key = entries[0].day.week;
        Ok(Self { key, entries: start..start + entries.len(), record, time, overtime, amounts })
    }
}
