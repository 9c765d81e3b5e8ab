//! Step 2: what one cell's text can mean, whichever column it is in.

pub mod clock;
pub mod date;
mod heading;
pub mod hours;
mod name;
mod number;
pub mod week;

pub use heading::{Heading, is_among, split_unit};
pub use name::spelling;
pub use number::{holds_number, is_dash, is_number};
