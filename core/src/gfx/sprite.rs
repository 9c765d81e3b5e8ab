//! Small square pictures, packed at compile time from ASCII art.

use super::{Colour, Rect, divided};

/// Makes a [`Sprite`] from a square of up to 16 × 16 letters.
///
/// `.` is clear. The [colours](Colour) are `k` ink, `w` white, `g` grey, `r` red, `o` orange, `y` gold, `b` brown,
/// `s` skin, `c` sky, `u` blue, `n` mint and `d` soil. Any other letter, or another shape, does not compile.
///
/// ```
/// use labcade_core::kit::{Sprite, sprite};
///
/// const COIN: Sprite = sprite![
///     ".yy.",
///     "ywyo",
///     "yyyo",
///     ".oo.",
/// ];
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __sprite {
    ($($row:literal),+ $(,)?) => {
        $crate::__macros::Sprite::__of(&const { $crate::__macros::Sprite::__pack([$($row),+]) })
    };
}

/// A small square picture, which [`sprite!`](crate::kit::sprite) makes.
// A row has four bits for each pixel, the leftmost lowest, and 0 is clear.
#[derive(Clone, Copy, Debug)]
pub struct Sprite(pub(crate) &'static [u64]);

/// How a sprite goes onto a panel's pixels: every `stride`th dot is drawn, `scale` pixels wide.
pub(crate) struct SpriteFit {
    pub area: Rect,
    pub scale: i32,
    pub stride: i32,
}

impl Sprite {
    /// In the middle of `area`, at the largest whole scale that fits.
    pub(crate) fn fit_in(self, area: Rect) -> SpriteFit {
        let room = area.width().min(area.height());
        let stride = divided(self.side() - 1, room) + 1;
        let scale = divided(room, self.side()).max(1);
        let side = scale * (divided(self.side() - 1, stride) + 1);
        SpriteFit { area: area.centred(side, side), scale, stride }
    }

    /// The width and the height.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// const DOT: Sprite = sprite!["...", "...", "..."];
    /// assert_eq!(DOT.side(), 3);
    /// ```
    pub const fn side(self) -> i32 {
        self.0.len() as i32
    }

    #[doc(hidden)]
    pub const fn __of(rows: &'static [u64]) -> Self {
        Self(rows)
    }

    #[doc(hidden)]
    #[cfg_attr(
        not(test),
        expect(clippy::indexing_slicing, clippy::panic, reason = "runs only in the compiler")
    )]
    pub const fn __pack<const SIDE: usize>(art: [&str; SIDE]) -> [u64; SIDE] {
        let mut rows = [0; SIDE];
        let mut index = 0;
        while index < SIDE * SIDE {
            let (y, x) = (index / SIDE, index % SIDE);
            assert!(SIDE <= 16 && art[y].len() == SIDE, "a sprite is a square of up to 16 by 16");
            let colour = match art[y].as_bytes()[x] {
                b'.' => Colour::Page,
                b'k' => Colour::Ink,
                b'w' => Colour::White,
                b'g' => Colour::Grey,
                b'r' => Colour::Red,
                b'o' => Colour::Orange,
                b'y' => Colour::Gold,
                b'b' => Colour::Brown,
                b's' => Colour::Skin,
                b'c' => Colour::Sky,
                b'u' => Colour::Blue,
                b'n' => Colour::Mint,
                b'd' => Colour::Soil,
                _ => panic!("a sprite's letters are . k w g r o y b s c u n d"),
            };
            rows[y] |= (colour as u64) << (4 * x);
            index += 1;
        }
        rows
    }
}
