//! What pasted text does. Text is pasted whole or not at all, as a cut amount would be a different amount.

use core::fmt;

use super::{App, Programs};
use crate::kit::editing::Editor;
use crate::kit::kind::Effects;
use crate::kit::{Action, Purpose, Written};
use crate::rules::typing::words_of;

/// Why text was not pasted. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PasteError {
    /// The cursor is not in a field, and the text opens no game.
    NoField,
    /// The text is only spaces, or nothing.
    Empty,
    /// The text has several lines or cells, which together might pass for one amount.
    SeveralCells,
    /// The text holds a control character.
    Control,
    /// The field cannot hold the text.
    TooLong,
}

impl fmt::Display for PasteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoField => "the cursor is not in a field, and the text has no game's code to open here",
            Self::Empty => "the clipboard holds no text",
            Self::SeveralCells => "the text has more than one line or cell",
            Self::Control => "the text holds a control character",
            Self::TooLong => "the text is too long for the field",
        })
    }
}

impl core::error::Error for PasteError {}

impl<P: Programs> App<P> {
    /// Puts `text` into the field at the cursor: words go in at the caret, and a number replaces all that was there.
    ///
    /// Outside a form, a game's code opens that game instead, be it alone, in a shared result or in a link.
    ///
    /// ```
    /// use labcade_core::{App, Input, PasteError, Program};
    ///
    /// let mut app = App::new(0);
    /// app.open(Program::TaxResident);
    /// app.input(Input::Down);
    /// assert_eq!(app.paste("1\t234"), Err(PasteError::SeveralCells));
    /// assert_eq!(app.paste("S$1,234.50\r\n"), Ok(()));
    /// ```
    pub fn paste(&mut self, text: &str) -> Result<(), PasteError> {
        self.catch_up();
        // A game's own fields are numbers and seeds, in which no code belongs.
        let is_in_form = self.report().is_some()
            || self
                .effects()
                .caret()
                .is_some_and(|(purpose, ..)| !matches!(purpose, Purpose::Number | Purpose::Seed));
        if !is_in_form && words_of(text).flat_map(str::parse).any(|code| self.play(code).is_ok()) {
            return Ok(());
        }
        if self.shell.session.overlay.is_some() || self.shell.session.tool.is_some() {
            return Err(PasteError::NoField);
        }
        let adder = self.focus().filter(|_| self.bearings.focused.is_some_and(|kind| kind.adds_field));
        if let Some(id) = adder {
            self.act(Action::Do(id));
        }
        let outcome = self.paste_in_field(text);
        // A program drops an added field that is left empty.
        if let (Some(id), Err(_)) = (adder, outcome) {
            self.move_focus(id);
        }
        self.settle();
        outcome
    }

    fn paste_in_field(&mut self, text: &str) -> Result<(), PasteError> {
        let (purpose, length, caret) = self.effects().caret().ok_or(PasteError::NoField)?;
        // A spreadsheet's cell comes with a line break. Words may need their invisible marks.
        let is_kept = |character: &char| purpose.is_for_words() || !is_invisible_mark(*character);
        let text = text.trim_matches(|end: char| end.is_whitespace() || !is_kept(&end));
        if text.is_empty() {
            return Err(PasteError::Empty);
        } else if text.contains(['\t', '\r', '\n']) {
            return Err(PasteError::SeveralCells);
        } else if text.contains(char::is_control) {
            return Err(PasteError::Control);
        }
        let replaces_all = !purpose.is_for_words() || self.shell.session.editor.is_selected;
        let old = if replaces_all { 0..length } else { caret..caret };
        if !self.effects().splice(old, &Written(|out| text.chars().filter(is_kept).for_each(out))) {
            return Err(PasteError::TooLong);
        }
        if replaces_all {
            self.shell.session.editor = Editor::ARRIVED;
        }
        self.clear_notice();
        self.shell.session.has_scrolled = false;
        Ok(())
    }
}

/// A calculator or a web page may wrap a number in direction marks. Marks that reverse digits are not listed.
fn is_invisible_mark(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202d}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}
