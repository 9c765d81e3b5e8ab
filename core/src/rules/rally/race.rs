//! The car's drive, one step at a time.

use core::fmt;

use rand_core::Rng;

use super::{Column, Map, Position};
use crate::rules::rng::below;
use crate::text::{Out, Shown, Text, text};

/// How a race ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum End {
    /// The car reached the bottom row in this column.
    Reached(Column),
    /// The car swerved off the side.
    Crashed,
}

impl End {
    /// Whether `guess` was right.
    pub fn wins(self, guess: Column) -> bool {
        self == Self::Reached(guess)
    }

    /// What to tell a player who chose `guess`. `{:#}` always puts the two sentences on two lines.
    pub fn verdict(self, guess: Column) -> impl fmt::Display + Text {
        Verdict { end: self, guess, is_on_two_lines: false }
    }
}

#[derive(Clone, Copy)]
struct Verdict {
    end: End,
    guess: Column,
    is_on_two_lines: bool,
}

impl Text for Verdict {
    fn write(&self, out: Out<'_>) {
        let gap = if self.is_on_two_lines { '\n' } else { ' ' };
        match self.end {
            End::Reached(column) => text!("The car reached column {}.{}", column.get(), gap).write(out),
            End::Crashed => "Car crashed!!!\n".write(out),
        }
        if self.end.wins(self.guess) { "You win!" } else { "You lose." }.write(out);
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Shown(Self { is_on_two_lines: f.alternate(), ..*self }).fmt(f)
    }
}

/// A car on a map. `Display` prints the current frame.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Race {
    map: Map,
    car: Position,
    crashed: bool,
}

impl Race {
    /// The car at the map's start.
    pub fn new(map: Map) -> Self {
        Self { car: map.start(), map, crashed: false }
    }

    /// The map.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Where the car is or, after a crash, the last cell that it was in.
    pub fn car(&self) -> Position {
        self.car
    }

    /// How the race ended, once it has.
    pub fn end(&self) -> Option<End> {
        if self.crashed {
            Some(End::Crashed)
        } else {
            (self.car.row + 1 == self.map.size().get()).then_some(End::Reached(self.car.column))
        }
    }

    /// Moves the car down or, if that is blocked, to a side at even odds.
    ///
    /// Returns the car's new cell: `None` for a crash, and once the race is over.
    /// No two obstacles are side by side, so the car swerves at most once in a row.
    pub fn step(&mut self, rng: &mut impl Rng) -> Option<Position> {
        if self.end().is_some() {
            return None;
        }
        let ahead = Position { row: self.car.row + 1, ..self.car };
        if self.map.is_obstacle(ahead) {
            let number = self.car.column.get();
            let side = if below(rng, 2) == 0 { number - 1 } else { number + 1 };
            let column = Column::new(side, self.map.size());
            self.crashed = column.is_err();
            self.car.column = column.ok()?;
        } else {
            self.car = ahead;
        }
        Some(self.car)
    }
}
