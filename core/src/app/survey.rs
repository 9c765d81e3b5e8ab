//! The one reading that follows an event. It measures the view, takes its bearings and finds what has changed.
//!
//! A survey assumes that the layout still holds. It is repeated only if it finds otherwise, as when a row is added.

use super::overlay::Overlay;
use super::shell::Layer;
use super::view::View;
use super::{App, Programs};
use crate::gfx::{Paint, Rect};
use crate::kit::kind::Effects;
use crate::kit::layout::Measurements;
use crate::kit::ui::Reading;
use crate::kit::{Action, Controls};

/// A new view takes one survey to find its panes, one for its captions' widths and one for how its texts wrap.
const SURVEYS_TO_LAY_OUT: u8 = 3;
/// A further survey confirms the layout. Placing the cursor and scrolling to it may each take as many surveys again.
const MOST_SURVEYS: u8 = 3 * (SURVEYS_TO_LAY_OUT + 1);

impl<P: Programs> App<P> {
    /// Brings the layout and the bearings up to date, and adds what has changed to the damage. Every event ends here.
    pub(super) fn settle(&mut self) {
        let screen = Rect::of(self.shell.screen);
        for _ in 0..MOST_SURVEYS {
            let is_settled = self.survey(screen) && !self.mend_scrolls();
            self.changes.end_frame();
            if is_settled {
                return;
            }
        }
        self.changes.forget_frame(screen);
    }

    /// As [`settle`](Self::settle), without scrolling or looking at shapes.
    pub(super) fn measure(&mut self) {
        _ = (0..MOST_SURVEYS).any(|_| self.survey(Rect::NOWHERE));
    }

    /// Lays out a view that has nothing in common with the last, and marks the whole screen as changed.
    pub(super) fn refresh(&mut self) {
        // The shapes of the first surveys would be in the wrong places.
        _ = (0..SURVEYS_TO_LAY_OUT).any(|_| self.survey(Rect::NOWHERE));
        self.settle();
        self.invalidate();
    }

    /// Lays out an app that is still new.
    pub(super) fn catch_up(&mut self) {
        if self.is_stale {
            self.refresh();
        }
    }

    /// Gives `reader` the app as it is once laid out. A new app cannot be laid out through `&self`, so a copy is.
    pub(super) fn read_laid_out(&self, reader: &mut dyn FnMut(&Self)) {
        if self.is_stale { self.read_copy(reader) } else { reader(self) }
    }

    // If inlined, the copy would take room on the stack at every reading.
    #[inline(never)]
    fn read_copy(&self, reader: &mut dyn FnMut(&Self)) {
        let mut copy = Self::around(&|| self.programs.clone());
        copy.refresh();
        reader(&copy);
    }

    /// Compares the shapes in `area` with the last frame's. Says whether the layout and the cursor still hold.
    fn survey(&mut self, area: Rect) -> bool {
        self.is_stale = false;
        let mut layout_holds = self.survey_layer(Layer::Page, area);
        if self.shell.has_dialog() {
            layout_holds &= self.survey_layer(Layer::Dialog, area);
        } else {
            self.shell.session.focuses.dialog = None;
        }
        if self.shell.session.overlay.is_some() {
            layout_holds &= self.survey_layer(self.shell.top_layer(), area);
        }
        layout_holds && !self.mend_cursor()
    }

    /// Says whether the layer's layout still holds.
    fn survey_layer(&mut self, layer: Layer, area: Rect) -> bool {
        let is_on_top = layer == self.shell.top_layer();
        // A dialog under an overlay is read only for its bearings, as the overlay has taken its layout.
        let has_layout = is_on_top || layer == Layer::Page;
        if has_layout {
            self.shell.arrange(layer);
        }
        let Self { shell, programs, bearings, changes, .. } = self;
        let view = View { shell, programs };
        let sink = &mut |place: Rect, shape: &Paint<'_>| changes.note(place, shape, &area);
        let mut measured = Measurements::default();
        let in_sight = if shell.is_in_sight(layer) { area } else { Rect::NOWHERE };
        if matches!(layer, Layer::Page | Layer::Dialog) {
            bearings.clear();
            view.view_program(
                &mut view.ui(layer, Reading::Survey(&mut measured, Some(bearings)), in_sight, sink),
                layer,
            );
        } else {
            view.view_overlay(
                &mut view.ui(layer, Reading::Survey(&mut measured, None), in_sight, sink),
                bearings,
            );
        }
        // The footer comes last, as it shows the commands that have just been found.
        if is_on_top {
            view.view_chrome(&mut view.ui(layer, Reading::Survey(&mut measured, None), area, sink), bearings);
        }
        !has_layout || shell.layout_mut(layer).take(&measured)
    }

    /// Moves the cursor off anything that has gone, and says whether it had to.
    fn mend_cursor(&mut self) -> bool {
        let measured = &self.shell.top_layout().measured;
        let first_stop = measured.stops.first.map(|first| first.id);
        let has_tool = measured.tool.is_some();
        let first_tool = measured.ring.first.map(|first| first.id);
        match self.shell.session.overlay {
            None => {}
            Some(Overlay::Keypad(_)) if self.bearings.entry.is_none() => {
                self.shell.session.overlay = None;
                return true;
            }
            Some(Overlay::More(_)) if !has_tool => {
                self.shell.session.overlay = first_tool.map(Overlay::More);
                return true;
            }
            Some(_) => return false,
        }
        let before = (self.focus(), self.shell.session.tool, self.shell.session.is_changing);
        if self.bearings.focused.is_none() {
            self.shell.keep_focus(first_stop);
            // A program that places the cursor may have left it on a control that has gone.
            if let Some(id) = first_stop.filter(|_| self.focus() != first_stop) {
                self.act(Action::Focus(id));
            }
        }
        self.shell.session.tool.take_if(|_| !has_tool);
        if self.shell.controls == Controls::Encoder && first_stop.is_none() && !has_tool {
            self.shell.session.tool = self.resting_place().filter(|_| first_tool.is_some());
        }
        let can_change =
            self.bearings.focused.is_some_and(|kind| kind.turns) && self.shell.session.tool.is_none();
        self.shell.session.is_changing &= can_change;
        self.is_stale = false;
        before != (self.focus(), self.shell.session.tool, self.shell.session.is_changing)
    }

    /// Keeps the scrolling within the rows and the cursor in sight, and says whether it had to scroll.
    fn mend_scrolls(&mut self) -> bool {
        let shows_focus = !self.shell.session.has_scrolled;
        let shows_neighbours = !self.shell.session.is_pointing;
        let has_scrolled = self.shell.page_layout.settle_scrolls(shows_focus, shows_neighbours);
        if self.shell.top_layer() == Layer::Page {
            self.shell.top_layout.scrolls = Default::default();
            return has_scrolled;
        }
        self.shell.top_layout.settle_scrolls(shows_focus, shows_neighbours) || has_scrolled
    }
}
