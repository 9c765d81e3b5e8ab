//! What the layer shows around a game: the notes before it, the card after it, and the lines to share.

use super::attempt::{Facts, Scoring};
use super::days::Stage;
use super::keeper::Keeper;
use super::{GAMES, NEW_GAME, OPTIONS};
use crate::kit::{Canvas, Colour, Id, Input, Out, Rect, Text, Tone, Ui, Written, text};
use crate::rules::Date;

const DAYS_ON_THE_CARD: u32 = 28;

impl Keeper {
    /// What matters most comes first, so that it is in sight on a small screen.
    pub(super) fn view_page(&self, ui: &mut Ui<'_>) {
        let facts = self.facts();
        if facts.progress.is_over {
            self.view_card(ui);
        } else if !facts.progress.is_touched() {
            self.view_way_back(ui);
            facts.attempt.deal.date.inspect(|&date| self.view_before_daily(ui, date));
        }
        self.game.view(ui);
        self.view_notes(ui, &facts);
        self.view_commands(ui, &facts);
    }

    fn view_card(&self, ui: &mut Ui<'_>) {
        let deal = self.attempt.deal;
        let score = self.game.progress().score;
        self.game.view_verdict(ui);
        let view_streak = |ui: &mut Ui<'_>| ui.figure("Streak", self.streak(deal.mode));
        match self.time_taken() {
            Some(time) => ui.columns(view_streak, |ui| ui.figure("Time", &time)),
            None => view_streak(ui),
        }
        if let Some(today) = deal.date.and(self.today) {
            ui.favours_rows = true;
            self.view_weeks(ui, today.day_number());
        }
        let best = self.ledger.record(deal.mode).best;
        if self.mode().has_score && best > 0 && !self.is_practice() {
            match score >= best {
                true => ui.paragraph(Tone::Good, "Your best so far."),
                false => ui.figure("Your best", best),
            }
        }
    }

    fn view_weeks(&self, ui: &mut Ui<'_>, today: u32) {
        let days = || (today + 1).saturating_sub(DAYS_ON_THE_CARD)..today + 1;
        let count =
            Written(|out| (days().filter(|&day| self.days.keeps_streak(day)).count() as u8).write(out));
        ui.figure("Last 4 weeks", text!("{}/{}", count, DAYS_ON_THE_CARD));
        ui.chart(1, |canvas, area| {
            let pitch = area.width() / DAYS_ON_THE_CARD as i32;
            let mut rest = area.inset(0, 1);
            days().for_each(|day| self.draw_day(canvas, rest.cut_left(pitch).cut_left(pitch - 1), day));
        });
    }

    /// The bars differ in height as well as in colour, which a mono panel lacks.
    fn draw_day(&self, canvas: &mut Canvas<'_>, mut bar: Rect, day: u32) {
        let (colour, thirds) = match self.days.stage(day) {
            Some(Stage::Won) => (Colour::Good, 3),
            _ if self.days.keeps_streak(day) => (Colour::Accent, 2),
            Some(Stage::Lost) => (Colour::Bad, 1),
            _ => (Colour::Line, 0),
        };
        canvas.fill(bar.cut_bottom((bar.height() * thirds / 3).max(1)), colour);
    }

    /// The way back to the kept games, and a warning if there is no room for another.
    fn view_way_back(&self, ui: &mut Ui<'_>) {
        match (self.kept.unfinished_count(), ui.cursor.focus) {
            (0, _) => {}
            // A cursor may scroll the first row out of sight.
            (_, Some(_)) => ui.command(GAMES, "Kept games", None),
            (_, None) => ui.pointer_button(GAMES, self.games_label()),
        }
        if let Some(oldest) = self.kept.next_to_go(self.today).filter(|facts| facts.is_unfinished()) {
            ui.paragraph(
                Tone::Notable,
                text!("No more can be kept: playing this drops {}.", self.name_of(&oldest)),
            );
        }
    }

    /// Says what the day's game is, and warns if it will not count as the player may expect.
    fn view_before_daily(&self, ui: &mut Ui<'_>, date: Date) {
        let Some(today) = self.today.filter(|&today| date >= today) else { return self.game.view_goal(ui) };
        let is_yesterdays = |kept: Facts| {
            kept.attempt.scoring == Scoring::Counting
                && kept.attempt.deal.date.is_some_and(|date| date.day_number() + 1 == today.day_number())
        };
        if date > today {
            return ui
                .paragraph(Tone::Notable, "This is a later day's game. Played now, it is only practice.");
        } else if self.kept.unfinished().any(is_yesterdays) {
            ui.paragraph(Tone::Notable, "Yesterday's is kept. Finish it too, and the streak goes on.");
        } else if self.has_missed_a_day(today) {
            ui.paragraph(Tone::Notable, "A missed day ended your streak.");
        }
        self.game.view_goal(ui);
    }

    fn view_notes(&self, ui: &mut Ui<'_>, facts: &Facts) {
        if self.is_practice() {
            ui.paragraph(Tone::Notable, "Practice: not counted.");
        }
        if facts.progress.is_over && facts.is_daily_of(self.today) {
            ui.paragraph(Tone::Quiet, "A new one comes tomorrow.");
        }
        let is_new_to_it = self.ledger.record(facts.attempt.deal.mode).best == 0;
        if let Some(tip) = self.game.tip().filter(|_| is_new_to_it && facts.progress.end.is_none()) {
            ui.paragraph(Tone::Quiet, tip);
        }
    }

    fn has_missed_a_day(&self, today: Date) -> bool {
        let latest = self.days.latest_before(today.day_number());
        latest.is_some_and(|day| day + 1 < today.day_number() && self.days.streak(day) > 0)
    }

    fn view_commands(&self, ui: &mut Ui<'_>, facts: &Facts) {
        if facts.progress.is_over {
            if !facts.progress.is_from_file {
                ui.spare_command(Id::SHARE, "Share", Input::Char('s'), false);
            }
            match facts.attempt.deal.date {
                Some(_) => ui.spare_command(GAMES, "Games", Input::Char('g'), true),
                None => ui.spare_command(NEW_GAME, self.about.words.new_game, Input::Char('n'), true),
            }
        }
        ui.spare_command(OPTIONS, self.about.words.options, Input::Char('o'), false);
    }

    /// A daily game's time, such as `2:05`, unless it took under a second.
    fn time_taken(&self) -> Option<impl Text> {
        let seconds = self.attempt.elapsed_ms / 1_000;
        let time =
            move |out: Out<'_>| text!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10).write(out);
        (seconds > 0).then_some(Written(time))
    }

    pub(super) fn write_summary(&self, out: Out<'_>) {
        let deal = self.attempt.deal;
        self.game.summary(&deal.code(self.about, deal.round), out);
        if let Some(time) = self.time_taken() {
            text!("\nTime: {}", time).write(out);
        }
        match self.is_practice() {
            true => "\nPractice".write(out),
            false => text!("\nStreak: {}", self.streak(deal.mode)).write(out),
        }
    }
}
