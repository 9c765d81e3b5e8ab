//! What is drawn in a field, which may be less than its words say.

use std::prelude::rust_2024::*;

use super::layout::{HEIGHTS, WIDTHS};
use crate::gfx::{Glyph, Rect, Shape};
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
        _ if field.union(area) != field => {}
        Shape::Text { glyphs, font, .. } => {
            let letter =
                |glyph: &Glyph| letters.clone().find(|&letter| Glyph::of(letter) == *glyph).unwrap_or('?');
            let mut left = area.left;
            for letter in glyphs.iter().map(letter) {
                marks.push((left, letter));
                left += font.width_of(letter);
            }
        }
        Shape::Fill { .. } if area.width() == 1 => marks.push((area.left, '|')),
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

#[test]
fn a_point_that_may_mark_thousands_gets_a_warning_beside_the_result_on_any_screen() {
    let warning = ": read as 85.00. For thousands, leave out the point";
    for (program, keys, caption) in
        [(Program::TaxResident, "↓", "Income"), (Program::WeeklyPay, "↑", "Fri (B)")]
    {
        let mut app = App::in_program(program);
        app.press(keys).press("85.00").lacks(&[caption, ": read"].concat()).press("0↑");
        app.shows(&[caption, warning].concat());
        for (width, height) in WIDTHS.into_iter().flat_map(|width| HEIGHTS.map(|height| (width, height))) {
            app.set_screen_size(width, height).unwrap();
            for controls in [crate::Controls::Keyboard, crate::Controls::Touch] {
                app.set_controls(controls);
                super::check_layout(&app);
            }
        }
    }
}
