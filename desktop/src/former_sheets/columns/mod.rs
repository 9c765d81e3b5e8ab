//! Step 3: which rows are headers, and the role of each column under them.

pub mod header;
mod kinds;
mod layout;
pub mod relief_headings;
mod role;
mod search;
mod sideways;
pub mod source;
mod tabs;

pub use kinds::{HOUR_WORDS, HOURS, MINUTE_WORDS, NAME_PARTS, PAY, SCHEDULE, SHIFTS, TAX};
pub use layout::{Column, Layout, Section, layouts};
pub use role::{Choice, Kind, Rank, Role};
