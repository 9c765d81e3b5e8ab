//! The rules, through their public interface.

mod codes;
mod endurance;
mod fog;
mod interface;
mod key;
mod levels;
mod money;
mod odds;
mod padding;
mod pay;
mod rally;
mod seeds;
mod tax;

use std::convert::Infallible;

use labcade_core::rand_core::{Rng, TryRng};
use labcade_core::rules::money::Money;
use labcade_core::rules::rng::{Pcg, Stream};
use labcade_core::rules::squares::Squares;

/// A broken generator.
struct Stuck(u32);

impl TryRng for Stuck {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        rand_core::utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

const STUCK_VALUES: [u32; 5] = [0, 1, 0x5555_5555, 0x8000_0000, u32::MAX];

fn money(text: &str) -> Money {
    text.parse().unwrap()
}

fn test_rng() -> Pcg {
    Pcg::new(2026, Stream::RallyMap)
}

/// Amounts of every length, from cents to the maximum.
fn any_money(rng: &mut Pcg) -> Money {
    Money::from_cents(rng.next_u64() % 10_u64.pow(1 + rng.next_u32() % 14)).unwrap()
}

#[test]
fn the_generator_is_oorandoms_pcg_on_the_streams_number() {
    let mut reference = oorandom::Rand32::new_inc(42, 3);
    let mut rng = Pcg::new(42, Stream::KeyField);
    assert_eq!(rng.next_u32(), reference.rand_u32());
    assert_eq!(rng.next_u64(), u64::from(reference.rand_u32()) | u64::from(reference.rand_u32()) << 32);
    let mut bytes = [0; 4];
    rng.fill_bytes(&mut bytes);
    assert_eq!(bytes, reference.rand_u32().to_le_bytes());
}

#[test]
fn squares_count_from_1_to_20() {
    let mut squares = Squares::default();
    for presses in 0..25 {
        assert_eq!(squares.count(), 20.min(1 + presses));
        squares = squares.more();
    }
    for presses in 0..25 {
        assert_eq!(squares.count(), 1.max(20_u8.saturating_sub(presses)));
        squares = squares.fewer();
    }
}
