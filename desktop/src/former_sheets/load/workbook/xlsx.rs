//! Excel's workbook since 2007. It is read cell by cell, so a far corner costs nothing.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::sheet::{Position, Sheet};
use super::value::{Unit, as_text};
use super::{MOST_SHEETS, Result, Room, Tab, TooLarge, xlsx_hidden};

pub fn read(bytes: &[u8], mut archive: ZipArchive<Cursor<&[u8]>>) -> Result<Vec<Tab>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let sheets = workbook.sheets_metadata().to_vec();
    if sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).count() > MOST_SHEETS {
        return Err(TooLarge::Sheets.into());
    }
    // `calamine` also finds parts with unusual names. Such a file is still read, as if no row or column were hidden.
    let parts = xlsx_hidden::parts_of_sheets(&mut archive).unwrap_or_default();
    let (mut tabs, mut room) = (Vec::new(), Room::new());
    for (index, about) in
        sheets.into_iter().enumerate().filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet)
    {
        let sheet = cells(&mut workbook, &about.name, &mut room)?;
        let hidden = parts.get(index).and_then(|part| xlsx_hidden::in_part(&mut archive, part).ok());
        let merges = workbook.merge_cells_by_sheet_name(&about.name)?;
        tabs.push(Tab::new(about, sheet.into_grid(&merges, &hidden.unwrap_or_default(), &mut room)?));
    }
    Ok(tabs)
}

/// Reads the sheet twice: once for the cells' formulas, and once for their values and styles.
fn cells(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str, room: &mut Room) -> Result<Sheet> {
    let mut formulas: HashSet<Position> = HashSet::new();
    let mut reader = workbook.worksheet_cells_reader(name)?;
    while let Some(cell) = reader.next_cell_with_formula_metadata()? {
        formulas.extend(cell.formula.map(|_| cell.pos));
    }
    drop(reader);

    let mut sheet = Sheet::default();
    let mut reader = workbook.worksheet_cells_reader(name)?;
    let mut units: Vec<Option<Unit>> = vec![None; reader.styles().len()];
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        let format = || reader.styles()[style].number_format.as_ref();
        let unit_of_style = || format().map_or(Unit::None, |format| Unit::of_format(&format.format_code));
        let unit = units.get_mut(style).map_or(Unit::None, |unit| *unit.get_or_insert_with(unit_of_style));
        let (position, value) = (cell.get_position(), Data::from(cell.get_value().clone()));
        sheet.add(position, as_text(&value, unit), formulas.contains(&position), room)?;
    }
    Ok(sheet)
}
