//! The footer: one line, with a hint on the left, and buttons on the right that end in the main action.

use super::commands::{Command, MOST_COMMANDS};
use super::kind::Kind;
use super::layout::{Pane, ScrollButtons};
use super::part::Part;
use super::widgets::button::{Look, TOOL};
use super::{Controls, Id, Input, Out, Text, Ui, text};
use crate::gfx::{Colour, Rect, Style};

/// The main action is this wide if there is room, so that it stays put while its label changes.
const MAIN_WIDTH: i32 = 68;

/// Opens a list of the commands, some of which the footer has no room for.
const MORE: Command = Command::button(Id::MORE, "More", None);

impl Command {
    /// What its button shows.
    fn face(&self) -> &dyn Text {
        match self.id.and_then(Self::arrow_of) {
            Some(arrow) => arrow,
            None if self.id == MORE.id && self.label == MORE.label => &"…",
            None => &self.label,
        }
    }

    /// Whether its button belongs in the corner.
    fn goes_last(&self) -> bool {
        self.is_main || self.key == Some(Input::Enter) && !matches!(self.id, Some(Id::KEYPAD | Id::HELP))
    }
}

/// A command's button, measured.
#[derive(Clone, Copy)]
pub(crate) struct Button<'a> {
    command: &'a Command,
    /// The width with the label alone. Each width has a step for the space after the button.
    bare: i16,
    with_key: i16,
}

