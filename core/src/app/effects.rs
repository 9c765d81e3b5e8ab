//! What an input can come to: an action for the program, a move of the focus, or one of the app's own commands.

use super::menu::{self, Menu};
use super::overlay::Overlay;
use super::{App, Programs, Reply};
use crate::kit::bearings::{Bearings, Waypoint};
use crate::kit::commands::Command;
use crate::kit::editing::Editor;
use crate::kit::kind::{Effects, Reach};
use crate::kit::layout::Pane;
use crate::kit::{Action, Controls, Id, Input, Turn};

#[derive(PartialEq, Eq)]
pub(super) struct Whereabouts {
    /// The program on show, and whether it has a dialog.
    screen: (Option<u8>, bool),
    focus: Option<Id>,
}

impl<P: Programs> Effects for App<P> {
    fn controls(&self) -> Controls {
        self.shell.controls
    }

    fn bearings(&mut self) -> &Bearings {
        if self.is_stale {
            self.measure();
        }
        &self.bearings
    }

    fn editor(&mut self) -> &mut Editor {
        &mut self.shell.session.editor
    }

    fn focus(&self) -> Option<Id> {
        self.view().focus()
    }

    fn move_focus(&mut self, id: Id) {
        self.shell.session.tool = None;
        self.shell.session.has_scrolled = false;
        if Some(id) != self.focus() {
            self.shell.session.is_changing = false;
            self.shell.keep_focus(Some(id));
            self.act(Action::Focus(id));
        }
    }

    fn act(&mut self, action: Action<'_>) {
        let focus = self.focus();
        self.is_stale = true;
        self.shell.session.tool = None;
        match (self.current_mut(), action) {
            (Some(program), _) => program.act(action),
            (None, Action::Focus(id)) => self.shell.menu.choose::<P>(id.number() as u8),
            (None, _) => {}
        }
        let has_moved = focus != self.focus();
        self.shell.session.has_scrolled &= !has_moved;
        self.shell.session.is_changing &= !has_moved;
        // Any action but these two may rewrite the focused field's text.
        if has_moved || !matches!(action, Action::Edit(..) | Action::Key(_)) {
            self.shell.session.editor = Editor::ARRIVED;
        }
    }

    fn invoke(&mut self, id: Id) {
        if let Some(overlay) = self.shell.session.overlay {
            return self.invoke_in(overlay, id);
        }
        self.shell.session.tool = None;
        match (id, self.shown_id()) {
            (Id::HELP, _) => self.open_overlay(Overlay::Help),
            (Id::CLEAR, _) => self.open_overlay(Overlay::QUESTION),
            (Id::MORE, _) => self.open_overlay(Overlay::MORE),
            (Id::SCROLL, _) => self.scroll(Pane::Rows, Turn::Forward),
            (Id::KEYPAD, _) => self.offer_keypad(),
            (Id::BACK, None) => {}
            (Id::BACK, Some(_)) => self.go_back(),
            (_, None) if id == Id::new(menu::QUIT) => {
                // Leaving Quit selected would make Enter quit again after a resume.
                self.shell.menu.row = Menu::new::<P>().row;
                self.reply = Reply::Quit;
            }
            (_, None) => self.open_from_menu(id),
            (_, Some(_)) => {
                self.act(Command::arrow_of(id).map_or(Action::Do(id), |&arrow| Action::Key(arrow)))
            }
        }
    }

    fn press(&mut self, id: Id) {
        if !self.shell.controls.need_keypad() {
            return self.invoke(id);
        }
        let before = self.whereabouts();
        self.invoke(id);
        let after = self.whereabouts();
        // A dialog that opens or closes moves the focus too, but adds no field.
        if after.screen == before.screen && after.focus != before.focus {
            self.offer_keypad();
        }
    }

    fn offer_keypad(&mut self) {
        self.open_keypad();
    }

    fn scroll(&mut self, pane: Pane, turn: Turn) {
        self.shell.top_layout_mut().scroll(pane, turn);
        self.shell.session.has_scrolled = true;
    }

    fn show_notice(&mut self, notice: &'static str) {
        self.shell.notice = Some(notice);
    }
}

impl<P: Programs> App<P> {
    /// The app as its widgets see it, with the editing that they share.
    pub(super) fn effects(&mut self) -> &mut dyn Effects {
        self
    }

    pub(super) fn whereabouts(&mut self) -> Whereabouts {
        // Only a survey finds a dialog.
        self.bearings();
        Whereabouts { screen: (self.shell.showing, self.shell.has_dialog()), focus: self.focus() }
    }

    /// As [`put_cursor_on`](Self::put_cursor_on), and scrolls to the control if it is a row.
    pub(super) fn step_to(&mut self, next: Waypoint) {
        self.shell.session.has_scrolled &= next.reach == Reach::Tool;
        self.put_cursor_on(next);
    }

    /// Puts the cursor on a control without working it.
    pub(super) fn put_cursor_on(&mut self, Waypoint { id, reach }: Waypoint) {
        let session = &mut self.shell.session;
        match (&mut session.overlay, reach) {
            (_, Reach::Never) => {}
            (Some(overlay), _) => overlay.light(id),
            (None, Reach::Stop) => self.move_focus(id),
            (None, _) => session.tool = Some(id),
        }
    }

    /// Does what Esc does.
    fn go_back(&mut self) {
        match self.bearings().binding(Input::Esc) {
            Some(Id::BACK) => self.act(Action::Do(Id::BACK)),
            Some(bound) => self.invoke(bound),
            None if P::ONLY.is_some() && self.shell.menu.has_quit => self.reply = Reply::Quit,
            None => self.open_menu(),
        }
    }
}
