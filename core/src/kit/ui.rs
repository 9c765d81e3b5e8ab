//! One reading of a view.
//!
//! A row gives out shapes, for pixels and for finding what changed, and [`Part`]s, for the pointer, the cursor and
//! the words.

use super::bearings::{Bearings, Waypoint};
use super::flow::Flow;
use super::kind::{Kind, Reach};
use super::layout::{Focus, Layout, Measurements, Pane, Panes, Row};
use super::part::{Cursor, Listener, Part};
use super::{Controls, Id};
use crate::gfx::{Canvas, Misfit, Rect};
use crate::text::Text;

/// What a reading is for.
pub(crate) enum Reading<'a> {
    /// Measuring the view after an event, and taking the bearings of a program's own view.
    Survey(&'a mut Measurements, Option<&'a mut Bearings>),
    /// Drawing a strip.
    Draw,
    /// Giving each part to a listener.
    Listen(Listener<'a>),
}

/// A part of a view that is shown by itself, on top of the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sought {
    Dialog,
    /// For the keypad.
    FocusedField,
    /// The part has been found, so the rest of the view is passed over.
    Found,
}

/// What a [view](super::Program::view) is written on. The view says what there is, and the kit says where.
///
/// | Part of the screen | Methods |
/// | --- | --- |
/// | The top | [`title`](Self::title) |
/// | Rows to work, which scroll to the cursor | [`field`](Self::field), [`choice`](Self::choice), [`stepper`](Self::stepper), [`switch`](Self::switch), [`button`](Self::button) |
/// | Rows to read, which wrap | [`figure`](Self::figure), [`paragraph`](Self::paragraph), [`heading`](Self::heading), [`bar`](Self::bar), [`line_chart`](Self::line_chart) |
/// | Beside the rows, or above or below them | a [`board`](Self::board), a [`scene`](Self::scene) or [`details`](Self::details) |
/// | In sight, however far the rows scroll | [`readout`](Self::readout), [`result`](Self::result), [`message`](Self::message) |
/// | The footer, and the keys | [`main_command`](Self::main_command), [`command`](Self::command), [`bind`](Self::bind), [`hint`](Self::hint) |
/// | On top of the rest | [`dialog`](Self::dialog) |
///
/// Rows come in the order of their calls, and so do results and the message. The other parts may be called at any point.
pub struct Ui<'a> {
    pub(crate) canvas: Canvas<'a>,
    pub(crate) reading: Reading<'a>,
    pub(crate) layout: &'a Layout,
    pub(crate) controls: Controls,
    pub(crate) cursor: Cursor,
    /// Whether something lies on top, so that only the title is listened to.
    pub(crate) is_covered: bool,
    /// The one part of the view that is wanted, while all else is passed over.
    pub(super) sought: Option<Sought>,
    /// Whether the view has come to its board.
    pub(super) has_board: bool,
    /// Whether the rows matter more than a board above them, as they do on a daily game's card.
    pub(crate) favours_rows: bool,
    pub(super) readout_count: i32,
    pub(super) pane: Pane,
    pub(super) flows: Panes<Flow>,
    /// What the last survey found out about the first widgets and groups. A new survey takes none as known.
    pub(super) known_rows: &'a [Row],
    /// How many widgets and groups the view has added so far.
    pub(super) row_count: usize,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(
        reading: Reading<'a>,
        canvas: Canvas<'a>,
        layout: &'a Layout,
        controls: Controls,
        cursor: Cursor,
        is_covered: bool,
    ) -> Self {
        let known_rows = if matches!(reading, Reading::Survey(..)) { &[] } else { &layout.measured.rows[..] };
        Self {
            known_rows,
            canvas,
            reading,
            row_count: 0,
            layout,
            controls,
            cursor,
            is_covered,
            sought: None,
            has_board: false,
            favours_rows: false,
            readout_count: 0,
            pane: Pane::Rows,
            flows: Panes::from_fn(|pane| Flow::new(*layout.viewports.of(pane), *layout.scrolls.of(pane))),
        }
    }

    /// What the user has, so that a message can name only that.
    pub fn controls(&self) -> Controls {
        self.controls
    }

    /// Whether this reading has any use for what is in `area`.
    pub(crate) fn wants(&self, area: Rect) -> bool {
        !self.is_skipping() && (!matches!(self.reading, Reading::Draw) || self.canvas.sees(area))
    }

    pub(super) fn is_listening(&self) -> bool {
        matches!(self.reading, Reading::Listen(_))
    }

    /// Records a fact, if the view is being measured.
    pub(super) fn note(&mut self, record: impl FnOnce(&mut Measurements)) {
        if let (Reading::Survey(measured, _), None) = (&mut self.reading, self.sought) {
            record(measured);
        }
    }

    /// Records a fault of the view as a whole.
    pub(super) fn note_misfit(&mut self, misfit: Misfit) {
        self.note(|measured| measured.misfit = Some(misfit));
    }

    /// Reports a part to this reading. A part that takes the focus must be in the latest row.
    pub(crate) fn report(&mut self, part: &Part<'_>) {
        match &mut self.reading {
            _ if self.sought.is_some() => {}
            Reading::Survey(..) => self.note_control(part),
            Reading::Listen(listener) if !self.is_covered || self.pane == Pane::Title => listener(part),
            _ => {}
        }
    }

    /// Notes where a control is, among the others and in relation to the cursor.
    fn note_control(&mut self, part: &Part<'_>) {
        let Flow { latest_depth: top, depth: bottom, .. } = *self.flow();
        let (Reading::Survey(measured, bearings), Some(id)) = (&mut self.reading, part.id) else { return };
        let reach = part.kind.reach;
        let is_stop = part.kind.reach == Reach::Stop;
        let has_cursor = part.id == if is_stop { self.cursor.focus } else { self.cursor.tool };
        measured.note_waypoint(Waypoint { id, reach }, has_cursor, &self.cursor);

        let is_on_the_way = is_stop || reach == Reach::Aside && self.controls == Controls::Encoder;
        // A row that the cursor has gone on to is kept in sight, in preference to the focus.
        if has_cursor && (reach == Reach::Aside || is_stop && measured.focus.is_none()) {
            measured.focus =
                Some(Focus { pane: self.pane, top, bottom, before: measured.latest_stop, after: None });
        } else if let Some(focus) = measured.focus.as_mut().filter(|_| is_on_the_way) {
            focus.after = focus.after.or(Some(bottom));
        }
        if is_on_the_way {
            measured.latest_stop = Some(bottom);
            measured.plan.last_stop_turns = part.kind.turns;
        }
        if has_cursor && !is_stop {
            measured.tool = Some(part.kind);
        }

        let Some(bearings) = bearings else { return };
        bearings.has_asides |= reach == Reach::Aside;
        if has_cursor && is_stop {
            bearings.focused = Some(part.kind);
            part.entry.inspect(|entry| bearings.note_entry(*entry));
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
        if self.is_listening() {
            self.report(&Part { value, ..Part::new(id, &Kind::TEXT, area, caption) });
        }
    }
}
