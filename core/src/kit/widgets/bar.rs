//! How much there is of a whole.

use crate::gfx::{Colour, Rect};
use crate::kit::{Text, Ui};

impl Ui<'_> {
    /// A [figure](Self::figure), and below it a bar that is filled to `part` out of `whole`. It is empty only at 0 or
    /// less, and full only at `whole` or more.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// fn view_battery(ui: &mut Ui, percent: u8) {
    ///     ui.bar("Battery", text!("{}%", percent), percent.into(), 100);
    /// }
    /// ```
    pub fn bar(&mut self, caption: impl Text, value: impl Text, part: i32, whole: i32) {
        self.figure(caption, value);
        self.show_bar(part, whole);
    }

    fn show_bar(&mut self, part: i32, whole: i32) {
        let scale = &self.layout.scale;
        let track = self.control_row(scale.line / 2 + 1);
        if track == Rect::NOWHERE {
            return;
        }
        self.canvas.boxed(track, Colour::Line, Colour::Well);
        let mut inside = track.inset(2, 2);
        let length = match part {
            ..=0 => 0,
            _ if part >= whole => inside.width(),
            _ => super::share(part.cast_unsigned(), whole.cast_unsigned(), inside.width()).max(1),
        };
        self.canvas.fill(inside.cut_left(length), Colour::Accent);
    }
}
