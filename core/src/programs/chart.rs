//! Amounts as lengths.

use labcade_core::rules::money::Money;

/// The length of a bar for `amount`, if `most` fills `length`. Any amount above zero gets at least one pixel.
pub fn bar_length(amount: Money, most: Money, length: i32) -> i32 {
    let scaled = (amount.cents() * length.max(0) as u64).checked_div(most.cents()).unwrap_or(0) as i32;
    scaled.max((amount != Money::ZERO).into())
}
