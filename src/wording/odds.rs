//! Odds and rolls in words.

pub mod roll;

use std::cmp::Ordering;

use crate::notation::tree::{Expression, Outermost};
use crate::odds::Solved;
use crate::stats::chance::Chance;
use crate::stats::distribution::{Contest, Distribution};
use crate::text::trimmed;

/// "Mean 12.244599 (15869/1296), spread (sd) 2.85, from 3 to 18".
pub fn summary(odds: &Distribution) -> String {
    format!("{}, {}", mean_and_spread(odds), range(odds))
}

pub fn range(odds: &Distribution) -> String {
    let (low, high) = odds.totals().range().into_inner();
    format!("from {low} to {high}")
}

pub fn mean_and_spread(odds: &Distribution) -> String {
    let fraction = match odds.mean_fraction {
        Some((part, whole)) if !1_000_000_u64.is_multiple_of(whole) => format!(" ({part}/{whole})"),
        _ => String::new(),
    };
    format!(
        "Mean {}{fraction}, spread (sd) {}",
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

/// How one expression fares against another.
#[derive(Debug)]
pub struct Versus {
    pub in_full: String,
    /// Without the fractions.
    pub in_brief: String,
}

/// Two questions are compared by their chances, and anything else by its totals.
pub fn versus(names: [&str; 2], [own, other]: [&Solved; 2]) -> Versus {
    let [first, second] = names.map(set_off);
    if let (Some(own), Some(other)) = (&own.answer, &other.answer) {
        let order = own.chance.compare(&other.chance);
        return in_both_lengths([&own.chance, &other.chance], |[own, other]| match order {
            Ordering::Equal => format!("{first} is exactly as likely as {second}: {own}"),
            Ordering::Greater => {
                format!("{first} is likelier than {second}: {own} against {other}")
            }
            Ordering::Less => {
                format!("{first} is less likely than {second}: {own} against {other}")
            }
        });
    }
    let Contest { beats, ties, loses } = own.odds.against(&other.odds);
    in_both_lengths([&beats, &ties, &loses], |[beats, ties, loses]| {
        format!("{first} beats {second} {beats}, ties {ties}, loses {loses}")
    })
}

/// An expression of several words would run into the sentence around it.
fn set_off(name: &str) -> String {
    if name.contains(' ') {
        format!("\"{name}\"")
    } else {
        name.to_owned()
    }
}

fn in_both_lengths<const N: usize>(
    chances: [&Chance; N],
    sentence: impl Fn([String; N]) -> String,
) -> Versus {
    Versus {
        in_full: sentence(chances.map(Chance::to_string)),
        in_brief: sentence(chances.map(Chance::percent)),
    }
}
