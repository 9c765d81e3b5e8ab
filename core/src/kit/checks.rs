//! The checks that come with the kit.

use core::ops::RangeInclusive;

use super::{Check, Out, Purpose, Text, text};
use crate::rules::money::__currency::{parse_typed, point_may_mark_thousands};
use crate::rules::money::{Money, MoneyError};
use crate::rules::name::{Name, NameError};

/// A full field ignores further digits, which would silently change an amount. So an entry of this length is bad.
const TOO_MANY_BYTES: usize = 20;
const TWO_MEANINGS: &str = "for thousands, leave out the point; for cents, use two decimals";

/// An amount of money, with or without a currency. An empty field is 0.00.
///
/// An amount with two meanings, such as `85.000`, is bad until it is written as `85000` or `85.00`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Amount;

impl Check for Amount {
    type Value = Money;
    type Problem = &'static str;
    const PURPOSE: Purpose = Purpose::Amount;

    fn read(&self, text: &str) -> Result<Money, &'static str> {
        // Most of a form's fields are empty, and need no search for a currency.
        if text.is_empty() {
            return Ok(Money::ZERO);
        }
        match parse_typed(text) {
            Err(MoneyError::Empty) => Ok(Money::ZERO),
            // Beside a currency, such a point makes the amount malformed.
            Ok(_) | Err(MoneyError::Malformed) if has_two_meanings(text) => Err(TWO_MEANINGS),
            Err(error) => Err(error.message()),
            Ok(_) if text.len() >= TOO_MANY_BYTES => Err("too many characters"),
            Ok(amount) => Ok(amount),
        }
    }

    fn tidy(&self, text: &str) -> Option<impl Text> {
        self.read(text).ok()
    }
}

fn has_two_meanings(amount: &str) -> bool {
    // A view reads each amount several times, and hardly any has three characters after a point.
    let before_last_three = amount.as_bytes().split_last_chunk::<3>().map_or(&[][..], |(start, _)| start);
    if before_last_three.iter().all(|&byte| byte != b'.') {
        return false;
    }
    let from_first_digit = amount.trim_start_matches(|character: char| !character.is_ascii_digit());
    let number = from_first_digit.trim_end_matches(|character: char| !character.is_ascii_digit());
    point_may_mark_thousands(number)
}

/// A whole number between two bounds, both included, which Left and Right also step. Its `Text` is the message for a
/// bad entry.
///
/// ```
/// use labcade_core::kit::{Field, Whole};
///
/// let people: Field<Whole> = Field::new(Whole(1, 20)).holding(4);
/// assert_eq!(people.value(), Ok(4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whole(pub u16, pub u16);

impl Check for Whole {
    type Value = u16;
    type Problem = Self;
    const PURPOSE: Purpose = Purpose::Number;

    fn read(&self, text: &str) -> Result<u16, Self> {
        text.trim_ascii().parse().ok().filter(|number| (self.0..=self.1).contains(number)).ok_or(*self)
    }

    fn range(&self) -> Option<RangeInclusive<u16>> {
        Some(self.0..=self.1)
    }
}

impl Text for Whole {
    fn write(&self, out: Out<'_>) {
        text!("must be a whole number from {} to {}", self.0, self.1).write(out);
    }
}

/// A person's name. The string is the name to use while the field is empty.
///
/// ```
/// use labcade_core::kit::{Field, PersonName};
///
/// // A field of 100 bytes holds any name.
/// let guest: Field<PersonName, 100> = Field::new(PersonName("Guest"));
/// assert_eq!(guest.value().unwrap().as_str(), "Guest");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PersonName(pub &'static str);

impl Check for PersonName {
    type Value = Name;
    type Problem = NameError;
    const PURPOSE: Purpose = Purpose::Name;

    fn read(&self, text: &str) -> Result<Name, NameError> {
        match text.parse() {
            // Spaces are trimmed from a name, but they too fill the field.
            _ if text.len() > Name::MAX_BYTES => Err(NameError::TooLong),
            Err(NameError::Empty) => self.0.parse(),
            name => name,
        }
    }

    fn tidy(&self, text: &str) -> Option<impl Text> {
        text.is_empty().then_some(self.0)
    }
}
