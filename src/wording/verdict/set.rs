//! Several dice side by side.

use super::known::{self, Label};
use super::matters;
use crate::stats::evidence::EVIDENCE_FOR_BIAS;
use crate::text::{grouped, listed, printable, trimmed};
use crate::thrown::judgement::Member;

/// A sentence has room for a few names, and a reader for a few such sentences.
const MOST_NAMED: usize = 4;

pub const HEADINGS: [&str; 6] = [
    "Name",
    "Die",
    "Throws",
    "Average",
    "Long run",
    "What is known",
];

/// A die's cells under [`HEADINGS`], as one of so many `dice`.
pub fn row(die: &Member, dice: usize) -> [String; 6] {
    [
        printable(&die.name),
        die.judgement.roll.to_string(),
        grouped(die.judgement.tally().n()),
        average(die),
        matters::range(&die.judgement.figures().average),
        label(die, dice).text,
    ]
}

/// What is known of one of so many `dice`.
pub fn label(die: &Member, dice: usize) -> Label {
    let mut label = known::label(&die.judgement);
    if dice > 1 && die.stands_out {
        label.text += ", stands out";
    }
    label
}

/// A dash without throws.
pub fn average(die: &Member) -> String {
    let mean = die.judgement.tally().mean();
    mean.map_or("-".to_owned(), |mean| mean.fixed(2))
}

/// "2 dice side by side".
pub fn title(dice: &[Member]) -> String {
    match dice {
        [only] => printable(&only.name),
        _ => format!("{} dice side by side", grouped(dice.len())),
    }
}

/// Which roll higher than which, and what testing so many does to their verdicts.
pub fn sentences(dice: &[Member]) -> Vec<String> {
    if dice.len() < 2 {
        return Vec::new();
    }
    vec![ranking(dice), accusations(dice)]
}

fn ranking(dice: &[Member]) -> String {
    let mut highest_first: Vec<&Member> = dice.iter().collect();
    highest_first.sort_by(|a, b| {
        b.judgement
            .figures()
            .average
            .low
            .total_cmp(&a.judgement.figures().average.low)
    });
    let mut clauses = Vec::new();
    for die in highest_first {
        let lower: Vec<&Member> = dice
            .iter()
            .filter(|other| die.judgement.rolls_higher_than(&other.judgement))
            .collect();
        if !lower.is_empty() {
            clauses.push(format!(
                "{} rolls higher than {}.",
                printable(&die.name),
                names(&lower)
            ));
        }
    }
    if clauses.is_empty() {
        return no_ranking(dice).to_owned();
    }
    if clauses.len() > MOST_NAMED + 1 {
        let unnamed = grouped(clauses.len() - MOST_NAMED);
        clauses.truncate(MOST_NAMED);
        clauses.push(format!("{unnamed} more roll higher than some other."));
    }
    clauses.join(" ")
}

fn no_ranking(dice: &[Member]) -> &'static str {
    let has_rival = |(index, die): (usize, &Member)| {
        dice[..index]
            .iter()
            .any(|earlier| earlier.judgement.is_rival_of(&die.judgement))
    };
    match dice
        .iter()
        .enumerate()
        .filter(|&die| has_rival(die))
        .count()
    {
        0 => "No two with a verdict are of one kind, so each is held against its own fair average.",
        rivals if rivals + 1 < dice.len() => {
            "None is shown to roll higher than another of its kind: their ranges overlap."
        }
        _ => "None is shown to roll higher than another: the ranges of their averages overlap.",
    }
}

/// How many of so many fair `dice` could be accused by chance.
pub fn risk(dice: usize) -> String {
    let count = grouped(dice);
    let by_chance = dice as f64 / EVIDENCE_FOR_BIAS;
    if by_chance >= 1.0 {
        let accused = trimmed(by_chance, 0);
        format!("Were all {count} fair, chance alone could get about {accused} called biased.")
    } else {
        let all = match dice {
            2 => "both".to_owned(),
            _ => format!("all {count}"),
        };
        let risk = trimmed(by_chance * 100.0, 0);
        format!("Were {all} fair, up to {risk}% of such sets would have one called biased.")
    }
}

/// That risk, and which dice stand out even so.
pub fn accusations(dice: &[Member]) -> String {
    let risk = risk(dice.len());
    let standing_out: Vec<&Member> = dice.iter().filter(|die| die.stands_out).collect();
    match standing_out.len() {
        0 if dice.iter().any(|die| die.judgement.is_biased()) => {
            format!("{risk} None here stands out beyond that.")
        }
        0 => format!("{risk} This set has none."),
        1 => format!("{risk} {} stands out even so.", names(&standing_out)),
        _ => format!("{risk} {} stand out even so.", names(&standing_out)),
    }
}

/// "a, b, c, d and 7 more".
fn names(dice: &[&Member]) -> String {
    let named = dice.iter().take(MOST_NAMED);
    let mut names: Vec<String> = named.map(|die| printable(&die.name)).collect();
    if dice.len() > MOST_NAMED {
        names.push(format!("{} more", grouped(dice.len() - MOST_NAMED)));
    }
    listed(names, "and")
}
