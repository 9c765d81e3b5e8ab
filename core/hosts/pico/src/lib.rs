//! Any of the kit's programs on a Raspberry Pi Pico with Waveshare's Pico-LCD-1.3.
//!
//! The pins are those of Waveshare's own demo for the board, `Pico-LCD-1.3.py`.

#![no_std]
#![deny(unsafe_code)]

mod buttons;
mod panel;
mod storage;

use buttons::{Button, PRESSES};
#[doc(hidden)]
pub use embassy_executor as __executor;
use embassy_executor::{Executor, Spawner};
use embassy_rp::clocks::RoscRng;
use embassy_rp::gpio::{Level, Output};
use embassy_rp::peripherals::DMA_CH0;
use embassy_rp::spi::Spi;
use embassy_rp::{bind_interrupts, dma};
use embassy_time::{Duration, Instant, block_for, with_deadline};
use labcade_core::{App, Controls, Input, Programs, Reply};
use panel::Panel;
use storage::Storage;

/// The save is stored this long after the last press, so a run of presses costs one write.
const SAVE_AFTER: Duration = Duration::from_secs(1);
const DARK_AFTER: Duration = Duration::from_secs(300);

bind_interrupts!(struct Interrupts {
    DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>;
});

/// Makes the crate that calls it a Pico's firmware with these programs: one, or a tuple.
/// That crate must be `no_std` and `no_main`.
#[macro_export]
macro_rules! main {
    ($programs:ty) => {
        // A task cannot be generic, so it is made here, where the programs are known.
        #[$crate::__executor::task(embassy_executor = $crate::__executor)]
        async fn labcade(spawner: $crate::__executor::Spawner) {
            $crate::__run::<$programs>(spawner).await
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
pub async fn __run<P: Programs>(spawner: Spawner) -> ! {
    let board = embassy_rp::init(Default::default());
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
    let storage = Storage::resume(board.FLASH, &mut app).await;
    play(&mut app, panel, backlight, storage).await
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

/// The main loop. The processor sleeps while the loop waits for a press.
async fn play(
    app: &mut App<impl Programs>,
    mut panel: Panel,
    mut backlight: Output<'_>,
    mut storage: Storage,
) -> ! {
    let mut clock = Instant::now();
    let (mut save_at, mut dark_at) = (clock, clock + DARK_AFTER);
    loop {
        panel.draw_changes(app).await;
        let is_lit = clock < dark_at;
        backlight.set_level(is_lit.into());

        let animate_at = app.wake_in_ms().map(|ms| clock + Duration::from_millis(ms.into()));
        let deadlines = [animate_at, storage.is_behind(app).then_some(save_at), is_lit.then_some(dark_at)];
        let deadline = deadlines.into_iter().flatten().min().unwrap_or(Instant::MAX);
        let press = with_deadline(deadline, PRESSES.receive()).await;

        // Only whole milliseconds are taken from the clock, so none is lost to rounding.
        let elapsed_ms = clock.elapsed().as_millis();
        clock += Duration::from_millis(elapsed_ms);
        app.advance(elapsed_ms.try_into().unwrap_or(u32::MAX));
        if let Ok(input) = press {
            // A press in the dark is made blind, so it only brings the light back.
            let has_quit = is_lit && app.input(input) == Reply::Quit;
            (save_at, dark_at) =
                if has_quit { (clock, clock) } else { (clock + SAVE_AFTER, clock + DARK_AFTER) };
        }
        if clock >= save_at && storage.is_behind(app) {
            storage.store(app).await;
        }
    }
}

/// The core cannot panic, but a driver or a program of your own might. Starting again resumes from the save.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::peripheral::SCB::sys_reset()
}
