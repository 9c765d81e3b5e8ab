//! Labcade on a Raspberry Pi Pico with Waveshare's Pico-LCD-1.3.
//!
//! The pins are those of Waveshare's own demo for the board, `Pico-LCD-1.3.py`.

#![no_std]
#![no_main]
#![deny(unsafe_code)]

mod buttons;
mod panel;
mod storage;

use buttons::{Button, PRESSES};
use embassy_executor::Spawner;
use embassy_rp::clocks::RoscRng;
use embassy_rp::gpio::{Level, Output};
use embassy_rp::peripherals::DMA_CH0;
use embassy_rp::spi::Spi;
use embassy_rp::{bind_interrupts, dma};
use embassy_time::{Duration, Instant, with_deadline};
use labcade_core::{App, Controls, Input, Reply};
use panel::Panel;
use storage::Storage;

/// A run of presses is stored once, this long after the last.
const SAVE_AFTER: Duration = Duration::from_secs(1);
const DARK_AFTER: Duration = Duration::from_secs(300);

bind_interrupts!(struct Interrupts {
    DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>;
});

#[embassy_executor::main]
async fn main(spawner: Spawner) {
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

    // Nine digits make a code that is easy to pass on.
    let mut app = App::new((RoscRng.next_u32() % 1_000_000_000).into());
    app.set_screen_size(panel::SIDE, panel::SIDE).expect("the core takes this size");
    app.set_controls(Controls::Buttons);
    let storage = Storage::resume(board.FLASH, &mut app).await;
    play(&mut app, panel, backlight, storage).await
}

/// At the one wait for a press, the processor sleeps.
async fn play(app: &mut App, mut panel: Panel, mut backlight: Output<'_>, mut storage: Storage) -> ! {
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

/// The core cannot panic, but a driver might. Starting again resumes from the save.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::peripheral::SCB::sys_reset()
}
