//! The game on show, and what its progress does to the records.

use super::attempt::{Attempt, Facts, Scoring};
use super::days::{Days, Stage};
use super::dialog::{Dialog, Settings};
use super::held::{About, Play};
use super::kept::{KeptGame, KeptGames, MOST_KEPT};
use super::ledger::{Ledger, Record};
use super::{Deal, Mode};
use crate::kit::Writer;
use crate::rules::Date;

/// All of an [`Arcade`](super::Arcade). Its methods know the game only as a `dyn Play`.
#[derive(Clone, Debug)]
// With `game` last and no padding before it, the compiler builds the game in place and not in a copy on the stack.
#[repr(C)]
pub(super) struct Keeper<P: ?Sized = dyn Play> {
    pub attempt: Attempt,
    /// The seed and the number of the latest games that had them, which the options offer.
    pub settings: Settings,
    pub kept: KeptGames,
    pub ledger: Ledger,
    pub days: Days,
    /// From the host, and never saved.
    pub today: Option<Date>,
    /// Its settings take effect only when one of its buttons is pressed.
    pub dialog: Option<Dialog>,
    pub about: &'static About,
    pub game: P,
}

impl Keeper {
    pub(super) fn mode(&self) -> &'static Mode {
        self.about.mode(self.attempt.deal.mode)
    }

    pub(super) fn facts(&self) -> Facts {
        Facts { attempt: self.attempt, progress: self.game.progress() }
    }

    pub(super) fn is_practice(&self) -> bool {
        self.attempt.scoring == Scoring::Practice
    }

    pub(super) fn record(&self, mode: u8) -> Record {
        let record = self.ledger.record(mode);
        if mode != self.about.daily() {
            return record;
        }
        let tally = self.days.tally_until(u32::MAX);
        Record { played: tally.played, won: tally.won, streak: self.streak(mode), ..record }
    }

    /// A host with no date gets the daily streak as it last stood.
    pub(super) fn streak(&self, mode: u8) -> u16 {
        if mode != self.about.daily() {
            return self.ledger.record(mode).streak;
        }
        let today = self.today.map(Date::day_number).or_else(|| self.days.latest_before(u32::MAX));
        today.map_or(0, |today| self.days.streak(today))
    }

    /// Keeps the game on show, if it is worth keeping, as another is about to take its place.
    pub(super) fn leave(&mut self) {
        self.dialog = None;
        if self.facts().is_worth_keeping() {
            self.keep();
        }
    }

    /// Adds the game on show to the kept games, unless a try at it is there already or there is no room.
    pub(super) fn keep(&mut self) -> Option<()> {
        let facts = self.facts();
        let slot = self.kept.free_slot().filter(|_| self.kept.find(&facts).is_none())?;
        let length = self.game.save_into(slot);
        self.kept.games.push(KeptGame::new(&facts, slot, length)).ok()
    }

    pub(super) fn bytes_of(&self, game: &KeptGame) -> &[u8] {
        self.game.slot(game.slot).get(..game.length.into()).unwrap_or_default()
    }

    /// Starts a try at the game that has just been dealt. Only a first try counts, and a daily one only on its day.
    pub(super) fn enter(&mut self, deal: Deal) {
        let fingerprint = self.game.fingerprint().unwrap_or_else(|| deal.fingerprint());
        let is_its_day =
            deal.date.is_none_or(|date| deal.date == self.today && self.days.is_fresh(date.day_number()));
        let is_first_try = fingerprint != 0 && self.ledger.entry(fingerprint).is_none();
        let counts = is_its_day && is_first_try && deal.round == 1;
        let scoring = if counts { Scoring::NotBegun } else { Scoring::Practice };
        self.take_up(Attempt { deal, fingerprint, elapsed_ms: 0, scoring });
    }

    pub(super) fn take_up(&mut self, attempt: Attempt) {
        self.attempt = attempt;
        self.settings = self.settings.following(self.about, &attempt.deal);
        self.game.set_practice(self.is_practice());
    }

    /// Brings the kept games and the records up to date with the game on show.
    pub(super) fn keep_score(&mut self) {
        let facts = self.facts();
        if facts.progress.is_begun {
            self.kept.remove(&|kept| kept.is_same_game(&facts));
            self.note_progress(&facts);
        }
        if facts.progress.is_touched()
            && let Some(going) = self.kept.next_to_go(self.today)
        {
            self.kept.remove(&|kept| kept.is_same_game(&going));
        }
    }

    fn note_progress(&mut self, &Facts { attempt, progress }: &Facts) {
        let Attempt { deal, fingerprint, scoring, .. } = attempt;
        let is_listed = self.ledger.entry(fingerprint).is_some_and(|entry| entry.stage.is_some());
        let counts = match (scoring, deal.date) {
            (Scoring::Practice, _) => false,
            (Scoring::NotBegun, Some(_)) => deal.date == self.today,
            // An imported game that has no entry may have been counted before it was forgotten.
            (Scoring::Counting, None) => is_listed,
            _ => true,
        };
        self.attempt.scoring = if counts { Scoring::Counting } else { Scoring::Practice };
        self.game.set_practice(!counts);

        let stage = Stage::of(progress.end);
        let has_news = match deal.date.map(Date::day_number) {
            Some(day) if counts => self.days.record(day, stage),
            // A second try can still save its day, though not win it.
            Some(day) if deal.date == self.today || self.days.stage(day).is_some() => {
                self.days.record(day, stage.min(Stage::Helped))
            }
            _ => self.note_in_ledger(counts.then_some(stage)),
        };
        if has_news && progress.end.is_some() {
            let score = if counts { progress.score } else { 0 };
            self.raise_best(deal.mode, score);
        }
    }

    fn note_in_ledger(&mut self, stage: Option<Stage>) -> bool {
        let Attempt { deal, fingerprint, .. } = self.attempt;
        // A kept game of another mode may have the same field, which the player has now seen.
        self.kept.make_practice(fingerprint);
        self.ledger.note(fingerprint, deal.mode, stage, &|game| self.kept.has(game))
    }

    fn raise_best(&mut self, mode: u8, score: u16) {
        let best = match mode {
            _ if self.about.mode(mode).has_score => score,
            _ if mode == self.about.daily() => self.days.longest_streak(),
            _ => self.streak(mode),
        };
        self.ledger.raise_best(mode, best);
    }

    /// Takes in another save's records, and those of its games that have not been played here, as far as there is room.
    pub(super) fn merge(&mut self, other: &Self) {
        let room =
            (MOST_KEPT - usize::from(self.facts().is_worth_keeping())).saturating_sub(self.kept.games.len());
        let on_show = other.facts();
        let news = other.kept.facts().chain([on_show]).filter(|game| self.is_news(game)).count();
        // If there is no room for all, the oldest are left out.
        let mut left_out = 0..news.saturating_sub(room);
        for game in &other.kept.games {
            if let Some(facts) = game.facts(self.about).filter(|facts| self.is_news(facts))
                && left_out.next().is_none()
            {
                self.adopt(facts, &|out| out.bytes(other.bytes_of(game)));
            }
        }
        if self.is_news(&on_show) && left_out.next().is_none() {
            self.adopt(on_show, &|out| other.game.save(out));
        }
        self.ledger.merge(&other.ledger, &|game| game == self.attempt.fingerprint || self.kept.has(game));
        self.days.merge(&other.days);
        self.raise_best(self.about.daily(), 0);
    }

    fn adopt(&mut self, facts: Facts, save: &dyn Fn(&mut Writer<'_>)) {
        let Some(slot) = self.kept.free_slot() else { return };
        let mut out = Writer::new(self.game.slot_mut(slot));
        save(&mut out);
        _ = self.kept.games.push(KeptGame::new(&facts, slot, out.written()));
    }

    /// Whether another save's game is worth keeping, and has not been played here.
    fn is_news(&self, game: &Facts) -> bool {
        let on_show = self.facts();
        let is_here =
            self.kept.find(game).is_some() || on_show.is_worth_keeping() && on_show.is_same_game(game);
        let was_played = self.ledger.entry(game.attempt.fingerprint).is_some()
            || game.attempt.deal.date.is_some_and(|date| !self.days.is_fresh(date.day_number()));
        game.is_worth_keeping() && !is_here && !was_played
    }
}
