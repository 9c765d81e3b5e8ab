//! From a file to the tables that are read: the right separator, and the right sheets.

use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};

use encoding_rs::UTF_8;
use foldhash::HashMap;
pub use labcade_window::__shared::files::Input;

use super::cells::clock;
use super::cells::date::{Dateline, Written};
use super::header::{self, MOST_ROWS_SEARCHED};
use super::load::{Tab, column_lettered, delimited, workbook};
use super::table::{Context, Merit};
use super::{
    Accept, Answer, ColumnRole, Doubts, Grid, Options, Outcome, Row, Sheet, Sheets, Subject, Table, Words,
    is_figure,
};
use crate::failure::{Failure, Result, listed, quoted};

pub const FILE_LIMIT_MIB: u64 = 64;
const TOP_ROWS: usize = 100;
pub const PUNCHES: &str =
    "a row for each punch is not read; export a report with a start and a finish in each row";

/// A file's cells. It is loaded once, however many times it is read as questions are answered.
pub struct Book {
    /// What to call the file in a message.
    pub name: String,
    grid: Grid,
}

impl Book {
    pub fn open(input: Input, subject: Subject, options: &Options) -> Result<Self> {
        let grid = match workbook::is_workbook(&input.bytes) {
            true => workbook::read(&input.bytes).map_err(|refusal| input.fault(refusal.0))?,
            false => text_grid(&input, Context { subject, options, doubts: &Doubts::default() })?,
        };
        Ok(Self { name: input.name, grid })
    }

    pub fn fault(&self, cause: impl Display) -> Failure {
        Failure::of(&self.name, cause)
    }

    /// Whether `heading` is near the top of a sheet, or is the letter of a column.
    pub fn has_heading(&self, heading: &str) -> bool {
        let words = Words::of(heading);
        let tops =
            self.grid.tabs.iter().flat_map(|tab| self.grid.rows(tab.rows.clone()).take(MOST_ROWS_SEARCHED));
        tops.flat_map(Row::cells)
            .any(|cell| Words::of(cell.text) == words || Some(cell.column) == column_lettered(heading))
    }

    /// Hands the file's sheet to `work`, and prints the notes if that has a result.
    pub fn read<T>(
        &self,
        subject: Subject,
        options: &Options,
        out: &mut dyn Write,
        work: impl Fn(Sheet<'_>, &mut dyn Write) -> Outcome<T>,
    ) -> Outcome<T> {
        // The top of a large file is tried first, so that one that is full of faults is refused at once.
        if self.grid.len() > 100 * TOP_ROWS {
            let doubts = &Doubts::about(&self.name, &options.accepted);
            let top = Sheet::read(self, Context { subject, options, doubts }, TOP_ROWS);
            let outcome = top.and_then(|sheet| work(sheet, &mut io::sink()));
            if doubts.is_refusal() {
                outcome?;
            }
        }
        let doubts = &Doubts::about(&self.name, &options.accepted);
        let result = work(Sheet::read(self, Context { subject, options, doubts }, self.grid.len())?, out)?;
        doubts.print_notes();
        Ok(result)
    }

    /// The first table of each sheet that is to be read.
    pub fn tables<'a>(&'a self, context: Context<'a>) -> Outcome<Vec<Table<'a>>> {
        let Context { subject, options, doubts } = context;
        let tabs = self.tabs(&options.sheets)?;
        let firsts = tabs.iter().filter_map(|tab| header::first(&self.grid, tab, context));
        let (mut tables, others): (Vec<Table<'a>>, Vec<Table<'a>>) =
            firsts.partition(|table| table.merit().has_work);
        // A list of rates or a summary has no days, and so gives way to a sheet that has.
        let rank = |table: &Table<'_>| {
            let Merit { has_days, has_names_or_rates, .. } = table.merit();
            (is_main(table.header.tab()), if subject == Subject::Pay { has_days } else { has_names_or_rates })
        };
        let best = tables.iter().map(rank).max();
        tables.retain(|table| Some(rank(table)) == best);
        if tables.is_empty() {
            let wide = others.into_iter().rev().filter(|table| table.header.cells().len() > 1);
            tables.push(wide.max_by_key(Table::known).ok_or_else(|| self.headless(tabs.first().copied()))?);
        }
        let read: Vec<&Tab> = tables.iter().map(|table| table.header.tab()).collect();
        let are_all_wanted = options.sheets == Sheets::All
            || (options.sheets == Sheets::Dated && tables.iter().all(has_dates));
        if read.len() > 1 && !are_all_wanted {
            let only = |tab: &&Tab| Answer::new(&["--sheet", &tab.name], format_args!("Only {tab} is read"));
            let all = (subject == Subject::Pay).then(|| Answer::new(&["--all-sheets"], "They all add up"));
            let answers: Vec<Answer> = read.iter().map(only).chain(all).collect();
            doubts.ask(format_args!("the sheets {} each have a table", listed(&read)), &answers);
            doubts.stop_if_any()?;
        }
        if tabs.len() > 1 {
            self.account_for(&tabs, &read, context);
        }
        Ok(tables)
    }

    fn tabs(&self, wanted: &Sheets) -> Result<Vec<&Tab>> {
        let mut tabs: Vec<&Tab> = self.grid.tabs.iter().collect();
        if let Sheets::Named(name) = wanted {
            let missing = match self.grid.separator {
                Some(_) => "--sheet is for a workbook, and this is text".to_owned(),
                None => format!("there is no sheet {}, only {}", quoted(name), listed(&tabs)),
            };
            tabs.retain(|tab| tab.name.trim().to_lowercase() == name.trim().to_lowercase());
            tabs.first().ok_or_else(|| self.fault(missing))?;
        }
        tabs.retain(|tab| !tab.rows.is_empty());
        Ok(tabs)
    }

