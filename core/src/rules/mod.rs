//! The rules of the five programs, with no keys, pixels or clock.
//!
//! A host with its own display needs nothing but this module. The games'
//! messages are here too, as a constant or a `Display`.

pub mod key;
pub mod money;
pub mod name;
pub mod pay;
pub mod rally;
pub mod rng;
pub mod squares;
pub mod tax;

mod code;
pub(crate) mod date;
mod form_error;
mod map_text;
pub(crate) mod number;
mod range;
#[cfg(feature = "serde")]
mod serial;
#[cfg(test)]
mod tests;
pub(crate) mod typing;

pub use code::{Code, CodeError};
pub use date::{Date, DateError};
pub use form_error::FormError;
pub use range::RangeError;
