//! Rows to records: each row of a pay or tax file is a label, a totals row or a person.

use labcade_core::rules::name::Name;

use super::totals::{Evidence, Label, Sums, WeekSign};
use super::{Record, Table, Unwatched, Value, Watcher};
use crate::failure;
use crate::former_sheets::cells::{is_among, is_number, week};
use crate::former_sheets::columns::{Column, Layout, Role};
use crate::former_sheets::findings::{Findings, Skipped};
use crate::former_sheets::load::Row;
use crate::former_sheets::report::Period;

/// What is done with each record. Its error is a fault.
type Visit<'a, 'f> = &'f mut dyn FnMut(&Record<'a, '_>, &mut Findings) -> Result<(), String>;

impl<'a> Table<'a> {
    /// Visits each person. Everything else in the rows goes to `findings`.
    pub fn records(
        &'a self,
        watcher: &mut dyn Watcher<'a>,
        findings: &mut Findings,
        mut visit: impl FnMut(&Record<'a, '_>, &mut Findings) -> Result<(), String>,
    ) {
        let mut reader = RowReader {
            table: self,
            sums: Sums::new(self.numbers.are_rounded()),
            watcher,
            values: Vec::new(),
            unreadable: Vec::new(),
            block: 0,
            starts_block: true,
            people: 0,
        };
        for layout in &self.layouts {
            let places = Places::of(layout);
            for run in layout.runs() {
                reader.watcher.header(findings);
                reader.sums.pass_header();
                reader.end_block();
                for row in run {
                    reader.read(places, row, findings, &mut visit);
                    if findings.has_enough_faults() {
                        return;
                    }
                }
            }
        }
        reader.watcher.end(&reader.sums, findings);
        if reader.people == 0 {
            findings.note("the file has a header, but no records");
        }
    }

    /// Visits each person again, for printing once the findings are reported. Reading twice saves keeping the records.
    pub fn records_again(
        &'a self,
        mut visit: impl FnMut(&Record<'a, '_>) -> failure::Result<()>,
    ) -> failure::Result<()> {
        let mut outcome = Ok(());
        self.records(&mut Unwatched, &mut Findings::unheard(), |record, _| {
            if outcome.is_ok() {
                outcome = visit(record);
            }
            Ok(())
        });
        outcome
    }
}

/// Where a layout has its names and weeks.
#[derive(Clone, Copy)]
struct Places<'a> {
    layout: &'a Layout<'a>,
    name: Option<usize>,
    /// The week's column. It is `None` too if the column is left empty.
    week: Option<usize>,
    income: Option<usize>,
    /// In a roster, the columns of a shift's date, start and finish.
    when: Option<[Option<usize>; 3]>,
}

impl<'a> Places<'a> {
    fn of(layout: &'a Layout<'a>) -> Self {
        let is_used = |&column: &usize| {
            let has_amounts = |row: Row<'a>| {
                layout.cells(row).any(|(_, column)| column.is_some_and(|column| column.role.is_added()))
            };
            let has_week =
                |row: Row<'a>| row.cell(column).is_some_and(|cell| Label::of(cell.text) != Label::Total);
            layout.rows().any(|row| has_week(row) && has_amounts(row))
        };
        let (name, income) = (layout.position(Role::Name), layout.position(Role::Income));
        let when = layout
            .kind
            .is_of_shifts()
            .then(|| [Role::Date, Role::Start, Role::Finish].map(|role| layout.position(role)));
        let week = layout.position(Role::Week).filter(|column| when.is_none() && is_used(column));
        Self { layout, name, week, income, when }
    }

    /// A row's week, its week cell's text, and whether a week is given. In a roster,
    /// the date or times stand for the week.
    fn week_of(self, row: Row<'a>) -> (Option<Period<'a>>, &'a str, WeekSign) {
        let text = |column: Option<usize>| column.map_or("", |column| self.layout.text(row, column));
        if let Some(when @ [date, ..]) = self.when {
            let is_dated = when.into_iter().any(|column| text(column).contains(char::is_numeric));
            return (None, text(date), if is_dated { WeekSign::Given } else { WeekSign::Missing });
        }
        let text = text(self.week);
        let week = week::read(text);
        let sign = match week {
            Some(_) => WeekSign::Given,
            None if self.week.is_some() && text.is_empty() => WeekSign::Missing,
            None => WeekSign::Neither,
        };
        (week, text, sign)
    }

    fn has_times(self, row: Row<'a>) -> bool {
        let mut times = self.when.iter().flat_map(|[_, times @ ..]| times).flatten();
        times.any(|&column| row.text(column).contains(char::is_numeric))
    }
}

struct RowReader<'a, 'w> {
    table: &'a Table<'a>,
    sums: Sums,
    watcher: &'w mut dyn Watcher<'a>,
    /// The values of the current row.
    values: Vec<Value>,
    unreadable: Vec<(Column, String)>,
    block: usize,
    /// Whether the block has no person yet.
    starts_block: bool,
    people: usize,
}

