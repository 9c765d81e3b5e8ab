//! What a program is written on.

mod input;
pub(crate) mod theme;

pub use input::{Controls, Input, Pointer};

pub use crate::gfx::{Canvas, Colour, Rect, Sprite};
pub use crate::save::{Reader, Writer};
#[doc(hidden)]
pub use crate::text::Phrase as __Phrase;
pub use crate::text::{Out, Text, Written};
#[doc(inline)]
pub use crate::{__sprite as sprite, __text as text};
