//! How the fields of the tax form look.

use core::ops::Range;

use super::{BASIS_ROW, FIRST_RELIEF_ROW, Screen, details, kind_of};
use crate::gfx::{Canvas, Colour, Rect, Style};
use crate::rules::tax::{Basis, Rate, TaxError};
use crate::screens::chrome;
use crate::screens::form::{self, Problem};

const FIRST_FIELD: Rect = Rect::new(41, 15, 101, form::ROW_HEIGHT);
const RELIEFS_HEADING: Rect = Rect::new(2, 75, 140, 10);
const FIRST_RELIEF: Rect = Rect::new(23, 86, 107, form::ROW_HEIGHT);
const RELIEF_ROWS_IN_VIEW: u8 = 7;

impl Screen {
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        chrome::header(canvas, "TAXRESIDENT", &self.basis);
        canvas.fill(chrome::BODY, Colour::Night);
        for (row, caption) in (0..).zip(&["Name", "Income", "Deduct", "Rate"]) {
            form::caption(canvas, self.field_area(row), caption);
            self.draw_field(canvas, row);
        }
        self.draw_basis(canvas);
        self.draw_reliefs(canvas);
        details::draw(canvas, self);

        let keys = match self.cursor.row {
            _ if self.is_on_remove => "Enter:remove this relief|←:keep it",
            0 => "↑↓:field|Type:a name",
            BASIS_ROW => "↑↓:field|←→:flat, or a Singapore year",
            row if row >= FIRST_RELIEF_ROW && row < self.adding_row() => "↑↓:field|0-9:type|←:dial|→:remove",
            _ => "↑↓:field|0-9:type|←→:dial",
        };
        chrome::footer(canvas, form::keys(self.cursor, keys));
        if let Some((row, problem)) = self.problem_to_explain() {
            form::explain(canvas, self.field_area(row), problem, self.field_area(self.cursor.row));
        }
    }

    /// The problem at the cursor, or else the first that is in view.
    fn problem_to_explain(&self) -> Option<(u8, Problem)> {
        if self.cursor.row == self.adding_row() && self.reliefs.is_full() {
            return Some((self.cursor.row, Problem::Tax(TaxError::TooManyReliefs)));
        }
        let problem = |row: u8| Some((row, kind_of(row).problem(self.entry(row)?)?));
        let in_reliefs =
            || self.relief_sum().err().filter(|(row, _)| self.relief_rows_in_view().contains(row));
        problem(self.cursor.row).or_else(|| (0..BASIS_ROW).find_map(problem)).or_else(in_reliefs)
    }

    /// The list scrolls just enough to keep the cursor in view.
    fn relief_rows_in_view(&self) -> Range<u8> {
        let first = (self.cursor.row + 1).saturating_sub(RELIEF_ROWS_IN_VIEW).max(FIRST_RELIEF_ROW);
        first..(first + RELIEF_ROWS_IN_VIEW).min(self.adding_row() + 1)
    }

    fn field_area(&self, row: u8) -> Rect {
        let (first, first_row) = if row < FIRST_RELIEF_ROW {
            (FIRST_FIELD, 0)
        } else {
            (FIRST_RELIEF, self.relief_rows_in_view().start)
        };
        first.moved(0, form::ROW_HEIGHT * (i32::from(row) - i32::from(first_row)))
    }

    fn draw_field(&self, canvas: &mut Canvas<'_>, row: u8) {
        if let Some(entry) = self.entry(row) {
            let cursor = self.cursor.on(row).filter(|_| !self.is_on_remove);
            form::field(canvas, self.field_area(row), kind_of(row), entry, cursor);
        }
    }

    fn draw_basis(&self, canvas: &mut Canvas<'_>) {
        let (area, focused) = (self.field_area(BASIS_ROW), self.cursor.row == BASIS_ROW);
        match self.basis {
            Basis::Flat => form::choice(canvas, area, focused, &format_args!("Flat {}", Rate::FLAT)),
            Basis::Singapore(year) => form::choice(canvas, area, focused, &format_args!("YA {}", year.get())),
            Basis::Custom => form::choice(canvas, area, focused, &"Your own"),
        }
    }

    fn draw_reliefs(&self, canvas: &mut Canvas<'_>) {
        let rows = self.relief_rows_in_view();
        canvas.value(
            RELIEFS_HEADING,
            Style::left(Colour::Gold),
            &format_args!("RELIEFS: {}", (self.adding_row() - FIRST_RELIEF_ROW)),
        );
        let more = match (rows.start > FIRST_RELIEF_ROW, rows.end <= self.adding_row()) {
            (true, true) => "more ↑↓",
            (true, false) => "more ↑",
            (false, true) => "more ↓",
            (false, false) => "",
        };
        canvas.label(RELIEFS_HEADING, Style::right(Colour::Grey), more);

        for row in rows {
            let (area, focused) = (self.field_area(row), self.cursor.row == row);
            if row == self.adding_row() {
                form::button(canvas, area.inset(0, 1), "+ add a relief", focused);
                continue;
            }
            let number = area.with_sides(0, area.left() - 3);
            canvas.number(number, Style::right(Colour::Grey), (row - FIRST_RELIEF_ROW + 1).into());
            self.draw_field(canvas, row);
            let remove = area.inset(0, 1).with_sides(area.right() + 1, FIRST_FIELD.right());
            form::button(canvas, remove, "×", focused && self.is_on_remove);
        }
    }
}
