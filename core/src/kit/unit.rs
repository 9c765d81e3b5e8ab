//! Signed numbers with a fixed count of decimals, and a unit.

use super::{Out, Text};
use crate::rules::number::Number;

/// How to write a quantity that is kept as a whole number of tenths, hundredths or the like.
///
/// ```
/// use labcade_core::kit::Unit;
///
/// const CELSIUS: Unit = Unit::new(1, "°C");
/// const VOLTS: Unit = Unit::new(2, " V");
/// assert_eq!([CELSIUS.of(-5).to_string(), VOLTS.of(1200).to_string()], ["-0.5°C", "12.00 V"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    decimals: u8,
    symbol: &'static str,
}

impl Unit {
    /// The last `decimals` digits of a number, up to 19, go after the point. The `symbol` follows as it is, with any
    /// space that it starts with.
    pub const fn new(decimals: u8, symbol: &'static str) -> Self {
        Self { decimals, symbol }
    }

    /// `value` in this unit, as a [`Text`].
    pub const fn of(self, value: i32) -> Quantity {
        Quantity { value, unit: self }
    }
}

/// A number in a [`Unit`], such as `19.4°C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quantity {
    value: i32,
    unit: Unit,
}

impl Text for Quantity {
    fn write(&self, out: Out<'_>) {
        if self.value < 0 {
            out('-');
        }
        Number { value: self.value.unsigned_abs().into(), decimals: self.unit.decimals, grouped: false }
            .write(out);
        self.unit.symbol.write(out);
    }
}
crate::text::display_as_text!(Quantity);
