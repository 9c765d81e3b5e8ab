//! A device's widgets, lines and colours.

use labcade_core::kit::*;
use labcade_core::rules::rng::Pcg;
use labcade_core::testing::{User, check_from};
use labcade_core::{App, Region, Theme};

use crate::{frame, lit, press};

const VOLTS: Unit = Unit::new(2, " V");
const LEVEL: Id = Id::new(0);
const POWER: Id = Id::new(1);

#[derive(Clone, Debug)]
struct Supply {
    reading: i32,
    readouts: u8,
    level: Stepper,
    is_on: bool,
    trend: Trend<40>,
}

impl Default for Supply {
    fn default() -> Self {
        let level = Stepper::new(VOLTS, -120..=110, 50).holding(0);
        Self { reading: 0, readouts: 1, level, is_on: false, trend: Trend::new(VOLTS) }
    }
}

impl Program for Supply {
    fn view(&self, ui: &mut Ui) {
        (0..self.readouts).for_each(|index| ui.readout(text!("Out {}", index + 1), VOLTS.of(self.reading)));
        ui.stepper(LEVEL, "Level", &self.level);
        ui.switch(POWER, "Power", self.is_on);
        ui.bar("Load", "some", self.reading, 1_000);
        ui.line_chart("Past", &self.trend);
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Turn(LEVEL, turn) => self.level.turn(turn),
            Action::Do(POWER) => self.is_on = !self.is_on,
            _ => {}
        }
    }
}

fn area_of(user: &User<Supply>, start: &str) -> Region {
    let mut area = None;
    user.app.words(|item| area = area.or(item.text.to_string().starts_with(start).then_some(item.area)));
    area.expect(start)
}

fn pixels_in(user: &User<Supply>, area: Region) -> Vec<u16> {
    user.app.draw(area, &mut vec![0; area.pixel_count()]).unwrap().to_vec()
}

#[test]
fn a_quantity_has_its_sign_its_decimals_and_its_unit() {
    let written = [0, 5, -5, 1_234_567, i32::MIN].map(|value| VOLTS.of(value).to_string());
    assert_eq!(written, ["0.00 V", "0.05 V", "-0.05 V", "12345.67 V", "-21474836.48 V"]);
    assert_eq!(Unit::new(0, "%").of(-7).to_string(), "-7%");
}

#[test]
fn a_stepper_stops_at_its_ends_and_a_tap_on_its_value_changes_nothing() {
    let mut user = User::<Supply>::new();
    assert_eq!(lit(press(&mut user, "←←←←")), "Level: -1.20 V");
    assert_eq!(lit(press(&mut user, "→→→→→→")), "Level: 1.10 V");
    assert!(user.taps("Previous Level") && user.taps("Power") && user.taps("Level"));
    assert_eq!(lit(&user), "Level: 0.60 V");
}

#[test]
fn a_stepper_says_when_a_value_is_outside_its_range() {
    let (mut stepper, mut bytes) = (Supply::default().level, [0; Stepper::SAVE_BYTES]);
    assert!(!stepper.set(111) && stepper.value() == 110 && stepper.set(-120));
    stepper.save(&mut Writer::new(&mut bytes));
    let (mut same, mut narrower) = (Supply::default().level, Stepper::new(VOLTS, 0..=10, 1));
    assert_eq!((same.load(&mut Reader::new(&bytes)), same.value()), (Some(()), -120));
    assert_eq!(narrower.load(&mut Reader::new(&bytes)), None);
}

#[test]
fn a_switch_flips_by_enter_space_and_a_tap_and_shows_it_in_mono() {
    let mut user = User::<Supply>::new();
    user.app.set_theme(Theme::Mono);
    let whole = area_of(press(&mut user, "↓"), "Power: off");
    let toggle = Region { x: whole.x + whole.width - 22, width: 20, ..whole };
    let off = pixels_in(&user, toggle);
    assert!(press(&mut user, "⏎").sees("Power: on") && pixels_in(&user, toggle) != off);
    assert!(press(&mut user, " ").sees("Power: off") && user.taps("Power") && user.sees("Power: on"));
    assert!(user.to_string().contains("switch\tPower: on"));
}

#[test]
fn a_bar_is_empty_only_at_nothing_and_full_only_at_the_whole() {
    let filled = |reading: i32| {
        let mut user = User::<Supply>::new();
        user.gets(|supply: &mut Supply| supply.reading = reading).app.set_colour(Colour::Accent, [255, 0, 0]);
        let words = area_of(&user, "Load");
        let middle = Region { y: words.y + words.height + 4, height: 1, ..words };
        pixels_in(&user, middle).iter().filter(|&&pixel| pixel == 0xf800).count()
    };
    assert_eq!([i32::MIN, 0, 1, 500, 999, 1_000, i32::MAX].map(filled), [0, 0, 1, 152, 303, 304, 304]);
}

#[test]
fn readouts_grow_to_the_room_and_share_it() {
    let height = |screen_height: u16, readouts: u8| {
        let mut user = User::<Supply>::new();
        user.gets(|supply: &mut Supply| supply.readouts = readouts)
            .app
            .set_screen_size(320, screen_height)
            .unwrap();
        area_of(&user, "Out 1: 0.00 V").height
    };
    assert!(height(64, 1) < height(240, 1) && height(240, 1) < height(320, 1));
    assert!(height(320, 2) < height(320, 1) * 2 / 3);
}

