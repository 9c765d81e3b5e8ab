//! Moving around a form, and editing an entry by typing or with the arrows alone.

use super::entry::{Entry, Kind, amount, rewrite, seed};
use crate::rules::money::Money;
use crate::rules::number::Number;
use crate::save::{Reader, Writer};
use crate::screens::Input;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub row: u8,
    pub(super) mode: Mode,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    /// Nothing has been typed here yet. The first character replaces anything but a name.
    #[default]
    Arrived,
    Typing,
    /// Up and Down turn the digit that is this many places from the right.
    Dial(u8),
}

/// What an input did to an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edit {
    Changed,
    Unchanged,
    /// It is not an edit, so the screen may give it a meaning.
    Declined,
}

impl Edit {
    fn changed_if(changed: bool) -> Self {
        if changed { Self::Changed } else { Self::Unchanged }
    }
}

impl Cursor {
    pub fn at(row: u8) -> Self {
        Self { row, mode: Mode::Arrived }
    }

    /// This cursor, if it is on `row`.
    pub fn on(self, row: u8) -> Option<Self> {
        (self.row == row).then_some(self)
    }

    /// Goes to the next or the previous of `rows`, wrapping at the ends.
    pub fn navigate(&mut self, input: Input, rows: u8) {
        match input {
            Input::Up => *self = Self::at(self.row.checked_sub(1).unwrap_or(rows - 1)),
            Input::Down | Input::Tab | Input::Enter => {
                *self = Self::at(if self.row + 1 < rows { self.row + 1 } else { 0 })
            }
            _ => {}
        }
    }

    pub fn edit(&mut self, kind: Kind, entry: &mut Entry, input: Input) -> Edit {
        match (input, self.mode, kind) {
            (Input::Char(character), ..) => {
                if self.mode != Mode::Typing && !matches!(kind, Kind::Name(_)) {
                    entry.clear();
                }
                self.typed(entry.push(character).is_ok())
            }
            (Input::Backspace, ..) => self.typed(entry.pop().is_some()),
            (Input::Up | Input::Down, Mode::Dial(place), _) => {
                Edit::changed_if(turn(kind, entry, place, input == Input::Up).is_some())
            }
            (Input::Left, Mode::Dial(place), _) => self.enter(Mode::Dial((place + 1).min(digits(kind) - 1))),
            (Input::Right, Mode::Dial(place), _) => self.enter(Mode::Dial(place.saturating_sub(1))),
            (Input::Enter, Mode::Dial(_), _) => self.enter(Mode::Arrived),
            (Input::Left | Input::Right, _, Kind::Amount | Kind::Seed) => {
                self.enter(Mode::Dial(decimals(kind)))
            }
            (Input::Left | Input::Right, _, Kind::Number(range)) => {
                let (min, max) = range.allowed().into_inner();
                let current = range.parse(entry).ok();
                let next = match input {
                    Input::Left => current.map_or(max, |number| min.max(number - 1)),
                    _ => current.map_or(min, |number| max.min(number + 1)),
                };
                if current == Some(next) {
                    return Edit::Unchanged;
                }
                rewrite(entry, Number::whole(next.into()));
                self.mode = Mode::Arrived;
                Edit::Changed
            }
            _ => Edit::Declined,
        }
    }

    pub fn is_dialling(self) -> bool {
        matches!(self.mode, Mode::Dial(_))
    }

    fn typed(&mut self, changed: bool) -> Edit {
        if changed {
            self.mode = Mode::Typing;
        }
        Edit::changed_if(changed)
    }

    fn enter(&mut self, mode: Mode) -> Edit {
        self.mode = mode;
        Edit::Unchanged
    }

    pub fn save(self, out: &mut Writer<'_>) {
        out.byte(self.row);
        out.byte(match self.mode {
            Mode::Arrived => 0,
            Mode::Typing => 1,
            Mode::Dial(place) => 2 + place,
        });
    }

    /// `kind_of` gives the kind of the entry in a row, if the row has one.
    pub fn load(input: &mut Reader<'_>, rows: u8, kind_of: &dyn Fn(u8) -> Option<Kind>) -> Option<Self> {
        let row = input.below(rows)?;
        let mode = match input.below(kind_of(row).map_or(1, |kind| 2 + digits(kind)))? {
            0 => Mode::Arrived,
            1 => Mode::Typing,
            code => Mode::Dial(code - 2),
        };
        Some(Self { row, mode })
    }
}

/// How many digits the dial has.
fn digits(kind: Kind) -> u8 {
    match kind {
        Kind::Amount => 14,
        Kind::Seed => 20,
        Kind::Name(_) | Kind::Number(_) => 0,
    }
}

pub(super) fn decimals(kind: Kind) -> u8 {
    if kind == Kind::Amount { 2 } else { 0 }
}

/// The number on the dial. A bad entry shows as zero, but is kept until a digit is turned.
pub(super) fn dial_value(kind: Kind, entry: &Entry) -> u64 {
    if kind == Kind::Amount { amount(entry).map(Money::cents) } else { seed(entry) }.unwrap_or(0)
}

/// Adds or takes away one at `place`, carrying as needed. `None` if that is out of range.
fn turn(kind: Kind, entry: &mut Entry, place: u8, up: bool) -> Option<()> {
    let (value, step) = (dial_value(kind, entry), (0..place).fold(1, |step: u64, _| step * 10));
    let value = if up { value.checked_add(step) } else { value.checked_sub(step) }?;
    let fits = kind != Kind::Amount || Money::from_cents(value).is_ok();
    fits.then(|| rewrite(entry, Number { value, decimals: decimals(kind), grouped: false }))
}
