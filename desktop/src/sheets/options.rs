//! What the user has said about how to read a file.

use std::str::FromStr;

use chrono::Weekday;
use encoding_rs::Encoding;
use labcade_core::rules::money::DecimalMark;
use labcade_core::rules::name::Name;

use super::roles::{ColumnRole, ROLES, Subject};
use super::{Accept, Book};
use crate::failure::{Failure, Result, listed};

#[derive(Clone, Default)]
pub struct Options {
    pub columns: Vec<Choice>,
    pub skips: Vec<Skip>,
    pub accepted: Vec<Accept>,
    pub sheets: Sheets,
    pub encoding: Option<&'static Encoding>,
    pub decimal: Option<DecimalMark>,
    pub rounds_cents: bool,
    /// Whose file it is, if it has no column of names.
    pub name: Option<Name>,
}

/// Which sheets of a workbook to read.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Sheets {
    /// The one that has a table.
    #[default]
    Only,
    Named(String),
    /// Those whose tables have dates.
    Dated,
    All,
}

/// `--column HEADING=ROLE`
#[derive(Clone)]
pub struct Choice {
    pub heading: String,
    role: String,
}

impl Choice {
    /// The role that the flag gives in a file about `subject`, and a day's place in the week.
    pub fn role(&self, subject: Subject) -> Option<(ColumnRole, Option<Weekday>)> {
        let weekday: Option<Weekday> = self.role.parse().ok();
        let flag = if weekday.is_some() { ColumnRole::Day.about().flag } else { &self.role };
        let about = ROLES.iter().find(|about| about.subjects.contains(&subject) && about.flag == flag)?;
        Some((about.role, weekday))
    }
}

impl FromStr for Choice {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let (heading, role) = text.rsplit_once('=').ok_or("write HEADING=ROLE, as in Tips=extra")?;
        Ok(Self { heading: heading.trim().to_owned(), role: role.trim().to_lowercase() })
    }
}

/// `--skip HEADING=VALUE`
#[derive(Clone)]
pub struct Skip {
    pub heading: String,
    pub value: String,
}

impl Skip {
    /// Case and spacing make no difference.
    pub fn matches(&self, text: &str) -> bool {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            let is_shown = |next: &char| !next.is_whitespace() && !next.is_control();
            text.chars().filter(is_shown).flat_map(char::to_lowercase)
        }
        letters(text).eq(letters(&self.value))
    }
}

impl FromStr for Skip {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let (heading, value) = text.split_once('=').ok_or("write HEADING=VALUE, as in Status=Cancelled")?;
        Ok(Self { heading: heading.trim().to_owned(), value: value.to_owned() })
    }
}

impl Options {
    /// The headings that flags name, and that a file about `subject` must therefore have.
    pub(super) fn headings(&self, subject: Subject) -> impl Iterator<Item = &str> {
        let own = self.columns.iter().filter(move |choice| choice.role(subject).is_some());
        own.map(|choice| &*choice.heading).chain(self.skips.iter().map(|skip| &*skip.heading))
    }

    /// The options for a file of people, and for the `schedule` that goes with it.
    /// A column to ignore may be in either, and the flags for sheets and rows are for the people.
    pub fn shared(&self, people: &Book, schedule: &Book) -> [Self; 2] {
        let columns = |is_own: &dyn Fn(&str) -> bool| {
            let applies = |choice: &&Choice| choice.role != "ignore" || is_own(&choice.heading);
            self.columns.iter().filter(applies).cloned().collect()
        };
        let of_people = columns(&|heading| people.has_heading(heading) || !schedule.has_heading(heading));
        let of_schedule = columns(&|heading| schedule.has_heading(heading));
        [
            Self { columns: of_people, ..self.clone() },
            Self { columns: of_schedule, sheets: Sheets::Only, skips: Vec::new(), ..self.clone() },
        ]
    }

    /// Refuses a `--column` whose role none of the call's files can have.
    pub fn check_roles(&self, subjects: &[Subject]) -> Result<()> {
        let is_useless = |choice: &&Choice| subjects.iter().all(|&subject| choice.role(subject).is_none());
        let Some(Choice { role, .. }) = self.columns.iter().find(is_useless) else { return Ok(()) };
        let here =
            ROLES.iter().filter(|about| subjects.iter().any(|subject| about.subjects.contains(subject)));
        let flags: Vec<&str> = here.map(|about| about.flag).collect();
        Err(Failure::Usage(format!("--column: the roles here are {}, not {role}", listed(&flags))))
    }
}
