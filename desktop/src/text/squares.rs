//! Squares as text.

use labcade_core::rules::squares::Squares;

use super::Console;
use crate::failure::Result;

pub(super) fn play(console: &mut Console<'_>) -> Result<()> {
    let mut squares = Squares::default();
    loop {
        for row in vec!["[#]"; squares.count().into()].chunks(Squares::PER_ROW.into()) {
            console.say(row.join(" "))?;
        }
        console.say(format_args!("{} of {} squares", squares.count(), Squares::MAX))?;
        let prompt = "Enter r to add a square, l to take one away, or q to leave:";
        let next = console.ask_unless_quit(prompt, |answer| apply(squares, answer))?;
        let Some(next) = next else { return Ok(()) };
        squares = next;
    }
}

/// Several letters on a line are several presses.
fn apply(squares: Squares, answer: &str) -> std::result::Result<Squares, &'static str> {
    let letters = answer.to_lowercase().replace("right", "r").replace("left", "l");
    letters.chars().try_fold(squares, |squares, letter| match letter {
        'r' | '+' => Ok(squares.more()),
        'l' | '-' => Ok(squares.fewer()),
        ' ' => Ok(squares),
        _ => Err("the choices are r, l and q"),
    })
}
