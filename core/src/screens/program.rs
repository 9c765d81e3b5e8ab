//! The list of programs.

/// One of the programs in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Program {
    /// See [`rules::rally`](crate::rules::rally).
    Rally,
    /// See [`rules::key`](crate::rules::key).
    FindMyKey,
    /// See [`rules::squares`](crate::rules::squares).
    Squares,
    /// See [`rules::pay`](crate::rules::pay).
    WeeklyPay,
    /// See [`rules::tax`](crate::rules::tax).
    TaxResident,
}

impl Program {
    /// Every program, in the menu's order, which is also that of their sections in a save.
    pub const ALL: &[Self] =
        &[Self::Rally, Self::FindMyKey, Self::Squares, Self::WeeklyPay, Self::TaxResident];

    /// The name in the menu.
    pub fn title(self) -> &'static str {
        match self {
            Self::Rally => "Rally",
            Self::FindMyKey => "Find My Key",
            Self::Squares => "Squares",
            Self::WeeklyPay => "WeeklyPay",
            Self::TaxResident => "TaxResident",
        }
    }

    /// What saves call it. It is not its row in the menu, and never changes.
    pub(crate) fn id(self) -> u8 {
        match self {
            Self::Rally => 1,
            Self::FindMyKey => 2,
            Self::Squares => 3,
            Self::WeeklyPay => 4,
            Self::TaxResident => 5,
        }
    }

    pub(crate) fn with_id(id: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|program| program.id() == id)
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Outcome {
    /// The race or the walk is not over.
    Playing,
    /// The car reached the guessed column, or the walker the key.
    Won,
    /// It went elsewhere, or the walker fell.
    Lost,
}
