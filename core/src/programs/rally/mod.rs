//! Rally: set up, guess, watch, and go again.

mod drive;
mod panel;
mod rally_game;
#[cfg(test)]
mod tests;
mod track;

use drive::Drive;
use labcade_core::kit::*;
use labcade_core::rules::Date;
use labcade_core::rules::rally::{Column, Contest, Deal, Map, Match, Round, Size};
use rally_game::{Phase, RallyGame, SINGLE, WORDING};
use track::Track;

use super::game::ledger::{Finish, Scoring, Streak};
use super::game::{self, Dialog, GameKeeper, MODE, NUMBER, PLAY, Page, RESUME, Settings, picture};

const GUESS: Id = Id::new(10);
const DRIVE: Id = Id::new(11);
const SKIP: Id = Id::new(12);
const NEXT: Id = Id::new(13);
const OPEN_SETUP: Id = Id::new(14);
const STAY: Id = Id::new(15);

/// The scores that count as a win in the records.
const WINNING_MATCH: u16 = 900;
const WINNING_RUN: u16 = 10;

/// Where Rally's map comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Course {
    /// The player is asked for a size.
    Ask,
    /// The seed deals the map.
    Dealt(Size),
    /// The host gives the map, and the seed decides only the swerves.
    Map(Map),
}

/// Rally, as one of an app's [`Programs`](labcade_core::Programs).
#[derive(Clone, Debug)]
pub struct Rally {
    keeper: GameKeeper,
    current: RallyGame,
}

impl Default for Rally {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Program for Rally {
    const ID: u8 = 1;
    const TITLE: &str = "Rally";
    const ICON: Option<Sprite> = Some(super::art::RACER);
    const BLURB: &str = "Call the finish";
    const HELP: &str = "Pick the column in which the car will finish. A cone ahead swerves it left or right at even odds, \
        even over another. Off the side, it crashes.\n\
        You need not guess: the likeliest column earns 100 points, win or lose, and others less. After a race, bars show the odds.\n\
        To win a match, earn 900 in ten races. To win Endurance, make 10 best picks before 3 misses. Any daily \
        run adds to its streak.";
    const SAVE_BYTES: usize = game::save_bytes(rally_game::SAVE_BYTES, Map::SAVE_BYTES);
    const PAUSES_WHEN_HIDDEN: bool = true;

    fn new(seed: u64) -> Self {
        let settings = Settings { seed, number: Size::default().get(), mode: SINGLE };
        let mut current = RallyGame::new(rally_game::deal_of(&settings, None).first_round());
        current.pick(current.map.start().column);
        let welcome = Dialog::new(&WORDING, settings, Page::Welcome, NUMBER);
        Self { keeper: GameKeeper::new(&WORDING, settings, &current, Some(welcome)), current }
    }

    fn view(&self, ui: &mut Ui) {
        let (current, keeper) = (&self.current, &self.keeper);
        if current.map_is_from_file {
            ui.title("Rally (map file)", text!("Seed {}", keeper.settings.seed));
        } else {
            ui.title(Self::TITLE, current.round());
        }
        panel::view(ui, self);
        ui.scene(Board::new(1, 1).with_ground(Colour::Road), |scene| {
            Track::new(scene.area, current.map.size(), scene.canvas().line_height()).view(scene, current)
        });
        if current.shows_summary && keeper.dialog.is_none() {
            ui.dialog(|ui| panel::view_summary(ui, self));
        }
        let summary = self.summary();
        let summary = summary.as_ref().map(|summary| summary as &dyn Text);
        keeper.view_dialog(ui, current, summary, &|ui, dialog| panel::view_setup(ui, self, dialog));
    }

