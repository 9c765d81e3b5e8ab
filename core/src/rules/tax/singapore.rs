//! The figures that IRAS publishes for tax residents of Singapore.

use core::fmt;
use core::str::FromStr;

use super::{Band, Rate, TaxError};
use crate::rules::money::Money;
use crate::rules::number::Number;
use crate::rules::typing::trimmed;

const fn dollars(amount: u64) -> Money {
    Money::from_bounded_cents(amount * 100)
}

const fn band(over_dollars: u64, basis_points: u16) -> Band {
    Band::new(dollars(over_dollars), Rate(basis_points))
}

static BANDS_FROM_2024: [Band; 13] = [
    band(0, 0),
    band(20_000, 200),
    band(30_000, 350),
    band(40_000, 700),
    band(80_000, 1_150),
    band(120_000, 1_500),
    band(160_000, 1_800),
    band(200_000, 1_900),
    band(240_000, 1_950),
    band(280_000, 2_000),
    band(320_000, 2_200),
    band(500_000, 2_300),
    band(1_000_000, 2_400),
];

/// A Singapore year of assessment (YA), which taxes the income of the year before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Year(u16);

impl Year {
    /// The earliest year whose rules are built in, 2017.
    pub const FIRST: Self = Self(2017);
    /// From this year on, the rules are assumed. A later release may raise it.
    pub const FIRST_UNCONFIRMED: Self = Self(2026);

    /// Checks that `year` is from 2017 to 9999.
    pub const fn new(year: u16) -> Result<Self, TaxError> {
        if year >= Self::FIRST.0 && year <= 9999 { Ok(Self(year)) } else { Err(TaxError::UnknownYear) }
    }

    /// The year as a number.
    pub const fn get(self) -> u16 {
        self.0
    }

    /// What to tell the user when this year's rules are assumed, not published.
    pub fn caveat(self) -> Option<&'static str> {
        (self >= Self::FIRST_UNCONFIRMED).then_some("not confirmed: uses YA 2024's bands, with no rebate")
    }

    pub(super) fn bands(self) -> &'static [Band] {
        let [until_2023 @ .., _, _] = &BANDS_FROM_2024;
        if self.0 < 2024 { until_2023 } else { &BANDS_FROM_2024 }
    }

    pub(super) fn cap_reliefs(self, reliefs: Money) -> Money {
        if self.0 < 2018 { reliefs } else { reliefs.min(dollars(80_000)) }
    }

    /// The share of the gross tax that is given back, and the most that it may come to.
    pub fn rebate_rule(self) -> Option<(Rate, Money)> {
        match self.0 {
            2017 => Some((Rate(2_000), dollars(500))),
            2019 | 2024 => Some((Rate(5_000), dollars(200))),
            2025 => Some((Rate(6_000), dollars(200))),
            _ => None,
        }
    }

    pub(super) fn rebate(self, gross_tax: Money) -> Money {
        self.rebate_rule().map_or(Money::ZERO, |(rate, most)| rate.share(gross_tax).min(most))
    }
}

impl FromStr for Year {
    type Err = TaxError;

    fn from_str(text: &str) -> Result<Self, TaxError> {
        Self::new(
            Number::parse(trimmed(text))
                .and_then(|year| year.try_into().ok())
                .ok_or(TaxError::UnknownYear)?,
        )
    }
}

impl fmt::Display for Year {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
