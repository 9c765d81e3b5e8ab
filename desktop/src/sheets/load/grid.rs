//! The cells of a file, stored compactly.

use std::fmt;
use std::ops::Range;

use crate::failure::quoted;

/// A spreadsheet's limit, which keeps the work on each row bounded.
pub const MOST_COLUMNS: usize = 16_384;
/// A row takes more memory than the two bytes that it may have in a file.
pub const MOST_ROWS: usize = 4_000_000;

/// The filled cells of a file. Empty ones take no memory and no time, however many there are.
pub struct Grid {
    /// The separator of a text file. A workbook has none.
    pub separator: Option<u8>,
    /// A workbook's sheets, one below the other. A text file has one, with no name.
    pub tabs: Vec<Tab>,
    /// The line of each quote that does not close as it should, and what is wrong with it.
    pub broken_quotes: Vec<(usize, &'static str)>,
    /// The lines of a text file whose quotes seem to take in other cells.
    pub lines_with_stray_quotes: Vec<usize>,
    /// Whether a text file's last row has no line end.
    pub lacks_line_end: bool,
    /// Every cell's text, end to end.
    text: String,
    /// A cell's text starts where the previous cell's ends, so the list begins with an empty cell.
    cells: Vec<StoredCell>,
    rows: Vec<StoredRow>,
}

#[derive(Default)]
pub struct Tab {
    pub name: String,
    pub is_hidden: bool,
    pub rows: Range<usize>,
    /// The width of its widest row.
    pub width: usize,
    pub hidden_columns: Vec<Range<u32>>,
    /// Each comment's row and column, from 0, and its text.
    pub comments: Vec<((u32, u32), String)>,
    /// Whether no formula stores anything but 0, as when a library has written them and never worked them out.
    pub has_only_zero_formulas: bool,
}

struct StoredCell {
    text_end: u32,
    column: u16,
    content: Content,
    is_struck: bool,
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
    /// A number such as `60` or `60.25`, as most cells are. Noting this once spares each later step a parser.
    Plain {
        /// Whether a person typed a decimal point, which in another file marks the thousands.
        has_typed_point: bool,
    },
    /// Any other number of a workbook, written with a decimal point.
    Number,
    /// A copy of the cell above, with which this one is merged.
    Merged,
    FormulaOfZero,
    /// A formula with no stored result, or an `.ods` cell that has a type and no value.
    Uncalculated,
    /// Such as `#REF!`.
    Error,
}

impl Content {
    pub(super) fn of(text: &str) -> Self {
        let whole = Self::plain_start_of(text).filter(|&(_, length)| length == text.len());
        whole.map_or(Self::Text, |(plain, _)| plain)
    }

    /// The plain number that `text` starts with, and its length.
    #[inline]
    pub(super) fn plain_start_of(text: &str) -> Option<(Self, usize)> {
        let whole = text.bytes().take_while(u8::is_ascii_digit).count();
        let fraction = match text.as_bytes()[whole..] {
            [b'.', b'0'..=b'9', b'0'..=b'9', ..] => 3,
            [b'.', b'0'..=b'9', ..] => 2,
            _ => 0,
        };
        let fits = whole == 1 || ((2..=12).contains(&whole) && !text.starts_with('0'));
        fits.then_some((Self::Plain { has_typed_point: fraction > 0 }, whole + fraction))
    }

    pub fn has_typed_point(self) -> bool {
        self == Self::Plain { has_typed_point: true }
    }

    /// Whether its decimal mark is the user's, and not always a point.
    pub fn was_typed(self) -> bool {
        self == Self::Text || self.has_typed_point()
    }
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub column: usize,
    pub text: &'a str,
    pub content: Content,
    pub is_struck: bool,
}

/// A row that holds something. It shows as `line 5`, or `line 5 (hidden) of sheet "June"`.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub grid: &'a Grid,
    /// The cell before the row's first, and then the row's own cells.
    cells: &'a [StoredCell],
    pub index: usize,
}

impl Grid {
    pub(super) fn new(separator: Option<u8>) -> Self {
        let before_first = StoredCell { text_end: 0, column: 0, content: Content::Text, is_struck: false };
        Self {
            separator,
            tabs: Vec::new(),
            broken_quotes: Vec::new(),
            lines_with_stray_quotes: Vec::new(),
            lacks_line_end: false,
            text: String::new(),
            cells: vec![before_first],
            rows: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let before = index.checked_sub(1).map_or(0, |above| self.rows[above].last_cell);
        Row { grid: self, cells: &self.cells[before as usize..=self.rows[index].last_cell as usize], index }
    }

    pub fn rows(&self, indices: Range<usize>) -> impl Iterator<Item = Row<'_>> + Clone {
        indices.map(|index| self.row(index))
    }

