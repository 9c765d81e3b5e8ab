//! What can be typed into a field, and what it means.
//!
//! An entry keeps the text as it was typed and is read afresh whenever its value
//! is needed, so a bad one stays to be corrected.

use heapless::String;

use super::Id;
use crate::rules::RangeError;
use crate::rules::money::__currency::parse_typed;
use crate::rules::money::{Money, MoneyError};
use crate::rules::name::{Name, NameError};
use crate::rules::number::Number;
use crate::rules::tax::{TaxError, Year};
use crate::text::{Out, Text, text};

/// An entry of any capacity.
pub(crate) type Entry = heapless::string::StringView<u8>;

// Each holds more than its longest good value. So an entry is already marked as
// bad before it is full, and no typing is dropped unnoticed.
pub(crate) type NameEntry = String<{ Name::MAX_BYTES + 4 }, u8>;
pub(crate) type AmountEntry = String<20, u8>;
pub(crate) type SeedEntry = String<21, u8>;
pub(crate) type NumberEntry = String<4, u8>;
pub(crate) type YearEntry = String<5, u8>;

/// Whose name it is while the entry is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// What an entry is for, which decides how it is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Name,
    Amount,
    /// With the error that gives its range.
    Number(RangeError),
    Seed,
    /// A year that is typed over a choice, which stands while the entry is empty.
    Year,
}

impl Format {
    /// Whether Left and Right turn the value, and do not move the caret.
    pub fn turns(self) -> bool {
        matches!(self, Self::Number(_) | Self::Year)
    }
}

/// A row of a form's table. Its text is its name.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub id: Id,
    pub caption: &'static str,
    /// Which of a list it is, from 1, or else 0.
    pub place: u8,
    pub format: Format,
    /// Each field names its own reader, so a game's firmware links none for money.
    read: fn(Format, &Entry) -> Reading,
}

/// A good entry gives its amount, if it is one.
type Reading = Result<Option<Money>, Problem>;

impl Field {
    pub const fn name(id: Id, caption: &'static str) -> Self {
        let read = |_, entry: &Entry| name(entry, StandIn::Resident).map(|_| None);
        Self { id, caption, place: 0, format: Format::Name, read }
    }

    pub const fn amount(id: Id, caption: &'static str, place: u8) -> Self {
        Self { id, caption, place, format: Format::Amount, read: |_, entry| amount(entry).map(Some) }
    }

    pub const fn number(id: Id, caption: &'static str, range: RangeError) -> Self {
        let read = |format, entry: &Entry| match format {
            Format::Number(range) if range.parse(entry).is_err() => Err(Problem::Range(range)),
            _ => Ok(None),
        };
        Self { id, caption, place: 0, format: Format::Number(range), read }
    }

    pub const fn seed(id: Id) -> Self {
        Self {
            id,
            caption: "Seed",
            place: 0,
            format: Format::Seed,
            read: |_, entry| seed(entry).map(|_| None),
        }
    }

    pub const fn year(id: Id, caption: &'static str) -> Self {
        let read = |_, entry: &Entry| match entry.parse::<Year>() {
            Err(error) if !entry.is_empty() => Err(Problem::Tax(error)),
            _ => Ok(None),
        };
        Self { id, caption, place: 0, format: Format::Year, read }
    }

    /// The same field, with no entry marked as bad.
    pub fn unchecked(self) -> Self {
        Self { read: |_, _| Ok(None), ..self }
    }

    pub fn read(&self, entry: &Entry) -> Reading {
        (self.read)(self.format, entry)
    }

    pub fn problem(&self, entry: &Entry) -> Option<Problem> {
        self.read(entry).err()
    }
}

impl Text for Field {
    fn write(&self, out: Out<'_>) {
        self.caption.write(out);
        if self.place > 0 {
            text!(" {}", self.place).write(out)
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

impl Text for Problem {
    fn write(&self, out: Out<'_>) {
        match self {
            Self::Name(error) => error.write(out),
            Self::Money(error) => error.write(out),
            Self::Range(error) => error.write(out),
            Self::Tax(error) => error.write(out),
            Self::Seed => "the seed must be from 0 to 18446744073709551615".write(out),
            Self::TooLong => "too many characters".write(out),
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
    match parse_typed(entry) {
        Err(MoneyError::Empty) => Ok(Money::ZERO),
        parsed => unless_full(entry, parsed.map_err(Problem::Money)?),
    }
}

pub(crate) fn seed(entry: &Entry) -> Result<u64, Problem> {
    unless_full(entry, Number::parse(entry).ok_or(Problem::Seed)?)
}

fn unless_full<T>(entry: &Entry, value: T) -> Result<T, Problem> {
    if entry.len() < entry.capacity() { Ok(value) } else { Err(Problem::TooLong) }
}

pub(crate) fn entry_of<const N: usize>(value: u64) -> String<N, u8> {
    let mut entry = String::new();
    rewrite(&mut entry, value);
    entry
}

pub(crate) fn rewrite(entry: &mut Entry, number: u64) {
    entry.clear();
    // Every good value fits.
    number.write(&mut |digit| _ = entry.push(digit));
}
