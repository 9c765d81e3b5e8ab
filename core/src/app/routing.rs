//! Turning an input into an edit, a move of the cursor, or an action for the program.

use super::editor::Editor;
use super::menu::{self, Menu};
use super::overlay::Overlay;
use super::{App, Programs, Reply};
use crate::kit::layout::Pane;
use crate::kit::widget::Kind;
use crate::kit::{Action, Controls, Id, Input, Turn};

impl<P: Programs> App<P> {
    /// Offers `input` in turn to an overlay, a tool, the focus, the view's keys and the cursor, until one uses it.
    pub(super) fn route(&mut self, input: Input) -> Reply {
        if let Some(overlay) = self.session.overlay {
            return self.route_in(overlay, input);
        }
        if let Some(reply) = self.session.tool.take().and_then(|tool| self.route_on_tool(tool, input)) {
            return reply;
        }
        let (bound, focused) = self.binding(input);
        let focus = self.focus().zip(focused);
        let turn = if matches!(input, Input::Up | Input::Left | Input::BackTab) {
            Turn::Back
        } else {
            Turn::Forward
        };
        let layout = self.top_layout_mut();
        // A game with no cursor has its own use for the arrows.
        let may_scroll =
            layout.would_skip_rows(turn) && (focus.is_some() || layout.needs.plan.board.is_none());
        let (hides_focus, has_stop_beside) = (layout.hides_focus(), layout.has_stop_beside(turn));
        let is_on_last_stop = layout.needs.focus.is_some_and(|focus| focus.after.is_none());
        let turns = focused.is_some_and(Kind::turns);
        // Right leads to the scrolling buttons, so it must not scroll back to the focus.
        self.session.has_scrolled &= input == Input::Right && !turns;
        match (input, focus, bound) {
            (Input::Esc, ..) => return self.invoke(Id::BACK),
            (Input::Help, ..) => return self.invoke(Id::HELP),

            // While the cursor is out of sight, Enter only scrolls back to it.
            (Input::Enter, ..) if hides_focus && bound.is_none() => {}
            (Input::Left | Input::Right, Some((id, Kind::Button)), None) if has_stop_beside => {
                self.move_to_stop(id, turn)
            }
            (Input::Enter, Some((id, Kind::Button | Kind::Adder)), _) => return self.press_button(id),
            (Input::Enter, Some((id, Kind::Cell { .. })), _) => self.tap_cell(id),
            (Input::Enter, Some((_, Kind::Field(_))), None)
                if self.controls == Controls::Buttons && !turns =>
            {
                self.offer_keypad()
            }
            (Input::Left, ..) if turns => self.turn(Turn::Back),
            (Input::Right, ..) if turns => self.turn(Turn::Forward),
            // In a field for a number, a command keeps its key unless a number may have that character.
            (Input::Char(key), Some((_, Kind::Field(format))), Some(id))
                if !format.purpose.is_for_words() && !matches!(key, '0'..='9' | '-' | '.' | ',') =>
            {
                return self.invoke(id);
            }
            // The field takes the input here, or declines it and lets it fall through.
            (_, Some((_, Kind::Field(_))), _) if self.edit(input) => {}

            (_, _, Some(id)) => return self.invoke(id),

            (Input::Char(_), Some((id, Kind::Adder)), _) => {
                self.act(Action::Do(id));
                self.edit(input);
            }
            // The cursor moves to the next cell here, or is at the board's edge and lets the input fall through.
            (_, Some((id, Kind::Cell { .. })), _) if self.move_on_board(id, input) => {}
            (Input::Right, Some(_), _) | (Input::Enter, None, _) => self.go_to_tools(),
            // Right changes this control, and a form may have no other way to its footer.
            (Input::Enter, ..) if turns && is_on_last_stop => self.go_to_tools(),
            (Input::Up | Input::Down, ..) if may_scroll => self.scroll(Pane::Rows, turn),
            (Input::Up | Input::BackTab | Input::Down | Input::Tab | Input::Enter, Some((id, _)), _) => {
                self.move_to_stop(id, turn)
            }
            _ => self.act(Action::Key(input)),
        }
        Reply::Continue
    }

    fn go_to_tools(&mut self) {
        self.session.tool = self.tools(None).first;
    }

    /// Gives `None` if `input` moves the cursor off the tools, and should go to the focused control instead.
    fn route_on_tool(&mut self, tool: Id, input: Input) -> Option<Reply> {
        let tools = self.tools(Some(tool));
        self.session.tool = match (input, tools.kind) {
            (Input::Enter, Some(Kind::Scroller(pane, turn))) => {
                self.scroll(pane, turn);
                Some(tool)
            }
            (Input::Enter, _) => return Some(self.invoke(tool)),
            (Input::Left, _) => tools.before,
            (Input::Right, _) => tools.after.or(Some(tool)),
            _ => return None,
        };
        Some(Reply::Continue)
    }

