//! Rally: set up, guess, watch, and go again.

mod drive;
mod heat;
mod panel;
#[cfg(test)]
mod tests;
mod track;

use drive::Drive;
use heat::{Heat, Phase, SINGLE, WORDING};
use track::Track;

use super::game::{Dialog, MODE, NUMBER, PLAY, Play, RESUME, Settings, Shelf};
use super::{Action, Listed, Outcome, Screen};
use crate::gfx::Rect;
use crate::rules::Date;
use crate::rules::ledger::{Finish, Ledger, Stake, Streak};
use crate::rules::rally::{Column, Deal, Map, Match, Round, Size};
use crate::save::{Reader, Writer};
use crate::text::{Text, Written, text};
use crate::ui::{Entry, Id, Input, Key, Keys, Ui};

const GUESS: Id = Id(10);
const DRIVE: Id = Id(11);
const SKIP: Id = Id(12);
const NEXT: Id = Id(13);
const OPEN_SETUP: Id = Id(14);
const FIRST_COLUMN: Id = Id(32);

/// The scores that count as a win in the records.
const WINNING_MATCH: u16 = 900;
const WINNING_RUN: u16 = 10;

const COLUMN_KEY: &Key = &Key::note(Input::Left, "←→", "column");
const SETUP_KEY: &Key = &Key::new(Input::Up, "↑", OPEN_SETUP, "Setup");
const DOWN_KEY: &Key = &Key::unlisted(Input::Down, OPEN_SETUP);
const TAB_KEY: &Key = &Key::unlisted(Input::Tab, OPEN_SETUP);

const fn keys_with(enter: &'static Key) -> [&'static Key; 5] {
    [COLUMN_KEY, enter, SETUP_KEY, DOWN_KEY, TAB_KEY]
}
const GUESSING_KEYS: Keys = &keys_with(&Key::new(Input::Enter, "Enter", DRIVE, "Drive"));
const DRIVING_KEYS: Keys = &[&Key::new(Input::Enter, "Enter", SKIP, "Skip")];
const FINISHED_KEYS: Keys = keys_with(&Key::new(Input::Enter, "Enter", NEXT, "Next race")).split_at(1).1;
const LAST_RESULT_KEYS: Keys = keys_with(&Key::new(Input::Enter, "Enter", NEXT, "Summary")).split_at(1).1;
/// Enter does nothing, so that pressing it twice on the last result does not pass the summary by.
const SUMMARY_KEYS: Keys = &[&Key::new(Input::Up, "↑", NEXT, "Play again"), DOWN_KEY, TAB_KEY];

/// Where Rally's map comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Course {
    /// The player is asked for a size.
    Ask,
    /// The seed deals it.
    Dealt(Size),
    /// It is given, and the seed decides only the swerves.
    Map(Map),
}

/// Rally, as one of an app's [`Programs`](crate::Programs).
#[derive(Clone, Debug)]
pub struct Rally {
    shelf: Shelf,
    heat: Heat,
}

impl Listed for Rally {
    fn new(seed: u64) -> Self {
        let settings = Settings { seed, number: Size::default().get(), mode: SINGLE };
        let mut heat = Heat::new(heat::deal_of(&settings, None).first_round());
        heat.pick(heat.map.start().column);
        let mut rally = Self { shelf: Shelf::new(&WORDING, settings, &heat), heat };
        rally.open_setup(0).is_welcome = true;
        rally
    }
}

impl Screen for Rally {
    fn view(&self, ui: &mut Ui<'_>, mut area: Rect) {
        let (heat, dialog) = (&self.heat, &self.shelf.dialog);
        if heat.map_is_given {
            ui.wrapping_header(&mut area, "RALLY (map file)", &text!("Seed {}", self.shelf.settings.seed));
        } else {
            ui.wrapping_header(&mut area, "RALLY", &heat.round());
        }
        let is_summary = heat.shows_summary;
        ui.behind(dialog.is_some() || is_summary, |ui| {
            let mut rest = area;
            panel::view(ui, &mut rest, self);
            Track::new(rest, heat.map.size()).view(ui, heat);
        });
        match dialog {
            Some(dialog) => dialog.view(ui, area, &WORDING, None, &|id| match id {
                RESUME => !dialog.is_welcome && !heat.contest.is_over(),
                _ => self.shelf.can_go_back(),
            }),
            None if is_summary => panel::view_summary(ui, area, self),
            None => {}
        }
    }

    fn keys(&self) -> Keys {
        match (&self.shelf.dialog, &self.heat.phase) {
            (Some(dialog), _) => dialog.keys(),
            (None, Phase::Guessing) => GUESSING_KEYS,
            (None, Phase::Driving(_)) => DRIVING_KEYS,
            (None, Phase::Finished(..)) if self.heat.shows_summary => SUMMARY_KEYS,
            (None, Phase::Finished(..)) if self.summary().is_some() => LAST_RESULT_KEYS,
            (None, Phase::Finished(..)) => FINISHED_KEYS,
        }
    }

