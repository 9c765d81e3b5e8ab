//! The person who is taxed.

use core::fmt;

use super::details::Details;
use super::{Assessment, Schedule, TaxError};
use crate::rules::money::Money;
use crate::rules::name::Name;
use crate::text::Text;

/// A name, a year's income, deductions and up to 16 reliefs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TaxResident {
    name: Name,
    income: Money,
    deductions: Money,
    reliefs: heapless::Vec<Money, { TaxResident::MAX_RELIEFS }, u8>,
}

impl TaxResident {
    /// The most reliefs that one person has.
    pub const MAX_RELIEFS: usize = 16;

    /// A resident with no deductions and no reliefs.
    pub fn new(name: Name, income: Money) -> Self {
        Self { name, income, deductions: Money::ZERO, reliefs: heapless::Vec::new() }
    }

    /// Who it is.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The year's income.
    pub fn income(&self) -> Money {
        self.income
    }

    /// What comes off the income outside any relief cap, such as donations.
    pub fn deductions(&self) -> Money {
        self.deductions
    }

    /// Replaces the deductions.
    pub fn set_deductions(&mut self, deductions: Money) {
        self.deductions = deductions;
    }

    /// The reliefs, in the order in which they were added.
    pub fn reliefs(&self) -> &[Money] {
        &self.reliefs
    }

    /// The sum of the reliefs, before any cap.
    pub fn relief_sum(&self) -> Money {
        Money::from_bounded_cents(self.reliefs.iter().map(|relief| relief.cents()).sum())
    }

    /// Adds a relief, unless the list is full or its sum would overflow.
    pub fn add_relief(&mut self, relief: Money) -> Result<(), TaxError> {
        self.relief_sum().checked_add(relief).ok_or(TaxError::ReliefsTooLarge)?;
        self.reliefs.push(relief).map_err(|_| TaxError::TooManyReliefs)
    }

    /// The tax under `schedule`.
    pub fn assess(&self, schedule: &Schedule) -> Assessment {
        schedule.assess(self.income, self.deductions, self.relief_sum())
    }

    /// Every line from the income to the tax, as text.
    pub fn details<'a>(&'a self, schedule: &'a Schedule) -> impl fmt::Display + Text + 'a {
        Details { resident: self, schedule }
    }
}
