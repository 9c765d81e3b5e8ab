//! Find My Key: walk to the key without falling into a hole.
//!
//! ```
//! use labcade_core::rules::key::{Field, Game, Holes, Step};
//!
//! let field = Field::from_seed(Holes::default(), 42);
//! let mut game = Game::new(field);
//! let last = field.route().map(|direction| game.step(direction)).last();
//! assert_eq!(last, Some(Step::Found));
//! assert_eq!(game.moves(), u32::from(field.par()));
//! ```

mod code;
mod deal;
mod error;
mod field;
mod game;
mod grid;
mod lesson;
mod level;
mod saving;
mod solver;
mod text;
mod trail;

pub use code::Deal;
pub use error::FieldError;
pub use field::Field;
pub use game::{Game, Step};
pub(crate) use grid::Cells;
pub use grid::{Cell, Direction};
pub use lesson::Lesson;
pub use level::Level;
pub(crate) use trail::Trail;

pub use super::range::Holes;

/// The first line of a game.
pub const WELCOME: &str = "Welcome to Find My Key Game";
/// Shown before each input.
pub const PROMPT: &str = "Enter a direction (u,d,l,r):";
/// The answer to a character that is no direction.
pub const INVALID_DIRECTION: &str = "Invalid direction input. Please enter again";
