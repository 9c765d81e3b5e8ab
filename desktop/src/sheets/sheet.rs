//! A file's rows, sorted into records, summaries and the rest.

use std::borrow::Cow;
use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use labcade_core::rules::name::Name;

use super::cells::date::Dateline;
use super::cells::is_nothing;
use super::people::{Label, Lookalikes, People, visible};
use super::report::unguarded;
use super::sorting::Sorter;
use super::table::Context;
use super::{
    Accept, Book, Cell, Column, ColumnRole, Doubts, Grid, Holds, Options, Outcome, Row, Skip, Table,
    is_figure, needs, slips,
};
use crate::failure::{listed, quoted};

/// A row that is paid or taxed.
#[derive(Clone, Copy)]
pub struct Record {
    pub row: u32,
    pub person: u32,
    pub block: u32,
    /// The row that has its date or its week, which is one above it if its own cell is empty.
    pub dated_row: u32,
}

/// Records with no header, label or summary between them.
#[derive(Clone, Copy, Default)]
pub struct Block<'a> {
    pub table: usize,
    pub follows_header: bool,
    pub dateline: Dateline,
    /// What a caption such as `Hourly rate: 14` gives.
    pub rate: Option<(Row<'a>, Cell<'a>)>,
}

/// A row that is no record.
#[derive(Clone, Copy)]
pub struct LeftOut {
    pub row: u32,
    /// The block that it is in, or else the one below it.
    pub block: u32,
    pub reason: Reason,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Title,
    Header,
    Label,
    /// It has numbers, which must repeat what the records come to. Its label may call it a total.
    Summary(Option<Label>),
    Struck,
    Hidden,
    /// By `--skip`, with the column that has the value.
    Skipped(u16),
}

impl Reason {
    /// Whether the row would be a record, but for the user's word.
    pub fn is_of_record(self) -> bool {
        matches!(self, Self::Struck | Self::Hidden | Self::Skipped(_))
    }
}

pub struct Sheet<'a> {
    pub grid: &'a Grid,
    pub doubts: &'a Doubts,
    pub tables: Vec<Table<'a>>,
    pub blocks: Vec<Block<'a>>,
    pub people: People<'a>,
    pub records: Vec<Record>,
    pub left_out: Vec<LeftOut>,
}

impl<'a> Sheet<'a> {
    /// The steps that every file goes through, for at most so many rows of each tab.
    pub fn read(book: &'a Book, context: Context<'a>, most_rows: usize) -> Outcome<Self> {
        let Context { subject, options, doubts } = context;
        let tables = book.tables(context)?;
        let mut sorter = Sorter::new(tables[0].header.grid, context);
        for table in tables {
            sorter.read_tab(table, most_rows).map_err(|cause| book.fault(cause))?;
        }
        let mut sheet = sorter.finish();
        let is_missing = |heading: &&str| sheet.tables.iter().all(|table| table.named(heading).is_empty());
        if let Some(heading) = options.headings(subject).find(is_missing) {
            let found = sheet.tables[0].described();
            return Err(book.fault(format_args!("there is no heading {}; {found}", quoted(heading))).into());
        }
        doubts.stop_if_refusal()?;
        slips::check_text(&sheet);
        slips::check_comments(&sheet);
        sheet.check_names();
        sheet.note_left_out();
        sheet.check_skips(options);
        if sheet.records.is_empty() {
            sheet.check_empty();
        }
        needs::check(&mut sheet)?;
        Ok(sheet)
    }

    fn check_names(&mut self) {
        // By person, the index of their first record.
        let mut firsts: Vec<Option<u32>> = vec![None; self.people.len()];
        for (index, record) in (0..).zip(&self.records) {
            firsts[record.person as usize].get_or_insert(index);
        }
        let mut lookalikes = Lookalikes::default();
        let mut same: Vec<u32> = (0..firsts.len() as u32).collect();
        for &index in firsts.iter().flatten() {
            let record = self.records[index as usize];
            let name = self.person(record);
            let place = self.table(record).place_of(self.row(record), ColumnRole::Name);
            match (place, name.parse::<Name>()) {
                (Some(place), Err(error)) => place.fault(error),
                (Some(place), _)
                    if self.people.parts(name).any(|person| firsts[person as usize].is_some()) =>
                {
                    place.choose(&[Accept::OddNames], "this may be several people, who each need a row");
                }
                _ => {}
            }
            let Some(earlier) = lookalikes.add(name, index).map(|index| self.records[index as usize]) else {
                continue;
            };
            let [first, second] = [earlier, record]
                .map(|record| format!("{} on {}", quoted(self.person(record)), self.row(record)));
            let cause = format_args!("{first} and {second} differ only by case, order or a remark");
            let reading = self.doubts.choose(&[Accept::SamePerson, Accept::DifferentPeople], cause);
            if reading == Some(Accept::SamePerson) {
                same[record.person as usize] = earlier.person;
            }
        }
        self.records.iter_mut().for_each(|record| record.person = same[record.person as usize]);
    }

    fn note_left_out(&self) {
        let mut groups: IndexMap<String, Vec<String>> = IndexMap::new();
        for &left_out in self.left_out.iter().take(1_000) {
            let line = self.grid.row(left_out.row as usize).to_string();
            groups.entry(self.reason(left_out)).or_default().push(line);
        }
        for (reason, mut lines) in groups {
            if lines.len() > 6 {
                lines.splice(5.., ["more, which --working lists".to_owned()]);
            }
            self.doubts.note(format_args!("skipped {}: {reason}", listed(&lines)));
        }
    }

