//! A game's dialog: any buttons, and then the number, the switch and the seed that deal the game.

use super::{Cursor, Edit, Kind, NumberEntry, ROW_HEIGHT, SeedEntry, entry_of, widgets};
use crate::gfx::{Canvas, Colour, Damage, Rect, Style};
use crate::rules::RangeError;
use crate::save::{Reader, Writer};
use crate::screens::{Input, chrome};

/// The rows that follow the buttons.
const NUMBER: u8 = 0;
const SWITCH: u8 = 1;
const SEED: u8 = 2;

/// What one game's dialog says.
pub(crate) struct Wording {
    pub area: Rect,
    pub title: &'static str,
    pub buttons: &'static [&'static str],
    /// For the number, the switch and the seed.
    pub captions: [&'static str; 3],
    pub range: RangeError,
    /// Off, then on.
    pub switch: [&'static str; 2],
}

impl Wording {
    fn first_setting(&self) -> u8 {
        self.buttons.len() as u8
    }

    fn rows(&self) -> u8 {
        self.first_setting() + SEED + 1
    }

    fn kind_of(&self, row: u8) -> Option<Kind> {
        match row.checked_sub(self.first_setting())? {
            NUMBER => Some(Kind::Number(self.range)),
            SEED => Some(Kind::Seed),
            _ => None,
        }
    }

    fn row_area(&self, row: u8) -> Rect {
        let button = self.area.inset(6, 0).strip(28 + 17 * i32::from(row), ROW_HEIGHT);
        if row < self.first_setting() { button } else { button.moved(0, 4).with_left(button.left() + 34) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub seed: u64,
    pub number: u8,
    pub switch: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Dialog {
    cursor: Cursor,
    number: NumberEntry,
    switch: bool,
    seed: SeedEntry,
}

impl Dialog {
    pub fn new(Settings { seed, number, switch }: Settings, row: u8) -> Self {
        Self { cursor: Cursor::at(row), number: entry_of(number.into()), switch, seed: entry_of(seed) }
    }

    /// Returns the row on which Enter was pressed, if it was.
    pub fn input(&mut self, wording: &Wording, input: Input, damage: &mut Damage) -> Option<u8> {
        let before = self.cursor;
        let edit = match (wording.kind_of(before.row), input) {
            (Some(Kind::Seed), _) => self.cursor.edit(Kind::Seed, &mut self.seed, input),
            (Some(kind), _) => self.cursor.edit(kind, &mut self.number, input),
            (None, Input::Left | Input::Right) if before.row == wording.first_setting() + SWITCH => {
                self.switch = !self.switch;
                Edit::Changed
            }
            (None, _) => Edit::Declined,
        };
        match (edit, input) {
            (Edit::Declined, Input::Enter) => return Some(before.row),
            (Edit::Declined, _) => self.cursor.navigate(input, wording.rows()),
            _ => {}
        }
        if edit == Edit::Changed || self.cursor != before {
            damage.add_all();
        }
        None
    }

    /// `None` while an entry is bad.
    pub fn settings(&self, wording: &Wording) -> Option<Settings> {
        let (seed, number) = (super::entry::seed(&self.seed).ok()?, wording.range.parse(&self.number).ok()?);
        Some(Settings { seed, number, switch: self.switch })
    }

    pub fn draw(&self, wording: &Wording, canvas: &mut Canvas<'_>) {
        canvas.fill(wording.area.moved(3, 3), Colour::Ink);
        canvas.boxed(wording.area, Colour::Gold, Colour::Panel);
        canvas.label(wording.area.strip(4, 22), Style::centre(Colour::Gold).scaled(2), wording.title);
        let mut bad_row = None;
        for row in 0..wording.rows() {
            let (area, cursor) = (wording.row_area(row), self.cursor.on(row));
            if let Some(text) = wording.buttons.get(usize::from(row)) {
                widgets::button(canvas, area, text, cursor.is_some());
                continue;
            }
            let caption = wording.captions.get(usize::from(row - wording.first_setting()));
            widgets::caption(canvas, area, caption.unwrap_or(&""));
            if let Some(kind) = wording.kind_of(row) {
                let entry = if kind == Kind::Seed { self.seed.as_view() } else { &self.number };
                widgets::field(canvas, area, kind, entry, cursor);
                if let Some(problem) = kind.problem(entry).filter(|_| bad_row.is_none() || cursor.is_some()) {
                    bad_row = Some((area, problem));
                }
            } else {
                let [off, on] = wording.switch;
                widgets::choice(canvas, area, cursor.is_some(), &if self.switch { on } else { off });
            }
        }
        let is_on_button = self.cursor.row < wording.first_setting();
        let keys = if is_on_button {
            "↑↓:choose|Enter:do it"
        } else {
            "↑↓:field|←→:change, or type|Enter:play"
        };
        chrome::footer(canvas, widgets::keys(self.cursor, keys));
        if let Some((area, problem)) = bad_row {
            widgets::explain(canvas, area, problem, wording.row_area(self.cursor.row));
        }
    }

    pub fn save(dialog: Option<&Self>, out: &mut Writer<'_>) {
        out.flag(dialog.is_some());
        if let Some(dialog) = dialog {
            dialog.cursor.save(out);
            out.text(&dialog.number);
            out.flag(dialog.switch);
            out.text(&dialog.seed);
        }
    }

    pub fn load(wording: &Wording, input: &mut Reader<'_>) -> Option<Option<Self>> {
        if !input.flag()? {
            return Some(None);
        }
        let cursor = Cursor::load(input, wording.rows(), &|row| wording.kind_of(row))?;
        Some(Some(Self { cursor, number: input.entry()?, switch: input.flag()?, seed: input.entry()? }))
    }
}
