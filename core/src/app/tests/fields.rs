//! What is drawn in a field, which may be less than its words say.

use std::prelude::rust_2024::*;

use super::layout::{HEIGHTS, WIDTHS};
use crate::gfx::{Glyph, Paint, Rect, Setting};
use crate::{App, Program};

/// The text in the tax form's field that starts so, with `|` for the caret.
fn drawn(app: &App, start: &str) -> String {
    drawn_in(app, Rect::of(app.item(start).area))
}

fn drawn_in(app: &App, field: Rect) -> String {
    let (mut marks, letters) = (Vec::new(), (' '..='~').chain(['…']));
    app.read_shapes(field, &mut |area, shape| match shape {
        // A dialog hides the form under it.
        _ if field.union(area) == area => marks.clear(),
        Paint::Caret(rest) => marks.push((rest.caret_in(area).left, '|')),
        _ if field.union(area) != field => {}
        Paint::Text(lettering) => {
            let Setting { glyphs, font, ink: area, .. } = lettering.set_in(area).unwrap();
            let letter =
                |glyph: &Glyph| letters.clone().find(|&letter| Glyph::of(letter) == *glyph).unwrap_or('?');
            let mut left = area.left;
            for letter in glyphs.iter().map(letter) {
                marks.push((left, letter));
                left += font.width_of(letter);
            }
        }
        _ => {}
    });
    marks.sort();
    marks.into_iter().map(|(_, mark)| mark).collect()
}

#[test]
fn a_long_name_scrolls_to_keep_the_caret_in_sight() {
    let mut app = App::in_program(Program::TaxResident);
    for (keys, expected) in [
        ("abcdefghijklmno", "abcdefghijklmno|"),
        ("p", "…defghijklmnop|"),
        ("qrstuvwxyz←", "…opqrstuvwxy|…"),
        ("←←←←←←←", "…fghijklmnopqr|…"),
        ("⇱", "|abcdefghijklm…"),
        ("⇲↓", "abcdefghijklm…"),
    ] {
        assert_eq!(drawn(app.press(keys), "Name"), expected);
    }
}

#[test]
fn an_amount_gives_up_its_commas_before_a_digit() {
    for (typed, expected) in [
        ("1234.5", "1,234.50"),
        ("999999999.99", "999,999,999.99"),
        ("10000000000", "10000000000.00"),
        ("999999999999.99", "999999999999.99"),
        ("1x", "!1x"),
    ] {
        assert_eq!(
            drawn(App::in_program(Program::TaxResident).press("↓").press(typed).press("↓"), "Income"),
            expected
        );
    }
}

#[test]
fn the_caret_goes_while_the_cursor_is_on_a_button() {
    let mut app = App::in_program(Program::TaxResident);
    assert_eq!(drawn(app.press("↓12"), "Income"), "12|");
    assert_eq!(drawn(app.press("→"), "Income"), "12");
}

#[test]
fn the_keypad_shows_the_field_that_it_types_into() {
    let mut app = App::in_program(Program::TaxResident);
    let items = app.press("↓98").click("Keypad|7").items();
    let copy = items.iter().rfind(|item| item.text == "Income: 987").unwrap();
    assert_eq!(drawn_in(&app, Rect::of(copy.area)), "987|");
}

const TWO_MEANINGS: &str = ": for thousands, leave out the point; for cents, use two decimals";

#[test]
fn an_amount_with_two_meanings_gives_no_result_until_it_is_settled() {
    let tax = |income: &str| App::in_program(Program::TaxResident).press("↓").press(income).clone();
    for income in ["85.000", "85.500", " 1250.000", "€85.000", "Rs.85.000", "85.000 kr"] {
        let mut app = tax(income);
        app.lacks("Tax:");
        assert_eq!(app.problem().unwrap().to_string(), ["Income", TWO_MEANINGS].concat());
    }
    tax("85.000⌫").shows("Tax: 12.75");
    tax("85.000←←←⌫").shows("Tax: 12,750.00");
    for (income, meaning) in [("85,000", "85,000.00"), ("85.000,00", "85,000.00"), ("0.500", "0.50")] {
        tax(income).shows(&["Chargeable: ", meaning].concat());
    }
    App::in_program(Program::WeeklyPay).press("↓↓1.500").lacks("Total").press("⌫").shows("Total A: 1.50");
}

#[test]
fn an_amount_with_two_meanings_says_how_to_write_each_on_any_screen() {
    for (program, keys, caption) in
        [(Program::TaxResident, "↓", "Income"), (Program::WeeklyPay, "↑", "Fri (B)")]
    {
        let mut app = App::in_program(program);
        app.press(keys).press("85.00").lacks(&[caption, ": for"].concat()).press("0↑");
        app.shows(&[caption, TWO_MEANINGS].concat());
        for (width, height) in WIDTHS.into_iter().flat_map(|width| HEIGHTS.map(|height| (width, height))) {
            app.set_screen_size(width, height).unwrap();
            for controls in super::layout::EVERY_CONTROLS {
                app.set_controls(controls);
                super::check_layout(&app);
                // On the lowest screens the problem is a row, a scroll or two away.
                let mut scrolled = app.clone();
                for _ in 0..3 {
                    if !scrolled.texts().iter().any(|text| text.ends_with(TWO_MEANINGS)) {
                        crate::kit::kind::Effects::scroll(
                            &mut scrolled,
                            crate::kit::layout::Pane::Rows,
                            crate::kit::Turn::Forward,
                        );
                        scrolled.settle();
                    }
                }
                scrolled.shows(&[caption, TWO_MEANINGS].concat());
            }
        }
    }
}
