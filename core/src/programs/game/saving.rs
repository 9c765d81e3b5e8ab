//! The part of a save that both games write alike.

use labcade_core::kit::{Reader, Whole, Writer};
use labcade_core::rules::Date;

use super::kept::{KeptGame, KeptGames, MOST_KEPT};
use super::ledger::{Attempt, Ledger, Scoring};
use super::{Dialog, GameKeeper, Play, Settings};

const SCORINGS: [Scoring; 4] = [Scoring::NotBegun, Scoring::Counting, Scoring::Counted, Scoring::Practice];

/// The most that a keeper writes, if a game takes up to `game_bytes` after its heading. Maps from files may add
/// `map_bytes` each to the game on show and to one kept game.
pub const fn save_bytes(game_bytes: usize, map_bytes: usize) -> usize {
    const HEADING_BYTES: usize = 19;
    const LEDGER_BYTES: usize = 7 * 9 + 4 + 32 * 4;
    let games = (MOST_KEPT + 1) * (HEADING_BYTES + game_bytes) + 2 * map_bytes;
    1 + games + LEDGER_BYTES + 1 + Dialog::SAVE_BYTES
}

impl GameKeeper {
    pub fn save(&self, play: &dyn Play, out: &mut Writer) {
        out.byte(self.kept.iter().count() as u8);
        for game in self.kept.iter().rev() {
            write_heading(&game.facts.settings, &game.facts.attempt, out);
            out.bytes(game.bytes());
        }
        write_heading(&self.settings, &self.attempt, out);
        play.save(out);
        write_ledger(&self.ledger, out);
        out.unstamped(|out| {
            out.flag(self.dialog.is_some());
            self.dialog.iter().for_each(|dialog| dialog.save(out));
        });
    }

    /// Each kept game is checked by loading it into `play`, before the game on show is loaded.
    pub fn load(&mut self, play: &mut dyn Play, input: &mut Reader) -> Option<()> {
        self.kept = KeptGames::NONE;
        for _ in 0..input.byte()? {
            self.load_game(play, input)?;
            let is_twice = self.kept.take(&self.attempt).is_some();
            if is_twice || !self.kept.add(&KeptGame::of(self.facts_of(play), play)) {
                return None;
            }
        }
        self.load_game(play, input)?;
        read_ledger(&mut self.ledger, input)?;
        self.dialog = if input.flag()? { Some(Dialog::load(self.wording, input)?) } else { None };
        Some(())
    }

    fn load_game(&mut self, play: &mut dyn Play, input: &mut Reader) -> Option<()> {
        let (seed, Whole(least, most)) = (input.u64()?, self.wording.number.1);
        let number = input.byte().filter(|&number| (least..=most).contains(&number.into()))?;
        let mode = input.below(self.wording.modes.len() as u8)?;
        let date = match self.wording.is_daily(mode) {
            true => Some(Date::new(input.u16()?, input.byte()?, input.byte()?).ok()?),
            false => None,
        };
        self.settings = Settings { seed, number, mode };
        self.attempt = Attempt {
            mode,
            date,
            fingerprint: input.u32()?,
            scoring: *SCORINGS.get(usize::from(input.byte()?))?,
        };
        play.load(input, &self.settings, date)?;
        // `save_bytes` allows for one kept map file, so the program's own fingerprint must decide which map files count
        // as the same game.
        if play.progress().is_from_file {
            self.attempt.fingerprint = play.fingerprint();
        }
        Some(())
    }
}

fn write_heading(settings: &Settings, attempt: &Attempt, out: &mut Writer) {
    out.u64(settings.seed);
    out.byte(settings.number);
    out.byte(settings.mode);
    if let Some((year, month, day)) = attempt.date.map(Date::parts) {
        out.u16(year);
        out.byte(month);
        out.byte(day);
    }
    out.u32(attempt.fingerprint);
    out.byte(attempt.scoring as u8);
}

fn write_ledger(ledger: &Ledger, out: &mut Writer) {
    for record in &ledger.records {
        [record.played, record.won, record.streak, record.best].iter().for_each(|&count| out.u16(count));
        // Only earlier versions set this flag; see `read_ledger`.
        out.flag(false);
    }
    out.u32(ledger.last_day);
    ledger.seen.iter().for_each(|&fingerprint| out.u32(fingerprint));
}

fn read_ledger(ledger: &mut Ledger, input: &mut Reader) -> Option<()> {
    for record in &mut ledger.records {
        for count in [&mut record.played, &mut record.won, &mut record.streak, &mut record.best] {
            *count = input.u16()?;
        }
        // Up to version 3, a streak that had ended kept its length, and this flag was set.
        if input.flag()? {
            record.streak = 0;
        }
    }
    ledger.last_day = input.u32()?;
    ledger.seen.iter_mut().try_for_each(|fingerprint| input.u32().map(|saved| *fingerprint = saved))
}
