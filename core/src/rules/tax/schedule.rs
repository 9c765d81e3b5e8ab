//! Progressive bands, and the arithmetic that turns an income into tax.

use super::rate::round_to_cents;
use super::{Band, Rate, TaxError, Year};
use crate::rules::money::Money;
use crate::text::{Out, Text, display_as_text, text};

/// Where a schedule comes from. `Display` gives its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Basis {
    /// [`Rate::FLAT`] on everything.
    Flat,
    /// Singapore's resident rules for a year of assessment.
    Singapore(Year),
    /// Bands that the user gave.
    Custom,
}

impl Text for Basis {
    fn write(&self, out: Out<'_>) {
        match self {
            Basis::Flat => text!("flat {} (no country's real tax)", Rate::FLAT).write(out),
            Basis::Singapore(year) => text!("Singapore resident, YA {} (an estimate)", year.get()).write(out),
            Basis::Custom => "your own schedule".write(out),
        }
    }
}

display_as_text!(Basis);

/// The rules of one tax: its bands and, for Singapore, a relief cap and a rebate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Schedule {
    basis: Basis,
    bands: heapless::Vec<Band, { Schedule::MAX_BANDS }, u8>,
}

impl Schedule {
    /// The most bands in a schedule.
    pub const MAX_BANDS: usize = 24;

    /// An empty custom schedule, which is valid only once a band has been pushed.
    const NO_BANDS: Self = Self { basis: Basis::Custom, bands: heapless::Vec::new() };

    /// One band at [`Rate::FLAT`].
    pub fn flat() -> Self {
        Self::built_in(Basis::Flat, &[Band::new(Money::ZERO, Rate::FLAT)])
    }

    /// Singapore's rules for residents, with no foreign tax credit.
    pub fn singapore(year: Year) -> Self {
        Self::built_in(Basis::Singapore(year), year.bands())
    }

    fn built_in(basis: Basis, bands: &[Band]) -> Self {
        let mut schedule = Self { basis, ..Self::NO_BANDS };
        // Built-in bands rise and are few enough.
        _ = schedule.bands.extend_from_slice(bands);
        schedule
    }

    /// Anyone else's bands, lowest first. Income below the first is not taxed.
    ///
    /// Thresholds must rise; rates may fall. No band is read after a refused one.
    pub fn custom(bands: impl IntoIterator<Item = Band>) -> Result<Self, TaxError> {
        let mut schedule = Self::NO_BANDS;
        bands.into_iter().try_for_each(|band| schedule.push(band))?;
        if schedule.bands.is_empty() { Err(TaxError::NoBands) } else { Ok(schedule) }
    }

    fn push(&mut self, band: Band) -> Result<(), TaxError> {
        if self.bands.last().is_some_and(|last| band.over() <= last.over()) {
            return Err(TaxError::ThresholdNotRising);
        }
        self.bands.push(band).map_err(|_| TaxError::TooManyBands)
    }

    /// Where the schedule comes from.
    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// The bands, lowest first.
    pub fn bands(&self) -> &[Band] {
        &self.bands
    }

    /// What an approved donation takes off the income: 250% of the gift under a Singapore year, rounded half up,
    /// and otherwise the gift itself. It is `None` above [`Money::MAX`].
    ///
    /// ```
    /// use labcade_core::rules::tax::{Schedule, Year};
    ///
    /// let gift = "1,000".parse()?;
    /// assert_eq!(Schedule::singapore(Year::new(2025)?).deduction_for_donation(gift), Some("2,500".parse()?));
    /// assert_eq!(Schedule::flat().deduction_for_donation(gift), Some(gift));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn deduction_for_donation(&self, gift: Money) -> Option<Money> {
        match self.basis {
            Basis::Singapore(_) => Money::from_cents((gift.cents() * 5).div_ceil(2)).ok(),
            Basis::Flat | Basis::Custom => Some(gift),
        }
    }

    /// The tax on `income`. `reliefs` is their sum; `deductions` are outside any cap.
    pub fn assess(&self, income: Money, deductions: Money, reliefs: Money) -> Assessment {
        let year = match self.basis {
            Basis::Singapore(year) => Some(year),
            Basis::Flat | Basis::Custom => None,
        };
        let reliefs = year.map_or(reliefs, |year| year.cap_reliefs(reliefs));
        let chargeable = income.excess_over(deductions).excess_over(reliefs);
        let gross_tax =
            Money::from_bounded_cents(self.shares(chargeable).map(|share| share.tax.cents()).sum());
        let rebate = year.map_or(Money::ZERO, |year| year.rebate(gross_tax));
        let tax = gross_tax.excess_over(rebate);
        Assessment { reliefs, chargeable, gross_tax, rebate, tax }
    }

    /// The part of `chargeable` in each band that it reaches, and the tax on that part.
    ///
    /// Only the running total is rounded, so the shares add up to the gross tax
    /// and the gross tax is rounded once.
    pub fn shares(&self, chargeable: Money) -> impl Iterator<Item = Share> + '_ {
        let mut bands = self.bands.iter();
        let mut exact_so_far = 0;
        let mut tax_so_far = Money::ZERO;
        core::iter::from_fn(move || {
            let band = *bands.next().filter(|band| band.over() < chargeable)?;
            let next = bands.as_slice().first();
            let top = next.map_or(chargeable, |next| next.over().min(chargeable));
            let income = top.excess_over(band.over());
            exact_so_far += band.rate().exact_share(income);
            let tax_before = core::mem::replace(&mut tax_so_far, round_to_cents(exact_so_far));
            Some(Share { band, income, tax: tax_so_far.excess_over(tax_before) })
        })
    }
}

/// What one band takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Share {
    /// The band.
    pub band: Band,
    /// The chargeable income that falls in it.
    pub income: Money,
    /// The tax on that income.
    pub tax: Money,
}

/// The steps from an income to its tax.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Assessment {
    /// The sum of the reliefs, after any cap.
    pub reliefs: Money,
    /// Income less deductions and reliefs, and never below zero.
    pub chargeable: Money,
    /// The sum of the bands' shares.
    pub gross_tax: Money,
    /// What comes off the gross tax: the year's rebate, and as much of a resident's own as is used.
    pub rebate: Money,
    /// What is owed.
    pub tax: Money,
}
