//! How the fields of the tax form look.

use core::ops::Range;

use super::{ADD, FIELDS, RATE, REMOVE, SCROLL_TO, TaxResident, relief_field, working};
use crate::gfx::{Rect, Style, share};
use crate::rules::tax::{Basis, Rate, TaxError};
use crate::screens::Screen;
use crate::text::text;
use crate::ui::{Format, Kind, StandIn, Ui, theme};

const CAPTION_WIDTH: i32 = 38;
const NUMBER_WIDTH: i32 = 14;
const BUTTON_WIDTH: i32 = 18;
/// Below the fields, the working keeps this much before the list shows more than two reliefs.
const WORKING_HEIGHT: i32 = 150;
/// A narrower screen has no room for the whole header, or for the working beside the fields.
const WIDE: i32 = 320;

pub(super) fn form(ui: &mut Ui<'_>, mut area: Rect, tax: &TaxResident) {
    let title = if area.width() >= WIDE { "TAXRESIDENT" } else { "TAX" };
    match tax.basis() {
        Basis::Singapore(year) => {
            ui.header(&mut area, title, &text!("Singapore, YA {} (an estimate)", year.get()))
        }
        basis => ui.header(&mut area, title, &basis),
    }
    ui.canvas.fill(area, theme::BACKGROUND);
    let mut area = area.inset(2, 1);
    let is_wide = area.width() + 4 >= WIDE && area.width() > area.height() + 40;
    let beside = is_wide.then(|| area.cut_right(working::LEAST_WIDTH.max(area.width() / 2)));
    area.cut_right(if is_wide { 2 } else { 0 });

    for &field in &FIELDS {
        let mut row = area.cut_top(ui.row_height);
        ui.caption(&mut row, CAPTION_WIDTH, &field);
        let Some(entry) = tax.entry(field.id) else { continue };
        match (field.id, field.format, tax.chosen_basis) {
            (RATE, _, Basis::Flat) => ui.field(row, &field, entry, &text!("Flat {}", Rate::FLAT)),
            (RATE, _, Basis::Singapore(year)) => ui.field(row, &field, entry, &text!("YA {}", year.get())),
            (RATE, ..) => ui.field(row, &field, entry, &"Your own"),
            (_, Format::Amount, _) => ui.field(row, &field, entry, &"0.00"),
            _ => ui.field(row, &field, entry, &StandIn::Resident.name()),
        }
    }
    // The list's heading and its button take a row each.
    let spare_rows = share(area.height() - if is_wide { 0 } else { WORKING_HEIGHT }, ui.row_height) - 2;
    view_reliefs(ui, &mut area, tax, spare_rows.clamp(2, 16) as u8);
    working::view(ui, beside.unwrap_or(area), tax);
}

/// Shows the page of the list that has the focus. Pages keep a row still under the pointer.
fn view_reliefs(ui: &mut Ui<'_>, area: &mut Rect, tax: &TaxResident, rows: u8) {
    let count = tax.relief_count();
    let at = if tax.focus == ADD { count.checked_sub(1) } else { tax.relief_index(tax.focus, super::RELIEF) };
    let first = at.and_then(|index| index.checked_div(rows)).unwrap_or(0) * rows;
    let page = first..count.min(first + rows);

    let mut heading = area.cut_top(ui.row_height).inset(0, 1);
    let (later, earlier) = (heading.cut_right(BUTTON_WIDTH), heading.cut_right(BUTTON_WIDTH + 2).inset(1, 0));
    ui.label(heading, Style::left(theme::ACCENT), &text!("RELIEFS: {}", count));
    view_scroller(ui, earlier, tax, 0..page.start, true);
    view_scroller(ui, later, tax, page.end..count, false);

    let mut list = area.cut_top(i32::from(count.min(rows)) * ui.row_height);
    for (index, entry) in (0..).zip(&tax.reliefs) {
        let field = relief_field(index);
        if !page.contains(&index) {
            ui.widget(field.id, Kind::Field(field.format), Rect::NOWHERE, &field);
            continue;
        }
        let mut row = list.cut_top(ui.row_height);
        ui.caption(&mut row, NUMBER_WIDTH, &field.place);
        let remove = row.cut_right(BUTTON_WIDTH).inset(1, 1).moved(1, 0);
        ui.field(row, &field, entry, &"0.00");
        let kind = if field.id == tax.focus { Kind::Tool } else { Kind::Shortcut };
        ui.symbol_button(remove, REMOVE.nth(index), kind, &"×", &text!("Remove relief {}", field.place));
    }
    let add = area.cut_top(ui.row_height).inset(0, 1);
    if tax.reliefs.is_full() {
        ui.button(add, ADD, Kind::Button, &TaxError::TooManyReliefs);
    } else {
        ui.button(add, ADD, Kind::Button, &"Add a relief");
    }
}

/// A button to the nearest of the `hidden` reliefs, which is marked if any of them is bad.
fn view_scroller(ui: &mut Ui<'_>, area: Rect, tax: &TaxResident, mut hidden: Range<u8>, is_upwards: bool) {
    let is_bad = |index: u8| {
        tax.reliefs.get(usize::from(index)).and_then(|entry| relief_field(index).problem(entry)).is_some()
    };
    let has_bad = ui.wants(area) && hidden.clone().any(is_bad);
    let (nearest, arrow, side) =
        if is_upwards { (hidden.next_back(), '↑', "Earlier") } else { (hidden.next(), '↓', "Later") };
    if let Some(index) = nearest {
        let (mark, ground) = if has_bad { ("!", theme::BAD) } else { ("", theme::BORDER) };
        ui.canvas.fill(area, ground);
        ui.canvas.line(area, Style::centre(theme::TEXT), &text!("{}{}", mark, arrow));
        let mark = if has_bad { " (!)" } else { "" };
        ui.widget(SCROLL_TO.nth(index), Kind::Shortcut, area, &text!("{} reliefs{}", side, mark));
    }
}
