//! The flags that every app has.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{ValueEnum, value_parser};
use labcade_core::programs::Squares;
use labcade_core::rules::Date;
use labcade_core::{App, Controls, Programs, Theme};

use crate::window::LARGEST_SCALE;

#[derive(clap::Args)]
pub struct WindowArgs {
    /// The window's title
    #[arg(long, global = true, value_name = "TEXT", default_value = "Labcade", value_parser = title)]
    pub title: String,
    /// The window's first size, or that of a replay's PNG, from 1 to 8 times the screen's [default: what suits the display]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(LARGEST_SCALE)))]
    pub scale: Option<u8>,
    /// Show a panel's own pixels, enlarged, in place of smooth type
    #[arg(long, global = true)]
    pub pixels: bool,
    /// The screen's size in pixels, from 128x64 to 800x800
    #[arg(long, global = true, value_name = "WxH", default_value = "320x240")]
    pub screen: ScreenSize,
    /// The screen's colours
    #[arg(long, global = true, value_name = "NAME", default_value = "dark")]
    pub theme: ThemeName,
    /// The controls that the screens are made for
    #[arg(long, global = true, value_name = "KIND", default_value = "keyboard")]
    pub controls: ControlsName,
    /// The day of the daily games [default: today, and in a replay none]
    #[arg(long, global = true, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
}

impl WindowArgs {
    pub fn app<P: Programs>(&self, seed: u64) -> App<P> {
        let (mut app, ScreenSize(width, height)) = (App::with_programs(seed), self.screen);
        app.set_screen_size(width, height).expect("the size was checked as it was read");
        app.set_theme(match self.theme {
            ThemeName::Dark => Theme::Dark,
            ThemeName::Light => Theme::Light,
            ThemeName::Mono => Theme::Mono,
        });
        app.set_controls(self.controls.into());
        app
    }

    /// The app for a replay. With no seed or date given, a script gives the same screen on any day.
    pub fn replay_app<P: Programs>(&self, seed: Option<u64>) -> App<P> {
        let mut app = self.app(seed.unwrap_or(0));
        self.date.into_iter().for_each(|date| app.set_date(date));
        app
    }
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A file of: up down left right enter esc tab shift+tab backspace delete home end help undo redo, "typed text",
    /// tap X Y, tap "Item", hold X Y, wait MS, # comments; or -
    pub script: PathBuf,
    /// Write the last screen to this PNG file; with --scale, as the window draws it
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(png_file))]
    pub png: Option<PathBuf>,
    /// Write every screen to this file, as an animated PNG
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(png_file))]
    pub animation: Option<PathBuf>,
    /// Begin from this save, which is never written
    #[arg(long, value_name = "SAVE")]
    pub load: Option<PathBuf>,
    /// Print the last screen's items: a role, X,Y,W,H and the text, with tabs between
    #[arg(long)]
    pub words: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ControlsName {
    Keyboard,
    Buttons,
    Touch,
    Encoder,
}

impl From<ControlsName> for Controls {
    fn from(name: ControlsName) -> Self {
        match name {
            ControlsName::Keyboard => Self::Keyboard,
            ControlsName::Buttons => Self::Buttons,
            ControlsName::Touch => Self::Touch,
            ControlsName::Encoder => Self::Encoder,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ThemeName {
    Dark,
    Light,
    Mono,
}

/// A width and a height that the core has accepted.
#[derive(Clone, Copy)]
pub struct ScreenSize(u16, u16);

impl FromStr for ScreenSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // Too many digits are a size that is too large, and not a wrong form.
        let side =
            |digits: &str| digits.trim().parse().ok().map(|side: u64| side.try_into().unwrap_or(u16::MAX));
        let sides =
            text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
        let (width, height) = sides.ok_or("a screen's size is written like 320x240")?;
        // Any app takes the same sizes.
        App::<Squares>::with_programs(0).set_screen_size(width, height).map_err(|error| error.to_string())?;
        Ok(Self(width, height))
    }
}

/// The seed has at most nine digits, so that it is easy to pass on.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// A name that promises another kind of picture is refused, as its file would not open.
fn png_file(path: PathBuf) -> Result<PathBuf, String> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    if "avif bmp gif jpeg jpg mov mp4 pdf svg tif tiff webm webp".split(' ').any(|other| other == ending) {
        return Err(format!("only PNG is written, so end the name in .png and not .{ending}"));
    }
    Ok(path)
}

/// On Wayland a NUL in the title panics in minifb, and a long title overflows the protocol's message.
fn title(text: &str) -> Result<String, &'static str> {
    if text.len() > 1_000 || text.chars().any(char::is_control) {
        return Err("a title has at most 1,000 bytes and no control characters");
    }
    Ok(text.to_owned())
}
