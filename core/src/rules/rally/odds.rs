//! The exact chance of every end of a race.

use core::fmt;

use super::{Column, End, MAX_SIDE, Map, Size};
use crate::padding::padded;
use crate::rules::number::Number;
use crate::text::{Shown, Text, Written, text};

/// The car swerves at most once in each row above the last, so every chance is
/// a whole number of these parts.
const CERTAIN: u32 = 1 << (MAX_SIDE - 1);

/// An exact probability. `Display` prints it as `1/4 (25.0%)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(u32);

impl Chance {
    /// Numerator and denominator in lowest terms: `(0, 1)` to `(1, 1)`.
    pub fn fraction(self) -> (u32, u32) {
        let common_twos = self.0.trailing_zeros().min(CERTAIN.trailing_zeros());
        (self.0 >> common_twos, CERTAIN >> common_twos)
    }

    /// The chance in percent, rounded half up to one decimal.
    pub fn percent(self) -> impl fmt::Display + Text {
        Shown(Number { decimals: 1, ..Number::whole(self.against(Self(CERTAIN), 1_000).into()) })
    }

    /// This chance on a scale on which `other` is `full_marks`, rounded half up.
    pub(super) fn against(self, other: Self, full_marks: u16) -> u32 {
        (self.0 * u32::from(full_marks) + other.0 / 2).checked_div(other.0).unwrap_or(0)
    }

    /// Whether it is more than none.
    pub fn is_possible(self) -> bool {
        self.0 > 0
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| {
            let (numerator, denominator) = self.fraction();
            write!(f, "{numerator}/{denominator} ({}%)", self.percent())
        })
    }
}

/// The chance of each end of a race. `Display` prints a line for each that is possible.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Odds {
    size: Size,
    /// Indexed by column number. The places on either side of the map collect the crashes.
    parts: [u32; MAX_SIDE + 2],
    /// Found once, as a screen asks for it with every column that it draws.
    best: Column,
}

impl Map {
    /// The odds from the start, found by carrying each column's share down the rows.
    pub fn odds(&self) -> Odds {
        let mut odds = Odds { size: self.size(), parts: [0; _], best: Column::from_index(0) };
        if let Some(start) = odds.parts.get_mut(usize::from(self.start().column.get())) {
            *start = CERTAIN;
        }
        for row in self.start().row + 1..self.size().get() {
            let mut obstacles = self.obstacles_in(row);
            // Each pass takes the lowest set bit. Bit 0 is column 1, so a bit's number indexes the place left of its
            // obstacle.
            while obstacles != 0 {
                let around = odds.parts.get_mut(obstacles.trailing_zeros() as usize..);
                if let Some([left, blocked, right, ..]) = around {
                    let half = core::mem::take(blocked) / 2;
                    *left += half;
                    *right += half;
                }
                obstacles &= obstacles - 1;
            }
        }
        for column in self.size().columns() {
            if odds.of(End::Reached(column)) > odds.of(End::Reached(odds.best)) {
                odds.best = column;
            }
        }
        odds
    }
}

impl Odds {
    /// The chance of `end`.
    pub fn of(&self, end: End) -> Chance {
        let parts = |place: u8| self.parts.get(usize::from(place)).copied().unwrap_or(0);
        Chance(match end {
            End::Reached(column) if column.get() <= self.size.get() => parts(column.get()),
            End::Reached(_) => 0,
            End::Crashed => parts(0) + parts(self.size.get() + 1),
        })
    }

    /// The likeliest column, or the leftmost of several.
    pub fn best_column(&self) -> Column {
        self.best
    }

    /// Whether no column is likelier than `guess`.
    pub fn is_best(&self, guess: Column) -> bool {
        self.of(End::Reached(guess)) == self.of(End::Reached(self.best_column()))
    }

    /// One sentence on how good a pick `guess` was, which names the best column and owns up to luck.
    pub fn appraisal(&self, guess: Column, end: End) -> impl fmt::Display + Text + use<> {
        let is_best = self.is_best(guess);
        let (before, after) = match (is_best, end.wins(guess)) {
            (true, true) => ("Best pick,", "!"),
            (true, false) => ("Best pick,", "! Just unlucky."),
            (false, true) => ("Lucky: the best pick was", "."),
            (false, false) => ("Missed: the best pick was", "."),
        };
        let best = if is_best { guess } else { self.best_column() };
        Shown(Written(move |out| text!("{} column {}{}", before, best.get(), after).write(out)))
    }

    /// From 0 to 100: the chance of `guess` against that of the best column.
    pub fn points(&self, guess: Column) -> u8 {
        let best = self.of(End::Reached(self.best_column()));
        self.of(End::Reached(guess)).against(best, 100) as u8
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| {
            let ends = self.size.columns().map(End::Reached).chain([End::Crashed]);
            let mut separator = "";
            for end in ends.filter(|&end| self.of(end).is_possible()) {
                match end {
                    End::Reached(column) => write!(f, "{separator}column {column}: {}", self.of(end))?,
                    End::Crashed => write!(f, "{separator}crash: {}", self.of(end))?,
                }
                separator = "\n";
            }
            Ok(())
        })
    }
}
