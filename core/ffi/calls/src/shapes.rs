//! The screen as shapes.

use core::ffi::c_char;
use core::ptr;

use labcade_core::kit::Rect;
use labcade_core::{Align, Dots, Programs, Shape, TextLine};

use crate::list::List;
use crate::storage::{exclusive, shared};
use crate::text::Sink;
use crate::{Done, LabcadeApp, LabcadeRegion, LabcadeStatus, pointers};

/// A shape: a filled rectangle. Later releases may add more kinds, which you should pass over.
pub const LABCADE_SHAPE_FILL: u32 = 0;
/// A shape: one line of text. Set it smaller if it is wider than its area.
pub const LABCADE_SHAPE_TEXT: u32 = 1;
/// A shape: a caret, one pixel wide, just before where its text would start. That text is the end of the last one.
pub const LABCADE_SHAPE_CARET: u32 = 2;
/// A shape: pixel art, which should fill its square with hard edges.
pub const LABCADE_SHAPE_SPRITE: u32 = 3;
/// A shape: a line, one pixel wide, from the middle of the pixel at `left`, `top` to that of the one at `right`, `bottom`.
pub const LABCADE_SHAPE_LINE: u32 = 4;

/// Where text goes within its area.
pub const LABCADE_ALIGN_LEFT: u32 = 0;
/// Where text goes within its area.
pub const LABCADE_ALIGN_CENTRE: u32 = 1;
/// Where text goes within its area.
pub const LABCADE_ALIGN_RIGHT: u32 = 2;

/// One thing to draw, clipped to its area. Lengths are in the screen's pixels. What its kind does not use is 0 or null.
#[repr(C)]
pub struct LabcadeShape {
    /// One of the `LABCADE_SHAPE_` values.
    kind: u32,
    /// 0xRRGGBB.
    rgb: u32,
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
    /// The radius of a fill's corners.
    radius: i32,
    /// The row on which text stands.
    baseline: i32,
    /// How far a capital rises above the baseline. The layout has measured text in Helvetica.
    capital_height: i32,
    /// One of the `LABCADE_ALIGN_` values.
    align: u32,
    is_bold: u32,
    /// How many dots a sprite has each way.
    side: i32,
    /// UTF-8 in any script, with a NUL after it.
    text: *const c_char,
    /// A sprite's rows of dots, each as red, green, blue and 0 or 255 for how opaque it is.
    dots: *const u8,
}

/// Says whether you draw the shapes, and not the app's pixels. A change then covers all the room of a text or a sprite.
pub unsafe fn labcade_set_sharp<P: Programs>(app: *mut LabcadeApp, is_sharp: u32) -> Done {
    unsafe { exclusive::<P>(app) }.map(|app| app.set_sharp(is_sharp != 0))
}

/// Gives the shapes that touch a region, lowest first, and their `count`. Their texts and dots go in `buffer`, where a
/// sprite takes up to 1,024 bytes. If there are over `most_shapes`, or `bytes` are too few, ask for a smaller region.
pub unsafe fn labcade_shapes<P: Programs>(
    app: *const LabcadeApp,
    region: *const LabcadeRegion,
    shapes: *mut LabcadeShape,
    most_shapes: usize,
    buffer: *mut c_char,
    bytes: usize,
    count: *mut usize,
) -> Done {
    let app = unsafe { shared::<P>(app) }?;
    let region = unsafe { pointers::read(region) }?;
    let mut list = unsafe { List::new(shapes, most_shapes, buffer, bytes, count) }?;
    app.shapes(region.into(), |shape| match shape {
        Shape::Fill { area, radius, rgb } => {
            list.add(|_| Ok(LabcadeShape { radius, ..plain(LABCADE_SHAPE_FILL, area, rgb) }))
        }
        Shape::Text(line) => list.add(|sink| lettered(LABCADE_SHAPE_TEXT, line, sink)),
        Shape::Caret(rest) => list.add(|sink| lettered(LABCADE_SHAPE_CARET, rest, sink)),
        Shape::Sprite { area, dots } => list.add(|sink| sprite(area, dots, sink)),
        Shape::Line { from: (left, top), to: (right, bottom), rgb } => {
            list.add(|_| Ok(plain(LABCADE_SHAPE_LINE, Rect { left, top, right, bottom }, rgb)));
        }
        _ => {}
    });
    list.finish()
}

fn plain(kind: u32, Rect { left, top, right, bottom }: Rect, [red, green, blue]: [u8; 3]) -> LabcadeShape {
    LabcadeShape {
        kind,
        rgb: u32::from_be_bytes([0, red, green, blue]),
        left,
        top,
        right,
        bottom,
        radius: 0,
        baseline: 0,
        capital_height: 0,
        align: 0,
        is_bold: 0,
        side: 0,
        text: ptr::null(),
        dots: ptr::null(),
    }
}

fn lettered(kind: u32, line: TextLine<'_>, sink: &mut Sink) -> Result<LabcadeShape, LabcadeStatus> {
    Ok(LabcadeShape {
        baseline: line.baseline,
        capital_height: line.capital_height,
        align: match line.align {
            Align::Left => LABCADE_ALIGN_LEFT,
            Align::Centre => LABCADE_ALIGN_CENTRE,
            Align::Right => LABCADE_ALIGN_RIGHT,
        },
        is_bold: line.is_bold.into(),
        text: sink.put_text(line.text)?,
        ..plain(kind, line.area, line.rgb)
    })
}

fn sprite(area: Rect, dots: Dots<'_>, sink: &mut Sink) -> Result<LabcadeShape, LabcadeStatus> {
    let start = sink.next;
    for row in 0..dots.side() {
        for column in 0..dots.side() {
            sink.put(
                &dots.rgb(column, row).map_or([0; 4], |[red, green, blue]| [red, green, blue, u8::MAX]),
            )?;
        }
    }
    Ok(LabcadeShape { side: dots.side(), dots: start.cast(), ..plain(LABCADE_SHAPE_SPRITE, area, [0; 3]) })
}
