//! The names of the things on a screen.

use core::fmt;
use core::num::NonZeroU32;

use super::Input;
use crate::save::Writer;
use crate::text::Text;

/// Names a field, a button or a command. A view gives it, and it comes back in an [`Action`](super::Action).
///
/// A host finds it in [`Item::id`](crate::Item::id), where it stays the same whatever the wording and the layout.
///
/// ```
/// use labcade_core::kit::Id;
///
/// const FIRST_DAY: Id = Id::new(10);
/// assert_eq!(FIRST_DAY.nth(4).index_from(FIRST_DAY, 5), Some(4));
/// ```
///
/// The kit's own ids let a host pick out the parts of any program's screen:
///
/// ```
/// use labcade_core::kit::Id;
/// use labcade_core::{App, programs::TaxResident};
///
/// fn part(id: Id) -> Option<&'static str> {
///     match id {
///         Id::TITLE | Id::SUBTITLE => Some("heading"),
///         Id::RESULT | Id::MESSAGE => Some("status"),
///         Id::PROBLEM | Id::NOTICE => Some("alert"),
///         Id::BACK | Id::HELP | Id::KEYPAD | Id::SHARE => Some("common button"),
///         _ => None,
///     }
/// }
///
/// let mut status = Vec::new();
/// App::<TaxResident>::with_programs(0).words(|item| {
///     if part(item.id) == Some("status") {
///         status.push(item.text.to_string());
///     }
/// });
/// assert_eq!(status, ["Tax: 0.00", "This is no country's real tax."]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(
    /// One more than the number, so that an `Option<Id>` is one word.
    NonZeroU32,
);

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Id({})", self.number())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Id {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Id({})", self.number());
    }
}

// Where each run of the kit's own ids starts. A program's are below 0x100.
const FIRST_ARROW: u32 = 0x200;
const FIRST_SCROLLER: u32 = 0x400;
const FIRST_KEYPAD_KEY: u32 = 0x500;
const FIRST_MENU_BUTTON: u32 = 0x600;
const FIRST_ARROW_KEY: u32 = 0x700;
const FIRST_OF_GAMES: u32 = 0x800;
const FIRST_CELL: u32 = 0x1_0000;
const FIRST_TEXT: u32 = 0x8000_0000;

impl Id {
    /// The command of Esc. It goes to the menu, or quits a window with only one program, unless the view has its own
    /// [command](super::Ui::command) with this id.
    pub const BACK: Self = Self::of(0x100);
    /// The command that shows the help.
    pub const HELP: Self = Self::of(0x101);
    /// A [command](super::Ui::command) that erases what was entered. The program gets it once the user has confirmed.
    pub const CLEAR: Self = Self::of(0x102);
    /// The command that opens the keypad.
    pub const KEYPAD: Self = Self::of(0x103);
    /// The screen's [title](super::Ui::title).
    pub const TITLE: Self = Self::of(0x104);
    /// The text beside the title.
    pub const SUBTITLE: Self = Self::of(0x105);
    /// The screen's [result](super::Ui::result).
    pub const RESULT: Self = Self::of(0x106);
    /// The screen's [message](super::Ui::message).
    pub const MESSAGE: Self = Self::of(0x107);
    /// What is wrong with a bad entry.
    pub const PROBLEM: Self = Self::of(0x108);
    /// A host's [notice](crate::App::notify), or the message that a field is full.
    pub const NOTICE: Self = Self::of(0x109);
    /// A [command](super::Ui::command) that shows a game's [summary](crate::game::Game::summary). A host that can
    /// share those lines, as the page can, takes the button over.
    pub const SHARE: Self = Self::of(0x10d);
    /// The command that takes back a step of a [`History`](super::History).
    pub const UNDO: Self = Self::of(0x10e);
    /// The command that makes that step again.
    pub const REDO: Self = Self::of(0x10f);

    /// The id that a game gets when the menu's button for its daily game is pressed.
    pub(crate) const MENU_BUTTON: Self = Self::of(FIRST_MENU_BUTTON);
    /// The first of the [game layer's](crate::game) ids.
    pub(crate) const FIRST_OF_GAMES: Self = Self::of(FIRST_OF_GAMES);
    /// The command that lists the commands which do not fit the footer.
    pub(crate) const MORE: Self = Self::of(0x10a);
    /// The command of a [scrolling key](super::Ui::bind_scrolling).
    pub(crate) const SCROLL: Self = Self::of(0x10b);

