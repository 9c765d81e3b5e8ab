use labcade_core::kit::*;
use labcade_core::testing::{User, check};

use crate::{lit, press};

const MINUTES: Id = Id::new(0);
const SECONDS: Id = Id::new(1);
const RESET: Id = Id::new(2);

/// A form in which Right changes every field.
#[derive(Clone, Debug)]
struct Timer([Field<Whole>; 2]);

impl Default for Timer {
    fn default() -> Self {
        Self([5, 0].map(|number| Field::new(Whole(0, 59)).holding(number)))
    }
}

impl Program for Timer {
    fn view(&self, ui: &mut Ui) {
        ui.field(MINUTES, "Minutes", &self.0[0]);
        ui.field(SECONDS, "Seconds", &self.0[1]);
        ui.command(RESET, "Reset", Input::Char('r'));
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Edit(id, text) => self.0[id.number() as usize].set(text),
            Action::Do(RESET) => *self = Self::default(),
            _ => {}
        }
    }
}

#[test]
fn enter_leads_from_a_last_number_to_the_footer() {
    let mut user = User::<Timer>::new();
    user.app.set_screen_size(128, 64).unwrap();
    assert_eq!(lit(press(&mut user, "→⏎")), "Seconds: 0");
    assert!(user.sees("Minutes: 6") && user.sees("↵: buttons and help"), "{user}");
    assert!(press(&mut user, "⏎⏎").sees("Minutes: 5"), "{user}");
    assert_eq!(check::<Timer>(), Ok(()));
}

#[test]
fn a_commands_letter_works_from_a_number() {
    let mut user = User::<Timer>::new();
    assert_eq!(lit(press(&mut user, "12")), "Minutes: 12");
    assert_eq!(lit(press(&mut user, "r")), "Minutes: 5");
}

#[derive(Clone, Debug, Default)]
struct Degrees;

impl Check for Degrees {
    type Value = f32;
    type Problem = &'static str;
    const PURPOSE: Purpose = Purpose::Decimal;

    fn read(&self, text: &str) -> Result<f32, &'static str> {
        text.parse().map_err(|_| "must be a number")
    }
}

#[derive(Clone, Debug, Default)]
struct Thermometer(Field<Degrees>);

impl Program for Thermometer {
    fn view(&self, ui: &mut Ui) {
        ui.field(Id::new(0), "Celsius", &self.0);
        ui.result("Fahrenheit", format_args!("{:.2}", self.0.value().unwrap_or(0.0) * 1.8 + 32.0));
        ui.command(Id::new(1), "Colder", Input::Char('-'));
        ui.bind(Input::Char('5'), Id::new(2));
    }

    fn act(&mut self, action: Action) {
        if let Action::Edit(_, text) = action {
            self.0.set(text);
        }
    }
}

#[test]
fn a_finger_can_enter_a_minus_and_a_point() {
    let mut user = User::<Thermometer>::new();
    user.app.set_controls(Controls::Touch);
    for key in ["Celsius", "-", "7", ".", "5", "OK"] {
        assert!(user.taps(key), "{user}");
    }
    assert_eq!(lit(&user), "Celsius: -7.5");
    assert!(user.sees("Fahrenheit: 18.50"), "{user}");
}

#[test]
fn a_commands_key_takes_no_sign_or_digit_from_a_number() {
    assert_eq!(lit(press(&mut User::<Thermometer>::new(), "-15")), "Celsius: -15");
}

#[test]
fn a_result_of_three_lines_leaves_the_field_in_sight() {
    let mut user = User::<Thermometer>::new();
    user.app.set_screen_size(128, 64).unwrap();
    user.app.set_controls(Controls::Touch);
    assert_eq!(lit(press(&mut user, "1e30")), "Celsius: 1e30");
    assert_eq!(check::<Thermometer>(), Ok(()));
}
