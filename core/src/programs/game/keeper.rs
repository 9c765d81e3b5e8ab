//! Which game is on show, and whether it counts. A code names one game, and opening the code resumes that game.

use labcade_core::rules::Date;

use super::kept::{GameFacts, KeptGame, KeptGames, MOST_KEPT};
use super::ledger::{Attempt, Finish, Ledger, Record, Scoring};
use super::{Dialog, Play, Settings, Wording};

/// A game program's state, apart from the game on show, which the program lends to these methods as `play`.
#[derive(Clone, Debug)]
pub struct GameKeeper {
    pub(super) wording: &'static Wording,
    /// The settings of the game on show.
    pub settings: Settings,
    pub attempt: Attempt,
    pub(super) kept: KeptGames,
    pub(super) ledger: Ledger,
    /// From the host, and never saved.
    pub today: Option<Date>,
    /// The open dialog, if any. Its settings take effect only when one of its buttons is pressed.
    pub dialog: Option<Dialog>,
}

impl GameKeeper {
    /// `play` is what `settings` have dealt.
    pub fn new(
        wording: &'static Wording,
        settings: Settings,
        play: &dyn Play,
        dialog: Option<Dialog>,
    ) -> Self {
        let attempt = Attempt {
            mode: settings.mode,
            date: None,
            fingerprint: play.fingerprint(),
            scoring: Scoring::NotBegun,
        };
        Self { wording, settings, attempt, kept: KeptGames::NONE, ledger: Ledger::EMPTY, today: None, dialog }
    }

    /// Goes on with the game that `settings` or `date` name, and says whether there is one to go on with.
    pub fn go_on_with(&mut self, play: &mut dyn Play, settings: &Settings, date: Option<Date>) -> bool {
        let Some(found) = self.find_code(play, settings, date) else { return false };
        self.resume(play, &found.attempt);
        true
    }

    /// Goes on with the game that `settings` or `date` name, or else deals it.
    pub fn open(&mut self, play: &mut dyn Play, settings: &Settings, date: Option<Date>) {
        if !self.go_on_with(play, settings, date) {
            self.deal(play, settings, date);
        }
    }

    /// Deals `settings`, or the daily game of `date`, from its start.
    pub fn deal(&mut self, play: &mut dyn Play, settings: &Settings, date: Option<Date>) {
        self.leave(play);
        self.settings = *settings;
        play.deal(settings, date);
        self.enter(play, date);
    }

    /// Opens today's game in the daily mode. Otherwise deals the first unplayed seed from that of `settings` on.
    pub fn deal_new(&mut self, play: &mut dyn Play, mut settings: Settings) {
        if self.wording.is_daily(settings.mode) {
            self.dialog = None;
            if self.today.is_some() {
                self.open(play, &settings, self.today);
            }
            return;
        }
        for _ in 0..=self.ledger.seen.len() + MOST_KEPT {
            self.deal(play, &settings, None);
            if !self.is_practice() && self.find_code(play, &settings, None).is_none() {
                break;
            }
            settings.seed = settings.seed.wrapping_add(1);
        }
    }

    /// Call this before replacing `play`, to keep that game if it is worth keeping.
    pub fn leave(&mut self, play: &dyn Play) {
        self.dialog = None;
        let facts = self.facts_of(play);
        if facts.is_worth_keeping(self.today) {
            self.kept.keep(&KeptGame::of(facts, play), self.today);
        }
    }

    /// Call this after replacing `play`. The new game is practice if it was played before, or is another day's.
    pub fn enter(&mut self, play: &dyn Play, date: Option<Date>) {
        let fingerprint = play.fingerprint();
        let has_been_played = |facts: &GameFacts| {
            facts.attempt.fingerprint == fingerprint && facts.attempt.scoring != Scoring::NotBegun
        };
        let is_practice = self.ledger.has_seen(fingerprint)
            || self.kept.facts().any(has_been_played)
            || date.is_some_and(|day| date != self.today || day.day_number() == self.ledger.last_day);
        let scoring = if is_practice { Scoring::Practice } else { Scoring::NotBegun };
        self.attempt = Attempt { mode: self.settings.mode, date, fingerprint, scoring };
    }

