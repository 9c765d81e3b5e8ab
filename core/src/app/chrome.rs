//! What every screen has around a program's own view: the ways to the help and out, hints, and any notice.

use super::overlay::Overlay;
use super::view::Layer;
use super::{App, Programs};
use crate::gfx::{Colour, Rect, Style};
use crate::kit::buttons::Look;
use crate::kit::commands::{Command, Commands};
use crate::kit::layout::Pane;
use crate::kit::widget::Kind;
use crate::kit::{Controls, Id, Input, Ui};

const TO_BUTTONS: Command = Command::hint(Input::Right, "→: buttons");
const HELP: Command = Command::button(Id::HELP, "Help", Some(Input::Help));

impl<P: Programs> App<P> {
    /// The footer or the notice in its place, and the buttons at the ends of the title.
    pub(super) fn view_commands(&self, ui: &mut Ui<'_>, layer: Layer) {
        if self.is_hidden_by_notice(ui) {
            return self.view_notice(ui, Rect::of(self.screen));
        }
        let title = *self.page_layout.areas.of(Pane::Title);
        let is_an_overlay = self.session.overlay.is_some();
        let is_title_in_use = self.page_layout.has(Pane::Title)
            && !is_an_overlay
            && (layer == Layer::Page || self.is_boxed(layer));
        match ui.commands.take().filter(|_| ui.wants(ui.layout.footer)) {
            None => {}
            Some(_) if self.notice.is_some() => self.view_notice(ui, ui.layout.footer),
            Some(commands) => {
                if is_an_overlay {
                    // The listed commands may include their own `Id::BACK`, so Close needs another id there.
                    let id = if matches!(self.session.overlay, Some(Overlay::More(_))) {
                        Id::MORE
                    } else {
                        Id::BACK
                    };
                    _ = commands.push(Command::button(id, "Close", Some(Input::Esc)));
                } else {
                    self.add_common_commands(commands, ui.focused, !is_title_in_use);
                }
                ui.footer(commands);
            }
        }
        if is_title_in_use && ui.wants(title) {
            let (needs, side) = (&ui.layout.needs, ui.layout.scale.bar);
            let mut ends = Rect { bottom: title.top + side, ..title };
            if !needs.has_help {
                ui.tool(ends.cut_right(side).inset(1, 1), &HELP, Look::Bare, &"?");
            }
            if let Some(way_out) = self.way_out().filter(|_| !needs.has_back) {
                let face = if P::ONLY.is_some() { "×" } else { "‹" };
                ui.tool(ends.cut_left(side).inset(1, 1), way_out, Look::Bare, &face);
            }
        }
    }

    fn way_out(&self) -> Option<&'static Command> {
        match (P::ONLY, self.showing) {
            (None, Some(_)) => Some(&const { Command::button(Id::BACK, "Menu", Some(Input::Esc)) }),
            (Some(_), _) if self.menu.has_quit => {
                Some(&const { Command::button(Id::BACK, "Quit", Some(Input::Esc)) })
            }
            _ => None,
        }
    }

    /// Adds the hints and buttons that every screen has. `has_exits` adds Help, and Menu or Quit.
    pub(super) fn add_common_commands(
        &self,
        commands: &mut Commands,
        focused: Option<Kind>,
        has_exits: bool,
    ) {
        let is_free =
            |commands: &[Command], key: Input| commands.iter().all(|command| command.key != Some(key));
        let has_own_help = commands.iter().any(|command| command.id == HELP.id);
        let is_enter_free = is_free(commands, Input::Enter);
        if matches!(focused, Some(Kind::Field(format)) if !format.turns()) && self.controls != Controls::Phone
        {
            let key = (self.controls == Controls::Buttons && is_enter_free).then_some(Input::Enter);
            // Puts the command first. Unlike `insert`, swapping cannot panic.
            let mut carried = Command::button(Id::KEYPAD, "Keypad", key);
            commands.iter_mut().for_each(|place| core::mem::swap(place, &mut carried));
            _ = commands.push(carried);
        }
        // Each is added only if the program has left its key free. The footer shows the first hint.
        let mut add = |command: &Command| {
            if command.key.is_some_and(|key| is_free(commands, key)) {
                _ = commands.push(*command);
            }
        };
        match focused {
            None => add(&const { Command::hint(Input::Enter, "Enter: buttons") }),
            Some(kind) if kind.turns() => add(&const { Command::hint(Input::Left, "←→: change") }),
            Some(_) if self.controls == Controls::Buttons => add(&TO_BUTTONS),
            Some(_) => {}
        }
        match focused {
            None => {}
            Some(Kind::Cell { .. }) => add(&const { Command::hint(Input::Up, "←↑→↓: move") }),
            Some(_) => add(&const { Command::hint(Input::Up, "↑↓: move") }),
        }
        if has_exits {
            if !has_own_help {
                add(&HELP);
            }
            if let Some(way_out) = self.way_out() {
                add(way_out);
            }
        }
    }

    /// A notice that is too long for the footer has the whole screen.
    pub(super) fn is_hidden_by_notice(&self, ui: &Ui<'_>) -> bool {
        let (scale, footer) = (&ui.layout.scale, ui.layout.footer);
        self.notice.is_some_and(|notice| {
            let lines = scale.body.line_count(&notice, footer.width() - 2 * scale.margin);
            lines * scale.line > footer.height()
        })
    }

    fn view_notice(&self, ui: &mut Ui<'_>, area: Rect) {
        let (Some(notice), scale) = (self.notice, &ui.layout.scale) else { return };
        let (text, width) = (&notice, area.width() - 2 * scale.margin);
        ui.canvas.fill(area, Colour::Gold);
        let lines = area.centred(width, scale.body.line_count(text, width) * scale.line);
        ui.canvas.paragraph(lines, Style::centre(Colour::Ink), text);
        ui.describe(Some(Id::NOTICE), area, text, None);
    }
}
