//! What the app asks of a game: its screen, its clock, and its words for the menu and the host.

use super::days::Stage;
use super::keeper::Keeper;
use crate::kit::hooks::GameText;
use crate::kit::{Action, Out, Outcome, Text, Ui, Written, text};

/// A daily game's time is not on the screen, so the host need not wake for it often.
const TIMING_INTERVAL_MS: u32 = 60_000;
/// The clock stops here, as the player has most likely walked away.
const LONGEST_TIME_MS: u32 = 100 * 60_000;
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

impl Keeper {
    pub(super) fn view(&self, ui: &mut Ui<'_>) {
        match self.game.progress().is_from_file {
            true => ui.title(self.about.title, "Map file"),
            false => ui.title(self.about.title, self.code()),
        }
        self.view_page(ui);
        if let Some(dialog) = &self.dialog {
            ui.dialog(|ui| self.view_dialog(ui, dialog));
        }
    }

    pub(super) fn act(&mut self, action: Action<'_>) {
        if !self.handle(action) && !self.game.progress().is_over {
            self.game.act(action);
            self.keep_score();
        }
    }

    pub(super) fn wake_in_ms(&self) -> Option<u32> {
        let is_running = self.dialog.is_none() && !self.game.progress().is_over;
        self.game.wake_in_ms().or(self.is_timed().then_some(TIMING_INTERVAL_MS)).filter(|_| is_running)
    }

    /// A timed game is advanced from one of its wakes to the next, so that the time stops where the game ends.
    pub(super) fn advance(&mut self, mut elapsed_ms: u32) {
        while elapsed_ms > 0 {
            let wake = self.game.wake_in_ms();
            let is_timed = self.is_timed();
            let step_ms = wake.filter(|_| is_timed).map_or(elapsed_ms, |ms| ms.max(1).min(elapsed_ms));
            if is_timed {
                self.attempt.elapsed_ms =
                    self.attempt.elapsed_ms.saturating_add(step_ms).min(LONGEST_TIME_MS);
            }
            if wake.is_some() && !self.game.progress().is_over {
                self.game.advance(step_ms);
                self.keep_score();
            }
            elapsed_ms -= step_ms;
        }
    }

    pub(super) fn status(&self) -> Option<impl Text> {
        let on_show = self.facts();
        let kept = self.kept.unfinished_count();
        let status = Written(move |out| {
            if !on_show.is_unfinished() {
                return text!("{} unfinished", kept).write(out);
            }
            self.mode().name.write(out);
            if let Some(date) = on_show.attempt.deal.date.filter(|_| !on_show.is_daily_of(self.today)) {
                let (_, month, day) = date.parts();
                text!(" for {} {}", day, MONTHS.get(usize::from(month) - 1).unwrap_or(&"")).write(out);
            }
            text!(", {} {}", self.about.words.step, on_show.progress.steps).write(out);
        });
        (on_show.is_unfinished() || kept > 0).then_some(status)
    }

    fn is_timed(&self) -> bool {
        self.attempt.deal.date.is_some()
            && self.game.progress().end.is_none()
            && self.attempt.elapsed_ms < LONGEST_TIME_MS
    }

    fn code(&self) -> impl Text {
        self.attempt.deal.code(self.about, self.game.progress().steps)
    }

    pub(super) fn standing(&self) -> (Outcome, u32) {
        self.game.standing().unwrap_or_else(|| {
            let progress = self.game.progress();
            let score =
                if self.mode().has_score { progress.score } else { self.streak(self.attempt.deal.mode) };
            (progress.outcome(), score.into())
        })
    }

    pub(super) fn write_daily_label(&self, out: Option<Out<'_>>) -> bool {
        let (Some(today), Some(out)) = (self.today, out) else { return self.today.is_some() };
        let state = match (self.find_mode(self.about.daily()), self.days.stage(today.day_number())) {
            (Some(facts), _) if facts.is_unfinished() => "begun",
            (None, None) => "new",
            (None, Some(Stage::Begun)) => "begun",
            _ => "done",
        };
        text!("{}: {}", self.about.words.daily, state).write(out);
        if let streak @ 1.. = self.streak(self.about.daily()) {
            text!(", streak {}", streak).write(out);
        }
        true
    }

    pub(super) fn write(&self, text: GameText, out: Option<Out<'_>>) -> bool {
        let progress = self.game.progress();
        let has_text = !progress.is_from_file && (text == GameText::Code || progress.end.is_some());
        match (text, out.filter(|_| has_text)) {
            (GameText::Code, Some(out)) => self.code().write(out),
            (GameText::Summary, Some(out)) => self.write_summary(out),
            (_, None) => {}
        }
        has_text
    }

    /// Writes a line for each unfinished game that `after` lacks, or has at another point.
    pub(super) fn write_losses(&self, after: &Self, out: Out<'_>) {
        let on_show = self.facts();
        let after_on_show = after.facts();
        for game in [on_show].into_iter().chain(self.kept.facts()).filter(|game| game.is_unfinished()) {
            let mut remaining = [after_on_show].into_iter().chain(after.kept.facts());
            if !remaining
                .any(|other| other.is_same_game(&game) && other.progress.steps >= game.progress.steps)
            {
                text!("{}: {}\n", self.about.title, self.name_and_place(&game)).write(out);
            }
        }
    }
}
