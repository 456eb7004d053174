//! Opens the files whose names are typed into a field, where no shell has helped.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use crate::text::number::short_enough;

pub const FOLDER_HINT: &str = "A bare name is in the folder where you started dicelab.";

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
