//! The verdict, the figures and the message, beside or below the field, the commands, and the options.

use labcade_core::kit::*;
use labcade_core::rules::key::{self, Step};

use super::key_game::{DAILY, EASY, PLAIN};
use super::{FindMyKey, HINT, HINT_ANYWAY, MARK, OPTIONS, REDO, RETRY, Remark, UNDO};
use crate::programs::game::{Dialog, FIRST_MODE, GAMES, NEW_GAME, RESUME};

pub(super) fn view(ui: &mut Ui, program: &FindMyKey) {
    let (game, end) = (program.game(), program.game().end());
    match end {
        Some(Step::Found) => ui.banner(Tone::Good, "Found it!"),
        Some(_) => ui.banner(Tone::Bad, "You fell"),
        None => {}
    }
    // On a small screen the message is a row, so news goes first. A prompt or a repeat of the banner goes last.
    let has_news = end.is_none() && (program.remark != Remark::None || program.lesson.is_some());
    if has_news {
        view_message(ui, program);
    }
    if end.is_some() {
        view_standing(ui, program);
    }
    view_figures(ui, program);
    if end.is_none() {
        view_standing(ui, program);
    }
    if !has_news {
        view_message(ui, program);
    }
    program.keeper.view_games_button(ui, &program.current);
    if game.moves() == 0 && !has_news && !is_on_a_device(ui) {
        ui.gap();
        ui.paragraph(Tone::Quiet, key::WELCOME);
    }
    if end.is_some() {
        ui.bind_scrolling(Input::Down);
    }
    let is_reading_on = has_news && program.remark != Remark::Marking && ui.bind_scrolling(Input::Enter);
    view_commands(ui, program, (!is_reading_on).then_some(Input::Enter));
}

pub(super) fn view_options(ui: &mut Ui, program: &FindMyKey, dialog: &Dialog) {
    let (keeper, offers) = (&program.keeper, |id: Id| program.offers(dialog, id));
    ui.banner(Tone::Plain, "Options");
    if offers(RESUME) {
        ui.button(RESUME, "Play on");
    }
    ui.buttons(&[(MARK, "Mark"), (hint_id(program), "Hint"), (UNDO, "Undo"), (REDO, "Redo")], offers);
    ui.buttons(&[(RETRY, "Retry as practice"), (NEW_GAME, "New field")], offers);
    ui.button(GAMES, keeper.games_label());
    ui.gap();
    keeper.view_settings(ui, &program.current, dialog);
    keeper.view_record(ui);
}

/// Par is for a player who sees the holes, so fog has none.
fn view_figures(ui: &mut Ui, program: &FindMyKey) {
    let (game, field) = (program.game(), program.game().field());
    let view_field = |ui: &mut Ui| {
        if program.is_in_fog() {
            ui.figure("Near you", field.holes_around(game.player()));
        } else {
            // Finding par is a search, which only a strip that shows it should pay for.
            ui.figure("Par", Written(|out| field.par().write(out)));
        }
        ui.figure("Holes", field.hole_count());
    };
    let view_walk = |ui: &mut Ui| {
        if game.end() == Some(Step::Found) {
            ui.figure("Moves", game.moves());
            ui.figure("Streak", program.keeper.streak());
        } else {
            ui.large_figure("Moves", game.moves());
        }
    };
    ui.columns(view_walk, view_field);
}

/// How the game was won, why it will not count, how to play it, and Redo.
fn view_standing(ui: &mut Ui, program: &FindMyKey) {
    let (game, keeper) = (program.game(), &program.keeper);
    if game.end() == Some(Step::Found) {
        let how = match (game.was_helped(), keeper.is_practice()) {
            (true, _) => "with help",
            (false, true) => "on a retry",
            (false, false) => "unaided",
        };
        let verdict = Written(|out| match game.moves().saturating_sub(game.field().par().into()) {
            _ if program.is_in_fog() => text!("Won {}.", how).write(out),
            0 => text!("Won {}, on par!", how).write(out),
            over => text!("Won {}, {} over par.", how, over).write(out),
        });
        ui.paragraph(Tone::Good, verdict);
        if keeper.settings.mode == PLAIN {
            ui.paragraph(Tone::Notable, "Easy hides the holes. Try it!");
        }
    }
    keeper.view_cautions(ui, &program.current);
    if game.end() != Some(Step::Found) && game.was_helped() && !keeper.is_practice() {
        ui.paragraph(Tone::Notable, "Helped, so no win counts.");
    } else if game.end().is_none() && program.is_in_fog() && keeper.record().won == 0 && !game.was_helped() {
        ui.paragraph(Tone::Quiet, "Reach the key. A number counts the holes in the 8 cells around it.");
    }
    if game.can_redo() {
        ui.pointer_button(REDO, "Redo");
    }
}

