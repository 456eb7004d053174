//! Odds and rolls in words.

pub mod roll;

use std::cmp::Ordering;

use crate::notation::tree::{Expression, Outermost};
use crate::odds::Solved;
use crate::stats::chance::Chance;
use crate::stats::distribution::{Contest, Distribution};
use crate::text::trimmed;

/// "Mean 12.244599 (15869/1296), spread 2.85, from 3 to 18".
pub fn summary(odds: &Distribution) -> String {
    let fraction = match odds.mean_fraction {
        Some((part, whole)) if !1_000_000_u64.is_multiple_of(whole) => format!(" ({part}/{whole})"),
        _ => String::new(),
    };
    let (low, high) = odds.totals().range().into_inner();
    format!(
        "Mean {}{fraction}, spread (sd) {}, from {low} to {high}",
        trimmed(odds.mean, 6),
        trimmed(odds.sd, 2)
    )
}

/// "Chance of at least 15: 51.00% (51/100)", if the expression is a question.
pub fn answer(solved: &Solved) -> Option<String> {
    let chance = &solved.answer.as_ref()?.chance;
    Some(format!("{}: {chance}", asked(&solved.expression)))
}

/// "Chance of at least 15".
fn asked(question: &Expression) -> String {
    match (question.target(), question.root().outermost()) {
        (Some(target), _) => format!("Chance of {} {}", target.relation.words(), target.number),
        (None, Outermost::Comparison(left, comparison, right)) => {
            let left = question.part(&left.span);
            let right = question.part(&right.span);
            format!("Chance that {left} is {} {right}", comparison.words())
        }
        (None, _) => "Chance that it is so".to_owned(),
    }
}

/// Two questions are compared by their chances, and anything else by its totals.
pub fn versus([first, second]: [&str; 2], [own, other]: [&Solved; 2]) -> String {
    match (&own.answer, &other.answer) {
        (Some(own), Some(other)) => likelier(first, &own.chance, second, &other.chance),
        _ => contest(first, second, &own.odds.against(&other.odds)),
    }
}

fn contest(first: &str, second: &str, Contest { beats, ties, loses }: &Contest) -> String {
    format!("{first} beats {second} {beats}, ties {ties}, loses {loses}")
}

/// "3d6=10 is likelier than 3d6=9: 12.50% (1/8) against 11.57% (25/216)".
fn likelier(first: &str, own: &Chance, second: &str, other: &Chance) -> String {
    match own.compare(other) {
        Ordering::Equal => format!("{first} is exactly as likely as {second}: {own}"),
        Ordering::Greater => format!("{first} is likelier than {second}: {own} against {other}"),
        Ordering::Less => format!("{first} is less likely than {second}: {own} against {other}"),
    }
}