#[test]
fn every_digit_of_a_readout_has_a_shape_of_its_own_in_mono_on_the_smallest_panel() {
    let mut user = User::<Supply>::new();
    user.app.set_screen_size(128, 64).unwrap();
    user.app.set_theme(Theme::Mono);
    let mut seen = std::collections::HashSet::new();
    for reading in -9..=9 {
        user.gets(|supply: &mut Supply| supply.reading = reading);
        assert!(seen.insert(pixels_in(&user, area_of(&user, "Out 1"))), "{reading}");
    }
}

#[test]
fn any_readings_fit_any_screen_and_only_their_changes_need_drawing() {
    let mut rng = Pcg::seeded(1);
    let all_controls =
        [Controls::Keyboard, Controls::Buttons, Controls::Touch, Controls::Phone, Controls::Encoder];
    for episode in 0..60 {
        let mut user = User::<Supply>::new();
        let (width, height) = (128 + (rng.below(672) >> rng.below(5)), 64 + (rng.below(736) >> rng.below(5)));
        user.app.set_screen_size(width as u16, height as u16).unwrap();
        user.app.set_controls(all_controls[episode % 5]);
        user.app.set_theme([Theme::Dark, Theme::Light, Theme::Mono][episode % 3]);
        let mut panel = vec![0; user.app.screen().pixel_count()];
        for _ in 0..15 {
            let (reading, readouts) = (rng.below(u32::MAX) as i32 >> rng.below(32), rng.below(6) as u8);
            user.gets(|supply: &mut Supply| {
                supply.reading = reading;
                supply.readouts = readouts;
                supply.trend.push(reading);
            });
            press(&mut user, ["→", "⏎", "↓", "←"][rng.below(4) as usize]);
            let mut strip = [0_u16; 2_000];
            while let Some(region) = user.app.take_change(strip.len()) {
                let rows = user.app.draw(region, &mut strip).unwrap().chunks(region.width.into());
                for (row, y) in rows.zip(usize::from(region.y)..) {
                    panel[y * width as usize + usize::from(region.x)..][..row.len()].copy_from_slice(row);
                }
            }
            assert!(panel == frame(&user), "{width} × {height}: {user}");
        }
        if episode % 10 == 0 {
            assert_eq!(check_from(user.app.program::<Supply>().unwrap()), Ok(()));
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Drawing(Vec<(i32, i32)>);

impl Program for Drawing {
    fn view(&self, ui: &mut Ui) {
        let board = Board::new(1, 1).in_corner().with_ground(Colour::Ink);
        ui.scene(board, |scene| scene.canvas().lines(self.0.iter().copied(), Colour::White));
    }

    fn act(&mut self, _: Action) {}
}

/// The top left corner of a screen with lines through `points`, in rows that `|` parts.
fn drawn(points: &[(i32, i32)]) -> String {
    let mut app = App::<Drawing>::with_programs(0);
    app.change(|drawing: &mut Drawing| drawing.0 = points.to_vec());
    let mut pixels = [[0_u8; 3]; 6 * 4];
    app.draw(Region { x: 0, y: 0, width: 6, height: 4 }, &mut pixels).unwrap();
    let row = |row: &[[u8; 3]]| row.iter().map(|&[red, ..]| if red > 128 { '#' } else { '.' }).collect();
    pixels.chunks(6).map(row).collect::<Vec<String>>().join("|")
}

#[test]
fn a_line_has_both_its_ends_and_no_gaps_either_way_round() {
    for (from, to, expected) in [
        ((0, 0), (5, 2), "##....|..##..|....##|......"),
        ((5, 0), (2, 3), ".....#|....#.|...#..|..#..."),
        ((1, 0), (2, 3), ".#....|.#....|..#...|..#..."),
        ((1, 1), (1, 1), "......|.#....|......|......"),
        ((i32::MIN, 2), (i32::MAX, 2), "......|......|######|......"),
    ] {
        assert_eq!([drawn(&[from, to]), drawn(&[to, from])], [expected; 2]);
    }
    assert_eq!(drawn(&[(0, 3), (3, 0), (5, 0)]), "...###|..#...|.#....|#.....");
}

#[test]
fn a_hosts_colours_hold_in_every_theme_until_it_takes_them_back() {
    let mut user = User::<Supply>::new();
    let (dark, page) = (frame(&user), Region { x: 0, y: 100, width: 1, height: 1 });
    user.app.set_colour(Colour::Page, [255, 255, 255]);
    user.app.set_colour(Colour::Text, [0, 0, 0]);
    for theme in [Theme::Light, Theme::Mono, Theme::Dark] {
        user.app.set_theme(theme);
        assert_eq!(pixels_in(&user, page), [0xffff]);
        assert!(theme != Theme::Mono || frame(&user).iter().all(|pixel| [0, 0xffff].contains(pixel)));
    }
    user.app.set_colour(Colour::Page, None);
    user.app.set_colour(Colour::Text, None);
    assert!(frame(&user) == dark);
}

#[test]
fn a_chart_with_a_span_puts_a_steady_reading_at_its_place_in_that_span() {
    let rows_above_line = |span: Option<std::ops::RangeInclusive<i32>>| {
        let mut user = User::<Supply>::new();
        user.app.set_colour(Colour::Accent, [255, 0, 0]);
        user.gets(|supply: &mut Supply| {
            span.into_iter().for_each(|span| supply.trend.set_span(span));
            supply.trend.push(100);
        });
        let words = area_of(&user, "Past: 1.00 V");
        let chart = Region { y: words.y + words.height, height: 36, ..words };
        pixels_in(&user, chart).iter().position(|&pixel| pixel == 0xf800).unwrap() / usize::from(chart.width)
    };
    assert_eq!([Some(0..=100), None, Some(100..=900)].map(rows_above_line), [3, 18, 32]);
}
