//! The live working of the tax, in as many pages as it takes. The tax itself is on every page.

use super::{CORRECT_IT, NEXT_PAGE, TaxResident};
use crate::gfx::{Canvas, Colour, GLYPH_HEIGHT, Rect, Style, text_height};
use crate::rules::money::Money;
use crate::rules::tax::{Assessment, Basis, Rate, Schedule, Share};
use crate::screens::chart::bar_length;
use crate::text::{Text, text};
use crate::ui::{Kind, Ui, figure_height, theme};

/// Room for 29 characters: a caption of ten and the largest amount.
pub(super) const LEAST_WIDTH: i32 = 178;
/// A band with less income than this always fits one line, so it need not be measured.
const SHORT_BAND_CENTS: u64 = 10_000_000;
const BAR_HEIGHT: i32 = 6;
const BAND_COLOURS: [Colour; 4] = [Colour::Mint, Colour::Sky, Colour::Gold, Colour::Orange];

struct Working<'a> {
    schedule: &'a Schedule,
    assessment: Assessment,
    income: Money,
    deductions: Money,
    reliefs: Money,
    /// The form has the income and the deductions too, so they give way when room is short.
    is_from_the_top: bool,
}

/// Takes a line's height, its text, and its value unless it is only a remark.
type LineSink<'a> = &'a mut dyn FnMut(i32, &dyn Text, Option<&dyn Text>);

pub(super) fn view(ui: &mut Ui<'_>, mut sheet: Rect, tax: &TaxResident) {
    if !ui.wants(sheet) {
        return;
    }
    ui.canvas.fill(sheet, theme::PANEL);
    let [income, deductions, reliefs] = match tax.amounts() {
        Ok(amounts) => amounts,
        Err((field, problem)) => {
            let mut text = sheet.inset(2, 2);
            ui.paragraph(&mut text, theme::ACCENT, &text!("{}: {}", field, problem));
            text.cut_top(4);
            return ui.paragraph(&mut text, theme::QUIET, &CORRECT_IT);
        }
    };
    let schedule = &tax.schedule();
    let mut working = Working {
        assessment: schedule.assess(income, deductions, reliefs),
        schedule,
        income,
        deductions,
        reliefs,
        is_from_the_top: false,
    };

    let total = sheet.cut_bottom(ui.row_height - 2);
    let mut lines = sheet.inset(2, 0);
    let caveat = match working.schedule.basis() {
        Basis::Singapore(year) => year.caveat(),
        Basis::Flat | Basis::Custom => None,
    };
    let mut foot = lines.cut_bottom(caveat.map_or(0, |caveat| text_height(&caveat, lines.width())));
    working.view_page(ui, lines, tax.pages_turned);
    if let Some(caveat) = caveat {
        ui.paragraph(&mut foot, theme::ACCENT, &caveat);
    }
    ui.canvas.boxed(total, theme::ACCENT, theme::WELL);
    ui.figure(total.centred(total.width() - 6, GLYPH_HEIGHT), &"Tax", &working.assessment.tax);
}

impl Working<'_> {
    fn view_page(&mut self, ui: &mut Ui<'_>, mut area: Rect, pages_turned: u8) {
        let mut height = 0;
        self.each_line(area.width(), &mut |line_height, _, _| height += line_height);
        let pager = (height > area.height()).then(|| area.cut_bottom(GLYPH_HEIGHT + 2).inset(0, 1));
        if area.height() - height >= 2 * GLYPH_HEIGHT {
            self.is_from_the_top = true;
            height += 2 * GLYPH_HEIGHT;
        }
        if area.height() - height >= BAR_HEIGHT + 4 {
            area.cut_top(2);
            self.draw_bar(&mut ui.canvas, area.cut_bottom(BAR_HEIGHT + 2).cut_top(BAR_HEIGHT));
        }

        let pages = if pager.is_some() { self.lay_out(ui, area, None) } else { 1 };
        let page = pages_turned.checked_rem(pages).unwrap_or(0);
        self.lay_out(ui, area, Some(page));
        if let Some(pager) = pager {
            ui.button(pager, NEXT_PAGE, Kind::Tool, &text!("More (page {} of {})", page + 1, pages));
        }
    }

    /// Shows the lines that fall on the page `shown`, and counts the pages.
    fn lay_out(&self, ui: &mut Ui<'_>, area: Rect, shown: Option<u8>) -> u8 {
        let (mut page, mut rest) = (0, area);
        self.each_line(area.width(), &mut |height, text, value| {
            if height > rest.height() {
                (page, rest) = (page + 1, area);
            }
            let place = rest.cut_top(height);
            match value {
                _ if shown != Some(page) => {}
                Some(value) => ui.figure(place, text, value),
                None => ui.label(place, Style::right(theme::QUIET), text),
            }
        });
        page + 1
    }

    fn each_line(&self, width: i32, emit: LineSink<'_>) {
        let Self { schedule, assessment, income, deductions, reliefs, is_from_the_top } = self;
        if *is_from_the_top {
            emit(GLYPH_HEIGHT, &"Income", Some(income));
            emit(GLYPH_HEIGHT, &"Deductions", Some(deductions));
        }
        emit(GLYPH_HEIGHT, &"Reliefs", Some(reliefs));
        if assessment.reliefs != *reliefs {
            emit(GLYPH_HEIGHT, &"Capped at", Some(&assessment.reliefs));
        }
        emit(GLYPH_HEIGHT, &"Chargeable", Some(&assessment.chargeable));
        for Share { band, income, tax } in schedule.shares(assessment.chargeable) {
            let rate = band.rate();
            let caption = text!("{} of {}", rate, income);
            let is_short = income.cents() < SHORT_BAND_CENTS;
            emit(
                if is_short { GLYPH_HEIGHT } else { figure_height(width, &caption, &tax) },
                &caption,
                Some(&tax),
            );
        }
        if let Basis::Singapore(year) = schedule.basis() {
            emit(GLYPH_HEIGHT, &"Gross tax", Some(&assessment.gross_tax));
            emit(GLYPH_HEIGHT, &"Rebate", Some(&assessment.rebate));
            if let Some((rate, most)) = year.rebate_rule() {
                emit(GLYPH_HEIGHT, &text!("{} of gross, at most {}", rate, most), None);
            }
        }
        emit(GLYPH_HEIGHT, &"Effective rate", Some(&Rate::of_whole(assessment.tax, *income)));
    }

    /// Each band's part of the chargeable income.
    fn draw_bar(&self, canvas: &mut Canvas<'_>, bar: Rect) {
        if !canvas.sees(bar) {
            return;
        }
        let chargeable = self.assessment.chargeable;
        let edge = |amount: Money| bar.left + bar_length(amount, chargeable, bar.width());
        for (index, share) in self.schedule.shares(chargeable).enumerate() {
            let colour = BAND_COLOURS.get(index % BAND_COLOURS.len()).copied().unwrap_or(theme::GOOD);
            let (start, end) = (share.band.over(), share.band.over().checked_add(share.income));
            canvas
                .fill(Rect { left: edge(start), right: edge(end.unwrap_or(chargeable)) - 1, ..bar }, colour);
        }
    }
}
