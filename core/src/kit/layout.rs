//! Where things go.
//!
//! A frame is drawn in strips, each of which reads the view again. So a view is measured once after each event,
//! and its [`Layout`] keeps the answers: where each pane is, how far it is scrolled, and how each text wraps.

use super::{Board, Id, Turn};
use crate::gfx::{GLYPH_HEIGHT, Rect, share};

/// Any later texts in a pane are measured at every reading.
const MOST_REMEMBERED: usize = 28;
/// A narrower screen has no room for details beside the rows.
const LEAST_WIDTH_FOR_DETAILS: i32 = 320;
/// Room for 29 characters: a caption of ten and the largest amount.
const DETAILS_WIDTH: i32 = 178;
const DIALOG_WIDTH: i32 = 226;
// The room for the rows beside a board, and below it.
const LEAST_SIDE_WIDTH: i32 = 84;
const LEAST_SIDE_WIDTH_IN_CORNER: i32 = 56;
const MOST_SIDE_WIDTH: i32 = 160;
/// With the height of a field on top.
const HEIGHT_BELOW_BOARD: i32 = 8 * GLYPH_HEIGHT + 4;

/// A part of the screen whose rows flow from its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pane {
    Title,
    Rows,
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
    /// Rows that are compared side by side leave no room for details beside them.
    pub has_comparison: bool,
    pub has_title: bool,
    pub has_message: bool,
    pub has_inputs: bool,
    /// The field whose problem is shown: the one with the cursor if that is bad, and otherwise the first.
    pub bad_field: Option<Id>,
    pub caption_widths: Panes<i32>,
}

/// What one pane holds. Heights are from its first row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Content {
    pub height: i32,
    pub tallest_row: i32,
    /// The top and the bottom of the row with the focus.
    pub focus: Option<(i32, i32)>,
    /// What each row had to measure text to find out, in the order of the rows.
    pub remembered: [u8; MOST_REMEMBERED],
}

/// What measuring a view finds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    pub plan: Plan,
    pub contents: Panes<Content>,
    pub footer_height: i32,
    pub has_dialog: bool,
    /// The first place at which the cursor can stop.
    pub first_stop: Option<Id>,
    // Whether the view has what the cursor is on.
    pub has_focus: bool,
    pub has_tool: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub needs: Needs,
    /// A page's whole area, or a dialog's box.
    pub whole: Rect,
    pub board: Rect,
    pub areas: Panes<Rect>,
    /// How many pixels of each pane's rows are above its top.
    pub scrolls: Panes<i32>,
    pub row_height: i32,
}

impl Layout {
    /// Shares out `room`. Widths follow from the `screen` and the plan alone, so that measuring soon settles.
    pub fn arrange(&mut self, screen: Rect, room: Rect, is_dialog: bool) {
        self.row_height = (screen.height() / 17).min(22);
        let plan = self.needs.plan;
        let [title, rows, details, pinned] = self.needs.contents.0.map(|content| match content.height {
            0 => 0,
            height => height + 2,
        });
        // A problem or a longer message then comes and goes without moving anything.
        let reserved = match (plan.board, plan.has_message) {
            (Some(_), true) if screen.width() < LEAST_WIDTH_FOR_DETAILS => 3 * GLYPH_HEIGHT + 2,
            (Some(_), false) => 0,
            _ if plan.has_message || plan.has_inputs => 2 * GLYPH_HEIGHT + 2,
            _ => 0,
        };
        let pinned = pinned.max(reserved).min(room.height() / 2);

        let mut area = room;
        if is_dialog {
            let wanted = if plan.board.is_some() { room.height() } else { title + rows + details + pinned };
            area = room.centred(DIALOG_WIDTH, wanted.min(room.height() - 8));
        }
        (self.whole, self.board) = (area, Rect::NOWHERE);
        let title = area.cut_top(title);
        let mut details_area = Rect::NOWHERE;
        if plan.board.is_none() && !plan.has_details {
            area.bottom = area.bottom.min(area.top + rows + pinned);
        }
        let pinned = area.cut_bottom(pinned);
        let is_wide = screen.width() >= LEAST_WIDTH_FOR_DETAILS && screen.width() > screen.height() + 16;
        if let Some(board) = plan.board {
            self.board = self.take_board(&mut area, board, screen.height() - 30 - reserved);
        } else if plan.has_details && is_wide && !is_dialog && !plan.has_comparison {
            details_area = area.cut_right(DETAILS_WIDTH.max(area.width() / 2));
        } else if plan.has_details {
            // The rows stay whole for as long as they leave the details a quarter.
            let rows = if rows <= area.height() * 3 / 4 {
                rows
            } else {
                rows.min((area.height() - details).max(area.height() * 2 / 3))
            };
            details_area = area.cut_bottom(area.height() - rows);
        }
        self.areas = Panes([title, area, details_area, pinned]);
    }

