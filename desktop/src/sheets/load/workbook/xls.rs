//! Excel's binary workbook. `calamine` gives its values but not their formats, which are read here
//! from the records that Microsoft's [MS-XLS] describes.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::iter;

use calamine::{Data, DataRef, Reader, SheetVisible, Xls, XlsError, XlsOptions};
use encoding_rs::{UTF_16LE, mem::decode_latin1};

use super::sheet::{Outline, Position, Sheets};
use super::value::{Markup, Unit};
use super::{Grid, HAS_PASSWORD, MOST_CELLS, MOST_SHEETS, Refusal, Result, Room, SAVE_AS_XLSX, too_large};

/// `calamine` holds a sheet as a rectangle, empty cells and all.
const AREA: &str = "cells, up to the furthest that is filled; clear it, or save as .xlsx";

const BUILT_IN_FORMATS: [(u16, Unit); 4] =
    [(9, Unit::Percent), (10, Unit::Percent), (18, Unit::FullClock), (19, Unit::FullClock)];

const FORMULA: u16 = 0x0006;
const NOTE: u16 = 0x001c;
const FONT: u16 = 0x0031;
const CONTINUE: u16 = 0x003c;
const OBJ: u16 = 0x005d;
const COL_INFO: u16 = 0x007d;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const XF: u16 = 0x00e0;
const SST: u16 = 0x00fc;
const LABEL_SST: u16 = 0x00fd;
const TXO: u16 = 0x01b6;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const ROW: u16 = 0x0208;
const RK: u16 = 0x027e;
const FORMAT: u16 = 0x041e;

/// What `calamine` leaves out of one sheet.
#[derive(Default)]
struct Survey {
    cells: HashMap<Position, Markup>,
    outline: Outline,
}

pub fn read(bytes: &[u8]) -> Result<Grid> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes))?;
    if file.exists("EncryptedPackage") {
        return Err(Refusal(HAS_PASSWORD.into()));
    } else if file.exists("Book") && !file.exists("Workbook") {
        return Err(Refusal(format!("an .xls from Excel 95 is not read; {SAVE_AS_XLSX}")));
    }
    let mut stream = Vec::new();
    file.open_stream("Workbook")?.take(bytes.len() as u64).read_to_end(&mut stream)?;
    let mut surveys = survey(&stream)?;

    let mut options = XlsOptions::default();
    // `calamine` counts a rectangle of values, and another of formulas.
    options.max_cells = 2 * MOST_CELLS as usize;
    let mut workbook = match Xls::new_with_options(Cursor::new(bytes), options) {
        Err(XlsError::CellLimitExceeded { .. }) => return Err(too_large(MOST_CELLS, AREA)),
        Err(XlsError::Password) => return Err(Refusal(HAS_PASSWORD.into())),
        workbook => workbook?,
    };
    let mut sheets = Sheets::new();
    for (index, about) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
        let Survey { cells, outline } = surveys.remove(&index).unwrap_or_default();
        sheets.outline = outline;
        sheets.merge(workbook.merge_cells_by_sheet_name(&about.name)?);
        let values = workbook.worksheet_range(&about.name)?;
        let (top, left) = values.start().unwrap_or_default();
        for (row, column, value) in values.used_cells() {
            let position = (top + row as u32, left + column as u32);
            sheets.add(position, &borrowed(value), cells.get(&position).copied().unwrap_or_default())?;
        }
        sheets.end(about.name, about.visible != SheetVisible::Visible)?;
    }
    Ok(sheets.grid)
}

fn borrowed(value: &Data) -> DataRef<'_> {
    match value {
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => DataRef::SharedString(text),
        Data::Bool(truth) => DataRef::Bool(*truth),
        Data::DateTime(moment) => DataRef::DateTime(*moment),
        Data::Error(error) => DataRef::Error(error.clone()),
        Data::Empty => DataRef::Empty,
    }
}

/// Gives each sheet's survey by its index, and holds the workbook to the limits.
fn survey(stream: &[u8]) -> Result<HashMap<usize, Survey>> {
    let mut surveys: HashMap<usize, Survey> = HashMap::new();
    let mut sheets_by_start: HashMap<usize, usize> = HashMap::new();
    let mut sheet = 0;
    let mut room = Room::new();
    let mut formats = HashMap::from(BUILT_IN_FORMATS);
    let mut struck_fonts: Vec<bool> = Vec::new();
    let mut styles: Vec<Markup> = Vec::new();
    let mut strings: Vec<SharedString> = Vec::new();
    // A comment is a drawn object, then that object's text, and later a note that ties it to a cell.
    let mut object = 0;
    let mut object_texts: HashMap<u16, String> = HashMap::new();
    for (start, kind, data) in records(stream) {
        sheet = sheets_by_start.get(&start).copied().unwrap_or(sheet);
        let Survey { cells, outline } = surveys.entry(sheet).or_default();
        let [row, column] = [0, 2].map(|offset| u32::from(u16_at(data, offset)));
        let mut add_cell = |column: u32, style: u16, string: SharedString| {
            let Markup { unit, is_struck, .. } = styles.get(usize::from(style)).copied().unwrap_or_default();
            let is_struck = is_struck || string.has_struck_run;
            // A chart comes after the sheet's cells, and has records of the same kinds for its own data.
            cells.entry((row, column)).or_insert(Markup { unit, is_struck, is_formula: kind == FORMULA });
            room.take(1, string.length.into())
        };
        match kind {
            NUMBER | RK | FORMULA | LABEL => add_cell(column, u16_at(data, 4), SharedString::default())?,
            MUL_RK => {
                for (column, number) in (column..).zip(data.get(4..).unwrap_or_default().chunks_exact(6)) {
                    add_cell(column, u16_at(number, 0), SharedString::default())?;
                }
            }
            // `calamine` copies a shared string into each cell that uses it.
            LABEL_SST => {
                add_cell(column, u16_at(data, 4), strings.get(u32_at(data, 6)).copied().unwrap_or_default())?;
            }
            ROW if u16_at(data, 12) & 0x20 != 0 => outline.hidden_rows.push(row..row + 1),
            COL_INFO if u16_at(data, 8) & 1 != 0 => {
                outline.hidden_columns.push(u16_at(data, 0).into()..u32::from(u16_at(data, 2)) + 1);
            }
            OBJ => object = u16_at(data, 6),
            TXO => _ = object_texts.insert(object, text_of_object(&stream[start..], u16_at(data, 10))),
            NOTE => outline
                .comments
                .extend(object_texts.remove(&u16_at(data, 6)).map(|text| ((row, column), text))),
            SST => strings = shared_strings(&stream[start..], &struck_fonts),
            FORMAT => _ = formats.insert(u16_at(data, 0), Unit::of_format(&text_at(data, 4))),
            FONT => struck_fonts.push(u16_at(data, 2) & 8 != 0),
            XF => {
                let is_struck = is_struck(u16_at(data, 0), &struck_fonts);
                let unit = formats.get(&u16_at(data, 2)).copied().unwrap_or_default();
                styles.push(Markup { unit, is_struck, is_formula: false });
            }
            BOUND_SHEET if sheets_by_start.len() as u64 == MOST_SHEETS => {
                return Err(too_large(MOST_SHEETS, "sheets"));
            }
            BOUND_SHEET if sheets_by_start.contains_key(&u32_at(data, 0)) => {
                return Err("two sheets are stored in one place".into());
            }
            BOUND_SHEET => _ = sheets_by_start.insert(u32_at(data, 0), sheets_by_start.len()),
            _ => {}
        }
    }
    Ok(surveys)
}

