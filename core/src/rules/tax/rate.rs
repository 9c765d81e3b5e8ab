//! A tax rate, exact to a hundredth of a percent.

use core::str::FromStr;

use super::TaxError;
use crate::rules::FormError;
use crate::rules::money::Money;
use crate::rules::number::Number;
use crate::text::{Out, Text, display_as_text, text};

/// Basis points in 100%.
const WHOLE: u16 = 10_000;

/// From 0% to 100%, in basis points: 1,150 is 11.5%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rate(pub(super) u16);

impl Rate {
    /// The default rate, 15%. It is no country's real tax.
    pub const FLAT: Self = Self(1_500);

    /// Checks that the rate is at most 100%.
    pub const fn from_basis_points(basis_points: u16) -> Result<Self, TaxError> {
        if basis_points <= WHOLE { Ok(Self(basis_points)) } else { Err(TaxError::RateOver100) }
    }

    /// Hundredths of a percent.
    pub const fn basis_points(self) -> u16 {
        self.0
    }

    /// The share that `part` is of `whole`, rounded half up and at most 100%. If `whole` is zero, the share is 0%.
    pub fn of_whole(part: Money, whole: Money) -> Self {
        let points =
            (part.min(whole).cents() * u64::from(WHOLE) + whole.cents() / 2).checked_div(whole.cents());
        Self(points.unwrap_or(0) as u16)
    }

    /// This share of `amount`, rounded half up.
    pub fn share(self, amount: Money) -> Money {
        round_to_cents(self.exact_share(amount))
    }

    /// This share of `amount`, exactly, in ten-thousandths of a cent.
    pub(super) fn exact_share(self, amount: Money) -> u64 {
        amount.cents() * u64::from(self.0)
    }
}

/// Turns a sum of exact shares of one amount into cents, half up.
pub(super) fn round_to_cents(exact: u64) -> Money {
    Money::from_bounded_cents((exact + u64::from(WHOLE / 2)) / u64::from(WHOLE))
}

impl FromStr for Rate {
    type Err = FormError;

    /// The `%` is needed, as `0.15` alone could mean 15% or 0.15%.
    fn from_str(text: &str) -> Result<Self, FormError> {
        let read = || {
            // Basis points are to a percentage as cents are to an amount.
            let percent: Money = text.trim().strip_suffix('%')?.parse().ok()?;
            Self::from_basis_points(percent.cents().try_into().ok()?).ok()
        };
        read().ok_or(FormError("a rate from 0% to 100% with at most two decimals, such as 11.5%"))
    }
}

impl Text for Rate {
    fn write(&self, out: Out<'_>) {
        let (value, decimals) = match self.0 {
            points if points % 100 == 0 => (points / 100, 0),
            points if points % 10 == 0 => (points / 10, 1),
            points => (points, 2),
        };
        text!("{}%", Number { decimals, ..Number::whole(value.into()) }).write(out)
    }
}

display_as_text!(Rate);
