//! One game of Find My Key: how the settings deal it, and its part of the save.

use labcade_core::kit::{Reader, Text, Whole, Writer};
use labcade_core::rules::Date;
use labcade_core::rules::key::{Cell, Deal, Game, Holes, Level, Step};

use crate::programs::game::{Play, Progress, Settings, Wording};

pub(super) const PLAIN: u8 = 0;
pub(super) const FOG: u8 = 1;
/// The other levels' modes follow `EASY` in order.
pub(super) const EASY: u8 = 2;
pub(super) const DAILY: u8 = 6;

#[derive(Clone, Debug)]
pub(super) struct KeyGame {
    pub deal: Deal,
    /// The field is from a file, so the deal says only whether there is fog.
    pub is_from_file: bool,
    pub game: Game,
}

fn deal_of(&Settings { seed, number, mode }: &Settings, date: Option<Date>) -> Deal {
    let holes = Holes::new(number).unwrap_or_default();
    match (date, Level::ALL.get(usize::from(mode.wrapping_sub(EASY)))) {
        (Some(date), _) => Deal::Daily(date),
        (None, Some(&level)) => Deal::Level(level, seed),
        (None, None) if mode == FOG => Deal::Fog(holes, seed),
        (None, None) => Deal::Plain(holes, seed),
    }
}

/// The inverse of [`deal_of`]. What `deal` does not say stays as it is in `settings`.
pub(super) fn settings_of(deal: Deal, settings: Settings) -> (Settings, Option<Date>) {
    let date = if let Deal::Daily(date) = deal { Some(date) } else { None };
    match deal {
        Deal::Plain(holes, seed) => (Settings { seed, number: holes.get(), mode: PLAIN }, None),
        Deal::Fog(holes, seed) => (Settings { seed, number: holes.get(), mode: FOG }, None),
        Deal::Level(level, seed) => (Settings { seed, mode: EASY + level as u8, ..settings }, None),
        _ => (Settings { mode: DAILY, ..settings }, date),
    }
}

pub(super) const WORDING: Wording = Wording {
    daily: "Daily field",
    step: "move",
    write_code: |settings, date, out| deal_of(settings, date).write(out),
    number: ("Holes", Whole(Holes::MIN.get() as u16, Holes::MAX.get() as u16)),
    modes: &[
        ("Plain", "the holes show"),
        ("Fog", "numbers count holes"),
        ("Easy", "a short puzzle in fog"),
        ("Medium", "a longer puzzle"),
        ("Hard", "you must compare numbers"),
        ("Expert", "compare them many times"),
        ("Daily", "the same field for everyone"),
    ],
    numbered_modes: EASY,
};

impl KeyGame {
    pub fn new(settings: &Settings, date: Option<Date>) -> Self {
        let deal = deal_of(settings, date);
        Self { deal, is_from_file: false, game: deal.game() }
    }
}

impl Play for KeyGame {
    fn deal(&mut self, settings: &Settings, date: Option<Date>) {
        *self = Self::new(settings, date);
    }

    /// Hashes the field rather than the seed, so that a map file is recognised too.
    fn fingerprint(&self) -> u32 {
        Writer::stamp_of(|out| self.game.field().save(out))
    }

    /// A fall can be undone, so only a win is the end.
    fn progress(&self) -> Progress {
        let game = &self.game;
        Progress {
            steps: game.moves().try_into().unwrap_or(u16::MAX),
            is_begun: game.moves() > 0 || game.was_helped() || Cell::all().any(|cell| game.is_marked(cell)),
            is_over: game.end() == Some(Step::Found),
            is_from_file: self.is_from_file,
        }
    }

    fn save(&self, out: &mut Writer) {
        out.flag(self.is_from_file);
        self.game.save(out);
    }

    fn load(&mut self, input: &mut Reader, settings: &Settings, date: Option<Date>) -> Option<()> {
        (self.deal, self.is_from_file) = (deal_of(settings, date), input.flag()?);
        Game::load(input, settings.mode >= EASY).map(|game| self.game = game)
    }
}
