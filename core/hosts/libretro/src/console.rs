//! The app as a console: it runs a frame at a time, and its whole state can be taken and put back.

use std::hash::{BuildHasher, RandomState};

use chrono::{Datelike, Local};
use labcade_core::App;
use labcade_core::kit::{Reader, Writer};
use labcade_core::rules::Date;

use crate::abi::{FrontEnd, SET_GEOMETRY};
use crate::controls::Controls;
use crate::options;

pub const FRAMES_PER_SECOND: u8 = 60;
pub const SAMPLE_RATE: u16 = 48_000;
/// A front end may keep time by the sound, so each frame has its share of silence.
static SILENCE: [[i16; 2]; SAMPLE_RATE as usize / FRAMES_PER_SECOND as usize] = [[0; 2]; _];

/// Room for the frame's number and the controls.
const OWN_BYTES: usize = 16;
/// The console's own bytes and the app's snapshot, each with padding, and a CRC-32 of both.
pub type State = [u8; OWN_BYTES + App::SNAPSHOT_BYTES + 4];

pub struct Console {
    pub app: App,
    controls: Controls,
    /// Time goes by frames and not by the clock, so that the same inputs always give the same frames.
    frame_of_second: u8,
    pixels: Vec<u32>,
    strip: Vec<u32>,
}

impl Console {
    pub fn new(front_end: FrontEnd) -> Self {
        // Nine digits make a code that is easy to pass on.
        let mut app = App::new(RandomState::new().hash_one(()) % 1_000_000_000);
        app.set_controls(labcade_core::Controls::Buttons);
        options::apply(front_end, &mut app);
        let strip = vec![0; app.screen().pixel_count()];
        let mut console =
            Self { app, controls: Controls::default(), frame_of_second: 0, pixels: Vec::new(), strip };
        console.tell_date();
        console
    }

    /// Says whether the screen has changed.
    pub fn run(&mut self, front_end: FrontEnd) -> bool {
        if front_end.have_options_changed() {
            options::apply(front_end, &mut self.app);
            let mut geometry = options::geometry(self.app.screen().width, self.app.screen().height);
            // SAFETY: the command takes a geometry.
            unsafe { front_end.ask(SET_GEOMETRY, &mut geometry) };
        }
        if self.frame_of_second == 0 {
            self.tell_date();
        }
        let ms_at = |frame: u8| 1_000 * u32::from(frame) / u32::from(FRAMES_PER_SECOND);
        let elapsed_ms = ms_at(self.frame_of_second + 1) - ms_at(self.frame_of_second);
        self.frame_of_second = (self.frame_of_second + 1) % FRAMES_PER_SECOND;
        self.app.advance(elapsed_ms);
        front_end.poll();
        let has_quit = self.controls.read(front_end, &mut self.app, elapsed_ms);
        if has_quit {
            front_end.shut_down();
        }
        let has_changed = self.draw_changes();
        front_end.show(&self.pixels, self.app.screen().width);
        front_end.play(&SILENCE);
        has_changed
    }

    pub fn state(&self) -> Option<State> {
        let mut state: State = [0; _];
        let (covered, checksum) = state.split_last_chunk_mut()?;
        let (own, snapshot) = covered.split_at_mut(OWN_BYTES);
        let mut out = Writer::new(own);
        out.byte(self.frame_of_second);
        self.controls.write(&mut out);
        self.app.snapshot(snapshot).ok()?;
        *checksum = crc32fast::hash(covered).to_le_bytes();
        Some(state)
    }

    /// A state that is refused changes nothing.
    pub fn restore(&mut self, state: &State) -> Option<()> {
        let (covered, checksum) = state.split_last_chunk()?;
        if *checksum != crc32fast::hash(covered).to_le_bytes() {
            return None;
        }
        let (own, snapshot) = covered.split_at(OWN_BYTES);
        let mut input = Reader::new(own);
        let frame_of_second = input.below(FRAMES_PER_SECOND)?;
        let controls = Controls::restored(&mut input)?;
        // Run-ahead restores at every frame, mostly to the same state. Skip those restores,
        // as each deals the games again.
        if self.state().is_none_or(|now| now[OWN_BYTES..covered.len()] != *snapshot) {
            self.app.restore(snapshot).ok()?;
        }
        self.frame_of_second = frame_of_second;
        self.controls = controls;
        Some(())
    }

    fn tell_date(&mut self) {
        let now = Local::now();
        if let Ok(today) = Date::new(now.year().try_into().unwrap_or(0), now.month() as u8, now.day() as u8) {
            self.app.set_date(today);
        }
    }

    fn draw_changes(&mut self) -> bool {
        let width = usize::from(self.app.screen().width);
        let mut has_changed = false;
        self.pixels.resize(self.app.screen().pixel_count(), 0);
        while let Some(region) = self.app.take_change(self.strip.len()) {
            let drawn = self.app.draw(region, &mut self.strip).unwrap_or_default();
            for (row, y) in drawn.chunks(region.width.into()).zip(usize::from(region.y)..) {
                self.pixels[y * width + usize::from(region.x)..][..row.len()].copy_from_slice(row);
            }
            has_changed = true;
        }
        has_changed
    }
}
