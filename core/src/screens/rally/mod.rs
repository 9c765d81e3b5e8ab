//! Rally: set up, guess, watch, and go again.

mod drive;
mod panel;
mod saving;
#[cfg(test)]
mod tests;
mod track;

use drive::Drive;
use track::Track;

use super::form::{Cursor, Dialog, Edit, Kind, NumberEntry, Settings, Wording, entry_of};
use super::{Input, chrome};
use crate::gfx::{Canvas, Damage, Rect};
use crate::rules::RangeError;
use crate::rules::rally::{Column, Map, Match, Odds, Size};

const SETUP: Wording = Wording {
    area: Rect::new(28, 66, 180, 88),
    title: "RALLY",
    buttons: &[],
    captions: ["Size", "Game", "Seed"],
    range: RangeError::Size,
    switch: ["Single race", "Ten-round match"],
};

/// Where Rally's map comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Course {
    /// The player is asked for a size.
    Ask,
    /// The seed deals it.
    Dealt(Size),
    /// It is given, and the seed decides only the swerves.
    Map(Map),
}

#[derive(Clone, Debug)]
enum Phase {
    Guessing,
    Driving(Drive),
    Finished(Drive, Odds),
}

#[derive(Clone, Debug)]
pub(crate) struct Screen {
    /// In a match, round `n` (from 0) is raced with `seed + n`.
    seed: u64,
    map: Map,
    map_is_given: bool,
    /// Present during a match.
    tally: Option<Match>,
    best_score: u16,
    guess: NumberEntry,
    guess_cursor: Cursor,
    phase: Phase,
    /// Present while the dialog is open. The game behind it is kept until the settings change.
    setup: Option<Dialog>,
}

impl Screen {
    #[inline(never)]
    pub fn new(seed: u64) -> Self {
        let map = Map::from_seed(Size::default(), seed);
        let mut screen = Self {
            seed,
            guess: entry_of(map.start().column.get().into()),
            map,
            map_is_given: false,
            tally: None,
            best_score: 0,
            guess_cursor: Cursor::default(),
            phase: Phase::Guessing,
            setup: None,
        };
        screen.open_setup();
        screen
    }

    pub fn restart(&mut self, seed: u64, course: Course, guess: Option<Column>) {
        let size = match course {
            Course::Dealt(size) => size,
            _ => guess.and_then(|guess| Size::new(guess.get()).ok()).unwrap_or_default().max(Size::default()),
        };
        self.begin(seed, size, false);
        match course {
            Course::Ask => self.open_setup(),
            Course::Dealt(_) => {}
            Course::Map(map) => {
                self.show_map(map);
                self.map_is_given = true;
            }
        }
        if let Some(guess) = guess {
            self.guess = entry_of(guess.get().into());
        }
    }

    #[inline(never)]
    pub fn input(&mut self, input: Input, damage: &mut Damage) {
        if let Some(setup) = &mut self.setup {
            if let Some(chosen) = setup.input(&SETUP, input, damage).and_then(|_| setup.settings(&SETUP)) {
                self.close_setup(chosen);
                damage.add_all();
            }
            return;
        }
        match (&self.phase, input) {
            (Phase::Driving(_), _) => self.advance(u32::MAX, damage),
            (_, Input::Up | Input::Down | Input::Tab) => {
                self.open_setup();
                damage.add_all();
            }
            (Phase::Guessing, Input::Enter) => self.start_driving(damage),
            (Phase::Guessing, _) => self.edit_guess(input, damage),
            (Phase::Finished(..), Input::Enter) => {
                self.play_again();
                damage.add_all();
            }
            (Phase::Finished(..), _) => {}
        }
    }

    pub fn advance(&mut self, elapsed_ms: u32, damage: &mut Damage) {
        let Phase::Driving(drive) = &mut self.phase else { return };
        drive.advance(elapsed_ms, damage);
        if !drive.is_over() {
            return;
        }
        let (drive, odds) = (drive.clone(), self.map.odds());
        if let (Some(guess), Some(tally)) = (self.guess(), &mut self.tally) {
            tally.record(&odds, guess, drive.end());
            if tally.next_size().is_none() {
                self.best_score = self.best_score.max(tally.score());
            }
        }
        self.phase = Phase::Finished(drive, odds);
        damage.add_all();
    }

