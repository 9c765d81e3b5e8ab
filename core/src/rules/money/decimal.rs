//! A number exactly as it was written, before anything is rounded.

use core::iter;

use super::{Money, MoneyError};

/// A number that is not negative, with any number of decimals.
///
/// [`Money::parse`] refuses a fraction of a cent. This is for a host that reads a spreadsheet's
/// results, hours or fractions, and has to choose how they become whole units.
///
/// ```
/// use labcade_core::rules::money::{Decimal, DecimalMark};
///
/// let noisy = Decimal::parse("57.699999999999996", DecimalMark::Point)?;
/// assert_eq!(noisy.nearly_whole(2), Some(5_770));
/// let eighth = Decimal::parse("0.125", DecimalMark::Point)?;
/// assert_eq!((eighth.nearly_whole(2), eighth.rounded(2)), (None, 13));
/// # Ok::<(), labcade_core::rules::money::MoneyError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Decimal<'a> {
    /// The number's digits, with any thousands and decimal marks.
    pub(super) text: &'a str,
    /// How many digits come before the point. An exponent can put the point outside the digits.
    pub(super) point: isize,
}

impl<'a> Decimal<'a> {
    /// The number in units of its `places`th decimal, rounded half up. It stops at `u64::MAX`.
    pub fn rounded(self, places: u8) -> u64 {
        let (units, mut fraction) = self.split(places);
        units.saturating_add((fraction.next() >= Some(5)).into())
    }

    /// As [`rounded`](Self::rounded), but only if that moves it by a millionth of a unit or less.
    ///
    /// That is as far as a spreadsheet's binary arithmetic strays from a whole cent.
    pub fn nearly_whole(self, places: u8) -> Option<u64> {
        let (units, mut fraction) = self.split(places);
        match take_number(&mut fraction, 6) {
            0 => Some(units),
            1 if fraction.all(|digit| digit == 0) => Some(units),
            999_999 => Some(units.saturating_add(1)),
            _ => None,
        }
    }

    pub(super) fn exact_money(self) -> Result<Money, MoneyError> {
        let mut digits = self.digits();
        let cents = take_number(&mut digits, self.point + 2);
        if digits.any(|digit| digit > 0) { Err(MoneyError::FractionOfCent) } else { Money::from_cents(cents) }
    }

    /// The whole units of the `places`th decimal, and the digits after them.
    fn split(self, places: u8) -> (u64, impl Iterator<Item = u8> + 'a) {
        let point = self.point + isize::from(places);
        let mut digits = iter::repeat_n(0, point.min(0).unsigned_abs()).chain(self.digits());
        (take_number(&mut digits, point), digits)
    }

    fn digits(self) -> impl Iterator<Item = u8> + 'a {
        self.text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0')
    }
}

/// The next `count` digits as a number, with zeros once they run out.
fn take_number(digits: &mut impl Iterator<Item = u8>, count: isize) -> u64 {
    (0..count)
        .fold(0, |number: u64, _| number.saturating_mul(10).saturating_add(digits.next().unwrap_or(0).into()))
}