fn view_message(ui: &mut Ui, program: &FindMyKey) {
    let end = program.game().end();
    let remark = match program.remark {
        Remark::None if ui.controls() == Controls::Keyboard => key::PROMPT,
        Remark::None if is_on_a_device(ui) => "Your move.",
        Remark::None if !program.is_in_fog() => "Pick a cell next to your path.",
        Remark::None => "Pick a cell next to known ground.",
        Remark::TooFar => "No known ground leads to that cell.",
        Remark::Diagonal => "You cannot step diagonally.",
        Remark::StoppedBeside => "Pick it again to step on it.",
        Remark::InvalidDirection => key::INVALID_DIRECTION,
        Remark::OutOfBounds => Step::OutOfBounds.message().unwrap_or_default(),
        Remark::NothingToUndo => "There is no move to undo.",
        Remark::HintOffered => "Sure? Hint again, and no win counts.",
        Remark::GoUp => "Hint: go up.",
        Remark::GoDown => "Hint: go down.",
        Remark::GoLeft => "Hint: go left.",
        Remark::GoRight => "Hint: go right.",
        Remark::Marking => "Mark which cell?",
        Remark::Blocked => Step::Blocked.message().unwrap_or_default(),
        Remark::CannotMark => "Only a cell in the fog can be marked.",
    };
    let tone = match (end, program.remark, &program.lesson) {
        (Some(Step::Found), ..) => Tone::Good,
        (Some(_), ..) => Tone::Bad,
        (None, Remark::None, None) => Tone::Plain,
        (None, ..) => Tone::Notable,
    };
    match &program.lesson {
        Some(lesson) => ui.message(tone, lesson.explanation()),
        None => ui.message(tone, end.and_then(Step::message).unwrap_or(remark)),
    }
}

fn view_commands(ui: &mut Ui, program: &FindMyKey, options_key: Option<Input>) {
    let end = program.game().end();
    if program.remark == Remark::Marking {
        ui.hint(Input::Up, "←↑→↓: aim");
        ui.main_command(MARK, "Mark", Input::Enter);
        ui.bind(Input::Char('m'), MARK);
        return ui.command(Id::BACK, "Close", Input::Esc);
    }
    if end.is_none() {
        if program.is_in_fog() {
            ui.command(MARK, "Mark", Input::Char('m'));
            ui.bind(Input::Char('M'), MARK);
        }
        ui.hint(Input::Up, "←↑→↓: walk");
        ui.command(hint_id(program), "Hint", Input::Char('?'));
        ui.hint(Input::Delete, "Del: redo");
        ui.bind(Input::Redo, REDO);
        ui.bind(Input::Delete, REDO);
    }
    if end != Some(Step::Found) {
        ui.command(UNDO, "Undo", Input::Backspace);
        ui.bind(Input::Undo, UNDO);
    }
    if program.summary().is_some() {
        ui.command(Id::SHARE, "Share", Input::Left);
    }
    match end {
        None => ui.command(OPTIONS, "Options", options_key),
        Some(Step::Found) => {
            ui.command(OPTIONS, "Options", Input::Up);
            if program.keeper.settings.mode == PLAIN {
                ui.command(FIRST_MODE.nth(EASY), "Easy", Input::Right);
            }
            match program.keeper.settings.mode {
                DAILY => ui.main_command(GAMES, "Games", Input::Enter),
                _ => ui.main_command(NEW_GAME, "New field", Input::Enter),
            }
        }
        Some(_) => ui.main_command(OPTIONS, "Play again", options_key),
    }
    ui.bind(Input::Tab, OPTIONS);
}

fn hint_id(program: &FindMyKey) -> Id {
    if program.remark == Remark::HintOffered { HINT_ANYWAY } else { HINT }
}

/// Whether the player has neither a keyboard nor a pointer.
fn is_on_a_device(ui: &Ui) -> bool {
    matches!(ui.controls(), Controls::Buttons | Controls::Encoder)
}
