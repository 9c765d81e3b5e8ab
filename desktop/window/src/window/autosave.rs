//! Resuming from the save, and keeping it up to date.
//!
//! A window takes its turn, reads the save, merges it into its app and writes the result, so that no other window's
//! write can come between. The waits for the turn and for the disk each have a thread, and keys go on meanwhile.

use std::io;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use labcade_core::{App, LoadError, Notice, Programs};

use super::rescue::rescue;
use super::store::{Store, Turn};
use super::unsaved::Unsaved;
use crate::failure::{Failure, note};

/// A clock or a sensor may change the save for ever, so writes with no input grow this far apart.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
/// A window that has written nothing for this long has closed, or has nothing more to write.
const LONGEST_SILENCE: Duration = LONGEST_PAUSE.saturating_mul(2);
/// How often the loop looks whether a thread has ended.
const POLL_MS: u32 = 4;
/// A window that was stopped in its turn must not keep another from closing for ever.
const LONGEST_WAIT_AT_EXIT: Duration = Duration::from_secs(20);

enum Step {
    Idle,
    AwaitingTurn(JoinHandle<io::Result<Turn>>),
    /// The thread returns the bytes that it wrote, which hold every input up to `last_input`.
    Writing {
        thread: JoinHandle<io::Result<Vec<u8>>>,
        last_input: Instant,
    },
}

/// How this window stands towards any other that is open.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// It has an input to write, so its changes stand. Otherwise they are a clock's or a sensor's, and give way.
    InUse,
    /// It writes what changes with no input.
    Leading,
    /// It has taken in another window's save, which had this stamp.
    Following { stamp: u32, since: Instant },
}

pub struct Autosave<P: Programs> {
    store: Store,
    /// What this window last loaded or wrote. A window with no changes leaves another's save alone.
    stored: Vec<u8>,
    step: Step,
    /// The file as it was last read, so that it is merged only when it changes.
    last_read: Option<Vec<u8>>,
    standing: Standing,
    last_input: Instant,
    /// No write starts before this.
    next_write: Instant,
    is_failing: bool,
    pub unsaved: Unsaved<P>,
}

impl<P: Programs> Autosave<P> {
    /// Loads the save into `app`, if there is a good one.
    pub fn resume(name: &'static str, app: &mut App<P>) -> Self {
        let store = Store::locate(name);
        // Unfinished files that cannot be removed now are removed when the next window opens.
        _ = store.sweep();
        let resumed = take_in(&store, app, App::load);
        let mut autosave = Self {
            store,
            stored: bytes_of(app),
            step: Step::Idle,
            last_read: None,
            // What the command line asks for is an input too.
            standing: Standing::InUse,
            last_input: Instant::now(),
            next_write: Instant::now(),
            is_failing: false,
            unsaved: Unsaved::new(),
        };
        // Each write reads the file first, so one that cannot be read is never overwritten.
        autosave.report(app, resumed);
        autosave
    }

    /// Takes over what another window has saved. A file that cannot be used is left for the next write to deal with.
    pub fn catch_up(&mut self, app: &mut App<P>) {
        self.go_on(app);
        // While our own write is under way, the old file would look as if another window had undone our change.
        if !matches!(self.step, Step::Writing { .. })
            && let Ok(Some(save)) = self.store.read()
            && self.last_read.as_ref() != Some(&save)
        {
            _ = self.merge(app, &save);
            self.last_read = Some(save);
        }
    }

    /// Makes the next poll save, so that an input is on disk before the user can get to another window.
    pub fn note_input(&mut self, now: Instant) {
        self.standing = Standing::InUse;
        self.last_input = now;
        self.next_write = now;
    }

