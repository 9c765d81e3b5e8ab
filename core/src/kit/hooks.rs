//! What the app asks of a game, beyond what it asks of any program. The [game layer](crate::game) gives the answers.

use super::{Out, Outcome, Reader};

/// A text that only a game has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GameText {
    Code,
    Summary,
}

/// The app reads this table as it is compiled, so a host links only the functions that it has a use for.
///
/// A function that takes an `Option<Out>` says whether there is such a text, and writes it if it is given where to.
pub struct GameHooks<P> {
    /// Reads a section as `load` would, and keeps nothing.
    pub(crate) tries_out: fn(&mut Reader<'_>) -> Option<()>,
    /// A mistake in the game that only the layer can see.
    pub(crate) mistake: fn(&P) -> Option<&'static str>,
    pub(crate) standing: fn(&P) -> (Outcome, u32),
    /// The label of the menu's button for today's game.
    pub(crate) write_daily_label: fn(&P, Option<Out<'_>>) -> bool,
    pub(crate) write: fn(&P, GameText, Option<Out<'_>>) -> bool,
    /// Says whether the code is one of this game's.
    pub(crate) play_code: fn(&mut P, &str) -> bool,
    /// Takes in another save's records and games.
    pub(crate) merge: fn(&mut P, &P),
    /// Writes a line for each unfinished game of the first that the second has lost.
    pub(crate) write_losses: fn(&P, &P, Out<'_>),
}
