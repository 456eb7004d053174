//! Turns a stream into rows, or says what else it is.

use std::io::Read;

use super::cell;
use super::error::ReadError;
use super::foreign;
use super::options::Remedy;
use super::progress::Progress;
use super::rows::Rows;
use super::workbook::{self, Sheet};
use crate::text::{listed, quoted};

const LARGEST_MIB: u64 = 64;
/// A byte that is no letter takes three once decoded.
const LARGEST_DECODED_MIB: usize = 80;
const MOST_NAMED: usize = 8;

pub enum Source {
    Text(Rows),
    /// The sheets that hold anything.
    Workbook(Vec<Sheet>),
}

impl Source {
    pub fn open(stream: impl Read, progress: &Progress) -> Result<Self, ReadError> {
        let bytes = load(stream, progress)?;
        if workbook::is_one(&bytes) {
            return workbook::sheets(&bytes, progress).map(Self::Workbook);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        if text.contains('\0') {
            return Err(ReadError::new(
                "it is a binary file, not text; save it as CSV in UTF-8",
            ));
        }
        if text.len() > LARGEST_DECODED_MIB << 20 {
            return Err(ReadError::new(format!(
                "it is too large; the limit is {LARGEST_DECODED_MIB} MiB once decoded"
            )));
        }
        if text.trim().is_empty() {
            return Err(ReadError::new("it is empty"));
        }
        if let Some(format) = foreign::format_of(&text) {
            return Err(foreign::refusal(format));
        }
        Ok(Self::Text(Rows::of_text(&text)))
    }

    /// The rows of the text, of the named sheet, or of the only sheet that holds anything.
    pub fn rows(&self, sheet: Option<&str>) -> Result<&Rows, ReadError> {
        let sheets = match (self, sheet) {
            (Self::Text(rows), None) => return Ok(rows),
            (Self::Text(_), Some(_)) => {
                return Err(ReadError::new("it is no workbook, so it has no sheets"));
            }
            (Self::Workbook(sheets), _) => sheets,
        };
        let names = || {
            listed(
                sheets.iter().take(MOST_NAMED).map(|s| quoted(&s.name)),
                "and",
            )
        };
        let leads = sheets.iter().map(|sheet| Remedy::Sheet(sheet.name.clone()));
        let found = match (sheet, &sheets[..]) {
            (_, []) => return Err(ReadError::new("it is empty")),
            (None, [only]) => only,
            (None, _) => {
                let problem = format!("several sheets hold data, among them {}", names());
                return Err(ReadError::new(problem).or(leads));
            }
            (Some(name), _) => {
                let wanted = cell::folded(name);
                let found = sheets.iter().find(|s| cell::folded(&s.name) == wanted);
                let problem =
                    || format!("no sheet {} holds data, unlike {}", quoted(name), names());
                found.ok_or_else(|| ReadError::new(problem()).or(leads))?
            }
        };
        found.rows.as_ref().map_err(ReadError::clone)
    }

    /// How much text a pass may have to read.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Text(rows) => rows.text().len(),
            Self::Workbook(sheets) => {
                let rows = sheets.iter().filter_map(|sheet| sheet.rows.as_ref().ok());
                rows.map(|rows| rows.text().len()).max().unwrap_or(0)
            }
        }
    }
}

fn load(mut stream: impl Read, progress: &Progress) -> Result<Vec<u8>, ReadError> {
    const MIB: u64 = 1 << 20;
    let mut bytes = Vec::new();
    while stream.by_ref().take(MIB).read_to_end(&mut bytes)? > 0 {
        progress.go_on()?;
        if bytes.len() as u64 > LARGEST_MIB * MIB {
            return Err(ReadError::new(format!(
                "it is too large; the limit is {LARGEST_MIB} MiB"
            )));
        }
        // A terminal would wait for a second end of input.
        if !(bytes.len() as u64).is_multiple_of(MIB) {
            break;
        }
    }
    Ok(bytes)
}