/// Each record's offset, kind and data.
fn records(stream: &[u8]) -> impl Iterator<Item = (usize, u16, &[u8])> {
    let mut start = 0;
    iter::from_fn(move || {
        let data = stream.get(start + 4..)?.get(..u16_at(stream, start + 2).into())?;
        let record = (start, u16_at(stream, start), data);
        start += 4 + data.len();
        Some(record)
    })
}

/// The data of the record at the start of `stream`, and then that of each record that continues it.
fn continued(stream: &[u8]) -> impl Iterator<Item = &[u8]> {
    records(stream).take_while(|&(start, kind, _)| start == 0 || kind == CONTINUE).map(|(.., data)| data)
}

/// The rest of `data` as text. The byte at `offset` says whether its characters are wide.
fn text_at(data: &[u8], offset: usize) -> String {
    match data.get(offset..).and_then(<[u8]>::split_first) {
        Some((flags, wide)) if flags & 1 == 1 => UTF_16LE.decode_without_bom_handling(wide).0.into_owned(),
        Some((_, narrow)) => decode_latin1(narrow).into_owned(),
        None => String::new(),
    }
}

/// The records that continue an object's have its text, and then that text's formats.
fn text_of_object(stream: &[u8], length: u16) -> String {
    let text: String = continued(stream).skip(1).map(|part| text_at(part, 0)).collect();
    text.chars().take(length.into()).collect()
}

/// The fonts' numbers skip 4.
fn is_struck(font: u16, struck_fonts: &[bool]) -> bool {
    struck_fonts.get(usize::from(font - u16::from(font > 4))) == Some(&true)
}

#[derive(Clone, Copy, Default)]
struct SharedString {
    length: u16,
    has_struck_run: bool,
}

/// Reads the table at the start of `stream`. A string has a header, its text, its runs of fonts, and perhaps phonetics.
fn shared_strings(stream: &[u8], struck_fonts: &[bool]) -> Vec<SharedString> {
    let mut parts = continued(stream);
    let mut rest = parts.next().and_then(|first| first.get(8..)).unwrap_or_default();
    let next_string = || {
        while rest.is_empty() {
            rest = parts.next()?;
        }
        let length = u16_at(rest, 0);
        let mut flags = *rest.get(2)?;
        let (run_count, after) = rest[3..].split_at_checked(if flags & 8 == 0 { 0 } else { 2 })?;
        let (phonetics_size, text) = after.split_at_checked(if flags & 4 == 0 { 0 } else { 4 })?;
        rest = text;
        // Text that goes on in the next record says again there whether it is wide.
        let mut left = usize::from(length);
        while rest.len() < left << (flags & 1) {
            left -= rest.len() >> (flags & 1);
            let part = parts.next()?;
            flags = *part.first()?;
            rest = &part[1..];
        }
        rest = &rest[left << (flags & 1)..];
        let runs_size = 4 * usize::from(u16_at(run_count, 0));
        let mut ending = Vec::new();
        while ending.len() < runs_size + u32_at(phonetics_size, 0) {
            rest = if rest.is_empty() { parts.next()? } else { rest };
            ending.extend(rest.split_off_first().copied());
        }
        let has_struck_run = ending[..runs_size].chunks(4).any(|run| is_struck(u16_at(run, 2), struck_fonts));
        Some(SharedString { length, has_struck_run })
    };
    iter::from_fn(next_string).collect()
}

/// Gives 0 past the end of `data`. `calamine` reports a record that is too short.
fn u16_at(data: &[u8], offset: usize) -> u16 {
    data.get(offset..).and_then(<[u8]>::first_chunk).map_or(0, |&bytes| u16::from_le_bytes(bytes))
}

fn u32_at(data: &[u8], offset: usize) -> usize {
    data.get(offset..).and_then(<[u8]>::first_chunk).map_or(0, |&bytes| u32::from_le_bytes(bytes) as usize)
}
