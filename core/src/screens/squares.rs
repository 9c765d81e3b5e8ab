//! Squares: a grid that grows and shrinks.

use super::{Input, chrome};
use crate::gfx::{Canvas, Colour, Damage, Rect, SCREEN, Style};
use crate::rules::squares::Squares;
use crate::save::{Reader, Saved, Writer};

const SIDE: i32 = 44;
const GAP: i32 = 8;
const ROW_COLOURS: [Colour; 4] = [Colour::Red, Colour::Gold, Colour::Mint, Colour::Sky];
const COUNTER: Rect = Rect::new(279, 12, 24, 20);

pub(crate) fn input(squares: &mut Squares, input: Input, damage: &mut Damage) {
    let next = match input {
        Input::Right => squares.more(),
        Input::Left => squares.fewer(),
        _ => return,
    };
    if next != *squares {
        damage.add(square(next.count().max(squares.count()) - 1));
        damage.add(COUNTER);
        *squares = next;
    }
}

pub(crate) fn draw(squares: Squares, canvas: &mut Canvas<'_>) {
    canvas.fill(SCREEN, Colour::Night);
    for index in 0..squares.count() {
        let colour = ROW_COLOURS.get(usize::from(index / Squares::PER_ROW));
        canvas.fill(square(index), colour.copied().unwrap_or(Colour::White));
    }
    canvas.number(COUNTER, Style::centre(Colour::White).scaled(2), squares.count().into());
    let caption = COUNTER.inset(-12, 0).strip(22, 10);
    canvas.value(caption, Style::centre(Colour::Grey), &format_args!("of {}", Squares::MAX));
    canvas.label(Rect::new(GAP, 209, 252, 20), Style::left(Colour::Gold).scaled(2), "SQUARES");
    chrome::footer(canvas, "→:add one|←:take one away");
}

fn square(index: u8) -> Rect {
    let (row, column) = (i32::from(index / Squares::PER_ROW), i32::from(index % Squares::PER_ROW));
    Rect::new(GAP + column * (SIDE + GAP), GAP + row * (SIDE + GAP), SIDE, SIDE)
}

impl Saved for Squares {
    fn save(&self, out: &mut Writer<'_>) {
        out.byte(self.count());
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        Self::new(input.byte()?)
    }
}
