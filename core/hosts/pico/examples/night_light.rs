//! A lamp on GPIO 22 that comes on when a light sensor on GPIO 26 reads less than the user has chosen.

#![no_std]
#![no_main]

use labcade_core::kit::*;
use labcade_pico::embassy_rp::adc::{self, Adc, Channel};
use labcade_pico::embassy_rp::gpio::{Level, Output, Pull};

const THRESHOLD: Id = Id::new(0);
const THRESHOLDS: [u16; 3] = [25, 50, 75];
/// The ADC reads from 0 to 4,095.
const COUNTS_PER_PERCENT: u16 = 41;

#[derive(Clone, Debug, Default)]
struct NightLight {
    /// A place in `THRESHOLDS`.
    choice: u8,
    light_percent: u16,
    lit_ms: u64,
}

impl NightLight {
    fn threshold(&self) -> u16 {
        THRESHOLDS.get(usize::from(self.choice)).copied().unwrap_or_default()
    }

    fn is_lit(&self) -> bool {
        self.light_percent < self.threshold()
    }
}

impl Program for NightLight {
    const TITLE: &str = "Night light";
    const SAVE_BYTES: usize = 9;

    fn view(&self, ui: &mut Ui) {
        ui.choice(THRESHOLD, "On below", text!("{}%", self.threshold()));
        ui.figure("Light", text!("{}%", self.light_percent));
        ui.figure("Hours lit", self.lit_ms / 3_600_000);
    }

    fn act(&mut self, action: Action) {
        if let Action::Turn(THRESHOLD, turn) = action {
            self.choice = turn.wrap(self.choice, THRESHOLDS.len() as u8);
        }
    }

    fn save(&self, out: &mut Writer) {
        out.byte(self.choice);
        out.u64(self.lit_ms);
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        self.choice = input.below(THRESHOLDS.len() as u8)?;
        self.lit_ms = input.u64()?;
        Some(())
    }
}

labcade_pico::main!(NightLight, |spare| {
    let mut adc = Adc::new_blocking(spare.ADC, adc::Config::default());
    let mut sensor = Channel::new_pin(spare.PIN_26, Pull::None);
    let mut lamp = Output::new(spare.PIN_22, Level::Low);
    move |app, elapsed_ms| {
        app.change(|light: &mut NightLight| {
            if lamp.is_set_high() {
                light.lit_ms += u64::from(elapsed_ms);
            }
            if let Ok(reading) = adc.blocking_read(&mut sensor) {
                light.light_percent = reading / COUNTS_PER_PERCENT;
            }
            lamp.set_level(light.is_lit().into());
        });
        Some(5_000)
    }
});
