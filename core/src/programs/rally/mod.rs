//! Rally: how it is dealt, raced, scored and saved.

mod drive;
mod guess;
mod panel;
#[cfg(test)]
mod tests;
mod track;

use drive::Drive;
use guess::{Guess, NO_GUESS};
use labcade_core::game::{Arcade, Deal, End, Game, Mode, Progress, Words, picture};
use labcade_core::kit::*;
use labcade_core::rules::rally::{self, Column, Contest, Map, Odds, Round, Size};
use track::Track;

const GUESS: Id = Id::new(10);
const DRIVE: Id = Id::new(11);
const SKIP: Id = Id::new(12);
const NEXT: Id = Id::new(13);
const STAY: Id = Id::new(15);

// Places among the modes.
const SINGLE: u8 = 0;
const MATCH: u8 = 1;

/// The scores that count as a win in the records.
const WINNING_MATCH: u16 = 900;
const WINNING_RUN: u16 = 10;

// A phase is saved as one of these.
const GUESSING: u8 = 0;
const DRIVING: u8 = 1;
const FINISHED: u8 = 2;
/// Up to version 4, the card of a match or a run was a phase of its own.
const SUMMARY: u8 = 3;

/// Rally, as one of an app's [`Programs`](labcade_core::Programs).
pub type Rally = Arcade<RallyGame>;

/// Where Rally's map comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Course {
    /// The player is asked for a size.
    Ask,
    /// The seed deals the map.
    Dealt(Size),
    /// The host gives the map, and the seed decides only the swerves.
    Map(Map),
}

impl Course {
    /// Starts a single race on this course, keeping the records. A `guess` is chosen, but not yet raced.
    pub fn start(self, program: &mut Rally, seed: u64, guess: Option<Column>) {
        let size = match &self {
            Self::Dealt(size) => size.get(),
            Self::Map(map) => map.size().get(),
            Self::Ask => guess.map_or(0, Column::get).max(Size::default().get()),
        };
        let deal = Deal::new::<RallyGame>(SINGLE, size, seed);
        let asks = self == Self::Ask;
        let mut game = RallyGame::deal(&deal);
        if let Self::Map(map) = self {
            game.give_map(map);
        }
        guess.inspect(|guess| game.guess.set(guess.get()));
        program.start(deal, game);
        if asks {
            program.welcome();
        }
    }
}

#[derive(Clone, Debug)]
enum Phase {
    Guessing,
    Driving(Drive),
    Finished(Drive, Odds),
}

/// A single race, a match or a run.
#[derive(Clone, Debug)]
pub struct RallyGame {
    contest: Contest,
    /// The round that it was opened at.
    first_round: u16,
    map: Map,
    map_is_from_file: bool,
    guess: Field<Guess, 4>,
    phase: Phase,
}

const RUN: Mode = Mode { has_score: true, rounds: u16::MAX, ..Mode::USUAL };

impl Game for RallyGame {
    const ID: u8 = 1;
    const TITLE: &str = "Rally";
    const CODE: &str = "rally";
    const ICON: Option<Sprite> = Some(super::art::RACER);
    const BLURB: &str = "Call the finish";
    const HELP: &str = "Pick the column in which the car will finish. A cone ahead swerves it left or right at even odds, \
        even over another. Off the side, it crashes.\n\
        You need not guess: the likeliest column earns 100 points, win or lose, and others less. After a race, bars show the odds.\n\
        To win a match, earn 900 in ten races. To win Endurance, make 10 best picks before 3 misses. Any daily \
        run that you finish adds to its streak.";
    const MODES: &[Mode] = &[
        Mode { name: "Single race", line: "pick one finish", has_number: true, ..Mode::USUAL },
        Mode {
            name: "Ten-round match",
            word: "match",
            line: "900 points win",
            rounds: 10,
            seeds: rally::Deal::MATCH_ROUNDS,
            ..RUN
        },
        Mode { name: "Endurance", word: "endurance", line: "until the third miss", ..RUN },
        Mode { name: "Daily", word: "daily", line: "the same run for everyone", counts_any_end: true, ..RUN },
    ];
    const NUMBER: (&str, Whole, u8) = ("Size", Whole(Size::MIN.get() as u16, Size::MAX.get() as u16), 7);
    const WORDS: Words = Words {
        daily: "Daily run",
        options: "Setup",
        step: "round",
        welcome: Some((
            Self::BLURB,
            "A car drives down the road and swerves at each cone. Pick the column where it ends.",
        )),
        ..Words::USUAL
    };
    const FILE_BYTES: usize = Map::SAVE_BYTES;
    /// The longest is a race in mid-drive.
    type Save = [u8; Contest::SAVE_BYTES + 1 + Map::SAVE_BYTES + Field::<Guess, 4>::SAVE_BYTES + 3];

