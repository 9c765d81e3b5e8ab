//! The one reader behind pay, tax and schedule files. Every number is used or accounted for.
//!
//! 1. `source` picks the separator or the sheet that has a header.
//! 2. `header` and `layout` turn headings into roles.
//! 3. `numbers` and `records` turn rows into records, or into faults.
//! 4. `checks` only warn, and change no result.

mod checks;
mod commas;
mod findings;
mod formulas;
mod header;
mod heading;
mod hours;
mod layout;
mod mark;
mod numbers;
mod records;
mod role;
mod source;
mod totals;
mod week;

pub use checks::{Namesakes, amounts_in_label, is_comment, spelling};
pub use findings::{Findings, Skipped};
pub use heading::{Heading, is_among, split_unit};
pub use hours::HOUR;
pub use layout::{Column, Layout};
pub use numbers::{hundredths_of_hours, is_dash, is_number};
pub use records::{Record, Value};
pub use role::{Choice, Kind, Rank, Role};
pub use week::{MONTHS, ORDINALS};

use encoding_rs::Encoding;

use crate::args::ReadArgs;
use crate::failure::{Failure, Result, listed, quoted};
use crate::files::Input;
use crate::grid::{Grid, Row};
use header::Headers;
use numbers::Numbers;
use source::Source;

pub struct Table<'a> {
    grid: &'a Grid,
    pub layouts: Vec<Layout<'a>>,
    pub numbers: Numbers,
}

/// The flags of one call, which may read a schedule before its main file.
pub struct Reader<'a> {
    pub args: &'a ReadArgs,
    encoding: Option<&'static Encoding>,
    /// The kinds of the files still to be read, in order.
    kinds: Vec<&'static Kind>,
    /// The `--column` flags that no header has matched yet.
    unmet: Vec<&'a Choice>,
}

impl<'a> Reader<'a> {
    pub fn new(
        args: &'a ReadArgs,
        encoding: Option<&'static Encoding>,
        kinds: Vec<&'static Kind>,
    ) -> Result<Self> {
        let roles: Vec<Role> = kinds.iter().flat_map(|kind| kind.roles).copied().collect();
        if let Some(Choice { role, .. }) = args.column.iter().find(|choice| !roles.contains(&choice.role)) {
            return Err(Failure::Usage(format!(
                "--column: the roles here are {}, not {role}",
                listed(&roles)
            )));
        }
        Ok(Self { args, encoding, kinds, unmet: args.column.iter().collect() })
    }

    /// Reads the next file, and hands `then` its table and what has been found in it so far.
    pub fn read<T>(
        &mut self,
        input: Input,
        then: impl FnOnce(Table<'_>, Findings) -> Result<T>,
    ) -> Result<T> {
        let kind = self.kinds.remove(0);
        let choices: Vec<&Choice> =
            self.args.column.iter().filter(|choice| kind.roles.contains(&choice.role)).collect();
        let headers = Headers { kind, choices: &choices };
        let sheet = self.args.sheet.as_deref().filter(|_| self.kinds.is_empty());
        let Source { name, grid, header, mut findings } = source::open(input, self.encoding, sheet, headers)?;

        let header = grid.row(header);
        let layouts = layout::layouts(&grid, header, headers, &mut findings)
            .map_err(|cause| Failure::of(&name, cause))?;
        self.unmet.retain(|choice| {
            !kind.roles.contains(&choice.role)
                || !layouts.iter().any(|layout| header::is_met_by(choice, layout.header))
        });
        let may_be_met_later =
            |choice: &Choice| self.kinds.iter().any(|kind| kind.roles.contains(&choice.role));
        if let Some(choice) = self.unmet.iter().find(|choice| !may_be_met_later(choice)) {
            let (heading, found) = (quoted(&choice.heading), header::headings_of(layouts[0].header));
            return Err(Failure::of(name, format_args!("--column: there is no heading {heading}; {found}")));
        }

        if grid.separator.is_none() {
            formulas::check(&layouts, &mut findings);
        }
        findings.stop_at_faults()?;
        let numbers =
            Numbers::settle(&layouts, grid.separator, kind.days_hold_hours, self.args, &mut findings);
        let table = Table { grid: &grid, layouts, numbers };
        checks::cells(&table, kind, header, &mut findings);
        then(table, findings)
    }
}

impl Table<'_> {
    pub fn has(&self, role: Role) -> bool {
        self.layouts.iter().any(|layout| layout.position(role).is_some())
    }

    /// The text that a row has in the column with this role.
    fn text<'r>(&self, row: Row<'r>, role: Role) -> &'r str {
        let layout = self.layouts.iter().rfind(|layout| layout.header.index < row.index);
        layout.and_then(|layout| layout.position(role)).map_or("", |column| row.text(column))
    }

    /// The headings of the columns that have any of these roles, each once.
    pub fn titles(&self, roles: &[Role]) -> Vec<String> {
        let mut titles = indexmap::IndexSet::new();
        for layout in &self.layouts {
            let columns = layout.columns.iter().filter(|column| roles.contains(&column.role));
            titles.extend(columns.map(|column| layout.title(column.index)));
        }
        titles.into_iter().collect()
    }
}
