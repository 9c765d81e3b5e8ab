//! Reading the whole screen: a page, and whatever is on top of it.

use super::facets::Screen;
use super::overlay::Overlay;
use super::sets::About;
use super::shell::{Layer, Shell};
use super::{App, Programs, menu};
use crate::gfx::{Canvas, Misfit, Paint, Rect, Sink};
use crate::kit::bearings::Bearings;
use crate::kit::kind::Reach;
use crate::kit::part::{Cursor, Listener};
use crate::kit::ui::Reading;
use crate::kit::{Controls, Id, Ui};

/// The parts of an app that a reading looks at. The rest of the app is free to take what the reading finds.
pub(crate) struct View<'a, P> {
    pub(super) shell: &'a Shell,
    pub(super) programs: &'a P,
}

impl<'a, P: Programs> View<'a, P> {
    /// Reads the parts of the program's page or dialog, whatever is on top.
    pub(super) fn read_uncovered(&self, layer: Layer, listener: Listener<'_>) {
        let no_shapes = &mut |_, _: &Paint<'_>| {};
        let mut ui = self.ui(layer, Reading::Listen(listener), Rect::NOWHERE, no_shapes);
        ui.is_covered = false;
        self.view_program(&mut ui, layer);
    }

    pub(super) fn ui<'b>(&'b self, layer: Layer, reading: Reading<'b>, area: Rect, sink: Sink<'b>) -> Ui<'b> {
        let Self { shell, .. } = self;
        let mut cursor = self.cursor();
        if layer == Layer::Page {
            cursor.focus = self.focus_or(shell.session.focuses.page);
        }
        let canvas = Canvas::new(area, shell.typeface, sink);
        Ui::new(reading, canvas, shell.layout(layer), shell.controls, cursor, layer != shell.top_layer())
    }

    pub(super) fn cursor(&self) -> Cursor {
        let session = &self.shell.session;
        let has_encoder = self.shell.controls == Controls::Encoder;
        Cursor {
            focus: self.focus(),
            tool: match session.overlay {
                // A press closes the help.
                Some(Overlay::Help) if has_encoder => Some(Id::BACK),
                Some(overlay) => overlay.lit(),
                None => session.tool,
            },
            ring: match session.overlay {
                _ if has_encoder => &[Reach::Stop, Reach::Aside, Reach::Tool],
                Some(_) => &[Reach::Aside],
                None => &[Reach::Tool],
            },
            is_changing: session.is_changing && session.overlay.is_none(),
            is_unsaved: self.shell.is_unsaved,
            pressed: session.press.and_then(|press| press.id),
            editor: session.editor,
        }
    }

    pub fn has_dialog(&self) -> bool {
        self.shell.has_dialog()
    }

    /// Whether the help, the keypad or another of the app's own boxes is open.
    pub fn has_overlay(&self) -> bool {
        self.shell.session.overlay.is_some()
    }

    /// The program's control or tool that Enter would work.
    pub fn lit(&self) -> Option<Id> {
        self.shell.session.tool.or(self.focus()).filter(|_| !self.has_overlay())
    }

    pub(super) fn focus(&self) -> Option<Id> {
        let focuses = self.shell.session.focuses;
        self.focus_or(if self.shell.has_dialog() { focuses.dialog } else { focuses.page })
    }

    fn focus_or(&self, kept: Option<Id>) -> Option<Id> {
        match self.current() {
            Some(program) => program.focus().or(kept),
            None => Some(Id::new(self.shell.menu.row)),
        }
    }

    /// With one program this is a constant, so the linker drops the menu.
    pub(super) fn shown_id(&self) -> Option<u8> {
        P::ONLY.or(self.shell.showing)
    }

    pub(super) fn current(&self) -> Option<&'a dyn Screen> {
        self.programs.screen(self.shown_id()?)
    }

    pub(super) fn about(&self) -> &'static About {
        self.shown_id().and_then(P::about).unwrap_or(&menu::ABOUT)
    }

    /// The page, and the layer on top of it if there is one.
    fn layers(&self) -> impl Iterator<Item = Layer> {
        let top = self.shell.top_layer();
        (top != Layer::Page).then_some(Layer::Page).into_iter().chain([top])
    }

    fn view_layer(&self, ui: &mut Ui<'_>, layer: Layer, bearings: &Bearings) {
        match layer {
            _ if !self.shell.is_in_sight(layer) => {}
            Layer::Page | Layer::Dialog => self.view_program(ui, layer),
            Layer::Help | Layer::Overlay => self.view_overlay(ui, bearings),
        }
        if !ui.is_covered {
            self.view_chrome(ui, bearings);
        }
    }

    /// The menu, or the program's page or dialog.
    pub(super) fn view_program(&self, ui: &mut Ui<'_>, layer: Layer) {
        match self.current() {
            Some(program) if layer == Layer::Dialog => ui.dialog_of(&|ui| program.view(ui)),
            Some(program) => ui.page(Some(self.about().title), &|ui| program.view(ui)),
            None if P::ONLY.is_none() => ui.page(None, &|ui| self.view_menu(ui)),
            None => {}
        }
    }
}

impl<P: Programs> App<P> {
    /// Gives `sink` the shapes that touch `area`, and returns any misfit that shows without laying text out.
    pub(crate) fn read_shapes(&self, area: Rect, sink: Sink<'_>) -> Option<Misfit> {
        let view = self.view();
        let mut misfit = None;
        for layer in view.layers() {
            let mut ui = view.ui(layer, Reading::Draw, area, sink);
            view.view_layer(&mut ui, layer, &self.bearings);
            misfit = misfit.or(ui.canvas.misfit).or(ui.layout.measured.misfit);
        }
        misfit
    }

    /// Reads the screen for its parts, in reading order.
    pub(crate) fn read_parts(&self, listener: Listener<'_>) {
        let view = self.view();
        for layer in view.layers() {
            let no_shapes = &mut |_, _: &Paint<'_>| {};
            let mut ui = view.ui(layer, Reading::Listen(listener), Rect::NOWHERE, no_shapes);
            view.view_layer(&mut ui, layer, &self.bearings);
        }
    }

    /// Reads the parts of the program's page, or of its dialog if it has one, whatever the app has put on top.
    pub(crate) fn read_program(&self, listener: Listener<'_>) {
        self.view().read_uncovered(self.shell.program_layer(), listener);
    }
}
