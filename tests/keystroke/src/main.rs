//! One key and one whole frame of three forms, for callgrind to count.
//!
//! Each line printed is a function to count, and the pixels that it sent.

mod with_kolibri;
// As a dependency, it would bring its window's packages into the lock file.
#[expect(unused_attributes, reason = "it is written as a crate")]
#[path = "../../../core/examples/tip/src/lib.rs"]
mod tip;

use std::hint::black_box;

use labcade_core::{App, Input, Program, Programs};
use tip::Tip;

/// The form in the manual's picture, but for its last digit.
const FORM: &str = "Ana\n86,400.50\n500\n>>>\t1000\n17,280.10\n900";

fn main() {
    let mut app = App::new(7);
    app.open(Program::TaxResident);
    for key in FORM.chars() {
        app.input(match key {
            '\n' => Input::Enter,
            '\t' => Input::Down,
            '>' => Input::Right,
            _ => Input::Char(key),
        });
    }
    println!("labcade_frame {}", labcade_frame(&mut app));
    println!("labcade_digit {}", labcade_digit(&mut app));

    let (mut tip, pixels) = template_first_frame();
    println!("template_first_frame {pixels}");
    tip.input(Input::Char('8'));
    draw_changes(&mut tip);
    println!("template_digit {}", template_digit(&mut tip));

    with_kolibri::count();
}

#[inline(never)]
fn labcade_frame(app: &mut App) -> usize {
    app.invalidate();
    black_box(draw_changes(app))
}

#[inline(never)]
fn labcade_digit(app: &mut App) -> usize {
    app.input(black_box(Input::Char('0')));
    black_box(draw_changes(app))
}

#[inline(never)]
fn template_first_frame() -> (App<Tip>, usize) {
    let mut app = App::with_programs(black_box(0));
    let pixels = draw_changes(&mut app);
    black_box((app, pixels))
}

/// The bill goes from 8 to 84.
#[inline(never)]
fn template_digit(app: &mut App<Tip>) -> usize {
    app.input(black_box(Input::Char('4')));
    black_box(draw_changes(app))
}

/// Returns how many pixels were sent.
fn draw_changes(app: &mut App<impl Programs>) -> usize {
    let (mut strip, mut sent) = ([0_u16; 320 * 4], 0);
    while let Some(region) = app.take_change(strip.len()) {
        sent += black_box(app.draw(region, &mut strip).expect("the region fits the strip")).len();
    }
    sent
}
