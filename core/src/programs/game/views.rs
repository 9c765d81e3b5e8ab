//! What both games show alike: the list of games, the records and the cautions.

use labcade_core::kit::*;

use super::kept::GameFacts;
use super::ledger::Record;
use super::{Dialog, FIRST_KEPT, FIRST_MODE, GAMES, GameKeeper, Page, Play, RESUME, picture};

impl GameKeeper {
    /// Shows the open dialog, if there is one. `view_settings` shows the program's own settings page.
    pub fn view_dialog(
        &self,
        ui: &mut Ui,
        play: &dyn Play,
        summary: Option<&dyn Text>,
        view_settings: &dyn Fn(&mut Ui, &Dialog),
    ) {
        let Some(dialog) = &self.dialog else { return };
        ui.dialog(|ui| {
            match dialog.page {
                Page::Settings | Page::Welcome => view_settings(ui, dialog),
                Page::Games => self.view_games(ui, play),
                Page::Share => view_share(ui, summary.unwrap_or(&"")),
            }
            // The welcome is the program's first screen, so until something is set there, Esc leaves the program.
            if dialog.page != Page::Welcome || !self.is_unchanged() {
                ui.command(Id::BACK, "Close", Input::Esc);
            }
        });
    }

    /// The settings, whose main button says what it will do.
    pub fn view_settings(&self, ui: &mut Ui, play: &dyn Play, dialog: &Dialog) {
        let date = self.today.filter(|_| self.wording.is_daily(dialog.mode));
        let found = self.chosen().and_then(|chosen| self.find_code(play, &chosen, date));
        dialog.view_settings(
            ui,
            match found {
                None => "Play",
                Some(facts) if facts.progress.is_over => "See result",
                Some(_) => "Go on",
            },
        );
    }

    /// The label of the button that opens the list of games.
    pub fn games_label(&self) -> impl Text {
        Written(|out| match self.listed().count() as u8 {
            0 => "Games".write(out),
            count => text!("Games ({} kept)", count).write(out),
        })
    }

    pub fn view_record(&self, ui: &mut Ui) {
        let Record { played, won, best, .. } = *self.record();
        let view = |ui: &mut Ui, figures: [(&str, u16); 2]| {
            figures.iter().for_each(|(caption, count)| ui.figure(caption, count));
        };
        ui.gap();
        ui.columns(
            |ui| view(ui, [("Played", played), ("Won", won)]),
            |ui| view(ui, [("Streak", self.streak()), ("Best", best)]),
        );
    }

    /// Warns if the game will not count as the player may expect, or if leaving it will drop a kept game.
    pub fn view_cautions(&self, ui: &mut Ui, play: &dyn Play) {
        let (date, progress) = (self.attempt.date, play.progress());
        let is_ahead = date.zip(self.today).is_some_and(|(day, today)| day.day_number() > today.day_number());
        if is_ahead && !progress.is_begun {
            ui.paragraph(
                Tone::Notable,
                "This is a later day's game. Play it now, and it will not count then.",
            );
        } else if self.is_practice() {
            ui.paragraph(Tone::Notable, "Practice: not counted.");
        } else if date.is_some() && self.streak() < self.record().streak {
            ui.paragraph(Tone::Notable, "A missed day ended your streak.");
        }
        if date.is_some() && date == self.today && progress.is_over {
            ui.paragraph(Tone::Quiet, "A new one comes tomorrow.");
        }
        self.view_next_to_go(ui, play);
    }

    /// A way back to the kept games, until the game on show is begun.
    pub fn view_games_button(&self, ui: &mut Ui, play: &dyn Play) {
        if self.listed().next().is_some() && !play.progress().is_begun {
            ui.gap();
            ui.pointer_button(GAMES, self.games_label());
        }
    }

    /// The lines to share: the game's own, its picture, and one on its streak.
    pub fn summary(&self, lines: impl Text, picture: impl Text) -> impl Text {
        Written(move |out| {
            text!("{}\n{}\n", lines, picture).write(out);
            match self.is_practice() {
                true => "Practice".write(out),
                false => text!("Streak: {}", self.streak()).write(out),
            }
        })
    }

    fn view_games(&self, ui: &mut Ui, play: &dyn Play) {
        ui.banner(Tone::Plain, "Games");
        self.view_next_to_go(ui, play);
        let on_show = self.facts_of(play);
        let view_game = |ui: &mut Ui, id: Id, facts: &GameFacts| {
            ui.button(id, text!("{}, {} {}", self.name_of(facts), self.wording.step, facts.progress.steps))
        };
        if on_show.is_unfinished() || self.listed().next().is_some() {
            ui.paragraph(Tone::Quiet, "Unfinished");
        }
        if on_show.is_unfinished() {
            view_game(ui, RESUME, &on_show);
        }
        for (place, facts) in (0..).zip(self.listed()) {
            view_game(ui, FIRST_KEPT.nth(place), facts);
        }
        ui.paragraph(Tone::Quiet, "Choose a kind");
        let count = self.wording.modes.len() - usize::from(self.today.is_none());
        for (mode, (name, line)) in (0..).zip(self.wording.modes.iter().take(count)) {
            let found = self.find_mode(play, mode);
            let line: &dyn Text = match &found {
                Some(facts) if facts.progress.is_over => &"see today's result",
                Some(facts) => &text!("go on from {} {}", self.wording.step, facts.progress.steps),
                None => line,
            };
            ui.button(FIRST_MODE.nth(mode), text!("{}: {}", name, line));
        }
    }

    fn view_next_to_go(&self, ui: &mut Ui, play: &dyn Play) {
        if let Some(oldest) = self.kept.next_to_go(&self.facts_of(play), self.today) {
            ui.paragraph(
                Tone::Notable,
                text!("No more can be kept: a new game drops {}.", self.name_of(oldest)),
            );
        }
    }

    fn name_of<'a>(&self, facts: &'a GameFacts) -> impl Text + use<'a> {
        let write_code = self.wording.write_code;
        Written(move |out| match facts.progress.is_from_file {
            true => "Map file".write(out),
            false => write_code(&facts.settings, facts.attempt.date, out),
        })
    }
}

fn view_share(ui: &mut Ui, summary: &dyn Text) {
    ui.banner(Tone::Plain, "Share");
    ui.paragraph(Tone::Plain, picture::for_the_screen(summary));
    if ui.controls() == Controls::Keyboard {
        ui.gap();
        ui.paragraph(Tone::Quiet, "Ctrl+C copies this.");
    }
}
