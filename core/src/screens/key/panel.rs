//! The levels and the figures, beside or below the field, and the message.

use super::walk::{DAILY, EASY, FOG, PLAIN, WORDING};
use super::{FIRST_MODE, FindMyKey, REDO, Remark};
use crate::gfx::{GLYPH_HEIGHT, Rect, share};
use crate::rules::key::{self, Level, Step};
use crate::screens::game::{view_caution, view_record, view_way_back};
use crate::text::text;
use crate::ui::{Controls, Kind, Ui, theme};

/// The longest message is one line in this width, and the longest lesson two. In less they take one more.
const MESSAGE_WIDTH: i32 = 312;
const LEAST_SIDE_WIDTH: i32 = 78;
const BLOCKS_HEIGHT: i32 = 4 * GLYPH_HEIGHT + 4;

/// Takes what it needs from `area`, on whichever side leaves the larger board.
pub(super) fn view(ui: &mut Ui<'_>, area: &mut Rect, screen: &FindMyKey) {
    let lines = 1 + i32::from(area.width() < MESSAGE_WIDTH) + i32::from(screen.is_in_fog());
    let message = area.cut_bottom(lines * GLYPH_HEIGHT).moved(0, 1);
    let pitch = ui.row_height + 1;
    let (levels, figures, mut record, mut rest);
    if area.height() - BLOCKS_HEIGHT - pitch > area.width() - LEAST_SIDE_WIDTH {
        rest = area.cut_bottom(BLOCKS_HEIGHT).inset(0, 1);
        levels = area.cut_bottom(pitch + 2).moved(0, 2);
        let width = rest.width() / 3;
        (figures, record) =
            (rest.cut_left(width).inset(2, 0).moved(-2, 0), rest.cut_left(width).inset(2, 0).moved(-2, 0));
        // Side by side, a figure would seem to belong to the next block's words.
        ui.canvas.fill(record.inset(-2, 0), theme::PANEL);
    } else {
        rest = area.cut_right((area.width() - area.height() - 4).clamp(LEAST_SIDE_WIDTH, 144));
        area.cut_right(4);
        levels = rest.cut_top(3 * pitch + 2);
        (figures, record) = (rest.cut_top(3 * GLYPH_HEIGHT + 2), rest.cut_top(4 * GLYPH_HEIGHT + 1));
    }

    if ui.wants(levels) {
        view_levels(ui, levels, screen);
    }
    if ui.wants(figures) {
        view_figures(ui, figures, screen);
    }
    view_record(ui, &mut record, screen.shelf.record());
    if ui.wants(rest) {
        view_standing(ui, rest, screen);
    }
    view_message(ui, message, screen);
}

/// Six buttons, in one row or three. The daily game lights its level too.
fn view_levels(ui: &mut Ui<'_>, mut area: Rect, screen: &FindMyKey) {
    let (shelf, pitch) = (&screen.shelf, ui.row_height + 1);
    let width = share(area.width() + 1, if area.height() < 3 * pitch { 6 } else { 2 });
    let level = shelf.ticket.date.map(|date| EASY + Level::on(date) as u8);
    let mut row = Rect::NOWHERE;
    for mode in [EASY, EASY + 1, EASY + 2, EASY + 3, PLAIN, if shelf.today.is_some() { DAILY } else { FOG }] {
        if row.width() < width - 1 {
            row = area.cut_top(pitch);
        }
        let mut place = row.cut_left(width);
        let name = WORDING.modes.get(usize::from(mode)).unwrap_or(&"");
        let is_current = mode == shelf.settings.mode || level == Some(mode);
        ui.tab(place.cut_left(width - 1).cut_top(pitch - 1), FIRST_MODE.nth(mode), is_current, name);
    }
}

/// Par is for a player who sees the holes, so fog has none.
fn view_figures(ui: &mut Ui<'_>, mut area: Rect, screen: &FindMyKey) {
    let (game, field) = (screen.game(), screen.game().field());
    // More digits than this would not fit, and would take weeks of walking.
    ui.count(&mut area, "Moves", game.moves().min(999_999));
    let (caption, count) = match screen.is_in_fog() {
        true => ("Around you", field.holes_around(game.player())),
        false => ("Par", field.par()),
    };
    ui.count(&mut area, caption, count.into());
    ui.count(&mut area, "Holes", field.holes().count().into());
}

/// How the game was won or why it will not count, and then Redo or the way back.
fn view_standing(ui: &mut Ui<'_>, mut area: Rect, screen: &FindMyKey) {
    let (game, shelf) = (screen.game(), &screen.shelf);
    if game.end() == Some(Step::Found) {
        let how = match (game.was_helped(), shelf.is_practice()) {
            (true, _) => "with help",
            (false, true) => "on a retry",
            (false, false) => "unaided",
        };
        return match game.moves().saturating_sub(game.field().par().into()) {
            _ if screen.is_in_fog() => ui.paragraph(&mut area, theme::GOOD, &text!("Won {}.", how)),
            0 => ui.paragraph(&mut area, theme::GOOD, &text!("Won {},\non par!", how)),
            over => ui.paragraph(&mut area, theme::GOOD, &text!("Won {},\n{} over par.", how, over)),
        };
    }
    view_caution(ui, &mut area, shelf.caution().or(game.was_helped().then_some("Helped: no win counted.")));
    if game.history.undone() > 0 {
        ui.button(area.cut_top(ui.row_height), REDO, Kind::Shortcut, &"Redo");
    } else if shelf.can_go_back() && game.moves() == 0 {
        view_way_back(ui, area);
    }
}

fn view_message(ui: &mut Ui<'_>, mut area: Rect, screen: &FindMyKey) {
    let end = screen.game().end();
    let remark = match screen.remark {
        Remark::None if ui.controls == Controls::Keyboard => key::PROMPT,
        Remark::None if ui.controls == Controls::Buttons => "Walk with the arrows.",
        Remark::None | Remark::TooFar => "Pick a cell next to known ground.",
        Remark::StoppedBeside => "Pick it again to step on it.",
        Remark::InvalidDirection => key::INVALID_DIRECTION,
        Remark::OutOfBounds => Step::OutOfBounds.message().unwrap_or_default(),
        Remark::NothingToUndo => "There is no move to undo.",
        Remark::GoUp => "Hint: go up.",
        Remark::GoDown => "Hint: go down.",
        Remark::GoLeft => "Hint: go left.",
        Remark::GoRight => "Hint: go right.",
        Remark::Marking => "Which cell do you want to mark or unmark?",
        Remark::Blocked => Step::Blocked.message().unwrap_or_default(),
        Remark::CannotMark => "Only a cell in the fog can be marked.",
    };
    let colour = match (end, screen.remark, &screen.lesson) {
        (Some(Step::Found), ..) => theme::GOOD,
        (Some(_), ..) => theme::BAD,
        (None, Remark::None, None) => theme::TEXT,
        (None, ..) => theme::ACCENT,
    };
    match &screen.lesson {
        Some(lesson) => ui.paragraph(&mut area, colour, lesson),
        None => ui.paragraph(&mut area, colour, &end.and_then(Step::message).unwrap_or(remark)),
    }
}
