//! What can be typed into a field, and what it means.

use core::fmt::{self, Write};

use heapless::String;

use crate::rules::RangeError;
use crate::rules::money::{Money, MoneyError};
use crate::rules::name::{Name, NameError};
use crate::rules::number::Number;
use crate::rules::tax::TaxError;

/// An entry of any capacity.
pub(crate) type Entry = heapless::string::StringView<u8>;

// Each holds more than its longest good value. So an entry is already marked as
// bad before it is full, and no typing is dropped unnoticed.
pub(crate) type NameEntry = String<{ Name::MAX_BYTES + 4 }, u8>;
pub(crate) type AmountEntry = String<20, u8>;
pub(crate) type SeedEntry = String<21, u8>;
pub(crate) type NumberEntry = String<4, u8>;

/// Whose name it is while the entry is empty, since a board cannot type one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StandIn {
    EmployeeA,
    EmployeeB,
    Resident,
}

impl StandIn {
    pub fn name(self) -> &'static str {
        match self {
            Self::EmployeeA => "Employee A",
            Self::EmployeeB => "Employee B",
            Self::Resident => "Resident",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Name(StandIn),
    Amount,
    /// With the error that gives its range.
    Number(RangeError),
    Seed,
}

impl Kind {
    pub fn problem(self, entry: &Entry) -> Option<Problem> {
        match self {
            Self::Name(stand_in) => name(entry, stand_in).err(),
            Self::Amount => amount(entry).err(),
            Self::Number(range) => range.parse(entry).map_err(Problem::Range).err(),
            Self::Seed => seed(entry).err(),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Problem {
    Name(NameError),
    Money(MoneyError),
    Range(RangeError),
    Tax(TaxError),
    Seed,
    TooLong,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(error) => error.fmt(f),
            Self::Money(error) => error.fmt(f),
            Self::Range(error) => error.fmt(f),
            Self::Tax(error) => error.fmt(f),
            Self::Seed => f.write_str("the seed must be from 0 to 18446744073709551615"),
            Self::TooLong => f.write_str("too many characters"),
        }
    }
}

pub(crate) fn name(entry: &Entry, stand_in: StandIn) -> Result<&str, Problem> {
    match Name::check(entry) {
        _ if entry.len() > Name::MAX_BYTES => Err(Problem::Name(NameError::TooLong)),
        Err(NameError::Empty) => Ok(stand_in.name()),
        checked => checked.map_err(Problem::Name),
    }
}

/// An empty amount is zero.
pub(crate) fn amount(entry: &Entry) -> Result<Money, Problem> {
    match crate::rules::money::__currency::parse_typed(entry) {
        Err(MoneyError::Empty) => Ok(Money::ZERO),
        parsed => unless_full(entry, parsed.map_err(Problem::Money)?),
    }
}

pub(super) fn seed(entry: &Entry) -> Result<u64, Problem> {
    unless_full(entry, Number::parse(entry).ok_or(Problem::Seed)?)
}

fn unless_full<T>(entry: &Entry, value: T) -> Result<T, Problem> {
    if entry.len() < entry.capacity() { Ok(value) } else { Err(Problem::TooLong) }
}

pub(crate) fn entry_of<const N: usize>(value: u64) -> String<N, u8> {
    let mut entry = String::new();
    rewrite(&mut entry, Number::whole(value));
    entry
}

#[inline(never)]
pub(super) fn rewrite(entry: &mut Entry, number: Number) {
    entry.clear();
    // Every good value fits.
    let _ = write!(entry, "{number}");
}
