//! The whole screen: a page, and whatever is on top of it.

use super::overlay::Overlay;
use super::sets::About;
use super::{App, Focuses, Programs, menu};
use crate::gfx::{Canvas, Misfit, Rect, Shape};
use crate::kit::commands::{Command, Commands};
use crate::kit::layout::{Layout, Measurements};
use crate::kit::scale::Scale;
use crate::kit::widget::{Cursor, Kind, Listener};
use crate::kit::{Action, Id, Input, Ui};

/// A view settles in four passes. The first finds its panes, the second its title's height and its captions' widths,
/// the third how its texts wrap, and the fourth finds no change.
const MOST_MEASURINGS: u8 = 5;

/// One of the two layers of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    /// The menu or a program.
    Page,
    /// The program's own dialog.
    Dialog,
    /// The overlay that is a page of its own.
    Help,
    /// Any other overlay.
    Overlay,
}

impl<P: Programs> App<P> {
    /// Gives `sink` the shapes that touch `area`, and returns any misfit found there.
    pub(crate) fn read_shapes(&self, area: Rect, sink: &mut dyn FnMut(Rect, &Shape<'_>)) -> Option<Misfit> {
        let mut misfit = None;
        for layer in self.layers() {
            let mut commands = Commands::new();
            let mut ui = self.ui(layer, area, sink);
            // An overlay may list the commands.
            let shows_commands = self.session.overlay.is_some() || ui.canvas.sees(ui.layout.footer);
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
            let mut ui = self.ui(layer, Rect::NOWHERE, no_shapes);
            ui.listener = Some(listener);
            ui.commands = Some(&mut commands);
            self.view(&mut ui, layer);
        }
    }

    /// Reads the program's page, or its dialog if it has one, whatever the app has put on top.
    /// Returns how the control with the focus behaves.
    pub(crate) fn read_view(&self, commands: Option<&mut Commands>, listener: Listener<'_>) -> Option<Kind> {
        self.survey_layer(self.program_layer(), commands, listener)
    }

    /// As [`read_view`](Self::read_view), for the page even if a dialog covers it.
    pub(super) fn read_page_view(&self, listener: Listener<'_>) {
        self.survey_layer(Layer::Page, None, listener);
    }

    fn survey_layer(
        &self,
        layer: Layer,
        commands: Option<&mut Commands>,
        listener: Listener<'_>,
    ) -> Option<Kind> {
        let no_shapes = &mut |_, _: &Shape<'_>| {};
        let mut ui = self.ui(layer, Rect::NOWHERE, no_shapes);
        ui.listener = Some(listener);
        (ui.commands, ui.is_covered) = (commands, false);
        self.view_layer(&mut ui, layer);
        ui.focused
    }

    /// What the program's view says that `key` does, and how the control with the focus behaves.
    pub(super) fn binding(&self, key: Input) -> (Option<Id>, Option<Kind>) {
        let mut commands = Commands::new();
        let focused = self.read_view(Some(&mut commands), &mut |_| {});
        (Command::find(&commands, key), focused)
    }

    /// Measures and lays out the screen, and moves the cursor off any control that has gone. Call it after every
    /// change.
    pub(super) fn settle(&mut self) {
        let scale = Scale::new(self.typeface, Rect::of(self.screen), self.controls);
        (self.page_layout.scale, self.top_layout.scale) = (scale, scale);
        self.measure_layers();
        // The tool may be a scroll button, which is there only once the rows have been measured as too tall.
        if self.session.tool.is_some() {
            self.measure_layers();
        }
        if self.session.overlay.is_none() {
            let before = (self.focus(), self.session.tool);
            let Measurements { has_focus, has_tool, first_stop, .. } = self.top_layout_mut().needs;
            if !has_focus {
                self.keep_focus(first_stop);
                // A program that places the cursor may have left it on a control that has gone.
                if let Some(id) = first_stop.filter(|_| self.focus() != first_stop) {
                    self.act(Action::Focus(id));
                }
            }
            self.session.tool.take_if(|_| !has_tool);
            if before != (self.focus(), self.session.tool) {
                self.measure_layers();
            }
        }
        if !self.has_dialog() {
            self.session.focuses.dialog = None;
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

    /// Measures a layer again and again, until its `Plan` stops changing.
    fn measure(&mut self, layer: Layer) {
        self.arrange(layer);
        for _ in 0..MOST_MEASURINGS {
            let (no_shapes, mut commands, mut needs) =
                (&mut |_, _: &Shape<'_>| {}, Commands::new(), Measurements::default());
            let mut ui = self.ui(layer, Rect::NOWHERE, no_shapes);
            (ui.needs, ui.commands) = (Some(&mut needs), Some(&mut commands));
            self.view_layer(&mut ui, layer);
            // Only a tool under the cursor makes the commands matter to the measuring.
            if self.session.tool.is_some() {
                self.view_commands(&mut ui, layer);
            }
            let layout = self.layout_mut(layer);
            let has_settled = layout.needs.plan == needs.plan;
            layout.needs = needs;
            self.arrange(layer);
            if has_settled {
                break;
            }
        }
        let shows_focus = !self.session.has_scrolled;
        self.layout_mut(layer).settle_scrolls(shows_focus);
    }

    fn arrange(&mut self, layer: Layer) {
        if self.is_boxed(layer) {
            return self.top_layout.arrange_dialog(&self.page_layout);
        }
        let screen = Rect::of(self.screen);
        let asks_for_footer = self.session.tool.is_some() || self.notice.is_some();
        self.layout_mut(layer).arrange_page(
            screen,
            matches!(layer, Layer::Dialog | Layer::Overlay),
            asks_for_footer,
        );
    }

    /// Whether a layer is a box with the page around it. Any other fills the screen.
    pub(super) fn is_boxed(&self, layer: Layer) -> bool {
        matches!(layer, Layer::Dialog | Layer::Overlay) && !self.page_layout.scale.is_compact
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

    /// Whether the help, the keypad or another of the app's own boxes is open.
    pub(crate) fn has_overlay(&self) -> bool {
        self.session.overlay.is_some()
    }

    /// Whether a dialog, the help or the like is on top of the page.
    pub(super) fn is_page_covered(&self) -> bool {
        self.top_layer() != Layer::Page
    }

    fn program_layer(&self) -> Layer {
        if self.has_dialog() { Layer::Dialog } else { Layer::Page }
    }

    fn top_layer(&self) -> Layer {
        match self.session.overlay {
            None => self.program_layer(),
            Some(Overlay::Help) => Layer::Help,
            Some(_) => Layer::Overlay,
        }
    }

    /// The visible layers, lowest first. Any overlay hides a dialog.
    fn layers(&self) -> impl Iterator<Item = Layer> {
        let top = self.top_layer();
        let behind = self.is_boxed(top).then_some(Layer::Page);
        [behind, Some(top)].into_iter().flatten()
    }

    fn ui<'a>(&'a self, layer: Layer, area: Rect, sink: &'a mut dyn FnMut(Rect, &Shape<'_>)) -> Ui<'a> {
        let layout = if layer == Layer::Page { &self.page_layout } else { &self.top_layout };
        let (is_covered, mut cursor) = (layer == Layer::Page && self.is_page_covered(), self.cursor());
        if layer == Layer::Page {
            cursor.focus = self.focus_or(self.session.focuses.page);
        }
        Ui::new(Canvas::new(area, self.typeface, sink), layout, self.controls, cursor, is_covered)
    }

    pub(super) fn cursor(&self) -> Cursor {
        Cursor {
            focus: self.focus(),
            tool: self.session.overlay.map_or(self.session.tool, Overlay::lit),
            pressed: self.session.press.and_then(|press| press.id),
            after_caret: self.session.editor.after_caret,
        }
    }

    /// The program's control or tool that Enter would work.
    pub(crate) fn lit(&self) -> Option<Id> {
        self.session.tool.or(self.focus()).filter(|_| self.session.overlay.is_none())
    }

    pub(super) fn focus(&self) -> Option<Id> {
        let Focuses { page, dialog } = self.session.focuses;
        self.focus_or(if self.has_dialog() { dialog } else { page })
    }

    /// Remembers the cursor, for a program that does not place it.
    pub(super) fn keep_focus(&mut self, id: Option<Id>) {
        if self.has_dialog() {
            self.session.focuses.dialog = id;
        } else {
            self.session.focuses.page = id;
        }
    }

    fn focus_or(&self, kept: Option<Id>) -> Option<Id> {
        match self.current() {
            Some(program) => program.focus().or(kept),
            None => Some(Id::new(self.menu.row)),
        }
    }

    pub(super) fn about(&self) -> &'static About {
        self.showing_id().and_then(P::about).unwrap_or(&menu::ABOUT)
    }

    fn view(&self, ui: &mut Ui<'_>, layer: Layer) {
        if !self.is_hidden_by_notice(ui) {
            self.view_layer(ui, layer);
        }
        if !ui.is_covered {
            self.view_commands(ui, layer);
        }
    }

    fn view_layer(&self, ui: &mut Ui<'_>, layer: Layer) {
        match (layer, self.current()) {
            (Layer::Help, _) => ui.page(None, &|ui| self.view_help(ui)),
            (Layer::Overlay, _) => ui.dialog_of(&|ui| ui.dialog(|ui| self.view_overlay(ui))),
            (Layer::Dialog, Some(program)) => ui.dialog_of(&|ui| program.view(ui)),
            (_, Some(program)) => ui.page(Some(self.about().title), &|ui| program.view(ui)),
            (_, None) if P::ONLY.is_none() => ui.page(None, &|ui| self.view_menu(ui)),
            (_, None) => {}
        }
    }
}
