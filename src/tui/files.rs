//! Opens the files whose names are typed into a field, where no shell has helped.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::text::{printable, short_enough};

pub const FOLDER_HINT: &str = "A bare name is in the folder where you started dicelab.";

/// A file name made from any text, with nothing in it that leads to another folder.
pub fn picture_name(text: &str) -> String {
    let stem = text.replace(|c: char| !c.is_alphanumeric(), "-");
    match stem.trim_matches('-') {
        "" => "die.png".to_owned(),
        stem => format!("{stem:.60}.png"),
    }
}

pub fn open(typed: &str) -> io::Result<File> {
    open_path(&path(typed)?)
}

pub fn open_path(path: &Path) -> io::Result<File> {
    // A pipe or the terminal itself might never end.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    File::open(path)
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

/// What was typed, carried on as far as the names that begin so agree, and those names.
pub fn completed(typed: &str) -> (String, Vec<String>) {
    let (folder, start) = typed.split_at(
        typed
            .rfind(std::path::is_separator)
            .map_or(0, |end| end + 1),
    );
    let entries = path(&format!("{folder}."))
        .and_then(fs::read_dir)
        .into_iter()
        .flatten()
        .flatten();
    let name = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && start.is_empty();
        let fits = name.starts_with(start) && !is_hidden && printable(&name) == name;
        let slash = if entry.path().is_dir() { "/" } else { "" };
        fits.then(|| name + slash)
    };
    let mut names = Vec::from_iter(entries.filter_map(name));
    names.sort();
    let shared = match &names[..] {
        [] => start.to_owned(),
        [only] => only.clone(),
        [first, .., last] => first
            .chars()
            .zip(last.chars())
            .map_while(|(a, b)| (a == b).then_some(a))
            .collect(),
    };
    (format!("{folder}{shared}"), names)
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
    use std::path::Path;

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
}
