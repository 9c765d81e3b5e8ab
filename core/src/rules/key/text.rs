//! Fields as text: printing one, and reading one back.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Cell, Cells, Field, Game};
use crate::padding::padded;
use crate::rules::map_text::filled_lines;

const GROUND: char = 'X';
const HOLE: char = 'O';
const PLAYER: char = 'C';
const KEY: char = 'K';
const HIDDEN: char = '?';
const MARKED: char = '!';
const CLEARED: char = '.';

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Game::new(*self).fmt(f)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| {
            write_cells(f, self, |cell| if self.field().is_hole(cell) { HOLE } else { GROUND })
        })
    }
}

impl Game {
    /// The field as a player in fog sees it: `?` for a hidden cell, the number of neighbouring holes for a cell that
    /// has been stood on, and a last line with the number for the player's cell.
    /// A marked cell is `!`, and one that a lesson has cleared is `.`.
    pub fn in_fog(&self) -> impl fmt::Display + '_ {
        InFog(self)
    }
}

struct InFog<'a>(&'a Game);

impl fmt::Display for InFog<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| {
            let InFog(game) = self;
            write_cells(f, game, |cell| match (game.has_stood_on(cell), game.field().is_hole(cell)) {
                (false, _) if game.is_marked(cell) => MARKED,
                (false, _) if game.is_cleared(cell) => CLEARED,
                (false, _) => HIDDEN,
                (true, true) => HOLE,
                (true, false) => char::from(b'0' + game.field().holes_around(cell)),
            })?;
            write!(f, "\nHoles around you: {}", game.field().holes_around(game.player()))
        })
    }
}

fn write_cells(f: &mut fmt::Formatter<'_>, game: &Game, terrain: impl Fn(Cell) -> char) -> fmt::Result {
    for cell in Cell::all() {
        if cell.column() == 0 && cell.row() > 0 {
            f.write_char('\n')?;
        }
        let letter = match cell {
            _ if cell == game.player() => PLAYER,
            _ if cell == game.field().key() => KEY,
            _ => terrain(cell),
        };
        write!(f, "{letter} ")?;
    }
    Ok(())
}

impl FromStr for Field {
    type Err = FieldError;

    /// Reads a printed field. Spaces and letter case do not matter.
    fn from_str(text: &str) -> Result<Self, FieldError> {
        let (mut holes, mut start, mut key) = (Cells::NONE, None, None);
        let mut cells = Cell::all();
        let mut rows = 0;
        for (line, text) in filled_lines(text) {
            let letters = text.chars().filter(|letter| !letter.is_whitespace());
            let is_known = |letter: &char| [GROUND, HOLE, PLAYER, KEY].contains(&letter.to_ascii_uppercase());
            if let Some(found) = letters.clone().find(|letter| !is_known(letter)) {
                return Err(FieldError::Character { line, found });
            }
            let found = letters.clone().count();
            if found != usize::from(Cell::SIDE) {
                return Err(FieldError::RowLength { line, found });
            }
            for (letter, cell) in letters.map(|letter| letter.to_ascii_uppercase()).zip(&mut cells) {
                let earlier = match letter {
                    PLAYER => start.replace(cell),
                    KEY => key.replace(cell),
                    HOLE => {
                        holes = holes | Cells::of(cell);
                        None
                    }
                    _ => None,
                };
                if earlier.is_some() {
                    return Err(FieldError::Repeated { line, letter });
                }
            }
            rows += 1;
        }
        if rows != usize::from(Cell::SIDE) {
            return Err(FieldError::RowCount { found: rows });
        }
        let (start, key) = (start.ok_or(FieldError::NoPlayer)?, key.ok_or(FieldError::NoKey)?);
        Self::new(holes, start, key).ok_or(FieldError::NoRoute)
    }
}

/// Why text is not a Find My Key field. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum FieldError {
    /// A cell is not `X`, `O`, `C` or `K`.
    Character {
        /// The line.
        line: usize,
        /// What stands there.
        found: char,
    },
    /// A line does not have eight cells.
    RowLength {
        /// The line.
        line: usize,
        /// How many it has.
        found: usize,
    },
    /// There are not eight rows.
    RowCount {
        /// How many there are.
        found: usize,
    },
    /// There is a second player or key.
    Repeated {
        /// The line of the second.
        line: usize,
        /// `C` or `K`.
        letter: char,
    },
    /// There is no `C`.
    NoPlayer,
    /// There is no `K`.
    NoKey,
    /// Holes cut the player off from the key.
    NoRoute,
    /// In fog, no number by itself shows the way on.
    NeedsGuess,
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| match *self {
            FieldError::Character { line, found } => {
                write!(
                    f,
                    "line {line}: {found:?} is not ground (X), a hole (O), the player (C) or the key (K)"
                )
            }
            FieldError::RowLength { line, found } => write!(f, "line {line}: a row has 8 cells, not {found}"),
            FieldError::RowCount { found } => write!(f, "a field has 8 rows, not {found}"),
            FieldError::Repeated { line, letter } => write!(f, "line {line}: a second {letter}"),
            FieldError::NoPlayer => f.write_str("the field has no player (C)"),
            FieldError::NoKey => f.write_str("the field has no key (K)"),
            FieldError::NoRoute => f.write_str("there is no route to the key"),
            FieldError::NeedsGuess => f.write_str("in fog, this field's numbers leave the player to guess"),
        })
    }
}

impl core::error::Error for FieldError {}