    /// Adds a cell to the right of the row's others.
    #[inline]
    pub(super) fn push_cell(&mut self, Cell { column, text, content, is_struck }: Cell<'_>) {
        if text.is_empty() {
            return;
        }
        self.text.push_str(text);
        // The limits on a file's size and columns keep these in range.
        let text_end = self.text.len() as u32;
        self.cells.push(StoredCell { text_end, column: column as u16, content, is_struck });
    }

    pub(super) fn end_row(&mut self, line: usize, width: usize, is_hidden: bool) {
        let last_cell = self.cells.len() as u32 - 1;
        if last_cell > self.rows.last().map_or(0, |row| row.last_cell) {
            self.rows.push(StoredRow { last_cell, line: line as u32, width: width as u16, is_hidden });
        }
    }

    /// Makes a tab of the rows since the last one.
    pub(super) fn end_tab(&mut self, tab: Tab) {
        let top = self.tabs.last().map_or(0, |above| above.rows.end);
        let width = self.rows[top..].iter().map(|row| row.width).max().unwrap_or(0).into();
        self.tabs.push(Tab { rows: top..self.len(), width, ..tab });
    }

    fn cell(&self, before: &StoredCell, cell: &StoredCell) -> Cell<'_> {
        let text = self.text.get(before.text_end as usize..cell.text_end as usize).unwrap_or_default();
        Cell { column: cell.column.into(), text, content: cell.content, is_struck: cell.is_struck }
    }
}

impl<'a> Row<'a> {
    /// Where the row starts in its file or sheet, counting from 1.
    pub fn line(self) -> usize {
        self.grid.rows[self.index].line as usize
    }

    pub fn is_hidden(self) -> bool {
        self.grid.rows[self.index].is_hidden
    }

    /// Whether any cell is struck through.
    pub fn is_struck(self) -> bool {
        self.cells[1..].iter().any(|cell| cell.is_struck)
    }

    pub fn tab(self) -> &'a Tab {
        let tabs = &self.grid.tabs;
        &tabs[tabs.partition_point(|tab| tab.rows.end <= self.index)]
    }

    /// How many cells were written, empty ones too.
    pub fn width(self) -> usize {
        self.grid.rows[self.index].width.into()
    }

    /// The filled cells, from left to right.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell<'a>> + ExactSizeIterator + Clone {
        self.cells.windows(2).map(|pair| self.grid.cell(&pair[0], &pair[1]))
    }

    /// The filled cells whose content `is_wanted` accepts. The others cost less than in [`cells`](Self::cells).
    pub fn cells_of(self, is_wanted: impl Fn(Content) -> bool) -> impl Iterator<Item = Cell<'a>> {
        let wanted = self.cells.windows(2).filter(move |pair| is_wanted(pair[1].content));
        wanted.map(|pair| self.grid.cell(&pair[0], &pair[1]))
    }

    #[inline]
    pub fn cell(self, column: usize) -> Option<Cell<'a>> {
        match self.cells.get(column..column + 2) {
            Some([before, own]) if usize::from(own.column) == column => Some(self.grid.cell(before, own)),
            _ => self.cell_after_gap(column),
        }
    }

    #[cold]
    fn cell_after_gap(self, column: usize) -> Option<Cell<'a>> {
        let before = self.cells[1..].binary_search_by_key(&column, |cell| cell.column.into()).ok()?;
        Some(self.grid.cell(&self.cells[before], &self.cells[before + 1]))
    }

    /// The text in `column`, which may be empty.
    #[inline]
    pub fn text(self, column: usize) -> &'a str {
        self.cell(column).map_or("", |cell| cell.text)
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}{}", self.line(), if self.is_hidden() { " (hidden)" } else { "" })?;
        if self.grid.tabs.len() > 1 {
            write!(f, " of sheet {}", quoted(&self.tab().name))?;
        }
        Ok(())
    }
}

impl fmt::Display for Tab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", quoted(&self.name), if self.is_hidden { " (hidden)" } else { "" })
    }
}

/// The marks that come along when text is pasted: soft hyphens, spaces of no width, and signs of direction.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}'
    )
}

#[inline]
pub(super) fn trimmed(cell: &str) -> &str {
    let is_plain = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    if is_plain(cell.as_bytes().first()) && is_plain(cell.as_bytes().last()) {
        return cell;
    }
    cell.trim_matches(|character: char| character.is_whitespace() || is_invisible(character))
}
