//! The language of a replay.

use std::path::Path;

use labcade_core::{App, Input, Pointer, Programs, Role};

use crate::args::named;
use crate::failure::{Failure, quoted};
use crate::files;
use crate::pace::Pace;
use crate::player::{Event, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Step {
    Event(Event),
    /// Points at the first item that can be tapped and whose text starts with this string.
    PointAt(Pointer, String),
}

const BUTTONS: [(&str, Input); 16] = [
    ("up", Input::Up),
    ("down", Input::Down),
    ("left", Input::Left),
    ("right", Input::Right),
    ("enter", Input::Enter),
    ("esc", Input::Esc),
    ("tab", Input::Tab),
    ("backspace", Input::Backspace),
    ("shift+tab", Input::BackTab),
    ("delete", Input::Delete),
    ("home", Input::Home),
    ("end", Input::End),
    ("help", Input::Help),
    ("undo", Input::Undo),
    ("redo", Input::Redo),
    ("select", Input::SelectAll),
];
const POINTERS: [(&str, Pointer); 2] = [("tap", Pointer::Tap), ("hold", Pointer::Hold)];

/// Plays the script in a file, and returns the events that were played.
pub fn play(path: &Path, player: &mut Player<'_, impl Programs>) -> Result<Vec<Event>, Failure> {
    files::parse_plain(path, |script| play_text(script, player))
}

pub fn play_text(script: &str, player: &mut Player<'_, impl Programs>) -> Result<Vec<Event>, String> {
    let steps = parse(script)?;
    let mut pace = Pace::of(steps.iter().filter_map(|(_, step)| match step {
        Step::Event(Event::WaitMs(ms)) => Some(*ms),
        _ => None,
    }));
    let mut events = Vec::new();
    for (line, step) in steps {
        let event = match step {
            Step::Event(event) => event,
            Step::PointAt(pointer, start) => {
                point_at(player.app(), pointer, &start).map_err(at_line(line))?
            }
        };
        player.play(event, &mut pace).map_err(at_line(line))?;
        events.push(event);
    }
    Ok(events)
}

fn at_line(number: usize) -> impl Fn(String) -> String {
    move |cause| format!("line {number}: {cause}")
}

fn point_at(app: &App<impl Programs>, pointer: Pointer, start: &str) -> Result<Event, String> {
    let mut found = None;
    app.words(|item| {
        if found.is_none() && item.role != Role::Text && item.text.to_string().starts_with(start) {
            found = Some(item.area);
        }
    });
    let area =
        found.ok_or_else(|| format!("nothing in sight that can be tapped starts with {}", quoted(start)))?;
    Ok(Event::Pointer(pointer, area.x + area.width / 2, area.y + area.height / 2))
}

/// Each step, with the number of its line.
fn parse(script: &str) -> Result<Vec<(usize, Step)>, String> {
    let mut steps = Vec::new();
    for (line, number) in script.lines().flat_map(|line| line.split('\r')).zip(1..) {
        parse_line(line, |step| steps.push((number, step))).map_err(at_line(number))?;
    }
    Ok(steps)
}

fn parse_line(mut rest: &str, mut add: impl FnMut(Step)) -> Result<(), String> {
    loop {
        rest = rest.trim_start();
        if rest.is_empty() || rest.starts_with('#') {
            return Ok(());
        }
        match next_quoted(&mut rest)? {
            Some(text) => {
                text.chars().for_each(|character| add(Step::Event(Event::Input(Input::Char(character)))))
            }
            None => add(next_command(&mut rest)?),
        }
    }
}

fn next_command(rest: &mut &str) -> Result<Step, String> {
    let word = next_word(rest);
    if let Some(input) = named(&BUTTONS, word) {
        Ok(Step::Event(Event::Input(input)))
    } else if let Some(pointer) = named(&POINTERS, word) {
        pointing(word, pointer, rest)
    } else if word.eq_ignore_ascii_case("wait") {
        let ms = next_word(rest);
        let cause = |_| format!("wait takes milliseconds from 0 to {}, not {}", u32::MAX, quoted(ms));
        Ok(Step::Event(Event::WaitMs(ms.parse().map_err(cause)?)))
    } else {
        let names = BUTTONS.map(|(name, _)| name).join(", ");
        Err(format!("{} is not one of {names}, tap, hold, wait MS or \"typed text\"", quoted(word)))
    }
}

fn pointing(name: &str, pointer: Pointer, rest: &mut &str) -> Result<Step, String> {
    if let Some(start) = next_quoted(rest)? {
        return Ok(Step::PointAt(pointer, start));
    }
    let mut coordinate = || {
        let word = next_word(rest);
        word.parse().map_err(|_| format!("{name} takes X Y in pixels, or \"an item\", not {}", quoted(word)))
    };
    Ok(Step::Event(Event::Pointer(pointer, coordinate()?, coordinate()?)))
}

fn next_word<'a>(rest: &mut &'a str) -> &'a str {
    let text = rest.trim_start();
    let end = text.find(|character: char| character.is_whitespace() || "#\"".contains(character));
    let (word, after) = text.split_at(end.unwrap_or(text.len()));
    *rest = after;
    word
}

/// The text in quotes at the start of `rest`, if there is any. `\"` and `\\` are escapes.
fn next_quoted(rest: &mut &str) -> Result<Option<String>, String> {
    let mut characters = rest.trim_start().chars();
    let closing: &[char] = match characters.next() {
        Some('"') => &['"'],
        // Word processors curl the quotes.
        Some('“') => &['”', '"'],
        _ => return Ok(None),
    };
    let mut text = String::new();
    while let Some(mut character) = characters.next() {
        if closing.contains(&character) {
            *rest = characters.as_str();
            return Ok(Some(text));
        }
        if character == '\\' && characters.as_str().starts_with(['"', '\\']) {
            character = characters.next().unwrap_or(character);
        }
        if character.is_control() {
            return Err(format!("{character:?} cannot be typed"));
        }
        text.push(character);
    }
    Err("the quoted text is not closed".to_owned())
}
