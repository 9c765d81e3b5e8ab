//! The one scale of type and spacing, which follows from the screen's size and the controls.

use super::Controls;
use crate::gfx::{Font, Rect, Size, Typeface};

/// With at least this width and height, a screen gets the large type.
const LARGE_FROM: (u16, u16) = (420, 400);
/// A screen that is narrower or lower than this is compact.
const COMPACT_BELOW: (i32, i32) = (180, 160);
const TINY_BELOW_HEIGHT: i32 = 100;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    pub typeface: &'static Typeface,
    /// Every space is a whole number of steps: one between neighbours, two inside a box and three at an edge.
    pub step: i32,
    /// The height of a field or a button.
    pub control: i32,
    /// Whether dialogs fill the screen, and keys scroll with no buttons for it.
    pub is_compact: bool,
    /// Whether the screen is also too low for a title.
    pub is_tiny: bool,
    pub is_touch: bool,
}

impl Default for Scale {
    fn default() -> Self {
        Self::new(Typeface::USUAL, Rect::NOWHERE, Controls::Keyboard)
    }
}

impl Scale {
    /// Only a host that sets a size calls this, so no other links the large type.
    pub fn typeface_for(width: u16, height: u16) -> &'static Typeface {
        if width >= LARGE_FROM.0 && height >= LARGE_FROM.1 { Typeface::LARGE } else { Typeface::USUAL }
    }

    pub fn new(typeface: &'static Typeface, screen: Rect, controls: Controls) -> Self {
        let is_low = screen.height() < COMPACT_BELOW.1;
        let is_compact = is_low || screen.width() < COMPACT_BELOW.0;
        let is_touch = matches!(controls, Controls::Touch | Controls::Phone);
        let control = match (is_touch && !is_low, is_compact) {
            (true, _) => 22,
            (false, true) => 14,
            (false, false) => 16,
        };
        Self {
            typeface,
            step: if is_compact { 1 } else { typeface.scaled(9) / 4 },
            control: typeface.scaled(control),
            is_compact,
            is_tiny: screen.height() < TINY_BELOW_HEIGHT,
            is_touch,
        }
    }

    pub fn scaled(&self, pixels: i32) -> i32 {
        self.typeface.scaled(pixels)
    }

    pub fn body(&self) -> &'static Font {
        self.typeface.font(Size::Body)
    }

    pub fn line(&self) -> i32 {
        self.body().line_height
    }

    pub fn padding(&self) -> i32 {
        2 * self.step
    }

    pub fn margin(&self) -> i32 {
        3 * self.step
    }

    /// From the top of one control to the top of the next.
    pub fn row(&self) -> i32 {
        self.control + self.step
    }

    /// The height of a title, and the side of the buttons at its ends.
    pub fn bar(&self) -> i32 {
        self.control + 2 * self.step
    }

    /// The space above a pane's first row, and below its last.
    pub fn lead(&self) -> i32 {
        if self.is_compact { 0 } else { self.padding() }
    }

    pub fn footer_height(&self) -> i32 {
        self.bar() + self.lead() / 2
    }

    /// The size of a form's result.
    pub fn answer(&self) -> Size {
        if self.is_compact { Size::Heading } else { Size::Figure }
    }

    /// The size of a verdict, a score or a dialog's name.
    pub fn banner(&self) -> Size {
        if self.is_tiny { Size::Strong } else { Size::Heading }
    }

    pub fn has_scroll_buttons(&self) -> bool {
        self.is_touch || !self.is_compact
    }
}
