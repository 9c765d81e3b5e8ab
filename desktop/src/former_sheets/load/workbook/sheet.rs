//! A workbook's cells, in any order, gathered into a grid.

use std::ops::Range;

use calamine::Dimensions;

use super::{Result, Room};
use crate::former_sheets::load::grid::{Cell, Content, Grid, MOST_COLUMNS, trimmed};

/// A row and a column, from 0.
pub type Position = (u32, u32);

#[derive(Clone)]
struct Entry {
    position: Position,
    is_merged: bool,
    content: Content,
    text: Box<str>,
}

/// A sheet's hidden rows and columns, from 0 and in order.
#[derive(Default)]
pub struct Hidden {
    pub rows: Vec<Range<u32>>,
    pub columns: Vec<Range<u32>>,
}

fn covers(ranges: &[Range<u32>], place: u32) -> bool {
    ranges.get(ranges.partition_point(|range| range.end <= place)).is_some_and(|range| range.contains(&place))
}

#[derive(Default)]
pub struct Sheet {
    entries: Vec<Entry>,
    has_formula_result: bool,
}

impl Sheet {
    /// `value` is `None` for a cell that has none.
    pub fn add(
        &mut self,
        position: Position,
        value: Option<(Content, String)>,
        is_formula: bool,
        room: &mut Room,
    ) -> Result<()> {
        let (mut content, text) = match value {
            Some(value) => value,
            None if is_formula => (Content::Uncalculated, "=…".to_owned()),
            None => return Ok(()),
        };
        room.take(1, text.len() as u64)?;
        if position.1 as usize >= MOST_COLUMNS || position.0 == u32::MAX {
            return Err("a cell is outside the sheet".into());
        }
        if is_formula && content == Content::Number && text.rsplit(' ').next() == Some("0") {
            content = Content::FormulaOfZero;
        } else {
            self.has_formula_result |= is_formula;
        }
        let text = trimmed(&text);
        if !text.is_empty() {
            self.entries.push(Entry { position, is_merged: false, content, text: text.into() });
        }
        Ok(())
    }

    pub fn into_grid(mut self, merges: &[Dimensions], hidden: &Hidden, room: &mut Room) -> Result<Grid> {
        self.entries.sort_by_key(|entry| entry.position);
        self.fill_down(merges, room)?;
        self.entries.sort_by_key(|entry| (entry.position, entry.is_merged));
        self.entries.dedup_by_key(|entry| entry.position);

        let width = self.entries.iter().map(|entry| entry.position.1 as usize + 1).max().unwrap_or(0);
        let mut grid = Grid::new(None);
        for row in self.entries.chunk_by(|left, right| left.position.0 == right.position.0) {
            for Entry { position, is_merged, content, text } in row {
                let is_calculated = *content == Content::FormulaOfZero && self.has_formula_result;
                let content = if is_calculated { Content::Number } else { *content };
                grid.push_cell(Cell { column: position.1 as usize, text, content, is_merged: *is_merged });
            }
            let index = row[0].position.0;
            grid.end_row(index as usize + 1, width, covers(&hidden.rows, index));
        }
        for entry in self.entries.iter().filter(|entry| covers(&hidden.columns, entry.position.1)) {
            grid.hide_column(entry.position.1 as usize);
        }
        Ok(grid)
    }

    /// Copies a merged cell into each of its later rows that holds something.
    fn fill_down(&mut self, merges: &[Dimensions], room: &mut Room) -> Result<()> {
        let mut rows: Vec<u32> = self.entries.iter().map(|entry| entry.position.0).collect();
        rows.dedup();
        let mut copies = Vec::new();
        for &Dimensions { start, end } in merges {
            let Ok(first) = self.entries.binary_search_by_key(&start, |entry| entry.position) else {
                continue;
            };
            let first = &self.entries[first];
            let below = &rows[rows.partition_point(|&row| row <= start.0)..];
            for &row in below.iter().take_while(|&&row| row <= end.0) {
                room.take(1, first.text.len() as u64)?;
                copies.push(Entry { position: (row, start.1), is_merged: true, ..first.clone() });
            }
        }
        self.entries.append(&mut copies);
        Ok(())
    }
}