    fn act(&mut self, action: Action) {
        if self.keeper.handle(&mut self.current, action) {
            return;
        }
        let current = &mut self.current;
        match (&current.phase, action) {
            (Phase::Driving(_), _) => self.advance(u32::MAX),
            (_, Action::Do(OPEN_SETUP)) => self.open_setup(Page::Settings),
            (_, Action::Do(DRIVE)) => self.start_driving(),
            (_, Action::Do(NEXT)) => self.go_on(),
            (_, Action::Do(PLAY)) if current.map_is_from_file && current.contest.is_over() => self.go_on(),
            (_, Action::Do(PLAY)) if current.contest.is_over() => {
                let settings = self.keeper.settings;
                self.keeper.deal(current, &settings, None)
            }
            (_, Action::Edit(GUESS, text)) => current.guess.set(text),
            (_, Action::Tap { column, .. } | Action::Hold { column, .. }) => current.guess.set(column + 1),
            _ => {}
        }
    }

    fn focus(&self) -> Option<Id> {
        self.keeper.dialog.as_ref().map(|dialog| dialog.focus)
    }

    fn advance(&mut self, elapsed_ms: u32) {
        let current = &mut self.current;
        let (Some(guess), Phase::Driving(drive)) = (current.guess(), &mut current.phase) else { return };
        drive.advance(elapsed_ms);
        if drive.is_over() {
            let odds = current.map.odds();
            current.contest.record(&odds, guess, drive.end());
            current.phase = Phase::Finished(drive.clone(), odds);
            self.keep_score();
        }
    }

    fn wake_in_ms(&self) -> Option<u32> {
        match &self.current.phase {
            Phase::Driving(drive) => Some(drive.wake_in_ms()),
            _ => None,
        }
    }

    fn standing(&self) -> Option<(Outcome, u32)> {
        let current = &self.current;
        let (outcome, points) = match (current.drive(), current.odds(), current.guess()) {
            (Some(drive), Some(odds), Some(guess)) => {
                (if drive.end().wins(guess) { Outcome::Won } else { Outcome::Lost }, odds.points(guess))
            }
            _ => (Outcome::Playing, 0),
        };
        Some((outcome, if self.is_single() { points.into() } else { current.contest.score().into() }))
    }

    fn save(&self, out: &mut Writer) {
        self.keeper.save(&self.current, out);
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        self.keeper.load(&mut self.current, input)
    }

    fn set_date(&mut self, today: Date) {
        self.keeper.today = Some(today);
    }

    fn menu_status(&self) -> Option<impl Text> {
        self.keeper.left_off(&self.current)
    }

    fn menu_button(&self) -> Option<impl Text> {
        self.keeper.daily_label(&self.current)
    }

    fn code(&self) -> Option<impl Text> {
        self.round()
    }

    fn play_code(&mut self, code: &str) -> bool {
        code.parse().map(|round| self.play_round(round)).is_ok()
    }

    fn summary(&self) -> Option<impl Text> {
        let contest = &self.current.contest;
        (contest.is_over() && !self.is_single())
            .then(|| self.keeper.summary(contest.summary(), picture_of(contest)))
    }

    fn keep_best_of(&mut self, other: &Self) {
        self.keeper.keep_best_of(&other.keeper, &other.current);
    }
}

impl Rally {
    /// Starts a single race, keeping the records. A `guess` is chosen, but not yet raced.
    pub fn restart(&mut self, seed: u64, course: Course, guess: Option<Column>) {
        let size = match &course {
            Course::Dealt(size) => *size,
            Course::Map(map) => map.size(),
            Course::Ask => {
                guess.and_then(|guess| Size::new(guess.get()).ok()).unwrap_or_default().max(Size::default())
            }
        };
        self.keeper.deal(&mut self.current, &Settings { seed, number: size.get(), mode: SINGLE }, None);
        match course {
            Course::Ask => self.open_setup(Page::Welcome),
            Course::Dealt(_) => {}
            Course::Map(map) => {
                self.current.pick(map.start().column);
                self.give_map(map);
            }
        }
        if let Some(guess) = guess {
            self.current.pick(guess);
        }
    }

