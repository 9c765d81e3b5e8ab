//! The live details beside the tax form, and the bar of bands below it.

use super::Screen;
use crate::gfx::{Canvas, Colour, Line, Rect, Style};
use crate::rules::money::Money;
use crate::rules::tax::{Basis, Schedule};
use crate::screens::chrome::{self, bar_length};
use crate::screens::form;

const SHEET: Rect = Rect::new(146, 15, 172, 180);
const TEXT: Rect = SHEET.inset(2, 3);
const BAR: Rect = Rect::new(2, 198, 316, 16);
const CAPTION: Rect = BAR.strip(18, 10);
/// With more bands than this, the lowest share one line.
const MOST_BAND_LINES: usize = 9;
const BAND_COLOURS: [Colour; 4] = [Colour::Mint, Colour::Sky, Colour::Gold, Colour::Orange];

struct Sheet<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    next_row: Rect,
}

impl Sheet<'_, '_> {
    fn line(&mut self, caption: &str, amount: Money) {
        chrome::amount(self.canvas, self.next_row, caption, amount);
        self.next_row = self.next_row.moved(0, 10);
    }
}

#[inline(never)]
pub(super) fn draw(canvas: &mut Canvas<'_>, screen: &Screen) {
    if !canvas.sees(SHEET) && !canvas.sees(BAR.union(CAPTION)) {
        return;
    }
    canvas.fill(SHEET, Colour::Panel);
    let (Ok(income), Ok(deductions), Ok(reliefs)) =
        (form::amount(&screen.income), form::amount(&screen.deductions), screen.relief_sum())
    else {
        return canvas.paragraph(TEXT.strip(140, 30), Colour::Gold, &"Correct the amounts to see the tax.");
    };
    let schedule = screen.schedule();
    let assessment = schedule.assess(income, deductions, reliefs);

    let mut sheet = Sheet { canvas, next_row: TEXT.strip(0, 10) };
    sheet.line("Income", income);
    sheet.line("Deductions", deductions);
    sheet.line("Reliefs", reliefs);
    if assessment.reliefs != reliefs {
        sheet.line(" capped at", assessment.reliefs);
    }
    sheet.line("Chargeable", assessment.chargeable);
    let mut bands_left = schedule.shares(assessment.chargeable).count();
    let mut shared_tax = None;
    for share in schedule.shares(assessment.chargeable) {
        if bands_left > MOST_BAND_LINES || shared_tax.is_some() {
            shared_tax = share.tax.checked_add(shared_tax.unwrap_or_default());
        } else {
            sheet.canvas.value(
                sheet.next_row,
                Style::left(Colour::Grey),
                &format_args!(" at {}", share.band.rate()),
            );
            sheet.line("", share.tax);
        }
        if let Some(tax) = shared_tax.take_if(|_| bands_left == MOST_BAND_LINES) {
            sheet.line(" low bands", tax);
        }
        bands_left -= 1;
    }
    if let Basis::Singapore(_) = screen.basis {
        sheet.line("Gross tax", assessment.gross_tax);
        sheet.line("Rebate", assessment.rebate);
    }
    let total = SHEET.with_top(SHEET.bottom() - 14);
    canvas.boxed(total, Colour::Gold, Colour::Ink);
    chrome::amount(canvas, total.inset(3, 0), "Tax", assessment.tax);

    draw_bar(canvas, &schedule, assessment.chargeable);
}

/// Each band's part of the chargeable income, with its rate where there is room.
fn draw_bar(canvas: &mut Canvas<'_>, schedule: &Schedule, chargeable: Money) {
    canvas.fill(BAR, Colour::Panel);
    let edge = |amount: Money| BAR.left() + bar_length(amount, chargeable, BAR.width());
    let mut colours = BAND_COLOURS;
    for share in schedule.shares(chargeable) {
        let start = share.band.over();
        let part = BAR.with_sides(edge(start), edge(start.checked_add(share.income).unwrap_or(chargeable)));
        let [colour, second, third, fourth] = colours;
        colours = [second, third, fourth, colour];
        canvas.boxed(part, Colour::Night, colour);
        let mut rate = Line::new(&share.band.rate());
        if rate.width() + 2 <= part.width() {
            canvas.line(part, Style::centre(Colour::Ink), &mut rate);
        }
    }
    let caveat = match schedule.basis() {
        Basis::Singapore(year) => year.caveat(),
        Basis::Flat | Basis::Custom => None,
    };
    match caveat {
        Some(caveat) => canvas.label(CAPTION, Style::centre(Colour::Gold), caveat),
        None => canvas.label(CAPTION, Style::centre(Colour::Grey), "Chargeable income, band by band"),
    }
}
