//! Finding a cell that vanishes on the smallest mono panel.

use core::fmt::Display;

use super::Mistake;
use crate::gfx::Digest;
use crate::kit::Text;
use crate::{App, Item, Programs, Region, Role, Theme};

const PANEL: Region = Region { x: 0, y: 0, width: 128, height: 64 };
type Frame = [u16; PANEL.width as usize * PANEL.height as usize];

/// What tells one cell from another.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Appearance {
    words: Digest,
    in_colour: Digest,
    in_mono: Digest,
}

/// A cell cannot be seen if it differs from the board's commonest cells in words and in colour, and yet not in mono.
pub(super) fn check_cells(app: &App<impl Programs>) -> Result<(), Mistake> {
    if app.screen() != PANEL || app.bearings.board_size == (0, 0) {
        return Ok(());
    }
    let in_colour = frame(app, Theme::Dark);
    let in_mono = frame(app, Theme::Mono);
    let look_of = |cell: &Item<'_>| Appearance {
        words: cell.value.map_or(Digest::START, digest_of_words),
        in_colour: digest_of_pixels(&in_colour, cell.area),
        in_mono: digest_of_pixels(&in_mono, cell.area),
    };
    let mut counts = heapless::LinearMap::<Appearance, u32, 64>::new();
    app.words(|item| {
        if item.role == Role::Cell {
            let look = look_of(&item);
            _ = counts.insert(look, counts.get(&look).map_or(1, |count| count + 1));
        }
    });
    let Some((&common, _)) = counts.iter().max_by_key(|&(_, count)| count) else { return Ok(()) };
    let mut mistake = None;
    app.words(|item| {
        let Some(look) = (item.role == Role::Cell).then(|| look_of(&item)) else { return };
        if look.words != common.words && look.in_colour != common.in_colour && look.in_mono == common.in_mono
        {
            mistake.get_or_insert(Mistake::saying(format_args!(
                "at 128 × 64 in mono, \"{}\" cannot be seen: give it a lighter or a darker colour",
                item.text
            )));
        }
    });
    mistake.map_or(Ok(()), Err)
}

fn frame(app: &App<impl Programs>, theme: Theme) -> Frame {
    let (mut app, mut frame): (_, Frame) = (app.clone(), [0; size_of::<Frame>() / 2]);
    app.set_theme(theme);
    _ = app.draw(PANEL, &mut frame);
    frame
}

fn digest_of_pixels(frame: &Frame, Region { x, y, width, height }: Region) -> Digest {
    let rows = frame.chunks(PANEL.width.into()).skip(y.into()).take(height.into());
    let pixels = rows.flat_map(|row| row.iter().skip(x.into()).take(width.into()));
    pixels.fold(Digest::START, |digest, &pixel| digest.with(pixel.into()))
}

fn digest_of_words(words: &dyn Display) -> Digest {
    let mut digest = Digest::START;
    format_args!("{words}").write(&mut |character| digest = digest.with(character.into()));
    digest
}
