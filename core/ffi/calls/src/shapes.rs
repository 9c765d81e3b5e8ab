//! The screen as shapes.

use core::ffi::c_char;
use core::ptr;

use labcade_core::kit::Rect;
use labcade_core::{Align, Dots, Shape, TextLine};

use crate::storage::{exclusive, shared};
use crate::text::Sink;
use crate::{LabcadeApp, LabcadeRegion, LabcadeStatus, pointers, status};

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
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_set_sharp(app: *mut LabcadeApp, is_sharp: u32) -> LabcadeStatus {
    status(|| unsafe { exclusive(app) }.map(|app| app.set_sharp(is_sharp != 0)))
}

/// Gives the shapes that touch a region, lowest first, and their `count`. Their texts and dots go in `buffer`, where a
/// sprite takes up to 1,024 bytes. If there are over `most_shapes`, or `bytes` are too few, ask for a smaller region.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_shapes(
    app: *const LabcadeApp,
    region: *const LabcadeRegion,
    shapes: *mut LabcadeShape,
    most_shapes: usize,
    buffer: *mut c_char,
    bytes: usize,
    count: *mut usize,
) -> LabcadeStatus {
    status(|| unsafe {
        pointers::check(shapes)?;
        pointers::check(count)?;
        let mut sink = Sink::new(buffer, bytes)?;
        let mut written: Result<usize, LabcadeStatus> = Ok(0);
        shared(app)?.shapes(pointers::read(region)?.into(), &mut |shape| {
            written = written.and_then(|index| {
                let Some(described) = describe(shape, &mut sink)? else { return Ok(index) };
                if index == most_shapes {
                    return Err(LabcadeStatus::ShortBuffer);
                }
                shapes.add(index).write(described);
                Ok(index + 1)
            });
        });
        pointers::write(count, written?)
    })
}

fn describe(shape: Shape<'_>, sink: &mut Sink) -> Result<Option<LabcadeShape>, LabcadeStatus> {
    Ok(Some(match shape {
        Shape::Fill { area, radius, rgb } => LabcadeShape { radius, ..plain(LABCADE_SHAPE_FILL, area, rgb) },
        Shape::Text(line) => lettered(LABCADE_SHAPE_TEXT, line, sink)?,
        Shape::Caret(rest) => lettered(LABCADE_SHAPE_CARET, rest, sink)?,
        Shape::Sprite { area, dots } => LabcadeShape {
            side: dots.side(),
            dots: put_dots(dots, sink)?,
            ..plain(LABCADE_SHAPE_SPRITE, area, [0; 3])
        },
        Shape::Line { from: (left, top), to: (right, bottom), rgb } => {
            plain(LABCADE_SHAPE_LINE, Rect { left, top, right, bottom }, rgb)
        }
        _ => return Ok(None),
    }))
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

fn put_dots(dots: Dots<'_>, sink: &mut Sink) -> Result<*const u8, LabcadeStatus> {
    let start = sink.place();
    for row in 0..dots.side() {
        for column in 0..dots.side() {
            sink.put(
                &dots.rgb(column, row).map_or([0; 4], |[red, green, blue]| [red, green, blue, u8::MAX]),
            )?;
        }
    }
    Ok(start.cast())
}
