//! Excel's workbook since 2007. It is read cell by cell, so a far corner costs nothing.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use calamine::{Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::BytesStart;

use super::sheet::{Position, Sheets};
use super::value::{Markup, Unit};
use super::xml::{attribute, leading_text, number, part, visit_elements};
use super::{Grid, Parts, Result};
use crate::sheets::load::column_lettered;

pub fn read(bytes: &[u8], parts: Parts) -> Result<Grid> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = Sheets::new();
    let struck_strings = struck_strings(&parts)?;
    let mut styles: Option<Vec<Markup>> = None;
    for (about, name) in workbook.sheets_metadata().to_vec().into_iter().zip(parts_of_sheets(&parts)?) {
        if about.typ != SheetType::WorkSheet {
            continue;
        }
        let Survey { formulas, struck } = survey(part(&parts, &name)?, &struck_strings, &mut sheets)?;
        sheets.outline.comments = comments(&parts, &name)?;
        let mut formulas = formulas.iter().peekable();
        let mut cells = workbook.worksheet_cells_reader(&about.name)?;
        let styles = styles.get_or_insert_with(|| cells.styles().iter().map(markup).collect());
        let mut count = 0;
        while let Some((cell, style)) = cells.next_cell_with_style_id()? {
            count += 1;
            let mut markup = styles.get(style).copied().unwrap_or_default();
            markup.is_formula = formulas.next_if_eq(&&count).is_some();
            markup.is_struck |= struck.contains(&count);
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
    visit_elements(part(parts, &format!("{folder}_rels/workbook.xml.rels"))?, |element, _| {
        targets.extend(attribute(element, "Id").zip(attribute(element, "Target")));
    })?;
    visit_elements(part(parts, &format!("{folder}workbook.xml"))?, |element, _| {
        if element.local_name().as_ref() == "sheet" {
            let target = attribute(element, "id").and_then(|id| targets.remove(&id)).unwrap_or_default();
            let name = target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned);
            names.push(name.to_lowercase());
        }
    })?;
    Ok(names)
}

/// Whether an element strikes through a run of a cell's text. The cell's style does not show that.
fn is_strike(element: &BytesStart<'_>) -> bool {
    element.local_name().as_ref() == "strike" && attribute(element, "val").is_none_or(|value| is_true(&value))
}

fn is_true(value: &str) -> bool {
    value == "1" || value == "true"
}

fn mentions(xml: &str, word: &str) -> bool {
    memchr::memmem::find(xml.as_bytes(), word.as_bytes()).is_some()
}

/// The indices of the shared strings that have a run struck through.
fn struck_strings(parts: &Parts) -> Result<HashSet<u32>> {
    let name = parts.keys().find(|name| name.ends_with("sharedstrings.xml"));
    let xml = name.and_then(|name| part(parts, name).ok()).filter(|xml| mentions(xml, "strike"));
    let mut struck = HashSet::new();
    let mut count = 0_u32;
    visit_elements(xml.unwrap_or_default(), |element, _| {
        count += u32::from(element.local_name().as_ref() == "si");
        struck.extend(count.checked_sub(1).filter(|_| is_strike(element)));
    })?;
    Ok(struck)
}

/// Some of a sheet's cells, by their order in it, counting from 1.
#[derive(Default)]
struct Survey {
    formulas: Vec<u32>,
    struck: HashSet<u32>,
}

/// Also tells `sheets` what is hidden or merged.
fn survey(xml: &str, struck_strings: &HashSet<u32>, sheets: &mut Sheets) -> Result<Survey> {
    let mut survey = Survey::default();
    let signs = ["hidden=", "mergeCell", "strike", "<f", ":f>", ":f "];
    if struck_strings.is_empty() && !signs.iter().any(|sign| mentions(xml, sign)) {
        return Ok(survey);
    }
    let mut cells = 0;
    let mut may_be_struck = false;
    let mut is_in_cells = true;
    visit_elements(xml, |element, after| {
        let is_hidden = || attribute(element, "hidden").is_some_and(|value| is_true(&value));
        let has_struck_string =
            || leading_text(after).parse().is_ok_and(|index| struck_strings.contains(&index));
        // The file counts from 1.
        let range =
            |first: &str, last: &str| Some(number(element, first)?.saturating_sub(1)..number(element, last)?);
        match element.local_name().as_ref() {
            "c" => {
                cells += 1;
                may_be_struck =
                    !struck_strings.is_empty() && attribute(element, "t").is_some_and(|kind| kind == "s");
            }
            "f" => survey.formulas.push(cells),
            "v" if may_be_struck && has_struck_string() => _ = survey.struck.insert(cells),
            // A conditional format has a strike too, below the cells.
            "strike" if is_in_cells && is_strike(element) => _ = survey.struck.insert(cells),
            "extLst" => is_in_cells = false,
            "row" if is_hidden() => sheets.outline.hidden_rows.extend(range("r", "r")),
            "col" if is_hidden() => sheets.outline.hidden_columns.extend(range("min", "max")),
            "mergeCell" => sheets.merge(attribute(element, "ref").as_deref().and_then(area)),
            _ => {}
        }
    })?;
    Ok(survey)
}

/// The comments on the cells of the sheet in the part `sheet`.
fn comments(parts: &Parts, sheet: &str) -> Result<Vec<(Position, String)>> {
    let (folder, file) = sheet.rsplit_once('/').unwrap_or(("", sheet));
    let mut target: Option<String> = None;
    visit_elements(part(parts, &format!("{folder}/_rels/{file}.rels")).unwrap_or_default(), |link, _| {
        if attribute(link, "Type").is_some_and(|kind| kind.ends_with("/comments")) {
            target = attribute(link, "Target");
        }
    })?;
    let ending = target.map(|target| target.trim_start_matches(['.', '/']).to_lowercase());
    let Some(name) = ending.and_then(|ending| parts.keys().find(|name| name.ends_with(&ending))) else {
        return Ok(Vec::new());
    };
    let mut comments: Vec<(Position, String)> = Vec::new();
    visit_elements(part(parts, name)?, |element, after| {
        match (element.local_name().as_ref(), comments.last_mut()) {
            ("comment", _) => {
                let cell = attribute(element, "ref").as_deref().and_then(position);
                comments.push((cell.unwrap_or_default(), String::new()));
            }
            ("t", Some((_, text))) => text.push_str(&leading_text(after)),
            _ => {}
        }
    })?;
    Ok(comments)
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