    fn headless(&self, tab: Option<&Tab>) -> Failure {
        let Some(tab) = tab else { return self.fault("the file is empty") };
        let is_punch = |row: Row<'_>| row.cells().filter(|cell| clock::is_time(cell.text)).count() == 1;
        if self.grid.rows(tab.rows.clone()).take(MOST_ROWS_SEARCHED).all(is_punch) {
            return self.fault(PUNCHES);
        }
        let first = self.grid.row(tab.rows.start);
        let texts: Vec<String> = first.cells().take(8).map(|cell| quoted(cell.text)).collect();
        self.fault(format_args!("there is no row of headings; {first} has {}. Add a header", listed(&texts)))
    }

    /// Tells of each sheet, and asks about one that may be a spoilt or a copied week.
    fn account_for(&self, tabs: &[&Tab], read: &[&Tab], Context { subject, doubts, .. }: Context<'_>) {
        let mut originals: HashMap<u64, &Tab> = HashMap::default();
        for &tab in tabs {
            let cells = || self.grid.rows(tab.rows.clone()).flat_map(Row::cells);
            let is_read = read.iter().any(|own| own.rows == tab.rows);
            doubts.note(format_args!("{} the sheet {tab}", if is_read { "read" } else { "skipped" }));
            if subject != Subject::Pay || !is_main(tab) || !cells().any(is_figure) {
                continue;
            }
            // A summary or a list of rates is narrower than a week whose heading was mistyped.
            if !is_read && tab.width >= read[0].width {
                let cause =
                    format_args!("the sheet {tab} has numbers, but no header like that of {}", read[0]);
                doubts.choose(&[Accept::UnreadSheets], cause);
            } else if is_read && read.len() > 1 {
                let mut contents = DefaultHasher::new();
                cells().for_each(|cell| (cell.column, cell.text).hash(&mut contents));
                if let Some(original) = originals.insert(contents.finish(), tab) {
                    let cause = format_args!("the sheets {original} and {tab} have the same cells");
                    doubts.choose(&[Accept::Twins], cause);
                }
            }
        }
    }
}

/// A sheet that is hidden or is called a summary is read only if no other has a table.
fn is_main(tab: &Tab) -> bool {
    !tab.is_hidden && !Words::of(&tab.name).is("summary|total|totals|overview")
}

fn text_grid(input: &Input, context: Context<'_>) -> Result<Grid> {
    let advice = "save it as CSV or .xlsx, or name its encoding with a flag such as --encoding windows-1252";
    let text = input.text(context.options.encoding.unwrap_or(UTF_8), advice);
    // A few letters make the signature of some kinds of file, so only a PDF is believed if it reads as text.
    if let Some(kind) = infer::get(&input.bytes).filter(|kind| text.is_err() || kind.extension() == "pdf") {
        let kind = kind.extension().to_uppercase();
        return Err(input.fault(format_args!("a {kind} file is not read; export the sheet as CSV or .xlsx")));
    }
    let text = text?;
    // Many programs export a page of HTML under the name .xls.
    if text.trim_start().starts_with('<') || text.starts_with("MIME-Version") {
        return Err(
            input.fault("a web page or XML is not read; open it in a spreadsheet, and save it as .xlsx")
        );
    }
    let read = |separator: u8, rows: usize| {
        delimited::read(&text, separator, rows).map_err(|cause| input.fault(cause))
    };
    let mut best: Option<(_, u8, usize)> = None;
    for separator in delimited::separators(&text) {
        let grid = read(separator, MOST_ROWS_SEARCHED)?;
        let table =
            header::first(&grid, &grid.tabs[0], context).filter(|table| table.header.cells().len() > 1);
        let rank = (table.as_ref().map(|table| (table.merit(), table.known())), grid.tabs[0].width);
        let header_line = table.as_ref().map_or(0, |table| table.header.line());
        best = best.filter(|&(best, ..)| best >= rank).or(Some((rank, separator, header_line)));
        if table.is_some_and(|table| table.is_complete()) {
            break;
        }
    }
    let (_, separator, header_line) = best.unwrap_or_default();
    let grid = read(separator, usize::MAX)?;
    // A title may hold any quotes, but from the header down a broken quote may hide rows.
    match grid.broken_quotes.iter().find(|&&(line, _)| line >= header_line) {
        Some((line, cause)) => Err(input.fault(format_args!("line {line}: {cause}"))),
        None => Ok(grid),
    }
}

/// Whether `--month` can tell which of a table's days to pay. Bare days of the month need a sheet that names theirs.
fn has_dates(table: &Table<'_>) -> bool {
    let mut dateline = Dateline::default();
    let grid = table.header.grid;
    let tab = table.header.tab();
    let titles = grid.rows(tab.rows.start..table.header.index).flat_map(Row::cells);
    titles.map(|cell| cell.text).chain([&*tab.name]).for_each(|title| dateline.add(title));
    let is_dated = |day: Written| day.day.and(day.month.or(dateline.month)).is_some();
    let has_role = table.has_any(&[ColumnRole::Date, ColumnRole::Week, ColumnRole::Month]);
    has_role || table.is_of_shifts() || table.columns.iter().filter_map(|column| column.day).any(is_dated)
}
