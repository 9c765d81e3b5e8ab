//! The loop: wait, let time pass, take the inputs, save and draw.

use std::time::{Duration, Instant};

use labcade_core::{App, Input, Pointer, Programs, Region, Reply};

use super::autosave::Autosave;
use super::clipboard::Clipboard;
use super::keyboard::{Keyboard, Stroke};
use super::layouts::latin_for;
use super::mouse::{Click, Wheel};
use super::signals::Signals;
use super::surface::Surface;
use super::title::Title;
use crate::calendar::Calendar;
use crate::failure::{Failure, Result};
use crate::picture::Picture;
use crate::wired::Wired;

/// How often a waiting window looks at the date, and for what another window has saved.
const CATCH_UP_INTERVAL: Duration = Duration::from_millis(500);

pub struct Play<'a, P: Programs> {
    surface: Box<dyn Surface>,
    wired: Wired<'a, P>,
    title: Title<'a>,
    clipboard: Clipboard,
    picture: Picture,
    autosave: &'a mut Autosave<P>,
}

impl<'a, P: Programs> Play<'a, P> {
    pub fn new(
        surface: Box<dyn Surface>,
        title: &'a str,
        picture: Picture,
        wired: Wired<'a, P>,
        autosave: &'a mut Autosave<P>,
    ) -> Self {
        Self { surface, wired, title: Title::new(title), clipboard: Clipboard::default(), picture, autosave }
    }

    /// Runs until the user quits or closes the window, or a signal comes.
    pub fn run(mut self, calendar: Calendar, signals: &Signals) -> Result<()> {
        let mut keyboard = Keyboard::attach(self.surface.window());
        let [mut clock, mut next_catch_up] = [Instant::now(); 2];
        loop {
            // After a signal, one more turn takes the keys that came before it.
            let is_last_turn = signals.caught().is_some();
            let timers = [
                self.wired.wake_in_ms(),
                keyboard.wake_in_ms(),
                self.autosave.wake_in_ms(),
                is_last_turn.then_some(0),
            ];
            let due = timers.into_iter().flatten().map(|ms| clock + Duration::from_millis(ms.into()));
            let timeout = due.fold(next_catch_up, Instant::min).saturating_duration_since(Instant::now());
            let news = self.surface.wait(timeout);

            let now = Instant::now();
            // Only whole milliseconds are taken from the clock, so none is lost to rounding.
            let elapsed_ms = u32::try_from((now - clock).as_millis()).unwrap_or(u32::MAX);
            clock += Duration::from_millis(elapsed_ms.into());
            self.advance(elapsed_ms);

            let strokes = keyboard.strokes(elapsed_ms, &news);
            let has_input = !news.clicks.is_empty() || !strokes.is_empty();
            // An input must act on today's game, with whatever another window has saved.
            if has_input || now >= next_catch_up {
                calendar.tell(self.wired.app);
                self.autosave.catch_up(self.wired.app);
                next_catch_up = now + CATCH_UP_INTERVAL;
            }
            if has_input {
                self.autosave.note_input(now);
            }
            let (earlier, later) = strokes.split_at(if news.keys_came_first { strokes.len() } else { 0 });
            let has_quit = earlier.iter().any(|&stroke| self.strike(stroke) == Reply::Quit)
                || news.clicks.iter().any(|&click| self.click(click) == Reply::Quit)
                || later.iter().any(|&stroke| self.strike(stroke) == Reply::Quit);
            if has_quit || is_last_turn || !self.surface.window().is_open() {
                return Ok(());
            }

            if let Some(wheel) = news.wheel {
                self.scroll(wheel);
            }

            let is_at_rest = self.wired.is_at_rest();
            self.autosave.poll(self.wired.app, is_at_rest, now);
            let changes = self.picture.update(self.wired.app, news.size);
            self.surface
                .show(&self.picture, &changes)
                .map_err(|error| Failure::of("cannot draw in the window", error))?;
        }
    }

    fn handle<R>(&mut self, input: impl Fn(&mut App<P>) -> R + Clone + 'static) -> R {
        let again = input.clone();
        self.wired.handle(|app| self.autosave.unsaved.note(app, Box::new(move |app| _ = again(app)), input))
    }

    /// The time between unsaved inputs is noted too, as it tells a double tap from two taps.
    fn advance(&mut self, elapsed_ms: u32) {
        self.wired.advance(elapsed_ms);
        if !self.autosave.unsaved.is_empty() {
            self.autosave.unsaved.note(self.wired.app, Box::new(move |app| app.advance(elapsed_ms)), |_| {});
        }
    }

    /// Returns a remark if the paste failed. A success shows on the screen.
    fn paste(&mut self) -> Option<String> {
        let text = self.clipboard.text();
        let paste =
            |text: String| self.handle(move |app| app.paste(&text)).map_err(|error| error.to_string());
        text.and_then(paste).err().map(|cause| format!("Not pasted: {cause}"))
    }

    fn strike(&mut self, stroke: Stroke) -> Reply {
        let (reply, remark) = match stroke {
            Stroke::Input(input) => (self.give(App::input, input), None),
            Stroke::Repeat(input) => (self.give(App::repeat, input), None),
            Stroke::Copy => (Reply::Continue, Some(self.clipboard.copy(self.wired.app))),
            Stroke::Paste => (Reply::Continue, self.paste()),
            Stroke::Close => (Reply::Quit, None),
        };
        self.title.set_remark(self.surface.window(), remark);
        reply
    }

    /// Outside a field a letter is a command, whatever alphabet the keyboard is set to.
    fn give(&mut self, handle: fn(&mut App<P>, Input) -> Reply, input: Input) -> Reply {
        let input = match input {
            Input::Char(letter) if latin_for(letter) != letter && !self.is_in_a_field() => {
                Input::Char(latin_for(letter))
            }
            _ => input,
        };
        self.handle(move |app| handle(app, input))
    }

    fn is_in_a_field(&self) -> bool {
        let mut is_in_a_field = false;
        self.wired.app.words(|item| is_in_a_field |= item.has_focus && item.entry.is_some());
        is_in_a_field
    }

    /// Taps a button that scrolls. Of two panes side by side, the one under the pointer scrolls.
    fn scroll(&mut self, (way, point): Wheel) {
        let mut buttons: Vec<Region> = Vec::new();
        self.wired.app.words(|item| buttons.extend((item.purpose == way).then_some(item.area)));
        buttons.sort_by_key(|area| area.x);
        let is_on_the_right = self.picture.on_screen(point).0 > self.wired.app.screen().width / 2;
        if let Some(&area) = if is_on_the_right { buttons.last() } else { buttons.first() } {
            self.handle(move |app| app.pointer(Pointer::Tap, area.x, area.y));
        }
    }

    fn click(&mut self, (pointer, point): Click) -> Reply {
        self.title.set_remark(self.surface.window(), None);
        let (x, y) = self.picture.on_screen(point);
        self.handle(move |app| app.pointer(pointer, x, y))
    }
}
