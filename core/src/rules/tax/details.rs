//! A resident's tax, line by line.

use core::fmt::{self, Write};

use super::{Assessment, Band, Basis, Rate, Schedule, Share, TaxResident};
use crate::padding::padded;
use crate::rules::money::Money;

const LABEL_WIDTH: usize = 34;
const VALUE_WIDTH: usize = 18;

pub(super) struct Details<'a> {
    pub resident: &'a TaxResident,
    pub schedule: &'a Schedule,
}

impl Details<'_> {
    /// The rate on one more cent of income, which spare reliefs may still cover.
    fn marginal_rate(&self, assessment: &Assessment) -> Rate {
        let allowed = self.resident.deductions().cents() + assessment.reliefs.cents();
        let is_reached = |band: &&Band| band.over().cents() + allowed <= self.resident.income().cents();
        self.schedule.bands().iter().rfind(is_reached).map_or(Rate(0), |band| band.rate())
    }
}

impl fmt::Display for Details<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| {
            let Details { resident, schedule } = *self;
            let assessment = resident.assess(schedule);

            writeln!(f, "Name: {}", resident.name())?;
            writeln!(f, "Rate: {}", schedule.basis())?;
            writeln!(
                f,
                "Effective rate: {} of the income",
                Rate::of_whole(assessment.tax, resident.income())
            )?;
            writeln!(f, "Marginal rate: {} on further income", self.marginal_rate(&assessment))?;
            line(f, "Income", resident.income())?;
            if resident.deductions() != Money::ZERO {
                line(f, "Deductions", resident.deductions())?;
            }
            line(f, "Number of reliefs", resident.reliefs().len())?;
            for (number, relief) in (1_u8..).zip(resident.reliefs()) {
                line(f, format_args!("  Relief {number}"), relief)?;
            }
            line(f, "Sum of reliefs", resident.relief_sum())?;
            if assessment.reliefs != resident.relief_sum() {
                line(f, "Reliefs after the cap", assessment.reliefs)?;
            }
            line(f, "Chargeable income", assessment.chargeable)?;
            for Share { band, income, tax } in schedule.shares(assessment.chargeable) {
                line(f, format_args!("  {} of {income}", band.rate()), tax)?;
            }
            if let Basis::Singapore(year) = schedule.basis() {
                line(f, "Gross tax", assessment.gross_tax)?;
                if let Some((rate, most)) = year.rebate_rule() {
                    line(f, format_args!("  {rate} of it is given back"), rate.share(assessment.gross_tax))?;
                    line(f, "  up to a cap of", most)?;
                } else {
                    writeln!(f, "  YA {year} has no rebate")?;
                }
                line(f, "Rebate", assessment.rebate)?;
            }
            write!(f, "{:<LABEL_WIDTH$}{:>VALUE_WIDTH$}", "Tax", assessment.tax)
        })
    }
}

fn line(f: &mut fmt::Formatter<'_>, label: impl fmt::Display, value: impl fmt::Display) -> fmt::Result {
    // `format_args!` ignores a width, so the label is written out before it is padded.
    let mut text = heapless::String::<LABEL_WIDTH, u8>::new();
    write!(text, "{label}")?;
    writeln!(f, "{text:<LABEL_WIDTH$}{value:>VALUE_WIDTH$}")
}
