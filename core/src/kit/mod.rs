//! What a program is written on. Labcade's own five use nothing else, apart from [`rules`](crate::rules).
//!
//! A program is a type with a [`view`](Program::view) of its state and an [`act`](Program::act) that changes it.
//! The kit does the rest, with no heap: layout, scrolling, the cursor, the pointer, editing, a keypad, help, words for
//! screen readers, saving, and redrawing only what has changed.
//!
//! ```
//! use labcade_core::kit::*;
//! use labcade_core::testing::{self, User};
//!
//! const COUNT: Id = Id::new(0);
//!
//! #[derive(Clone, Debug, Default)]
//! struct Counter(u8);
//!
//! impl Program for Counter {
//!     fn view(&self, ui: &mut Ui) {
//!         ui.button(COUNT, "One more");
//!         ui.result("Count", self.0);
//!     }
//!
//!     fn act(&mut self, action: Action) {
//!         if action == Action::Do(COUNT) {
//!             self.0 = self.0.saturating_add(1);
//!         }
//!     }
//! }
//!
//! let mut user = User::<Counter>::new();
//! assert!(user.taps("One more") && user.sees("Count: 1"));
//! assert_eq!(testing::check::<Counter>(), Ok(()));
//! ```
//!
//! | To | Read |
//! | --- | --- |
//! | Start | `docs/your-own-program.md`, then [`Program`] and [`Action`] |
//! | Put things on the screen | [`Ui`], and [`Text`] and [`text!`] for what they say |
//! | Take typing | [`Field`], with an [`Amount`], a [`Whole`] number, a [`PersonName`] or a [`Check`] of your own; a [`History`] for Undo |
//! | Run a device | A [`Stepper`], a [`Trend`] and their [`Unit`], and [`App::change`](crate::App::change) for its readings |
//! | Write a game | [`game`](crate::game), for codes, a daily game and records |
//! | Draw a game | [`Board`] and [`Cell`], [`sprite!`], and for more a [`Scene`] and its [`Canvas`] |
//! | Save | [`Writer`] and [`Reader`] |
//! | Run it | [`App`](crate::App), as `App<Counter>`, or `App<(programs::All, Counter)>` beside the five |
//! | Test it | [`testing`](crate::testing) |

pub(crate) mod bearings;
mod checks;
pub(crate) mod commands;
pub(crate) mod editing;
pub(crate) mod field;
mod flow;
pub(crate) mod footer;
mod groups;
mod history;
pub(crate) mod hooks;
mod id;
mod input;
mod keys;
pub(crate) mod kind;
pub(crate) mod layout;
mod page;
pub(crate) mod part;
mod placing;
mod program;
pub(crate) mod scale;
mod scrolling;
pub(crate) mod ui;
mod unit;
pub(crate) mod widgets;

pub use checks::{Amount, PersonName, Whole};
pub use field::{Check, Field, Purpose};
pub use history::{Change, History};
pub use id::{Id, Turn};
pub use input::{Controls, Input, Pointer};
pub use program::{Action, Outcome, Program};
pub use ui::Ui;
pub use unit::{Quantity, Unit};
pub use widgets::board::{Board, Cell, Scene};
pub use widgets::line_chart::Trend;
pub use widgets::paragraph::Tone;
pub use widgets::stepper::Stepper;

pub use crate::gfx::{Canvas, Colour, Rect, Sprite};
pub use crate::save::{Reader, Writer};
pub use crate::text::{Out, Text, Written};
#[doc(inline)]
pub use crate::{__sprite as sprite, __text as text};
