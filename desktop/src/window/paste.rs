//! What pasted text does to the app. It is taken whole or not at all, so no amount becomes another.

use labcade_core::{App, Input, Purpose};

use crate::launch::code_in;

const NO_PLACE: &str = "the cursor is not in a field, and the text has no game's code";
const TOO_LONG: &str = "the text is too long for the field";

/// Puts `text` into the field at the cursor. Outside a form, a code in it opens that game instead.
pub fn paste(app: &mut App, text: &str) -> Result<(), String> {
    let is_form = app.report().is_some();
    if let Some(code) = code_in(text).filter(|_| !is_form) {
        app.play(code);
        return Ok(());
    }
    let mut changed = app.clone();
    if is_on_add_a_relief(app) {
        // Typing there makes a field, whose text is then replaced.
        changed.input(Input::Char('0'));
    }
    let field =
        focused_field(&changed).ok_or(if is_form { "the cursor is not in a field" } else { NO_PLACE })?;
    // A name may need its invisible marks.
    let text: String = text.chars().filter(|&next| field.is_name || !is_invisible_mark(next)).collect();
    // A spreadsheet's cell comes with a line break.
    let text = text.trim();
    if text.is_empty() {
        return Err("the clipboard holds no text".into());
    } else if text.contains(['\t', '\r', '\n']) {
        return Err("the text has more than one line or cell".into());
    } else if field.is_name && !text.contains(char::is_control) {
        type_whole(&mut changed, text, field.length)?;
    } else {
        // Added to the digits that are there, it would be a number that the user has never seen.
        changed.set_field(field.index, text).map_err(|error| error.to_string())?;
    }
    *app = changed;
    Ok(())
}

/// A calculator or a web page may wrap a number in marks of direction. Those that reverse digits are not here.
fn is_invisible_mark(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202d}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Types at the caret of a field that holds `length` bytes.
fn type_whole(app: &mut App, text: &str, mut length: usize) -> Result<(), &'static str> {
    for character in text.chars() {
        app.input(Input::Char(character));
        length += character.len_utf8();
        focused_field(app).filter(|field| field.length == length).ok_or(TOO_LONG)?;
    }
    Ok(())
}

fn is_on_add_a_relief(app: &App) -> bool {
    let mut is_on = false;
    app.words(|item| is_on |= item.has_focus && item.text.to_string().starts_with("Add a relief"));
    is_on
}

struct Field {
    index: usize,
    is_name: bool,
    length: usize,
}

fn focused_field(app: &App) -> Option<Field> {
    let (mut index, mut field) = (0, None);
    app.words(|item| {
        if let Some(entry) = item.entry.filter(|_| item.has_focus) {
            field = Some(Field { index, is_name: item.purpose == Purpose::Name, length: entry.len() });
        }
        index += 1;
    });
    field
}

#[cfg(test)]
mod tests {
    use labcade_core::Program;

    use super::*;

    /// The tax form, after these inputs.
    fn tax(inputs: &[Input]) -> App {
        let mut app = App::new(0);
        app.open(Program::TaxResident);
        inputs.iter().for_each(|&input| _ = app.input(input));
        app
    }

    fn entry_after(mut app: App, text: &str) -> String {
        paste(&mut app, text).unwrap();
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
    fn a_name_goes_in_at_the_caret_even_if_it_is_a_code() {
        assert_eq!(entry_after(tax(&[Input::Char('!'), Input::Home]), "key-hard-1 陈"), "key-hard-1 陈!");
    }

    #[test]
    fn what_cannot_be_taken_whole_changes_nothing() {
        let (name, income, new_relief) = (&[][..], &[Input::Down, Input::Char('7')][..], &[Input::Up][..]);
        for (inputs, text, words) in [
            (income, "12\t34", "more than one"),
            (new_relief, "12\n34", "more than one"),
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
            let refusal = paste(&mut app, text).expect_err(text);
            assert!(refusal.contains(words), "{text:?}: {refusal}");
            assert_eq!(format!("{app:?}"), format!("{:?}", tax(inputs)));
        }
    }

    #[test]
    fn a_code_is_found_in_a_result_or_a_link() {
        for text in
            ["KEY-hard-42\n", "Labcade key-hard-42\nStreak: 1", "(https://example.org/?code=key-hard-42)."]
        {
            let mut app = App::new(0);
            paste(&mut app, text).unwrap();
            assert_eq!(app.code().unwrap().to_string(), "key-hard-42");
        }
    }
}
