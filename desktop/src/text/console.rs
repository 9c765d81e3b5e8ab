//! Prompts and answers on standard input and output.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

use crossterm::cursor::MoveToPreviousLine;
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};

use crate::failure::{Failure, Result};

const LINE_LIMIT_BYTES: u64 = 1 << 20;
const FRAME_TIME: Duration = Duration::from_millis(200);

pub struct Console<'a> {
    out: &'a mut dyn Write,
    /// The lines on the terminal since the top of the latest frame.
    lines_shown: usize,
}

fn is_animated() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The columns and the rows of the terminal, if the output goes to one that gives them.
fn terminal_size() -> Option<(usize, usize)> {
    let (columns, rows) = is_animated().then(crossterm::terminal::size)?.ok()?;
    (columns > 0 && rows > 0).then_some((columns.into(), rows.into()))
}

impl<'a> Console<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, lines_shown: 0 }
    }

    pub fn say(&mut self, text: impl Display) -> Result<()> {
        let text = text.to_string();
        let columns = terminal_size().map_or(usize::MAX, |(columns, _)| columns);
        self.lines_shown +=
            text.split('\n').map(|line| line.chars().count().div_ceil(columns).max(1)).sum::<usize>();
        Ok(writeln!(self.out, "{text}")?)
    }

    /// Shows a frame that [`next_frame`](Self::next_frame) may replace.
    pub fn first_frame(&mut self, frame: impl Display) -> Result<()> {
        self.lines_shown = 0;
        self.say(frame)
    }

    /// Whether the top of the latest frame has scrolled off a terminal, where it cannot be replaced.
    pub fn has_lost_frame(&self) -> bool {
        terminal_size().is_some_and(|(_, rows)| self.lines_shown >= rows)
    }

    /// On a terminal, replaces the latest frame after a pause. On a pipe or a dumb terminal, prints below that frame.
    pub fn next_frame(&mut self, frame: impl Display) -> Result<()> {
        if is_animated() {
            self.out.flush()?;
            std::thread::sleep(FRAME_TIME);
            let lines = u16::try_from(self.lines_shown).unwrap_or(u16::MAX);
            queue!(&mut self.out, MoveToPreviousLine(lines), Clear(ClearType::FromCursorDown))?;
        }
        self.first_frame(frame)
    }

    /// Shows `prompt` and reads a line, without the spaces around it.
    pub fn read(&mut self, prompt: impl Display) -> Result<String> {
        self.say(prompt)?;
        self.out.flush()?;
        let mut line = Vec::new();
        let read = io::stdin().lock().take(LINE_LIMIT_BYTES + 1).read_until(b'\n', &mut line);
        match read.map_err(|error| Failure::of("standard input", error))? as u64 {
            0 => return Err(Failure::NobodyThere),
            1..=LINE_LIMIT_BYTES => {}
            _ => return Err(Failure::of("standard input", "a line is too long: the limit is 1 MiB")),
        }
        // A terminal has echoed the line.
        self.lines_shown += usize::from(io::stdin().is_terminal());
        Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    }

    /// Asks until `parse` accepts the answer.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: impl Display,
        mut parse: impl FnMut(&str) -> std::result::Result<T, E>,
    ) -> Result<T> {
        loop {
            let answer = self.read(&prompt)?;
            if answer.contains(char::REPLACEMENT_CHARACTER) {
                self.refuse("that is not UTF-8 text")?;
                continue;
            }
            match parse(&answer) {
                Ok(value) => return Ok(value),
                Err(cause) => self.refuse(cause)?,
            }
        }
    }

    /// As [`ask`](Self::ask), but `q` gives `None`.
    pub fn ask_unless_quit<T, E: Display>(
        &mut self,
        prompt: impl Display,
        mut parse: impl FnMut(&str) -> std::result::Result<T, E>,
    ) -> Result<Option<T>> {
        self.ask(prompt, |answer| if super::is_quit(answer) { Ok(None) } else { parse(answer).map(Some) })
    }

    /// An [`aside`](Self::aside) that only a person at a terminal needs.
    pub fn tip(&mut self, text: impl Display) -> Result<()> {
        if io::stdin().is_terminal() { self.aside(text) } else { Ok(()) }
    }

    pub fn refuse(&mut self, cause: impl Display) -> Result<()> {
        self.say(format_args!("Sorry, {cause}."))
    }

    /// Writes to standard error, after everything said so far.
    pub fn aside(&mut self, text: impl Display) -> Result<()> {
        self.out.flush()?;
        crate::failure::note(text);
        Ok(())
    }
}
