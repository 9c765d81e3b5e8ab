//! A resident's tax, line by line.

use core::fmt;

use super::{Assessment, Band, Basis, Rate, Schedule, Share, TaxResident};
use crate::rules::money::Money;
use crate::text::{Out, Right, Text, display_as_text, length, text};

const LINE_WIDTH: i32 = 52;

impl TaxResident {
    /// Every line from the income to the tax, as text.
    pub fn details<'a>(&'a self, schedule: &'a Schedule) -> impl fmt::Display + Text + 'a {
        Details { resident: self, schedule }
    }
}

struct Details<'a> {
    resident: &'a TaxResident,
    schedule: &'a Schedule,
}

impl Details<'_> {
    /// The rate on one more cent of income, which spare reliefs may still cover.
    fn marginal_rate(&self, assessment: &Assessment) -> Rate {
        let allowed = self.resident.deductions().cents() + assessment.reliefs.cents();
        let is_reached = |band: &&Band| band.over().cents() + allowed <= self.resident.income().cents();
        self.schedule.bands().iter().rfind(is_reached).map_or(Rate(0), |band| band.rate())
    }

    /// Writes the year's rebate, and then the resident's own.
    fn write_rebates(&self, gross_tax: Money, out: Out<'_>) {
        let mut owed = gross_tax;
        if let Basis::Singapore(year) = self.schedule.basis() {
            owed = gross_tax.excess_over(year.rebate(gross_tax));
            if let Some((rate, most)) = year.rebate_rule() {
                line(out, &text!("  {} of it is given back", rate), &rate.share(gross_tax));
                line(out, &"  up to a cap of", &most);
            } else {
                let has = if year.caveat().is_some() { "is assumed to have" } else { "has" };
                text!("\n  YA {} {} no rebate", year.get(), has).write(out);
            }
        }
        let own = self.resident.rebate();
        if own != Money::ZERO {
            line(out, &"  Personal rebate used", &own.min(owed));
            line(out, &"  Personal rebate left", &own.excess_over(owed));
        }
    }
}

impl Text for Details<'_> {
    fn write(&self, out: Out<'_>) {
        let Details { resident, schedule } = *self;
        let assessment = resident.assess(schedule);

        text!("Name: {}\nRate: {}", resident.name().as_str(), schedule.basis()).write(out);
        text!("\nEffective rate: {} of the income", Rate::of_whole(assessment.tax, resident.income()))
            .write(out);
        text!("\nMarginal rate: {} on further income", self.marginal_rate(&assessment)).write(out);
        let saving = resident.saving_from_relief(schedule, TaxResident::RELIEF_STEP);
        text!("\n1,000 more of relief would save {}", saving).write(out);
        line(out, &"Income", &resident.income());
        if resident.deductions() != Money::ZERO {
            line(out, &"Deductions", &resident.deductions());
        }
        line(out, &"Number of reliefs", &(resident.reliefs().len() as u8));
        for (number, relief) in (1_u8..).zip(resident.reliefs()) {
            line(out, &text!("  Relief {}", number), relief);
        }
        line(out, &"Sum of reliefs", &resident.relief_sum());
        if assessment.reliefs != resident.relief_sum() {
            line(out, &"Reliefs after the cap", &assessment.reliefs);
        }
        line(out, &"Chargeable income", &assessment.chargeable);
        for Share { band, income, tax } in schedule.shares(assessment.chargeable) {
            line(out, &text!("  {} of {}", band.rate(), income), &tax);
        }
        if matches!(schedule.basis(), Basis::Singapore(_)) || resident.rebate() != Money::ZERO {
            line(out, &"Gross tax", &assessment.gross_tax);
            self.write_rebates(assessment.gross_tax, out);
            line(out, &"Rebate", &assessment.rebate);
        }
        line(out, &"Tax", &assessment.tax);
    }
}

display_as_text!(Details<'_>);

fn line(out: Out<'_>, label: &dyn Text, value: &dyn Text) {
    text!("\n{}{}", label, Right(value, LINE_WIDTH - length(label) as i32)).write(out);
}
