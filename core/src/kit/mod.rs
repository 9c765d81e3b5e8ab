//! What a program is written on.

#![allow(dead_code, reason = "the app has yet to run programs on the kit")]

mod checks;
mod field;
mod id;
mod input;
pub(crate) mod theme;

pub use checks::{Amount, PersonName, Whole};
pub use field::{Check, Field, Purpose};
pub use id::{Id, Turn};
pub use input::{Controls, Input, Pointer};

pub use crate::gfx::{Canvas, Colour, Rect, Sprite};
pub use crate::save::{Reader, Writer};
#[doc(hidden)]
pub use crate::text::Phrase as __Phrase;
pub use crate::text::{Out, Text, Written};
#[doc(inline)]
pub use crate::{__sprite as sprite, __text as text};
