//! Amounts of money in whole cents.

#[doc(hidden)]
#[path = "currency.rs"]
pub mod __currency;
mod decimal;
mod parse;

use core::fmt;

pub use decimal::Decimal;
pub use parse::DecimalMark;

use crate::rules::number::Number;
use crate::text::{Out, Shown, Text, display_as_text};

/// Whole cents, from 0 to 999,999,999,999.99.
///
/// `{}` prints it grouped, for people, and `{:#}` ungrouped, for programs. A width pads it;
/// a precision changes nothing, as it always has two decimals.
///
/// ```
/// use labcade_core::rules::money::{Money, MoneyError};
///
/// let pay: Money = "1,500.5".parse()?;
/// assert_eq!(pay.cents(), 150_050);
/// assert_eq!(format!("{pay} {pay:#}"), "1,500.50 1500.50");
/// assert_eq!("0.125".parse::<Money>(), Err(MoneyError::FractionOfCent));
/// # Ok::<(), MoneyError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Money(u64);

impl Money {
    /// 0.00.
    pub const ZERO: Self = Self(0);
    /// 999,999,999,999.99. Any amount times a rate in hundredths of a percent fits a `u64`.
    pub const MAX: Self = Self(99_999_999_999_999);

    /// Checks that `cents` is at most [`MAX`](Self::MAX).
    pub const fn from_cents(cents: u64) -> Result<Self, MoneyError> {
        if cents <= Self::MAX.0 { Ok(Self(cents)) } else { Err(MoneyError::TooLarge) }
    }

    /// For constants, and for results that cannot exceed an amount that they came from.
    pub(super) const fn from_bounded_cents(cents: u64) -> Self {
        Self(cents)
    }

    /// The amount in cents.
    pub const fn cents(self) -> u64 {
        self.0
    }

    /// The sum, or `None` above [`MAX`](Self::MAX).
    pub fn checked_add(self, other: Self) -> Option<Self> {
        Self::from_cents(self.0 + other.0).ok()
    }

    /// The difference, or `None` below zero.
    pub const fn checked_sub(self, other: Self) -> Option<Self> {
        if self.0 >= other.0 { Some(Self(self.0 - other.0)) } else { None }
    }

    /// So many times this amount, or `None` above [`MAX`](Self::MAX).
    pub const fn checked_mul(self, times: u64) -> Option<Self> {
        match Self::from_cents(self.0.saturating_mul(times)) {
            Ok(product) => Some(product),
            Err(_) => None,
        }
    }

    /// The sum of `amounts`, or `None` above [`MAX`](Self::MAX).
    pub fn checked_sum(amounts: impl IntoIterator<Item = Self>) -> Option<Self> {
        amounts.into_iter().try_fold(Self::ZERO, Self::checked_add)
    }

    /// How far this amount is above `other`: zero if it is not.
    #[must_use]
    pub fn excess_over(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Money {
    pub(crate) fn digits(self, grouped: bool) -> Number {
        Number { value: self.0, decimals: 2, grouped }
    }
}

impl Text for Money {
    fn write(&self, out: Out<'_>) {
        self.digits(true).write(out);
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Shown(self.digits(!f.alternate())).fmt(f)
    }
}

/// Why something is not an amount of [`Money`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MoneyError {
    /// There is no text.
    Empty,
    /// The text is not a number, or its thousands marks are misplaced.
    Malformed,
    /// It has a minus sign, or stands in brackets.
    Negative,
    /// A digit after the cents is not zero.
    FractionOfCent,
    /// It is above [`Money::MAX`].
    TooLarge,
}

impl MoneyError {
    pub(crate) fn message(self) -> &'static str {
        match self {
            MoneyError::Empty => "the amount is empty",
            MoneyError::Malformed => "not an amount such as 1,234.50",
            MoneyError::Negative => "an amount cannot be negative",
            MoneyError::FractionOfCent => "the amount has a fraction of a cent",
            MoneyError::TooLarge => "too large: the most is 999,999,999,999.99",
        }
    }
}

impl Text for MoneyError {
    fn write(&self, out: Out<'_>) {
        self.message().write(out)
    }
}

display_as_text!(MoneyError);

impl core::error::Error for MoneyError {}
