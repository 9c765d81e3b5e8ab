//! Where things go.
//!
//! A frame is drawn in strips, each of which reads the view again. So a view is measured once after each event,
//! and its [`Layout`] keeps the answers: where each pane is, how far it is scrolled, and how each text wraps.

use super::scale::Scale;
use super::{Board, Id};
use crate::gfx::{Rect, share};

/// Any later texts in a pane are measured at every reading.
const MOST_REMEMBERED: usize = 28;

// These are for the usual type, and grow with it.
const LEAST_DETAILS_WIDTH: i32 = 166;
/// Rows that are compared side by side keep this width, and the details have the rest.
const COMPARISON_WIDTH: i32 = 280;
const MOST_ROWS_WIDTH: i32 = 348;
const DIALOG_WIDTH: i32 = 260;
// The room for the rows beside a board, and below it.
const LEAST_SIDE_WIDTH: i32 = 100;
const LEAST_COMPACT_SIDE_WIDTH: i32 = 64;
const LEAST_SIDE_WIDTH_IN_CORNER: i32 = 56;
const MOST_SIDE_WIDTH: i32 = 170;
const HEIGHT_BELOW_BOARD: i32 = 102;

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
    pub const SCROLLING: [Self; 2] = [Self::Rows, Self::Details];
}

/// One value for each pane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Panes<T>([T; 4]);

impl<T> Panes<T> {
    #[cfg_attr(not(test), expect(clippy::indexing_slicing, reason = "there is a place for every pane"))]
    pub fn of(&self, pane: Pane) -> &T {
        &self.0[pane as usize]
    }

    #[cfg_attr(not(test), expect(clippy::indexing_slicing, reason = "there is a place for every pane"))]
    pub fn of_mut(&mut self, pane: Pane) -> &mut T {
        &mut self.0[pane as usize]
    }
}

/// The facts about a view that other parts of it depend on. When one changes, the view is measured again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    pub board: Option<Board>,
    pub has_rows: bool,
    pub has_details: bool,
    pub has_comparison: bool,
    pub has_title: bool,
    pub has_own_title: bool,
    pub has_main_command: bool,
    pub title_height: i32,
    /// The field whose problem is shown: the one with the cursor if that is bad, and otherwise the first.
    pub bad_field: Option<Id>,
    pub caption_widths: Panes<u8>,
}

/// What one pane holds. Heights are from its first row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Content {
    pub height: i32,
    pub tallest_row: i32,
    /// What each row had to measure text to find out, in the order of the rows.
    pub remembered: [u8; MOST_REMEMBERED],
}

/// The row with the cursor, and the stops around it. Heights are from its pane's first row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Focus {
    pub pane: Pane,
    pub top: i32,
    pub bottom: i32,
    /// The bottom of the stop before it.
    pub before: Option<i32>,
    /// The bottom of the stop after it.
    pub after: Option<i32>,
}

/// What measuring a view finds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    pub plan: Plan,
    pub contents: Panes<Content>,
    pub focus: Option<Focus>,
    /// The bottom of the latest row at which the cursor can stop.
    pub latest_stop: Option<i32>,
    pub has_dialog: bool,
    // Whether the view has its own command for these.
    pub has_back: bool,
    pub has_help: bool,
    /// The first place at which the cursor can stop.
    pub first_stop: Option<Id>,
    // Whether the view has what the cursor is on.
    pub has_focus: bool,
    pub has_tool: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ScrollButtons {
    #[default]
    UnderRows,
    /// There they take no room from the rows.
    InFooter,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub scale: Scale,
    pub needs: Needs,
    /// The screen, or a dialog's box.
    pub whole: Rect,
    pub board: Rect,
    pub areas: Panes<Rect>,
    /// It lies below the screen while it is hidden.
    pub footer: Rect,
    /// How many pixels of each pane's rows are above its top.
    pub scrolls: Panes<i32>,
    /// The most height that the rows and the pinned pane can have between them.
    pub shared_height: i32,
    /// Whether the pinned pane is above the rows, and not below them.
    pub leads_with_answer: bool,
    rows_scroll_from: ScrollButtons,
}

