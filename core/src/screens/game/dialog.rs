//! A game's dialog: its buttons, and then the number, the mode and the seed that deal another game.

use super::{LAST_GAME, LAST_GAME_LABEL, PLAY, RESUME, Settings};
use crate::gfx::{GLYPH_HEIGHT, Rect, Style, text_height};
use crate::rules::RangeError;
use crate::save::{Reader, Saved, Writer};
use crate::screens::Action;
use crate::text::Text;
use crate::ui::{
    self, Entry, Field, Id, Input, Key, Keys, Kind, NumberEntry, SeedEntry, Turn, Ui, entry_of, theme,
};

pub(crate) const NUMBER: Id = Id(1);
pub(crate) const MODE: Id = Id(2);
const SEED: Id = Id(3);

const PLAY_KEY: &Key = &Key::new(Input::Enter, "Enter", PLAY, "Play");
const WIDTH: i32 = 222;
const TITLE_HEIGHT: i32 = 22;
const CAPTION_WIDTH: i32 = 34;
const MESSAGE_HEIGHT: i32 = 2 * GLYPH_HEIGHT + 2;

/// What one game's dialog says.
#[derive(Debug)]
pub(crate) struct Wording {
    pub title: &'static str,
    /// The button that closes the dialog.
    pub resume: &'static str,
    /// Rows of the game's own buttons.
    pub buttons: &'static [&'static [(Id, &'static str)]],
    pub number: (&'static str, RangeError),
    /// The last is the daily game.
    pub modes: &'static [&'static str],
    /// How many of the first modes have a use for the number.
    pub numbered_modes: u8,
}

impl Wording {
    pub fn is_daily(&self, mode: u8) -> bool {
        usize::from(mode) + 1 == self.modes.len()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Dialog {
    pub focus: Id,
    pub mode: u8,
    /// It opened by itself, before any game was on show.
    pub is_welcome: bool,
    number: NumberEntry,
    seed: SeedEntry,
}

impl Dialog {
    pub fn new(Settings { seed, number, mode }: Settings, focus: Id) -> Self {
        Self { focus, mode, is_welcome: false, number: entry_of(number.into()), seed: entry_of(seed) }
    }

    /// `current`, changed by the settings that are on offer. `None` while one of those is bad.
    pub fn settings(&self, wording: &Wording, current: Settings) -> Option<Settings> {
        let mut chosen = Settings { mode: self.mode, ..current };
        if self.mode < wording.numbered_modes {
            chosen.number = wording.number.1.parse(&self.number).ok()?;
        }
        if !wording.is_daily(self.mode) {
            chosen.seed = ui::seed(&self.seed).ok()?;
        }
        Some(chosen)
    }

    /// `result` stands in the title's place. A button that is not on offer is dim, so that the others stay put.
    pub fn view(
        &self,
        ui: &mut Ui<'_>,
        area: Rect,
        wording: &Wording,
        result: Option<&dyn Text>,
        offers: &dyn Fn(Id) -> bool,
    ) {
        let resume: &[_] = if offers(RESUME) { &[(RESUME, wording.resume)] } else { &[] };
        let last_game: &[_] = if offers(LAST_GAME) { &[(LAST_GAME, LAST_GAME_LABEL)] } else { &[] };
        let pitch = ui.row_height + 2;
        // A dialog with no buttons of its own gets one to press.
        let rows = (resume.len() + wording.buttons.len().max(1) + last_game.len()) as i32 + 3;
        let top_height = result.map_or(TITLE_HEIGHT, |result| text_height(result, WIDTH) + 2);
        let mut inside = ui.dialog(area, WIDTH, top_height + rows * pitch + MESSAGE_HEIGHT);
        let mut top = inside.cut_top(top_height);
        match result {
            Some(result) => ui.paragraph(&mut top, theme::GOOD, result),
            None => ui.label(top, Style::centre(theme::ACCENT).scaled(2), &wording.title),
        }

        let mut view_buttons = |buttons: &[(Id, &str)]| {
            let Some(width) = (WIDTH + 2).checked_div(buttons.len() as i32) else { return };
            let mut row = inside.cut_top(pitch).inset(-1, 0);
            for &(id, text) in buttons {
                let place = row.cut_left(width).inset(1, 1);
                if offers(id) {
                    ui.button(place, id, Kind::Button, &text);
                } else {
                    ui.canvas.line(place, Style::centre(theme::BORDER), &text);
                }
            }
        };
        view_buttons(resume);
        wording.buttons.iter().for_each(|buttons| view_buttons(buttons));
        view_buttons(last_game);

        self.view_settings(ui, inside.cut_top(3 * pitch + MESSAGE_HEIGHT), wording);
        if wording.buttons.is_empty() {
            ui.button(inside.inset(0, 1), PLAY, Kind::Shortcut, &"Play");
        }
    }

    /// A setting that the mode has no use for leaves its row empty.
    fn view_settings(&self, ui: &mut Ui<'_>, mut area: Rect, wording: &Wording) {
        let mut next_row = || area.cut_top(ui.row_height + 2).inset(0, 1);
        let (number_row, mut mode_row, seed_row) = (next_row(), next_row(), next_row());
        let mut problem = None;
        let mut view_field = |ui: &mut Ui<'_>, mut row: Rect, field: Field, entry: &Entry| {
            ui.caption(&mut row, CAPTION_WIDTH, &field);
            ui.field(row, &field, entry, &"");
            if problem.is_none() || field.id == self.focus {
                problem = field.problem(entry).or(problem);
            }
        };
        if self.mode < wording.numbered_modes {
            view_field(
                ui,
                number_row,
                Field::number(NUMBER, wording.number.0, wording.number.1),
                &self.number,
            );
        }
        ui.caption(&mut mode_row, CAPTION_WIDTH, &"Game");
        ui.choice(mode_row, MODE, "Game", wording.modes.get(usize::from(self.mode)).unwrap_or(&""));
        if !wording.is_daily(self.mode) {
            view_field(ui, seed_row, Field::seed(SEED), &self.seed);
        }
        if let Some(problem) = problem {
            ui.paragraph(&mut area.inset(0, 1), theme::ACCENT, &problem);
        }
    }

    pub fn keys(&self) -> Keys {
        const MOVE: &Key = &Key::note(Input::Up, "↑↓", "choose");
        match self.focus {
            NUMBER | MODE => const { &[MOVE, &Key::note(Input::Left, "←→", "change"), PLAY_KEY] },
            SEED => &[MOVE, Key::TO_TOOLS, PLAY_KEY],
            _ => &[MOVE, Key::TO_TOOLS],
        }
    }

    /// The choice goes round the first `modes`.
    pub fn act(&mut self, action: Action, modes: u8) {
        match action {
            Action::Focus(id) => self.focus = id,
            Action::Turn(MODE, Turn::On) => self.mode = if self.mode + 1 < modes { self.mode + 1 } else { 0 },
            Action::Turn(MODE, Turn::Back) => self.mode = self.mode.checked_sub(1).unwrap_or(modes - 1),
            _ => {}
        }
    }

    pub fn entry(&self, id: Id) -> &Entry {
        if id == SEED { &self.seed } else { &self.number }
    }

    pub fn entry_mut(&mut self, id: Id) -> &mut Entry {
        if id == SEED { &mut self.seed } else { &mut self.number }
    }
}

impl Saved for Dialog {
    fn save(&self, out: &mut Writer<'_>) {
        out.byte(self.focus.0);
        out.text(&self.number);
        out.byte(self.mode);
        out.text(&self.seed);
        out.flag(self.is_welcome);
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            focus: Id(input.below(Id::CLEAR.0)?),
            number: input.entry()?,
            mode: input.byte()?,
            seed: input.entry()?,
            is_welcome: input.flag()?,
        })
    }
}
