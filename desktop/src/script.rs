//! The language of `labcade replay`.

use std::path::Path;

use labcade_core::Input;

use crate::failure::{Result, quoted};
use crate::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    WaitMs(u32),
}

const BUTTONS: [(&str, Input); 8] = [
    ("up", Input::Up),
    ("down", Input::Down),
    ("left", Input::Left),
    ("right", Input::Right),
    ("enter", Input::Enter),
    ("esc", Input::Esc),
    ("tab", Input::Tab),
    ("backspace", Input::Backspace),
];

pub fn read(path: &Path) -> Result<Vec<Event>> {
    let source = files::read_plain(path)?;
    parse(&source.text).map_err(|cause| source.fault(cause))
}

pub fn parse(script: &str) -> std::result::Result<Vec<Event>, String> {
    let mut events = Vec::new();
    for (line, number) in script.lines().flat_map(|line| line.split('\r')).zip(1_usize..) {
        parse_line(line, &mut events).map_err(|cause| format!("line {number}: {cause}"))?;
    }
    Ok(events)
}

fn parse_line(mut rest: &str, events: &mut Vec<Event>) -> std::result::Result<(), String> {
    loop {
        rest = rest.trim_start();
        if rest.is_empty() || rest.starts_with('#') {
            return Ok(());
        }
        // Word processors curl the quotes.
        if let Some(text) = rest.strip_prefix(['"', '“']) {
            let closing: &[char] = if rest.starts_with('"') { &['"'] } else { &['”', '"'] };
            rest = typed_text(text, closing, events)?;
            continue;
        }
        let word = next_word(&mut rest);
        if word.eq_ignore_ascii_case("wait") {
            let ms = next_word(&mut rest);
            let cause = || format!("wait takes milliseconds from 0 to {}, not {}", u32::MAX, quoted(ms));
            events.push(Event::WaitMs(ms.parse().map_err(|_| cause())?));
        } else if let Some(&(_, input)) = BUTTONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            events.push(Event::Input(input));
        } else {
            let names = BUTTONS.map(|(name, _)| name).join(", ");
            return Err(format!("{} is not one of {names}, wait MS or \"typed text\"", quoted(word)));
        }
    }
}

fn next_word<'a>(rest: &mut &'a str) -> &'a str {
    let text = rest.trim_start();
    let end = text.find(|character: char| character.is_whitespace() || "#\"".contains(character));
    let word;
    (word, *rest) = text.split_at(end.unwrap_or(text.len()));
    word
}

/// Types everything up to the closing quote, and returns what follows it. `\"` and `\\` are escapes.
fn typed_text<'a>(
    text: &'a str,
    closing: &[char],
    events: &mut Vec<Event>,
) -> std::result::Result<&'a str, String> {
    let mut characters = text.chars();
    while let Some(mut character) = characters.next() {
        if closing.contains(&character) {
            return Ok(characters.as_str());
        }
        if character == '\\' && characters.as_str().starts_with(['"', '\\']) {
            character = characters.next().unwrap_or(character);
        }
        if character.is_control() {
            return Err(format!("{character:?} cannot be typed"));
        }
        events.push(Event::Input(Input::Char(character)));
    }
    Err("the quoted text is not closed".to_owned())
}
