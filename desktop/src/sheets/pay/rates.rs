//! The pay for an hour: from the row, or else from `--rate`, or else from a caption such as `Rate: 14`.

use labcade_core::rules::money::Money;

use super::reading::Source;
use crate::failure::either;
use crate::sheets::cells::is_nothing;
use crate::sheets::cells::length::{HOUR, split_unit};
use crate::sheets::needs::{answers_from, candidates};
use crate::sheets::{Accept, Answer, Cell, Column, ColumnRole, Content, Place, Row, Sheet, Table, is_figure};

/// From here up, a rate is more likely a day's pay, a salary or a slip.
const HIGH_RATE_CENTS: u64 = 10_000;
/// One of a person's rates may be double or triple another, but hardly this many times.
const TOO_MANY_TIMES: u64 = 4;
/// A rate that all the file's others are this many times has probably had its point misplaced.
const TIMES_TOO_LOW: u64 = 8;

#[derive(Default)]
pub struct Rates {
    /// Whether a row has needed a rate that the file does not have.
    pub is_missing: bool,
    of_record: Option<Money>,
    /// Among the rates of the person being read: the latest, and the lowest and the highest with their rows.
    latest: Option<Money>,
    range: Option<[(Money, usize); 2]>,
    /// The file's two lowest rates so far, lowest first, each with its first row.
    two_lowest: Vec<(Money, usize)>,
}

impl Rates {
    pub fn begin_record(&mut self) {
        self.of_record = None;
    }

    pub fn end_person(&mut self, sheet: &Sheet<'_>) {
        self.latest = None;
        let Some([(lowest, low_row), (highest, high_row)]) = self.range.take() else { return };
        if (TOO_MANY_TIMES * lowest.cents()..HIGH_RATE_CENTS).contains(&highest.cents()) {
            let [low_row, high_row] = [low_row, high_row].map(|row| sheet.grid.row(row));
            let rates = format_args!("{lowest} on {low_row}, and of {highest} on {high_row}");
            sheet.doubts.choose(&[Accept::Rates], format_args!("one person has a rate of {rates}"));
        }
    }

    pub fn end_file(&self, sheet: &Sheet<'_>) {
        let [(lowest, row), (next, _)] = self.two_lowest[..] else { return };
        if (TIMES_TOO_LOW * lowest.cents()..HIGH_RATE_CENTS).contains(&next.cents()) {
            let cause =
                format_args!("{}: the rate is {lowest}, and no other is under {next}", sheet.grid.row(row));
            sheet.doubts.choose(&[Accept::Rates], cause);
        }
    }

    pub fn is_given(&self, source: &Source<'_>) -> bool {
        own_cell(source).is_some() || source.options.rate.is_some() || caption(source).is_some()
    }

    /// The rate of a record that has hours to pay. It is 0 while it is in question.
    #[inline]
    pub fn needed(&mut self, source: &Source<'_>) -> Money {
        let rate = self.of_record.unwrap_or_else(|| self.find(source));
        *self.of_record.insert(rate)
    }

    fn find(&mut self, source: &Source<'_>) -> Money {
        let table = source.table;
        if let Some(place) = own_cell(source) {
            return self.read(place);
        } else if let Some(rate) = source.options.rate {
            return rate;
        } else if let Some((row, cell)) = caption(source) {
            let column = &Column::new(cell.column, "", table.subject);
            return self.read(Place { table, row, column, cell });
        }
        let given =
            || Answer::new(&["--rate"], "The wage for an hour, where the file has none").with_blank("AMOUNT");
        match table.place_of(source.row, ColumnRole::Rate) {
            Some(place) if self.latest.is_some() => {
                place.choose_or(&[Accept::RatesAbove], "the rate is empty", given)
            }
            Some(place) => place.ask("the rate is empty", &[given()]),
            None if self.is_missing => {}
            None => {
                self.is_missing = true;
                ask_for_rate(table, given());
            }
        }
        self.latest.unwrap_or_default()
    }

    fn read(&mut self, place: Place<'_>) -> Money {
        let doubts_before = place.table.doubts.count();
        let is_text = place.cell.content == Content::Text;
        let rate = if is_text { place.money_in(without_hour(place.cell.text)) } else { place.money() };
        if rate.cents() >= HIGH_RATE_CENTS {
            let cause = "this is high for an hour, and salaries and day rates are not read";
            place.choose(&[Accept::Rates], cause);
        } else if rate == Money::ZERO && place.table.doubts.count() == doubts_before {
            place.choose(&[Accept::Rates], "hours at this rate pay nothing");
        }
        if rate > Money::ZERO {
            let own = (rate, place.row.index);
            self.range =
                Some(self.range.map_or([own; 2], |[lowest, highest]| [lowest.min(own), highest.max(own)]));
            if let Err(place @ ..2) = self.two_lowest.binary_search_by_key(&rate, |&(low, _)| low) {
                self.two_lowest.insert(place, own);
                self.two_lowest.truncate(2);
            }
        }
        *self.latest.insert(rate)
    }
}

fn own_cell<'a>(source: &Source<'a>) -> Option<Place<'a>> {
    source.table.filled(source.row, ColumnRole::Rate).filter(|place| !is_nothing(place.cell.text))
}

/// A sheet that is all one person's may have its rate at the foot.
fn caption<'a>(&Source { sheet, record, table, .. }: &Source<'a>) -> Option<(Row<'a>, Cell<'a>)> {
    let is_one_person =
        table.names.is_empty() && sheet.records[0].person == sheet.records[sheet.records.len() - 1].person;
    let at_foot = sheet.blocks.last()?.rate.filter(|_| is_one_person && sheet.grid.tabs.len() == 1);
    sheet.block(record).rate.or(at_foot)
}

/// `$14` for `$14/hr`.
fn without_hour(text: &str) -> &str {
    let (amount, unit) = split_unit(text);
    let bare = ["p/", "/", "per", "an"].iter().find_map(|joint| amount.strip_suffix(joint));
    bare.filter(|_| unit == Some(HOUR)).map_or(text, str::trim_end)
}

fn ask_for_rate(table: &Table<'_>, given: Answer) {
    let mut columns = candidates(table, |cell| is_figure(cell) && !cell.text.contains(':'));
    columns.retain(|column| !column.words.mentions("duration|hours|daily|monthly"));
    let rates: Vec<&Column> =
        columns.iter().copied().filter(|column| column.words.mentions("rate|hourly|hour|hr|h")).collect();
    let mut cause = "no column is known to give the rate for an hour".to_owned();
    let mut answers = answers_from(&columns, &[ColumnRole::Rate, ColumnRole::Pay]);
    if !rates.is_empty() {
        cause = format!("{} may be the wage, or what a client is charged", either(&rates));
        answers = answers_from(&rates, &[ColumnRole::Rate]);
    }
    if table.header.grid.tabs.len() > 1 {
        cause += "; rates on another sheet are not read, so add a column of them";
    }
    answers.push(given);
    table.doubts.ask(format_args!("{}: {cause}", table.header), &answers);
}
