//! Excel's workbook since 2007. It is read cell by cell, so a far corner costs nothing.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;

use super::sheet::{Position, Sheets};
use super::value::{Markup, Unit};
use super::xml::{attribute, number, part, visit_elements};
use super::{Grid, Parts, Result};
use crate::sheets::load::column_lettered;

pub fn read(bytes: &[u8], parts: Parts) -> Result<Grid> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = Sheets::new();
    let mut styles: Option<Vec<Markup>> = None;
    for (about, name) in workbook.sheets_metadata().to_vec().into_iter().zip(parts_of_sheets(&parts)?) {
        if about.typ != SheetType::WorkSheet {
            continue;
        }
        let formulas = survey(part(&parts, &name)?, &mut sheets)?;
        sheets.outline.comments = comments(&parts, &name)?;
        let mut formulas = formulas.iter().peekable();
        let mut cells = workbook.worksheet_cells_reader(&about.name)?;
        let styles = styles.get_or_insert_with(|| cells.styles().iter().map(markup).collect());
        let mut count = 0;
        while let Some((cell, style)) = cells.next_cell_with_style_id()? {
            count += 1;
            let is_formula = formulas.next_if_eq(&&count).is_some();
            let markup = Markup { is_formula, ..styles.get(style).copied().unwrap_or_default() };
            sheets.add(cell.get_position(), cell.get_value(), markup)?;
        }
        sheets.end(about.name, about.visible != SheetVisible::Visible)?;
    }
    Ok(sheets.grid)
}

fn markup(style: &calamine::Style) -> Markup {
    Markup {
        unit: style.number_format.as_ref().map_or(Unit::None, |format| Unit::of_format(&format.format_code)),
        is_struck: style.font.as_ref().is_some_and(calamine::Font::has_strikethrough),
        is_formula: false,
    }
}

/// The name of each sheet's part of the archive, in the workbook's order.
fn parts_of_sheets(parts: &Parts) -> Result<Vec<String>> {
    let folder = parts.keys().filter_map(|name| name.strip_suffix("workbook.xml")).min().unwrap_or_default();
    let mut targets = HashMap::new();
    let mut names = Vec::new();
    visit_elements(part(parts, &format!("{folder}_rels/workbook.xml.rels"))?, |element| {
        targets.extend(attribute(element, "Id").zip(attribute(element, "Target")));
    })?;
    visit_elements(part(parts, &format!("{folder}workbook.xml"))?, |element| {
        if element.local_name().as_ref() == "sheet" {
            let target = attribute(element, "id").and_then(|id| targets.remove(&id)).unwrap_or_default();
            let name = target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned);
            names.push(name.to_lowercase());
        }
    })?;
    Ok(names)
}

/// Tells `sheets` what is hidden or merged, and returns which of the sheet's cells are formulas, counting from 1.
fn survey(text: &str, sheets: &mut Sheets) -> Result<Vec<u32>> {
    let mut formulas = Vec::new();
    let signs = ["hidden=", "mergeCell", "<f", ":f>", ":f "];
    if signs.iter().all(|sign| memchr::memmem::find(text.as_bytes(), sign.as_bytes()).is_none()) {
        return Ok(formulas);
    }
    let mut cells = 0;
    visit_elements(text, |element| {
        let is_hidden = || {
            element.attributes_raw().contains("hidden")
                && attribute(element, "hidden").is_some_and(|value| value == "1" || value == "true")
        };
        // The file counts from 1.
        let range =
            |first: &str, last: &str| Some(number(element, first)?.saturating_sub(1)..number(element, last)?);
        match element.local_name().as_ref() {
            "c" => cells += 1,
            "f" => formulas.push(cells),
            "row" if is_hidden() => sheets.outline.hidden_rows.extend(range("r", "r")),
            "col" if is_hidden() => sheets.outline.hidden_columns.extend(range("min", "max")),
            "mergeCell" => sheets.merge(attribute(element, "ref").as_deref().and_then(area)),
            _ => {}
        }
    })?;
    Ok(formulas)
}

/// The comments on the cells of the sheet in the part `sheet`.
fn comments(parts: &Parts, sheet: &str) -> Result<Vec<(Position, String)>> {
    let (folder, file) = sheet.rsplit_once('/').unwrap_or(("", sheet));
    let mut target: Option<String> = None;
    visit_elements(part(parts, &format!("{folder}/_rels/{file}.rels")).unwrap_or_default(), |link| {
        if attribute(link, "Type").is_some_and(|kind| kind.ends_with("/comments")) {
            target = attribute(link, "Target");
        }
    })?;
    let ending = target.map(|target| target.trim_start_matches(['.', '/']).to_lowercase());
    let Some(name) = ending.and_then(|ending| parts.keys().find(|name| name.ends_with(&ending))) else {
        return Ok(Vec::new());
    };
    let mut xml = quick_xml::Reader::from_str(part(parts, name)?);
    let mut comments = Vec::new();
    loop {
        match (xml.read_event()?, comments.last_mut()) {
            (Event::Start(comment), _) if comment.local_name().as_ref() == "comment" => {
                let cell = attribute(&comment, "ref").as_deref().and_then(position);
                comments.push((cell.unwrap_or_default(), String::new()));
            }
            (Event::Text(piece), Some((_, text))) => text.push_str(&piece.xml10_content()),
            (Event::Eof, _) => return Ok(comments),
            _ => {}
        }
    }
}

/// Reads `A2:A5`.
fn area(text: &str) -> Option<Dimensions> {
    let (start, end) = text.split_once(':')?;
    Some(Dimensions::new(position(start)?, position(end)?))
}

fn position(name: &str) -> Option<Position> {
    let (letters, digits) = name.split_at(name.find(|next: char| next.is_ascii_digit())?);
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column_lettered(letters)? as u32))
}
