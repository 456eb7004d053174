//! The English words that hint at what a column or a row is.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::files::reader::cells::value;
use crate::text::number_words;
use crate::thrown::{Throw, ThrownRoll, bare};

/// What a heading suggests of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// When, by whom or how a throw was made.
    Aside,
    /// Worked out from throws or counts.
    Derived,
    Total,
    /// How often a face came up.
    Count,
    Face,
    /// A throw's result, or its running number.
    Throw,
    /// Too vague to settle anything: a count beside a column of faces, but anything elsewhere.
    Amount,
}

/// An earlier row wins, so that "Roll count" is a count.
const VOCABULARY: [(Hint, &str); 7] = [
    (
        Hint::Derived,
        "expected theoretical ideal predicted prediction guess example estimate probability proportion share relative \
         cumulative running average mean mittel mittelwert moyenne median difference deviation fx cf percent percentage",
    ),
    (Hint::Aside, "date time timestamp note notes comment sides"),
    (
        Hint::Count,
        "count counts frequency freq times tally occurrences observed many",
    ),
    (Hint::Total, "total totals sum summe gesamt somme"),
    (Hint::Face, "face faces side value pips"),
    (
        Hint::Throw,
        "roll throw result results outcome score natural raw",
    ),
    (Hint::Amount, "n number amount rolls throws"),
];

/// Any row of a long file may be labelled, so its words are not searched for one by one.
static ROW_OF_WORD: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
    let rows = VOCABULARY.iter().enumerate();
    rows.flat_map(|(row, (_, known))| known.split(' ').map(move |word| (word, row)))
        .collect()
});

/// Asides only as a whole heading: `Day 1` or `Player roll` may well stand over throws.
const CIRCUMSTANCES: &str =
    "session night day week month year group player level bonus modifier mod game round";

/// Split beforehand, since each row of a log that begins with names is held against them.
const TOTALS: [&str; 9] = [
    "total",
    "totals",
    "grand total",
    "class total",
    "all",
    "sum",
    "summe",
    "gesamt",
    "somme",
];

pub fn hint(heading: &str) -> Option<Hint> {
    let has = |known| words(heading).any(|word| is_among(word, known));
    let is_share = heading.split([' ', '(', ')']).any(|part| part == "%");
    if is_share || (heading.contains(" x ") && has("frequency freq count f")) {
        Some(Hint::Derived)
    } else if is_among(heading, CIRCUMSTANCES) {
        Some(Hint::Aside)
    } else {
        let rows = words(heading).filter_map(|word| ROW_OF_WORD.get(&*word.to_ascii_lowercase()));
        rows.min().map(|&row| VOCABULARY[row].0)
    }
}

/// Whether the label of a row among numbered or dated ones says that it sums them up.
pub fn is_statistic(label: &str) -> bool {
    const FIGURES: &str = "min max minimum maximum highest lowest best worst mode common range count avg sd stdev variance";
    let is_figure = words(label).any(|word| is_among(word, FIGURES));
    is_figure || bare(label) == "n" || matches!(hint(label), Some(Hint::Derived | Hint::Total))
}

/// Whether the label of a statistic is also what people are called.
pub fn may_be_name(label: &str) -> bool {
    words(label).any(|word| is_among(word, "max min best"))
}

/// Whether the cell is one known word, as a heading is and a remark is not.
pub fn is_known(cell: &str) -> bool {
    cell.chars().all(char::is_alphabetic)
        && (hint(cell).is_some() || numbers_rows(cell) || is_among(cell, "name student"))
}

/// Whether the word belongs in a sentence, and heads no column by itself.
pub fn is_filler(word: &str) -> bool {
    is_among(word, "my our the with")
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
    const NUMBERING: &str = "# no no. nr nr. id index throw trial attempt toss round turn rank row";
    let second_word = heading.split_once(' ').map_or("", |(_, second)| second);
    is_among(heading, NUMBERING) || is_among(second_word, "# no no. nr number")
}

/// `Roll 1` and `Roll 2`, or `R1` and `R2`, unlike `Roll` and `Result`.
pub fn share_a_word(heading: &str, other: &str) -> bool {
    let [heading, other] = [heading, other].map(|it| it.replace(char::is_numeric, ""));
    words(&heading).any(|word| words(&other).any(|its| its.eq_ignore_ascii_case(word)))
}

/// Whether it tells the throws of a row apart by where, when or how high they fell, and so names no die.
pub fn is_place(heading: &str) -> bool {
    is_among(heading, "left right first second third high mid middle low")
}

/// Whether the column tells when or how a throw was made, and so not which die it was.
pub fn is_remark(heading: &str) -> bool {
    matches!(hint(heading), Some(Hint::Aside | Hint::Derived)) && !is_among(heading, "group player")
}

pub fn is_total(label: &str) -> bool {
    let label = bare(label);
    TOTALS.iter().any(|total| label.eq_ignore_ascii_case(total))
}

pub fn is_average(label: &str) -> bool {
    let label = bare(label);
    label.eq_ignore_ascii_case("average") || label.eq_ignore_ascii_case("mean")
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
        let spelled = number_words().position(|name| name == word);
        let written = value::number(roll, word);
        written.or(spelled.map(|number| number as i64))
    })?;
    roll.throw_showing(number.into())
}

fn words(heading: &str) -> impl Iterator<Item = &str> {
    // A letter that was lost in decoding parts no word.
    let parts = heading.split(|c: char| !c.is_alphanumeric() && c != char::REPLACEMENT_CHARACTER);
    parts.filter(|word| !word.is_empty())
}

fn is_among(word: &str, known: &str) -> bool {
    let mut known = known.as_bytes().split(|&byte| byte == b' ');
    known.any(|other| word.as_bytes().eq_ignore_ascii_case(other))
}
