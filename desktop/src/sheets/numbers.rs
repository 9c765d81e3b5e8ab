//! Cells as amounts and lengths of time, by the file's one decimal mark.

use std::fmt::Display;

use labcade_core::rules::money::DecimalMark::{self, Comma, Point};
use labcade_core::rules::money::{Decimal, Money, MoneyError};

use super::cells::length::{self, HOUR};
use super::cells::{Bounds, clock, is_dash, split_currency_off};
use super::{Accept, Answer, Cell, Column, ColumnRole, Content, Grid, Holds, Options, Place, Row, Table};
use crate::money_text::{Currency, split_currency, without_currency};

/// A figure is any number that is only compared. It counts ten-thousandths of a dollar, of an hour or of a thing.
pub const ONE: u64 = 10_000;

pub fn figure_of_money(amount: Money) -> u64 {
    amount.cents() * (ONE / 100)
}

pub fn figure_of_time(milliseconds: u64) -> u64 {
    milliseconds.saturating_add(HOUR / ONE / 2) / (HOUR / ONE)
}

pub fn marks() -> [Answer; 2] {
    [
        Answer::new(&["--decimal", "point"], "The point is the decimal mark, as in 1,234.50"),
        Answer::new(&["--decimal", "comma"], "The comma is the decimal mark, as in 1.234,50"),
    ]
}

/// How a file writes its numbers.
#[derive(Clone, Copy, Default)]
pub struct Numbers<'a> {
    has_commas: bool,
    is_given: bool,
    /// The row of the first cell that can be read only one way.
    proof: Option<Row<'a>>,
    /// Semicolons suggest decimal commas, so in such a file the point is no safe default.
    has_semicolons: bool,
    rounds_cents: bool,
}

impl Numbers<'_> {
    /// The hundredths in a cell that needs no parser and raises no doubt.
    #[inline]
    fn plain(self, cell: Cell<'_>) -> Option<u64> {
        let Content::Plain { has_typed_point } = cell.content else { return None };
        (!has_typed_point || !self.has_commas).then(|| hundredths(cell.text))
    }

    #[inline]
    pub fn plain_money(self, cell: Cell<'_>) -> Option<Money> {
        Money::from_cents(self.plain(cell)?).ok()
    }
}

/// The value of a cell that is [`Content::Plain`].
#[inline]
fn hundredths(text: &str) -> u64 {
    let mut whole = 0;
    let mut rest = text.as_bytes();
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        whole = whole * 10 + u64::from(digit - b'0');
        rest = after;
    }
    let fraction = match rest {
        [_, tenths, last] => (tenths - b'0') * 10 + (last - b'0'),
        [_, tenths] => (tenths - b'0') * 10,
        _ => 0,
    };
    whole * 100 + u64::from(fraction)
}

/// What the records show of the file's mark and currency. Currencies are dropped, never converted.
#[derive(Default)]
pub struct Evidence<'a> {
    proof: Option<(DecimalMark, Row<'a>)>,
    currencies: Vec<(Currency, Row<'a>)>,
}

fn holds_numbers(column: &Column) -> bool {
    column.holds(Holds::Amount)
        || column.holds(Holds::Length)
        || column.is(ColumnRole::Rate)
        || column.is(ColumnRole::Percent)
}

impl<'a> Evidence<'a> {
    pub fn see_header(&mut self, table: &Table<'a>) {
        for column in table.columns.iter().filter(|column| holds_numbers(column)) {
            self.see_currency(split_currency_off(&column.title).1, table, table.header);
        }
    }

    #[inline]
    pub fn see(&mut self, table: &Table<'a>, row: Row<'a>) {
        let has_proof = self.proof.is_some();
        let is_plain =
            |content| matches!(content, Content::Plain { has_typed_point } if has_proof || !has_typed_point);
        for cell in row.cells_of(|content| !is_plain(content)) {
            if !holds_numbers(&table.columns[cell.column]) || cell.text.bytes().any(|byte| byte == b':') {
                continue;
            }
            self.see_currency(split_currency(cell.text).1, table, row);
            let shown = |text: &str| {
                let number = without_currency(length::split_unit(text).0.trim_end_matches('%'));
                // `86,4000` may be a slip for 86,400.
                let is_sure =
                    row.grid.separator == Some(b';') || number.parse::<Money>() != Err(MoneyError::Malformed);
                DecimalMark::settled_by(&number).filter(|_| is_sure).map(|mark| (mark, row))
            };
            if self.proof.is_none() && cell.content.was_typed() {
                self.proof = Bounds::amounts(cell.text).find_map(shown);
            }
        }
    }

    fn see_currency(&mut self, currency: Option<Currency>, table: &Table<'_>, row: Row<'a>) {
        let Some(new) = currency.filter(|new| self.currencies.iter().all(|(seen, _)| seen != new)) else {
            return;
        };
        if let Some((other, first)) = self.currencies.iter().find(|(other, _)| !other.may_be(new)) {
            let cause =
                format!("there are two currencies: {} on {first} and {} on {row}", other.word, new.word);
            table.doubts.choose(&[Accept::Currencies], cause);
        }
        self.currencies.push((new, row));
    }

    pub fn numbers(&self, grid: &Grid, options: &Options) -> Numbers<'a> {
        let (shown, proof) = self.proof.filter(|_| options.decimal.is_none()).unzip();
        Numbers {
            has_commas: options.decimal.or(shown) == Some(Comma),
            is_given: options.decimal.is_some(),
            proof,
            has_semicolons: grid.separator == Some(b';'),
            rounds_cents: options.rounds_cents,
        }
    }
}

