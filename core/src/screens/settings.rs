//! A game's dialog: any buttons, and then the number, the switch and the seed that deal the game.

use super::Action;
use crate::gfx::{GLYPH_HEIGHT, Rect, Style};
use crate::rules::RangeError;
use crate::save::{Reader, Saved, Writer};
use crate::ui::{self, Entry, Field, Id, Input, Key, Kind, NumberEntry, SeedEntry, Ui, entry_of, theme};

pub(super) const NUMBER: Id = Id(1);
const SWITCH: Id = Id(2);
const SEED: Id = Id(3);
/// Plays with the settings. A game's own ids are from 4 to 8, and from 10 up.
pub(super) const PLAY: Id = Id(9);

const PLAY_KEY: Key = Key::new(Input::Enter, "Enter", PLAY, "Play");
const WIDTH: i32 = 196;
const TITLE_HEIGHT: i32 = 22;
const CAPTION_WIDTH: i32 = 34;
const MESSAGE_HEIGHT: i32 = 2 * GLYPH_HEIGHT + 2;

/// What one game's dialog says.
pub(super) struct Wording {
    pub title: &'static str,
    pub buttons: &'static [(Id, &'static str)],
    pub number: (&'static str, RangeError),
    /// Its caption, and what it is when off and when on.
    pub switch: [&'static str; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Settings {
    pub seed: u64,
    pub number: u8,
    pub switch: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Dialog {
    pub focus: Id,
    number: NumberEntry,
    switch: bool,
    seed: SeedEntry,
}

impl Dialog {
    pub fn new(Settings { seed, number, switch }: Settings, focus: Id) -> Self {
        Self { focus, number: entry_of(number.into()), switch, seed: entry_of(seed) }
    }

    /// `None` while an entry is bad.
    pub fn settings(&self, wording: &Wording) -> Option<Settings> {
        let (seed, number) = (ui::seed(&self.seed).ok()?, wording.number.1.parse(&self.number).ok()?);
        Some(Settings { seed, number, switch: self.switch })
    }

    pub fn view(&self, ui: &mut Ui<'_>, area: Rect, wording: &Wording) {
        let pitch = ui.row_height + 2;
        // A dialog with no buttons of its own gets one to press.
        let rows = wording.buttons.len().max(1) as i32 + 3;
        let mut inside = ui.dialog(area, WIDTH, TITLE_HEIGHT + rows * pitch + MESSAGE_HEIGHT);
        ui.label(inside.cut_top(TITLE_HEIGHT), Style::centre(theme::ACCENT).scaled(2), &wording.title);
        for &(id, text) in wording.buttons {
            ui.button(inside.cut_top(pitch).inset(0, 1), id, Kind::Button, &text);
        }

        let mut row = |ui: &mut Ui<'_>, caption: &str| {
            let mut row = inside.cut_top(pitch).inset(0, 1);
            ui.caption(&mut row, CAPTION_WIDTH, &caption);
            row
        };
        let number = Field::number(NUMBER, wording.number.0, wording.number.1);
        let seed = Field::seed(SEED);
        let [switch, off, on] = wording.switch;
        let places = [row(ui, number.caption), row(ui, switch), row(ui, seed.caption)];
        ui.field(places[0], number, &self.number, &"");
        ui.choice(places[1], SWITCH, switch, &if self.switch { on } else { off });
        ui.field(places[2], seed, &self.seed, &"");

        let mut message = inside.cut_top(MESSAGE_HEIGHT).inset(0, 1);
        let [of_number, of_seed] = [number.problem(&self.number), seed.problem(&self.seed)];
        if let Some(problem) = of_seed.filter(|_| self.focus == SEED).or(of_number).or(of_seed) {
            ui.paragraph(&mut message, theme::ACCENT, &problem);
        }
        if wording.buttons.is_empty() {
            ui.button(inside.inset(0, 1), PLAY, Kind::Shortcut, &"Play");
        }
    }

    /// `None` on one of the game's own buttons.
    pub fn keys(&self) -> Option<&'static [Key]> {
        const MOVE: Key = Key::note(Input::Up, "↑↓", "field");
        match self.focus {
            NUMBER | SWITCH => Some(const { &[MOVE, Key::note(Input::Left, "←→", "change"), PLAY_KEY] }),
            SEED => Some(&[MOVE, Key::TO_TOOLS, PLAY_KEY]),
            _ => None,
        }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Focus(id) => self.focus = id,
            Action::Turn(SWITCH, _) => self.switch = !self.switch,
            _ => {}
        }
    }

    pub fn entry(&self, id: Id) -> &Entry {
        if id == SEED { &self.seed } else { &self.number }
    }

    pub fn entry_mut(&mut self, id: Id) -> &mut Entry {
        if id == SEED { &mut self.seed } else { &mut self.number }
    }

    /// Whether the focus is on one of this dialog's controls.
    pub fn fits(&self, wording: &Wording) -> bool {
        (NUMBER..=SEED).contains(&self.focus) || wording.buttons.iter().any(|&(id, _)| id == self.focus)
    }
}

impl Saved for Dialog {
    fn save(&self, out: &mut Writer<'_>) {
        out.byte(self.focus.0);
        out.text(&self.number);
        out.flag(self.switch);
        out.text(&self.seed);
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            focus: Id(input.byte()?),
            number: input.entry()?,
            switch: input.flag()?,
            seed: input.entry()?,
        })
    }
}
