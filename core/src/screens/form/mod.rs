//! The one form that every screen uses: entries, a cursor that edits them, and their look.
//!
//! An entry keeps the text as it was typed and is read afresh whenever its value
//! is needed, so a bad one stays to be corrected.

mod cursor;
mod dialog;
mod entry;
mod widgets;

pub(super) use cursor::{Cursor, Edit};
pub(super) use dialog::{Dialog, Settings, Wording};
pub(super) use entry::{
    AmountEntry, Entry, Kind, NameEntry, NumberEntry, Problem, SeedEntry, StandIn, amount, entry_of, name,
};
pub(super) use widgets::{ROW_HEIGHT, button, caption, choice, explain, field, keys};
