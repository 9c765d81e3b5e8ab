//! What names a game: its mode and its deal, and the code that spells them.

use super::Game;
use super::held::About;
use crate::kit::{Text, Whole, Writer, Written, text};
use crate::rules::Date;
use crate::rules::date::split_at_dash;

/// One kind of game, such as a level.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// Its name.
    pub name: &'static str,
    /// A few words on it, for the list of games.
    pub line: &'static str,
    /// Its word in a code, in small letters. One mode may have none.
    pub word: &'static str,
    /// Whether it takes the game's [number](Game::NUMBER).
    pub has_number: bool,
    /// Whether its best is a [score](super::Progress::score), and not the longest streak.
    pub has_score: bool,
    /// How many rounds it may have. A code may name one, as in `-r4`, and a game that starts there is practice.
    pub rounds: u16,
    /// How many seeds one game uses up.
    pub seeds: u8,
    /// Whether a daily game adds to the streak however it ends.
    pub counts_any_end: bool,
}

impl Mode {
    /// The mode of a game that has only one. Others can be written from it, with `..Mode::USUAL`.
    pub const USUAL: Self = Self {
        name: "Random",
        line: "a new game each time",
        word: "",
        has_number: false,
        has_score: false,
        rounds: 1,
        seeds: 1,
        counts_any_end: false,
    };
    /// The daily game.
    pub const DAILY: Self =
        Self { name: "Daily", line: "the same game for everyone", word: "daily", ..Self::USUAL };
}

/// All that decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// For [`Pcg::seeded`](crate::rules::rng::Pcg::seeded). A daily game's comes from its date.
    pub seed: u64,
    /// Its place among the game's [modes](Game::MODES).
    pub mode: u8,
    /// The game's [number](Game::NUMBER), or 0 in a mode that takes none.
    pub number: u8,
    /// The round that it starts at, from 1.
    pub round: u16,
    /// The day of a daily game.
    pub date: Option<Date>,
}

impl Deal {
    /// A game of `G` in any mode but the daily one. `number` is brought within its range.
    pub fn new<G: Game>(mode: u8, number: u8, seed: u64) -> Self {
        Self::seeded(About::of::<G>(), mode, number, seed)
    }

    pub(super) fn seeded(about: &About, mode: u8, number: u8, seed: u64) -> Self {
        let mode = mode.min(about.daily().saturating_sub(1));
        let Whole(least, most) = about.number.1;
        let number = if about.mode(mode).has_number { u16::from(number).max(least).min(most) } else { 0 };
        Self { seed, mode, number: number as u8, round: 1, date: None }
    }

    pub(super) fn daily(about: &About, date: Date) -> Self {
        Self { seed: date.seed(), mode: about.daily(), number: 0, round: 1, date: Some(date) }
    }

    /// The same game from `round` on, if its mode has that round.
    pub(super) fn starting_at(self, about: &About, round: u16) -> Option<Self> {
        (1..=about.mode(self.mode).rounds).contains(&round).then_some(Self { round, ..self })
    }

    /// Whether both name one game, from whichever round.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        (self.seed, self.mode, self.number) == (other.seed, other.mode, other.number)
    }

    /// Saves hold this hash, so it must never change.
    pub(super) fn fingerprint(&self) -> u32 {
        Writer::stamp_of(|out| {
            out.u64(self.seed);
            out.byte(self.number);
            out.byte(self.mode);
        })
    }

    /// The code that opens this game at `round`.
    pub(super) fn code(self, about: &About, round: u16) -> impl Text {
        let mode = about.mode(self.mode);
        Written(move |out| {
            text!("{}-", about.code).write(out);
            if !mode.word.is_empty() {
                text!("{}-", mode.word).write(out);
            }
            if mode.has_number {
                text!("{}-", self.number).write(out);
            }
            match self.date {
                Some(date) => date.write(out),
                None => self.seed.write(out),
            }
            if mode.rounds > 1 && round > 1 {
                text!("-r{}", round).write(out);
            }
        })
    }

    /// Reads a code in either case.
    pub(super) fn from_code(about: &About, code: &str) -> Option<Self> {
        let (rest, round) = split_round(after_word(code, about.code)?)?;
        let deal = (0..).zip(about.modes).find_map(|(index, mode)| {
            let rest = if mode.word.is_empty() { rest } else { after_word(rest, mode.word)? };
            if index == about.daily() {
                return rest.parse().ok().map(|date| Self::daily(about, date));
            }
            let (number, seed) = if mode.has_number { split_at_dash(rest)? } else { ("0", rest) };
            let number = whole_number(number)?;
            let deal = Self::seeded(about, index, number as u8, whole_number(seed)?);
            (u64::from(deal.number) == number).then_some(deal)
        })?;
        deal.starting_at(about, round)
    }
}

fn after_word<'a>(code: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = code.split_at_checked(word.len())?;
    rest.strip_prefix('-').filter(|_| start.eq_ignore_ascii_case(word))
}

fn split_round(code: &str) -> Option<(&str, u16)> {
    let before_digits = code.trim_end_matches(|last: char| last.is_ascii_digit());
    match before_digits.strip_suffix("-r").or(before_digits.strip_suffix("-R")) {
        Some(rest) => Some((rest, code.strip_prefix(before_digits)?.parse().ok()?)),
        None => Some((code, 1)),
    }
}

/// Digits alone, where `parse` would take a sign too.
fn whole_number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
