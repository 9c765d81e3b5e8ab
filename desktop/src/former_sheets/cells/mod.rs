//! Step 2: what one cell's text can mean, whichever column it is in.

mod bounds;
pub mod clock;
pub mod date;
mod heading;
pub mod hours;
mod name;
mod number;
pub mod week;

pub use bounds::Bounds;
pub use heading::{Heading, is_among, split_unit};
pub use name::spelling;
pub use number::{holds_number, is_dash, is_number};
