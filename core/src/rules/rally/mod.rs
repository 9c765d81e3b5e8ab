//! Rally: guess the column in which a swerving car will finish.
//!
//! ```
//! use labcade_core::rules::rally::{Map, Race, Size};
//! use labcade_core::rules::rng::{Pcg, Stream};
//!
//! let map = Map::from_seed(Size::new(7)?, 42);
//! let guess = map.odds().best_column();
//!
//! let mut race = Race::new(map);
//! let mut swerves = Pcg::new(42, Stream::RallySwerves);
//! let end = loop {
//!     println!("{race}");
//!     if let Some(end) = race.end() {
//!         break end;
//!     }
//!     race.step(&mut swerves);
//! };
//! println!("{}", end.verdict(guess));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod contest;
mod endurance;
mod map;
mod odds;
mod race;
mod saving;
mod text;

use core::fmt;

pub use code::{Deal, Round};
pub use contest::Contest;
pub use map::Map;
pub use odds::{Chance, Odds};
pub use race::{End, Race};
pub use text::MapError;

use super::RangeError;
pub use super::range::Size;

impl Size {
    /// How many obstacles a dealt map has: a quarter of its cells, to the nearest.
    pub(crate) fn obstacles(self) -> u16 {
        (self.cells() + 2) / 4
    }

    /// The column in which the car starts, unless a map file says otherwise.
    pub(crate) fn middle(self) -> Column {
        Column(self.0.div_ceil(2))
    }

    /// Every column, from the left.
    pub fn columns(self) -> impl Iterator<Item = Column> {
        (0..self.0).map(Column::from_index)
    }

    fn cells(self) -> u16 {
        u16::from(self.0) * u16::from(self.0)
    }
}

/// The length of an array with a place for each row, or each column, of any map.
const MAX_SIDE: usize = Size::MAX.get() as usize;

/// A column of a map, counted from 1 as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Column(u8);

impl Column {
    /// Checks that a map of `size` has a column `number`.
    pub const fn new(number: u8, size: Size) -> Result<Self, RangeError> {
        if RangeError::Column(size).allowed().contains(number) {
            Ok(Self(number))
        } else {
            Err(RangeError::Column(size))
        }
    }

    /// Reads a column of a map of `size`.
    pub fn parse(text: &str, size: Size) -> Result<Self, RangeError> {
        RangeError::Column(size).parse(text).map(Self)
    }

    /// The number, from 1.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(super) fn from_index(index: u8) -> Self {
        Self(index + 1)
    }

    pub(super) fn index(self) -> u8 {
        self.0 - 1
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A cell of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    /// Rows from the top, which is 0.
    pub row: u8,
    /// The column.
    pub column: Column,
}
