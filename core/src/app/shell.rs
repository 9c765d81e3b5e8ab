//! All that the screen depends on, apart from the programs.

use super::chrome::FooterStyle;
use super::menu::Menu;
use super::overlay::Overlay;
use super::session::Session;
use crate::Region;
use crate::gfx::{Rect, Typeface};
use crate::kit::layout::Layout;
use crate::kit::scale::Scale;
use crate::kit::{Controls, Id};

/// The screen is a page, with at most one other layer in sight.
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

#[derive(Clone, Debug)]
pub(super) struct Shell {
    pub menu: Menu,
    /// The id of the program on show. `None` is the menu.
    pub showing: Option<u8>,
    pub session: Session,
    /// A host's notice, or the message that a field is full. It stands in the footer's place until the next input.
    pub notice: Option<&'static str>,
    /// Whether the host's latest try at saving has failed.
    pub is_unsaved: bool,
    pub controls: Controls,
    pub footer: &'static FooterStyle,
    pub screen: Region,
    pub typeface: &'static Typeface,
    pub page_layout: Layout,
    /// The layout of the dialog, the help, the keypad or the question on top of the page.
    pub top_layout: Layout,
}

impl Shell {
    pub fn new(menu: Menu, showing: Option<u8>) -> Self {
        let scale = Scale::new(Typeface::USUAL, Rect::of(Region::SCREEN), Controls::default());
        Self {
            menu,
            showing,
            session: Session::FRESH,
            notice: None,
            is_unsaved: false,
            controls: Controls::default(),
            footer: &FooterStyle::USUAL,
            screen: Region::SCREEN,
            typeface: Typeface::USUAL,
            page_layout: Layout::new(scale),
            top_layout: Layout::new(scale),
        }
    }

    pub fn has_dialog(&self) -> bool {
        self.page_layout.measured.plan.has_dialog
    }

    /// The layer whose controls and commands are the program's, whatever the app has put on top.
    pub fn program_layer(&self) -> Layer {
        if self.has_dialog() { Layer::Dialog } else { Layer::Page }
    }

    /// The layer that the user is working in.
    pub fn top_layer(&self) -> Layer {
        match self.session.overlay {
            None => self.program_layer(),
            Some(Overlay::Help) => Layer::Help,
            Some(_) => Layer::Overlay,
        }
    }

    /// Whether a layer is a box with the page around it. Any other fills the screen.
    pub fn is_boxed(&self, layer: Layer) -> bool {
        matches!(layer, Layer::Dialog | Layer::Overlay) && !self.page_layout.scale.is_compact
    }

    /// An overlay hides a dialog, and a notice may hide every layer.
    pub fn is_in_sight(&self, layer: Layer) -> bool {
        let top = self.top_layer();
        (layer == top || layer == Layer::Page && self.is_boxed(top)) && !self.is_filled_by_notice()
    }

    /// A notice that is too long for the footer has the whole screen.
    pub fn is_filled_by_notice(&self) -> bool {
        let Layout { scale, footer, .. } = self.top_layout();
        self.notice.is_some_and(|notice| {
            let lines = scale.body.line_count(&notice, footer.width() - 2 * scale.margin);
            lines * scale.line > footer.height()
        })
    }

    pub fn layout(&self, layer: Layer) -> &Layout {
        if layer == Layer::Page { &self.page_layout } else { &self.top_layout }
    }

    pub fn layout_mut(&mut self, layer: Layer) -> &mut Layout {
        if layer == Layer::Page { &mut self.page_layout } else { &mut self.top_layout }
    }

    pub fn top_layout(&self) -> &Layout {
        self.layout(self.top_layer())
    }

    pub fn top_layout_mut(&mut self) -> &mut Layout {
        self.layout_mut(self.top_layer())
    }

    /// Takes up the screen's size and the controls, and scrolls back to the top.
    pub fn reset_layouts(&mut self) {
        let scale = Scale::new(self.typeface, Rect::of(self.screen), self.controls);
        for layout in [&mut self.page_layout, &mut self.top_layout] {
            layout.scale = scale;
            layout.scrolls = Default::default();
        }
    }

    /// Shares out a layer's place, by what its last survey found.
    pub fn arrange(&mut self, layer: Layer) {
        if self.is_boxed(layer) {
            return self.top_layout.arrange_dialog(&self.page_layout);
        }
        let screen = Rect::of(self.screen);
        let is_dialog = matches!(layer, Layer::Dialog | Layer::Overlay);
        let asks_for_footer = self.session.tool.is_some() || self.notice.is_some();
        self.layout_mut(layer).arrange_page(screen, is_dialog, asks_for_footer);
    }

    /// Remembers the cursor, for a program that does not place it.
    pub fn keep_focus(&mut self, id: Option<Id>) {
        if self.has_dialog() {
            self.session.focuses.dialog = id;
        } else {
            self.session.focuses.page = id;
        }
    }
}
