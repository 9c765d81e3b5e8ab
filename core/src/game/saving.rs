//! A game's section of a save. `docs/saves.md` gives the layout.

use super::Game;
use super::attempt::Attempt;
use super::days::Days;
use super::dialog::{Dialog, Settings};
use super::keeper::Keeper;
use super::kept::MOST_KEPT;
use super::ledger::Ledger;
use crate::kit::{Id, Reader, Writer};

/// The first byte. Up to version 4 that was a count of at most nine games.
const MARK: u8 = 0xa5;
/// The most that [`Game::save_screen`] writes.
const SCREEN_BYTES: usize = 32;

pub(super) const fn most_bytes<G: Game>() -> usize {
    let game = Attempt::SAVE_BYTES + size_of::<G::Save>() - G::FILE_BYTES;
    let games = 2 + (MOST_KEPT + 1) * game + 2 * G::FILE_BYTES;
    games + Ledger::save_bytes(G::MODES.len()) + Days::SAVE_BYTES + 10 + Dialog::SAVE_BYTES + SCREEN_BYTES
}

impl Keeper {
    pub(super) fn save(&self, out: &mut Writer<'_>) {
        out.byte(MARK);
        out.byte(self.kept.games.len() as u8);
        for game in &self.kept.games {
            game.facts(self.about).inspect(|facts| facts.attempt.save(out));
            out.bytes(self.bytes_of(game));
        }
        self.attempt.save(out);
        self.game.save(out);
        self.ledger.save(self.about.daily(), out);
        self.days.save(out);
        out.unstamped(|out| {
            out.u64(self.settings.seed);
            out.byte(self.settings.number);
            out.flag(self.dialog.is_some());
            self.dialog.iter().for_each(|dialog| dialog.save(out));
            self.game.save_screen(out);
        });
    }

    pub(super) fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        match input.byte()? {
            MARK => self.read_games_and_records(input)?,
            // Only Labcade's own games are older than the layer.
            count if self.about.id < 16 => self.read_version_4(count, input)?,
            _ => return None,
        }
        self.game.load_screen(input)?;
        self.take_up(self.attempt);
        (self.kept.games.len() + usize::from(self.facts().is_worth_keeping()) <= MOST_KEPT).then_some(())
    }

    fn read_games_and_records(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.kept.games.clear();
        for _ in 0..input.byte()? {
            self.read_game(Attempt::load(self.about, input)?, input)?;
            self.keep()?;
        }
        self.read_game(Attempt::load(self.about, input)?, input)?;
        self.ledger.load(self.about.daily(), input)?;
        self.days.load(input)?;
        self.settings = Settings { seed: input.u64()?, number: input.byte()?, mode: 0 };
        self.dialog = match input.flag()? {
            true => Some(Dialog::load(self.about, Id::of(input.u16()?.into()), input)?),
            false => None,
        };
        Some(())
    }

    /// Each kept game is checked by loading it as the game on show.
    pub(super) fn read_game(&mut self, attempt: Attempt, input: &mut Reader<'_>) -> Option<()> {
        self.attempt = attempt;
        self.game.load(&attempt.deal, input)?;
        // A save has room for only one kept game from a file, which holds only if such games have the game's own fingerprint.
        if self.game.progress().is_from_file {
            self.attempt.fingerprint = self.game.fingerprint()?;
        }
        Some(())
    }
}
