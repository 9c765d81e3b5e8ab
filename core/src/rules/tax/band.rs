//! One band of a progressive tax.

use super::Rate;
use crate::rules::money::Money;

/// A rate, and the chargeable income above which it applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Band(u64);

impl Band {
    /// An amount needs 47 bits and a rate 14, so one word holds both, which halves a schedule's size.
    const RATE_BITS: u32 = 14;

    /// `rate` applies to the income above `over`, up to the next band.
    pub const fn new(over: Money, rate: Rate) -> Self {
        Self((over.cents() << Self::RATE_BITS) + rate.0 as u64)
    }

    /// Where the band starts.
    pub fn over(self) -> Money {
        Money::from_bounded_cents(self.0 >> Self::RATE_BITS)
    }

    /// The band's rate.
    pub fn rate(self) -> Rate {
        Rate((self.0 % (1 << Self::RATE_BITS)) as u16)
    }
}
