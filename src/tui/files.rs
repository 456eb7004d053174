//! Opens the files whose names are typed into a field, where no shell has helped.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::text::number::short_enough;
use crate::text::printable;

pub const EXPORT_QUESTION: &str = "Export to";
pub const EXPORT_HINT: &str = "End the name in .csv for the figures, or in .svg for a picture.";
pub const FOLDER_HINT: &str = "A bare name is in the folder where you started dicelab.";

/// What an export holds, which the end of its name decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Svg,
}

impl Format {
    fn of(path: &Path) -> io::Result<Self> {
        match path.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("csv") => Ok(Self::Csv),
            Some(ending) if ending.eq_ignore_ascii_case("svg") => Ok(Self::Svg),
            _ => Err(io::Error::other(
                "end the name in .csv for the figures, or in .svg for a picture",
            )),
        }
    }
}

/// A file name made from any text, with nothing in it that leads to another folder.
pub fn csv_name(text: &str) -> String {
    let stem = text.replace(|c: char| !c.is_alphanumeric(), "-");
    match stem.trim_matches('-') {
        "" => "die.csv".to_owned(),
        stem => format!("{stem}.csv"),
    }
}

pub fn open(typed: &str) -> io::Result<File> {
    let path = path(typed)?;
    // A pipe or the terminal itself might never end.
    if !fs::metadata(&path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    File::open(path)
}

/// Writes a new file, never over an old one, and says how that went.
pub fn export(
    typed: &str,
    write: impl FnOnce(&File, Format) -> io::Result<()>,
) -> Result<String, String> {
    let name = printable(typed.trim());
    match create(typed, write) {
        Ok(()) => Ok(format!("Exported to {name}.")),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(format!(
            "there is already a file {name}; choose another name"
        )),
        Err(error) => Err(format!("nothing was exported: {error}")),
    }
}

fn create(typed: &str, write: impl FnOnce(&File, Format) -> io::Result<()>) -> io::Result<()> {
    let path = path(typed)?;
    let format = Format::of(&path)?;
    let file = File::create_new(&path)?;
    let written = write(&file, format).and_then(|()| file.sync_all());
    if written.is_err() {
        // Half an export would import as a whole one.
        let _ = fs::remove_file(&path);
    }
    written
}

/// The path that was typed or dragged in, with `~/` for the home folder.
pub fn path(typed: &str) -> io::Result<PathBuf> {
    let typed = unquoted(short_enough(typed).map_err(io::Error::other)?.trim());
    if typed.is_empty() {
        return Err(io::Error::other("no file name was given"));
    }
    Ok(match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    })
}

/// A terminal quotes a dragged file's name as its shell would need it.
fn unquoted(typed: &str) -> String {
    let is_for_a_shell = cfg!(unix) && (typed.starts_with(['"', '\'']) || typed.contains('\\'));
    if is_for_a_shell && let Some([word]) = shlex::split(typed).as_deref() {
        return word.clone();
    }
    typed.trim_matches(['"', '\'']).to_owned()
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_dragged_path_is_read_as_a_shell_would_and_a_typed_one_as_it_is() {
        for typed in [
            r"My\ Dice.csv ",
            "'My Dice.csv'",
            "\"My Dice.csv\"",
            "My Dice.csv",
        ] {
            assert_eq!(path(typed).unwrap(), Path::new("My Dice.csv"), "{typed}");
        }
        assert_eq!(
            path(r"'Al'\''s (1).csv'").unwrap(),
            Path::new("Al's (1).csv")
        );
        assert_eq!(path("Al's die's.csv").unwrap(), Path::new("Al's die's.csv"));
    }

    #[test]
    fn the_ending_decides_what_is_exported() {
        let folder = tempfile::tempdir().unwrap();
        let exported = |name: &str| {
            let path = folder.path().join(name);
            export(path.to_str().unwrap(), |mut file, format| {
                write!(file, "{format:?}")
            })?;
            Ok::<_, String>(fs::read_to_string(path).unwrap())
        };
        assert_eq!(
            [exported("a.csv").unwrap(), exported("a.SVG").unwrap()],
            ["Csv", "Svg"]
        );
        assert!(
            exported("a.png")
                .unwrap_err()
                .contains(".svg for a picture")
        );
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
