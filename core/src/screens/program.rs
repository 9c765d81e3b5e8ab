//! The list of programs.

use crate::save::{Reader, Saved, Writer};

/// One of the programs in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Every program, in the menu's order.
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
}

impl Saved for Program {
    fn save(&self, out: &mut Writer<'_>) {
        out.byte(*self as u8);
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        Self::ALL.get(usize::from(input.byte()?)).copied()
    }
}
