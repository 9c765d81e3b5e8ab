//! What a game says of itself.

use core::fmt::Debug;

use super::{Deal, Mode};
use crate::kit::{Action, Out, Outcome, Reader, Sprite, Text, Tone, Ui, Whole, Writer, text};

/// How a game ended, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum End {
    /// The streak ends.
    Lost,
    /// It was won with help, so the streak stands still.
    Helped,
    /// It was won, and the streak grows.
    Won,
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves made, or in a mode with rounds the round reached.
    pub steps: u16,
    /// The player has learnt something of this deal, so it counts as played, and another try is practice.
    pub is_begun: bool,
    /// The player has done something worth keeping that is not yet a move, such as pencilling a mark.
    pub has_notes: bool,
    /// The result, for the records.
    pub end: Option<End>,
    /// The game takes no more actions, and shows its card. A loss that can be undone is not over.
    pub is_over: bool,
    /// The score, in a mode that [has one](Mode::has_score).
    pub score: u16,
    /// The host gave the game, so no code names it.
    pub is_from_file: bool,
}

impl Progress {
    /// A game that is begun at its first step, and over at its end. Set any other field afterwards.
    pub const fn new(steps: u16, end: Option<End>) -> Self {
        let is_over = end.is_some();
        Self {
            steps,
            is_begun: steps > 0 || is_over,
            has_notes: false,
            end,
            is_over,
            score: 0,
            is_from_file: false,
        }
    }

    pub(super) fn is_touched(self) -> bool {
        self.is_begun || self.has_notes
    }

    pub(super) fn outcome(self) -> Outcome {
        match self.end {
            None => Outcome::Playing,
            Some(End::Lost) => Outcome::Lost,
            Some(_) => Outcome::Won,
        }
    }
}

/// The words that a game may put in place of the layer's.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    /// What the menu calls today's game.
    pub daily: &'static str,
    /// The label of [`NEW_GAME`](super::NEW_GAME).
    pub new_game: &'static str,
    /// The name of the options.
    pub options: &'static str,
    /// What [steps](Progress::steps) are.
    pub step: &'static str,
    /// A heading and a paragraph. With these, a first visit opens on the settings.
    pub welcome: Option<(&'static str, &'static str)>,
}

impl Words {
    /// The layer's own.
    pub const USUAL: Self =
        Self { daily: "Daily game", new_game: "New game", options: "Options", step: "move", welcome: None };
}

/// An array of bytes.
pub trait Bytes: AsRef<[u8]> + AsMut<[u8]> + Clone + Debug {
    const ZEROS: Self;
}

impl<const LENGTH: usize> Bytes for [u8; LENGTH] {
    const ZEROS: Self = [0; LENGTH];
}

