use labcade_core::kit::*;
use labcade_core::testing::User;
use labcade_core::{App, Controls};

use crate::{frame, lit, press};

const LABELS: [&str; 7] = [
    "Alphabetical",
    "Bibliography",
    "Caterpillars",
    "Dictionaries",
    "Encyclopedia",
    "Fingerprints",
    "Grasshoppers",
];

#[derive(Clone, Debug, Default)]
struct Free;

impl Check for Free {
    type Value = ();
    type Problem = &'static str;

    fn read(&self, _: &str) -> Result<(), &'static str> {
        Ok(())
    }
}

/// More of everything than a screen has room for.
#[derive(Clone, Debug, Default)]
struct Long {
    note: Field<Free, 255>,
    done: Option<Id>,
}

impl Program for Long {
    fn view(&self, ui: &mut Ui) {
        ui.field(Id::new(0), "A caption that is much too long to stand beside its field", &self.note);
        for number in 1..=60 {
            ui.paragraph(
                Tone::Plain,
                text!("Some words about button number {}, which take two lines", number),
            );
            ui.button(Id::new(number), text!("Button {}", number));
        }
        ui.paragraph(Tone::Quiet, "word ".repeat(400).as_str());
        ui.paragraph(Tone::Quiet, "The end");
        ui.result("Done", self.done.map_or(0, Id::number));
        for (index, label) in (0..).zip(LABELS) {
            ui.command(Id::new(100).nth(index), label, None);
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Do(id) => self.done = Some(id),
            Action::Edit(_, text) => self.note.set(text),
            _ => {}
        }
    }
}

#[test]
fn the_rows_scroll_to_the_cursor_and_the_result_stays() {
    let mut user = User::<Long>::new();
    for number in 1..=60 {
        assert_eq!(lit(press(&mut user, "↓⏎")), format!("Button {number}"));
        assert!(user.sees(&format!("Done: {number}")));
    }
    assert!(lit(press(&mut user, "↓")).starts_with("A caption"));
}

#[test]
fn scrolling_by_pointer_passes_over_no_row_either_way() {
    for (width, height) in [(240, 240), (333, 401)] {
        let mut user = User::<Long>::new();
        user.app.set_screen_size(width, height).unwrap();
        for way in ["Scroll down", "Scroll up"] {
            let mut unseen = vec!["The end".to_owned()];
            for number in 1..=60 {
                unseen.push(format!("Some words about button number {number}, which take two lines"));
                unseen.push(format!("Button {number}"));
            }
            for _ in 0..30 {
                unseen.retain(|words| !user.sees(words));
                assert!(user.taps(way));
            }
            assert_eq!(unseen, [""; 0]);
        }
    }
}

#[test]
fn a_full_footer_has_the_rest_under_more_and_each_command_works() {
    let mut user = User::<Long>::new();
    user.app.set_controls(Controls::Touch);
    for (number, label) in (100..).zip(LABELS) {
        let is_tapped =
            user.taps(label) || ["More", "Scroll down"].iter().any(|way| user.taps(way) && user.taps(label));
        assert!(is_tapped, "{user}");
        assert!(user.sees(&format!("Done: {number}")), "{user}");
    }
    user.app.set_controls(Controls::Buttons);
    user.app.set_screen_size(128, 64).unwrap();
    assert_eq!(lit(press(&mut user, "→→→")), "More");
    assert_eq!(lit(press(&mut user, "⏎↓↓↓↓↓")), "Encyclopedia");
    assert!(press(&mut user, "⏎").sees("Done: 104"), "{user}");
}

#[test]
fn redrawing_only_the_changes_gives_the_whole_frame() {
    let mut user = User::<Long>::new();
    let mut panel = vec![0; 320 * 240];
    for key in "a↓↓↓↓↓↓⏎→⏎⏎→⏎↑↑↑↑↑↑b".chars() {
        let (app, mut strip): (&mut App<_>, _) = (&mut press(&mut user, &key.to_string()).app, [0_u16; 700]);
        while let Some(region) = app.take_change(strip.len()) {
            for (row, y) in
                app.draw(region, &mut strip).unwrap().chunks(region.width.into()).zip(usize::from(region.y)..)
            {
                panel[320 * y + usize::from(region.x)..][..row.len()].copy_from_slice(row);
            }
        }
        assert!(panel == frame(&user), "{key}");
    }
}

#[test]
fn a_field_of_any_text_holds_255_bytes_and_its_keypad_has_digits() {
    let mut user = User::<Long>::new();
    user.app.set_controls(Controls::Touch);
    for key in ["A caption", "a", "7", "OK"] {
        assert!(user.taps(key), "{user}");
    }
    assert!(lit(&user).ends_with(": a7"));
    assert!(press(&mut user, &"x".repeat(254)).sees("This field is full."));
    assert_eq!(user.app.program::<Long>().unwrap().note.text().len(), 255);
    user.presses(Input::Home).presses(Input::Delete).presses(Input::End).presses(Input::Delete);
    assert!(user.app.program::<Long>().unwrap().note.text().starts_with("7x"));
}

#[test]
fn a_figure_of_twenty_lines_has_room_for_them_all() {
    #[derive(Clone, Debug, Default)]
    struct Notes;

    impl Program for Notes {
        fn view(&self, ui: &mut Ui) {
            ui.figure("Notes", ["A note that fills most of a line"; 20].join("\n").as_str());
            ui.paragraph(Tone::Plain, "One line");
        }

        fn act(&mut self, _: Action) {}
    }

    let mut user = User::<Notes>::new();
    user.app.set_screen_size(320, 399).unwrap();
    let mut heights = Vec::new();
    user.app.words(|item| heights.extend((item.id.number() > 0xffff).then_some(item.area.height)));
    assert_eq!(heights[0], 21 * heights[1]);
}
