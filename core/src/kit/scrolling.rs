//! Rows that do not all fit: how far they are scrolled, and the bar and the buttons that show it.

use super::kind::{Effects, Kind};
use super::layout::{Layout, Pane, ScrollButtons};
use super::widgets::button::{Look, TOOL};
use super::{Id, Input, Purpose, Turn, Ui};
use crate::gfx::{Colour, Rect, divided};

const SCROLL_UP: Kind = Kind { purpose: Purpose::ScrollUp, tap: scroll, ..TOOL };
const SCROLL_DOWN: Kind = Kind { purpose: Purpose::ScrollDown, ..SCROLL_UP };

fn scroll(app: &mut dyn Effects, id: Id) {
    let is_for_rows = id == Id::scroller(Pane::Rows as u8, id.turn());
    app.scroll(if is_for_rows { Pane::Rows } else { Pane::Details }, id.turn());
}

impl Layout {
    /// Keeps each pane's scrolling within its rows, and brings the focus into sight if it `shows_focus`.
    /// With the stops on both sides in sight too, Up, Down and a browser's Tab find them. Says whether anything moved.
    pub fn settle_scrolls(&mut self, shows_focus: bool, shows_neighbours: bool) -> bool {
        let before = self.scrolls;
        for pane in Pane::SCROLLING {
            let height = self.viewports.of(pane).height();
            let scroll = self.scrolls.of_mut(pane);
            match self.measured.focus.filter(|focus| focus.pane == pane) {
                Some(focus) if shows_focus => {
                    if shows_neighbours {
                        let most = focus.before.map_or(0, |bottom| bottom - self.scale.row);
                        *scroll = (*scroll).min(most).max(focus.after.unwrap_or(0) - height);
                    }
                    *scroll = (*scroll).max(focus.bottom - height).min(focus.top);
                }
                None if shows_focus && pane == Pane::Rows => *scroll = 0,
                _ => {}
            }
            *scroll = (*scroll).min(*self.measured.heights.of(pane) - height).max(0);
        }
        self.scrolls != before
    }

    pub fn can_scroll(&self, pane: Pane, turn: Turn) -> bool {
        let above = *self.scrolls.of(pane);
        let height = self.viewports.of(pane).height();
        if turn == Turn::Back { above > 0 } else { above + height < *self.measured.heights.of(pane) }
    }

    /// Whether the cursor's next move would pass over rows, which the arrows should first bring into sight.
    pub fn would_skip_rows(&self, turn: Turn) -> bool {
        let above = *self.scrolls.of(Pane::Rows);
        let height = self.viewports.of(Pane::Rows).height();
        let stop = self.measured.focus.and_then(|focus| focus.neighbour(turn));
        let is_far = stop.is_none_or(|stop| match turn {
            Turn::Forward => stop > above + 2 * height,
            Turn::Back => stop + height < above,
        });
        is_far && self.scale.scrolls_by_arrows && self.can_scroll(Pane::Rows, turn)
    }

    /// The way to scroll back to the cursor, if the rows have been scrolled away from it.
    pub fn way_to_focus(&self) -> Option<Turn> {
        let focus = self.measured.focus?;
        let above = *self.scrolls.of(focus.pane);
        let height = self.viewports.of(focus.pane).height();
        if focus.top < above {
            Some(Turn::Back)
        } else {
            (focus.top > above && focus.bottom > above + height && self.overflows(focus.pane))
                .then_some(Turn::Forward)
        }
    }

    /// Whether the stop before or after the cursor is in the same row.
    pub fn has_stop_beside(&self, turn: Turn) -> bool {
        self.measured.focus.is_some_and(|focus| focus.neighbour(turn) == Some(focus.bottom))
    }

    /// Scrolls by nearly a pane's height, so that no row is passed over.
    pub fn scroll(&mut self, pane: Pane, turn: Turn) {
        let step = self.viewports.of(pane).height() - self.measured.plan.tallest_row;
        *self.scrolls.of_mut(pane) += step.max(self.scale.line) * if turn == Turn::Forward { 1 } else { -1 };
    }
}

impl Ui<'_> {
    /// Lets `key` scroll while there are rows below the screen's edge, and says whether it does so now.
    ///
    /// Use this in a game that takes the arrows, where six buttons could not otherwise scroll a long text.
    /// Call it before any command with the same key.
    pub fn bind_scrolling(&mut self, key: Input) -> bool {
        let scrolls = self.controls.have(key) && self.layout.can_scroll(Pane::Rows, Turn::Forward);
        if scrolls {
            self.command(Id::SCROLL, if key == Input::Enter { "Read on" } else { "" }, key);
        }
        scrolls
    }

    /// The bar beside each pane whose rows do not all fit, and any buttons under it.
    pub(super) fn scrollers(&mut self) {
        let layout = self.layout;
        let scale = &self.layout.scale;
        for pane in Pane::SCROLLING {
            if !layout.overflows(pane) || self.is_covered {
                continue;
            }
            let viewport = *layout.viewports.of(pane);
            let part = |length: i32| divided(length * viewport.height(), *layout.measured.heights.of(pane));
            let top = viewport.top + part(*layout.scrolls.of(pane));
            let bar = Rect::new(viewport.right + scale.step, top, scale.step, part(viewport.height()) + 1);
            self.canvas.fill(bar, Colour::Quiet);
            if layout.scroll_buttons(pane) == ScrollButtons::UnderRows {
                self.scroll_buttons(
                    pane,
                    viewport.right + scale.step - 2 * scale.row,
                    viewport.bottom + scale.step,
                );
            }
        }
    }

    /// Two square buttons side by side, from this corner.
    pub(super) fn scroll_buttons(&mut self, pane: Pane, left: i32, top: i32) {
        let scale = &self.layout.scale;
        self.scroll_button(Rect::new(left, top, scale.control, scale.control), pane, Turn::Forward);
        self.scroll_button(Rect::new(left + scale.row, top, scale.control, scale.control), pane, Turn::Back);
    }

    fn scroll_button(&mut self, area: Rect, pane: Pane, turn: Turn) {
        let (kind, face, name) = match turn {
            Turn::Forward => (&SCROLL_DOWN, "↓", "Scroll down"),
            Turn::Back => (&SCROLL_UP, "↑", "Scroll up"),
        };
        // A button that can scroll no further is dimmed but stays, as the cursor may be on it.
        let look = if self.layout.can_scroll(pane, turn) { Look::Plain } else { Look::Bare };
        self.pressable(area, Id::scroller(pane as u8, turn), kind, look, &face, &name);
    }
}
