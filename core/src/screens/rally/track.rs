//! The road, from its kerbs to the bars of the odds.

use super::Drive;
use crate::gfx::{Canvas, Colour, GLYPH_WIDTH, Line, Rect, Sprite, Style};
use crate::rules::rally::{Column, End, Map, Odds, Position, Size};
use crate::screens::{art, chrome};

/// Everything to the left of the panel.
pub(super) const AREA: Rect = chrome::BODY.with_right(236);
const ROAD: Rect = AREA.strip(0, 192);
const FINISH_LINE: Rect = AREA.strip(192, 4);
const LABELS: Rect = AREA.strip(196, 9);
const BARS: Rect = AREA.strip(205, 11);
const KERB_WIDTH: i32 = 4;

/// Where the cells of a map of one size go. Spare pixels go outside the kerbs and above the start.
pub(super) struct Track {
    size: Size,
    top_left_cell: Rect,
}

impl Track {
    pub fn new(size: Size) -> Self {
        let count = i32::from(size.get());
        let share = |length: i32| length.checked_div(count).unwrap_or(0);
        let (width, height) = (share(ROAD.width() - 2 * KERB_WIDTH), share(ROAD.height()));
        let left = (ROAD.width() - width * count) / 2;
        Self { size, top_left_cell: Rect::new(left, ROAD.bottom() - height * count, width, height) }
    }

    pub fn cell(&self, Position { row, column }: Position) -> Rect {
        let first = self.top_left_cell;
        first.moved(first.width() * i32::from(column.index()), first.height() * i32::from(row))
    }

    pub fn cell_height(&self) -> i32 {
        self.top_left_cell.height()
    }

    /// How far a blast may sit from the middle of an outer cell without leaving the track.
    pub fn crash_offset(&self) -> i32 {
        self.top_left_cell.left() + (self.top_left_cell.width() - self.cell_height()) / 2
    }

    pub fn car_art(&self) -> Sprite {
        if self.fits(art::CAR) { art::CAR } else { art::SMALL_CAR }
    }

    /// The lines on both sides of the guessed column, and its label and pointer.
    pub fn guess_marks(&self, guess: Column) -> [Rect; 3] {
        let lane = self.lane(guess, ROAD);
        let line = |left: i32| lane.with_sides(left, left + 1);
        [line(lane.left()), line(lane.right() - 1), self.lane(guess, LABELS.union(BARS))]
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        map: &Map,
        guess: Option<Column>,
        drive: Option<&Drive>,
        odds: Option<&Odds>,
    ) {
        if canvas.sees(ROAD) {
            self.draw_road(canvas, map, guess, drive);
        }
        if canvas.sees(FINISH_LINE.union(BARS)) {
            canvas.chequers(FINISH_LINE, Colour::White);
            canvas.fill(LABELS.union(BARS), Colour::Night);
            if canvas.sees(LABELS) {
                self.size.columns().for_each(|column| self.draw_label(canvas, column, guess == Some(column)));
            }
            match (odds, guess) {
                (Some(odds), _) => self.draw_bars(canvas, odds, guess),
                (None, Some(guess)) => canvas.label(self.lane(guess, BARS), Style::centre(Colour::Gold), "↑"),
                (None, None) => {}
            }
        }
    }

    fn fits(&self, sprite: Sprite) -> bool {
        sprite.side() <= self.cell_height()
    }

    /// The part of `band` that is in line with `column`.
    fn lane(&self, column: Column, band: Rect) -> Rect {
        self.cell(Position { row: 0, column }).with_ends(band.top(), band.bottom())
    }

    fn draw_road(&self, canvas: &mut Canvas<'_>, map: &Map, guess: Option<Column>, drive: Option<&Drive>) {
        let first = self.top_left_cell;
        let tarmac = ROAD.with_sides(first.left(), first.left() + first.width() * i32::from(self.size.get()));
        canvas.fill(ROAD.with_ends(ROAD.top(), first.top()), Colour::Road);

        // Finishing each row before the next keeps its pixels in the processor's cache.
        let rows = canvas.rows_in_view(first, self.size.get());
        let cone = if self.fits(art::CONE) { art::CONE } else { art::SMALL_CONE };
        for row in rows.clone() {
            let band = first.moved(0, first.height() * i32::from(row)).with_sides(ROAD.left(), ROAD.right());
            canvas.fill(band, Colour::Road);
            let kerbs = band.with_sides(tarmac.left() - KERB_WIDTH, tarmac.right() + KERB_WIDTH);
            let kerb = if row % 2 == 0 { Colour::Red } else { Colour::White };
            canvas.comb(kerbs, KERB_WIDTH, tarmac.width() + KERB_WIDTH, kerb);
            let dashes = band.inset(0, first.height() * 3 / 10).with_sides(first.right(), tarmac.right());
            canvas.comb(dashes, 1, first.width(), Colour::Edge);

            let mut obstacles = map.obstacles_in(row);
            while obstacles != 0 {
                let column = Column::from_index(obstacles.trailing_zeros() as u8);
                canvas.sprite(self.cell(Position { row, column }), cone);
                obstacles &= obstacles - 1;
            }
        }
        if let Some([left, right, _]) = guess.map(|guess| self.guess_marks(guess)) {
            canvas.fill(left, Colour::Gold);
            canvas.fill(right, Colour::Gold);
        }
        match drive {
            Some(drive) => {
                drive.draw_trail(canvas, self, rows);
                drive.draw_car(canvas, self);
            }
            None => canvas.sprite(self.cell(map.start()), self.car_art()),
        }
    }

    fn draw_label(&self, canvas: &mut Canvas<'_>, column: Column, is_guess: bool) {
        let area = self.lane(column, LABELS);
        if is_guess {
            canvas.fill(area, Colour::Gold);
        }
        let colour = if is_guess { Colour::Ink } else { Colour::Grey };
        if area.width() >= 16 {
            return canvas.number(area, Style::centre(colour), column.get().into());
        }
        // Full-size numbers would run together, so these are the font's small digits.
        let (tens, units) = (column.get() / 10, column.get() % 10);
        let mut digit = |digit: u8, shift: i32| {
            let mut line = Line::default();
            line.push(char::from_u32(u32::from('₀') + u32::from(digit)).unwrap_or(' '));
            let left = area.left() + area.width() / 2 + shift;
            canvas.line(area.with_sides(left, left + GLYPH_WIDTH), Style::left(colour), &mut line);
        };
        if tens > 0 {
            digit(tens, -3);
        }
        digit(units, if tens > 0 { 1 } else { -1 });
    }

    /// The best column's bar is full height.
    fn draw_bars(&self, canvas: &mut Canvas<'_>, odds: &Odds, guess: Option<Column>) {
        if !canvas.sees(BARS) {
            return;
        }
        let best = odds.of(End::Reached(odds.best_column()));
        for column in self.size.columns() {
            let chance = odds.of(End::Reached(column));
            if chance.is_possible() {
                let slot = self.lane(column, BARS).inset(2, 0);
                let height = chance.against(best, BARS.height() as u16 - 1).max(1) as i32;
                let colour = if guess == Some(column) { Colour::Gold } else { Colour::Mint };
                canvas.fill(slot.with_top(slot.bottom() - height), colour);
            }
        }
    }
}
