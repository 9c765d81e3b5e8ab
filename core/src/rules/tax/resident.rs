//! The person who is taxed.

use super::{Assessment, Schedule, TaxError};
use crate::rules::money::Money;
use crate::rules::name::Name;

/// A name, a year's income, deductions, up to 16 reliefs and a personal rebate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TaxResident {
    name: Name,
    income: Money,
    deductions: Money,
    rebate: Money,
    reliefs: heapless::Vec<Money, { TaxResident::MAX_RELIEFS }, u8>,
}

impl TaxResident {
    /// The most reliefs that one person has.
    pub const MAX_RELIEFS: usize = 16;
    /// 1,000: the details say how much tax this much more relief would save.
    pub const RELIEF_STEP: Money = Money::from_bounded_cents(100_000);

    /// A resident with no deductions, reliefs or personal rebate.
    pub fn new(name: Name, income: Money) -> Self {
        Self { name, income, deductions: Money::ZERO, rebate: Money::ZERO, reliefs: heapless::Vec::new() }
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

    /// A personal rebate, such as the Parenthood Tax Rebate. It comes off the tax last, and never below zero.
    pub fn rebate(&self) -> Money {
        self.rebate
    }

    /// Replaces the personal rebate.
    pub fn set_rebate(&mut self, rebate: Money) {
        self.rebate = rebate;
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
        self.assess_with(schedule, self.relief_sum())
    }

    /// How much less the tax would be with `more` of relief, after any cap and every rebate.
    pub fn saving_from_relief(&self, schedule: &Schedule, more: Money) -> Money {
        let reliefs = self.relief_sum().checked_add(more).unwrap_or(Money::MAX);
        self.assess(schedule).tax.excess_over(self.assess_with(schedule, reliefs).tax)
    }

    fn assess_with(&self, schedule: &Schedule, reliefs: Money) -> Assessment {
        let before = schedule.assess(self.income, self.deductions, reliefs);
        let tax = before.tax.excess_over(self.rebate);
        Assessment { rebate: before.gross_tax.excess_over(tax), tax, ..before }
    }
}
