#![no_std]

use labcade_core::game::{Arcade, Deal, End, Game, Progress};
use labcade_core::kit::*;
use labcade_core::rules::rng::Pcg;

const SIDE: u8 = 5;

#[rustfmt::skip]
const LAMP: Sprite = sprite![
    ".yyy.",
    "ywyyy",
    "yyyyy",
    ".yyy.",
    ".ggg.",
];

/// The program, which the game layer makes of a puzzle.
pub type Lights = Arcade<Puzzle>;

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// A bit for each lamp that is on.
    lamps: u32,
    moves: u16,
}

fn bit(column: u8, row: u8) -> u32 {
    if column < SIDE && row < SIDE { 1 << (row * SIDE + column) } else { 0 }
}

impl Puzzle {
    fn switch(&mut self, column: u8, row: u8) {
        self.lamps ^= bit(column, row) | bit(column + 1, row) | bit(column, row + 1);
        self.lamps ^= bit(column.wrapping_sub(1), row) | bit(column, row.wrapping_sub(1));
    }
}

impl Game for Puzzle {
    const ID: u8 = 102;
    const TITLE: &str = "Lights";
    const CODE: &str = "lights";
    const ICON: Option<Sprite> = Some(LAMP);
    const BLURB: &str = "Put them all out";
    const HELP: &str = "A lamp switches itself and the four beside it. Put them all out.";
    type Save = [u8; 4 + 2];

    /// Switching from the dark deals a puzzle that can be solved.
    fn deal(deal: &Deal) -> Self {
        let (mut puzzle, mut rng) = (Self { lamps: 0, moves: 0 }, Pcg::seeded(deal.seed));
        for _ in 0..5 {
            puzzle.switch(rng.below(SIDE.into()) as u8, rng.below(SIDE.into()) as u8);
        }
        puzzle
    }

    fn view(&self, ui: &mut Ui) {
        ui.board(Board::new(SIDE, SIDE), |cell| {
            let is_on = self.lamps & bit(cell.column, cell.row) != 0;
            cell.fill(Colour::Road);
            if is_on {
                cell.sprite(LAMP);
            }
            cell.describe(if is_on { "on" } else { "off" });
        });
        ui.figure("Moves", self.moves);
        ui.figure("Lamps on", self.lamps.count_ones());
    }

    fn act(&mut self, action: Action) {
        if let Action::Tap { column, row } = action {
            self.switch(column, row);
            self.moves = self.moves.saturating_add(1);
        }
    }

    fn progress(&self) -> Progress {
        Progress::new(self.moves, (self.lamps == 0).then_some(End::Won))
    }

    fn save(&self, out: &mut Writer) {
        out.u32(self.lamps);
        out.u16(self.moves);
    }

    fn load(_: &Deal, input: &mut Reader) -> Option<Self> {
        let lamps = input.u32().filter(|lamps| lamps >> (SIDE * SIDE) == 0)?;
        Some(Self { lamps, moves: input.u16()? })
    }
}
