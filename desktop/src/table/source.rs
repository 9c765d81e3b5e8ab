//! From a file to the one grid that has a header: the right separator, or the right sheet.

use encoding_rs::Encoding;

use super::Findings;
use super::header::{Headers, MOST_ROWS_SEARCHED, NearMiss};
use crate::failure::{Failure, Result};
use crate::files::Input;
use crate::grid::{Grid, delimited};

pub struct Source {
    /// What to call it in a message.
    pub name: String,
    pub grid: Grid,
    /// The index of its first header.
    pub header: usize,
    pub findings: Findings,
}

pub fn open(input: Input, encoding: Option<&'static Encoding>, headers: Headers<'_>) -> Result<Source> {
    let text = input.table_text(encoding)?;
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
    Err(no_header(&input, misses))
}

fn no_header(input: &Input, misses: Vec<NearMiss>) -> Failure {
    input.fault(misses.into_iter().min().map_or("the file is empty".to_owned(), |miss| miss.message))
}
