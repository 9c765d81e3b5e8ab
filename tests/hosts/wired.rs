//! An outsider's app with wiring. Its sensor counts up every `STEP_MS`, and its alarm is a line on standard error.

use std::process::ExitCode;

use labcade_core::kit::*;

const LIMIT: Id = Id::new(0);

/// Both its sensor and its clock change its save for ever.
#[derive(Clone, Debug)]
struct Meter {
    limit: Field<Whole>,
    reading: u32,
    age_ms: u32,
}

impl Default for Meter {
    fn default() -> Self {
        Self { limit: Field::new(Whole(0, 999)).holding(900), reading: 0, age_ms: 0 }
    }
}

impl Meter {
    fn is_over_limit(&self) -> bool {
        self.limit.value().is_ok_and(|limit| self.reading > limit.into())
    }
}

impl Program for Meter {
    const SAVE_BYTES: usize = 32;

    fn view(&self, ui: &mut Ui) {
        ui.field(LIMIT, "Limit", &self.limit);
        ui.figure("Reading", self.reading);
        ui.figure("Age", self.age_ms / 1_000);
    }

    fn act(&mut self, action: Action) {
        if let Action::Edit(LIMIT, text) = action {
            self.limit.set(text);
        }
    }

    fn wake_in_ms(&self) -> Option<u32> {
        Some(1_000 - self.age_ms % 1_000)
    }

    fn advance(&mut self, elapsed_ms: u32) {
        self.age_ms += elapsed_ms;
    }

    fn save(&self, out: &mut Writer) {
        self.limit.save(out);
        out.u32(self.reading);
        out.u32(self.age_ms);
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        self.limit.load(input)?;
        self.reading = input.u32()?;
        self.age_ms = input.u32()?;
        Some(())
    }
}

fn main() -> ExitCode {
    let step_ms: u32 = std::env::var("STEP_MS").unwrap().parse().unwrap();
    let mut clock_ms = 0;
    let mut is_alarm_on = false;
    labcade_window::main_with::<Meter>("wired", |app, elapsed_ms| {
        let steps = (clock_ms + elapsed_ms) / step_ms - clock_ms / step_ms;
        clock_ms += elapsed_ms;
        if steps > 0 {
            app.change(|meter: &mut Meter| meter.reading += steps);
        }
        if app.program::<Meter>()?.is_over_limit() != is_alarm_on {
            is_alarm_on = !is_alarm_on;
            eprintln!("alarm {is_alarm_on} at {clock_ms}");
        }
        Some(step_ms - clock_ms % step_ms)
    })
}
