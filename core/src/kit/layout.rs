//! Where things go.
//!
//! A frame is drawn in strips, each of which reads the view again. So a view is measured after each event,
//! and its [`Layout`] keeps the answers: where each pane is, how far it is scrolled, and how each text wraps.

use super::bearings::{Neighbours, Waypoint};
use super::kind::{Kind, Reach};
use super::part::Cursor;
use super::scale::Scale;
use super::widgets::Fit;
use super::{Id, Turn};
use crate::gfx::{Misfit, Rect};

/// How many rows a layout remembers. Any later rows are measured again at every reading.
const MOST_KNOWN_ROWS: usize = 40;

// These widths are for the usual typeface, and grow with a larger one.
const LEAST_DETAILS_WIDTH: i32 = 166;
/// Rows that are compared side by side keep this width, and the details have the rest.
const COMPARISON_WIDTH: i32 = 280;
const MOST_ROWS_WIDTH: i32 = 348;
const DIALOG_WIDTH: i32 = 260;

/// A part of the screen whose rows flow from its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pane {
    Title,
    Rows,
    /// Beside the rows. On a narrower screen, the details are more rows.
    Details,
    /// The result, the message and any problem, which never scroll out of sight.
    Pinned,
}

impl Pane {
    pub const ALL: [Self; 4] = [Self::Title, Self::Rows, Self::Details, Self::Pinned];
    pub const SCROLLING: [Self; 2] = [Self::Rows, Self::Details];

    pub fn scrolls(self) -> bool {
        matches!(self, Self::Rows | Self::Details)
    }
}

/// One value for each pane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Panes<T>([T; 4]);

impl<T: Copy> Panes<T> {
    pub fn from_fn(value: impl Fn(Pane) -> T) -> Self {
        Self([value(Pane::Title), value(Pane::Rows), value(Pane::Details), value(Pane::Pinned)])
    }

    #[cfg_attr(not(test), expect(clippy::indexing_slicing, reason = "there is a place for every pane"))]
    pub fn of(&self, pane: Pane) -> &T {
        &self.0[pane as usize]
    }

    #[cfg_attr(not(test), expect(clippy::indexing_slicing, reason = "there is a place for every pane"))]
    pub fn of_mut(&mut self, pane: Pane) -> &mut T {
        &mut self.0[pane as usize]
    }
}

/// How a board shares the screen with the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    pub has_rows_beside: bool,
    /// On a compact screen, a board with rows beside it runs past the footer.
    pub has_full_height: bool,
    pub has_title: bool,
    pub has_ground: bool,
    /// The board's width if the rows are beside it, and otherwise the most height that it has a use for.
    pub length: i32,
    /// What the rows keep if they are below it.
    pub height_below: i32,
}

/// The facts about a view that other parts of it depend on. When one changes, the view is measured again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    pub board: Option<Placing>,
    /// Whether there is anything to go beside a board, or below it.
    pub has_rows: bool,
    pub has_dialog: bool,
    pub has_details: bool,
    pub has_comparison: bool,
    pub has_title: bool,
    pub has_own_title: bool,
    pub has_main_command: bool,
    /// Whether Right changes the last control's value, so that Enter must lead from there to the footer.
    pub last_stop_turns: bool,
    pub title_height: i32,
    pub readouts: i32,
    pub least_readouts_height: i32,
    /// The tallest of the rows that scroll. It cannot be split, so pinned text must leave room for it.
    pub tallest_row: i32,
    /// The field whose problem is shown: the focused field if it is bad, and otherwise the first bad field.
    pub bad_field: Option<Id>,
    pub caption_widths: Panes<u8>,
}

/// What measuring found out about one widget, or one group of widgets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub fit: Fit,
    pub height: u16,
    /// How many of the next rows belong to this group.
    pub inner_rows: u8,
}

/// The row with the cursor, and the stops around it. Heights are from its pane's first row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Focus {
    pub pane: Pane,
    pub top: i32,
    pub bottom: i32,
    /// The bottom of the previous row at which the cursor can stop.
    pub before: Option<i32>,
    /// The bottom of the next row at which the cursor can stop.
    pub after: Option<i32>,
}

impl Focus {
    pub fn neighbour(&self, turn: Turn) -> Option<i32> {
        if turn == Turn::Forward { self.after } else { self.before }
    }
}

/// What measuring a view finds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Measurements {
    pub plan: Plan,
    /// The height of each pane's rows.
    pub heights: Panes<i32>,
    pub rows: heapless::Vec<Row, MOST_KNOWN_ROWS, u8>,
    pub focus: Option<Focus>,
    /// The bottom of the latest row at which the cursor can stop.
    pub latest_stop: Option<i32>,
    /// The controls that Up and Down go through, around the focus.
    pub stops: Neighbours,
    /// What Left and Right go through from a tool, and an encoder from anywhere. See [`Cursor::ring`].
    pub ring: Neighbours,
    /// How the button that the cursor has gone on to behaves, if the view has it.
    pub tool: Option<&'static Kind>,
    /// A fault of the view as a whole.
    pub misfit: Option<Misfit>,
}

