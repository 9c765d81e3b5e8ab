//! The whole screen as one view: a program, whatever is on top of it, and the footer.

use super::overlay::Overlay;
use super::{App, Notice, Programs, Warning};
use crate::LoadError;
use crate::gfx::{Canvas, Rect, Shape, text_height};
use crate::ui::{Controls, Cursor, Field, Id, Input, Key, Keys, Kind, Ui, Widget};

const MOST_KEYS: usize = 14;
const MENU: Keys = &[&Key::new(Input::Esc, "Esc", Id::BACK, "Menu")];
const QUIT: Keys = &[&Key::new(Input::Esc, "Esc", Id::BACK, "Quit")];
const CLOSE: &Key = &Key::new(Input::Esc, "Esc", Id::BACK, "Close");

impl<P: Programs> App<P> {
    /// Reads the view for the shapes that touch `area`.
    pub(super) fn read_shapes(&self, area: Rect, sink: &mut dyn FnMut(Rect, &Shape<'_>)) {
        self.view(Canvas::new(area, sink), None);
    }

    /// Reads the view for its widgets, in reading order.
    pub(super) fn read_widgets(&self, listener: &mut dyn FnMut(&Widget<'_>)) {
        self.view(Canvas::new(Rect::NOWHERE, &mut |_, _| {}), Some(listener));
    }

    /// How the control with the focus behaves.
    pub(super) fn focused_kind(&self) -> Option<Kind> {
        let (focus, mut kind) = (self.current().focus(), None);
        self.read_widgets(&mut |widget| {
            if widget.id == focus && widget.kind.takes_focus() {
                kind = Some(widget.kind);
            }
        });
        kind
    }

    pub(super) fn cursor(&self) -> Cursor {
        Cursor {
            focus: self.current().focus(),
            tool: self.session.tool,
            after_caret: self.session.editor.after_caret,
        }
    }

    /// The screen's own keys, between the keypad's if `field` can use it and those that every screen has.
    pub(super) fn keys(&self, field: Option<Field>) -> heapless::Vec<&'static Key, MOST_KEYS, u8> {
        let own = self.current().keys();
        let keypad: Keys = match self.controls {
            _ if field.is_none_or(|field| field.format.turns()) => &[],
            Controls::Phone => &[],
            Controls::Buttons if Key::find(own, Input::Enter).is_none() => &[Key::KEYPAD_ON_ENTER],
            _ => &[Key::KEYPAD],
        };
        let help: Keys = if own.iter().any(|key| key.id == Id::HELP) { &[] } else { &[Key::HELP] };
        let back = match (self.showing, P::ONLY) {
            _ if self.current().is_modal() => &[CLOSE],
            (Some(_), None) => MENU,
            (Some(_), Some(_)) if self.menu.has_quit() => QUIT,
            _ => &[],
        };
        let mut keys = heapless::Vec::new();
        for table in [keypad, own, help, back] {
            table.iter().for_each(|&key| _ = keys.push(key));
        }
        debug_assert!(!keys.is_full());
        keys
    }

    fn view<'a>(&self, canvas: Canvas<'a>, listener: Option<&'a mut dyn FnMut(&Widget<'_>)>) {
        let (screen, overlay) = (self.current(), self.session.overlay);
        let mut area = Rect::of(self.screen);
        let ui = &mut Ui::new(canvas, listener, area, self.controls, self.cursor());
        let warning_height = self.warning.map_or(0, |warning| text_height(&warning.text(), area.width()) + 2);
        let footer = area.cut_bottom(ui.footer_height().max(warning_height));
        if overlay == Some(Overlay::Help) {
            self.view_help(ui, area);
        } else {
            ui.behind(overlay.is_some(), |ui| screen.view(ui, area));
        }
        match overlay {
            Some(Overlay::Keypad(keypad)) => keypad.view(ui, area, screen),
            Some(Overlay::Question(answer)) => super::overlay::view_question(ui, area, answer),
            Some(Overlay::Help) | None => {}
        }
        match (self.warning, overlay) {
            _ if !ui.wants(footer) => {}
            (Some(warning), _) => ui.warning(footer, &warning.text()),
            (None, Some(_)) => ui.footer(footer, &[CLOSE]),
            (None, None) => ui.footer(footer, &self.keys(ui.focused_field)),
        }
    }
}

impl Warning {
    fn text(self) -> &'static str {
        match self {
            Self::Notice(Notice::SaveSetAside(LoadError::TooNew)) => {
                "The save is from a newer version. It is kept aside."
            }
            Self::Notice(Notice::SaveSetAside(_)) => "The save was damaged. It has been kept aside.",
            Self::Notice(Notice::SaveFailed) => "Saving failed. You can play on.",
            Self::FieldIsFull => "This field is full.",
        }
    }
}
