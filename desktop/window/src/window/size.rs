//! How large the window opens.

use crate::picture::Size;

pub const LARGEST_SCALE: u8 = 8;
/// For a display that does not tell its size.
const USUAL_SCALE: usize = 2;

/// With no `scale`, the largest multiple of the screen that takes at most two thirds of the display each way.
pub fn first_size(screen: (u16, u16), scale: Option<u8>, display: Option<Size>) -> Size {
    let (width, height) = (usize::from(screen.0), usize::from(screen.1));
    let suiting = |(across, down): Size| {
        (across * 2 / 3 / width).min(down * 2 / 3 / height).clamp(1, LARGEST_SCALE.into())
    };
    let scale = scale.map(usize::from).or(display.map(suiting)).unwrap_or(USUAL_SCALE);
    (width * scale, height * scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_suits_the_display_unless_a_scale_is_given() {
        let displays = [(320, 240), (1366, 768), (1920, 1080), (1080, 1920), (3840, 2160), (7680, 4320)];
        let scales = displays.map(|display| first_size((320, 240), None, Some(display)).0 / 320);
        assert_eq!(scales, [1, 2, 3, 2, 6, 8]);
        assert_eq!(first_size((320, 240), Some(8), Some((800, 600))), (2560, 1920));
        assert_eq!(first_size((320, 240), None, None), (640, 480));
    }
}
