//! A caption and its value, and a heading, which is a caption with no value.

use super::pair::{Pair, Type};
use super::{Fit, Widget};
use crate::gfx::{Colour, Font, Rect, Style};
use crate::kit::{Text, Tone, Ui};

struct Figure<'a> {
    texts: Pair<'a>,
    value_font: &'static Font,
    /// The colour of the patch before a legend's caption.
    patch: Option<Colour>,
}

struct Heading<'a>(Pair<'a>, Type);

impl Ui<'_> {
    /// The name of the rows that follow.
    pub fn heading(&mut self, text: impl Text) {
        self.add(&mut Heading(
            Pair::new(&text, &""),
            (self.layout.scale.typeface.strong, Tone::Plain.style()),
        ));
    }

    /// A few large words, such as a verdict or a dialog's name.
    pub fn banner(&mut self, tone: Tone, text: impl Text) {
        self.add(&mut Heading(Pair::new(&text, &""), (self.layout.scale.banner(), tone.style())));
    }

    /// A row with a caption and its value. In the words it is one item, `Caption: value`.
    pub fn figure(&mut self, caption: impl Text, value: impl Text) {
        self.add_figure(&caption, &value, self.layout.scale.body, None);
    }

    /// A [figure](Self::figure) with a large value, such as a score.
    pub fn large_figure(&mut self, caption: impl Text, value: impl Text) {
        self.add_figure(&caption, &value, self.layout.scale.banner(), None);
    }

    /// A [figure](Self::figure) with a patch of colour before it, as the key to a [chart](Self::chart).
    pub fn legend(&mut self, colour: Colour, caption: impl Text, value: impl Text) {
        self.add_figure(&caption, &value, self.layout.scale.body, Some(colour));
    }

    fn add_figure(
        &mut self,
        caption: &dyn Text,
        value: &dyn Text,
        value_font: &'static Font,
        patch: Option<Colour>,
    ) {
        let mut figure = Figure { texts: Pair::new(caption, value), value_font, patch };
        if patch.is_some() {
            figure.texts.indent = self.layout.scale.line * 3 / 4;
        }
        self.add(&mut figure);
    }
}

impl Widget for Figure<'_> {
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        self.texts.measure(ui, ui.pane)
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let body = ui.layout.scale.body;
        let line = ui.layout.scale.line;
        let area = self.texts.show(
            ui,
            fit,
            (body, Style::left(Colour::Quiet)),
            (self.value_font, Style::right(Colour::Text)),
        );
        ui.describe(None, area, self.texts.first.text, Some(self.texts.second.text));
        if let Some(colour) = self.patch.filter(|_| area != Rect::NOWHERE) {
            ui.canvas.fill(Rect::new(area.left, area.top + line / 4, line / 2, line / 2), colour);
        }
    }
}

impl Widget for Heading<'_> {
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        self.0.measure(ui, ui.pane)
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let Self(texts, setting) = self;
        let area = texts.show(ui, fit, *setting, *setting);
        ui.describe(None, area, texts.first.text, None);
    }
}
