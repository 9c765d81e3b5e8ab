//! Live values, a clock that keeps running, and the thermostat.

use labcade_core::kit::*;
use labcade_core::programs::Squares;
use labcade_core::testing::{User, check};
use labcade_core::{App, Programs, Region};

use crate::thermostat::Thermostat;
use crate::{frame, lit, press};

const LIMIT: Id = Id::new(0);
const START: Id = Id::new(1);
const MINUTE_MS: u32 = 60_000;

/// A meter with a field to type in, and a timer.
#[derive(Clone, Debug, Default)]
struct Meter<const PAUSES: bool = false> {
    reading: i32,
    limit: Field<Amount>,
    is_locked: bool,
    ms_left: u32,
}

impl<const PAUSES: bool> Program for Meter<PAUSES> {
    const TITLE: &str = "Meter";
    const PAUSES_WHEN_HIDDEN: bool = PAUSES;

    fn view(&self, ui: &mut Ui) {
        ui.readout("Now", self.reading);
        if !self.is_locked {
            ui.field(LIMIT, "Limit", &self.limit);
        }
        ui.button(START, "Start");
        ui.figure("Minutes", self.ms_left.div_ceil(MINUTE_MS));
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Edit(_, text) => self.limit.set(text),
            Action::Do(START) => self.ms_left = 30 * MINUTE_MS,
            _ => {}
        }
    }

    fn wake_in_ms(&self) -> Option<u32> {
        self.ms_left.checked_sub(1).map(|ms| ms % MINUTE_MS + 1)
    }

    fn advance(&mut self, elapsed_ms: u32) {
        self.ms_left = self.ms_left.saturating_sub(elapsed_ms);
    }
}

fn read(user: &mut User<Meter>, reading: i32) -> &mut User<Meter> {
    user.gets(|meter: &mut Meter| meter.reading = reading)
}

fn changes(app: &mut App<impl Programs>) -> Vec<Region> {
    std::iter::from_fn(|| app.take_change(usize::MAX)).collect()
}

fn area_of(app: &App<impl Programs>, start: &str) -> Region {
    let mut area = None;
    app.words(|item| area = area.or(item.text.to_string().starts_with(start).then_some(item.area)));
    area.expect(start)
}

#[test]
fn a_reading_leaves_typing_and_the_caret_alone() {
    let mut user = User::<Meter>::new();
    assert!(read(user.types("1"), 7).types("2").sees("Limit: 12"), "{user}");
    assert!(read(press(&mut user, "←"), 8).types("5").sees("Limit: 152") && user.sees("Now: 8"), "{user}");
}

#[test]
fn a_reading_leaves_the_help_the_keypad_and_a_press_alone() {
    let mut user = User::<Meter>::new();
    assert!(read(user.presses(Input::Help), 1).sees("Close (Esc)"), "{user}");
    assert!(press(&mut user, "⎋").taps("Keypad") && user.taps("4") && read(&mut user, 2).taps("2"));
    assert!(user.taps("OK") && user.sees("Limit: 42"), "{user}");

    let Region { x, y, .. } = area_of(&user.app, "Start");
    user.app.pointer(Pointer::Press, x, y);
    read(&mut user, 3).app.pointer(Pointer::Release, x, y);
    assert!(user.sees("Minutes: 30"), "{user}");
}

#[test]
fn typing_starts_afresh_on_a_number_that_the_host_has_replaced() {
    let mut user = User::<Meter>::new();
    user.types("1").gets(|meter: &mut Meter| meter.limit.set(900));
    assert!(user.types("2").sees("Limit: 2"), "{user}");
}

#[test]
fn the_keypad_closes_when_the_host_takes_its_field_away() {
    let mut user = User::<Meter>::new();
    assert!(user.taps("Keypad") && user.sees("OK"));
    assert_eq!(lit(user.gets(|meter: &mut Meter| meter.is_locked = true)), "Start");
}

#[test]
fn time_passes_under_the_help_the_keypad_the_menu_and_another_program() {
    fn minutes_left<const PAUSES: bool>(hide: &str) -> u32 {
        let mut user = User::<(Squares, Meter<PAUSES>)>::new();
        assert!(user.taps("Meter") && user.taps("Start"));
        assert!(hide.split('|').all(|start| user.taps(start)), "{user}");
        assert_eq!(user.app.wake_in_ms(), (!PAUSES).then_some(MINUTE_MS));
        user.waits(MINUTE_MS).app.program::<Meter<PAUSES>>().unwrap().ms_left / MINUTE_MS
    }
    for hide in ["Help", "Keypad", "Menu", "Menu|Squares"] {
        assert_eq!([minutes_left::<false>(hide), minutes_left::<true>(hide)], [29, 30], "{hide}");
    }
}

#[test]
fn the_thermostat_redraws_only_the_digit_that_a_reading_changes() {
    let mut user = User::<Thermostat>::new();
    changes(&mut user.app);
    user.gets(|thermostat: &mut Thermostat| thermostat.now = 194).waits(1_000);
    assert_eq!(changes(&mut user.app), []);

    let readout = area_of(&user.app, "Now: 19.4°C");
    let changed = changes(&mut user.gets(|thermostat: &mut Thermostat| thermostat.now = 195).app);
    let pixels: usize = changed.iter().map(|region| region.pixel_count()).sum();
    assert!((1..readout.pixel_count() / 8).contains(&pixels), "{changed:?}");
    for Region { x, y, height, .. } in changed {
        assert!(x > 240 && y >= readout.y && y + height <= readout.y + readout.height);
    }
}

