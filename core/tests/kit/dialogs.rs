use labcade_core::kit::*;
use labcade_core::testing::{User, check};

use crate::{lit, press};

const ASK: Id = Id::new(0);
const AGREE: Id = Id::new(1);

/// A board that leaves its cursor to the kit, and a dialog that Enter, `q` and Esc all close.
#[derive(Clone, Debug, Default)]
struct Asking {
    is_asking: bool,
    is_cleared: bool,
}

impl Program for Asking {
    fn view(&self, ui: &mut Ui) {
        ui.board(Board::new(4, 4), |cell| cell.describe("empty"));
        ui.command(ASK, "Ask", Input::Char('a'));
        ui.command(Id::CLEAR, "Clear", Input::Esc);
        if self.is_asking {
            ui.dialog(|ui| {
                ui.button(AGREE, "Agree");
                ui.main_command(Id::BACK, "Done", Input::Char('q'));
            });
        }
    }

    fn act(&mut self, action: Action) {
        if let Action::Do(id) = action {
            self.is_asking = id == ASK;
            self.is_cleared |= id == Id::CLEAR;
        }
    }
}

#[test]
fn the_way_back_closes_a_dialog_by_its_own_key_by_esc_and_by_a_tap() {
    let mut user = User::<Asking>::new();
    for key in [Input::Char('q'), Input::Esc] {
        assert!(press(&mut user, "a").sees("Agree"));
        assert_eq!(user.app.input(key), labcade_core::Reply::Continue);
        assert!(user.sees("Ask (a)"), "{user}");
    }
    assert!(press(&mut user, "a").taps("Done") && user.sees("Ask (a)"));
    assert_eq!(check::<Asking>(), Ok(()));
}

#[test]
fn clear_asks_first_even_on_esc() {
    let mut user = User::<Asking>::new();
    assert!(!press(&mut user, "⎋").app.program::<Asking>().unwrap().is_cleared);
    assert!(press(&mut user, "←⏎").app.program::<Asking>().unwrap().is_cleared && user.app.take_cleared());
}

#[test]
fn the_cursor_comes_back_from_a_dialog_to_where_it_was() {
    let mut user = User::<Asking>::new();
    assert_eq!(lit(press(&mut user, "→→↓a")), "Agree");
    assert_eq!(lit(press(&mut user, "⏎")), "Row 2, column 3: empty");
}
