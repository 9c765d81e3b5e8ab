//! A game's dialog: which page it shows, and the number, the mode and the seed that name another game.

use labcade_core::kit::*;
use labcade_core::rules::Date;

use super::{PLAY, Settings};

pub const NUMBER: Id = Id::new(1);
pub const MODE: Id = Id::new(2);
const SEED: Id = Id::new(3);

/// What one game's dialog says.
#[derive(Debug)]
pub struct Wording {
    /// What the menu calls today's game.
    pub daily: &'static str,
    /// What a game's progress is counted in.
    pub step: &'static str,
    pub write_code: fn(&Settings, Option<Date>, Out),
    pub number: (&'static str, Whole),
    /// Each mode's name and a line about it. The last mode is the daily game.
    pub modes: &'static [(&'static str, &'static str)],
    /// How many of the first modes have a use for the number.
    pub numbered_modes: u8,
}

impl Wording {
    pub fn daily_mode(&self) -> u8 {
        self.modes.len() as u8 - 1
    }

    pub fn is_daily(&self, mode: u8) -> bool {
        mode == self.daily_mode()
    }

    pub fn mode_name(&self, mode: u8) -> &'static str {
        self.modes.get(usize::from(mode)).map_or("", |(name, _)| name)
    }
}

#[derive(Clone, Copy, Debug)]
struct Seed;

impl Check for Seed {
    type Value = u64;
    type Problem = &'static str;
    const PURPOSE: Purpose = Purpose::Seed;

    fn read(&self, text: &str) -> Result<u64, &'static str> {
        // A full field may have dropped a digit.
        text.trim_ascii()
            .parse()
            .ok()
            .filter(|_| text.len() <= 20)
            .ok_or("must be from 0 to 18446744073709551615")
    }
}

/// What the dialog shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Settings,
    /// The settings page, when it opens by itself before any game is on show.
    Welcome,
    Games,
    Share,
}

/// A page is saved as its index in this list.
const PAGES: [Page; 4] = [Page::Settings, Page::Welcome, Page::Games, Page::Share];

#[derive(Clone, Debug)]
pub struct Dialog {
    pub focus: Id,
    pub mode: u8,
    pub page: Page,
    wording: &'static Wording,
    number: Field<Whole, 4>,
    seed: Field<Seed, 21>,
}

impl Dialog {
    pub const SAVE_BYTES: usize = 3 + Field::<Whole, 4>::SAVE_BYTES + Field::<Seed, 21>::SAVE_BYTES;

    pub fn new(
        wording: &'static Wording,
        Settings { seed, number, mode }: Settings,
        page: Page,
        focus: Id,
    ) -> Self {
        let (number, seed) = (Field::new(wording.number.1).holding(number), Field::new(Seed).holding(seed));
        Self { focus, mode, page, wording, number, seed }
    }

    /// `current`, changed by the settings that the chosen mode uses. `None` while one of those settings is bad.
    pub fn settings(&self, current: Settings) -> Option<Settings> {
        let mut chosen = Settings { mode: self.mode, ..current };
        if self.mode < self.wording.numbered_modes {
            chosen.number = self.number.value().ok()?.try_into().ok()?;
        }
        if !self.wording.is_daily(self.mode) {
            chosen.seed = self.seed.value().ok()?;
        }
        Some(chosen)
    }

    /// A setting that the mode has no use for leaves its row empty.
    pub(super) fn view_settings(&self, ui: &mut Ui, play_label: &'static str) {
        let wording = self.wording;
        if self.mode < wording.numbered_modes {
            ui.field(NUMBER, wording.number.0, &self.number)
        } else {
            ui.empty_row()
        }
        ui.choice(MODE, "Game", wording.mode_name(self.mode));
        if wording.is_daily(self.mode) {
            ui.empty_row()
        } else {
            ui.field(SEED, "Seed", &self.seed)
        }
        // While the cursor is on a button, Enter presses that button rather than Play. An encoder passes the
        // buttons on its way to Play.
        let is_on_a_setting = matches!(self.focus, NUMBER | MODE | SEED);
        if is_on_a_setting || self.page == Page::Welcome || ui.controls() == Controls::Encoder {
            ui.main_command(PLAY, play_label, is_on_a_setting.then_some(Input::Enter));
        }
    }

    /// Changes the seed and the number from `before` to `after`, unless the player has edited them.
    pub(super) fn replace_offer(&mut self, before: &Settings, after: &Settings) {
        if self.seed.value() == Ok(before.seed) {
            self.seed.set(after.seed);
        }
        if self.number.value().ok() == Some(before.number.into()) {
            self.number.set(after.number);
        }
    }

    /// The daily game is a choice only if the host `has_a_date`.
    pub fn act(&mut self, action: Action, has_a_date: bool) {
        match action {
            Action::Focus(id) => self.focus = id,
            Action::Edit(NUMBER, text) => self.number.set(text),
            Action::Edit(SEED, text) => self.seed.set(text),
            Action::Turn(MODE, turn) => {
                self.mode = turn.wrap(self.mode, self.wording.modes.len() as u8 - u8::from(!has_a_date))
            }
            _ => {}
        }
    }

    pub fn save(&self, out: &mut Writer) {
        out.byte(self.focus.number() as u8);
        self.number.save(out);
        out.byte(self.mode);
        self.seed.save(out);
        out.byte(self.page as u8);
    }

    pub fn load(wording: &'static Wording, input: &mut Reader) -> Option<Self> {
        let blank = Settings { seed: 0, number: 0, mode: 0 };
        let mut dialog = Self::new(wording, blank, Page::Settings, Id::new(input.byte()?));
        dialog.number.load(input)?;
        dialog.mode = input.below(wording.modes.len() as u8)?;
        dialog.seed.load(input)?;
        PAGES.get(usize::from(input.byte()?)).map(|&page| Self { page, ..dialog })
    }
}
