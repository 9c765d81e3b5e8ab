use std::prelude::rust_2024::*;
use std::vec;

use crate::rules::key::{Field, Holes};
use crate::rules::rally::Size;
use crate::{App, Course, DrawError, Input, Pixel, Program, Region, Terrain};

/// A tenth of the screen. It is above the firmware's budget, as these steps also erase a message.
const MOVE_PIXELS: usize = 7_680;

pub(super) fn two_screens_of_each_program() -> impl Iterator<Item = App> {
    let programs = Program::ALL.iter().map(|&program| App::in_program(program));
    programs.flat_map(|mut app| [app.clone(), app.press("⏎⏎12").clone()]).chain([App::new(7)])
}

#[test]
fn squares_are_44_wide_with_gaps_of_8_five_to_a_row() {
    let mut app = App::in_program(Program::Squares);
    for count in (1..=20).chain([20]) {
        let frame = app.frame();
        for (x, y) in (0..268).flat_map(|x| (0..210).map(move |y| (x, y))) {
            let in_square = x % 52 >= 8 && y % 52 >= 8 && x < 260 && y / 52 * 5 + x / 52 < count;
            assert_eq!(frame[y * 320 + x] != frame[0], in_square, "{x}, {y} with {count}");
        }
        app.press("→");
    }
}

#[test]
fn every_pixel_is_drawn_and_is_exact_in_rgb565() {
    for app in two_screens_of_each_program() {
        let mut buffer = vec![[1, 2, 3]; Region::SCREEN.pixel_count()];
        for (&[red, green, blue], rgb565) in
            app.draw(Region::SCREEN, &mut buffer).unwrap().iter().zip(app.frame())
        {
            assert_eq!(u16::from_rgb(red, green, blue), rgb565);
            assert_eq!([red & 7, green & 3, blue & 7], [red >> 5, green >> 6, blue >> 5]);
        }
    }
}

#[test]
fn a_bad_region_or_buffer_is_refused() {
    let (app, mut buffer) = (App::new(7), [0_u32; 4]);
    let region = Region { x: 318, y: 238, width: 2, height: 2 };
    assert_eq!(app.draw(region, &mut buffer).map(<[u32]>::len), Ok(4));
    assert_eq!(app.draw(Region { width: 0, ..region }, &mut buffer).map(<[u32]>::len), Ok(0));
    assert_eq!(app.draw(region, &mut buffer[..3]), Err(DrawError::BufferTooShort));
    assert_eq!(app.draw(Region { x: 319, ..region }, &mut buffer), Err(DrawError::OffScreen));
    assert_eq!(app.draw(Region { height: u16::MAX, ..region }, &mut buffer), Err(DrawError::OffScreen));
}

#[test]
fn waiting_redraws_nothing() {
    for mut app in two_screens_of_each_program().filter(|app| app.wake_in_ms().is_none()) {
        app.changed_pixels();
        app.advance(u32::MAX);
        assert_eq!(app.changed_pixels(), 0);
    }
}

#[test]
fn every_step_but_the_last_redraws_few_pixels() {
    for seed in 0..50 {
        let mut app = App::in_program(Program::FindMyKey);
        app.restart_key(seed, Terrain::Dealt(Holes::default()), true).unwrap();
        let route: Vec<_> = Field::from_seed_for_fog(Holes::default(), seed).route().collect();
        for direction in &route[..route.len() - 1] {
            // The longest message is then erased by the step.
            app.press("x").changed_pixels();
            app.input(Input::Char(direction.letter()));
            assert!((1..=MOVE_PIXELS).contains(&app.changed_pixels()));
        }

        app.open(Program::Rally);
        app.restart_rally(seed, Course::Dealt(Size::MAX), None);
        app.changed_pixels();
        assert!((1..=MOVE_PIXELS).contains(&app.press("←").changed_pixels()));
        app.press("⏎").changed_pixels();
        assert!(app.wake_in_ms().is_some(), "the car is driving");
        while let Some(wait) = app.wake_in_ms() {
            app.advance(wait);
            assert!((1..=MOVE_PIXELS).contains(&app.changed_pixels()) || app.wake_in_ms().is_none());
        }
    }
}