    /// Does what a command or a button stands for.
    pub(super) fn invoke(&mut self, id: Id) -> Reply {
        self.session.tool = None;
        match (id, self.showing_id()) {
            (Id::HELP, _) => self.open_overlay(Overlay::Help),
            (Id::CLEAR, _) => self.open_overlay(Overlay::QUESTION),
            (Id::MORE, _) => self.offer_more(),
            (Id::SCROLL, _) => self.scroll(Pane::Rows, Turn::Forward),
            (Id::KEYPAD, _) => self.offer_keypad(),
            (Id::BACK, None) => {}
            (Id::BACK, Some(_)) => match self.binding(Input::Esc).0 {
                Some(Id::BACK) => self.act(Action::Do(Id::BACK)),
                Some(bound) => return self.invoke(bound),
                None if P::ONLY.is_some() && self.menu.has_quit => return Reply::Quit,
                None => self.open_menu(),
            },
            (_, None) if id == Id::new(menu::QUIT) => {
                // Leaving Quit selected would make Enter quit again after a resume.
                self.menu.row = Menu::new::<P>().row;
                return Reply::Quit;
            }
            (_, None) => self.open_from_menu(id),
            (_, Some(_)) => self.act(Action::Do(id)),
        }
        Reply::Continue
    }

    /// A button that moves the cursor to a field opens the keypad too, if there is no keyboard.
    pub(super) fn press_button(&mut self, id: Id) -> Reply {
        let before = (self.showing, self.has_dialog(), self.focus());
        let reply = self.invoke(id);
        if self.controls.need_keypad() && self.showing == before.0 && self.focus() != before.2 {
            self.settle();
            // A dialog that opens or closes moves the cursor too, but adds no field.
            if self.has_dialog() == before.1 {
                self.offer_keypad();
            }
        }
        reply
    }

    pub(super) fn tap_cell(&mut self, id: Id) {
        self.session.tool = None;
        if let Some((column, row)) = id.as_cell() {
            self.act(Action::Tap { column, row });
        }
    }

    pub(super) fn scroll(&mut self, pane: Pane, turn: Turn) {
        self.top_layout_mut().scroll(pane, turn);
        self.session.has_scrolled = true;
    }

    pub(super) fn move_focus(&mut self, id: Id) {
        (self.session.tool, self.session.has_scrolled) = (None, false);
        if Some(id) != self.focus() {
            self.keep_focus(Some(id));
            self.act(Action::Focus(id));
        }
    }

    /// Any action but `Edit` or `Key` may rewrite the focused field's text, so the editor is then reset.
    pub(super) fn act(&mut self, action: Action<'_>) {
        let focus = self.focus();
        match (self.current_mut(), action) {
            (Some(program), _) => program.act(action),
            (None, Action::Focus(id)) => self.menu.choose::<P>(id.number() as u8),
            (None, _) => {}
        }
        if focus != self.focus() {
            (self.session.editor, self.session.has_scrolled) = (Editor::ARRIVED, false);
        } else if !matches!(action, Action::Edit(..) | Action::Key(_)) {
            self.session.editor = Editor::ARRIVED;
        }
    }

    /// Moves the cursor to the next cell, and says whether `input` is an arrow that leads to one.
    fn move_on_board(&mut self, from: Id, input: Input) -> bool {
        let next = from.as_cell().and_then(|(column, row)| match input {
            Input::Up => Some(Id::cell(column, row.checked_sub(1)?)),
            Input::Down => Some(Id::cell(column, row.checked_add(1)?)),
            Input::Left => Some(Id::cell(column.checked_sub(1)?, row)),
            Input::Right => Some(Id::cell(column.checked_add(1)?, row)),
            _ => None,
        });
        let mut exists = false;
        self.read_view(None, &mut |widget| exists |= widget.id == next);
        let Some(next) = next.filter(|_| exists) else { return false };
        self.move_focus(next);
        true
    }

    /// Moves the cursor to the control before or after `from`, going round at the ends. A board is one stop.
    fn move_to_stop(&mut self, from: Id, turn: Turn) {
        let cell = if from.as_cell().is_some() { from } else { Id::cell(0, 0) };
        let is_stop = |id: Id, kind: Kind| kind.takes_focus() && (id == cell || id.as_cell().is_none());
        if let Some(next) = self.next_wrapping(from, turn, &is_stop) {
            self.move_focus(next);
        }
    }

    /// The widget before or after `from` among those that pass `test`, going round at the ends.
    pub(super) fn next_wrapping(&self, from: Id, turn: Turn, test: &dyn Fn(Id, Kind) -> bool) -> Option<Id> {
        let found = self.neighbours(Some(from), test);
        if turn == Turn::Forward { found.after.or(found.first) } else { found.before.or(found.last) }
    }

    fn tools(&self, around: Option<Id>) -> Neighbours {
        self.neighbours(around, &|_, kind| kind.is_tool())
    }

    /// What lies `around` an id, in reading order, among the widgets that pass `test`.
    fn neighbours(&self, around: Option<Id>, test: &dyn Fn(Id, Kind) -> bool) -> Neighbours {
        let mut found = Neighbours::default();
        self.read_widgets(&mut |widget| {
            if widget.id.is_some_and(|id| test(id, widget.kind)) {
                if widget.id == around {
                    (found.before, found.kind) = (found.last, Some(widget.kind));
                } else if found.kind.is_some() {
                    found.after = found.after.or(widget.id);
                }
                (found.first, found.last) = (found.first.or(widget.id), widget.id);
            }
        });
        found
    }
}

#[derive(Default)]
struct Neighbours {
    first: Option<Id>,
    before: Option<Id>,
    /// The kind of the widget whose neighbours these are, once it has been found.
    kind: Option<Kind>,
    after: Option<Id>,
    last: Option<Id>,
}