#[test]
fn the_thermostat_heats_to_its_setpoint_and_boosts_for_its_time() {
    let wants_heat = |user: &User<Thermostat>| user.app.program::<Thermostat>().unwrap().wants_heat();
    let mut user = User::<Thermostat>::new();
    assert!(lit(&user) == "Set: 20.5°C" && wants_heat(&user));
    assert!(press(&mut user, "←←←").sees("Set: 19.0°C") && !wants_heat(&user));
    assert!(user.taps("Boost") && wants_heat(user.presses(Input::Help).waits(29 * MINUTE_MS)));
    assert!(press(&mut user, "⎋").sees("Boost: 1 min") && !wants_heat(user.waits(MINUTE_MS)));
    assert!(user.sees("Last hour: 19.4°C") && user.taps("Settings") && user.sees("Eco: -2.0°C"), "{user}");
    assert_eq!(check::<Thermostat>(), Ok(()));
}

#[test]
fn the_thermostat_is_worked_with_an_encoder_on_the_smallest_panel() {
    let mut user = User::<Thermostat>::new();
    user.app.set_screen_size(128, 64).unwrap();
    user.app.set_controls(Controls::Encoder);
    let moving = frame(&user);
    assert!(frame(press(&mut user, "⏎")) != moving);
    user.gets(|thermostat: &mut Thermostat| thermostat.now = -35);
    assert_eq!(lit(press(&mut user, "→→⏎")), "Set: 21.5°C");
    assert_eq!(lit(press(&mut user, "→⏎")), "Heating: off");
    assert!(user.sees("Now: -3.5°C"), "{user}");
    assert!((0..20).any(|_| lit(press(&mut user, "→")) == "Settings"));
    assert_eq!(lit(press(&mut user, "⏎→⏎←⏎")), "Boost for: 20 min");
    assert!(press(&mut user, "→⏎").sees("Now: -3.5°C"), "{user}");
}

#[test]
fn an_encoder_gets_a_button_for_each_of_the_six_that_a_view_binds() {
    #[derive(Clone, Debug, Default)]
    struct Cannon(String);

    impl Program for Cannon {
        fn view(&self, ui: &mut Ui) {
            ui.figure("Done", self.0.as_str());
            ui.hint(Input::Left, "←→: aim");
            ui.bind(Input::Enter, START);
        }

        fn act(&mut self, action: Action) {
            self.0 += if action == Action::Do(START) { "!" } else { "" };
            self.0 += if action == Action::Key(Input::Right) { ">" } else { "" };
        }
    }

    let mut user = User::<Cannon>::new();
    user.app.set_controls(Controls::Encoder);
    assert_eq!(lit(&user), "Left");
    assert!(press(&mut user, "→⏎⏎→⏎").sees("Done: >>!") && !user.sees("Up"), "{user}");
}

#[test]
fn a_press_is_dropped_if_its_control_has_changed_its_meaning_meanwhile() {
    let mut user = User::<Thermostat>::new();
    assert!(user.taps("Boost"));
    let Region { x, y, .. } = area_of(&user.app, "Stop");
    user.app.pointer(Pointer::Press, x, y);
    user.waits(30 * MINUTE_MS).app.pointer(Pointer::Release, x, y);
    assert!(user.sees("Boost: 0 min"), "{user}");

    let Region { x, y, .. } = area_of(&user.app, "Heating: on");
    user.app.pointer(Pointer::Press, x, y);
    user.gets(|thermostat: &mut Thermostat| thermostat.act(Action::Do(Id::new(1))));
    user.app.pointer(Pointer::Release, x, y);
    assert!(user.sees("Heating: off"), "{user}");
}

#[test]
fn a_steppers_arrow_repeats_while_it_is_held_however_the_time_is_given() {
    for (held_ms, waits, expected) in
        [(499, 1, "Set: 21.0°C"), (500, 1, "Set: 21.0°C"), (900, 1, "Set: 23.0°C"), (900, 90, "Set: 23.0°C")]
    {
        let mut user = User::<Thermostat>::new();
        let Region { x, y, .. } = area_of(&user.app, "Next Set");
        user.app.pointer(Pointer::Press, x, y);
        assert_eq!(user.app.wake_in_ms(), Some(500));
        (0..waits).for_each(|_| _ = user.waits(held_ms / waits));
        user.app.pointer(Pointer::Release, x, y);
        assert!(user.waits(5_000).sees(expected), "{held_ms}: {user}");
    }
}

#[test]
fn the_press_that_would_have_ended_a_change_does_not_answer_a_dialog_that_came_first() {
    #[derive(Clone, Debug, Default)]
    struct Supply {
        has_tripped: bool,
    }

    impl Program for Supply {
        fn view(&self, ui: &mut Ui) {
            ui.choice(LIMIT, "Volts", 5);
            if self.has_tripped {
                ui.dialog(|ui| ui.button(START, "Run again"));
            }
        }

        fn act(&mut self, action: Action) {
            self.has_tripped &= action != Action::Do(START);
        }
    }

    let mut user = User::<Supply>::new();
    user.app.set_controls(Controls::Encoder);
    press(&mut user, "⏎").gets(|supply: &mut Supply| supply.has_tripped = true);
    assert_eq!(lit(press(&mut user, "⏎")), "Run again");
    assert_eq!(lit(press(&mut user, "⏎")), "Volts: 5");
}

#[test]
fn turning_back_from_the_footer_returns_to_the_rows_that_were_in_sight() {
    let mut user = User::<Thermostat>::new();
    user.app.set_screen_size(128, 64).unwrap();
    user.app.set_controls(Controls::Encoder);
    let mut before = frame(&user);
    while lit(press(&mut user, "→")) != "Boost" {
        before = frame(&user);
    }
    assert!(frame(press(&mut user, "←")) == before);
}
