//! What is asked of a pay file.

use labcade_core::rules::money::Money;

use crate::sheets::report::Format;

#[derive(Clone, Copy, Default)]
pub struct PayOptions {
    pub by_name: bool,
    pub days_hold_hours: bool,
    /// The pay for an hour, where the file gives none.
    pub rate: Option<Money>,
    pub format: Format,
}
