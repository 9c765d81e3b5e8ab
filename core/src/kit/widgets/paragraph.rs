//! Text that wraps, among the rows or pinned in sight.

use super::pair::Type;
use super::{Fit, Widget};
use crate::gfx::{Colour, Lettering, Rect, Style, Typeset};
use crate::kit::layout::Pane;
use crate::kit::{Id, Text, Ui};

/// What a text is for, which gives its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Most text.
    Plain,
    /// An aside.
    Quiet,
    /// Something that the user should notice.
    Notable,
    /// A success.
    Good,
    /// A failure.
    Bad,
}

impl Tone {
    pub(super) fn style(self) -> Style {
        Style::left(match self {
            Self::Plain => Colour::Text,
            Self::Quiet => Colour::Quiet,
            Self::Notable => Colour::Accent,
            Self::Good => Colour::Good,
            Self::Bad => Colour::Bad,
        })
    }
}

struct Paragraph<'a> {
    id: Option<Id>,
    tone: Tone,
    text: Typeset<'a>,
    /// The text is pinned if that leaves the pinned pane within this height.
    most_pinned_height: i32,
}

impl Ui<'_> {
    /// A row of text, which wraps.
    pub fn paragraph(&mut self, tone: Tone, text: impl Text) {
        self.add(&mut Paragraph { id: None, tone, text: Typeset::new(&text), most_pinned_height: 0 });
    }

    /// A sentence that stays in sight, such as whose turn it is. If it would crowd out the rows, it becomes a row.
    ///
    /// In a form, call it after the [`result`](Self::result). Give a message in every state, so the rows stay put.
    pub fn message(&mut self, tone: Tone, text: impl Text) {
        let is_an_aside = tone == Tone::Quiet && self.layout.scale.is_tiny;
        let most_height = if is_an_aside { 0 } else { self.layout.shared_height / 2 };
        self.pinned_text(Id::MESSAGE, tone, &text, most_height);
    }

    /// Pins `text` if the pinned pane stays within `most_height`. Otherwise the text becomes an ordinary row.
    pub(super) fn pinned_text(&mut self, id: Id, tone: Tone, text: &dyn Text, most_height: i32) {
        let scale = &self.layout.scale;
        let shared = self.layout.shared_height;
        // Beside a board the rows are narrow, and so some are tall.
        let most_pinned_height = match self.layout.measured.plan.board {
            Some(_) if scale.is_tiny => 0,
            // The rows also keep room for the buttons that scroll them.
            Some(_) => (shared / 3).min(shared - self.layout.room_for_a_row() - scale.row - 3 * scale.lead),
            None => most_height,
        };
        self.add(&mut Paragraph { id: Some(id), tone, text: Typeset::new(text), most_pinned_height });
    }

    /// Each of the `count` lines is a row, so that a long text scrolls. Returns the area of the lines in sight.
    pub(super) fn set_lines(
        &mut self,
        indent: i32,
        count: i32,
        (font, style): Type,
        text: &mut Typeset<'_>,
    ) -> Rect {
        let body = self.layout.scale.body;
        let (area, lines_above) = self.lines(count);
        if !self.canvas.sees(area) {
            return area;
        }
        if count == 1 {
            self.canvas.letter(Rect { left: area.left + indent, ..area }, text.lettering(font, style));
        } else {
            let top = area.top - lines_above * body.line_height;
            let mut place = Rect::new(area.left + indent, top, area.width() - indent, body.line_height);
            let (source, mut line): (_, u8) = (text.text, 0);
            body.wrap(source, place.width(), &mut |glyphs| {
                if place.overlaps(area) && self.canvas.sees(place) {
                    self.canvas.letter(place, Lettering { glyphs, font, style, source, line });
                }
                line = line.saturating_add(1);
                place = place.moved(0, body.line_height);
            });
        }
        area
    }
}

impl Widget for Paragraph<'_> {
    /// The number is the count of lines.
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        let body = ui.layout.scale.body;
        if self.most_pinned_height > 0 {
            let lines = self.text.line_count(body, ui.width_of(Pane::Pinned));
            if ui.pinned_height() + lines * body.line_height <= self.most_pinned_height {
                return Fit::new(Pane::Pinned, lines, 0);
            }
        }
        Fit::new(ui.pane, self.text.line_count(body, ui.width()), 0)
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let (lines, _) = fit.numbers();
        let area = ui.set_lines(0, lines, (ui.layout.scale.body, self.tone.style()), &mut self.text);
        ui.describe(self.id, area, self.text.text, None);
    }
}