    /// Starts to save if the app has changed. `is_at_rest` says that only an input will change it again.
    pub fn poll(&mut self, app: &mut App<P>, is_at_rest: bool, now: Instant) {
        self.go_on(app);
        self.erase_copies_if_cleared(app);
        // The same clock or sensor runs in the other window, where each write from here would interrupt the user.
        let leaves_it_to_another = !is_at_rest
            && matches!(self.standing, Standing::Following { since, .. } if now < since + LONGEST_SILENCE);
        if matches!(self.step, Step::Idle) && now >= self.next_write && !leaves_it_to_another {
            self.ask_for_turn(app, now);
        }
    }

    /// How soon to see whether a thread has ended. Other windows wait while this one holds the turn, so a wait for
    /// the turn is always polled. A write that keeps failing is not, as the window would never sleep.
    pub fn wake_in_ms(&self) -> Option<u32> {
        match self.step {
            Step::AwaitingTurn(_) => Some(POLL_MS),
            Step::Writing { .. } if !self.is_failing => Some(POLL_MS),
            _ => None,
        }
    }

    /// Writes for the last time. If that fails, what would be lost is handed over in another way.
    pub fn finish(mut self, app: &mut App<P>) -> Result<(), Failure> {
        self.erase_copies_if_cleared(app);
        let Err(error) = self.write_and_wait(app) else { return Ok(()) };
        let copy = rescue(self.store.name, app, &self.stored);
        let advice = copy.map(|copy| format!(". To go on, move this copy there: {}", copy.display()));
        Err(Failure::Data(self.complaint(&error) + &advice.unwrap_or_default()))
    }

    fn write_and_wait(&mut self, app: &mut App<P>) -> io::Result<()> {
        if matches!(self.step, Step::Writing { .. }) {
            // If this write failed, the next one writes all that it held.
            _ = self.end_step(app);
        }
        if matches!(self.step, Step::Idle) {
            self.ask_for_turn(app, Instant::now());
        }
        let deadline = Instant::now() + LONGEST_WAIT_AT_EXIT;
        while matches!(&self.step, Step::AwaitingTurn(thread) if !thread.is_finished()) {
            if Instant::now() > deadline {
                return Err(io::Error::other("another window has been writing it for too long"));
            }
            thread::sleep(Duration::from_millis(POLL_MS.into()));
        }
        while !matches!(self.step, Step::Idle) {
            self.end_step(app)?;
        }
        Ok(())
    }

    fn ask_for_turn(&mut self, app: &App<P>, now: Instant) {
        if !self.has_changed(app) {
            if self.standing == Standing::InUse {
                self.standing = Standing::Leading;
            }
            self.unsaved = Unsaved::new();
            return;
        }
        if self.standing != Standing::InUse {
            self.standing = Standing::Leading;
        }
        self.next_write = now + (now - self.last_input).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        let store = self.store.clone();
        self.step = Step::AwaitingTurn(thread::spawn(move || store.take_turn()));
    }

    fn has_changed(&self, app: &App<P>) -> bool {
        match self.standing {
            // Another window's save differs from ours by the screen on show, which the stamp leaves out.
            Standing::Following { stamp, .. } => app.save_stamp() != stamp,
            Standing::InUse | Standing::Leading => bytes_of(app) != self.stored,
        }
    }

    /// Goes on from a thread that has ended.
    fn go_on(&mut self, app: &mut App<P>) {
        let has_ended = match &self.step {
            Step::Idle => false,
            Step::AwaitingTurn(thread) => thread.is_finished(),
            Step::Writing { thread, .. } => thread.is_finished(),
        };
        if has_ended {
            let outcome = self.end_step(app);
            self.report(app, outcome);
        }
    }

    /// Of a run of failures, only the first is reported. Saving is tried again all the same.
    fn report(&mut self, app: &mut App<P>, outcome: io::Result<()>) {
        if let Err(error) = outcome
            && !self.is_failing
        {
            self.is_failing = true;
            note(format_args!("{}: {}", self.store.name, self.complaint(&error)));
            app.notify(Notice::SaveFailed);
        }
    }

    fn complaint(&self, error: &io::Error) -> String {
        format!("cannot save to {}: {error}", self.store.path().display())
    }

