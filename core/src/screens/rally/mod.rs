//! Rally: set up, guess, watch, and go again.

mod drive;
mod panel;
mod saving;
#[cfg(test)]
mod tests;
mod track;

use drive::Drive;
use track::Track;

use super::settings::{Dialog, NUMBER, PLAY, Settings, Wording};
use super::{Action, Listed, Outcome, Program, Screen};
use crate::gfx::Rect;
use crate::rules::RangeError;
use crate::rules::rally::{Column, Map, Match, Odds, Size};
use crate::save::{Reader, Writer};
use crate::ui::{Entry, Id, Input, Key, NumberEntry, Ui, entry_of};

const GUESS: Id = Id(10);
const DRIVE: Id = Id(11);
const SKIP: Id = Id(12);
const NEXT_RACE: Id = Id(13);
const OPEN_SETUP: Id = Id(14);
const FIRST_COLUMN: Id = Id(32);

const SETUP_KEYS: [Key; 3] = [
    Key::new(Input::Up, "↑", OPEN_SETUP, "Setup"),
    Key::unlisted(Input::Down, OPEN_SETUP),
    Key::unlisted(Input::Tab, OPEN_SETUP),
];
const GUESSING_KEYS: &[Key] = &[
    Key::note(Input::Left, "←→", "column"),
    Key::new(Input::Enter, "Enter", DRIVE, "Drive"),
    SETUP_KEYS[0],
    SETUP_KEYS[1],
    SETUP_KEYS[2],
];
const DRIVING_KEYS: &[Key] = &[Key::new(Input::Enter, "Enter", SKIP, "Skip")];
const FINISHED_KEYS: &[Key] =
    &[Key::new(Input::Enter, "Enter", NEXT_RACE, "Next race"), SETUP_KEYS[0], SETUP_KEYS[1], SETUP_KEYS[2]];

const SETUP: Wording = Wording {
    title: "RALLY",
    buttons: &[],
    number: ("Size", RangeError::Size),
    switch: ["Game", "Single race", "Ten-round match"],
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

/// Rally, as one of an app's [`Programs`](crate::Programs).
#[derive(Clone, Debug)]
pub struct Rally {
    /// In a match, round `n` (from 0) is raced with `seed + n`.
    seed: u64,
    map: Map,
    map_is_given: bool,
    /// Present during a match.
    tally: Option<Match>,
    best_score: u16,
    guess: NumberEntry,
    phase: Phase,
    /// Present while the dialog is open. The game behind it is kept until the settings change.
    setup: Option<Dialog>,
}

impl Listed for Rally {
    const PROGRAM: Program = Program::Rally;

    fn new(seed: u64) -> Self {
        let map = Map::from_seed(Size::default(), seed);
        let mut rally = Self {
            seed,
            guess: entry_of(map.start().column.get().into()),
            map,
            map_is_given: false,
            tally: None,
            best_score: 0,
            phase: Phase::Guessing,
            setup: None,
        };
        rally.open_setup();
        rally
    }
}

impl Screen for Rally {
    fn view(&self, ui: &mut Ui<'_>, mut area: Rect) {
        let title = if self.map_is_given { "RALLY (map file)" } else { "RALLY" };
        ui.header(&mut area, title, &format_args!("Seed {}", self.seed));
        ui.behind(self.setup.is_some(), |ui| {
            let mut rest = area;
            panel::view(ui, &mut rest, self);
            Track::new(rest, self.map.size()).view(ui, self);
        });
        if let Some(setup) = &self.setup {
            setup.view(ui, area, &SETUP);
        }
    }

    fn keys(&self) -> &'static [Key] {
        self.setup.as_ref().and_then(Dialog::keys).unwrap_or(match self.phase {
            Phase::Guessing => GUESSING_KEYS,
            Phase::Driving(_) => DRIVING_KEYS,
            Phase::Finished(..) => FINISHED_KEYS,
        })
    }

    fn help(&self) -> &'static str {
        "Pick the column in which the car will finish. It drives straight down, and swerves left or right at \
         even odds when a cone is ahead. Off the side, it crashes.\n\n\
         The likeliest column earns 100 points, win or lose, and any other earns less. A match adds up ten races."
    }

    fn act(&mut self, action: Action) {
        match (&mut self.setup, &self.phase, action) {
            (Some(setup), _, Action::Do(PLAY)) => {
                if let Some(chosen) = setup.settings(&SETUP) {
                    self.close_setup(chosen);
                }
            }
            (Some(setup), ..) => setup.act(action),
            (None, Phase::Driving(_), _) => self.advance(u32::MAX),
            (None, _, Action::Do(OPEN_SETUP)) => self.open_setup(),
            (None, _, Action::Do(DRIVE)) => self.start_driving(),
            (None, _, Action::Do(NEXT_RACE)) => self.play_again(),
            (None, _, Action::Do(id) | Action::Hold(id)) => {
                if let Some(index) = id.index_from(FIRST_COLUMN, self.map.size().get()) {
                    self.guess = entry_of(Column::from_index(index).get().into());
                }
            }
            _ => {}
        }
    }

    fn focus(&self) -> Id {
        match (&self.setup, &self.phase) {
            (Some(setup), _) => setup.focus,
            (None, Phase::Guessing) => GUESS,
            (None, _) => Id::NONE,
        }
    }

    fn entry(&self, id: Id) -> Option<&Entry> {
        Some(self.setup.as_ref().map_or(&self.guess, |setup| setup.entry(id)))
    }

    fn entry_mut(&mut self, id: Id) -> Option<&mut Entry> {
        Some(self.setup.as_mut().map_or(&mut self.guess, |setup| setup.entry_mut(id)))
    }

    fn advance(&mut self, elapsed_ms: u32) {
        let Phase::Driving(drive) = &mut self.phase else { return };
        drive.advance(elapsed_ms);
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
    }

    fn wake_in_ms(&self) -> Option<u32> {
        match &self.phase {
            Phase::Driving(drive) => Some(drive.wake_in_ms()),
            _ => None,
        }
    }

    fn standing(&self) -> Option<(Outcome, u32)> {
        let (outcome, points) = match (&self.phase, self.guess()) {
            (Phase::Finished(drive, odds), Some(guess)) => {
                (if drive.end().wins(guess) { Outcome::Won } else { Outcome::Lost }, odds.points(guess))
            }
            _ => (Outcome::Playing, 0),
        };
        Some((outcome, self.tally.map_or(points.into(), |tally| tally.score().into())))
    }

    fn save(&self, out: &mut Writer<'_>) {
        saving::write(self, out);
    }

    fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        saving::read(input).map(|rally| *self = rally)
    }
}

impl Rally {
    pub(crate) fn restart(&mut self, seed: u64, course: Course, guess: Option<Column>) {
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

    fn guess(&self) -> Option<Column> {
        Column::parse(&self.guess, self.map.size()).ok()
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
        self.setup = Some(Dialog::new(current, NUMBER));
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
        self.map = map;
        self.phase = Phase::Guessing;
        self.setup = None;
    }

    fn start_driving(&mut self) {
        if self.guess().is_some() {
            self.phase = Phase::Driving(Drive::new(&self.map, self.race_seed(self.rounds_played())));
            // A car that starts in the bottom row has finished already.
            self.advance(0);
        }
    }
}
