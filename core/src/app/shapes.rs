//! The screen as shapes, for a host that draws at its display's own resolution.

use core::fmt::Display;

use super::{App, Programs};
use crate::Region;
use crate::gfx::{Font, Glyph, Lettering, Paint, Palette, Rect, Sprite};
use crate::text::{Out, Shown, Text, Written};

/// One thing to draw. Later shapes cover earlier ones, and each must be clipped to its `area`.
///
/// Lengths are in the screen's pixels, which the host enlarges. A colour is red, green and blue.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Shape<'a> {
    /// A filled rectangle.
    Fill {
        /// Where it is.
        area: Rect,
        /// The radius of its corners.
        radius: i32,
        /// Its colour.
        rgb: [u8; 3],
    },
    /// One line of text. Set it smaller if it is wider than its area.
    Text(TextLine<'a>),
    /// A caret, one pixel wide, just before where this line would start. The line itself has been given already, as
    /// the end of a [`Text`](Self::Text), and may be empty.
    Caret(TextLine<'a>),
    /// Pixel art, which should fill its square with hard edges.
    Sprite {
        /// The square.
        area: Rect,
        /// The picture.
        dots: Dots<'a>,
    },
    /// A straight line, one pixel wide, between the middles of two pixels.
    Line {
        /// The x and the y of one end.
        from: (i32, i32),
        /// The x and the y of the other end.
        to: (i32, i32),
        /// Its colour.
        rgb: [u8; 3],
    },
}

/// A line of a [`Shape`]. The layout has measured it in Helvetica, whose widths Arial and Liberation Sans share.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct TextLine<'a> {
    /// All the room that it has.
    pub area: Rect,
    /// Its characters, in any script.
    pub text: &'a dyn Display,
    /// Where it goes within its area.
    pub align: Align,
    /// The row on which it stands.
    pub baseline: i32,
    /// How far a capital rises above the baseline.
    pub capital_height: i32,
    /// Whether its type is bold.
    pub is_bold: bool,
    /// Its colour.
    pub rgb: [u8; 3],
}

/// Where a line of text goes within its area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    /// Against the left edge.
    Left,
    /// In the middle.
    Centre,
    /// Against the right edge.
    Right,
}

/// The square of dots in a [sprite](Shape::Sprite).
#[derive(Clone, Copy)]
pub struct Dots<'a> {
    sprite: Sprite,
    palette: &'a Palette,
}

impl Dots<'_> {
    /// How many dots there are each way, which is at most 16.
    pub fn side(&self) -> i32 {
        self.sprite.side()
    }

    /// The colour of a dot, unless it is clear.
    pub fn rgb(&self, column: i32, row: i32) -> Option<[u8; 3]> {
        let dots = self.sprite.0.get(usize::try_from(row).ok()?)?;
        let place = dots.checked_shr(u32::try_from(column).ok()?.checked_mul(4)?)? & 15;
        (place != 0).then(|| self.palette.rgb(place as usize))
    }
}

impl<P: Programs> App<P> {
    /// Says whether the host draws the [`shapes`](Self::shapes), and not the app's own pixels. A change then covers all
    /// the room of a text or a sprite, as the host's may be larger than a panel's.
    pub fn set_sharp(&mut self, is_sharp: bool) {
        self.changes.is_sharp = is_sharp;
        // The last frame's places are of the other kind, so a frame with no shapes takes its place.
        self.changes.end_frame();
        self.refresh();
    }

    /// Gives `visit` each shape that touches `region`, lowest first. The layout is the same as for pixels.
    ///
    /// ```
    /// use labcade_core::{App, Program, Shape};
    ///
    /// let mut app = App::new(0);
    /// app.set_sharp(true);
    /// app.open(Program::TaxResident);
    /// app.paste("陈美玲")?;
    /// let mut texts = Vec::new();
    /// while let Some(region) = app.take_change(usize::MAX) {
    ///     app.shapes(region, |shape| {
    ///         if let Shape::Text(line) = shape {
    ///             texts.push(line.text.to_string());
    ///         }
    ///     });
    /// }
    /// assert_eq!(texts[2..4], ["Name", "陈美玲"]);
    /// # Ok::<(), labcade_core::PasteError>(())
    /// ```
    pub fn shapes(&self, region: Region, mut visit: impl FnMut(Shape<'_>)) {
        let palette = &self.palette;
        let body = self.shell.typeface.body;
        self.read_laid_out(&mut |app| {
            app.read_shapes(Rect::of(region), &mut |area, paint| {
                give(area, paint, palette, body, &mut visit)
            });
        });
    }
}

fn give(area: Rect, paint: &Paint<'_>, palette: &Palette, body: &Font, visit: &mut dyn FnMut(Shape<'_>)) {
    match *paint {
        Paint::Fill { colour, corner } => {
            // A panel's diagonal cut looks like a round corner whose radius is one pixel larger.
            visit(Shape::Fill { area, radius: corner + corner.signum(), rgb: palette.smooth_rgb(colour) })
        }
        Paint::Stripes { colour, tooth, pitch } => {
            let mut rest = area;
            while rest.width() > 0 {
                let area = rest.cut_left(pitch).cut_left(tooth).clipped_to(area);
                visit(Shape::Fill { area, radius: 0, rgb: palette.rgb(colour as usize) });
            }
        }
        Paint::Text(lettering) | Paint::Caret(lettering) => {
            let Some(setting) = lettering.set_in(area) else { return };
            let shown = Lettering { glyphs: setting.glyphs, ..lettering };
            let line = TextLine {
                area,
                text: &Shown(Written(|out| write_characters(&shown, body, area.width(), out))),
                align: match lettering.style.halves_before {
                    0 => Align::Left,
                    1 => Align::Centre,
                    _ => Align::Right,
                },
                baseline: setting.baseline,
                capital_height: setting.font.capital_height,
                is_bold: setting.font.is_bold,
                rgb: palette.rgb(lettering.style.colour as usize),
            };
            visit(if matches!(paint, Paint::Caret(_)) { Shape::Caret(line) } else { Shape::Text(line) })
        }
        Paint::Sprite(sprite) => {
            let side = area.width().min(area.height());
            visit(Shape::Sprite { area: area.centred(side, side), dots: Dots { sprite, palette } })
        }
        Paint::Lines { lines, colour } => {
            let mut previous = None;
            let rgb = palette.rgb(colour as usize);
            lines.visit_points(&mut |to| {
                visit(Shape::Line { from: previous.replace(to).unwrap_or(to), to, rgb })
            });
        }
    }
}

/// Writes the line's glyphs as characters, taking those that its boxes stand for from its source.
fn write_characters(lettering: &Lettering<'_>, body: &Font, width: i32, out: Out<'_>) {
    let mut lines = 0..;
    let mut boxes_before = 0;
    if lettering.line > 0 {
        body.wrap(lettering.source, width, &mut |glyphs| {
            if lines.next() < Some(i32::from(lettering.line)) {
                boxes_before += glyphs.iter().filter(|glyph| glyph.is_box()).count();
            }
        });
    }
    for glyph in lettering.glyphs {
        let Some(character) = glyph.character() else {
            write_boxed(lettering.source, boxes_before, out);
            boxes_before += 1;
            continue;
        };
        out(character);
    }
}

/// Writes the character that the box at `index` in `source` stands for.
fn write_boxed(source: &dyn Text, index: usize, out: Out<'_>) {
    let mut indices = 0..;
    source.write(&mut |character| {
        if character != '\n' && Glyph::of(character).is_box() && indices.next() == Some(index) {
            out(character);
        }
    });
}
