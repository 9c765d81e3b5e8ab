//! Whether each text on a screen can be read, in every theme.

use std::format;
use std::prelude::rust_2024::*;

use crate::gfx::{Colour, Paint, Palette, Raster, Rect, Setting};
use crate::{App, Theme};

const LEAST_CONTRAST_IN_HUNDREDTHS: u32 = 450;

/// The pixels of a 2 × 2 block of `colour`, as a fill or as text.
fn block(theme: Theme, colour: Colour, is_text: bool) -> [[u8; 3]; 4] {
    let (mut pixels, view) = ([[0; 3]; 4], Rect::new(0, 0, 2, 2));
    let shape = match is_text {
        true => Paint::Stripes { colour, tooth: 1, pitch: 1 },
        false => Paint::Fill { colour, corner: 0 },
    };
    let mut palette = Palette::DARK;
    palette.theme = theme;
    Raster::paint(
        &mut pixels,
        view,
        &palette,
        |red, green, blue| [red, green, blue],
        |sink| sink(view, &shape),
    );
    pixels
}

/// By the formula of WCAG 2.
#[expect(clippy::float_arithmetic, reason = "only a test does this")]
fn contrast_in_hundredths(first: [u8; 3], second: [u8; 3]) -> u32 {
    let [first, second] = [first, second].map(|rgb| {
        let [red, green, blue] = rgb.map(|channel| match f64::from(channel) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    (100.0 * first.max(second) / first.min(second)) as u32
}

fn check_contrast(ink: Colour, ground: Colour) -> Result<(), String> {
    for theme in [Theme::Dark, Theme::Light, Theme::Mono] {
        for pixel in block(theme, ground, false) {
            let contrast = contrast_in_hundredths(block(theme, ink, true)[0], pixel);
            if contrast < LEAST_CONTRAST_IN_HUNDREDTHS {
                return Err(format!("{ink:?} on {ground:?} has a contrast of {contrast}% in {theme:?}"));
            }
        }
    }
    Ok(())
}

/// Each text stands out from all that is under it, and touches no other text and no edge of the screen.
pub(super) fn check_legibility(app: &App) -> Result<(), String> {
    let screen = Rect::of(app.screen());
    let (mut fills, mut texts) = (Vec::<(Rect, Colour)>::new(), Vec::<Rect>::new());
    let (mut pairs, mut fault) = (Vec::new(), None);
    app.read_shapes(screen, &mut |area, shape| match *shape {
        Paint::Fill { colour, .. } => {
            texts.retain(|text| !text.overlaps(area));
            fills.push((area, colour));
        }
        Paint::Text(lettering) => {
            let Some(Setting { ink: area, .. }) = lettering.set_whole(area) else {
                return fault = Some(format!("the text in {area:?} is cut"));
            };
            let colour = lettering.style.colour;
            if area.intersection(screen).is_none() {
                return;
            }
            let lowest = fills.iter().rposition(|(fill, _)| fill.union(area) == *fill).unwrap_or(0);
            let grounds = fills[lowest..].iter().filter(|(fill, _)| fill.overlaps(area));
            for pair in grounds.map(|&(_, ground)| (colour, ground)) {
                pairs.extend(Some(pair).filter(|pair| !pairs.contains(pair)));
            }
            if area.left == 0 || area.top == 0 || area.right >= screen.right {
                fault = Some(format!("the text in {area:?} touches the edge"));
            } else if let Some(other) = texts.iter().find(|other| other.overlaps(area.inset(-1, 0))) {
                fault = Some(format!("the texts in {area:?} and {other:?} touch"));
            }
            texts.push(area);
        }
        _ => {}
    });
    fault.map_or_else(|| pairs.into_iter().try_for_each(|(ink, ground)| check_contrast(ink, ground)), Err)
}

#[test]
fn every_tone_stands_out_from_every_background_and_a_poor_pair_is_caught() {
    for ink in [Colour::Text, Colour::Quiet, Colour::Accent, Colour::Good, Colour::Bad] {
        for ground in [Colour::Page, Colour::Panel, Colour::Well] {
            assert_eq!(check_contrast(ink, ground), Ok(()));
        }
    }
    assert_eq!(contrast_in_hundredths([0; 3], [255; 3]) / 10, 210);
    assert!(check_contrast(Colour::Gold, Colour::Page).unwrap_err().ends_with("in Light"));
    assert!(check_contrast(Colour::White, Colour::Slate).unwrap_err().ends_with("in Mono"));
}
