//! The blocks of cells that all fit the roll, to point at where no guess is left.

use super::Survey;
use super::column::{Column, Kind, LONG_RUN};
use crate::files::reader::cells::address::Range;
use crate::files::reader::cells::sheet::Row;
use crate::files::reader::cells::value;
use crate::files::reader::options::Remedy;

/// The largest first. Their columns go up and down, and are most of what those hold.
pub fn rivals(survey: &Survey) -> Vec<Remedy> {
    let is_partly_fitting = |column: &&Column| column.fitting > 0 && !column.mostly_fits();
    if !survey.is_whole || survey.may_be(Kind::Throws).iter().any(is_partly_fitting) {
        return Vec::new();
    }
    let mut blocks: Vec<Range> = Vec::new();
    for Column { index, texts, .. } in survey.columns_where(|it| !it.may_be(Kind::Index)) {
        let throw = |row: &Row| value::throw(&survey.roll, row.text(*index));
        let runs = survey.rows.split(|row| throw(row).is_none());
        let Some(run @ [top, .., bottom]) = runs.max_by_key(|run| run.len()) else {
            continue;
        };
        let range = Range::new((top.number, bottom.number), (*index, *index));
        match blocks.last_mut() {
            _ if 2 * run.len() < texts.len()
                || (run.len() >= LONG_RUN && run.is_sorted_by_key(throw)) => {}
            Some(last) if last.right + 1 == *index && last.top == range.top => {
                *last = last.with(range)
            }
            _ => blocks.push(range),
        }
    }
    blocks.sort_by_key(|range| std::cmp::Reverse(range.cells()));
    Vec::from_iter(blocks.into_iter().map(|range| Remedy::Cells(vec![range])))
}
