//! Tests for a program of your own: a [`User`] who goes by the screen's words, and a [`check`] for common mistakes.

#![expect(
    clippy::result_large_err,
    reason = "a mistake holds its sentence, and there is no heap to box it in"
)]

mod cells;
mod check;
mod mistake;
mod reach;
mod screen;
mod watched;

use core::fmt::{self, Display, Write};

pub use check::{check, check_from};
pub use mistake::Mistake;

use crate::kit::Program;
use crate::{App, Input, Pointer, Programs, Region, Role};

/// Works an app by the words on its screen. As a `Display` it is those words, one item to a line.
///
/// ```
/// use labcade_core::programs::Squares;
/// use labcade_core::{Input, testing::User};
///
/// let mut user = User::<Squares>::new();
/// user.presses(Input::Right);
/// assert!(user.taps("Add") && user.sees("3 of 20"), "{user}");
/// ```
#[derive(Clone, Debug)]
pub struct User<P: Programs> {
    /// The app, for any other call.
    pub app: App<P>,
}

impl<P: Programs> Default for User<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Programs> User<P> {
    /// Starts the app with seed 0, as a replay does.
    pub fn new() -> Self {
        Self { app: App::with_programs(0) }
    }

    /// Presses one key.
    pub fn presses(&mut self, input: Input) -> &mut Self {
        self.app.input(input);
        self
    }

    /// Lets time pass.
    ///
    /// ```
    /// use labcade_core::{Input, programs::Rally, testing::User};
    ///
    /// let mut user = User::<Rally>::new();
    /// user.presses(Input::Enter).types("4").presses(Input::Enter);
    /// assert!(user.app.wake_in_ms().is_some(), "the race is on");
    /// assert_eq!(user.waits(60_000).app.wake_in_ms(), None);
    /// ```
    pub fn waits(&mut self, ms: u32) -> &mut Self {
        self.app.advance(ms);
        self
    }

    /// Changes a program from outside, as a host does with a sensor's reading. See [`App::change`].
    ///
    /// ```
    /// use labcade_core::rules::tax::{Schedule, Year};
    /// use labcade_core::{programs::TaxResident, testing::User};
    ///
    /// let (mut user, rules) = (User::<TaxResident>::new(), Schedule::singapore(Year::new(2025)?));
    /// assert!(user.gets(|form: &mut TaxResident| form.set_schedule(rules)).sees("Rate: YA 2025"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn gets<T: Program>(&mut self, change: impl FnOnce(&mut T)) -> &mut Self {
        self.app.change(change);
        self
    }

    /// Types each character of `text`.
    pub fn types(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.presses(Input::Char(character));
        }
        self
    }

    /// Taps the first control or cell whose words start with `start`, and says whether there is one.
    #[must_use = "assert that there was something to tap"]
    pub fn taps(&mut self, start: &str) -> bool {
        self.points(Pointer::Tap, start)
    }

    /// As [`taps`](Self::taps), with a long press.
    #[must_use = "assert that there was something to hold"]
    pub fn holds(&mut self, start: &str) -> bool {
        self.points(Pointer::Hold, start)
    }

    /// Whether an item on the screen has exactly these words.
    #[must_use = "assert it"]
    pub fn sees(&self, words: &str) -> bool {
        let mut is_there = false;
        self.app.words(|item| is_there |= compare(item.text, words) == Likeness::Same);
        is_there
    }

    fn points(&mut self, pointer: Pointer, start: &str) -> bool {
        let mut found = None;
        self.app.words(|item| {
            if item.role != Role::Text && compare(item.text, start) != Likeness::Different {
                found.get_or_insert(item.area);
            }
        });
        let Some(area) = found else { return false };
        point_at(&mut self.app, pointer, area);
        true
    }
}

impl<P: Programs> Display for User<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut outcome = writeln!(f, "The screen has:");
        self.app.words(|item| {
            outcome = outcome.and_then(|()| writeln!(f, "{}\t{}", item.role.name(), item.text))
        });
        outcome
    }
}

fn point_at(app: &mut App<impl Programs>, pointer: Pointer, area: Region) {
    app.pointer(pointer, area.x + area.width / 2, area.y + area.height / 2);
}

#[derive(PartialEq, Eq)]
enum Likeness {
    Same,
    StartsWithIt,
    Different,
}

/// Compares `text` with `wanted` as it is written, since there is no heap to hold it.
fn compare(text: &dyn Display, wanted: &str) -> Likeness {
    struct Rest<'a> {
        unmatched: core::str::Chars<'a>,
        runs_on: bool,
    }
    impl Write for Rest<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            for character in piece.chars() {
                match self.unmatched.next() {
                    Some(wanted) if wanted != character => return Err(fmt::Error),
                    next => self.runs_on |= next.is_none(),
                }
            }
            Ok(())
        }
    }
    let mut rest = Rest { unmatched: wanted.chars(), runs_on: false };
    match (write!(rest, "{text}"), rest.unmatched.next(), rest.runs_on) {
        (Ok(()), None, false) => Likeness::Same,
        (Ok(()), None, true) => Likeness::StartsWithIt,
        _ => Likeness::Different,
    }
}
