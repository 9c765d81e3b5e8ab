//! The 8 × 8 grid: cells, directions, and sets of cells as the bits of one word.

use core::ops::{BitAnd, BitOr, Sub};
use core::str::FromStr;

use rand_core::Rng;

use crate::rules::FormError;
use crate::rules::rng::below;
use crate::text::{Out, Text, display_as_text};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// `u`
    Up,
    /// `d`
    Down,
    /// `l`
    Left,
    /// `r`
    Right,
}

impl Direction {
    /// Every direction.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction for `u`, `d`, `l` or `r`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            'u' => Some(Self::Up),
            'd' => Some(Self::Down),
            'l' => Some(Self::Left),
            'r' => Some(Self::Right),
            _ => None,
        }
    }

    /// The direction's lower-case letter.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'u',
            Self::Down => 'd',
            Self::Left => 'l',
            Self::Right => 'r',
        }
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl FromStr for Direction {
    type Err = FormError;

    /// Reads its [letter](Self::from_letter), which is also how it is written.
    fn from_str(text: &str) -> Result<Self, FormError> {
        text.trim()
            .parse()
            .ok()
            .and_then(Self::from_letter)
            .ok_or(FormError("one of the directions u, d, l and r"))
    }
}

impl Text for Direction {
    fn write(&self, out: Out<'_>) {
        out(self.letter());
    }
}

display_as_text!(Direction);

/// One of the field's 64 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell(pub(super) u8);

impl Cell {
    /// The number of rows, and of columns.
    pub const SIDE: u8 = 8;

    /// The cell in `row` and `column`, both from 0, if it is on the field.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < Self::SIDE && column < Self::SIDE { Some(Self(row * Self::SIDE + column)) } else { None }
    }

    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::SIDE * Self::SIDE).map(Self)
    }

    /// From 0 at the top.
    pub fn row(self) -> u8 {
        self.0 / Self::SIDE
    }

    /// From 0 at the left.
    pub fn column(self) -> u8 {
        self.0 % Self::SIDE
    }

    /// The next cell in `direction`, unless that is off the field.
    pub fn towards(self, direction: Direction) -> Option<Self> {
        let (row, column) = (self.row(), self.column());
        match direction {
            Direction::Up => Self::new(row.checked_sub(1)?, column),
            Direction::Down => Self::new(row + 1, column),
            Direction::Left => Self::new(row, column.checked_sub(1)?),
            Direction::Right => Self::new(row, column + 1),
        }
    }

    /// The moves between two cells, if nothing is in the way.
    pub(super) fn distance(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }
}

/// A set of cells, row by row from the lowest bit. A flood fill is a few shifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cells(pub u64);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);
    const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
    const RIGHT_EDGE: u64 = 0x8080_8080_8080_8080;

    pub fn of(cell: Cell) -> Self {
        Self(1 << cell.0)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self & Self::of(cell) != Self::NONE
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        core::iter::from_fn(move || {
            let first = self.0.trailing_zeros() as u8;
            self.0 &= self.0.checked_sub(1)?;
            Some(Cell(first))
        })
    }

    /// One of the cells at even odds, from one draw.
    pub fn pick(self, rng: &mut impl Rng) -> Option<Cell> {
        self.iter().nth(below(rng, self.count().into()) as usize)
    }

    /// These cells and those one move away.
    pub fn with_steps(self) -> Self {
        self.with_sides() | self.with_ends()
    }

    /// These cells and the eight around each.
    pub fn with_neighbours(self) -> Self {
        self.with_sides().with_ends()
    }

    /// All that can be walked to from these cells without leaving `ground`.
    pub fn flood(mut self, ground: Self) -> Self {
        // Each round adds a cell or is the last.
        loop {
            let grown = self | (self.with_steps() & ground);
            if grown == self {
                return self;
            }
            self = grown;
        }
    }

    /// The first move and the length of a shortest way from `from` to `to`, across the cells of this set.
    pub fn way(self, from: Cell, to: Cell) -> Option<(Direction, u8)> {
        // The order settles ties, so it is part of what `--solve` prints.
        const PREFERENCE: [Direction; 4] =
            [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
        if from == to {
            return None;
        }
        let mut near_end = Self::of(to);
        let mut moves = 1;
        while !near_end.with_steps().contains(from) {
            let grown = near_end | (near_end.with_steps() & self);
            if grown == near_end {
                return None;
            }
            near_end = grown;
            moves += 1;
        }
        let leads_nearer =
            |&direction: &Direction| from.towards(direction).is_some_and(|next| near_end.contains(next));
        Some((PREFERENCE.into_iter().find(leads_nearer)?, moves))
    }

    fn with_sides(self) -> Self {
        Self(self.0 | (self.0 & !Self::LEFT_EDGE) >> 1 | (self.0 & !Self::RIGHT_EDGE) << 1)
    }

    fn with_ends(self) -> Self {
        Self(self.0 | self.0 >> Cell::SIDE | self.0 << Cell::SIDE)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
