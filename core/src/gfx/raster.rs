//! Turning shapes into pixels, row by row, in a buffer that holds only a part of the screen.

use super::palette::{COLOUR_COUNT, Shade, WHITE};
use super::{Colour, Font, Glyph, Rect, Shape, Theme};

/// A theme's colours in a host's pixel type.
pub(crate) struct Inks<P> {
    palette: [P; COLOUR_COUNT],
    is_mono: bool,
}

impl<P> Inks<P> {
    pub fn mix(theme: Theme, from_rgb: impl Fn(u8, u8, u8) -> P) -> Self {
        Self { palette: theme.colours(from_rgb), is_mono: theme == Theme::Mono }
    }
}

pub(crate) struct Raster<'a, P> {
    pub pixels: &'a mut [P],
    /// The part of the screen that `pixels` holds, with no gaps between rows.
    pub view: Rect,
    pub inks: &'a Inks<P>,
}

impl<P: Copy> Raster<'_, P> {
    /// `area` must overlap the view.
    pub fn draw(&mut self, area: Rect, shape: &Shape<'_>) {
        let palette = &self.inks.palette;
        // Where the shape starts in each row. Left of the view this wraps round,
        // so that the bounds check on a pixel clips both sides at once.
        let x = (area.left - self.view.left).min(0) as usize;
        match *shape {
            Shape::Fill { colour, corner: 0 } => self.fill(area, colour),
            Shape::Fill { colour, corner } => {
                area.round(corner, self.view, &mut |part| self.fill(part, colour))
            }
            Shape::Comb { colour, tooth, pitch } => {
                comb(&mut self.rows(area), x, tooth as usize, pitch as usize, *colour.among(palette))
            }
            Shape::Text { glyphs, font, colour, baseline } => {
                text(&mut self.rows(area), x, baseline - area.top, glyphs, font, *colour.among(palette))
            }
            Shape::Sprite { sprite: art, scale, stride } => {
                sprite(&mut self.rows(area), x, art.0, scale as usize, stride as usize, palette)
            }
        }
    }

    fn fill(&mut self, area: Rect, colour: Colour) {
        let (Inks { palette, is_mono }, left) = (self.inks, area.left.max(self.view.left));
        if *is_mono && colour.shade() % WHITE > 0 {
            let inks = [*Colour::Ink.among(palette), *Colour::White.among(palette)];
            dither(&mut self.rows(area), left as usize, area.top as usize, colour.shade(), inks)
        } else {
            fill(&mut self.rows(area), *colour.among(palette))
        }
    }

    fn rows(&mut self, area: Rect) -> Rows<'_, P> {
        let view = self.view;
        let (left, top) = (area.left.max(view.left), area.top.max(view.top));
        Rows {
            pixels: self.pixels,
            start: ((top - view.top) * view.width() + left - view.left) as usize,
            width: (area.right.min(view.right) - left).max(0) as usize,
            stride: view.width() as usize,
            y: (top - area.top) as usize,
            end_y: (area.bottom.min(view.bottom) - area.top).max(0) as usize,
        }
    }
}

/// The visible rows of one shape.
struct Rows<'a, P> {
    pixels: &'a mut [P],
    start: usize,
    width: usize,
    stride: usize,
    y: usize,
    end_y: usize,
}

impl<P> Rows<'_, P> {
    /// The next row, and how far down the shape it is.
    fn next(&mut self) -> Option<(&mut [P], usize)> {
        let (start, y) = (self.start, self.y);
        if y >= self.end_y {
            return None;
        }
        (self.start, self.y) = (start + self.stride, y + 1);
        Some((self.pixels.split_at_mut_checked(start)?.1.split_at_mut_checked(self.width)?.0, y))
    }
}

/// Fills are most of a frame, and a build for size unrolls no loop, so this one sets sixteen pixels a turn.
fn fill<P: Copy>(rows: &mut Rows<'_, P>, pixel: P) {
    fn set<P: Copy>([a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]: &mut [P; 16], pixel: P) {
        [*a, *b, *c, *d, *e, *f, *g, *h] = [pixel, pixel, pixel, pixel, pixel, pixel, pixel, pixel];
        [*i, *j, *k, *l, *m, *n, *o, *p] = [pixel, pixel, pixel, pixel, pixel, pixel, pixel, pixel];
    }
    if rows.width < 16 {
        return comb(rows, 0, rows.width, rows.width, pixel);
    }
    while let Some((mut row, _)) = rows.next() {
        // Overlapping the last block is quicker than finishing pixel by pixel.
        if let Some(block) = row.last_chunk_mut() {
            set(block, pixel);
        }
        while let Some((block, rest)) = row.split_first_chunk_mut() {
            set(block, pixel);
            row = rest;
        }
    }
}

/// The pattern is fixed to the screen, on which the rows start at `left` and the shape at `top`.
fn dither<P: Copy>(rows: &mut Rows<'_, P>, left: usize, top: usize, shade: Shade, [black, white]: [P; 2]) {
    while let Some((row, y)) = rows.next() {
        let y = top.wrapping_add(y) % 2;
        for (x, target) in row.iter_mut().enumerate() {
            // The order in which the pixels of each 2 × 2 block turn white: one diagonal, and then the other.
            let rank = 2 * ((left + x + y) % 2) + y;
            *target = if rank < shade.into() { white } else { black };
        }
    }
}

fn comb<P: Copy>(rows: &mut Rows<'_, P>, left: usize, tooth: usize, pitch: usize, pixel: P) {
    let pitch = pitch.max(1);
    while let Some((row, _)) = rows.next() {
        let mut first = left;
        while first != left.wrapping_add(tooth) {
            // One pixel of every tooth, from the first that is in view.
            let mut x = first;
            while (x as isize) < 0 {
                x = x.wrapping_add(pitch);
            }
            while let Some(target) = row.get_mut(x) {
                *target = pixel;
                x += pitch;
            }
            first = first.wrapping_add(1);
        }
    }
}

/// `baseline` is counted from the shape's top.
fn text<P: Copy>(
    rows: &mut Rows<'_, P>,
    left: usize,
    baseline: i32,
    glyphs: &[Glyph],
    font: &Font,
    pixel: P,
) {
    while let Some((row, y)) = rows.next() {
        let mut glyph_left = left;
        for &glyph in glyphs {
            let glyph = font.metrics(glyph);
            let mut bits = font.row(glyph, y as i32 - baseline);
            while bits != 0 {
                if let Some(target) = row.get_mut(glyph_left.wrapping_add(bits.trailing_zeros() as usize)) {
                    *target = pixel;
                }
                bits &= bits - 1;
            }
            glyph_left = glyph_left.wrapping_add(glyph.width.into());
        }
    }
}

/// A scaled dot is `scale` pixels wide. Each pass along a row sets one of those in every dot.
fn sprite<P: Copy>(
    rows: &mut Rows<'_, P>,
    left: usize,
    art: &[u64],
    scale: usize,
    stride: usize,
    palette: &[P; COLOUR_COUNT],
) {
    let step = 4 * stride.clamp(1, 15);
    while let Some((row, y)) = rows.next() {
        let Some(&dots) = art.get(y.checked_div(scale).unwrap_or(0) * stride) else { return };
        for pass in 0..scale {
            let (mut x, mut bits) = (left.wrapping_add(pass), dots);
            while bits != 0 {
                if let (1.., Some(&pixel), Some(target)) =
                    (bits & 15, palette.get(bits as usize & 15), row.get_mut(x))
                {
                    *target = pixel;
                }
                (x, bits) = (x.wrapping_add(scale), bits >> step);
            }
        }
    }
}
