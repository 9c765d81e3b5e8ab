//! The rows beside or below the track, the commands of each phase, the setup, and the card that ends a match or a run.

use labcade_core::kit::*;
use labcade_core::rules::rally::{Column, Contest, Deal, End, Odds};

use super::rally_game::SINGLE;
use super::{DRIVE, GUESS, NEXT, OPEN_SETUP, Rally, SKIP, STAY, WINNING_MATCH, WINNING_RUN};
use crate::programs::game::{Dialog, GAMES, NEW_GAME, Page, RESUME};

pub(super) fn view(ui: &mut Ui, rally: &Rally) {
    let current = &rally.current;
    match (current.drive(), current.odds().zip(current.guess())) {
        (Some(drive), Some((odds, guess))) => {
            view_verdict(ui, &current.contest, odds, guess, drive.end());
            ui.columns(|ui| view_odds(ui, odds, guess), |ui| view_score(ui, rally, odds.points(guess)));
            if !is_a_run(&current.contest) && !odds.is_best(guess) {
                view_points(ui, odds, guess);
            }
            rally.keeper.view_cautions(ui, current);
            view_setup_keys(ui);
            ui.main_command(
                NEXT,
                if rally.summary().is_some() { "Summary" } else { "Next race" },
                Input::Enter,
            );
        }
        (Some(_), None) => {
            ui.large_figure("Column", current.guess.text());
            view_tally(ui, &current.contest);
            ui.main_command(SKIP, "Skip", Input::Enter);
        }
        (None, _) => {
            view_guess(ui, rally);
            ui.hint(Input::Left, "←→: column");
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
    if !ui.bind_scrolling(Input::Down) {
        ui.bind(Input::Down, OPEN_SETUP);
    }
    ui.bind(Input::Tab, OPEN_SETUP);
}

fn view_guess(ui: &mut Ui, Rally { current, keeper }: &Rally) {
    ui.field(GUESS, "Column", &current.guess);
    let is_single = keeper.settings.mode == SINGLE;
    ui.paragraph(
        Tone::Plain,
        if is_single { "Where will the car finish?" } else { "Which finish is likeliest?" },
    );
    keeper.view_cautions(ui, current);
    ui.gap();
    ui.columns(
        |ui| view_round_and_score(ui, &current.contest),
        |ui| view_wins_or_misses(ui, &current.contest),
    );
    if current.round().number() == 1 {
        ui.paragraph(Tone::Quiet, "A cone ahead swerves it left or right.");
    }
    keeper.view_games_button(ui, current);
}

fn is_a_run(contest: &Contest) -> bool {
    !matches!(contest.round().deal(), Deal::Race(..) | Deal::Match(_))
}

/// The verdict is about the pick, which is what scores. Only a single race is won or lost by the car.
fn view_verdict(ui: &mut Ui, contest: &Contest, odds: &Odds, guess: Column, end: End) {
    let (deal, is_best) = (contest.round().deal(), odds.is_best(guess));
    let tone = if is_best { Tone::Good } else { Tone::Notable };
    match deal {
        _ if is_best => ui.banner(tone, "Best pick!"),
        Deal::Race(..) => ui.banner(tone, if end.wins(guess) { "Lucky!" } else { "Missed" }),
        Deal::Match(_) => ui.banner(tone, text!("{} points", odds.points(guess))),
        _ => ui.banner(Tone::Bad, text!("Miss {} of 3", contest.misses())),
    }
    let best = if is_best { guess } else { odds.best_column() };
    ui.paragraph(Tone::Plain, text!("Column {} was the likeliest.", best.get()));
    match (deal, end) {
        (Deal::Race(..), _) => ui.paragraph(Tone::Quiet, end.verdict(guess)),
        (_, End::Reached(column)) => {
            ui.paragraph(Tone::Quiet, text!("The car reached column {}.", column.get()))
        }
        (_, End::Crashed) => ui.paragraph(Tone::Quiet, "The car crashed."),
    }
    ui.gap();
}

/// The points are the pick's chance as a share of the best chance.
fn view_points(ui: &mut Ui, odds: &Odds, guess: Column) {
    let [yours, best] = [guess, odds.best_column()].map(|column| odds.of(End::Reached(column)).percent());
    ui.paragraph(Tone::Quiet, text!("{}% ÷ {}% = {} points", yours, best, odds.points(guess)));
}

fn view_odds(ui: &mut Ui, odds: &Odds, guess: Column) {
    for (caption, end) in
        [("Yours", End::Reached(guess)), ("Best", End::Reached(odds.best_column())), ("Crash", End::Crashed)]
    {
        ui.figure(caption, text!("{}%", odds.of(end).percent()));
    }
}

fn view_score(ui: &mut Ui, rally: &Rally, points: u8) {
    // In a match, the verdict's banner already shows any points below 100.
    if rally.is_single() || points == 100 && !is_a_run(&rally.current.contest) {
        ui.figure("Points", points);
    }
    if rally.is_single() {
        ui.figure("Streak", rally.keeper.streak());
    }
    view_tally(ui, &rally.current.contest);
}

fn view_tally(ui: &mut Ui, contest: &Contest) {
    view_round_and_score(ui, contest);
    view_wins_or_misses(ui, contest);
}

fn view_round_and_score(ui: &mut Ui, contest: &Contest) {
    match contest.round().deal() {
        Deal::Race(..) => return,
        Deal::Match(_) => ui.figure("Round", text!("{}/10", contest.round().number())),
        _ => ui.figure("Round", contest.round().number()),
    }
    ui.figure("Score", contest.score());
}

fn view_wins_or_misses(ui: &mut Ui, contest: &Contest) {
    match contest.round().deal() {
        Deal::Race(..) => {}
        Deal::Match(_) => ui.figure("Wins", contest.wins()),
        _ => ui.figure("Misses", text!("{}/3", contest.misses())),
    }
}

pub(super) fn view_setup(ui: &mut Ui, Rally { keeper, current }: &Rally, dialog: &Dialog) {
    let is_welcome = dialog.page == Page::Welcome;
    if is_welcome {
        ui.banner(Tone::Plain, "Call the finish");
        ui.paragraph(
            Tone::Plain,
            "A car drives down the road and swerves at each cone. Pick the column where it ends.",
        );
        ui.gap();
    } else {
        ui.banner(Tone::Plain, "Set up a race");
        if !current.contest.is_over() {
            ui.button(RESUME, "Race on");
        }
    }
    keeper.view_settings(ui, current, dialog);
    ui.button(GAMES, keeper.games_label());
    // With unchanged settings Play would only resume this game, so a new game needs its own button.
    if keeper.is_unfinished(current) && keeper.attempt.date.is_none() && keeper.is_unchanged() {
        ui.button(NEW_GAME, "New game");
    }
    if !is_welcome {
        keeper.view_record(ui);
    }
}

pub(super) fn view_summary(ui: &mut Ui, rally: &Rally) {
    let (keeper, contest) = (&rally.keeper, &rally.current.contest);
    let (noun, unit, goal) = if is_a_run(contest) {
        ("Run", "Best picks", WINNING_RUN)
    } else {
        ("Match", "Score", WINNING_MATCH)
    };
    match rally.is_won() {
        true => ui.banner(Tone::Good, text!("{} won!", noun)),
        false => ui.banner(Tone::Notable, text!("{} over", noun)),
    }
    ui.large_figure(unit, contest.score());
    if !rally.is_won() {
        ui.paragraph(Tone::Quiet, text!("It takes {} to win.", goal));
    }
    if !keeper.is_practice() && keeper.record().played > 1 && contest.score() == keeper.record().best.max(1) {
        ui.paragraph(Tone::Good, "Your best so far.");
    }
    keeper.view_record(ui);
    keeper.view_cautions(ui, &rally.current);
    ui.command(Id::SHARE, "Share", Input::Left);
    if keeper.attempt.date.is_some() {
        ui.main_command(GAMES, "Games", Input::Up);
    } else {
        ui.command(GAMES, "Games", Input::Right);
        ui.main_command(NEXT, "Play again", Input::Up);
    }
    view_other_setup_keys(ui);
    // A second Enter on the last result must not skip the summary.
    if ui.controls() != Controls::Encoder {
        ui.bind(Input::Enter, STAY);
    }
}
