//! One more digit in the tax form's last relief, and one whole frame, for callgrind to count.
//!
//! Each line printed is a function to count, and the pixels that it sent.

#[cfg(feature = "slint")]
mod with_slint;

use std::hint::black_box;

use labcade_core::{App, Input, Program};

/// The form in the README's picture, but for its last digit.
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
    #[cfg(feature = "slint")]
    let before = app.clone();
    println!("labcade_frame {}", labcade_frame(&mut app));
    println!("labcade_digit {}", labcade_digit(&mut app));
    #[cfg(feature = "slint")]
    with_slint::compare(&before, &app);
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

/// Returns how many pixels were sent.
fn draw_changes(app: &mut App) -> usize {
    let (mut strip, mut sent) = ([0_u16; 320 * 4], 0);
    while let Some(region) = app.take_change(strip.len()) {
        sent += black_box(app.draw(region, &mut strip).expect("the region fits the strip")).len();
    }
    sent
}
