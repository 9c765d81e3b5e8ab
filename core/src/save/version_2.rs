//! Rewrites version 2's sections as version 3's, whose readers check every value. Only the games' sections differ.
//!
//! This file is frozen, so it spells out its ids and lengths and uses no screen's code.

use super::{Reader, SectionSink, Writer};

/// The longest section is Find My Key's, at 356 bytes.
const LONGEST_SECTION: usize = 360;
const NO_PREVIOUS_GAME: bool = false;
const FRESH: u8 = 0;
const PRACTICE: u8 = 3;

// Inlined, its buffer would be on the stack for a save of any version.
#[inline(never)]
pub(super) fn migrate(id: u8, mut old: Reader<'_>, sink: SectionSink<'_>) -> Option<()> {
    let mut section = [0; LONGEST_SECTION];
    let mut new = Writer::new(&mut section);
    match id {
        1 => rally(&mut old, &mut new)?,
        2 => key(&mut old, &mut new)?,
        _ => return sink(id, old),
    }
    let length = new.written();
    sink(id, Reader::new(section.get(..length).filter(|_| old.is_at_end())?))
}

fn rally(old: &mut Reader<'_>, new: &mut Writer<'_>) -> Option<()> {
    let seed = old.take(8)?;
    let size = old.byte()?;
    let map = old.take(2 + 3 * usize::from(size))?;
    let is_given = old.flag()?;
    let is_match = old.flag()?;
    let (rounds_played, score_and_wins) =
        if is_match { (old.byte()?, old.take(3)?) } else { (0, &[0; 3][..]) };
    let best = old.u16()?;
    let guess = old.span(text)?;
    let dialog = old.span(dialog)?;
    let phase = old.rest();

    let fingerprint = fingerprint(&[seed, &[if is_match { 0 } else { size }, is_match.into()]]);
    let has_begun = rounds_played > 0 || phase != [0];
    new.flag(NO_PREVIOUS_GAME);
    new.bytes(seed);
    new.bytes(&[size, is_match.into()]);
    new.u32(fingerprint);
    new.byte(if is_given { PRACTICE } else { FRESH });
    // Version 2 counted a match's finished round as played, so the round's number is then not one more.
    new.u16(u16::from(rounds_played) + u16::from(!is_match || phase != [2]));
    new.bytes(score_and_wins);
    new.number(0, 7);
    new.flag(is_given);
    if is_given {
        new.byte(size);
        new.bytes(map);
    }
    new.bytes(guess);
    new.bytes(phase);
    rest(new, (1, [0, 0, 0, best]), [if has_begun { fingerprint } else { 0 }, 0], dialog, !has_begun);
    Some(())
}

fn key(old: &mut Reader<'_>, new: &mut Writer<'_>) -> Option<()> {
    let seed_and_holes = old.take(9)?;
    let is_in_fog = old.flag()?;
    let is_given = old.byte()?;
    let field = old.take(10)?;
    let walk = old.span(|old| {
        old.take(13)?;
        let moves = old.u16()?;
        old.take(moves.div_ceil(4).into())
    })?;
    let was_helped = old.byte()?;
    let remark = old.byte()?;
    let streak = old.u16()?;
    let spent = if old.flag()? { fingerprint(&[old.take(10)?]) } else { 0 };
    let is_retry = old.flag()?;
    let marks = old.take(8)?;
    let dialog = old.span(dialog)?;

    new.flag(NO_PREVIOUS_GAME);
    new.bytes(seed_and_holes);
    new.flag(is_in_fog);
    let fingerprint = fingerprint(&[field]);
    new.u32(fingerprint);
    new.bytes(&[if is_retry { PRACTICE } else { FRESH }, is_given]);
    new.bytes(field);
    new.bytes(walk);
    // No move can be redone, and no cell has been cleared.
    new.bytes(&[0, 0, was_helped]);
    new.bytes(marks);
    new.number(0, 8);
    // Version 2's only streak goes to the mode on show, and also stands for its games played, games won and best.
    rest(new, (is_in_fog.into(), [streak; 4]), [fingerprint, spent], dialog, false);
    new.byte(remark);
    Some(())
}

/// A ledger with one mode's `record` and two games `seen`, and the dialog.
fn rest(new: &mut Writer<'_>, record: (u8, [u16; 4]), seen: [u32; 2], dialog: &[u8], is_welcome: bool) {
    for mode in 0..7 {
        record.1.iter().for_each(|&count| new.u16(if mode == record.0 { count } else { 0 }));
        new.flag(false);
    }
    // The latest day comes first, and then the 32 games.
    new.u32(0);
    (0..32).for_each(|index| new.u32(seen.get(index).copied().unwrap_or(0)));
    new.bytes(dialog);
    if dialog != [0] {
        new.flag(is_welcome);
    }
}

fn fingerprint(parts: &[&[u8]]) -> u32 {
    Writer::stamp_of(|out| parts.iter().for_each(|part| out.bytes(part)))
}

fn text<'a>(old: &mut Reader<'a>) -> Option<&'a [u8]> {
    let length = old.byte()?;
    old.take(length.into())
}

fn dialog<'a>(old: &mut Reader<'a>) -> Option<&'a [u8]> {
    if old.flag()? {
        old.byte()?;
        text(old)?;
        old.flag()?;
        text(old)?;
    }
    Some(&[])
}
