//! The part of a save that both games write alike.

use super::{Play, Settings, Shelf, Shelved};
use crate::programs::game::ledger::{Ledger, Stake, Ticket};
use crate::rules::Date;
use crate::save::{Reader, Saved, Writer};

const STAKES: [Stake; 4] = [Stake::Fresh, Stake::Counting, Stake::Counted, Stake::Practice];

impl Shelf {
    pub fn save(&self, play: &dyn Play, out: &mut Writer<'_>) {
        out.flag(self.previous.is_some());
        if let Some(kept) = &self.previous {
            write_heading(&kept.settings, &kept.ticket, out);
            out.bytes(kept.bytes());
        }
        write_heading(&self.settings, &self.ticket, out);
        play.save(out);
        write_ledger(&self.ledger, out);
        out.passing(|out| self.dialog.save(out));
    }

    /// The previous game passes through `play` on its way to the shelf, which checks it.
    pub fn load(&mut self, play: &mut dyn Play, input: &mut Reader<'_>) -> Option<()> {
        self.previous = None;
        if input.flag()? {
            self.load_game(play, input)?;
            self.previous = Some(Shelved::of(self.settings, self.ticket, play));
        }
        self.load_game(play, input)?;
        read_ledger(&mut self.ledger, input)?;
        self.dialog = Saved::load(input)?;
        self.dialog
            .as_ref()
            .is_none_or(|dialog| usize::from(dialog.mode) < self.wording.modes.len())
            .then_some(())
    }

    fn load_game(&mut self, play: &mut dyn Play, input: &mut Reader<'_>) -> Option<()> {
        let seed = input.number(8)?;
        let number = input.byte().filter(|&number| self.wording.number.1.allowed().contains(number))?;
        let mode = input.below(self.wording.modes.len() as u8)?;
        let date = match self.wording.is_daily(mode) {
            true => Some(Date::new(input.u16()?, input.byte()?, input.byte()?).ok()?),
            false => None,
        };
        self.settings = Settings { seed, number, mode };
        self.ticket =
            Ticket { mode, date, fingerprint: input.u32()?, stake: *STAKES.get(usize::from(input.byte()?))? };
        play.load(input, &self.settings, date)
    }
}

fn write_heading(settings: &Settings, ticket: &Ticket, out: &mut Writer<'_>) {
    out.number(settings.seed, 8);
    out.byte(settings.number);
    out.byte(settings.mode);
    if let Some((year, month, day)) = ticket.date.map(Date::parts) {
        out.u16(year);
        out.byte(month);
        out.byte(day);
    }
    out.u32(ticket.fingerprint);
    out.byte(ticket.stake as u8);
}

fn write_ledger(ledger: &Ledger, out: &mut Writer<'_>) {
    for record in &ledger.records {
        [record.played, record.won, record.streak, record.best].iter().for_each(|&count| out.u16(count));
        out.flag(record.is_broken);
    }
    out.u32(ledger.last_day);
    ledger.seen.iter().for_each(|&fingerprint| out.u32(fingerprint));
}

fn read_ledger(ledger: &mut Ledger, input: &mut Reader<'_>) -> Option<()> {
    for record in &mut ledger.records {
        for count in [&mut record.played, &mut record.won, &mut record.streak, &mut record.best] {
            *count = input.u16()?;
        }
        record.is_broken = input.flag()?;
    }
    ledger.last_day = input.u32()?;
    ledger.seen.iter_mut().try_for_each(|fingerprint| input.u32().map(|saved| *fingerprint = saved))
}
