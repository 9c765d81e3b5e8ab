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

/// The kinds of table that one file may be, the likeliest first.
pub type Kinds = &'static [&'static Kind];

/// Reads the files of one call, which may have a schedule before its main file.
pub struct Reader<'a> {
    pub options: &'a Options,
    /// The files still to be read, in order.
    files: Vec<Kinds>,
    /// The `--column` flags that no header has matched yet.
    unmet: Vec<&'a Choice>,
}

fn is_for(kinds: Kinds, choice: &Choice) -> bool {
    kinds.iter().any(|kind| kind.roles.contains(&choice.role))
}

impl<'a> Reader<'a> {
    pub fn new(options: &'a Options, files: Vec<Kinds>) -> Result<Self> {
        let is_useless = |choice: &&Choice| !files.iter().any(|kinds| is_for(kinds, choice));
        if let Some(Choice { role, .. }) = options.columns.iter().find(is_useless) {
            let is_here =
                |role: &&Role| files.iter().copied().flatten().any(|kind| kind.roles.contains(role));
            let roles: Vec<&Role> = Role::NAMED.iter().filter(is_here).collect();
            return Err(Failure::Usage(format!(
                "--column: the roles here are {}, not {role}",
                listed(&roles)
            )));
        }
        Ok(Self { options, files, unmet: options.columns.iter().collect() })
    }

    /// Reads the next file, and hands `then` its table and what has been found in it so far.
    pub fn read<T>(
        &mut self,
        input: Input,
        then: impl FnOnce(Table<'_>, Findings) -> Result<T>,
    ) -> Result<T> {
        let kinds = self.files.remove(0);
        let choices: Vec<&Choice> =
            self.options.columns.iter().filter(|choice| is_for(kinds, choice)).collect();
        let fitting =
            kinds.iter().filter(|kind| choices.iter().all(|choice| kind.roles.contains(&choice.role)));
        let candidates: Vec<Headers<'_>> = fitting.map(|kind| Headers { kind, choices: &choices }).collect();
        if candidates.is_empty() {
            let cause =
                "--column: a file has a column for each day or a row for each shift, not the roles of both";
            return Err(Failure::Usage(cause.to_owned()));
        }
        let sheets = if self.files.is_empty() { &self.options.sheets } else { &Sheets::First };
        let Source { name, grid, candidate, sections, mut findings } =
            source::open(input, self.options.encoding, sheets, &candidates)?;

        let headers @ Headers { kind, .. } = candidates[candidate];
        let layouts = columns::layouts(&grid, &sections, headers, &mut findings)
            .map_err(|cause| Failure::of(&name, cause))?;
        self.unmet.retain(|choice| {
            !is_for(kinds, choice) || !layouts.iter().any(|layout| header::is_met_by(choice, layout.header))
        });
        let may_be_met_later = |choice: &Choice| self.files.iter().any(|kinds| is_for(kinds, choice));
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
        let table = Table { grid: &grid, kind, layouts, numbers };
        checks::check_table(&table, &mut findings);
        then(table, findings)
    }
}
