//! Three blocks of text beside or below the track, and the summary that ends a match or a run.

use super::{GUESS, Heat, Rally};
use crate::gfx::{GLYPH_HEIGHT, Rect, Style};
use crate::rules::RangeError;
use crate::rules::rally::{Column, Contest, Deal, End, Odds, Verdict};
use crate::screens::game::{view_caution, view_record, view_way_back};
use crate::text::text;
use crate::ui::{Field, Ui, theme};

const LEAST_WIDTH: i32 = 82;
const CAPTION_WIDTH: i32 = 39;
const BLOCK_HEIGHTS: [i32; 3] = [7 * GLYPH_HEIGHT + 2, 6 * GLYPH_HEIGHT + 2, 5 * GLYPH_HEIGHT + 2];
const SUMMARY_WIDTH: i32 = 222;

/// Takes what it needs from `area`: the bottom of a tall screen, or else the right side.
pub(super) fn view(ui: &mut Ui<'_>, area: &mut Rect, rally: &Rally) {
    let is_tall = area.height() > area.width() + 20;
    let panel = match is_tall {
        true => area.cut_bottom(BLOCK_HEIGHTS[0] + 4),
        false => area.cut_right((area.width() / 4).max(LEAST_WIDTH)),
    };
    ui.canvas.fill(panel, theme::BACKGROUND);
    let (mut rest, gap) = (panel.inset(if is_tall { 0 } else { 2 }, 0), (panel.height() - 186) / 4);
    let [pick, mut middle, mut tally] = BLOCK_HEIGHTS.map(|height| match is_tall {
        true => rest.cut_left(panel.width() / 3).inset(1, 2),
        false => rest.cut_top(height + gap.min(12)).cut_bottom(height),
    });
    if is_tall {
        // Side by side, a figure would seem to belong to the next block's words.
        ui.canvas.fill(middle.inset(-1, 0), theme::PANEL);
    }

    let (heat, shelf) = (&rally.heat, &rally.shelf);
    match (heat.drive(), heat.odds(), heat.guess()) {
        (Some(drive), Some(odds), Some(guess)) => {
            view_result(ui, pick, odds, Verdict { end: drive.end(), guess, is_on_two_lines: true });
            view_odds(ui, middle, odds, guess);
            if rally.is_single() {
                ui.count(&mut tally, "Streak", shelf.record().streak.into());
                view_caution(ui, &mut tally, shelf.caution());
            }
        }
        _ => {
            view_guess(ui, pick, heat);
            view_record(ui, &mut middle, shelf.record());
            view_caution(ui, &mut middle, shelf.caution());
        }
    }
    if ui.wants(tally) {
        view_tally(ui, &mut tally, &heat.contest);
        if shelf.can_go_back() && heat.drive().is_none() && heat.round().number() == 1 {
            view_way_back(ui, tally);
        } else if rally.is_single() && heat.odds().is_none() {
            ui.paragraph(&mut tally, theme::QUIET, &"A cone ahead swerves it left or right.");
        }
    }
}

fn view_guess(ui: &mut Ui<'_>, mut area: Rect, heat: &Heat) {
    let range = RangeError::Column(heat.map.size());
    let field = Field::number(GUESS, "Column", range);
    let mut row = area.cut_top(ui.row_height);
    area.cut_top(2);
    if heat.drive().is_some() {
        return ui.figure(row.centred(row.width(), GLYPH_HEIGHT), &field, &heat.guess.as_str());
    }
    ui.caption(&mut row, CAPTION_WIDTH, &field);
    ui.field(row, &if heat.guess.is_empty() { field.unchecked() } else { field }, &heat.guess, &"?");
    match heat.guess() {
        None if !heat.guess.is_empty() => ui.paragraph(&mut area, theme::ACCENT, &range),
        _ => ui.paragraph(&mut area, theme::TEXT, &"In which column will the car finish?"),
    }
}

/// The pick comes first and has the colour, as it is what scores. The race is luck.
fn view_result(ui: &mut Ui<'_>, mut area: Rect, odds: &Odds, verdict: Verdict) {
    let Verdict { end, guess, .. } = verdict;
    if !ui.wants(area) {
        return;
    }
    ui.paragraph(
        &mut area,
        if odds.is_best(guess) { theme::GOOD } else { theme::ACCENT },
        &odds.appraise(guess, end),
    );
    ui.paragraph(&mut area, theme::TEXT, &verdict);
}

fn view_odds(ui: &mut Ui<'_>, mut area: Rect, odds: &Odds, guess: Column) {
    if !ui.wants(area) {
        return;
    }
    ui.count(&mut area, "Points", odds.points(guess).into());
    let mut chance = |caption: &str, end: End| {
        ui.figure_line(&mut area, caption, &text!("{}%", odds.of(end).percent()));
    };
    chance("Yours", End::Reached(guess));
    chance("Best", End::Reached(odds.best_column()));
    chance("Crash", End::Crashed);
    ui.paragraph(&mut area, theme::QUIET, &"Bars: odds of each column");
}

fn view_tally(ui: &mut Ui<'_>, area: &mut Rect, contest: &Contest) {
    let round = contest.round();
    match round.deal() {
        Deal::Race(..) => return,
        Deal::Match(_) => ui.figure_line(area, "Round", &text!("{}/10", round.number())),
        Deal::Endurance(_) | Deal::Daily(_) => ui.count(area, "Round", round.number().into()),
    }
    ui.count(area, "Score", contest.score().into());
    match round.deal() {
        Deal::Match(_) => ui.count(area, "Wins", contest.wins().into()),
        _ => ui.figure_line(area, "Misses", &text!("{}/3", contest.misses())),
    }
}

pub(super) fn view_summary(ui: &mut Ui<'_>, area: Rect, rally: &Rally) {
    let (shelf, contest) = (&rally.shelf, &rally.heat.contest);
    let title = match contest.round().deal() {
        _ if !shelf.is_practice() && contest.score() == shelf.record().best && contest.score() > 0 => {
            "YOUR BEST!"
        }
        Deal::Match(_) => "MATCH OVER",
        _ => "RUN OVER",
    };
    let mut inside = ui.dialog(area, SUMMARY_WIDTH, 15 * GLYPH_HEIGHT);
    ui.label(inside.cut_top(2 * GLYPH_HEIGHT + 2), Style::centre(theme::ACCENT).scaled(2), &title);
    let mut record = inside.cut_bottom(5 * GLYPH_HEIGHT).inset(42, 0);
    if let Some(summary) = rally.summary() {
        ui.paragraph(&mut inside.inset(0, 4), theme::TEXT, &summary);
    }
    view_record(ui, &mut record, shelf.record());
    view_caution(ui, &mut record, shelf.caution());
}
