//! The live working of the tax.

use labcade_core::kit::*;
use labcade_core::rules::money::Money;
use labcade_core::rules::tax::{Assessment, Basis, Rate, Schedule, Share, TaxResident, Year};

use super::entries::{Donation, Entries};
use crate::programs::chart::bar_length;

/// Neighbouring colours differ in mono too.
const BAND_COLOURS: [Colour; 8] = {
    use Colour::*;
    [Slate, Mint, Sky, Orange, Gold, Red, Blue, Skin]
};

#[derive(Clone, Debug)]
pub struct Working {
    assessment: Assessment,
    /// Before any cap.
    pub reliefs: Money,
    rate: Rate,
    /// The tax that `RELIEF_STEP` more of relief would save.
    saving: Money,
    donation: Donation,
    /// The personal rebate as it was entered, which may be more than there is tax to take it from.
    own_rebate: Money,
    /// The part of the assessment's rebate that everyone gets.
    years_rebate: Money,
}

impl Working {
    pub fn of(entries: &Entries, schedule: &Schedule) -> Self {
        let resident = &entries.resident;
        let assessment = resident.assess(schedule);
        let before_own_rebate =
            schedule.assess(resident.income(), resident.deductions(), resident.relief_sum());
        Self {
            reliefs: resident.relief_sum(),
            rate: Rate::of_whole(assessment.tax, resident.income()),
            saving: resident.saving_from_relief(schedule, TaxResident::RELIEF_STEP),
            donation: entries.donation,
            own_rebate: resident.rebate(),
            years_rebate: before_own_rebate.rebate,
            assessment,
        }
    }

    pub fn view(&self, ui: &mut Ui, schedule: &Schedule) {
        let Self { ref assessment, reliefs, rate, saving, donation, .. } = *self;
        let year = if let Basis::Singapore(year) = schedule.basis() { Some(year) } else { None };
        let caveat = year.and_then(Year::caveat);
        ui.result("Tax", assessment.tax);
        // A warning is pinned with the tax, so that the tax is never read without it.
        match caveat {
            Some(_) => ui.message(Tone::Notable, "Rates not confirmed"),
            None if schedule.basis() == Basis::Flat => {
                ui.message(Tone::Quiet, "This is no country's real tax.")
            }
            None => ui.message(Tone::Quiet, text!("{} of income", rate)),
        }
        if let Some((year, caveat)) = year.zip(caveat) {
            ui.paragraph(Tone::Quiet, text!("YA {} is {}", year.get(), caveat));
        }
        if donation.gift != Money::ZERO {
            ui.figure("Donation at 250%", donation.deduction);
        }
        if assessment.reliefs != reliefs {
            ui.figure("Reliefs, capped", assessment.reliefs);
        }
        ui.figure("Chargeable", assessment.chargeable);
        ui.chart(1, |canvas, area| {
            draw_bar(canvas, area.inset(0, area.height() / 4), schedule, assessment.chargeable)
        });
        for (Share { band, income, tax, .. }, &colour) in coloured_shares(schedule, assessment.chargeable) {
            ui.legend(colour, text!("{} of {}", band.rate(), without_zero_cents(income)), tax);
        }
        if let Some(year) = year {
            ui.figure("Gross tax", assessment.gross_tax);
            self.view_rebates(ui, year);
        }
        if caveat.is_some() || schedule.basis() == Basis::Flat {
            ui.figure("Effective rate", rate);
        }
        ui.figure("1,000 more relief saves", saving);
    }

    fn view_rebates(&self, ui: &mut Ui, year: Year) {
        ui.figure("Year's rebate", self.years_rebate);
        if let Some((rate, most)) = year.rebate_rule() {
            ui.paragraph(Tone::Quiet, text!("{} of gross, at most {}", rate, most));
        }
        if self.own_rebate != Money::ZERO {
            let used = self.assessment.rebate.excess_over(self.years_rebate);
            ui.figure("Your rebate, used", used);
            ui.figure("Your rebate, left", self.own_rebate.excess_over(used));
        }
    }
}

fn coloured_shares(schedule: &Schedule, chargeable: Money) -> impl Iterator<Item = (Share, &Colour)> {
    schedule.shares(chargeable).zip(BAND_COLOURS.iter().cycle())
}

/// Leaves out `.00`, so that a band's line fits the smallest screen.
fn without_zero_cents(amount: Money) -> impl Text {
    Written(move |out| {
        let is_whole = amount.cents().is_multiple_of(100);
        let mut is_past_point = false;
        amount.write(&mut |character| {
            is_past_point |= character == '.';
            if !(is_past_point && is_whole) {
                out(character);
            }
        });
    })
}

/// Each band's part of the chargeable income.
fn draw_bar(canvas: &mut Canvas, bar: Rect, schedule: &Schedule, chargeable: Money) {
    let edge = |amount: Money| bar.left + bar_length(amount, chargeable, bar.width());
    for (share, &colour) in coloured_shares(schedule, chargeable) {
        let start = share.band.over();
        let end = share.band.over().checked_add(share.income);
        canvas.fill(Rect { left: edge(start), right: edge(end.unwrap_or(chargeable)) - 1, ..bar }, colour);
    }
}