    fn deal(deal: &Deal) -> Self {
        let rounds = rules_deal(deal);
        Self::at(Contest::new(rounds.round(deal.round).unwrap_or(rounds.first_round())), deal.round)
    }

    fn follow(&self, deal: &Deal) -> Self {
        let mut next = Self::deal(deal);
        if self.map_is_from_file && (deal.mode, deal.number) == (SINGLE, self.map.size().get()) {
            next.give_map(self.map.clone());
        }
        next
    }

    fn is_worth_dealing(&self) -> bool {
        self.map.has_obstacle_ahead() || !self.is_single()
    }

    fn view(&self, ui: &mut Ui) {
        panel::view(ui, self);
        ui.scene(Board::new(1, 1).with_ground(Colour::Road), |scene| {
            Track::new(scene.area, self.map.size(), scene.canvas().line_height()).view(scene, self)
        });
    }

    fn view_verdict(&self, ui: &mut Ui) {
        panel::view_verdict(ui, self);
    }

    fn goal(&self) -> Option<impl Text> {
        Some("Make 10 best picks before your third miss.")
    }

    fn act(&mut self, action: Action) {
        match (&self.phase, action) {
            (Phase::Driving(_), _) => self.advance(u32::MAX),
            (Phase::Finished(..), Action::Do(NEXT)) => self.go_on(),
            (Phase::Finished(..), _) => {}
            (_, Action::Do(DRIVE)) => self.start_driving(),
            (_, Action::Edit(GUESS, text)) => self.guess.set(text),
            (_, Action::Tap { column, .. } | Action::Hold { column, .. }) => self.guess.set(column + 1),
            _ => {}
        }
    }

    fn wake_in_ms(&self) -> Option<u32> {
        if let Phase::Driving(drive) = &self.phase { Some(drive.wake_in_ms()) } else { None }
    }

    fn advance(&mut self, elapsed_ms: u32) {
        let (Some(guess), Phase::Driving(drive)) = (self.guess(), &mut self.phase) else { return };
        drive.advance(elapsed_ms);
        if drive.is_over() {
            let odds = self.map.odds();
            self.contest.record(&odds, guess, drive.end());
            self.phase = Phase::Finished(drive.clone(), odds);
        }
    }

    fn progress(&self) -> Progress {
        let contest = &self.contest;
        let end = contest.is_over().then(|| if self.is_won() { End::Won } else { End::Lost });
        let mut progress = Progress::new(self.round().number(), end);
        progress.is_begun = self.drive().is_some() || self.rounds_raced() > 0;
        progress.score = contest.score();
        progress.is_from_file = self.map_is_from_file;
        progress
    }

    /// A host is told how the latest race ended, whatever the mode.
    fn standing(&self) -> Option<(Outcome, u32)> {
        let outcome = match self.result() {
            Some((_, guess, end)) if end.wins(guess) => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Playing,
        };
        Some((outcome, self.contest.score().into()))
    }

    /// The picture has a square for each round that was raced. In a match, it fills by 100 points a square.
    fn summary(&self, code: &dyn Text, out: Out) {
        let contest = &self.contest;
        let raced = self.rounds_raced();
        let rounds_before = self.round().number() - raced;
        let picture =
            picture::of(raced.into(), |place| match (100 * place).saturating_sub(contest.score().into()) {
                _ if self.is_a_run() && contest.has_missed(rounds_before + place as u16) => picture::BAD,
                points_short if self.is_a_run() || points_short == 0 => picture::GOOD,
                1..100 => picture::HALF_GOOD,
                _ => picture::EMPTY,
            });
        text!("{}\n{}", contest.summary_of(code), picture).write(out);
    }

    /// Races on a map from a file are practice, as its odds are the same every time.
    fn fingerprint(&self) -> Option<u32> {
        self.map_is_from_file.then_some(0)
    }

    /// Neither a dealt map nor the race is stored: the seed gives them again.
    fn save(&self, out: &mut Writer) {
        self.contest.save(out);
        out.flag(self.map_is_from_file);
        if self.map_is_from_file {
            self.map.save(out);
        }
        match self.phase {
            Phase::Guessing => out.unstamped(|out| self.guess.save(out)),
            _ => self.guess.save(out),
        }
        match &self.phase {
            Phase::Guessing => out.byte(GUESSING),
            Phase::Driving(drive) => {
                out.byte(DRIVING);
                out.unstamped(|out| out.u16(drive.clock_ms()));
            }
            Phase::Finished(..) => out.byte(FINISHED),
        }
    }

