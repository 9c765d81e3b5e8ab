//! Reading an amount as people and spreadsheets write it.

use core::str::FromStr;

use super::{Decimal, Money, MoneyError};
use crate::rules::number::Number;

/// The character before the cents. The other of the two may mark thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        Decimal::parse(text, mark)?.exact_money()
    }
}

impl<'a> Decimal<'a> {
    /// Reads the forms that [`Money::parse`] does. It is never too large or too fine.
    pub fn parse(text: &'a str, mark: DecimalMark) -> Result<Self, MoneyError> {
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
        let (whole_digits, grouped) = read_whole_part(&mut rest, mark)?;
        let decimals = if skip(&mut rest, mark.character()) { skip_digits(&mut rest) } else { 0 };
        let text = text.get(..text.len() - rest.len()).unwrap_or_default();
        let mut exponent = 0;
        if !grouped && (skip(&mut rest, 'e') || skip(&mut rest, 'E')) {
            exponent = read_exponent(&mut rest).ok_or(MoneyError::Malformed)?;
        }
        if whole_digits + decimals == 0 || !rest.is_empty() {
            return Err(MoneyError::Malformed);
        }
        Ok(Self { text, point: whole_digits + exponent })
    }
}

impl FromStr for Money {
    type Err = MoneyError;

    /// Reads one amount by itself: the mark is a point unless only a comma makes sense.
    ///
    /// `86,4000` is refused: it is more likely 86,400 with a slip than 86.40.
    fn from_str(text: &str) -> Result<Self, MoneyError> {
        match Self::parse(text, DecimalMark::Point) {
            Err(MoneyError::Malformed) if !may_be_thousands(text) => Self::parse(text, DecimalMark::Comma),
            reading => reading,
        }
    }
}

/// Whether `text` is digits, a comma, and more digits than cents have.
fn may_be_thousands(text: &str) -> bool {
    let rest = &mut text.trim_ascii();
    skip(rest, '+');
    !skip(rest, '0') && skip_digits(rest) > 0 && skip(rest, ',') && skip_digits(rest) > 2 && rest.is_empty()
}

/// Counts the digits before the decimal mark, and says whether they were grouped.
fn read_whole_part(rest: &mut &str, mark: DecimalMark) -> Result<(isize, bool), MoneyError> {
    let leading_zero = rest.starts_with('0');
    let first = skip_digits(rest);
    let is_separator = |&next: &char| {
        next != mark.character()
            && matches!(next, '.' | ',' | '\'' | '’' | ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}')
    };
    let Some(separator) = rest.chars().next().filter(is_separator) else {
        return Ok((first, false));
    };

    let (mut count, mut middle, mut last) = (first, None, None);
    while skip(rest, separator) {
        if last.is_some() && *middle.get_or_insert(last) != last {
            return Err(MoneyError::Malformed);
        }
        count += *last.insert(skip_digits(rest));
    }
    match (leading_zero, first, middle.flatten(), last) {
        (false, 1..=3, None | Some(3), Some(3)) | (false, 1..=2, Some(2), Some(3)) => Ok((count, true)),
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

/// Skips the digits at the start of `rest`, and counts them.
fn skip_digits(rest: &mut &str) -> isize {
    let mut count = 0;
    let mut characters = rest.chars();
    while characters.next().is_some_and(|next| next.is_ascii_digit()) {
        *rest = characters.as_str();
        count += 1;
    }
    count
}
