//! Playing a script's events on an app, with each wait cut into the steps that a device would take.

use labcade_core::{App, Input, Pointer, Programs};

use crate::animation::{Animation, INPUT_MS};
use crate::pace::Pace;
use crate::wired::{Wired, Wiring};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    Pointer(Pointer, u16, u16),
    WaitMs(u32),
}

pub struct Player<'a, P: Programs> {
    wired: Wired<'a, P>,
    animation: Option<Animation<P>>,
}

impl<'a, P: Programs> Player<'a, P> {
    pub fn new(app: &'a mut App<P>, wiring: Option<Wiring<'a, P>>) -> Self {
        Self { wired: Wired::start(app, wiring), animation: None }
    }

    /// Keeps every screen from now on, for [`finish`](Self::finish) to give.
    pub fn record(&mut self) {
        self.animation = Some(Animation::start(self.wired.app));
    }

    pub fn app(&self) -> &App<P> {
        self.wired.app
    }

    pub fn play(&mut self, event: Event, pace: &mut Pace) -> Result<(), String> {
        match event {
            Event::Input(input) => self.wired.handle(|app| app.input(input)),
            Event::Pointer(pointer, x, y) => self.wired.handle(|app| app.pointer(pointer, x, y)),
            Event::WaitMs(ms) => return self.wait(ms, pace),
        };
        self.show_for(INPUT_MS)
    }

    pub fn finish(mut self) -> Result<Option<Animation<P>>, String> {
        self.show_for(INPUT_MS)?;
        Ok(self.animation)
    }

    fn wait(&mut self, mut left_ms: u32, pace: &mut Pace) -> Result<(), String> {
        while let Some(step_ms) = self.step_ms().filter(|&ms| ms < left_ms) {
            self.pass(step_ms, pace)?;
            pace.count_step()?;
            left_ms -= step_ms;
        }
        self.pass(left_ms, pace)
    }

    /// To an app that nothing watches, one long step is the same as many short ones.
    fn step_ms(&self) -> Option<u32> {
        let is_watched = self.wired.has_wiring() || self.animation.is_some();
        self.wired.wake_in_ms().filter(|_| is_watched)
    }

    fn pass(&mut self, ms: u32, pace: &mut Pace) -> Result<(), String> {
        if ms > 0 {
            self.show_for(ms)?;
            self.wired.advance(ms);
            pace.pass(ms);
        }
        Ok(())
    }

    fn show_for(&mut self, ms: u32) -> Result<(), String> {
        self.animation.as_mut().map_or(Ok(()), |animation| animation.show(self.wired.app, ms))
    }
}

#[cfg(test)]
mod tests {
    use labcade_core::programs::Squares;

    use super::*;
    use crate::script::play_text;

    /// The elapsed times that a wiring is given, if it always asks for `due_in_ms`.
    fn calls(due_in_ms: Option<u32>, script: &str, is_recorded: bool) -> Result<Vec<u32>, String> {
        let mut calls = Vec::new();
        let mut app = App::new(0);
        let wiring = |_: &mut App, elapsed_ms| {
            calls.push(elapsed_ms);
            due_in_ms
        };
        let mut player = Player::new(&mut app, Some(Box::new(wiring)));
        if is_recorded {
            player.record();
        }
        play_text(script, &mut player)?;
        player.finish()?;
        Ok(calls)
    }

    #[test]
    fn the_wiring_runs_at_the_start_when_due_and_after_each_input_whether_recorded_or_not() {
        for is_recorded in [false, true] {
            let calls = calls(Some(400), "wait 1000 down wait 0 tap 0 0 wait 450", is_recorded);
            assert_eq!(calls.unwrap(), [0, 400, 400, 200, 0, 0, 400, 50]);
        }
    }

    #[test]
    fn a_wiring_that_is_always_due_runs_each_millisecond() {
        assert_eq!(calls(Some(0), "wait 3", false).unwrap(), [0, 1, 1, 1]);
    }

    #[test]
    fn the_wiring_runs_when_the_app_wakes_and_the_longest_waits_add_up() {
        let calls = calls(None, "enter enter right enter wait 4294967295 wait 4294967295", false).unwrap();
        assert!(calls.len() > 20, "a race has many frames");
        assert_eq!(calls.into_iter().map(u64::from).sum::<u64>(), 2 * u64::from(u32::MAX));
    }

    #[test]
    fn an_animation_shows_what_the_wiring_does() {
        let mut app = App::<Squares>::with_programs(0);
        let wiring = |app: &mut App<Squares>, _| {
            app.input(Input::Right);
            Some(100)
        };
        let mut player = Player::new(&mut app, Some(Box::new(wiring)));
        player.record();
        play_text("wait 300", &mut player).unwrap();
        let png = player.finish().unwrap().unwrap().encode().unwrap();
        let reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        assert_eq!(reader.info().animation_control.unwrap().num_frames, 4);
    }
}
