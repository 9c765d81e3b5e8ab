//! One reading of a view, and how its rows flow.
//!
//! A row gives out shapes, for pixels and for finding what changed, and a [`Widget`], for the pointer, the cursor and
//! the words. Each reading collects shapes, collects widgets, or measures.

use super::commands::Commands;
use super::layout::{Focus, Layout, Measurements, Pane, Panes};
use super::widget::{Cursor, Kind, Listener, Widget};
use super::{Controls, Id};
use crate::gfx::{Canvas, Misfit, Rect};
use crate::text::Text;

/// A part of a view that is shown by itself, on top of the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sought {
    Dialog,
    /// For the keypad.
    FocusedField,
    /// The part has been found, so the rest of the view is passed over.
    Found,
}

/// Where a pane's next row goes. A depth is how far a row is below the pane's first.
#[derive(Clone, Copy)]
pub(super) struct Flow {
    /// The part of the pane that rows go in, which is narrower within a column.
    pub viewport: Rect,
    /// The depth of the next row.
    pub depth: i32,
    latest_depth: i32,
    /// Rows that start above this depth are out of sight.
    scroll: i32,
    /// Whether `scroll` has become the depth of the first row in sight, which goes at the viewport's top.
    has_begun: bool,
    remembered: u8,
    /// False in the second of two compared columns, which shows no captions.
    pub has_captions: bool,
    /// Whether drawing may skip the rows below the strip. It may not in a column, or in the pinned pane.
    pub may_stop: bool,
}

// Two values of `scroll` that hide every later row. Only `PAST_STRIP` also lets a row skip its measuring.
const ALL_HIDDEN: i32 = i32::MAX - 1;
const PAST_STRIP: i32 = i32::MAX;

impl Flow {
    const START: Self = Self {
        viewport: Rect::NOWHERE,
        depth: 0,
        latest_depth: 0,
        scroll: 0,
        has_begun: false,
        remembered: 0,
        has_captions: true,
        may_stop: true,
    };
}

