//! Text that is no table. It is refused by name, since any numbers picked from it would be wrong.

use super::cell;
use super::error::ReadError;
use crate::thrown::values;

pub const CHAT_LOG: &str = "the log of a chat or a dice bot";

pub fn refusal(format: &str) -> ReadError {
    ReadError::new(format!(
        "it is {format}, not a list or a table; copy the throws of one die into a file of their own"
    ))
}

/// The format that the text begins as. A bare `[5, 1, 6]` is a list like any other.
pub fn format_of(text: &str) -> Option<&'static str> {
    let mut visible = text.chars().filter(|c| !c.is_whitespace());
    match (visible.next()?, visible.next()?) {
        ('{', '"' | '}') | ('[', '{' | '"') => Some("JSON"),
        ('<', _) if text.contains("</") || text.contains("/>") => Some("HTML or XML"),
        _ => None,
    }
}

/// Whether the first lines tell of rolls as a bot does: `1d20 (17)`, or `/roll 2d6`.
pub fn is_chat_log(text: &str) -> bool {
    let start = &text[..cell::boundary(text, 8_192)];
    let lines = start.lines().filter(|line| !line.trim().is_empty());
    let told = lines.clone().filter(|line| tells_of_a_roll(line)).count();
    told >= 2 && 8 * told >= lines.count()
}

fn tells_of_a_roll(line: &str) -> bool {
    let words: Vec<&str> = values::split(line).collect();
    let is_dice = |word: &str| {
        word.split(['+', '-', 'k', ':'])
            .next()
            .is_some_and(cell::is_dice)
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
