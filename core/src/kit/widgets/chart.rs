//! A row that a program draws for itself.

use crate::gfx::{Canvas, Rect};
use crate::kit::Ui;

impl Ui<'_> {
    /// A picture that is `lines` lines of text high. `draw` must keep inside the area that it is given. A chart has no
    /// words, so also say in a row what it shows.
    pub fn chart(&mut self, lines: u8, draw: impl FnOnce(&mut Canvas<'_>, Rect)) {
        // A chart that is scrolled partly out of sight is drawn smaller.
        let (area, _) = self.lines(lines.into());
        if self.canvas.sees(area) {
            draw(&mut self.canvas, area);
        }
    }
}
