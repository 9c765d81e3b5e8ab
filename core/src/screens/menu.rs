//! The menu of the host's programs.

use super::{Action, Program, Screen, art};
use crate::gfx::{Colour, Rect, Sprite, Style, share};
use crate::save::{Reader, Writer};
use crate::ui::{Id, Input, Key, Keys, Kind, Ui, theme};

/// The other rows have their programs' ids.
pub(crate) const QUIT: Id = Id(0);
/// Room for an icon and the longest title.
const TITLE_WIDTH: i32 = 166;
const BLURB_WIDTH: i32 = 108;

#[derive(Clone, Debug)]
pub(crate) struct Menu {
    focus: Id,
    /// A bit for each id that has a row.
    rows: u32,
}

impl Menu {
    pub fn new(programs: impl Iterator<Item = Program>) -> Self {
        let rows = programs.fold(1 << QUIT.0, |rows, program| rows | 1 << program.id());
        let mut menu = Self { focus: QUIT, rows };
        menu.rewind();
        menu
    }

    pub fn has_quit(&self) -> bool {
        self.has(QUIT)
    }

    pub fn hide_quit(&mut self) {
        self.rows &= !(1 << QUIT.0);
        self.act(Action::Focus(self.focus));
    }

    fn has(&self, id: Id) -> bool {
        self.rows.checked_shr(id.0.into()).is_some_and(|rows| rows & 1 == 1)
    }

    fn programs(&self) -> impl Iterator<Item = Program> {
        Program::ALL.iter().copied().filter(|program| self.has(Id(program.id())))
    }

    fn rewind(&mut self) {
        let first = self.programs().next();
        self.focus = first.map_or(QUIT, |program| Id(program.id()));
    }
}

impl Screen for Menu {
    fn view(&self, ui: &mut Ui<'_>, mut area: Rect) {
        ui.canvas.fill(area, theme::BACKGROUND);
        ui.canvas.chequers(area.cut_top(8));
        let title = area.cut_top(area.height() / 4 - 2).inset(6, 0);
        ui.canvas.line(title.moved(5, 5), Style::centre(Colour::Maroon).scaled(5), &"LABCADE");
        ui.canvas.line(title.moved(2, 2), Style::centre(theme::ACCENT).scaled(5), &"LABCADE");
        ui.describe(title, &"LABCADE");

        let row_height = share(area.height(), self.rows.count_ones() as i32).min(48);
        let mut rows = area.centred((area.width() - 12).min(360), area.height());
        for program in self.programs() {
            view_row(ui, rows.cut_top(row_height), Id(program.id()), program.title(), Some(advert(program)));
        }
        if self.has_quit() {
            view_row(ui, rows.cut_top(row_height), QUIT, "Quit", None);
        }
    }

    fn keys(&self) -> Keys {
        const {
            &[&Key::note(Input::Up, "↑↓", "choose"), &Key::note(Input::Enter, "Enter", "open"), Key::TO_TOOLS]
        }
    }

    fn help(&self) -> &'static str {
        "Choose a program. Each one stays as you left it, so you can come back here at any time."
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Focus(id) if self.has(id) => self.focus = id,
            // Leaving Quit selected would make Enter quit again after a resume.
            Action::Focus(_) | Action::Do(QUIT) => self.rewind(),
            _ => {}
        }
    }

    fn focus(&self) -> Id {
        self.focus
    }

    fn save(&self, out: &mut Writer<'_>) {
        out.byte(self.focus.0);
    }

    fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        input.byte().map(|id| self.act(Action::Focus(Id(id))))
    }
}

fn view_row(ui: &mut Ui<'_>, row: Rect, id: Id, title: &str, advert: Option<(Sprite, &str)>) {
    let has_focus = id == ui.cursor.focus;
    if has_focus {
        ui.canvas.boxed(row, if ui.is_lit(id) { theme::ACCENT } else { theme::BORDER }, theme::PANEL);
    }
    ui.widget(id, Kind::Button, row, &title);
    let mut text = row.inset(3, 0);
    let icon = text.cut_left(29).centred(24, 24).moved(-2, 0);
    let blurb_place = match (text.width() >= TITLE_WIDTH - 32 + BLURB_WIDTH, text.height() >= 36) {
        (true, _) => Some((text.cut_right(BLURB_WIDTH).moved(-3, 0), Style::right as fn(Colour) -> Style)),
        (false, true) => Some((text.cut_bottom(14).inset(0, 2), Style::left as _)),
        (false, false) => None,
    };
    let [ink, blurb_ink] = if has_focus { [theme::TEXT, theme::ACCENT] } else { [theme::QUIET; 2] };
    ui.canvas.line(text.moved(0, 1), Style::left(ink).scaled(2), &title);
    if let Some((art, blurb)) = advert {
        ui.canvas.sprite(icon, art);
        if let Some((place, style)) = blurb_place {
            ui.label(place, style(blurb_ink), &blurb);
        }
    }
}

fn advert(program: Program) -> (Sprite, &'static str) {
    match program {
        Program::Rally => (art::CAR, "Call the finish"),
        Program::FindMyKey => (art::KEY, "Mind the holes"),
        Program::Squares => (art::TILES, "One to twenty"),
        Program::WeeklyPay => (art::COINS, "Compare two weeks"),
        Program::TaxResident => (art::TAX_FORM, "Estimate your tax"),
    }
}
