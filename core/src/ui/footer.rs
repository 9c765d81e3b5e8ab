//! A screen's table of keys, and the footer that is made from it.

use super::{Controls, Id, Input, Kind, Ui, theme};
use crate::gfx::{Rect, Style, text_width};
use crate::text::text;

const PADDING: i32 = 3;
const GAP: i32 = 1;

/// A table holds references, as most rows are in several.
pub(crate) type Keys = &'static [&'static Key];

/// A row of the one table that gives a screen its keys, its footer and its help.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub input: Option<Input>,
    /// What to call the key, or the keys that a note is about.
    pub name: &'static str,
    /// `Id::NONE` in a note.
    pub id: Id,
    /// Empty for a key that another row speaks for.
    pub label: &'static str,
}

impl Key {
    pub const KEYPAD: &Self = &Self::tool(Id::KEYPAD, "Keypad");
    pub const KEYPAD_ON_ENTER: &Self = &Self::new(Input::Enter, "Enter", Id::KEYPAD, "Keypad");
    pub const CLEAR: &Self = &Self::tool(Id::CLEAR, "Clear");
    pub const HELP: &Self = &Self::new(Input::Help, "F1", Id::HELP, "Help");
    /// Says that Right leads to the footer, which is how six buttons reach it.
    pub const TO_TOOLS: &Self = &Self::note(Input::Right, "→", "buttons");

    pub const fn new(input: Input, name: &'static str, id: Id, label: &'static str) -> Self {
        Self { input: Some(input), name, id, label }
    }

    pub const fn unlisted(input: Input, id: Id) -> Self {
        Self::new(input, "", id, "")
    }

    /// A button with no key.
    pub const fn tool(id: Id, label: &'static str) -> Self {
        Self { input: None, name: "", id, label }
    }

    /// Words about keys, for a user who has `input`.
    pub const fn note(input: Input, name: &'static str, label: &'static str) -> Self {
        Self::new(input, name, Id::NONE, label)
    }

    /// What `input` does, by `table`.
    pub fn find(table: Keys, input: Input) -> Option<Id> {
        table.iter().find(|key| key.input == Some(input) && key.id != Id::NONE).map(|key| key.id)
    }

    /// The name, if this key is listed and the user has it.
    pub fn name_with(&self, controls: Controls) -> Option<&'static str> {
        self.input.filter(|&input| controls.have(input) && !self.label.is_empty()).map(|_| self.name)
    }

    fn width(&self, name: Option<&str>) -> i32 {
        text_width(&self.label) + name.map_or(0, |name| PADDING + text_width(&name)) + 2 * PADDING
    }
}

impl Ui<'_> {
    pub fn footer_height(&self) -> i32 {
        if matches!(self.controls, Controls::Touch | Controls::Phone) { 22 } else { self.row_height }
    }

    /// Buttons go on the right, with their keys if there is room. Notes have what is left.
    pub fn footer(&mut self, area: Rect, keys: &[&Key]) {
        self.canvas.fill(area, theme::PANEL);
        let (controls, keys) = (self.controls, || keys.iter().copied());
        // Six buttons find a hint or an undo in the game's dialog instead.
        let is_usable = |key: &Key| {
            controls != Controls::Buttons
                || key.id >= Id::CLEAR
                || key.input.is_none_or(|input| controls.have(input))
        };
        let buttons = || keys().filter(|key| key.id != Id::NONE && !key.label.is_empty() && is_usable(key));
        let total = |has_names: bool| -> i32 {
            buttons().map(|key| key.width(key.name_with(controls).filter(|_| has_names)) + GAP).sum()
        };
        let has_names = total(true) <= area.width();
        let mut notes = area.inset(0, 1);
        let mut row = notes.cut_right(total(has_names));

        for key in keys().filter(|key| key.id == Id::NONE) {
            if let Some(name) = key.name_with(controls).filter(|&name| key.width(Some(name)) <= notes.width())
            {
                let place = notes.cut_left(key.width(Some(name)));
                self.canvas.line(place.inset(PADDING, 0), Style::left(theme::ACCENT), &name);
                self.canvas.line(place.inset(PADDING, 0), Style::right(theme::QUIET), &key.label);
                self.describe(place, &text!("{} {}", name, key.label));
            }
        }
        for key in buttons() {
            let name = key.name_with(controls).filter(|_| has_names);
            self.footer_button(row.cut_left(key.width(name)), key, name);
            row.cut_left(GAP);
        }
    }

    fn footer_button(&mut self, area: Rect, key: &Key, name: Option<&str>) {
        let [ground, ink, name_ink] = if key.id == self.cursor.tool {
            [theme::ACCENT, theme::WELL, theme::WELL]
        } else {
            [theme::BORDER, theme::TEXT, theme::ACCENT]
        };
        self.canvas.fill(area, ground);
        self.canvas.line(area.inset(PADDING, 0), Style::left(ink), &key.label);
        let Some(name) = name else { return self.widget(key.id, Kind::Tool, area, &key.label) };
        self.canvas.line(area.inset(PADDING, 0), Style::right(name_ink), &name);
        self.widget(key.id, Kind::Tool, area, &text!("{} ({})", key.label, name));
    }
}
