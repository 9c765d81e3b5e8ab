//! The one trait, and what a program is asked to do.

use core::fmt::Debug;

use super::hooks::GameHooks;
use super::{Id, Input, Reader, Sprite, Text, Turn, Ui, Writer};
use crate::rules::Date;

/// What the user has done, once the kit has dealt with pointing, the cursor and editing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action<'a> {
    /// A button was pressed, or a command given.
    Do(Id),
    /// A field has new text, to pass to [`Field::set`](super::Field::set).
    Edit(Id, &'a str),
    /// A choice was turned.
    Turn(Id, Turn),
    /// A board's cell was tapped, or Enter was pressed on it.
    Tap {
        /// From 0, at the left.
        column: u8,
        /// From 0, at the top.
        row: u8,
    },
    /// A board's cell got a long press or a right click. Six buttons can do neither, so offer a command too.
    Hold {
        /// From 0, at the left.
        column: u8,
        /// From 0, at the top.
        row: u8,
    },
    /// The cursor has moved to a control, or to a [cell](Id::as_cell). Most programs can ignore it.
    Focus(Id),
    /// An input that no control or command had a use for. Enter, Esc and Help never come this way: [bind](Ui::bind)
    /// Enter or Esc instead.
    Key(Input),
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Outcome {
    /// It is not over.
    Playing,
    /// The player has won.
    Won,
    /// The player has lost.
    Lost,
}

/// A program: its state, a view of that state, and what each action does to it.
///
/// Only [`view`](Self::view) and [`act`](Self::act) must be written. The [module's page](super) has a whole program.
#[expect(unused_variables, reason = "the defaults keep the names that the docs use")]
pub trait Program: Clone + Debug + Default + 'static {
    /// Names this program's part of a save, so it must never change. A menu lists programs in the order of their ids.
    ///
    /// Choose one from 16 to 255, as Labcade keeps the lower ones. An app does not compile if two of its programs
    /// have one id.
    const ID: u8 = 100;
    /// The name in a menu, and at the top of the screen.
    const TITLE: &'static str = "Untitled";
    /// The picture in a menu.
    const ICON: Option<Sprite> = None;
    /// Three or four words for a menu.
    const BLURB: &'static str = "";
    /// A few plain lines for the help. They should name no key, as the user may have none: the kit lists the keys.
    const HELP: &'static str = "";
    /// The most bytes that [`save`](Self::save) writes. With 0, nothing is saved.
    const SAVE_BYTES: usize = 0;
    /// Whether the program's clock stops under the help or the keypad, and while the menu or another program is on
    /// show. Set it in a game, and leave it in a device, whose timers must run on.
    const PAUSES_WHEN_HIDDEN: bool = false;
    #[doc(hidden)]
    const __GAME: Option<GameHooks<Self>> = None;

    /// Says what is on the screen. It is called many times for one frame, and must say the same each time.
    fn view(&self, ui: &mut Ui<'_>);

    /// Changes the state. The kit then finds out what to redraw.
    fn act(&mut self, action: Action<'_>);

    /// The state at a first start, from the host's random `seed`. [`Pcg::seeded`](crate::rules::rng::Pcg::seeded) turns
    /// the seed into a generator.
    fn new(seed: u64) -> Self {
        Self::default()
    }

    /// Writes the state, in at most [`SAVE_BYTES`](Self::SAVE_BYTES).
    fn save(&self, out: &mut Writer<'_>) {}

    /// Reads all that [`save`](Self::save) wrote, and gives `None` for a value that it could not have written.
    ///
    /// A save is first tried on a [default](Default) program, so one that is refused halfway changes nothing.
    fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        Some(())
    }

    /// Writes all of the state, for a [snapshot](crate::App::snapshot). Give this and [`restore`](Self::restore) if
    /// the screen shows anything that [`save`](Self::save) leaves out.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// #[derive(Clone, Debug, Default)]
    /// struct Quiz {
    ///     question: u8,
    ///     shows_answer: bool,
    /// }
    ///
    /// impl Program for Quiz {
    ///     const SAVE_BYTES: usize = 1;
    ///
    ///     fn save(&self, out: &mut Writer) {
    ///         out.byte(self.question);
    ///     }
    ///
    ///     fn load(&mut self, input: &mut Reader) -> Option<()> {
    ///         *self = Self { question: input.byte()?, shows_answer: false };
    ///         Some(())
    ///     }
    ///
    ///     fn snapshot(&self, out: &mut Writer) {
    ///         self.save(out);
    ///         out.flag(self.shows_answer);
    ///     }
    ///
    ///     fn restore(&mut self, input: &mut Reader) -> Option<()> {
    ///         self.load(input)?;
    ///         self.shows_answer = input.flag()?;
    ///         Some(())
    ///     }
    /// #   fn view(&self, _: &mut Ui) {}
    /// #   fn act(&mut self, _: Action) {}
    /// }
    ///
    /// let (mut bytes, mut quiz) = ([0; 2], Quiz::default());
    /// Quiz { question: 3, shows_answer: true }.snapshot(&mut Writer::new(&mut bytes));
    /// assert!(quiz.restore(&mut Reader::new(&bytes)).is_some() && quiz.shows_answer);
    /// ```
    fn snapshot(&self, out: &mut Writer<'_>) {
        self.save(out);
    }

    /// Reads all that [`snapshot`](Self::snapshot) wrote, as [`load`](Self::load) does a save.
    fn restore(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.load(input)
    }

    /// How soon [`advance`](Self::advance) will change the screen, if time alone will.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// #[derive(Clone, Debug, Default)]
    /// struct Timer {
    ///     ms_left: u32,
    /// }
    ///
    /// impl Program for Timer {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.result("Seconds", self.ms_left.div_ceil(1_000));
    ///         ui.button(Id::new(0), "Start");
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         if let Action::Do(_) = action {
    ///             self.ms_left = 60_000;
    ///         }
    ///     }
    ///
    ///     fn wake_in_ms(&self) -> Option<u32> {
    ///         // The screen changes at the next whole second.
    ///         self.ms_left.checked_sub(1).map(|ms| ms % 1_000 + 1)
    ///     }
    ///
    ///     fn advance(&mut self, elapsed_ms: u32) {
    ///         self.ms_left = self.ms_left.saturating_sub(elapsed_ms);
    ///     }
    /// }
    ///
    /// let mut user = User::<Timer>::new();
    /// assert!(user.taps("Start") && user.waits(2_400).sees("Seconds: 58"));
    /// assert_eq!(user.app.wake_in_ms(), Some(600));
    /// ```
    fn wake_in_ms(&self) -> Option<u32> {
        None
    }

    /// Lets time pass, while [`wake_in_ms`](Self::wake_in_ms) gives a time and the program is not
    /// [paused](Self::PAUSES_WHEN_HIDDEN).
    fn advance(&mut self, elapsed_ms: u32) {}

    /// Where the cursor is, for a program that places it or saves it. Such a program must follow [`Action::Focus`].
    /// With `None` the kit keeps the cursor, and starts it on the first control.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// #[derive(Clone, Debug, Default)]
    /// struct Crossword {
    ///     cursor: (u8, u8),
    ///     pencilled: Option<(u8, u8)>,
    /// }
    ///
    /// impl Program for Crossword {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.board(Board::new(5, 5), |cell| cell.fill(Colour::White));
    ///         ui.figure("Clue", text!("{} across", self.cursor.1 + 1));
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         match action {
    ///             Action::Focus(id) => self.cursor = id.as_cell().unwrap_or(self.cursor),
    ///             Action::Hold { column, row } => self.pencilled = Some((column, row)),
    ///             _ => {}
    ///         }
    ///     }
    ///
    ///     fn focus(&self) -> Option<Id> {
    ///         Some(Id::cell(self.cursor.0, self.cursor.1))
    ///     }
    /// }
    ///
    /// assert!(User::<Crossword>::new().presses(Input::Down).sees("Clue: 2 across"));
    /// ```
    fn focus(&self) -> Option<Id> {
        None
    }

    /// Takes the user's date, whenever the host gives a new one, and again after the host has loaded a save.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// use labcade_core::rules::Date;
    ///
    /// #[derive(Clone, Debug, Default)]
    /// struct Diary(Option<Date>);
    ///
    /// impl Program for Diary {
    ///     fn view(&self, ui: &mut Ui) {
    ///         self.0.inspect(|today| ui.figure("Today", today));
    ///     }
    ///
    ///     fn act(&mut self, _: Action) {}
    ///
    ///     fn set_date(&mut self, today: Date) {
    ///         self.0 = Some(today);
    ///     }
    ///
    ///     fn menu_status(&self) -> Option<impl Text> {
    ///         self.0
    ///     }
    /// }
    ///
    /// let mut user = User::<Diary>::new();
    /// user.app.set_date("2026-12-26".parse()?);
    /// assert!(user.sees("Today: 2026-12-26"));
    /// # Ok::<(), labcade_core::rules::DateError>(())
    /// ```
    fn set_date(&mut self, today: Date) {}

    /// Where the user left off, in a few words, which stand in the place of the [blurb](Self::BLURB).
    fn menu_status(&self) -> Option<impl Text> {
        None::<&str>
    }

    /// A form's whole working, for a host to copy or print.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// #[derive(Clone, Debug, Default)]
    /// struct Receipt(Field<Amount>);
    ///
    /// impl Program for Receipt {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.field(Id::new(0), "Paid", &self.0);
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         if let Action::Edit(_, text) = action {
    ///             self.0.set(text);
    ///         }
    ///     }
    ///
    ///     fn report(&self) -> Option<impl Text> {
    ///         Some(Written(|out| match self.0.value() {
    ///             Ok(paid) => text!("Received {}, with thanks.", paid).write(out),
    ///             Err(_) => "Correct the amount first.".write(out),
    ///         }))
    ///     }
    ///
    ///     fn problem(&self) -> Option<impl Text> {
    ///         let problem = self.0.value().err()?;
    ///         Some(Written(move |out| text!("Paid: {}", problem).write(out)))
    ///     }
    /// }
    ///
    /// let mut user = User::<Receipt>::new();
    /// assert_eq!(user.types("12").app.report().unwrap().to_string(), "Received 12.00, with thanks.");
    /// assert!(user.types("..").app.problem().unwrap().to_string().starts_with("Paid: "));
    /// ```
    fn report(&self) -> Option<impl Text> {
        None::<&str>
    }

    /// The entry to correct and what is wrong with it, while the [report](Self::report) has no working to give.
    fn problem(&self) -> Option<impl Text> {
        None::<&str>
    }
}
