//! The rows beside or below the track, and the commands of each phase.

use labcade_core::game::{GAMES, Game, NEW_GAME, OPTIONS};
use labcade_core::kit::*;
use labcade_core::rules::rally::{Column, Contest, Deal, End, Odds};

use super::{DRIVE, GUESS, NEXT, RallyGame, SKIP, STAY, WINNING_MATCH, WINNING_RUN};

pub(super) fn view(ui: &mut Ui, game: &RallyGame) {
    match (game.result(), game.drive()) {
        (Some((odds, guess, end)), _) if game.contest.is_over() && !game.is_single() => {
            view_reason(ui, game, odds, guess, end);
            view_summary(ui, game)
        }
        (Some((odds, guess, end)), _) => view_result(ui, game, odds, guess, end),
        (None, Some(_)) => {
            ui.large_figure("Column", game.guess.text());
            view_tally(ui, &game.contest);
            ui.main_command(SKIP, "Skip", Input::Enter);
        }
        (None, None) => view_guess(ui, game),
    }
}

fn view_guess(ui: &mut Ui, game: &RallyGame) {
    ui.field(GUESS, "Column", &game.guess);
    ui.paragraph(
        Tone::Plain,
        if game.is_single() { "Where will the car finish?" } else { "Which finish is likeliest?" },
    );
    ui.gap();
    ui.columns(|ui| view_round_and_score(ui, &game.contest), |ui| view_wins_or_misses(ui, &game.contest));
    if game.round().number() == 1 {
        ui.paragraph(Tone::Quiet, "A cone ahead swerves it left or right.");
    }
    ui.hint(Input::Left, "←→: column");
    view_setup_keys(ui, Input::Up);
    ui.main_command(DRIVE, "Drive", Input::Enter);
}

/// The card's first rows: those of a single race, or of a whole match or run.
pub(super) fn view_verdict(ui: &mut Ui, game: &RallyGame) {
    let (noun, unit) = if game.is_a_run() { ("Run", "Best picks") } else { ("Match", "Score") };
    match game.result() {
        Some((odds, guess, end)) if game.is_single() => {
            view_pick(ui, &game.contest, odds, guess, end);
            return ui.figure("Points", odds.points(guess));
        }
        _ if game.is_won() => ui.banner(Tone::Good, text!("{} won!", noun)),
        _ => ui.banner(Tone::Notable, text!("{} over", noun)),
    }
    ui.figure(unit, game.contest.score());
}

fn view_summary(ui: &mut Ui, game: &RallyGame) {
    if !game.is_won() {
        let goal = if game.is_a_run() { WINNING_RUN } else { WINNING_MATCH };
        ui.paragraph(Tone::Quiet, text!("It takes {} to win.", goal));
    }
    view_setup_keys(ui, Input::Right);
    match game.round().deal() {
        Deal::Daily(_) => ui.command(GAMES, "Games", Input::Up),
        _ => ui.command(NEW_GAME, "Play again", Input::Up),
    }
    // Share takes Skip's place, so a tap that comes too late for Skip loses nothing.
    ui.main_command(Id::SHARE, "Share", Input::Left);
    // The Enter that would have gone on to another round must not throw the card away.
    if ui.controls() != Controls::Encoder {
        ui.bind(Input::Enter, STAY);
    }
}

fn view_result(ui: &mut Ui, game: &RallyGame, odds: &Odds, guess: Column, end: End) {
    let contest = &game.contest;
    let points = odds.points(guess);
    if game.is_single() {
        ui.paragraph(Tone::Plain, end.verdict(guess));
    } else {
        view_pick(ui, contest, odds, guess, end);
        ui.columns(|ui| view_round_and_score(ui, contest), |ui| view_wins_or_misses(ui, contest));
    }
    view_reason(ui, game, odds, guess, end);
    ui.gap();
    for (caption, end) in
        [("Yours", End::Reached(guess)), ("Best", End::Reached(odds.best_column())), ("Crash", End::Crashed)]
    {
        ui.figure(caption, text!("{}%", odds.of(end).percent()));
    }
    // The points are the pick's chance as a share of the best chance.
    if !game.is_a_run() && !odds.is_best(guess) {
        let [yours, best] = [guess, odds.best_column()].map(|column| odds.of(End::Reached(column)).percent());
        ui.paragraph(Tone::Quiet, text!("{}% ÷ {}% = {} points", yours, best, points));
    }
    if game.is_single() && !game.map_is_from_file {
        ui.command(Id::SHARE, "Share", Input::Left);
    }
    view_setup_keys(ui, Input::Up);
    ui.main_command(if game.is_single() { NEW_GAME } else { NEXT }, "Next race", Input::Enter);
}

/// The banner is about the pick, which is what scores. Only a single race is won or lost by the car.
fn view_pick(ui: &mut Ui, contest: &Contest, odds: &Odds, guess: Column, end: End) {
    match (contest.round().deal(), odds.is_best(guess), end.wins(guess)) {
        (Deal::Race(..), true, false) => ui.banner(Tone::Notable, "Unlucky"),
        (_, true, _) => ui.banner(Tone::Good, "Best pick!"),
        (Deal::Race(..), false, true) => ui.banner(Tone::Notable, "Lucky!"),
        (Deal::Race(..), false, false) => ui.banner(Tone::Notable, "Missed"),
        (Deal::Match(_), ..) => ui.banner(Tone::Notable, text!("{} points", odds.points(guess))),
        _ => ui.banner(Tone::Bad, text!("Miss {} of 3", contest.misses())),
    }
}

/// Which column was the best, and what the car made of it.
fn view_reason(ui: &mut Ui, game: &RallyGame, odds: &Odds, guess: Column, end: End) {
    match (odds.is_best(guess), end.wins(guess)) {
        (true, false) => ui.paragraph(
            Tone::Plain,
            text!("Column {} was the likeliest, but the swerves went against you.", guess.get()),
        ),
        (true, true) => ui.paragraph(Tone::Plain, text!("Column {} was the likeliest.", guess.get())),
        (false, _) => {
            ui.paragraph(Tone::Plain, text!("Column {} was the likeliest.", odds.best_column().get()))
        }
    }
    match end {
        _ if game.is_single() => {}
        End::Reached(column) => ui.paragraph(Tone::Quiet, text!("The car reached column {}.", column.get())),
        End::Crashed => ui.paragraph(Tone::Quiet, "The car crashed."),
    }
}

fn view_setup_keys(ui: &mut Ui, key: Input) {
    ui.command(OPTIONS, RallyGame::WORDS.options, key);
    if !ui.bind_scrolling(Input::Down) {
        ui.bind(Input::Down, OPTIONS);
    }
    ui.bind(Input::Tab, OPTIONS);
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