/// Shows the main action and the other buttons in a line that is too short for them.
pub(crate) type Crowding = fn(&mut Ui<'_>, Rect, Option<Button<'_>>, &[Button<'_>]);

/// The name of a key, as it follows a label.
struct KeyName(Option<Input>);

impl Text for KeyName {
    fn write(&self, out: Out<'_>) {
        match self.0 {
            None => {}
            Some(Input::Enter) => " ↵".write(out),
            Some(key) => text!(" ({})", key).write(out),
        }
    }
}

impl Ui<'_> {
    pub(crate) fn footer(
        &mut self,
        commands: &[Command],
        focused: Option<&'static Kind>,
        when_crowded: Option<Crowding>,
    ) {
        let scale = &self.layout.scale;
        let footer = &self.layout.footer;
        let width = footer.width() - 2 * scale.margin + scale.step;
        let mut line = Rect::new(footer.left + scale.margin, footer.top + scale.step, width, scale.control);
        if !self.wants(line) {
            return;
        }
        let scrolls = self.layout.scroll_buttons(Pane::Rows) == ScrollButtons::InFooter;
        let scroll_width = if scrolls { 2 * scale.row } else { 0 };
        line.right -= scroll_width;

        // If six buttons cannot reach the footer, it shows only the commands whose keys the user has.
        let is_out_of_reach = self.controls == Controls::Buttons
            && focused.is_none_or(|kind| kind.turns)
            && Command::find(commands, Input::Enter).is_some();
        let mut main = None;
        let mut others = heapless::Vec::<Button<'_>, MOST_COMMANDS, u8>::new();
        let (mut bare, mut with_keys) = (0, 0);
        for command in commands {
            if !command.is_button() || is_out_of_reach && command.key_with(self.controls).is_none() {
                continue;
            }
            let button = self.measure_button(command);
            if main.is_none() && command.goes_last() {
                main = Some(button);
            } else if others.push(button).is_ok() {
                bare += i32::from(button.bare);
                with_keys += i32::from(button.with_key);
            }
        }

        // The main action gets room first. The other buttons drop their keys' names, and then move under More.
        let least_main = main.map_or(0, |main| main.bare.into());
        let is_crowded = least_main + bare > line.width();
        if let Some(show) = when_crowded.filter(|_| is_crowded) {
            return show(self, line, main, &others);
        }
        let more = (is_crowded && !is_out_of_reach).then(|| self.measure_button(&MORE));
        let more_width = more.map_or(0, |more| more.bare.into());
        let main = main.filter(|_| least_main + more_width <= line.width());
        let most_main = line.width() - if is_crowded { more_width } else { bare };
        let main_width = main.map_or(0, |main| scale.scaled(MAIN_WIDTH).max(main.with_key.into()));
        let main_place = line.cut_right(main_width.min(most_main));
        let more_place = line.cut_right(more_width);
        let shows_keys = with_keys <= line.width();
        let spare = line.width() - if shows_keys { with_keys } else { bare };
        self.footer_hint(line.cut_left(spare.max(0)), commands);
        for &button in &others {
            let width = i32::from(if shows_keys { button.with_key } else { button.bare });
            if width <= line.width() {
                self.command_button(line.cut_left(width), button);
            }
        }
        if let Some(more) = more {
            self.command_button(more_place, more);
        }
        if scrolls {
            self.scroll_buttons(Pane::Rows, more_place.right, line.top);
        }
        if let Some(main) = main {
            self.command_button(main_place.moved(scroll_width, 0), main);
        }
    }

    fn measure_button<'a>(&self, command: &'a Command) -> Button<'a> {
        let scale = &self.layout.scale;
        let label = scale.body.width(command.face());
        let key = scale.body.width(&KeyName(command.key_with(self.controls)));
        let around = |text: i32| (scale.control.max(text + 2 * scale.padding) + scale.step) as i16;
        Button { command, bare: around(label), with_key: around(label + key) }
    }

    fn footer_hint(&mut self, mut room: Rect, commands: &[Command]) {
        let scale = &self.layout.scale;
        let controls = self.controls;
        let Some(text) = commands.iter().find(|command| command.is_hint_for(controls)).map(|hint| hint.label)
        else {
            return;
        };
        let width = scale.body.width(&text);
        if width + scale.margin <= room.width() {
            let place = room.cut_left(width);
            self.canvas.text(place, Style::left(Colour::Quiet), &text);
            self.describe(None, place, &text, None);
        }
    }

    fn command_button(&mut self, mut area: Rect, Button { command, with_key, .. }: Button<'_>) {
        let key = KeyName(command.key_with(self.controls).filter(|_| i32::from(with_key) <= area.width()));
        let look = if command.is_main { Look::Main } else { Look::Plain };
        area.right -= self.layout.scale.step;
        self.tool(area, command, look, &text!("{}{}", command.face(), key));
    }

    /// A command's button, wherever it is.
    pub(crate) fn tool(&mut self, area: Rect, command: &Command, look: Look, face: &dyn Text) {
        let Some(id) = command.id else { return };
        self.face(area, id, look, face);
        let part = Part::new(command.id, &TOOL, area, &command.label);
        self.report(&Part { key: command.key_with(self.controls), ..part });
    }
}

/// An encoder goes through all the buttons, which slide so that the one under the cursor is in sight. The main action
/// comes first. Only a button that is wider than the line goes under More.
pub(crate) fn slide(ui: &mut Ui<'_>, mut line: Rect, main: Option<Button<'_>>, others: &[Button<'_>]) {
    let room = line.width();
    let fits = |button: &&Button<'_>| i32::from(button.bare) <= room;
    let all = main.iter().chain(others);
    let more = (!all.clone().all(|button| fits(&button))).then(|| ui.measure_button(&MORE));
    let buttons = all.chain(&more).filter(fits);

    // How far the buttons up to the cursor's would run past the line's end.
    let (mut overrun, mut end) = (0, 0);
    for button in buttons.clone() {
        end += i32::from(button.bare);
        if button.command.id == ui.cursor.tool {
            overrun = end - room;
        }
    }
    for &button in buttons {
        let place = if overrun > 0 { Rect::NOWHERE } else { line.cut_left(button.bare.into()) };
        overrun -= i32::from(button.bare);
        ui.command_button(if line.width() < 0 { Rect::NOWHERE } else { place }, button);
    }
}