/// One game, at any point of its play. The [module's page](super) has a whole one.
///
/// A game never touches its records. After each action, the layer reads its [`progress`](Self::progress).
#[expect(unused_variables, reason = "the defaults keep the names that the docs use")]
pub trait Game: Clone + Debug + 'static {
    /// As [`Program::ID`](crate::kit::Program::ID).
    const ID: u8;
    /// As [`Program::TITLE`](crate::kit::Program::TITLE).
    const TITLE: &'static str;
    /// The first word of each code, in small letters: `lights` gives `lights-42` and `lights-daily-2026-12-26`.
    const CODE: &'static str;
    /// As [`Program::ICON`](crate::kit::Program::ICON).
    const ICON: Option<Sprite> = None;
    /// As [`Program::BLURB`](crate::kit::Program::BLURB).
    const BLURB: &'static str = "";
    /// As [`Program::HELP`](crate::kit::Program::HELP).
    const HELP: &'static str = "";
    /// The kinds of game, each with its own records. There are two to eight, and the last is the daily game.
    /// Once people have saves, add a mode only just before the last.
    const MODES: &'static [Mode] = &[Mode::USUAL, Mode::DAILY];
    /// The caption, the range and the first value of a number that [some modes](Mode::has_number) take, such as a size.
    const NUMBER: (&'static str, Whole, u8) = ("", Whole(0, 0), 0);
    /// Any words that differ from the layer's.
    const WORDS: Words = Words::USUAL;
    /// How many bytes of a [`Save`](Self::Save) only a game [from a file](Progress::is_from_file) needs. If there are
    /// any, all such games must have one [fingerprint](Self::fingerprint).
    const FILE_BYTES: usize = 0;

    /// An array that holds the most that [`save`](Self::save) writes, such as `[u8; 6]`.
    type Save: Bytes;

    /// The game at its start. It must depend on `deal` alone, so that a code gives everyone the same game.
    fn deal(deal: &Deal) -> Self;

    /// Shows the board, the figures and the game's own commands. The layer adds the title, the card and the dialogs,
    /// and any of its own commands that the game has not placed. It is still called once the game is over.
    fn view(&self, ui: &mut Ui<'_>);

    /// Plays. A game that [is over](Progress::is_over) gets no actions.
    fn act(&mut self, action: Action<'_>);

    /// How far the game has got. It is called for each reading of the view, so it should be quick.
    fn progress(&self) -> Progress;

    /// Writes what has happened since the deal. The layer saves the deal itself.
    fn save(&self, out: &mut Writer<'_>);

    /// Reads all that [`save`](Self::save) wrote, and gives `None` for a value that it could not have written.
    fn load(deal: &Deal, input: &mut Reader<'_>) -> Option<Self>;

    /// The level or the goal of a daily game, in a few words, which show until it is begun.
    fn goal(&self) -> Option<impl Text> {
        None::<&str>
    }

    /// How to play, which shows below the game's rows until its mode has a [best](Mode::has_score).
    fn tip(&self) -> Option<&'static str> {
        None
    }

    /// The first rows of the card: a banner, and any score.
    fn view_verdict(&self, ui: &mut Ui<'_>) {
        let Progress { end, score, .. } = self.progress();
        match end {
            Some(End::Won) => ui.banner(Tone::Good, "You win!"),
            Some(End::Helped) => ui.banner(Tone::Good, "Won with help"),
            _ => ui.banner(Tone::Bad, "Game over"),
        }
        if score > 0 {
            ui.figure("Score", score);
        }
    }

    /// Writes the lines to share of a game that has ended, which must give nothing away. They may have a
    /// [picture](super::picture). The layer adds a daily game's time, and the streak.
    fn summary(&self, code: &dyn Text, out: Out<'_>) {
        let Progress { steps, end, score, .. } = self.progress();
        let verdict = match end {
            Some(End::Won) => "Won",
            Some(End::Helped) => "Won with help",
            _ => "Lost",
        };
        text!("{} {}\n{} on {} {}", Self::TITLE, code, verdict, Self::WORDS.step, steps).write(out);
        if score > 0 {
            text!("\nScore: {}", score).write(out);
        }
    }

    /// Buttons for the options, which is where six buttons can reach them. Pressing one closes the options. Their ids must
    /// be below 253.
    fn view_options(&self, ui: &mut Ui<'_>) {}

    /// As [`Program::wake_in_ms`](crate::kit::Program::wake_in_ms). The clock stops while the game is hidden.
    fn wake_in_ms(&self) -> Option<u32> {
        None
    }

    /// As [`Program::advance`](crate::kit::Program::advance).
    fn advance(&mut self, elapsed_ms: u32) {}

    /// Whether a game that nobody has named is worth dealing. If not, the layer tries the next seed.
    fn is_worth_dealing(&self) -> bool {
        true
    }

    /// The game that follows this one by Retry or by New game. A game from a file keeps its map here.
    fn follow(&self, deal: &Deal) -> Self {
        Self::deal(deal)
    }

    /// A hash by which the game is known when it comes again, if not by its deal. With 0, it never counts.
    fn fingerprint(&self) -> Option<u32> {
        None
    }

    /// Is told whether the game is practice, which adds nothing to the records.
    fn set_practice(&mut self, is_practice: bool) {}

    /// What a host that asks is told, if not the end and the score or the streak.
    fn standing(&self) -> Option<(Outcome, u32)> {
        None
    }

    /// Writes up to 32 bytes that only the game on show needs, such as a hint that is on the screen.
    fn save_screen(&self, out: &mut Writer<'_>) {}

    /// Reads all that [`save_screen`](Self::save_screen) wrote.
    fn load_screen(&mut self, input: &mut Reader<'_>) -> Option<()> {
        Some(())
    }
}
