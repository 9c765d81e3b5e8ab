//! Firmware whose save is longer than two sectors of flash. The whole save changes with the count.

#![no_std]
#![no_main]

use labcade_core::kit::*;

const COUNT: Id = Id::new(0);
const COPIES: usize = 9_000;

#[derive(Clone, Debug, Default)]
struct Counter(u8);

impl Program for Counter {
    const TITLE: &str = "Counter";
    const SAVE_BYTES: usize = COPIES;

    fn view(&self, ui: &mut Ui) {
        ui.choice(COUNT, "Count", self.0);
        ui.command(Id::CLEAR, "Clear", None);
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Turn(COUNT, turn) => self.0 = turn.wrap(self.0, 100),
            Action::Do(Id::CLEAR) => self.0 = 0,
            _ => {}
        }
    }

    fn save(&self, out: &mut Writer) {
        out.bytes(&[self.0; COPIES]);
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        for _ in 0..COPIES {
            self.0 = input.byte()?;
        }
        Some(())
    }
}

labcade_pico::main!(Counter);
