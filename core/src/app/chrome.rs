//! What every screen has around a program's own view: the ways to the help and out, hints, and any notice.

use super::Programs;
use super::overlay::Overlay;
use super::shell::{Layer, Shell};
use super::view::View;
use crate::gfx::{Colour, Rect, Style};
use crate::kit::bearings::Bearings;
use crate::kit::commands::{Command, Commands};
use crate::kit::footer::Crowding;
use crate::kit::kind::Role;
use crate::kit::layout::Pane;
use crate::kit::widgets::button::Look;
use crate::kit::{Controls, Id, Input, Outcome, Ui};

const TO_BUTTONS: Command = Command::hint(Input::Right, "→: buttons");
const HELP: Command = Command::button(Id::HELP, "Help", Some(Input::Help));

/// How the footer suits the controls.
#[derive(Debug)]
pub(super) struct FooterStyle {
    /// Adds the view's commands, with the app's own hints and buttons. The flag says whether a game is over.
    pub add_commands: fn(&mut Commands, &Bearings, &Shell, bool),
    /// What a footer with too many buttons does in place of offering More.
    pub when_crowded: Option<Crowding>,
}

impl FooterStyle {
    pub const USUAL: Self = Self { add_commands: add_commands_for_keys, when_crowded: None };
}

impl<P: Programs> View<'_, P> {
    /// The footer or the notice in its place, and the buttons at the ends of the title.
    pub(super) fn view_chrome(&self, ui: &mut Ui<'_>, bearings: &Bearings) {
        let shell = self.shell;
        let layer = self.shell.top_layer();
        if shell.is_filled_by_notice() {
            return self.view_notice(ui, Rect::of(shell.screen));
        }
        // Not every screen has a title in which to say it.
        if shell.is_unsaved {
            ui.canvas.fill(Rect::of(shell.screen).cut_top(1), Colour::Bad);
        }
        let is_title_in_use = shell.page_layout.has(Pane::Title)
            && shell.session.overlay.is_none()
            && (layer == Layer::Page || shell.is_boxed(layer));
        if ui.wants(ui.layout.footer) {
            self.view_footer(ui, bearings, !is_title_in_use);
        }
        let title = *shell.page_layout.areas.of(Pane::Title);
        if is_title_in_use && ui.wants(title) {
            let side = ui.layout.scale.bar;
            let mut ends = Rect { bottom: title.top + side, ..title };
            if !bearings.has_command(Id::HELP) {
                ui.tool(ends.cut_right(side).inset(1, 1), &HELP, Look::Bare, &"?");
            }
            if let Some(way_out) = self.way_out().filter(|_| bearings.binding(Input::Esc).is_none()) {
                let face = if P::ONLY.is_some() { "×" } else { "‹" };
                ui.tool(ends.cut_left(side).inset(1, 1), way_out, Look::Bare, &face);
            }
        }
    }

    fn view_footer(&self, ui: &mut Ui<'_>, bearings: &Bearings, has_exits: bool) {
        let close = |id: Id| [Command::button(id, "Close", Some(Input::Esc))];
        match self.shell.session.overlay {
            _ if self.shell.notice.is_some() => self.view_notice(ui, ui.layout.footer),
            None => {
                let mut commands = Commands::new();
                self.add_commands(&mut commands, bearings, has_exits);
                ui.footer(&commands, bearings.focused, self.shell.footer.when_crowded);
            }
            // The listed commands may include their own `Id::BACK`, so Close needs another id there.
            Some(Overlay::More(_)) => ui.footer(&close(Id::MORE), None, None),
            // An encoder goes round the keys alone, and OK does what Close does.
            Some(Overlay::Keypad(_)) if self.shell.controls == Controls::Encoder => {}
            Some(_) => ui.footer(&close(Id::BACK), None, None),
        }
    }

    fn way_out(&self) -> Option<&'static Command> {
        match (P::ONLY, self.shell.showing) {
            (None, Some(_)) => Some(&const { Command::button(Id::BACK, "Menu", Some(Input::Esc)) }),
            (Some(_), _) if self.shell.menu.has_quit => {
                Some(&const { Command::button(Id::BACK, "Quit", Some(Input::Esc)) })
            }
            _ => None,
        }
    }

    /// Adds the program's commands, with the hints and buttons that every screen has. `has_exits` adds Help, and Menu or Quit.
    pub(super) fn add_commands(&self, commands: &mut Commands, bearings: &Bearings, has_exits: bool) {
        let standing = self.current().and_then(|program| program.standing());
        let is_over = standing.is_some_and(|(outcome, _)| outcome != Outcome::Playing);
        (self.shell.footer.add_commands)(commands, bearings, self.shell, is_over);
        if has_exits && !bearings.has_command(Id::HELP) {
            add_if_key_is_free(commands, &HELP);
        }
        if let Some(way_out) = self.way_out().filter(|_| has_exits) {
            add_if_key_is_free(commands, way_out);
        }
    }

    fn view_notice(&self, ui: &mut Ui<'_>, area: Rect) {
        let (Some(notice), scale) = (self.shell.notice, &ui.layout.scale) else { return };
        let text = &notice;
        let width = area.width() - 2 * scale.margin;
        ui.canvas.fill(area, Colour::Gold);
        let lines = area.centred(width, scale.body.line_count(text, width) * scale.line);
        ui.canvas.paragraph(lines, Style::centre(Colour::Ink), text);
        ui.describe(Some(Id::NOTICE), area, text, None);
    }
}

fn add_commands_for_keys(commands: &mut Commands, bearings: &Bearings, shell: &Shell, _is_over: bool) {
    let controls = shell.controls;
    if bearings.entry.as_ref().is_some_and(|entry| !entry.format.turns()) && controls != Controls::Phone {
        let has_key = controls == Controls::Buttons && is_free(&bearings.commands, Some(Input::Enter));
        _ = commands.push(Command::button(Id::KEYPAD, "Keypad", has_key.then_some(Input::Enter)));
    }
    _ = commands.extend_from_slice(&bearings.commands);
    // The footer shows the first hint.
    let mut add = |hint: &Command| add_if_key_is_free(commands, hint);
    match bearings.focused {
        None => add(&const { Command::hint(Input::Enter, "Enter: buttons") }),
        Some(kind) if kind.turns => add(&const { Command::hint(Input::Left, "←→: change") }),
        Some(_) if controls == Controls::Buttons => add(&TO_BUTTONS),
        Some(_) => {}
    }
    match bearings.focused {
        None => {}
        Some(kind) if kind.role == Role::Cell => add(&const { Command::hint(Input::Up, "←↑→↓: move") }),
        Some(_) => add(&const { Command::hint(Input::Up, "↑↓: move") }),
    }
}

fn is_free(commands: &[Command], key: Option<Input>) -> bool {
    commands.iter().all(|command| command.key != key)
}

/// The program's own use of a key comes before the app's.
fn add_if_key_is_free(commands: &mut Commands, command: &Command) {
    if is_free(commands, command.key) {
        _ = commands.push(*command);
    }
}
