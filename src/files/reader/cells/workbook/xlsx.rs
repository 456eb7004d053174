//! An .xlsx file. It is scanned before calamine opens it, since a small one can unfold to
//! gigabytes, and since calamine does not tell which rows are hidden.

use std::collections::HashMap;

use calamine::{Data, Xlsx};

use super::{
    Archive, File, Filler, LARGEST_CELL, MOST_HELD_BYTES, Tag, damaged, each_tag, parts,
    too_much_text,
};
use crate::files::reader::Cancellation;
use crate::files::reader::error::ReadError;

const MOST_CELLS: usize = 5_000_000;
/// Of all sheets together, unpacked.
const MOST_SHEET_MIB: usize = 512;

/// How the names end of the parts that calamine holds whole.
const HELD_PARTS: [&str; 4] = ["sharedstrings.xml", "styles.xml", "workbook.xml", ".rels"];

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
        if HELD_PARTS.iter().any(|end| lower.ends_with(end)) {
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
        return Err(ReadError::too_many(
            "MiB of sheets, unpacked",
            MOST_SHEET_MIB,
        ));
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
    let (mut hidden, mut row, mut cells) = (Vec::new(), 0_u32, 0);
    // Since the present cell began.
    let mut bytes: Option<usize> = None;
    each_tag(archive, part, |tag| {
        bytes = bytes.map(|bytes| bytes + tag.0.len());
        match tag.name() {
            b"row" => {
                (row, bytes) = (row.saturating_add(1), None);
                // Parsing the attributes of every row would be slow.
                if tag.0.windows(6).any(|word| word == b"hidden") {
                    row = tag
                        .attribute("r")
                        .and_then(|it| it.parse().ok())
                        .unwrap_or(row);
                    let is_hidden =
                        matches!(tag.attribute("hidden").as_deref(), Some("1" | "true"));
                    hidden.extend(is_hidden.then_some(row));
                }
            }
            b"c" => bytes = Some(0),
            b"v" | b"is" => cells += 1,
            b"" if Tag(&tag.0[1..]).name() == b"sheetData" => bytes = None,
            _ => {}
        }
        if bytes > Some(LARGEST_CELL) {
            return Err(too_much_text());
        }
        if cells > MOST_CELLS {
            return Err(ReadError::too_many("filled cells in a sheet", MOST_CELLS));
        }
        cancellation.check()
    })?;
    Ok(hidden)
}

/// The workbook names each sheet and its relation, and the relation names the part.
fn sheet_name(archive: &mut Archive, part: &str) -> Option<String> {
    let mut sought = format!("/{part}");
    for (ending, key, wanted) in [
        ("workbook.xml.rels", "Target", "Id"),
        ("workbook.xml", "id", "name"),
    ] {
        let list = parts(archive).find(|name| name.to_lowercase().ends_with(ending))?;
        let mut found = None;
        let look = |tag: Tag| {
            if tag.attribute(key).is_some_and(|it| sought.ends_with(&*it)) {
                found = tag.attribute(wanted).map(String::from);
            }
            Ok(())
        };
        each_tag(archive, &list, look).ok()?;
        sought = quick_xml::escape::unescape(&found?).ok()?.into_owned();
    }
    Some(sought)
}

/// One cell at a time, so that the blank ones between them take no memory.
pub fn cells(book: &mut Xlsx<File>, name: &str, filler: &mut Filler) -> Result<(), ReadError> {
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;

    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        filler.push(cell.pos, &Data::from(cell.value), cell.formula.is_some())?;
    }
    Ok(())
}
