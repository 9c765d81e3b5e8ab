//! A schedule file: one row for each band.

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::tax::{Band, Rate, Schedule, TaxError};

use crate::failure::{Failure, Result};
use crate::former_sheets::cells::{Bounds, Heading, is_among, is_dash, is_number};
use crate::former_sheets::checks::warn_of_record_in_one_cell;
use crate::former_sheets::columns::{Layout, Rank, Role};
use crate::former_sheets::findings::{Findings, Skipped};
use crate::former_sheets::load::{Cell, Input, Row};
use crate::former_sheets::reader::Reader;
use crate::former_sheets::rows::{Table, is_comment};
use crate::money_text::narrowed;

/// What a rate means where it has no `%`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rates {
    Percent,
    Fraction,
}

/// A cell, and where a message can point at it.
#[derive(Clone, Copy)]
struct Place<'a> {
    layout: &'a Layout<'a>,
    row: Row<'a>,
    column: usize,
}

impl Place<'_> {
    fn about(self, cause: impl std::fmt::Display) -> String {
        self.layout.about(self.row, self.column, cause)
    }
}

/// Where a band ends, and the cell that says so.
type End<'a> = (Money, Place<'a>);

struct Bands<'a> {
    table: &'a Table<'a>,
    rates: Option<Rates>,
    bands: Vec<Band>,
    /// Where the latest band ends, if its row gives an end.
    top: Option<End<'a>>,
    /// The greatest rate that has no `%`, when nothing else says what it means.
    greatest_bare_rate: Option<(Rate, Place<'a>)>,
}

pub fn read(input: Input, reader: &mut Reader<'_>, rates: Option<Rates>) -> Result<Schedule> {
    let is_strict = reader.options.is_strict;
    reader.read(input, |mut table, mut findings| {
        table.layouts.iter_mut().for_each(|layout| skip_names_of_bands(layout, &mut findings));
        let mut bands =
            Bands { table: &table, rates, bands: Vec::new(), top: None, greatest_bare_rate: None };
        for (layout, row) in
            table.layouts.iter().flat_map(|layout| layout.rows().map(move |row| (layout, row)))
        {
            if is_label(layout, row) {
                findings.skip(Skipped::Label, row);
                warn_of_record_in_one_cell(row, &mut findings);
            } else if let Err(cause) = bands.add(layout, row, &mut findings) {
                findings.fault(cause);
            }
            if findings.has_enough_faults() {
                break;
            }
        }
        bands.warn(&mut findings);
        let schedule = Schedule::custom(bands.bands);
        if let (Err(error), false) = (&schedule, findings.has_faults()) {
            findings.fault(error);
        }
        findings.report(is_strict)?;
        schedule.map_err(|error| Failure::Data(error.to_string()))
    })
}

/// Beside a column of ends, `Band` names or numbers the bands, and is no range.
fn skip_names_of_bands(layout: &mut Layout<'_>, findings: &mut Findings) {
    let vague = layout.columns_of(Role::Over).find(|column| column.rank == Rank::Part);
    if let (Some(column), Some(upto)) = (vague, layout.position(Role::Upto)) {
        let titles = [column.index, upto].map(|index| layout.title(index));
        findings.note(format_args!("skipped the column {}, as {} gives the bands", titles[0], titles[1]));
        layout.set_role(column.index, Role::Ignore);
    }
}

/// A comment or a footnote.
fn is_label(layout: &Layout<'_>, row: Row<'_>) -> bool {
    let figures = || layout.figures(row);
    !figures().any(|(cell, _)| Bounds::amounts(cell.text).any(is_number) || is_nil(cell.text))
        && (is_comment(row) || figures().count() < 2)
}

impl<'a> Bands<'a> {
    fn add(
        &mut self,
        layout: &'a Layout<'a>,
        row: Row<'a>,
        findings: &mut Findings,
    ) -> std::result::Result<(), String> {
        self.table.check_commas(layout, row, findings)?;
        let place = |role: Role| layout.position(role).map(|column| Place { layout, row, column });
        let (over, upto) = (place(Role::Over), place(Role::Upto));
        let blamed = over.or(upto).unwrap_or(Place { layout, row, column: 0 });
        let (start, end) = self.ends(over, upto)?;

        // The first band follows on from 0.
        let is_first = self.bands.is_empty();
        let below =
            self.top.take().map(|(top, _)| top).or((is_first && end.is_some()).then_some(Money::ZERO));
        let start = match (start, below) {
            (Some(start), below) => settled_start(start, below, !is_first, blamed, findings),
            (None, Some(below)) => below,
            (None, None) if is_first && upto.is_some() => Money::ZERO,
            (None, None) if over.is_some() && end.is_none() => return Err(blamed.about(MoneyError::Empty)),
            (None, None) => return Err(blamed.about("only the last band may have no end")),
        };
        self.top = end;
        if let Some((_, upto)) = end.filter(|&(top, _)| top <= start) {
            return Err(upto.about("a band must end above its start"));
        }
        let band = Band::new(start, self.rate(place(Role::Rate).unwrap_or(blamed))?);
        if let (true, Some(over), None) = (is_first, over, upto) {
            check_first_start(band, over, findings);
        }
        // Checking the schedule after each band lets the message name the line.
        Schedule::custom(self.bands.iter().copied().chain([band])).map_err(|error| blamed.about(error))?;
        self.bands.push(band);
        Ok(())
    }

