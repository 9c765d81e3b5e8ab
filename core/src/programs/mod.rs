//! Labcade's five programs, each as a type. They are written on the [kit](labcade_core::kit) and the [game layer](labcade_core::game), as yours would be.
//!
//! Name one, or a tuple of them, and the linker leaves the others out.
//!
//! ```
//! use labcade_core::programs::{FindMyKey, Rally};
//! use labcade_core::{App, Program};
//!
//! let games = App::<(Rally, FindMyKey)>::with_programs(42);
//! assert_eq!(games.showing(), None); // The menu has two rows.
//!
//! let one_game = App::<FindMyKey>::with_programs(42);
//! assert_eq!(one_game.showing(), Some(Program::FindMyKey)); // There is no menu.
//! ```

mod art;
mod chart;
mod find_my_key;
mod pay;
mod rally;
mod squares;
mod tax;

pub use find_my_key::{FindMyKey, KeyGame, Terrain};
pub use pay::WeeklyPay;
pub use rally::{Course, Rally, RallyGame};
pub use squares::Squares;
pub use tax::TaxResident;

/// Every program, which is what a plain [`App`](labcade_core::App) has.
pub type All = (Rally, FindMyKey, Squares, WeeklyPay, TaxResident);