    /// A file with no records may be an empty template, or a rota with its names in the cells.
    fn check_empty(&self) {
        let labels = self.left_out.iter().filter(|other| other.reason == Reason::Label);
        let mut places =
            labels.flat_map(|label| self.table_of(label.block).places(self.grid.row(label.row as usize)));
        let is_word = |cell: Cell<'_>| !is_figure(cell) && !is_nothing(cell.text);
        let cause = "no row has hours, times or pay, and a rota with names in its cells is not read";
        match places.find(|place| place.column.is_work() && is_word(place.cell)) {
            Some(place) => place.fault(cause),
            None => self.doubts.note("the file has a header, but no records"),
        }
    }

    /// A value that no row has is usual in a command that is run each month, but a date may only be written differently.
    fn check_skips(&self, options: &Options) {
        let values = self.left_out.iter().filter_map(|other| match other.reason {
            Reason::Skipped(column) => Some(self.grid.row(other.row as usize).text(column.into())),
            _ => None,
        });
        let is_met = |skip: &Skip| values.clone().any(|value| skip.matches(value));
        for Skip { heading, value } in options.skips.iter().filter(|skip| !is_met(skip)) {
            let cause = format!("--skip: no row has {} under {}", quoted(value), quoted(heading));
            let is_of_dates = |table: &Table<'_>| {
                table.date_column().is_some_and(|date| table.named(heading).contains(&date.index))
            };
            match self.tables.iter().any(is_of_dates) && !value.is_empty() {
                true => self.doubts.fault(format_args!("{cause}; write the date as the file does")),
                false => self.doubts.note(cause),
            }
        }
    }

    /// Why a row is no record, in words.
    pub fn reason(&self, LeftOut { row, block, reason }: LeftOut) -> String {
        match reason {
            Reason::Title => "above the header".to_owned(),
            Reason::Header => "a header".to_owned(),
            Reason::Label => "no amounts".to_owned(),
            Reason::Summary(_) => "a summary".to_owned(),
            Reason::Struck => "struck through".to_owned(),
            Reason::Hidden => "hidden".to_owned(),
            Reason::Skipped(column) => {
                let column = &self.table_of(block).columns[usize::from(column)];
                format!("{column} is {}", quoted(self.grid.row(row as usize).text(column.index)))
            }
        }
    }

    pub fn row(&self, record: Record) -> Row<'a> {
        self.grid.row(record.row as usize)
    }

    /// The row of the record with this index.
    pub fn row_of(&self, record: u32) -> Row<'a> {
        self.row(self.records[record as usize])
    }

    pub fn block(&self, record: Record) -> &Block<'a> {
        &self.blocks[record.block as usize]
    }

    pub fn table(&self, record: Record) -> &Table<'a> {
        self.table_of(record.block)
    }

    pub fn table_of(&self, block: u32) -> &Table<'a> {
        &self.tables[self.blocks[block as usize].table]
    }

    pub fn person(&self, record: Record) -> &str {
        self.people.name(record.person)
    }

    /// The name as the record's row has it, which a line of output that stands for that row keeps.
    pub fn name_as_written(&self, record: Record) -> Cow<'_, str> {
        let written = visible(name_in(self.table(record), self.row(record)));
        let person = self.person(record);
        if written == person || self.people.find(&written) == Some(record.person) {
            written
        } else {
            person.into()
        }
    }

    /// The records of the table with this index, from the top.
    pub fn records_in(&self, table: usize) -> &[Record] {
        let start_of =
            |table: usize| self.records.partition_point(|&record| self.block(record).table < table);
        &self.records[start_of(table)..start_of(table + 1)]
    }

    pub fn records_in_blocks(&self, blocks: &Range<u32>) -> &[Record] {
        let start_of = |block: u32| self.records.partition_point(|record| record.block < block);
        &self.records[start_of(blocks.start)..start_of(blocks.end)]
    }

    pub fn rows_in(&self, table: usize) -> impl Iterator<Item = Row<'a>> + Clone {
        self.records_in(table).iter().map(|&record| self.row(record))
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.tables.iter().any(|table| table.has(role))
    }

    /// The headings of the columns that `is_wanted` accepts, each once.
    pub fn headings(&self, is_wanted: impl Fn(&Column) -> bool) -> Vec<String> {
        let columns = self.tables.iter().flat_map(|table| &table.columns).filter(|column| is_wanted(column));
        columns.map(Column::to_string).collect::<IndexSet<String>>().into_iter().collect()
    }

    /// `"A" and "B"`, for the columns with a role.
    pub fn listed(&self, role: ColumnRole) -> String {
        listed(&self.headings(|column| column.is(role)))
    }

    /// The lines that end a table of results. `added` says what was added up, and names those columns.
    pub fn described(&self, added: &str) -> String {
        let is_named = |column: &Column| added.contains(&column.to_string());
        let is_used = |column: &Column| {
            column.day.is_some() || column.is(ColumnRole::Name) || column.holds(Holds::When)
        };
        let unused =
            self.headings(|column| !column.title.is_empty() && !is_used(column) && !is_named(column));
        let line = |what: &str, text: &str| {
            if text.is_empty() { String::new() } else { format!("{what}: {text}\n") }
        };
        line("Added up", added)
            + &line("Names", &self.listed(ColumnRole::Name))
            + &line("Not used", &listed(&unused))
    }
}

/// A row's name, with a space between its parts.
#[inline]
pub fn name_in<'a>(table: &Table<'_>, row: Row<'a>) -> Cow<'a, str> {
    let parts = table.names.iter().map(|&column| unguarded(row.text(column))).filter(|part| !part.is_empty());
    parts.map(Cow::Borrowed).reduce(|name, part| format!("{name} {part}").into()).unwrap_or_default()
}
