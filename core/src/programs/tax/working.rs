//! The live working of the tax.

use labcade_core::kit::*;
use labcade_core::rules::money::Money;
use labcade_core::rules::tax::{Basis, Rate, Schedule, Share, TaxResident};

use crate::programs::chart::bar_length;

const BAND_COLOURS: [Colour; 4] = [Colour::Mint, Colour::Sky, Colour::Gold, Colour::Orange];

pub fn view(ui: &mut Ui, resident: &TaxResident, schedule: &Schedule) {
    let (assessment, reliefs) = (resident.assess(schedule), resident.relief_sum());
    ui.figure("Income", resident.income());
    ui.figure("Deductions", resident.deductions());
    ui.figure("Reliefs", reliefs);
    if assessment.reliefs != reliefs {
        ui.figure("Capped at", assessment.reliefs);
    }
    ui.figure("Chargeable", assessment.chargeable);
    for Share { band, income, tax, .. } in schedule.shares(assessment.chargeable) {
        ui.figure(text!("{} of {}", band.rate(), income), tax);
    }
    if let Basis::Singapore(year) = schedule.basis() {
        ui.figure("Gross tax", assessment.gross_tax);
        ui.figure("Rebate", assessment.rebate);
        if let Some((rate, most)) = year.rebate_rule() {
            ui.paragraph(Tone::Quiet, text!("{} of gross, at most {}", rate, most));
        }
        // It is pinned with the tax, so that the tax is never read without it.
        if let Some(caveat) = year.caveat() {
            ui.message(Tone::Notable, caveat);
        }
    }
    ui.figure("Effective rate", Rate::of_whole(assessment.tax, resident.income()));
    ui.figure("1,000 more relief saves", resident.saving_from_relief(schedule, TaxResident::RELIEF_STEP));
    ui.chart(1, |canvas, area| {
        draw_bar(canvas, area.centred(area.width(), 6), schedule, assessment.chargeable)
    });
    ui.result("Tax", assessment.tax);
}

/// Each band's part of the chargeable income.
fn draw_bar(canvas: &mut Canvas, bar: Rect, schedule: &Schedule, chargeable: Money) {
    let edge = |amount: Money| bar.left + bar_length(amount, chargeable, bar.width());
    for (share, colour) in schedule.shares(chargeable).zip(BAND_COLOURS.into_iter().cycle()) {
        let (start, end) = (share.band.over(), share.band.over().checked_add(share.income));
        canvas.fill(Rect { left: edge(start), right: edge(end.unwrap_or(chargeable)) - 1, ..bar }, colour);
    }
}
