//! Turns a stream into text, or says what else it is.

use std::io::Read;

use super::ReadError;

const LARGEST_MIB: u64 = 64;
/// How .xlsx and .ods files begin, and how .xls files do.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub fn text(source: impl Read) -> Result<String, ReadError> {
    let limit = LARGEST_MIB << 20;
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(ReadError::new(format!(
            "it is too large; the limit is {LARGEST_MIB} MiB"
        )));
    }
    if WORKBOOKS.iter().any(|start| bytes.starts_with(start)) {
        return Err(ReadError::new("it is a workbook; save it as CSV"));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') {
        return Err(ReadError::new(
            "it is a binary file, not text; save it as CSV in UTF-8",
        ));
    }
    if text.trim().is_empty() {
        return Err(ReadError::new("it is empty"));
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    })
}
