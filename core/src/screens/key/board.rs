//! The field as a picture.

use crate::gfx::{Canvas, Colour, Rect, Style};
use crate::rules::key::{Cell, Game, Step};
use crate::screens::art;

const TOP_LEFT_CELL: Rect = Rect::new(6, 18, 24, 24);
pub(super) const AREA: Rect = Rect::new(TOP_LEFT_CELL.left(), TOP_LEFT_CELL.top(), 192, 192);

pub(super) fn cell_area(cell: Cell) -> Rect {
    TOP_LEFT_CELL.moved(
        TOP_LEFT_CELL.width() * i32::from(cell.column()),
        TOP_LEFT_CELL.height() * i32::from(cell.row()),
    )
}

pub(super) fn draw(canvas: &mut Canvas<'_>, game: &Game, fog: bool, hinted: Option<Cell>) {
    canvas.fill(AREA.inset(-2, -2), Colour::Soil);
    let rows = canvas.rows_in_view(TOP_LEFT_CELL, Cell::SIDE);
    for cell in Cell::all().filter(|cell| rows.contains(&cell.row())) {
        if canvas.sees(cell_area(cell)) {
            draw_cell(canvas, game, fog, cell, hinted == Some(cell));
        }
    }
}

fn draw_cell(canvas: &mut Canvas<'_>, game: &Game, fog: bool, cell: Cell, is_hinted: bool) {
    let (area, field) = (cell_area(cell), game.field());
    let (is_player, is_key, is_hole) = (cell == game.player(), cell == field.key(), field.is_hole(cell));
    // A fall can be undone, so only a win lifts the fog.
    let is_hidden = fog && !is_key && !game.has_stood_on(cell) && game.end() != Some(Step::Found);

    let ground = match (cell.row() + cell.column()) % 2 {
        _ if is_hidden => Colour::Edge,
        0 => Colour::Grass,
        _ => Colour::Lawn,
    };
    let border = if is_hidden { Colour::Panel } else { ground };
    canvas.fill(area, if is_hinted { Colour::White } else { border });
    canvas.fill(if is_hinted { area.inset(2, 2) } else { area.inset(1, 1) }, ground);
    if is_hidden {
        return;
    }

    match (is_player, is_hole) {
        (true, true) => canvas.sprite(area, art::FALLEN),
        (true, false) => canvas.sprite(area, art::WALKER),
        (false, true) => canvas.sprite(area, art::PIT),
        (false, false) => {}
    }
    if is_key {
        // A walker who has the key holds it up, at half size.
        canvas.sprite(
            if is_player { Rect::new(area.right() - 12, area.top() + 9, 12, 12) } else { area },
            art::KEY,
        );
    } else if game.has_stood_on(cell) && !is_hole {
        draw_footing(canvas, area, fog.then(|| field.holes_around(cell)), is_player);
    }
}

/// Marks a cell that has been stood on: in fog with its number, and otherwise with footprints.
fn draw_footing(canvas: &mut Canvas<'_>, area: Rect, number: Option<u8>, is_player: bool) {
    match (number, is_player) {
        (Some(number), true) => {
            let badge = Rect::new(area.left(), area.top(), 7, 9);
            canvas.fill(badge, Colour::Ink);
            canvas.number(badge, Style::right(Colour::White), number.into());
        }
        (Some(number), false) => {
            let colour = if number == 0 { Colour::Mint } else { Colour::White };
            canvas.number(area.moved(1, 1), Style::centre(colour).scaled(2), number.into());
        }
        (None, false) => {
            canvas.fill(Rect::new(area.left() + 8, area.top() + 8, 2, 4), Colour::Soil);
            canvas.fill(Rect::new(area.left() + 14, area.top() + 12, 2, 4), Colour::Soil);
        }
        (None, true) => {}
    }
}
