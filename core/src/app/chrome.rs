//! What every screen has around a program's own view: the ways to the help and out, hints, and any warning.

use super::overlay::Overlay;
use super::view::Layer;
use super::{App, Notice, Programs, Warning};
use crate::LoadError;
use crate::gfx::{Colour, Rect, Style};
use crate::kit::buttons::Look;
use crate::kit::commands::{Command, Commands};
use crate::kit::layout::Pane;
use crate::kit::ui::Kind;
use crate::kit::{Controls, Id, Input, Ui};

const HELP: Command = Command::button(Id::HELP, "Help", Some(Input::Help));

impl<P: Programs> App<P> {
    /// The footer or the warning in its place, and the buttons at the ends of the title.
    pub(super) fn view_commands(&self, ui: &mut Ui<'_>, layer: Layer) {
        if self.is_hidden_by_warning(ui) {
            return self.view_warning(ui, Rect::of(self.screen));
        }
        let title = *self.page_layout.areas.of(Pane::Title);
        let is_title_in_use = match layer {
            Layer::Page => title != Rect::NOWHERE,
            Layer::Dialog => title != Rect::NOWHERE && self.is_boxed(layer),
            Layer::Overlay(_) => false,
        };
        match ui.commands.take().filter(|_| ui.wants(ui.layout.footer)) {
            None => {}
            Some(_) if self.warning.is_some() => self.view_warning(ui, ui.layout.footer),
            Some(commands) => {
                match layer {
                    // The list of commands may have a way out of its own.
                    Layer::Overlay(overlay) => {
                        let id = if matches!(overlay, Overlay::More(_)) { Id::MORE } else { Id::BACK };
                        _ = commands.push(Command::button(id, "Close", Some(Input::Esc)));
                    }
                    _ => self.add_common_commands(commands, ui.focused, !is_title_in_use),
                }
                ui.footer(commands);
            }
        }
        if is_title_in_use && ui.wants(title) {
            let (needs, side) = (&ui.layout.needs, ui.layout.scale.bar());
            let mut ends = Rect { bottom: title.top + side, ..title };
            if !needs.has_help {
                ui.tool(ends.cut_right(side).inset(1, 1), &HELP, Look::Bare, &"?");
            }
            if let Some(way_out) = self.way_out().filter(|_| !needs.has_back) {
                let face = if P::ONLY.is_some() { "×" } else { "‹" };
                ui.tool(ends.cut_left(side).inset(1, 1), &way_out, Look::Bare, &face);
            }
        }
    }

    fn way_out(&self) -> Option<Command> {
        let label = match (P::ONLY, self.showing) {
            (None, Some(_)) => "Menu",
            (Some(_), _) if self.menu.has_quit => "Quit",
            _ => return None,
        };
        Some(Command::button(Id::BACK, label, Some(Input::Esc)))
    }

    /// Adds the hints and the buttons that every screen has, with the help and the way out if it `has_exits`.
    pub(super) fn add_common_commands(
        &self,
        commands: &mut Commands,
        focused: Option<Kind>,
        has_exits: bool,
    ) {
        let own = commands.as_slice();
        let is_free = |key: Input| Command::find(own, key).is_none();
        let has_sideways_hint = own
            .iter()
            .any(|command| command.id.is_none() && matches!(command.key, Some(Input::Left | Input::Right)));
        let moving = match focused {
            Some(Kind::Cell { .. }) => Some(Command::hint(Input::Up, "←↑→↓ move")),
            Some(_) if is_free(Input::Up) => Some(Command::hint(Input::Up, "↑↓ move")),
            _ => None,
        };
        let sideways = match focused {
            _ if has_sideways_hint => None,
            Some(kind) if kind.turns() => Some(Command::hint(Input::Left, "←→ change")),
            Some(_) => is_free(Input::Right).then_some(Command::hint(Input::Right, "→ go to the buttons")),
            None => is_free(Input::Enter).then_some(Command::hint(Input::Enter, "Enter go to the buttons")),
        };
        let keypad = match focused {
            Some(Kind::Field(format)) if !format.turns() && self.controls != Controls::Phone => {
                let is_on_enter = self.controls == Controls::Buttons && is_free(Input::Enter);
                Some(Command::button(Id::KEYPAD, "Keypad", is_on_enter.then_some(Input::Enter)))
            }
            _ => None,
        };
        // The footer shows the first hint. Only six buttons need to be told the way to it.
        let turns = focused.is_some_and(Kind::turns);
        let [first, second] =
            if turns || self.controls == Controls::Buttons { [sideways, moving] } else { [moving, sideways] };
        let help = (has_exits && !own.iter().any(|command| command.id == HELP.id)).then_some(HELP);
        let way_out = self.way_out().filter(|_| has_exits && is_free(Input::Esc));

        if let Some(keypad) = keypad {
            // Unlike `insert`, this cannot panic.
            let last = commands.iter_mut().fold(keypad, |earlier, place| core::mem::replace(place, earlier));
            _ = commands.push(last);
        }
        for command in [first, second, help, way_out].iter().flatten() {
            _ = commands.push(*command);
        }
    }

    /// A warning that is too long for the footer has the whole screen.
    pub(super) fn is_hidden_by_warning(&self, ui: &Ui<'_>) -> bool {
        let (scale, footer) = (&ui.layout.scale, ui.layout.footer);
        self.warning.is_some_and(|warning| {
            let lines = scale.body().line_count(&warning.text(), footer.width() - 2 * scale.margin());
            lines * scale.line() > footer.height()
        })
    }

    fn view_warning(&self, ui: &mut Ui<'_>, area: Rect) {
        let (Some(warning), scale) = (self.warning, ui.layout.scale) else { return };
        let (text, width) = (&warning.text(), area.width() - 2 * scale.margin());
        ui.canvas.fill(area, Colour::Gold);
        let lines = area.centred(width, scale.body().line_count(text, width) * scale.line());
        ui.canvas.paragraph(lines, Style::centre(Colour::Ink), text);
        ui.describe(Some(Id::NOTICE), area, text, None);
    }
}

impl Warning {
    fn text(self) -> &'static str {
        match self {
            Self::Notice(Notice::SaveSetAside(LoadError::TooNew)) => {
                "The save is from a newer version. It is kept aside."
            }
            Self::Notice(Notice::SaveSetAside(_)) => "The save was damaged. It has been kept aside.",
            Self::Notice(Notice::SaveFailed) => "Saving failed. You can play on.",
            Self::FieldIsFull => "This field is full.",
        }
    }
}
