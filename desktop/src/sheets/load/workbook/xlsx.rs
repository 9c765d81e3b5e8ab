//! Excel's workbook since 2007. It is read cell by cell, so a far corner costs nothing.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, Xlsx};

use super::sheet::{Position, Sheet};
use super::value::{Unit, as_text};
use super::{MOST_SHEETS, Result, Room, TooLarge};
use crate::sheets::load::Grid;

pub fn read(bytes: &[u8]) -> Result<Vec<(String, Grid)>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MOST_SHEETS {
        return Err(TooLarge::Sheets.into());
    }
    let mut room = Room::new();
    let read_sheet = |name: String| -> Result<(String, Grid)> {
        let sheet = cells(&mut workbook, &name, &mut room)?;
        let grid = sheet.into_grid(&workbook.merge_cells_by_sheet_name(&name)?, &mut room)?;
        Ok((name, grid))
    };
    names.into_iter().map(read_sheet).collect()
}

/// One reading gives a cell's formula, and another its style.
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
