//! Turning shapes into pixels, row by row, in a buffer that holds only a part of the screen.

use super::palette::{SPRITE_COLOURS, Shade, WHITE};
use super::sprite::SpriteFit;
use super::{Colour, Font, Glyph, Paint, Palette, Rect, Setting, Sink, Theme};

/// Makes a host's pixel of red, green and blue.
pub(crate) type FromRgb<P> = fn(u8, u8, u8) -> P;

pub(crate) struct Raster<'a, P> {
    pixels: &'a mut [P],
    /// The part of the screen that `pixels` holds, with no gaps between rows.
    view: Rect,
    palette: &'a Palette,
    from_rgb: FromRgb<P>,
    /// The sprite colours as pixels, worked out when the first sprite is drawn.
    sprite_inks: Option<[P; SPRITE_COLOURS]>,
    /// A fill of the whole view waits, as the next shape is often a panel or a box that covers it.
    ground: Option<Colour>,
}

impl<'a, P: Copy> Raster<'a, P> {
    /// Paints the shapes that `read_shapes` gives, each of which must overlap the view.
    pub fn paint(
        pixels: &'a mut [P],
        view: Rect,
        palette: &'a Palette,
        from_rgb: FromRgb<P>,
        read_shapes: impl FnOnce(Sink<'_>),
    ) {
        let mut raster = Self { pixels, view, palette, from_rgb, sprite_inks: None, ground: None };
        read_shapes(&mut |area, shape| raster.draw(area, shape));
        raster.fill_ground();
    }

    fn ink(&self, place: usize) -> P {
        let [red, green, blue] = self.palette.rgb(place);
        (self.from_rgb)(red, green, blue)
    }

    fn draw(&mut self, area: Rect, shape: &Paint<'_>) {
        if let Paint::Fill { colour, corner } = *shape
            && area.inset(corner, 0).covers(self.view)
        {
            self.ground = Some(colour);
            return;
        }
        self.fill_ground();
        // Where the shape starts in each row. Left of the view this wraps round,
        // so that the bounds check on a pixel clips both sides at once.
        let x = (area.left - self.view.left).min(0) as usize;
        match *shape {
            Paint::Fill { colour, corner: 0 } => self.fill(area, colour),
            Paint::Fill { colour, corner } => {
                area.round(corner, self.view, &mut |part| self.fill(part, colour))
            }
            Paint::Stripes { colour, tooth, pitch } => {
                let ink = self.ink(colour as usize);
                comb(self.rows(area), x, tooth as usize, pitch as usize, ink)
            }
            Paint::Text(lettering) => {
                let Some(Setting { glyphs, font, ink: area, baseline }) = lettering.set_in(area) else {
                    return;
                };
                if area.overlaps(self.view) {
                    let ink = self.ink(lettering.style.colour as usize);
                    let left = (area.left - self.view.left).min(0);
                    text(self.rows(area), left, baseline - area.top, glyphs, font, ink)
                }
            }
            Paint::Lines { lines, colour } => {
                let ink = self.ink(colour as usize);
                lines.visit_runs(self.view, &mut |run| comb(self.rows(run), 0, 1, 1, ink))
            }
            Paint::Caret(rest) => {
                if let Some(caret) = rest.caret_in(area).intersection(self.view) {
                    self.fill(caret, rest.style.colour)
                }
            }
            Paint::Sprite(art) => {
                let SpriteFit { area, scale, stride } = art.fit_in(area);
                if !area.overlaps(self.view) {
                    return;
                }
                let x = (area.left - self.view.left).min(0) as usize;
                if self.sprite_inks.is_none() {
                    self.sprite_inks = Some(core::array::from_fn(|place| self.ink(place)));
                }
                if let Some(inks) = &self.sprite_inks {
                    let rows = Rows::of(self.pixels, self.view, area);
                    sprite(rows, x, art.0, scale as usize, stride as usize, inks)
                }
            }
        }
    }

    fn fill_ground(&mut self) {
        if let Some(colour) = self.ground.take() {
            self.fill(self.view, colour);
        }
    }

    fn fill(&mut self, area: Rect, colour: Colour) {
        if self.palette.theme == Theme::Mono && !colour.shade().is_multiple_of(WHITE) {
            let inks = [self.ink(Colour::Ink as usize), self.ink(Colour::White as usize)];
            let left = area.left.max(self.view.left);
            dither(&mut self.rows(area), left as usize, area.top as usize, colour.shade(), inks)
        } else {
            let ink = self.ink(colour as usize);
            fill(&mut self.rows(area), ink)
        }
    }

    fn rows(&mut self, area: Rect) -> Rows<'_, P> {
        Rows::of(self.pixels, self.view, area)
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

impl<'a, P> Rows<'a, P> {
    fn of(pixels: &'a mut [P], view: Rect, area: Rect) -> Self {
        let (left, top) = (area.left.max(view.left), area.top.max(view.top));
        Self {
            pixels,
            start: ((top - view.top) * view.width() + left - view.left) as usize,
            width: (area.right.min(view.right) - left).max(0) as usize,
            stride: view.width() as usize,
            y: (top - area.top) as usize,
            end_y: (area.bottom.min(view.bottom) - area.top).max(0) as usize,
        }
    }

    /// The next row, and how far down the shape it is.
    // A build for size would otherwise make a call for every row.
    #[inline(always)]
    fn next(&mut self) -> Option<(&mut [P], usize)> {
        let start = self.start;
        let y = self.y;
        if y >= self.end_y {
            return None;
        }
        self.start += self.stride;
        self.y += 1;
        Some((self.pixels.split_at_mut_checked(start)?.1.split_at_mut_checked(self.width)?.0, y))
    }
}

/// Fills are most of a frame, and a build for size unrolls no loops, so this loop sets sixteen pixels at a time.
fn fill<P: Copy>(rows: &mut Rows<'_, P>, pixel: P) {
    fn set<P: Copy>([a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]: &mut [P; 16], pixel: P) {
        [*a, *b, *c, *d, *e, *f, *g, *h] = [pixel, pixel, pixel, pixel, pixel, pixel, pixel, pixel];
        [*i, *j, *k, *l, *m, *n, *o, *p] = [pixel, pixel, pixel, pixel, pixel, pixel, pixel, pixel];
    }
    while let Some((mut row, _)) = rows.next() {
        // Overlapping the last block is quicker than finishing pixel by pixel.
        match row.last_chunk_mut() {
            Some(block) => set(block, pixel),
            None => row.iter_mut().for_each(|target| *target = pixel),
        }
        while let Some((block, rest)) = row.split_first_chunk_mut() {
            set(block, pixel);
            row = rest;
        }
    }
}

/// The pattern is fixed to the screen. `left` and `top` are the screen's coordinates of the visible rows' left edge and
/// of the shape's top.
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

/// Each pass down the rows sets one column of every tooth.
fn comb<P: Copy>(rows: Rows<'_, P>, left: usize, tooth: usize, pitch: usize, pixel: P) {
    for pass in 0..tooth {
        let mut first = left.wrapping_add(pass);
        while (first as isize) < 0 {
            first = first.wrapping_add(pitch.max(1));
        }
        let mut start = rows.start;
        for _ in rows.y..rows.end_y {
            let Some(row) = rows.pixels.get_mut(start..start + rows.width) else { return };
            let mut x = first;
            while let Some(target) = row.get_mut(x) {
                *target = pixel;
                x += pitch.max(1);
            }
            start += rows.stride;
        }
    }
}

/// `baseline` is counted from the shape's top. Drawing goes glyph by glyph, so each glyph is looked up once.
// Inlined among the other shapes, the loop over the dots runs out of registers.
#[inline(never)]
fn text<P: Copy>(rows: Rows<'_, P>, mut left: i32, baseline: i32, glyphs: &[Glyph], font: &Font, pixel: P) {
    for &glyph in glyphs {
        let glyph = font.metrics(glyph);
        let top = baseline - glyph.rise();
        let first = top.max(rows.y as i32);
        let end = (top + glyph.height()).min(rows.end_y as i32);
        let room = rows.width as i32 - left;
        let is_clipped = left < 0 || room < glyph.width() - 1;
        let visible = if is_clipped { columns_before(room) & !columns_before(-left) } else { u32::MAX };
        let mut start = (rows.start + (first as usize - rows.y) * rows.stride).wrapping_add(left as usize);
        let mut next_row = font.rows(glyph, first - top, visible);
        for _ in first..end {
            let mut dots = next_row();
            while dots != 0 {
                let place = start.wrapping_add(dots.trailing_zeros() as usize);
                let Some(target) = rows.pixels.get_mut(place) else { return };
                *target = pixel;
                dots &= dots - 1;
            }
            start = start.wrapping_add(rows.stride);
        }
        left += glyph.width();
    }
}

/// A bit for each column of a glyph before `end`.
#[cold]
fn columns_before(end: i32) -> u32 {
    !u32::MAX.unbounded_shl(end.max(0) as u32)
}

/// A scaled dot is `scale` pixels wide. Each pass along a row sets one pixel of every dot.
fn sprite<P: Copy>(
    mut rows: Rows<'_, P>,
    left: usize,
    art: &[u64],
    scale: usize,
    stride: usize,
    palette: &[P; SPRITE_COLOURS],
) {
    let first = rows.y.checked_div(scale).unwrap_or(0);
    let mut art_row = first * stride;
    let mut next_y = (first + 1) * scale;
    while let Some((row, y)) = rows.next() {
        if y == next_y {
            art_row += stride;
            next_y += scale;
        }
        let Some(&dots) = art.get(art_row) else { return };
        let dots = if stride > 1 { thinned(dots, stride) } else { dots };
        for pass in 0..scale {
            let mut x = left.wrapping_add(pass);
            let mut rest = dots;
            while rest != 0 {
                if let (1.., Some(&pixel), Some(target)) =
                    (rest & 15, palette.get(rest as usize & 15), row.get_mut(x))
                {
                    *target = pixel;
                }
                x = x.wrapping_add(scale);
                rest >>= 4;
            }
        }
    }
}

/// Every `stride`th dot of a sprite's row.
fn thinned(dots: u64, stride: usize) -> u64 {
    let dot = |place: usize| dots.unbounded_shr((4 * place * stride) as u32) & 15;
    (0..u64::BITS as usize / 8).rfold(0, |kept, place| kept << 4 | dot(place))
}
