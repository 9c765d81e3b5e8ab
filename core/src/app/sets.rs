//! A set of programs: one, or a tuple of sets.

use core::any::Any;
use core::fmt::Debug;

use super::facets::{Screen, Shared, Snapshotted, Stored};
use crate::kit::{Program, Sprite};
use crate::save::{Owner, SECTION_HEADER_BYTES};

/// One [`Program`], or a tuple of up to eight. Tuples nest, so `(All, Yours)` adds one to the five.
///
/// A menu lists them by [id](Program::ID). Two with one id do not compile:
///
/// ```compile_fail,E0080
/// # use labcade_core::{App, kit::*};
/// #[derive(Clone, Debug, Default)]
/// struct Blank<const ID: u8>;
///
/// impl<const ID: u8> Program for Blank<ID> {
///     const ID: u8 = ID;
///     fn view(&self, _: &mut Ui) {}
///     fn act(&mut self, _: Action) {}
/// }
///
/// App::<(Blank<20>, Blank<20>)>::with_programs(0);
/// ```
#[expect(private_bounds, reason = "only this crate can implement it")]
pub trait Programs: Set + Clone + Debug + 'static {}

impl<P: Set + Clone + Debug + 'static> Programs for P {}

/// A program's constants.
#[derive(Clone, Copy)]
pub(crate) struct About {
    pub title: &'static str,
    pub icon: Option<Sprite>,
    pub blurb: &'static str,
    pub help: &'static str,
    pub pauses_when_hidden: bool,
}

pub(crate) trait Set {
    /// The one program's id, if there is no other and so no menu to link.
    const ONLY: Option<u8> = None;
    /// The set's ids, which are read only at compile time.
    const IDS: Ids;
    /// The most that all the programs' sections take.
    const SECTIONS_BYTES: usize;

    fn start(seed: u64) -> Self;
    /// The least id that is above `id`.
    fn after(id: u8) -> Option<u8>;
    /// The ids, in order.
    fn ids() -> impl Iterator<Item = u8> {
        core::iter::successors(Self::after(0), |&id| Self::after(id))
    }
    fn about(id: u8) -> Option<&'static About>;
    fn screen(&self, id: u8) -> Option<&dyn Screen>;
    fn screen_mut(&mut self, id: u8) -> Option<&mut dyn Screen>;
    fn stored(&self, id: u8) -> Option<&dyn Stored>;
    fn stored_mut(&mut self, id: u8) -> Option<&mut dyn Stored>;
    fn snapshotted(&self, id: u8) -> Option<&dyn Snapshotted>;
    fn snapshotted_mut(&mut self, id: u8) -> Option<&mut dyn Snapshotted>;
    fn shared(&self, id: u8) -> Option<&dyn Shared>;
    fn shared_mut(&mut self, id: u8) -> Option<&mut dyn Shared>;
    fn get<T: Program>(&self) -> Option<&T>;
    fn get_mut<T: Program>(&mut self) -> Option<&mut T>;
}

impl<P: Set> Owner for P {
    /// Labcade keeps the ids below 16.
    const HAS_LABCADE_PROGRAM: bool = P::IDS.0.trailing_zeros() < 16;
    /// Rally and Find My Key have the ids 1 and 2.
    const HAS_LABCADE_GAME: bool = P::IDS.0.trailing_zeros() <= 2;
}

/// A bit for each id in a set.
#[derive(Clone, Copy)]
pub(crate) struct Ids(u128, u128);

impl Ids {
    const NONE: Self = Self(0, 0);

    const fn of(id: u8) -> Self {
        assert!(id > 0, "a program's ID cannot be 0, which is the menu's");
        if id < 128 { Self(1 << id, 0) } else { Self(0, 1 << (id - 128)) }
    }

    const fn and(self, other: Self) -> Self {
        assert!(self.0 & other.0 == 0 && self.1 & other.1 == 0, "two programs of this app have the same ID");
        Self(self.0 | other.0, self.1 | other.1)
    }
}

