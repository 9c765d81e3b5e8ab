//! The menu of the host's programs.

use super::facets::MenuText;
use super::sets::About;
use super::view::View;
use super::{App, Programs};
use crate::gfx::{Colour, LOGO, Rect, Style, divided};
use crate::kit::kind::Effects;
use crate::kit::layout::Pane;
use crate::kit::part::Part;
use crate::kit::widgets::button::{ASIDE, BUTTON, Look, TOOL};
use crate::kit::{Action, Id, Input, Text, Ui, Written};

/// The id of the Quit row. The other rows have their programs' ids.
pub(super) const QUIT: u8 = 0;
pub(super) const ABOUT: About = About {
    title: "Labcade",
    icon: None,
    blurb: "",
    help: "Choose a program. Each one stays as you left it, so you can come back here at any time.",
    pauses_when_hidden: false,
};
/// The logo's font has only these letters.
const NAME: &str = "LABCADE";
// These lengths are for the usual typeface, and grow with a larger one.
const MOST_LOGO_HEIGHT: i32 = 56;
const MOST_ROW_HEIGHT: i32 = 48;
const LEAST_WIDTH_FOR_BLURB: i32 = 184;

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
    /// Opens the program of a row, or of a program's own button.
    pub(super) fn open_from_menu(&mut self, id: Id) {
        let program = id.number() as u8;
        self.show(program);
        if id == Id::menu_button_of(program) {
            self.act(Action::Do(Id::MENU_BUTTON));
        }
    }
}

impl<P: Programs> View<'_, P> {
    pub(super) fn view_menu(&self, ui: &mut Ui<'_>) {
        let scale = &ui.layout.scale;
        let count = P::ids().count() as i32;
        let quit_height = if self.shell.menu.has_quit { scale.row } else { 0 };
        let mut spare = ui.layout.areas.of(Pane::Rows).height() - 2 * scale.lead - quit_height;
        // The programs' own buttons are shortcuts, and a menu with too little room leaves them out.
        let (mut buttons, mut widest) = (0, 0);
        for label in P::ids().filter_map(|id| self.menu_text(id, MenuText::Button)) {
            buttons += 1;
            widest = widest.max(scale.body.width(&label));
        }
        let has_buttons =
            spare >= (count + buttons) * scale.row && widest + scale.margin + scale.padding <= ui.width();
        if has_buttons {
            spare -= buttons * scale.row;
        }
        // The logo takes only room that the rows can do without.
        let logo_height = (spare - count * scale.row).min(scale.scaled(MOST_LOGO_HEIGHT)).min(spare / 5);
        if logo_height >= scale.line {
            let area = ui.row(logo_height);
            ui.canvas.text_in(&LOGO, area, Style::centre(Colour::Accent), &NAME);
            ui.describe(Some(Id::TITLE), area, &NAME, None);
            spare -= logo_height;
        }
        let height = divided(spare, count).min(scale.scaled(MOST_ROW_HEIGHT)).max(scale.row) - scale.step;
        for id in P::ids() {
            let about = *P::about(id).unwrap_or(&ABOUT);
            match self.menu_text(id, MenuText::Status) {
                Some(progress) => view_row(ui, height, Id::new(id), about, Colour::Accent, &progress),
                None => view_row(ui, height, Id::new(id), about, Colour::Quiet, &about.blurb),
            }
            if let Some(label) = self.menu_text(id, MenuText::Button).filter(|_| has_buttons) {
                self.view_menu_button(ui, id, &label);
            }
        }
        if self.shell.menu.has_quit {
            view_row(ui, scale.control, Id::new(QUIT), About { title: "Quit", ..ABOUT }, Colour::Quiet, &"");
        }
        ui.hint(Input::Enter, "Enter: open");
    }

    /// The button is indented under its program's row, from which Right goes to it.
    fn view_menu_button(&self, ui: &mut Ui<'_>, program: u8, label: &dyn Text) {
        let scale = &ui.layout.scale;
        let id = Id::menu_button_of(program);
        let mut area = ui.control_row(scale.control);
        area.cut_left(scale.margin);
        let kind = if self.shell.menu.row == program { &TOOL } else { &ASIDE };
        ui.pressable(area, id, kind, Look::Plain, label, label);
        if self.shell.menu.row == program && ui.cursor.tool.is_none() {
            ui.hint(Input::Right, "→: the button below");
        }
    }

    fn menu_text(&self, program: u8, part: MenuText) -> Option<impl Text> {
        let program = self.programs.screen(program).filter(|program| program.write_for_menu(part, None))?;
        Some(Written(move |out| _ = program.write_for_menu(part, Some(out))))
    }
}

fn view_row(
    ui: &mut Ui<'_>,
    height: i32,
    id: Id,
    About { title, icon, .. }: About,
    ink: Colour,
    blurb: &dyn Text,
) {
    let scale = &ui.layout.scale;
    let row = ui.control_row(height);
    ui.report(&Part::new(Some(id), &BUTTON, row, &title));
    if row == Rect::NOWHERE || !ui.wants(row) {
        return;
    }
    let is_pressed = ui.cursor.pressed == Some(id);
    let border = if is_pressed || ui.cursor.lights(id) { Colour::Accent } else { Colour::Panel };
    ui.canvas.boxed(row, border, if is_pressed { Colour::Well } else { Colour::Panel });
    let mut text = row.inset(scale.margin, 0);
    let icon_side = scale.scaled(if scale.is_compact { 16 } else { 28 });
    let icon_place = text.cut_left(icon_side + scale.padding).cut_left(icon_side).inset(0, scale.step);
    if let Some(icon) = icon {
        ui.canvas.sprite(icon_place, icon);
    }

    // The blurb goes beside the title, or below it, or not at all.
    let heading = scale.typeface.heading();
    let blurb_width = scale.body.width(blurb);
    let blurb_place = if blurb_width == 0 || blurb_width > text.width() {
        None
    } else if text.width() >= scale.scaled(LEAST_WIDTH_FOR_BLURB)
        && heading.width(&title) + blurb_width < text.width()
    {
        Some(text.cut_right(blurb_width))
    } else if text.height() >= heading.line_height + scale.line + scale.padding {
        text = text.centred(text.width(), heading.line_height + scale.line);
        Some(text.cut_bottom(scale.line))
    } else {
        None
    };
    let font = if height >= heading.line_height + 4 { heading } else { scale.typeface.strong };
    ui.canvas.text_in(font, text, Style::left(Colour::Text), &title);
    if let Some(place) = blurb_place {
        ui.canvas.text(place, Style::left(ink), blurb);
        ui.describe(None, place, blurb, None);
    }
}
