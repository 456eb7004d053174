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

#[derive(Debug)]
pub struct Kept {
    /// None if the file could not be read, so that it is not replaced either.
    path: Option<PathBuf>,
}

impl Kept {
    /// With the file's lines, or why they cannot be had.
    pub fn open(folder: Option<&Path>) -> (Self, Result<Vec<String>, String>) {
        let Some(path) = folder.map(|folder| folder.join(NAME)) else {
            return (
                Self { path: None },
                Err("there is no data folder, so nothing here is kept".to_owned()),
            );
        };
        let shown = printable_path(&path);
        let lines = read(&path)
            .map_err(|error| format!("{shown} cannot be read, so nothing here is kept: {error}"));
        let path = lines.is_ok().then_some(path);
        (Self { path }, lines)
    }

    pub fn write<'a>(&self, lines: impl Iterator<Item = &'a str>) -> Result<(), String> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        let text = String::from_iter(lines.flat_map(|line| [line, "\n"]));
        let shown = printable_path(path);
        replace(path, &text)
            .map_err(|error| format!("this is not kept, since {shown} cannot be written: {error}"))
    }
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
