//! A frame's shapes, gathered as a user of another library would hold them.

use labcade_core::__trace::{Area, Item, sprite_pixel};
use labcade_core::App;

pub type Rgb = [u8; 3];
/// A character's width, and its rows.
pub type Bitmap = (i32, Vec<u32>);

pub enum Step {
    /// Rectangles that follow one another in one colour.
    Fills(Rgb, Vec<Area>),
    /// A run of characters.
    Text(Area, Rgb, Vec<Bitmap>),
    Sprite(Area, &'static [u64]),
}

pub fn of(app: &App) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    app.__trace(&mut |item| match (item, steps.last_mut()) {
        (Item::Fill(area, colour), Some(Step::Fills(last, areas))) if colour == *last => areas.push(area),
        (Item::Fill(area, colour), _) => steps.push(Step::Fills(colour, vec![area])),
        (Item::Glyph([x, y, width, _], bitmap, colour), Some(Step::Text(run, last, bitmaps)))
            if (x, y, colour) == (run[0] + run[2], run[1], *last) =>
        {
            run[2] += width;
            bitmaps.push((width, bitmap.to_vec()));
        }
        (Item::Glyph(area, bitmap, colour), _) => {
            steps.push(Step::Text(area, colour, vec![(area[2], bitmap.to_vec())]))
        }
        (Item::Sprite(area, rows), _) => steps.push(Step::Sprite(area, rows)),
    });
    steps
}

impl Step {
    /// The colour at a place within a text or a sprite, unless it is clear. This screen scales neither.
    pub fn pixel(&self, x: usize, y: usize) -> Option<Rgb> {
        match self {
            Self::Fills(colour, _) => Some(*colour),
            Self::Text(_, colour, bitmaps) => {
                let mut dots =
                    bitmaps.iter().flat_map(|(width, rows)| (0..*width).map(move |x| rows[y] >> x & 1));
                (dots.nth(x) == Some(1)).then_some(*colour)
            }
            Self::Sprite(_, rows) => sprite_pixel(rows[y], x),
        }
    }
}
