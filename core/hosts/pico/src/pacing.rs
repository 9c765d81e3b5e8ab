//! When the save may be stored.

use embassy_time::{Duration, Instant};

/// The save is stored this long after the last press, so a run of presses costs one write.
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
/// A clock or a sensor may change the save for ever. At worst each write erases one of 16 sectors, which last
/// 100,000 erases each, so at this pace the flash lasts 30 years. The longest save takes three sectors, and so 10.
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

pub struct Pacing {
    pressed_at: Instant,
    /// No write comes before this.
    pub store_at: Instant,
}

impl Pacing {
    /// A start is no press, or a board that kept restarting would write each time.
    pub fn new(now: Instant) -> Self {
        Self { pressed_at: now, store_at: now + LONGEST_PAUSE }
    }

    pub fn note_press(&mut self, now: Instant) {
        self.pressed_at = now;
        self.store_at = now + SHORTEST_PAUSE;
    }

    /// The pauses double, so what soon follows from a press, such as the end of a race, is soon stored.
    pub fn note_store(&mut self, now: Instant) {
        self.store_at = now + (now - self.pressed_at).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    }
}
