//! The small picture in a shared result: coloured squares, which tell no more than the lines above them.

use crate::kit::{Text, Written};

/// A success.
pub const GOOD: char = '🟩';
/// A part of one.
pub const HALF_GOOD: char = '🟨';
/// A failure.
pub const BAD: char = '🟥';
/// Nothing.
pub const EMPTY: char = '⬜';
/// The goal.
pub const KEY: char = '🔑';

const SQUARES_IN_A_ROW: u32 = 10;
const MOST_SQUARES: u32 = 30;

/// A picture of `count` squares in rows, or of the last 30. `square` gives each square by its number, from 1.
pub fn of(count: u32, square: impl Fn(u32) -> char) -> impl Text {
    Written(move |out| {
        let left_out = count.saturating_sub(MOST_SQUARES);
        for place in 0..count - left_out {
            if place > 0 && place % SQUARES_IN_A_ROW == 0 {
                out('\n');
            }
            out(square(left_out + place + 1));
        }
    })
}

/// `lines`, with each coloured square replaced by a character that the screen's font has.
pub(super) fn for_the_screen(lines: &dyn Text) -> impl Text {
    Written(|out| {
        lines.write(&mut |character| {
            out(match character {
                GOOD => '#',
                HALF_GOOD => '+',
                BAD => '×',
                EMPTY => '·',
                KEY => 'K',
                _ => character,
            })
        })
    })
}