impl<'a> RowReader<'a, '_> {
    fn read(&mut self, places: Places<'a>, row: Row<'a>, findings: &mut Findings, visit: Visit<'a, '_>) {
        let layout = places.layout;
        let (name, (week, week_text, sign)) = (&layout.name(row), places.week_of(row));
        self.read_values(layout, row);

        let label = match Label::of(name) {
            // The label may be in the week's column or, if there is no name, in any.
            _ if week.is_none() && Label::of(week_text) == Label::Total => Label::Total,
            Label::Nameless if row.cells().any(|cell| Label::of(cell.text) == Label::Total) => {
                Label::NamelessTotal
            }
            label => label,
        };
        // A named shift is never taken for a sum, as one shift is often as long as two others.
        let is_shift = places.when.is_some() && label == Label::Person;
        let people_summed = if is_shift { 0 } else { self.sums.people_summed(&self.values) };
        let evidence = Evidence { label, week: sign, people_summed };
        let record = Record { layout, row, name, week, values: &self.values, block: self.block, evidence };

        if self.starts_block && has_day_numbers(&record) {
            findings.skip(Skipped::DayNumbers, row);
            return self.watcher.label(row, findings);
        }
        if evidence.is_of_totals_row() {
            findings.skip(Skipped::Totals, row);
            self.watcher.totals_row(&record, &self.sums, findings);
            self.sums.pass_totals_row();
            return self.end_block();
        }
        if self.is_label_row(places, row, name, sign) {
            findings.skip(Skipped::Label, row);
            self.watcher.label(row, findings);
            return self.end_block();
        }

        self.people += 1;
        self.starts_block = false;
        self.sums.add(record.values);
        // This person may be a subtotal after all, so a later one may sum only the rows below.
        if evidence.people_summed > 1 {
            self.sums.pass_totals_row();
        }
        self.watcher.person(&record, findings);
        if self.is_sound(places, &record, findings)
            && let Err(cause) = visit(&record, findings)
        {
            findings.fault(cause);
        }
    }

    fn read_values(&mut self, layout: &Layout<'a>, row: Row<'a>) {
        self.values.clear();
        self.unreadable.clear();
        for (cell, column) in layout.cells(row) {
            if let Some(&column) =
                column.filter(|column| column.role.is_added() || column.role == Role::Total)
            {
                match self.table.numbers.quantity(cell, column.role) {
                    Ok(number) => self.values.push(Value { column, number }),
                    Err(cause) => self.unreadable.push((column, cause)),
                }
            }
        }
    }

    /// A section's title, a comment, a second line of headings or an unused line of a template.
    fn is_label_row(&self, places: Places<'a>, row: Row<'a>, name: &str, week: WeekSign) -> bool {
        let is_zero_total = |value: &Value| value.column.role == Role::Total && value.number == 0;
        let has_no_values = self.values.iter().all(is_zero_total);
        let is_words = |(column, _): &(Column, String)| {
            let text = row.text(column.index);
            !is_number(text) && (!text.contains(char::is_numeric) || week::read(text).is_some())
        };
        if places.has_times(row) {
            false
        } else if name.is_empty() {
            self.values.iter().all(|value| value.number == 0) && self.unreadable.iter().all(is_words)
        } else if is_comment(row) && week != WeekSign::Given {
            has_no_values
        } else {
            // Someone with a week and no pay is still listed, and someone with no income is a fault.
            has_no_values && self.unreadable.is_empty() && week != WeekSign::Given && places.income.is_none()
        }
    }

    fn end_block(&mut self) {
        self.sums.pass_label();
        self.block += 1;
        self.starts_block = true;
    }

    /// Reports each fault in a person's row.
    fn is_sound(&self, places: Places<'a>, record: &Record<'a, '_>, findings: &mut Findings) -> bool {
        let Record { layout, row, .. } = *record;
        if let Err(cause) = self.table.check_commas(layout, row, findings) {
            findings.fault(cause);
            return false;
        }
        let mut faults: Vec<(usize, String)> = Vec::new();
        if let (Some(column), Err(error)) = (places.name, record.name.parse::<Name>()) {
            faults.push((column, error.to_string()));
        }
        if let (Some(column), None) = (places.week, record.week) {
            let advice = layout.flag(column, Role::Ignore);
            faults.push((column, format!("{}; to do without weeks, add {advice}", week::EXPECTED)));
        }
        for (column, cause) in &self.unreadable {
            if column.role == Role::Total {
                findings.warn("totals that cannot be read", || {
                    let advice = layout.flag(column.index, Role::Ignore);
                    layout.about(
                        row,
                        column.index,
                        format_args!("{cause}, so this total is not checked; add {advice}"),
                    )
                });
            } else {
                faults.push((column.index, cause.clone()));
            }
        }
        faults.iter().for_each(|(column, cause)| findings.fault(layout.about(row, *column, cause)));
        faults.is_empty()
    }
}

/// A second line of headings, such as `7, 8, 9` under `Mon, Tue, Wed`.
fn has_day_numbers(&Record { row, name, values, .. }: &Record<'_, '_>) -> bool {
    let day_and_number = |value: &Value| {
        let number =
            row.text(value.column.index).parse::<usize>().ok().filter(|number| (1..=31).contains(number));
        value.column.role.day().zip(number)
    };
    let follows_on = |pair: &[Value]| {
        day_and_number(&pair[0]).zip(day_and_number(&pair[1])).is_some_and(
            |((day, number), (next_day, next))| {
                let later = number + (next_day + 7 - day) % 7;
                later == next || (28..=31).any(|days_in_month| later == next + days_in_month)
            },
        )
    };
    is_among(name, "|date|dates|day") && values.len() > 1 && values.windows(2).all(follows_on)
}

pub fn is_comment(row: Row<'_>) -> bool {
    row.cells().next().is_some_and(|first| first.text.starts_with('#') || first.text.starts_with("//"))
}
