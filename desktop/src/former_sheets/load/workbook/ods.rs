//! An OpenDocument workbook. `calamine` gives its values, but not its merges, percentages or currencies.

use std::io::{self, Cursor};
use std::ops::Range;

use calamine::{Data, Dimensions, Ods, Reader};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::sheet::{Hidden, Position, Sheet};
use super::value::{Unit, as_text};
use super::{MOST_SHEETS, NotRead, Result, Room, Tab, TooLarge};
use crate::money_text::Currency;

pub const CONTENT: &str = "content.xml";
/// A newer file with a password has this part instead of [`CONTENT`].
pub const ENCRYPTED_CONTENT: &str = "encrypted-package";

/// What `calamine` does not tell of a filled cell.
#[derive(Clone)]
struct Facts {
    unit: Unit,
    /// A number with no stored value counts as a formula with no result.
    is_formula: bool,
    /// The paragraphs of a cell that has no value, which `calamine` takes for empty.
    /// A formula whose result is `""` has an empty paragraph.
    bare_text: Option<String>,
}

#[derive(Default)]
struct Survey {
    cells: Vec<(Position, Facts)>,
    merges: Vec<Dimensions>,
    hidden: Hidden,
    /// The sheet's size, from A1 to the furthest filled cell.
    rows: u32,
    columns: u32,
}

pub fn read(bytes: &[u8], mut archive: ZipArchive<Cursor<&[u8]>>) -> Result<Vec<Tab>> {
    if io::read_to_string(archive.by_name("META-INF/manifest.xml")?)?.contains(":encryption-data") {
        return Err(NotRead::Password.into());
    }
    let surveys = survey(&io::read_to_string(archive.by_name(CONTENT)?)?)?;
    let mut workbook = Ods::new(Cursor::new(bytes))?;
    let (mut grids, mut room) = (Vec::new(), Room::new());
    for (about, survey) in workbook.sheets_metadata().to_vec().into_iter().zip(surveys) {
        let (values, mut sheet) = (workbook.worksheet_range(&about.name)?, Sheet::default());
        for (position, Facts { unit, is_formula, bare_text }) in survey.cells {
            let bare_text = bare_text.map(Data::String);
            let value = bare_text.as_ref().or(values.get_value(position)).unwrap_or(&Data::Empty);
            sheet.add(position, as_text(value, unit), is_formula, &mut room)?;
        }
        grids.push(Tab::new(about, sheet.into_grid(&survey.merges, &survey.hidden, &mut room)?));
    }
    Ok(grids)
}

fn survey(content: &str) -> Result<Vec<Survey>> {
    let mut xml = quick_xml::Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut surveys, mut room) = (Vec::<Survey>::new(), Room::new());
    // One element may stand for many rows or columns.
    let (mut rows, mut columns) = (0..0, 0..0);
    loop {
        let element = match xml.read_event()? {
            Event::Start(element) => element,
            Event::Eof => return Ok(surveys),
            _ => continue,
        };
        let after =
            |end: u32, repeats: &str| count(&element, repeats).map(|count| end..end.saturating_add(count));
        match element.name().as_ref() {
            "table:table" if surveys.len() == MOST_SHEETS => return Err(TooLarge::Sheets.into()),
            "table:table" => {
                surveys.push(Survey::default());
                (rows, columns) = (0..0, 0..0);
            }
            "table:table-column" => {
                columns = after(columns.end, "table:number-columns-repeated")?;
                if let (Some(survey), true) = (surveys.last_mut(), is_hidden(&element)?) {
                    survey.hidden.columns.push(columns.clone());
                }
            }
            "table:table-row" => {
                (rows, columns) = (after(rows.end, "table:number-rows-repeated")?, 0..0);
                if let (Some(survey), true) = (surveys.last_mut(), is_hidden(&element)?) {
                    survey.hidden.rows.push(rows.clone());
                }
            }
            "table:table-cell" | "table:covered-table-cell" => {
                columns = after(columns.end, "table:number-columns-repeated")?;
                let (text, bytes) = paragraphs(&mut xml)?;
                if let Some(facts) = facts(&element, text)? {
                    let survey = surveys.last_mut().ok_or("a cell is outside any sheet")?;
                    survey.add(&element, &rows, &columns, facts, bytes, &mut room)?;
                }
            }
            _ => {}
        }
    }
}

