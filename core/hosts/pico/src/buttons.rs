//! The joystick and the buttons, debounced and repeated.

use embassy_futures::select::select_array;
use embassy_rp::Peri;
use embassy_rp::gpio::{self, Pin, Pull};
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::channel::Channel;
use embassy_time::{Duration, Instant, Timer, with_deadline};
use labcade_core::{Input, KeyRepeat};

/// A change counts at once, and the contact is then left this long to stop bouncing.
const SETTLING: Duration = Duration::from_millis(20);

/// Presses wait here while a frame is drawn.
pub static PRESSES: Channel<ThreadModeRawMutex, Press, 16> = Channel::new();

pub struct Press {
    pub input: Input,
    pub is_repeat: bool,
}

pub struct Button {
    pin: gpio::Input<'static>,
    input: Input,
    is_down: bool,
    settled_at: Instant,
}

impl Button {
    /// The button joins `pin` to ground.
    pub fn new(pin: Peri<'static, impl Pin>, input: Input) -> Self {
        Self { pin: gpio::Input::new(pin, Pull::Up), input, is_down: false, settled_at: Instant::MIN }
    }

    /// Waits for a press or a release. Dropping the future early changes nothing.
    async fn change(&mut self) -> (Input, bool) {
        if Instant::now() < self.settled_at {
            Timer::at(self.settled_at).await;
        }
        match self.is_down {
            true => self.pin.wait_for_high().await,
            false => self.pin.wait_for_low().await,
        }
        self.is_down = !self.is_down;
        self.settled_at = Instant::now() + SETTLING;
        (self.input, self.is_down)
    }
}

#[embassy_executor::task]
pub async fn scan(mut buttons: [Button; 9]) {
    let mut repeat = KeyRepeat::new();
    loop {
        let start = Instant::now();
        let due = repeat.wake_in_ms().map_or(Instant::MAX, |ms| start + Duration::from_millis(ms.into()));
        let change = with_deadline(due, select_array(buttons.each_mut().map(Button::change))).await;
        let repeated = repeat.advance(start.elapsed().as_millis().try_into().unwrap_or(u32::MAX));
        match (change, repeated) {
            (Ok(((input, true), _)), _) => {
                repeat.press(input);
                PRESSES.send(Press { input, is_repeat: false }).await;
            }
            (Ok(((input, false), _)), _) => repeat.release(input),
            // Repeats that queued up would go on after the release.
            (Err(_), Some(input)) if PRESSES.is_empty() => {
                PRESSES.send(Press { input, is_repeat: true }).await
            }
            (Err(_), _) => {}
        }
    }
}
