//! The keypad on the screen, for a user with no keyboard.

use super::overlay::{Keypad, Overlay};
use super::shell::Shell;
use super::view::View;
use super::{App, Programs};
use crate::gfx::{Rect, divided};
use crate::kit::field::Format;
use crate::kit::kind::Effects;
use crate::kit::widgets::button::{ASIDE, Look};
use crate::kit::{Controls, Id, Input, Purpose, Text, Ui};

// The keys that do more than type, as bytes that no keypad types.
const ERASE: u8 = b'~';
const ERASE_ALL: u8 = b'#';
const CASE: u8 = b'^';
const LEFT: u8 = b'<';
const RIGHT: u8 = b'>';
const DONE: u8 = b'=';

impl Keypad {
    fn cased(self, key: u8) -> char {
        char::from(if self.is_upper_case { key.to_ascii_uppercase() } else { key })
    }

    /// On a narrow screen, a row has only as many keys as a finger can tell apart.
    fn columns(self, shell: &Shell) -> i32 {
        let scale = &shell.page_layout.scale;
        let room = i32::from(shell.screen.width) - 2 * scale.margin - scale.step;
        divided(room, if scale.is_touch && !scale.is_tiny { scale.row } else { 1 })
            .min(self.keys.columns.into())
    }

    /// Moves the light by whole rows and columns, wrapping at the edges.
    fn moved(self, down: i32, right: i32, shell: &Shell) -> Self {
        let columns = self.columns(shell).max(1);
        let last = self.keys.bytes.len() as i32 - 1;
        let rows = (divided(last, columns) + 1).max(1);
        let (row, column) = (i32::from(self.lit) / columns + down, i32::from(self.lit) % columns + right);
        Self { lit: (row.rem_euclid(rows) * columns + column.rem_euclid(columns)).min(last) as u8, ..self }
    }
}

impl<P: Programs> View<'_, P> {
    pub(super) fn view_keypad(&self, ui: &mut Ui<'_>, keypad: Keypad) {
        if let Some(program) = self.current() {
            ui.focused_field_of(&|ui| program.view(ui));
        }
        let scale = &ui.layout.scale;
        let columns = (keypad.columns(self.shell) as usize).max(1);
        let mut indices = 0..;
        let width = divided(ui.width() + scale.step, columns as i32);
        // Keys one line high leave a tiny screen room for the field and four rows of keys.
        let height = if scale.is_tiny { scale.line } else { scale.row.max(scale.line + 3 * scale.lead) };
        let look = if scale.is_tiny { Look::Flat } else { Look::Plain };
        for keys in keypad.keys.bytes.chunks(columns) {
            let mut row = ui.row(height);
            for (&key, index) in keys.iter().zip(&mut indices) {
                let mut place = row;
                if row != Rect::NOWHERE {
                    place = row.cut_left(width).cut_left(width - scale.step).cut_bottom(height - scale.step);
                }
                let typed = keypad.cased(key);
                let (face, name): (&dyn Text, &dyn Text) = match key {
                    ERASE => (&"⌫", &"Erase"),
                    ERASE_ALL => (&"Erase", &"Erase all"),
                    CASE => (&"⇧", &"Shift"),
                    DONE if width < 2 * scale.line => (&"↵", &"OK"),
                    DONE => (&"OK", &"OK"),
                    b' ' => (&"␣", &"Space"),
                    LEFT => (&"←", &"Left"),
                    RIGHT => (&"→", &"Right"),
                    _ => (&typed, &typed),
                };
                ui.pressable(place, Id::keypad_key(index), &ASIDE, look, face, name);
            }
        }
    }
}

impl<P: Programs> App<P> {
    /// Opens the keypad if a field has the focus. It opens on OK, so that Enter twice changes nothing.
    pub(super) fn open_keypad(&mut self) {
        if let Some(Format { purpose, keys, .. }) = self.bearings().entry.as_ref().map(|entry| entry.format) {
            // A stray tap must not replace a long number.
            self.shell.session.editor.has_begun |= matches!(purpose, Purpose::Amount | Purpose::Decimal);
            self.shell.session.has_scrolled = false;
            self.show_keypad(Keypad {
                keys: *keys,
                lit: (keys.bytes.len() as u8).saturating_sub(1),
                is_upper_case: false,
            });
        }
    }

    /// The arrows and Enter work the keypad. Anything that a keyboard types goes straight to the field.
    pub(super) fn route_in_keypad(&mut self, keypad: Keypad, input: Input) {
        let (down, right) = match input {
            Input::Up => (-1, 0),
            Input::Down => (1, 0),
            Input::Left => (0, -1),
            Input::Right => (0, 1),
            Input::Enter => return self.invoke_in_keypad(keypad, keypad.lit()),
            _ => {
                self.effects().edit(input);
                return self.show_keypad(keypad);
            }
        };
        self.open_overlay(Overlay::Keypad(keypad.moved(down, right, &self.shell)));
    }

    pub(super) fn invoke_in_keypad(&mut self, keypad: Keypad, id: Id) {
        let index = id.index_from(Id::keypad_key(0), u8::MAX).unwrap_or(u8::MAX);
        // With a keyboard, a click does not move the lit key, so Enter still presses OK.
        let keypad =
            if self.shell.controls == Controls::Keyboard { keypad } else { Keypad { lit: index, ..keypad } };
        let input = match keypad.keys.bytes.get(usize::from(index)).copied() {
            None | Some(DONE) => {
                self.shell.session.overlay = None;
                return;
            }
            Some(CASE) => {
                let flipped = Keypad { is_upper_case: !keypad.is_upper_case, ..keypad };
                self.shell.session.overlay = Some(Overlay::Keypad(flipped));
                return;
            }
            Some(ERASE_ALL) => {
                self.effects().retype("");
                Input::End
            }
            Some(ERASE) => Input::Backspace,
            Some(LEFT) => Input::Left,
            Some(RIGHT) => Input::Right,
            Some(key) => Input::Char(keypad.cased(key)),
        };
        self.effects().edit(input);
        self.show_keypad(keypad);
    }

    /// Each word of a name starts with a capital. If the program has taken the field away, the keypad closes.
    fn show_keypad(&mut self, keypad: Keypad) {
        let after_caret = self.shell.session.editor.after_caret.into();
        let starts_name = self.bearings().entry.as_ref().map(|entry| {
            let starts_word = entry.typed.chars().nth_back(after_caret).is_none_or(|before| before == ' ');
            starts_word && entry.format.purpose == Purpose::Name
        });
        self.shell.session.overlay =
            starts_name.map(|is_upper_case| Overlay::Keypad(Keypad { is_upper_case, ..keypad }));
    }
}
