//! The verdict, the figures and the message, beside or below the field, and the commands.

use labcade_core::game::{GAMES, NEW_GAME, OPTIONS, mode_command};
use labcade_core::kit::*;
use labcade_core::rules::key::{self, Step};

use super::{EASY, HINT, HINT_ANYWAY, KeyGame, MARK, REDO, Remark, UNDO};

pub(super) fn view(ui: &mut Ui, program: &KeyGame) {
    let game = &program.game;
    let end = program.game.end();
    if end == Some(Step::Fell) {
        ui.banner(Tone::Bad, "You fell");
        if program.has_day_at_stake() {
            ui.paragraph(Tone::Notable, "Undo, to keep your streak.");
        }
    }
    // On a small screen the message is a row, so news goes first. A prompt or a repeat of the banner goes last.
    let has_news = end.is_none() && (program.remark != Remark::None || program.lesson.is_some());
    if has_news {
        view_message(ui, program);
    }
    if end == Some(Step::Found) {
        view_how_it_was_won(ui, program);
        view_field_figures(ui, program);
    } else {
        ui.columns(|ui| ui.large_figure("Moves", game.moves()), |ui| view_field_figures(ui, program));
        view_standing(ui, program);
    }
    if !has_news {
        view_message(ui, program);
    }
    // Fog gets no welcome, because the tip below the welcome would jump up at the first move.
    if game.moves() == 0 && !has_news && !is_on_a_device(ui) && !program.is_in_fog() {
        ui.gap();
        ui.paragraph(Tone::Quiet, key::WELCOME);
    }
    if end.is_some() {
        ui.bind_scrolling(Input::Down);
    }
    let is_reading_on = has_news && program.remark != Remark::Marking && ui.bind_scrolling(Input::Enter);
    view_commands(ui, program, (!is_reading_on).then_some(Input::Enter));
}

pub(super) fn view_win(ui: &mut Ui, program: &KeyGame) {
    ui.banner(Tone::Good, "Found it!");
    ui.figure("Moves", program.game.moves());
}

pub(super) fn view_options(ui: &mut Ui, program: &KeyGame) {
    let game = &program.game;
    let is_on_offer = |id: Id| match id {
        UNDO => game.can_undo(),
        REDO => game.can_redo(),
        _ => game.end().is_none() && (id != MARK || program.is_in_fog()),
    };
    ui.buttons(&[(MARK, "Mark"), (hint_id(program), "Hint"), (UNDO, "Undo"), (REDO, "Redo")], is_on_offer);
}

/// Par is for a player who sees the holes, so fog has none.
fn view_field_figures(ui: &mut Ui, program: &KeyGame) {
    let game = &program.game;
    let field = program.game.field();
    if !program.is_in_fog() {
        // Finding par is a search, which only a strip that shows it should pay for.
        ui.figure("Par", Written(|out| field.par().write(out)));
    } else if game.end() != Some(Step::Found) {
        ui.figure("Near you", field.holes_around(game.player()));
    }
    ui.figure("Holes", field.hole_count());
}

fn view_how_it_was_won(ui: &mut Ui, program: &KeyGame) {
    let game = &program.game;
    let how = match (game.was_helped(), program.is_practice) {
        (true, _) => "with help",
        (false, true) => "in practice",
        (false, false) => "unaided",
    };
    let verdict = Written(|out| match game.moves().saturating_sub(game.field().par().into()) {
        _ if program.is_in_fog() => text!("Won {}.", how).write(out),
        0 => text!("Won {}, on par!", how).write(out),
        over => text!("Won {}, {} over par.", how, over).write(out),
    });
    ui.paragraph(Tone::Good, verdict);
    if !program.is_in_fog() {
        ui.paragraph(Tone::Notable, "Easy hides the holes. Try it!");
    }
}

/// What a win would now be worth, and Redo.
fn view_standing(ui: &mut Ui, program: &KeyGame) {
    let game = &program.game;
    if game.was_helped() && !program.is_practice {
        ui.paragraph(Tone::Notable, "Helped, so a win adds no streak.");
    }
    if game.can_redo() {
        ui.pointer_button(REDO, "Redo");
    }
}

fn view_message(ui: &mut Ui, program: &KeyGame) {
    let end = program.game.end();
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
        Remark::HintOffered => "Hint again? A win then adds no streak.",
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
    match (&program.lesson, end.and_then(Step::message)) {
        (Some(lesson), _) => ui.message(tone, lesson.explanation()),
        // A pinned message would take the card's room on a small screen.
        (None, Some(message)) if end == Some(Step::Found) => ui.paragraph(tone, message),
        (None, message) => ui.message(tone, message.unwrap_or(remark)),
    }
}

fn view_commands(ui: &mut Ui, program: &KeyGame, options_key: Option<Input>) {
    let end = program.game.end();
    if program.remark == Remark::Marking {
        ui.hint(Input::Up, "←↑→↓: aim");
        if program.aim() != program.game.player() {
            ui.main_command(MARK, "Mark", Input::Enter);
        } else {
            ui.bind(Input::Enter, MARK);
        }
        ui.bind(Input::Char('m'), MARK);
        return ui.command(Id::BACK, "Done", Input::Esc);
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
    let is_undo_main = end == Some(Step::Fell) && program.has_day_at_stake();
    if is_undo_main {
        ui.main_command(UNDO, "Undo", Input::Backspace);
    } else if end != Some(Step::Found) {
        ui.command(UNDO, "Undo", Input::Backspace);
    }
    if end != Some(Step::Found) {
        ui.bind(Input::Undo, UNDO);
    }
    if end.is_some() && !program.is_from_file {
        ui.command(Id::SHARE, "Share", Input::Left);
    }
    match end {
        None => ui.command(OPTIONS, "Options", options_key),
        Some(Step::Found) => {
            ui.command(OPTIONS, "Options", Input::Up);
            if !program.is_in_fog() {
                ui.command(mode_command(EASY), "Easy", Input::Right);
            }
            match program.deal.date {
                Some(_) => ui.main_command(GAMES, "Games", Input::Enter),
                None => ui.main_command(NEW_GAME, "New field", Input::Enter),
            }
        }
        Some(_) if is_undo_main => ui.command(OPTIONS, "Options", options_key),
        Some(_) => ui.main_command(OPTIONS, "Play again", options_key),
    }
    ui.bind(Input::Tab, OPTIONS);
}

fn hint_id(program: &KeyGame) -> Id {
    if program.remark == Remark::HintOffered { HINT_ANYWAY } else { HINT }
}

/// Whether the player has neither a keyboard nor a pointer.
fn is_on_a_device(ui: &Ui) -> bool {
    matches!(ui.controls(), Controls::Buttons | Controls::Encoder)
}
