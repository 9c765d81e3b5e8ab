//! The menu of the host's programs.

use super::sets::About;
use super::{App, Programs};
use crate::gfx::{Colour, GLYPH_HEIGHT, Rect, Style, share, text_width};
use crate::kit::ui::{Kind, Widget};
use crate::kit::{Id, Input, Ui};

/// The other rows have their programs' ids.
pub(super) const QUIT: u8 = 0;
pub(super) const ABOUT: About = About {
    title: "Labcade",
    icon: None,
    blurb: "",
    help: "Choose a program. Each one stays as you left it, so you can come back here at any time.",
};
const LOGO: &str = "LABCADE";
const FLAG_HEIGHT: i32 = 8;
const ICON_SIDE: i32 = 24;
const LEAST_TOP_HEIGHT: i32 = 54;
const LEAST_ROW_HEIGHT: i32 = 23;
const MOST_ROW_HEIGHT: i32 = 48;
const MOST_ROW_WIDTH: i32 = 360;

#[derive(Clone, Debug)]
pub(super) struct Menu {
    /// The row with the cursor.
    pub row: u8,
    pub has_quit: bool,
}

impl Menu {
    pub fn new<P: Programs>() -> Self {
        Self { row: P::after(0).unwrap_or(QUIT), has_quit: true }
    }

    pub fn hide_quit<P: Programs>(&mut self) {
        self.has_quit = false;
        self.choose::<P>(self.row);
    }

    /// Moves the cursor to `row`, or to the first if there is no such row.
    pub fn choose<P: Programs>(&mut self, row: u8) {
        let exists = P::about(row).is_some() || row == QUIT && self.has_quit;
        self.row = if exists { row } else { Self::new::<P>().row };
    }
}

impl<P: Programs> App<P> {
    pub(super) fn view_menu(&self, ui: &mut Ui<'_>) {
        // The footer's height is left out, so that the rows keep their size under a notice.
        let height = i32::from(self.screen.height) - 24;
        let quit = self.menu.has_quit.then_some(QUIT);
        let rows = || self.program_ids().chain(quit);
        let count = rows().count() as i32;
        let top_height = (height / 4 + 4).min(height - count * LEAST_ROW_HEIGHT).max(LEAST_TOP_HEIGHT);
        let mut top = ui.row(top_height);
        if top != Rect::NOWHERE {
            ui.canvas.chequers(top.cut_top(FLAG_HEIGHT).inset(-2, 0).moved(0, -1));
            let logo = top.inset(4, 0);
            ui.canvas.line(logo.moved(4, 4), Style::centre(Colour::Maroon).scaled(5), &LOGO);
            ui.canvas.line(logo.moved(1, 1), Style::centre(Colour::Accent).scaled(5), &LOGO);
            ui.describe(Some(Id::TITLE), top, &LOGO, None);
        }

        let row_height = share(height - top_height, count).clamp(LEAST_ROW_HEIGHT, MOST_ROW_HEIGHT);
        for id in rows() {
            view_row(ui, row_height, Id::new(id), P::about(id).unwrap_or(About { title: "Quit", ..ABOUT }));
        }
        ui.hint(Input::Enter, "Enter open");
    }
}

fn view_row(ui: &mut Ui<'_>, height: i32, id: Id, About { title, icon, blurb, .. }: About) {
    let row = match ui.row(height) {
        Rect::NOWHERE => Rect::NOWHERE,
        row => row.centred((row.width() - 8).min(MOST_ROW_WIDTH), height),
    };
    ui.tell(&Widget::new(Some(id), Kind::Button, row, &title), height);
    if row == Rect::NOWHERE || !ui.wants(row) {
        return;
    }
    let has_focus = ui.cursor.focus == Some(id);
    if has_focus {
        ui.canvas.boxed(row, if ui.cursor.lights(id) { Colour::Accent } else { Colour::Line }, Colour::Panel);
    }
    let mut text = row.inset(3, 0);
    let icon_place = text.cut_left(ICON_SIDE + 5).cut_left(ICON_SIDE).centred(ICON_SIDE, ICON_SIDE);
    if let Some(icon) = icon {
        ui.canvas.sprite(icon_place, icon);
    }

    // The blurb goes beside the title, or below it, or not at all.
    let [ink, blurb_ink] = if has_focus { [Colour::Text, Colour::Accent] } else { [Colour::Quiet; 2] };
    let (title_width, blurb_width) = (text_width(&title), text_width(&blurb));
    let scale = if 2 * title_width <= text.width() { 2 } else { 1 };
    let blurb_place = if blurb.is_empty() {
        None
    } else if text.width() >= 240 && scale * title_width + blurb_width + 6 <= text.width() {
        Some((text.cut_right(blurb_width + 3), Style::left(blurb_ink)))
    } else if text.height() >= 3 * GLYPH_HEIGHT + 6 && blurb_width <= text.width() {
        Some((text.cut_bottom(GLYPH_HEIGHT + 4).inset(0, 2), Style::left(blurb_ink)))
    } else {
        None
    };
    ui.canvas.line(text.moved(0, 1), Style::left(ink).scaled(scale as u8), &title);
    if let Some((place, style)) = blurb_place {
        ui.canvas.line(place, style, &blurb);
        ui.describe(None, place, &blurb, None);
    }
}
