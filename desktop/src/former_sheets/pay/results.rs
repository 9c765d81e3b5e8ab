//! The weeks of a timesheet or a roster, printed one by one or added up by name.

use std::borrow::Cow;
use std::io::Write;

use labcade_core::rules::money::Money;

use super::PayOptions;
use super::amounts::{Amounts, KEYS, places_shown};
use super::by_name::ByName;
use crate::failure::{Result, listed};
use crate::former_sheets::cells::hours::Hours;
use crate::former_sheets::columns::Role;
use crate::former_sheets::load::Row;
use crate::former_sheets::report::{self, Columns, Emit, Format, Line, Period};
use crate::former_sheets::rows::Table;

pub type EmitWeek<'a> = &'a mut dyn FnMut(&str, Option<Period<'_>>, &Amounts) -> Result<()>;

pub struct Results<'a> {
    table: &'a Table<'a>,
    options: &'a PayOptions,
    places: Vec<usize>,
    by_name: Option<ByName<'a>>,
}

impl<'a> Results<'a> {
    pub fn new(table: &'a Table<'a>, options: &'a PayOptions) -> Self {
        let places = places_shown(table, options);
        let by_name = options.by_name.then(|| ByName::new(places.len()));
        Self { table, options, places, by_name }
    }

    /// Call this for each week before reporting the findings, since a sum that is too large is a fault.
    pub fn add(
        &mut self,
        name: Cow<'a, str>,
        row: Row<'_>,
        amounts: &Amounts,
    ) -> std::result::Result<(), String> {
        self.by_name.as_mut().map_or(Ok(()), |by_name| by_name.add(name, row, amounts.at(&self.places)))
    }

    /// `weeks` emits every week again, and `days` says what the days' pay came from.
    pub fn print(
        self,
        weeks: &dyn Fn(EmitWeek<'_>) -> Result<()>,
        days: &str,
        out: &mut dyn Write,
    ) -> Result<()> {
        let Self { table, options, places, by_name } = self;
        let amounts: &[&str] = &places.iter().map(|&place| KEYS[place]).collect::<Vec<&str>>();
        let each_week = |emit: Emit<'_>| {
            let mut shown: Vec<Money> = Vec::new();
            weeks(&mut |name, period, amounts| {
                shown.clear();
                shown.extend(amounts.at(&places));
                emit(Line { name, period, amounts: &shown })
            })
        };
        match by_name {
            Some(by_name) => {
                let columns = Columns { period: Some("weeks"), amounts };
                report::print(options.format, &columns, &by_name.into_lines(), out)?;
            }
            None => {
                report::print(options.format, &Columns { period: Some("week"), amounts }, &each_week, out)?
            }
        }
        if options.format == Format::Table {
            writeln!(out, "\nAdded up: {days}{}", extras(table, options))?;
        }
        Ok(())
    }
}

fn extras(table: &Table<'_>, options: &PayOptions) -> String {
    let mut text = String::new();
    for (role, what) in [(Role::Extra, "extra pay"), (Role::Overtime, "hours at time and a half")] {
        if table.has(role) {
            text += &format!("; {} as {what}", listed(&table.headings_of(&[role])));
        }
    }
    if let Some(limit) = options.overtime {
        text += &format!("; half the rate again past {} hours a week", Hours(limit));
    }
    text
}
