//! The dialog that offers help, another field, and the settings that deal it.

use super::{FindMyKey, HINT, MARK, NEW_FIELD, RESUME, RETRY, UNDO};
use crate::rules::RangeError;
use crate::rules::key::{Holes, Step};
use crate::screens::settings::{Dialog, Settings, Wording};
use crate::screens::{Action, Screen};

pub(super) const WORDING: Wording = Wording {
    title: "OPTIONS",
    buttons: &[
        (RESUME, "Play on"),
        (HINT, "Hint"),
        (UNDO, "Undo"),
        (RETRY, "Retry this field"),
        (NEW_FIELD, "New field"),
    ],
    number: ("Holes", RangeError::Holes),
    switch: ["Fog", "Off", "On"],
};

/// Opens on the player's likeliest wish.
pub(super) fn open(screen: &FindMyKey) -> Dialog {
    let focus = match screen.game.end() {
        None => RESUME,
        Some(Step::Fell) => RETRY,
        Some(_) => NEW_FIELD,
    };
    Dialog::new(screen.settings(), focus)
}

/// The dialog stays open if the action needs a setting that is bad.
pub(super) fn act(screen: &mut FindMyKey, action: Action) {
    let current = screen.settings();
    let Some(dialog) = &mut screen.options else { return };
    let Action::Do(id) = action else { return dialog.act(action) };
    match (id, dialog.settings(&WORDING)) {
        (HINT | UNDO | MARK, _) => {
            screen.options = None;
            screen.act(action);
        }
        (RETRY, _) => screen.begin(*screen.game.field()),
        (RESUME, None) => screen.options = None,
        (_, None) => {}
        (NEW_FIELD, Some(chosen)) if chosen.seed == current.seed => {
            deal(screen, Settings { seed: chosen.seed.wrapping_add(1), ..chosen })
        }
        (_, Some(chosen)) if chosen == current => screen.options = None,
        (_, Some(chosen)) => deal(screen, chosen),
    }
}

fn deal(screen: &mut FindMyKey, Settings { seed, number, switch: fog }: Settings) {
    screen.deal(seed, Holes::new(number).unwrap_or_default(), fog);
}
