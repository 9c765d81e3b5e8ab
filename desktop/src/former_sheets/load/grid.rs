//! The cells of a sheet, stored compactly.

use std::collections::HashSet;

use super::Line;

/// A spreadsheet's limit, which keeps the work on each row bounded.
pub const MOST_COLUMNS: usize = 16_384;

/// The filled cells of a sheet. Empty ones take no memory and no time, however many there are.
pub struct Grid {
    /// The separator of a text file. A workbook has none.
    pub separator: Option<u8>,
    /// Whether a text file has a cell that holds a line break, or lies between two ditto marks.
    pub has_odd_quotes: bool,
    /// Whether a text file's last row has no line end.
    pub lacks_line_end: bool,
    /// Every cell's text, end to end.
    text: String,
    /// A cell's text starts where the previous cell's ends, so the list begins with an empty cell.
    cells: Vec<StoredCell>,
    rows: Vec<StoredRow>,
    columns: Vec<Extent>,
    /// The sheets, from the top down. A grid has one sheet, unless several are joined.
    sheets: Vec<Sheet>,
}

#[derive(Default)]
struct Sheet {
    first_row: usize,
    /// The sheet's name, only where several sheets are joined.
    name: Option<String>,
    hidden_columns: HashSet<usize>,
}

/// How many rows down a column goes. This lets the checks skip a plain sheet's rows, which saves
/// a seventh of the instructions.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub of_cells: usize,
    /// How far down the cells go that are not [`Content::Digits`].
    pub of_text: usize,
}

struct StoredCell {
    text_end: u32,
    column: u16,
    content: Content,
    is_merged: bool,
}

struct StoredRow {
    last_cell: u32,
    line: u32,
    width: u16,
    is_hidden: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// As it was typed.
    Text,
    /// Text such as `60` or `60.25`, as most cells are. Noting this once saves each check from scanning the text.
    Digits,
    /// A workbook's number, written with a decimal point.
    Number,
    /// The 0 of a formula, in a sheet where no formula has any other result.
    FormulaOfZero,
    /// A formula with no stored result, or an `.ods` cell that has a type and no value.
    Uncalculated,
    /// Such as `#REF!`.
    Error,
}

impl Content {
    pub(super) fn of(text: &str) -> Self {
        let whole = text.bytes().take_while(u8::is_ascii_digit).count();
        let fits = whole == 1 || ((2..=12).contains(&whole) && !text.starts_with('0'));
        match text.as_bytes()[whole..] {
            [] | [b'.', b'0'..=b'9'] | [b'.', b'0'..=b'9', b'0'..=b'9'] if fits => Self::Digits,
            _ => Self::Text,
        }
    }

    /// Whether its decimal mark is the user's, and not always a point.
    pub fn was_typed(self) -> bool {
        matches!(self, Self::Text | Self::Digits)
    }
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub column: usize,
    /// Never empty.
    pub text: &'a str,
    pub content: Content,
    /// Whether it only repeats the cell above, with which it is merged.
    pub is_merged: bool,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    grid: &'a Grid,
    /// The cell before the row's first, and then the row's own cells.
    cells: &'a [StoredCell],
    pub index: usize,
}

impl Grid {
    pub(super) fn new(separator: Option<u8>) -> Self {
        let before_first = StoredCell { text_end: 0, column: 0, content: Content::Text, is_merged: false };
        Self {
            separator,
            has_odd_quotes: false,
            lacks_line_end: false,
            text: String::new(),
            cells: vec![before_first],
            rows: Vec::new(),
            columns: Vec::new(),
            sheets: vec![Sheet::default()],
        }
    }

    /// A workbook's sheets, each with its name, one below the other.
    pub fn joined(parts: impl IntoIterator<Item = (String, Self)>) -> Self {
        let mut whole = Self { sheets: Vec::new(), ..Self::new(None) };
        for (name, mut part) in parts {
            let first_row = whole.len();
            for row in part.rows() {
                row.cells().for_each(|cell| whole.push_cell(cell));
                whole.end_row(row.line().number, row.width(), row.line().is_hidden);
            }
            whole.sheets.push(Sheet { first_row, name: Some(name), ..part.sheets.remove(0) });
        }
        whole
    }

