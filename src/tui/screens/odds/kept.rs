//! The expressions that wait for the next start, a line each in a text file.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::chart::odds::MOST_ROLLS;
use crate::saved::store;
use crate::text::{printable, printable_path};
use crate::tui::files;

const NAME: &str = "odds.txt";
/// More than the screen could ever have written.
const MOST_BYTES: u64 = 100_000;

/// The file in this folder, and its lines. One that cannot be read is not replaced either.
pub fn open(folder: Option<&Path>) -> Result<(PathBuf, Vec<String>), String> {
    let folder = folder.ok_or("there is no data folder, so nothing here is kept")?;
    let (path, shown) = (folder.join(NAME), printable_path(&folder.join(NAME)));
    let why = |error| format!("{shown} cannot be read, so nothing here is kept: {error}");
    read(&path).map(|lines| (path, lines)).map_err(why)
}

pub fn write<'a>(path: &Path, lines: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let text = String::from_iter(lines.flat_map(|line| [line, "\n"]));
    let shown = printable_path(path);
    let why = |error| format!("this is not kept, since {shown} cannot be written: {error}");
    replace(path, &text).map_err(why)
}

fn read(path: &Path) -> io::Result<Vec<String>> {
    let mut text = String::new();
    match files::open_path(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        file => drop(file?.take(MOST_BYTES).read_to_string(&mut text)?),
    }
    let lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .filter(|line| !line.trim().is_empty());
    let lines = Vec::from_iter(lines.map(|line| printable(&line.replace('\t', " "))));
    if lines.len() > MOST_ROLLS || text.len() as u64 == MOST_BYTES {
        return Err(io::Error::other(format!(
            "the limit is {MOST_ROLLS} expressions"
        )));
    }
    Ok(lines)
}

/// All at once, so that no other copy reads half of it.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    store::create_folder(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    Ok(file.persist(path).map(drop)?)
}
