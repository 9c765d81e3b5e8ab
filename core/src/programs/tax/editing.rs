//! Changing a field in a way that can be undone.
//!
//! The history knows a relief by its place among those that have text, since an empty one goes when it is left.

use labcade_core::kit::*;
use labcade_core::rules::tax::Basis;

use super::{NAME, RATE, RELIEF, TaxResident, saving};

impl TaxResident {
    pub(super) fn edit(&mut self, id: Id, text: &str) {
        if id == NAME {
            self.history.note(NAME, &self.name.text(), &text);
            return self.name.set(text);
        }
        let noted_id = match id.index_from(RELIEF, u8::MAX) {
            Some(index) => RELIEF.nth(self.filled_reliefs_before(index)),
            None => id,
        };
        let Some(amount) = self.amount_mut(id) else { return };
        let old = amount.clone();
        amount.set(text);
        self.history.note(noted_id, &old.text(), &text);
    }

    /// The flat rate is noted as no text, since choosing another rate loses nothing.
    pub(super) fn note_basis_after(&mut self, old: Basis) {
        let [old, new] = [old, self.basis()].map(|basis| {
            Written(move |out| {
                if basis != Basis::Flat {
                    saving::code_of(basis).write(out);
                }
            })
        });
        self.history.note(RATE, &old, &new);
    }

    /// Makes the change that Undo or Redo asks for, and puts the cursor on it.
    pub(super) fn apply(&mut self, change: &Change) {
        let id = change.id();
        let text = change.text();
        self.move_focus(NAME);
        let relief = id.index_from(RELIEF, u8::MAX);
        if let Some(index) = relief.filter(|_| change.fills_a_gap()) {
            self.insert_relief(index);
        }
        self.focus = id;
        match (id, self.amount_mut(id)) {
            (_, Some(amount)) => amount.set(text),
            (NAME, _) => self.name.set(text),
            (RATE, _) => self.choose(text.parse().ok().and_then(saving::basis_of).unwrap_or(Basis::Flat)),
            _ => {}
        }
        if let Some(index) = relief.filter(|_| text.is_empty()) {
            self.remove_relief(index);
        }
    }

    fn filled_reliefs_before(&self, index: u8) -> u8 {
        self.reliefs.iter().take(index.into()).filter(|relief| !relief.text().is_empty()).count() as u8
    }

    /// The list's own `insert` can panic, which firmware would not link.
    fn insert_relief(&mut self, index: u8) {
        let old = core::mem::take(&mut self.reliefs);
        let (earlier, later) = old.split_at_checked(index.into()).unwrap_or((&old, &[]));
        for relief in earlier.iter().chain([&Field::default()]).chain(later) {
            _ = self.reliefs.push(relief.clone());
        }
    }
}
