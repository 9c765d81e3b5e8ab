//! Settling the columns that go into no result. Each is empty, holds IDs, repeats a figure that was worked out,
//! or holds text with no sign of bearing on the result. Any other is a question.

use foldhash::HashSet;
use indexmap::IndexMap;

use super::cells::is_nothing;
use super::numbers::ONE;
use super::{
    Accept, Answer, Cell, Column, ColumnRole, Content, Place, Record, Sheet, Subject, Table, Words,
    is_figure, signs,
};
use crate::money_text::Currency;

/// How many values of one column a question names.
const MOST_VALUES: usize = 10;
/// How many texts of one column are remembered as having no sign.
const MOST_REMEMBERED: usize = 1_000;

/// What was worked out for one record, as [figures](super::numbers::ONE).
pub struct Worked<'a> {
    /// What a total of the row may be.
    pub totals: &'a [u64],
    /// What else a column may repeat, such as the rate or the number of the week.
    pub others: &'a [u64],
    /// How far rounding may have moved a figure.
    pub slack: u64,
    /// What the row comes to, as in "8 hours and 96.00".
    pub described: &'a dyn Fn() -> String,
}

/// What one column has shown.
#[derive(Clone, Default)]
struct Seen<'a> {
    /// The first number that is not 0.
    number: Option<Place<'a>>,
    /// How many rows that count have something in the column.
    filled: usize,
    /// A bit for each of the worked figures, set once the column has differed from that figure in any row.
    misfits: u64,
    has_fraction: bool,
    /// Whether any number is other than 0 and 1, which may be a no and a yes.
    has_amount: bool,
    first_no: Option<Place<'a>>,
    first_yes: Option<Place<'a>>,
    currency: Option<Currency>,
    /// Each text with a sign.
    suspects: IndexMap<Words, Place<'a>>,
    plain: HashSet<&'a str>,
}

pub struct Unused<'a> {
    sheet: &'a Sheet<'a>,
    /// By table: how many of its rows count, and its columns. A table with nothing to settle has none.
    tables: Vec<(usize, Vec<Seen<'a>>)>,
}

impl<'a> Unused<'a> {
    pub fn new(sheet: &'a Sheet<'a>) -> Self {
        let watch = |table: &Table<'_>| {
            let has_any = table.unused().next().is_some()
                || table.has(ColumnRole::Total)
                || table.has(ColumnRole::Weekday);
            (0, vec![Seen::default(); if has_any { table.columns.len() } else { 0 }])
        };
        Self { sheet, tables: sheet.tables.iter().map(watch).collect() }
    }

    pub fn is_idle(&self) -> bool {
        self.tables.iter().all(|(_, columns)| columns.is_empty())
    }

    /// `worked` is `None` for a record that is in doubt, and `counts` is false for one that adds nothing.
    pub fn see(&mut self, record: Record, worked: Option<&Worked<'_>>, counts: bool) {
        let (rows, columns) = &mut self.tables[self.sheet.block(record).table];
        *rows += usize::from(counts);
        for place in self.sheet.table(record).places(self.sheet.row(record)) {
            let Some(seen) = columns.get_mut(place.column.index) else { return };
            seen.filled += usize::from(counts);
            match place.column.role {
                Some(ColumnRole::Total) => worked.into_iter().for_each(|worked| check_total(place, worked)),
                None | Some(ColumnRole::Weekday) if seen.plain.contains(place.cell.text) => {}
                None if is_figure(place.cell) => seen.add_number(place, worked, counts),
                None | Some(ColumnRole::Weekday) => seen.add_text(place, counts),
                Some(_) => {}
            }
        }
    }

    /// `roles` gives those that a column of numbers may turn out to have.
    pub fn finish(self, roles: impl Fn(&Table<'_>, &Column) -> Vec<Answer>) {
        for (index, (rows, columns)) in self.tables.into_iter().enumerate() {
            let table = &self.sheet.tables[index];
            for (column, mut seen) in table.columns.iter().zip(columns) {
                if column.role.is_none() && signs::is_key_to_colours(&column.title, &column.words) {
                    table.place(table.header, column).choose(&[Accept::Remarks], "colours are not read");
                }
                let has_sign = signs::is_in_heading(&column.words, table.subject);
                let is_id = seen.number.is_some() && holds_ids(self.sheet, index, column, seen.has_fraction);
                let is_yes_or_no = !seen.has_amount && (!has_sign || column.title.ends_with('?'));
                let is_harmless =
                    is_id || seen.repeats_a_figure(column, rows) || is_of_other_matter(table, column);
                match seen.number {
                    Some(_) if is_yes_or_no && is_id => {}
                    Some(_) if !is_yes_or_no && is_harmless && !has_sign => {}
                    Some(place) if !is_yes_or_no => {
                        let answers = [roles(table, column), column.answers(&[ColumnRole::Ignore])].concat();
                        place.ask("the column is not used, but its numbers may matter", &answers);
                        continue;
                    }
                    _ => seen.suspect_answers(rows, has_sign),
                }
                seen.ask_about_suspects(column);
            }
        }
    }
}

impl<'a> Seen<'a> {
    fn add_number(&mut self, place: Place<'a>, worked: Option<&Worked<'_>>, counts: bool) {
        let figure = place.figure();
        self.has_amount |= !matches!(figure, Some(0 | ONE));
        self.has_fraction |= figure.is_some_and(|figure| figure % ONE != 0);
        if figure != Some(0) {
            keep_first(&mut self.number, place);
        }
        if counts && !self.has_amount {
            self.add_answer(place, figure == Some(ONE));
        }
        if let Some(worked) = worked.filter(|_| counts || figure != Some(0)) {
            let is_near = |other: u64| figure.is_some_and(|figure| figure.abs_diff(other) <= worked.slack);
            let all = worked.totals.iter().chain(worked.others);
            self.misfits |= !all.fold(0, |fits, &other| fits << 1 | u64::from(is_near(other)));
        }
    }

