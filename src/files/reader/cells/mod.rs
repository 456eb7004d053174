//! From bytes to cells with addresses, or to what else the file is.

pub mod address;
mod foreign;
pub mod sheet;
mod text;
pub mod value;
mod workbook;

use std::io::Read;

pub use self::foreign::chat_log;
use self::sheet::Sheet;
use super::Cancellation;
use super::error::ReadError;

const LARGEST_MIB: u64 = 64;
/// A byte that is no letter takes three once decoded.
const LARGEST_DECODED_MIB: usize = 80;
/// Zero bytes that begin this early are part of a format. Later ones are damage.
const MARK_BYTES: usize = 32;

/// A sheet of a workbook, or all of a text.
pub struct Page {
    pub name: Option<String>,
    pub is_hidden: bool,
    /// A sheet that is refused does not keep the others from being read.
    pub sheet: Result<Sheet, ReadError>,
}

/// The pages that hold anything, of which there is at least one.
pub fn pages(stream: impl Read, cancellation: &Cancellation) -> Result<Vec<Page>, ReadError> {
    let bytes = load(stream, cancellation)?;
    let mut pages = if workbook::is_one(&bytes) {
        workbook::pages(&bytes, cancellation)?
    } else {
        vec![Page {
            name: None,
            is_hidden: false,
            sheet: Ok(of_text(&bytes, cancellation)?),
        }]
    };
    pages.retain(|page| !page.sheet.as_ref().is_ok_and(Sheet::is_empty));
    if pages.is_empty() {
        return Err(ReadError::new("it is empty"));
    }
    Ok(pages)
}

fn of_text(bytes: &[u8], cancellation: &Cancellation) -> Result<Sheet, ReadError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if let Some(zero) = text.find('\0') {
        let line = text[..zero].matches('\n').count() + 1;
        return Err(ReadError::new(match zero {
            ..MARK_BYTES if text.matches('\0').nth(1).is_some() => {
                "it is a binary file, not text; save it as CSV in UTF-8".to_owned()
            }
            _ => format!(
                "line {line} is damaged, and holds bytes that are no text; mend or delete it"
            ),
        }));
    }
    if text.len() > LARGEST_DECODED_MIB << 20 {
        return Err(ReadError::too_many("MiB once decoded", LARGEST_DECODED_MIB));
    }
    match foreign::markup(&text) {
        Some(refusal) => Err(refusal),
        None => text::split(&text, cancellation),
    }
}

fn load(mut stream: impl Read, cancellation: &Cancellation) -> Result<Vec<u8>, ReadError> {
    const MIB: u64 = 1 << 20;
    let mut bytes = Vec::new();
    while stream.by_ref().take(MIB).read_to_end(&mut bytes)? > 0 {
        cancellation.check()?;
        if bytes.len() as u64 > LARGEST_MIB * MIB {
            return Err(ReadError::too_many("MiB", LARGEST_MIB));
        }
        // A terminal would wait for a second end of input.
        if !(bytes.len() as u64).is_multiple_of(MIB) {
            break;
        }
    }
    Ok(bytes)
}
