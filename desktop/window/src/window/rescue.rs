//! Handing over what the window could not save as it closed.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

use labcade_core::{App, Programs};
use tempfile::NamedTempFile;

use super::autosave::bytes_of;
use crate::failure::note;

/// Copies the save of the app called `name` to the home or the temporary folder, if it differs from `stored` in
/// anything worth storing, and says where. If neither folder can be written, it prints the forms that differ.
pub fn rescue<P: Programs>(name: &str, app: &App<P>, stored: &[u8]) -> Option<PathBuf> {
    let mut before = app.clone();
    let has_loaded = before.load(stored).is_ok();
    if has_loaded && before.save_stamp() == app.save_stamp() {
        return None;
    }
    let mut folders = env::home_dir().into_iter().chain([env::temp_dir()]);
    let copy = folders.find_map(|folder| write_copy(name, &bytes_of(app), folder).ok());
    if copy.is_none() {
        let stored_forms = forms_of(&before);
        let changed = forms_of(app).into_iter().filter(|form| !stored_forms.contains(form));
        changed.for_each(|form| form.lines().for_each(note));
    }
    copy
}

/// The file has a new name, and can be read only by its owner.
fn write_copy(name: &str, save: &[u8], folder: PathBuf) -> io::Result<PathBuf> {
    let mut file = NamedTempFile::with_prefix_in(format!("{name}.save.rescued-"), folder)?;
    file.write_all(save)?;
    file.as_file().sync_all()?;
    Ok(file.into_temp_path().keep()?)
}

/// The working of each form.
fn forms_of(app: &App<impl Programs>) -> Vec<String> {
    let working = |program| {
        let mut app = app.clone();
        app.open(program);
        app.report().map(|report| report.to_string())
    };
    app.programs().filter_map(working).collect()
}
