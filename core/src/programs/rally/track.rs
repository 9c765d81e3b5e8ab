//! The road, from its kerbs to the bars of the odds.

use core::ops::Range;

use labcade_core::kit::*;
use labcade_core::rules::rally::{Column, End, Map, Odds, Position, Size};

use super::{Drive, RallyGame};
use crate::programs::art;

/// The least lane widths for two digits: in the usual font, and in the smallest.
const LANE_FOR_TYPE: i32 = 13;
const LANE_FOR_TINY_TYPE: i32 = 9;
/// In a narrower lane, even one digit would run into the next.
const LANE_FOR_A_DIGIT: i32 = 4;

/// Where the cells of a map go. Spare pixels go outside the kerbs and above the start.
pub(super) struct Track {
    size: Size,
    top_left_cell: Rect,
    road: Rect,
    kerb_width: i32,
    finish_line: Rect,
    labels: Rect,
    bars: Rect,
}

impl Track {
    /// The kerbs and the foot grow with a `line` of text, and are half as large in a small place.
    pub fn new(mut road: Rect, size: Size, line: i32) -> Self {
        let unit = if road.width().min(road.height()) < 8 * line { line / 6 } else { line / 3 };
        let count = i32::from(size.get()).max(1);
        let width = (road.width() - 2 * unit) / count;
        let labels_height = if width < LANE_FOR_A_DIGIT { 1 } else { 2 * unit + 3 };
        road.cut_bottom(unit / 2);
        let bars = road.cut_bottom(3 * unit - 2);
        let labels = road.cut_bottom(labels_height);
        let finish_line = road.cut_bottom(unit / 2 * 2);
        let height = road.height() / count;
        let left = road.centred(width * count, 0).left;
        let top_left_cell = Rect::new(left, road.bottom - height * count, width, height);
        Self { size, top_left_cell, road, kerb_width: unit, finish_line, labels, bars }
    }

    fn cell(&self, Position { row, column }: Position) -> Rect {
        let first = self.top_left_cell;
        first.moved(first.width() * i32::from(column.get() - 1), first.height() * i32::from(row))
    }

    /// The side of the largest square in a cell.
    fn cell_side(&self) -> i32 {
        self.top_left_cell.width().min(self.top_left_cell.height())
    }

    /// How far a blast may sit from the middle of an outer cell without leaving the road.
    fn crash_offset(&self) -> i32 {
        self.top_left_cell.centred(self.cell_side(), 0).left - self.road.left
    }

    /// The largest of `sizes` that fits a cell.
    fn art(&self, sizes: &[Sprite]) -> Sprite {
        art::fitting(sizes, self.cell_side())
    }

    pub fn view(&self, scene: &mut Scene, current: &RallyGame) {
        let map = &current.map;
        let guess = current.guess();
        let drive = current.drive();
        let odds = current.odds();
        if scene.canvas().sees(self.road) {
            self.draw_road(scene.canvas(), map, guess, drive);
        }
        if !scene.wants(self.finish_line.union(self.bars)) {
            return;
        }
        draw_chequers(scene.canvas(), self.finish_line);
        for column in self.size.columns() {
            self.draw_foot(scene.canvas(), column, guess == Some(column), odds);
            let lane = self.lane(column, scene.area);
            let number = column.get();
            let caption = text!("Column {}", number);
            let words = Written(|out| write_lane(map, column, odds, out));
            match drive {
                None => scene.cell(lane, number - 1, 0, caption, words),
                Some(_) => scene.describe(lane, caption, words),
            }
        }
    }

    /// The part of `band` that is in line with `column`.
    fn lane(&self, column: Column, band: Rect) -> Rect {
        self.cell(Position { row: 0, column }).projected_on(band)
    }

    /// The rows of the map that are being drawn.
    fn rows_in_sight(&self, canvas: &Canvas) -> Range<u8> {
        let first = self.top_left_cell;
        let pixels = canvas.rows_in_sight();
        let row_at =
            |y: i32| ((y - first.top).max(0) / first.height().max(1)).min(self.size.get().into()) as u8;
        row_at(pixels.start)..row_at(pixels.end + first.height() - 1)
    }

    fn draw_road(&self, canvas: &mut Canvas, map: &Map, guess: Option<Column>, drive: Option<&Drive>) {
        let first = self.top_left_cell;
        let road = self.road;
        let tarmac = Rect { right: first.left + first.width() * i32::from(self.size.get()), ..first };

        let cone = self.art(art::CONES);
        let rows = self.rows_in_sight(canvas);
        for row in rows.clone() {
            let band = tarmac.moved(0, first.height() * i32::from(row));
            let kerb = if row % 2 == 0 { Colour::Red } else { Colour::White };
            canvas.stripes(
                band.inset(-self.kerb_width, 0),
                self.kerb_width,
                band.width() + self.kerb_width,
                kerb,
            );
            let dashes = Rect { left: first.right, ..band.inset(0, first.height() * 3 / 10) };
            if first.width() >= LANE_FOR_A_DIGIT {
                canvas.stripes(dashes, 1, first.width(), Colour::Slate);
            }
            map.obstacles(row).for_each(|column| canvas.sprite(self.cell(Position { row, column }), cone));
        }
        // The lines would hide the cones of a narrow lane.
        if let Some(mut lane) = guess.map(|guess| self.lane(guess, road)).filter(|lane| lane.width() > 5) {
            canvas.fill(lane.cut_left(1), Colour::Gold);
            canvas.fill(lane.cut_right(1), Colour::Gold);
        }
        let Some(drive) = drive else { return canvas.sprite(self.cell(map.start()), self.art(art::CARS)) };
        self.draw_trail(canvas, drive, rows);
        self.draw_car(canvas, drive);
    }

