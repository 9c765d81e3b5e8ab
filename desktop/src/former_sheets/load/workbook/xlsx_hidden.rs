//! The hidden rows and columns of an `.xlsx`, of which `calamine` says nothing.

use std::collections::HashMap;
use std::io::{self, Cursor};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::Result;
use super::sheet::Hidden;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The name of each sheet's part of the archive, in the workbook's order.
pub fn parts_of_sheets(archive: &mut Archive<'_>) -> Result<Vec<String>> {
    let (mut targets, mut parts) = (HashMap::new(), Vec::new());
    visit_elements(&text_of(archive, "xl/_rels/workbook.xml.rels")?, |element| {
        targets.extend(attribute(element, "Id").zip(attribute(element, "Target")));
    })?;
    visit_elements(&text_of(archive, "xl/workbook.xml")?, |element| {
        if element.local_name().as_ref() == "sheet" {
            let target = attribute(element, "id").and_then(|id| targets.remove(&id)).unwrap_or_default();
            parts.push(target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned));
        }
    })?;
    Ok(parts)
}

pub fn in_part(archive: &mut Archive<'_>, part: &str) -> Result<Hidden> {
    let (text, mut hidden) = (text_of(archive, part)?, Hidden::default());
    if !text.contains("hidden=") {
        return Ok(hidden);
    }
    // The file counts from 1.
    let mut row: u32 = 0;
    visit_elements(&text, |element| {
        let number = |name: &str| attribute(element, name)?.parse::<u32>().ok();
        let is_hidden = || attribute(element, "hidden").is_some_and(|value| value == "1" || value == "true");
        match element.local_name().as_ref() {
            "row" => {
                row = number("r").unwrap_or(row.saturating_add(1));
                hidden.rows.extend(is_hidden().then(|| row.saturating_sub(1)..row));
            }
            "col" if is_hidden() => {
                hidden.columns.extend(
                    number("min").zip(number("max")).map(|(first, last)| first.saturating_sub(1)..last),
                );
            }
            _ => {}
        }
    })?;
    Ok(hidden)
}

fn text_of(archive: &mut Archive<'_>, part: &str) -> Result<String> {
    Ok(io::read_to_string(archive.by_name(part)?)?)
}

fn visit_elements(text: &str, mut visit: impl FnMut(&BytesStart<'_>)) -> Result<()> {
    let mut xml = quick_xml::Reader::from_str(text);
    loop {
        match xml.read_event()? {
            Event::Start(element) | Event::Empty(element) => visit(&element),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// Finds an attribute by its name, ignoring any namespace prefix.
fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name);
    found.map(|attribute| attribute.value.into_owned())
}
