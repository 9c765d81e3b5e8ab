//! Turning an input into an edit, a move of the cursor, or an action for the screen.

use super::editor::{Edit, Editor, turn_number};
use super::overlay::Overlay;
use super::{App, Programs, Reply, Session, Warning};
use crate::screens::{Action, Program, menu};
use crate::ui::{Controls, Format, Id, Input, Key, Kind, Turn};

impl<P: Programs> App<P> {
    /// The first with a use for `input` takes it: an overlay, a tool, the focus, the screen's keys, the cursor.
    pub(super) fn route(&mut self, input: Input) -> Reply {
        if let Some(overlay) = self.session.overlay {
            self.route_in(overlay, input);
            return Reply::Continue;
        }
        let tool = core::mem::replace(&mut self.session.tool, Id::NONE);
        let (focus, kind) = (self.current().focus(), self.focused_kind());
        let turns =
            matches!(kind, Some(Kind::Choice)) || matches!(kind, Some(Kind::Field(format)) if format.turns());
        let bound = Key::find(self.current().keys(), input);
        match (input, kind, bound) {
            (Input::Esc, ..) => return self.invoke(Id::BACK),
            (Input::Help, ..) => return self.invoke(Id::HELP),
            (Input::Enter, ..) if tool != Id::NONE => return self.invoke_tool(tool),
            (Input::Left, ..) if tool != Id::NONE => {
                self.session.tool = self.neighbours(tool, is_tool).before
            }
            (Input::Right, ..) if tool != Id::NONE => {
                let next = self.neighbours(tool, is_tool).after;
                self.session.tool = if next == Id::NONE { tool } else { next };
            }

            (Input::Enter, Some(Kind::Button), _) => return self.invoke_button(focus),
            (Input::Enter, Some(Kind::Field(format)), None)
                if self.controls == Controls::Buttons && !turns =>
            {
                self.open_keypad(format)
            }
            (Input::Left, Some(kind), _) if turns => self.turn(kind, Turn::Back),
            (Input::Right, Some(kind), _) if turns => self.turn(kind, Turn::On),
            // The field takes the input here, or declines it and lets it fall through.
            (_, Some(Kind::Field(format)), _) if self.edit(format, input) => {}

            (_, _, Some(id)) => return self.invoke(id),

            (Input::Right, Some(_), _) => self.session.tool = self.neighbours(Id::NONE, is_tool).first,
            (Input::Up | Input::BackTab, ..) if focus != Id::NONE => {
                let stops = self.neighbours(focus, Kind::takes_focus);
                self.focus(if stops.before == Id::NONE { stops.last } else { stops.before });
            }
            (Input::Down | Input::Tab | Input::Enter, ..) if focus != Id::NONE => {
                let stops = self.neighbours(focus, Kind::takes_focus);
                self.focus(if stops.after == Id::NONE { stops.first } else { stops.after });
            }
            _ => {
                self.act(Action::Unbound(input));
                // Typing on a button may have made a field to type in.
                if let (Some(Kind::Button), Some(Kind::Field(format))) = (kind, self.focused_kind()) {
                    self.edit(format, input);
                }
            }
        }
        Reply::Continue
    }

    /// Does what a key, a tool or a cell stands for.
    pub(super) fn invoke(&mut self, id: Id) -> Reply {
        self.session.tool = Id::NONE;
        match (id, self.showing) {
            (Id::HELP, _) => self.session.overlay = Some(Overlay::Help),
            (Id::CLEAR, _) => self.session.overlay = Some(Overlay::Question(Id::BACK)),
            (Id::KEYPAD, _) => self.offer_keypad(),
            (Id::BACK, _) if self.current().is_modal() => self.act(Action::Do(id)),
            (Id::BACK, _) if P::ONLY.is_none() => (self.showing, self.session) = (None, Session::FRESH),
            (Id::BACK, _) if self.menu.has_quit() => return Reply::Quit,
            (Id::BACK, _) => {}
            (menu::QUIT, None) => {
                self.act(Action::Do(id));
                return Reply::Quit;
            }
            (_, None) => Program::with_id(id.0).into_iter().for_each(|program| self.open(program)),
            (_, Some(_)) => self.act(Action::Do(id)),
        }
        Reply::Continue
    }

    /// The cursor stays on a tool that only changes the view, such as the one that turns a page.
    fn invoke_tool(&mut self, id: Id) -> Reply {
        let state = |app: &Self| {
            let focus = app.current().focus();
            let entry_length = app.current().entry(focus).map(|entry| entry.len());
            (app.showing, focus, entry_length, app.session.overlay.is_some(), app.save_stamp())
        };
        let (before, reply) = (state(self), self.invoke(id));
        if state(self) == before {
            self.session.tool = id;
        }
        reply
    }

    /// A button that leads to a field opens the keypad too, if there is no keyboard.
    pub(super) fn invoke_button(&mut self, id: Id) -> Reply {
        let (showing, reply) = (self.showing, self.invoke(id));
        if self.controls.need_keypad() && self.showing == showing {
            self.offer_keypad();
        }
        reply
    }

    pub(super) fn offer_keypad(&mut self) {
        if let Some(Kind::Field(format)) = self.focused_kind() {
            self.open_keypad(format);
        }
    }

    pub(super) fn focus(&mut self, id: Id) {
        self.session.tool = Id::NONE;
        if id != self.current().focus() {
            self.act(Action::Focus(id));
        }
    }

    /// Turns the choice or the number that has the focus.
    pub(super) fn turn(&mut self, kind: Kind, turn: Turn) {
        let focus = self.current().focus();
        self.session.editor = Editor::ARRIVED;
        match (kind, self.current_mut().entry_mut(focus)) {
            (Kind::Field(Format::Number(range)), Some(entry)) => turn_number(entry, range, turn),
            _ => self.act(Action::Turn(focus, turn)),
        }
    }

    /// Whether the field with the focus had a use for `input`.
    pub(super) fn edit(&mut self, format: Format, input: Input) -> bool {
        let (focus, mut editor) = (self.current().focus(), self.session.editor);
        let edit = self
            .current_mut()
            .entry_mut(focus)
            .map_or(Edit::Declined, |entry| editor.edit(format, entry, input));
        self.session.editor = editor;
        if edit == Edit::NoRoom {
            self.warning = Some(Warning::FieldIsFull);
        }
        edit != Edit::Declined
    }

    /// Any action but a spare key may move the focus or rewrite its entry, so editing starts again.
    pub(super) fn act(&mut self, action: Action) {
        let focus = self.current().focus();
        self.current_mut().act(action);
        if !matches!(action, Action::Unbound(_)) || focus != self.current().focus() {
            self.session.editor = Editor::ARRIVED;
        }
    }

    /// What lies around `id`, in reading order, among the widgets of the kinds that pass `test`.
    fn neighbours(&self, id: Id, test: fn(Kind) -> bool) -> Neighbours {
        let mut found = Neighbours { first: Id::NONE, before: Id::NONE, after: Id::NONE, last: Id::NONE };
        self.read_widgets(&mut |widget| {
            if test(widget.kind) {
                match found.last {
                    Id::NONE => found.first = widget.id,
                    last if widget.id == id => found.before = last,
                    last if last == id => found.after = widget.id,
                    _ => {}
                }
                found.last = widget.id;
            }
        });
        found
    }
}

/// Each is `Id::NONE` if there is none.
struct Neighbours {
    first: Id,
    before: Id,
    after: Id,
    last: Id,
}

fn is_tool(kind: Kind) -> bool {
    kind == Kind::Tool
}
