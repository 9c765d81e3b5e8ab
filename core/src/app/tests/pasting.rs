use std::prelude::rust_2024::*;

use crate::{App, Input, Program};

/// The tax form, after these inputs.
fn tax(inputs: &[Input]) -> App {
    let mut app = App::new(0);
    app.open(Program::TaxResident);
    inputs.iter().for_each(|&input| _ = app.input(input));
    app
}

fn entry_after(mut app: App, text: &str) -> String {
    app.paste(text).unwrap();
    let mut entry = String::new();
    app.words(|item| entry.extend(item.entry.filter(|_| item.has_focus)));
    entry
}

#[test]
fn an_amount_replaces_the_field_as_it_was_written() {
    for (text, entry) in
        [("1,234.50\r\n", "1,234.50"), ("\u{202d}50\u{202c}", "50"), ("-5", "-5"), ("1e3", "1e3")]
    {
        assert_eq!(entry_after(tax(&[Input::Down, Input::Char('7')]), text), entry);
    }
    assert_eq!(entry_after(tax(&[Input::Up]), "1000"), "1000");
}

#[test]
fn an_amount_is_read_through_any_spaces_round_it_and_an_ideographic_full_stop() {
    for text in ["\u{a0}1,000.50\u{a0}", "\u{3000}１０００。５", "1000｡50\u{202f}"] {
        tax(&[Input::Down]).press(text).shows("Chargeable: 1,000.50");
        let mut pasted = tax(&[Input::Down]);
        pasted.paste(text).unwrap();
        pasted.shows("Chargeable: 1,000.50");
    }
}

#[test]
fn a_name_goes_in_at_the_caret_even_if_it_is_a_code() {
    assert_eq!(entry_after(tax(&[Input::Char('!'), Input::Home]), "key-hard-1 陈"), "key-hard-1 陈!");
}

#[test]
fn what_cannot_be_taken_whole_changes_nothing() {
    let (name, income, new_relief) = (&[][..], &[Input::Down, Input::Char('7')][..], &[Input::Up][..]);
    for (inputs, text, words) in [
        (income, "12\t34", "more than one"),
        (new_relief, "12\n34", "more than one"),
        (new_relief, "000000000000000000012", "too long"),
        (income, "12\u{8}34", "control"),
        (name, "A\u{8}", "control"),
        (income, "000000000000000000012", "too long"),
        (name, &"é".repeat(51), "too long"),
        (income, " \n", "no text"),
        (&[Input::Help], "5", "not in a field"),
        (&[Input::Down, Input::Right], "5", "not in a field"),
        (&[Input::Esc], "5", "no game's code"),
    ] {
        let mut app = tax(inputs);
        let refusal = app.paste(text).expect_err(text).to_string();
        assert!(refusal.contains(words), "{text:?}: {refusal}");
        assert_eq!((app.saved(), app.items()), (tax(inputs).saved(), tax(inputs).items()));
    }
}

#[test]
fn a_code_is_found_in_a_result_or_a_link() {
    for text in
        ["KEY-hard-42\n", "Labcade key-hard-42\nStreak: 1", "(https://example.org/?code=key-hard-42)."]
    {
        let mut app = App::new(0);
        app.paste(text).unwrap();
        assert_eq!(app.code().unwrap().to_string(), "key-hard-42");
    }
}

#[test]
fn a_refused_paste_leaves_a_removed_relief_to_be_put_back() {
    let mut app = App::in_program(Program::TaxResident);
    app.press("↑250→⏎").is_on("Add a relief");
    assert_eq!(app.paste("1\t2"), Err(crate::PasteError::SeveralCells));
    app.press("↶").shows("Relief 1: 250");
}
