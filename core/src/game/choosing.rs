//! Which game is on show. A code names one game, and opening the code goes on with that game.

use super::attempt::{Facts, Scoring};
use super::days::Stage;
use super::dialog::{Dialog, Settings, Topic};
use super::keeper::Keeper;
use super::kept::MOST_KEPT;
use super::{Deal, FIRST_KEPT, FIRST_MODE, GAMES, MODE, NEW_GAME, OPTIONS, PLAY, RESUME, RETRY, id};
use crate::kit::{Action, Id};
use crate::rules::Date;

/// More than the games that are remembered or kept, so one of these seeds is new.
pub(super) const MOST_SEEDS_TRIED: u64 = 100;

impl Keeper {
    /// Does what the layer's own controls do, and says whether `action` was for one. Any other button closes the dialog.
    pub(super) fn handle(&mut self, action: Action<'_>) -> bool {
        let Action::Do(pressed) = action else { return self.edit_dialog(action) };
        let mode = pressed.index_from(id(FIRST_MODE), self.about.daily() + 1);
        if let Some(mode) = mode.or((pressed == Id::MENU_BUTTON).then_some(self.about.daily())) {
            self.open_mode(mode);
        } else if let Some(place) = pressed.index_from(id(FIRST_KEPT), MOST_KEPT as u8) {
            let chosen = self.kept.unfinished().nth(place.into());
            chosen.inspect(|facts| self.resume(facts));
        } else {
            match (pressed, self.chosen()) {
                (OPTIONS, _) => self.open_dialog(Topic::Settings),
                (GAMES, _) => self.open_dialog(Topic::Games),
                (Id::SHARE, _) => self.open_dialog(Topic::Share),
                (RETRY, _) => self.follow_with(self.attempt.deal),
                (PLAY | NEW_GAME, None) => {}
                (PLAY, Some(chosen)) => self.play(chosen),
                (NEW_GAME, Some(chosen)) => self.deal_next(chosen),
                _ => return self.dialog.take().is_some() && matches!(pressed, RESUME | Id::BACK),
            }
        }
        true
    }

    pub(super) fn welcome(&mut self) {
        self.deal_until(&|keeper| keeper.game.is_worth_dealing());
        if self.about.words.welcome.is_some() {
            self.open_dialog(Topic::Welcome);
        }
    }

    /// Says whether the code is one of this game's.
    pub(super) fn open_code(&mut self, code: &str) -> bool {
        let Some(deal) = Deal::from_code(self.about, code) else { return false };
        // From a later round, a daily game would use up a day that it cannot count for.
        let is_ahead = self.today.is_some() && deal.date >= self.today;
        self.open(if is_ahead { Deal { round: 1, ..deal } } else { deal });
        true
    }

    /// Goes on with the game that `deal` names, or else deals it.
    fn open(&mut self, deal: Deal) {
        match self.find_deal(&deal) {
            Some(found) => self.resume(&found),
            None => self.start_on(deal),
        }
    }

    /// Another day's daily game gives way to today's, unless the player is in the middle of it or has chosen it.
    pub(super) fn turn_to(&mut self, today: Date) {
        self.today = Some(today);
        // A game that was finished before its day is no result of that day.
        let has_result = self.days.stage(today.day_number()) > Some(Stage::Begun);
        let is_spent = |game: &Facts| game.progress.is_over && !(has_result && game.is_daily_of(Some(today)));
        let facts = self.facts();
        let deal = Deal::daily(self.about, today);
        let is_idle = facts.attempt.scoring == Scoring::NotBegun && !facts.is_daily_of(self.today);
        self.kept.remove(&is_spent);
        if facts.attempt.deal.date.is_some() && (is_spent(&facts) || is_idle) {
            // Today's game is dealt over the old one, so that the old one is not kept. `open` then resumes any kept try at it.
            self.game.deal(&deal);
            self.enter(deal);
            self.open(deal);
        }
    }

    fn open_mode(&mut self, mode: u8) {
        match self.find_mode(mode) {
            Some(found) => self.resume(&found),
            None => self.deal_new(Settings { mode, ..self.settings }, Self::start_on),
        }
    }

    /// Opens the game that the settings name. A seed that the player has not typed may give way to a better one.
    fn play(&mut self, chosen: Settings) {
        let Some(deal) = chosen.deal(self.about, self.today) else { return };
        if deal.is_same_game(&self.attempt.deal) && deal.date.is_none() {
            self.dialog = None;
            if self.game.progress().is_over {
                self.follow_with(self.attempt.deal);
            }
            return;
        }
        let is_seed_typed = chosen.seed != self.settings.seed;
        self.open(deal);
        if !is_seed_typed {
            self.deal_until(&|keeper| keeper.game.is_worth_dealing());
        }
    }