impl Measurements {
    /// Notes the next place to which the cursor can go. A stop `has_cursor` if it has the focus.
    pub fn note_waypoint(&mut self, waypoint: Waypoint, has_cursor: bool, cursor: &Cursor) {
        let is_stop = waypoint.reach == Reach::Stop;
        if is_stop {
            self.stops.note(waypoint, has_cursor);
        }
        if cursor.ring.contains(&waypoint.reach) {
            self.ring.note(waypoint, has_cursor && !(is_stop && cursor.tool.is_some()));
        }
    }

    /// Notes a row of this `height`, which ends at the depth `bottom`.
    pub fn note_row(&mut self, pane: Pane, height: i32, bottom: i32) {
        let pane_height = self.heights.of_mut(pane);
        *pane_height = bottom.max(*pane_height);
        if pane.scrolls() {
            self.plan.tallest_row = self.plan.tallest_row.max(height);
        }
        self.plan.has_rows |= pane != Pane::Title;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScrollButtons {
    None,
    UnderRows,
    /// In the footer, the buttons take no room from the rows.
    InFooter,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub scale: Scale,
    pub measured: Measurements,
    /// The screen, or a dialog's box.
    pub whole: Rect,
    pub board: Rect,
    pub readouts: Rect,
    pub screen_height: i32,
    pub areas: Panes<Rect>,
    /// Where each pane's rows go.
    pub viewports: Panes<Rect>,
    /// A hidden footer lies below the screen.
    pub footer: Rect,
    /// How many pixels of each pane's rows are above its top.
    pub scrolls: Panes<i32>,
    /// The most height that the rows and the pinned pane can have between them.
    pub shared_height: i32,
    /// Whether the pinned pane is above the rows, and not below them.
    pub leads_with_answer: bool,
    scrolls_from_footer: bool,
}

impl Layout {
    /// A layout that has yet to be arranged.
    pub fn new(scale: Scale) -> Self {
        Self {
            scale,
            measured: Measurements::default(),
            whole: Rect::default(),
            board: Rect::default(),
            readouts: Rect::default(),
            screen_height: 0,
            areas: Panes::default(),
            viewports: Panes::default(),
            footer: Rect::default(),
            scrolls: Panes::default(),
            shared_height: 0,
            leads_with_answer: false,
            scrolls_from_footer: false,
        }
    }

    /// Takes what a survey has found, and says whether the layout still holds.
    pub fn take(&mut self, measured: &Measurements) -> bool {
        let holds = self.measured.plan == measured.plan && self.measured.heights == measured.heights;
        self.measured.clone_from(measured);
        holds
    }

    /// Shares out the screen. Widths follow from the screen and the plan alone, so that measuring soon settles.
    ///
    /// Without touch, a tiny screen has a footer only if there is a main action or the app `asks_for_footer`.
    pub fn arrange_page(&mut self, screen: Rect, is_dialog: bool, asks_for_footer: bool) {
        let scale = &self.scale;
        let plan = &self.measured.plan;
        let mut area = screen;
        self.whole = screen;
        self.board = Rect::NOWHERE;
        self.screen_height = screen.height();
        self.leads_with_answer = plan.board.is_none() && !is_dialog;
        // A game's footer is full of its commands.
        self.scrolls_from_footer = plan.board.is_none() || scale.is_tiny;
        let mut has_title = plan.has_title && !scale.is_tiny;
        let mut has_footer = !scale.is_tiny || scale.is_touch || plan.has_main_command || asks_for_footer;
        if let Some(board) = &plan.board {
            has_title &= board.has_title;
            if board.has_full_height {
                self.board = area.cut_left(board.length);
                has_footer = true;
            }
        }
        area.bottom += if has_footer { 0 } else { scale.footer_height() };
        self.footer = area.cut_bottom(scale.footer_height());
        self.arrange_panes(area, has_title);
    }

    /// Puts a box over a page, whose title and footer stay in sight.
    pub fn arrange_dialog(&mut self, page: &Self) {
        let scale = &self.scale;
        let plan = &self.measured.plan;
        self.leads_with_answer = false;
        self.scrolls_from_footer = false;
        self.screen_height = page.screen_height;
        let top = page.areas.of(Pane::Title).bottom.max(0) + 1;
        let room = page.footer.top - 1 - top;
        let rows = match plan.board {
            Some(_) => room,
            None => {
                self.title_height()
                    + plan.least_readouts_height
                    + *self.measured.heights.of(Pane::Rows)
                    + 2 * scale.margin
            }
        };
        // A box with fields keeps a line for a problem, and grows downwards for more, so its controls stay put.
        let ready = if *plan.caption_widths.of(Pane::Rows) > 0 { scale.line + scale.lead } else { 0 };
        let height = room.min(rows + self.pinned_height().max(ready));
        let width = scale.scaled(DIALOG_WIDTH).min(page.whole.width() - scale.padding);
        let top = top + ((room - rows).max(0) / 3).min(room - height);
        self.whole = Rect::new((page.whole.width() - width) / 2, top, width, height);
        self.board = Rect::NOWHERE;
        self.footer = page.footer;
        self.arrange_panes(self.whole.inset(0, scale.step), plan.has_title);
        self.shared_height += room - height;
    }

    fn arrange_panes(&mut self, mut area: Rect, has_title: bool) {
        let scale = &self.scale;
        let plan = &self.measured.plan;
        let title = if has_title { area.cut_top(self.title_height()) } else { Rect::NOWHERE };
        match &plan.board {
            Some(board) if board.has_full_height => {}
            Some(board) if board.has_rows_beside => self.board = area.cut_left(board.length),
            Some(board) => self.board = area.cut_top(board.length.min(area.height() - board.height_below)),
            None => {}
        }
        self.shared_height = area.height() - plan.least_readouts_height;
        // Readouts take the height that the rows leave, up to half of their width each.
        let rows_height = *self.measured.heights.of(Pane::Rows).max(self.measured.heights.of(Pane::Details));
        let spare = self.shared_height - self.pinned_height() - rows_height - 2 * scale.lead;
        let grown = (plan.least_readouts_height + spare).min(plan.readouts * area.width() / 2);
        self.readouts = area.cut_top(grown.max(plan.least_readouts_height));
        let pinned_height = self.pinned_height().min(area.height());
        let mut details = Rect::NOWHERE;
        let details_width = match plan.has_comparison {
            true => area.width() - scale.scaled(COMPARISON_WIDTH),
            false => area.width() / 2 + scale.margin,
        };
        let pinned = if !self.leads_with_answer {
            area.cut_bottom(pinned_height)
        } else if plan.has_details && details_width >= scale.scaled(LEAST_DETAILS_WIDTH) && !scale.is_compact
        {
            self.scrolls_from_footer = false;
            details = area.cut_right(details_width);
            details.top += scale.padding;
            details.right -= scale.margin;
            details.cut_top(pinned_height)
        } else {
            area.cut_top(pinned_height)
        };
        self.areas = Panes([title, area, details, pinned]);
        for pane in Pane::ALL {
            *self.viewports.of_mut(pane) = self.viewport(pane);
        }
    }

    fn title_height(&self) -> i32 {
        let plan = &self.measured.plan;
        if plan.has_title { self.scale.bar.max(plan.title_height + self.scale.padding) } else { 0 }
    }

    fn pinned_height(&self) -> i32 {
        match *self.measured.heights.of(Pane::Pinned) {
            0 => 0,
            // The extra pixel is for the rule under the pane.
            height if self.leads_with_answer => height + 2 * self.scale.lead + 1,
            height => height + self.scale.lead,
        }
    }

    fn viewport(&self, pane: Pane) -> Rect {
        let scale = &self.scale;
        let area = self.areas.of(pane);
        let (width, height) = match pane {
            Pane::Title => (area.width() - 2 * scale.bar, self.measured.plan.title_height.max(scale.line)),
            _ => (
                (area.width() - 2 * scale.margin).min(scale.scaled(MOST_ROWS_WIDTH)),
                area.height() - 2 * scale.lead,
            ),
        };
        let mut inside = area.centred(width, height);
        if pane == Pane::Pinned && !self.leads_with_answer {
            // The rows' own bottom margin already leaves a space above this pane.
            inside.top = area.top;
        } else if self.scroll_buttons(pane) == ScrollButtons::UnderRows {
            inside.bottom -= scale.row;
        }
        inside
    }

    /// The height that the scrolling rows keep, however much text would be pinned.
    pub fn room_for_a_row(&self) -> i32 {
        self.measured.plan.tallest_row.max(self.scale.row)
    }

    /// The part of a pane that has rows in it.
    pub fn filled(&self, pane: Pane) -> Rect {
        let viewport = *self.viewports.of(pane);
        Rect { bottom: viewport.bottom.min(viewport.top + *self.measured.heights.of(pane)), ..viewport }
    }

    pub fn has(&self, pane: Pane) -> bool {
        self.areas.of(pane).right > 0
    }

    pub fn overflows(&self, pane: Pane) -> bool {
        let room = self.areas.of(pane).height() - 2 * self.scale.lead;
        pane.scrolls() && *self.measured.heights.of(pane) > room.max(0)
    }

    pub fn scroll_buttons(&self, pane: Pane) -> ScrollButtons {
        match self.overflows(pane) && self.scale.has_scroll_buttons {
            false => ScrollButtons::None,
            true if pane == Pane::Rows && self.scale.scrolls_by_turning => ScrollButtons::None,
            true if pane == Pane::Rows && self.scrolls_from_footer => ScrollButtons::InFooter,
            true => ScrollButtons::UnderRows,
        }
    }
}
