//! The footer: one line, with a hint on the left, and buttons on the right that end in the main action.

use super::buttons::Look;
use super::commands::Command;
use super::layout::{Pane, ScrollButtons};
use super::ui::{Kind, Widget};
use super::{Controls, Id, Input, Text, Ui, Written, text};
use crate::gfx::{Colour, Rect, Style};

/// The main action is this wide if there is room, so that it stays put while its label changes.
const MAIN_WIDTH: i32 = 68;

/// Opens a list of the commands, some of which the footer has no room for.
const MORE: Command = Command::button(Id::MORE, "More", None);

impl Command {
    /// The label, and the key if it `shows_key`.
    fn face(&self, shows_key: bool) -> impl Text {
        Written(move |out| match self.key.filter(|_| shows_key) {
            Some(Input::Enter) => text!("{} ↵", self.label).write(out),
            Some(Input::Backspace) => text!("{} ⌫", self.label).write(out),
            Some(key @ (Input::Up | Input::Down | Input::Left | Input::Right)) => {
                text!("{} {}", self.label, key).write(out)
            }
            Some(key) => text!("{} ({})", self.label, key).write(out),
            None if self.id == MORE.id => out('…'),
            None => self.label.write(out),
        })
    }
}

impl Ui<'_> {
    pub(crate) fn footer(&mut self, commands: &[Command]) {
        let (scale, controls, mut room) = (self.layout.scale, self.controls, self.layout.footer);
        room = Rect { top: room.top + scale.step, ..room.inset(scale.margin(), 0) }.cut_top(scale.control);
        if self.layout.scroll_buttons(Pane::Rows) == Some(ScrollButtons::InFooter) {
            self.scroll_buttons(Pane::Rows, &mut room);
        }

        // Where six buttons cannot get to the footer, a button with another key would only tease.
        let is_out_of_reach = controls == Controls::Buttons
            && self.focused.is_none_or(Kind::turns)
            && Command::find(commands, Input::Enter).is_some();
        let has_key = |command: &Command| command.key_with(controls).is_some();
        let buttons = || {
            commands.iter().filter(|command| command.is_button() && (!is_out_of_reach || has_key(command)))
        };
        let width = |command: &Command, shows_key: bool| {
            let label = scale.body().width(&command.face(shows_key && has_key(command)));
            scale.control.max(label + 2 * scale.padding()) + scale.step
        };
        let main = buttons()
            .find(|command| command.key == Some(Input::Enter) && command.id != Some(Id::KEYPAD))
            .or_else(|| buttons().find(|command| command.is_main));
        let others = || buttons().filter(|command| main.is_none_or(|main| main.id != command.id));
        let total = |shows_keys: bool| others().map(|command| width(command, shows_keys)).sum::<i32>();

        // The main action has the first claim on the room. The others give up their keys, and then go under More.
        let mut spare = room.width() + scale.step;
        let (least_main, least_others) = (main.map_or(0, |main| width(main, false)), total(false));
        let has_more = least_main + least_others > spare && !is_out_of_reach;
        spare -= if has_more { width(&MORE, false) } else { 0 };
        let main = main.filter(|_| least_main <= spare).map(|main| {
            let most = if least_main + least_others > spare { spare } else { spare - least_others };
            (main, width(main, true).max(scale.scaled(MAIN_WIDTH)).min(most))
        });
        spare -= main.map_or(0, |(_, width)| width);
        let shows_keys = total(true) <= spare;
        let mut kept = heapless::Vec::<(&Command, i32), { super::commands::MOST_COMMANDS + 1 }, u8>::new();
        for command in others() {
            let width = width(command, shows_keys);
            if width <= spare {
                spare -= width;
                _ = kept.push((command, width));
            }
        }
        for last in [has_more.then(|| (&MORE, width(&MORE, false))), main].into_iter().flatten() {
            _ = kept.push(last);
        }

        let hint = commands.iter().find(|command| command.id.is_none() && has_key(command));
        self.footer_hint(room.cut_left(spare), hint);
        for &(command, room_for_it) in &kept {
            let mut area = room.cut_left(room_for_it);
            area.cut_right(scale.step);
            self.command_button(area, command, width(command, true) <= room_for_it);
        }
    }

    fn footer_hint(&mut self, mut room: Rect, hint: Option<&Command>) {
        let (Some(hint), scale) = (hint, self.layout.scale) else { return };
        let (keys, effect) = hint.hint_parts();
        let text = text!("{}: {}", keys, effect);
        let width = scale.body().width(&text);
        if width + scale.margin() <= room.width() {
            let place = room.cut_left(width);
            self.canvas.line(place, Style::left(Colour::Quiet), &text);
            self.describe(None, place, &text, None);
        }
    }

    fn command_button(&mut self, area: Rect, command: &Command, has_room_for_key: bool) {
        let key = command.key_with(self.controls);
        let look = if command.is_main { Look::Main } else { Look::Plain };
        self.tool(area, command, look, &command.face(has_room_for_key && key.is_some()));
    }

    /// A command's button, wherever it is.
    pub(crate) fn tool(&mut self, area: Rect, command: &Command, look: Look, face: &dyn Text) {
        let Some(id) = command.id else { return };
        self.face(area, id, look, face);
        let widget = Widget::new(command.id, Kind::Tool, area, &command.label);
        self.tell(&Widget { key: command.key_with(self.controls), ..widget });
    }
}
