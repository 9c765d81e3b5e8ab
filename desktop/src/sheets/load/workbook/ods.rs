//! An OpenDocument workbook. `calamine` drops its merges, percentages and currencies, and expands its repeated
//! cells with no limit, so its one part of XML is read here.

use std::collections::HashSet;
use std::ops::Range;

use calamine::{CellErrorType, DataRef, Dimensions};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::sheet::Sheets;
use super::value::{Markup, Unit};
use super::xml::{attribute, number, part, visit_elements};
use super::{Grid, HAS_PASSWORD, Parts, Refusal, Result};
use crate::money_text::Currency;

pub const CONTENT: &str = "content.xml";
/// A newer file with a password has this part instead of [`CONTENT`].
pub const ENCRYPTED_CONTENT: &str = "encrypted-package";

/// A filled cell, which may stand for several in its row.
struct Repeated {
    columns: Range<u32>,
    value: DataRef<'static>,
    markup: Markup,
}

#[derive(Default)]
struct Reading {
    latest_style: String,
    /// The names of the styles that strike a cell through, or hide a sheet.
    struck_styles: HashSet<String>,
    hiding_styles: HashSet<String>,
    /// The columns whose cells are struck through unless they have a style of their own, in order.
    struck_columns: Vec<Range<u32>>,
    /// The name of the sheet being read, and whether it is hidden.
    sheet: (String, bool),
    /// What the latest row and the latest cell stand for.
    rows: Range<u32>,
    columns: Range<u32>,
    cells: Vec<Repeated>,
}

pub fn read(parts: &Parts) -> Result<Grid> {
    if part(parts, "meta-inf/manifest.xml")?.contains(":encryption-data") {
        return Err(Refusal(HAS_PASSWORD.into()));
    }
    let mut xml = quick_xml::Reader::from_str(part(parts, CONTENT)?);
    xml.config_mut().expand_empty_elements = true;
    let mut reading = Reading::default();
    let mut sheets = Sheets::new();
    visit_elements(part(parts, "styles.xml").unwrap_or_default(), |element, _| reading.add_style(element))?;
    loop {
        match xml.read_event()? {
            Event::Start(cell) if cell.local_name().as_ref().ends_with("table-cell") => {
                let Texts { own, comment, has_struck_run } = paragraphs(&mut xml, &reading.struck_styles)?;
                if let Some(comment) = comment {
                    sheets.outline.comments.push(((reading.rows.start, reading.columns.end), comment));
                }
                reading.add_cell(&cell, own, has_struck_run, &mut sheets);
            }
            Event::Start(element) => reading.start(&element, &mut sheets),
            Event::End(end) if end.local_name().as_ref() == "table-row" => reading.end_row(&mut sheets)?,
            Event::End(end) if end.local_name().as_ref() == "table" => {
                let (name, is_hidden) = std::mem::take(&mut reading.sheet);
                sheets.end(name, is_hidden)?;
            }
            Event::Eof => return Ok(sheets.grid),
            _ => {}
        }
    }
}

impl Reading {
    fn add_style(&mut self, element: &BytesStart<'_>) {
        let style = || self.latest_style.clone();
        match element.local_name().as_ref() {
            "style" => {
                self.latest_style = attribute(element, "name").unwrap_or_default();
                if has_style(element, "parent-style-name", &self.struck_styles) {
                    self.struck_styles.insert(self.latest_style.clone());
                }
            }
            "text-properties" => {
                let line = attribute(element, "text-line-through-style")
                    .or(attribute(element, "text-line-through-type"));
                match line.as_deref() {
                    Some("none") => _ = self.struck_styles.remove(&style()),
                    Some(_) => _ = self.struck_styles.insert(style()),
                    None => {}
                }
            }
            "table-properties" if attribute(element, "display").is_some_and(|value| value != "true") => {
                self.hiding_styles.insert(style());
            }
            _ => {}
        }
    }

    fn start(&mut self, element: &BytesStart<'_>, sheets: &mut Sheets) {
        let is_hidden = || attribute(element, "visibility").is_some_and(|value| value != "visible");
        match element.local_name().as_ref() {
            "table" => {
                self.sheet = (
                    attribute(element, "name").unwrap_or_default(),
                    has_style(element, "style-name", &self.hiding_styles),
                );
                self.struck_columns.clear();
                self.rows = 0..0;
                self.columns = 0..0;
            }
            "table-column" => {
                self.columns = following(&self.columns, element, "number-columns-repeated");
                if is_hidden() {
                    sheets.outline.hidden_columns.push(self.columns.clone());
                }
                if has_style(element, "default-cell-style-name", &self.struck_styles) {
                    self.struck_columns.push(self.columns.clone());
                }
            }
            "table-row" => {
                self.rows = following(&self.rows, element, "number-rows-repeated");
                self.columns = 0..0;
                if is_hidden() {
                    sheets.outline.hidden_rows.push(self.rows.clone());
                }
            }
            _ => self.add_style(element),
        }
    }

