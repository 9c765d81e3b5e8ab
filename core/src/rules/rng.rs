//! The default generator, and the one way in which the rules draw from any other.

use core::convert::Infallible;

use rand_core::{Rng, TryRng, utils};

/// What a generator's numbers are for.
///
/// Each purpose has its own stream, so a seed gives the same race on a dealt
/// map as on that map loaded from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stream {
    /// Placing Rally's obstacles.
    RallyMap = 1,
    /// Choosing the car's swerves.
    RallySwerves = 2,
    /// Dealing a Find My Key field.
    KeyField = 3,
    /// Dealing a Find My Key field for fog.
    KeyFog = 4,
    /// Dealing a Find My Key field of a level.
    KeyLevel = 5,
    /// Dealing the maps of an Endurance run.
    Endurance = 6,
}

/// `oorandom`'s 32-bit PCG as a [`rand_core`] generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pcg(oorandom::Rand32);

impl Pcg {
    /// The generator that `seed` stands for, on every host and in every release.
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(oorandom::Rand32::new_inc(seed, stream as u64))
    }

    /// A generator for a program of your own. One seed gives the same numbers on every host and in every release.
    ///
    /// ```
    /// let mut dice = labcade_core::rules::rng::Pcg::seeded(42);
    /// assert_eq!([1 + dice.below(6), 1 + dice.below(6)], [1, 3]);
    /// ```
    pub fn seeded(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// A number from 0 up to `bound`, which is left out. With a bound of 0 it is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        below(self, bound)
    }
}

impl TryRng for Pcg {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.rand_u32())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

/// A number below `bound`, from exactly one draw.
///
/// Rejecting draws would remove a bias of at most 361 in 2³², but would never
/// end with a generator that is stuck.
pub(crate) fn below(rng: &mut impl Rng, bound: u32) -> u32 {
    ((u64::from(rng.next_u32()) * u64::from(bound)) >> 32) as u32
}
