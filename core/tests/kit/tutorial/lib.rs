#![no_std]

use labcade_core::kit::*;
use labcade_core::rules::rng::Pcg;

const SIDE: u8 = 5;
const NEW_GAME: Id = Id::new(0);

#[rustfmt::skip]
const LAMP: Sprite = sprite![
    ".yyy.",
    "ywyyy",
    "yyyyy",
    ".yyy.",
    ".ggg.",
];

#[derive(Clone, Debug, Default)]
pub struct Lights {
    /// A bit for each lamp that is on.
    lamps: u32,
    moves: u16,
    seed: u64,
}

fn bit(column: u8, row: u8) -> u32 {
    if column < SIDE && row < SIDE { 1 << (row * SIDE + column) } else { 0 }
}

impl Lights {
    fn switch(&mut self, column: u8, row: u8) {
        self.lamps ^= bit(column, row) | bit(column + 1, row) | bit(column, row + 1);
        self.lamps ^= bit(column.wrapping_sub(1), row) | bit(column, row.wrapping_sub(1));
    }
}

impl Program for Lights {
    const ID: u8 = 101;
    const TITLE: &str = "Lights";
    const ICON: Option<Sprite> = Some(LAMP);
    const BLURB: &str = "Put them all out";
    const HELP: &str = "A lamp switches itself and the four beside it. Put them all out.";
    const SAVE_BYTES: usize = 4 + 2 + 8;

    /// Switching from the dark deals a puzzle that can be solved.
    fn new(seed: u64) -> Self {
        let (mut lights, mut rng) = (Self { seed, ..Self::default() }, Pcg::seeded(seed));
        for _ in 0..5 {
            lights.switch(rng.below(SIDE.into()) as u8, rng.below(SIDE.into()) as u8);
        }
        lights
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
        match self.lamps.count_ones() {
            0 => ui.message(Tone::Good, "All out. You win!"),
            left => ui.message(Tone::Plain, text!("{} to go.", left)),
        }
        ui.command(NEW_GAME, "New game", Input::Char('n'));
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Tap { column, row } if self.lamps != 0 => {
                self.switch(column, row);
                self.moves = self.moves.saturating_add(1);
            }
            Action::Do(NEW_GAME) => *self = Self::new(self.seed.wrapping_add(1)),
            _ => {}
        }
    }

    fn save(&self, out: &mut Writer) {
        out.u32(self.lamps);
        out.u16(self.moves);
        out.u64(self.seed);
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        self.lamps = input.u32().filter(|lamps| lamps >> (SIDE * SIDE) == 0)?;
        self.moves = input.u16()?;
        self.seed = input.u64()?;
        Some(())
    }
}
