//! Codes: the short names by which games are passed on.

use core::str::FromStr;

use super::date::split_at_dash;
use super::key::Level;
use super::{DateError, RangeError, key, rally};
use crate::text::{Out, Text, display_as_text, text};

/// Names a dealt game, and in Rally one of its rounds.
///
/// | Code | Game |
/// | --- | --- |
/// | `key-16-42`, `key-fog-16-42` | 16 holes and seed 42, plain or in fog |
/// | `key-hard-42` | a level |
/// | `rally-7-42` | a single race of size 7 |
/// | `rally-match-42`, `rally-endurance-42-r4` | a match, and round 4 of a run |
/// | `key-daily-2026-12-26`, `rally-daily-2026-12-26` | a day's games |
///
/// ```
/// use labcade_core::rules::Code;
/// use labcade_core::rules::key::{Deal, Level};
///
/// assert_eq!("key-hard-4242".parse(), Ok(Code::Key(Deal::Level(Level::Hard, 4242))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Code {
    /// Find My Key.
    Key(key::Deal),
    /// Rally.
    Rally(rally::Round),
}

/// Why text is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum CodeError {
    /// It has no code's form.
    Form,
    /// Its seed is not a number that fits.
    Seed,
    /// Its game has no such round.
    Round,
    /// Its size or number of holes is out of range.
    Range(RangeError),
    /// The code's date is not a day of the calendar.
    Date(DateError),
    /// It is a code, but of the other game.
    OtherGame,
}

impl Code {
    /// The first code in `text`, be it alone, in a shared result or in a link to the page.
    pub fn find_in(text: &str) -> Option<Self> {
        super::typing::words_of(text).find_map(|word| word.parse().ok())
    }
}

impl FromStr for Code {
    type Err = CodeError;

    /// Case does not matter, nor do spaces around it.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let (program, rest) = first_part(text.trim())?;
        // A code is one word, which is how it is found in a message.
        if rest.contains(char::is_whitespace) {
            Err(CodeError::Form)
        } else if is(program, "key") {
            key_deal(rest).map(Self::Key)
        } else if is(program, "rally") {
            rally_round(rest).map(Self::Rally)
        } else {
            Err(CodeError::Form)
        }
    }
}

impl FromStr for key::Deal {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if let Code::Key(deal) = text.parse()? { Ok(deal) } else { Err(CodeError::OtherGame) }
    }
}

impl FromStr for rally::Round {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if let Code::Rally(round) = text.parse()? { Ok(round) } else { Err(CodeError::OtherGame) }
    }
}

fn key_deal(text: &str) -> Result<key::Deal, CodeError> {
    let (mode, rest) = first_part(text)?;
    Ok(if let Some(level) = Level::from_name(mode) {
        key::Deal::Level(level, seed(rest)?)
    } else if is(mode, "daily") {
        key::Deal::Daily(rest.parse().map_err(CodeError::Date)?)
    } else if is(mode, "fog") {
        let (holes, rest) = first_part(rest)?;
        key::Deal::Fog(setting(holes)?, seed(rest)?)
    } else {
        key::Deal::Plain(setting(mode)?, seed(rest)?)
    })
}

fn rally_round(text: &str) -> Result<rally::Round, CodeError> {
    let (mode, rest) = first_part(text)?;
    let before_digits = rest.trim_end_matches(|last: char| last.is_ascii_digit());
    let (rest, round) = match before_digits.strip_suffix("-r").or(before_digits.strip_suffix("-R")) {
        Some(before) => (before, rest.strip_prefix(before_digits).unwrap_or_default()),
        None => (rest, "1"),
    };
    let deal = if is(mode, "match") {
        rally::Deal::Match(seed(rest)?)
    } else if is(mode, "endurance") {
        rally::Deal::Endurance(seed(rest)?)
    } else if is(mode, "daily") {
        rally::Deal::Daily(rest.parse().map_err(CodeError::Date)?)
    } else {
        rally::Deal::Race(setting(mode)?, seed(rest)?)
    };
    round.parse().ok().and_then(|number| deal.round(number)).ok_or(CodeError::Round)
}

fn first_part(text: &str) -> Result<(&str, &str), CodeError> {
    split_at_dash(text).ok_or(CodeError::Form)
}

fn is(part: &str, word: &str) -> bool {
    part.eq_ignore_ascii_case(word)
}

fn is_number(part: &str) -> bool {
    !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())
}

fn setting<T: FromStr<Err = RangeError>>(part: &str) -> Result<T, CodeError> {
    if is_number(part) { part.parse().map_err(CodeError::Range) } else { Err(CodeError::Form) }
}

fn seed(part: &str) -> Result<u64, CodeError> {
    if is_number(part) { part.parse().map_err(|_| CodeError::Seed) } else { Err(CodeError::Form) }
}

impl Text for Code {
    fn write(&self, out: Out<'_>) {
        match self {
            Self::Key(deal) => deal.write(out),
            Self::Rally(round) => round.write(out),
        }
    }
}

display_as_text!(Code);

impl Text for CodeError {
    fn write(&self, out: Out<'_>) {
        match self {
            Self::Form => "not a code such as key-hard-42, key-16-42, rally-7-42, rally-match-42-r4 or key-daily-2026-12-26".write(out),
            Self::Seed => text!("the seed must be from 0 to {}", u64::MAX).write(out),
            Self::Round => "there is no such round: a race has 1, a match 10 and a run 65535".write(out),
            Self::OtherGame => "a code of the other game".write(out),
            Self::Range(error) => error.write(out),
            Self::Date(error) => error.write(out),
        }
    }
}

display_as_text!(CodeError);

impl core::error::Error for CodeError {}
