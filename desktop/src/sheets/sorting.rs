//! Going down a sheet, and filing each row as a record, a header, a label or a summary.

use super::cells::date::Dateline;
use super::cells::is_dash;
use super::judging::{self, Contents, FOOTNOTES, Judged};
use super::numbers::Evidence;
use super::people::{Label, People};
use super::sheet::{Block, LeftOut, Reason, name_in};
use super::table::Context;
use super::{Accept, Cell, Column, ColumnRole, Content, Grid, Record, Row, Sheet, Table, Words};
use super::{header, is_figure, slips};

/// Each header is judged afresh, and keeps its columns, so their number is bounded.
const MOST_TABLES: usize = 1_000;
const MOST_COLUMNS_IN_ALL: usize = 200_000;
/// Any row with no figure and no date may be a header, and judging its cells takes far longer than reading a record.
const MOST_CELLS_JUDGED: usize = 250_000;

pub struct Sorter<'a> {
    sheet: Sheet<'a>,
    context: Context<'a>,
    evidence: Evidence<'a>,
    /// For each `--skip`, the columns of the latest table that it names.
    skips: Vec<Vec<usize>>,
    above: Above,
    /// What a caption such as `Name: Ana` gives.
    captioned_name: Option<&'a str>,
    /// Whether the block has a record, or a row that would have been one.
    is_block_begun: bool,
    /// Whether the next title with a date in it starts afresh, as it does after any record.
    is_dateline_stale: bool,
    cells_judged: usize,
}

/// What the rows since the latest header have shown.
#[derive(Default)]
struct Above {
    person: Option<u32>,
    dated_row: Option<u32>,
    /// Whether a table has begun that sums up the records.
    is_in_summary: bool,
}

impl<'a> Sorter<'a> {
    pub fn new(grid: &'a Grid, context: Context<'a>) -> Self {
        let sheet = Sheet {
            grid,
            doubts: context.doubts,
            tables: Vec::new(),
            blocks: Vec::new(),
            people: People::default(),
            records: Vec::new(),
            left_out: Vec::new(),
        };
        Self {
            sheet,
            context,
            evidence: Evidence::default(),
            skips: Vec::new(),
            above: Above::default(),
            captioned_name: None,
            is_block_begun: false,
            is_dateline_stale: false,
            cells_judged: 0,
        }
    }