impl Layout {
    /// Shares out the screen. Widths follow from the screen and the plan alone, so that measuring soon settles.
    ///
    /// With keys, a tiny screen spends no room on a footer without a main action, until the app `asks_for_footer`.
    pub fn arrange_page(&mut self, screen: Rect, is_dialog: bool, asks_for_footer: bool) {
        let (scale, plan) = (self.scale, self.needs.plan);
        self.leads_with_answer = plan.board.is_none() && !is_dialog;
        // A game's footer is full of its commands.
        let is_footer_free = plan.board.is_none() || scale.is_tiny;
        self.rows_scroll_from =
            if is_footer_free { ScrollButtons::InFooter } else { ScrollButtons::UnderRows };
        let footer_height = scale.footer_height();
        let side_width = plan.board.and_then(|board| self.width_beside(board, screen));
        // On a compact screen, a board with rows beside it has the whole height.
        let is_full_height = scale.is_compact && side_width.is_some();
        let is_in_corner = plan.board.is_some_and(|board| board.is_in_corner);
        let has_title = plan.has_title && !scale.is_tiny && !is_full_height && !is_in_corner;

        let mut area = screen;
        (self.whole, self.board) = (screen, Rect::NOWHERE);
        if let Some(side_width) = side_width.filter(|_| is_full_height) {
            self.board = area.cut_left(area.width() - side_width);
        }
        self.footer = area.cut_bottom(footer_height);
        if scale.is_tiny && !scale.is_touch && !is_full_height && !plan.has_main_command && !asks_for_footer {
            (area.bottom, self.footer) = (screen.bottom, self.footer.moved(0, footer_height));
        }
        self.arrange_panes(area, has_title, side_width);
    }

    /// Puts a box over `page`, whose title and footer stay in sight.
    pub fn arrange_dialog(&mut self, page_title: Rect, page_footer: Rect) {
        let (scale, plan) = (self.scale, self.needs.plan);
        (self.leads_with_answer, self.rows_scroll_from) = (false, ScrollButtons::UnderRows);
        let room = Rect { top: page_title.bottom.max(0), bottom: page_footer.top, ..page_footer };
        let room = room.inset(scale.step, 1);
        let title = if plan.has_title { self.title_height() } else { 0 };
        let rows = match plan.board {
            Some(_) => room.height(),
            None => title + self.needs.contents.of(Pane::Rows).height + 2 * (scale.lead() + scale.step),
        };
        // A box with fields has a line ready for a problem, and grows downwards for more, so that its controls stay put.
        let ready = if *plan.caption_widths.of(Pane::Rows) > 0 { scale.line() + scale.lead() } else { 0 };
        let height = room.height().min(rows + self.height_of(Pane::Pinned).max(ready));
        let top = (room.top + (room.height() - rows).max(0) / 3).min(room.bottom - height);
        let area = Rect {
            top,
            bottom: top + height,
            ..room.centred(scale.scaled(DIALOG_WIDTH).min(room.width()), 0)
        };
        (self.whole, self.board, self.footer) = (area, Rect::NOWHERE, page_footer);
        let side_width =
            plan.board.and_then(|board| self.width_beside(board, Rect { bottom: room.bottom, ..area }));
        self.arrange_panes(area.inset(0, scale.step), plan.has_title, side_width);
        self.shared_height = room.height() - title;
    }

    fn arrange_panes(&mut self, mut area: Rect, has_title: bool, side_width: Option<i32>) {
        let (scale, plan) = (self.scale, self.needs.plan);
        let title = if has_title { area.cut_top(self.title_height()) } else { Rect::NOWHERE };
        if let Some(board) = plan.board.filter(|_| self.board == Rect::NOWHERE) {
            self.board = self.take_board(&mut area, board, side_width);
        }
        self.shared_height = area.height();
        let pinned_height = self.height_of(Pane::Pinned).min(area.height());
        let rows_width = if plan.has_comparison {
            scale.scaled(COMPARISON_WIDTH)
        } else {
            area.width() / 2 - scale.margin()
        };
        let is_wide = area.width() - rows_width >= scale.scaled(LEAST_DETAILS_WIDTH) && !scale.is_compact;
        let mut details = Rect::NOWHERE;
        let pinned = if !self.leads_with_answer {
            area.cut_bottom(pinned_height)
        } else if is_wide && plan.has_details {
            details = area.cut_right(area.width() - rows_width);
            details =
                Rect { top: details.top + scale.padding(), right: details.right - scale.margin(), ..details };
            details.cut_top(pinned_height)
        } else {
            area.cut_top(pinned_height)
        };
        self.areas = Panes([title, area, details, pinned]);
    }

