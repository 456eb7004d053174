//! Numbers, lists and text: how people type them, and how every message writes them.

mod count;
pub mod number;
pub mod table;

pub use self::count::{GameCount, RepeatCount, RollCount, ThreadCount, ThrowCount};
pub use self::number::{BadNumber, LONGEST_LINE, Refusal, TooLong, count_within, short_enough};
pub use self::table::Align::{Left, Right};
pub use self::table::{Align, Table, Toned};

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// How some words stand out. Only a die that has been shown to be close to fair is `Good`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Plain,
    Accent,
    Warning,
    Bad,
    Good,
}

/// A whole number with a comma between thousands.
pub fn grouped(number: impl Display) -> String {
    let plain = number.to_string();
    let digits = plain.trim_start_matches('-');
    let mut text = plain[..plain.len() - digits.len()].to_owned();
    for (position, digit) in digits.chars().enumerate() {
        if position > 0 && (digits.len() - position).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 throw", "1,200 throws", "3 dice".
pub fn counted(count: impl Display, noun: &str) -> String {
    match grouped(count).as_str() {
        "1" => format!("1 {noun}"),
        count => format!("{count} {}", plural(noun)),
    }
}

pub fn plural(noun: &str) -> String {
    match noun.strip_suffix("die") {
        Some(lead) => format!("{lead}dice"),
        None if noun.ends_with("ch") => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

/// From zero to twenty.
pub fn number_words() -> impl Iterator<Item = &'static str> {
    let words = "zero one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
    words.split(' ')
}

/// "a, b and c", with the given last word.
pub fn listed(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} {last_word} {last}", rest.join(", ")),
        None => String::new(),
    }
}

/// The same for any number of them: "a, b, c and 4 more".
pub fn some_of(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    const MOST_NAMED: usize = 4;
    let mut items = items.into_iter();
    let mut named = Vec::from_iter(items.by_ref().take(MOST_NAMED).map(|item| item.to_string()));
    if let more @ 1.. = items.count() {
        named.push(format!("{} more", grouped(more)));
    }
    listed(named, last_word)
}

/// To `decimals` places, with halves rounding away from zero.
pub fn fixed(number: f64, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    let is_half = (number * scale).fract().abs() == 0.5 && number.fract() != 0.0;
    let nudge = if is_half {
        0.25_f64.copysign(number) / scale
    } else {
        0.0
    };
    format!("{:.decimals$}", number + nudge)
}

/// The same without trailing zeros.
pub fn trimmed(number: f64, decimals: usize) -> String {
    let text = fixed(number, decimals);
    let text = if text.contains('.') {
        text.trim_end_matches('0').trim_end_matches('.')
    } else {
        &text
    };
    if text == "-0" { "0" } else { text }.to_owned()
}

/// "16.7%". Halves round up, and nothing in doubt reads 0% or 100%.
pub fn percent(share: f64, decimals: i32) -> String {
    let scale = 10_f64.powi(decimals);
    let steps = (share * 100.0 * scale + 1e-9).round();
    let written = |steps: f64| format!("{:.*}%", decimals as usize, steps / scale);
    if share == 0.0 || share == 1.0 {
        format!("{}%", share * 100.0)
    } else if steps == 0.0 {
        format!("<{}", written(1.0))
    } else if steps >= 100.0 * scale {
        format!(">{}", written(100.0 * scale - 1.0))
    } else {
        written(steps)
    }
}

/// An estimate, to two figures: "2,300".
pub fn roughly(number: f64) -> String {
    let unit = 10_f64.powf((number.log10().floor() - 1.0).max(0.0));
    grouped((number / unit).round() * unit)
}

/// The text within `width` columns. Its middle gives way, since names in a set begin alike.
pub fn shortened(text: &str, width: usize) -> String {
    fn fitting(characters: impl Iterator<Item = char>, mut room: usize) -> Vec<char> {
        let fits = |character: &char| {
            let left = room.checked_sub(character.width().unwrap_or(0));
            left.map(|left| room = left).is_some()
        };
        characters.take_while(fits).collect()
    }
    if text.width() <= width {
        return text.to_owned();
    }
    let room = width.saturating_sub(1);
    let start = fitting(text.chars(), room - room / 3);
    let end = fitting(text.chars().rev(), room / 3);
    start.iter().chain(&['…']).chain(end.iter().rev()).collect()
}

/// "2,400 million rolls/s".
pub fn rate(rolls: u64, time: Duration) -> String {
    match (rolls as f64 / time.as_secs_f64()) as u64 {
        few @ ..2_000_000 => format!("{} rolls/s", grouped(few)),
        many => format!("{} million rolls/s", grouped(many / 1_000_000)),
    }
}

/// The text with an upper-case first letter.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// A clause, such as an error's, with a capital and a full stop.
pub fn sentence(clause: impl Display) -> String {
    capitalized(clause.to_string().trim_end_matches('.')) + "."
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Spells out the characters that a terminal would obey instead of show.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_obeyed(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

fn is_obeyed(character: char) -> bool {
    let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || reorders_text
}

/// A user's text as one printable word, which a POSIX shell turns back into that very text.
pub fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_.:=+-".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_owned();
    }
    let mut word = "'".to_owned();
    for character in text.chars() {
        match character {
            '\'' => word += r"'\''",
            _ if is_obeyed(character) => {
                let bytes = character.to_string().into_bytes();
                let octal: String = bytes.iter().map(|byte| format!("\\{byte:03o}")).collect();
                word += &format!("'\"$(printf '{octal}')\"'");
            }
            _ => word.push(character),
        }
    }
    word + "'"
}

/// A user's text in quotes, printable and short enough to stand in a message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 20;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("\"{}…\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_up() {
        assert_eq!(
            [8.125, -0.125, 8.124, 3.0].map(|number| fixed(number, 2)),
            ["8.13", "-0.13", "8.12", "3.00"]
        );
    }

    #[test]
    fn numbers_are_grouped_and_trimmed() {
        assert_eq!(
            [0, 999, 1000, -123_456].map(grouped),
            ["0", "999", "1,000", "-123,456"]
        );
        assert_eq!(
            [10.0, 13.825, -1e-9].map(|x| trimmed(x, 6)),
            ["10", "13.825", "0"]
        );
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(quoted("\x1b[2J\u{9b}骰"), r#""\u{1b}[2J\u{9b}骰""#);
    }
}
