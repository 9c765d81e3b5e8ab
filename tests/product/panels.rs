//! Real display drivers, with a model of each panel's memory on the other end of the bus.

use std::cell::RefCell;
use std::convert::Infallible;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::DrawTarget;
use embedded_hal::{delay, digital, i2c, spi};
use labcade_core::{App, Controls, Input, Theme};
use mipidsi::interface::SpiInterface;
use mipidsi::models::ST7789;
use mipidsi::options::{Orientation, Rotation};
use ssd1306::prelude::*;
use ssd1306::{I2CDisplayInterface, Ssd1306};

/// Six buttons, through all five programs.
fn tour() -> impl Iterator<Item = Input> {
    "eeeeeBdeurdeBBderrlBdeddedreeBBdededreeB".chars().map(|key| match key {
        'u' => Input::Up,
        'd' => Input::Down,
        'l' => Input::Left,
        'r' => Input::Right,
        'e' => Input::Enter,
        _ => Input::Esc,
    })
}

fn app() -> App {
    let mut app = App::new(7);
    app.set_controls(Controls::Buttons);
    app
}

fn frame(app: &App, theme: Theme) -> Vec<u16> {
    let (mut app, mut pixels) = (app.clone(), vec![0; app.screen().pixel_count()]);
    app.set_theme(theme);
    app.draw(app.screen(), &mut pixels).unwrap().to_vec()
}

/// A controller's memory, which is written through a window, row after row.
#[derive(Default)]
struct Memory {
    words: std::collections::HashMap<(u16, u16), u16>,
    columns: (u16, u16),
    rows: (u16, u16),
    written: u32,
}

impl Memory {
    fn write(&mut self, word: u16) {
        let width = u32::from(self.columns.1 - self.columns.0 + 1);
        let place =
            (self.columns.0 + (self.written % width) as u16, self.rows.0 + (self.written / width) as u16);
        assert!(place.1 <= self.rows.1, "more pixels than the window holds");
        self.words.insert(place, word);
        self.written += 1;
    }
}

/// An SSD1306, whose rows are pages of eight pixels.
struct Oled<'a>(&'a RefCell<Memory>);

impl i2c::ErrorType for Oled<'_> {
    type Error = Infallible;
}

impl i2c::I2c for Oled<'_> {
    fn transaction(&mut self, _: u8, operations: &mut [i2c::Operation]) -> Result<(), Infallible> {
        let mut memory = self.0.borrow_mut();
        for operation in operations {
            match operation {
                i2c::Operation::Write([0x00, 0x21, first, last]) => {
                    memory.columns = ((*first).into(), (*last).into())
                }
                i2c::Operation::Write([0x00, 0x22, first, last]) => {
                    (memory.rows, memory.written) = (((*first).into(), (*last).into()), 0)
                }
                i2c::Operation::Write([0x40, bytes @ ..]) => {
                    bytes.iter().for_each(|&byte| memory.write(byte.into()))
                }
                _ => {}
            }
        }
        Ok(())
    }
}

#[test]
fn an_ssd1306_gets_the_mono_theme_at_its_own_size_with_no_call_for_either() {
    let memory = RefCell::default();
    let interface = I2CDisplayInterface::new(Oled(&memory));
    let mut display =
        Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0).into_buffered_graphics_mode();
    display.init().unwrap();
    display.clear(BinaryColor::On).unwrap();
    let (mut app, mut programs) = (app(), Vec::new());
    for input in tour() {
        app.draw_changes(&mut display).unwrap();
        display.flush().unwrap();
        let memory = memory.borrow();
        let shown = (0..64).flat_map(|y| (0..128).map(move |x| (x, y)));
        let shown =
            shown.map(|(x, y)| if memory.words[&(x, y / 8)] >> (y % 8) & 1 == 1 { u16::MAX } else { 0 });
        assert!(shown.eq(frame(&app, Theme::Mono)), "{:?}", app.showing());
        app.input(input);
        programs.extend(app.showing());
    }
    programs.dedup();
    assert_eq!(programs, labcade_core::Program::ALL);
}

/// An ST7789, and the pin that tells its commands from their data.
#[derive(Default)]
struct Lcd {
    memory: Memory,
    is_data: bool,
    command: u8,
}

#[derive(Clone, Copy)]
struct Wire<'a>(&'a RefCell<Lcd>);

impl spi::ErrorType for Wire<'_> {
    type Error = Infallible;
}

impl spi::SpiDevice for Wire<'_> {
    fn transaction(&mut self, operations: &mut [spi::Operation<u8>]) -> Result<(), Infallible> {
        let lcd = &mut *self.0.borrow_mut();
        for operation in operations {
            let spi::Operation::Write(bytes) = operation else { continue };
            let words: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).collect();
            match (lcd.is_data, lcd.command) {
                (false, _) => (lcd.command, lcd.memory.written) = (bytes[0], 0),
                (true, 0x2a) => lcd.memory.columns = (words[0], words[1]),
                (true, 0x2b) => lcd.memory.rows = (words[0], words[1]),
                (true, 0x2c) => words.into_iter().for_each(|word| lcd.memory.write(word)),
                _ => {}
            }
        }
        Ok(())
    }
}

impl digital::ErrorType for Wire<'_> {
    type Error = Infallible;
}

impl digital::OutputPin for Wire<'_> {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.borrow_mut().is_data = false;
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.borrow_mut().is_data = true;
        Ok(())
    }
}

impl delay::DelayNs for Wire<'_> {
    fn delay_ns(&mut self, _: u32) {}
}

#[test]
fn a_small_st7789_on_its_side_gets_a_whole_screen_of_its_own_size() {
    // Each panel is a part of the chip's 240 × 320 pixels. The last pair is where that starts once it is turned.
    for ((width, height), offset, (left, top)) in
        [((160, 128), (0, 0), (0, 112)), ((240, 135), (52, 40), (40, 53)), ((320, 170), (35, 0), (0, 35))]
    {
        let (lcd, mut buffer) = (RefCell::default(), [0; 512]);
        let mut display =
            mipidsi::Builder::new(ST7789, SpiInterface::new(Wire(&lcd), Wire(&lcd), &mut buffer))
                .display_size(height, width)
                .display_offset(offset.0, offset.1)
                .orientation(Orientation::new().rotate(Rotation::Deg90))
                .init(&mut Wire(&lcd))
                .unwrap();
        let mut app = app();
        app.set_theme(Theme::Light);
        for input in tour() {
            app.draw_changes(&mut display).unwrap();
            let words = &lcd.borrow().memory.words;
            let shown = (top..top + height).flat_map(|y| (left..left + width).map(move |x| words[&(x, y)]));
            assert!(shown.eq(frame(&app, Theme::Light)), "{width} × {height}, {:?}", app.showing());
            app.input(input);
        }
    }
}

#[test]
fn e_paper_gets_the_mono_theme() {
    use epd_waveshare::color::Color;
    use epd_waveshare::epd4in2::Display4in2;

    let (mut app, mut paper) = (app(), Display4in2::default());
    app.fit(&paper).unwrap();
    app.open(labcade_core::Program::FindMyKey);
    app.draw_changes(&mut paper).unwrap();
    let dots = paper.buffer().iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1));
    let white = Color::White.get_bit_value();
    assert!(dots.map(|dot| dot == white).eq(frame(&app, Theme::Mono).iter().map(|&pixel| pixel != 0)));
}
