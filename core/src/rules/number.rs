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
        let mut digits = [0_u8; 20];
        let (mut rest, mut count) = (self.value, 0);
        while let Some(digit) = digits.get_mut(count).filter(|_| rest > 0 || count <= self.decimals.into()) {
            (rest, *digit) = (rest / 10, (rest % 10) as u8);
            count += 1;
        }
        while let Some(&digit) = digits.get(count.wrapping_sub(1)) {
            count -= 1;
            out(char::from(b'0' + digit));
            match count.checked_sub(self.decimals.into()) {
                Some(0) if count > 0 => out('.'),
                Some(places @ 1..) if self.grouped && places % 3 == 0 => out(','),
                _ => {}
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
