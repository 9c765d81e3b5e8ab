//! The app's shapes, drawn at the window's own resolution.

use labcade_core::kit::Rect;
use labcade_core::{Align, App, Dots, Programs, Region, Shape, TextLine};
use zeno::{Cap, Command, Fill, Mask, Point, Stroke, Transform};

use super::canvas::Canvas;
use super::fonts::Fonts;
use super::grid::Grid;
use super::outline::Outline;

/// The size of type that has the widths of a panel's, for each pixel of a capital's height.
const EM_PER_CAPITAL: f32 = 1.3;
/// How far the layout lets a letter hang below the baseline, in ems.
const LATIN_DEPTH: f32 = 0.21;

pub fn draw(app: &App<impl Programs>, region: Region, grid: Grid, fonts: &mut Fonts, canvas: Canvas<'_>) {
    let mut painter = Painter { canvas, grid, fonts, last_em: 0.0 };
    app.shapes(region, |shape| painter.paint(shape));
}

struct Painter<'a, 'b> {
    canvas: Canvas<'a>,
    grid: Grid,
    fonts: &'b mut Fonts,
    /// The size of the last text. A caret follows its text, and must allow for how far that was shrunk.
    last_em: f32,
}

impl Painter<'_, '_> {
    fn paint(&mut self, shape: Shape<'_>) {
        match shape {
            Shape::Fill { area, radius, rgb } => {
                let radius = radius as f32 * self.grid.scale().1;
                self.canvas.fill_rounded(self.grid.enlarge(area), radius, packed(rgb));
            }
            Shape::Text(line) => self.text(line),
            Shape::Caret(rest) => self.caret(rest),
            Shape::Sprite { area, dots } => self.sprite(area, dots),
            Shape::Line { from, to, rgb } => self.line(from, to, rgb),
            _ => {}
        }
    }

    fn text(&mut self, line: TextLine<'_>) {
        let outline = Outline::of(&line.text.to_string(), line.is_bold, self.fonts);
        let area = self.grid.enlarge(line.area);
        let room = area.width() as f32;
        let full_em = line.capital_height as f32 * self.grid.scale().1 * EM_PER_CAPITAL;
        let em = full_em.min(room / outline.width);
        let spare = room - outline.width * em;
        let indent = match line.align {
            Align::Left => 0.0,
            Align::Centre => spare / 2.0,
            Align::Right => spare,
        };
        let baseline = self.grid.enlarge(Rect { bottom: line.baseline, ..line.area }).bottom;
        let path = outline.path();
        let depth = -zeno::bounds(&path, Fill::NonZero, None).min.y;
        // Some scripts, such as Tamil, hang lower, and would lose their tails.
        let lift = ((depth - LATIN_DEPTH).max(0.0) * em).round();
        let place =
            Transform::scale(em, -em).then_translate(area.left as f32 + indent, baseline as f32 - lift);
        let mask = Mask::new(&path).transform(Some(place)).render();
        self.canvas.within(area).stencil(mask, packed(line.rgb));
        self.last_em = em;
    }

    fn caret(&mut self, rest: TextLine<'_>) {
        let rest_width = Outline::of(&rest.text.to_string(), rest.is_bold, self.fonts).width * self.last_em;
        let overhang = rest.capital_height / 4;
        let top = rest.baseline - rest.capital_height - overhang;
        // The area has one column more than its text's, for a caret at the end.
        let at_end = Rect { left: rest.area.right - 1, top, bottom: rest.baseline + overhang, ..rest.area };
        let at_end = self.grid.enlarge(at_end);
        // Within the text it stands astride the join, as smooth type leaves no column free.
        let astride = if rest_width > 0.0 { at_end.width() / 2 } else { 0 };
        let caret = at_end.moved(-(rest_width.round() as i32) - astride, 0);
        self.canvas.within(self.grid.enlarge(rest.area)).fill(caret, packed(rest.rgb));
    }

    fn sprite(&mut self, area: Rect, dots: Dots<'_>) {
        let area = self.grid.enlarge(area);
        let side = dots.side();
        let square = Grid {
            screen: (side as usize, side as usize),
            window: (area.width().max(0) as usize, area.height().max(0) as usize),
        };
        for row in 0..side {
            for column in 0..side {
                let Some(rgb) = dots.rgb(column, row) else { continue };
                let dot = square.enlarge(Rect::new(column, row, 1, 1));
                self.canvas.fill(dot.moved(area.left, area.top), packed(rgb));
            }
        }
    }

    fn line(&mut self, from: (i32, i32), to: (i32, i32), rgb: [u8; 3]) {
        let [from, to] = [from, to].map(|(x, y)| self.grid.enlarge(Rect::new(x, y, 1, 1)));
        let middle = |pixel: Rect| {
            Point::new((pixel.left + pixel.right) as f32 / 2.0, (pixel.top + pixel.bottom) as f32 / 2.0)
        };
        let path = [Command::MoveTo(middle(from)), Command::LineTo(middle(to))];
        let mask = Mask::new(&path[..]).style(Stroke::new(self.grid.scale().1).cap(Cap::Round)).render();
        self.canvas.within(from.union(to)).stencil(mask, packed(rgb));
    }
}

fn packed([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}