    /// Draws the trail as far as the car has come, in these `rows` at least.
    fn draw_trail(&self, canvas: &mut Canvas, drive: &Drive, rows: Range<u8>) {
        let step = drive.step();
        let thickness = (2 * (self.cell_side() / 10)).max(1);
        let dot = |cell: Rect| cell.centred(thickness, thickness);
        let path = drive.path();
        // The car never goes up, so the steps that touch these rows are together.
        let first = path.partition_point(|cell| cell.row < rows.start).saturating_sub(1);
        for index in first..step + 1 {
            let Some(&[from, to, ..]) = path.get(index..) else { return };
            if from.row >= rows.end {
                return;
            }
            let head = if index == step { self.car(drive) } else { self.cell(to) };
            canvas.fill(dot(self.cell(from)).union(dot(head)), Colour::Sky);
        }
    }

    fn draw_car(&self, canvas: &mut Canvas, drive: &Drive) {
        let car = self.car(drive);
        canvas.sprite(car, self.art(art::CARS));
        if drive.is_over() && drive.end() == End::Crashed {
            let outwards =
                if drive.path().last().is_some_and(|cell| cell.column.get() == 1) { -1 } else { 1 };
            canvas.sprite(car.moved(outwards * self.crash_offset(), 0), self.art(art::BLASTS));
        }
    }

    /// A cell-sized area, part of the way from one cell of the path to the next.
    fn car(&self, drive: &Drive) -> Rect {
        let mut cells = drive.path().iter().skip(drive.step()).map(|&cell| self.cell(cell));
        let from = cells.next().unwrap_or_default();
        let to = cells.next().unwrap_or(from);
        from.moved(drive.covered(to.left - from.left), drive.covered(to.top - from.top))
    }

    /// A column's number, and below it the bar of its odds or the mark of the guess.
    fn draw_foot(&self, canvas: &mut Canvas, column: Column, is_guess: bool, odds: Option<&Odds>) {
        let label = self.lane(column, self.labels);
        let bar = self.lane(column, self.bars);
        let number = column.get();
        if is_guess {
            canvas.fill(label, Colour::Gold);
        }
        // If any number must be small, all are. `Canvas::label` picks a smaller font for a lower area.
        let height = match label.width() {
            width if width > canvas.line_height() => label.height(),
            LANE_FOR_TYPE.. => label.height().min(10),
            _ => 7,
        };
        // As in the terminal, a narrow lane has only the last digit.
        let shown = if label.width() < LANE_FOR_TINY_TYPE { number % 10 } else { number };
        if label.width() >= LANE_FOR_A_DIGIT {
            canvas.label(
                label.centred(label.width(), height),
                if is_guess { Colour::Ink } else { Colour::Grey },
                shown,
            );
        }
        match odds.filter(|odds| odds.of(End::Reached(column)).is_possible()) {
            // The best column's bar is full height.
            Some(odds) if canvas.sees(bar) => {
                let height = (i32::from(odds.points(column)) * (bar.height() - 1) + 50) / 100;
                let colour = if odds.is_best(column) {
                    Colour::Mint
                } else if is_guess {
                    Colour::Gold
                } else {
                    Colour::Grey
                };
                canvas.fill(bar.inset((bar.width() + 2) / 6, 0).cut_bottom(height.max(1)), colour);
            }
            None if is_guess && odds.is_none() => {
                canvas.fill(Rect { bottom: bar.top + bar.height() / 3, ..bar }, Colour::Gold)
            }
            _ => {}
        }
    }
}

/// A chequered flag, two squares high.
fn draw_chequers(canvas: &mut Canvas, mut area: Rect) {
    let side = area.height() / 2;
    canvas.fill(area, Colour::Ink);
    canvas.stripes(area.cut_top(side), side, 2 * side, Colour::White);
    area.cut_left(side);
    canvas.stripes(area, side, 2 * side, Colour::White);
}

/// Describes a column in words, fully enough to play without the picture.
fn write_lane(map: &Map, column: Column, odds: Option<&Odds>, out: Out) {
    if let Some(odds) = odds {
        return text!("{}%", odds.of(End::Reached(column)).percent()).write(out);
    }
    if map.start().column == column {
        text!("start in row {}, ", map.start().row + 1).write(out);
    }
    let mut rows = (0..map.size().get()).filter(|&row| map.is_obstacle(Position { row, column }));
    let Some(first) = rows.next() else { return "no cone".write(out) };
    text!("cone in row {}", first + 1).write(out);
    rows.for_each(|row| text!(", {}", row + 1).write(out))
}
