//! What a host may ask of the two games.

use core::fmt::Display;

use super::programs::{FindMyKey, Rally};
use super::{App, Programs};
use crate::rules::key::FieldError;
use crate::rules::rally::Column;
use crate::rules::{Code, Date};
use crate::screens::{Course, Outcome, Program, Terrain};
use crate::text::{Shown, Text, Written};

impl<P: Programs> App<P> {
    /// Says what day it is where the player is. Until then there is no daily game.
    ///
    /// Call it as often as you like: the same date changes nothing. A game under way keeps its own date.
    pub fn set_date(&mut self, today: Date) {
        if self.today.replace(today) != Some(today) {
            self.tell_date();
            self.invalidate();
        }
    }

    /// Shows the game that `code` names, if the app has its program. If that game is under way, or is
    /// today's and has been dealt, it goes on. Any other unfinished one is kept for "Back to my last game".
    ///
    /// ```
    /// let mut app = labcade_core::App::new(0);
    /// app.play("rally-match-42-r4".parse()?);
    /// assert_eq!(app.code().unwrap().to_string(), "rally-match-42-r4");
    /// # Ok::<(), labcade_core::rules::CodeError>(())
    /// ```
    pub fn play(&mut self, code: Code) {
        match code {
            Code::Key(deal) => {
                self.change(|key: &mut FindMyKey| key.play(deal));
                self.open(Program::FindMyKey);
            }
            Code::Rally(round) => {
                self.change(|rally: &mut Rally| rally.play(round));
                self.open(Program::Rally);
            }
        }
    }

    /// The code of the game on the screen, if one is showing and was dealt.
    pub fn code(&self) -> Option<Code> {
        self.on_show().and_then(Rally::code).or_else(|| self.on_show().and_then(FindMyKey::code))
    }

    /// A few lines to share, which give nothing away, once the dealt field, match or run on the screen has ended.
    pub fn summary(&self) -> Option<impl Display> {
        let (rally, key) =
            (self.on_show().and_then(Rally::summary), self.on_show().and_then(FindMyKey::summary));
        (rally.is_some() || key.is_some()).then_some(Shown(Written(move |out| {
            rally.iter().for_each(|lines| lines.write(out));
            key.iter().for_each(|lines| lines.write(out));
        })))
    }

    /// How the race or the walk on the screen stands, if a game is showing.
    pub fn outcome(&self) -> Option<Outcome> {
        self.current().standing().map(|(outcome, _)| outcome)
    }

    /// The score of the game on the screen: that of a match or a run, a single race's points, or the
    /// streak of Find My Key's mode.
    pub fn score(&self) -> Option<u32> {
        self.current().standing().map(|(_, score)| score)
    }

    /// Starts a single race, keeping the records. A `guess` is chosen, but not yet raced.
    pub fn restart_rally(&mut self, seed: u64, course: Course, guess: Option<Column>) {
        self.change(|rally: &mut Rally| rally.restart(seed, course, guess));
    }

    /// Starts Find My Key afresh, keeping the records. Refuses fog on a map that needs a guess.
    pub fn restart_key(&mut self, seed: u64, terrain: Terrain, fog: bool) -> Result<(), FieldError> {
        self.change(|key: &mut FindMyKey| key.restart(seed, terrain, fog)).unwrap_or(Ok(()))
    }

    /// Raises every best score and total to that of `other`. When two windows have both changed a
    /// game, a host calls this on the one that it keeps.
    pub fn keep_best_of(&mut self, other: &Self) {
        if let (Some(rally), Some(other)) = (self.programs.get_mut::<Rally>(), other.programs.get::<Rally>())
        {
            rally.ledger_mut().keep_best_of(other.ledger());
        }
        if let (Some(key), Some(other)) =
            (self.programs.get_mut::<FindMyKey>(), other.programs.get::<FindMyKey>())
        {
            key.ledger_mut().keep_best_of(other.ledger());
        }
        self.invalidate();
    }

    pub(super) fn tell_date(&mut self) {
        let today = self.today;
        self.programs.get_mut().into_iter().for_each(|rally: &mut Rally| rally.set_today(today));
        self.programs.get_mut().into_iter().for_each(|key: &mut FindMyKey| key.set_today(today));
    }
}
