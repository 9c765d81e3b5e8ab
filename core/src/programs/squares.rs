//! Squares: a grid that grows and shrinks.

use labcade_core::kit::*;
use labcade_core::rules::squares::Squares as Count;

const ADD: Id = Id::new(0);
const TAKE_AWAY: Id = Id::new(1);
const ROW_COLOURS: [Colour; 4] = [Colour::Red, Colour::Gold, Colour::Mint, Colour::Sky];

/// Squares, as one of an app's [`Programs`](labcade_core::Programs).
#[derive(Clone, Debug, Default)]
pub struct Squares(Count);

impl Program for Squares {
    const ID: u8 = 3;
    const TITLE: &str = "Squares";
    const ICON: Option<Sprite> = Some(super::art::TILES);
    const BLURB: &str = "One to twenty";
    const HELP: &str = "Add a square or take one away. There is always one, and there is room for twenty.";
    const SAVE_BYTES: usize = 1;

    fn view(&self, ui: &mut Ui) {
        let count = self.0.count();
        let rows = Count::MAX / Count::PER_ROW;
        ui.scene(Board::new(Count::PER_ROW, rows).in_corner(), |scene| {
            let area = scene.area;
            let pitch =
                ((area.width() - 4) / i32::from(Count::PER_ROW)).min((area.height() - 4) / i32::from(rows));
            let gap = pitch * 2 / 13;
            let first = Rect::new(area.left + gap, area.top + gap, pitch - gap, pitch - gap);
            for (row, colour) in (0..).zip(ROW_COLOURS) {
                for column in 0..count.saturating_sub(row * Count::PER_ROW).min(Count::PER_ROW) {
                    scene
                        .canvas()
                        .fill(first.moved(pitch * i32::from(column), pitch * i32::from(row)), colour);
                }
            }
        });
        ui.banner(Tone::Notable, text!("{} of {}", count, Count::MAX));
        ui.pointer_button(ADD, "Add");
        ui.pointer_button(TAKE_AWAY, "Take away");
        ui.hint(Input::Left, "←→: fewer or more");
        ui.bind(Input::Right, ADD);
        ui.bind(Input::Left, TAKE_AWAY);
        ui.command(Id::HELP, "Help", Input::Enter);
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Do(ADD) => self.0 = self.0.more(),
            Action::Do(TAKE_AWAY) => self.0 = self.0.fewer(),
            _ => {}
        }
    }

    fn save(&self, out: &mut Writer) {
        out.byte(self.0.count());
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        Count::new(input.byte()?).map(|count| self.0 = count)
    }
}