    /// How many rows hold something.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let before = index.checked_sub(1).map_or(0, |above| self.rows[above].last_cell);
        Row { grid: self, cells: &self.cells[before as usize..=self.rows[index].last_cell as usize], index }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.len()).map(|index| self.row(index))
    }

    /// How many columns there are, up to the last that holds something.
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn extent(&self, column: usize) -> Extent {
        self.columns.get(column).copied().unwrap_or_default()
    }

    /// Adds a cell to the right of the row's others.
    pub(super) fn push_cell(&mut self, Cell { column, text, content, is_merged }: Cell<'_>) {
        if text.is_empty() {
            return;
        }
        if self.columns.len() <= column {
            self.columns.resize(column + 1, Extent::default());
        }
        let extent = &mut self.columns[column];
        extent.of_cells = self.rows.len() + 1;
        if content != Content::Digits {
            extent.of_text = extent.of_cells;
        }
        self.text.push_str(text);
        // The limits on a file's size and columns keep these in range.
        self.cells.push(StoredCell {
            text_end: self.text.len() as u32,
            column: column as u16,
            content,
            is_merged,
        });
    }

    pub(super) fn end_row(&mut self, line: usize, width: usize, is_hidden: bool) {
        let last_cell = self.cells.len() as u32 - 1;
        if last_cell > self.rows.last().map_or(0, |row| row.last_cell) {
            self.rows.push(StoredRow { last_cell, line: line as u32, width: width as u16, is_hidden });
        }
    }

    pub(super) fn hide_column(&mut self, column: usize) {
        self.sheets[0].hidden_columns.insert(column);
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.text.shrink_to_fit();
        self.cells.shrink_to_fit();
        self.rows.shrink_to_fit();
    }

    fn cell(&self, before: &StoredCell, cell: &StoredCell) -> Cell<'_> {
        let text = self.text.get(before.text_end as usize..cell.text_end as usize).unwrap_or_default();
        Cell { column: cell.column.into(), text, content: cell.content, is_merged: cell.is_merged }
    }
}

impl<'a> Row<'a> {
    /// Where the row starts in the file.
    pub fn line(self) -> Line<'a> {
        let StoredRow { line, is_hidden, .. } = self.grid.rows[self.index];
        Line { number: line as usize, sheet: self.sheet().name.as_deref(), is_hidden }
    }

    /// Whether its sheet hides that column.
    pub fn hides(self, column: usize) -> bool {
        self.sheet().hidden_columns.contains(&column)
    }

    fn sheet(self) -> &'a Sheet {
        let sheets = &self.grid.sheets;
        &sheets[sheets.partition_point(|sheet| sheet.first_row <= self.index) - 1]
    }

    /// How many cells were written, empty ones too.
    pub fn width(self) -> usize {
        self.grid.rows[self.index].width.into()
    }

    /// The filled cells, from left to right.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell<'a>> + ExactSizeIterator + Clone {
        self.cells.windows(2).map(|pair| self.grid.cell(&pair[0], &pair[1]))
    }

    pub fn cell(self, column: usize) -> Option<Cell<'a>> {
        let own = &self.cells[1..];
        let has_no_gap_before = own.get(column).is_some_and(|cell| usize::from(cell.column) == column);
        let before = if has_no_gap_before {
            column
        } else {
            own.binary_search_by_key(&column, |cell| cell.column.into()).ok()?
        };
        Some(self.grid.cell(&self.cells[before], &self.cells[before + 1]))
    }

    /// The text in `column`, which may be empty.
    pub fn text(self, column: usize) -> &'a str {
        self.cell(column).map_or("", |cell| cell.text)
    }
}

/// Without spaces, or the invisible marks that come along when text is pasted.
#[inline]
pub(super) fn trimmed(cell: &str) -> &str {
    let is_plain = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    if is_plain(cell.as_bytes().first()) && is_plain(cell.as_bytes().last()) {
        return cell;
    }
    cell.trim_matches(|character: char| {
        character.is_whitespace()
            || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
    })
}