    /// A band's start and end. A cell's own words, such as `Up to`, overrule its column's role.
    fn ends(
        &self,
        over: Option<Place<'a>>,
        upto: Option<Place<'a>>,
    ) -> std::result::Result<(Option<Money>, Option<End<'a>>), String> {
        let (mut start, mut end) = (None, None);
        for (place, holds_ends) in [(over, false), (upto, true)] {
            let Some(place) = place else { continue };
            let Some(cell) = place.row.cell(place.column) else { continue };
            let bounds = match Bounds::of(cell.text) {
                bounds if bounds != Bounds::default() => bounds,
                // The top band's end may be `and above`.
                bare if holds_ends => {
                    Bounds { end: cell.text.contains(char::is_numeric).then_some(cell.text), ..bare }
                }
                bare => Bounds { start: Some(cell.text), ..bare },
            };
            let read = |text: &str| {
                self.table.numbers.money(Cell { text, ..cell }).map_err(|cause| place.about(cause))
            };
            start = start.or(bounds.start.map(read).transpose()?);
            end = bounds.end.map(read).transpose()?.map(|top| (top, place)).or(end);
        }
        Ok((start, end))
    }

    fn rate(&mut self, place: Place<'a>) -> std::result::Result<Rate, String> {
        const EXPECTED: &str = "not a percentage with up to two decimals";
        let cell = place.row.cell(place.column).ok_or_else(|| place.about(EXPECTED))?;
        let text = narrowed(cell.text);
        let number = if is_nil(&text) { "0" } else { text.trim_end_matches('%').trim_end() };
        let is_bare = number == text;
        let places = if is_bare && self.rates == Some(Rates::Fraction) { 4 } else { 2 };
        let basis_points = self.table.numbers.units(cell, number, places).map_err(|error| match error {
            MoneyError::Negative => place.about("a rate cannot be negative"),
            MoneyError::FractionOfCent if is_bare && self.rates.is_none() => {
                place.about(format_args!("{EXPECTED}; if it is a fraction, add --rates fraction"))
            }
            _ => place.about(self.table.numbers.other_mark(number).unwrap_or(EXPECTED.to_owned())),
        })?;
        let rate =
            u16::try_from(basis_points).map_err(|_| TaxError::RateOver100).and_then(Rate::from_basis_points);
        let rate = rate.map_err(|error| place.about(error))?;

        let is_settled =
            !is_bare || self.rates.is_some() || place.layout.header.text(place.column).contains('%');
        if !is_settled && self.greatest_bare_rate.is_none_or(|(greatest, _)| rate > greatest) {
            self.greatest_bare_rate = Some((rate, place));
        }
        Ok(rate)
    }

    fn warn(&self, findings: &mut Findings) {
        if let Some((rate, place)) =
            self.greatest_bare_rate.filter(|(rate, _)| (1..100).contains(&rate.basis_points()))
        {
            let advice = "Add --rates fraction if 0.2 means 20%, or else --rates percent";
            findings.warn("rates", || {
                place.about(format_args!("read as {rate}, but the rates with no % are all under 1. {advice}"))
            });
        }
        if let Some((_, place)) = self.top.filter(|&(top, _)| !stands_for_no_end(top)) {
            let cause =
                "income above this is taxed at the same rate; add a band for it, or leave this cell empty";
            findings.warn("ends of bands", || place.about(cause));
        }
    }
}

/// A row of nines, such as 999,999,999.
fn stands_for_no_end(top: Money) -> bool {
    let next_dollar = top.cents() / 100 + 1;
    next_dollar >= 1_000_000 && next_dollar == 10_u64.pow(next_dollar.ilog10())
}

/// Warns if the first bare amount is well above 0 and may be its band's end: the heading is vague, or the rate is 0.
fn check_first_start(band: Band, place: Place<'_>, findings: &mut Findings) {
    let Place { layout, row, column } = place;
    let rank = layout.column_at(column).map(|column| column.rank);
    let is_vague = rank == Some(Rank::Part) || Heading::new(layout.header.text(column)).is("threshold");
    let is_open = rank != Some(Rank::Chosen) && Bounds::of(row.text(column)) == Bounds::default();
    if is_open && band.over().cents() > 100 && (is_vague || band.rate().basis_points() == 0) {
        findings.warn("starts of bands", || {
            let flag = layout.flag_listing_roles(column, &[Role::Over, Role::Upto]);
            place.about(format_args!("read as the first band's start, but it may be its end. Add {flag}"))
        });
    }
}

/// `From 10,001` after `Up to 10,000` means everything over 10,000.
fn settled_start(
    start: Money,
    below: Option<Money>,
    has_band_below: bool,
    place: Place<'_>,
    findings: &mut Findings,
) -> Money {
    let rank = place.layout.column_at(place.column).map(|column| column.rank);
    let says_from = matches!(rank, Some(Rank::Loose | Rank::Part));
    match below {
        Some(below) if below <= start && [0, 1, 100].contains(&start.excess_over(below).cents()) => {
            return below;
        }
        Some(below) if has_band_below => findings.warn("bands that do not meet", || {
            place.about(format_args!(
                "the band before ends at {below}, but is read as ending here; make them meet"
            ))
        }),
        None if says_from && start.cents() % 1_000 == 100 => findings.warn("starts of bands", || {
            place.about(
                "the rate is applied over this, and not from it; write 1 less, or head the column \"over\"",
            )
        }),
        _ => {}
    }
    start
}

fn is_nil(text: &str) -> bool {
    is_dash(text) || is_among(text, "nil|none|exempt|tax free|tax-free")
}
