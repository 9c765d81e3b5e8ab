//! The pictures in the docs. Run with `UPDATE_SCREENSHOTS=1` after changing how a screen looks.

use std::fs;
use std::path::PathBuf;

use labcade_core::testing::User;
use labcade_core::{Controls, Input, Theme};

use crate::replay::{frames, pixels};
use crate::support::{TempFile, checkout};

#[path = "../../desktop/examples/thermostat/program.rs"]
mod thermostat;
#[expect(unused_attributes, reason = "it is written as a crate")]
#[path = "../../core/examples/tip/src/lib.rs"]
mod tip;

fn image(name: &str) -> PathBuf {
    checkout().join(format!("docs/images/{name}.png"))
}

/// Each picture's name, and its script.
fn scripts() -> Vec<(String, String)> {
    let text = fs::read_to_string(checkout().join("docs/images/scripts.txt")).unwrap();
    let lines = text.lines().filter_map(|line| line.split_once(".png:"));
    lines.map(|(name, script)| (name.to_owned(), script.to_owned())).collect()
}

fn draw(name: &str, flags: &str) -> Vec<u8> {
    let (_, script) = scripts().into_iter().find(|(known, _)| known == name).unwrap();
    let png = TempFile::holding("");
    png.after(&format!("replay - --seed 7 {flags} --png"), &script).ok();
    pixels(&png.path())
}

fn is_updating() -> bool {
    std::env::var_os("UPDATE_SCREENSHOTS").is_some()
}

/// Several screens on a grey ground.
struct Collage {
    width: usize,
    rgb: Vec<u8>,
}

impl Collage {
    fn new(width: usize, height: usize) -> Self {
        Self { width, rgb: vec![0x90; 3 * width * height] }
    }

    fn paste(&mut self, rgb: &[u8], width: usize, (left, top): (usize, usize)) {
        for (row, y) in rgb.chunks(3 * width).zip(top..) {
            self.rgb[3 * (y * self.width + left)..][..row.len()].copy_from_slice(row);
        }
    }

    /// Adds the screen that the script of the picture `name` ends on, as a panel shows it.
    fn replay(&mut self, name: &str, (width, height): (usize, usize), flags: &str, corner: (usize, usize)) {
        self.paste(&draw(name, &format!("--screen {width}x{height} {flags}")), width, corner);
    }

    /// The same, as the window draws it at twice the size.
    fn replay_sharp(
        &mut self,
        name: &str,
        (width, height): (usize, usize),
        flags: &str,
        corner: (usize, usize),
    ) {
        self.paste(&draw(name, &format!("--screen {width}x{height} --scale 2 {flags}")), 2 * width, corner);
    }

    fn assert_is(&self, name: &str) {
        if is_updating() {
            let (file, height) = (fs::File::create(image(name)).unwrap(), self.rgb.len() / 3 / self.width);
            let mut encoder = png::Encoder::new(file, self.width as u32, height as u32);
            encoder.set_color(png::ColorType::Rgb);
            encoder.write_header().unwrap().write_image_data(&self.rgb).unwrap();
        }
        assert!(pixels(&image(name)) == self.rgb, "{name}.png is out of date");
    }
}

#[test]
#[ignore = "needs the Liberation fonts"]
fn each_script_draws_its_picture() {
    assert!(!scripts().is_empty());
    for (name, script) in scripts() {
        let fresh = TempFile::holding("");
        let flag = if name == "play" { "--animation" } else { "--scale 2 --png" };
        fresh.after(&format!("replay - --seed 7 {flag}"), &script).ok();
        if is_updating() {
            fs::copy(fresh.path(), image(&name)).unwrap();
        }
        assert!(frames(&fresh.path()) == frames(&image(&name)), "{name}.png is out of date");
    }
}

#[test]
fn the_tax_form_on_four_panels_is_current() {
    let mut collage = Collage::new(715, 348);
    collage.replay("tax", (128, 64), "--theme mono", (24, 54));
    collage.replay("tax", (160, 128), "--theme dark", (8, 166));
    collage.replay("tax", (320, 240), "--theme dark", (180, 54));
    collage.replay("tax", (195, 332), "--theme light --controls touch", (512, 8));
    collage.assert_is("panels");
}

#[test]
#[ignore = "needs the Liberation fonts"]
fn the_overview_is_current() {
    let mut collage = Collage::new(1624, 700);
    collage.replay_sharp("rally", (320, 240), "--theme dark", (12, 12));
    collage.replay_sharp("tax", (170, 338), "--theme light --controls touch", (664, 12));
    collage.replay_sharp("key", (298, 240), "--theme dark", (1016, 12));

    collage.replay("squares", (128, 64), "--theme mono --controls buttons", (40, 564));
    collage.replay("pay", (128, 64), "--theme mono", (200, 564));
    collage.replay("rally", (240, 176), "--theme dark --controls buttons", (372, 508));
    let mut user = User::<tip::Tip>::new();
    user.app.set_screen_size(240, 128).unwrap();
    user.app.set_theme(Theme::Light);
    user.types("84").presses(Input::Down).presses(Input::Down).types("3");
    collage.paste(&rgb_of(&user), 240, (1044, 532));
    collage.paste(&thermostat(260, 176), 260, (1324, 508));
    collage.assert_is("overview");
}

#[test]
#[ignore = "needs the Liberation fonts"]
fn the_phones_are_current() {
    let mut collage = Collage::new(816, 688);
    collage.replay_sharp("tax", (195, 332), "--theme light --controls touch", (12, 12));
    collage.replay_sharp("key", (195, 332), "--theme dark --controls touch", (414, 12));
    collage.assert_is("phone");
}

#[test]
fn the_thermostat_is_current() {
    let mut collage = Collage::new(320, 240);
    collage.paste(&thermostat(320, 240), 320, (0, 0));
    collage.assert_is("thermostat");
}

/// The thermostat after an hour of warming, in the last third of a boost, while an encoder changes the setpoint.
fn thermostat(width: u16, height: u16) -> Vec<u8> {
    let mut user = User::<thermostat::Thermostat>::new();
    user.app.set_screen_size(width, height).unwrap();
    user.app.set_controls(Controls::Encoder);
    for minute in 0..60 {
        assert!(minute != 40 || user.taps("Boost"));
        let warmth = (minute - 20) * (minute - 20) / 60;
        user.gets(|room: &mut thermostat::Thermostat| room.now = 169 + warmth).waits(60_000);
    }
    rgb_of(user.presses(Input::Enter))
}

fn rgb_of(user: &User<impl labcade_core::Programs>) -> Vec<u8> {
    let mut screen = vec![[0; 3]; user.app.screen().pixel_count()];
    user.app.draw(user.app.screen(), &mut screen).unwrap().as_flattened().to_vec()
}
