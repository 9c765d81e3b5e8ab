//! From a file to the one grid that has a header: the right separator, or the right sheet.

use encoding_rs::Encoding;

use super::header::{Headers, MOST_ROWS_SEARCHED, NearMiss};
use crate::failure::{Failure, Result, listed, pasteable, quoted};
use crate::sheets::findings::Findings;
use crate::sheets::load::{self, Grid, Input, delimited, workbook};

pub struct Source {
    /// What to call it in a message.
    pub name: String,
    pub grid: Grid,
    /// The index of its first header.
    pub header: usize,
    pub findings: Findings,
}

pub fn open(
    input: Input,
    encoding: Option<&'static Encoding>,
    sheet: Option<&str>,
    headers: Headers<'_>,
) -> Result<Source> {
    match sheet {
        _ if workbook::is_workbook(&input.bytes) => open_workbook(&input, sheet, headers),
        Some(_) => Err(input.fault("--sheet is for a workbook, and this is text")),
        None => open_text(&input, encoding, headers),
    }
}

fn open_workbook(input: &Input, wanted: Option<&str>, headers: Headers<'_>) -> Result<Source> {
    let mut sheets = workbook::read(&input.bytes).map_err(|cause| input.fault(cause))?;
    if let Some(wanted) = wanted {
        let names: Vec<String> = sheets.iter().map(|(name, _)| quoted(name)).collect();
        sheets.retain(|(name, _)| name.trim().to_lowercase() == wanted.trim().to_lowercase());
        if sheets.is_empty() {
            return Err(input.fault(format_args!(
                "there is no sheet {}, only {}",
                quoted(wanted),
                listed(&names)
            )));
        }
    }

    let (mut tables, mut others, mut misses) = (Vec::new(), Vec::new(), Vec::new());
    for (name, grid) in sheets {
        match headers.first(&grid).map(|header| header.index) {
            Ok(header) => tables.push((name, grid, header)),
            Err(Some(mut miss)) => {
                miss.message = format!("sheet {}: {}", quoted(&name), miss.message);
                misses.push(miss);
                others.push(name);
            }
            Err(None) => {}
        }
    }
    let mut tables = tables.into_iter();
    let (sheet, grid, header) = tables.next().ok_or_else(|| no_header(input, misses))?;
    let name = format!("{}, sheet {}", input.name, quoted(&sheet));
    let mut findings = Findings::about(&name);
    for other in others {
        findings.note(format_args!("skipped the sheet {}, which has no such header", quoted(&other)));
    }
    for (other, ..) in tables {
        findings.warn("sheets that are not read", || {
            let [own, next] = [&sheet, &other].map(|name| pasteable(name).unwrap_or("NAME".to_owned()));
            let other = quoted(&other);
            format!(
                "the sheet {other} has a header too, but is not read. Add --sheet {own} or --sheet {next}"
            )
        });
    }
    Ok(Source { name, grid, header, findings })
}

fn open_text(input: &Input, encoding: Option<&'static Encoding>, headers: Headers<'_>) -> Result<Source> {
    let text = load::text(input, encoding)?;
    let mut misses = Vec::new();
    for separator in delimited::separators(&text) {
        let read = |most_rows: usize| {
            delimited::read(&text, separator, most_rows).map_err(|cause| input.fault(cause))
        };
        let top = read(MOST_ROWS_SEARCHED)?;
        let header = match headers.first(&top) {
            Ok(header) => header,
            Err(miss) => {
                misses.extend(miss);
                continue;
            }
        };
        // A title may hold any quotes, but below it a broken one hides rows.
        if let Some((line, cause)) =
            delimited::broken_quotes(&text, separator).find(|&(line, _)| line >= header.line())
        {
            return Err(input.fault(format_args!("line {line}: {cause}")));
        }
        let (name, findings) = (input.name.clone(), Findings::about(&input.name));
        return Ok(Source { name, grid: read(usize::MAX)?, header: header.index, findings });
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
