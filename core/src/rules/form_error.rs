//! The error for text that has one plain form.

use crate::text::{Out, Text, display_as_text, text};

/// Text is not a direction, a level or a rate. The message says what was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct FormError(pub(super) &'static str);

impl Text for FormError {
    fn write(&self, out: Out<'_>) {
        text!("not {}", self.0).write(out);
    }
}

display_as_text!(FormError);

impl core::error::Error for FormError {}
