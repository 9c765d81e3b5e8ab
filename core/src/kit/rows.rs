//! Rows that are only read, and the ways to group rows.

use super::layout::Pane;
use super::scale::Scale;
use super::{Id, Text, Ui};
use crate::gfx::{Canvas, Colour, Font, Rect, Style};

// In a narrower pane, one column goes below the other. A compared column has room for the largest amount.
const LEAST_WIDTH_FOR_COLUMNS: i32 = 156;
const LEAST_WIDTH_FOR_COMPARISON: i32 = 228;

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
    fn style(self) -> Style {
        Style::left(match self {
            Self::Plain => Colour::Text,
            Self::Quiet => Colour::Quiet,
            Self::Notable => Colour::Accent,
            Self::Good => Colour::Good,
            Self::Bad => Colour::Bad,
        })
    }
}

/// A text, and how it is set.
type Styled<'a> = (Style, &'static Font, &'a dyn Text);

const CAPTION: Style = Style::left(Colour::Quiet);
const VALUE: Style = Style::right(Colour::Text);

impl Ui<'_> {
    /// The top of the screen, in place of [`Program::TITLE`](super::Program::TITLE). On a small screen, the subtitle
    /// is in the help instead.
    pub fn title(&mut self, title: impl Text, subtitle: impl Text) {
        self.note(|needs| needs.plan.has_own_title = true);
        self.title_row(&title, Some(&subtitle));
    }

    /// A row of text, which wraps.
    pub fn paragraph(&mut self, tone: Tone, text: impl Text) {
        self.wrapped(None, tone.style(), &text);
    }

    /// The name of the rows that follow.
    pub fn heading(&mut self, text: impl Text) {
        let scale = &self.layout.scale;
        self.pair_row(
            0,
            &(Tone::Plain.style(), scale.typeface.strong, &text),
            &(VALUE, scale.body, &""),
            false,
        );
    }

    /// A few large words, such as a verdict or a dialog's name.
    pub fn banner(&mut self, tone: Tone, text: impl Text) {
        let scale = &self.layout.scale;
        self.pair_row(0, &(tone.style(), scale.banner(), &text), &(VALUE, scale.body, &""), false);
    }

    /// A row with a caption and its value. In the words it is one item, `Caption: value`.
    pub fn figure(&mut self, caption: impl Text, value: impl Text) {
        self.figure_row(None, self.layout.scale.body, &caption, &value);
    }

    /// A [figure](Self::figure) with a large value, such as a score.
    pub fn large_figure(&mut self, caption: impl Text, value: impl Text) {
        self.figure_row(None, self.layout.scale.banner(), &caption, &value);
    }

    /// A [figure](Self::figure) with a patch of colour before it, as the key to a [chart](Self::chart).
    pub fn legend(&mut self, colour: Colour, caption: impl Text, value: impl Text) {
        self.figure_row(Some(colour), self.layout.scale.body, &caption, &value);
    }

    /// A little space between two groups of rows.
    pub fn gap(&mut self) {
        self.row(self.layout.scale.padding);
    }

    /// A picture that is `lines` lines of text high. `draw` must keep inside the area that it is given. A chart has no
    /// words, so also say in a row what it shows.
    pub fn chart(&mut self, lines: u8, draw: impl FnOnce(&mut Canvas<'_>, Rect)) {
        // A chart that is scrolled partly out of sight is drawn smaller.
        let (area, _) = self.lines(lines.into());
        if self.canvas.sees(area) {
            draw(&mut self.canvas, area);
        }
    }

    /// A form's answer, which leads the screen and stays in sight. While an entry is bad, its problem is shown instead.
    ///
    /// A result that would crowd out the rows becomes a row.
    pub fn result(&mut self, caption: impl Text, value: impl Text) {
        self.result_row(&caption, &value);
    }

    /// A sentence that stays in sight, such as whose turn it is. If it would crowd out the rows, it becomes a row.
    ///
    /// In a form, call it after the [`result`](Self::result). Give a message in every state, so the rows stay put.
    pub fn message(&mut self, tone: Tone, text: impl Text) {
        let is_an_aside = tone == Tone::Quiet && self.layout.scale.is_tiny;
        self.pinned_text(
            Id::MESSAGE,
            tone,
            &text,
            if is_an_aside { 0 } else { self.layout.shared_height / 2 },
        );
    }

    /// A form's working, which scrolls by itself beside the other rows. On a narrow screen, it follows them.
    ///
    /// A frame reads the view many times, and skips `rows` when it draws another part of the screen. So costly sums
    /// are best done inside `rows`, which may also give the [`result`](Self::result).
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// #[derive(Clone, Debug, Default)]
    /// struct Budget;
    ///
    /// impl Program for Budget {
    ///     fn view(&self, ui: &mut Ui) {
    ///         let (spent, limit) = (30, 40);
    ///         ui.title("Budget", "March");
    ///         ui.paragraph(Tone::Plain, "What is left to spend this month.");
    ///         ui.details(|ui| {
    ///             ui.result("Left", limit - spent);
    ///             ui.heading("So far");
    ///             ui.chart(1, |canvas, mut area| {
    ///                 canvas.fill(area.cut_left(area.width() * spent / limit), Colour::Orange);
    ///                 canvas.stripes(area, 1, 4, Colour::Grey);
    ///             });
    ///             ui.legend(Colour::Orange, "Spent", spent);
    ///         });
    ///     }
    ///
    ///     fn act(&mut self, _: Action) {}
    /// }
    ///
    /// assert!(User::<Budget>::new().sees("Spent: 30"));
    /// ```
    pub fn details(&mut self, rows: impl FnOnce(&mut Self)) {
        self.note(|needs| needs.plan.has_details = true);
        let layout = self.layout;
        let pane = if layout.has(Pane::Details) { Pane::Details } else { self.pane };
        // The rows may hold a result or a command too.
        let places = [*layout.areas.of(pane), *layout.areas.of(Pane::Pinned), layout.footer];
        if self.is_skipping() || places.iter().any(|&place| self.wants(place)) {
            if pane == self.pane {
                self.gap();
            }
            self.in_pane(pane, rows);
        }
    }

    /// Two groups of rows, side by side if there is room. The example of [`buttons`](Self::buttons) has some.
    pub fn columns(&mut self, first: impl Fn(&mut Self), second: impl Fn(&mut Self)) {
        if self.is_skipping() || self.width() < self.layout.scale.scaled(LEAST_WIDTH_FOR_COLUMNS) {
            first(self);
            return second(self);
        }
        self.side_by_side(None, &first, &second);
    }

    /// As [`columns`](Self::columns), for two groups with the same fields, which then share the first's captions.
    /// Each group's [`result`](Self::result) stands above it.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// #[derive(Clone, Debug, Default)]
    /// struct Seats([u8; 2]);
    ///
    /// impl Program for Seats {
    ///     fn view(&self, ui: &mut Ui) {
    ///         let table = |ui: &mut Ui, index: u8, name: &str| {
    ///             let seats = self.0[usize::from(index)];
    ///             ui.choice(Id::new(index), "Seats", seats);
    ///             ui.result(name, 12 * seats);
    ///         };
    ///         ui.compare(|ui| table(ui, 0, "Lunch"), |ui| table(ui, 1, "Dinner"));
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         if let Action::Turn(id, turn) = action {
    ///             let seats = &mut self.0[id.number() as usize];
    ///             *seats = turn.wrap(*seats, 9);
    ///         }
    ///     }
    /// }
    ///
    /// let mut user = User::<Seats>::new();
    /// assert!(user.presses(Input::Right).sees("Lunch: 12") && user.sees("Dinner: 0"));
    /// ```
    pub fn compare(&mut self, first: impl Fn(&mut Self), second: impl Fn(&mut Self)) {
        self.note(|needs| needs.plan.has_comparison = true);
        if self.is_skipping() || self.width() < self.layout.scale.scaled(LEAST_WIDTH_FOR_COMPARISON) {
            first(self);
            self.gap();
            return second(self);
        }
        let captions = *self.layout.needs.plan.caption_widths.of(self.pane);
        self.side_by_side(Some(captions.into()), &first, &second);
    }

    /// `captions` is the extra width that the first column gets for captions. The second column then shows none.
    fn side_by_side(&mut self, captions: Option<i32>, first: &dyn Fn(&mut Self), second: &dyn Fn(&mut Self)) {
        let gutter = if captions.is_some() { self.layout.scale.margin } else { 2 * self.layout.scale.margin };
        // Results are not split between the columns if a problem or a warning needs the whole width, or if they are in
        // the details pane.
        let splits_results = captions.is_some()
            && self.layout.needs.plan.bad_field.or(self.layout.needs.plan.doubtful_field).is_none()
            && !self.layout.has(Pane::Details);
        let (outer, pinned) = (*self.flow(), *self.flows.of(Pane::Pinned));
        let (mut left, width) = (outer.viewport, (self.width() - captions.unwrap_or(0) - gutter) / 2);
        let right = left.cut_right(width);
        left.cut_right(gutter);

        let (mut depth, mut pinned_depth) = (outer.depth, pinned.depth);
        for (rows, viewport, has_captions) in [(first, left, true), (second, right, captions.is_none())] {
            let flow = self.flow();
            (flow.viewport, flow.depth, flow.has_captions) = (viewport, outer.depth, has_captions);
            flow.may_stop = false;
            if splits_results {
                let flow = self.flows.of_mut(Pane::Pinned);
                let left = viewport.left + if has_captions { 0 } else { gutter };
                (flow.viewport, flow.depth) =
                    (Rect { left, ..viewport.projected_on(pinned.viewport) }, pinned.depth);
            }
            rows(self);
            depth = depth.max(self.flow().depth);
            pinned_depth = pinned_depth.max(self.flows.of(Pane::Pinned).depth);
        }
        let flow = self.flows.of_mut(Pane::Pinned);
        (flow.viewport, flow.depth) = (pinned.viewport, pinned_depth);
        let flow = self.flow();
        (flow.viewport, flow.depth, flow.has_captions) = (outer.viewport, depth, outer.has_captions);
        flow.may_stop = outer.may_stop;
    }

    fn result_row(&mut self, caption: &dyn Text, value: &dyn Text) {
        let (layout, scale) = (self.layout, &self.layout.scale);
        if layout.needs.plan.bad_field.is_some() {
            return;
        }
        let outer = core::mem::replace(&mut self.pane, Pane::Pinned);
        let (width, mut font) = (self.width(), scale.answer);
        let height = self.remembered(&|| match share_a_row(scale, width, caption, value) {
            true => scale.answer.line_height,
            false => {
                scale.line * (scale.body.line_count(caption, width) + scale.body.line_count(value, width))
            }
        });
        if self.flow().depth + height + layout.room_for_a_row() >= layout.shared_height {
            // In its large font the result would become the tallest row, and so keep itself out for ever.
            (self.pane, font) = (outer, scale.body);
        }
        let answer: Styled<'_> = (Style::right(Colour::Accent), font, value);
        let area = self.pair(0, &(Tone::Plain.style(), scale.body, caption), &answer);
        self.describe(Some(Id::RESULT), area, caption, Some(value));
        self.pane = outer;
    }

    fn figure_row(
        &mut self,
        patch: Option<Colour>,
        font: &'static Font,
        caption: &dyn Text,
        value: &dyn Text,
    ) {
        let line = self.layout.scale.line;
        let indent = if patch.is_some() { line * 3 / 4 } else { 0 };
        let area =
            self.pair_row(indent, &(CAPTION, self.layout.scale.body, caption), &(VALUE, font, value), true);
        if let Some(colour) = patch.filter(|_| area != Rect::NOWHERE) {
            self.canvas.fill(Rect::new(area.left, area.top + line / 4, line / 2, line / 2), colour);
        }
    }

    /// A [pair](Self::pair) that is one item in the words, with the second text if it `has_value`.
    fn pair_row(&mut self, indent: i32, first: &Styled<'_>, second: &Styled<'_>, has_value: bool) -> Rect {
        if self.is_past_strip() {
            return Rect::NOWHERE;
        }
        let area = self.pair(indent, first, second);
        self.describe(None, area, first.2, has_value.then_some(second.2));
        area
    }

    pub(super) fn title_row(&mut self, title: &dyn Text, subtitle: Option<&dyn Text>) {
        let (scale, outer) = (&self.layout.scale, core::mem::replace(&mut self.pane, Pane::Title));
        let (mut area, shown) = (Rect::NOWHERE, subtitle.filter(|_| !scale.is_compact));
        if self.layout.has(Pane::Title) {
            let is_below = self.layout.needs.plan.title_height > scale.line;
            let aside: Styled<'_> = (
                if is_below { CAPTION } else { Style::right(Colour::Quiet) },
                scale.body,
                shown.unwrap_or(&""),
            );
            area = self.pair(0, &(Tone::Plain.style(), scale.typeface.strong, title), &aside);
        }
        let height = self.flow().depth;
        self.note(|needs| (needs.plan.has_title, needs.plan.title_height) = (true, height));
        // In the words, the title has the first third of the place, and the subtitle the rest.
        let place = area.cut_left(area.width() / 3);
        self.describe(Some(Id::TITLE), place, title, None);
        if let Some(subtitle) = subtitle {
            self.describe(
                Some(Id::SUBTITLE),
                if scale.is_compact { Rect::NOWHERE } else { area },
                subtitle,
                None,
            );
        }
        self.pane = outer;
    }

    /// Pins `text` if the pinned pane stays within `most_height`. Otherwise the text becomes an ordinary row.
    pub(super) fn pinned_text(&mut self, id: Id, tone: Tone, text: &dyn Text, most_height: i32) {
        let (scale, shared) = (&self.layout.scale, self.layout.shared_height);
        // Beside a board the rows are narrow, and so some are tall.
        let most_height = match self.layout.needs.plan.board {
            Some(_) if scale.is_tiny => 0,
            // The rows also keep room for the buttons that scroll them.
            Some(_) => (shared / 3).min(shared - self.layout.room_for_a_row() - scale.row - 3 * scale.lead),
            None => most_height,
        };
        let (body, mut pane) = (scale.body, self.pane);
        self.in_pane(Pane::Pinned, |ui| {
            let width = ui.width();
            if ui.remembered(&|| body.line_count(text, width)) * body.line_height + ui.flow().depth
                <= most_height
            {
                pane = Pane::Pinned;
            }
        });
        self.in_pane(pane, |ui| ui.wrapped(Some(id), tone.style(), text));
    }

    /// Adds `count` lines. Returns the area of the lines in sight, and how many lines are scrolled off above.
    fn lines(&mut self, count: i32) -> (Rect, i32) {
        let (mut area, mut above) = (Rect::NOWHERE, 0);
        // A chart needs all of its place, even in a strip that shows a part.
        let may_stop = core::mem::take(&mut self.flow().may_stop);
        for index in 0..count {
            match self.row(self.layout.scale.line) {
                Rect::NOWHERE => {}
                place if area == Rect::NOWHERE => (area, above) = (place, index),
                place => area.bottom = place.bottom,
            }
        }
        self.flow().may_stop = may_stop;
        (area, above)
    }

    pub(crate) fn wrapped(&mut self, id: Option<Id>, style: Style, text: &dyn Text) {
        if self.is_past_strip() {
            return;
        }
        let (body, width) = (self.layout.scale.body, self.width());
        let count = self.remembered(&|| body.line_count(text, width));
        let area = self.set_lines(0, count, &(style, body, text));
        self.describe(id, area, text, None);
    }

    /// Each line is a row, so that a long text scrolls. Returns the area of the lines in sight.
    fn set_lines(&mut self, indent: i32, count: i32, &(style, font, text): &Styled<'_>) -> Rect {
        let ((area, lines_above), body) = (self.lines(count), self.layout.scale.body);
        if self.canvas.sees(area) {
            let top = area.top - lines_above * body.line_height;
            let mut place = Rect::new(area.left + indent, top, area.width() - indent, body.line_height);
            body.wrap(text, place.width(), &mut |glyphs| {
                if place.overlaps(area) && self.canvas.sees(place) {
                    self.canvas.glyphs(font, place, style, glyphs);
                }
                place = place.moved(0, body.line_height);
            });
        }
        area
    }

    /// A row with one text on the left and another on the right, or else below it. Either is set smaller if it must be.
    fn pair(&mut self, indent: i32, first: &Styled<'_>, second: &Styled<'_>) -> Rect {
        let (scale, width) = (&self.layout.scale, self.width() - indent);
        // 0 means that the texts share one row.
        let first_lines = self.remembered(&|| {
            if share_a_row(scale, width, first.2, second.2) {
                0
            } else {
                scale.body.line_count(first.2, width)
            }
        });
        if first_lines > 0 {
            let second_lines = self.remembered(&|| match scale.body.width(second.2) {
                0 => 0,
                _ => scale.body.line_count(second.2, width),
            });
            return match (
                self.set_lines(indent, first_lines, first),
                self.set_lines(indent, second_lines, second),
            ) {
                (area, Rect::NOWHERE) | (Rect::NOWHERE, area) => area,
                (above, below) => Rect { bottom: below.bottom, ..above },
            };
        }
        let area = self.row(first.1.line_height.max(second.1.line_height));
        if self.canvas.sees(area) {
            // The text in the body font is set first, and the other text gets the remaining width.
            let mut rest = Rect { left: area.left + indent, ..area };
            let is_first_plain = core::ptr::eq(first.1, scale.body);
            let (plain, other) = if is_first_plain { (first, second) } else { (second, first) };
            let taken = self.canvas.line_in(plain.1, rest, plain.0, plain.2);
            let taken = taken + scale.padding.min(taken);
            if is_first_plain {
                rest.left += taken
            } else {
                rest.right -= taken
            }
            self.canvas.line_in(other.1, rest, other.0, other.2);
        }
        area
    }
}

/// Whether two texts fit side by side in the body font.
fn share_a_row(scale: &Scale, width: i32, first: &dyn Text, second: &dyn Text) -> bool {
    let second_width = scale.body.width(second);
    scale.body.width(first) + scale.padding.min(second_width) + second_width <= width
}
