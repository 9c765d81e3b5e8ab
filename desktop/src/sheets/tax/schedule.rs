//! A schedule file: one row for each band.

use std::io;

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::tax::{Band, Rate, Schedule};

use crate::money_text::narrowed;
use crate::sheets::cells::{Bounds, is_among, is_dash};
use crate::sheets::numbers::figure_of_money;
use crate::sheets::sheet::Reason;
use crate::sheets::unused::{Unused, Worked};
use crate::sheets::{
    Accept, Answer, Book, Column, ColumnRole, Options, Outcome, Place, Row, Sheet, Subject, Table,
};

const NO_RATE: &str = "not a percentage with up to two decimals";

/// What a rate means where it has no `%`.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Rates {
    /// 20 is 20%
    Percent,
    /// 0.2 is 20%
    Fraction,
}

#[derive(Default)]
struct Bands<'a> {
    rates: Option<Rates>,
    bands: Vec<Band>,
    /// Where the latest band ends, and the cell that says so.
    top: Option<(Money, Place<'a>)>,
    /// The greatest rate that has no `%`, when nothing else says what it means.
    greatest_bare_rate: Option<(Rate, Place<'a>)>,
}

pub fn read(book: &Book, options: &Options, rates: Option<Rates>) -> Outcome<Schedule> {
    let bands = book.read(Subject::Schedule, options, &mut io::sink(), |sheet, _| bands_in(&sheet, rates))?;
    Ok(Schedule::custom(bands).map_err(|error| book.fault(error))?)
}

fn bands_in(sheet: &Sheet<'_>, rates: Option<Rates>) -> Outcome<Vec<Band>> {
    let mut bands = Bands { rates, ..Bands::default() };
    let mut unused = Unused::new(sheet);
    for &record in &sheet.records {
        bands.add(sheet.table(record), sheet.row(record));
        let worked = Worked { totals: &[], others: &bands.tax_at_ends(), slack: 0, described: &String::new };
        unused.see(record, Some(&worked), true);
        sheet.doubts.stop_if_refusal()?;
    }
    unused.finish(|_, column| column.answers(&[ColumnRole::Over, ColumnRole::Upto, ColumnRole::Percent]));
    bands.check_whole();
    for summary in sheet.left_out.iter().filter(|row| matches!(row.reason, Reason::Summary(_))) {
        let cause =
            format_args!("{} has numbers, but is not read as a band", sheet.grid.row(summary.row as usize));
        sheet.doubts.choose(&[Accept::OtherRows], cause);
    }
    sheet.doubts.stop_if_any()?;
    Ok(bands.bands)
}

impl<'a> Bands<'a> {
    fn add(&mut self, table: &'a Table<'a>, row: Row<'a>) -> Option<()> {
        // Beside a column of ends, `Band` names or numbers the bands, and is no range.
        let upto = table.place_of(row, ColumnRole::Upto);
        let over =
            table.place_of(row, ColumnRole::Over).filter(|over| upto.is_none() || !is_vague(over.column));
        let blamed = over.or(upto)?;
        let doubts_before = table.doubts.count();
        let (start, end) = ends(over.into_iter().chain(upto));
        if table.doubts.count() > doubts_before {
            return None;
        }
        // The first band follows on from 0.
        let is_first = self.bands.is_empty();
        let below = self.top.map(|(top, _)| top).or((is_first && end.is_some()).then_some(Money::ZERO));
        self.top = end;
        let start = match (start, below) {
            (Some(start), below) => Ok(settled_start(start, below, is_first, blamed)),
            (None, Some(below)) => Ok(below),
            (None, None) if is_first && upto.is_some() => Ok(Money::ZERO),
            (None, None) if over.is_some() && end.is_none() => Err("the band's start is empty"),
            (None, None) => Err("only the last band may have no end"),
        };
        let start = start.map_err(|cause| blamed.fault(cause)).ok()?;
        if let Some((_, place)) = end.filter(|&(top, _)| top <= start) {
            place.fault("a band must end above its start");
        }
        let band = Band::new(start, self.rate(table.place_of(row, ColumnRole::Percent)?)?);
        // A first bare amount that is well above 0 may be its band's end, if the heading is vague or the rate is 0.
        let may_be_end =
            is_vague(blamed.column) || blamed.column.words.is("threshold") || band.rate().basis_points() == 0;
        let is_open = !blamed.column.is_chosen && Bounds::of(blamed.cell.text) == Bounds::default();
        if is_first && upto.is_none() && is_open && may_be_end && start.cents() > 100 {
            let answers = blamed.column.answers(&[ColumnRole::Over, ColumnRole::Upto]);
            blamed.ask("this may be the first band's start, or its end", &answers);
        }
        // Checking the schedule after each band lets the message name the line.
        let so_far = Schedule::custom(self.bands.iter().copied().chain([band]));
        so_far.map_err(|error| blamed.fault(error)).ok()?;
        self.bands.push(band);
        Some(())
    }

    fn rate(&mut self, place: Place<'a>) -> Option<Rate> {
        let text = narrowed(place.cell.text);
        let is_nil = is_dash(&text) || is_among(&text, "nil|none|exempt|tax free|tax-free");
        let number = if is_nil { "0" } else { text.trim_end_matches('%').trim_end() };
        let is_bare = number == text;
        let places = if is_bare && self.rates == Some(Rates::Fraction) { 4 } else { 2 };
        let basis_points = place.units(number, places).map_err(|error| match error {
            MoneyError::Negative => place.fault("a rate cannot be negative"),
            MoneyError::FractionOfCent if is_bare && self.rates.is_none() => {
                place.ask(NO_RATE, &meanings()[1..])
            }
            _ => place.refuse(number, NO_RATE),
        });
        let rate = Rate::from_basis_points(u16::try_from(basis_points.ok()?).unwrap_or(u16::MAX));
        let rate = rate.map_err(|error| place.fault(error)).ok()?;
        let is_settled = !is_bare || self.rates.is_some() || place.column.title.contains('%');
        if !is_settled && self.greatest_bare_rate.is_none_or(|(greatest, _)| rate > greatest) {
            self.greatest_bare_rate = Some((rate, place));
        }
        Some(rate)
    }

    /// A printed table often has the tax at the start of each band, or at its end.
    fn tax_at_ends(&self) -> [u64; 2] {
        let Ok(schedule) = Schedule::custom(self.bands.iter().copied()) else { return [0; 2] };
        let tax_at = |end: Money| figure_of_money(schedule.assess(end, Money::ZERO, Money::ZERO).tax);
        [self.bands.last().map_or(0, |band| tax_at(band.over())), self.top.map_or(0, |(top, _)| tax_at(top))]
    }

    fn check_whole(&self) {
        let is_under_one = |(rate, _): &(Rate, Place<'_>)| (1..100).contains(&rate.basis_points());
        if let Some((_, place)) = self.greatest_bare_rate.filter(is_under_one) {
            place.ask("the rates with no % are all under 1, and so may be fractions", &meanings());
        }
        // A row of nines, such as 999,999,999, stands for no end.
        let is_nines = |top: Money| {
            top.cents() >= 99_999_900 && (top.cents() / 100).to_string().bytes().all(|digit| digit == b'9')
        };
        if let Some((_, place)) = self.top.filter(|&(top, _)| !is_nines(top)) {
            place.choose(&[Accept::Bands], "the last band ends here, and no rate is given above it");
        }
    }
}

fn is_vague(column: &Column) -> bool {
    !column.is_chosen && column.claim.is_some_and(|claim| claim.is_fallback)
}

fn meanings() -> [Answer; 2] {
    [Answer::new(&["--rates", "percent"], "0.2 is 0.2%"), Answer::new(&["--rates", "fraction"], "0.2 is 20%")]
}

/// A band's start and end. A cell's own words, such as `Up to`, overrule its column's role.
fn ends<'a>(places: impl Iterator<Item = Place<'a>>) -> (Option<Money>, Option<(Money, Place<'a>)>) {
    let mut start = None;
    let mut end = None;
    for place in places.filter(|place| !place.is_empty()) {
        let text = place.cell.text;
        let bounds = match Bounds::of(text) {
            bounds if bounds != Bounds::default() => bounds,
            // The top band's end may be `and above`.
            bare if place.column.is(ColumnRole::Upto) => {
                Bounds { end: text.contains(char::is_numeric).then_some(text), ..bare }
            }
            bare => Bounds { start: Some(text), ..bare },
        };
        start = start.or(bounds.start.map(|text| place.money_in(text)));
        end = bounds.end.map(|text| (place.money_in(text), place)).or(end);
    }
    (start, end)
}

/// `From 10,001` after `Up to 10,000` means everything over 10,000.
fn settled_start(start: Money, below: Option<Money>, is_first: bool, place: Place<'_>) -> Money {
    let says_over = place.column.is_chosen || place.column.words.mentions("over|above|threshold");
    let cause = match below {
        Some(below) if below <= start && [0, 1, 100].contains(&start.excess_over(below).cents()) => {
            return below;
        }
        Some(below) if !is_first => format!("the band before ends at {below}, so the two do not meet"),
        None if !says_over && start.cents() % 1_000 == 100 => {
            "the rate applies over this, and not from it; for that, write 1 less".to_owned()
        }
        _ => return start,
    };
    place.choose(&[Accept::Bands], cause);
    start
}
