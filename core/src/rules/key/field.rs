//! A field, and the shortest way across it.

use super::{Cell, Cells, Direction};

/// Holes, a start and a key that can be reached from it.
///
/// `Display` prints the whole field, and `FromStr` reads one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub(super) holes: Cells,
    pub(super) start: Cell,
    pub(super) key: Cell,
}

impl Field {
    /// A field, if the player and the key stand apart on ground with a route between them.
    pub(crate) fn new(holes: Cells, start: Cell, key: Cell) -> Option<Self> {
        let field = Self { holes, start, key };
        let on_ground = !holes.contains(start) && !holes.contains(key);
        (on_ground && field.way_from(start).is_some()).then_some(field)
    }

    /// Where the player starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where the key lies.
    pub fn key(&self) -> Cell {
        self.key
    }

    /// Whether `cell` is a hole.
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.holes.contains(cell)
    }

    /// How many holes it has.
    pub fn hole_count(&self) -> u8 {
        self.holes.count()
    }

    pub(crate) fn holes(&self) -> Cells {
        self.holes
    }

    /// How many of the eight neighbours of `cell` are holes.
    pub fn holes_around(&self, cell: Cell) -> u8 {
        let cell = Cells::of(cell);
        ((cell.with_neighbours() - cell) & self.holes).count()
    }

    /// The number of moves in a shortest route.
    pub fn par(&self) -> u8 {
        self.way_from(self.start).map_or(0, |(_, moves)| moves)
    }

    /// A shortest route from the start to the key.
    pub fn route(&self) -> impl Iterator<Item = Direction> + use<> {
        let field = *self;
        let mut at = field.start;
        core::iter::from_fn(move || {
            let (direction, _) = field.way_from(at)?;
            at = at.towards(direction)?;
            Some(direction)
        })
    }

    /// The cells around those of `open` whose number is 0.
    pub(super) fn around_zeros(&self, open: Cells) -> Cells {
        (open - self.holes.with_neighbours()).with_neighbours()
    }

    /// The first move of a shortest route from `cell` to the key, and that route's length.
    pub(super) fn way_from(&self, cell: Cell) -> Option<(Direction, u8)> {
        (Cells::ALL - self.holes).way(cell, self.key)
    }
}