impl Place<'_> {
    fn mark(self) -> DecimalMark {
        if self.table.numbers.has_commas && self.cell.content.was_typed() { Comma } else { Point }
    }

    /// Whether the cell is a formula that has never been worked out.
    pub fn is_stale(self) -> bool {
        let content = self.cell.content;
        content == Content::Uncalculated
            || (content == Content::FormulaOfZero && self.row.tab().has_only_zero_formulas)
    }

    /// The amount in the cell. It is 0 while that is in doubt.
    #[inline]
    pub fn money(self) -> Money {
        self.table.numbers.plain_money(self.cell).unwrap_or_else(|| self.money_in(self.cell.text))
    }

    /// The amount in part of the cell's text.
    pub fn money_in(self, text: &str) -> Money {
        let number = without_currency(text);
        if is_dash(&number) {
            return Money::ZERO;
        } else if self.is_ambiguous(&number) {
            self.ask("the mark may be for thousands or for decimals", &marks());
            return Money::ZERO;
        }
        let cents = match Decimal::parse(&number, self.mark()) {
            Ok(decimal) if self.table.numbers.rounds_cents => Ok(decimal.rounded(2)),
            // A difference that should be zero can come out as -5.6E-17.
            Err(MoneyError::Negative) if self.units(number.trim_start_matches('-'), 2) == Ok(0) => Ok(0),
            _ => self.units(&number, 2),
        };
        cents.and_then(Money::from_cents).unwrap_or_else(|error| {
            match error {
                MoneyError::FractionOfCent => {
                    self.ask(error, &[Answer::new(&["--round-cents"], "Each cell is rounded half up")])
                }
                _ => self.refuse(&number, error),
            }
            Money::ZERO
        })
    }

    /// `85.000` is more often thousands than a number with three decimals, so only `--decimal` makes it 85.
    fn is_ambiguous(self, number: &str) -> bool {
        let Numbers { has_commas, is_given, proof, has_semicolons, .. } = self.table.numbers;
        let is_read_as_decimal = number.contains(if has_commas { ',' } else { '.' });
        // With semicolons either mark is in doubt until a cell shows which it is, and a comma is then no surprise.
        let is_in_doubt = if has_semicolons {
            proof.is_none() || (is_read_as_decimal && !has_commas)
        } else {
            is_read_as_decimal
        };
        let has_two_readings = || {
            let readings = [Point, Comma].map(|mark| Money::parse(number, mark));
            readings[0] != readings[1] && !readings.contains(&Err(MoneyError::Malformed))
        };
        is_in_doubt && !is_given && self.cell.content.was_typed() && has_two_readings()
    }

    /// Reports a number that cannot be read, which may only have the other decimal mark.
    pub fn refuse(self, number: &str, cause: impl Display) {
        let Numbers { has_commas, is_given, proof, .. } = self.table.numbers;
        let [used, other] = if has_commas { ["comma", "point"] } else { ["point", "comma"] };
        match proof {
            _ if DecimalMark::settled_by(number).is_none_or(|own| own == self.mark()) => self.fault(cause),
            Some(proof) => {
                self.fault(format_args!("has a decimal {other}, but {proof} has a decimal {used}"))
            }
            None if is_given => self.fault(format_args!("not a number with a decimal {used}")),
            None => self.ask("not a number with a decimal point", &marks()[1..]),
        }
    }

    /// `number`, which is all or part of the cell's text, in units of its `places`th decimal.
    pub fn units(self, number: &str, places: u8) -> Result<u64, MoneyError> {
        Decimal::parse(number, self.mark())?.nearly_whole(places).ok_or(MoneyError::FractionOfCent)
    }

    /// In milliseconds. A number with no unit of its own counts in `bare_unit`.
    #[inline]
    pub fn length(self, bare_unit: u64) -> Result<u64, MoneyError> {
        match self.table.numbers.plain(self.cell) {
            Some(hundredths) => Ok(hundredths.saturating_mul(bare_unit / 100)),
            None => length::read(self.cell.text, self.mark(), bare_unit),
        }
    }

    /// The figure in a cell of any kind. It may have either mark, and has no say in the file's.
    #[inline]
    pub fn figure(self) -> Option<u64> {
        let is_plain = matches!(self.cell.content, Content::Plain { .. });
        if is_plain { Some(hundredths(self.cell.text) * (ONE / 100)) } else { self.figure_in_text() }
    }

    fn figure_in_text(self) -> Option<u64> {
        let text = self.cell.text;
        let number = without_currency(self.cell.text.trim_end_matches('%'));
        let own_mark = DecimalMark::settled_by(&number).filter(|_| self.cell.content.was_typed());
        let mark = own_mark.unwrap_or(self.mark());
        let as_time =
            || length::read(text, mark, HOUR).ok().or_else(|| Some(clock::length(&clock::spans(text)?)));
        match Decimal::parse(&number, mark) {
            Ok(decimal) => Some(decimal.rounded(4)),
            Err(_) if is_dash(&number) || text.is_empty() => Some(0),
            Err(_) => as_time().map(figure_of_time),
        }
    }
}
