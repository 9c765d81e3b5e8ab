//! The field, as a picture and as words.

use labcade_core::kit::{self, Board, Canvas, Colour, Out, Rect, Sprite, Text, Ui, text};
use labcade_core::rules::key::{Cell, Direction};

use super::{EASY, KeyGame, Remark};
use crate::programs::art;

pub(super) fn view(ui: &mut Ui, program: &KeyGame) {
    ui.board(
        Board::new(Cell::SIDE, Cell::SIDE).without_cursor().ignoring_double_taps(),
        |place: &mut kit::Cell| {
            let Some(cell) = Cell::new(place.row, place.column) else { return };
            let sight = Sight { program, cell };
            let area = place.area;
            let game = &program.game;
            if place.canvas().sees(area) {
                sight.draw(place.canvas(), area);
            }
            if cell == game.player() || cell == game.field().key() {
                place.describe_landmark(sight)
            } else {
                place.describe(sight)
            }
        },
    );
}

/// What the player can see of one cell.
struct Sight<'a> {
    program: &'a KeyGame,
    cell: Cell,
}

impl Sight<'_> {
    /// The colour of this cell's frame, if a hint is about it, a mark would go on it, or a walk has stopped beside it.
    fn outline(&self) -> Option<Colour> {
        let Self { program, cell } = *self;
        let mut ways = Direction::ALL.into_iter();
        let hinted = ways
            .find(|&way| Remark::go(way) == program.remark)
            .and_then(|way| program.game.player().towards(way));
        match &program.lesson {
            Some(lesson) if lesson.numbers().any(|number| number == cell) => Some(Colour::Gold),
            Some(_) if self.is_shared() => Some(Colour::White),
            Some(lesson) => {
                lesson.holes().chain(lesson.ground()).any(|settled| settled == cell).then_some(Colour::Sky)
            }
            None if program.remark == Remark::Marking => (program.aim() == cell).then_some(Colour::Gold),
            None if program.aim == Some(cell) => Some(Colour::Gold),
            None => (hinted == Some(cell)).then_some(Colour::Sky),
        }
    }

    /// Whether both numbers of the hint on show touch this cell.
    fn is_shared(&self) -> bool {
        self.program.lesson.iter().flat_map(|lesson| lesson.shared()).any(|shared| shared == self.cell)
    }

    fn is_trodden_ground(&self) -> bool {
        let game = &self.program.game;
        let field = self.program.game.field();
        game.has_stood_on(self.cell) && !field.is_hole(self.cell) && self.cell != field.key()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Self { program, cell } = *self;
        let field = program.game.field();
        let is_hidden = program.is_hidden(cell);
        // The walker steps aside from a number that a hint is about.
        let is_named = program.lesson.iter().flat_map(|lesson| lesson.numbers()).any(|number| number == cell);
        let is_player = cell == program.game.player() && !is_named;
        let ground = match (cell.row() + cell.column()) % 2 {
            _ if is_hidden && self.is_shared() => Colour::Ink,
            _ if is_hidden => Colour::Slate,
            0 => Colour::Grass,
            _ => Colour::Lawn,
        };
        let unit = (area.width() / 12).max(1);
        if let Some(outline) = self.outline() {
            canvas.fill(area, outline);
            canvas.fill(area.inset(unit, unit), ground);
        } else if is_hidden {
            canvas.fill(area, Colour::Road);
            // In mono, a thinner gap between the smallest cells would be lost in their pattern.
            let gap = if area.width() < 12 { 2 } else { 1 };
            canvas.rounded(Rect { right: area.right - gap, bottom: area.bottom - gap, ..area }, ground);
        } else {
            canvas.fill(area, ground);
        }
        if !is_hidden {
            // Mono has no greens, so a dot in each corner shows where the cells are.
            canvas.fill(Rect::new(area.left, area.top, 1, 1), Colour::Skin);
        }
        let draw =
            |canvas: &mut Canvas, sizes: &[Sprite]| canvas.sprite(area, art::fitting(sizes, area.width()));

        match (is_hidden, is_player, field.is_hole(cell)) {
            (true, ..) if program.game.is_marked(cell) => draw(canvas, art::FLAGS),
            // The smallest cells have only their outline.
            (true, ..) if self.is_shared() && area.width() >= 10 => canvas.label(area, Colour::White, "?"),
            (true, ..) if program.game.is_cleared(cell) => {
                canvas.fill(area.inset(area.width() / 4, area.width() / 4), Colour::Grass);
                canvas.fill(area.centred(2 * unit, 2 * unit), Colour::Mint);
            }
            (true, ..) | (false, false, false) => {}
            (false, true, true) => draw(canvas, art::FALLEN),
            (false, true, false) => draw(canvas, art::WALKERS),
            (false, false, true) => draw(canvas, art::PITS),
        }
        if cell == field.key() {
            // A walker who has the key holds it up, at half size.
            let side = if is_player { area.width() / 2 } else { area.width() };
            let corner = Rect::new(area.right - side, area.bottom - side, side, side);
            canvas.sprite(corner, art::fitting(art::KEYS, side));
        } else if self.is_trodden_ground() {
            let number = program.is_in_fog().then(|| field.holes_around(cell));
            // In a level, the cells around a 0 open by themselves, so the 0 is not drawn.
            if number != Some(0) || program.deal.mode < EASY || is_named {
                draw_footing(canvas, area, number, is_player);
            }
        }
    }
}

impl Text for Sight<'_> {
    fn write(&self, out: Out) {
        let Self { program, cell } = *self;
        let field = program.game.field();
        let what = match program.is_hidden(cell) {
            true if program.game.is_marked(cell) => "marked",
            true if program.game.is_cleared(cell) => "safe",
            true if self.is_shared() => "hidden, touches both",
            true => "hidden",
            false if field.is_hole(cell) => "hole",
            false if cell == field.key() => "key",
            false => "ground",
        };
        what.write(out);
        if program.is_in_fog() && self.is_trodden_ground() {
            text!(", {} around", field.holes_around(cell)).write(out);
        }
        let message = if self.outline().is_some() { ", outlined" } else { "" };
        message.write(out);
        let message = if cell == program.game.player() { ", you" } else { "" };
        message.write(out)
    }
}

/// Marks a cell that has been stood on: in fog with its number, and otherwise with footprints.
fn draw_footing(canvas: &mut Canvas, area: Rect, number: Option<u8>, is_player: bool) {
    match (number, is_player) {
        // In a smaller cell the badge would hide the walker, and the rows have the number too.
        (Some(number), true) if area.width() >= 16 => {
            let height = (area.width() * 2 / 5).min(canvas.line_height() - 2).max(7);
            let badge = area.inset(1, 1).cut_top(height).cut_left(height * 3 / 4);
            canvas.fill(badge, Colour::Ink);
            canvas.label(badge, Colour::White, number);
        }
        (Some(number), false) => {
            canvas.label(area.inset(0, (area.height() / 12).max(1)), Colour::White, number)
        }
        (None, false) => {
            let unit = (area.width() / 12).max(1);
            let print = area.centred(unit, 2 * unit);
            canvas.fill(print.moved(-unit - 1, -unit), Colour::Skin);
            canvas.fill(print.moved(unit + 1, unit), Colour::Skin);
        }
        (_, true) => {}
    }
}
