//! How a board shares the screen with the rows. A view with no board links none of this.

use super::Board;
use super::layout::{Layout, Placing};
use crate::gfx::{Rect, divided};

// The room for the rows beside a board, and below it. The lengths are for the usual typeface.
const LEAST_SIDE_WIDTH: i32 = 100;
const LEAST_COMPACT_SIDE_WIDTH: i32 = 64;
const LEAST_SIDE_WIDTH_IN_CORNER: i32 = 56;
const MOST_SIDE_WIDTH: i32 = 170;
const HEIGHT_BELOW: i32 = 102;
const LEAST_HEIGHT_BELOW: i32 = 80;
const LEAST_CARD_HEIGHT: i32 = 120;

impl Board {
    /// The rows go on whichever side gives the larger cells.
    ///
    /// This assumes the usual heights of a title and a footer, so that a title which wraps cannot change a width.
    pub(super) fn placing(self, layout: &Layout, favours_rows: bool) -> Placing {
        let scale = &layout.scale;
        let width = layout.whole.width();
        let has_rows = layout.measured.plan.has_rows;
        let (columns, rows) = (i32::from(self.columns), i32::from(self.rows));
        let bottom = if scale.is_compact { layout.whole.bottom } else { layout.footer.bottom };
        let between_bars = bottom - scale.bar - scale.footer_height();
        let least_side = scale.scaled(match (self.is_in_corner, scale.is_compact) {
            (_, true) => LEAST_COMPACT_SIDE_WIDTH,
            (true, false) => LEAST_SIDE_WIDTH_IN_CORNER,
            (false, false) => LEAST_SIDE_WIDTH.min(width * 4 / 9),
        });
        let height_below = if has_rows {
            scale.scaled(HEIGHT_BELOW).min(between_bars * 3 / 8).max(LEAST_HEIGHT_BELOW)
        } else {
            0
        };
        let height_beside = if scale.is_compact || self.is_in_corner { bottom } else { between_bars };
        let cell_beside = divided(width - least_side, columns).min(divided(height_beside, rows));
        let cell_above = divided(width, columns).min(divided(between_bars - height_below, rows));

        let has_rows_beside = has_rows && cell_beside >= cell_above;
        let has_full_height = has_rows_beside && scale.is_compact;
        let side =
            (width - cell_beside * columns - scale.lead).min(scale.scaled(MOST_SIDE_WIDTH)).max(least_side);
        Placing {
            has_rows_beside,
            has_full_height,
            has_title: !has_full_height && !self.is_in_corner,
            has_ground: self.ground.is_some(),
            length: match has_rows {
                _ if has_rows_beside => width - side,
                true => divided(width * rows, columns),
                false => bottom,
            },
            height_below: if favours_rows {
                height_below.max(LEAST_CARD_HEIGHT.min(between_bars * 5 / 8))
            } else {
                height_below
            },
        }
    }

    /// A board with no ground of its own keeps away from the edges of its place.
    pub(super) fn area(self, layout: &Layout) -> Rect {
        let place = layout.board;
        let step = layout.scale.lead / 2;
        match layout.measured.plan.board {
            _ if self.ground.is_some() || self.is_in_corner => place,
            Some(placing) if placing.has_rows_beside => {
                Rect { left: place.left + 2 * step, ..place.inset(0, step) }
            }
            _ => place.inset(2 * step, step),
        }
    }
}
