//! The window's pixels, kept up to date with the app.

mod canvas;
mod fonts;
mod grid;
mod outline;
mod panel;
mod sharp;
mod symbols;
#[cfg(test)]
mod tests;

use labcade_core::kit::Rect;
use labcade_core::{App, Programs};

use canvas::Canvas;
use fonts::Fonts;
use grid::Grid;

/// A width and a height, in the window's pixels.
pub type Size = (usize, usize);

pub struct Picture {
    /// On Windows minifb keeps a pointer to the pixels, so they may be reallocated only just before they are shown.
    pixels: Vec<u32>,
    grid: Grid,
    /// The screen that was asked for. At any size, the window has room for as much as this does.
    first_screen: Size,
    /// With none, the picture is the panel's own pixels, enlarged.
    fonts: Option<Fonts>,
}

impl Picture {
    /// An empty picture. It is sharp, unless the panel's pixels are wanted or the system has no font.
    pub fn new(app: &mut App<impl Programs>, wants_pixels: bool) -> Self {
        let fonts = if wants_pixels { None } else { Fonts::of_system() };
        app.set_sharp(fonts.is_some());
        Self { pixels: Vec::new(), grid: Grid::default(), first_screen: screen_of(app), fonts }
    }

    /// Lays the app out for a window of `size`, draws what has changed, and says where.
    pub fn update(&mut self, app: &mut App<impl Programs>, size: Size) -> Vec<Rect> {
        // A minimised window has no size, and should come back as it was.
        if size.0 == 0 || size.1 == 0 {
            return Vec::new();
        }
        if size != self.grid.window || screen_of(app) != self.grid.screen {
            self.resize(app, size);
        }
        let mut changes = Vec::new();
        while let Some(region) = app.take_change(usize::MAX) {
            let area = self.grid.area_of(region);
            let canvas = Canvas::new(&mut self.pixels, size.0, area);
            match &mut self.fonts {
                Some(fonts) => sharp::draw(app, region, self.grid, fonts, canvas),
                None => panel::draw(app, region, self.grid, canvas),
            }
            changes.push(area);
        }
        changes
    }

    pub fn pixels(&self) -> (&[u32], Size) {
        (&self.pixels, self.grid.window)
    }

    /// The screen's pixel under a pixel of the window. A point outside gives a pixel that is off the screen.
    pub fn on_screen(&self, point: (i32, i32)) -> (u16, u16) {
        self.grid.on_screen(point).unwrap_or((u16::MAX, u16::MAX))
    }

    fn resize(&mut self, app: &mut App<impl Programs>, size: Size) {
        self.grid = Grid::fitting(self.first_screen, size, self.fonts.is_none());
        // A new layout closes the help and the keypad, so it is made only if it differs.
        if self.grid.screen != screen_of(app) {
            let (width, height) = self.grid.screen;
            app.set_screen_size(width as u16, height as u16).expect("a grid keeps to the core's sizes");
        }
        app.invalidate();
        // Resizing one block gives memory back to the system, whereas glibc would hoard freed blocks.
        self.pixels.resize(size.0 * size.1, 0);
        self.pixels.shrink_to_fit();
    }
}

fn screen_of(app: &App<impl Programs>) -> Size {
    (app.screen().width.into(), app.screen().height.into())
}
