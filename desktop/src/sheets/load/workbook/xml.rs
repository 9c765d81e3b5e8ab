//! The little that the two XML formats share.

use quick_xml::events::{BytesStart, Event};

use super::{Parts, Result};

pub fn part<'a>(parts: &'a Parts, name: &str) -> Result<&'a str> {
    Ok(str::from_utf8(parts.get(name).ok_or_else(|| format!("it has no {name}"))?)?)
}

/// Visits each element, with all the XML that follows its tag.
pub fn visit_elements(text: &str, mut visit: impl FnMut(&BytesStart<'_>, &str)) -> Result<()> {
    let text = text.trim_start_matches('\u{feff}');
    let mut xml = quick_xml::Reader::from_str(text);
    xml.config_mut().check_end_names = false;
    loop {
        match xml.read_event()? {
            Event::Start(element) | Event::Empty(element) => {
                visit(&element, text.get(xml.buffer_position() as usize..).unwrap_or_default())
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// The text that comes before the next tag.
pub fn leading_text(xml: &str) -> String {
    let text = xml.split('<').next().unwrap_or_default();
    quick_xml::escape::unescape(text).map_or_else(|_| text.to_owned(), Into::into)
}

/// Finds an attribute by its name, ignoring any namespace prefix.
pub fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    // Most tags lack most of the names that are asked for, and a search is quicker than parsing.
    let mut attributes = element.attributes_raw().contains(name).then(|| element.attributes())?;
    let found = attributes.with_checks(false).flatten().find(|own| own.key.local_name().as_ref() == name)?;
    quick_xml::escape::unescape(&found.value).ok().map(Into::into)
}

pub fn number(element: &BytesStart<'_>, name: &str) -> Option<u32> {
    attribute(element, name)?.parse().ok()
}
