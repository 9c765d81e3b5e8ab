//! Nothing changes under a finger. The simulator makes its taps and holds its keys through these checks.

use std::prelude::rust_2024::*;

use crate::kit::Id;
use crate::kit::kind::Effects;
use crate::rules::Code;
use crate::{App, Controls, Input, Pointer, Program, Region, Role};

#[derive(Debug, PartialEq)]
struct Control {
    id: Id,
    role: Role,
    label: String,
    area: Region,
}

fn controls(app: &App) -> Vec<Control> {
    let mut controls = Vec::new();
    app.words(|item| {
        let label = item.caption.to_string().to_lowercase().replace(char::is_numeric, "");
        controls.push(Control { id: item.id, role: item.role, label, area: item.area });
    });
    controls.retain(|control| control.role != Role::Text);
    controls
}

fn control_at(app: &App, x: u16, y: u16) -> Option<Control> {
    let covers = |area: Region| x.wrapping_sub(area.x) < area.width && y.wrapping_sub(area.y) < area.height;
    controls(app).into_iter().rfind(|control| covers(control.area))
}

/// A tap on a field leaves it where it was, unless the view itself changes.
pub fn tap(app: &mut App, x: u16, y: u16) {
    let view = |app: &mut App| {
        app.bearings();
        let layout = app.shell.top_layout();
        (app.shell.top_layer(), layout.measured.heights, layout.viewports)
    };
    let (view_before, before) = (view(app), control_at(app, x, y));
    app.pointer(Pointer::Tap, x, y);
    if before.as_ref().is_some_and(|control| control.role == Role::Field) && view(app) == view_before {
        assert_eq!(control_at(app, x, y), before, "a tap has scrolled {:?}", app.texts());
    }
}

/// The second tap does nothing if the first has put another control, or another label, in its place.
pub fn double_tap(app: &mut App, x: u16, y: u16) {
    let name = |app: &App| control_at(app, x, y).map(|control| (control.id, control.label));
    app.advance(1_000);
    let aimed_at = name(app);
    tap(app, x, y);
    app.advance(150);
    let (found, before) = (name(app), (app.saved(), app.items()));
    app.pointer(Pointer::Tap, x, y);
    if found.is_some() && found != aimed_at {
        assert_eq!((app.saved(), app.items()), before, "a double tap on {aimed_at:?} has worked {found:?}");
    }
}

/// A held key does nothing once it stands for another command.
pub fn hold(app: &mut App, input: Input, count: u32) {
    let command = |app: &mut App| app.bearings().binding(input).filter(|_| !app.view().has_overlay());
    let aimed_at = command(app);
    app.input(input);
    for _ in 0..count {
        let (found, before) = (command(app), app.snapshotted());
        app.repeat(input);
        if found.is_some() && found != aimed_at {
            assert!(app.snapshotted() == before, "a held {input:?} has worked {found:?}");
        }
    }
}

impl App {
    #[track_caller]
    fn double_click(&mut self, start: &str) -> &mut Self {
        let (x, y) = self.item(start).middle();
        self.advance(1_000);
        // A finger does not come down twice on one pixel.
        for (x, y) in [(x, y), (x + 3, y - 2)] {
            self.pointer(Pointer::Press, x, y);
            self.advance(60);
            self.pointer(Pointer::Release, x, y);
            self.advance(90);
        }
        self
    }
}

fn playing(code: &str) -> App {
    let mut app = App::new(0);
    app.set_controls(Controls::Phone);
    app.set_screen_size(195, 330).unwrap();
    app.play(code.parse().unwrap()).unwrap();
    app
}

#[test]
fn a_double_tap_on_the_last_skip_does_not_play_again() {
    let mut app = playing("rally-match-1");
    app.race(9, true).press("1⏎").double_click("Skip").shows("Match won!").item("Play again");
}

#[test]
fn neither_a_double_tap_nor_a_held_key_answers_the_question_before_a_hint() {
    const QUESTION: &str = "Hint again? A win then adds no streak.";
    let mut app = playing("key-easy-3");
    app.double_click("Hint").shows(QUESTION).advance(1_000);
    app.click("Hint").lacks(QUESTION);
    let mut app = playing("key-easy-3");
    app.press("?").repeat(Input::Char('?'));
    app.shows(QUESTION).press("?").lacks(QUESTION);
}

#[test]
fn a_double_tap_on_close_works_nothing_behind_the_dialog() {
    let mut app = playing("key-1-7");
    let before = app.press("u").shows("Moves: 1").saved();
    assert_eq!(app.click("Options").double_click("Close").saved(), before);
    assert_eq!(app.click("Help").double_click("Close").saved(), before);
}

#[test]
fn an_arrow_that_is_held_onto_the_key_leaves_the_card() {
    for seed in 0..20 {
        let mut app = playing(&std::format!("key-16-{seed}"));
        let Some(Code::Key(deal)) = app.dealt() else { unreachable!() };
        let arrow = |letter| match letter {
            'u' => Input::Up,
            'd' => Input::Down,
            'l' => Input::Left,
            _ => Input::Right,
        };
        let route: Vec<Input> = deal.game().field().route().map(|step| arrow(step.letter())).collect();
        route.iter().for_each(|&step| _ = app.input(step));
        app.repeat(*route.last().unwrap());
        assert!(!app.shows("Found it!").view().has_dialog());
    }
}

#[test]
fn quick_taps_count_on_one_button_and_on_neighbouring_keys() {
    App::in_program(Program::Squares).double_click("Add").shows("3 of 20");
    let mut app = App::in_program(Program::TaxResident);
    app.set_controls(Controls::Touch);
    app.double_click("Name").double_click("A").shows("Name: Aa");
    let Region { x, y, .. } = app.item("b").area;
    for x in [x, x - 5] {
        app.advance(100);
        app.pointer(Pointer::Tap, x, y);
    }
    app.shows("Name: Aaba");
}

#[test]
fn a_double_tap_removes_one_relief_and_the_rows_stay_where_they_were_scrolled() {
    let mut app = App::in_program(Program::TaxResident);
    app.press(&["↑", &"5⏎".repeat(12), "7"].concat());
    while !app.texts().contains(&"Relief 1: 5.00".into()) {
        app.click("Scroll up");
    }
    let place = app.item("Relief 1").area;
    assert_eq!(app.double_click("Remove relief 1").shows("Reliefs: 62.00").item("Relief 1").area, place);
}
