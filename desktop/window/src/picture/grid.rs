//! How the screen's pixels lie on the window's.

use labcade_core::Region;
use labcade_core::kit::Rect;

use super::Size;

/// The limits of `App::set_screen_size`.
const SMALLEST_SCREEN: Size = (128, 64);
const LONGEST_SIDE: usize = 800;

/// A screen that is stretched over the whole of a window.
#[derive(Clone, Copy, Default)]
pub struct Grid {
    pub screen: Size,
    pub window: Size,
}

impl Grid {
    /// Enlarges `first_screen` as far as it fits in the window either way up, and gives the room that is left to the layout.
    pub fn fitting(first_screen: Size, window: Size, needs_whole_scale: bool) -> Self {
        let (width, height) = (window.0 as f32, window.1 as f32);
        let scale_to_fit = |screen: Size| f32::min(width / screen.0 as f32, height / screen.1 as f32);
        let wanted = scale_to_fit(first_screen).max(scale_to_fit((first_screen.1, first_screen.0)));
        let wanted = if needs_whole_scale { wanted.floor() } else { wanted };
        // Type that is smaller than a panel's is hard to read, so a small window gets a smaller layout first.
        let least = f32::max(1.0, width.max(height) / LONGEST_SIDE as f32);
        let scale = wanted.max(least).min(scale_to_fit(SMALLEST_SCREEN));
        let side = |length: f32| usize::min((length / scale).round() as usize, LONGEST_SIDE);
        Self { screen: (side(width), side(height)), window }
    }

    /// How many of the window's pixels one of the screen's takes, across and down. The two differ by rounding.
    pub fn scale(self) -> (f32, f32) {
        (self.window.0 as f32 / self.screen.0 as f32, self.window.1 as f32 / self.screen.1 as f32)
    }

    /// Edges fall between the window's pixels, so that they are sharp and neighbours leave no seam.
    pub fn enlarge(self, area: Rect) -> Rect {
        let edge = |position: i32, window: usize, screen: usize| {
            (i64::from(position) * window as i64).div_euclid(screen as i64) as i32
        };
        let across = |x| edge(x, self.window.0, self.screen.0);
        let down = |y| edge(y, self.window.1, self.screen.1);
        Rect {
            left: across(area.left),
            top: down(area.top),
            right: across(area.right),
            bottom: down(area.bottom),
        }
    }

    pub fn area_of(self, Region { x, y, width, height }: Region) -> Rect {
        self.enlarge(Rect::new(x.into(), y.into(), width.into(), height.into()))
    }

    /// The screen's pixel that is enlarged over this pixel of the window.
    pub fn on_screen(self, (x, y): (i32, i32)) -> Option<(u16, u16)> {
        let along = |position: i32, window: usize, screen: usize| {
            let position = usize::try_from(position).ok().filter(|&position| position < window)?;
            u16::try_from(((position + 1) * screen - 1) / window).ok()
        };
        along(x, self.window.0, self.screen.0).zip(along(y, self.window.1, self.screen.1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_takes_the_windows_shape_within_the_cores_limits() {
        for (window, screen) in [
            ((960, 720), (320, 240)),
            ((1000, 600), (400, 240)),
            ((480, 900), (240, 450)),
            ((200, 150), (200, 150)),
            ((64, 64), (128, 128)),
            ((2400, 480), (800, 160)),
            ((5000, 1), (800, 64)),
        ] {
            assert_eq!(Grid::fitting((320, 240), window, false).screen, screen, "{window:?}");
        }
        assert_eq!(Grid::fitting((320, 240), (800, 600), true).screen, (400, 300));
    }

    #[test]
    fn a_click_finds_the_pixel_that_is_drawn_under_it() {
        let grid = Grid::fitting((320, 240), (777, 601), false);
        for x in 0..320 {
            let Rect { left, top, right, bottom } = grid.area_of(Region { x, y: 7, width: 1, height: 1 });
            assert_eq!(
                [(left, top), (right - 1, bottom - 1)].map(|point| grid.on_screen(point)),
                [Some((x, 7)); 2]
            );
        }
        assert_eq!([(-1, 0), (0, 601)].map(|point| grid.on_screen(point)), [None; 2]);
    }
}