    /// The first of four commands that stand in for the arrow keys.
    pub(crate) const FIRST_ARROW_KEY: Self = Self::of(FIRST_ARROW_KEY);

    pub(crate) const fn of(number: u32) -> Self {
        Self(NonZeroU32::MIN.saturating_add(number))
    }

    /// A program's own id. Two controls on a screen may share an id only if they do the same thing.
    pub const fn new(number: u8) -> Self {
        Self::of(number as u32)
    }

    /// The id as a number. For a program's own id, this is the number given to [`new`](Self::new).
    pub const fn number(self) -> u32 {
        self.0.get() - 1
    }

    /// The id `index` places after this one, in a run of a program's own ids.
    pub const fn nth(self, index: u8) -> Self {
        Self::new((self.number() as u8).wrapping_add(index))
    }

    /// The inverse of [`nth`](Self::nth), if this id is in the run of `count` that starts with `first`.
    pub fn index_from(self, first: Self, count: u8) -> Option<u8> {
        u8::try_from(self.number().checked_sub(first.number())?).ok().filter(|&index| index < count)
    }

    /// The id of a board's cell. Both numbers count from 0.
    pub const fn cell(column: u8, row: u8) -> Self {
        Self::of(FIRST_CELL + ((row as u32) << 8) + column as u32)
    }

    /// The column and the row, if this is the id of a [`cell`](Self::cell).
    ///
    /// ```
    /// # use labcade_core::kit::Id;
    /// assert_eq!([Id::cell(2, 5).as_cell(), Id::new(2).as_cell()], [Some((2, 5)), None]);
    /// ```
    pub fn as_cell(self) -> Option<(u8, u8)> {
        let [column, row] = u16::try_from(self.number().checked_sub(FIRST_CELL)?).ok()?.to_le_bytes();
        Some((column, row))
    }

    pub(crate) fn arrow(self, turn: Turn) -> Self {
        Self::of(FIRST_ARROW + 2 * (self.number() & 0xff) + turn as u32)
    }

    /// The inverse of [`arrow`](Self::arrow).
    pub(crate) fn as_arrow(self) -> (Self, Turn) {
        (Self::new((self.number() / 2) as u8), self.turn())
    }

    /// Which way an arrow or a scroller goes.
    pub(crate) fn turn(self) -> Turn {
        if self.number().is_multiple_of(2) { Turn::Back } else { Turn::Forward }
    }

    pub(crate) fn scroller(pane_number: u8, turn: Turn) -> Self {
        Self::of(FIRST_SCROLLER + 2 * u32::from(pane_number) + turn as u32)
    }

    pub(crate) const fn keypad_key(index: u8) -> Self {
        Self::of(FIRST_KEYPAD_KEY + index as u32)
    }

    /// The id of a program's button in the menu.
    pub(crate) fn menu_button_of(program: u8) -> Self {
        Self::of(FIRST_MENU_BUTTON + u32::from(program))
    }

    /// Text that is only read is known by its caption, so a figure keeps its id while its value changes.
    pub(crate) fn of_text(caption: &dyn Text) -> Self {
        Self::of(
            FIRST_TEXT | Writer::stamp_of(|out| caption.write(&mut |character| out.u32(character.into()))),
        )
    }
}

/// Which way a [choice](super::Ui::choice) is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// To the previous value, by Left or the left arrow.
    Back,
    /// To the next value, by Right, the right arrow or a tap on a choice.
    Forward,
}

impl Turn {
    /// The way that Left or Right turns a value.
    pub(crate) fn of(input: Input) -> Option<Self> {
        match input {
            Input::Left => Some(Self::Back),
            Input::Right => Some(Self::Forward),
            _ => None,
        }
    }

    /// The inverse of [`of`](Self::of).
    pub(crate) fn key(self) -> Input {
        if self == Self::Back { Input::Left } else { Input::Right }
    }

    /// The index after this turn from `index`, going round `count` values.
    ///
    /// ```
    /// use labcade_core::kit::Turn;
    ///
    /// assert_eq!([Turn::Forward.wrap(2, 3), Turn::Back.wrap(0, 3)], [0, 2]);
    /// ```
    pub fn wrap(self, index: u8, count: u8) -> u8 {
        match self {
            Self::Forward => index.checked_add(1).filter(|&next| next < count).unwrap_or(0),
            Self::Back => index.checked_sub(1).unwrap_or(count.saturating_sub(1)),
        }
    }
}
