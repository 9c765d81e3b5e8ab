//! What the user can do.

/// A button or a typed character.
///
/// The arrows, Enter and Esc are enough for everything but typing a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Confirms.
    Enter,
    /// Goes back to the menu, and loses nothing.
    Esc,
    /// Goes to the next field.
    Tab,
    /// Deletes a character, or undoes a move.
    Backspace,
    /// A typed character. Control characters are ignored.
    Char(char),
}

impl Input {
    /// Buttons have the first codes past the end of Unicode.
    const FIRST_BUTTON_CODE: u32 = 0x11_0000;
    const BUTTONS: [Self; 8] =
        [Self::Up, Self::Down, Self::Left, Self::Right, Self::Enter, Self::Esc, Self::Tab, Self::Backspace];

    /// The input for a number, as it arrives from C or over a wire.
    ///
    /// A character is its Unicode value. The buttons count up from `0x110000`,
    /// in the order Up, Down, Left, Right, Enter, Esc, Tab, Backspace.
    pub fn from_code(code: u32) -> Option<Self> {
        match code.checked_sub(Self::FIRST_BUTTON_CODE) {
            Some(button) => Self::BUTTONS.get(usize::try_from(button).ok()?).copied(),
            None => char::from_u32(code).map(Self::Char),
        }
    }

    /// The inverse of [`from_code`](Self::from_code).
    pub fn code(self) -> u32 {
        match self {
            Self::Char(character) => character.into(),
            _ => {
                Self::FIRST_BUTTON_CODE
                    + Self::BUTTONS.iter().take_while(|&&button| button != self).count() as u32
            }
        }
    }
}
