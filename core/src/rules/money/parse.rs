//! Reading an amount as people and spreadsheets write it.

use core::str::FromStr;

use super::{Money, MoneyError};
use crate::plain::Number;

/// The character before the cents. The other of the two may mark thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    /// `1,234.50`
    Point,
    /// `1.234,50`
    Comma,
}

impl DecimalMark {
    /// The mark that `text` must be using, if it can be read only one way.
    ///
    /// ```
    /// use labcade_core::rules::money::DecimalMark;
    ///
    /// assert_eq!(DecimalMark::settled_by("80,25"), Some(DecimalMark::Comma));
    /// assert_eq!(DecimalMark::settled_by("1.000"), None);
    /// ```
    pub fn settled_by(text: &str) -> Option<Self> {
        let fits = |mark: Self| Money::parse(text, mark) != Err(MoneyError::Malformed);
        match (fits(Self::Point), fits(Self::Comma)) {
            (true, false) => Some(Self::Point),
            (false, true) => Some(Self::Comma),
            _ => None,
        }
    }

    fn character(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }
}

impl Money {
    /// Reads digits with optional thousands marks, or with an exponent as in `1.005E+02`.
    ///
    /// Thousands may be marked by the other decimal mark, a space or an
    /// apostrophe, in threes or in the Indian way (`12,34,567`).
    pub fn parse(text: &str, mark: DecimalMark) -> Result<Self, MoneyError> {
        let text = text.trim_ascii();
        let mut ends = text.chars();
        match (ends.next(), ends.next_back()) {
            (None, _) => return Err(MoneyError::Empty),
            (Some('-' | '−' | '–'), Some(_)) | (_, Some('-' | '−')) | (Some('('), Some(')')) => {
                return Err(MoneyError::Negative);
            }
            _ => {}
        }

        let mut rest = text;
        skip(&mut rest, '+');
        let mut digits = Digits::default();
        let grouped = read_whole_part(&mut rest, mark, &mut digits)?;
        let mut decimals = 0;
        if skip(&mut rest, mark.character()) {
            decimals = digits.read(&mut rest);
        }
        let mut exponent = 0;
        if !grouped && (skip(&mut rest, 'e') || skip(&mut rest, 'E')) {
            exponent = read_exponent(&mut rest).ok_or(MoneyError::Malformed)?;
        }
        if digits.count == 0 || !rest.is_empty() {
            return Err(MoneyError::Malformed);
        }
        digits.into_money(exponent - decimals)
    }
}

impl FromStr for Money {
    type Err = MoneyError;

    /// Reads one amount by itself: the mark is a point unless only a comma makes sense.
    fn from_str(text: &str) -> Result<Self, MoneyError> {
        match Self::parse(text, DecimalMark::Point) {
            Err(MoneyError::Malformed) => Self::parse(text, DecimalMark::Comma),
            reading => reading,
        }
    }
}

/// Reads the digits before the decimal mark, and says whether they were grouped.
fn read_whole_part(rest: &mut &str, mark: DecimalMark, digits: &mut Digits) -> Result<bool, MoneyError> {
    let leading_zero = rest.starts_with('0');
    let first = digits.read(rest);
    let is_separator = |&next: &char| {
        next != mark.character()
            && matches!(next, '.' | ',' | '\'' | '’' | ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}')
    };
    let Some(separator) = rest.chars().next().filter(is_separator) else {
        return Ok(false);
    };

    let (mut middle, mut last) = (None, None);
    while skip(rest, separator) {
        if last.is_some() && *middle.get_or_insert(last) != last {
            return Err(MoneyError::Malformed);
        }
        last = Some(digits.read(rest));
    }
    match (leading_zero, first, middle.flatten(), last) {
        (false, 1..=3, None | Some(3), Some(3)) | (false, 1..=2, Some(2), Some(3)) => Ok(true),
        _ => Err(MoneyError::Malformed),
    }
}

fn read_exponent(rest: &mut &str) -> Option<isize> {
    let sign = if skip(rest, '-') { -1 } else { 1 };
    let size = i8::try_from(Number::parse(core::mem::take(rest))?).ok()?;
    Some(sign * isize::from(size))
}

fn skip(rest: &mut &str, expected: char) -> bool {
    let mut characters = rest.chars();
    let found = characters.next() == Some(expected);
    if found {
        *rest = characters.as_str();
    }
    found
}

/// A run of digits. Zeros at its end are only counted, so any number of them is exact.
#[derive(Default)]
struct Digits {
    /// Saturates, and is then too large or too fine whatever the exponent.
    significant: u64,
    trailing_zeros: isize,
    count: isize,
}

impl Digits {
    /// Takes the digits at the start of `rest`, and returns how many there were.
    fn read(&mut self, rest: &mut &str) -> isize {
        let before = self.count;
        let mut characters = rest.chars();
        while let Some(digit) = characters.next().and_then(|next| next.to_digit(10)) {
            *rest = characters.as_str();
            self.count += 1;
            self.trailing_zeros += 1;
            if digit != 0 {
                self.significant = shift(self.significant, self.trailing_zeros).saturating_add(digit.into());
                self.trailing_zeros = 0;
            }
        }
        self.count - before
    }

    /// The digits times 10 to the `power`, as money.
    fn into_money(self, power: isize) -> Result<Money, MoneyError> {
        let places_to_cents = self.trailing_zeros + power + 2;
        if self.significant != 0 && places_to_cents < 0 {
            return Err(MoneyError::FractionOfCent);
        }
        Money::from_cents(shift(self.significant, places_to_cents))
    }
}

/// `number` times 10 to the `places`, saturating.
fn shift(number: u64, places: isize) -> u64 {
    (0..places).fold(number, |number, _| number.saturating_mul(10))
}