    fn load(deal: &Deal, input: &mut Reader) -> Option<Self> {
        // The contest is loaded twice, as only the phase, which comes later, says whether its round is raced.
        let mut contest = *input;
        let mut game = Self::at(Contest::load(input, rules_deal(deal), false)?, deal.round);
        if input.flag()? {
            game.give_map(Map::load(input).filter(|_| deal.mode == SINGLE)?);
        }
        game.guess.load(input)?;
        let phase = input.below(SUMMARY + 1)?;
        game.contest = Contest::load(&mut contest, rules_deal(deal), phase >= FINISHED)?;
        if phase != GUESSING {
            game.guess()?;
            let mut drive = Drive::new(&game.map, game.round());
            drive.advance(if phase == DRIVING { input.u16()?.into() } else { u32::MAX });
            game.phase = match phase {
                DRIVING if drive.is_over() => return None,
                DRIVING => Phase::Driving(drive),
                _ => Phase::Finished(drive, game.map.odds()),
            };
        }
        Some(game)
    }
}

fn rules_deal(&Deal { seed, mode, number, date, .. }: &Deal) -> rally::Deal {
    match (date, mode) {
        (Some(date), _) => rally::Deal::Daily(date),
        (None, SINGLE) => rally::Deal::Race(Size::new(number).unwrap_or_default(), seed),
        (None, MATCH) => rally::Deal::Match(seed),
        (None, _) => rally::Deal::Endurance(seed),
    }
}

impl RallyGame {
    /// No column is picked, so Enter alone cannot race a map that the player has not looked at.
    fn at(contest: Contest, first_round: u16) -> Self {
        let map = contest.round().map();
        let guess = Field::new(Guess(map.size()));
        let phase = Phase::Guessing;
        Self { contest, first_round, map, map_is_from_file: false, guess, phase }
    }

    fn give_map(&mut self, map: Map) {
        self.guess.check = Guess(map.size());
        self.map = map;
        self.map_is_from_file = true;
    }

    fn start_driving(&mut self) {
        if self.guess().is_some() {
            self.phase = Phase::Driving(Drive::new(&self.map, self.round()));
            // A car that starts in the bottom row has finished already.
            self.advance(0);
        } else if self.guess.text().is_empty() {
            self.guess.set(NO_GUESS);
        }
    }

    /// From a result to the next round.
    fn go_on(&mut self) {
        if self.contest.next_round() {
            *self = Self::at(self.contest, self.first_round);
        }
    }

    fn round(&self) -> Round {
        self.contest.round()
    }

    fn is_single(&self) -> bool {
        matches!(self.round().deal(), rally::Deal::Race(..))
    }

    fn is_a_run(&self) -> bool {
        !matches!(self.round().deal(), rally::Deal::Race(..) | rally::Deal::Match(_))
    }

    /// A run's rounds are counted from its score and misses, because a save of version 4 lacks the first round.
    fn rounds_raced(&self) -> u16 {
        let reached = self.round().number() - u16::from(self.odds().is_none());
        match self.is_a_run() {
            true => self.contest.score().saturating_add(self.contest.misses().into()).min(reached),
            false => reached.saturating_sub(self.first_round - 1),
        }
    }

    fn is_won(&self) -> bool {
        match self.round().deal() {
            rally::Deal::Race(..) => self.contest.wins() > 0,
            rally::Deal::Match(_) => self.contest.score() >= WINNING_MATCH,
            _ => self.contest.score() >= WINNING_RUN,
        }
    }

    fn guess(&self) -> Option<Column> {
        self.guess.value().ok().flatten()
    }

    fn drive(&self) -> Option<&Drive> {
        match &self.phase {
            Phase::Guessing => None,
            Phase::Driving(drive) | Phase::Finished(drive, _) => Some(drive),
        }
    }

    /// Shown only once the race is over.
    fn odds(&self) -> Option<&Odds> {
        if let Phase::Finished(_, odds) = &self.phase { Some(odds) } else { None }
    }

    /// The odds, the guess and the end of a race that is over.
    fn result(&self) -> Option<(&Odds, Column, rally::End)> {
        Some((self.odds()?, self.guess()?, self.drive()?.end()))
    }
}
