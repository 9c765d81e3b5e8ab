//! Straight lines from point to point.

use super::{Canvas, Colour, Digest, Paint, Rect};

/// With coordinates within this, a line's arithmetic cannot overflow.
const MOST_COORDINATE: i32 = 16_000;

/// Takes a point's x and y.
type Visitor<'a> = &'a mut dyn FnMut((i32, i32));

/// Joined lines. The shape holds them as `dyn`, so that a program which draws none links none of this.
pub(crate) trait Lines {
    fn visit_points(&self, visit: Visitor<'_>);
    fn digest(&self, start: Digest) -> Digest;
    /// Gives the runs of pixels that are in `view`.
    fn visit_runs(&self, view: Rect, visit: &mut dyn FnMut(Rect));
}

/// Gives each point in turn.
struct Points<'a>(&'a dyn Fn(Visitor<'_>));

impl Lines for Points<'_> {
    fn visit_points(&self, visit: Visitor<'_>) {
        let near = |coordinate: i32| coordinate.clamp(-MOST_COORDINATE, MOST_COORDINATE);
        self.0(&mut |(x, y)| visit((near(x), near(y))));
    }

    fn digest(&self, mut digest: Digest) -> Digest {
        self.visit_points(&mut |(x, y)| digest = digest.with(x as u32).with(y as u32));
        digest
    }

    fn visit_runs(&self, view: Rect, visit: &mut dyn FnMut(Rect)) {
        let mut previous = None;
        self.visit_points(&mut |point| {
            visit_line(previous.replace(point).unwrap_or(point), point, view, visit)
        });
    }
}

/// The line's columns are shared evenly among its rows, and each row has at least one.
fn visit_line(from: (i32, i32), to: (i32, i32), view: Rect, visit: &mut dyn FnMut(Rect)) {
    let ((top_x, top), (bottom_x, bottom)) = if from.1 <= to.1 { (from, to) } else { (to, from) };
    let (columns, rows) = ((bottom_x - top_x).abs() + 1, (bottom - top + 1).max(1));
    for y in top.max(view.top)..view.bottom.min(bottom + 1) {
        let start = (y - top) * columns / rows;
        let length = ((y - top + 1) * columns / rows - start).max(1);
        let left = if top_x <= bottom_x { top_x + start } else { top_x + 1 - start - length };
        let run = Rect::new(left, y, length, 1);
        if run.overlaps(view) {
            visit(run);
        }
    }
}

impl Canvas<'_> {
    /// Draws lines of one pixel's width through `points`, which are each an x and a y. Both ends are drawn.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// fn draw_cross(canvas: &mut Canvas, area: Rect) {
    ///     let (right, bottom) = (area.right - 1, area.bottom - 1);
    ///     canvas.lines([(area.left, area.top), (right, bottom)], Colour::Bad);
    ///     canvas.lines([(right, area.top), (area.left, bottom)], Colour::Bad);
    /// }
    /// ```
    pub fn lines(&mut self, points: impl IntoIterator<Item = (i32, i32)> + Clone, colour: Colour) {
        self.put_lines(&Points(&|visit| points.clone().into_iter().for_each(visit)), colour);
    }

    /// One of the [`lines`](Self::lines).
    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        self.lines([from, to], colour);
    }

    fn put_lines(&mut self, lines: &dyn Lines, colour: Colour) {
        let mut area: Option<Rect> = None;
        lines.visit_points(&mut |(x, y)| {
            let dot = Rect::new(x, y, 1, 1);
            area = Some(area.map_or(dot, |area| area.union(dot)));
        });
        if let Some(area) = area {
            self.put(area, Paint::Lines { lines, colour });
        }
    }
}
