//! The road, from its kerbs to the bars of the odds.

use super::{Drive, FIRST_COLUMN, Heat};
use crate::gfx::{Canvas, Colour, GLYPH_WIDTH, Rect, Sprite, Style, share};
use crate::rules::rally::{Column, End, Map, Odds, Position, Size};
use crate::screens::art;
use crate::text::{Out, Text, text};
use crate::ui::{Kind, Ui, theme};

const KERB_WIDTH: i32 = 4;

/// Where the cells of a map go. Spare pixels go outside the kerbs and above the start.
pub(super) struct Track {
    size: Size,
    top_left_cell: Rect,
    road: Rect,
    finish_line: Rect,
    labels: Rect,
    bars: Rect,
}

impl Track {
    pub fn new(mut road: Rect, size: Size) -> Self {
        let (bars, labels, finish_line) = (road.cut_bottom(11), road.cut_bottom(9), road.cut_bottom(4));
        let count = i32::from(size.get());
        let (width, height) = (share(road.width() - 2 * KERB_WIDTH, count), share(road.height(), count));
        let left = road.centred(width * count, 0).left;
        let top_left_cell = Rect::new(left, road.bottom - height * count, width, height);
        Self { size, top_left_cell, road, finish_line, labels, bars }
    }

    pub fn cell(&self, Position { row, column }: Position) -> Rect {
        let first = self.top_left_cell;
        first.moved(first.width() * i32::from(column.index()), first.height() * i32::from(row))
    }

    /// The side of the largest square in a cell.
    pub fn cell_side(&self) -> i32 {
        self.top_left_cell.width().min(self.top_left_cell.height())
    }

    /// How far a blast may sit from the middle of an outer cell without leaving the road.
    pub fn crash_offset(&self) -> i32 {
        self.top_left_cell.centred(self.cell_side(), 0).left - self.road.left
    }

    /// The largest of `sizes` that fits a cell.
    pub fn art(&self, sizes: &[Sprite]) -> Sprite {
        sizes.iter().copied().find(|sprite| sprite.side() <= self.cell_side()).unwrap_or(art::CAR)
    }

    pub fn view(&self, ui: &mut Ui<'_>, heat: &Heat) {
        let (map, guess, drive, odds) = (&heat.map, heat.guess(), heat.drive(), heat.odds());
        if ui.canvas.sees(self.road) {
            self.draw_road(&mut ui.canvas, map, guess, drive);
        }
        if !ui.wants(self.finish_line.union(self.bars)) {
            return;
        }
        ui.canvas.chequers(self.finish_line);
        ui.canvas.fill(self.labels.union(self.bars), theme::BACKGROUND);
        for column in self.size.columns() {
            self.draw_label(&mut ui.canvas, column, guess == Some(column));
            let kind = if drive.is_none() { Kind::Cell } else { Kind::Text };
            let lane = self.lane(column, self.road.union(self.bars));
            ui.widget(FIRST_COLUMN.nth(column.index()), kind, lane, &Lane { map, column, odds });
        }
        match (odds, guess) {
            (Some(odds), _) => self.draw_bars(&mut ui.canvas, odds, guess),
            (None, Some(guess)) => {
                ui.canvas.line(self.lane(guess, self.bars), Style::centre(theme::ACCENT), &"↑")
            }
            (None, None) => {}
        }
    }

    /// The part of `band` that is in line with `column`.
    fn lane(&self, column: Column, band: Rect) -> Rect {
        self.cell(Position { row: 0, column }).projected_on(band)
    }

    fn draw_road(&self, canvas: &mut Canvas<'_>, map: &Map, guess: Option<Column>, drive: Option<&Drive>) {
        let (first, road) = (self.top_left_cell, self.road);
        let tarmac = Rect { right: first.left + first.width() * i32::from(self.size.get()), ..first };
        canvas.fill(road, Colour::Road);

        let (rows, cone) = (canvas.rows_in_view(first, self.size.get()), self.art(art::CONES));
        for row in rows.clone() {
            let band = tarmac.moved(0, first.height() * i32::from(row));
            let kerb = if row % 2 == 0 { Colour::Red } else { Colour::White };
            canvas.stripes(band.inset(-KERB_WIDTH, 0), KERB_WIDTH, band.width() + KERB_WIDTH, kerb);
            let dashes = Rect { left: first.right, ..band.inset(0, first.height() * 3 / 10) };
            canvas.stripes(dashes, 1, first.width(), Colour::Edge);

            let mut obstacles = map.obstacles_in(row);
            while obstacles != 0 {
                let column = Column::from_index(obstacles.trailing_zeros() as u8);
                canvas.sprite(self.cell(Position { row, column }), cone);
                obstacles &= obstacles - 1;
            }
        }
        if let Some(mut lane) = guess.map(|guess| self.lane(guess, road)) {
            canvas.fill(lane.cut_left(1), theme::ACCENT);
            canvas.fill(lane.cut_right(1), theme::ACCENT);
        }
        match drive {
            Some(drive) => {
                drive.draw_trail(canvas, self, rows);
                drive.draw_car(canvas, self);
            }
            None => canvas.sprite(self.cell(map.start()), self.art(art::CARS)),
        }
    }

    fn draw_label(&self, canvas: &mut Canvas<'_>, column: Column, is_guess: bool) {
        let area = self.lane(column, self.labels);
        if is_guess {
            canvas.fill(area, theme::ACCENT);
        }
        let colour = if is_guess { theme::WELL } else { theme::QUIET };
        if area.width() >= 16 {
            return canvas.line(area, Style::centre(colour), &column.get());
        }
        if area.width() < 10 && column.get() > 9 && column.get().is_multiple_of(2) && !is_guess {
            return;
        }
        // Full-size numbers would run together, so these are the font's small digits.
        let (tens, units) = (column.get() / 10, column.get() % 10);
        let mut digit = |digit: u8, shift: i32| {
            let small = char::from_u32(u32::from('₀') + u32::from(digit)).unwrap_or(' ');
            canvas.line(
                area.centred(GLYPH_WIDTH, area.height()).moved(shift, 0),
                Style::left(colour),
                &small,
            );
        };
        if tens > 0 {
            digit(tens, 0);
        }
        digit(units, if tens > 0 { 4 } else { 2 });
    }

    /// The best column's bar is full height.
    fn draw_bars(&self, canvas: &mut Canvas<'_>, odds: &Odds, guess: Option<Column>) {
        let best = odds.of(End::Reached(odds.best_column()));
        for column in self.size.columns() {
            let chance = odds.of(End::Reached(column));
            if chance.is_possible() {
                let height = chance.against(best, self.bars.height() as u16 - 1).max(1) as i32;
                let colour = match column {
                    _ if chance == best => theme::GOOD,
                    _ if guess == Some(column) => theme::ACCENT,
                    _ => theme::QUIET,
                };
                canvas.fill(self.lane(column, self.bars).inset(2, 0).cut_bottom(height), colour);
            }
        }
    }
}

/// A column in words, which are enough to play by.
struct Lane<'a> {
    map: &'a Map,
    column: Column,
    odds: Option<&'a Odds>,
}

impl Text for Lane<'_> {
    fn write(&self, out: Out<'_>) {
        let Self { map, column, odds } = *self;
        text!("Column {}: ", column.get()).write(out);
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
}
