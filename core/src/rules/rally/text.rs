//! Frames as text: printing one, and reading one back as a map.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Column, Map, Position, Race, Size};
use crate::padding::padded;
use crate::rules::RangeError;
use crate::rules::map_text::filled_lines;

const CAR: char = '@';
const OBSTACLE: char = '+';

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| write_frame(f, self, self.start()))
    }
}

impl fmt::Display for Race {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| write_frame(f, self.map(), self.car()))
    }
}

fn write_frame(f: &mut fmt::Formatter<'_>, map: &Map, car: Position) -> fmt::Result {
    for row in 0..map.size().get() {
        write_row(f, map.size(), |column| match (Position { row, column }) {
            cell if cell == car => CAR,
            cell if map.is_obstacle(cell) => OBSTACLE,
            _ => ' ',
        })?;
        f.write_char('\n')?;
    }
    write_row(f, map.size(), label)
}

fn write_row(f: &mut fmt::Formatter<'_>, size: Size, cell: impl Fn(Column) -> char) -> fmt::Result {
    f.write_char('|')?;
    size.columns().try_for_each(|column| write!(f, " {}", cell(column)))?;
    f.write_str(" |")
}

fn label(column: Column) -> char {
    char::from(b'0' + column.get() % 10)
}

impl FromStr for Map {
    type Err = MapError;

    /// Reads a frame, with or without its label row.
    fn from_str(text: &str) -> Result<Self, MapError> {
        let mut lines = filled_lines(text).peekable();
        let &(line, first) = lines.peek().ok_or(MapError::Empty)?;
        let columns = between_bars(line, first)?.chars().count() / 2;
        let size = u8::try_from(columns).ok().and_then(|columns| Size::new(columns).ok());
        let size = size.ok_or(MapError::Size { columns })?;

        let mut map = Self::empty(size);
        let mut start = None;
        let mut rows: usize = 0;
        while let Some((line, text)) = lines.next() {
            let inside = between_bars(line, text)?;
            if inside.chars().count() != 2 * columns + 1 || !inside.chars().step_by(2).all(is_blank) {
                return Err(MapError::Spacing { line, columns });
            }
            let cells = inside.chars().skip(1).step_by(2);
            if lines.peek().is_none() && cells.clone().eq(size.columns().map(label)) {
                break;
            }
            if rows < columns {
                read_row(&mut map, &mut start, rows as u8, line, cells)?;
            }
            rows += 1;
        }
        if rows != columns {
            return Err(MapError::NotSquare { rows, columns });
        }
        map.start = start.unwrap_or(map.start);
        Ok(map)
    }
}

fn between_bars(line: usize, text: &str) -> Result<&str, MapError> {
    let inside = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let inside = inside.ok_or(MapError::MissingBar { line })?;
    // A tab has no one width, so it would hide which column a cell is in.
    if inside.contains('\t') {
        return Err(MapError::Character { line, found: '\t' });
    }
    Ok(inside)
}

/// Text copied from a web page has no-break spaces.
fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\u{a0}')
}

fn read_row(
    map: &mut Map,
    start: &mut Option<Position>,
    row: u8,
    line: usize,
    cells: impl Iterator<Item = char>,
) -> Result<(), MapError> {
    let mut previous = ' ';
    for (column, found) in map.size().columns().zip(cells) {
        match found {
            OBSTACLE if previous == OBSTACLE => return Err(MapError::SideBySide { row: row + 1 }),
            OBSTACLE => map.place(Position { row, column }),
            CAR if start.is_some() => return Err(MapError::SecondCar { line }),
            CAR => *start = Some(Position { row, column }),
            _ if is_blank(found) => {}
            _ => return Err(MapError::Character { line, found }),
        }
        previous = found;
    }
    Ok(())
}

/// Why text is not a Rally map. Lines and rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MapError {
    /// There is no text.
    Empty,
    /// A line does not start and end with `|`.
    MissingBar {
        /// The line.
        line: usize,
    },
    /// The first row is too narrow or too wide.
    Size {
        /// The cells in that row.
        columns: usize,
    },
    /// A line's cells do not line up with the first row's.
    Spacing {
        /// The line.
        line: usize,
        /// The cells in the first row.
        columns: usize,
    },
    /// There are more or fewer rows than columns.
    NotSquare {
        /// The rows, without the labels.
        rows: usize,
        /// The cells in each row.
        columns: usize,
    },
    /// A cell is not a space, `+` or `@`.
    Character {
        /// The line.
        line: usize,
        /// What stands there.
        found: char,
    },
    /// There is more than one `@`.
    SecondCar {
        /// The line of the second.
        line: usize,
    },
    /// Two obstacles touch in a row, so the car could swerve for ever.
    SideBySide {
        /// The row.
        row: u8,
    },
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| match *self {
            MapError::Empty => f.write_str("the map is empty"),
            MapError::MissingBar { line } => write!(f, "line {line}: a row must start and end with |"),
            MapError::Size { columns } => {
                write!(f, "the first row has {columns} columns, but {}", RangeError::Size)
            }
            MapError::Spacing { line, columns } => {
                write!(f, "line {line}: expected {columns} cells, with one space on each side of every cell")
            }
            MapError::NotSquare { rows, columns } => {
                write!(f, "the map must be square, but has {rows} rows of {columns} columns")
            }
            MapError::Character { line, found } => {
                write!(f, "line {line}: {found:?} is not a space, an obstacle (+) or the car (@)")
            }
            MapError::SecondCar { line } => write!(f, "line {line}: a second car (@)"),
            MapError::SideBySide { row } => {
                write!(f, "row {row} has obstacles side by side, so the car could swerve for ever")
            }
        })
    }
}

impl core::error::Error for MapError {}
