//! A field, and the shortest way across it.

use super::{Cell, Cells, Direction};

/// Holes, a start and a key that can be reached from it.
///
/// `Display` prints the whole field, and `FromStr` reads one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The first move of a shortest route from `cell`, and that route's length.
    pub(super) fn way_from(&self, cell: Cell) -> Option<(Direction, u8)> {
        // The order settles ties, so it is part of what `--solve` prints.
        const PREFERENCE: [Direction; 4] =
            [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
        if cell == self.key {
            return None;
        }
        let mut near_key = Cells::of(self.key);
        let mut moves = 1;
        while !near_key.with_steps().contains(cell) {
            let grown = near_key.with_steps() - self.holes;
            if grown == near_key {
                return None;
            }
            near_key = grown;
            moves += 1;
        }
        let leads_nearer =
            |&direction: &Direction| cell.towards(direction).is_some_and(|next| near_key.contains(next));
        Some((PREFERENCE.into_iter().find(leads_nearer)?, moves))
    }
}
