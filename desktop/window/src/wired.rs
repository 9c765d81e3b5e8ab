//! An app together with its wiring, which runs after whatever happens to the app.

use labcade_core::{App, Programs};

/// The closure that [`main_with`](crate::main_with) describes.
pub type Wiring<'a, P> = Box<dyn FnMut(&mut App<P>, u32) -> Option<u32> + 'a>;

pub struct Wired<'a, P: Programs> {
    pub app: &'a mut App<P>,
    wiring: Option<Wiring<'a, P>>,
    /// What the wiring last asked for.
    due_in_ms: Option<u32>,
}

impl<'a, P: Programs> Wired<'a, P> {
    /// Runs the wiring for the first time.
    pub fn start(app: &'a mut App<P>, wiring: Option<Wiring<'a, P>>) -> Self {
        let mut wired = Self { app, wiring, due_in_ms: None };
        wired.run_wiring(0);
        wired
    }

    pub fn has_wiring(&self) -> bool {
        self.wiring.is_some()
    }

    /// Whether only an input will change the app.
    pub fn is_at_rest(&self) -> bool {
        !self.has_wiring() && self.app.wake_in_ms().is_none()
    }

    /// Gives the app an input, which takes no time.
    pub fn handle<R>(&mut self, input: impl FnOnce(&mut App<P>) -> R) -> R {
        let reply = input(self.app);
        self.run_wiring(0);
        reply
    }

    pub fn advance(&mut self, elapsed_ms: u32) {
        if elapsed_ms > 0 {
            self.app.advance(elapsed_ms);
            self.run_wiring(elapsed_ms);
        }
    }

    /// How soon the app or the wiring is due. It is never 0, so a loop always sleeps and a wait always ends.
    pub fn wake_in_ms(&self) -> Option<u32> {
        self.app.wake_in_ms().into_iter().chain(self.due_in_ms).min().map(|ms| ms.max(1))
    }

    fn run_wiring(&mut self, elapsed_ms: u32) {
        if let Some(wiring) = &mut self.wiring {
            self.due_in_ms = wiring(self.app, elapsed_ms);
        }
    }
}
