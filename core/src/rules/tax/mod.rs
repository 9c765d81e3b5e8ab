//! TaxResident: a year's income tax, flat or in progressive bands.
//!
//! ```
//! use labcade_core::rules::tax::{Schedule, TaxResident, Year};
//!
//! let mut ana = TaxResident::new("Ana".parse()?, "50,000".parse()?);
//! ana.set_deductions("250".parse()?);
//! ana.add_relief("15,000".parse()?)?;
//! assert_eq!(ana.assess(&Schedule::flat()).tax.to_string(), "5,212.50");
//! assert_eq!(ana.assess(&Schedule::singapore(Year::new(2025)?)).tax.to_string(), "166.25");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::text::{Out, Text, display_as_text};

mod band;
mod details;
mod rate;
mod resident;
mod schedule;
mod singapore;

pub use band::Band;
pub use rate::Rate;
pub use resident::TaxResident;
pub use schedule::{Assessment, Basis, Schedule, Share};
pub use singapore::Year;

/// Why a relief, a rate, a band or a year was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum TaxError {
    /// There are [`TaxResident::MAX_RELIEFS`] already.
    TooManyReliefs,
    /// The reliefs would add up to more than [`Money::MAX`](super::money::Money::MAX).
    ReliefsTooLarge,
    /// The rate is over 100%.
    RateOver100,
    /// The schedule has no bands.
    NoBands,
    /// The schedule has [`Schedule::MAX_BANDS`] already.
    TooManyBands,
    /// A band does not start above the one before it.
    ThresholdNotRising,
    /// The year is before [`Year::FIRST`], or is not four digits.
    UnknownYear,
}

impl Text for TaxError {
    fn write(&self, out: Out<'_>) {
        let message = match self {
            TaxError::TooManyReliefs => "at most 16 reliefs",
            TaxError::ReliefsTooLarge => "the sum of the reliefs is too large",
            TaxError::RateOver100 => "a rate cannot be over 100%",
            TaxError::NoBands => "a schedule needs at least one band",
            TaxError::TooManyBands => "a schedule has at most 24 bands",
            TaxError::ThresholdNotRising => "each threshold must rise above the one before it",
            TaxError::UnknownYear => "the year of assessment must be 2017 or later, in four digits",
        };
        message.write(out)
    }
}

display_as_text!(TaxError);

impl core::error::Error for TaxError {}
