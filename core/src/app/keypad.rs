//! The keypad on the screen, for a user with no keyboard.

use super::overlay::Overlay;
use super::{App, Programs};
use crate::gfx::{GLYPH_HEIGHT, Rect, Style, share};
use crate::screens::Screen;
use crate::text::text;
use crate::ui::{Controls, Format, Id, Input, Kind, Ui, theme};

// The keys that do more than type, as bytes that no keypad types.
const ERASE: u8 = b'~';
const ERASE_ALL: u8 = b'#';
const CASE: u8 = b'^';
const LEFT: u8 = b'<';
const RIGHT: u8 = b'>';
const DONE: u8 = b'=';
/// Four rows each. A key's id is its place here.
const DIGITS: &[u8] = b"123~456<789>#0.=";
const LETTERS: &[u8] = b"abcdefgh~ijklmnop<qrstuvwx>yz-'./ ^=";
const ROWS: u8 = 4;
const WIDTH: i32 = 216;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Keypad {
    format: Format,
    /// The key that Enter presses.
    lit: u8,
    is_upper_case: bool,
}

impl Keypad {
    fn keys(self) -> &'static [u8] {
        if self.format == Format::Name { LETTERS } else { DIGITS }
    }

    fn columns(self) -> u8 {
        self.keys().len() as u8 / ROWS
    }

    fn cased(self, key: u8) -> char {
        char::from(if self.is_upper_case { key.to_ascii_uppercase() } else { key })
    }

    /// Moves the light by whole rows and columns, wrapping at the edges.
    fn moved(self, down: u8, right: u8) -> Self {
        let columns = self.columns().max(1);
        let (row, column) = ((self.lit / columns + down) % ROWS, (self.lit % columns + right) % columns);
        Self { lit: row * columns + column, ..self }
    }

    pub fn view(self, ui: &mut Ui<'_>, area: Rect, screen: &dyn Screen) {
        let Some((field, entry)) = ui.focused_field.and_then(|field| Some((field, screen.entry(field.id)?)))
        else {
            return;
        };
        let keys_height = i32::from(ROWS) * (ui.row_height + 8);
        let mut inside = ui.dialog(area, WIDTH, 3 * GLYPH_HEIGHT + 4 + ui.row_height + keys_height);
        let mut keys = inside.cut_bottom(keys_height);
        let (caption, well) = (inside.cut_top(GLYPH_HEIGHT + 2), inside.cut_top(ui.row_height));
        ui.canvas.line(caption, Style::left(theme::ACCENT), &field);
        // Here the field is only to be read, so it has no arrows.
        ui.behind(true, |ui| ui.plain_field(well, &field, entry));
        ui.describe(caption.union(well), &text!("{}: {}", field, entry.as_str()));
        if let Some(problem) = field.problem(entry) {
            ui.paragraph(&mut inside.inset(0, 1), theme::ACCENT, &problem);
        }

        let tool = core::mem::replace(&mut ui.cursor.tool, Id(self.lit));
        let (width, height) = (share(WIDTH, self.columns().into()), keys_height / i32::from(ROWS));
        let mut row = keys.cut_top(height);
        for (index, &key) in (0..).zip(self.keys()) {
            if row.width() < width {
                row = keys.cut_top(height);
            }
            let place = row.cut_left(width).inset(1, 1);
            let (face, name) = match key {
                ERASE => ("Del", "Erase"),
                ERASE_ALL => ("Del all", "Erase all"),
                CASE => ("a/A", "Shift"),
                DONE => ("OK", "OK"),
                b' ' => ("Spc", "Space"),
                LEFT => ("←", "Left"),
                RIGHT => ("→", "Right"),
                _ => {
                    ui.button(place, Id(index), Kind::Shortcut, &self.cased(key));
                    continue;
                }
            };
            ui.symbol_button(place, Id(index), Kind::Shortcut, &face, &name);
        }
        ui.cursor.tool = tool;
    }
}

impl<P: Programs> App<P> {
    /// Opens on OK, so that Enter twice changes nothing.
    pub(super) fn open_keypad(&mut self, format: Format) {
        // A stray tap must not replace an amount.
        self.session.editor.has_begun |= format == Format::Amount;
        let keypad = Keypad { format, lit: 0, is_upper_case: false };
        self.show_keypad(Keypad { lit: ROWS * keypad.columns() - 1, ..keypad });
    }

    /// The arrows and Enter work the keypad. Anything that a keyboard types goes straight to the field.
    pub(super) fn route_in_keypad(&mut self, keypad: Keypad, input: Input) {
        let moved = match input {
            Input::Up => keypad.moved(ROWS - 1, 0),
            Input::Down => keypad.moved(1, 0),
            Input::Left => keypad.moved(0, keypad.columns() - 1),
            Input::Right => keypad.moved(0, 1),
            Input::Enter => return self.invoke_in_keypad(keypad, Id(keypad.lit)),
            _ => {
                self.edit(keypad.format, input);
                return self.show_keypad(keypad);
            }
        };
        self.session.overlay = Some(Overlay::Keypad(moved));
    }

    pub(super) fn invoke_in_keypad(&mut self, keypad: Keypad, Id(index): Id) {
        // With a keyboard, a click leaves Enter on OK.
        let keypad =
            if self.controls == Controls::Keyboard { keypad } else { Keypad { lit: index, ..keypad } };
        let input = match keypad.keys().get(usize::from(index)).copied() {
            None | Some(DONE) => return self.session.overlay = None,
            Some(CASE) => {
                let flipped = Keypad { is_upper_case: !keypad.is_upper_case, ..keypad };
                return self.session.overlay = Some(Overlay::Keypad(flipped));
            }
            Some(ERASE_ALL) => {
                let focus = self.current().focus();
                self.current_mut().entry_mut(focus).into_iter().for_each(|entry| entry.clear());
                Input::End
            }
            Some(ERASE) => Input::Backspace,
            Some(LEFT) => Input::Left,
            Some(RIGHT) => Input::Right,
            Some(key) => Input::Char(keypad.cased(key)),
        };
        self.edit(keypad.format, input);
        self.show_keypad(keypad);
    }

    /// Each word of a name starts with a capital.
    fn show_keypad(&mut self, keypad: Keypad) {
        let entry = self.current().entry(self.current().focus());
        let before_caret =
            entry.and_then(|entry| entry.chars().nth_back(self.session.editor.after_caret.into()));
        let is_upper_case = before_caret.is_none_or(|character| character == ' ');
        self.session.overlay = Some(Overlay::Keypad(Keypad { is_upper_case, ..keypad }));
    }
}
