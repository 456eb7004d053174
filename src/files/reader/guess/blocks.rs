//! The blocks of cells that all fit the roll, to point at where no guess is left.

use super::Survey;
use super::column::{Column, Kind, LONG_RUN};
use crate::files::reader::cells::address::Range;
use crate::files::reader::cells::value;
use crate::files::reader::options::Remedy;

/// The largest first. Their columns go up and down, and are most of what those hold.
pub fn rivals(survey: &Survey) -> Vec<Remedy> {
    let is_partly_fitting = |column: &&Column| column.fitting > 0 && !column.mostly_fits();
    let are_of_another_roll = survey.may_be(Kind::Throws).iter().any(is_partly_fitting);
    if !survey.is_whole || !survey.is_unguided() || are_of_another_roll {
        return Vec::new();
    }
    let mut blocks: Vec<(Range, usize)> = Vec::new();
    for column in &survey.columns {
        let index = column.index;
        let filled = survey.rows.iter().filter(|row| !row.text(index).is_empty());
        let cells = Vec::from_iter(
            filled.map(|row| (row.number, value::throw(&survey.roll, row.text(index)))),
        );
        let runs = cells.split(|(_, throw)| throw.is_none());
        let Some(run @ [(top, _), .., (bottom, _)]) = runs.max_by_key(|run| run.len()) else {
            continue;
        };
        if 5 * run.len() < 4 * column.fitting
            || 2 * run.len() < cells.len()
            || (run.len() >= LONG_RUN && run.is_sorted_by_key(|(_, throw)| throw))
        {
            continue;
        }
        let range = Range::new((*top, *bottom), (index, index));
        match blocks.last_mut() {
            Some((last, size)) if last.right + 1 == index && last.top == *top => {
                (*last, *size) = (last.with(range), *size + run.len())
            }
            _ => blocks.push((range, run.len())),
        }
    }
    blocks.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    blocks
        .into_iter()
        .map(|(range, _)| Remedy::Cells(vec![range]))
        .collect()
}
