//! The charts and cards of exact odds.

use super::{Axis, Bars, Chart, Curve, Picture, Plot, Scale, View};
use crate::odds::{Solved, Summary, Worked};
use crate::stats::Relation;
use crate::text::{listed, trimmed};
use crate::wording::histogram::meaning;
use crate::wording::odds::tables::{self, Grid};
use crate::wording::odds::{headline, label};

/// On one screen or in one picture.
pub const MOST_ROLLS: usize = 12;
/// More points than a line has dots or pixels would only slow it.
const MOST_POINTS: usize = 500;
/// A line leaves off the ends in which less than this lies.
const FAINT_TAIL: f64 = 1e-4;

pub fn views(rolls: &[Worked]) -> &'static [View] {
    match rolls.iter().any(Worked::has_ranges) {
        true => &[View::Table, View::Lines],
        false => &[View::Exactly, View::AtLeast, View::AtMost, View::Table],
    }
}

pub fn relation(view: View) -> Relation {
    match view {
        View::AtLeast => Relation::AtLeast,
        View::AtMost => Relation::AtMost,
        _ => Relation::Exactly,
    }
}

/// Those without ranges, each with its odds.
pub fn with_odds(rolls: &[Worked]) -> impl Iterator<Item = (&Worked, &Solved)> {
    rolls
        .iter()
        .filter_map(|roll| Some((roll, roll.solved.as_ref()?)))
}

/// Every total of any of them, in rising order.
pub fn totals(rolls: &[Worked]) -> Vec<i64> {
    let mut totals =
        Vec::from_iter(with_odds(rolls).flat_map(|(_, solved)| solved.odds.totals().iter()));
    totals.sort();
    totals.dedup();
    totals
}

/// The bars of each roll, with its chance or its average, and its expression if it has a name.
pub fn rows(rolls: &[Worked]) -> Vec<Bars> {
    let row = |(index, (roll, solved)): (usize, (&Worked, &Solved))| {
        let figure = match &solved.answer {
            Some(answer) => format!("chance {}", answer.chance.percent()),
            None => format!("average {}", trimmed(solved.odds.mean, 2)),
        };
        let expression = Some(roll.query.title()).filter(|title| *title != label(rolls, index));
        Bars {
            remarks: [figure].into_iter().chain(expression).collect(),
            ..Bars::exact(label(rolls, index), "total", &solved.odds).of_roll(solved)
        }
    };
    with_odds(rolls).enumerate().map(row).collect()
}

/// A line for each roll: its chance of at least, or at most, each total.
pub fn cumulative(rolls: &[Worked], relation: Relation) -> Plot {
    let all_odds = || with_odds(rolls).map(|(_, solved)| &solved.odds);
    let mut totals = totals(rolls);
    if totals.len() > 40 {
        let is_faint =
            |side, total| all_odds().all(|odds| odds.chance(side, total).to_f64() < FAINT_TAIL);
        totals.truncate(totals.partition_point(|&total| !is_faint(Relation::AtLeast, total)));
        totals.drain(..totals.partition_point(|&total| is_faint(Relation::AtMost, total)));
    }
    let stride = totals.len().div_ceil(MOST_POINTS).max(1);
    let mut along = Vec::new();
    for &total in totals.iter().step_by(stride).chain(totals.last()) {
        // Across a gap between totals the chance stays as it is.
        let beside = if relation == Relation::AtLeast {
            total + 1
        } else {
            total - 1
        };
        along.extend([total, beside.clamp(totals[0], totals[totals.len() - 1])]);
    }
    along.sort();
    along.dedup();
    let curve = |(index, (_, solved)): (usize, (&Worked, &Solved))| {
        let percent = |total| 100.0 * solved.odds.chance(relation, total).to_f64();
        let points = along.iter().map(|&total| (total as f64, percent(total)));
        Curve {
            name: label(rolls, index),
            points: points.collect(),
        }
    };
    let name = format!("chance of {} that", relation.words());
    let y = Axis::new(name, Scale::Percent, 0.0..=100.0);
    let curves = with_odds(rolls).enumerate().map(curve).collect();
    Plot::new(Axis::of_wholes("total", &along), y, curves)
}

/// A line for each column of a table of ranges.
pub fn lines(grid: &Grid) -> Plot {
    let figure = |case: &Summary| {
        case.chance
            .as_ref()
            .map_or(case.mean, |chance| 100.0 * chance.to_f64())
    };
    let curves = Vec::from_iter(grid.columns.iter().map(|column| {
        let cells = grid.values.iter().zip(&column.cells);
        let mut points =
            Vec::from_iter(cells.filter_map(|(&value, &cell)| Some((value as f64, figure(cell?)))));
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        Curve {
            name: column.name.clone(),
            points,
        }
    }));
    let mut cases = grid
        .columns
        .iter()
        .flat_map(|column| &column.cells)
        .flatten();
    let heights = curves
        .iter()
        .flat_map(|curve| &curve.points)
        .map(|point| point.1)
        .chain([0.0]);
    let y = match cases.all(|case| case.chance.is_some()) {
        true => Axis::holding("chance", Scale::Percent, heights),
        false => Axis::holding("average", Scale::Any, heights),
    };
    Plot::new(Axis::of_wholes(grid.label, &grid.values), y, curves)
}

/// `view` is one of their [`views`].
pub fn picture(rolls: &[Worked], view: View) -> Picture {
    let mut facts = Vec::new();
    let grid = Grid::of(rolls);
    let chart = match (&grid, view) {
        (Some(grid), View::Lines) => Chart::Plot(lines(grid).into()),
        (Some(grid), _) => Chart::in_blocks(grid.table()),
        (None, View::Table) => Chart::in_blocks(tables::side_by_side(rolls, &totals(rolls))),
        (None, View::Exactly) if rolls.len() == 1 => Chart::Bars(rows(rolls)),
        (None, View::Exactly) => Chart::Rows(rows(rolls)),
        (None, _) => Chart::Plot(cumulative(rolls, relation(view)).into()),
    };
    let title = grid.map_or_else(|| headline(rolls), |grid| grid.title);
    if let Some(only) = Worked::only(rolls) {
        facts.push(meaning(&only.expression));
    }
    facts.extend(with_odds(rolls).flat_map(|(_, solved)| solved.expression.other_readings()));
    let titles = listed(rolls.iter().map(|roll| roll.query.title()), "and");
    let source = format!("The exact odds of {titles}");
    Picture::new(title, facts.join(" "), chart, source)
}

/// A row for each roll.
pub fn picture_of_summary(rolls: &[Worked]) -> Picture {
    let chart = Chart::Tables(vec![tables::by_roll(rolls)]);
    Picture::new(headline(rolls), String::new(), chart, "Exact odds".into())
}