    fn act(&mut self, action: Action) {
        if !self.shelf.passes_on(&mut self.heat, action) {
            return;
        }
        let heat = &mut self.heat;
        match (&heat.phase, action) {
            (Phase::Driving(_), _) => self.advance(u32::MAX),
            (_, Action::Do(OPEN_SETUP)) => _ = self.open_setup(0),
            (_, Action::Do(DRIVE)) => self.start_driving(),
            (_, Action::Do(NEXT)) => self.go_on(),
            (_, Action::Do(PLAY)) if heat.map_is_given && heat.contest.is_over() => self.go_on(),
            (_, Action::Do(PLAY)) if heat.contest.is_over() => {
                self.shelf.deal(heat, &{ self.shelf.settings }, None)
            }
            (_, Action::Do(id) | Action::Hold(id)) => {
                if let Some(index) = id.index_from(FIRST_COLUMN, heat.map.size().get()) {
                    heat.pick(Column::from_index(index));
                }
            }
            _ => {}
        }
    }

    /// The welcome is the program's first screen, so until something is set there, Esc leaves the program.
    fn is_modal(&self) -> bool {
        self.shelf.dialog.as_ref().is_some_and(|dialog| !dialog.is_welcome || !self.shelf.is_unchanged())
    }

    fn focus(&self) -> Id {
        match (&self.shelf.dialog, &self.heat.phase) {
            (Some(dialog), _) => dialog.focus,
            (None, Phase::Guessing) => GUESS,
            (None, _) => Id::NONE,
        }
    }

    fn entry(&self, id: Id) -> Option<&Entry> {
        Some(self.shelf.dialog.as_ref().map_or(&self.heat.guess, |dialog| dialog.entry(id)))
    }

    fn entry_mut(&mut self, id: Id) -> Option<&mut Entry> {
        Some(self.shelf.dialog.as_mut().map_or(&mut self.heat.guess, |dialog| dialog.entry_mut(id)))
    }

    fn advance(&mut self, elapsed_ms: u32) {
        let heat = &mut self.heat;
        let (Some(guess), Phase::Driving(drive)) = (heat.guess(), &mut heat.phase) else { return };
        drive.advance(elapsed_ms);
        if drive.is_over() {
            let odds = heat.map.odds();
            heat.contest.record(&odds, guess, drive.end());
            heat.phase = Phase::Finished(drive.clone(), odds);
            self.keep_score();
        }
    }

    fn wake_in_ms(&self) -> Option<u32> {
        match &self.heat.phase {
            Phase::Driving(drive) => Some(drive.wake_in_ms()),
            _ => None,
        }
    }

    fn standing(&self) -> Option<(Outcome, u32)> {
        let heat = &self.heat;
        let (outcome, points) = match (heat.drive(), heat.odds(), heat.guess()) {
            (Some(drive), Some(odds), Some(guess)) => {
                (if drive.end().wins(guess) { Outcome::Won } else { Outcome::Lost }, odds.points(guess))
            }
            _ => (Outcome::Playing, 0),
        };
        Some((outcome, if self.is_single() { points.into() } else { heat.contest.score().into() }))
    }

    fn save(&self, out: &mut Writer<'_>) {
        self.shelf.save(&self.heat, out);
    }

    fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.shelf.load(&mut self.heat, input)
    }
}

/// What the app does for its host.
impl Rally {
    pub(crate) fn restart(&mut self, seed: u64, course: Course, guess: Option<Column>) {
        let size = match &course {
            Course::Dealt(size) => *size,
            Course::Map(map) => map.size(),
            Course::Ask => {
                guess.and_then(|guess| Size::new(guess.get()).ok()).unwrap_or_default().max(Size::default())
            }
        };
        self.shelf.deal(&mut self.heat, &Settings { seed, number: size.get(), mode: SINGLE }, None);
        match course {
            Course::Ask => self.open_setup(0).is_welcome = true,
            Course::Dealt(_) => {}
            Course::Map(map) => {
                self.heat.pick(map.start().column);
                self.give_map(map);
            }
        }
        if let Some(guess) = guess {
            self.heat.pick(guess);
        }
    }

    pub(crate) fn play_round(&mut self, round: Round) {
        let (settings, date) = heat::settings_of(round.deal(), self.shelf.settings);
        if self.round() == Some(round) && self.heat.is_under_way() {
            return;
        }
        if round.number() == 1 {
            return self.shelf.deal(&mut self.heat, &settings, date);
        }
        self.shelf.leave(&self.heat);
        (self.shelf.settings, self.heat) = (settings, Heat::new(round));
        self.shelf.enter(&self.heat, date);
        self.shelf.ticket.stake = Stake::Practice;
    }

