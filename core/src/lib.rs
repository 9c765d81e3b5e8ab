//! A kit for small programs, and five that are written on it (Rally, Find My Key, Squares, WeeklyPay and TaxResident),
//! for anything with a screen of 128 × 64 to 800 × 800 pixels, and six buttons or touch.
//!
//! To write a program, start at [`kit`]. To put programs on a screen of your own, start here.
//!
//! There is no `std`, heap, `unsafe`, floating point or global state here. The host
//! owns the loop, the clock, the seed and the pixels, and is never called back.
//!
//! ```
//! use labcade_core::{App, Input};
//!
//! let mut app = App::new(42);
//! app.input(Input::Enter);
//! app.advance(16);
//!
//! let mut strip = [0_u16; 320 * 8];
//! while let Some(region) = app.take_change(strip.len()) {
//!     let rgb565 = app.draw(region, &mut strip)?;
//!     // Send `rgb565` to the panel's `region`.
//!     assert_eq!(rgb565.len(), region.pixel_count());
//! }
//! assert_eq!(app.wake_in_ms(), None); // Sleep until the next key.
//! # Ok::<(), labcade_core::DrawError>(())
//! ```
//!
//! # Layers
//!
//! Each uses only those below it.
//!
//! 1. [`testing`] drives an app as a user would.
//! 2. [`App`] is all that a host sees: input, time, what changed, drawing, words and saving. It runs any [`Programs`],
//!    and owns the menu, the cursor, the help and the keypad.
//! 3. [`programs`] are the five: state, a view of it, and what each action does. They use only what is public.
//! 4. [`kit`] is what a program is written on, and lays its view out. [`game`] makes a program of any game.
//! 5. [`rules`] are the games and the arithmetic, public for a host with its own display.
//!    `gfx` turns shapes into pixels and `save` turns numbers into bytes; neither
//!    knows any program, apart from the frozen readers of earlier saves.
//!
//! # Features
//!
//! - `embedded-graphics` adds `App::draw_changes`, which draws on any `DrawTarget`.
//! - `serde` writes and reads amounts, rates, names, dates, codes, boards, pay records, residents and schedules.
//!   Reading makes each type's checks. An amount is a string such as `"1500.50"`, and never a number.
//! - `defmt` logs inputs, errors and the rules' small values.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs, clippy::float_arithmetic)]
#![cfg_attr(
    not(test),
    deny(
        clippy::indexing_slicing,
        clippy::string_slice,
        clippy::unwrap_used,
        clippy::expect_used,
        clippy::panic
    )
)]

#[cfg(test)]
extern crate std;

// The programs reach the rest of the crate by its public name, as anyone's would.
extern crate self as labcade_core;

pub mod game;
pub mod kit;
pub mod programs;
pub mod rules;
pub mod testing;

mod app;
mod gfx;
mod padding;
mod save;
mod text;

pub use app::{
    Align, App, Dots, DrawError, GameCode, Item, KeyRepeat, Notice, PasteError, Program, Programs, Reply,
    Shape, SizeError, TextLine, UnknownCode,
};
pub use gfx::{HEIGHT, Pixel, Region, Theme, WIDTH};
pub use kit::field::SetFieldError;
pub use kit::kind::Role;
pub use kit::{Controls, Input, Outcome, Pointer, Purpose};
pub use programs::{Course, Terrain};
/// The version whose [`Rng`](rand_core::Rng) the rules take.
pub use rand_core;
pub use save::{LoadError, SaveError};

/// What `text!` and `sprite!` expand to.
#[doc(hidden)]
pub mod __macros {
    pub use crate::gfx::Sprite;
    pub use crate::text::Phrase;
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/porting.md")]
struct PortingGuide;
