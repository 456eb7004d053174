//! Text that is no table. It is refused by name, since any numbers picked from it would be wrong.

use super::sheet::{Row, Sheet};
use super::value;
use crate::files::reader::error::ReadError;
use crate::thrown::values;

fn refusal(format: &str) -> ReadError {
    ReadError::new(format!(
        "it is {format}, not a list or a table; copy the throws of one die into a file of their own"
    ))
}

/// A bare `[5, 1, 6]` is a list like any other.
pub fn markup(text: &str) -> Option<ReadError> {
    let mut visible = text.chars().filter(|c| !c.is_whitespace());
    match (visible.next()?, visible.next()?) {
        ('{', '"' | '}') | ('[', '{' | '"') => Some(refusal("JSON")),
        ('<', _) if text.contains("</") || text.contains("/>") => Some(refusal("HTML or XML")),
        _ => None,
    }
}

/// If the first lines tell of rolls as a bot does: `1d20 (17)`, or `/roll 2d6`.
pub fn chat_log(sheet: &Sheet) -> Option<ReadError> {
    let rows = sheet.first_rows(100);
    let told = rows.iter().filter(|row| tells_of_a_roll(row)).count();
    (told >= 2 && 8 * told >= rows.len()).then(|| refusal("the log of a chat or a dice bot"))
}

fn tells_of_a_roll(row: &Row) -> bool {
    let words = Vec::from_iter(
        row.filled()
            .flat_map(|cell| values::split(value::start(cell.text))),
    );
    let is_dice = |word: &str| {
        word.split(['+', '-', 'k', ':'])
            .next()
            .is_some_and(value::is_dice)
    };
    let is_command = |word: &str| {
        let word = word.trim_start_matches(['/', '!']).to_lowercase();
        ["r", "roll", "rolls", "rolled", "rolling"].contains(&word.as_str())
    };
    words.windows(2).any(|pair| {
        let shows_result = pair[1].starts_with(['(', '[', '=', '→']) || pair[1] == "->";
        (is_dice(pair[0]) && shows_result) || (is_command(pair[0]) && is_dice(pair[1]))
    })
}
