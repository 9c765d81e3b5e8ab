//! The same pixels from Slint's software renderer, a row at a time.
//!
//! Slint is handed each screen as rectangles and strings in their places. So it is not charged, as Labcade
//! is, for layout, reading the amounts, the tax or formatting.

use std::ops::Range;
use std::rc::Rc;

use labcade_core::__trace::Item;
use labcade_core::{App, Region};
use slint::platform::software_renderer::{
    LineBufferProvider, MinimalSoftwareWindow, RepaintBufferType, Rgb565Pixel,
};
use slint::platform::{Platform, WindowAdapter};
use slint::private_unstable_api::re_exports::{
    BitmapFont, BitmapGlyph, BitmapGlyphs, CharacterMapEntry, Slice,
};
use slint::{Color, Model, PhysicalSize, PlatformError, VecModel};

slint::slint! {
    export struct Shape { x: length, y: length, width: length, height: length, colour: color, text: string }

    export component Form inherits Window {
        in property <[Shape]> fills;
        in property <[Shape]> texts;
        for fill in fills: Rectangle {
            x: fill.x; y: fill.y; width: fill.width; height: fill.height; background: fill.colour;
        }
        for line in texts: Text {
            x: line.x; y: line.y; width: line.width; height: line.height; color: line.colour;
            text: line.text; font-size: 10px;
        }
    }
}

/// A character's width, and its rows from the top of its line.
type Bitmap = (i32, Vec<u32>);
/// The fills, and the texts.
type Scene = [Vec<Shape>; 2];
/// A model, and one of its rows with its new value.
type Change<'a> = (&'a Rc<VecModel<Shape>>, (usize, Shape));

struct Board(Rc<MinimalSoftwareWindow>);

impl Platform for Board {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.0.clone())
    }

    fn duration_since_start(&self) -> core::time::Duration {
        core::time::Duration::ZERO
    }
}

/// It is drawn on directly, so that no copy is counted.
struct Panel {
    pixels: Vec<Rgb565Pixel>,
    sent: usize,
}

impl LineBufferProvider for &mut Panel {
    type TargetPixel = Rgb565Pixel;

    fn process_line(&mut self, y: usize, columns: Range<usize>, render: impl FnOnce(&mut [Rgb565Pixel])) {
        self.sent += columns.len();
        render(&mut self.pixels[y * 320..][columns]);
    }
}

impl Panel {
    fn draw(&mut self, window: &MinimalSoftwareWindow) {
        self.sent = 0;
        window.draw_if_needed(|renderer| _ = renderer.render_by_line(&mut *self));
    }

    fn report(&self, name: &str, app: &App) {
        let mut expected = vec![0_u16; self.pixels.len()];
        app.draw(Region::SCREEN, &mut expected).expect("the buffer holds the screen");
        assert!(self.pixels.iter().map(|pixel| pixel.0).eq(expected), "{name} drew other pixels");
        println!("{name} {}", self.sent);
    }
}

pub fn compare(before: &App, after: &App) {
    let window = MinimalSoftwareWindow::new(RepaintBufferType::NewBuffer);
    slint::platform::set_platform(Box::new(Board(window.clone()))).expect("it is set once");
    window.set_size(PhysicalSize::new(320, 240));
    let mut bitmaps = Vec::new();
    let (first, second) = (scene(before, &mut bitmaps), scene(after, &mut bitmaps));
    window.renderer().register_bitmap_font(font(&bitmaps));

    let form = Form::new().expect("the platform is set");
    let models = first.map(|shapes| Rc::new(VecModel::from(shapes)));
    form.set_fills(models[0].clone().into());
    form.set_texts(models[1].clone().into());
    form.show().expect("the window is ours");
    // The first frame also builds the items, which is not counted.
    let mut panel = Panel { pixels: vec![Rgb565Pixel(0); Region::SCREEN.pixel_count()], sent: 0 };
    panel.draw(&window);
    slint_frame(&window, &mut panel);
    panel.report("slint_frame", before);

    // From here on Slint keeps track of what is on the panel, which it first draws once more.
    window.request_redraw();
    window.draw_if_needed(|renderer| renderer.set_repaint_buffer_type(RepaintBufferType::ReusedBuffer));
    window.request_redraw();
    panel.draw(&window);
    let mut changes = Vec::new();
    for (model, shapes) in models.iter().zip(second) {
        assert_eq!(model.row_count(), shapes.len(), "the digit adds no shape");
        let rows = shapes.into_iter().enumerate();
        changes.extend(
            rows.filter(|(row, shape)| model.row_data(*row).as_ref() != Some(shape)).map(|row| (model, row)),
        );
    }
    slint_digit(&window, &mut panel, changes);
    panel.report("slint_digit", after);
}