#[cfg(feature = "embedded-graphics")]
#[test]
fn an_embedded_graphics_frame_buffer_gets_the_same_pixels() {
    use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
    use embedded_graphics::pixelcolor::Rgb565;
    use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU16};

    let mut panel =
        Framebuffer::<Rgb565, RawU16, LittleEndian, 320, 240, { buffer_size::<Rgb565>(320, 240) }>::new();
    let mut app = App::new(7);
    for key in "⏎19⏎←⏎⏎⎋↓⏎u?⎋↓⏎→→⎋↓⏎Ana⎋↓⏎↓5".chars() {
        app.press(&key.to_string()).draw_changes(&mut panel).unwrap();
        assert!(
            panel.data().as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes)).eq(app.frame()),
            "{key}"
        );
        assert_eq!(app.take_change(1), None);
    }
}

#[cfg(feature = "embedded-graphics")]
#[test]
fn a_larger_target_gets_the_screen_in_its_middle_and_a_smaller_one_is_fitted_or_refused() {
    use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
    use embedded_graphics::image::GetPixel;
    use embedded_graphics::pixelcolor::Rgb565;
    use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU16};
    use embedded_graphics::prelude::{IntoStorage, Point};

    type Panel<const W: usize, const H: usize, const N: usize> =
        Framebuffer<Rgb565, RawU16, LittleEndian, W, H, N>;
    let mut app = App::in_program(Program::TaxResident);
    let mut large = Panel::<400, 300, { buffer_size::<Rgb565>(400, 300) }>::new();
    app.draw_changes_through(&mut large, &mut []).unwrap();
    app.draw_changes_through(&mut large, &mut [Rgb565::default(); 777]).unwrap();
    assert_eq!(app.origin_on(&large), Point::new(40, 30));
    let middle = (30..270).flat_map(|y| (40..360).map(move |x| Point::new(x, y)));
    assert!(middle.map(|point| large.pixel(point).unwrap().into_storage()).eq(app.frame()));

    let mut square = Panel::<240, 240, { buffer_size::<Rgb565>(240, 240) }>::new();
    app.draw_changes(&mut square).unwrap();
    assert_eq!((app.screen().width, app.screen().height), (240, 240));
    assert!(square.data().as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes)).eq(app.frame()));
    assert!(app.fit(&Panel::<128, 32, { buffer_size::<Rgb565>(128, 32) }>::new()).is_err());
}

/// The mean of the pixels that each of `keys` redraws, after `start`.
fn mean_pixels(program: Program, start: &str, keys: &str) -> usize {
    let mut app = App::in_program(program);
    app.press(start).changed_pixels();
    let total: usize = keys.chars().map(|key| app.press(&key.to_string()).changed_pixels()).sum();
    std::println!("{program:?}, {keys}: {} pixels a key", total / keys.chars().count());
    total / keys.chars().count()
}

#[test]
fn a_key_in_a_form_or_a_dialog_redraws_6000_pixels_at_most_on_average() {
    for (program, start, keys) in [
        (Program::WeeklyPay, "", "Ana⏎2⏎180⏎180⏎202.50⏎180⏎135⏎Zoë⏎3⏎240⏎240⏎⏎240⏎120"),
        (Program::TaxResident, "", "Ana⏎86,400.50⏎500⏎→→→⏎1000⏎17,280.10⏎9000"),
        (Program::TaxResident, "↓↓↓→→↑↑", "86400.50⌫⌫⌫⌫"),
        (Program::Rally, "", "13→←↓→↓4242↑↑"),
        (Program::FindMyKey, "⏎", "↓↓↓↓↓20↓→↓4242↓"),
    ] {
        assert!(mean_pixels(program, start, keys) <= 6_000, "{program:?} {keys}");
    }
}

#[test]
fn a_key_in_a_game_redraws_3000_pixels_at_most_on_average() {
    for (program, start, keys) in [
        (Program::Rally, "3⏎", "←→→←"),
        (Program::Rally, "19⏎", "←←←→→→→12"),
        (Program::FindMyKey, "", "u??rx⌫⌫d"),
        (Program::FindMyKey, "⏎↑↑→⏎", "rdul??"),
        (Program::Squares, "", "→→→→→→←←"),
    ] {
        assert!(mean_pixels(program, start, keys) <= 3_000, "{program:?} {keys}");
    }
}

#[test]
fn a_dialog_under_the_keypad_is_not_drawn() {
    let mut app = App::in_program(Program::FindMyKey);
    // These pixels are below the keypad, but not below the dialog.
    let rows = |app: &App| app.frame()[320 * 200 + 40..][..140].to_vec();
    let board = rows(&app);
    assert!(rows(app.press("⏎")) != board);
    assert!(rows(app.click("Seed|Keypad")) == board);
}
