//! Find My Key: how it is dealt, played, scored and saved.

mod board;
mod moves;
mod panel;
#[cfg(test)]
mod tests;

use labcade_core::game::{self, Arcade, Deal, End, Mode, Progress, Words, picture};
use labcade_core::kit::{Action, Id, Out, Reader, Sprite, Text, Ui, Whole, Writer, Written, text};
use labcade_core::rules::key::{self, Cell, Field, FieldError, Game, Holes, Lesson, Level, Step};
use moves::{REMARKS, Remark};

const HINT: Id = Id::new(5);
const UNDO: Id = Id::new(6);
const MARK: Id = Id::new(11);
const REDO: Id = Id::new(12);
/// Confirming a hint has an id of its own, so that one double tap or held key cannot both ask for a hint and confirm it.
const HINT_ANYWAY: Id = Id::new(13);

// Places among the modes. The other levels follow `EASY` in order.
const PLAIN: u8 = 0;
const FOG: u8 = 1;
const EASY: u8 = 2;

/// Find My Key, as one of an app's [`Programs`](labcade_core::Programs).
pub type FindMyKey = Arcade<KeyGame>;

/// Where Find My Key's field comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Terrain {
    /// The seed deals the field.
    Dealt(Holes),
    /// The host gives the field.
    Map(Field),
}

impl Terrain {
    /// Starts a game on this terrain, keeping the records. Refuses fog on a map that needs a guess.
    pub fn start(self, program: &mut FindMyKey, seed: u64, fog: bool) -> Result<(), FieldError> {
        let holes = if let Self::Dealt(holes) = self { holes } else { Holes::default() };
        let deal = Deal::new::<KeyGame>(if fog { FOG } else { PLAIN }, holes.get(), seed);
        let game = match self {
            Self::Dealt(_) => game::Game::deal(&deal),
            Self::Map(field) => {
                KeyGame::new(&deal, Game::new(if fog { field.fit_for_fog()? } else { field }), true)
            }
        };
        program.start(deal, game);
        Ok(())
    }
}

/// One game of Find My Key.
#[derive(Clone, Debug)]
pub struct KeyGame {
    deal: Deal,
    game: Game,
    /// The field is from a file, so the deal says only whether there is fog.
    is_from_file: bool,
    is_practice: bool,
    remark: Remark,
    /// The cell that a mark would go on, or that a walk has stopped beside.
    aim: Option<Cell>,
    /// The hint on show.
    lesson: Option<Lesson>,
}

const fn level(name: &'static str, word: &'static str, line: &'static str) -> Mode {
    Mode { name, word, line, ..Mode::USUAL }
}

impl game::Game for KeyGame {
    const ID: u8 = 2;
    const TITLE: &str = "Find My Key";
    const CODE: &str = "key";
    const ICON: Option<Sprite> = Some(super::art::KEY);
    const BLURB: &str = "Mind the holes";
    const HELP: &str = "Walk to the key, not into a hole. In fog and the levels, a number counts the holes in the 8 cells \
        around it, and you never need to guess. From Hard on, compare two numbers that share cells: a hint shows how.\n\n\
        Hold or right-click a hidden cell, or use Mark, to flag it as a hole. You cannot step on a mark. \
        Par is the fewest moves to the key.\n\n\
        A first try earns a win and adds to the streak, unless you take a hint or undo a fall. \
        Any daily field that you finish keeps its streak going.";
    const MODES: &[Mode] = &[
        Mode { has_number: true, ..level("Plain", "", "the holes show") },
        Mode { has_number: true, ..level("Fog", "fog", "numbers count holes") },
        level("Easy", "easy", "a short puzzle in fog"),
        level("Medium", "medium", "a longer puzzle"),
        level("Hard", "hard", "you must compare numbers"),
        level("Expert", "expert", "compare them many times"),
        level("Daily", "daily", "the same field for everyone"),
    ];
    const NUMBER: (&str, Whole, u8) = ("Holes", Whole(Holes::MIN.get() as u16, Holes::MAX.get() as u16), 16);
    const WORDS: Words = Words { daily: "Daily field", new_game: "New field", ..Words::USUAL };
    type Save = [u8; 1 + Game::SAVE_BYTES];

    fn deal(deal: &Deal) -> Self {
        Self::new(deal, rules_deal(deal).game(), false)
    }

    fn follow(&self, deal: &Deal) -> Self {
        if *deal == self.deal {
            Self::new(deal, self.game.restarted(), self.is_from_file)
        } else {
            Self::deal(deal)
        }
    }

    fn view(&self, ui: &mut Ui) {
        panel::view(ui, self);
        board::view(ui, self);
    }

