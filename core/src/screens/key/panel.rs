//! The figures beside or below the field, and the message.

use core::fmt::Display;

use super::{FindMyKey, Remark};
use crate::gfx::{GLYPH_HEIGHT, Rect, Style};
use crate::rules::key::{self, Direction, Step};
use crate::ui::{Controls, Ui, theme};

/// The longest message is one line in this width, and two in less.
const MESSAGE_WIDTH: i32 = 300;
const LEAST_SIDE_WIDTH: i32 = 72;
const LINE: i32 = GLYPH_HEIGHT + 1;
const FIGURES_HEIGHT: i32 = 5 * LINE;

/// Takes what it needs from `area`, on whichever side leaves the larger board.
pub(super) fn view(ui: &mut Ui<'_>, area: &mut Rect, screen: &FindMyKey) {
    let lines = if area.width() < MESSAGE_WIDTH { 2 } else { 1 };
    let mut message = area.cut_bottom(lines * GLYPH_HEIGHT + 2).inset(0, 1);
    let (mut figures, mut standing);
    if area.height() - FIGURES_HEIGHT > area.width() - LEAST_SIDE_WIDTH {
        standing = area.cut_bottom(FIGURES_HEIGHT + 2).inset(2, 1);
        figures = standing.cut_left(standing.width() / 2 - 6);
        standing.cut_left(12);
    } else {
        standing =
            area.cut_right((area.width() - area.height() - 8).clamp(LEAST_SIDE_WIDTH, 144)).inset(0, 4);
        area.cut_right(4);
        view_title(ui, standing.cut_top(44), screen.fog);
        figures = standing.cut_top(FIGURES_HEIGHT + 6);
    }

    if ui.wants(figures) {
        let (game, field) = (&screen.game, screen.game.field());
        let mut figure =
            |caption: &str, value: &dyn Display| ui.figure(figures.cut_top(LINE), &caption, value);
        // More digits than this would not fit, and would take weeks of walking.
        figure("Moves", &game.moves().min(999_999));
        figure("Par", &field.par());
        figure("Holes", &field.holes().count());
        figure("Streak", &screen.streak);
        if screen.fog {
            figure("Around you", &field.holes_around(game.player()));
        }
    }
    view_standing(ui, &mut standing, screen);
    let colour = match (screen.game.end(), screen.remark) {
        (Some(Step::Found), _) => theme::GOOD,
        (Some(_), _) => theme::BAD,
        (None, Remark::None) => theme::TEXT,
        (None, _) => theme::ACCENT,
    };
    ui.paragraph(&mut message, colour, &words_for(screen, ui.controls));
}

fn view_title(ui: &mut Ui<'_>, mut area: Rect, fog: bool) {
    let (scale, second_line) = (if area.width() < 96 { 1 } else { 2 }, if fog { "KEY: FOG" } else { "KEY" });
    ui.describe(area, &format_args!("FIND MY {second_line}"));
    for line in ["FIND MY", second_line] {
        ui.canvas.line(
            area.cut_top(GLYPH_HEIGHT * i32::from(scale)),
            Style::left(theme::ACCENT).scaled(scale),
            &line,
        );
    }
}

/// How the game was won, or why a win would not add to the streak.
fn view_standing(ui: &mut Ui<'_>, area: &mut Rect, screen: &FindMyKey) {
    let game = &screen.game;
    let how = match (game.was_helped(), screen.is_retry) {
        (true, _) => "with help",
        (false, true) => "on a retry",
        (false, false) => "unaided",
    };
    if game.end() == Some(Step::Found) {
        match game.moves().saturating_sub(game.field().par().into()) {
            0 => ui.paragraph(area, theme::GOOD, &format_args!("Won {how},\non par!")),
            over => ui.paragraph(area, theme::GOOD, &format_args!("Won {how},\n{over} over par.")),
        }
    } else if game.was_helped() || screen.is_retry {
        ui.paragraph(area, theme::QUIET, &format_args!("A win {how} adds nothing to the streak."));
    }
}

fn words_for(screen: &FindMyKey, controls: Controls) -> &'static str {
    let remark = match screen.remark {
        Remark::None if controls == Controls::Keyboard => key::PROMPT,
        Remark::None if controls == Controls::Buttons => "Walk with the arrows.",
        Remark::None | Remark::TooFar => "Pick a cell next to the walker.",
        Remark::InvalidDirection => key::INVALID_DIRECTION,
        Remark::OutOfBounds => Step::OutOfBounds.message().unwrap_or_default(),
        Remark::NothingToUndo => "There is no move to undo.",
        Remark::Hint(Direction::Up) => "Hint: go up.",
        Remark::Hint(Direction::Down) => "Hint: go down.",
        Remark::Hint(Direction::Left) => "Hint: go left.",
        Remark::Hint(Direction::Right) => "Hint: go right.",
        Remark::Marking => "Which cell do you want to mark or unmark?",
        Remark::Marked => "You marked that cell. Unmark it to go there.",
        Remark::CannotMark => "Only a cell in the fog can be marked.",
    };
    screen.game.end().and_then(Step::message).unwrap_or(remark)
}
