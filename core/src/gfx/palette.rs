//! The colours, and how a host's pixel type holds them.

/// A host's pixel type. Implement it for any format that is not here.
pub trait Pixel: Copy {
    /// The pixel for a colour with eight bits in each channel.
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self;
}

/// `0x00RRGGBB`.
impl Pixel for u32 {
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::from_be_bytes([0, red, green, blue])
    }
}

/// RGB565.
impl Pixel for u16 {
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::from(red >> 3) << 11 | Self::from(green >> 2) << 5 | Self::from(blue >> 3)
    }
}

/// RGB565 with the high byte first, as an SPI panel takes it. `as_flattened` gives a strip's bytes.
impl Pixel for [u8; 2] {
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        u16::from_rgb(red, green, blue).to_be_bytes()
    }
}

/// Red, green and blue bytes, as in a PNG.
impl Pixel for [u8; 3] {
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        [red, green, blue]
    }
}

/// Red, green, blue and opaque alpha bytes, as in a web canvas.
impl Pixel for [u8; 4] {
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        [red, green, blue, u8::MAX]
    }
}

/// The colours of a picture.
// A sprite's pixel has four bits and 0 is clear, so sprites use `Ink` to `Edge`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colour {
    /// The screen's background.
    Night,
    /// Nearly black.
    Ink,
    /// White.
    White,
    /// A light grey.
    Grey,
    /// Red.
    Red,
    /// A dark red.
    Maroon,
    /// Orange.
    Orange,
    /// Yellow.
    Gold,
    /// Brown.
    Brown,
    /// A pale orange.
    Skin,
    /// A light blue.
    Sky,
    /// Blue.
    Blue,
    /// A light green.
    Mint,
    /// A dark brown.
    Soil,
    /// A little lighter than the background.
    Panel,
    /// The slate of a button.
    Edge,
    /// A dark grey.
    Road,
    /// Green.
    Grass,
    /// A darker green.
    Lawn,
}

impl Colour {
    /// This colour's place in a table that is ordered like [`PALETTE`].
    #[cfg_attr(
        not(test),
        expect(clippy::indexing_slicing, reason = "the table has a place for every colour")
    )]
    pub(super) fn among<T>(self, table: &[T; PALETTE.len()]) -> &T {
        &table[self as usize]
    }
}

/// In the order of [`Colour`]. Each is exact in RGB565, so every host shows the same picture.
pub(super) const PALETTE: [[u8; 3]; Colour::Lawn as usize + 1] = [
    [0x10, 0x14, 0x29],
    [0x08, 0x08, 0x10],
    [0xf7, 0xf7, 0xef],
    [0x9c, 0xa6, 0xc6],
    [0xef, 0x49, 0x52],
    [0x8c, 0x1c, 0x39],
    [0xff, 0x8a, 0x29],
    [0xff, 0xd7, 0x42],
    [0x94, 0x61, 0x31],
    [0xff, 0xc7, 0x9c],
    [0x52, 0xcb, 0xf7],
    [0x29, 0x61, 0xce],
    [0x6b, 0xe7, 0x94],
    [0x4a, 0x30, 0x21],
    [0x21, 0x28, 0x4a],
    [0x4a, 0x55, 0x84],
    [0x31, 0x34, 0x4a],
    [0x42, 0x96, 0x4a],
    [0x39, 0x86, 0x42],
];
