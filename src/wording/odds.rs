//! Odds and rolls in words.

pub mod roll;
pub mod tables;

use std::cmp::Ordering;

use crate::notation::query::Query;
use crate::notation::tree::{Expression, Outermost};
use crate::odds::Solved;
use crate::odds::summary::{Summary, Worked};
use crate::stats::distribution::{Contest, Distribution};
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
    format!(
        "Average {}{fraction}, spread {}, from {low} to {high}",
        trimmed(odds.mean, 2),
        trimmed(odds.sd, 2)
    )
}

/// The one thing to know of rolls without ranges, without a full stop.
pub fn headline(rolls: &[Worked]) -> String {
    // Those that no other beats, where floats that differ in their last digits are alike.
    let best = |compare: &dyn Fn(&Summary, &Summary) -> Ordering| {
        let is_best = |(_, roll): &(usize, &Worked)| {
            rolls
                .iter()
                .all(|other| compare(&roll.summaries[0], &other.summaries[0]).is_ge())
        };
        let (places, best): (Vec<usize>, Vec<&Worked>) =
            rolls.iter().enumerate().filter(is_best).unzip();
        (
            listed(places.into_iter().map(|index| label(rolls, index)), "and"),
            best,
        )
    };
    let roughly = |a: f64, b: f64| {
        if (a - b).abs() <= 1e-12 * a.abs().max(b.abs()) {
            Ordering::Equal
        } else {
            a.total_cmp(&b)
        }
    };
    if let [
        Worked {
            solved: Some(only),
            summaries,
            ..
        },
    ] = rolls
    {
        let Summary {
            mean,
            min,
            max,
            chance,
            ..
        } = &summaries[0];
        return match chance {
            Some(chance) => format!("{}: {}", asked(&only.expression), chance.percent()),
            None => format!("Average {}, from {min} to {max}", trimmed(*mean, 2)),
        };
    }
    if rolls.iter().all(|roll| roll.summaries[0].chance.is_some()) {
        let (names, likeliest) = best(&|a, b| {
            a.chance
                .iter()
                .zip(&b.chance)
                .map(|(a, b)| a.compare(b))
                .next()
                .unwrap_or(Ordering::Equal)
        });
        let chance = likeliest[0].summaries[0]
            .chance
            .as_ref()
            .map(|chance| chance.percent())
            .unwrap_or_default();
        return match likeliest.len() {
            1 => format!("{names} is the likeliest: {chance}"),
            all if all == rolls.len() => format!("They are equally likely: {chance}"),
            _ => format!("{names} are the likeliest: {chance}"),
        };
    }
    let (names, highest) = best(&|a, b| roughly(a.mean, b.mean));
    let mean = trimmed(highest[0].summaries[0].mean, 2);
    let average = match highest.len() {
        1 => format!("{names} has the highest average, {mean}"),
        all if all == rolls.len() => format!("They have the same average, {mean}"),
        _ => format!("{names} have the highest average, {mean}"),
    };
    match best(&|a, b| roughly(b.sd, a.sd)) {
        (_, all) if all.len() == rolls.len() => format!("{average}; they are equally steady"),
        (name, one) if one.len() == 1 => format!("{average}; {name} is the steadiest"),
        (names, _) => format!("{average}; {names} are the steadiest"),
    }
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
