//! What the user can do, and what with.

/// A button or a typed character.
///
/// The arrows, Enter and Esc are enough for everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
    /// Closes a dialog, the help or the keypad, or else goes to the menu, or quits if there is none. Nothing is lost.
    Esc,
    /// Goes to the next field.
    Tab,
    /// Deletes the character before the caret, or undoes a move.
    Backspace,
    /// A typed character. Control characters are ignored.
    Char(char),
    /// Goes to the previous field: Shift+Tab.
    BackTab,
    /// Deletes the character after the caret.
    Delete,
    /// Moves the caret to the start of its field.
    Home,
    /// Moves the caret to the end of its field.
    End,
    /// Shows the help: F1.
    Help,
    /// Takes back a move: Ctrl+Z.
    Undo,
    /// Makes that move again: Ctrl+Y.
    Redo,
    /// Selects a field's whole text, for typing to replace: Ctrl+A.
    SelectAll,
}

impl Input {
    /// Buttons have codes past the end of Unicode.
    const BUTTONS: [(u32, Self); 16] = [
        (0x11_0000, Self::Up),
        (0x11_0001, Self::Down),
        (0x11_0002, Self::Left),
        (0x11_0003, Self::Right),
        (0x11_0004, Self::Enter),
        (0x11_0005, Self::Esc),
        (0x11_0006, Self::Tab),
        (0x11_0007, Self::Backspace),
        (0x11_0010, Self::BackTab),
        (0x11_0011, Self::Delete),
        (0x11_0012, Self::Home),
        (0x11_0013, Self::End),
        (0x11_0014, Self::Help),
        (0x11_0015, Self::Undo),
        (0x11_0016, Self::Redo),
        (0x11_0017, Self::SelectAll),
    ];

    /// The input for a number, as it arrives from C or over a wire.
    ///
    /// A character is its Unicode value. Up, Down, Left, Right, Enter, Esc, Tab and Backspace count
    /// up from `0x110000`, and BackTab, Delete, Home, End, Help, Undo, Redo and SelectAll from `0x110010`.
    ///
    /// ```
    /// # use labcade_core::kit::Input;
    /// assert_eq!([0x41, 0x11_0000].map(Input::from_code), [Some(Input::Char('A')), Some(Input::Up)]);
    /// ```
    pub fn from_code(code: u32) -> Option<Self> {
        let button = Self::BUTTONS.iter().find(|(known, _)| *known == code);
        button.map(|&(_, input)| input).or(char::from_u32(code).map(Self::Char))
    }

    /// The inverse of [`from_code`](Self::from_code).
    pub fn code(self) -> u32 {
        match self {
            Self::Char(character) => character.into(),
            _ => Self::BUTTONS.iter().find(|(_, button)| *button == self).map_or(0, |&(code, _)| code),
        }
    }
}

/// What a mouse or a finger does at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Pointer {
    /// It comes down. With [`Release`](Self::Release), the app tells a tap from a long press.
    Press,
    /// The pointer comes up. Nothing happens unless it is still on the item that it came down on.
    Release,
    /// A whole click or tap.
    Tap,
    /// A whole right click or long press.
    Hold,
}

/// The controls that the user has. Hints name only these controls, but the app still accepts every input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Controls {
    /// A keyboard, and perhaps a mouse.
    #[default]
    Keyboard,
    /// The arrows, Enter and Esc. Enter on a field opens the keypad.
    Buttons,
    /// A touch screen. A tap on a field opens the keypad.
    Touch,
    /// A touch screen whose host has a keyboard of its own for the fields. There is no keypad.
    Phone,
    /// A knob that can be pressed: a turn is Left or Right, and a press is Enter.
    ///
    /// Turning moves the cursor through every control and command, and scrolls. A press works a button, opens a field's
    /// keypad, or begins and ends the changing of a value. The footer has buttons for any arrows that a game takes.
    Encoder,
}

impl Controls {
    /// Whether the user has `input` to give to a program. An encoder's three are the cursor's alone.
    pub(crate) fn have(self, input: Input) -> bool {
        use Input::{Down, Enter, Esc, Left, Right, Up};
        match self {
            Self::Keyboard => true,
            Self::Buttons => matches!(input, Up | Down | Left | Right | Enter | Esc),
            Self::Touch | Self::Phone | Self::Encoder => false,
        }
    }

    pub(crate) fn is_touch(self) -> bool {
        matches!(self, Self::Touch | Self::Phone)
    }

    /// Whether the keypad is the only way to type.
    pub(crate) fn need_keypad(self) -> bool {
        matches!(self, Self::Buttons | Self::Touch | Self::Encoder)
    }
}
