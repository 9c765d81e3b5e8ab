//! What the reader has to say about a file: notes, warnings and faults.

use std::fmt::Display;

use crate::failure::{Failure, Result, listed, note};
use crate::former_sheets::load::Row;

/// How many faults, or warnings of one kind, are spelt out.
const MOST_SHOWN: usize = 10;

/// Why a row was skipped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skipped {
    Title,
    Header,
    DayNumbers,
    Label,
    Totals,
}

pub struct Findings {
    file: String,
    notes: Shown<String>,
    /// Each topic with its first note, and how many more it has.
    first_notes: Vec<(&'static str, String, usize)>,
    skipped: Vec<(Skipped, Shown<String>)>,
    warnings: Vec<(&'static str, Shown<String>)>,
    faults: Vec<String>,
}

/// The first few of something, and how many there were in all.
#[derive(Default)]
struct Shown<T> {
    first: Vec<T>,
    count: usize,
}

impl<T: PartialEq> Shown<T> {
    fn push(&mut self, make: impl FnOnce() -> T) {
        if self.first.len() < MOST_SHOWN {
            let item = make();
            if self.first.contains(&item) {
                return;
            }
            self.first.push(item);
        }
        self.count += 1;
    }

    fn unshown(&self) -> usize {
        self.count - self.first.len()
    }
}

fn group<K: PartialEq, T: Default>(groups: &mut Vec<(K, Shown<T>)>, key: K) -> &mut Shown<T> {
    let index = groups.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
        groups.push((key, Shown::default()));
        groups.len() - 1
    });
    &mut groups[index].1
}

impl Findings {
    pub fn about(file: impl Display) -> Self {
        let file = file.to_string();
        Self {
            file,
            notes: Shown::default(),
            first_notes: Vec::new(),
            skipped: Vec::new(),
            warnings: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// For a pass over the rows whose findings another pass reports.
    pub fn unheard() -> Self {
        Self::about("")
    }

    pub fn note(&mut self, message: impl Display) {
        self.notes.push(|| message.to_string());
    }

    /// A note that many rows may cause. Only the first note of a `topic` is spelt out, and the rest are counted.
    pub fn note_first(&mut self, topic: &'static str, message: impl FnOnce() -> String) {
        match self.first_notes.iter_mut().find(|(other, ..)| *other == topic) {
            Some((.., more)) => *more += 1,
            None => self.first_notes.push((topic, message(), 0)),
        }
    }

    pub fn skip(&mut self, why: Skipped, row: Row<'_>) {
        group(&mut self.skipped, why).push(|| row.line().to_string());
    }

    /// Warns that something may have been misread. `topic` names such warnings, as in "3 more `topic`".
    pub fn warn(&mut self, topic: &'static str, message: impl FnOnce() -> String) {
        group(&mut self.warnings, topic).push(message);
    }

    pub fn fault(&mut self, cause: impl Display) {
        if !self.has_enough_faults() {
            self.faults.push(format!("{}: {cause}", self.file));
        }
    }

    pub fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    /// Whether reading further would add nothing to the report.
    pub fn has_enough_faults(&self) -> bool {
        self.faults.len() >= MOST_SHOWN
    }

    pub fn stop_at_faults(&self) -> Result<()> {
        if self.has_faults() { Err(Failure::Faults(self.faults.clone())) } else { Ok(()) }
    }

    /// Fails if there are faults, or warnings under `--strict`. Otherwise prints the rest.
    pub fn report(mut self, is_strict: bool) -> Result<()> {
        let warnings = std::mem::take(&mut self.warnings);
        if is_strict {
            warnings.iter().flat_map(|(_, shown)| &shown.first).for_each(|warning| self.fault(warning));
        }
        self.stop_at_faults()?;

        let file = &self.file;
        for (why, lines) in &self.skipped {
            note(format_args!("note: {file}: skipped {}", skipped_rows(*why, lines)));
        }
        self.notes.first.iter().for_each(|text| note(format_args!("note: {file}: {text}")));
        if self.notes.unshown() > 0 {
            note(format_args!("note: {file}: and {} more like these", self.notes.unshown()));
        }
        for (topic, text, more) in &self.first_notes {
            let count =
                if *more > 0 { format!(" (the first of {} {topic})", more + 1) } else { String::new() };
            note(format_args!("note: {file}: {text}{count}"));
        }
        for (topic, shown) in &warnings {
            shown.first.iter().for_each(|text| note(format_args!("warning: {file}: {text}")));
            if shown.unshown() > 0 {
                note(format_args!("warning: {file}: and {} more {topic}", shown.unshown()));
            }
        }
        Ok(())
    }
}

fn skipped_rows(why: Skipped, lines: &Shown<String>) -> String {
    let (one, many) = match why {
        Skipped::Title => ("the row above the header", "rows above the header"),
        Skipped::Header => ("the repeated header", "repeated headers"),
        Skipped::DayNumbers => ("the days of the month", "rows with the days of the month"),
        Skipped::Label => ("the row with no amounts", "rows with no amounts"),
        Skipped::Totals => ("the totals row", "totals rows"),
    };
    match (&lines.first[..], lines.unshown()) {
        ([line], _) => format!("{one} on line {line}"),
        (all, 0) => format!("{} {many}, on lines {}", lines.count, listed(all)),
        (some, _) => format!("{} {many}, the first on line {}", lines.count, some[0]),
    }
}
