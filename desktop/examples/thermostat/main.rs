//! The thermostat in a window, with a simulated room for its sensor and its heater.

mod program;

use program::Thermostat;

/// How long the room takes to warm or cool by a tenth of a degree.
const STEP_MS: u32 = 20_000;

fn main() -> std::process::ExitCode {
    let mut ms_into_step: u32 = 0;
    labcade_window::main_with::<Thermostat>("thermostat", move |app, elapsed_ms| {
        let ms = ms_into_step.saturating_add(elapsed_ms);
        ms_into_step = ms % STEP_MS;
        app.change(|thermostat: &mut Thermostat| {
            for _ in 0..ms / STEP_MS {
                let change = if thermostat.wants_heat() { 1 } else { -1 };
                // The house is never colder than the 8°C outside, and its heater can reach 32°C.
                thermostat.now = (thermostat.now + change).clamp(80, 320);
            }
        });
        Some(STEP_MS - ms_into_step)
    })
}
