//! A workbook's cells, sheet by sheet and row by row, gathered into a grid.

use std::collections::BTreeMap;
use std::mem;
use std::ops::Range;

use calamine::{DataRef, Dimensions};
use foldhash::HashMap;

use super::value::{self, Markup};
use super::{MOST_SHEETS, Result, Room, too_large};
use crate::sheets::load::grid::{Cell, Content, Grid, MOST_COLUMNS, Tab, trimmed};

/// A row and a column, from 0.
pub type Position = (u32, u32);

/// What a sheet says of its rows and columns, from 0 and in order.
#[derive(Default)]
pub struct Outline {
    pub hidden_rows: Vec<Range<u32>>,
    pub hidden_columns: Vec<Range<u32>>,
    pub comments: Vec<(Position, String)>,
    /// The last row of each cell that is merged downward.
    merges: HashMap<Position, u32>,
}

/// A cell that stands in the rows below it too.
struct Merged {
    last_row: u32,
    text: String,
    is_struck: bool,
}

pub struct Sheets {
    pub grid: Grid,
    /// That of the sheet being read.
    pub outline: Outline,
    room: Room,
    /// Where the next cell may be, at the earliest.
    next: Position,
    /// By column.
    merged: BTreeMap<u32, Merged>,
    has_formula_result: bool,
    text: String,
}

impl Sheets {
    pub fn new() -> Self {
        Self {
            grid: Grid::new(None),
            outline: Outline::default(),
            room: Room::new(),
            next: (0, 0),
            merged: BTreeMap::new(),
            has_formula_result: false,
            text: String::new(),
        }
    }

    /// Call this before adding the cells that the merges begin with.
    pub fn merge(&mut self, merges: impl IntoIterator<Item = Dimensions>) {
        let downward = merges.into_iter().filter(|merge| merge.end.0 > merge.start.0);
        self.outline.merges.extend(downward.map(|merge| (merge.start, merge.end.0)));
    }

    pub fn add(&mut self, position: Position, value: &DataRef<'_>, markup: Markup) -> Result<()> {
        let Markup { unit, is_struck, is_formula } = markup;
        let mut written = mem::take(&mut self.text);
        written.clear();
        let mut content = value::write(value, unit, &mut written);
        if is_formula && *value == DataRef::Empty {
            content = Content::Uncalculated;
            written.push_str("=…");
        } else if is_formula && matches!(value, DataRef::Int(0) | DataRef::Float(0.0)) {
            content = Content::FormulaOfZero;
        } else {
            self.has_formula_result |= is_formula;
        }
        self.room.take(u64::from(is_formula || !written.is_empty()), written.len() as u64)?;
        let text = trimmed(&written);
        if !text.is_empty() {
            self.move_to(position)?;
            self.grid.push_cell(Cell { column: position.1 as usize, text, content, is_struck });
            self.next.1 += 1;
            if let Some(&last_row) = self.outline.merges.get(&position) {
                self.merged.insert(position.1, Merged { last_row, text: text.to_owned(), is_struck });
            }
        }
        self.text = written;
        Ok(())
    }

    pub fn end(&mut self, name: String, is_hidden: bool) -> Result<()> {
        if self.grid.tabs.len() as u64 == MOST_SHEETS {
            return Err(too_large(MOST_SHEETS, "sheets"));
        }
        self.end_row()?;
        let Outline { hidden_columns, comments, .. } = mem::take(&mut self.outline);
        let tab = Tab { name, is_hidden, hidden_columns, comments, ..Tab::default() };
        self.grid.end_tab(Tab { has_only_zero_formulas: !self.has_formula_result, ..tab });
        self.next = (0, 0);
        self.merged.clear();
        self.has_formula_result = false;
        Ok(())
    }

    fn move_to(&mut self, position @ (row, column): Position) -> Result<()> {
        if position < self.next || column as usize >= MOST_COLUMNS || row == u32::MAX {
            return Err("a cell is out of order, or outside its sheet".into());
        }
        if row > self.next.0 {
            self.end_row()?;
            self.next = (row, 0);
            self.merged.retain(|_, merged| merged.last_row >= row);
        }
        self.repeat_merged(column)?;
        self.next = position;
        Ok(())
    }

    /// Adds the cells that are merged into this row, up to the column `end`.
    fn repeat_merged(&mut self, end: u32) -> Result<()> {
        for (&column, &Merged { ref text, is_struck, .. }) in self.merged.range(self.next.1..end) {
            self.room.take(1, text.len() as u64)?;
            self.grid.push_cell(Cell { column: column as usize, text, content: Content::Merged, is_struck });
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        self.repeat_merged(u32::MAX)?;
        let (row, width) = self.next;
        let width = self.merged.last_key_value().map_or(width, |(&last, _)| width.max(last + 1));
        let hidden = &self.outline.hidden_rows;
        let nearest = hidden.get(hidden.partition_point(|rows| rows.end <= row));
        self.grid.end_row(row as usize + 1, width as usize, nearest.is_some_and(|rows| rows.contains(&row)));
        Ok(())
    }
}
