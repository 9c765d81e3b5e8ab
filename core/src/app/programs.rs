//! The programs that a host can choose from, each as a type.
//!
//! Name one, or a tuple of them, and the linker leaves the others out.
//!
//! ```
//! use labcade_core::programs::{FindMyKey, Rally};
//! use labcade_core::{App, Program};
//!
//! let games = App::<(Rally, FindMyKey)>::with_programs(42);
//! assert_eq!(games.showing(), None); // The menu has two rows.
//!
//! let one_game = App::<FindMyKey>::with_programs(42);
//! assert_eq!(one_game.showing(), Some(Program::FindMyKey)); // There is no menu.
//! ```

use core::any::Any;
use core::fmt::Debug;

use crate::save::Reader;
pub use crate::screens::key::FindMyKey;
pub use crate::screens::pay::WeeklyPay;
pub use crate::screens::rally::Rally;
pub use crate::screens::squares::Squares;
pub use crate::screens::tax::TaxResident;
use crate::screens::{Listed, Program, Screen};

/// Every program, which is what a plain [`App`](crate::App) has.
pub type All = (Rally, FindMyKey, Squares, WeeklyPay, TaxResident);

/// One of the types in [`programs`](crate::programs), or a tuple of two to five.
#[expect(private_bounds, reason = "only this crate can implement it")]
pub trait Programs: Set + Clone + Debug {}

impl<P: Set + Clone + Debug> Programs for P {}

pub(crate) trait Set {
    /// The one program, if there is no other and so no menu to link.
    const ONLY: Option<Program> = None;

    fn start(seed: u64) -> Self;
    fn screen(&self, program: Program) -> Option<&dyn Screen>;
    fn screen_mut(&mut self, program: Program) -> Option<&mut dyn Screen>;
    fn get<T: Listed>(&self) -> Option<&T>;
    fn get_mut<T: Listed>(&mut self) -> Option<&mut T>;
    fn copy(&mut self, program: Program, from: &Self);
    /// Whether `section` loads. That of a program which is not in the set is skipped, so it does.
    fn accepts(program: Program, section: Reader<'_>) -> bool;
}

impl<S: Listed> Set for S {
    const ONLY: Option<Program> = Some(S::PROGRAM);

    fn start(seed: u64) -> Self {
        S::new(seed)
    }

    fn screen(&self, program: Program) -> Option<&dyn Screen> {
        (program == S::PROGRAM).then_some(self)
    }

    fn screen_mut(&mut self, program: Program) -> Option<&mut dyn Screen> {
        (program == S::PROGRAM).then_some(self)
    }

    fn get<T: Listed>(&self) -> Option<&T> {
        <dyn Any>::downcast_ref(self)
    }

    fn get_mut<T: Listed>(&mut self) -> Option<&mut T> {
        <dyn Any>::downcast_mut(self)
    }

    fn copy(&mut self, program: Program, from: &Self) {
        if program == S::PROGRAM {
            self.clone_from(from);
        }
    }

    fn accepts(program: Program, mut section: Reader<'_>) -> bool {
        program != S::PROGRAM || S::new(0).load(&mut section).is_some() && section.is_at_end()
    }
}

macro_rules! tuple_set {
    ($($part:ident $index:tt),+) => {
        impl<$($part: Set),+> Set for ($($part),+) {
            fn start(seed: u64) -> Self {
                ($($part::start(seed)),+)
            }

            fn screen(&self, program: Program) -> Option<&dyn Screen> {
                None$(.or(self.$index.screen(program)))+
            }

            fn screen_mut(&mut self, program: Program) -> Option<&mut dyn Screen> {
                None$(.or(self.$index.screen_mut(program)))+
            }

            fn get<T: Listed>(&self) -> Option<&T> {
                None$(.or(self.$index.get()))+
            }

            fn get_mut<T: Listed>(&mut self) -> Option<&mut T> {
                None$(.or(self.$index.get_mut()))+
            }

            fn copy(&mut self, program: Program, from: &Self) {
                $(self.$index.copy(program, &from.$index);)+
            }

            fn accepts(program: Program, section: Reader<'_>) -> bool {
                $($part::accepts(program, section))&&+
            }
        }
    };
}

tuple_set!(A 0, B 1);
tuple_set!(A 0, B 1, C 2);
tuple_set!(A 0, B 1, C 2, D 3);
tuple_set!(A 0, B 1, C 2, D 3, E 4);
