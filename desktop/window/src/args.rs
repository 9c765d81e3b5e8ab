//! The flags that every app has.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use labcade_core::programs::Squares;
use labcade_core::rules::Date;
use labcade_core::{App, Controls, Programs, Theme};

use crate::window::LARGEST_SCALE;

const THEMES: &[(&str, Theme)] = &[("dark", Theme::Dark), ("light", Theme::Light), ("mono", Theme::Mono)];
const CONTROLS: &[(&str, Controls)] = &[
    ("keyboard", Controls::Keyboard),
    ("buttons", Controls::Buttons),
    ("touch", Controls::Touch),
    ("encoder", Controls::Encoder),
];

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
    #[arg(long, global = true, value_name = "WxH", default_value = "320x240", value_parser = screen_size)]
    pub screen: (u16, u16),
    /// The screen's colours
    #[arg(long, global = true, value_name = "NAME", default_value = "dark", value_parser = one_of(THEMES))]
    pub theme: Theme,
    /// The controls that the screens are made for
    #[arg(long, global = true, value_name = "KIND", default_value = "keyboard", value_parser = one_of(CONTROLS))]
    pub controls: Controls,
    /// The day of the daily games [default: today, and in a replay none]
    #[arg(long, global = true, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
}

impl WindowArgs {
    pub fn app<P: Programs>(&self, seed: u64) -> App<P> {
        let mut app = App::with_programs(seed);
        app.set_screen_size(self.screen.0, self.screen.1).expect("the size was checked as it was read");
        app.set_theme(self.theme);
        app.set_controls(self.controls);
        app
    }

    /// The app for a replay. With no seed or date given, a script gives the same screen on any day.
    pub fn replay_app<P: Programs>(&self, seed: Option<u64>) -> App<P> {
        let mut app = self.app(seed.unwrap_or(0));
        if let Some(date) = self.date {
            app.set_date(date);
        }
        app
    }
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A file of: up down left right enter esc tab shift+tab backspace delete home end help undo redo select, "typed text",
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

/// The value that `word` names in `table`, in either case.
pub fn named<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
}

/// Reads one of the names in `table`, and lists them for the help and the completions.
pub fn one_of<T: Copy + Send + Sync>(table: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(table.iter().map(|&(name, _)| name));
    names.map(|name| named(table, &name).expect("clap has checked the name"))
}

fn screen_size(text: &str) -> Result<(u16, u16), String> {
    // Too many digits are a size that is too large, and not a wrong form.
    let side = |digits: &str| digits.trim().parse().ok().map(|side: u64| side.try_into().unwrap_or(u16::MAX));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    let (width, height) = sides.ok_or("a screen's size is written like 320x240")?;
    // Any app takes the same sizes.
    App::<Squares>::with_programs(0).set_screen_size(width, height).map_err(|error| error.to_string())?;
    Ok((width, height))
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

/// A NUL in the title panics in minifb on Wayland and macOS, and a long title overflows Wayland's message.
fn title(text: &str) -> Result<String, &'static str> {
    if text.len() > 1_000 || text.chars().any(char::is_control) {
        return Err("a title has at most 1,000 bytes and no control characters");
    }
    Ok(text.to_owned())
}