    /// Where a pane's rows go, and where its scrolling buttons go if it needs them.
    pub fn viewport(&self, pane: Pane) -> (Rect, Option<Rect>) {
        let mut inside = self.areas.of(pane).inset(2, 1);
        let overflows = self.needs.contents.of(pane).height > inside.height().max(0);
        let buttons =
            (overflows && Pane::SCROLLING.contains(&pane)).then(|| inside.cut_bottom(self.row_height));
        (inside, buttons)
    }

    /// Keeps each pane's scrolling within its rows, and brings the focus into sight if it `shows_focus`.
    pub fn settle_scrolls(&mut self, shows_focus: bool) {
        for pane in Pane::SCROLLING {
            let (height, content) = (self.viewport(pane).0.height(), self.needs.contents.of(pane));
            let scroll = self.scrolls.of_mut(pane);
            if let Some((top, bottom)) = content.focus.filter(|_| shows_focus) {
                // The next row comes into sight too, so that the user sees where Down leads.
                *scroll = (*scroll).max(bottom + self.row_height + 2 - height).min(top);
            }
            *scroll = (*scroll).min(content.height - height).max(0);
        }
    }

    pub fn can_scroll(&self, pane: Pane, turn: Turn) -> bool {
        let (above, height) = (*self.scrolls.of(pane), self.viewport(pane).0.height());
        if turn == Turn::Back { above > 0 } else { above + height < self.needs.contents.of(pane).height }
    }

    /// Scrolls by nearly a pane's height, so that no row is passed over.
    pub fn scroll(&mut self, pane: Pane, turn: Turn) {
        let step = self.viewport(pane).0.height() - self.needs.contents.of(pane).tallest_row;
        *self.scrolls.of_mut(pane) += step.max(GLYPH_HEIGHT) * if turn == Turn::On { 1 } else { -1 };
    }

    /// Takes a board's place off `area`, leaving the rows on whichever side gives the larger cells.
    ///
    /// It goes by the `usual_height` of the area, so that a title or a footer that wraps cannot change a width.
    fn take_board(&self, area: &mut Rect, board: Board, usual_height: i32) -> Rect {
        let (width, columns, rows) = (area.width(), i32::from(board.columns), i32::from(board.rows));
        let below = HEIGHT_BELOW_BOARD + self.row_height;
        let least_side = if board.is_in_corner { LEAST_SIDE_WIDTH_IN_CORNER } else { LEAST_SIDE_WIDTH };
        let cell_beside = share(width - least_side, columns).min(share(usual_height, rows));
        let cell_above = share(width, columns).min(share(usual_height - below, rows));
        if !self.needs.plan.has_rows {
            area.cut_top(area.height())
        } else if cell_above > cell_beside {
            area.cut_top((area.height() - below).min(share(width * rows, columns)))
        } else {
            let side = (width - cell_beside * columns - 8).min(MOST_SIDE_WIDTH).max(least_side);
            let place = area.cut_left(width - side);
            area.cut_left(2);
            place
        }
    }
}
