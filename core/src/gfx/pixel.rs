//! How a host's pixel type holds a colour.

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
