//! The app as a whole, and the helpers with which each screen's tests drive it.

mod drawing;
mod saving;
mod simulation;

use std::prelude::rust_2024::*;
use std::vec;

use super::{App, Notice, Reply};
use crate::gfx::{Canvas, Glyph, SCREEN, Shape};
use crate::{Input, Program, Region};

impl App {
    pub(crate) fn in_program(program: Program) -> Self {
        let mut app = Self::new(7);
        app.open(program);
        app
    }

    /// Presses `↑ ↓ ← →`, `⏎`, `⎋` (Esc), `⇥` and `⌫`, and types anything else.
    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let button = "↑↓←→⏎⎋⇥⌫".chars().position(|symbol| symbol == key);
            self.input(
                Input::from_code(button.map_or(key.into(), |index| 0x11_0000 + index as u32)).unwrap(),
            );
        }
        self
    }

    /// All the text on the screen in the order of drawing, with a space between pieces.
    pub(crate) fn text(&self) -> String {
        let known = || (' '..='~').chain('\u{a0}'..='ÿ').chain("…←↑→↓".chars()).chain('₀'..='₉');
        let mut pieces = Vec::new();
        self.describe(&mut Canvas::new(SCREEN, &mut |_, shape| {
            if let Shape::Text { glyphs, .. } = shape {
                let character = |&glyph| known().find(|&known| Glyph::of(known) == glyph).unwrap_or('□');
                pieces.push(glyphs.iter().map(character).collect::<String>());
            }
        }));
        pieces.retain(|piece| !piece.is_empty());
        pieces.join(" ")
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, expected: &str) -> &mut Self {
        assert!(self.text().contains(expected), "{expected:?} is not in {:?}", self.text());
        self
    }

    fn frame(&self) -> Vec<u16> {
        let mut pixels = vec![0; Region::SCREEN.pixel_count()];
        self.draw(Region::SCREEN, &mut pixels).unwrap();
        pixels
    }

    fn saved(&self) -> Vec<u8> {
        self.save(&mut [0; App::SAVE_BYTES]).unwrap().to_vec()
    }

    /// Takes all the damage, and counts its pixels.
    fn changed_pixels(&mut self) -> usize {
        core::iter::from_fn(|| self.take_change(usize::MAX)).map(Region::pixel_count).sum()
    }
}

#[test]
fn the_menu_opens_each_program_and_esc_loses_nothing() {
    let mut app = App::new(7);
    for (title, keys) in
        [("RALLY", "9⏎←"), ("Find My Key", "u?"), ("SQUARES", "→→"), ("WEEKLYPAY", "Ana⏎⏎x"), ("TAX", "↓5")]
    {
        let left_as = app.press("⏎").shows(title).press(keys).frame();
        app.press("⎋").shows("LABCADE");
        assert!(app.press("⏎").frame() == left_as, "{title}");
        app.press("⎋↓");
    }
    assert_eq!(app.input(Input::Enter), Reply::Quit);
    assert_eq!(app.input(Input::Enter), Reply::Continue);
}

#[test]
fn a_notice_stays_until_the_next_input() {
    let mut app = App::new(7);
    app.notify(Notice::SaveFailed);
    app.advance(60_000);
    app.shows("Saving failed");
    assert!(!app.press("↓").text().contains("Saving failed"));
}

#[test]
fn input_codes_go_both_ways() {
    assert_eq!(Input::from_code(0x11_0004), Some(Input::Enter));
    assert_eq!([0xd800, 0x11_0008, u32::MAX].map(Input::from_code), [None; 3]);
    for code in (0x11_0000..0x11_0008).chain([0x41, 0x9648]) {
        assert_eq!(Input::from_code(code).unwrap().code(), code);
    }
}
