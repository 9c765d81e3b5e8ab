//! How rows flow down a pane, and how a strip passes over the rows that it does not touch.

use super::Ui;
use super::layout::{Pane, Row};
use super::ui::Reading;
use super::widgets::{Fit, Widget};
use crate::gfx::{Misfit, Rect};

/// Where a pane's next row goes. A depth is how far a row is below the pane's first.
#[derive(Clone, Copy)]
pub(super) struct Flow {
    /// The part of the pane that rows go in, which is narrower within a column.
    pub viewport: Rect,
    /// The depth of the next row.
    pub depth: i32,
    /// The depth of the latest row.
    pub latest_depth: i32,
    /// Rows that start above this depth are out of sight.
    scroll: i32,
    /// Whether `scroll` has become the depth of the first row in sight, which goes at the viewport's top.
    has_begun: bool,
    /// False in the second of two compared columns, which shows no captions.
    pub has_captions: bool,
}

impl Flow {
    pub const fn new(viewport: Rect, scroll: i32) -> Self {
        Self { viewport, depth: 0, latest_depth: 0, scroll, has_begun: false, has_captions: true }
    }

    pub fn move_to(&mut self, viewport: Rect, depth: i32) {
        self.viewport = viewport;
        self.depth = depth;
    }

    /// Where the next row starts on the screen. The first row in sight goes at the viewport's top.
    fn next_top(&mut self) -> i32 {
        if !self.has_begun && self.depth >= self.scroll {
            self.scroll = self.depth;
            self.has_begun = true;
        }
        self.viewport.top + self.depth - self.scroll
    }
}

impl<'a> Ui<'a> {
    pub(super) fn flow(&mut self) -> &mut Flow {
        self.flows.of_mut(self.pane)
    }

    pub(crate) fn width(&self) -> i32 {
        self.width_of(self.pane)
    }

    pub(super) fn width_of(&self, pane: Pane) -> i32 {
        self.flows.of(pane).viewport.width()
    }

    /// The height of what has been pinned so far.
    pub(super) fn pinned_height(&self) -> i32 {
        self.flows.of(Pane::Pinned).depth
    }

    /// Whether pinning a row of this height would leave room for the rows that scroll.
    pub(super) fn can_pin(&self, height: i32) -> bool {
        self.pinned_height() + height + self.layout.room_for_a_row() < self.layout.shared_height
    }

    pub(super) fn in_pane(&mut self, pane: Pane, rows: impl FnOnce(&mut Self)) {
        let outer = core::mem::replace(&mut self.pane, pane);
        rows(self);
        self.pane = outer;
    }

    /// Adds a widget to the view. A survey measures it, and other readings look up what the survey found.
    pub(super) fn add(&mut self, widget: &mut dyn Widget) {
        if self.is_skipping() {
            return;
        }
        match self.next_known_row() {
            Some(row) if self.passes_over(row) => {}
            known => self.show_row(widget, known),
        }
    }

    // Most rows are passed over, which is quicker in a function that has none of this work.
    #[inline(never)]
    fn show_row(&mut self, widget: &mut dyn Widget, known: Option<&Row>) {
        let fit = known.map_or_else(|| widget.measure(self), |row| row.fit);
        self.in_pane(fit.pane, |ui| {
            let top = ui.flow().depth;
            widget.show(ui, fit);
            let height = (ui.flow().depth - top) as u16;
            ui.note(|measured| _ = measured.rows.push(Row { fit, height, inner_rows: 0 }));
        });
    }

    /// Reads a group of `rows`. A group that is not wanted is passed over, once a survey has counted its rows.
    pub(super) fn group(&mut self, is_wanted: bool, rows: impl FnOnce(&mut Self)) {
        if self.is_skipping() {
            return rows(self);
        }
        let place = self.row_count;
        let fit = Fit::new(self.pane, 0, 0);
        if let Some(group) = self.next_known_row().filter(|_| !is_wanted) {
            self.row_count += usize::from(group.inner_rows);
            return;
        }
        self.note(|measured| _ = measured.rows.push(Row { fit, height: 0, inner_rows: 0 }));
        rows(self);
        let inner_rows = u8::try_from(self.row_count - place - 1).unwrap_or(u8::MAX);
        self.note(|measured| {
            measured.rows.get_mut(place).into_iter().for_each(|group| group.inner_rows = inner_rows)
        });
    }

    /// Counts a row, and gives what the last survey found out about that row.
    fn next_known_row(&mut self) -> Option<&'a Row> {
        self.row_count += 1;
        self.known_rows.get(self.row_count - 1)
    }

    /// Moves the flow past `row` if this reading draws a strip that the row does not touch. Says whether it did.
    fn passes_over(&mut self, row: &Row) -> bool {
        let flow = self.flows.of_mut(row.fit.pane);
        let view = &self.canvas.view;
        let top = flow.next_top();
        let height = i32::from(row.height);
        let is_untouched = view.bottom <= top
            || top + height <= view.top
            || view.right <= flow.viewport.left
            || flow.viewport.right <= view.left;
        // A row that is partly scrolled away decides where the later rows go.
        let is_split = top < flow.viewport.top && flow.viewport.top < top + height;
        let passes = is_untouched && !is_split && matches!(self.reading, Reading::Draw);
        if passes {
            flow.depth += height;
        }
        passes
    }

    /// Takes the next `height` pixels of the pane. Returns their place, or [`Rect::NOWHERE`] unless all are in sight.
    pub(crate) fn row(&mut self, height: i32) -> Rect {
        if self.is_skipping() {
            return Rect::NOWHERE;
        }
        let pane = self.pane;
        let flow = self.flows.of_mut(self.pane);
        let top = flow.next_top();
        let viewport = flow.viewport;
        flow.latest_depth = flow.depth;
        flow.depth += height;
        if let Reading::Survey(measured, _) = &mut self.reading {
            measured.note_row(pane, height, flow.depth);
        }
        // Rows that peeped out around a dialog would only distract from it.
        let is_hidden = self.is_covered && pane != Pane::Title;
        if is_hidden || top < viewport.top {
            return Rect::NOWHERE;
        }
        let place = Rect { top, bottom: top + height, ..viewport };
        if place.bottom > viewport.bottom {
            // No scrolling can show a row that is taller than its pane, or is past the end of a fixed pane.
            if height > viewport.height() || !pane.scrolls() {
                self.note_misfit(Misfit::Row);
            }
            return Rect::NOWHERE;
        }
        place
    }

    /// The place of a control, in a row that keeps it a step away from its neighbours.
    pub(crate) fn control_row(&mut self, height: i32) -> Rect {
        let step = self.layout.scale.step;
        match self.row(height + step) {
            Rect::NOWHERE => Rect::NOWHERE,
            row => Rect::new(row.left, row.top + (step + 1) / 2, row.width(), height),
        }
    }

    /// Takes `count` lines. Returns the area of the lines in sight, and how many lines are scrolled off above.
    pub(super) fn lines(&mut self, count: i32) -> (Rect, i32) {
        let mut area = Rect::NOWHERE;
        let mut above = 0;
        for index in 0..count {
            if area == Rect::NOWHERE {
                above = index;
            }
            area = area.joined_to(self.row(self.layout.scale.line));
        }
        (area, above)
    }
}
