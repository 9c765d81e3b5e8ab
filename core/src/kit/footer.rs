//! The footer: one line, with a hint on the left, and buttons on the right that end in the main action.

use super::buttons::Look;
use super::commands::Command;
use super::layout::{Pane, ScrollButtons};
use super::widget::{Kind, Widget};
use super::{Controls, Id, Input, Out, Text, Ui, text};
use crate::gfx::{Colour, Rect, Style};

/// The main action is this wide if there is room, so that it stays put while its label changes.
const MAIN_WIDTH: i32 = 68;

/// Opens a list of the commands, some of which the footer has no room for.
const MORE: Command = Command::button(Id::MORE, "More", None);

impl Command {
    /// Whether its button belongs in the corner.
    fn goes_last(&self) -> bool {
        self.is_main || self.key == Some(Input::Enter) && !matches!(self.id, Some(Id::KEYPAD | Id::HELP))
    }
}

/// A command's label, and any key to show with it.
struct Face<'a>(&'a Command, Option<Input>);

impl Text for Face<'_> {
    fn write(&self, out: Out<'_>) {
        if self.0.id == MORE.id && self.0.key.is_none() { "…" } else { self.0.label }.write(out);
        match self.1 {
            None => {}
            Some(Input::Enter) => " ↵".write(out),
            Some(key) => text!(" ({})", key).write(out),
        }
    }
}

impl Ui<'_> {
    pub(crate) fn footer(&mut self, commands: &[Command]) {
        let (scale, footer) = (&self.layout.scale, &self.layout.footer);
        // Each button takes a step for the space after it.
        let width = footer.width() - 2 * scale.margin + scale.step;
        let mut line = Rect::new(footer.left + scale.margin, footer.top + scale.step, width, scale.control);
        let scrolls = self.layout.scroll_buttons(Pane::Rows) == ScrollButtons::InFooter;
        let scroll_width = if scrolls { 2 * scale.row } else { 0 };
        line.right -= scroll_width;

        // If six buttons cannot reach the footer, it shows only the commands whose keys the user has.
        let is_out_of_reach = self.controls == Controls::Buttons
            && self.focused.is_none_or(Kind::turns)
            && Command::find(commands, Input::Enter).is_some();
        let controls = self.controls;
        let is_shown = |command: &&Command| {
            command.is_button() && (!is_out_of_reach || command.key_with(controls).is_some())
        };
        let main = commands.iter().filter(is_shown).find(|command| command.goes_last());
        let others = commands
            .iter()
            .filter(|command| is_shown(command) && main.is_none_or(|main| main.id != command.id));
        let (mut bare, mut with_keys) = (0, 0);
        for command in others.clone() {
            bare += self.button_width(command, false);
            with_keys += self.button_width(command, true);
        }

        // The main action gets room first. The other buttons drop their keys' names, and then move under More.
        let least_main = main.map_or(0, |main| self.button_width(main, false));
        let is_crowded = least_main + bare > line.width();
        let more_width = if is_crowded && !is_out_of_reach { self.button_width(&MORE, false) } else { 0 };
        let main = main.filter(|_| least_main + more_width <= line.width());
        let most_main = line.width() - if is_crowded { more_width } else { bare };
        let main_width = main.map_or(0, |main| self.button_width(main, true).max(scale.scaled(MAIN_WIDTH)));
        let (main_place, more_place) =
            (line.cut_right(main_width.min(most_main)), line.cut_right(more_width));
        let shows_keys = with_keys <= line.width();
        let spare = line.width() - if shows_keys { with_keys } else { bare };
        self.footer_hint(line.cut_left(spare.max(0)), commands);
        for command in others {
            let width = self.button_width(command, shows_keys);
            if width <= line.width() {
                self.command_button(line.cut_left(width), command);
            }
        }
        if more_width > 0 {
            self.command_button(more_place, &MORE);
        }
        if scrolls {
            self.scroll_buttons(Pane::Rows, more_place.right, line.top);
        }
        if let Some(main) = main {
            self.command_button(main_place.moved(scroll_width, 0), main);
        }
    }

    fn button_width(&self, command: &Command, shows_key: bool) -> i32 {
        let (scale, key) = (&self.layout.scale, command.key_with(self.controls).filter(|_| shows_key));
        scale.control.max(scale.body.width(&Face(command, key)) + 2 * scale.padding) + scale.step
    }

    fn footer_hint(&mut self, mut room: Rect, commands: &[Command]) {
        let (scale, controls) = (&self.layout.scale, self.controls);
        let is_for_user = |command: &&Command| command.id.is_none() && command.key_with(controls).is_some();
        let Some(text) = commands.iter().find(is_for_user).map(|hint| hint.label) else { return };
        let width = scale.body.width(&text);
        if width + scale.margin <= room.width() {
            let place = room.cut_left(width);
            self.canvas.line(place, Style::left(Colour::Quiet), &text);
            self.describe(None, place, &text, None);
        }
    }

    fn command_button(&mut self, mut area: Rect, command: &Command) {
        let key =
            command.key_with(self.controls).filter(|_| self.button_width(command, true) <= area.width());
        area.right -= self.layout.scale.step;
        self.tool(area, command, if command.is_main { Look::Main } else { Look::Plain }, &Face(command, key));
    }

    /// A command's button, wherever it is.
    pub(crate) fn tool(&mut self, area: Rect, command: &Command, look: Look, face: &dyn Text) {
        let Some(id) = command.id else { return };
        self.face(area, id, look, face);
        let widget = Widget::new(command.id, Kind::Tool, area, &command.label);
        self.report_widget(&Widget { key: command.key_with(self.controls), ..widget });
    }
}
