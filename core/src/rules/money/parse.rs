//! Reading an amount as people and spreadsheets write it.

use core::str::FromStr;

use super::{Decimal, Money, MoneyError};

/// The character before the cents. Whichever of the point and the comma is left may mark thousands.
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

    fn byte(self) -> u8 {
        match self {
            Self::Point => b'.',
            Self::Comma => b',',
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
    /// Reads the same forms as [`Money::parse`], but refuses no number for its size or its decimals.
    pub fn parse(text: &'a str, mark: DecimalMark) -> Result<Self, MoneyError> {
        let text = text.trim_ascii();
        Self::read(text, mark).ok_or_else(|| fault_in(text))
    }

    fn read(text: &'a str, mark: DecimalMark) -> Option<Self> {
        let rest = &mut { text };
        skip(rest, b'+');
        let (whole_digits, is_grouped) = read_whole_part(rest, mark)?;
        let decimals = if skip(rest, mark.byte()) { skip_digits(rest) } else { 0 };
        let text = text.get(..text.len() - rest.len())?;
        let exponent = if rest.is_empty() { 0 } else { read_exponent(rest).filter(|_| !is_grouped)? };
        (whole_digits + decimals > 0).then_some(Self { text, point: whole_digits + exponent })
    }
}

/// Why `text` could not be read.
fn fault_in(text: &str) -> MoneyError {
    let mut ends = text.chars();
    match (ends.next(), ends.next_back()) {
        (None, _) => MoneyError::Empty,
        (Some('-' | '−' | '–'), Some(_)) | (_, Some('-' | '−')) | (Some('('), Some(')')) => {
            MoneyError::Negative
        }
        _ => MoneyError::Malformed,
    }
}

impl FromStr for Money {
    type Err = MoneyError;

    /// Reads one amount by itself: the mark is a point unless only a comma makes sense.
    ///
    /// `86,4000` is refused: it is more likely 86,400 with a slip than 86.40.
    fn from_str(text: &str) -> Result<Self, MoneyError> {
        match Self::parse(text, DecimalMark::Point) {
            Err(MoneyError::Malformed) if !may_be_thousands(text, DecimalMark::Comma) => {
                Self::parse(text, DecimalMark::Comma)
            }
            reading => reading,
        }
    }
}

/// Whether `text` is digits, `mark`, and more digits than cents have.
pub(super) fn may_be_thousands(text: &str, mark: DecimalMark) -> bool {
    let rest = &mut text.trim_ascii();
    skip(rest, b'+');
    !skip(rest, b'0')
        && skip_digits(rest) > 0
        && skip(rest, mark.byte())
        && skip_digits(rest) > 2
        && rest.is_empty()
}

/// Counts the digits before the decimal mark, and says whether they were grouped.
fn read_whole_part(rest: &mut &str, mark: DecimalMark) -> Option<(isize, bool)> {
    let leading_zero = skip(&mut { *rest }, b'0');
    let first = skip_digits(rest);
    let is_separator = |&next: &char| {
        next != mark.byte().into()
            && matches!(next, '.' | ',' | '\'' | '’' | ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}')
    };
    let Some(separator) = rest.chars().next().filter(is_separator) else {
        return Some((first, false));
    };

    let mut count = first;
    let mut middle = None;
    let mut last = None;
    let mut characters = rest.chars();
    while characters.next() == Some(separator) {
        // The groups between the first and the last must all have one size.
        if middle.is_some() && middle != last {
            return None;
        }
        middle = last;
        *rest = characters.as_str();
        count += *last.insert(skip_digits(rest));
        characters = rest.chars();
    }
    match (leading_zero, first, middle, last) {
        (false, 1..=3, None | Some(3), Some(3)) | (false, 1..=2, Some(2), Some(3)) => Some((count, true)),
        _ => None,
    }
}

fn read_exponent(rest: &mut &str) -> Option<isize> {
    (skip(rest, b'e') || skip(rest, b'E')).then_some(())?;
    Some(rest.parse::<i8>().ok()?.into())
}

fn skip(rest: &mut &str, expected: u8) -> bool {
    let is_next = rest.as_bytes().first() == Some(&expected);
    if is_next {
        *rest = rest.get(1..).unwrap_or_default();
    }
    is_next
}

/// Skips the digits at the start of `rest`, and counts them.
fn skip_digits(rest: &mut &str) -> isize {
    let count = rest.bytes().take_while(u8::is_ascii_digit).count();
    *rest = rest.get(count..).unwrap_or_default();
    count as isize
}
