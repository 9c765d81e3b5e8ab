//! Squares: a grid that grows and shrinks.

use super::{Action, Listed, Screen};
use crate::gfx::{Colour, Rect, Style};
use crate::rules::squares::Squares as Count;
use crate::save::{Reader, Writer};
use crate::text::text;
use crate::ui::{Id, Input, Key, Keys, Kind, Ui, theme};

const ADD: Id = Id(0);
const TAKE_AWAY: Id = Id(1);
/// The first only shows one hint for both arrows. The next two bind them.
const KEYS: Keys = &[
    &Key::note(Input::Left, "←→", "fewer or more"),
    &Key::unlisted(Input::Right, ADD),
    &Key::unlisted(Input::Left, TAKE_AWAY),
    &Key::new(Input::Enter, "Enter", Id::HELP, "Help"),
];

const GAP: i32 = 8;
const ROW_COLOURS: [Colour; 4] = [Colour::Red, Colour::Gold, Colour::Mint, Colour::Sky];

/// Squares, as one of an app's [`Programs`](crate::Programs).
#[derive(Clone, Debug)]
pub struct Squares(Count);

impl Listed for Squares {
    fn new(_seed: u64) -> Self {
        Self(Count::default())
    }
}

impl Screen for Squares {
    fn view(&self, ui: &mut Ui<'_>, mut area: Rect) {
        ui.canvas.fill(area, theme::BACKGROUND);
        // The counter and the buttons go down the side of a screen that is wider than 4:3, and else along the bottom.
        let [mut counter, add, take_away] = if area.width() * 3 > area.height() * 4 {
            let mut side = area.cut_right(area.width() / 6 - 1).inset(0, GAP);
            side.cut_right(4);
            [side.cut_top(52), side.cut_top(52).inset(0, 4), side.cut_top(52).inset(0, 4)]
        } else {
            let mut bar = area.cut_bottom(46).inset(GAP, 2);
            let third = bar.width() / 3;
            [bar.cut_left(third), bar.cut_right(third - 4), bar.inset(4, 0)]
        };
        let count = self.0.count();
        ui.label(counter.cut_top(10), Style::centre(theme::ACCENT), &"SQUARES");
        ui.describe(counter, &text!("{} of {}", count, Count::MAX));
        ui.canvas.line(counter.cut_top(22), Style::centre(theme::TEXT).scaled(2), &count);
        ui.canvas.line(counter.cut_top(10), Style::centre(theme::QUIET), &text!("of {}", Count::MAX));
        ui.button(add, ADD, Kind::Shortcut, &"Add");
        ui.button(take_away, TAKE_AWAY, Kind::Shortcut, &"Take away");

        let pitch = ((area.width() - GAP) / i32::from(Count::PER_ROW)).min((area.height() - GAP) / 4);
        let first = Rect::new(area.left + GAP, area.top + GAP, pitch - GAP, pitch - GAP);
        for index in 0..count {
            let (row, column) = (index / Count::PER_ROW, index % Count::PER_ROW);
            let colour = ROW_COLOURS.get(usize::from(row)).copied().unwrap_or(theme::TEXT);
            ui.canvas.fill(first.moved(pitch * i32::from(column), pitch * i32::from(row)), colour);
        }
    }

    fn keys(&self) -> Keys {
        KEYS
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Do(ADD) => self.0 = self.0.more(),
            Action::Do(TAKE_AWAY) => self.0 = self.0.fewer(),
            _ => {}
        }
    }

    fn save(&self, out: &mut Writer<'_>) {
        out.byte(self.0.count());
    }

    fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        Count::new(input.byte()?).map(|count| self.0 = count)
    }
}

const HELP: &str = "Add a square or take one away. There is always one, and there is room for twenty.";

super::bridge::bridged!(Squares, 3, "Squares", TILES, "One to twenty", 1, {});