    pub(crate) fn round(&self) -> Option<Round> {
        (!self.heat.map_is_given).then_some(self.heat.round())
    }

    pub(crate) fn summary(&self) -> Option<impl Text> {
        let contest = &self.heat.contest;
        (contest.is_over() && !self.is_single()).then_some(Written(|out| {
            contest.write_summary(out);
            self.shelf.write_streak(out);
        }))
    }

    pub(crate) fn set_today(&mut self, today: Option<Date>) {
        self.shelf.today = today;
    }

    pub(crate) fn ledger(&self) -> &Ledger {
        &self.shelf.ledger
    }

    pub(crate) fn ledger_mut(&mut self) -> &mut Ledger {
        &mut self.shelf.ledger
    }
}

impl Rally {
    fn is_single(&self) -> bool {
        self.shelf.settings.mode == SINGLE
    }

    /// Offers the seed that is `seeds_on` from this game's.
    fn open_setup(&mut self, seeds_on: u8) -> &mut Dialog {
        let current = self.shelf.settings;
        let focus = match (self.is_single(), self.heat.contest.is_over()) {
            (true, _) => NUMBER,
            (false, true) => MODE,
            (false, false) => RESUME,
        };
        let seed = current.seed.wrapping_add(seeds_on.into());
        self.shelf.dialog.insert(Dialog::new(Settings { seed, ..current }, focus))
    }

    fn start_driving(&mut self) {
        let heat = &mut self.heat;
        if heat.guess().is_some() {
            heat.phase = Phase::Driving(Drive::new(&heat.map, heat.round()));
            self.shelf.note_move();
            // A car that starts in the bottom row has finished already.
            self.advance(0);
        }
    }

    /// From a result to the next round, the summary or the next race, and from the summary to the setup.
    fn go_on(&mut self) {
        if self.is_single() {
            let (given, settings) =
                (self.heat.map_is_given.then(|| self.heat.map.clone()), self.shelf.settings);
            self.shelf.deal(
                &mut self.heat,
                &Settings { seed: settings.seed.wrapping_add(1), ..settings },
                None,
            );
            self.heat.guess.clear();
            given.into_iter().for_each(|map| self.give_map(map));
        } else if self.heat.shows_summary {
            // Each round of a match has taken a seed.
            let is_match = matches!(self.heat.round().deal(), Deal::Match(_));
            self.open_setup(if is_match { Match::ROUNDS } else { 1 });
        } else {
            self.heat.shows_summary = !self.heat.next_round();
        }
    }

    /// Races on a given map are practice, as its odds are the same every time.
    fn give_map(&mut self, map: Map) {
        (self.heat.map, self.heat.map_is_given) = (map, true);
        (self.shelf.ticket.stake, self.shelf.ticket.fingerprint) = (Stake::Practice, 0);
    }

    /// The daily streak counts days, and asks only that the run is played to its end.
    fn keep_score(&mut self) {
        let contest = self.heat.contest;
        let (deal, score) = (contest.round().deal(), contest.score());
        let (is_won, score) = match deal {
            Deal::Race(..) => (contest.wins() > 0, None),
            Deal::Match(_) => (score >= WINNING_MATCH, Some(score)),
            Deal::Endurance(_) | Deal::Daily(_) => (score >= WINNING_RUN, Some(score)),
        };
        if contest.is_over() {
            let streak = if is_won || matches!(deal, Deal::Daily(_)) { Streak::Grows } else { Streak::Ends };
            self.shelf.finish(Finish { is_won, streak, score });
        }
    }
}

const HELP: &str = "Pick the column in which the car will finish. A cone ahead swerves it left or right at even odds, even \
         over another. Off the side, it crashes.\n\
         You need not guess: the likeliest column earns 100 points, win or lose, and others less.\n\
         To win a match, earn 900 in ten races. To win Endurance, make 10 best picks before 3 misses. Any daily \
         run adds to its streak.";

super::bridge::bridged!(Rally, 1, "Rally", CAR, "Call the finish", 417, {
    fn set_date(&mut self, today: Date) {
        self.set_today(Some(today));
    }
    fn code(&self) -> Option<impl Text> {
        self.round()
    }
    fn summary(&self) -> Option<impl Text> {
        Self::summary(self)
    }
    fn play(&mut self, code: &str) -> bool {
        code.parse().map(|code| self.play_round(code)).is_ok()
    }
    fn keep_best_of(&mut self, other: &Self) {
        self.ledger_mut().keep_best_of(other.ledger());
    }
});
