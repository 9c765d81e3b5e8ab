//! One screen for each program: its state, a view of it, and what each action does to it.
//!
//! A screen never sees a pointer, never says what changed, and never handles typing.

#![allow(dead_code, unused_imports, reason = "it goes once the last screen has moved to the kit")]

pub(crate) mod key;

pub(crate) mod bridge;

mod game;

use crate::gfx::Rect;
use crate::kit::Outcome;
use crate::programs::art;
use crate::save::{Reader, Writer};
use crate::ui::{Entry, Id, Input, Keys, Turn, Ui};

/// What a key or a pointer comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A key of the screen's table, a button or a cell.
    Do(Id),
    /// A long press or a right click on a cell.
    Hold(Id),
    Focus(Id),
    /// Left or Right on a choice.
    Turn(Id, Turn),
    /// An input that nothing else had a use for.
    Unbound(Input),
}

pub(crate) trait Screen {
    /// Describes all of `area`, as a pure function of the state.
    fn view(&self, ui: &mut Ui<'_>, area: Rect);

    fn keys(&self) -> Keys;

    fn act(&mut self, action: Action);

    fn save(&self, out: &mut Writer<'_>);

    /// Reads over this screen. After `None` it is only partly read, and is thrown away.
    fn load(&mut self, input: &mut Reader<'_>) -> Option<()>;

    /// Whether Esc has something of the screen's own to close, in which case it comes as `Id::BACK`.
    fn is_modal(&self) -> bool {
        false
    }

    fn focus(&self) -> Id {
        Id::NONE
    }

    /// The text of a field.
    fn entry(&self, _id: Id) -> Option<&Entry> {
        None
    }

    fn entry_mut(&mut self, _id: Id) -> Option<&mut Entry> {
        None
    }

    fn advance(&mut self, _elapsed_ms: u32) {}

    fn wake_in_ms(&self) -> Option<u32> {
        None
    }

    /// A game's outcome and score.
    fn standing(&self) -> Option<(Outcome, u32)> {
        None
    }
}

/// A screen that a host can name among its [`Programs`](crate::Programs).
pub(crate) trait Listed: Screen + Clone + core::fmt::Debug + 'static {
    fn new(seed: u64) -> Self;
}
