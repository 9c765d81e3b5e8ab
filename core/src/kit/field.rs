//! A field's text, and the check that gives it a meaning.

use core::ops::RangeInclusive;

use super::{Out, Reader, Text, Writer};
use crate::text::{append, display_as_text};

/// What a control is for, where that changes how a host should offer it.
///
/// ```
/// # use labcade_core::kit::*;
/// struct Age;
///
/// impl Check for Age {
///     type Value = u8;
///     type Problem = &'static str;
///     const PURPOSE: Purpose = Purpose::Number;
///
///     fn read(&self, text: &str) -> Result<u8, &'static str> {
///         text.parse().map_err(|_| "must be a number of years")
///     }
///
///     fn tidy(&self, text: &str) -> Option<impl Text> {
///         self.read(text).ok().map(|years| Written(move |out: Out| text!("{} years", years).write(out)))
///     }
///
///     fn range(&self) -> Option<core::ops::RangeInclusive<u16>> {
///         Some(0..=255)
///     }
/// }
///
/// assert!(Age.read("20").is_ok() && Age.read("twenty").is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Purpose {
    /// The control has no special purpose. A plain field takes any text.
    Plain,
    /// It takes a person's name, in any script.
    Name,
    /// It takes an amount of money.
    Amount,
    /// It takes a small whole number, which Left and Right step through its [range](Check::range).
    /// For any other number, use [`Decimal`](Self::Decimal).
    Number,
    /// It takes a whole number of up to 20 digits.
    Seed,
    /// It is a button that does what Left or Right does to the control before it.
    Arrow,
    /// It is a button that scrolls up, which a host may also press for a wheel or a swipe.
    ScrollUp,
    /// It is a button that scrolls down.
    ScrollDown,
    /// It takes a number that may have a minus and a point.
    Decimal,
}

impl Purpose {
    /// Typing and pasting add to words, but replace a number: added digits would make one that the user never saw.
    pub(crate) fn is_for_words(self) -> bool {
        matches!(self, Self::Plain | Self::Name)
    }
}

/// What a [`Field`]'s text must be. The kit has [`Amount`](super::Amount), [`Whole`](super::Whole) and
/// [`PersonName`](super::PersonName).
///
/// ```
/// use labcade_core::kit::{Check, Field};
///
/// #[derive(Clone, Debug)]
/// struct Postcode;
///
/// impl Check for Postcode {
///     type Value = u32;
///     type Problem = &'static str;
///
///     fn read(&self, text: &str) -> Result<u32, &'static str> {
///         text.parse().ok().filter(|_| text.len() == 6).ok_or("a postcode has six digits")
///     }
/// }
///
/// let postcode: Field<Postcode> = Field::new(Postcode).holding("1234");
/// assert_eq!(postcode.value(), Err("a postcode has six digits"));
/// ```
///
/// A number with a sign or a fraction needs a check of your own too:
///
/// ```
/// # use labcade_core::kit::*;
/// struct Degrees;
///
/// impl Check for Degrees {
///     type Value = f32;
///     type Problem = &'static str;
///     const PURPOSE: Purpose = Purpose::Decimal;
///
///     fn read(&self, text: &str) -> Result<f32, &'static str> {
///         text.parse().ok().filter(|degrees: &f32| degrees.is_finite()).ok_or("must be a number, such as -3.5")
///     }
/// }
///
/// // An empty field would open with its problem showing.
/// let outside: Field<Degrees> = Field::new(Degrees).holding("-3.5");
/// assert_eq!(outside.value(), Ok(-3.5));
/// ```
pub trait Check {
    /// What good text means.
    type Value;
    /// What the user is told of bad text.
    type Problem: Text;
    /// Chooses the keypad, or a phone's keyboard.
    const PURPOSE: Purpose = Purpose::Plain;

    /// The meaning of `text`, which may be empty.
    fn read(&self, text: &str) -> Result<Self::Value, Self::Problem>;

    /// What to show in place of `text` while it is empty, or while the cursor is elsewhere.
    #[expect(unused_variables, reason = "the default keeps the name that the docs use")]
    fn tidy(&self, text: &str) -> Option<impl Text> {
        None::<&str>
    }

    /// The numbers that Left and Right step through, for a [`Purpose::Number`]. Without a range, the field is
    /// also a choice, and the program gets an [`Action::Turn`](super::Action::Turn). A tap on such a field
    /// gives [`Action::Do`](super::Action::Do), for the program to show its [options](super::Ui::options).
    fn range(&self) -> Option<RangeInclusive<u16>> {
        None
    }
}

/// Up to `BYTES` of text that the user types, with its [`Check`]. `BYTES` is at most 255.
///
/// It keeps the text as it was typed, so a bad entry stays on the screen to be corrected.
///
/// ```
/// use labcade_core::kit::{Amount, Field};
///
/// let mut bill: Field<Amount> = Field::default();
/// bill.set("S$1,200.5");
/// assert_eq!(bill.value().unwrap().cents(), 120_050);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Field<C, const BYTES: usize = 20> {
    /// What the text must be.
    pub check: C,
    text: heapless::String<BYTES, u8>,
    refusal: Option<SetFieldError>,
}

impl<C: Check, const BYTES: usize> Field<C, BYTES> {
    /// The most that [`save`](Self::save) writes.
    pub const SAVE_BYTES: usize = 1 + BYTES;

    /// An empty field.
    pub const fn new(check: C) -> Self {
        Self { check, text: heapless::String::new(), refusal: None }
    }

