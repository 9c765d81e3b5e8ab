//! What the dialog and the buttons that choose a game do, in either program.

use labcade_core::kit::{Action, Id};

use super::kept::{GameFacts, MOST_KEPT};
use super::{
    Dialog, FIRST_KEPT, FIRST_MODE, GAMES, GameKeeper, MODE, NEW_GAME, PLAY, Page, Play, RESUME, Settings,
};

impl GameKeeper {
    pub fn open_dialog(&mut self, page: Page, focus: Id) {
        self.dialog = Some(Dialog::new(self.wording, self.settings, page, focus));
    }

    /// Whether the open dialog's settings are those of the game on show.
    pub fn is_unchanged(&self) -> bool {
        self.chosen() == Some(self.settings)
    }

    /// Handles the actions that both games share, and says whether it did. Any other button closes the dialog.
    pub fn handle(&mut self, play: &mut dyn Play, action: Action) -> bool {
        let Action::Do(id) = action else { return self.edit_dialog(play, action) };
        let current = self.settings;
        let daily = self.wording.daily_mode();
        if let Some(mode) = id.index_from(FIRST_MODE, daily + 1).or((id == Id::MENU_BUTTON).then_some(daily))
        {
            match self.find_mode(play, mode) {
                Some(facts) => self.resume(play, &facts.attempt),
                None => self.deal_new(play, Settings { mode, ..current }),
            }
        } else if let Some(place) = id.index_from(FIRST_KEPT, MOST_KEPT as u8) {
            let Some(facts) = self.listed().nth(place.into()).copied() else { return true };
            self.show_kept(play, &facts.attempt);
        } else {
            match (id, self.chosen()) {
                (GAMES, _) => self.open_dialog(Page::Games, self.first_in_list(play)),
                (Id::SHARE, _) => self.open_dialog(Page::Share, RESUME),
                (PLAY | NEW_GAME, None) => {}
                (NEW_GAME, Some(chosen)) => {
                    let seed = chosen.seed.wrapping_add((chosen.seed == current.seed).into());
                    self.deal_new(play, Settings { seed, ..chosen })
                }
                (PLAY, Some(chosen)) if self.wording.is_daily(chosen.mode) => self.deal_new(play, chosen),
                (PLAY, Some(chosen)) if chosen != current => self.open(play, &chosen, None),
                _ => {
                    self.dialog = None;
                    return false;
                }
            }
        }
        true
    }

    /// The settings of the open dialog, unless one is bad. With no dialog, those of the game on show.
    pub(super) fn chosen(&self) -> Option<Settings> {
        self.dialog.as_ref().map_or(Some(self.settings), |dialog| dialog.settings(self.settings))
    }

    /// The kept games that have a button each in the list, from [`FIRST_KEPT`] on.
    pub(super) fn listed(&self) -> impl Iterator<Item = &GameFacts> {
        self.kept.facts().filter(|facts| !facts.progress.is_over)
    }

    fn first_in_list(&self, play: &dyn Play) -> Id {
        match self.listed().next() {
            _ if self.is_unfinished(play) => RESUME,
            Some(_) => FIRST_KEPT,
            None => FIRST_MODE,
        }
    }

    /// Turning to a mode offers the seed of its unfinished game, unless the player has typed another.
    fn edit_dialog(&mut self, play: &dyn Play, action: Action) -> bool {
        let Some(mut dialog) = self.dialog.take() else { return false };
        let before = self.offer_for(play, dialog.mode);
        dialog.act(action, self.today.is_some());
        if matches!(action, Action::Turn(MODE, _)) {
            dialog.replace_offer(&before, &self.offer_for(play, dialog.mode));
        }
        self.dialog = Some(dialog);
        true
    }

    fn offer_for(&self, play: &dyn Play, mode: u8) -> Settings {
        let unfinished = self.find_mode(play, mode).filter(|_| mode != self.settings.mode);
        unfinished.map_or(self.settings, |facts| facts.settings)
    }
}
