//! Odds and rolls in words.

pub mod roll;
pub mod tables;

use std::cmp::Ordering;

use crate::notation::{Expression, Outermost, Query};
use crate::odds::{Solved, Summary, Worked};
use crate::stats::{Chance, Contest, Distribution};
use crate::text::{listed, shortened, trimmed};

/// The most columns for what a roll is called in a sentence, a heading or a legend.
const LONGEST_LABEL: usize = 24;

/// Its name or its expression or, since long ones differ in the middle, its number.
pub fn label(rolls: &[Worked], index: usize) -> String {
    match &rolls[index].query {
        query if query.name.is_none() && query.title().len() > LONGEST_LABEL => {
            format!("Roll {}", index + 1)
        }
        query => shortened(&query.label(), LONGEST_LABEL),
    }
}

/// "Average 12.24 (15869/1296), spread 2.85, from 3 to 18".
pub fn summary(odds: &Distribution) -> String {
    let fraction = match odds.mean_fraction {
        Some((part, whole)) if !100_u64.is_multiple_of(whole) => format!(" ({part}/{whole})"),
        _ => String::new(),
    };
    let (low, high) = odds.totals().range().into_inner();
    let [mean, spread] = [odds.mean, odds.sd].map(|figure| trimmed(figure, 2));
    format!("Average {mean}{fraction}, spread {spread}, from {low} to {high}")
}

/// The one thing to know of rolls without ranges, without a full stop.
pub fn headline(rolls: &[Worked]) -> String {
    let summaries = Vec::from_iter(rolls.iter().map(|roll| &roll.summaries[0]));
    let chances: Option<Vec<&Chance>> = summaries.iter().map(|it| it.chance.as_ref()).collect();
    if let (Some(only), Summary { mean, min, max, .. }) = (Worked::only(rolls), summaries[0]) {
        return match chances {
            Some(chances) => format!("{}: {}", asked(&only.expression), chances[0].percent()),
            None => format!("Average {}, from {min} to {max}", trimmed(*mean, 2)),
        };
    }
    // What is said of one of them, of several, and of all.
    let said = |places: &[usize], [one, several, all]: [&str; 3]| {
        let names = listed(places.iter().map(|&index| label(rolls, index)), "and");
        match places.len() {
            1 => format!("{names} {one}"),
            count if count < rolls.len() => format!("{names} {several}"),
            _ => all.to_owned(),
        }
    };
    if let Some(chances) = chances {
        let places = best(&chances, Chance::compare);
        let words = [
            "is the likeliest",
            "are the likeliest",
            "They are equally likely",
        ];
        return format!("{}: {}", said(&places, words), chances[places[0]].percent());
    }
    let highest = best(&summaries, |a, b| compare_roughly(a.mean, b.mean));
    let steadiest = best(&summaries, |a, b| compare_roughly(b.sd, a.sd));
    let high = [
        "has the highest average",
        "have the highest average",
        "They have the same average",
    ];
    let steady = [
        "is the steadiest",
        "are the steadiest",
        "they are equally steady",
    ];
    let mean = trimmed(summaries[highest[0]].mean, 2);
    if highest == steadiest && highest.len() == 1 {
        return format!("{}, {mean}, and is the steadiest", said(&highest, high));
    }
    let (highest, steadiest) = (said(&highest, high), said(&steadiest, steady));
    format!("{highest}, {mean}; {steadiest}")
}

/// The places of those that no other beats.
fn best<T>(all: &[&T], compare: impl Fn(&T, &T) -> Ordering) -> Vec<usize> {
    let is_best = |&place: &usize| all.iter().all(|other| compare(all[place], other).is_ge());
    (0..all.len()).filter(is_best).collect()
}

/// Floats that differ in their last digits are alike.
fn compare_roughly(a: f64, b: f64) -> Ordering {
    if (a - b).abs() <= 1e-12 * a.abs().max(b.abs()) {
        return Ordering::Equal;
    }
    a.total_cmp(&b)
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

/// An expression of several words would run into the sentence around it.
fn set_off(query: &Query) -> String {
    match query.label() {
        text if query.name.is_none() && text.contains(' ') => format!("\"{text}\""),
        label => label,
    }
}

/// How one roll fares against another: two questions by their chances, and others by their totals.
pub fn versus(queries: [&Query; 2], [own, other]: [&Solved; 2]) -> String {
    let [first, second] = queries.map(set_off);
    let (Some(own), Some(other)) = (&own.answer, &other.answer) else {
        let Contest { beats, ties, loses } = own.odds.against(&other.odds);
        return format!("{first} beats {second} {beats}, ties {ties}, loses {loses}");
    };
    let (own, other) = (&own.chance, &other.chance);
    match own.compare(other) {
        Ordering::Equal => format!("{first} is exactly as likely as {second}: {own}"),
        Ordering::Greater => format!("{first} is likelier than {second}: {own} against {other}"),
        Ordering::Less => format!("{first} is less likely than {second}: {own} against {other}"),
    }
}
