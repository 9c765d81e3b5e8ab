//! The colours, and what each theme makes of them.

/// The look of the whole screen. It changes only colours, and never the layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Theme {
    /// Light text on dark blue.
    #[default]
    Dark,
    /// Dark text on white.
    Light,
    /// White on black, with patterns of dots in place of colours.
    Mono,
}

/// A colour to draw in.
///
/// `Ink` to `Lawn` are for pictures, and are the same in the dark and the light theme. `Page`, and the colours from
/// `Panel` on, are named for their jobs and change with the [`Theme`]. Use a job's colour for text on the screen's
/// background.
// A sprite's pixel has four bits and 0 is clear, so sprites use `Ink` to `Soil`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colour {
    /// The screen's background.
    Page,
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
    /// A greyish blue.
    Slate,
    /// A dark grey.
    Road,
    /// Green.
    Grass,
    /// A darker green.
    Lawn,
    /// The background of a title, a result or a dialog.
    Panel,
    /// The inside of a field.
    Well,
    /// The inside of a button.
    Button,
    /// The inside of the main action's button.
    Main,
    /// Text on the main action's button.
    OnMain,
    /// Borders and rules.
    Line,
    /// Most text.
    Text,
    /// Captions and asides.
    Quiet,
    /// An answer, or the focus.
    Accent,
    /// A success.
    Good,
    /// A failure.
    Bad,
}

/// As many as four bits can name.
pub(super) const SPRITE_COLOURS: usize = 16;

/// Of every four pixels in mono, how many are white.
pub(super) type Shade = u8;
pub(super) const WHITE: Shade = 4;

impl Colour {
    pub(super) fn shade(self) -> Shade {
        PALETTE.get(self as usize).map_or(0, |&(_, _, shade)| shade)
    }
}

impl Theme {
    /// The colour at a place in [`Colour`]. Text and sprites are too fine for a pattern, so mono rounds a shade here.
    pub(super) fn rgb(self, place: usize) -> [u8; 3] {
        PALETTE.get(place).map_or([0; 3], |&(dark, light, shade)| match self {
            Self::Dark => dark,
            Self::Light => light,
            Self::Mono => [if shade >= WHITE / 2 { u8::MAX } else { 0 }; 3],
        })
    }
}

/// A theme, and the colours that a host has put in place of the theme's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    pub theme: Theme,
    own: [Option<[u8; 3]>; PALETTE.len()],
}

impl Palette {
    pub const DARK: Self = Self { theme: Theme::Dark, own: [None; PALETTE.len()] };

    /// Says whether that changed anything.
    pub fn set(&mut self, colour: Colour, rgb: Option<[u8; 3]>) -> bool {
        self.own.get_mut(colour as usize).is_some_and(|own| core::mem::replace(own, rgb) != rgb)
    }

    /// The colour of a fill at a display's own resolution, where mono has greys in place of patterns.
    pub fn smooth_rgb(&self, colour: Colour) -> [u8; 3] {
        if self.theme != Theme::Mono {
            return self.rgb(colour as usize);
        }
        let dark = self.rgb(Colour::Page as usize);
        let light = self.rgb(Colour::Text as usize);
        let shade = colour.shade();
        let mut channels = dark.into_iter().zip(light);
        core::array::from_fn(|_| {
            let (dark, light) = channels.next().unwrap_or_default();
            ((u16::from(dark) * u16::from(WHITE - shade) + u16::from(light) * u16::from(shade))
                / u16::from(WHITE)) as u8
        })
    }

    /// The colour at a place in [`Colour`]. The two colours of mono are those of the page and of text.
    pub fn rgb(&self, place: usize) -> [u8; 3] {
        let themed = self.theme.rgb(place);
        let place = match (self.theme, themed) {
            (Theme::Mono, [0, ..]) => Colour::Page as usize,
            (Theme::Mono, _) => Colour::Text as usize,
            _ => place,
        };
        self.own.get(place).copied().flatten().unwrap_or(themed)
    }
}

/// A colour in the dark, the light and the mono theme.
type Themed = ([u8; 3], [u8; 3], Shade);

const fn job(dark: u32, light: u32, shade: Shade) -> Themed {
    let [_, dark @ ..] = dark.to_be_bytes();
    let [_, light @ ..] = light.to_be_bytes();
    (dark, light, shade)
}

const fn picture(rgb: u32, shade: Shade) -> Themed {
    job(rgb, rgb, shade)
}

/// In the order of [`Colour`]. Each colour is exact in RGB565, so every host shows the same picture.
const PALETTE: [Themed; Colour::Bad as usize + 1] = [
    job(0x10_14_29, 0xe7_eb_f7, 0), // Page
    picture(0x08_08_10, 0),         // Ink
    picture(0xf7_f7_ef, 4),         // White
    picture(0x9c_a6_c6, 3),         // Grey
    picture(0xef_49_52, 2),         // Red
    picture(0x8c_1c_39, 1),         // Maroon
    picture(0xff_8a_29, 2),         // Orange
    picture(0xff_d7_42, 4),         // Gold
    picture(0x94_61_31, 2),         // Brown
    picture(0xff_c7_9c, 4),         // Skin
    picture(0x52_cb_f7, 4),         // Sky
    picture(0x29_61_ce, 1),         // Blue
    picture(0x6b_e7_94, 3),         // Mint
    picture(0x4a_30_21, 0),         // Soil
    picture(0x4a_55_84, 1),         // Slate
    picture(0x31_34_4a, 0),         // Road
    picture(0x29_7d_39, 0),         // Grass
    picture(0x21_6d_31, 0),         // Lawn
    job(0x21_28_4a, 0xff_ff_ff, 0), // Panel
    job(0x08_08_10, 0xff_ff_ff, 0), // Well
    job(0x39_45_73, 0xce_d7_ef, 0), // Button
    job(0xff_d7_42, 0x18_49_b5, 0), // Main
    job(0x08_08_10, 0xff_ff_ff, 4), // OnMain
    job(0x52_5d_8c, 0x9c_a6_c6, 2), // Line
    job(0xf7_f7_ef, 0x10_14_29, 4), // Text
    job(0x9c_a6_c6, 0x4a_55_7b, 4), // Quiet
    job(0xff_d7_42, 0x18_49_b5, 4), // Accent
    job(0x6b_e7_94, 0x10_69_31, 4), // Good
    job(0xff_86_84, 0xb5_1c_29, 4), // Bad
];
