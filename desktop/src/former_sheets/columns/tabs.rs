//! Notes and warnings about a workbook's sheets that are not read, or are copies of each other.

use std::hash::{DefaultHasher, Hash, Hasher};

use foldhash::HashMap;

use super::search::{Found, NearMiss};
use crate::failure::{pasteable, quoted};
use crate::former_sheets::cells::holds_number;
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::workbook::Tab;

const UNREAD: &str = "sheets that are not read";

/// The first sheet that is read, and what was asked for.
pub struct SheetChoice {
    pub first: String,
    /// Which kind of table the first sheet has.
    pub candidate: usize,
    /// The width of the first sheet's header.
    pub width: usize,
    pub wants_all: bool,
    pub is_of_pay: bool,
}

impl SheetChoice {
    pub fn tell_of_headerless(&self, tab: &Tab, miss: &NearMiss, findings: &mut Findings) {
        findings.note(format_args!("skipped the sheet {}, which has no such header", title(tab)));
        // A summary or a list of rates is narrower than a week whose heading was mistyped.
        let is_as_wide = tab.grid.width() + 1 >= self.width;
        if self.wants_all && !tab.is_hidden && is_as_wide && has_numbers(tab) {
            findings.warn(UNREAD, || {
                let (title, cause) = (title(tab), &miss.message);
                format!(
                    "the sheet {title} has numbers, but is not read; hide it if it holds no pay. In {cause}"
                )
            });
        }
    }

    pub fn tell_of_unread(&self, tab: &Tab, found: &Found, findings: &mut Findings) {
        let [first, own] = [&self.first, &tab.name].map(|name| pasteable(name).unwrap_or("NAME".to_owned()));
        let title = title(tab);
        if tab.is_hidden {
            findings.note(format_args!("skipped the sheet {title}; --sheet {own} reads it"));
        } else if found.candidate != self.candidate {
            let message =
                format!("skipped the sheet {title}, which has another layout; --sheet {own} reads it");
            if self.wants_all { findings.warn(UNREAD, || message) } else { findings.note(message) }
        } else {
            let or_all = if self.is_of_pay { " for one, or --all-sheets if they add up" } else { "" };
            findings.warn(UNREAD, || {
                format!(
                    "the sheet {title} has a header too, but is not read. \
                     Add --sheet {first} or --sheet {own}{or_all}"
                )
            });
        }
    }
}

/// A week's tab is often made by copying the last one.
pub fn warn_of_copies<'t>(tabs: impl Iterator<Item = &'t Tab>, findings: &mut Findings) {
    let mut originals: HashMap<u64, &Tab> = HashMap::default();
    for tab in tabs.filter(|tab| has_numbers(tab)) {
        let mut contents = DefaultHasher::new();
        tab.grid
            .rows()
            .flat_map(|row| row.cells())
            .for_each(|cell| (cell.column, cell.text).hash(&mut contents));
        if let Some(original) = originals.insert(contents.finish(), tab) {
            findings.warn("copied sheets", || {
                format!(
                    "the sheets {} and {} have the same cells, and both are counted; \
                     hide one if it is a copy, or else write each one's week above its header",
                    title(original),
                    title(tab)
                )
            });
        }
    }
}

fn has_numbers(tab: &Tab) -> bool {
    tab.grid.rows().any(|row| row.cells().any(holds_number))
}

pub fn title(tab: &Tab) -> String {
    quoted(&tab.name) + if tab.is_hidden { " (hidden)" } else { "" }
}
