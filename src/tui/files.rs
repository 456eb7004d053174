//! Opens the files whose names are typed into a field, where no shell has helped.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use crate::text::number::short_enough;
use crate::text::printable;

pub const EXPORT_QUESTION: &str = "Export to";
pub const FOLDER_HINT: &str = "A bare name is in the folder where you started dicelab.";

/// A file name made from any text, with nothing in it that leads to another folder.
pub fn csv_name(text: &str) -> String {
    let stem = text.replace(|c: char| !c.is_alphanumeric(), "-");
    format!(
        "{}.csv",
        Some(stem.trim_matches('-'))
            .filter(|stem| !stem.is_empty())
            .unwrap_or("die")
    )
}

pub fn open(typed: &str) -> io::Result<File> {
    let path = path(typed)?;
    // A pipe or the terminal itself would freeze the screen.
    if !fs::metadata(&path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    File::open(path)
}

/// Writes a new file, never over an old one, and says how that went.
pub fn export(typed: &str, write: impl FnOnce(&File) -> io::Result<()>) -> Result<String, String> {
    let written = path(typed).and_then(|path| {
        let file = File::create_new(&path)?;
        // Half an export would import as a whole one.
        write(&file)
            .and_then(|()| file.sync_all())
            .inspect_err(|_| drop(fs::remove_file(&path)))
    });
    let name = printable(typed.trim());
    written
        .map(|()| format!("Exported to {name}."))
        .map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => {
                format!("there is already a file {name}; choose another name")
            }
            _ => format!("nothing was exported: {error}"),
        })
}

/// Takes off the quotes that dragging a file adds, and reads `~/` as the home folder.
fn path(typed: &str) -> io::Result<PathBuf> {
    let typed = short_enough(typed)
        .map_err(io::Error::other)?
        .trim()
        .trim_matches(['"', '\'']);
    if typed.is_empty() {
        return Err(io::Error::other("no file name was given"));
    }
    let in_home = typed.strip_prefix("~/").zip(std::env::home_dir());
    Ok(in_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest)))
}
