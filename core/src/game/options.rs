//! The dialog's topics: the options, the list of games, and the lines to share.

use super::attempt::Facts;
use super::dialog::{Dialog, Topic};
use super::keeper::Keeper;
use super::ledger::Record;
use super::{
    End, FIRST_KEPT, GAMES, MODE, Mode, NEW_GAME, NUMBER, PLAY, RESUME, RETRY, SEED, id, mode_command,
    picture,
};
use crate::kit::{Controls, Id, Input, Text, Tone, Ui, Written, text};

impl Keeper {
    /// The control that the player most likely wants.
    pub(super) fn first_focus(&self, topic: Topic) -> Id {
        let facts = self.facts();
        match topic {
            Topic::Games if facts.is_unfinished() => RESUME,
            Topic::Games if self.kept.unfinished_count() > 0 => id(FIRST_KEPT),
            Topic::Games => mode_command(0),
            _ if self.about.words.welcome.is_some() && !facts.is_unfinished() => {
                self.about.first_setting(self.settings.mode)
            }
            _ if facts.progress.is_over && facts.attempt.deal.date.is_some() => GAMES,
            _ if facts.progress.is_over => NEW_GAME,
            _ if facts.progress.end == Some(End::Lost) => RETRY,
            _ => RESUME,
        }
    }

    pub(super) fn view_dialog(&self, ui: &mut Ui<'_>, dialog: &Dialog) {
        match dialog.topic {
            Topic::Settings => self.view_options(ui, dialog),
            Topic::Welcome => self.view_welcome(ui, dialog),
            Topic::Games => self.view_games(ui),
            Topic::Share => self.view_share(ui),
        }
        // The welcome is the program's first screen, so until something is set there, Esc leaves the program.
        if dialog.topic != Topic::Welcome || self.chosen() != Some(self.settings) {
            ui.command(Id::BACK, "Close", Input::Esc);
        }
    }

    fn view_welcome(&self, ui: &mut Ui<'_>, dialog: &Dialog) {
        let (heading, paragraph) = self.about.words.welcome.unwrap_or_default();
        ui.banner(Tone::Plain, heading);
        ui.paragraph(Tone::Plain, paragraph);
        ui.gap();
        self.view_settings(ui, dialog);
        ui.button(GAMES, self.games_label());
    }

    fn view_options(&self, ui: &mut Ui<'_>, dialog: &Dialog) {
        let facts = self.facts();
        let is_on_offer = |button: Id| match button {
            NEW_GAME => {
                dialog.mode != self.about.daily() || self.today.is_some() && !facts.is_daily_of(self.today)
            }
            // A second try must not take the place of a day's win.
            _ => {
                let is_days_result = facts.progress.is_over && facts.attempt.deal.date.is_some();
                let has_saved_its_day = facts.progress.end > Some(End::Lost) || self.mode().counts_any_end;
                self.chosen() == Some(self.settings) && !(is_days_result && has_saved_its_day)
            }
        };
        ui.banner(Tone::Plain, self.about.words.options);
        if !facts.progress.is_over {
            ui.button(RESUME, "Play on");
            self.game.view_options(ui);
        }
        ui.buttons(&[(RETRY, "Retry as practice"), (NEW_GAME, self.about.words.new_game)], is_on_offer);
        ui.button(GAMES, self.games_label());
        ui.gap();
        self.view_settings(ui, dialog);
        self.view_record(ui, dialog.mode);
    }

    /// The settings, whose main button says what it will do.
    fn view_settings(&self, ui: &mut Ui<'_>, dialog: &Dialog) {
        dialog.view_settings(self.about, ui);
        let deal = self.chosen().and_then(|chosen| chosen.deal(self.about, self.today));
        let label = match deal.and_then(|deal| self.find_deal(&deal)) {
            None => "Play",
            Some(facts) if facts.progress.is_over => "See result",
            Some(_) => "Go on",
        };
        // While the cursor is on a button, Enter presses that button rather than Play. An encoder passes the
        // buttons on its way to Play.
        let is_on_a_setting = matches!(dialog.focus, NUMBER | MODE | SEED);
        if is_on_a_setting || dialog.topic == Topic::Welcome || ui.controls() == Controls::Encoder {
            ui.main_command(PLAY, label, is_on_a_setting.then_some(Input::Enter));
        }
    }

    fn view_record(&self, ui: &mut Ui<'_>, mode: u8) {
        let Record { played, won, streak, best } = self.record(mode);
        let view = |ui: &mut Ui<'_>, figures: [(&str, u16); 2]| {
            figures.iter().for_each(|(caption, count)| ui.figure(caption, count));
        };
        ui.heading(text!("{} record", self.about.mode(mode).name));
        ui.columns(
            |ui| view(ui, [("Played", played), ("Won", won)]),
            |ui| view(ui, [("Streak", streak), ("Best", best)]),
        );
    }

    /// The label of the button that opens the list of games.
    pub(super) fn games_label(&self) -> impl Text {
        Written(|out| match self.kept.unfinished_count() {
            0 => "Games".write(out),
            count => text!("Games ({} kept)", count).write(out),
        })
    }

    fn view_games(&self, ui: &mut Ui<'_>) {
        ui.banner(Tone::Plain, "Games");
        let on_show = self.facts();
        if on_show.is_unfinished() || self.kept.unfinished_count() > 0 {
            ui.paragraph(Tone::Quiet, "Unfinished");
        }
        if on_show.is_unfinished() {
            ui.button(RESUME, self.name_and_place(&on_show));
        }
        for (place, facts) in (FIRST_KEPT..).zip(self.kept.unfinished()) {
            ui.button(id(place), self.name_and_place(&facts));
        }
        ui.paragraph(Tone::Quiet, "Choose a kind");
        for (mode, Mode { name, line, .. }) in
            (0..self.about.daily() + u8::from(self.today.is_some())).zip(self.about.modes)
        {
            let found = self.find_mode(mode);
            let line: &dyn Text = match &found {
                Some(facts) if facts.progress.is_over => &"see today's result",
                Some(facts) => &text!("go on from {} {}", self.about.words.step, facts.progress.steps),
                None => line,
            };
            ui.button(mode_command(mode), text!("{}: {}", name, line));
        }
    }

    fn view_share(&self, ui: &mut Ui<'_>) {
        ui.banner(Tone::Plain, "Share");
        ui.paragraph(Tone::Plain, picture::for_the_screen(&Written(|out| self.write_summary(out))));
        if ui.controls() == Controls::Keyboard {
            ui.gap();
            ui.paragraph(Tone::Quiet, "Ctrl+C copies this.");
        }
    }

    pub(super) fn name_of(&self, facts: &Facts) -> impl Text {
        Written(|out| match facts.progress.is_from_file {
            true => "Map file".write(out),
            false => facts.attempt.deal.code(self.about, 1).write(out),
        })
    }

    pub(super) fn name_and_place(&self, facts: &Facts) -> impl Text {
        Written(|out| {
            text!("{}, {} {}", self.name_of(facts), self.about.words.step, facts.progress.steps).write(out)
        })
    }
}
