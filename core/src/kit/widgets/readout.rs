//! A device's main reading, in digits that grow to the room that the rows leave.
//!
//! The digits are made of seven bars, so they need no font and can have any size.

use crate::gfx::{Canvas, Colour, Rect, Style, divided};
use crate::kit::layout::Pane;
use crate::kit::{Text, Ui, Written};

/// The bars of each digit, from the lowest bit: the top, the two on the right, the bottom, the two on the left from
/// below, and the middle.
const BARS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MIDDLE_BAR: u8 = 0x40;

// Lengths are in sixteenths of a digit's height. A width has the space that follows.
const DIGIT_WIDTH: i32 = 11;
const MARK_WIDTH: i32 = 5;

/// The digits and marks at the start of a value. A longer number is set as ordinary text.
type Digits = heapless::Vec<u8, 16, u8>;

impl Ui<'_> {
    /// A reading that leads the screen and stays in sight. Its digits grow to the room that the rows leave, which
    /// several readouts share. One that would crowd out the rows becomes a row.
    ///
    /// The digits, `-`, `.`, `,` and `:` at the start of `value` are large, and the rest is its unit. In the words it is
    /// `Caption: value`.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// fn view_meter(ui: &mut Ui, millivolts: i32) {
    ///     ui.readout("Output", Unit::new(3, " V").of(millivolts));
    /// }
    /// ```
    pub fn readout(&mut self, caption: impl Text, value: impl Text) {
        self.add_readout(&caption, &value);
    }

    fn add_readout(&mut self, caption: &dyn Text, value: &dyn Text) {
        let layout = self.layout;
        let index = self.readout_count;
        let line = layout.scale.answer.line_height;
        if self.is_skipping() {
            return;
        }
        if (index + 1) * line > layout.screen_height / 2 {
            return self.figure(caption, value);
        }
        self.readout_count += 1;
        let least_height = ((index + 1) * line).max((2 * (index + 1) * line).min(layout.screen_height / 3));
        self.note(|measured| {
            measured.plan.has_rows = true;
            measured.plan.readouts = index + 1;
            measured.plan.least_readouts_height = least_height;
        });
        let scale = &layout.scale;
        // A readout lines up with the rows, unless they share their width with the details.
        let mut place = match layout.has(Pane::Details) {
            true => layout.readouts.inset(scale.margin, 0),
            false => layout.viewports.of(Pane::Rows).projected_on(layout.readouts),
        };
        let height = divided(place.height(), layout.measured.plan.readouts);
        place.cut_top(index * height);
        let area = if self.is_covered {
            Rect::NOWHERE
        } else {
            place.cut_top(height).inset(0, scale.step.max(scale.lead))
        };
        self.describe(None, area, caption, Some(value));
        if self.canvas.sees(area) {
            self.draw_readout(area, caption, value);
        }
    }

    fn draw_readout(&mut self, mut area: Rect, caption: &dyn Text, value: &dyn Text) {
        let scale = &self.layout.scale;
        let mut digits = Digits::new();
        let mut has_ended = false;
        value.write(&mut |next| {
            has_ended = has_ended
                || !matches!(next, '0'..='9' | '-' | '.' | ',' | ':')
                || digits.push(next as u8).is_err()
        });
        if digits.is_full() {
            digits.clear();
        }
        let unit = Written(|out| {
            let mut before = digits.len();
            value.write(&mut |next| match before.checked_sub(1) {
                Some(fewer) => before = fewer,
                None => out(next),
            })
        });
        let unit_font = if area.height() < 3 * scale.line { scale.body } else { scale.typeface.heading() };
        let unit_width = scale.body.width(&unit).max(unit_font.width(&unit));
        let sixteenths: i32 = digits.iter().map(|&next| width_of(next)).sum();
        let height_in = |room: Rect| room.height().min(divided(16 * (room.width() - unit_width), sixteenths));

        // The caption goes beside the digits or above them, whichever leaves them larger.
        let mut beside = area;
        let mut below = area;
        let left = beside.cut_left(scale.body.width(caption) + scale.padding);
        let top = below.cut_top(scale.line);
        let goes_above = height_in(below) > height_in(beside) && below.height() >= scale.line;
        self.canvas.text(if goes_above { top } else { left }, Style::left(Colour::Quiet), caption);
        area = if goes_above { below } else { beside };

        let height = height_in(area);
        if height < scale.line * 3 / 4 {
            return self.canvas.text_in(scale.banner(), area, Style::right(Colour::Accent), value);
        }
        area = area.centred(area.width(), height);
        let mut unit_place = area.cut_right(unit_width);
        let unit_line = unit_place.cut_top(unit_font.line_height.min(height));
        self.canvas.text_in(unit_font, unit_line, Style::left(Colour::Accent), &unit);
        for &next in digits.iter().rev() {
            draw_character(&mut self.canvas, area.cut_right(width_of(next) * height / 16), next);
        }
    }
}

fn width_of(character: u8) -> i32 {
    if matches!(character, b'.' | b',' | b':') { MARK_WIDTH } else { DIGIT_WIDTH }
}

fn draw_character(canvas: &mut Canvas<'_>, mut place: Rect, character: u8) {
    let thickness = (place.height() + 4) / 8;
    place.cut_right(thickness);
    let dot = Rect::new(place.left, place.bottom - thickness, thickness, thickness);
    let mut draw = |area: Rect| canvas.rounded(area, Colour::Accent);
    let bars = match character {
        // In its usual place, a 1 would read as a part of the next digit.
        b'1' => return draw(place.centred(thickness, place.height())),
        b'.' => return draw(dot),
        b',' => return draw(Rect { top: dot.top - thickness, right: dot.right - thickness / 3, ..dot }),
        b':' => {
            return [1, 3].into_iter().for_each(|fifths| draw(dot.moved(0, -fifths * place.height() / 5)));
        }
        digit => BARS.get(usize::from(digit.wrapping_sub(b'0'))).copied().unwrap_or(MIDDLE_BAR),
    };
    // The upright bars run into the corners, so that a small digit is one unbroken stroke.
    let middle = place.centred(place.width(), thickness);
    let (upper, lower) = (Rect { bottom: middle.bottom, ..place }, Rect { top: middle.top, ..place });
    let areas = [
        { place }.cut_top(thickness),
        { upper }.cut_right(thickness),
        { lower }.cut_right(thickness),
        { place }.cut_bottom(thickness),
        { lower }.cut_left(thickness),
        { upper }.cut_left(thickness),
        middle,
    ];
    for (bit, area) in areas.into_iter().enumerate() {
        if bars >> bit & 1 == 1 {
            draw(area);
        }
    }
}