    pub fn wake_in_ms(&self) -> Option<u32> {
        match &self.phase {
            Phase::Driving(drive) => Some(drive.wake_in_ms()),
            _ => None,
        }
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let title = if self.map_is_given { "RALLY (map file)" } else { "RALLY" };
        chrome::game_header(canvas, title, Some(self.seed));
        let (drive, odds, keys) = match &self.phase {
            Phase::Guessing => (None, None, "←→:column|Enter:drive|↑:setup"),
            Phase::Driving(drive) => (Some(drive), None, "Any key:skip"),
            Phase::Finished(drive, odds) => (Some(drive), Some(odds), "Enter:next race|↑:setup"),
        };
        let guess = self.guess();
        Track::new(self.map.size()).draw(canvas, &self.map, guess, drive, odds);
        panel::draw(canvas, self, guess);
        match &self.setup {
            Some(setup) => setup.draw(&SETUP, canvas),
            None => chrome::footer(canvas, keys),
        }
    }

    fn guess(&self) -> Option<Column> {
        Column::parse(&self.guess, self.map.size()).ok()
    }

    fn guess_kind(&self) -> Kind {
        Kind::Number(RangeError::Column(self.map.size()))
    }

    /// The seed of the race that follows `rounds_played` others.
    fn race_seed(&self, rounds_played: u8) -> u64 {
        self.seed.wrapping_add(rounds_played.into())
    }

    fn rounds_played(&self) -> u8 {
        self.tally.map_or(0, |tally| tally.rounds_played())
    }

    /// Whether nothing is left to play: the race is over, and so is any match.
    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished(..)) && self.next_round_size().is_none()
    }

    fn next_round_size(&self) -> Option<Size> {
        self.tally?.next_size()
    }

    fn open_setup(&mut self) {
        let current =
            Settings { seed: self.seed, number: self.map.size().get(), switch: self.tally.is_some() };
        self.setup = Some(Dialog::new(current, 0));
    }

    /// Goes back to the game if the settings are its own, and otherwise begins another.
    fn close_setup(&mut self, Settings { seed, number, switch: is_match }: Settings) {
        let size = Size::new(number).unwrap_or_default();
        // A match picks its own sizes.
        let is_same =
            seed == self.seed && is_match == self.tally.is_some() && (is_match || size == self.map.size());
        if is_same && !self.is_over() {
            self.setup = None;
        } else if is_same && self.map_is_given {
            self.play_again();
        } else {
            self.begin(seed, size, is_match);
        }
    }

    fn begin(&mut self, seed: u64, size: Size, is_match: bool) {
        self.seed = seed;
        self.tally = is_match.then(Match::default);
        self.map_is_given = false;
        self.show_map(Map::from_seed(self.next_round_size().unwrap_or(size), seed));
    }

    fn play_again(&mut self) {
        let rounds_played = self.rounds_played();
        match self.next_round_size() {
            None if self.map_is_given => {
                self.seed = self.race_seed(1);
                self.show_map(self.map.clone());
            }
            Some(size) => self.show_map(Map::from_seed(size, self.race_seed(rounds_played))),
            None => self.begin(self.race_seed(rounds_played.max(1)), self.map.size(), self.tally.is_some()),
        }
    }

    fn show_map(&mut self, map: Map) {
        self.guess = entry_of(map.start().column.get().into());
        self.guess_cursor = Cursor::default();
        self.map = map;
        self.phase = Phase::Guessing;
        self.setup = None;
    }

    fn edit_guess(&mut self, input: Input, damage: &mut Damage) {
        let (before, kind) = (self.guess(), self.guess_kind());
        if self.guess_cursor.edit(kind, &mut self.guess, input) != Edit::Changed {
            return;
        }
        let (Some(before), Some(after)) = (before, self.guess()) else {
            // The explanation of a bad guess lies across the track.
            return damage.add_all();
        };
        let track = Track::new(self.map.size());
        for &guess in &[before, after] {
            track.guess_marks(guess).iter().for_each(|&area| damage.add(area));
        }
        damage.add(panel::GUESS);
    }

    fn start_driving(&mut self, damage: &mut Damage) {
        if self.guess().is_some() {
            self.phase = Phase::Driving(Drive::new(&self.map, self.race_seed(self.rounds_played())));
            damage.add_all();
            // A car that starts in the bottom row has finished already.
            self.advance(0, damage);
        }
    }
}
