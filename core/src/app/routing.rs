//! Who gets an input: an overlay, the control under the cursor, the view's keys, the cursor, or else the program.

use super::{App, Programs};
use crate::kit::kind::{Effects, Reach, Role};
use crate::kit::layout::{Measurements, Pane};
use crate::kit::{Action, Id, Input, Turn};

/// The way that a key moves the cursor.
pub(super) fn direction(input: Input) -> Turn {
    if matches!(input, Input::Up | Input::Left | Input::BackTab) { Turn::Back } else { Turn::Forward }
}

impl<P: Programs> App<P> {
    pub(super) fn route(&mut self, input: Input) {
        let bearings = self.bearings();
        let bound = bearings.binding(input);
        let turns = bearings.focused.is_some_and(|kind| kind.turns);
        if let Some(overlay) = self.shell.session.overlay {
            return self.route_in(overlay, input);
        }
        if self.tool_takes(input) {
            return;
        }
        self.shell.session.tool = None;
        // Right leads to the scrolling buttons, so it must not scroll back to the focus.
        self.shell.session.has_scrolled &= input == Input::Right && !turns;
        match (input, bound) {
            (Input::Esc, _) => return self.invoke(Id::BACK),
            (Input::Help, _) => return self.invoke(Id::HELP),
            // While the cursor is out of sight, Enter only scrolls back to it.
            (Input::Enter, None) if self.shell.top_layout().way_to_focus().is_some() => return,
            _ => {}
        }
        if self.effects().offer(input) {
            return;
        }
        if let Some(id) = bound {
            self.invoke(id);
        } else if !self.cursor_takes(input) {
            self.act(Action::Key(input));
        }
    }

    /// Works the tool that the cursor has gone on to, or moves along the tools. Any other input is for the focus.
    fn tool_takes(&mut self, input: Input) -> bool {
        let Measurements { ring, tool: kind, .. } = self.shell.top_layout().measured;
        let (Some(tool), Some(kind)) = (self.shell.session.tool, kind) else { return false };
        match input {
            Input::Enter => (kind.tap)(self, tool),
            Input::Left => self.shell.session.tool = ring.beside(Turn::Back).map(|before| before.id),
            Input::Right => {
                self.shell.session.tool = Some(ring.beside(Turn::Forward).map_or(tool, |after| after.id))
            }
            _ => return false,
        }
        true
    }

    /// Moves the cursor or scrolls, and says whether `input` is a key that does so here.
    fn cursor_takes(&mut self, input: Input) -> bool {
        let layout = self.shell.top_layout();
        let turn = direction(input);
        let focused = self.bearings.focused;
        let is_on_last_stop = layout.measured.focus.is_some_and(|focus| focus.after.is_none());
        // A game with no cursor has its own use for the arrows.
        let scrolls =
            layout.would_skip_rows(turn) && (focused.is_some() || layout.measured.plan.board.is_none());
        match (input, focused) {
            (Input::Left | Input::Right, Some(kind))
                if kind.role == Role::Button && layout.has_stop_beside(turn) =>
            {
                self.move_to_stop(turn)
            }
            (Input::Right, Some(_)) | (Input::Enter, None) => self.go_to_tools(),
            // Right changes this control, and a form may have no other way to its footer.
            (Input::Enter, Some(kind)) if kind.turns && is_on_last_stop => self.go_to_tools(),
            (Input::Up | Input::Down, _) if scrolls => self.scroll(Pane::Rows, turn),
            (Input::Up | Input::BackTab | Input::Down | Input::Tab | Input::Enter, Some(_)) => {
                self.move_to_stop(turn)
            }
            _ => return false,
        }
        true
    }

    fn go_to_tools(&mut self) {
        // With no caret in sight, typing must not add to the number that the cursor has left.
        self.shell.session.editor.has_begun = false;
        self.shell.session.tool = self
            .shell
            .top_layout()
            .measured
            .ring
            .first
            .filter(|first| first.reach == Reach::Tool)
            .map(|first| first.id);
    }

    /// Moves the cursor to the control before or after the focus, going round at the ends.
    fn move_to_stop(&mut self, turn: Turn) {
        if let Some(next) = self.shell.top_layout().measured.stops.next(turn) {
            self.move_focus(next.id);
        }
    }
}
