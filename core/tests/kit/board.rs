use labcade_core::kit::*;
use labcade_core::testing::{User, check};
use labcade_core::{Controls, Region};

use crate::{frame, lit, press};

const RESET: Id = Id::new(0);
const YES: Id = Id::new(1);
const SOUND: Id = Id::new(2);

/// Lamps that a tap switches, and a question before they all go out.
#[derive(Clone, Debug, Default)]
struct Lamps<const COLUMNS: u8, const ROWS: u8> {
    lit: Vec<(u8, u8)>,
    is_asking: bool,
}

impl<const COLUMNS: u8, const ROWS: u8> Program for Lamps<COLUMNS, ROWS> {
    fn view(&self, ui: &mut Ui) {
        // It comes first, and is still on top.
        if self.is_asking {
            ui.dialog(|ui| {
                ui.button(YES, "Yes");
                ui.command(Id::BACK, "Close", None);
            });
        }
        ui.board(Board::new(COLUMNS, ROWS), |cell| {
            let is_lit = self.lit.contains(&(cell.column, cell.row));
            cell.fill(if is_lit { Colour::Gold } else { Colour::Slate });
            cell.describe(if is_lit { "on" } else { "off" });
        });
        ui.figure("On", self.lit.len());
        ui.button(SOUND, "Sound");
        ui.command(RESET, "Reset", Input::Char('r'));
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Tap { column, row } => self.lit.push((column, row)),
            Action::Hold { column, row } => self.lit.retain(|&lamp| lamp != (column, row)),
            Action::Do(YES) => *self = Self::default(),
            Action::Do(id) => self.is_asking = id == RESET,
            _ => {}
        }
    }
}

#[test]
fn the_cursor_crosses_the_board_and_goes_on_to_the_rows_and_the_footer() {
    let mut user = User::<Lamps<3, 2>>::new();
    user.app.set_controls(Controls::Buttons);
    for (keys, expected) in [
        ("←", "Row 1, column 1: off"),
        ("→↓⏎", "Row 2, column 2: on"),
        ("↓", "Sound"),
        ("↓→→", "Row 1, column 3: off"),
        ("→", "Reset"),
        ("←", "Row 1, column 3: off"),
        ("→⏎", "Yes"),
    ] {
        assert_eq!(lit(press(&mut user, keys)), expected, "{keys}");
    }
    assert!(
        !user.sees("On: 1")
            && press(&mut user.clone(), "⎋").sees("On: 1")
            && press(&mut user, "⏎").sees("On: 0")
    );
}

#[test]
fn a_tap_and_a_hold_reach_a_cell_and_the_cursor_shows() {
    let mut user = User::<Lamps<3, 2>>::new();
    let before = frame(&user);
    assert!(frame(press(&mut user, "→")) != before);
    assert!(user.taps("Row 2, column 3") && lit(&user) == "Row 2, column 3: on");
    assert!(user.holds("Row 2, column 3") && user.sees("On: 0"));
}

#[test]
fn a_board_of_any_shape_is_whole_on_any_screen() {
    fn cells<const COLUMNS: u8, const ROWS: u8>() {
        for (width, height) in [(128, 64), (128, 800), (800, 64), (240, 240), (480, 240), (800, 800)] {
            let mut user = User::<Lamps<COLUMNS, ROWS>>::new();
            user.app.set_screen_size(width, height).unwrap();
            let mut count = 0;
            user.app.words(|item| {
                let area = item.area;
                assert!(
                    area.width > 0 && area.x + area.width <= width && area.y + area.height <= height,
                    "{item:?}"
                );
                count += u32::from(item.id.as_cell().is_some());
            });
            assert_eq!(count, u32::from(COLUMNS) * u32::from(ROWS));
            assert!(user.sees("On: 0") && user.sees("Sound"), "{user}");
            frame(&user);
        }
    }
    cells::<1, 1>();
    cells::<19, 19>();
    cells::<30, 2>();
    cells::<2, 30>();
    cells::<0, 0>();
}

#[test]
fn the_check_finds_the_way_across_a_wide_board() {
    assert_eq!(check::<Lamps<15, 3>>(), Ok(()));
}

#[test]
fn a_boards_ground_shows_under_its_cells_and_leaves_no_pixel_undrawn() {
    #[derive(Clone, Debug, Default)]
    struct Pond;

    impl Program for Pond {
        fn view(&self, ui: &mut Ui) {
            ui.board(Board::new(3, 2).with_ground(Colour::Blue), |cell| cell.describe("water"));
            ui.figure("Fish", 0_u8);
        }

        fn act(&mut self, _: Action) {}
    }

    let user = User::<Pond>::new();
    let mut pixels = vec![u32::MAX; Region::SCREEN.pixel_count()];
    user.app.draw(Region::SCREEN, &mut pixels).unwrap();
    assert!(!pixels.contains(&u32::MAX));
    let mut cells = Vec::new();
    user.app.words(|item| cells.extend(item.id.as_cell().map(|_| item.area)));
    let at = |x: u16, y: u16| pixels[usize::from(y) * usize::from(Region::SCREEN.width) + usize::from(x)];
    let last = cells[5];
    let (inside, below) =
        (at(last.x + last.width / 2, last.y + last.height / 2), at(last.x, last.y + last.height + 1));
    assert_eq!([inside, below], [0x29_61_ce; 2], "both are blue");
}

#[test]
fn a_cell_that_hangs_off_the_screen_has_the_area_that_is_on_it() {
    #[derive(Clone, Debug, Default)]
    struct Leaving;

    impl Program for Leaving {
        fn view(&self, ui: &mut Ui) {
            ui.scene(Board::new(1, 1), |scene| {
                scene.cell(Rect::new(-10, 50, 40, 40), 0, 0, "Car", "leaving")
            });
        }

        fn act(&mut self, _: Action) {}
    }

    let mut areas = Vec::new();
    User::<Leaving>::new().app.words(|item| areas.extend(item.id.as_cell().map(|_| item.area)));
    assert_eq!(areas, [Region { x: 0, y: 50, width: 30, height: 40 }]);
}
