//! Any of the kit's programs on a Raspberry Pi Pico with Waveshare's Pico-LCD-1.3.
//!
//! The pins are those of Waveshare's own demo for the board, `Pico-LCD-1.3.py`.

#![no_std]
#![deny(unsafe_code)]

mod buttons;
mod log;
mod pacing;
mod panel;
#[macro_use]
mod spare;
mod storage;

use buttons::{Button, PRESSES, Press};
#[doc(hidden)]
pub use embassy_executor as __executor;
use embassy_executor::{Executor, Spawner};
pub use embassy_rp;
use embassy_rp::clocks::RoscRng;
use embassy_rp::gpio::{Level, Output};
use embassy_rp::peripherals::DMA_CH0;
use embassy_rp::spi::Spi;
use embassy_rp::{bind_interrupts, dma};
use embassy_time::{Duration, Instant, block_for, with_deadline};
use labcade_core::{App, Controls, Input, Programs, Reply};
use log::Log;
use pacing::Pacing;
use panel::Panel;
pub use spare::Spare;
use storage::Storage;

const DARK_AFTER: Duration = Duration::from_secs(300);

bind_interrupts!(struct Interrupts {
    DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>;
});

/// Makes the crate that calls it a Pico's firmware with these programs: one, or a tuple.
/// That crate must be `no_std` and `no_main`.
///
/// A second argument is set-up code, which takes the [`Spare`] pins and peripherals and returns *wiring*, a
/// `FnMut(&mut App<P>, elapsed_ms: u32) -> Option<u32>`. That runs once the save is loaded, after each press and as
/// time passes, and returns the most milliseconds that may pass before it runs again. See `examples/night_light.rs`.
#[macro_export]
macro_rules! main {
    ($programs:ty) => {
        $crate::main!($programs, |_| |_, _| None);
    };
    ($programs:ty, $set_up:expr $(,)?) => {
        // A task cannot be generic, so it is made here, where the programs are known.
        #[$crate::__executor::task(embassy_executor = $crate::__executor)]
        async fn labcade(spawner: $crate::__executor::Spawner) {
            $crate::__run::<$programs, _>(spawner, $set_up).await
        }

        #[unsafe(no_mangle)]
        extern "C" fn main() -> ! {
            $crate::__start(|spawner| spawner.spawn(labcade(spawner).expect("the task is spawned once")))
        }
    };
}

#[doc(hidden)]
pub fn __start(spawn: impl FnOnce(Spawner)) -> ! {
    cortex_m::singleton!(: Executor = Executor::new()).expect("the chip starts once").run(spawn)
}

#[doc(hidden)]
pub async fn __run<P: Programs, W>(spawner: Spawner, set_up: impl FnOnce(Spare) -> W) -> !
where
    W: FnMut(&mut App<P>, u32) -> Option<u32>,
{
    let board = embassy_rp::init(Default::default());
    // This comes first, so that an output is not left floating while the panel starts.
    let wiring = set_up(take_spare!(board));
    let buttons = [
        Button::new(board.PIN_2, Input::Up),
        Button::new(board.PIN_18, Input::Down),
        Button::new(board.PIN_16, Input::Left),
        Button::new(board.PIN_20, Input::Right),
        Button::new(board.PIN_3, Input::Enter), // The joystick, pushed in.
        Button::new(board.PIN_15, Input::Enter), // A
        Button::new(board.PIN_17, Input::Esc),  // B
        Button::new(board.PIN_19, Input::Backspace), // X
        Button::new(board.PIN_21, Input::Help), // Y
    ];
    spawner.spawn(buttons::scan(buttons).expect("the task is spawned once"));

    let backlight = Output::new(board.PIN_13, Level::Low);
    // The bus has its clock on pin 10, and its data on pin 11.
    let spi = Spi::new_txonly(
        board.SPI1,
        board.PIN_10,
        board.PIN_11,
        board.DMA_CH0,
        Interrupts,
        panel::spi_config(),
    );
    let panel = Panel::start(
        spi,
        panel::Pins {
            is_data: Output::new(board.PIN_8, Level::Low),
            select: Output::new(board.PIN_9, Level::High),
            reset: Output::new(board.PIN_12, Level::High),
        },
    );

    let mut app = App::<P>::with_programs(random_seed());
    app.set_screen_size(panel::SIDE, panel::SIDE).expect("the core takes this size");
    app.set_controls(Controls::Buttons);
    let storage = Storage::resume(Log::new(board.FLASH), &mut app).await;
    play(&mut app, wiring, panel, backlight, storage).await
}

/// The ring oscillator's bits are biased, and periodic if they are read back to back. So many are read, with pauses,
/// and each is mixed into all of the seed. Nine digits make a code that is easy to pass on.
fn random_seed() -> u64 {
    const BYTES: usize = 64;
    /// 2⁶⁴ divided by the golden ratio, whose products carry every bit upwards.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut mixed: u64 = 0;
    for _ in 0..BYTES {
        block_for(Duration::from_micros(50));
        mixed = (mixed ^ u64::from(RoscRng::next_u8())).wrapping_mul(MULTIPLIER).rotate_left(32);
    }
    mixed % 1_000_000_000
}

/// The main loop. The processor sleeps while the loop waits for a press or a deadline.
async fn play<P: Programs>(
    app: &mut App<P>,
    mut wiring: impl FnMut(&mut App<P>, u32) -> Option<u32>,
    mut panel: Panel,
    mut backlight: Output<'_>,
    mut storage: Storage,
) -> ! {
    let mut clock = Instant::now();
    let mut dark_at = clock + DARK_AFTER;
    let mut pacing = Pacing::new(clock);
    let mut wiring_due_in_ms = wiring(app, 0);
    loop {
        panel.draw_changes(app).await;
        let is_lit = clock < dark_at;
        backlight.set_level(is_lit.into());

        // With 0 ms, the loop would spin until the clock's next tick.
        let after = |ms: u32| clock + Duration::from_millis(ms.max(1).into());
        let deadlines = [
            app.wake_in_ms().map(after),
            wiring_due_in_ms.map(after),
            storage.is_behind(app).then_some(pacing.store_at),
            is_lit.then_some(dark_at),
        ];
        let deadline = deadlines.into_iter().flatten().min().unwrap_or(Instant::MAX);
        let press = with_deadline(deadline, PRESSES.receive()).await;

        // Only whole milliseconds are taken from the clock, so none is lost to rounding.
        let elapsed = Duration::from_millis(clock.elapsed().as_millis());
        clock += elapsed;
        let elapsed_ms = elapsed.as_millis().try_into().unwrap_or(u32::MAX);
        app.advance(elapsed_ms);
        wiring_due_in_ms = wiring(app, elapsed_ms);
        if let Ok(Press { input, is_repeat }) = press {
            pacing.note_press(clock);
            dark_at = clock + DARK_AFTER;
            let handle = if is_repeat { App::repeat } else { App::input };
            // The user cannot see what a press in the dark would do, so it only brings the light back.
            let reply = if is_lit { handle(app, input) } else { Reply::Continue };
            storage.must_erase |= app.take_cleared();
            if reply == Reply::Quit {
                pacing.store_at = clock;
                dark_at = clock;
            }
            wiring_due_in_ms = wiring(app, 0);
        }
        if clock >= pacing.store_at && storage.is_behind(app) {
            storage.store(app).await;
            pacing.note_store(clock);
        }
    }
}

/// The core cannot panic, but a driver or a program of your own might. Starting again resumes from the save.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::peripheral::SCB::sys_reset()
}