/// What a [view](super::Program::view) is written on. The view says what there is, and the kit says where.
///
/// | Part of the screen | Methods |
/// | --- | --- |
/// | The top | [`title`](Self::title) |
/// | Rows to work, which scroll to the cursor | [`field`](Self::field), [`choice`](Self::choice), [`button`](Self::button) |
/// | Rows to read, which wrap | [`figure`](Self::figure), [`paragraph`](Self::paragraph), [`heading`](Self::heading) |
/// | Beside the rows, or above or below them | a [`board`](Self::board), a [`scene`](Self::scene) or [`details`](Self::details) |
/// | In sight, however far the rows scroll | [`result`](Self::result), [`message`](Self::message) |
/// | The footer, and the keys | [`main_command`](Self::main_command), [`command`](Self::command), [`bind`](Self::bind), [`hint`](Self::hint) |
/// | On top of the rest | [`dialog`](Self::dialog) |
///
/// Rows come in the order of their calls, and so do results and the message. The other parts may be called at any point.
pub struct Ui<'a> {
    pub(crate) canvas: Canvas<'a>,
    pub(crate) listener: Option<Listener<'a>>,
    /// Present while the view is measured.
    pub(crate) needs: Option<&'a mut Measurements>,
    pub(crate) layout: &'a Layout,
    pub(crate) controls: Controls,
    pub(crate) cursor: Cursor,
    /// Collects the view's commands, if this reading needs them.
    pub(crate) commands: Option<&'a mut Commands>,
    /// How the control with the focus behaves, once the view has come to it.
    pub(crate) focused: Option<Kind>,
    /// Whether something lies on top, so that only the title is listened to.
    pub(crate) is_covered: bool,
    /// The one part of the view that is wanted, while all else is passed over.
    pub(super) sought: Option<Sought>,
    /// Whether the view has come to its board.
    pub(super) has_board: bool,
    pub(super) pane: Pane,
    pub(super) flows: Panes<Flow>,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(
        canvas: Canvas<'a>,
        layout: &'a Layout,
        controls: Controls,
        cursor: Cursor,
        is_covered: bool,
    ) -> Self {
        let mut flows = Panes::of_each(Flow::START);
        for pane in Pane::ALL {
            // Rows that peeped out around a dialog would only distract from it.
            let flow = flows.of_mut(pane);
            flow.viewport = *layout.viewports.of(pane);
            flow.scroll =
                if is_covered && pane != Pane::Title { ALL_HIDDEN } else { *layout.scrolls.of(pane) };
            flow.may_stop = pane != Pane::Pinned;
        }
        Self {
            canvas,
            listener: None,
            needs: None,
            layout,
            controls,
            cursor,
            commands: None,
            focused: None,
            is_covered,
            sought: None,
            has_board: false,
            pane: Pane::Rows,
            flows,
        }
    }

    /// What the user has, so that a message can name only that.
    pub fn controls(&self) -> Controls {
        self.controls
    }

    /// Whether this reading has any use for what is in `area`.
    pub(crate) fn wants(&self, area: Rect) -> bool {
        !self.is_skipping() && (self.listener.is_some() || self.needs.is_some() || self.canvas.sees(area))
    }

    /// Records a fact, if the view is being measured.
    pub(super) fn note(&mut self, record: impl FnOnce(&mut Measurements)) {
        if let Some(needs) = self.needs.as_deref_mut().filter(|_| self.sought.is_none()) {
            record(needs);
        }
    }

    pub(super) fn flow(&mut self) -> &mut Flow {
        self.flows.of_mut(self.pane)
    }

    pub(crate) fn width(&self) -> i32 {
        self.flows.of(self.pane).viewport.width()
    }

    pub(super) fn in_pane(&mut self, pane: Pane, rows: impl FnOnce(&mut Self)) {
        let outer = core::mem::replace(&mut self.pane, pane);
        rows(self);
        self.pane = outer;
    }

    /// A small number that comes from measuring text. The measuring reading calls `measure`, and other readings look
    /// the number up.
    pub(super) fn remembered(&mut self, measure: &dyn Fn() -> i32) -> i32 {
        self.remembered_with(&mut |_| measure())
    }

    pub(super) fn remembered_with(&mut self, measure: &mut dyn FnMut(&Self) -> i32) -> i32 {
        if self.is_skipping() {
            return 0;
        }
        let (pane, index) = (self.pane, usize::from(self.flow().remembered));
        self.flow().remembered = self.flow().remembered.saturating_add(1);
        if let (None, Some(&known)) = (&self.needs, self.layout.needs.contents.of(pane).remembered.get(index))
        {
            return known.into();
        }
        let measured = measure(self).min(u8::MAX.into());
        self.note(|needs| {
            if let Some(place) = needs.contents.of_mut(pane).remembered.get_mut(index) {
                *place = measured as u8;
            }
        });
        measured
    }

    /// Whether the pane's remaining rows can be skipped, as this reading only draws and has passed its strip.
    pub(super) fn is_past_strip(&self) -> bool {
        self.flows.of(self.pane).scroll == PAST_STRIP
    }

    /// The place of the next row, or [`Rect::NOWHERE`] unless all of it is in sight.
    pub(crate) fn row(&mut self, height: i32) -> Rect {
        if self.is_skipping() {
            return Rect::NOWHERE;
        }
        let (pane, flow) = (self.pane, self.flows.of_mut(self.pane));
        let depth = flow.depth;
        (flow.latest_depth, flow.depth) = (depth, depth + height);
        if let Some(needs) = &mut self.needs {
            let content = needs.contents.of_mut(pane);
            content.height = content.height.max(flow.depth);
            if Pane::SCROLLING.contains(&pane) {
                needs.plan.tallest_row = needs.plan.tallest_row.max(height);
            }
            needs.plan.has_rows |= pane != Pane::Title;
        }
        if depth < flow.scroll {
            return Rect::NOWHERE;
        } else if !flow.has_begun {
            (flow.scroll, flow.has_begun) = (depth, true);
        }
        let top = flow.viewport.top + depth - flow.scroll;
        if top + height > flow.viewport.bottom {
            // Such a row can never be scrolled into sight.
            let is_lost = height > flow.viewport.height() || !Pane::SCROLLING.contains(&pane);
            self.canvas.note_misfit(Misfit::Row, is_lost);
            return Rect::NOWHERE;
        }
        let is_drawing = self.listener.is_none() && self.needs.is_none();
        if top + height >= self.canvas.view.bottom && is_drawing && flow.may_stop {
            flow.scroll = PAST_STRIP;
        }
        Rect { top, bottom: top + height, ..flow.viewport }
    }

    /// Reports a widget to this reading. A widget that takes the focus must be in the latest row.
    pub(crate) fn report_widget(&mut self, widget: &Widget<'_>) {
        let is_drawing = self.listener.is_none() && self.needs.is_none();
        if self.is_skipping() || is_drawing && widget.id != self.cursor.focus {
            return;
        }
        let (pane, Flow { latest_depth: top, depth: bottom, .. }) = (self.pane, *self.flow());
        let is_stop = widget.kind.takes_focus();
        let has_focus = is_stop && widget.id == self.cursor.focus;
        let is_lit_tool = !is_stop && widget.id.is_some() && widget.id == self.cursor.tool;
        if has_focus {
            self.focused = Some(widget.kind);
        }
        self.note(|needs| {
            needs.has_focus |= has_focus;
            needs.has_tool |= is_lit_tool;
            if has_focus || is_lit_tool && matches!(widget.kind, Kind::PointerOnly) {
                needs.focus = Some(Focus { pane, top, bottom, before: needs.latest_stop, after: None });
            } else if let Some(focus) = needs.focus.as_mut().filter(|_| is_stop) {
                focus.after = focus.after.or(Some(bottom));
            }
            if is_stop {
                (needs.first_stop, needs.latest_stop) = (needs.first_stop.or(widget.id), Some(bottom));
                needs.plan.last_stop_turns = widget.kind.turns();
            }
        });
        if let Some(listener) = self.listener.as_mut().filter(|_| !self.is_covered || pane == Pane::Title) {
            listener(widget);
        }
    }

    /// Gives words to something that is only read.
    pub(crate) fn describe(
        &mut self,
        id: Option<Id>,
        area: Rect,
        caption: &dyn Text,
        value: Option<&dyn Text>,
    ) {
        if self.listener.is_some() {
            self.report_widget(&Widget { value, ..Widget::new(id, Kind::Text, area, caption) });
        }
    }
}