    /// This field, [`set`](Self::set) to `text`.
    #[must_use]
    pub fn holding(mut self, text: impl Text) -> Self {
        self.set(text);
        self
    }

    /// The text as it was typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the text means, or what is wrong with it. The kit shows the problem by itself.
    pub fn value(&self) -> Result<C::Value, C::Problem> {
        self.check.read(&self.text)
    }

    /// Replaces the text. Text that is too long, or holds a control character, is never cut: the field keeps what it
    /// had, and the screen shows the [`refusal`](Self::refusal) as the field's problem until the next change.
    pub fn set(&mut self, text: impl Text) {
        let mut new = heapless::String::new();
        self.refusal = refusal_of(&mut new, &text);
        if self.refusal.is_none() {
            self.text = new;
        }
    }

    /// Why the last [`set`](Self::set) did not take its text. The user's own typing always fits.
    ///
    /// ```
    /// use labcade_core::{SetFieldError, kit::*};
    ///
    /// let mut count: Field<Whole, 2> = Field::new(Whole(1, 500)).holding(12);
    /// count.set(345);
    /// assert_eq!((count.text(), count.refusal()), ("12", Some(SetFieldError::TooLong)));
    /// ```
    pub fn refusal(&self) -> Option<SetFieldError> {
        self.refusal
    }

    /// Writes the text, good or bad.
    pub fn save(&self, out: &mut Writer<'_>) {
        out.text(&self.text);
    }

    /// Reads what [`save`](Self::save) wrote.
    pub fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.refusal = None;
        input.text(&mut self.text)
    }
}

/// Puts `text` in `string`, and gives the reason if it cannot.
fn refusal_of(string: &mut heapless::string::StringView<u8>, text: &dyn Text) -> Option<SetFieldError> {
    if append(string, text) {
        return None;
    }
    let mut has_control = false;
    text.write(&mut |character| has_control |= character.is_control());
    Some(if has_control { SetFieldError::Control } else { SetFieldError::TooLong })
}

/// Why a field's text was not set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SetFieldError {
    /// There is no such item, or it has no entry.
    NotAField,
    /// The text is longer than the field holds.
    TooLong,
    /// The text holds a control character.
    Control,
}

impl Text for SetFieldError {
    fn write(&self, out: Out<'_>) {
        let cause = match self {
            Self::NotAField => "the item is not a field",
            Self::TooLong => "the text is too long for the field",
            Self::Control => "the text holds a control character",
        };
        cause.write(out);
    }
}

display_as_text!(SetFieldError);

impl core::error::Error for SetFieldError {}

/// How a field is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format {
    pub purpose: Purpose,
    /// The least and the greatest number that turning reaches.
    pub range: Option<(u16, u16)>,
    pub capacity: u8,
    pub keys: &'static Keys,
}

impl Format {
    /// Whether Left and Right change the value, and do not move the caret.
    pub fn turns(self) -> bool {
        self.purpose == Purpose::Number
    }

    /// Whether the text is typed over one of the program's choices.
    pub fn is_choice(self) -> bool {
        self.turns() && self.range.is_none()
    }
}

/// A keypad's keys, row by row. The app gives `~`, `#`, `^`, `<`, `>` and `=` other jobs than typing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keys {
    pub bytes: &'static [u8],
    pub columns: u8,
}

impl Keys {
    /// The purposes whose keys differ.
    pub const PURPOSES: [Purpose; 4] = [Purpose::Plain, Purpose::Name, Purpose::Amount, Purpose::Decimal];

    pub const fn suiting(purpose: Purpose) -> Self {
        match purpose {
            Purpose::Plain => Self { bytes: b"abcdefgh~ijklmnop<qrstuvwx>yz0123456789-'. ^=", columns: 9 },
            Purpose::Name => Self { bytes: b"abcdefgh~ijklmnop<qrstuvwx>yz-'./ ^=", columns: 9 },
            Purpose::Decimal => Self { bytes: b"123~456<789>-0.=", columns: 4 },
            _ => Self { bytes: b"123~456<789>#0.=", columns: 4 },
        }
    }
}

/// A [`Field`] of any type, so that the code which shows and edits fields is compiled once.
pub(crate) trait Entry {
    fn typed(&self) -> &str;
    fn format(&self) -> Format;
    fn refusal(&self) -> Option<SetFieldError>;
    /// Says whether there is a problem to write.
    fn write_problem(&self, out: Out<'_>) -> bool;
    /// Says whether there is a tidy form to write.
    fn write_tidy(&self, out: Out<'_>) -> bool;

    fn is_bad(&self) -> bool {
        self.write_problem(&mut |_| {})
    }
}

impl<C: Check, const BYTES: usize> Entry for Field<C, BYTES> {
    fn typed(&self) -> &str {
        &self.text
    }

    fn refusal(&self) -> Option<SetFieldError> {
        self.refusal
    }

    fn format(&self) -> Format {
        Format {
            purpose: C::PURPOSE,
            range: self.check.range().map(RangeInclusive::into_inner),
            capacity: BYTES as u8,
            // The keys are chosen at compile time, so a program links only the keypads that its fields need.
            keys: &const { Keys::suiting(C::PURPOSE) },
        }
    }

    fn write_problem(&self, out: Out<'_>) -> bool {
        match (self.refusal, self.value()) {
            (Some(refusal), _) => refusal.write(out),
            (None, Err(problem)) => problem.write(out),
            (None, Ok(_)) => return false,
        }
        true
    }

    fn write_tidy(&self, out: Out<'_>) -> bool {
        let Some(tidy) = self.check.tidy(&self.text) else { return false };
        tidy.write(out);
        true
    }
}
