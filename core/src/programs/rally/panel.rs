//! The rows beside or below the track, the commands of each phase, and the summary that ends a match or a run.

use labcade_core::kit::*;
use labcade_core::rules::rally::{Column, Contest, Deal, End, Odds};

use super::{DRIVE, GUESS, NEXT, OPEN_SETUP, Rally, SKIP, STAY};
use crate::programs::game::{LAST_GAME, LAST_GAME_LABEL};

pub(super) fn view(ui: &mut Ui, rally: &Rally) {
    let heat = &rally.heat;
    match (heat.drive(), heat.odds().zip(heat.guess())) {
        (Some(drive), Some((odds, guess))) => {
            view_verdict(ui, odds, guess, drive.end());
            ui.columns(|ui| view_odds(ui, odds, guess), |ui| view_score(ui, rally, odds.points(guess)));
            rally.shelf.view_caution(ui);
            view_setup_keys(ui);
            ui.main_command(
                NEXT,
                if rally.summary().is_some() { "Summary" } else { "Next race" },
                Input::Enter,
            );
        }
        (Some(_), None) => {
            ui.large_figure("Column", heat.guess.text());
            view_tally(ui, &heat.contest);
            ui.main_command(SKIP, "Skip", Input::Enter);
        }
        (None, _) => {
            view_guess(ui, rally);
            ui.hint(Input::Left, "←→ column");
            view_setup_keys(ui);
            ui.main_command(DRIVE, "Drive", Input::Enter);
        }
    }
}

fn view_setup_keys(ui: &mut Ui) {
    ui.command(OPEN_SETUP, "Setup", Input::Up);
    view_other_setup_keys(ui);
}

fn view_other_setup_keys(ui: &mut Ui) {
    if !ui.scroll_key(Input::Down) {
        ui.key(Input::Down, OPEN_SETUP);
    }
    ui.key(Input::Tab, OPEN_SETUP);
}

fn view_guess(ui: &mut Ui, Rally { heat, shelf }: &Rally) {
    ui.field(GUESS, "Column", &heat.guess);
    // Drive waits for an answer.
    let tone = if heat.guess().is_some() { Tone::Plain } else { Tone::Notable };
    ui.paragraph(tone, "Where will the car finish?");
    ui.gap();
    view_tally(ui, &heat.contest);
    if shelf.caution().is_some() {
        shelf.view_caution(ui);
    } else if matches!(heat.round().deal(), Deal::Race(..)) {
        ui.paragraph(Tone::Quiet, "A cone ahead swerves it left or right.");
    }
    if shelf.can_go_back() && heat.round().number() == 1 {
        ui.shortcut(LAST_GAME, LAST_GAME_LABEL);
    }
}

/// The pick comes first and has the colour, as it is what scores. The race is luck.
fn view_verdict(ui: &mut Ui, odds: &Odds, guess: Column, end: End) {
    let (tone, verdict, best) = match (odds.is_best(guess), end.wins(guess)) {
        (true, _) => (Tone::Good, "Best pick!", guess),
        (false, true) => (Tone::Notable, "Lucky!", odds.best_column()),
        (false, false) => (Tone::Notable, "Missed", odds.best_column()),
    };
    ui.banner(tone, verdict);
    ui.paragraph(Tone::Plain, text!("Column {} was the likeliest.", best.get()));
    ui.paragraph(Tone::Quiet, end.verdict(guess));
    ui.gap();
}

fn view_odds(ui: &mut Ui, odds: &Odds, guess: Column) {
    for (caption, end) in
        [("Yours", End::Reached(guess)), ("Best", End::Reached(odds.best_column())), ("Crash", End::Crashed)]
    {
        ui.figure(caption, text!("{}%", odds.of(end).percent()));
    }
}

fn view_score(ui: &mut Ui, rally: &Rally, points: u8) {
    ui.figure("Points", points);
    if rally.is_single() {
        ui.figure("Streak", rally.shelf.record().streak);
    }
    view_tally(ui, &rally.heat.contest);
}

fn view_tally(ui: &mut Ui, contest: &Contest) {
    let number = contest.round().number();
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
    ui.banner(
        Tone::Notable,
        match contest.round().deal() {
            _ if !shelf.is_practice() && contest.score() == shelf.record().best && contest.score() > 0 => {
                "Your best!"
            }
            Deal::Match(_) => "Match over",
            _ => "Run over",
        },
    );
    if let Some(summary) = rally.summary() {
        ui.paragraph(Tone::Plain, summary);
    }
    shelf.view_record(ui);
    shelf.view_caution(ui);
    ui.main_command(NEXT, "Play again", Input::Up);
    view_other_setup_keys(ui);
    // Enter, pressed twice on the last result, must not pass the summary by.
    ui.key(Input::Enter, STAY);
}
