//! A frame's shapes, gathered as a user of another library would hold them.
//!
//! A shape names its characters and not their dots, so each image is cut from the app's own frame.

use std::ops::Range;

use labcade_core::kit::Rect;
use labcade_core::{App, Region, Shape};

pub type Rgb = [u8; 3];
/// Left, top, width and height.
pub type Area = [i32; 4];

/// Pixels at a place on the screen, row after row. `None` is clear.
pub struct Image {
    pub area: Area,
    pub pixels: Vec<Option<Rgb>>,
}

pub enum Step {
    /// Rectangles that follow one another in one colour.
    Fills(Rgb, Vec<Area>),
    /// A line of text as a whole, and each of its characters.
    Text(Rgb, Image, Vec<Image>),
    Sprite(Image),
}

struct Scene {
    /// The finished frame.
    frame: Vec<Rgb>,
    /// The frame as the fills so far have left it.
    ground: Vec<Rgb>,
    steps: Vec<Step>,
}

pub fn of(app: &App) -> Vec<Step> {
    let ground: Vec<Rgb> = vec![[0; 3]; Region::SCREEN.pixel_count()];
    let mut scene = Scene { frame: ground.clone(), ground, steps: Vec::new() };
    assert!(app.draw(Region::SCREEN, &mut scene.frame).is_ok());
    app.shapes(Region::SCREEN, |shape| match shape {
        Shape::Fill { area, radius, rgb } => scene.add_rounded(area, radius, rgb),
        Shape::Text(line) | Shape::Caret(line) => scene.add_text(line.area, line.rgb),
        Shape::Sprite { area, .. } => scene.add_sprite(area),
        _ => panic!("Rally's screen has no lines"),
    });
    scene.steps
}

fn index(x: i32, y: i32) -> usize {
    (y * i32::from(Region::SCREEN.width) + x) as usize
}

/// From the first of `places` to just past the last.
fn span(places: impl Iterator<Item = i32> + Clone) -> Option<Range<i32>> {
    Some(places.clone().min()?..places.max()? + 1)
}

impl Scene {
    /// A panel cuts a corner by one pixel less than its radius, and by half as much in each row after the first.
    fn add_rounded(&mut self, area: Rect, radius: i32, rgb: Rgb) {
        let corner = (radius - 1).max(0);
        for row in 0..corner {
            let cut = (corner >> row).max(1);
            for y in [area.top + row, area.bottom - 1 - row] {
                self.add_fill([area.left + cut, y, area.width() - 2 * cut, 1], rgb);
            }
        }
        self.add_fill([area.left, area.top + corner, area.width(), area.height() - 2 * corner], rgb);
    }

    fn add_fill(&mut self, area: Area, rgb: Rgb) {
        let [left, top, width, height] = area;
        for y in top..top + height {
            self.ground[index(left, y)..][..width as usize].fill(rgb);
        }
        match self.steps.last_mut() {
            Some(Step::Fills(last, areas)) if *last == rgb => areas.push(area),
            _ => self.steps.push(Step::Fills(rgb, vec![area])),
        }
    }

    /// A blank column parts one character from the next.
    fn add_text(&mut self, area: Rect, rgb: Rgb) {
        let ink = |x: i32, y: i32| self.over_the_fills(x, y).filter(|&pixel| pixel == rgb);
        let Some((columns, rows)) = inked(area, &ink) else { return };
        let has_ink = |x: i32| rows.clone().any(|y| ink(x, y).is_some());
        let lefts = columns.clone().filter(|&x| x == columns.start || has_ink(x) && !has_ink(x - 1));
        let edges: Vec<i32> = lefts.chain([columns.end]).collect();
        let characters = edges.windows(2).map(|edges| cut(edges[0]..edges[1], rows.clone(), &ink)).collect();
        self.steps.push(Step::Text(rgb, cut(columns, rows, &ink), characters));
    }

    fn add_sprite(&mut self, area: Rect) {
        let ink = |x: i32, y: i32| self.over_the_fills(x, y);
        if let Some((columns, rows)) = inked(area, &ink) {
            self.steps.push(Step::Sprite(cut(columns, rows, &ink)));
        }
    }

    fn over_the_fills(&self, x: i32, y: i32) -> Option<Rgb> {
        let pixel = self.frame[index(x, y)];
        (pixel != self.ground[index(x, y)]).then_some(pixel)
    }
}

/// The pixel that a text or a sprite has at a place, unless it is clear.
type Ink<'a> = &'a dyn Fn(i32, i32) -> Option<Rgb>;

/// The columns and the rows of `area` that have ink.
fn inked(area: Rect, ink: Ink<'_>) -> Option<(Range<i32>, Range<i32>)> {
    let places = (area.top..area.bottom).flat_map(|y| (area.left..area.right).map(move |x| (x, y)));
    let inked = places.filter(|&(x, y)| ink(x, y).is_some());
    Some((span(inked.clone().map(|(x, _)| x))?, span(inked.map(|(_, y)| y))?))
}

fn cut(columns: Range<i32>, rows: Range<i32>, ink: Ink<'_>) -> Image {
    let area = [columns.start, rows.start, columns.len() as i32, rows.len() as i32];
    Image { area, pixels: rows.flat_map(|y| columns.clone().map(move |x| ink(x, y))).collect() }
}
