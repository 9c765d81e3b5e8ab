//! One person's row twice, and one person under two spellings.

use std::fmt::Display;
use std::hash::{BuildHasher, Hash};

use foldhash::HashMap;

use crate::failure::quoted;
use crate::former_sheets::columns::Role;
use crate::former_sheets::findings::Findings;
use crate::former_sheets::rows::{Record, Table};

/// Over three times the rows that a workbook's sheet can have. Remembering this many takes about 200 MB.
const MOST_REMEMBERED: usize = 3_500_000;

/// Hashes stand for the names, so that a file of millions of rows needs no copy of them.
pub struct Repeats<'a> {
    table: &'a Table<'a>,
    /// The role of the column that tells a person's rows apart.
    period: Role,
    /// By the hash of a name in lower case: the hash of its first spelling, and that spelling's row.
    spellings: HashMap<u64, (u32, u32)>,
    /// The first row with each person and period.
    rows: HashMap<u64, u32>,
    lower_case: String,
}

impl<'a> Repeats<'a> {
    pub fn new(table: &'a Table<'a>, period: Role) -> Self {
        Self {
            table,
            period,
            spellings: HashMap::default(),
            rows: HashMap::default(),
            lower_case: String::new(),
        }
    }

    /// `name` is the record's [`person`](Record::person).
    pub fn see(
        &mut self,
        record: &Record<'_, '_>,
        name: &str,
        period: Option<impl Hash>,
        findings: &mut Findings,
    ) {
        if self.spellings.len().max(self.rows.len()) == MOST_REMEMBERED {
            let doubt = || {
                format!("only the first {MOST_REMEMBERED} records are checked for repeats; split the file")
            };
            return findings.warn("limits", doubt);
        }
        let role = self.period;
        self.check_case(record, name, findings);
        match period {
            None if role == Role::Date => {}
            Some(period) => self.check_repeat(record, hash((name, period)), Some(&role), findings),
            // Each row of a tax file is taxed from the lowest band, so a person on two rows pays too little.
            None if role == Role::Year && !record.layout.is_own => {
                self.check_repeat(record, hash(name), None, findings);
            }
            // Labcade's own output has no labels between its weeks, so a name may come twice in it.
            None if record.layout.is_own => {}
            None => match dates_of_sheet(record) {
                Some(dates) => self.check_repeat(record, hash((name, dates)), Some(&role), findings),
                None => self.check_repeat(record, hash((name, record.block)), None, findings),
            },
        }
    }

    fn check_case(&mut self, record: &Record<'_, '_>, name: &str, findings: &mut Findings) {
        if name.is_ascii() {
            name.clone_into(&mut self.lower_case);
            self.lower_case.make_ascii_lowercase();
        } else {
            self.lower_case = name.to_lowercase();
        }
        let own = (hash(name) as u32, record.row.index as u32);
        let (spelling, index) = *self.spellings.entry(hash(&self.lower_case)).or_insert(own);
        if spelling != own.0 {
            findings.warn("names that differ only in case", || {
                let first = self.table.grid.row(index as usize);
                format!(
                    "{} on line {} and {} on line {} differ only in case, and are read as two people; \
                     spell them alike if they are one",
                    quoted(&self.table.layout_of(first).name(first)),
                    first.line(),
                    quoted(record.name),
                    record.row.line()
                )
            });
        }
    }

    fn check_repeat(
        &mut self,
        record: &Record<'_, '_>,
        key: u64,
        same: Option<&dyn Display>,
        findings: &mut Findings,
    ) {
        let index = record.row.index as u32;
        let first = *self.rows.entry(key).or_insert(index);
        if first != index {
            findings.warn("repeated rows", || {
                let (first, line) = (self.table.grid.row(first as usize).line(), record.row.line());
                let (name, same) =
                    (quoted(record.name), same.map(|same| format!(" and {same}")).unwrap_or_default());
                format!(
                    "lines {first} and {line} have the same person{same}, and each is counted by itself; \
                     if {name} should be there once, join the rows or remove one"
                )
            });
        }
    }
}

/// The first day's heading, if it has a date and several sheets are read. Sheets that share it are one week.
fn dates_of_sheet<'a>(&Record { layout, row, .. }: &Record<'a, '_>) -> Option<&'a str> {
    row.line().sheet?;
    let mut days = layout.columns.iter().filter(|column| column.role.day().is_some());
    Some(layout.header.text(days.next()?.index)).filter(|heading| heading.contains(char::is_numeric))
}

fn hash(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}