    fn start_on(&mut self, deal: Deal) {
        self.leave();
        self.game.deal(&deal);
        self.enter(deal);
    }

    fn follow_with(&mut self, deal: Deal) {
        self.leave();
        self.game.follow(&deal);
        self.enter(deal);
    }

    fn deal_next(&mut self, chosen: Settings) {
        let used = if chosen.seed == self.settings.seed { self.mode().seeds } else { 0 };
        self.deal_new(Settings { seed: chosen.seed.wrapping_add(used.into()), ..chosen }, Self::follow_with);
    }

    /// Opens today's game in the daily mode. Otherwise deals the first unplayed seed from that of `settings` on.
    fn deal_new(&mut self, settings: Settings, start: fn(&mut Self, Deal)) {
        let Some(deal) = settings.deal(self.about, self.today) else { return };
        if deal.date.is_some() {
            return self.open(deal);
        }
        start(self, deal);
        self.deal_until(&|keeper| {
            !keeper.is_practice()
                && keeper.kept.find(&keeper.facts()).is_none()
                && keeper.game.is_worth_dealing()
        });
    }

    /// Replaces a game that has just been dealt with that of the next seed, until one `is_good`.
    fn deal_until(&mut self, is_good: &dyn Fn(&Self) -> bool) {
        for _ in 0..MOST_SEEDS_TRIED {
            let deal = self.attempt.deal;
            let progress = self.game.progress();
            if deal.date.is_some() || progress.is_from_file || progress.is_touched() || is_good(self) {
                return;
            }
            let next = Deal { seed: deal.seed.wrapping_add(1), ..deal };
            self.game.deal(&next);
            self.enter(next);
        }
    }

    /// The latest game of `mode` to go on with. In the daily mode that is only ever today's.
    pub(super) fn find_mode(&self, mode: u8) -> Option<Facts> {
        let date = self.today.filter(|_| mode == self.about.daily());
        self.find(&|facts| (facts.attempt.deal.mode, facts.attempt.deal.date) == (mode, date))
    }

    pub(super) fn find_deal(&self, deal: &Deal) -> Option<Facts> {
        self.find(&|facts| facts.attempt.deal.is_same_game(deal) && !facts.progress.is_from_file)
    }

    /// The latest game that is wanted and worth keeping, be it on show or kept.
    fn find(&self, is_wanted: &dyn Fn(&Facts) -> bool) -> Option<Facts> {
        let on_show = self.facts();
        let mut all = [on_show].into_iter().chain(self.kept.facts());
        all.find(|facts| facts.is_worth_keeping() && is_wanted(facts))
    }

    /// Shows a kept game. If it is the game on show that was found, only the dialog closes.
    fn resume(&mut self, found: &Facts) {
        self.dialog = None;
        let Some(&kept) = self.kept.find(found) else { return };
        let Some(Facts { attempt, .. }) = kept.facts(self.about) else { return };
        self.leave();
        if self.game.load_from(&attempt.deal, kept.slot, kept.length.into()).is_some() {
            self.kept.remove(&|kept| kept.is_same_game(found));
            self.take_up(attempt);
        }
    }

    /// The settings of the open dialog, unless one is bad. With no dialog, those of the game on show.
    pub(super) fn chosen(&self) -> Option<Settings> {
        self.dialog.as_ref().map_or(Some(self.settings), |dialog| dialog.settings(self.about, self.settings))
    }

    fn open_dialog(&mut self, topic: Topic) {
        self.dialog = Some(Dialog::new(self.about, self.settings, topic, self.first_focus(topic)));
    }

    /// Turning to a mode offers the seed of its unfinished game, unless the player has typed another.
    fn edit_dialog(&mut self, action: Action<'_>) -> bool {
        let Some(mut dialog) = self.dialog.take() else { return false };
        let before = self.offer_for(dialog.mode);
        dialog.act(action, self.about.daily() + u8::from(self.today.is_some()));
        if matches!(action, Action::Turn(MODE, _)) {
            dialog.replace_offer(&before, &self.offer_for(dialog.mode));
        }
        self.dialog = Some(dialog);
        true
    }

    fn offer_for(&self, mode: u8) -> Settings {
        let unfinished = self.find_mode(mode).filter(|_| mode != self.settings.mode);
        unfinished.map_or(self.settings, |facts| self.settings.following(self.about, &facts.attempt.deal))
    }
}
