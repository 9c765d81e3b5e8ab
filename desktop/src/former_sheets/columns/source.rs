//! From a file to the one grid that has a header: the right separator, or the right sheet.

use encoding_rs::Encoding;

use super::Section;
use super::header::Headers;
use super::search::{Found, MOST_ROWS_SEARCHED, NearMiss, first_header};
use super::tabs::{SheetChoice, title, warn_of_copies};
use crate::failure::{Failure, Result, listed, quoted};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::workbook::{self, Tab};
use crate::former_sheets::load::{self, Grid, Input, delimited};

pub struct Source {
    /// What to call the file in a message.
    pub name: String,
    pub grid: Grid,
    /// The index of the kind of table that the headers fit.
    pub candidate: usize,
    /// One for each sheet that is read.
    pub sections: Vec<Section>,
    pub findings: Findings,
}

/// Which sheets of a workbook to read.
#[derive(Clone, Default)]
pub enum Sheets {
    #[default]
    First,
    Named(String),
    All,
}

pub fn open(
    input: Input,
    encoding: Option<&'static Encoding>,
    sheets: &Sheets,
    candidates: &[Headers<'_>],
) -> Result<Source> {
    match sheets {
        _ if workbook::is_workbook(&input.bytes) => open_workbook(&input, sheets, candidates),
        Sheets::Named(_) => Err(input.fault("--sheet is for a workbook, and this is text")),
        Sheets::First | Sheets::All => open_text(&input, encoding, candidates),
    }
}

fn open_workbook(input: &Input, wanted: &Sheets, candidates: &[Headers<'_>]) -> Result<Source> {
    let mut tabs = workbook::read(&input.bytes).map_err(|cause| input.fault(cause))?;
    if let Sheets::Named(wanted) = wanted {
        let names: Vec<String> = tabs.iter().map(title).collect();
        tabs.retain(|tab| tab.name.trim().to_lowercase() == wanted.trim().to_lowercase());
        if tabs.is_empty() {
            return Err(input.fault(format_args!(
                "there is no sheet {}, only {}",
                quoted(wanted),
                listed(&names)
            )));
        }
    }

    let (mut tables, mut headerless) = (Vec::new(), Vec::new());
    for tab in tabs {
        match first_header(&tab.grid, candidates) {
            Ok(found) => tables.push((tab, found)),
            Err(Some(mut miss)) => {
                miss.message = format!("sheet {}: {}", title(&tab), miss.message);
                headerless.push((tab, miss));
            }
            Err(None) => {}
        }
    }
    tables.sort_by_key(|(tab, found)| (tab.is_hidden, found.candidate));
    let Some((first, found)) = tables.first() else {
        return Err(no_header(input, headerless.into_iter().map(|(_, miss)| miss).collect()));
    };
    let choice = SheetChoice {
        first: first.name.clone(),
        candidate: found.candidate,
        width: first.grid.row(found.header).width(),
        wants_all: matches!(wanted, Sheets::All),
        is_of_pay: candidates[0].kind.is_of_pay(),
    };
    let is_alike = |(tab, found): &&(Tab, Found)| !tab.is_hidden && found.candidate == choice.candidate;
    let count = if choice.wants_all { tables.iter().filter(is_alike).count().max(1) } else { 1 };
    let unread = tables.split_off(count);
    let mut source = joined(input, tables);
    headerless.iter().for_each(|(tab, miss)| choice.tell_of_headerless(tab, miss, &mut source.findings));
    unread.iter().for_each(|(tab, found)| choice.tell_of_unread(tab, found, &mut source.findings));
    Ok(source)
}

/// The sheets that are read, as one.
fn joined(input: &Input, mut tables: Vec<(Tab, Found)>) -> Source {
    let mut sections: Vec<Section> = Vec::new();
    for (tab, found) in &tables {
        sections.push(section(sections.last().map_or(0, |above| above.rows.end), &tab.grid, found));
    }
    let candidate = tables[0].1.candidate;
    if let [(tab, _)] = &tables[..] {
        let name = format!("{}, sheet {}", input.name, title(tab));
        return Source {
            findings: Findings::about(&name),
            name,
            grid: tables.remove(0).0.grid,
            candidate,
            sections,
        };
    }
    let mut findings = Findings::about(&input.name);
    let titles: Vec<String> = tables.iter().map(|(tab, _)| title(tab)).collect();
    findings.note(format_args!("read the sheets {}", listed(&titles)));
    warn_of_copies(tables.iter().map(|(tab, _)| tab), &mut findings);
    let grid = Grid::joined(tables.into_iter().map(|(tab, _)| (tab.name, tab.grid)));
    Source { name: input.name.clone(), grid, candidate, sections, findings }
}

/// The section for a grid that has `top` rows of other sheets above it.
fn section(top: usize, grid: &Grid, found: &Found) -> Section {
    Section {
        rows: top..top + grid.len(),
        header: top + found.header,
        passed_over: found.passed_over.map(|row| top + row),
    }
}

fn open_text(
    input: &Input,
    encoding: Option<&'static Encoding>,
    candidates: &[Headers<'_>],
) -> Result<Source> {
    let text = load::text(input, encoding)?;
    let mut misses = Vec::new();
    for separator in delimited::separators(&text) {
        let read = |most_rows: usize| {
            delimited::read(&text, separator, most_rows).map_err(|cause| input.fault(cause))
        };
        let top = read(MOST_ROWS_SEARCHED)?;
        let found = match first_header(&top, candidates) {
            Ok(found) => found,
            Err(miss) => {
                misses.extend(miss);
                continue;
            }
        };
        // A title may hold any quotes, but from the header down a broken quote hides rows.
        if let Some((line, cause)) = delimited::broken_quotes(&text, separator)
            .find(|&(line, _)| line >= top.row(found.header).line().number)
        {
            return Err(input.fault(format_args!("line {line}: {cause}")));
        }
        let (name, findings) = (input.name.clone(), Findings::about(&input.name));
        let grid = read(usize::MAX)?;
        let sections = vec![section(0, &grid, &found)];
        return Ok(Source { name, grid, candidate: found.candidate, sections, findings });
    }
    // Many programs export a page of HTML under the name .xls.
    if text.trim_start().starts_with('<') || text.starts_with("MIME-Version") {
        return Err(
            input.fault("a web page or XML is not read; open it in a spreadsheet, and save it as .xlsx")
        );
    }
    Err(no_header(input, misses))
}

fn no_header(input: &Input, misses: Vec<NearMiss>) -> Failure {
    input.fault(
        misses
            .into_iter()
            .min_by_key(NearMiss::distance)
            .map_or("the file is empty".to_owned(), |miss| miss.message),
    )
}
