//! What goes into flash: the app's save, and one that it has refused.

use labcade_core::{App, LoadError, Notice, Programs};

use crate::log::{Buffer, LONGEST_SAVE_BYTES, Log, Slot};

pub struct Storage {
    log: Log,
    stored_stamp: u32,
    has_a_save: bool,
    /// Whether flash may still hold figures that the user has cleared.
    pub must_erase: bool,
}

impl Storage {
    /// Loads the save into `app`, if there is a good one.
    pub async fn resume<P: Programs>(log: Log, app: &mut App<P>) -> Self {
        const {
            assert!(
                App::<P>::OWN_SAVE_BYTES <= LONGEST_SAVE_BYTES,
                "the Pico takes a save of up to 12,000 bytes"
            )
        };
        let mut storage = Self { log, stored_stamp: 0, has_a_save: false, must_erase: false };
        let mut buffer: Buffer = [0; _];
        if let Some(save) = storage.log.read(Slot::Latest, &mut buffer).await {
            storage.has_a_save = true;
            match app.load(save) {
                Ok(()) => _ = storage.take_back(app).await,
                Err(refusal) => {
                    let kept = storage.log.write(Slot::KeptAside, save).await;
                    app.notify(kept.map_or(Notice::SaveFailed, |()| Notice::SaveSetAside(refusal)));
                }
            }
        }
        storage.stored_stamp = app.save_stamp();
        storage
    }

    /// Takes in a save that another image has kept aside, if this one opens it.
    async fn take_back<P: Programs>(&mut self, app: &mut App<P>) -> Option<()> {
        let mut buffers: [Buffer; 2] = [[0; _]; 2];
        let [aside, first_start] = &mut buffers;
        let aside = self.log.read(Slot::KeptAside, aside).await?;
        // Against a first start, whatever the user has changed since then stays as it is.
        let first_start = App::<P>::with_programs(u64::MAX).save(first_start).ok()?;
        app.merge(first_start, aside).ok()?;
        self.write_save(app).await?;
        self.log.write(Slot::KeptAside, &[]).await
    }

    /// Whether there is a change that is worth wearing flash for.
    pub fn is_behind(&self, app: &App<impl Programs>) -> bool {
        self.must_erase || app.save_stamp() != self.stored_stamp
    }

    /// A failed write is tried again when the app next changes, or sooner if there are figures to erase.
    pub async fn store<P: Programs>(&mut self, app: &mut App<P>) {
        let mut stored = self.write_save(app).await;
        if stored.is_some() && self.must_erase {
            stored = self.erase_copies::<P>().await;
            self.must_erase = stored.is_none();
        }
        app.notify(stored.map_or(Notice::SaveFailed, |()| Notice::Saved));
        self.stored_stamp = app.save_stamp();
    }

    async fn write_save(&mut self, app: &App<impl Programs>) -> Option<()> {
        let mut buffer: Buffer = [0; _];
        let save = app.save(&mut buffer).ok()?;
        let mut written = self.log.write(Slot::Latest, save).await;
        // Another firmware may have left its files here, and the log can use only erased flash.
        if written.is_none() && !self.has_a_save {
            self.log.erase_all().await?;
            written = self.log.write(Slot::Latest, save).await;
        }
        self.has_a_save |= written.is_some();
        written
    }

    /// Earlier saves may hold the figures that the user has cleared, and so may a damaged one. A newer version's stays.
    async fn erase_copies<P: Programs>(&mut self) -> Option<()> {
        let mut buffer: Buffer = [0; _];
        let aside = self.log.read(Slot::KeptAside, &mut buffer).await.unwrap_or_default();
        let opened = App::<P>::with_programs(0).load(aside);
        if opened != Err(LoadError::TooNew) {
            self.log.write(Slot::KeptAside, &[]).await?;
        }
        self.log.erase_earlier_saves().await
    }
}
