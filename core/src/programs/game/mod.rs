//! What both games have around the game itself: the unfinished games, the records and the dialogs.

mod choosing;
mod dialog;
mod keeper;
mod kept;
pub mod ledger;
mod menu;
pub mod picture;
mod saving;
mod views;

pub use dialog::{Dialog, MODE, NUMBER, Page, Wording};
pub use keeper::GameKeeper;
use labcade_core::kit::*;
use labcade_core::rules::Date;
pub use saving::save_bytes;

// The dialog's settings are 1 to 3. A game's own ids are 5 to 7, and 10 to 15.
pub const RESUME: Id = Id::new(4);
/// Deals the dialog's settings, or those of the game on show, with a seed that has not been played.
pub const NEW_GAME: Id = Id::new(8);
/// Opens the game that the dialog's settings name.
pub const PLAY: Id = Id::new(9);
/// Each mode's button goes on with its latest unfinished game, or else deals a new one.
pub const FIRST_MODE: Id = Id::new(16);
const FIRST_KEPT: Id = Id::new(24);
/// Lists the unfinished games and the modes.
pub const GAMES: Id = Id::new(249);

/// The most bytes that one game saves: a Find My Key walk with 256 moves to undo.
const PLAY_BYTES: usize = 109;

/// What the dialog sets. A mode may have no use for the number or the seed, which are then only kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub seed: u64,
    pub number: u8,
    pub mode: u8,
}

/// How far a game has got.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The moves made, or the round reached.
    pub steps: u16,
    /// The player has done something that a new deal would lose.
    pub is_begun: bool,
    pub is_over: bool,
    /// The map is from a file, so no code names the game.
    pub is_from_file: bool,
}

/// A program's game, at any point of its play.
pub trait Play {
    /// Replaces this game with a newly dealt one. Only a daily game has a `date`.
    fn deal(&mut self, settings: &Settings, date: Option<Date>);

    /// A hash that is the same whenever this game is dealt. Saves hold it.
    fn fingerprint(&self) -> u32;

    fn progress(&self) -> Progress;

    /// Writes at most [`PLAY_BYTES`].
    fn save(&self, out: &mut Writer);

    fn load(&mut self, input: &mut Reader, settings: &Settings, date: Option<Date>) -> Option<()>;
}
