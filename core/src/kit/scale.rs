//! The one scale of type and spacing, which follows from the screen's size and the controls.

use super::Controls;
use crate::gfx::{Font, Rect, Typeface};

/// With at least this width and height, a screen gets the large type.
const LARGE_FROM: (u16, u16) = (420, 400);
/// A screen that is narrower or lower than this is compact.
const COMPACT_BELOW: (i32, i32) = (180, 160);
const TINY_BELOW_HEIGHT: i32 = 100;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    /// Whether dialogs fill the screen.
    pub is_compact: bool,
    /// Whether the screen is also too low for a title.
    pub is_tiny: bool,
    pub is_touch: bool,
    pub has_scroll_buttons: bool,
    /// Whether the rows do without those buttons, as turning an encoder scrolls them.
    pub scrolls_by_turning: bool,
    /// Whether Up and Down scroll through rows that the cursor cannot stop on.
    pub scrolls_by_arrows: bool,
    /// The font of a form's result.
    pub answer: &'static Font,
    pub typeface: &'static Typeface,
    pub body: &'static Font,
    /// The height of a line of the body font.
    pub line: i32,
    /// The space between neighbours. Every other space is a whole number of steps.
    pub step: i32,
    /// The space inside a box, and between groups of rows.
    pub padding: i32,
    /// The space at each side of a pane.
    pub margin: i32,
    /// The space above a pane's first row, and below its last.
    pub lead: i32,
    /// The height of a field or a button.
    pub control: i32,
    /// From the top of one control to the top of the next.
    pub row: i32,
    /// The height of a title, and the side of the buttons at its ends.
    pub bar: i32,
}

impl Scale {
    /// Only `set_screen_size` calls this, so a host that never sets a size does not link the large typeface.
    pub fn typeface_for(width: u16, height: u16) -> &'static Typeface {
        if width >= LARGE_FROM.0 && height >= LARGE_FROM.1 { Typeface::LARGE } else { Typeface::USUAL }
    }

    pub fn new(typeface: &'static Typeface, screen: Rect, controls: Controls) -> Self {
        let is_low = screen.height() < COMPACT_BELOW.1;
        let is_compact = is_low || screen.width() < COMPACT_BELOW.0;
        let is_touch = controls.is_touch();
        let step = if is_compact { 1 } else { typeface.scaled(9) / 4 };
        let control = typeface.scaled(match (is_touch && !is_low, is_compact) {
            (true, _) => 22,
            (false, true) => 14,
            (false, false) => 16,
        });
        Self {
            is_compact,
            is_tiny: screen.height() < TINY_BELOW_HEIGHT,
            is_touch,
            has_scroll_buttons: is_touch || !is_compact,
            scrolls_by_turning: controls == Controls::Encoder,
            scrolls_by_arrows: is_compact || matches!(controls, Controls::Buttons | Controls::Encoder),
            answer: if is_compact { typeface.small_figure } else { typeface.figure },
            typeface,
            body: typeface.body,
            line: typeface.body.line_height,
            step,
            padding: 2 * step,
            margin: 3 * step,
            lead: if is_compact { 0 } else { 2 * step },
            control,
            row: control + step,
            bar: control + 2 * step,
        }
    }

    pub fn scaled(&self, pixels: i32) -> i32 {
        self.typeface.scaled(pixels)
    }

    pub fn footer_height(&self) -> i32 {
        self.bar + self.lead / 2
    }

    /// The font of a verdict, a score or a dialog's name.
    pub fn banner(&self) -> &'static Font {
        if self.is_tiny { self.typeface.strong } else { self.typeface.heading() }
    }
}
