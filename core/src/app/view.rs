//! The whole screen: a page, whatever is on top of it, and the footer.

use super::overlay::Overlay;
use super::sets::About;
use super::{App, Notice, Programs, Warning, menu};
use crate::gfx::{Canvas, Colour, Misfit, Rect, Shape, Style, text_height};
use crate::kit::commands::{Command, Commands};
use crate::kit::layout::{Layout, Needs, Pane};
use crate::kit::ui::{Cursor, Kind, Listener, Widget};
use crate::kit::{Controls, Id, Input, Ui};
use crate::{LoadError, Region};

/// A view settles in three: one finds its panes, one its captions' widths, and one how its texts then wrap.
const MOST_MEASURINGS: u8 = 4;

/// One of the two layers of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    /// The menu or a program.
    Page,
    /// The program's own dialog.
    Dialog,
    Overlay(Overlay),
}

impl<P: Programs> App<P> {
    /// Reads the screen for the shapes that touch `area`, and gives anything there that had no room.
    pub(crate) fn read_shapes(&self, area: Rect, sink: &mut dyn FnMut(Rect, &Shape<'_>)) -> Option<Misfit> {
        let mut misfit = None;
        for layer in self.layers() {
            let mut commands = Commands::new();
            let mut ui = self.ui(layer, Canvas::new(area, sink));
            let shows_commands = layer == Layer::Overlay(Overlay::Help) || ui.canvas.sees(self.footer_area());
            ui.commands = shows_commands.then_some(&mut commands);
            self.view(&mut ui, layer);
            misfit = misfit.or(ui.canvas.misfit);
        }
        misfit
    }

    /// Reads the screen for its widgets, in reading order.
    pub(crate) fn read_widgets(&self, listener: Listener<'_>) {
        for layer in self.layers() {
            let (no_shapes, mut commands) = (&mut |_, _: &Shape<'_>| {}, Commands::new());
            let mut ui = self.ui(layer, Canvas::new(Rect::NOWHERE, no_shapes));
            ui.listener = Some(listener);
            ui.commands = Some(&mut commands);
            self.view(&mut ui, layer);
        }
    }

    /// Reads the program's page, or its dialog if it has one, whatever the app has put on top.
    /// Returns how the control with the focus behaves.
    pub(crate) fn survey(&self, commands: Option<&mut Commands>, listener: Listener<'_>) -> Option<Kind> {
        let (layer, no_shapes) = (self.program_layer(), &mut |_, _: &Shape<'_>| {});
        let mut ui = self.ui(layer, Canvas::new(Rect::NOWHERE, no_shapes));
        ui.listener = Some(listener);
        (ui.commands, ui.is_covered) = (commands, false);
        self.view_layer(&mut ui, layer);
        ui.focused
    }

    /// What the program's view says that `key` does, and how the control with the focus behaves.
    pub(super) fn binding(&self, key: Input) -> (Option<Id>, Option<Kind>) {
        let mut commands = Commands::new();
        let focused = self.survey(Some(&mut commands), &mut |_| {});
        (Command::find(&commands, key), focused)
    }

    /// Measures and lays out the screen, which every change must end with. The cursor then is on something.
    pub(super) fn settle(&mut self) {
        self.measure_layers();
        if self.session.overlay.is_none() {
            let before = (self.session.focus, self.session.tool);
            let Needs { has_focus, has_tool, first_stop, .. } = self.top_layout_mut().needs;
            if !has_focus {
                self.session.focus = first_stop;
            }
            self.session.tool.take_if(|_| !has_tool);
            if before != (self.session.focus, self.session.tool) {
                self.measure_layers();
            }
        }
        let Region { width, height, .. } = self.screen;
        let warning_height = self.warning.map_or(0, |warning| text_height(&warning.text(), width.into()) + 2);
        let footer_height =
            warning_height.max(self.top_layout_mut().needs.footer_height).min(i32::from(height) / 2);
        let shows_focus = !self.session.has_scrolled;
        for layer in [Layer::Page, self.top_layer()] {
            self.arrange(layer, i32::from(height) - footer_height).settle_scrolls(shows_focus);
        }
        if self.top_layer() == Layer::Page {
            self.top_layout.scrolls = Default::default();
        }
    }

    fn measure_layers(&mut self) {
        self.measure(Layer::Page);
        if self.top_layer() != Layer::Page {
            self.measure(self.top_layer());
        }
    }

    /// Measures a layer until the facts that its rows were measured with are the ones that they gave.
    fn measure(&mut self, layer: Layer) {
        for _ in 0..MOST_MEASURINGS {
            self.arrange(layer, self.footer_area().top);
            let (no_shapes, mut commands, mut needs) =
                (&mut |_, _: &Shape<'_>| {}, Commands::new(), Needs::default());
            let mut ui = self.ui(layer, Canvas::new(Rect::NOWHERE, no_shapes));
            (ui.needs, ui.commands) = (Some(&mut needs), Some(&mut commands));
            self.view_layer(&mut ui, layer);
            self.view_footer(&mut ui, layer);
            let layout = self.layout_mut(layer);
            let has_settled = layout.needs.plan == needs.plan;
            layout.needs = needs;
            if has_settled {
                break;
            }
        }
    }

    fn arrange(&mut self, layer: Layer, footer_top: i32) -> &mut Layout {
        let mut room = Rect { bottom: footer_top, ..Rect::of(self.screen) };
        let (screen, is_dialog) =
            (Rect::of(self.screen), !matches!(layer, Layer::Page | Layer::Overlay(Overlay::Help)));
        if is_dialog {
            room.top = self.page_layout.areas.of(Pane::Title).bottom;
        }
        let layout = self.layout_mut(layer);
        layout.arrange(screen, room, is_dialog);
        layout
    }

    /// The layout of what the user is working in.
    pub(super) fn top_layout_mut(&mut self) -> &mut Layout {
        self.layout_mut(self.top_layer())
    }

    fn layout_mut(&mut self, layer: Layer) -> &mut Layout {
        if layer == Layer::Page { &mut self.page_layout } else { &mut self.top_layout }
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.page_layout.needs.has_dialog
    }

    fn program_layer(&self) -> Layer {
        if self.has_dialog() { Layer::Dialog } else { Layer::Page }
    }

    fn top_layer(&self) -> Layer {
        self.session.overlay.map_or(self.program_layer(), Layer::Overlay)
    }

    /// From the bottom. The help hides the page, and any overlay hides a dialog.
    fn layers(&self) -> impl Iterator<Item = Layer> {
        let top = self.top_layer();
        (!matches!(top, Layer::Page | Layer::Overlay(Overlay::Help)))
            .then_some(Layer::Page)
            .into_iter()
            .chain([top])
    }

    fn ui<'a>(&'a self, layer: Layer, canvas: Canvas<'a>) -> Ui<'a> {
        let layout = if layer == Layer::Page { &self.page_layout } else { &self.top_layout };
        let (is_covered, cursor) = (layer != self.top_layer(), self.cursor());
        let cursor = Cursor { tool: cursor.tool.filter(|_| !is_covered), ..cursor };
        Ui::new(canvas, layout, self.controls, cursor, is_covered)
    }

    pub(super) fn cursor(&self) -> Cursor {
        let tool = self.session.overlay.map_or(self.session.tool, Overlay::lit);
        Cursor { focus: self.focus(), tool, after_caret: self.session.editor.after_caret }
    }

    /// The program's control or tool that Enter would work.
    pub(crate) fn lit(&self) -> Option<Id> {
        self.session.tool.or(self.focus()).filter(|_| self.session.overlay.is_none())
    }

    pub(super) fn focus(&self) -> Option<Id> {
        match self.current() {
            Some(program) => program.focus().or(self.session.focus),
            None => Some(Id::new(self.menu.row)),
        }
    }

    pub(super) fn about(&self) -> About {
        self.showing_id().and_then(P::about).unwrap_or(menu::ABOUT)
    }

    fn view(&self, ui: &mut Ui<'_>, layer: Layer) {
        self.view_layer(ui, layer);
        if ui.is_covered {
            return;
        }
        let footer = self.footer_area();
        match self.warning {
            _ if !ui.wants(footer) => {}
            None => self.view_footer(ui, layer),
            Some(warning) => {
                let text = &warning.text();
                ui.canvas.fill(footer, Colour::Page);
                let lines = footer.centred(footer.width(), text_height(text, footer.width()));
                ui.canvas.paragraph(lines, Style::centre(Colour::Text), text);
                ui.tell(&Widget::new(Some(Id::NOTICE), Kind::Text, footer, text), 0);
            }
        }
    }

    fn view_layer(&self, ui: &mut Ui<'_>, layer: Layer) {
        match (layer, self.current()) {
            (Layer::Overlay(overlay), _) => self.view_overlay(ui, overlay),
            (Layer::Dialog, Some(program)) => ui.dialog_of(&|ui| program.view(ui)),
            (_, Some(program)) => ui.page(Some(self.about().title), &|ui| program.view(ui)),
            (_, None) if P::ONLY.is_none() => ui.page(None, &|ui| self.view_menu(ui)),
            (_, None) => {}
        }
    }

    fn footer_area(&self) -> Rect {
        Rect { top: self.page_layout.whole.bottom, ..Rect::of(self.screen) }
    }

    fn view_footer(&self, ui: &mut Ui<'_>, layer: Layer) {
        let Some(commands) = ui.commands.take() else { return };
        if let Layer::Overlay(_) = layer {
            _ = commands.push(Command { key: Some(Input::Esc), id: Some(Id::BACK), label: "Close" });
        } else {
            self.add_common_commands(commands, ui.focused);
        }
        ui.footer(self.footer_area(), commands);
    }

    /// Puts the hints and the buttons that every screen has around a program's own.
    pub(super) fn add_common_commands(&self, commands: &mut Commands, focused: Option<Kind>) {
        let own = commands.as_slice();
        let is_free = |key: Input| Command::find(own, key).is_none();
        let has_hint_for = |keys: [Input; 2]| {
            own.iter()
                .any(|command| command.id.is_none() && command.key.is_some_and(|key| keys.contains(&key)))
        };
        let hint = |key: Input, label: &'static str| Command { key: Some(key), id: None, label };
        let button = |id: Id, label: &'static str, key: Option<Input>| Command { key, id: Some(id), label };

        let moving = match focused {
            Some(Kind::Cell { .. }) => Some(hint(Input::Up, "←↑→↓ move")),
            Some(_) if is_free(Input::Up) => Some(hint(Input::Up, "↑↓ choose")),
            _ => None,
        };
        let sideways = match focused {
            _ if has_hint_for([Input::Left, Input::Right]) => None,
            Some(kind) if kind.turns() => Some(hint(Input::Left, "←→ change")),
            Some(_) => is_free(Input::Right).then_some(hint(Input::Right, "→ buttons")),
            None => is_free(Input::Enter).then_some(hint(Input::Enter, "Enter buttons")),
        };
        let keypad = match focused {
            Some(Kind::Field(format)) if !format.turns() && self.controls != Controls::Phone => {
                let is_on_enter = self.controls == Controls::Buttons && is_free(Input::Enter);
                Some(button(Id::KEYPAD, "Keypad", is_on_enter.then_some(Input::Enter)))
            }
            _ => None,
        };
        let has_help = own.iter().any(|command| command.id == Some(Id::HELP));
        let help = (!has_help).then_some(button(Id::HELP, "Help", Some(Input::Help)));
        let is_back = |command: &Command| command.key == Some(Input::Esc);
        let back = own.iter().copied().find(is_back).or(match (P::ONLY, self.showing) {
            (None, Some(_)) => Some(button(Id::BACK, "Menu", Some(Input::Esc))),
            (Some(_), _) if self.menu.has_quit => Some(button(Id::BACK, "Quit", Some(Input::Esc))),
            _ => None,
        });

        // The way out comes last, whoever gave it.
        commands.retain(|command| !is_back(command));
        for command in [keypad, moving].into_iter().flatten() {
            // Unlike `insert`, this cannot panic.
            let last = commands.iter_mut().fold(command, |earlier, place| core::mem::replace(place, earlier));
            _ = commands.push(last);
        }
        for command in [sideways, help, back].into_iter().flatten() {
            _ = commands.push(command);
        }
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
