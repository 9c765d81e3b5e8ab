//! The dialog that offers help, another field, and the settings that deal it.

use crate::gfx::Rect;
use crate::rules::RangeError;
use crate::rules::key::Step;
use crate::screens::form::{Dialog, Settings, Wording};

pub(super) const WORDING: Wording = Wording {
    area: Rect::new(12, 28, 180, 172),
    title: "OPTIONS",
    buttons: &["Play on", "Hint", "Undo", "Retry this field", "New field"],
    captions: ["Holes", "Fog", "Seed"],
    range: RangeError::Holes,
    switch: ["Off", "On"],
};
const RESUME_ROW: u8 = 0;
const HINT_ROW: u8 = 1;
const UNDO_ROW: u8 = 2;
const RETRY_ROW: u8 = 3;
const NEW_ROW: u8 = 4;

pub(super) enum Action {
    Resume,
    Hint,
    Undo,
    Retry,
    Deal(Settings),
}

/// Opens on the likeliest wish of a player whose game has come to `end`.
pub(super) fn open(current: Settings, end: Option<Step>) -> Dialog {
    let row = match end {
        None => RESUME_ROW,
        Some(Step::Fell) => RETRY_ROW,
        Some(_) => NEW_ROW,
    };
    Dialog::new(current, row)
}

/// What Enter means on `row`. `None` if that needs a setting that is bad.
pub(super) fn action(dialog: &Dialog, row: u8, current: Settings) -> Option<Action> {
    Some(match (row, dialog.settings(&WORDING)) {
        (RESUME_ROW, None) => Action::Resume,
        (HINT_ROW, _) => Action::Hint,
        (UNDO_ROW, _) => Action::Undo,
        (RETRY_ROW, _) => Action::Retry,
        (_, None) => return None,
        (NEW_ROW, Some(chosen)) if chosen.seed == current.seed => {
            Action::Deal(Settings { seed: chosen.seed.wrapping_add(1), ..chosen })
        }
        (_, Some(chosen)) if chosen == current => Action::Resume,
        (_, Some(chosen)) => Action::Deal(chosen),
    })
}
