//! What each colour is for. Only pictures name a colour of the palette.

use crate::gfx::Colour;

pub(crate) const BACKGROUND: Colour = Colour::Night;
pub(crate) const PANEL: Colour = Colour::Panel;
/// The inside of a field, and text on the accent.
pub(crate) const WELL: Colour = Colour::Ink;
/// Borders, and buttons at rest.
pub(crate) const BORDER: Colour = Colour::Edge;
pub(crate) const TEXT: Colour = Colour::White;
pub(crate) const QUIET: Colour = Colour::Grey;
/// Headings, keys and the focus.
pub(crate) const ACCENT: Colour = Colour::Gold;
pub(crate) const GOOD: Colour = Colour::Mint;
pub(crate) const BAD: Colour = Colour::Red;
/// Behind a notice.
pub(crate) const WARNING: Colour = Colour::Maroon;
