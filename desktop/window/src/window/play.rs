//! The loop: wait, let time pass, take the inputs, save and draw.

use std::time::{Duration, Instant};

use labcade_core::{App, Input, Pointer, Programs, Purpose, Region, Reply};

use super::autosave::Autosave;
use super::clipboard::Clipboard;
use super::events::{self, Point, Request};
use super::keyboard::Keyboard;
use super::layouts::latin_for;
use super::signals::Signals;
use super::system::Surface;
use crate::calendar::Calendar;
use crate::failure::{Failure, Result};
use crate::picture::Picture;
use crate::wired::Wired;

/// How often a waiting window looks at the date, and for what another window has saved.
const CATCH_UP_INTERVAL: Duration = Duration::from_millis(500);

pub struct Play<'a, P: Programs> {
    pub surface: Box<dyn Surface>,
    pub title: &'a str,
    /// What the title says of the last copy or paste.
    pub remark: Option<String>,
    /// The wheel's turning that has not yet made a whole notch, as on a touchpad.
    pub notches: f32,
    pub clipboard: Clipboard,
    pub picture: Picture,
    pub wired: Wired<'a, P>,
    pub autosave: &'a mut Autosave<P>,
}

impl<P: Programs> Play<'_, P> {
    /// Runs until the user quits or closes the window, or a signal comes.
    pub fn run(mut self, calendar: Calendar, signals: &Signals) -> Result<()> {
        let mut keyboard = Keyboard::default();
        let mut clock = Instant::now();
        let mut next_catch_up = clock;
        loop {
            // After a signal, one more turn takes the keys that came before it.
            let is_last_turn = signals.caught().is_some();
            let at_once = (is_last_turn || !events::queue().is_empty()).then_some(0);
            let timers =
                [at_once, self.wired.wake_in_ms(), keyboard.wake_in_ms(), self.autosave.wake_in_ms()];
            let due = timers.into_iter().flatten().map(|ms| clock + Duration::from_millis(ms.into()));
            self.surface
                .wait(due.fold(next_catch_up, Instant::min).saturating_duration_since(Instant::now()));

            let now = Instant::now();
            // Only whole milliseconds are taken from the clock, so none is lost to rounding.
            let elapsed_ms = u32::try_from((now - clock).as_millis()).unwrap_or(u32::MAX);
            clock += Duration::from_millis(elapsed_ms.into());
            self.wired.advance(elapsed_ms);
            self.autosave.unsaved.note_time(self.wired.app, elapsed_ms);

            let events = std::mem::take(&mut *events::queue());
            let requests = keyboard.requests(&events, elapsed_ms);
            // An input must act on today's game, with whatever another window has saved.
            if !requests.is_empty() || now >= next_catch_up {
                calendar.tell(self.wired.app);
                self.autosave.catch_up(self.wired.app);
                next_catch_up = now + CATCH_UP_INTERVAL;
            }
            for request in requests {
                self.autosave.note_input(now);
                let reply = self.obey(request);
                if reply == Reply::Quit {
                    return Ok(());
                }
            }
            if is_last_turn || !self.surface.window().is_open() {
                return Ok(());
            }

            self.autosave.poll(self.wired.app, self.wired.is_at_rest(), now);
            let changes = self.picture.update(self.wired.app, self.surface.size());
            let shown = self.surface.show(&self.picture, &changes);
            shown.map_err(|error| Failure::of("cannot draw in the window", error))?;
        }
    }

    fn obey(&mut self, request: Request) -> Reply {
        let mut reply = Reply::Continue;
        let mut remark = None;
        match request {
            Request::Input(input) => reply = self.give_key(App::input, input),
            Request::Repeat(input) => reply = self.give_key(App::repeat, input),
            Request::Click(pointer, point) => {
                let (x, y) = self.picture.on_screen(point);
                reply = self.give(move |app| app.pointer(pointer, x, y));
            }
            Request::Scroll(notches, point) => self.scroll(notches, point),
            Request::Copy => remark = Some(self.clipboard.copy(self.wired.app)),
            Request::Paste => remark = self.paste().err().map(|cause| format!("Not pasted: {cause}")),
            Request::Close => reply = Reply::Quit,
        }
        if remark != self.remark {
            let ending = remark.as_ref().map_or(String::new(), |remark| format!(" - {remark}"));
            self.surface.window().set_title(&format!("{}{ending}", self.title));
            self.remark = remark;
        }
        reply
    }

    fn give<R>(&mut self, input: impl Fn(&mut App<P>) -> R + 'static) -> R {
        self.wired.handle(|app| self.autosave.unsaved.give(app, input))
    }

    /// Outside a field a letter is a command, whatever alphabet the keyboard is set to.
    fn give_key(&mut self, handle: fn(&mut App<P>, Input) -> Reply, input: Input) -> Reply {
        let input = match input {
            Input::Char(letter) if latin_for(letter) != letter && !self.is_in_a_field() => {
                Input::Char(latin_for(letter))
            }
            _ => input,
        };
        self.give(move |app| handle(app, input))
    }

    fn is_in_a_field(&self) -> bool {
        let mut is_in_a_field = false;
        self.wired.app.words(|item| is_in_a_field |= item.has_focus && item.entry.is_some());
        is_in_a_field
    }

    fn paste(&mut self) -> std::result::Result<(), String> {
        let text = self.clipboard.text()?;
        self.give(move |app| app.paste(&text)).map_err(|error| error.to_string())
    }

    /// Taps a button that scrolls. Of two panes side by side, the one under the pointer scrolls.
    fn scroll(&mut self, notches: f32, point: Point) {
        self.notches += notches;
        if self.notches.abs() < 1.0 {
            return;
        }
        let way = if self.notches > 0.0 { Purpose::ScrollUp } else { Purpose::ScrollDown };
        self.notches = 0.0;
        let mut buttons: Vec<Region> = Vec::new();
        self.wired.app.words(|item| buttons.extend((item.purpose == way).then_some(item.area)));
        buttons.sort_by_key(|area| area.x);
        let is_on_the_right = self.picture.on_screen(point).0 > self.wired.app.screen().width / 2;
        if let Some(&area) = if is_on_the_right { buttons.last() } else { buttons.first() } {
            self.give(move |app| app.pointer(Pointer::Tap, area.x, area.y));
        }
    }
}
