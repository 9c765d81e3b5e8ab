//! A race as an animation: the whole path is known, and a clock says how much of it is shown.

use labcade_core::rules::rally::{End, Map, Position, Race, Round, Size};

/// The car moves only this often, so the frames do not depend on the host's timing.
const TICK_MS: u16 = 20;

#[derive(Clone, Debug)]
pub(super) struct Drive {
    /// Every cell that the car visits: two at most in each row.
    path: heapless::Vec<Position, { 2 * Size::MAX.get() as usize }, u8>,
    end: End,
    size: Size,
    clock_ms: u16,
}

impl Drive {
    pub fn new(map: &Map, round: Round) -> Self {
        let mut race = Race::new(map.clone());
        let mut swerves = round.swerves();
        let mut path = heapless::Vec::new();
        let mut cell = Some(race.car());
        while cell.is_some_and(|cell| path.push(cell).is_ok()) {
            cell = race.step(&mut swerves);
        }
        Self { path, end: race.end().unwrap_or(End::Crashed), size: map.size(), clock_ms: 0 }
    }

    pub fn end(&self) -> End {
        self.end
    }

    pub fn clock_ms(&self) -> u16 {
        self.clock_ms
    }

    pub fn is_over(&self) -> bool {
        self.clock_ms == self.duration_ms()
    }

    pub fn wake_in_ms(&self) -> u32 {
        (TICK_MS - self.clock_ms % TICK_MS).into()
    }

    pub fn advance(&mut self, elapsed_ms: u32) {
        self.clock_ms = elapsed_ms.saturating_add(self.clock_ms.into()).min(self.duration_ms().into()) as u16;
    }

    /// Every cell that the car visits, in order.
    pub fn path(&self) -> &[Position] {
        &self.path
    }

    /// The index in the path of the cell that the car last reached.
    pub fn step(&self) -> usize {
        (self.clock_ms / TICK_MS).checked_div(self.ticks_per_step()).unwrap_or(0).into()
    }

    /// How much the car has covered of a step that is `distance` pixels long.
    pub fn covered(&self, distance: i32) -> i32 {
        let ticks = (self.clock_ms / TICK_MS).checked_rem(self.ticks_per_step()).unwrap_or(0);
        (distance * i32::from(ticks)).checked_div(self.ticks_per_step().into()).unwrap_or(0)
    }

    /// Larger cells take longer to cross.
    fn ticks_per_step(&self) -> u16 {
        15 - u16::from(self.size.get()) / 2
    }

    fn duration_ms(&self) -> u16 {
        (self.path.len() as u16).saturating_sub(1) * self.ticks_per_step() * TICK_MS
    }
}
