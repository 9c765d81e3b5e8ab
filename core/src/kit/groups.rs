//! The ways to group rows.

use super::Ui;
use super::layout::Pane;
use crate::gfx::Rect;

// In a narrower pane, one column goes below the other. A compared column has room for the largest amount.
const LEAST_WIDTH_FOR_COLUMNS: i32 = 156;
const LEAST_WIDTH_FOR_COMPARISON: i32 = 228;

impl Ui<'_> {
    /// A little space between two groups of rows.
    pub fn gap(&mut self) {
        self.row(self.layout.scale.padding);
    }

    /// A form's working, which scrolls by itself beside the other rows. On a narrow screen, it follows them.
    ///
    /// A frame reads the view many times, and skips `rows` when it draws another part of the screen. So costly sums
    /// are best done inside `rows`, which may also give the [`result`](Self::result).
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// #[derive(Clone, Debug, Default)]
    /// struct Budget;
    ///
    /// impl Program for Budget {
    ///     fn view(&self, ui: &mut Ui) {
    ///         let (spent, limit) = (30, 40);
    ///         ui.title("Budget", "March");
    ///         ui.paragraph(Tone::Plain, "What is left to spend this month.");
    ///         ui.details(|ui| {
    ///             ui.result("Left", limit - spent);
    ///             ui.heading("So far");
    ///             ui.chart(1, |canvas, mut area| {
    ///                 canvas.fill(area.cut_left(area.width() * spent / limit), Colour::Orange);
    ///                 canvas.stripes(area, 1, 4, Colour::Grey);
    ///             });
    ///             ui.legend(Colour::Orange, "Spent", spent);
    ///         });
    ///     }
    ///
    ///     fn act(&mut self, _: Action) {}
    /// }
    ///
    /// assert!(User::<Budget>::new().sees("Spent: 30"));
    /// ```
    pub fn details(&mut self, rows: impl FnOnce(&mut Self)) {
        self.note(|measured| measured.plan.has_details = true);
        let layout = self.layout;
        let pane = if layout.has(Pane::Details) { Pane::Details } else { self.pane };
        // The rows may hold a result or a readout too.
        let places = [*layout.areas.of(pane), *layout.areas.of(Pane::Pinned), layout.readouts];
        let is_wanted = places.iter().any(|&place| self.wants(place));
        self.group(is_wanted, |ui| {
            if pane == ui.pane {
                ui.gap();
            }
            ui.in_pane(pane, rows);
        });
    }

    /// Two groups of rows, side by side if there is room. The example of [`buttons`](Self::buttons) has some.
    pub fn columns(&mut self, first: impl Fn(&mut Self), second: impl Fn(&mut Self)) {
        if self.is_skipping() || self.width() < self.layout.scale.scaled(LEAST_WIDTH_FOR_COLUMNS) {
            first(self);
            return second(self);
        }
        self.side_by_side(None, &first, &second);
    }

    /// As [`columns`](Self::columns), for two groups with the same fields, which then share the first's captions.
    /// Each group's [`result`](Self::result) stands above it.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// #[derive(Clone, Debug, Default)]
    /// struct Seats([u8; 2]);
    ///
    /// impl Program for Seats {
    ///     fn view(&self, ui: &mut Ui) {
    ///         let table = |ui: &mut Ui, index: u8, name: &str| {
    ///             let seats = self.0[usize::from(index)];
    ///             ui.choice(Id::new(index), "Seats", seats);
    ///             ui.result(name, 12 * seats);
    ///         };
    ///         ui.compare(|ui| table(ui, 0, "Lunch"), |ui| table(ui, 1, "Dinner"));
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         if let Action::Turn(id, turn) = action {
    ///             let seats = &mut self.0[id.number() as usize];
    ///             *seats = turn.wrap(*seats, 9);
    ///         }
    ///     }
    /// }
    ///
    /// let mut user = User::<Seats>::new();
    /// assert!(user.presses(Input::Right).sees("Lunch: 12") && user.sees("Dinner: 0"));
    /// ```
    pub fn compare(&mut self, first: impl Fn(&mut Self), second: impl Fn(&mut Self)) {
        self.note(|measured| measured.plan.has_comparison = true);
        if self.is_skipping() || self.width() < self.layout.scale.scaled(LEAST_WIDTH_FOR_COMPARISON) {
            first(self);
            self.gap();
            return second(self);
        }
        let captions = *self.layout.measured.plan.caption_widths.of(self.pane);
        self.side_by_side(Some(captions.into()), &first, &second);
    }

    /// `captions` is the extra width that the first column gets for captions. The second column then shows none.
    fn side_by_side(&mut self, captions: Option<i32>, first: &dyn Fn(&mut Self), second: &dyn Fn(&mut Self)) {
        let gutter = if captions.is_some() { self.layout.scale.margin } else { 2 * self.layout.scale.margin };
        // Results are not split between the columns if a problem needs the whole width, or if they are in the details pane.
        let splits_results = captions.is_some()
            && self.layout.measured.plan.bad_field.is_none()
            && !self.layout.has(Pane::Details);
        let outer = *self.flow();
        let pinned = *self.flows.of(Pane::Pinned);
        let mut left = outer.viewport;
        let right = left.cut_right((self.width() - captions.unwrap_or(0) - gutter) / 2);
        left.cut_right(gutter);

        let mut depth = outer.depth;
        let mut pinned_depth = pinned.depth;
        for (rows, viewport, has_captions) in [(first, left, true), (second, right, captions.is_none())] {
            self.flow().move_to(viewport, outer.depth);
            self.flow().has_captions = has_captions;
            if splits_results {
                let left = viewport.left + if has_captions { 0 } else { gutter };
                let above = Rect { left, ..viewport.projected_on(pinned.viewport) };
                self.flows.of_mut(Pane::Pinned).move_to(above, pinned.depth);
            }
            rows(self);
            depth = depth.max(self.flow().depth);
            pinned_depth = pinned_depth.max(self.flows.of(Pane::Pinned).depth);
        }
        self.flows.of_mut(Pane::Pinned).move_to(pinned.viewport, pinned_depth);
        self.flow().move_to(outer.viewport, depth);
        self.flow().has_captions = outer.has_captions;
    }
}
