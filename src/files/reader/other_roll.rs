//! Says of numbers that do not fit the stated roll what they do fit.

use std::collections::BTreeMap;

use super::collect::Gathered;
use super::doubts::are_many;
use super::error::ReadError;
use super::guess::{Survey, rolls_with_signs};
use super::options::Remedy;
use crate::thrown::{Judgement, ThrownRoll, neighbour, with_article};

/// Fewer throws, or a single stray number, tell no roll from another.
const FEWEST_THROWS: u64 = 10;
const FEWEST_OUTSIDE: u64 = 2;

/// The roll that the die's numbers fit, if they do not fit its own.
pub fn of_die(die: &Gathered) -> Option<ThrownRoll> {
    let roll = &die.throws.roll;
    match die.outside() {
        0 => Judgement::of_counts(roll, &die.throws.tally())
            .likelier_roll()
            .cloned(),
        _ => best_fit(&die.numbers(), roll),
    }
}

fn best_fit(numbers: &[(i64, u64)], stated: &ThrownRoll) -> Option<ThrownRoll> {
    let all: u64 = numbers.iter().map(|(_, count)| count).sum();
    let outside = outside(numbers, stated);
    let is_telling = outside >= FEWEST_OUTSIDE && all >= FEWEST_THROWS && are_many(outside, all);
    is_telling.then(|| neighbour::best_fit(numbers))?
}

fn outside(numbers: &[(i64, u64)], roll: &ThrownRoll) -> u64 {
    let outside = numbers
        .iter()
        .filter(|&&(number, _)| roll.throw_showing(number.into()).is_none());
    outside.map(|(_, count)| count).sum()
}

/// Adds to a refusal what the numbers of the largest die are.
pub fn of_dice(error: ReadError, dice: &[Gathered]) -> ReadError {
    match dice.iter().max_by_key(|die| die.throws.n() + die.outside()) {
        Some(die) => explained(error, of_die(die), &die.numbers(), &die.throws.roll),
        None => error,
    }
}

pub fn of_numbers(
    error: ReadError,
    numbers: impl Iterator<Item = i64>,
    stated: &ThrownRoll,
) -> ReadError {
    let mut counts: BTreeMap<i64, u64> = BTreeMap::new();
    numbers.for_each(|number| *counts.entry(number).or_default() += 1);
    let numbers = Vec::from_iter(counts);
    let other = best_fit(&numbers, stated);
    match error.remedies() {
        [] => explained(error, other, &numbers, stated),
        _ => error.or(other.map(Remedy::Of)),
    }
}

fn explained(
    error: ReadError,
    other: Option<ThrownRoll>,
    numbers: &[(i64, u64)],
    stated: &ThrownRoll,
) -> ReadError {
    let roll = with_article(stated);
    let strangers = numbers
        .iter()
        .filter(|&&(number, _)| stated.throw_showing(number.into()).is_none());
    let sentence = match (&other, numbers) {
        (Some(other), _) => format!(
            "The numbers look like throws of {}, not of {roll}",
            with_article(other)
        ),
        (None, [(lowest, _), .., (highest, _)])
            if strangers.count() as u64 >= FEWEST_OUTSIDE && *highest < i32::MAX.into() =>
        {
            format!("The numbers {lowest} to {highest} are not the faces of {roll}")
        }
        _ => return error,
    };
    error
        .reworded(|problem| format!("{problem}. {sentence}"))
        .or(other.map(Remedy::Of))
}

/// A coin or a Fate die, if the table is full of their faces.
pub fn of_signs(survey: &Survey) -> impl Iterator<Item = Remedy> {
    rolls_with_signs()
        .filter(|roll| *roll != survey.roll && survey.shows_signs_of(roll))
        .map(Remedy::Of)
}
