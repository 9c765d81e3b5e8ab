//! The figures beside the field, and the message below it.

use super::{Remark, Screen, board};
use crate::gfx::{Canvas, Colour, GLYPH_WIDTH, Rect, Style};
use crate::rules::key::Step;
use crate::screens::chrome::count;

const TEXT: Rect = board::AREA.with_sides(board::AREA.right() + 10, 314);
pub(super) const MOVES: Rect = TEXT.strip(52, 10).with_left(TEXT.right() - 60);
pub(super) const HOLES_AROUND: Rect = TEXT.strip(108, 20).with_left(TEXT.right() - 12);
pub(super) const STANDING: Rect = TEXT.strip(150, 40);

pub(super) fn message_area(message: &str) -> Rect {
    Rect::new(board::AREA.left(), 215, message.len() as i32 * GLYPH_WIDTH, 10)
}

#[inline(never)]
pub(super) fn draw(canvas: &mut Canvas<'_>, screen: &Screen) {
    let (game, field) = (&screen.game, screen.game.field());
    let title = Style::left(Colour::Gold).scaled(2);
    canvas.label(TEXT.strip(0, 20), title, "FIND MY");
    canvas.label(TEXT.strip(20, 20), title, if screen.fog { "KEY: FOG" } else { "KEY" });

    count(canvas, TEXT.strip(52, 10), "Moves", game.moves());
    if canvas.sees(TEXT.strip(64, 10)) {
        count(canvas, TEXT.strip(64, 10), "Par", field.par().into());
    }
    count(canvas, TEXT.strip(76, 10), "Holes", field.holes().count().into());
    count(canvas, TEXT.strip(88, 10), "Streak", screen.streak.into());
    if screen.fog {
        canvas.paragraph(TEXT.strip(108, 20), Colour::Grey, &"Holes in the\n8 cells around");
        let holes = field.holes_around(game.player());
        canvas.number(HOLES_AROUND, Style::right(Colour::White).scaled(2), holes.into());
    }
    if canvas.sees(STANDING) {
        draw_standing(canvas, screen);
    }

    let colour = match (game.end(), screen.remark) {
        (Some(Step::Found), _) => Colour::Mint,
        (Some(_), _) => Colour::Red,
        (None, Remark::None) => Colour::White,
        (None, _) => Colour::Gold,
    };
    canvas.label(message_area(screen.message()), Style::left(colour), screen.message());
}

/// How the game was won, or why a win would not add to the streak.
fn draw_standing(canvas: &mut Canvas<'_>, screen: &Screen) {
    let game = &screen.game;
    let how = match (game.was_helped(), screen.is_retry) {
        (true, _) => "with help",
        (false, true) => "on a retry",
        (false, false) => "unaided",
    };
    if game.end() == Some(Step::Found) {
        match game.moves().saturating_sub(game.field().par().into()) {
            0 => canvas.paragraph(STANDING, Colour::Mint, &format_args!("Won {how},\non par!")),
            over => canvas.paragraph(STANDING, Colour::Mint, &format_args!("Won {how},\n{} over par.", over)),
        }
    } else if game.was_helped() || screen.is_retry {
        canvas.paragraph(STANDING, Colour::Grey, &format_args!("A win {how} adds nothing to the streak."));
    }
}
