//! What kind of row one row is, from what it has in it.

use super::cells::date::Written;
use super::cells::{is_among, is_dash, is_nothing, pieces};
use super::people::Label;
use super::sheet::Reason;
use super::{Accept, Cell, Column, ColumnRole, Content, Holds, Row, Subject, Table, is_figure, totals};

/// A row that begins with one of these speaks of the sheet.
pub const FOOTNOTES: &str = "prepared|approved|checked|verified|certified|signed|signature|submitted|printed|generated|\
    exported|note|notes|nb|remarks|legend|key|source|page|summary";

/// What one row has in the columns that have a role.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    has_work: bool,
    pub has_figure: bool,
    is_timed: bool,
    pub is_dated: bool,
}

impl Contents {
    pub fn of(table: &Table<'_>, row: Row<'_>) -> Self {
        let mut contents = Self::default();
        for place in table.places(row).filter(|place| place.column.is_work()) {
            if place.cell.content == Content::Merged || is_dash(place.cell.text) {
                continue;
            }
            contents.has_work = true;
            contents.is_timed |=
                place.column.holds(Holds::Clock) && place.cell.text.contains(char::is_numeric);
            contents.has_figure = contents.is_timed || is_figure(place.cell);
            if contents.has_figure && (contents.is_timed || !table.has(ColumnRole::Start)) {
                break;
            }
        }
        let when = table.when_column().map_or("", |column| row.text(column.index));
        let is_digit = |end: Option<u8>| end.is_some_and(|byte| byte.is_ascii_digit());
        contents.is_dated = (is_digit(when.bytes().next()) && is_digit(when.bytes().last()))
            || (!when.is_empty() && Written::read(when).is_some())
            || (when.contains(char::is_numeric) && Label::of(when, table.subject) == Label::Person);
        contents
    }

    pub fn may_be_header(self) -> bool {
        !self.has_figure && !self.is_dated
    }
}

/// A row below a header.
pub struct Judged<'a> {
    pub table: &'a Table<'a>,
    pub row: Row<'a>,
    pub contents: Contents,
    /// What its name suggests, if it has one.
    pub name: Option<Label>,
    /// Whether it is in a table that sums up the records.
    pub is_in_summary: bool,
}

impl Judged<'_> {
    /// Whether the row stands aside from the records, so that its name is nobody's.
    pub fn is_aside(&self) -> bool {
        let is_whole_shift = self.contents.is_timed && self.contents.is_dated;
        self.is_in_summary || (self.summary_label().is_some() && !is_whole_shift) || self.is_footnote()
    }

    /// Why a row that is no record is left out.
    pub fn reason(&self) -> Reason {
        let has_numbers = self.has_number(|column| self.is_in_summary || !column.is(ColumnRole::Rate));
        if has_numbers { Reason::Summary(self.summary_label()) } else { Reason::Label }
    }

    fn is_footnote(&self) -> bool {
        let is_caption = || self.row.cells().next().is_some_and(|first| first.text.ends_with(':'));
        !self.contents.is_dated && (!self.contents.has_figure || is_caption()) && is_footnote(self.row)
    }

    /// The word that makes a row a total may be its name, or in the column of dates or, if there is no name, in any.
    fn summary_label(&self) -> Option<Label> {
        let Self { table, row, contents, name, .. } = *self;
        let when = table.when_column().map(|column| column.index);
        if !contents.is_dated && !contents.is_timed {
            let cells = row.cells().filter(|cell| name.is_none() || Some(cell.column) == when);
            let label =
                cells.map(|cell| Label::of(cell.text, table.subject)).find(|label| label.is_of_summary());
            if label.is_some() {
                return label;
            }
        }
        let is_vouched_for = |label: Label| {
            label == Label::MentionsTotal
                && (table.is_own || table.doubts.accepts(Accept::OddNames))
                && (contents.is_dated || when.is_none())
        };
        name.filter(|&label| label.is_of_summary() && !is_vouched_for(label))
    }

    pub fn is_record(&self) -> bool {
        let Self { table, row, contents: Contents { has_work, has_figure, is_timed, is_dated }, .. } = *self;
        if table.subject == Subject::Schedule {
            has_figure
                || (has_work && row.cells().len() > 1)
                || table.filled(row, ColumnRole::Percent).is_some()
        } else if self.name.is_some() {
            // Someone with no days may still have a bonus, whose column is then in question.
            let has_other =
                || !table.is_of_shifts() && (has_work || self.has_number(|column| column.role.is_none()));
            table.subject == Subject::Tax || is_dated || has_figure || has_other()
        } else if !table.names.is_empty() {
            let may_be_above = is_dated || is_timed || table.doubts.accepts(Accept::NamesAbove);
            may_be_above && (self.has_number(Column::is_work) || (is_dated && self.has_mistyped_work()))
        } else if let Some(when) = table.when_column() {
            let is_date_above = table.doubts.accepts(Accept::DatesAbove) && row.cell(when.index).is_none();
            is_timed || (has_work && is_dated) || (has_figure && is_date_above)
        } else {
            if table.has(ColumnRole::Start) { is_timed } else { has_figure }
        }
    }

    fn has_number(&self, is_wanted: impl Fn(&Column) -> bool) -> bool {
        let mut places = self.table.places(self.row);
        places.any(|place| is_wanted(place.column) && totals::is_reported(place) && !is_zero(place.cell))
    }

    /// Whether there are digits in the row's work or a rate beside it, so that it is more than a day marked `Closed`.
    fn has_mistyped_work(&self) -> bool {
        let has_rate = self.table.filled(self.row, ColumnRole::Rate).is_some();
        let mut work =
            self.table.places(self.row).filter(|place| place.column.is_work()).map(|place| place.cell);
        work.any(|cell| !is_figure(cell) && !is_nothing(cell.text) && (has_rate || !is_zero(cell)))
    }
}

pub fn is_footnote(row: Row<'_>) -> bool {
    row.cells().next().is_some_and(|Cell { text, .. }| {
        let begins_so = pieces(text).take(1).any(|first| is_among(first, FOOTNOTES));
        begins_so || pieces(text).count() > 6 || text.ends_with(':') || text.starts_with(['#', '*', '/'])
    })
}

/// Sorting a whole sheet can put records above its header.
pub fn is_like_record(table: &Table<'_>, title: Row<'_>) -> bool {
    let figures = table.places(title).filter(|place| place.column.is_work() && is_figure(place.cell)).count();
    let work = table.columns.iter().filter(|column| column.is_work()).count();
    let is_caption = |first: Cell<'_>| {
        let column = Column::new(0, first.text, table.subject);
        first.text.ends_with(':') || column.claim.is_some() || column.words.is("year|period")
    };
    2 * figures >= work.clamp(1, 4)
        && title.cells().len() > 1
        && !title.cells().next().is_some_and(is_caption)
}

/// An unused line of a template is full of these.
fn is_zero(cell: Cell<'_>) -> bool {
    !cell.text.contains(|digit: char| digit.is_numeric() && digit != '0')
}