    fn title_height(&self) -> i32 {
        self.scale.bar().max(self.needs.plan.title_height + self.scale.padding())
    }

    fn height_of(&self, pane: Pane) -> i32 {
        match self.needs.contents.of(pane).height {
            0 => 0,
            height if self.leads_with_answer => height + 2 * self.scale.lead() + 1,
            height => height + self.scale.lead(),
        }
    }

    /// The width of the rows beside a board, or `None` if rows below it give larger cells.
    ///
    /// It goes by the usual heights of a title and a footer, so that a title which wraps cannot change a width.
    fn width_beside(&self, board: Board, screen: Rect) -> Option<i32> {
        let (scale, columns, rows) = (self.scale, i32::from(board.columns), i32::from(board.rows));
        let between_bars = screen.height() - scale.bar() - scale.footer_height();
        let least_side = scale.scaled(match (board.is_in_corner, scale.is_compact) {
            (_, true) => LEAST_COMPACT_SIDE_WIDTH,
            (true, false) => LEAST_SIDE_WIDTH_IN_CORNER,
            (false, false) => LEAST_SIDE_WIDTH.min(screen.width() * 4 / 9),
        });
        let height = if scale.is_compact || board.is_in_corner { screen.height() } else { between_bars };
        let cell_beside = share(screen.width() - least_side, columns).min(share(height, rows));
        let cell_above =
            share(screen.width(), columns).min(share(between_bars - self.height_below(board), rows));
        let spare = screen.width() - cell_beside * columns - scale.lead();
        (self.needs.plan.has_rows && cell_beside >= cell_above)
            .then_some(spare.min(scale.scaled(MOST_SIDE_WIDTH)).max(least_side))
    }

    fn height_below(&self, board: Board) -> i32 {
        match self.needs.plan.has_rows {
            true if !board.is_in_corner => self.scale.scaled(HEIGHT_BELOW_BOARD),
            true => self.scale.scaled(HEIGHT_BELOW_BOARD) + self.scale.row(),
            false => self.height_of(Pane::Pinned),
        }
    }

    /// Takes a board's place off `area`. A board with no ground of its own keeps away from the edges.
    fn take_board(&self, area: &mut Rect, board: Board, side_width: Option<i32>) -> Rect {
        let lead = if board.ground.is_some() || board.is_in_corner { 0 } else { self.scale.lead() / 2 };
        if let Some(side_width) = side_width {
            let place = area.cut_left(area.width() - side_width);
            return Rect { left: place.left + 2 * lead, ..place.inset(0, lead) };
        }
        let whole_height = share(area.width() * i32::from(board.rows), board.columns.into());
        let most = area.height() - self.height_below(board);
        let height = if self.needs.plan.has_rows { most.min(whole_height) } else { most };
        area.cut_top(height).inset(2 * lead, lead)
    }

    pub fn has(&self, pane: Pane) -> bool {
        *self.areas.of(pane) != Rect::NOWHERE
    }

    /// Where a pane's rows go.
    pub fn viewport(&self, pane: Pane) -> Rect {
        let (scale, area) = (&self.scale, self.areas.of(pane));
        if pane == Pane::Title {
            return area
                .centred(area.width() - 2 * scale.bar(), self.needs.plan.title_height.max(scale.line()));
        }
        let width = (area.width() - 2 * scale.margin()).min(scale.scaled(MOST_ROWS_WIDTH));
        let mut inside = area.centred(width, area.height() - 2 * scale.lead());
        if pane == Pane::Pinned && !self.leads_with_answer {
            // The space below the rows is above it already.
            inside.top = area.top;
        } else if self.scroll_buttons(pane) == Some(ScrollButtons::UnderRows) {
            inside.bottom -= scale.row();
        }
        inside
    }

    pub fn overflows(&self, pane: Pane) -> bool {
        let room = self.areas.of(pane).height() - 2 * self.scale.lead();
        Pane::SCROLLING.contains(&pane) && self.needs.contents.of(pane).height > room.max(0)
    }

    /// Where a pane's scrolling buttons are, if it has any.
    pub fn scroll_buttons(&self, pane: Pane) -> Option<ScrollButtons> {
        let place = if pane == Pane::Rows { self.rows_scroll_from } else { ScrollButtons::UnderRows };
        (self.overflows(pane) && self.scale.has_scroll_buttons()).then_some(place)
    }
}