    fn add_cell(
        &mut self,
        cell: &BytesStart<'_>,
        text: Option<String>,
        has_struck_run: bool,
        sheets: &mut Sheets,
    ) {
        self.columns = following(&self.columns, cell, "number-columns-repeated");
        let kind = attribute(cell, "value-type").unwrap_or_default();
        let shown = text.as_deref().unwrap_or_default().trim();
        let unit = match attribute(cell, "currency").as_deref().and_then(Currency::named) {
            Some(currency) => Unit::Currency(currency),
            None if kind == "percentage" => Unit::Percent,
            None if kind == "time" && (shown.starts_with('0') || shown.ends_with('M')) => Unit::FullClock,
            None => Unit::None,
        };
        // A number with no stored value counts as a formula with no result, as its text may be rounded.
        let is_formula = attribute(cell, "formula").is_some();
        let has_figure = !matches!(kind.as_str(), "" | "void" | "string");
        if !is_formula && !has_figure && shown.is_empty() {
            return;
        }
        let value = match kind.as_str() {
            "float" | "percentage" | "currency" => {
                attribute(cell, "value").and_then(|value| value.parse().ok()).map(DataRef::Float)
            }
            "date" => attribute(cell, "date-value").map(DataRef::DateTimeIso),
            "time" => attribute(cell, "time-value").map(DataRef::DurationIso),
            "boolean" => attribute(cell, "boolean-value").map(|truth| DataRef::Bool(truth == "true")),
            _ if cell.attributes_raw().contains("value-type=\"error\"") => {
                Some(DataRef::Error(shown.parse().unwrap_or(CellErrorType::Value)))
            }
            _ => text.map(DataRef::String),
        };
        if let Some(spanned) = number(cell, "number-rows-spanned") {
            let start = (self.rows.start, self.columns.start);
            sheets.merge([Dimensions::new(
                start,
                (start.0.saturating_add(spanned.saturating_sub(1)), start.1),
            )]);
        }
        let column =
            self.struck_columns.get(self.struck_columns.partition_point(|own| own.end <= self.columns.start));
        let inherits = column
            .is_some_and(|own| own.start <= self.columns.start && attribute(cell, "style-name").is_none());
        let is_struck = has_struck_run || inherits || has_style(cell, "style-name", &self.struck_styles);
        let markup = Markup { unit, is_struck, is_formula: is_formula || value.is_none() };
        self.cells.push(Repeated { columns: self.columns.clone(), value: value.unwrap_or_default(), markup });
    }

    fn end_row(&mut self, sheets: &mut Sheets) -> Result<()> {
        for row in self.rows.clone().take_while(|_| !self.cells.is_empty()) {
            for Repeated { columns, value, markup } in &self.cells {
                columns.clone().try_for_each(|column| sheets.add((row, column), value, *markup))?;
            }
        }
        self.cells.clear();
        Ok(())
    }
}

fn has_style(element: &BytesStart<'_>, key: &str, styles: &HashSet<String>) -> bool {
    !styles.is_empty() && attribute(element, key).is_some_and(|name| styles.contains(&name))
}

/// The rows or columns that `element` stands for, which come after `latest`.
fn following(latest: &Range<u32>, element: &BytesStart<'_>, repeats: &str) -> Range<u32> {
    latest.end..latest.end.saturating_add(number(element, repeats).unwrap_or(1).max(1))
}

/// A cell's own text, if it has a paragraph, and that of any comment on it.
#[derive(Default)]
struct Texts {
    own: Option<String>,
    comment: Option<String>,
    has_struck_run: bool,
}

/// Reads to the end of a cell.
fn paragraphs(xml: &mut quick_xml::Reader<&[u8]>, struck_styles: &HashSet<String>) -> Result<Texts> {
    const OWN: &str = "text:p";
    // The names of the elements that are open within the cell.
    let mut texts = Texts::default();
    let mut open = Vec::<String>::new();
    loop {
        let piece = match xml.read_event()? {
            Event::Start(element) => {
                let name = element.name().as_ref().to_owned();
                let is_gap = ["text:s", "text:tab", "text:line-break", OWN].contains(&name.as_str());
                open.push(name);
                texts.has_struck_run |= open[0] == OWN && has_style(&element, "style-name", struck_styles);
                if is_gap { " " } else { "" }.to_owned()
            }
            Event::Text(piece) => piece.xml10_content().into_owned(),
            Event::GeneralRef(entity) => unescape(&format!("&{};", &*entity))?.into_owned(),
            Event::End(_) if open.pop().is_some() => continue,
            Event::End(_) | Event::Eof => return Ok(texts),
            _ => continue,
        };
        // A drawing has paragraphs too, and a comment has its author and its date.
        let text = match &open[..] {
            [first, ..] if first == OWN => &mut texts.own,
            [first, second, ..] if first == "office:annotation" && second == OWN => &mut texts.comment,
            _ => continue,
        };
        let text = text.get_or_insert_default();
        text.push_str(if text.is_empty() { piece.trim_start() } else { &piece });
    }
}
