//! A thermostat. Its host gives it readings, and asks it whether to heat.

use labcade_core::kit::*;

const CELSIUS: Unit = Unit::new(1, "°C");
const MINUTE_MS: u32 = 60_000;
const SET: Id = Id::new(0);
const HEATING: Id = Id::new(1);
const MODE: Id = Id::new(2);
const BOOST: Id = Id::new(3);
const SETTINGS: Id = Id::new(4);
const ECO_DROP: Id = Id::new(5);
const BOOST_TIME: Id = Id::new(6);

#[derive(Clone, Debug)]
pub struct Thermostat {
    /// The room's temperature, in tenths of a degree.
    pub now: i32,
    set: Stepper,
    eco_drop: Stepper,
    boost_time: Stepper,
    is_on: bool,
    is_eco: bool,
    shows_settings: bool,
    boost_ms: u32,
    ms_into_minute: u32,
    last_hour: Trend<60>,
}

impl Default for Thermostat {
    fn default() -> Self {
        Self {
            now: 194,
            set: Stepper::new(CELSIUS, 50..=300, 5).holding(205),
            eco_drop: Stepper::new(CELSIUS, -80..=-5, 5).holding(-20),
            boost_time: Stepper::new(Unit::new(0, " min"), 10..=120, 10).holding(30),
            is_on: true,
            is_eco: false,
            shows_settings: false,
            boost_ms: 0,
            ms_into_minute: 0,
            last_hour: Trend::new(CELSIUS),
        }
    }
}

impl Thermostat {
    pub fn wants_heat(&self) -> bool {
        let target = self.set.value() + if self.is_eco { self.eco_drop.value() } else { 0 };
        self.is_on && (self.boost_ms > 0 || self.now < target)
    }
}

impl Program for Thermostat {
    const TITLE: &str = "Thermostat";
    const HELP: &str = "Eco keeps the room cooler. Boost heats it for a while, however warm it is.";
    const SAVE_BYTES: usize = 3 * Stepper::SAVE_BYTES + 2;

    fn view(&self, ui: &mut Ui) {
        let minutes_left = self.boost_ms.div_ceil(MINUTE_MS) as i32;
        ui.title(Self::TITLE, if self.wants_heat() { "Heater on" } else { "Heater off" });
        ui.readout("Now", CELSIUS.of(self.now));
        ui.stepper(SET, "Set", &self.set);
        ui.switch(HEATING, "Heating", self.is_on);
        ui.choice(MODE, "Mode", if self.is_eco { "Eco" } else { "Comfort" });
        ui.bar("Boost", text!("{} min", minutes_left), minutes_left, self.boost_time.value());
        ui.line_chart("Last hour", &self.last_hour);
        ui.command(SETTINGS, "Settings", Input::Char('s'));
        ui.main_command(BOOST, if minutes_left > 0 { "Stop" } else { "Boost" }, Input::Char('b'));
        if self.shows_settings {
            ui.dialog(|ui| {
                ui.heading("Settings");
                ui.stepper(ECO_DROP, "Eco", &self.eco_drop);
                ui.stepper(BOOST_TIME, "Boost for", &self.boost_time);
                ui.command(Id::BACK, "Close", None);
            });
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Turn(SET, turn) => self.set.turn(turn),
            Action::Turn(ECO_DROP, turn) => self.eco_drop.turn(turn),
            Action::Turn(BOOST_TIME, turn) => self.boost_time.turn(turn),
            Action::Turn(MODE, _) => self.is_eco = !self.is_eco,
            Action::Do(HEATING) => self.is_on = !self.is_on,
            Action::Do(BOOST) if self.boost_ms > 0 => self.boost_ms = 0,
            Action::Do(BOOST) => self.boost_ms = self.boost_time.value() as u32 * MINUTE_MS,
            Action::Do(SETTINGS | Id::BACK) => self.shows_settings = !self.shows_settings,
            _ => {}
        }
    }

    fn wake_in_ms(&self) -> Option<u32> {
        Some(1_000)
    }

    fn advance(&mut self, elapsed_ms: u32) {
        self.boost_ms = self.boost_ms.saturating_sub(elapsed_ms);
        let ms = self.ms_into_minute.saturating_add(elapsed_ms);
        (0..ms / MINUTE_MS).for_each(|_| self.last_hour.push(self.now));
        self.ms_into_minute = ms % MINUTE_MS;
    }

    fn save(&self, out: &mut Writer) {
        [self.set, self.eco_drop, self.boost_time].iter().for_each(|stepper| stepper.save(out));
        out.flag(self.is_on);
        out.flag(self.is_eco);
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        self.set.load(input)?;
        self.eco_drop.load(input)?;
        self.boost_time.load(input)?;
        self.is_on = input.flag()?;
        self.is_eco = input.flag()?;
        Some(())
    }
}
