//! Fixed-point numbers as text.

use crate::text::{Out, Text};

/// A `u64` whose last `decimals` digits come after a point.
#[derive(Clone, Copy)]
pub(crate) struct Number {
    pub value: u64,
    pub decimals: u8,
    /// Whether commas mark the thousands.
    pub grouped: bool,
}

impl Number {
    pub fn whole(value: u64) -> Self {
        Self { value, decimals: 0, grouped: false }
    }

    /// The whole number in `text`.
    pub fn parse(text: &str) -> Option<u64> {
        text.trim_ascii().parse().ok()
    }
}

impl Text for Number {
    fn write(&self, out: Out<'_>) {
        // Digits come out least first.
        let mut digits = heapless::Vec::<u8, 20, u8>::new();
        // A 32-bit processor divides a `u64` by a slow call, so only the largest numbers begin that way.
        let mut large = self.value;
        while large > u32::MAX.into() {
            _ = digits.push((large % 10) as u8);
            large /= 10;
        }
        let mut rest = large as u32;
        while (rest > 0 || digits.len() <= self.decimals.into()) && digits.push((rest % 10) as u8).is_ok() {
            rest /= 10;
        }
        // How many digits come after the next comma or point.
        let decimals = usize::from(self.decimals);
        let groups = if self.grouped { digits.len().saturating_sub(decimals + 1) / 3 } else { 0 };
        let mut after_mark = decimals + 3 * groups;
        while let Some(digit) = digits.pop() {
            out(char::from(b'0' + digit));
            if digits.len() == after_mark && after_mark > 0 {
                out(if after_mark == decimals { '.' } else { ',' });
                after_mark = if after_mark == decimals { 0 } else { after_mark - 3 };
            }
        }
    }
}

macro_rules! whole_numbers_as_text {
    ($($unsigned:ty, $signed:ty);*) => {$(
        impl Text for $unsigned {
            fn write(&self, out: Out<'_>) {
                Number::whole(*self as u64).write(out);
            }
        }

        impl Text for $signed {
            fn write(&self, out: Out<'_>) {
                if *self < 0 {
                    out('-');
                }
                self.unsigned_abs().write(out);
            }
        }
    )*};
}
whole_numbers_as_text!(u8, i8; u16, i16; u32, i32; u64, i64; usize, isize);
