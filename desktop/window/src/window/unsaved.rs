//! What the user has done in a form since the last write.
//!
//! If another window has changed the same form meanwhile, these inputs are given again on top of its save. So each
//! window keeps its own entries, whatever the program.

use labcade_core::kit::Id;
use labcade_core::{App, Programs};

use super::autosave::bytes_of;

/// While writes fail, the list stops growing at this length, and a merge goes by whole programs again.
const MOST_DEEDS: usize = 10_000;

/// An input, or the passing of time.
type Deed<P> = Box<dyn Fn(&mut App<P>)>;

/// The control that a deed left the cursor on, and its text if the deed changed anything.
type Effect = (Option<Id>, Option<String>);

pub struct Unsaved<P: Programs> {
    /// The app before the first deed. `None` if there is nothing that can be done again.
    start: Option<App<P>>,
    deeds: Vec<(Deed<P>, Effect)>,
    /// The app as it is being written, and how many of the deeds that write holds.
    being_written: Option<(App<P>, usize)>,
}

impl<P: Programs> Unsaved<P> {
    pub fn new() -> Self {
        Self { start: None, deeds: Vec::new(), being_written: None }
    }

    /// Gives `app` an input, and notes it.
    pub fn give<R>(&mut self, app: &mut App<P>, input: impl Fn(&mut App<P>) -> R + 'static) -> R {
        // A game's move may be fatal where the other window has left the player, so games are only ever merged.
        if app.outcome().is_some() || self.deeds.len() == MOST_DEEDS {
            *self = Self::new();
            return input(app);
        }
        self.start.get_or_insert_with(|| app.clone());
        let stamp = app.save_stamp();
        let reply = input(app);
        self.deeds.push((Box::new(move |app| _ = input(app)), effect_on(app, stamp)));
        reply
    }

    /// Notes the time that `app` has been given since an input, as it tells a double tap from two taps.
    pub fn note_time(&mut self, app: &App<P>, elapsed_ms: u32) {
        if (1..MOST_DEEDS).contains(&self.deeds.len()) {
            self.deeds.push((Box::new(move |app| app.advance(elapsed_ms)), effect_on(app, app.save_stamp())));
        }
    }

    pub fn begin_write(&mut self, app: &App<P>) {
        self.being_written = self.start.is_some().then(|| (app.clone(), self.deeds.len()));
    }

    pub fn end_write(&mut self) {
        if let Some((written, count)) = self.being_written.take() {
            self.deeds.drain(..count);
            self.start = (!self.deeds.is_empty()).then_some(written);
        }
    }

    /// The save that the deeds make of `theirs`, unless one of them would land elsewhere or leave another text.
    pub fn redo_on(&mut self, base: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
        let mut app = self.start.clone()?;
        app.merge(base, theirs).ok()?;
        let start = app.clone();
        for (deed, effect) in &self.deeds {
            let stamp = app.save_stamp();
            deed(&mut app);
            if effect_on(&app, stamp) != *effect {
                *self = Self::new();
                return None;
            }
        }
        self.start = Some(start);
        Some(bytes_of(&app))
    }
}

fn effect_on(app: &App<impl Programs>, stamp_before: u32) -> Effect {
    let has_changed = app.save_stamp() != stamp_before;
    let mut effect = (None, None);
    app.words(|item| {
        if item.has_focus {
            effect = (Some(item.id), has_changed.then(|| item.text.to_string()));
        }
    });
    effect
}

#[cfg(test)]
mod tests {
    use labcade_core::{Input, Program};

    use super::*;

    /// Types into two copies of one tax form, where a tab is Tab, and gives the first window's merged working.
    fn merged(start: &str, ours: &str, theirs: &str) -> Option<String> {
        let input = |key: char| if key == '\t' { Input::Tab } else { Input::Char(key) };
        let mut app = App::new(0);
        let mut unsaved = Unsaved::new();
        app.open(Program::TaxResident);
        start.chars().for_each(|key| _ = app.input(input(key)));
        let base = bytes_of(&app);
        let mut other = app.clone();
        theirs.chars().for_each(|key| _ = other.input(input(key)));
        for key in ours.chars().map(input) {
            unsaved.give(&mut app, move |app| app.input(key));
        }
        app.load(&unsaved.redo_on(&base, &bytes_of(&other))?).unwrap();
        app.report().map(|report| report.to_string())
    }

    #[test]
    fn entries_in_different_fields_both_stay() {
        let working = merged("", "\t\t700", "Ana\t50000").unwrap();
        assert!(["Ana", "50,000.00", " 700.00"].iter().all(|part| working.contains(part)), "{working}");
    }

    #[test]
    fn the_end_of_an_amount_is_never_typed_over_the_other_windows() {
        assert_eq!(merged("\t12", "3", "\t\t\t\t\t70"), None);
    }
}
