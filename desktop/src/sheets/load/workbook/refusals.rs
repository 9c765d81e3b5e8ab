//! Why a sound workbook is not read, and what to do about it.

use std::error::Error;
use std::fmt;

use super::{MOST_CELLS, MOST_SHEETS, STYLES_LIMIT_MIB, UNPACKED_LIMIT_MIB};

#[derive(Debug)]
pub enum TooLarge {
    Unpacked,
    Styles,
    Cells,
    /// `calamine` holds an `.xls` sheet as a rectangle, empty cells and all.
    Area,
    Sheets,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("too large: the limit is ")?;
        match self {
            Self::Unpacked => write!(f, "{UNPACKED_LIMIT_MIB} MiB once unpacked"),
            Self::Styles => write!(f, "{STYLES_LIMIT_MIB} MiB of styles; save the sheet as CSV"),
            Self::Cells => write!(f, "{MOST_CELLS} cells; save the sheet as CSV"),
            Self::Area => {
                write!(f, "{MOST_CELLS} cells, up to the furthest that is filled; clear it, or save as .xlsx")
            }
            Self::Sheets => write!(f, "{MOST_SHEETS} sheets"),
        }
    }
}

impl Error for TooLarge {}

#[derive(Debug)]
pub enum NotRead {
    Password,
    Binary,
    Excel95,
    Archive,
}

impl fmt::Display for NotRead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Password => {
                "the workbook has a password; open it in a spreadsheet, and save a copy with none"
            }
            Self::Archive => {
                "this is an archive or a document, and no workbook; unpack it, or export CSV or .xlsx"
            }
            Self::Binary => "an .xlsb workbook is not read; open it in a spreadsheet, and save it as .xlsx",
            Self::Excel95 => {
                "an .xls from Excel 95 is not read; open it in a spreadsheet, and save it as .xlsx"
            }
        })
    }
}

impl Error for NotRead {}
