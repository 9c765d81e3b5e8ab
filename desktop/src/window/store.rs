//! The save file in the platform's data directory.

use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::files;

/// The format gives a save's length in 16 bits.
const LONGEST_SAVE_BYTES: u64 = u16::MAX as u64;

#[derive(Clone)]
pub struct Store {
    directory: PathBuf,
}

impl Store {
    pub fn locate() -> io::Result<Self> {
        let directory = choose_native_strategy().map_err(io::Error::other)?.data_dir().join("labcade");
        Ok(Self { directory })
    }

    pub fn path(&self) -> PathBuf {
        self.directory.join("labcade.save")
    }

    /// `None` if nothing has been saved. A file too long to be a save reads as an empty one.
    pub fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match files::read_file(&self.path(), LONGEST_SAVE_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(|bytes| Some(bytes.unwrap_or_default())),
        }
    }

    /// Replaces the save in one rename, so that neither a crash nor a second window can leave half of one.
    pub fn write(&self, save: &[u8]) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.directory)?;

        // A temporary file can be read only by its owner, and stays so.
        let mut file = tempfile::NamedTempFile::new_in(&self.directory)?;
        file.write_all(save)?;
        file.as_file().sync_all()?;
        file.persist(self.path())?;
        Ok(())
    }

    /// Moves the save to a name that nothing else has, and returns that.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let place = tempfile::Builder::new()
            .prefix("labcade.save.kept-")
            .tempfile_in(&self.directory)?
            .into_temp_path();
        fs::rename(self.path(), &place)?;
        Ok(place.keep()?)
    }
}
