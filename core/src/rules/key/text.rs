//! Fields as text: printing one, and reading one back.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Cell, Cells, Field, FieldError, Game};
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
        let mut holes = Cells::NONE;
        let mut start = None;
        let mut key = None;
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
        let start = start.ok_or(FieldError::NoPlayer)?;
        let key = key.ok_or(FieldError::NoKey)?;
        Self::new(holes, start, key).ok_or(FieldError::NoRoute)
    }
}