    pub fn finish(mut self) -> Sheet<'a> {
        let numbers = self.evidence.numbers(self.sheet.grid, self.context.options);
        self.sheet.tables.iter_mut().for_each(|table| table.numbers = numbers);
        self.sheet
    }

    pub fn read_tab(&mut self, first: Table<'a>, most_rows: usize) -> Result<(), String> {
        let grid = self.sheet.grid;
        let tab = first.header.tab();
        let titles = tab.rows.start..first.header.index;
        let mut next = first.body;
        self.sheet.blocks.push(Block::default());
        self.block().dateline.add(&tab.name);
        self.is_block_begun = false;
        self.is_dateline_stale = false;
        self.captioned_name = None;
        self.begin_table(first)?;
        for title in grid.rows(titles) {
            let is_astray = judging::is_like_record(self.table(), title);
            self.add_other(title, if is_astray { Reason::Summary(None) } else { Reason::Title });
        }
        let end = tab.rows.end.min(next + most_rows);
        while next < end && !self.context.doubts.is_refusal() {
            let row = grid.row(next);
            let contents = Contents::of(self.table(), row);
            next += 1;
            self.cells_judged += if contents.may_be_header() { row.cells().len() } else { 0 };
            if self.cells_judged > MOST_CELLS_JUDGED {
                let limit = format_args!("{MOST_CELLS_JUDGED} cells in rows with no amount, time or date");
                return Err(format!("{row}: too large: the limit is {limit}"));
            }
            if let Some(table) = self.later_header(row, contents) {
                next = table.body;
                self.leave_out(row, Reason::Header);
                self.begin_table(table)?;
            } else {
                self.read_row(row, contents);
            }
        }
        Ok(())
    }

    fn table(&self) -> &Table<'a> {
        &self.sheet.tables[self.sheet.tables.len() - 1]
    }

    fn block(&mut self) -> &mut Block<'a> {
        let last = self.sheet.blocks.len() - 1;
        &mut self.sheet.blocks[last]
    }

    fn end_block(&mut self) {
        if self.is_block_begun {
            self.is_block_begun = false;
            let above = *self.block();
            self.sheet.blocks.push(Block { follows_header: false, ..above });
        }
    }

    fn leave_out(&mut self, row: Row<'_>, reason: Reason) {
        let block = self.sheet.blocks.len() as u32 - 1;
        self.sheet.left_out.push(LeftOut { row: row.index as u32, block, reason });
    }

    fn later_header(&mut self, row: Row<'a>, contents: Contents) -> Option<Table<'a>> {
        let current = self.table();
        let name = current
            .first(ColumnRole::Name)
            .map(|column| [row, current.header].map(|row| row.text(column.index)));
        // A week may be headed by nothing but its own dates.
        let is_nameless = name.is_some_and(|[text, _]| text.is_empty());
        let is_between_weeks =
            !self.is_block_begun || current.body > current.header.index + 1 || !contents.has_figure;
        let may_be_dates = is_nameless && is_between_weeks && current.is_grid;
        if may_be_dates && let Some(table) = header::joined(current, row, self.context) {
            return Some(table);
        }
        // These tests spare most rows the work of judging each cell as a heading.
        let repeats_name =
            !is_nameless && name.is_some_and(|[text, heading]| text.eq_ignore_ascii_case(heading));
        let is_heading = |cell: Cell<'_>| {
            cell.text.len() < 40 && Column::new(0, cell.text, current.subject).claim.is_some()
        };
        let has_headings = || row.cells().filter(|&cell| is_heading(cell)).nth(1).is_some();
        let is_like_header = repeats_name || (contents.may_be_header() && has_headings());
        if row.cells().len() < 2 || !is_like_header {
            return None;
        }
        let table = header::at(row, self.context)?;
        let [new, old] = [&table, current].map(Table::merit);
        if new.has_work >= old.has_work
            && new.has_days >= old.has_days
            && new.has_names_or_rates >= old.has_names_or_rates
        {
            return Some(table);
        }
        self.above.is_in_summary |= table.has(ColumnRole::Name);
        None
    }

    fn begin_table(&mut self, mut table: Table<'a>) -> Result<(), String> {
        let header = table.header;
        table.finish(if header.grid.separator.is_some() { header.width() } else { header.tab().width });
        let words = || table.columns.iter().map(|column| &column.words);
        let is_same = |last: &Table<'_>| last.columns.iter().map(|column| &column.words).eq(words());
        if !self.sheet.tables.last().is_some_and(is_same) {
            let columns: usize = self.sheet.tables.iter().map(|table| table.columns.len()).sum();
            if self.sheet.tables.len() == MOST_TABLES || columns > MOST_COLUMNS_IN_ALL {
                return Err(format!(
                    "{header}: too large: the limit is {MOST_TABLES} different headers, with {MOST_COLUMNS_IN_ALL} columns in all"
                ));
            }
            self.skips = self.context.options.skips.iter().map(|skip| table.named(&skip.heading)).collect();
            self.evidence.see_header(&table);
            self.sheet.tables.push(table);
        }
        self.end_block();
        self.block().table = self.sheet.tables.len() - 1;
        self.block().follows_header = true;
        self.above = Above::default();
        Ok(())
    }

    fn read_row(&mut self, row: Row<'a>, contents: Contents) {
        let name = name_in(self.table(), row);
        let is_name = !is_dash(&name) && !name.bytes().all(|byte| byte.is_ascii_punctuation());
        let named = is_name.then(|| self.sheet.people.add(name, self.context.subject));
        let (person, name) = named.unzip();
        let is_in_summary = self.above.is_in_summary;
        let judged = Judged { table: self.table(), row, contents, name, is_in_summary };
        let is_aside = judged.is_aside();
        let reason = (is_aside || !judged.is_record()).then(|| judged.reason());
        if contents.is_dated {
            self.above.dated_row = Some(row.index as u32);
        }
        match reason {
            Some(reason) => self.add_other(row, reason),
            None => self.add_record(row, named),
        }
        let heads_summary = || row.cells().take(1).any(|first| Words::of(first.text).mentions("summary"));
        self.above.is_in_summary |= reason.is_some() && !self.sheet.records.is_empty() && heads_summary();
        self.above.person = person.filter(|_| !is_aside).or(self.above.person);
    }

    fn add_record(&mut self, row: Row<'a>, named: Option<(u32, Label)>) {
        self.is_block_begun = true;
        self.is_dateline_stale = true;
        let table = &self.sheet.tables[self.sheet.tables.len() - 1];
        if let Some(column) = self.skipping_column(row) {
            return self.leave_out(row, Reason::Skipped(column as u16));
        } else if slips::is_struck_out(table, row) {
            return self.leave_out(row, Reason::Struck);
        } else if slips::is_hidden_out(table, row) {
            return self.leave_out(row, Reason::Hidden);
        } else if !slips::is_sound(table, row) {
            return;
        }
        self.evidence.see(table, row);
        let is_undated = table.when_column().is_some_and(|when| row.cell(when.index).is_none());
        let dated_row = self.above.dated_row.filter(|_| is_undated).unwrap_or(row.index as u32);
        if let Some(person) = self.person(row, named) {
            let block = self.sheet.blocks.len() as u32 - 1;
            self.sheet.records.push(Record { row: row.index as u32, person, block, dated_row });
        }
    }

    /// The column in which the row has a value that `--skip` names.
    fn skipping_column(&self, row: Row<'_>) -> Option<usize> {
        let mut skips = self.context.options.skips.iter().zip(&self.skips);
        skips.find_map(|(skip, columns)| {
            columns.iter().copied().find(|&column| skip.matches(row.text(column)))
        })
    }

    /// Whose record a row is: that of its own name, of the name above it, or of the whole sheet.
    fn person(&mut self, row: Row<'a>, named: Option<(u32, Label)>) -> Option<u32> {
        let table = self.table();
        let Context { subject, options, doubts } = self.context;
        let place = || table.place_of(row, ColumnRole::Name);
        if let Some((person, label)) = named {
            if label != Label::Person && !table.is_own {
                let place = place()?;
                place.choose_or(&[Accept::OddNames], "this may be no person's name", || place.skip());
            }
            Some(person)
        } else if let Some(place) = place() {
            match self.above.person {
                Some(_) => _ = place.choose(&[Accept::NamesAbove], "the name is empty"),
                None => place.fault("the name is empty"),
            }
            self.above.person
        } else {
            let of_sheet = doubts.accepts(Accept::SheetNames).then(|| row.tab().name.as_str());
            let name = options.name.as_ref().map(|name| name.as_str()).or(self.captioned_name).or(of_sheet);
            Some(self.sheet.people.add(name.unwrap_or_default().into(), subject).0)
        }
    }

    /// Takes from a row that is no record what it says of the records below it.
    fn add_other(&mut self, row: Row<'a>, reason: Reason) {
        self.end_block();
        self.leave_out(row, reason);
        let mut cells = row.cells().filter(|cell| cell.content != Content::Merged).peekable();
        while let Some(cell) = cells.next() {
            // A caption's value follows its colon, or else is in the next cell.
            let (heading, rest) = cell.text.split_once([':', '：']).unwrap_or((cell.text, ""));
            let own_value = Some(Cell { text: rest.trim(), ..cell }).filter(|value| !value.text.is_empty());
            let may_be_caption = (own_value.is_some() || cells.peek().is_some()) && !is_figure(cell);
            let role = may_be_caption.then(|| self.caption_role(heading)).flatten();
            match role.and_then(|role| Some((role, own_value.or_else(|| cells.next())?))) {
                Some((ColumnRole::Name, name)) => {
                    self.captioned_name = Some(name.text);
                    // The rate of the person above is not this one's.
                    let last_record = self.sheet.records.last().map(|record| record.row as usize);
                    self.block().rate.take_if(|(captioned, _)| Some(captioned.index) < last_record);
                }
                Some((_, rate)) if rate.text.contains(char::is_numeric) => {
                    self.block().rate = Some((row, rate))
                }
                _ if is_figure(cell) => {}
                _ => self.read_remark(row, cell, reason),
            }
        }
    }

    /// Whether `heading` may announce a name or a rate.
    fn caption_role(&self, heading: &str) -> Option<ColumnRole> {
        let is_short = heading.len() < 30 && !self.above.is_in_summary;
        let claim = is_short.then(|| Column::new(0, heading, self.context.subject).claim)??;
        matches!(claim.role, ColumnRole::Name | ColumnRole::Rate).then_some(claim.role)
    }

    fn read_remark(&mut self, row: Row<'a>, cell: Cell<'a>, reason: Reason) {
        let words = Words::of(cell.text);
        let before = if self.is_dateline_stale { Dateline::default() } else { self.block().dateline };
        let mut dateline = before;
        dateline.add(cell.text);
        if dateline != before && !matches!(reason, Reason::Summary(_)) && !words.mentions(FOOTNOTES) {
            self.block().dateline =
                Dateline { year: dateline.year.or(self.block().dateline.year), ..dateline };
            self.is_dateline_stale = false;
        }
        slips::check_remark(self.table(), row, cell, &words, reason);
    }
}
