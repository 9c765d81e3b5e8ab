//! The rows beside or below the track, the commands of each phase, and the summary that ends a match or a run.

use labcade_core::kit::*;
use labcade_core::rules::rally::{Column, Contest, Deal, End, Odds};

use super::{DRIVE, GUESS, NEXT, OPEN_SETUP, Rally, SKIP, STAY};
use crate::programs::game::{LAST_GAME, LAST_GAME_LABEL};

pub(super) fn view(ui: &mut Ui, rally: &Rally) {
    let heat = &rally.heat;
    match (heat.drive(), heat.odds().zip(heat.guess())) {
        (Some(drive), Some((odds, guess))) => {
            ui.columns(
                |ui| view_verdict(ui, rally, odds, guess, drive.end()),
                |ui| view_odds(ui, rally, odds, guess),
            );
            ui.command(NEXT, if rally.summary().is_some() { "Summary" } else { "Next race" }, Input::Enter);
            view_setup_keys(ui);
        }
        (Some(_), None) => {
            ui.columns(|ui| view_guess(ui, rally), |ui| view_record(ui, rally));
            ui.command(SKIP, "Skip", Input::Enter);
        }
        (None, _) => {
            ui.columns(|ui| view_guess(ui, rally), |ui| view_record(ui, rally));
            ui.hint(Input::Left, "←→ column");
            ui.command(DRIVE, "Drive", Input::Enter);
            view_setup_keys(ui);
        }
    }
}

fn view_setup_keys(ui: &mut Ui) {
    ui.command(OPEN_SETUP, "Setup", Input::Up);
    ui.key(Input::Down, OPEN_SETUP);
    ui.key(Input::Tab, OPEN_SETUP);
}

fn view_guess(ui: &mut Ui, Rally { heat, .. }: &Rally) {
    if heat.drive().is_some() {
        ui.figure("Column", heat.guess.text());
    } else {
        ui.field(GUESS, "Column", &heat.guess);
        if heat.guess.value().is_ok() {
            ui.paragraph(Tone::Plain, "In which column will the car finish?");
        }
    }
    view_tally(ui, &heat.contest);
}

fn view_record(ui: &mut Ui, rally: &Rally) {
    let (heat, shelf) = (&rally.heat, &rally.shelf);
    shelf.view_record(ui);
    shelf.view_caution(ui);
    ui.gap();
    if shelf.can_go_back() && heat.drive().is_none() && heat.round().number() == 1 {
        ui.shortcut(LAST_GAME, LAST_GAME_LABEL);
    } else if rally.is_single() {
        ui.paragraph(Tone::Quiet, "A cone ahead swerves it left or right.");
    }
}

/// The pick comes first and has the colour, as it is what scores. The race is luck.
fn view_verdict(ui: &mut Ui, rally: &Rally, odds: &Odds, guess: Column, end: End) {
    let tone = if odds.is_best(guess) { Tone::Good } else { Tone::Notable };
    ui.paragraph(tone, odds.appraisal(guess, end));
    // Each of its sentences starts a line.
    let verdict = Written(|out| {
        let mut last = ' ';
        end.verdict(guess)
            .write(&mut |next| out(if core::mem::replace(&mut last, next) == '.' { '\n' } else { next }));
    });
    ui.paragraph(Tone::Plain, verdict);
    view_tally(ui, &rally.heat.contest);
}

fn view_odds(ui: &mut Ui, rally: &Rally, odds: &Odds, guess: Column) {
    ui.figure("Points", odds.points(guess));
    for (caption, end) in
        [("Yours", End::Reached(guess)), ("Best", End::Reached(odds.best_column())), ("Crash", End::Crashed)]
    {
        ui.figure(caption, text!("{}%", odds.of(end).percent()));
    }
    ui.paragraph(Tone::Quiet, "Bars: odds of each column");
    if rally.is_single() {
        ui.gap();
        ui.figure("Streak", rally.shelf.record().streak);
        rally.shelf.view_caution(ui);
    }
}

fn view_tally(ui: &mut Ui, contest: &Contest) {
    let number = contest.round().number();
    ui.gap();
    match contest.round().deal() {
        Deal::Race(..) => {}
        Deal::Match(_) => {
            ui.figure("Round", text!("{}/10", number));
            ui.figure("Score", contest.score());
            ui.figure("Wins", contest.wins());
        }
        _ => {
            ui.figure("Round", number);
            ui.figure("Score", contest.score());
            ui.figure("Misses", text!("{}/3", contest.misses()));
        }
    }
}

pub(super) fn view_summary(ui: &mut Ui, rally: &Rally) {
    let (shelf, contest) = (&rally.shelf, &rally.heat.contest);
    ui.banner(match contest.round().deal() {
        _ if !shelf.is_practice() && contest.score() == shelf.record().best && contest.score() > 0 => {
            "YOUR BEST!"
        }
        Deal::Match(_) => "MATCH OVER",
        _ => "RUN OVER",
    });
    if let Some(summary) = rally.summary() {
        ui.paragraph(Tone::Plain, summary);
    }
    ui.gap();
    shelf.view_record(ui);
    shelf.view_caution(ui);
    ui.command(NEXT, "Play again", Input::Up);
    ui.key(Input::Down, OPEN_SETUP);
    ui.key(Input::Tab, OPEN_SETUP);
    // Enter, pressed twice on the last result, must not pass the summary by.
    ui.key(Input::Enter, STAY);
}
