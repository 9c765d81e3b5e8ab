//! Numbers and text for `write!`, without the padding and the 64-bit division of the
//! standard ones. Together those are 3 kB of flash that no screen needs.

use core::fmt::{self, Write};

/// A value of the rules as its own `Display` prints it, but with no padding: 600 bytes less flash.
pub(crate) struct Plain<'a, T>(pub &'a T);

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
    #[inline(never)]
    pub fn parse(text: &str) -> Option<u64> {
        text.trim_ascii().parse().ok()
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Digits come out least first.
        let mut digits = [0_u8; 20];
        let (mut rest, mut count) = (self.value, 0);
        while let Some(digit) = digits.get_mut(count).filter(|_| rest > 0 || count <= self.decimals.into()) {
            let remainder;
            (rest, remainder) = divide::<10>(rest);
            *digit = remainder as u8;
            count += 1;
        }
        while let Some(&digit) = digits.get(count.wrapping_sub(1)) {
            count -= 1;
            f.write_char(char::from(b'0' + digit))?;
            match count.checked_sub(self.decimals.into()) {
                Some(0) if count > 0 => f.write_char('.')?,
                Some(places @ 1..) if self.grouped && places % 3 == 0 => f.write_char(',')?,
                _ => {}
            }
        }
        Ok(())
    }
}

/// A small whole number, which is cheaper to pass around than a [`Number`].
pub(crate) struct Count(pub u32);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Number::whole(self.0.into()).fmt(f)
    }
}

pub(crate) struct Text<'a>(pub &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Quotient and remainder by long division, 16 bits at a time.
pub(crate) fn divide<const BY: u16>(mut number: u64) -> (u64, u32) {
    let mut remainder = 0;
    for _ in 0..4 {
        let part = (remainder << 16) + (number >> 48) as u32;
        number = (number << 16) + u64::from(part / u32::from(BY));
        remainder = part % u32::from(BY);
    }
    (number, remainder)
}
