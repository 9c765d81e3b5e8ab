//! The kit, as someone outside the crate uses it.

mod board;
mod devices;
mod dialogs;
mod games;
mod mistakes;
mod numbers;
mod rows;
mod template;
mod tutorial;
mod widgets;

#[path = "../../../desktop/examples/thermostat/program.rs"]
mod thermostat;

#[expect(unused_attributes, reason = "it is written as a crate")]
#[path = "../../examples/tip/src/lib.rs"]
mod tip;

// The tutorial's tests name its crate.
extern crate self as lights;

use labcade_core::Programs;
use labcade_core::testing::User;
use tutorial::lib::Lights;

/// The words of the item with the cursor.
fn lit(user: &User<impl Programs>) -> String {
    let mut lit = Vec::new();
    user.app.words(|item| lit.extend(item.has_focus.then(|| item.text.to_string())));
    lit.join("|")
}

/// Presses the keys that these symbols stand for, and types anything else.
fn press<'a, P: Programs>(user: &'a mut User<P>, keys: &str) -> &'a mut User<P> {
    use labcade_core::Input::{Backspace, Char, Down, Enter, Esc, Left, Right, Up};
    let symbols =
        [('↑', Up), ('↓', Down), ('←', Left), ('→', Right), ('⏎', Enter), ('⎋', Esc), ('⌫', Backspace)];
    for key in keys.chars() {
        user.presses(
            symbols.iter().find(|(symbol, _)| *symbol == key).map_or(Char(key), |&(_, input)| input),
        );
    }
    user
}

fn frame(user: &User<impl Programs>) -> Vec<u16> {
    let mut pixels = vec![0; user.app.screen().pixel_count()];
    user.app.draw(user.app.screen(), &mut pixels).unwrap();
    pixels
}
