//! The steps that every file goes through, from its bytes to a table.

use encoding_rs::Encoding;
use labcade_core::rules::money::DecimalMark;

use super::checks;
use super::columns::header::{self, Headers};
use super::columns::source::{self, Sheets, Source};
use super::columns::{self, Choice, Kind, Role};
use super::findings::Findings;
use super::load::Input;
use super::rows::{Numbers, Table, formulas};
use crate::failure::{Failure, Result, listed, quoted};

/// How to read a file of any kind.
#[derive(Default)]
pub struct Options {
    pub columns: Vec<Choice>,
    pub sheets: Sheets,
    pub encoding: Option<&'static Encoding>,
    pub decimal: Option<DecimalMark>,
    pub rounds_cents: bool,
    /// Whether a warning is a fault.
    pub is_strict: bool,
}

/// Reads the files of one call, which may have a schedule before its main file.
pub struct Reader<'a> {
    pub options: &'a Options,
    /// The kinds of the files still to be read, in order.
    kinds: Vec<&'static Kind>,
    /// The `--column` flags that no header has matched yet.
    unmet: Vec<&'a Choice>,
}

impl<'a> Reader<'a> {
    pub fn new(options: &'a Options, kinds: Vec<&'static Kind>) -> Result<Self> {
        let roles: Vec<Role> = kinds.iter().flat_map(|kind| kind.roles).copied().collect();
        if let Some(Choice { role, .. }) = options.columns.iter().find(|choice| !roles.contains(&choice.role))
        {
            return Err(Failure::Usage(format!(
                "--column: the roles here are {}, not {role}",
                listed(&roles)
            )));
        }
        Ok(Self { options, kinds, unmet: options.columns.iter().collect() })
    }

    /// Reads the next file, and hands `then` its table and what has been found in it so far.
    pub fn read<T>(
        &mut self,
        input: Input,
        then: impl FnOnce(Table<'_>, Findings) -> Result<T>,
    ) -> Result<T> {
        let kind = self.kinds.remove(0);
        let choices: Vec<&Choice> =
            self.options.columns.iter().filter(|choice| kind.roles.contains(&choice.role)).collect();
        let headers = Headers { kind, choices: &choices };
        let sheets = if self.kinds.is_empty() { &self.options.sheets } else { &Sheets::First };
        let Source { name, grid, sections, mut findings } =
            source::open(input, self.options.encoding, sheets, headers)?;

        let layouts = columns::layouts(&grid, &sections, headers, &mut findings)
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
        let numbers = Numbers::settle(
            &layouts,
            grid.separator,
            kind.days_hold_hours,
            self.options.decimal,
            self.options.rounds_cents,
            &mut findings,
        );
        let table = Table { grid: &grid, layouts, numbers };
        checks::cells(&table, kind, &mut findings);
        then(table, findings)
    }
}