/// Reads to the end of a cell. Gives its own text if it has a paragraph, and the size of all the text in it.
fn paragraphs(xml: &mut quick_xml::Reader<&[u8]>) -> Result<(Option<String>, u64)> {
    let (mut text, mut bytes, mut depth, mut is_own) = (None::<String>, 0, 0, false);
    loop {
        let piece = match xml.read_event()? {
            Event::Start(element) => {
                depth += 1;
                // A comment or a drawing has paragraphs too, further in.
                is_own = if depth == 1 { element.name().as_ref() == "text:p" } else { is_own };
                if element.name().as_ref() == "text:s" {
                    bytes += u64::from(count(&element, "text:c")?);
                }
                let is_gap = depth == 1
                    || ["text:s", "text:tab", "text:line-break"].contains(&element.name().as_ref());
                if is_gap { " " } else { "" }.to_owned()
            }
            Event::Text(piece) => piece.xml10_content().into_owned(),
            Event::GeneralRef(entity) => unescape(&format!("&{};", &*entity))?.into_owned(),
            Event::End(_) if depth > 0 => {
                depth -= 1;
                continue;
            }
            Event::End(_) | Event::Eof => return Ok((text, bytes)),
            _ => continue,
        };
        bytes += piece.len() as u64;
        if is_own {
            text.get_or_insert_default().push_str(&piece);
        }
    }
}

/// `None` for an empty cell.
fn facts(cell: &BytesStart<'_>, text: Option<String>) -> Result<Option<Facts>> {
    let is_formula = attribute(cell, "table:formula")?.is_some();
    let kind = attribute(cell, "office:value-type")?;
    // The value of a string is its text.
    let has_value = kind.as_deref() == Some("string")
        || cell.attributes().flatten().any(|attribute| attribute.key.as_ref().ends_with("value"));
    let lacks_value = !has_value && kind.as_deref().is_some_and(|kind| kind != "void");
    let unit = match attribute(cell, "office:currency")?.as_deref().and_then(Currency::named) {
        Some(currency) => Unit::Currency(currency),
        None if kind.as_deref() == Some("percentage") => Unit::Percent,
        None => Unit::None,
    };
    let is_filled =
        is_formula || has_value || lacks_value || text.as_ref().is_some_and(|text| !text.trim().is_empty());
    // The text of a number is only how it is shown, which may be rounded.
    let bare_text = text.filter(|_| !has_value && !lacks_value);
    Ok(is_filled.then_some(Facts { unit, is_formula: is_formula || lacks_value, bare_text }))
}

impl Survey {
    fn add(
        &mut self,
        cell: &BytesStart<'_>,
        rows: &Range<u32>,
        columns: &Range<u32>,
        facts: Facts,
        text_bytes: u64,
        room: &mut Room,
    ) -> Result<()> {
        let area = |survey: &Self| u64::from(survey.rows) * u64::from(survey.columns);
        let area_before = area(self);
        (self.rows, self.columns) = (self.rows.max(rows.end), self.columns.max(columns.end));
        room.take(area(self) - area_before, 0).map_err(|_| TooLarge::Area)?;
        // Each copy has the text again, and the formula and value that are in the attributes.
        let longest =
            cell.attributes().flatten().map(|attribute| attribute.value.len() as u64).max().unwrap_or(0);
        room.take(0, (rows.len() as u64 * columns.len() as u64).saturating_mul(text_bytes + longest))?;

        for row in rows.clone() {
            self.cells.extend(columns.clone().map(|column| ((row, column), facts.clone())));
        }
        let (start, spanned) = ((rows.start, columns.start), count(cell, "table:number-rows-spanned")?);
        if spanned > 1 {
            self.merges.push(Dimensions::new(start, (start.0.saturating_add(spanned - 1), start.1)));
        }
        Ok(())
    }
}

fn is_hidden(row_or_column: &BytesStart<'_>) -> Result<bool> {
    Ok(attribute(row_or_column, "table:visibility")?.is_some_and(|visibility| visibility != "visible"))
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Result<Option<String>> {
    Ok(element.try_get_attribute(name)?.map(|attribute| attribute.value.into_owned()))
}

/// 1 if the attribute is absent.
fn count(element: &BytesStart<'_>, name: &str) -> Result<u32> {
    Ok(attribute(element, name)?.map_or(Ok(1), |text| text.parse())?)
}
