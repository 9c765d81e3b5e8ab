//! The save file in the platform's data directory.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use labcade_core::programs::Squares;
use labcade_core::{App, LoadError};
use tempfile::NamedTempFile;

use crate::files::read_save;

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

/// Follows the save's name in the name of a file that is still being written.
const UNFINISHED: &str = ".unfinished-";
/// Follows the save's name in the name of a save that was put aside.
const KEPT: &str = ".kept-";

#[derive(Clone)]
pub struct Store {
    directory: PathBuf,
    /// The app's name, which also names its folder and its files.
    pub name: &'static str,
}

/// The right to write the save, which one window has at a time.
pub struct Turn {
    store: Store,
    _lock: Option<File>,
}

impl Turn {
    /// Replaces the save in one rename, so that neither a crash nor a reader can meet half of one.
    pub fn write(self, save: &[u8]) -> io::Result<()> {
        let target = self.store.target();
        let mut file = create_beside(&target, UNFINISHED)?;
        file.write_all(save)?;
        file.as_file().sync_all()?;
        // On Windows `persist` fails while another window is reading the save, and `rename` does not.
        let unfinished = file.into_temp_path().keep()?;
        fs::rename(&unfinished, &target).inspect_err(|_| _ = fs::remove_file(&unfinished))?;
        #[cfg(unix)]
        sync_folder(folder_of(&target))?;
        Ok(())
    }
}

impl Store {
    /// For a user with no home folder, the save goes under the current folder.
    pub fn locate(name: &'static str) -> Self {
        let data = choose_native_strategy().map(|folders| folders.data_dir()).unwrap_or_default();
        Self { directory: data.join(name), name }
    }

    pub fn path(&self) -> PathBuf {
        self.directory.join(format!("{}.save", self.name))
    }

    /// `None` if nothing has been saved.
    pub fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match File::open(self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            file => read_save(file?).map(Some),
        }
    }

    /// Waits until no other window is between its read and its write, and locks other windows out until the turn ends.
    pub fn take_turn(&self) -> io::Result<Turn> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.directory)?;
        // A file system with no locks can still hold one window's saves.
        let lock = self.lock_file().and_then(|lock| lock.lock().map(|()| lock)).ok();
        Ok(Turn { store: self.clone(), _lock: lock })
    }

    /// Moves the save to an unused name, and returns the new path.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let target = self.target();
        let place = create_beside(&target, KEPT)?.into_temp_path();
        fs::rename(target, &place)?;
        Ok(place.keep()?)
    }

    /// Removes the damaged saves that were put aside, and says how many there were. A newer version's are left for it.
    pub fn erase_kept(&self) -> io::Result<usize> {
        let mut damaged = self.files_beside(KEPT);
        damaged.retain(|path| {
            let save = File::open(path).and_then(read_save).unwrap_or_default();
            App::<Squares>::with_programs(0).load(&save) != Err(LoadError::TooNew)
        });
        damaged.iter().try_for_each(fs::remove_file)?;
        Ok(damaged.len())
    }

    /// Removes the unfinished saves of windows that were killed. Fails while a live window is writing.
    pub fn sweep(&self) -> io::Result<()> {
        let lock = self.lock_file()?;
        lock.try_lock()?;
        self.files_beside(UNFINISHED).iter().try_for_each(fs::remove_file)
    }

    /// The file that the save's symbolic links lead to. Unlike `canonicalize`, this does not need it to exist.
    fn target(&self) -> PathBuf {
        let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
        std::iter::successors(Some(self.path()), follow).take(1 + MOST_LINKS).last().unwrap_or_default()
    }

    fn lock_file(&self) -> io::Result<File> {
        File::options().read(true).append(true).create(true).open(self.path().with_extension("lock"))
    }

    /// Looks beside the save's link as well as its target, as some files may date from before the link was made.
    fn files_beside(&self, mark: &str) -> BTreeSet<PathBuf> {
        let mut found = BTreeSet::new();
        for save in [self.path(), self.target()] {
            let start = prefix(&save, mark);
            let entries = fs::read_dir(folder_of(&save)).into_iter().flatten().flatten();
            let ours = entries
                .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(start.as_encoded_bytes()));
            found.extend(ours.map(|entry| entry.path()));
        }
        found
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

fn prefix(save: &Path, mark: &str) -> OsString {
    [save.file_name().unwrap_or_default(), mark.as_ref()].into_iter().collect()
}

/// The file can be read only by its owner, and stays so.
fn create_beside(save: &Path, mark: &str) -> io::Result<NamedTempFile> {
    NamedTempFile::with_prefix_in(prefix(save, mark), folder_of(save))
}

/// Until its folder is on the disk, a power cut can undo a rename.
#[cfg(unix)]
fn sync_folder(folder: &Path) -> io::Result<()> {
    match File::open(folder)?.sync_all() {
        // These errors mean that a network file system cannot sync a folder.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => Ok(()),
        synced => synced,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    /// The save leads by two relative links to `cloud/mine`, which does not exist yet.
    fn linked_store() -> (tempfile::TempDir, Store) {
        let home = tempfile::tempdir().unwrap();
        let store = Store { directory: home.path().join("labcade"), name: "labcade" };
        fs::create_dir(&store.directory).unwrap();
        fs::create_dir(home.path().join("cloud")).unwrap();
        symlink("../link", store.path()).unwrap();
        symlink("cloud/mine", home.path().join("link")).unwrap();
        (home, store)
    }

    #[test]
    fn a_link_stays_a_link_even_while_it_dangles() {
        let (home, store) = linked_store();
        for save in ["first", "second"] {
            store.take_turn().unwrap().write(save.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(home.path().join("cloud/mine")).unwrap(), save);
        }
        assert_eq!(fs::read(store.set_aside().unwrap()).unwrap(), b"second");
        assert!(store.path().is_symlink() && store.read().unwrap().is_none());
    }

    #[test]
    fn a_link_into_a_missing_folder_is_an_error_and_is_left_alone() {
        let (home, store) = linked_store();
        fs::remove_dir(home.path().join("cloud")).unwrap();
        assert_eq!(store.take_turn().unwrap().write(b"save").unwrap_err().kind(), ErrorKind::NotFound);
        assert!(store.path().is_symlink());
    }

    #[test]
    fn only_our_own_files_are_removed_and_none_that_is_being_written() {
        let (home, store) = linked_store();
        let unfinished = ["cloud/mine.unfinished-a", "labcade/labcade.save.unfinished-b"];
        let kept = ["cloud/mine.kept-c", "labcade/labcade.save.kept-d"];
        let others = ["cloud/mine", "cloud/yours.kept-e", "labcade/labcade.save.copy"];
        for name in [&unfinished[..], &kept, &others].concat() {
            fs::write(home.path().join(name), "").unwrap();
        }
        let writing = store.take_turn().unwrap();
        assert_eq!(store.sweep().unwrap_err().kind(), ErrorKind::WouldBlock);
        drop(writing);
        store.sweep().unwrap();
        assert_eq!(store.erase_kept().unwrap(), kept.len());
        assert!(![unfinished, kept].concat().iter().any(|name| home.path().join(name).exists()));
        assert!(others.iter().all(|name| home.path().join(name).exists()));
    }
}
