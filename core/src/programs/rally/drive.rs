//! A race as an animation: the whole path is known, and a clock says how much of it is shown.

use labcade_core::kit::{Canvas, Colour, Rect};
use labcade_core::rules::rally::{End, Map, Position, Race, Round, Size};

use super::Track;
use crate::programs::art;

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
        let (mut race, mut swerves) = (Race::new(map.clone()), round.swerves());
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

    /// Draws the trail as far as the car has come, in the rows from `top` to `bottom` at least.
    pub fn draw_trail(&self, canvas: &mut Canvas, track: &Track, top: u8, bottom: u8) {
        let (step, _) = self.progress();
        let thickness = (2 * (track.cell_side() / 10)).max(1);
        let dot = |cell: Rect| cell.centred(thickness, thickness);
        for (index, pair) in self.path.windows(2).enumerate().take(step + 1) {
            if let &[from, to] = pair
                && to.row >= top
                && from.row <= bottom
            {
                let head = if index == step { self.car(track) } else { track.cell(to) };
                canvas.fill(dot(track.cell(from)).union(dot(head)), Colour::Sky);
            }
        }
    }

    pub fn draw_car(&self, canvas: &mut Canvas, track: &Track) {
        let car = self.car(track);
        canvas.sprite(car, track.art(art::CARS));
        if self.is_over() && self.end == End::Crashed {
            let outwards = if self.path.last().is_some_and(|cell| cell.column.get() == 1) { -1 } else { 1 };
            canvas.sprite(car.moved(outwards * track.crash_offset(), 0), track.art(art::BLASTS));
        }
    }

    /// Larger cells take longer to cross.
    fn ticks_per_step(&self) -> u16 {
        15 - u16::from(self.size.get()) / 2
    }

    fn duration_ms(&self) -> u16 {
        (self.path.len() as u16).saturating_sub(1) * self.ticks_per_step() * TICK_MS
    }

    /// The step under way, and the ticks spent on it.
    fn progress(&self) -> (usize, u16) {
        let ticks = self.clock_ms / TICK_MS;
        let step = ticks.checked_div(self.ticks_per_step()).unwrap_or(0);
        (step.into(), ticks - step * self.ticks_per_step())
    }

    /// A cell-sized area, part of the way from one cell of the path to the next.
    fn car(&self, track: &Track) -> Rect {
        let (step, ticks) = self.progress();
        let mut cells = self.path.iter().skip(step).map(|&cell| track.cell(cell));
        let from = cells.next().unwrap_or_default();
        let to = cells.next().unwrap_or(from);
        let part = |distance: i32| {
            (distance * i32::from(ticks)).checked_div(self.ticks_per_step().into()).unwrap_or(0)
        };
        from.moved(part(to.left - from.left), part(to.top - from.top))
    }
}
