//! Rewrites a version-1 save as version 2's sections, which `version_2` takes on from there.
//!
//! This file is frozen, so it spells out its ids and lengths and uses no screen's code.

use super::{Reader, SectionSink, Writer};

/// The longest part is the tax form's, at 680 bytes.
const LONGEST_SECTION: usize = 704;

struct Migration<'a, 'b, 'c> {
    old: &'a mut Reader<'b>,
    new: Writer<'c>,
}

type Part = fn(&mut Migration<'_, '_, '_>) -> Option<()>;

// Inlined, its buffer would be on the stack for a save of any version.
#[inline(never)]
pub(super) fn migrate(mut old: Reader<'_>, sink: SectionSink<'_>) -> Option<()> {
    let parts: [Part; 6] = [menu, rally, key, |part| part.copy(1), pay, tax];
    let mut section = [0; LONGEST_SECTION];
    for (id, part) in (0..).zip(parts) {
        let mut migration = Migration { old: &mut old, new: Writer::new(&mut section) };
        part(&mut migration)?;
        let length = migration.new.written();
        sink(id, Reader::new(section.get(..length)?))?;
    }
    old.is_at_end().then_some(())
}

fn menu(part: &mut Migration<'_, '_, '_>) -> Option<()> {
    let showing = if part.old.flag()? { part.old.below(5)? + 1 } else { 0 };
    part.new.byte(showing);
    // The last row was Quit, whose id is 0.
    part.new.byte((part.old.below(6)? + 1) % 6);
    Some(())
}

fn rally(part: &mut Migration<'_, '_, '_>) -> Option<()> {
    part.copy(8)?;
    let size = part.byte()?;
    part.copy(2 + 3 * size + 1)?;
    part.optional(4)?;
    part.copy(2)?;
    part.texts(1)?;
    part.cursor_row(1)?;
    part.dialog(&[1, 2, 3])?;
    let is_driving = part.byte()? == 1;
    part.copy(if is_driving { 2 } else { 0 })
}

fn key(part: &mut Migration<'_, '_, '_>) -> Option<()> {
    part.copy(11 + 10 + 13)?;
    let moves = part.byte()? + 256 * part.byte()?;
    part.copy(moves.div_ceil(4) + 4)?;
    part.optional(10)?;
    part.copy(1)?;
    // No cell is marked.
    part.new.number(0, 8);
    part.dialog(&[4, 5, 6, 7, 8, 1, 2, 3])
}

fn pay(part: &mut Migration<'_, '_, '_>) -> Option<()> {
    let row = part.cursor_row(14)?;
    part.texts(14)?;
    part.new.byte(row);
    Some(())
}

fn tax(part: &mut Migration<'_, '_, '_>) -> Option<()> {
    let row = part.cursor_row(21)?;
    let _is_on_remove = part.old.flag()?;
    part.texts(3)?;
    part.copy(2)?;
    let bands = part.byte()?;
    part.copy(8 * bands)?;
    let reliefs = part.byte()?;
    part.texts(reliefs)?;
    // No year is half typed.
    part.new.text("");
    // In version 1, the reliefs' rows came between the rate's row and the Add button's row.
    part.new.byte(match row.checked_sub(4) {
        None => row,
        Some(relief) if usize::from(relief) < reliefs => 16 + relief,
        Some(_) => 4,
    });
    Some(())
}

impl Migration<'_, '_, '_> {
    fn copy(&mut self, length: usize) -> Option<()> {
        self.old.take(length)?.iter().for_each(|&byte| self.new.byte(byte));
        Some(())
    }

    fn byte(&mut self) -> Option<usize> {
        let byte = self.old.byte()?;
        self.new.byte(byte);
        Some(byte.into())
    }

    fn optional(&mut self, length: usize) -> Option<()> {
        let is_present = self.byte()? == 1;
        self.copy(if is_present { length } else { 0 })
    }

    fn texts(&mut self, count: usize) -> Option<()> {
        (0..count).try_for_each(|_| self.byte().and_then(|length| self.copy(length)))
    }

    /// Reads a cursor's row and skips its second byte, which said whether typing had begun or where the dial was.
    fn cursor_row(&mut self, rows: u8) -> Option<u8> {
        let row = self.old.below(rows)?;
        self.old.byte().map(|_mode| row)
    }

    fn dialog(&mut self, ids_by_row: &[u8]) -> Option<()> {
        if self.byte()? == 1 {
            let row = self.cursor_row(ids_by_row.len() as u8)?;
            self.new.byte(*ids_by_row.get(usize::from(row))?);
            self.texts(1)?;
            self.copy(1)?;
            self.texts(1)?;
        }
        Some(())
    }
}