#[inline(never)]
fn slint_frame(window: &MinimalSoftwareWindow, panel: &mut Panel) {
    window.request_redraw();
    panel.draw(window);
}

#[inline(never)]
fn slint_digit(window: &MinimalSoftwareWindow, panel: &mut Panel, changes: Vec<Change<'_>>) {
    changes.into_iter().for_each(|(model, (row, shape))| model.set_row_data(row, shape));
    panel.draw(window);
}

/// Adds any glyph that is new to `bitmaps`.
fn scene(app: &App, bitmaps: &mut Vec<Bitmap>) -> Scene {
    let [mut fills, mut texts] = Scene::default();
    let shape = |area: [i32; 4], [red, green, blue]: [u8; 3]| {
        let [x, y, width, height] = area.map(|length| length as f32);
        Shape { x, y, width, height, colour: Color::from_rgb_u8(red, green, blue), text: "".into() }
    };
    app.__trace(&mut |item| match item {
        Item::Fill(area, colour) => fills.push(shape(area, colour)),
        Item::Glyph(area, rows, colour) => {
            let bitmap = (area[2], rows.to_vec());
            let index = bitmaps.iter().position(|known| *known == bitmap).unwrap_or_else(|| {
                bitmaps.push(bitmap);
                bitmaps.len() - 1
            });
            let (glyph, text) = (shape(area, colour), character(index).to_string());
            match texts.last_mut() {
                Some(line)
                    if (line.x + line.width, line.y, line.colour) == (glyph.x, glyph.y, glyph.colour) =>
                {
                    line.width += glyph.width;
                    line.text.push_str(&text);
                }
                _ => texts.push(Shape { text: text.into(), ..glyph }),
            }
        }
        Item::Sprite(..) => unreachable!("the tax form has no sprite"),
    });
    [fills, texts]
}

/// Any letter will do, as the font is ours.
fn character(index: usize) -> char {
    ('A'..='Z').chain('a'..='z').chain('Ā'..).nth(index).expect("there are enough letters")
}

fn font(bitmaps: &[Bitmap]) -> &'static BitmapFont {
    fn leaked<T>(items: impl Iterator<Item = T>) -> Slice<'static, T> {
        Slice::from_slice(items.collect::<Vec<T>>().leak())
    }
    // Slint's own compiler trims a glyph to its ink, and gives places in 64ths of a pixel, up from the baseline.
    let glyph = |(width, bitmap): &Bitmap| {
        let ink = bitmap.iter().fold(0, |ink, row| ink | row);
        let columns = ink.trailing_zeros() as i16..32 - ink.leading_zeros() as i16;
        let bottom = bitmap.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1);
        let rows = &bitmap[bitmap.iter().position(|&row| row != 0).unwrap_or(0)..bottom];
        BitmapGlyph {
            x: 64 * columns.start,
            y: 64 * (10 - bottom as i16),
            width: columns.len() as i16,
            height: rows.len() as i16,
            x_advance: 64 * *width as i16,
            data: leaked(
                rows.iter().flat_map(|&row| columns.clone().map(move |x| (row >> x & 1) as u8 * 255)),
            ),
        }
    };
    let entry = |index: usize| CharacterMapEntry { code_point: character(index), glyph_index: index as u16 };
    Box::leak(Box::new(BitmapFont {
        family_name: Slice::from_slice(b"Labcade"),
        character_map: leaked((0..bitmaps.len()).map(entry)),
        units_per_em: 10.0,
        ascent: 10.0,
        descent: 0.0,
        x_height: 5.0,
        cap_height: 7.0,
        glyphs: leaked(
            [BitmapGlyphs { pixel_size: 10, glyph_data: leaked(bitmaps.iter().map(glyph)) }].into_iter(),
        ),
        weight: 400,
        italic: false,
        sdf: false,
    }))
}
