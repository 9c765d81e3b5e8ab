//! The column of text beside the track: the guess, the result and the match.

use super::{Phase, Screen, track};
use crate::gfx::{Canvas, Colour, Rect, Style};
use crate::rules::rally::{Column, End, Match, Odds, Verdict};
use crate::screens::chrome::{self, count, figure};
use crate::screens::form;

const AREA: Rect = chrome::BODY.with_left(track::AREA.right());
const TEXT: Rect = AREA.inset(3, 0);
pub(super) const GUESS: Rect = Rect::new(TEXT.right() - 35, TEXT.top() + 5, 35, form::ROW_HEIGHT);
const MESSAGE: Rect = TEXT.strip(24, 40);
const ODDS: Rect = TEXT.strip(68, 66);
const TALLY: Rect = TEXT.strip(142, 72);

/// A row of figures, counted from the top of a `section`.
const fn row(section: Rect, index: i32) -> Rect {
    section.strip(11 * index, 10)
}

#[inline(never)]
pub(super) fn draw(canvas: &mut Canvas<'_>, screen: &Screen, guess: Option<Column>) {
    canvas.fill(AREA, Colour::Night);
    let is_guessing = matches!(screen.phase, Phase::Guessing) && screen.setup.is_none();
    if canvas.sees(TEXT.strip(0, MESSAGE.top() - TEXT.top())) {
        form::caption(canvas, GUESS, "Column");
        form::field(
            canvas,
            GUESS,
            screen.guess_kind(),
            &screen.guess,
            is_guessing.then_some(screen.guess_cursor),
        );
    }
    match (&screen.phase, guess) {
        (Phase::Finished(drive, odds), Some(guess)) => draw_result(canvas, drive.end(), odds, guess),
        _ => {
            canvas.paragraph(MESSAGE, Colour::White, &"In which column will the car finish?");
            canvas.paragraph(
                ODDS,
                Colour::Grey,
                &"A cone ahead makes it swerve left or right, at even odds.",
            );
        }
    }
    if canvas.sees(TALLY) {
        draw_tally(canvas, screen);
    }
    if is_guessing
        && guess.is_none()
        && let Some(problem) = screen.guess_kind().problem(&screen.guess)
    {
        form::explain(canvas, GUESS, problem, GUESS);
    }
}

fn draw_result(canvas: &mut Canvas<'_>, end: End, odds: &Odds, guess: Column) {
    let colour = if end.wins(guess) { Colour::Mint } else { Colour::Red };
    canvas.paragraph(MESSAGE, colour, &format_args!("{:#}", Verdict { end, guess }));
    if !canvas.sees(ODDS) {
        return;
    }
    canvas.label(row(ODDS, 0), Style::left(Colour::Gold), "THE ODDS");
    for (index, &(caption, end)) in
        (1..).zip(&[("Yours", Some(End::Reached(guess))), ("Best", None), ("Crash", Some(End::Crashed))])
    {
        if canvas.sees(row(ODDS, index)) {
            let end = end.unwrap_or_else(|| End::Reached(odds.best_column()));
            figure(canvas, row(ODDS, index), caption, &format_args!("{}%", odds.of(end).percent()));
        }
    }
    if canvas.sees(row(ODDS, 4)) {
        count(canvas, row(ODDS, 4), "Points", odds.points(guess).into());
    }
}

fn draw_tally(canvas: &mut Canvas<'_>, screen: &Screen) {
    let Some(tally) = screen.tally else {
        if screen.best_score > 0 {
            canvas.label(row(TALLY, 4), Style::left(Colour::Gold), "MATCHES");
            count(canvas, row(TALLY, 5), "Record", screen.best_score.into());
        }
        return;
    };
    let is_over = tally.next_size().is_none();
    let round = tally.rounds_played() + u8::from(!matches!(screen.phase, Phase::Finished(..)));
    let heading = match is_over {
        true if tally.score() == screen.best_score => "BEST MATCH!",
        true => "MATCH OVER",
        false => "MATCH",
    };
    canvas.label(row(TALLY, 1), Style::left(Colour::Gold), heading);
    figure(canvas, row(TALLY, 2), "Round", &format_args!("{}/{}", round, Match::ROUNDS));
    count(canvas, row(TALLY, 3), "Score", tally.score().into());
    count(canvas, row(TALLY, 4), "Wins", tally.wins().into());
    count(canvas, row(TALLY, 5), "Record", screen.best_score.into());
}
