//! Several dice side by side.

use super::known::label;
use super::matters;
use crate::stats::evidence::EVIDENCE_FOR_BIAS;
use crate::stats::fairness::{Fairness, Verdict};
use crate::stats::tally::Tally;
use crate::text::{grouped, listed, printable, trimmed};
use crate::thrown::roll::ThrownRoll;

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

/// A die with its verdict.
#[derive(Clone, Debug)]
pub struct JudgedDie {
    /// Safe to print.
    pub name: String,
    pub roll: ThrownRoll,
    pub fairness: Fairness,
}

impl JudgedDie {
    pub fn new(name: &str, roll: &ThrownRoll, tally: &Tally) -> Self {
        Self {
            name: printable(name),
            roll: roll.clone(),
            fairness: Fairness::of(tally, roll.odds()),
        }
    }

    /// A dash without throws.
    pub fn average(&self) -> String {
        let mean = self.fairness.tally.mean();
        mean.map_or("-".to_owned(), |mean| mean.fixed(2))
    }

    /// What is known of it, as one of so many `dice`.
    pub fn known_among(&self, dice: usize) -> String {
        let known = label(&self.fairness).text;
        if dice > 1 && self.fairness.stands_out_among(dice) {
            known + ", stands out"
        } else {
            known
        }
    }

    /// Its cells under [`HEADINGS`], as one of so many `dice`.
    pub fn row(&self, dice: usize) -> [String; 6] {
        [
            self.name.clone(),
            self.roll.to_string(),
            grouped(self.fairness.tally.n()),
            self.average(),
            matters::range(&self.fairness.average),
            self.known_among(dice),
        ]
    }
}

/// "2 dice side by side".
pub fn title(dice: &[JudgedDie]) -> String {
    match dice {
        [only] => only.name.clone(),
        _ => format!("{} dice side by side", grouped(dice.len())),
    }
}

/// Which roll higher than which, and what testing so many does to their verdicts.
pub fn sentences(dice: &[JudgedDie]) -> Vec<String> {
    if dice.len() < 2 {
        return Vec::new();
    }
    vec![ranking(dice), accusations(dice)]
}

fn ranking(dice: &[JudgedDie]) -> String {
    let mut highest_first: Vec<&JudgedDie> = dice.iter().collect();
    highest_first.sort_by(|a, b| b.fairness.average.low.total_cmp(&a.fairness.average.low));
    let mut clauses = Vec::new();
    for die in highest_first {
        let lower: Vec<&JudgedDie> = dice
            .iter()
            .filter(|other| die.fairness.average.is_above(&other.fairness.average))
            .collect();
        if !lower.is_empty() {
            clauses.push(format!("{} rolls higher than {}.", die.name, names(&lower)));
        }
    }
    if clauses.is_empty() {
        return "None is shown to roll higher than another: the ranges of their averages overlap."
            .to_owned();
    }
    if clauses.len() > MOST_NAMED + 1 {
        let unnamed = grouped(clauses.len() - MOST_NAMED);
        clauses.truncate(MOST_NAMED);
        clauses.push(format!("{unnamed} more roll higher than some other."));
    }
    clauses.join(" ")
}

fn accusations(dice: &[JudgedDie]) -> String {
    let count = grouped(dice.len());
    let by_chance = dice.len() as f64 / EVIDENCE_FOR_BIAS;
    let risk = if by_chance >= 1.0 {
        let accused = trimmed(by_chance, 0);
        format!("Of {count} fair dice, about {accused} could be called biased by chance.")
    } else {
        let risk = trimmed(by_chance * 100.0, 0);
        format!(
            "Among {count} fair dice, there is up to a {risk}% chance that one is called biased."
        )
    };
    let standing_out: Vec<&JudgedDie> = dice
        .iter()
        .filter(|die| die.fairness.stands_out_among(dice.len()))
        .collect();
    let is_any_accused = dice
        .iter()
        .any(|die| die.fairness.verdict == Verdict::Biased);
    match standing_out.len() {
        0 if is_any_accused => format!("{risk} None here stands out beyond that."),
        0 => format!("{risk} None here is."),
        1 => format!("{risk} {} stands out even so.", names(&standing_out)),
        _ => format!("{risk} {} stand out even so.", names(&standing_out)),
    }
}

/// "a, b, c, d and 7 more".
fn names(dice: &[&JudgedDie]) -> String {
    let named = dice.iter().take(MOST_NAMED);
    let mut names: Vec<String> = named.map(|die| die.name.clone()).collect();
    if dice.len() > MOST_NAMED {
        names.push(format!("{} more", grouped(dice.len() - MOST_NAMED)));
    }
    listed(names, "and")
}
