//! The part of a save that both games write alike.

use super::{Play, Settings, Shelf, Slot, Wording};
use crate::rules::Date;
use crate::rules::ledger::{Ledger, Stake, Ticket};
use crate::save::{Reader, Saved, Writer};

const STAKES: [Stake; 4] = [Stake::Fresh, Stake::Counting, Stake::Counted, Stake::Practice];

impl<P: Play> Shelf<P> {
    pub fn save(&self, out: &mut Writer<'_>) {
        self.current.save(out);
        self.previous.save(out);
        write_ledger(&self.ledger, out);
        out.passing(|out| self.dialog.save(out));
    }

    pub fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.current = Slot::load(input)?;
        self.previous = Saved::load(input)?;
        read_ledger(&mut self.ledger, input)?;
        self.dialog = Saved::load(input)?;
        self.dialog
            .as_ref()
            .is_none_or(|dialog| usize::from(dialog.mode) < P::WORDING.modes.len())
            .then_some(())
    }
}

impl<P: Play> Saved for Slot<P> {
    fn save(&self, out: &mut Writer<'_>) {
        write_heading(&self.settings, &self.ticket, out);
        self.play.save(out);
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let (settings, ticket) = read_heading(input, P::WORDING)?;
        Some(Self { settings, ticket, play: P::load(input, settings, ticket.date)? })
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
    out.u32(ticket.print);
    out.byte(ticket.stake as u8);
}

fn read_heading(input: &mut Reader<'_>, wording: &Wording) -> Option<(Settings, Ticket)> {
    let (seed, number) = (input.number(8)?, wording.number.1.check(input.byte()?).ok()?);
    let mode = input.below(wording.modes.len() as u8)?;
    let date = match wording.is_daily(mode) {
        true => Some(Date::new(input.u16()?, input.byte()?, input.byte()?).ok()?),
        false => None,
    };
    let ticket = Ticket { mode, date, print: input.u32()?, stake: *STAKES.get(usize::from(input.byte()?))? };
    Some((Settings { seed, number, mode }, ticket))
}

fn write_ledger(ledger: &Ledger, out: &mut Writer<'_>) {
    for record in &ledger.records {
        [record.played, record.won, record.streak, record.best].iter().for_each(|&count| out.u16(count));
        out.flag(record.is_broken);
    }
    out.u32(ledger.last_day);
    ledger.seen.iter().for_each(|&print| out.u32(print));
}

fn read_ledger(ledger: &mut Ledger, input: &mut Reader<'_>) -> Option<()> {
    for record in &mut ledger.records {
        for count in [&mut record.played, &mut record.won, &mut record.streak, &mut record.best] {
            *count = input.u16()?;
        }
        record.is_broken = input.flag()?;
    }
    ledger.last_day = input.u32()?;
    ledger.seen.iter_mut().try_for_each(|print| input.u32().map(|saved| *print = saved))
}