    /// Whether every row has the same one of its worked figures. A running total may be left blank in some.
    fn repeats_a_figure(&self, column: &Column, rows: usize) -> bool {
        self.misfits != u64::MAX && (self.filled >= rows || column.words.mentions("total|running|cumulative"))
    }

    fn add_answer(&mut self, place: Place<'a>, is_yes: bool) {
        keep_first(if is_yes { &mut self.first_yes } else { &mut self.first_no }, place);
    }

    fn add_text(&mut self, place: Place<'a>, counts: bool) {
        let Place { table, column, cell: Cell { text, .. }, .. } = place;
        if let Some(is_yes) = signs::yes_or_no(text) {
            return if counts {
                self.add_answer(place, is_yes)
            };
        }
        let may_be_currency = signs::is_code(text) || column.words.is("currency|ccy");
        let currency = text.rsplit(' ').next().filter(|_| may_be_currency).and_then(Currency::named);
        self.currency = self.currency.or(currency);
        let is_other_currency = self.currency.zip(currency).is_some_and(|(first, own)| !first.may_be(own));
        let is_suspect = is_other_currency || signs::is_in_cell(text, &column.words, table.subject);
        // A remark on a row that pays nothing can only matter if it names money.
        if is_suspect && (counts || text.contains(['$', '£', '€'])) {
            self.suspect(place);
        } else if !is_suspect && self.plain.len() < MOST_REMEMBERED {
            self.plain.insert(text);
        }
    }

    fn suspect(&mut self, place: Place<'a>) {
        if self.suspects.len() < MOST_VALUES {
            self.suspects.entry(Words::of(place.cell.text)).or_insert(place);
        }
    }

    /// A yes or a no matters if it varies, as a tick among empty cells does, or if its heading makes it unusual.
    fn suspect_answers(&mut self, rows: usize, has_sign: bool) {
        let varies = self.first_yes.is_some() && (self.first_no.is_some() || self.filled < rows);
        // Where a heading tells which answer is usual, only the other is in doubt.
        let are_all_suspect = varies && (!has_sign || self.first_no.is_none());
        for (place, is_yes) in [(self.first_no, false), (self.first_yes, true)] {
            let Some(place) = place else { continue };
            let is_usual = is_yes == signs::is_yes_usual(&place.column.words, place.table.subject);
            if are_all_suspect || (has_sign && !is_usual) {
                self.suspect(place);
            }
        }
    }

    fn ask_about_suspects(self, column: &Column) {
        let mut places: Vec<Place<'_>> = self.suspects.into_values().collect();
        places.sort_by_key(|place| place.row.index);
        let Some(first) = places.first() else { return };
        let mut answers: Vec<Answer> = places.iter().map(|place| place.skip()).collect();
        let meaning = format_args!("{column} changes nothing, and such rows count like any other");
        answers.push(Answer::all([column.answer(ColumnRole::Ignore)], meaning));
        let is_tax = first.table.subject == Subject::Tax;
        let limit = if is_tax { "; only residents are taxed, on a whole year's amounts" } else { "" };
        places
            .iter()
            .for_each(|place| place.ask(format_args!("this may change the result{limit}"), &answers));
    }
}

/// A client's bill has no bearing on pay, unless its rate has been taken as the wage.
fn is_of_other_matter(table: &Table<'_>, column: &Column) -> bool {
    let is_billed_rate = table.first(ColumnRole::Rate).is_some_and(|rate| rate.words.mentions("billable"));
    signs::heads_other_matters(&column.words)
        && !(is_billed_rate && column.words.as_str().starts_with("billable amount"))
}

/// Keeps the place that is higher in the file, as pay is worked out person by person.
fn keep_first<'a>(first: &mut Option<Place<'a>>, place: Place<'a>) {
    *first = first.filter(|first| first.row.index < place.row.index).or(Some(place));
}

fn check_total(place @ Place { cell, .. }: Place<'_>, worked: &Worked<'_>) {
    let is_blank = place.is_stale() || cell.content == Content::Merged || cell.text.starts_with('=');
    let is_near = |figure: u64| worked.totals.iter().any(|total| total.abs_diff(figure) <= worked.slack);
    if !is_blank && !is_nothing(cell.text) && !place.figure().is_some_and(is_near) {
        place.choose(&[Accept::Rows], format_args!("the row comes to {}", (worked.described)()));
    }
}

/// Whether a column is headed as IDs, or comes first and counts up from 1, but for rows that were skipped.
fn holds_ids(sheet: &Sheet<'_>, table: usize, column: &Column, has_fraction: bool) -> bool {
    let is_first = sheet.tables[table].columns[..column.index].iter().all(|before| before.role.is_none());
    let mut cells = sheet.rows_in(table).filter_map(|row| row.cell(column.index));
    let next = |last: u32, cell: Cell<'_>| {
        let number: u32 = cell.text.trim_end_matches('.').parse().ok()?;
        (number == 1 || number.wrapping_sub(last) <= 3).then_some(number)
    };
    (signs::heads_identifiers(&column.words) && !has_fraction)
        || (is_first && cells.try_fold(0, next).is_some())
}
