//! Cells as numbers, by the file's one decimal mark.

use labcade_core::rules::money::{Decimal, DecimalMark, Money, MoneyError};

use super::mark;
use crate::former_sheets::cells::hours::{self, hundredths_of_hours};
use crate::former_sheets::cells::is_dash;
use crate::former_sheets::columns::{Layout, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::{Cell, Content};
use crate::money_text::without_currency;

pub struct Numbers {
    mark: DecimalMark,
    /// The line of the cell that settled the mark.
    mark_line: Option<String>,
    rounds_cents: bool,
    days_hold_hours: bool,
}

impl Numbers {
    /// Takes the given mark, or else that of the first cell that can be read only one way.
    pub fn settle(
        layouts: &[Layout<'_>],
        separator: Option<u8>,
        days_hold_hours: bool,
        given_mark: Option<DecimalMark>,
        rounds_cents: bool,
        findings: &mut Findings,
    ) -> Self {
        let (mark, mark_line) = match given_mark {
            Some(mark) => (mark, None),
            None => mark::settle(layouts, separator, days_hold_hours, findings)
                .map_or((DecimalMark::Point, None), |(mark, line)| (mark, Some(line.to_string()))),
        };
        Self { mark, mark_line, rounds_cents, days_hold_hours }
    }

    /// Whether cells are rounded one by one, so that their sum may stray from the sheet's own.
    pub fn are_rounded(&self) -> bool {
        self.rounds_cents || self.days_hold_hours
    }

    /// A cell in the unit of its role: milliseconds for hours, hundredths for a total, and otherwise cents.
    pub fn quantity(&self, cell: Cell<'_>, role: Role) -> Result<u64, String> {
        let (is_day, is_time) = (role.day().is_some(), role.holds_hours(self.days_hold_hours));
        let is_work = is_day || matches!(role, Role::Hours | Role::Pay);
        match role {
            // This saves a plain file a fifth of its instructions.
            _ if cell.content == Content::Digits && self.mark == DecimalMark::Point && !is_time => {
                Ok(hundredths(cell.text))
            }
            Role::Total => self.total(cell),
            _ if is_work && cell.text.eq_ignore_ascii_case("off") => Ok(0),
            _ if is_work && cell.text.chars().all(char::is_alphabetic) => {
                Err("not an amount or hours; for a day with no pay, write OFF or nothing".to_owned())
            }
            _ if is_time => self.hours(cell),
            _ => match self.money(cell) {
                Err(cause) if is_day && hours::is_plainly_time(cell.text) => {
                    Err(format!("{cause}; if the days hold hours, add --hours"))
                }
                amount => amount.map(Money::cents),
            },
        }
    }

    pub fn money(&self, cell: Cell<'_>) -> Result<Money, String> {
        let number = without_currency(cell.text);
        if is_dash(&number) {
            return Ok(Money::ZERO);
        }
        let cents = match Decimal::parse(&number, self.mark_of(cell)) {
            Ok(decimal) if self.rounds_cents => Ok(decimal.rounded(2)),
            Ok(decimal) => decimal.nearly_whole(2).ok_or(MoneyError::FractionOfCent),
            // A difference that should be zero can come out as -5.6E-17.
            Err(MoneyError::Negative) if self.is_nearly_zero(cell, number.trim_start_matches('-')) => Ok(0),
            Err(error) => Err(error),
        };
        cents.and_then(Money::from_cents).map_err(|error| self.explain(cell, &number, error))
    }

    /// `number`, which is all or part of the cell's text, in units of its `places`th decimal.
    pub fn units(&self, cell: Cell<'_>, number: &str, places: u8) -> Result<u64, MoneyError> {
        Decimal::parse(number, self.mark_of(cell))?.nearly_whole(places).ok_or(MoneyError::FractionOfCent)
    }

    fn is_nearly_zero(&self, cell: Cell<'_>, number: &str) -> bool {
        self.units(cell, number, 2) == Ok(0)
    }

    /// In milliseconds.
    pub fn hours(&self, cell: Cell<'_>) -> Result<u64, String> {
        if is_dash(cell.text) {
            return Ok(0);
        }
        hours::milliseconds(cell.text, self.mark_of(cell)).map_err(|error| match error {
            MoneyError::Negative => "hours cannot be negative".to_owned(),
            _ => self
                .other_mark(hours::without_unit(cell.text))
                .unwrap_or("not hours such as 7.5, 7:30 or 8h".to_owned()),
        })
    }

    /// A total is only compared, so it may be money with either mark, or hours. It has no say in the file's mark.
    fn total(&self, cell: Cell<'_>) -> Result<u64, String> {
        let number = without_currency(cell.text);
        let mark = DecimalMark::settled_by(&number).unwrap_or(self.mark_of(cell));
        match Decimal::parse(&number, mark) {
            Ok(decimal) => Ok(decimal.rounded(2)),
            Err(_) if is_dash(&number) => Ok(0),
            Err(error) => self.hours(cell).map(hundredths_of_hours).map_err(|_| error.to_string()),
        }
    }

    fn mark_of(&self, cell: Cell<'_>) -> DecimalMark {
        if cell.content.was_typed() { self.mark } else { DecimalMark::Point }
    }

    fn explain(&self, cell: Cell<'_>, number: &str, error: MoneyError) -> String {
        let may_be_thousands = cell.content.was_typed()
            && self.mark_line.is_none()
            && Money::parse(number, DecimalMark::Comma).is_ok();
        match error {
            MoneyError::Malformed => self.other_mark(number).unwrap_or_else(|| error.to_string()),
            MoneyError::FractionOfCent if may_be_thousands => {
                format!("{error}; add --round-cents, or --decimal comma if the point marks thousands")
            }
            MoneyError::FractionOfCent => format!("{error}; add --round-cents to round it half up"),
            _ => error.to_string(),
        }
    }

    /// What to say of a number that only the other decimal mark can read.
    pub fn other_mark(&self, number: &str) -> Option<String> {
        let own = DecimalMark::settled_by(number).filter(|&own| own != self.mark)?;
        let [own, other] = if own == DecimalMark::Comma { ["comma", "point"] } else { ["point", "comma"] };
        Some(match &self.mark_line {
            Some(line) => format!("has a decimal {own}, but line {line} has a decimal {other}"),
            None => format!("not a number with a decimal {other}; correct it, or add --decimal {own}"),
        })
    }
}

/// The value in hundredths of a cell that is [`Content::Digits`].
fn hundredths(digits: &str) -> u64 {
    let number = |digits: &[u8]| digits.iter().fold(0, |number, digit| number * 10 + u64::from(digit - b'0'));
    match digits.as_bytes() {
        [whole @ .., b'.', tenths, last] => number(whole) * 100 + number(&[*tenths, *last]),
        [whole @ .., b'.', tenths] => number(whole) * 100 + number(&[*tenths, b'0']),
        whole => number(whole) * 100,
    }
}
