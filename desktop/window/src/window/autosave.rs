//! Resuming from the save, and keeping it up to date.

use std::io;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use labcade_core::{App, LoadError, Notice, Programs};

use super::store::Store;
use crate::failure::{Failure, Result, note};

const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// How often the loop looks whether a write has ended.
const WRITE_POLL_MS: u32 = 10;

pub struct Autosave {
    /// The app's, for its files and its messages.
    name: &'static str,
    /// `None` when a file that could not be read or moved must not be overwritten.
    store: Option<Store>,
    /// What this window last loaded or wrote. A window with no changes leaves another's save alone.
    stored: Vec<u8>,
    /// Writing waits for the disk, so it has a thread, which returns the bytes that it wrote.
    writing: Option<JoinHandle<io::Result<Vec<u8>>>>,
    /// The file as it was last read, so that only news in it is loaded.
    last_read: Option<Vec<u8>>,
    /// When to see whether there is anything to write.
    next_check: Instant,
    is_failing: bool,
    /// Nothing has been put in here since another window's work was taken over. All that can have changed
    /// since is that a race has run on, which is not worth writing over what that window does next.
    is_following: bool,
}

impl Autosave {
    /// Loads the save into `app`, if there is a good one.
    pub fn resume(name: &'static str, app: &mut App<impl Programs>) -> Self {
        let store = Store::locate(name).and_then(|store| {
            // What is left this time goes when the next window opens.
            let _ = store.sweep();
            let named = |error: io::Error| io::Error::other(format!("{}: {error}", store.path().display()));
            if let Some(notice) = take_in(&store, |save| app.load(save)).map_err(named)? {
                app.notify(notice);
            }
            Ok(store)
        });
        let store = store.inspect_err(|error| {
            note(format_args!("{name}: nothing will be saved: {error}"));
            app.notify(Notice::SaveFailed);
        });
        Self {
            name,
            store: store.ok(),
            stored: bytes_of(app),
            writing: None,
            last_read: None,
            next_check: Instant::now(),
            is_failing: false,
            is_following: false,
        }
    }

    /// Takes over what another window has saved. A file that cannot be used is left for the next write to deal with.
    pub fn catch_up(&mut self, app: &mut App<impl Programs>) {
        self.note_finished_write(app);
        // A write of our own may still be on its way, and the file would then look like an undoing of it.
        let Some(store) = self.store.as_ref().filter(|_| self.writing.is_none()) else { return };
        let Ok(Some(save)) = store.read() else { return };
        if self.last_read.as_ref() != Some(&save) {
            _ = self.merge(app, &save);
            self.last_read = Some(save);
        }
    }

    /// An input is written at once, so that the user cannot get to another window before it does.
    pub fn note_input(&mut self, now: Instant) {
        (self.next_check, self.is_following) = (now, false);
    }

    /// Starts a write if the app has changed.
    pub fn poll(&mut self, app: &mut App<impl Programs>, now: Instant) {
        self.note_finished_write(app);
        erase_copies_if_cleared(self.name, app);
        if self.writing.is_none() && now >= self.next_check {
            self.next_check = now + CHECK_INTERVAL;
            self.start_write(app);
        }
    }

    /// How soon to poll, as newer input may be waiting for a write to end. A mere retry is in no hurry.
    pub fn wake_in_ms(&self) -> Option<u32> {
        (self.writing.is_some() && !self.is_failing).then_some(WRITE_POLL_MS)
    }

    pub fn finish(mut self, app: &mut App<impl Programs>) -> Result<()> {
        erase_copies_if_cleared(self.name, app);
        // If this one failed, the next one writes all that it held.
        let _ = self.await_write();
        self.start_write(app);
        self.await_write()
    }

    /// A failed write is reported once, and tried again.
    fn note_finished_write(&mut self, app: &mut App<impl Programs>) {
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            let outcome = self.await_write();
            if let (Err(Failure::Data(message)), false) = (&outcome, self.is_failing) {
                note(format_args!("{}: {message}", self.name));
                app.notify(Notice::SaveFailed);
            }
            self.is_failing = outcome.is_err();
        }
    }

    fn start_write(&mut self, app: &mut App<impl Programs>) {
        let Some(store) = self.store.clone().filter(|_| !self.is_following && bytes_of(app) != self.stored)
        else {
            return;
        };
        let read = take_in(&store, |save| self.merge(app, save))
            .map(|notice| notice.into_iter().for_each(|notice| app.notify(notice)));
        let bytes = bytes_of(app);
        // Another window may bring the file back to just what was last read, and that would be news.
        self.last_read = None;
        self.writing = Some(thread::spawn(move || read.and_then(|()| store.write(&bytes)).map(|()| bytes)));
    }

    fn merge(&mut self, app: &mut App<impl Programs>, on_disk: &[u8]) -> std::result::Result<(), LoadError> {
        if on_disk != self.stored {
            let own = bytes_of(app);
            app.merge(if self.is_following { &own } else { &self.stored }, on_disk)?;
            self.is_following |= own == self.stored;
            self.stored = on_disk.to_vec();
        }
        Ok(())
    }

    fn await_write(&mut self) -> Result<()> {
        if let (Some(write), Some(store)) = (self.writing.take(), &self.store) {
            let written = write.join().unwrap_or_else(|_| Err(io::Error::other("the writer stopped")));
            self.stored = written.map_err(|error| {
                Failure::of(format_args!("cannot save to {}", store.path().display()), error)
            })?;
        }
        Ok(())
    }
}

/// The files beside the save may hold the figures of a form that the user has cleared.
fn erase_copies_if_cleared(name: &'static str, app: &mut App<impl Programs>) {
    if !app.take_cleared() {
        return;
    }
    let Ok(store) = Store::locate(name) else { return };
    let _ = store.sweep();
    match store.erase_kept() {
        Ok(0) => {}
        Ok(_) => note(format_args!("{name}: the saves that were kept aside have been erased too")),
        Err(error) => note(format_args!("{name}: cannot erase the saves that were kept aside: {error}")),
    }
}

/// Gives the save to `read`. One that it refuses is moved out of harm's way, and the user is to be told.
fn take_in(
    store: &Store,
    read: impl FnOnce(&[u8]) -> std::result::Result<(), LoadError>,
) -> io::Result<Option<Notice>> {
    let Some(Err(refusal)) = store.read()?.map(|save| read(&save)) else { return Ok(None) };
    note(format_args!("{}: {refusal}, so it is kept aside as {}", store.name, store.set_aside()?.display()));
    Ok(Some(Notice::SaveSetAside(refusal)))
}

fn bytes_of(app: &App<impl Programs>) -> Vec<u8> {
    app.save(&mut [0; App::SAVE_BYTES]).expect("a program's save is no longer than its SAVE_BYTES").to_vec()
}
