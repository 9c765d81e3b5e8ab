//! `.xlsx`, `.xls` and `.ods` files as grids.
//!
//! `calamine` reads Excel's values. It allocates whatever a file asks for, so each file is measured first,
//! and that survey picks up what `calamine` leaves out.

mod ods;
mod refusals;
mod sheet;
mod value;
mod xls;
mod xlsx;
mod xml;

use std::collections::HashMap;
use std::error::Error;
use std::io::{Cursor, Read};
use std::panic;

use zip::ZipArchive;

use self::refusals::{NotRead, TooLarge};
use super::Grid;

const ZIP_START: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_START: &[u8] = b"\xd0\xcf\x11\xe0";

const UNPACKED_LIMIT_MIB: u64 = 64;
/// `calamine` makes a style of some hundred bytes from each few bytes of `styles.xml`.
const STYLES_LIMIT_MIB: u64 = 4;
const MOST_CELLS: u64 = 2_000_000;
const MOST_SHEETS: usize = 1_000;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The unpacked parts of an archive, by their names in lower case.
type Parts = HashMap<String, Vec<u8>>;

/// Judges by the file's first bytes, so that a wrong extension or standard input makes no difference.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_START) || bytes.starts_with(COMPOUND_FILE_START)
}

pub fn read(bytes: &[u8]) -> std::result::Result<Grid, String> {
    // `calamine` 0.40 panics on some damaged records of an `.xls`.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let sheets =
        panic::catch_unwind(|| if bytes.starts_with(ZIP_START) { read_zip(bytes) } else { xls::read(bytes) });
    panic::set_hook(hook);
    sheets.unwrap_or_else(|_| Err("it is damaged".into())).map_err(|error| {
        if error.is::<TooLarge>() || error.is::<NotRead>() {
            error.to_string()
        } else {
            format!("not an .xlsx, .xls or .ods workbook that can be read: {error}")
        }
    })
}

fn read_zip(bytes: &[u8]) -> Result<Grid> {
    let parts = unpack(bytes)?;
    if parts.contains_key(ods::CONTENT) {
        ods::read(&parts)
    } else if parts.contains_key(ods::ENCRYPTED_CONTENT) {
        Err(NotRead::Password.into())
    } else if parts.contains_key("xl/workbook.bin") {
        Err(NotRead::Binary.into())
    } else if parts.keys().any(|name| name.ends_with("workbook.xml")) {
        xlsx::read(bytes, parts)
    } else {
        Err(NotRead::Archive.into())
    }
}

/// The sizes that an archive states may be false, so only unpacking it shows whether it is within the limits.
fn unpack(bytes: &[u8]) -> Result<Parts> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut parts = Parts::new();
    let mut room = UNPACKED_LIMIT_MIB << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase().replace('\\', "/");
        let mut contents = Vec::with_capacity(part.size().min(room) as usize);
        let size = part.take(room + 1).read_to_end(&mut contents)? as u64;
        room = room.checked_sub(size).ok_or(TooLarge::Unpacked)?;
        if name.ends_with("styles.xml") && size > STYLES_LIMIT_MIB << 20 {
            return Err(TooLarge::Styles.into());
        }
        parts.insert(name, contents);
    }
    Ok(parts)
}

/// What is left of the limits. One cell or string in a file may stand for millions.
struct Room {
    cells: u64,
    text_bytes: u64,
}

impl Room {
    fn new() -> Self {
        Self { cells: MOST_CELLS, text_bytes: UNPACKED_LIMIT_MIB << 20 }
    }

    fn take(&mut self, cells: u64, text_bytes: u64) -> std::result::Result<(), TooLarge> {
        self.cells = self.cells.checked_sub(cells).ok_or(TooLarge::Cells)?;
        self.text_bytes = self.text_bytes.checked_sub(text_bytes).ok_or(TooLarge::Unpacked)?;
        Ok(())
    }
}
