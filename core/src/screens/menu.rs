//! The menu of all five programs.

use super::{Input, Program, art, chrome};
use crate::gfx::{Canvas, Colour, Damage, Rect, SCREEN, Sprite, Style};
use crate::save::{Reader, Saved, Writer};

/// The row after the programs is Quit.
const QUIT_ROW: u8 = Program::ALL.len() as u8;
const TITLE: Rect = SCREEN.strip(6, 50);

pub(crate) enum Choice {
    Open(Program),
    Quit,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Menu {
    row: u8,
}

impl Menu {
    pub fn select(&mut self, program: Program) {
        self.row = program as u8;
    }

    pub fn input(&mut self, input: Input, damage: &mut Damage) -> Option<Choice> {
        let (row, choice) = match (input, Program::ALL.get(usize::from(self.row))) {
            (Input::Up, _) => (self.row.checked_sub(1).unwrap_or(QUIT_ROW), None),
            (Input::Down | Input::Tab, _) => ((self.row + 1) % (QUIT_ROW + 1), None),
            (Input::Enter, Some(&program)) => return Some(Choice::Open(program)),
            // Leaving Quit selected would make Enter quit again after a resume.
            (Input::Enter, None) => (0, Some(Choice::Quit)),
            _ => return None,
        };
        damage.add(row_area(self.row));
        damage.add(row_area(row));
        self.row = row;
        choice
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.fill(SCREEN, Colour::Night);
        canvas.chequers(SCREEN.strip(0, 8), Colour::White);
        canvas.label(TITLE.moved(5, 9), Style::centre(Colour::Maroon).scaled(5), "LABCADE");
        canvas.label(TITLE.moved(2, 6), Style::centre(Colour::Gold).scaled(5), "LABCADE");
        for row in 0..=QUIT_ROW {
            if canvas.sees(row_area(row)) {
                draw_row(canvas, row, row == self.row);
            }
        }
        chrome::list_keys(canvas, &["↑↓:choose|Enter:open|"]);
    }
}

fn row_area(row: u8) -> Rect {
    Rect::new(6, 60 + 28 * i32::from(row), 308, if row == QUIT_ROW { 24 } else { 28 })
}

fn draw_row(canvas: &mut Canvas<'_>, row: u8, selected: bool) {
    let area = row_area(row);
    if selected {
        canvas.boxed(area, Colour::Gold, Colour::Panel);
    }
    let program = Program::ALL.get(usize::from(row)).copied();
    let style = Style::left(if selected { Colour::White } else { Colour::Grey }).scaled(2);
    canvas.label(area.inset(32, 0).moved(0, 1), style, program.map_or("Quit", Program::title));
    if let Some((icon, blurb)) = program.map(advertisement) {
        canvas.sprite(Rect::new(area.left() + 3, area.top() + 2, 24, 24), icon);
        canvas.label(
            area.inset(6, 0),
            Style::right(if selected { Colour::Gold } else { Colour::Grey }),
            blurb,
        );
    }
}

fn advertisement(program: Program) -> (Sprite, &'static str) {
    match program {
        Program::Rally => (art::CAR, "Call the finish"),
        Program::FindMyKey => (art::KEY, "Mind the holes"),
        Program::Squares => (art::TILES, "One to twenty"),
        Program::WeeklyPay => (art::COINS, "Compare two weeks"),
        Program::TaxResident => (art::TAX_FORM, "Estimate your tax"),
    }
}

impl Saved for Menu {
    fn save(&self, out: &mut Writer<'_>) {
        out.byte(self.row);
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        input.below(QUIT_ROW + 1).map(|row| Self { row })
    }
}
