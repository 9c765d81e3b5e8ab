//! One screen for each program: inputs become moves, and state becomes shapes.
//!
//! Drawing is a pure function of the state, and always covers every pixel. An
//! input adds whatever it may have changed to the `Damage`: a few cells for an
//! ordinary step, and otherwise everything.

pub(crate) mod chrome;
pub(crate) mod key;
pub(crate) mod menu;
pub(crate) mod pay;
pub(crate) mod rally;
pub(crate) mod squares;
pub(crate) mod tax;

mod art;
mod form;
mod input;
mod program;

pub use input::Input;
pub use key::Terrain;
pub use program::Program;
pub use rally::Course;