macro_rules! each_facet {
    ($accessor:ident $($extra:tt)*) => {
        $accessor!(screen, screen_mut, Screen $($extra)*);
        $accessor!(stored, stored_mut, Stored $($extra)*);
        $accessor!(snapshotted, snapshotted_mut, Snapshotted $($extra)*);
        $accessor!(shared, shared_mut, Shared $($extra)*);
    };
}

macro_rules! facet_of_one {
    ($get:ident, $get_mut:ident, $facet:ident) => {
        fn $get(&self, id: u8) -> Option<&dyn $facet> {
            (id == Self::ID).then_some(self)
        }

        fn $get_mut(&mut self, id: u8) -> Option<&mut dyn $facet> {
            (id == Self::ID).then_some(self)
        }
    };
}

impl<S: Program> Set for S {
    const ONLY: Option<u8> = Some(S::ID);
    const IDS: Ids = Ids::of(S::ID);
    const SECTIONS_BYTES: usize = SECTION_HEADER_BYTES + S::SAVE_BYTES;

    fn start(seed: u64) -> Self {
        S::new(seed)
    }

    fn after(id: u8) -> Option<u8> {
        (S::ID > id).then_some(S::ID)
    }

    fn about(id: u8) -> Option<&'static About> {
        (id == S::ID).then_some(
            &const {
                About {
                    title: S::TITLE,
                    icon: S::ICON,
                    blurb: S::BLURB,
                    help: S::HELP,
                    pauses_when_hidden: S::PAUSES_WHEN_HIDDEN,
                }
            },
        )
    }

    each_facet!(facet_of_one);

    fn get<T: Program>(&self) -> Option<&T> {
        <dyn Any>::downcast_ref(self)
    }

    fn get_mut<T: Program>(&mut self) -> Option<&mut T> {
        <dyn Any>::downcast_mut(self)
    }
}

macro_rules! facet_of_tuple {
    ($get:ident, $get_mut:ident, $facet:ident $(, $index:tt)+) => {
        fn $get(&self, id: u8) -> Option<&dyn $facet> {
            None$(.or(self.$index.$get(id)))+
        }

        fn $get_mut(&mut self, id: u8) -> Option<&mut dyn $facet> {
            None$(.or(self.$index.$get_mut(id)))+
        }
    };
}

macro_rules! tuple_set {
    ($($part:ident $index:tt),+) => {
        impl<$($part: Set),+> Set for ($($part),+) {
            const IDS: Ids = Ids::NONE$(.and($part::IDS))+;
            const SECTIONS_BYTES: usize = 0 $(+ $part::SECTIONS_BYTES)+;

            // If inlined, this would keep copies of the programs on the stack while the first screen is laid out.
            #[inline(never)]
            fn start(seed: u64) -> Self {
                ($($part::start(seed)),+)
            }

            fn after(id: u8) -> Option<u8> {
                [$($part::after(id)),+].into_iter().flatten().min()
            }

            fn about(id: u8) -> Option<&'static About> {
                None$(.or($part::about(id)))+
            }

            each_facet!(facet_of_tuple $(, $index)+);

            fn get<T: Program>(&self) -> Option<&T> {
                None$(.or(self.$index.get()))+
            }

            fn get_mut<T: Program>(&mut self) -> Option<&mut T> {
                None$(.or(self.$index.get_mut()))+
            }
        }
    };
}

tuple_set!(A 0, B 1);
tuple_set!(A 0, B 1, C 2);
tuple_set!(A 0, B 1, C 2, D 3);
tuple_set!(A 0, B 1, C 2, D 3, E 4);
tuple_set!(A 0, B 1, C 2, D 3, E 4, F 5);
tuple_set!(A 0, B 1, C 2, D 3, E 4, F 5, G 6);
tuple_set!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);
