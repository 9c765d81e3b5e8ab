//! How the pay form looks: two columns of fields above a chart, the sum and the verdict.

use super::{FIELDS_EACH, WeeklyPay, field, ids, stand_in};
use crate::gfx::{Canvas, Colour, GLYPH_HEIGHT, Rect, Style, text_height, text_width};
use crate::rules::money::{Money, MoneyError};
use crate::rules::pay::{Comparison, DAY_NAMES, Days};
use crate::screens::Screen;
use crate::screens::chart::bar_length;
use crate::text::{Text, text};
use crate::ui::{Fitted, Id, Ui, theme};

const CAPTION_WIDTH: i32 = 32;
/// A caption and the largest amount.
const SUM_WIDTH: i32 = 132;
/// A heading, five days and their total.
const SUM_LINES: i32 = 7;

pub(super) fn form(ui: &mut Ui<'_>, mut area: Rect, pay: &WeeklyPay) {
    ui.header(&mut area, "WEEKLYPAY", &"Two weeks, side by side");
    ui.canvas.fill(area, theme::BACKGROUND);
    let mut area = area.inset(2, 1);
    let mut grid = area.cut_top(i32::from(FIELDS_EACH) * ui.row_height + 12);
    let mut captions = grid.cut_left(CAPTION_WIDTH);
    for id in ids().take(FIELDS_EACH.into()) {
        ui.caption(&mut captions.cut_top(ui.row_height), CAPTION_WIDTH, &field(id));
    }
    ui.caption(&mut captions, CAPTION_WIDTH, &"Total");
    let width = grid.width() / 2 - 1;
    view_employee(ui, grid.cut_left(width), pay, 0);
    view_employee(ui, grid.cut_right(width), pay, 1);
    if ui.wants(area) {
        view_results(ui, area, pay);
    }
}

fn view_employee(ui: &mut Ui<'_>, mut column: Rect, pay: &WeeklyPay, index: u8) {
    for id in (0..FIELDS_EACH).map(|row| Id(index * FIELDS_EACH + row)) {
        let placeholder = match id.0 % FIELDS_EACH {
            0 => stand_in(id).name(),
            1 => "",
            _ => "0.00",
        };
        if let Some(entry) = pay.entry(id) {
            ui.field(column.cut_top(ui.row_height), &field(id), entry, &placeholder);
        }
    }
    let Some(employee) = pay.employees.get(usize::from(index)).filter(|_| ui.wants(column)) else { return };
    let mut text = column.inset(1, 0).moved(-1, 0);
    draw_bar(&mut ui.canvas, text.cut_left(8).inset(0, 2).moved(1, 0), index);
    let letter = if index == 0 { " A" } else { " B" };
    let mut show = |face: &dyn Text, total: &dyn Text| {
        if text_width(&letter) + text_width(face) < text.width() {
            ui.canvas.line(text, Style::left(theme::QUIET), &letter);
        }
        ui.canvas.line(text, Style::right(theme::TEXT), face);
        ui.describe(column, &text!("Total{}: {}", letter, total));
    };
    match employee.days() {
        Some(Ok(days)) => show(&Fitted(days.total(), text.width()), &days.total()),
        Some(Err(_)) => show(&"too large", &"too large"),
        None => show(&"-", &"-"),
    }
}

/// The verdict's place goes to a fault, if there is one.
fn view_results(ui: &mut Ui<'_>, mut area: Rect, pay: &WeeklyPay) {
    let [first, second] = pay.employees.each_ref();
    let (first, second) = (first.days(), second.days());
    let weeks = if let (Some(Ok(first)), Some(Ok(second))) = (&first, &second) {
        Some((first, second))
    } else {
        None
    };
    let mut conclude = |ui: &mut Ui<'_>, text: &dyn Text| {
        let height = text_height(text, area.width());
        let place = area.cut_bottom(height.max(2 * GLYPH_HEIGHT)).centred(area.width(), height);
        ui.canvas.paragraph(place, Style::centre(theme::ACCENT), text);
        ui.describe(place, text);
    };
    match (pay.fault(), &weeks) {
        (Some(fault), _) => conclude(ui, &fault),
        (None, None) => conclude(ui, &MoneyError::TooLarge),
        (None, Some((first, second))) => {
            let [first_name, second_name] = pay.names();
            conclude(ui, &Comparison([(first_name, first.total()), (second_name, second.total())]));
        }
    }
    let Some((first, second)) = weeks else { return };
    let sum = area.cut_right(SUM_WIDTH.max(area.width() / 3));
    view_sum(ui, sum, first.checked_add(second));
    if area.height() >= 4 * GLYPH_HEIGHT {
        area.cut_right(4);
        draw_chart(&mut ui.canvas, area.inset(0, 2), [first, second]);
    }
}

/// A verdict with a very long name leaves room only for the total.
fn view_sum(ui: &mut Ui<'_>, mut area: Rect, sum: Option<Days>) {
    let line = (area.height() / SUM_LINES).clamp(GLYPH_HEIGHT, 16);
    let has_days = area.height() >= SUM_LINES * line;
    let mut next_line = || area.cut_top(line).cut_bottom(GLYPH_HEIGHT);
    ui.label(next_line(), Style::left(theme::ACCENT), &"BOTH TOGETHER");
    let Some(sum) = sum else { return ui.figure(next_line(), &"Sum", &"too large") };
    for (day, amount) in DAY_NAMES.iter().zip(sum.amounts()).filter(|_| has_days) {
        ui.figure(next_line(), day, amount);
    }
    ui.figure(next_line(), &"Sum", &sum.total());
}

fn draw_chart(canvas: &mut Canvas<'_>, mut area: Rect, weeks: [&Days; 2]) {
    let most =
        weeks.iter().flat_map(|week| week.amounts()).fold(Money::ZERO, |most, &amount| most.max(amount));
    let (labels, pitch) = (area.cut_bottom(GLYPH_HEIGHT + 1), area.width() / 5);
    canvas.fill(area, theme::PANEL);
    for (day, name) in DAY_NAMES.iter().enumerate() {
        let slot = area.cut_left(pitch);
        canvas.line(slot.projected_on(labels), Style::centre(theme::QUIET), name);
        let mut pair = slot.centred(pitch / 3 * 2, slot.height());
        for (employee, week) in (0..).zip(weeks) {
            let height =
                week.amounts().get(day).map_or(0, |&amount| bar_length(amount, most, slot.height() - 4));
            draw_bar(canvas, pair.cut_left(pitch / 3).cut_bottom(height), employee);
        }
    }
}

/// The second employee's bars are striped, so that colour is not the only cue.
fn draw_bar(canvas: &mut Canvas<'_>, area: Rect, employee: u8) {
    if employee == 0 {
        canvas.fill(area, Colour::Sky);
    } else {
        canvas.fill(area, Colour::Maroon);
        canvas.stripes(area, 1, 2, Colour::Orange);
    }
}
