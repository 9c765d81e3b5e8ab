//! Refusing a script whose waits would take too many steps, long before it has taken them.

const MOST_STEPS: u128 = 1_000_000;
/// A script is not judged before this many steps, so that a short burst refuses nothing.
const TRIAL_STEPS: u128 = 10_000;

pub struct Pace {
    script_ms: u128,
    passed_ms: u128,
    steps: u128,
}

impl Pace {
    /// For a script with these waits.
    pub fn of(waits_ms: impl Iterator<Item = u32>) -> Self {
        Self { script_ms: waits_ms.map(u128::from).sum(), passed_ms: 0, steps: 0 }
    }

    pub fn pass(&mut self, ms: u32) {
        self.passed_ms += u128::from(ms);
    }

    pub fn count_step(&mut self) -> Result<(), String> {
        self.steps += 1;
        if self.steps >= TRIAL_STEPS && self.steps * self.script_ms > MOST_STEPS * self.passed_ms {
            let step_ms = self.passed_ms / self.steps;
            return Err(format!("the waits would take over {MOST_STEPS} steps, at one every {step_ms} ms"));
        }
        Ok(())
    }
}
