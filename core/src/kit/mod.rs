//! What a program is written on.

#![allow(dead_code, reason = "the app has yet to run programs on the kit")]

mod board;
mod buttons;
mod checks;
pub(crate) mod commands;
pub(crate) mod field;
mod id;
mod input;
mod inputs;
pub(crate) mod layout;
mod program;
mod rows;
pub(crate) mod theme;
pub(crate) mod ui;

pub use board::{Board, Cell, Scene};
pub use checks::{Amount, PersonName, Whole};
pub use field::{Check, Field, Purpose};
pub use id::{Id, Turn};
pub use input::{Controls, Input, Pointer};
pub use program::{Action, Outcome, Program};
pub use rows::Tone;
pub use ui::Ui;

pub use crate::gfx::{Canvas, Colour, Rect, Sprite};
pub use crate::save::{Reader, Writer};
#[doc(hidden)]
pub use crate::text::Phrase as __Phrase;
pub use crate::text::{Out, Text, Written};
#[doc(inline)]
pub use crate::{__sprite as sprite, __text as text};