    /// Notes a move. Any kept try at this game is dropped, and a kept game with the same field but another code becomes
    /// practice.
    pub fn note_move(&mut self) {
        self.ledger.note_begun(&mut self.attempt);
        self.kept.take(&self.attempt);
        for facts in self.kept.facts_mut() {
            if facts.attempt.fingerprint == self.attempt.fingerprint && !facts.progress.is_over {
                facts.attempt.scoring = Scoring::Practice;
            }
        }
    }

    pub fn finish(&mut self, finish: Finish) {
        self.ledger.finish(&mut self.attempt, finish, self.today);
    }

    /// Takes another window's better records, and those of its games that this window has never seen.
    pub fn keep_best_of(&mut self, other: &Self, others_play: &dyn Play) {
        let on_show = KeptGame::of(other.facts_of(others_play), others_play);
        for game in other.kept.iter().rev().chain([&on_show]) {
            let attempt = &game.facts.attempt;
            let is_known = self.ledger.has_seen(attempt.fingerprint)
                || self.kept.facts().any(|ours| ours.attempt.is_same_game(attempt));
            if game.facts.is_worth_keeping(self.today) && !is_known {
                self.kept.add(game);
            }
        }
        self.ledger.keep_best_of(&other.ledger);
    }

    pub fn record(&self) -> &Record {
        self.ledger.record(self.settings.mode)
    }

    /// The streak to show. A daily game that counts is judged by its own date, even after midnight.
    pub fn streak(&self) -> u16 {
        let day = if self.is_practice() { self.attempt.date.and(self.today) } else { self.attempt.date };
        self.ledger.streak(self.settings.mode, day)
    }

    pub fn is_practice(&self) -> bool {
        self.attempt.scoring == Scoring::Practice
    }

    /// Whether the game on show has been begun, and is not over.
    pub fn is_unfinished(&self, play: &dyn Play) -> bool {
        self.facts_of(play).is_unfinished()
    }

    pub(super) fn facts_of(&self, play: &dyn Play) -> GameFacts {
        GameFacts { settings: self.settings, attempt: self.attempt, progress: play.progress() }
    }

    /// The latest game of `mode` that can be resumed. For the daily mode, only today's game qualifies.
    pub(super) fn find_mode(&self, play: &dyn Play, mode: u8) -> Option<GameFacts> {
        let date = self.today.filter(|_| self.wording.is_daily(mode));
        self.find(play, &|facts| (facts.attempt.mode, facts.attempt.date) == (mode, date))
    }

    pub(super) fn find_code(
        &self,
        play: &dyn Play,
        wanted: &Settings,
        date: Option<Date>,
    ) -> Option<GameFacts> {
        self.find(play, &|GameFacts { settings, attempt, progress }| {
            let has_number = settings.number == wanted.number || wanted.mode >= self.wording.numbered_modes;
            (attempt.mode, attempt.date) == (wanted.mode, date)
                && (date.is_some() || settings.seed == wanted.seed && has_number && !progress.is_from_file)
        })
    }

    /// The latest game that passes `test` and is worth keeping, be it on show or kept.
    pub(super) fn find(&self, play: &dyn Play, test: &dyn Fn(&GameFacts) -> bool) -> Option<GameFacts> {
        let on_show = self.facts_of(play);
        let mut facts = [&on_show].into_iter().chain(self.kept.facts());
        facts.find(|facts| facts.is_worth_keeping(self.today) && test(facts)).copied()
    }

    /// Shows a game that was [found](Self::find).
    pub(super) fn resume(&mut self, play: &mut dyn Play, attempt: &Attempt) {
        self.dialog = None;
        if !(attempt.is_same_game(&self.attempt) && self.facts_of(play).is_worth_keeping(self.today)) {
            self.show_kept(play, attempt);
        }
    }

    pub(super) fn show_kept(&mut self, play: &mut dyn Play, attempt: &Attempt) {
        // The kept game is taken out first, to make room for the game on show.
        let Some(game) = self.kept.take(attempt) else { return };
        self.leave(play);
        (self.settings, self.attempt) = (game.facts.settings, game.facts.attempt);
        game.load_into(play);
    }
}
