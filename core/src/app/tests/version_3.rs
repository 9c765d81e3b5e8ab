//! Saves of every screen, mode and phase, which release 4ccc2df wrote.

pub(super) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/version-3");

#[test]
fn every_save_opens_whole() {
    super::pinned::check_folder(FOLDER, include_str!("../../../tests/saves/version-3.txt"), &[]);
}