    fn view_verdict(&self, ui: &mut Ui) {
        panel::view_win(ui, self);
    }

    fn view_options(&self, ui: &mut Ui) {
        panel::view_options(ui, self);
    }

    fn goal(&self) -> Option<impl Text> {
        let level = Level::on(self.deal.date?).name();
        Some(Written(move |out| text!("This field is {}.", level).write(out)))
    }

    fn tip(&self) -> Option<&'static str> {
        let tip = "Reach the key. A number counts the holes in the 8 cells around it.";
        (self.is_in_fog() && !self.game.was_helped()).then_some(tip)
    }

    fn act(&mut self, action: Action) {
        self.play(action);
    }

    /// A fall can be undone, so only a win is the end.
    fn progress(&self) -> Progress {
        let game = &self.game;
        let end = game.end().map(|step| match step {
            Step::Found if game.was_helped() => End::Helped,
            Step::Found => End::Won,
            _ => End::Lost,
        });
        let mut progress = Progress::new(game.moves().try_into().unwrap_or(u16::MAX), end);
        progress.is_begun |= game.was_helped() || game.can_redo();
        progress.has_notes = game.has_marks();
        progress.is_over = end > Some(End::Lost);
        progress.is_from_file = self.is_from_file;
        progress
    }

    fn summary(&self, _: &dyn Text, out: Out) {
        let game = &self.game;
        let picture = picture::of(game.moves(), |step| match step < game.moves() {
            true if game.was_helped() => picture::HALF_GOOD,
            true => picture::GOOD,
            false if game.end() == Some(Step::Found) => picture::KEY,
            false => picture::BAD,
        });
        text!("{}\n{}", rules_deal(&self.deal).summary(game), picture).write(out);
    }

    /// Hashes the field rather than the seed, so that a map file is recognised too.
    fn fingerprint(&self) -> Option<u32> {
        Some(Writer::stamp_of(|out| self.game.field().save(out)))
    }

    fn set_practice(&mut self, is_practice: bool) {
        self.is_practice = is_practice;
    }

    fn save(&self, out: &mut Writer) {
        out.flag(self.is_from_file);
        self.game.save(out);
    }

    fn load(deal: &Deal, input: &mut Reader) -> Option<Self> {
        let is_from_file = input.flag()?;
        Some(Self::new(deal, Game::load(input, deal.mode >= EASY)?, is_from_file))
    }

    fn save_screen(&self, out: &mut Writer) {
        out.byte(self.remark as u8);
        out.flag(self.aim.is_some());
        out.bytes(&[self.aim().row(), self.aim().column()]);
        out.flag(self.lesson.is_some());
        self.lesson.iter().for_each(|lesson| lesson.save(out));
    }

    fn load_screen(&mut self, input: &mut Reader) -> Option<()> {
        self.remark = *REMARKS.get(usize::from(input.byte()?))?;
        // Up to version 4, a save had only the remark.
        if input.is_at_end() {
            return Some(());
        }
        self.aim = input.flag()?.then_some(Cell::new(input.byte()?, input.byte()?)?);
        if input.flag()? {
            self.lesson = Some(Lesson::load(input, &self.game)?);
        }
        Some(())
    }
}

fn rules_deal(&Deal { seed, mode, number, date, .. }: &Deal) -> key::Deal {
    let holes = Holes::new(number).unwrap_or_default();
    match (date, Level::ALL.get(usize::from(mode.wrapping_sub(EASY)))) {
        (Some(date), _) => key::Deal::Daily(date),
        (None, Some(&level)) => key::Deal::Level(level, seed),
        (None, None) if mode == FOG => key::Deal::Fog(holes, seed),
        (None, None) => key::Deal::Plain(holes, seed),
    }
}

impl KeyGame {
    fn new(&deal: &Deal, game: Game, is_from_file: bool) -> Self {
        Self { deal, game, is_from_file, is_practice: false, remark: Remark::None, aim: None, lesson: None }
    }

    fn is_in_fog(&self) -> bool {
        self.deal.mode != PLAIN
    }

    /// A fall can be undone, so only a win lifts the fog.
    fn is_hidden(&self, cell: Cell) -> bool {
        let game = &self.game;
        self.is_in_fog()
            && cell != game.field().key()
            && !game.has_stood_on(cell)
            && game.end() != Some(Step::Found)
    }

    fn has_day_at_stake(&self) -> bool {
        self.deal.date.is_some() && !self.is_practice
    }

    fn aim(&self) -> Cell {
        self.aim.unwrap_or(self.game.player())
    }
}