    /// Waits for the thread, and starts the next step.
    fn end_step(&mut self, app: &mut App<P>) -> io::Result<()> {
        match std::mem::replace(&mut self.step, Step::Idle) {
            Step::Idle => {}
            Step::AwaitingTurn(thread) => {
                let turn = outcome_of(thread)?;
                take_in(&self.store.clone(), app, |app, save| self.merge(app, save))?;
                // Another window has written since this one asked, so the next poll decides afresh.
                if matches!(self.standing, Standing::Following { .. }) {
                    return Ok(());
                }
                let bytes = bytes_of(app);
                self.unsaved.begin_write(app);
                // After this write, the bytes that were last read would be another window's change, to be merged.
                self.last_read = None;
                let thread = thread::spawn(move || turn.write(&bytes).map(|()| bytes));
                self.step = Step::Writing { thread, last_input: self.last_input };
            }
            Step::Writing { thread, last_input } => {
                self.stored = outcome_of(thread)?;
                self.is_failing = false;
                self.unsaved.end_write();
                app.notify(Notice::Saved);
                if last_input == self.last_input {
                    self.standing = Standing::Leading;
                }
            }
        }
        Ok(())
    }

    fn merge(&mut self, app: &mut App<P>, on_disk: &[u8]) -> Result<(), LoadError> {
        if on_disk == self.stored {
            return Ok(());
        }
        if self.standing != Standing::InUse {
            self.follow(app, on_disk)?;
        } else if let Some(redone) = self.unsaved.redo_on(&self.stored, on_disk) {
            app.merge(&bytes_of(app), &redone)?;
        } else {
            app.merge(&self.stored, on_disk)?;
        }
        self.stored = on_disk.to_vec();
        Ok(())
    }

    /// A merge favours the app that makes it, so this one is made from the other window's side.
    fn follow(&mut self, app: &mut App<P>, on_disk: &[u8]) -> Result<(), LoadError> {
        let own = bytes_of(app);
        let mut other = app.clone();
        other.load(on_disk)?;
        self.standing = Standing::Following { stamp: other.save_stamp(), since: Instant::now() };
        other.merge(&self.stored, &own)?;
        app.merge(&own, &bytes_of(&other))
    }

    /// The files beside the save may hold the figures of a form that the user has cleared.
    fn erase_copies_if_cleared(&self, app: &mut App<P>) {
        let has_cleared = app.take_cleared();
        if !has_cleared {
            return;
        }
        _ = self.store.sweep();
        let name = self.store.name;
        match self.store.erase_kept() {
            Ok(0) => {}
            Ok(_) => {
                note(format_args!("{name}: the damaged saves that were kept aside have been erased too"))
            }
            Err(error) => note(format_args!("{name}: cannot erase the saves that were kept aside: {error}")),
        }
    }
}

fn outcome_of<T>(thread: JoinHandle<io::Result<T>>) -> io::Result<T> {
    thread.join().unwrap_or_else(|_| Err(io::Error::other("the thread that saves has stopped")))
}

/// Gives the save to `read`. A refused save is put aside, and the user is told.
fn take_in<P: Programs>(
    store: &Store,
    app: &mut App<P>,
    read: impl FnOnce(&mut App<P>, &[u8]) -> Result<(), LoadError>,
) -> io::Result<()> {
    let outcome = store.read()?.map(|save| read(app, &save));
    if let Some(Err(refusal)) = outcome {
        let place = store.set_aside()?;
        note(format_args!("{}: {refusal}, so it is kept aside as {}", store.name, place.display()));
        app.notify(Notice::SaveSetAside(refusal));
    }
    Ok(())
}

pub fn bytes_of<P: Programs>(app: &App<P>) -> Vec<u8> {
    app.save(&mut vec![0; App::<P>::OWN_SAVE_BYTES])
        .expect("a program's save is no longer than its SAVE_BYTES")
        .to_vec()
}
