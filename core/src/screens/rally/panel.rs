//! Three blocks of text beside or below the track: the guess, the odds and the match.

use core::fmt::Display;

use super::{GUESS, Phase, Rally};
use crate::gfx::{GLYPH_HEIGHT, Rect, Style};
use crate::rules::RangeError;
use crate::rules::rally::{Column, End, Match, Odds, Verdict};
use crate::ui::{Field, Ui, theme};

const LINE: i32 = GLYPH_HEIGHT + 1;
const CAPTION_WIDTH: i32 = 39;

/// Takes what it needs from `area`: the right side of a wide screen, or else the bottom.
pub(super) fn view(ui: &mut Ui<'_>, area: &mut Rect, rally: &Rally) {
    let block_height = ui.row_height + 2 + 4 * GLYPH_HEIGHT;
    let is_wide = area.width() >= 300 && area.width() > area.height() + 40;
    let panel =
        if is_wide { area.cut_right((area.width() / 4).max(84)) } else { area.cut_bottom(block_height + 4) };
    ui.canvas.fill(panel, theme::BACKGROUND);
    let mut rest = panel.inset(if is_wide { 3 } else { 0 }, 2);
    let [guess, mut odds, tally] = [(); 3].map(|()| match is_wide {
        true => rest.cut_top(block_height + 8).inset(0, 3),
        false => rest.cut_left(panel.width() / 3).inset(3, 0),
    });

    view_guess(ui, guess, rally);
    match (&rally.phase, rally.guess()) {
        _ if !ui.wants(odds) => {}
        (Phase::Finished(_, chances), Some(guess)) => view_odds(ui, odds, chances, guess),
        _ => ui.paragraph(
            &mut odds,
            theme::QUIET,
            &"A cone ahead makes it swerve left or right, at even odds.",
        ),
    }
    if ui.wants(tally) {
        view_tally(ui, tally, rally);
    }
}

fn view_guess(ui: &mut Ui<'_>, mut area: Rect, rally: &Rally) {
    let field = Field::number(GUESS, "Column", RangeError::Column(rally.map.size()));
    let mut row = area.cut_top(ui.row_height);
    area.cut_top(2);
    if matches!(rally.phase, Phase::Guessing) {
        ui.caption(&mut row, CAPTION_WIDTH, &field);
        ui.field(row, field, &rally.guess, &"");
    } else if let Some(guess) = rally.guess() {
        ui.figure(row.centred(row.width(), GLYPH_HEIGHT).cut_left(CAPTION_WIDTH + 18), &field, &guess);
    }
    match (&rally.phase, Column::parse(&rally.guess, rally.map.size())) {
        (_, Err(problem)) => ui.paragraph(&mut area, theme::ACCENT, &problem),
        (Phase::Finished(drive, _), Ok(guess)) => {
            let colour = if drive.end().wins(guess) { theme::GOOD } else { theme::BAD };
            ui.paragraph(&mut area, colour, &format_args!("{:#}", Verdict { end: drive.end(), guess }));
        }
        _ => ui.paragraph(&mut area, theme::TEXT, &"In which column will the car finish?"),
    }
}

fn view_odds(ui: &mut Ui<'_>, mut area: Rect, odds: &Odds, guess: Column) {
    ui.label(area.cut_top(LINE), Style::left(theme::ACCENT), &"THE ODDS");
    let ends =
        [("Yours", End::Reached(guess)), ("Best", End::Reached(odds.best_column())), ("Crash", End::Crashed)];
    for (caption, end) in ends {
        ui.figure(area.cut_top(LINE), &caption, &format_args!("{}%", odds.of(end).percent()));
    }
    ui.figure(area.cut_top(LINE), &"Points", &odds.points(guess));
}

fn view_tally(ui: &mut Ui<'_>, mut area: Rect, rally: &Rally) {
    let heading = match rally.tally {
        None if rally.best_score == 0 => return,
        None => "MATCHES",
        Some(tally) if tally.next_size().is_some() => "MATCH",
        Some(tally) if tally.score() == rally.best_score => "BEST MATCH!",
        Some(_) => "MATCH OVER",
    };
    ui.label(area.cut_top(LINE), Style::left(theme::ACCENT), &heading);
    let mut figure = |caption: &str, value: &dyn Display| ui.figure(area.cut_top(LINE), &caption, value);
    if let Some(tally) = rally.tally {
        let round = tally.rounds_played() + u8::from(!matches!(rally.phase, Phase::Finished(..)));
        figure("Round", &format_args!("{round}/{}", Match::ROUNDS));
        figure("Score", &tally.score());
        figure("Wins", &tally.wins());
    }
    figure("Record", &rally.best_score);
}
