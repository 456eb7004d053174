//! The English words that say what a column or a row is.

use super::cell::{self, Values};
use crate::thrown::roll::{Throw, ThrownRoll};
use crate::thrown::values::bare;

/// What a heading says about its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// How often a face came up.
    Count,
    /// Too vague to settle anything: a count beside a column of faces, but anything elsewhere.
    Amount,
    Face,
    /// A throw's result, or its running number.
    Throw,
    /// Never throws or counts.
    Aside,
}

/// An earlier row wins, so that "Roll count" is a count.
const VOCABULARY: [(Role, &str); 5] = [
    (
        Role::Aside,
        "date time timestamp note notes comment percent sides",
    ),
    (
        Role::Count,
        "count counts frequency freq times tally occurrences observed many",
    ),
    (Role::Face, "face faces side value pips"),
    (Role::Throw, "roll throw result results outcome score"),
    (Role::Amount, "n total number amount rolls throws"),
];

/// Asides only as a whole heading: `Day 1` or `Player roll` may well stand over throws.
const CIRCUMSTANCES: &str = "session day week month year group player level bonus modifier game";

/// What people work out from their throws, and write beside or below them.
const STATISTICS: &str = "expected theoretical probability proportion share relative cumulative \
    running average mean median difference deviation fx";

const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

const TOTALS: [&str; 8] = [
    "total",
    "totals",
    "grand total",
    "class total",
    "sum",
    "summe",
    "gesamt",
    "somme",
];

pub fn role(heading: &str) -> Option<Role> {
    if cell::is_damaged(heading) {
        return None;
    }
    if is_among(heading, CIRCUMSTANCES) || is_worked_out(heading) {
        return Some(Role::Aside);
    }
    let mut rows = VOCABULARY.iter();
    let (role, _) = rows.find(|(_, known)| words(heading).any(|word| is_among(word, known)))?;
    Some(*role)
}

/// `Expected`, `Relative frequency` or `Score x Frequency`: neither throws nor counts.
pub fn is_worked_out(label: &str) -> bool {
    let has = |known| words(label).any(|word| is_among(word, known));
    has(STATISTICS) || (label.contains(" x ") && has("frequency freq count f"))
}

pub fn is_percentage(label: &str) -> bool {
    let mut parts = label.split([' ', '(', ')']);
    parts.any(|part| is_among(part, "% percent percentage"))
}

/// `Min` or `Median`. Where names may stand, `Max` is rather a player.
pub fn may_be_statistic(label: &str) -> bool {
    is_worked_out(label) || is_among(bare(label), "min max minimum maximum mode count n")
}

/// Whether the cell is one known word, as a heading is and a remark is not.
pub fn is_known(cell: &str) -> bool {
    cell.chars().all(char::is_alphabetic) && role(cell).is_some()
}

/// `Die`, `dice_id`, `Die ID`, `Sides`; but not `Die 1` or `Die roll`.
pub fn names_dice(heading: &str) -> bool {
    const DICE: &str = "die dice dieid diceid diename dicename dietype dicetype sides";
    const QUALIFIERS: &str =
        "id name no nr num number label type kind size colour color which used";
    words(heading).any(|word| is_among(word, DICE))
        && words(heading).all(|word| is_among(word, DICE) || is_among(word, QUALIFIERS))
}

/// Whether the heading is one that people put above a running number.
pub fn numbers_rows(heading: &str) -> bool {
    is_among(
        heading,
        "# no no. nr index throw trial attempt round turn rank",
    )
}

/// Whether the column tells when or how a throw was made, and so not which die it was.
pub fn is_remark(heading: &str) -> bool {
    let is_aside = role(heading) == Some(Role::Aside) || is_percentage(heading);
    is_aside && !is_among(heading, "group player")
}

pub fn is_total(cell: &str) -> bool {
    is_label(cell, &TOTALS)
}

/// Whether the cell labels a row that sums the others up.
pub fn is_summary(cell: &str) -> bool {
    is_total(cell) || is_label(cell, &["average", "mean"])
}

/// This is asked of every row, so most cells are ruled out by their first byte.
fn is_label(cell: &str, labels: &[&str]) -> bool {
    if cell
        .bytes()
        .next()
        .is_none_or(|first| first.is_ascii_digit())
    {
        return false;
    }
    let word = bare(cell);
    labels.iter().any(|label| word.eq_ignore_ascii_case(label))
}

/// The face whose counts stand below this heading: `3`, `Three`, `Threes`, `Face 3` or `Number of 3s`.
pub fn face(heading: &str, roll: &ThrownRoll) -> Option<Throw> {
    let lower = heading.to_lowercase();
    let prefixes = ["face", "number of", "count of", "how many"].into_iter();
    let mut rests = prefixes.filter_map(|prefix| lower.strip_prefix(prefix));
    let word = rests.next().unwrap_or(&lower).trim_matches([' ', '?', ':']);
    let singulars = [
        word,
        word.trim_end_matches(['s', '\'']),
        word.trim_end_matches("es"),
    ];
    let number = singulars.into_iter().find_map(|word| {
        let spelled = NUMBER_WORDS
            .split_whitespace()
            .position(|name| name == word);
        let written = Values(Some(roll)).number(word).ok();
        written.or(spelled.map(|number| number as i128))
    })?;
    roll.throw_showing(number)
}

fn words(heading: &str) -> impl Iterator<Item = &str> {
    heading
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

fn is_among(word: &str, known: &str) -> bool {
    known
        .split(' ')
        .any(|other| word.eq_ignore_ascii_case(other))
}
