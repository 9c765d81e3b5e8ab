use labcade_core::kit::Input;
use labcade_core::testing::{User, check};
use lights::Lights;

#[test]
fn a_tap_and_enter_are_both_moves() {
    let mut user = User::<Lights>::new();
    assert!(user.taps("Row 3, column 3") && user.sees("Moves: 1"), "{user}");
    user.presses(Input::Left).presses(Input::Enter);
    assert!(user.sees("Moves: 2"), "{user}");
}

#[test]
fn it_makes_none_of_the_common_mistakes() {
    assert_eq!(check::<Lights>(), Ok(()));
}
