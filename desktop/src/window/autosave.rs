//! Resuming from the save, and keeping it up to date.

use std::io;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use labcade_core::{App, Notice};

use super::store::Store;
use crate::failure::{Failure, Result, note};

const CHECK_INTERVAL: Duration = Duration::from_millis(250);

pub struct Autosave {
    /// `None` when a file that could not be read or moved must not be overwritten.
    store: Option<Store>,
    /// What this window last loaded or wrote. A window with no changes leaves another's save alone.
    stored: Vec<u8>,
    /// Writing waits for the disk, so it has a thread, which returns the bytes that it wrote.
    writing: Option<JoinHandle<io::Result<Vec<u8>>>>,
    last_check: Instant,
    is_failing: bool,
}

impl Autosave {
    /// Loads the save into `app`, if there is a good one.
    pub fn resume(app: &mut App) -> Self {
        let store = Store::locate().and_then(|store| load(&store, app).map(|()| store));
        let store = store.inspect_err(|error| {
            note(format_args!("labcade: nothing will be saved: {error}"));
            app.notify(Notice::SaveFailed);
        });
        Self {
            store: store.ok(),
            stored: bytes_of(app),
            writing: None,
            last_check: Instant::now(),
            is_failing: false,
        }
    }

    /// Starts a write if the app has changed. A failed one is reported once, and tried again.
    pub fn poll(&mut self, app: &mut App, now: Instant) {
        if now - self.last_check < CHECK_INTERVAL
            || self.writing.as_ref().is_some_and(|write| !write.is_finished())
        {
            return;
        }
        self.last_check = now;
        let outcome = self.await_write();
        if let (Err(Failure::Data(message)), false) = (&outcome, self.is_failing) {
            note(format_args!("labcade: {message}"));
            app.notify(Notice::SaveFailed);
        }
        self.is_failing = outcome.is_err();
        self.start_write(app);
    }

    pub fn finish(mut self, app: &App) -> Result<()> {
        // If this one failed, the next one writes all that it held.
        let _ = self.await_write();
        self.start_write(app);
        self.await_write()
    }

    fn start_write(&mut self, app: &App) {
        let bytes = bytes_of(app);
        if let Some(store) = self.store.clone().filter(|_| bytes != self.stored) {
            self.writing = Some(thread::spawn(move || store.write(&bytes).map(|()| bytes)));
        }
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

fn load(store: &Store, app: &mut App) -> io::Result<()> {
    let path = store.path();
    let named = |error: io::Error| io::Error::other(format!("{}: {error}", path.display()));
    if let Some(Err(refusal)) = store.read().map_err(named)?.map(|save| app.load(&save)) {
        let kept = store.set_aside().map_err(named)?;
        note(format_args!("labcade: {refusal}, so it is kept aside as {}", kept.display()));
        app.notify(Notice::SaveSetAside(refusal));
    }
    Ok(())
}

fn bytes_of(app: &App) -> Vec<u8> {
    app.save(&mut [0; App::SAVE_BYTES]).expect("SAVE_BYTES holds any save").to_vec()
}
