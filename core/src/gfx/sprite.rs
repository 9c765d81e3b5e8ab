//! Small square pictures, packed at compile time from ASCII art.

use super::Colour;

/// Up to 16 × 16 pixels. A row is four bits for each pixel, the leftmost lowest; 0 is clear.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sprite(pub &'static [u64]);

impl Sprite {
    /// The width and the height.
    pub const fn side(self) -> i32 {
        self.0.len() as i32
    }

    /// Packs square art, in which `.` is clear and a letter is a colour.
    #[cfg_attr(
        not(test),
        expect(clippy::indexing_slicing, clippy::panic, reason = "runs only in the compiler")
    )]
    pub const fn pack<const SIDE: usize>(art: [&[u8; SIDE]; SIDE]) -> [u64; SIDE] {
        let mut rows = [0; SIDE];
        let mut index = 0;
        while index < SIDE * SIDE {
            let (y, x) = (index / SIDE, index % SIDE);
            let colour = match art[y][x] {
                b'.' => Colour::Night,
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
                _ => panic!("no colour has this letter"),
            };
            rows[y] |= (colour as u64) << (4 * x);
            index += 1;
        }
        rows
    }
}
