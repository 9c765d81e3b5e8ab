//! One layer for any game. A [`Game`] says how it is dealt, played, scored and saved, and [`Arcade`] makes it a
//! [`Program`](crate::kit::Program) with codes, a daily game, kept games, records, an end card and Share.
//!
//! ```
//! use labcade_core::game::{Arcade, Deal, End, Game, Progress};
//! use labcade_core::kit::*;
//! use labcade_core::testing::{self, User};
//!
//! /// Find the one prize among nine boxes.
//! #[derive(Clone, Debug)]
//! struct Boxes {
//!     prize: u8,
//!     opened: u16,
//! }
//!
//! impl Game for Boxes {
//!     const ID: u8 = 120;
//!     const TITLE: &str = "Boxes";
//!     const CODE: &str = "boxes";
//!     type Save = [u8; 2];
//!
//!     fn deal(deal: &Deal) -> Self {
//!         Self { prize: (deal.seed % 9) as u8, opened: 0 }
//!     }
//!
//!     fn view(&self, ui: &mut Ui) {
//!         ui.board(Board::new(9, 1), |cell| {
//!             cell.fill(if self.opened >> cell.column & 1 == 1 { Colour::White } else { Colour::Road })
//!         });
//!     }
//!
//!     fn act(&mut self, action: Action) {
//!         if let Action::Tap { column, .. } = action {
//!             self.opened |= 1 << column;
//!         }
//!     }
//!
//!     fn progress(&self) -> Progress {
//!         let is_found = self.opened >> self.prize & 1 == 1;
//!         Progress::new(self.opened.count_ones() as u16, is_found.then_some(End::Won))
//!     }
//!
//!     fn save(&self, out: &mut Writer) {
//!         out.u16(self.opened);
//!     }
//!
//!     fn load(deal: &Deal, input: &mut Reader) -> Option<Self> {
//!         Some(Self { opened: input.u16()?, ..Self::deal(deal) })
//!     }
//! }
//!
//! let mut user = User::<Arcade<Boxes>>::new();
//! user.app.set_date("2026-12-26".parse()?);
//! user.app.play("boxes-4".parse()?)?;
//! assert!(user.taps("Row 1, column 5") && user.sees("You win!") && user.sees("Streak: 1"));
//! assert_eq!(user.app.summary().unwrap().to_string(), "Boxes boxes-4\nWon on move 1\nStreak: 1");
//! assert_eq!(testing::check::<Arcade<Boxes>>(), Ok(()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arcade;
mod attempt;
mod card;
mod choosing;
mod days;
mod deal;
mod dialog;
mod held;
mod keeper;
mod kept;
mod ledger;
mod options;
pub mod picture;
mod play;
mod running;
mod saving;
mod version_4;

pub use arcade::Arcade;
pub use deal::{Deal, Mode};
pub use play::{End, Game, Progress, Words};

use crate::kit::Id;

/// The ids of the layer's buttons are among the kit's own, so a game may use any [`Id::new`].
const fn id(number: u8) -> Id {
    Id::of(Id::FIRST_OF_GAMES.number() + number as u32)
}

// Only a program's own id can have arrows. A game's buttons in the options must leave these three alone.
const NUMBER: Id = Id::new(253);
const MODE: Id = Id::new(254);
const SEED: Id = Id::new(255);
const RESUME: Id = id(4);
const RETRY: Id = id(7);
/// The command that deals the next game that has not been played.
pub const NEW_GAME: Id = id(8);
/// Opens the game that the dialog's settings name.
const PLAY: Id = id(9);
/// The command that opens the options.
pub const OPTIONS: Id = id(10);
const FIRST_MODE: u8 = 16;
const FIRST_KEPT: u8 = 24;
/// The command that lists the unfinished games and the modes.
pub const GAMES: Id = id(249);

/// The command that goes on with the latest unfinished game of one of the [modes](Game::MODES), or else deals one.
pub const fn mode_command(mode: u8) -> Id {
    id(FIRST_MODE.wrapping_add(mode))
}
