//! The latest readings, as a line.

use core::ops::RangeInclusive;

use super::share;
use crate::gfx::{Canvas, Colour, Rect};
use crate::kit::{Out, Text, Ui, Unit, text};

/// Without this least span, in the unit's last decimal, a steady reading's last digit would fill the chart.
const LEAST_SPAN: u32 = 10;

/// The latest `COUNT` readings, for a [line chart](Ui::line_chart). As a [`Text`] it gives their least and greatest.
#[derive(Clone, Debug)]
pub struct Trend<const COUNT: usize> {
    readings: heapless::Deque<i32, COUNT>,
    unit: Unit,
    /// Values that the chart always has room for.
    span: Option<(i32, i32)>,
}

impl<const COUNT: usize> Trend<COUNT> {
    /// A trend with no readings yet.
    pub const fn new(unit: Unit) -> Self {
        Self { readings: heapless::Deque::new(), unit, span: None }
    }

    /// Makes the chart span at least this range, such as 0 to a limit. Without one, it spans just its readings.
    pub fn set_span(&mut self, range: RangeInclusive<i32>) {
        self.span = Some(range.into_inner());
    }

    /// Adds a reading, in place of the oldest if there are `COUNT` already.
    pub fn push(&mut self, reading: i32) {
        if self.readings.is_full() {
            self.readings.pop_front();
        }
        _ = self.readings.push_back(reading);
    }

    /// The readings, oldest first.
    pub fn readings(&self) -> impl Iterator<Item = i32> + Clone {
        let (older, newer) = self.readings.as_slices();
        older.iter().chain(newer).copied()
    }

    fn bounds(&self) -> Option<(i32, i32)> {
        self.readings().min().zip(self.readings().max())
    }

    /// The newest reading is at the right edge, and the least and the greatest are near the bottom and the top.
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.boxed(area, Colour::Line, Colour::Well);
        let (Some((least, most)), plot) = (self.bounds(), area.inset(3, 3)) else { return };
        let (least, most) = self.span.map_or((least, most), |(low, high)| (low.min(least), high.max(most)));
        let span = most.abs_diff(least).max(LEAST_SPAN);
        let below = (span - most.abs_diff(least)) / 2;
        let first_place = (COUNT - self.readings.len()) as u32;
        let points = (first_place..u32::MAX).zip(self.readings()).map(|(place, reading)| {
            let across = share(place, COUNT as u32 - 1, plot.width() - 1);
            let up = share(below + reading.abs_diff(least), span, plot.height() - 1);
            (plot.left + across, plot.bottom - 1 - up)
        });
        canvas.lines(points, Colour::Accent);
    }
}

impl<const COUNT: usize> Text for Trend<COUNT> {
    fn write(&self, out: Out<'_>) {
        match self.bounds() {
            None => "no readings".write(out),
            Some((least, most)) if least == most => self.unit.of(most).write(out),
            Some((least, most)) => text!("{} to {}", self.unit.of(least), self.unit.of(most)).write(out),
        }
    }
}

impl Ui<'_> {
    /// A [figure](Self::figure) with the range of a trend's readings, and below it a line through them.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// #[derive(Clone, Debug)]
    /// struct Barometer(Trend<24>);
    ///
    /// impl Default for Barometer {
    ///     fn default() -> Self {
    ///         Self(Trend::new(Unit::new(0, " hPa")))
    ///     }
    /// }
    ///
    /// impl Program for Barometer {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.line_chart("Today", &self.0);
    ///     }
    ///
    ///     fn act(&mut self, _: Action) {}
    /// }
    ///
    /// let mut user = User::<Barometer>::new();
    /// for pressure in [1013, 998, 1004] {
    ///     user.gets(|barometer: &mut Barometer| barometer.0.push(pressure));
    /// }
    /// assert!(user.sees("Today: 998 hPa to 1013 hPa"));
    /// ```
    pub fn line_chart<const COUNT: usize>(&mut self, caption: impl Text, trend: &Trend<COUNT>) {
        self.figure(caption, trend);
        self.chart(if self.layout.scale.is_compact { 2 } else { 3 }, |canvas, area| trend.draw(canvas, area));
    }
}
