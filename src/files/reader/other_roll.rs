//! Says of numbers that do not fit the stated roll what they do fit.

use std::collections::BTreeMap;

use super::collect::CollectedDie;
use super::doubts::are_many;
use super::error::ReadError;
use super::guess::{Survey, rolls_with_signs};
use super::options::Remedy;
use crate::thrown::{Judgement, ThrownRoll, neighbour, with_article};

/// Fewer throws, or a single stray number, tell no roll from another.
const FEWEST_THROWS: u64 = 10;
const FEWEST_OUTSIDE: usize = 2;

/// Numbers, each with how often it was met.
type Numbers = BTreeMap<i64, u64>;

/// The roll that the die's numbers fit, if they do not fit its own.
pub fn of_die(die: &CollectedDie) -> Option<ThrownRoll> {
    match die.skipped_numbers() {
        // Without its `nat 1`s and `nat 20`s, a d20 looks like 2d10.
        0 if are_many(die.missing, die.throws.n()) => None,
        0 => Judgement::of_counts(&die.throws.roll, &die.throws.tally())
            .likelier_roll()
            .cloned(),
        outside => best_fit(&numbers_of(die), outside),
    }
}

fn numbers_of(die: &CollectedDie) -> Numbers {
    let outside = die.outside.clone().into_iter();
    outside.chain(die.throws.tally().seen()).collect()
}

fn best_fit(numbers: &Numbers, outside: u64) -> Option<ThrownRoll> {
    let all = numbers.values().sum();
    let is_telling =
        outside >= FEWEST_OUTSIDE as u64 && all >= FEWEST_THROWS && are_many(outside, all);
    is_telling.then(|| neighbour::best_fit(&Vec::from_iter(numbers.clone())))?
}

/// Adds to a refusal what the numbers of the largest die are.
pub fn of_dice(error: ReadError, dice: &[CollectedDie]) -> ReadError {
    match dice
        .iter()
        .max_by_key(|die| die.throws.n() + die.skipped_numbers())
    {
        Some(die) => explained(error, of_die(die), &numbers_of(die), &die.throws.roll),
        None => error,
    }
}

/// The same for a table whose layout is not known.
pub fn of_numbers(error: ReadError, survey: &Survey) -> ReadError {
    let (mut numbers, mut outside) = (Numbers::new(), 0);
    for number in survey.loose_numbers() {
        *numbers.entry(number).or_default() += 1;
        outside += u64::from(survey.roll.throw_showing(number.into()).is_none());
    }
    match error.remedies[..] {
        [] => explained(error, best_fit(&numbers, outside), &numbers, &survey.roll),
        _ => error.or(best_fit(&numbers, outside).map(Remedy::Of)),
    }
}

fn explained(
    mut error: ReadError,
    other: Option<ThrownRoll>,
    numbers: &Numbers,
    stated: &ThrownRoll,
) -> ReadError {
    let (roll, numbers) = (
        with_article(stated),
        Vec::from_iter(numbers.keys().copied()),
    );
    let strangers = numbers
        .iter()
        .filter(|&&it| stated.throw_showing(it.into()).is_none());
    error.problem += &match (other.as_ref().map(with_article), &numbers[..]) {
        (Some(other), _) => format!(". The numbers look like throws of {other}, not of {roll}"),
        (None, &[low, .., high])
            if strangers.count() >= FEWEST_OUTSIDE && high < i32::MAX.into() =>
        {
            format!(". The numbers {low} to {high} are not the faces of {roll}")
        }
        _ => String::new(),
    };
    error.or(other.map(Remedy::Of))
}

/// A coin or a Fate die, if the table is full of their faces.
pub fn of_signs(survey: &Survey) -> impl Iterator<Item = Remedy> {
    let rolls = rolls_with_signs().filter(|roll| survey.shows_signs_of(roll));
    rolls.map(Remedy::Of)
}
