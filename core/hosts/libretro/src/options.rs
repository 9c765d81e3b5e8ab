//! The core's options: the theme, and the screen's size.

use std::ffi::CStr;
use std::ptr::null;

use labcade_core::{App, Theme};

use crate::abi::{FrontEnd, Geometry, SET_VARIABLES, Variable};

const THEME: &CStr = c"labcade_theme";
const SIZE: &CStr = c"labcade_size";
/// The longest side that the app takes.
const MOST_SIDE: u16 = 800;

/// Each option's first value is its default.
pub fn declare(front_end: FrontEnd) {
    let sizes =
        c"Screen size; 320x240|240x240|240x320|160x128|426x240|480x272|480x320|640x480|720x720|800x480";
    let mut variables = [
        Variable { key: THEME.as_ptr(), value: c"Theme; dark|light|mono".as_ptr() },
        Variable { key: SIZE.as_ptr(), value: sizes.as_ptr() },
        Variable { key: null(), value: null() },
    ];
    // SAFETY: the list ends with a null key.
    unsafe { front_end.ask(SET_VARIABLES, &mut variables) };
}

/// A size that the app does not take leaves the screen as it is.
pub fn apply(front_end: FrontEnd, app: &mut App) {
    app.set_theme(match front_end.option(THEME).as_deref() {
        Some("light") => Theme::Light,
        Some("mono") => Theme::Mono,
        _ => Theme::Dark,
    });
    let size = front_end.option(SIZE).and_then(|text| {
        let (width, height) = text.split_once('x')?;
        width.parse().ok().zip(height.parse().ok())
    });
    // Setting the size closes the keypad or the help, even if the size is the same.
    if let Some((width, height)) = size.filter(|&size| size != (app.screen().width, app.screen().height)) {
        _ = app.set_screen_size(width, height);
    }
}

pub fn geometry(width: u16, height: u16) -> Geometry {
    Geometry {
        base_width: width.into(),
        base_height: height.into(),
        max_width: MOST_SIDE.into(),
        max_height: MOST_SIDE.into(),
        aspect_ratio: f32::from(width) / f32::from(height),
    }
}
