//! The two ways to read a view: as a page with its backgrounds, or for the one part that goes on top of the page.

use super::layout::Pane;
use super::ui::Sought;
use super::{Input, Tone, Ui};
use crate::gfx::{Colour, Rect};

impl Ui<'_> {
    /// Reads all of `view` but its dialog. The page shows `title` unless the view gives its own.
    pub(crate) fn page(&mut self, title: Option<&str>, view: &dyn Fn(&mut Ui<'_>)) {
        let layout = self.layout;
        let plan = &self.layout.measured.plan;
        // The title and a board's ground fill their own places.
        let page = Rect { top: layout.areas.of(Pane::Title).bottom.max(0), ..layout.whole };
        if plan.board.as_ref().is_some_and(|board| board.has_ground) {
            for margin in page.around(layout.board) {
                self.canvas.fill(margin, Colour::Page);
            }
        } else {
            self.canvas.fill(page, Colour::Page);
        }
        self.panels();
        if !self.wants(layout.board)
            && !self.wants(layout.readouts)
            && !Pane::ALL.iter().any(|&pane| self.wants(layout.filled(pane)))
        {
            return self.scrollers();
        }
        if let Some(title) = title.filter(|_| !plan.has_own_title) {
            self.default_title(title);
        }
        view(self);
        // While the footer is hidden, a last row says how to reach it. A board gets no such row, because a board with
        // rows beside it always has a footer.
        if layout.footer.top == layout.whole.bottom
            && title.is_some()
            && plan.board.is_none()
            && self.controls.have(Input::Right)
        {
            let way = if plan.last_stop_turns { "↵: buttons and help" } else { "→: buttons and help" };
            self.paragraph(Tone::Quiet, way);
        }
        self.scrollers();
    }

    /// The backgrounds of the title, the answer and the details, with a rule under the first two.
    fn panels(&mut self) {
        let layout = self.layout;
        let mut answer = *layout.areas.of(Pane::Pinned);
        self.band(*layout.areas.of(Pane::Title), true);
        // Under a dialog the rows are left out, and their empty panels would look like an erased form.
        if self.is_covered {
            return;
        }
        if layout.has(Pane::Details) {
            self.canvas.rounded(Rect { top: answer.top, ..*layout.areas.of(Pane::Details) }, Colour::Panel);
            answer = answer.inset(layout.scale.margin, 0);
        }
        if layout.leads_with_answer {
            self.band(answer, !layout.has(Pane::Details));
        }
    }

    fn band(&mut self, mut area: Rect, is_filled: bool) {
        if area.height() > 0 && self.canvas.sees(area) {
            self.canvas.fill(area.cut_bottom(1), Colour::Line);
            if is_filled {
                self.canvas.fill(area, Colour::Panel);
            }
        }
    }

    /// Reads only the dialog of `view`.
    pub(crate) fn dialog_of(&mut self, view: &dyn Fn(&mut Ui<'_>)) {
        if self.layout.scale.is_compact {
            self.canvas.fill(self.layout.whole, Colour::Panel);
        } else {
            self.canvas.boxed(self.layout.whole, Colour::Quiet, Colour::Panel);
        }
        self.seek(Sought::Dialog, view);
        self.scrollers();
    }

    /// Shows only the focused field of `view`, as a read-only copy.
    pub(crate) fn focused_field_of(&mut self, view: &dyn Fn(&mut Ui<'_>)) {
        self.seek(Sought::FocusedField, view);
    }

    fn seek(&mut self, part: Sought, view: &dyn Fn(&mut Ui<'_>)) {
        self.sought = Some(part);
        view(self);
        self.sought = None;
    }

    /// Shows the part that was sought.
    pub(super) fn found(&mut self, rows: impl FnOnce(&mut Self)) {
        self.sought = None;
        self.in_pane(Pane::Rows, rows);
        self.sought = Some(Sought::Found);
    }

    pub(super) fn is_skipping(&self) -> bool {
        self.sought.is_some()
    }

    /// A box of rows on top of the screen. Only what is in it can be used, and only its commands work.
    /// A view shows one dialog at a time.
    ///
    /// To let Esc close it, give it a [command](Self::command) with [`Id::BACK`](super::Id::BACK), and close it in
    /// [`act`](super::Program::act). The kit explains a bad entry only while the view has its field, so keep a dialog
    /// open until its fields are good.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// const CHOOSE: Id = Id::new(0);
    /// const FIRST_SIZE: Id = Id::new(1);
    /// const SIZES: [&str; 3] = ["Small", "Medium", "Large"];
    ///
    /// #[derive(Clone, Debug, Default)]
    /// struct Order {
    ///     size: u8,
    ///     is_choosing: bool,
    /// }
    ///
    /// impl Program for Order {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.large_figure("Size", SIZES[usize::from(self.size)]);
    ///         ui.main_command(CHOOSE, "Choose", Input::Char('c'));
    ///         if self.is_choosing {
    ///             ui.dialog(|ui| {
    ///                 ui.banner(Tone::Plain, "Which size?");
    ///                 ui.options(FIRST_SIZE, 3, Some(self.size), |size, out| SIZES[usize::from(size)].write(out));
    ///                 ui.command(Id::BACK, "Cancel", None);
    ///             });
    ///         }
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         if let Action::Do(id) = action {
    ///             self.is_choosing = id == CHOOSE;
    ///             self.size = id.index_from(FIRST_SIZE, 3).unwrap_or(self.size);
    ///         }
    ///     }
    /// }
    ///
    /// let mut user = User::<Order>::new();
    /// assert!(user.taps("Choose") && user.taps("Large") && user.sees("Size: Large"));
    /// assert_eq!(check::<Order>(), Ok(()));
    /// ```
    pub fn dialog(&mut self, rows: impl FnOnce(&mut Self)) {
        self.note(|measured| measured.plan.has_dialog = true);
        match self.sought {
            Some(Sought::Dialog) => self.found(rows),
            Some(Sought::FocusedField) => rows(self),
            _ => {}
        }
    }
}
