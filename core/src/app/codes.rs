//! The codes by which any program's games are passed on.

use core::fmt;
use core::str::FromStr;

use super::facets::Document;
use super::{App, Programs};
use crate::kit::hooks::GameText;
use crate::rules::{self, CodeError};
use crate::text::{Out, Text, append, display_as_text};

/// The code of any [game](crate::game), such as `key-hard-4242`. It has up to 255 bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameCode(heapless::String<{ u8::MAX as usize }, u8>);

impl GameCode {
    fn of(text: &dyn Text) -> Option<Self> {
        let mut code = heapless::String::new();
        append(&mut code, text).then_some(Self(code))
    }

    /// The code as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for GameCode {
    type Err = CodeError;

    /// Only a program can tell whether a word is one of its codes, so [`App::play`] does that.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::of(&text.trim()).ok_or(CodeError::Form)
    }
}

impl From<rules::Code> for GameCode {
    fn from(code: rules::Code) -> Self {
        Self::of(&code).unwrap_or(Self(heapless::String::new()))
    }
}

impl Text for GameCode {
    fn write(&self, out: Out<'_>) {
        self.0.write(out);
    }
}
display_as_text!(GameCode);

/// None of the app's programs knows a code. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct UnknownCode;

impl fmt::Display for UnknownCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no game here has that code")
    }
}

impl core::error::Error for UnknownCode {}

impl<P: Programs> App<P> {
    /// Shows the game that `code` names.
    ///
    /// An unfinished game goes on, whichever of its rounds the code names, and so does
    /// today's daily game. The game that it replaces is kept if unfinished.
    ///
    /// ```
    /// let mut app = labcade_core::App::new(0);
    /// app.play("rally-match-42-r4".parse()?)?;
    /// assert_eq!(app.code().unwrap().to_string(), "rally-match-42-r4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, code: GameCode) -> Result<(), UnknownCode> {
        for id in P::ids() {
            if self.programs.shared_mut(id).is_some_and(|program| program.play_code(&code.0)) {
                self.show(id);
                return Ok(());
            }
        }
        Err(UnknownCode)
    }

    /// The code of the game on the screen, if it has one.
    pub fn code(&self) -> Option<GameCode> {
        GameCode::of(&self.document(Document::Game(GameText::Code))?)
    }
}
