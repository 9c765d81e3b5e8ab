//! The map, and how one is dealt.

use rand_core::Rng;

use super::{Column, MAX_SIDE, Position, Size};
use crate::rules::rng::{Pcg, Stream, below};

/// A square of cells with obstacles, no two side by side, and the car's start.
///
/// `Display` prints the first frame, and `FromStr` reads one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    size: Size,
    pub(super) start: Position,
    /// The flat, row-major buffer of size × size cells, at one bit each.
    cells: [u8; (MAX_SIDE * MAX_SIDE).div_ceil(8)],
}

impl Map {
    /// The map that `seed` stands for, on every host and in every release.
    pub fn from_seed(size: Size, seed: u64) -> Self {
        Self::deal(size, &mut Pcg::new(seed, Stream::RallyMap))
    }

    /// Deals a map, with one draw from `rng` for each obstacle.
    pub fn deal(size: Size, rng: &mut impl Rng) -> Self {
        let mut map = Self::empty(size);
        let mut rows = [OpenCells::of(map.all_columns()); MAX_SIDE];
        let [top_row, ..] = &mut rows;
        *top_row = OpenCells::of(map.all_columns() & !(1 << map.start.column.index()));
        let mut open_count = u32::from(size.cells()) - 1;
        for _ in 0..size.obstacles() {
            // An obstacle rules out three cells at most and a quarter of the cells get one, so a cell is always left.
            let mut index = below(rng, open_count);
            for (row, open) in (0..size.get()).zip(&mut rows) {
                if let Some(later) = index.checked_sub(open.count) {
                    index = later;
                    continue;
                }
                let column = open.nth(index);
                map.place(Position { row, column });
                open_count -= open.count;
                *open = open.without_those_around(column);
                open_count += open.count;
                break;
            }
        }
        map
    }

    /// A map from one mask for each row, if it keeps every rule.
    pub(crate) fn from_rows(
        size: Size,
        start: Position,
        mut next_row: impl FnMut() -> Option<u32>,
    ) -> Option<Self> {
        let mut map = Self { start, ..Self::empty(size) };
        for row in 0..size.get() {
            let obstacles = next_row()?;
            if obstacles >> size.get() != 0 || obstacles & (obstacles >> 1) != 0 {
                return None;
            }
            for column in size.columns().filter(|column| obstacles >> column.index() & 1 == 1) {
                map.place(Position { row, column });
            }
        }
        map.contains(start).then_some(map)
    }

    pub(super) fn empty(size: Size) -> Self {
        Self { size, start: Position { row: 0, column: size.middle() }, cells: [0; _] }
    }

    /// The number of rows and of columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where the car starts.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Whether there is an obstacle at `position`. There is none off the map.
    pub fn is_obstacle(&self, position: Position) -> bool {
        self.obstacles_in(position.row) >> position.column.index() & 1 == 1
    }

    /// Whether the car must swerve at all. If not, it finishes in the column that it starts in.
    pub fn has_obstacle_ahead(&self) -> bool {
        let Position { row, column } = self.start();
        (row + 1..self.size().get()).any(|row| self.is_obstacle(Position { row, column }))
    }

    /// The columns of a row's obstacles, from the left.
    pub fn obstacles(&self, row: u8) -> impl Iterator<Item = Column> + use<> {
        let mut rest = self.obstacles_in(row);
        core::iter::from_fn(move || {
            let column = (rest != 0).then(|| Column::from_index(rest.trailing_zeros() as u8));
            rest &= rest.wrapping_sub(1);
            column
        })
    }

    /// A row's obstacles, with column 1 in the lowest bit.
    pub(crate) fn obstacles_in(&self, row: u8) -> u32 {
        let first_cell = usize::from(row) * usize::from(self.size.get());
        let bytes = self.cells.iter().skip(first_cell / 8).take(4);
        let window = bytes.rfold(0, |window: u32, &byte| (window << 8) + u32::from(byte));
        window >> (first_cell % 8) & self.all_columns()
    }

    pub(super) fn place(&mut self, Position { row, column }: Position) {
        let cell = usize::from(row) * usize::from(self.size.get()) + usize::from(column.index());
        if let Some(byte) = self.cells.get_mut(cell / 8) {
            *byte |= 1 << (cell % 8);
        }
    }

    fn contains(&self, position: Position) -> bool {
        position.row < self.size.get() && position.column.get() <= self.size.get()
    }

    fn all_columns(&self) -> u32 {
        (1 << self.size.get()) - 1
    }
}

/// The cells of one row that could take another obstacle.
#[derive(Clone, Copy)]
struct OpenCells {
    /// Column 1 is the lowest bit.
    columns: u32,
    /// A small processor has no instruction that counts bits.
    count: u32,
}

impl OpenCells {
    fn of(columns: u32) -> Self {
        Self { columns, count: columns.count_ones() }
    }

    /// The open column at `index`, from 0 at the left.
    fn nth(self, index: u32) -> Column {
        let rest = (0..index).fold(self.columns, |rest, _| rest & rest.wrapping_sub(1));
        Column::from_index(rest.trailing_zeros() as u8)
    }

    fn without_those_around(self, column: Column) -> Self {
        Self::of(self.columns & !(0b111 << column.index() >> 1))
    }
}
