//! An .xlsx file. It is scanned before calamine opens it, since a small one can unfold to
//! gigabytes, and since calamine does not tell which rows are hidden.

use std::collections::HashMap;
use std::io::BufReader;

use calamine::{Data, Xlsx};
use quick_xml::events::Event;

use super::{
    Archive, File, Filler, LARGEST_CELL, MOST_HELD_BYTES, damaged, each_tag, parts, too_many,
    too_much_text,
};
use crate::files::reader::Cancellation;
use crate::files::reader::error::ReadError;

const MOST_CELLS: usize = 5_000_000;
/// Of all sheets together, unpacked.
const MOST_SHEET_MIB: usize = 512;

/// The hidden rows of each sheet that has any, by its name.
pub fn scan(
    archive: &mut Archive,
    cancellation: &Cancellation,
) -> Result<HashMap<String, Vec<u32>>, ReadError> {
    let (mut held, mut streamed) = (0_u64, 0_u64);
    let mut sheets = Vec::new();
    for name in Vec::from_iter(parts(archive)) {
        let size = archive.by_name(&name).map_err(damaged)?.size();
        let lower = name.to_lowercase();
        if ["sharedstrings.xml", "styles.xml", "workbook.xml", ".rels"]
            .iter()
            .any(|end| lower.ends_with(end))
        {
            held = held.saturating_add(size);
        } else if lower.contains("sheet") && lower.ends_with(".xml") {
            streamed = streamed.saturating_add(size);
            sheets.push(name);
        }
    }
    if held > MOST_HELD_BYTES {
        return Err(too_much_text());
    }
    if streamed > (MOST_SHEET_MIB as u64) << 20 {
        return Err(too_many("MiB of sheets, unpacked", MOST_SHEET_MIB));
    }
    let mut hidden = HashMap::new();
    for part in sheets {
        let rows = hidden_rows(archive, &part, cancellation)?;
        if !rows.is_empty() {
            hidden.extend(sheet_name(archive, &part).map(|name| (name, rows)));
        }
    }
    Ok(hidden)
}

/// Refuses a sheet that is past a limit, on the way.
fn hidden_rows(
    archive: &mut Archive,
    part: &str,
    cancellation: &Cancellation,
) -> Result<Vec<u32>, ReadError> {
    let part = archive.by_name(part).map_err(damaged)?;
    let size = part.size();
    let mut hidden = Vec::new();
    let (mut row, mut cells, mut done) = (0_u32, 0, 0);
    let mut in_cell: Option<usize> = None;
    each_tag(part, |tag| {
        done += tag.len() as u64;
        let end = tag
            .iter()
            .position(|byte| b" >".contains(byte))
            .unwrap_or(0);
        let name = tag[..end]
            .rsplit(|&byte| byte == b':')
            .next()
            .unwrap_or_default();
        match (name, tag[0] == b'/') {
            (b"row", false) => {
                cancellation.check()?;
                let number = attribute(tag, b" r=").and_then(|number| number.parse().ok());
                row = number.unwrap_or(row.saturating_add(1));
                hidden.extend(
                    matches!(attribute(tag, b" hidden="), Some("1" | "true")).then_some(row),
                );
            }
            (b"c", false) => in_cell = Some(0),
            (b"v" | b"is", false) => cells += 1,
            (b"/sheetData" | b"sheetData", true) => in_cell = None,
            _ => {}
        }
        in_cell = in_cell
            .filter(|_| name != b"row")
            .map(|bytes| bytes + tag.len());
        if in_cell > Some(LARGEST_CELL) || done > size {
            return Err(too_much_text());
        }
        if cells > MOST_CELLS {
            return Err(too_many("filled cells in a sheet", MOST_CELLS));
        }
        Ok(())
    })?;
    Ok(hidden)
}

fn attribute<'a, const N: usize>(tag: &'a [u8], key: &[u8; N]) -> Option<&'a str> {
    let start = tag.windows(N).position(|window| window == key)?;
    str::from_utf8(tag[start..].split(|byte| b"\"'".contains(byte)).nth(1)?).ok()
}

/// The workbook names each sheet and its relation, and the relation names the part.
fn sheet_name(archive: &mut Archive, part: &str) -> Option<String> {
    let file = part.rsplit('/').next()?;
    let is_target = |target: &str| target.rsplit('/').next() == Some(file);
    let relation = attribute_beside(archive, "workbook.xml.rels", "Id", ("Target", &is_target))?;
    attribute_beside(
        archive,
        "workbook.xml",
        "name",
        ("id", &|id| id == relation),
    )
}

/// The attribute `wanted` of the first tag whose attribute `key` is the sought one.
fn attribute_beside(
    archive: &mut Archive,
    ending: &str,
    wanted: &str,
    (key, is_sought): (&str, &dyn Fn(&str) -> bool),
) -> Option<String> {
    let part = parts(archive).find(|name| name.to_lowercase().ends_with(ending))?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(archive.by_name(&part).ok()?));
    let mut buffer = Vec::new();
    loop {
        let tag = match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return None,
            _ => continue,
        };
        let value = |name: &str| {
            let mut attributes = tag.attributes().flatten();
            let found =
                attributes.find(|attribute| attribute.key.0.rsplit(':').next() == Some(name))?;
            Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
        };
        if value(key).is_some_and(|value| is_sought(&value)) {
            return value(wanted);
        }
    }
}

/// One cell at a time, so that the blank ones between them take no memory.
pub fn cells(book: &mut Xlsx<File>, name: &str, filler: &mut Filler) -> Result<(), ReadError> {
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;

    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        filler.push(cell.pos, &Data::from(cell.value), cell.formula.is_some())?;
    }
    Ok(())
}