    fn play_round(&mut self, round: Round) {
        let (settings, date) = rally_game::settings_of(round.deal(), self.keeper.settings);
        if self.keeper.go_on_with(&mut self.current, &settings, date) {
            return;
        }
        if round.number() == 1 {
            return self.keeper.deal(&mut self.current, &settings, date);
        }
        self.keeper.leave(&self.current);
        (self.keeper.settings, self.current) = (settings, RallyGame::new(round));
        self.keeper.enter(&self.current, date);
        self.keeper.attempt.scoring = Scoring::Practice;
    }

    fn round(&self) -> Option<Round> {
        (!self.current.map_is_from_file).then_some(self.current.round())
    }

    fn is_single(&self) -> bool {
        self.keeper.settings.mode == SINGLE
    }

    fn open_setup(&mut self, page: Page) {
        let focus = match (self.is_single(), self.current.contest.is_over()) {
            (true, _) => NUMBER,
            (false, true) => MODE,
            (false, false) => RESUME,
        };
        self.keeper.open_dialog(page, focus);
    }

    fn start_driving(&mut self) {
        let current = &mut self.current;
        if current.guess().is_some() {
            current.phase = Phase::Driving(Drive::new(&current.map, current.round()));
            self.keeper.note_move();
            // A car that starts in the bottom row has finished already.
            self.advance(0);
        } else if current.guess.text().is_empty() {
            current.guess.set(rally_game::NO_GUESS);
        }
    }

    /// From a result to the next round, the summary or the next race, and from the summary to a new game.
    fn go_on(&mut self) {
        if self.is_single() {
            let (given, settings) =
                (self.current.map_is_from_file.then(|| self.current.map.clone()), self.keeper.settings);
            self.keeper.deal(
                &mut self.current,
                &Settings { seed: settings.seed.wrapping_add(1), ..settings },
                None,
            );
            self.current.guess.set("");
            if let Some(map) = given {
                self.give_map(map);
            }
        } else if self.current.shows_summary {
            // A match uses one seed for each round, so the next match skips all ten.
            let is_match = matches!(self.current.round().deal(), Deal::Match(_));
            let settings = self.keeper.settings;
            let seed = settings.seed.wrapping_add(if is_match { Match::ROUNDS.into() } else { 1 });
            self.keeper.deal_new(&mut self.current, Settings { seed, ..settings });
        } else {
            self.current.shows_summary = !self.current.next_round();
        }
    }

    /// Races on a given map are practice, as its odds are the same every time.
    fn give_map(&mut self, map: Map) {
        self.current.give_map(map);
        (self.keeper.attempt.scoring, self.keeper.attempt.fingerprint) = (Scoring::Practice, 0);
    }

    fn is_won(&self) -> bool {
        let contest = &self.current.contest;
        match contest.round().deal() {
            Deal::Race(..) => contest.wins() > 0,
            Deal::Match(_) => contest.score() >= WINNING_MATCH,
            _ => contest.score() >= WINNING_RUN,
        }
    }

    /// The daily streak counts days, and asks only that the run is played to its end.
    fn keep_score(&mut self) {
        let contest = self.current.contest;
        let (deal, is_won) = (contest.round().deal(), self.is_won());
        let score = (!self.is_single()).then_some(contest.score());
        if contest.is_over() {
            let streak = if is_won || matches!(deal, Deal::Daily(_)) { Streak::Grows } else { Streak::Ends };
            self.keeper.finish(Finish { is_won, streak, score });
        }
    }
}

/// A square for each round of a run, or for each 100 points of a match.
fn picture_of(contest: &Contest) -> impl Text {
    picture::of(contest.round().number().into(), |round| match contest.round().deal() {
        Deal::Match(_) => match (100 * round).saturating_sub(contest.score().into()) {
            0 => picture::GOOD,
            1..100 => picture::HALF_GOOD,
            _ => picture::EMPTY,
        },
        _ if contest.has_missed(round as u16) => picture::BAD,
        _ => picture::GOOD,
    })
}
