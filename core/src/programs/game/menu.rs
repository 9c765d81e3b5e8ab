//! What the menu says of a game program: where the player left off, and how today's game stands.

use labcade_core::kit::{Text, Written, text};

use super::{GameKeeper, Play};

impl GameKeeper {
    /// Describes the unfinished game on show, or else counts the unfinished games that are kept.
    pub fn left_off(&self, play: &dyn Play) -> Option<impl Text> {
        let (on_show, kept, wording) = (self.facts_of(play), self.listed().count() as u8, self.wording);
        let is_another_days = on_show.attempt.date.is_some_and(|date| Some(date) != self.today);
        let mode = if is_another_days { "Another day's" } else { wording.mode_name(on_show.settings.mode) };
        let steps = on_show.progress.steps;
        (on_show.is_unfinished() || kept > 0).then_some(Written(move |out| match on_show.is_unfinished() {
            true => text!("{}, {} {}", mode, wording.step, steps).write(out),
            false => text!("{} unfinished", kept).write(out),
        }))
    }

    /// The label of the button that opens today's game, if the host has given a date.
    pub fn daily_label(&self, play: &dyn Play) -> Option<impl Text> {
        let (today, mode) = (self.today?, self.wording.daily_mode());
        let state = match self.find_mode(play, mode) {
            _ if self.ledger.last_day == today.day_number() => "done",
            Some(facts) if facts.progress.is_over => "done",
            Some(_) => "begun",
            None => "new",
        };
        let (name, streak) = (self.wording.daily, self.ledger.streak(mode, Some(today)));
        Some(Written(move |out| {
            text!("{}: {}", name, state).write(out);
            if streak > 0 {
                text!(", streak {}", streak).write(out);
            }
        }))
    }
}
