//! Squares: a counter from 1 to 20.

/// How many squares there are.
///
/// ```
/// use labcade_core::rules::squares::Squares;
///
/// let one = Squares::default();
/// assert_eq!(one.more().count(), 2);
/// assert_eq!(one.fewer(), one);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Squares(u8);

impl Squares {
    /// The most squares.
    pub const MAX: u8 = 20;
    /// How many stand in a row.
    pub const PER_ROW: u8 = 5;

    /// So many squares, if that is from 1 to [`MAX`](Self::MAX).
    pub fn new(count: u8) -> Option<Self> {
        (1..=Self::MAX).contains(&count).then_some(Self(count))
    }

    /// From 1 to [`MAX`](Self::MAX).
    pub fn count(self) -> u8 {
        self.0
    }

    /// One more, unless that is too many.
    #[must_use]
    pub fn more(self) -> Self {
        Self::new(self.0 + 1).unwrap_or(self)
    }

    /// One fewer, unless that is none.
    #[must_use]
    pub fn fewer(self) -> Self {
        Self::new(self.0 - 1).unwrap_or(self)
    }
}

impl Default for Squares {
    /// One square.
    fn default() -> Self {
        Self(1)
    }
}
