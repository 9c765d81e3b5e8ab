//! The field, as a picture and as words.

use super::{FindMyKey, Remark, id_of};
use crate::gfx::{Canvas, Colour, Rect, Style};
use crate::rules::key::{Cell, Direction};
use crate::screens::art;
use crate::text::{Out, Text, text};
use crate::ui::{Kind, Ui};

const SIDE: i32 = Cell::SIDE as i32;

pub(super) fn view(ui: &mut Ui<'_>, area: Rect, screen: &FindMyKey) {
    let side = area.width().min(area.height()) / SIDE;
    let mut board = area.centred(side * SIDE, side * SIDE);
    ui.canvas.fill(board.inset(-1, -1), Colour::Soil);
    for row in 0..Cell::SIDE {
        let mut band = board.cut_top(side);
        if ui.wants(band) {
            for cell in (0..Cell::SIDE).filter_map(|column| Cell::new(row, column)) {
                let (place, sight) = (band.cut_left(side), Sight { screen, cell });
                if ui.canvas.sees(place) {
                    sight.draw(&mut ui.canvas, place);
                }
                ui.widget(id_of(cell), Kind::Cell, place, &sight);
            }
        }
    }
}

/// What the player can see of one cell.
struct Sight<'a> {
    screen: &'a FindMyKey,
    cell: Cell,
}

impl Sight<'_> {
    /// The colour of the frame around a cell that a hint is about, or that a mark would go on.
    fn outline(&self) -> Option<Colour> {
        let Self { screen, cell } = *self;
        let mut ways = Direction::ALL.into_iter();
        let hinted = ways
            .find(|&way| Remark::go(way) == screen.remark)
            .and_then(|way| screen.game().player().towards(way));
        match &screen.lesson {
            Some(lesson) if lesson.number_cells().contains(cell) => Some(Colour::Gold),
            Some(lesson) => lesson.settled.contains(cell).then_some(Colour::White),
            None if screen.remark == Remark::Marking => (screen.aim() == cell).then_some(Colour::Gold),
            None => (hinted == Some(cell)).then_some(Colour::White),
        }
    }

    fn is_trodden_ground(&self) -> bool {
        let (game, field) = (self.screen.game(), self.screen.game().field());
        game.has_stood_on(self.cell) && !field.is_hole(self.cell) && self.cell != field.key()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let Self { screen, cell } = *self;
        let (field, is_hidden) = (screen.game().field(), screen.is_hidden(cell));
        let is_player = cell == screen.game().player();
        let ground = match (cell.row() + cell.column()) % 2 {
            _ if is_hidden => Colour::Edge,
            0 => Colour::Grass,
            _ => Colour::Lawn,
        };
        if let Some(outline) = self.outline() {
            canvas.fill(area, outline);
            canvas.fill(area.inset(2, 2), ground);
        } else if is_hidden {
            canvas.boxed(area, Colour::Panel, ground);
        } else {
            canvas.fill(area, ground);
        }

        match (is_hidden, is_player, field.is_hole(cell)) {
            (true, ..) if screen.game().is_marked(cell) => canvas.sprite(area, art::FLAG),
            (true, ..) if screen.game().is_cleared(cell) => canvas.fill(area.inset(6, 6), Colour::Lawn),
            (true, ..) | (false, false, false) => {}
            (false, true, true) => canvas.sprite(area, art::FALLEN),
            (false, true, false) => canvas.sprite(area, art::WALKER),
            (false, false, true) => canvas.sprite(area, art::PIT),
        }
        if cell == field.key() {
            // A walker who has the key holds it up, at half size.
            let half = (area.width() / 2).max(art::KEY.side());
            canvas.sprite(if is_player { { area }.cut_right(half).cut_bottom(half) } else { area }, art::KEY);
        } else if self.is_trodden_ground() {
            let number = screen.is_in_fog().then(|| field.holes_around(cell));
            // A 0 that has opened by itself has nothing more to say.
            if number != Some(0) || !screen.game().opens_zeros {
                draw_footing(canvas, area, number, is_player);
            }
        }
    }
}

impl Text for Sight<'_> {
    fn write(&self, out: Out<'_>) {
        let Self { screen, cell } = *self;
        let field = screen.game().field();
        let what = match screen.is_hidden(cell) {
            true if screen.game().is_marked(cell) => "marked",
            true if screen.game().is_cleared(cell) => "safe",
            true => "hidden",
            false if field.is_hole(cell) => "hole",
            false if cell == field.key() => "key",
            false => "ground",
        };
        text!("Row {}, column {}: {}", cell.row() + 1, cell.column() + 1, what).write(out);
        if screen.is_in_fog() && self.is_trodden_ground() {
            text!(", {} around", field.holes_around(cell)).write(out);
        }
        let message = if self.outline().is_some() { ", outlined" } else { "" };
        message.write(out);
        let message = if cell == screen.game().player() { ", you" } else { "" };
        message.write(out)
    }
}

/// Marks a cell that has been stood on: in fog with its number, and otherwise with footprints.
fn draw_footing(canvas: &mut Canvas<'_>, area: Rect, number: Option<u8>, is_player: bool) {
    match (number, is_player) {
        (Some(number), true) => {
            let badge = { area }.cut_top(9).cut_left(7);
            canvas.fill(badge, Colour::Ink);
            canvas.line(badge, Style::right(Colour::White), &number);
        }
        (Some(number), false) => {
            let colour = if number == 0 { Colour::Mint } else { Colour::White };
            let scale = ((area.width() + 4) / 12).min(3) as u8;
            canvas.line(area.moved(1, 1), Style::centre(colour).scaled(scale), &number);
        }
        (None, false) => {
            let unit = area.width() / 12;
            let print = area.centred(unit, 2 * unit);
            canvas.fill(print.moved(-unit - 1, -unit), Colour::Soil);
            canvas.fill(print.moved(unit + 1, unit), Colour::Soil);
        }
        (None, true) => {}
    }
}
