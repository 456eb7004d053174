//! Finds the roll that a refused file's numbers really come from.

use super::cell;
use super::collect::{Collector, Pile};
use super::error::ReadError;
use super::layout::Layout;
use super::options::Remedy;
use super::shapes::{Candidate, Clues};
use crate::thrown::neighbour::{self, Neighbour, with_article};
use crate::thrown::roll::ThrownRoll;

/// Fewer throws, or a single stray number, tell no roll from another.
const FEWEST_THROWS: u64 = 10;
const FEWEST_OUTSIDE: u64 = 2;

/// The roll that the pile's numbers fit, if they do not fit the stated one.
pub fn of(pile: &Pile) -> Option<ThrownRoll> {
    if !pile.has_many_outside() {
        let neighbour = Neighbour::of(&pile.throws.roll, &pile.throws.tally());
        return neighbour.map(|neighbour| neighbour.roll);
    }
    if pile.outside() < FEWEST_OUTSIDE || pile.outside() + pile.throws.n() < FEWEST_THROWS {
        return None;
    }
    neighbour::best_fit(&pile.numbers())
}

/// Adds to a refusal what its numbers are, and puts their roll first among its leads.
pub fn explain(
    mut error: ReadError,
    candidates: &[Candidate],
    clues: &Clues,
    collector: &Collector,
) -> ReadError {
    if let Some(other) = roll_across_the_top(clues) {
        // A column below would fit any small die, so nothing else is offered.
        let problem = format!(
            "its top row lists the totals of {}, not of {}",
            with_article(&other),
            with_article(clues.roll)
        );
        return ReadError::new(problem).or([Remedy::Of(other)]);
    }
    error
        .remedies
        .splice(..0, rolls_of_signs(clues).map(Remedy::Of));
    let Some(pile) =
        likeliest_layout(candidates, clues).and_then(|layout| collector.survey(&layout))
    else {
        return error;
    };
    let stated = with_article(clues.roll);
    if let Some(other) = of(&pile) {
        let likely = with_article(&other);
        error.remedies.insert(0, Remedy::Of(other));
        return error.followed_by(&format!(
            "The numbers look like throws of {likely}, not of {stated}"
        ));
    }
    let are_no_slips = pile.has_many_outside() && pile.outside() >= FEWEST_OUTSIDE;
    match pile.numbers()[..] {
        [(lowest, _), .., (highest, _)] if are_no_slips => error.followed_by(&format!(
            "The numbers {lowest} to {highest} are not the faces of {stated}"
        )),
        _ => error,
    }
}

/// A sum of dice whose totals head the columns, as in a class's sheet of counts.
fn roll_across_the_top(clues: &Clues) -> Option<ThrownRoll> {
    let table = clues.table;
    let mut rows = vec![&table.header];
    if let [first, _, ..] = &table.sample[..] {
        rows.push(&first.cells);
    }
    let mut rolls = rows.into_iter().filter_map(|cells| {
        let numbers: Vec<i64> = cells.iter().filter_map(|cell| cell.parse().ok()).collect();
        neighbour::with_totals(&numbers)
    });
    // The faces of one die, from 0 or 1 up, may as well number the columns of a grid.
    rolls.find(|roll| roll != clues.roll && roll.totals().lowest() > 1)
}

/// Where to look for the numbers: in the best reading, or in all columns if those are alike.
fn likeliest_layout(candidates: &[Candidate], clues: &Clues) -> Option<Layout> {
    // Rows that look like counts say nothing of a roll when they are taken for throws.
    if let Some(counts) = candidates
        .iter()
        .find(|c| matches!(c.layout, Layout::CountRows(_)))
    {
        return Some(counts.layout.clone());
    }
    let best_fit = candidates.iter().map(|candidate| candidate.fit).max();
    let best = candidates
        .iter()
        .find(|candidate| Some(candidate.fit) == best_fit);
    let mut data = clues.columns.data();
    // Beside dice of the stated roll, their sums would suggest a larger one.
    if data.len() > 2 && data.iter().all(|column| column.sums_up || column.all_fit()) {
        data.retain(|column| !column.sums_up);
    }
    let is_log = best.is_none_or(|best| matches!(best.layout, Layout::Log(_)));
    let are_alike = !data.iter().any(|column| column.is_named_as_throws());
    if is_log && are_alike && clues.picked.is_empty() && !data.is_empty() {
        return Some(Layout::Log(
            data.iter().map(|column| column.index).collect(),
        ));
    }
    best.map(|best| best.layout.clone())
}

/// A coin or a Fate die, if a column holds nothing but their faces.
fn rolls_of_signs(clues: &Clues) -> impl Iterator<Item = ThrownRoll> {
    let fills_a_column = |roll: &ThrownRoll| {
        let texts = clues.columns.all.iter().filter(|c| c.numbers < c.filled);
        let mut values = texts.filter_map(|column| column.few_values());
        values.any(|values| values.len() > 1 && values.iter().all(|v| roll.parse_throw(v).is_ok()))
    };
    cell::rolls_with_signs().filter(fills_a_column)
}
