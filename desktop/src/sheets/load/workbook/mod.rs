//! `.xlsx`, `.xls` and `.ods` files as grids.
//!
//! `calamine` reads Excel's values. It allocates whatever a file asks for, so each file is measured first,
//! and that survey picks up what `calamine` leaves out.

mod ods;
mod sheet;
mod value;
mod xls;
mod xlsx;
mod xml;

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{Cursor, Read};
use std::panic;

use zip::ZipArchive;

use super::Grid;

const ZIP_START: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_START: &[u8] = b"\xd0\xcf\x11\xe0";

const UNPACKED_LIMIT_MIB: u64 = 64;
/// `calamine` makes a style of some hundred bytes from each few bytes of `styles.xml`.
const STYLES_LIMIT_MIB: u64 = 4;
const MOST_CELLS: u64 = 2_000_000;
const MOST_SHEETS: u64 = 1_000;

const HAS_PASSWORD: &str = "the workbook has a password; open it in a spreadsheet, and save a copy with none";
const SAVE_AS_XLSX: &str = "open it in a spreadsheet, and save it as .xlsx";

/// Why a workbook is not read. Any library's error means that it is damaged.
pub struct Refusal(pub String);

impl<E: Display> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(format!("not an .xlsx, .xls or .ods workbook that can be read: {error}"))
    }
}

type Result<T> = std::result::Result<T, Refusal>;

fn too_large(limit: u64, of_what: &str) -> Refusal {
    Refusal(format!("too large: the limit is {limit} {of_what}"))
}

/// The unpacked parts of an archive, by their names in lower case.
type Parts = HashMap<String, Vec<u8>>;

/// Judges by the file's first bytes, so that a wrong extension or standard input makes no difference.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_START) || bytes.starts_with(COMPOUND_FILE_START)
}

pub fn read(bytes: &[u8]) -> Result<Grid> {
    // `calamine` 0.40 panics on some damaged records of an `.xls`.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let sheets =
        panic::catch_unwind(|| if bytes.starts_with(ZIP_START) { read_zip(bytes) } else { xls::read(bytes) });
    panic::set_hook(hook);
    sheets.unwrap_or_else(|_| Err("it is damaged".into()))
}

fn read_zip(bytes: &[u8]) -> Result<Grid> {
    let parts = unpack(bytes)?;
    if parts.contains_key(ods::CONTENT) {
        ods::read(&parts)
    } else if parts.contains_key(ods::ENCRYPTED_CONTENT) {
        Err(Refusal(HAS_PASSWORD.into()))
    } else if parts.contains_key("xl/workbook.bin") {
        Err(Refusal(format!("an .xlsb workbook is not read; {SAVE_AS_XLSX}")))
    } else if parts.keys().any(|name| name.ends_with("workbook.xml")) {
        xlsx::read(bytes, parts)
    } else {
        Err(Refusal(
            "this is an archive or a document, and no workbook; unpack it, or export CSV or .xlsx".into(),
        ))
    }
}

/// The sizes that an archive states may be false, so only unpacking it shows whether it is within the limits.
fn unpack(bytes: &[u8]) -> Result<Parts> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut parts = Parts::new();
    let mut room = Room::new();
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase().replace('\\', "/");
        let mut contents = Vec::with_capacity(part.size().min(room.bytes) as usize);
        let size = part.take(room.bytes + 1).read_to_end(&mut contents)? as u64;
        room.take(0, size)?;
        if name.ends_with("styles.xml") && size > STYLES_LIMIT_MIB << 20 {
            return Err(too_large(STYLES_LIMIT_MIB, "MiB of styles; save the sheet as CSV"));
        }
        parts.insert(name, contents);
    }
    Ok(parts)
}

/// What is left of the limits. One cell or string in a file may stand for millions.
struct Room {
    cells: u64,
    bytes: u64,
}

impl Room {
    fn new() -> Self {
        Self { cells: MOST_CELLS, bytes: UNPACKED_LIMIT_MIB << 20 }
    }

    fn take(&mut self, cells: u64, bytes: u64) -> Result<()> {
        if cells > self.cells {
            return Err(too_large(MOST_CELLS, "cells; save the sheet as CSV"));
        } else if bytes > self.bytes {
            return Err(too_large(UNPACKED_LIMIT_MIB, "MiB once unpacked"));
        }
        self.cells -= cells;
        self.bytes -= bytes;
        Ok(())
    }
}
