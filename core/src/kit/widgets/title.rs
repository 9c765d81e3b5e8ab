//! The top of the screen.

use super::pair::Pair;
use super::{Fit, Widget};
use crate::gfx::{Colour, Rect, Style};
use crate::kit::layout::Pane;
use crate::kit::{Id, Text, Ui};

struct Title<'a> {
    /// The title, and the subtitle if the screen has room for one.
    shown: Pair<'a>,
    subtitle: Option<&'a dyn Text>,
}

impl Ui<'_> {
    /// The top of the screen, in place of [`Program::TITLE`](crate::kit::Program::TITLE). On a small screen, the subtitle
    /// is in the help instead.
    pub fn title(&mut self, title: impl Text, subtitle: impl Text) {
        self.note(|measured| measured.plan.has_own_title = true);
        self.add_title(&title, Some(&subtitle));
    }

    /// The title of a view that gives none of its own.
    pub(in crate::kit) fn default_title(&mut self, title: &str) {
        self.add_title(&title, None);
    }

    fn add_title(&mut self, title: &dyn Text, subtitle: Option<&dyn Text>) {
        let subtitle = if self.cursor.is_unsaved { Some(&"Not saved" as &dyn Text) } else { subtitle };
        let shown = Pair::new(title, subtitle.filter(|_| !self.layout.scale.is_compact).unwrap_or(&""));
        self.add(&mut Title { shown, subtitle });
    }
}

impl Widget for Title<'_> {
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        self.shown.measure(ui, Pane::Title)
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let scale = &ui.layout.scale;
        let mut area = Rect::NOWHERE;
        if ui.layout.has(Pane::Title) {
            let is_below = ui.layout.measured.plan.title_height > scale.line;
            let ink = if ui.cursor.is_unsaved { Colour::Bad } else { Colour::Quiet };
            let style = if is_below { Style::left(ink) } else { Style::right(ink) };
            area = self.shown.show(
                ui,
                fit,
                (scale.typeface.strong, Style::left(Colour::Text)),
                (scale.body, style),
            );
        }
        let height = ui.flow().depth;
        ui.note(|measured| {
            measured.plan.has_title = true;
            measured.plan.title_height = height;
        });
        // In the words, the title has the first third of the place, and the subtitle the rest.
        ui.describe(Some(Id::TITLE), area.cut_left(area.width() / 3), self.shown.first.text, None);
        if let Some(subtitle) = self.subtitle {
            let place = if scale.is_compact { Rect::NOWHERE } else { area };
            ui.describe(Some(Id::SUBTITLE), place, subtitle, None);
        }
    }
}
