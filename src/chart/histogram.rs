//! The charts and cards of many rolls.

use super::{Axis, Bars, Chart, Picture, Piles, Plot, Scale, View};
use crate::rolling::{Milestone, Sides};
use crate::runs::{Counted, Origin, Run, Sample, Theory};
use crate::stats::Distribution;
use crate::stats::scatter::usual_average;
use crate::text::{Table, Tone, Toned, capitalized, counted, grouped, trimmed};
use crate::wording::histogram::{self, hits, labels, pairs_making, reading};
use crate::wording::stars::{self, heading};
use crate::wording::verdict::Conclusion;
use crate::wording::verdict::faces::ORDINARY_LUCK;

/// A run of up to this many is shown in counts.
const SMALL_RUN: u64 = 500;
const FUNNEL_POINTS: u32 = 100;
/// The axis of the averages reaches this many of their standard deviations to each side.
const REACH: f64 = 3.0;

/// What a card shows beside the run itself.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    /// The total that the title speaks of, if not the commonest.
    pub total: Option<i64>,
    pub has_bell: bool,
    pub samples: Vec<Sample>,
}

/// The views that a run has.
pub fn views(theory: &Theory, is_simulated: bool) -> Vec<View> {
    let mut views = vec![View::Bars, View::Stars];
    views.extend(theory.sides().map(|_| View::Pairs));
    if is_simulated && theory.odds().is_some() {
        views.extend([View::Average, View::Samples]);
    }
    views
}

/// A chart for each thing that the run counts.
pub fn bars(run: Run, has_bell: bool) -> Vec<Bars> {
    let chart = |part: Counted| {
        let title = match run.theory.expression() {
            Some(roll) => capitalized(&roll.meaning()),
            None if part.noun == "sum" => format!("{}, added", heading(&part)),
            None => heading(&part).to_owned(),
        };
        let bars = Bars {
            shows_counts: run.short_of().unwrap_or(run.rolls()) <= SMALL_RUN,
            bell: part
                .expected
                .filter(|_| has_bell && part.noun != "face")
                .map(|odds| (odds.mean, odds.sd)),
            odd: run
                .against()
                .iter()
                .flat_map(|(_, fairness)| fairness.standouts())
                .map(|share| share.face)
                .collect(),
            ..Bars::observed(title, part.noun, &part.tally, part.expected)
        };
        match run.theory {
            Theory::Own(solved) => bars.of_roll(solved),
            _ => bars,
        }
    };
    run.parts().map(chart).collect()
}

/// The sum of each pair, with those lit that make `sum`.
pub fn pairs(sides: Sides, sum: i64) -> Table {
    let faces = || sides.faces().map(i64::from);
    let headings = ["+".to_owned()]
        .into_iter()
        .chain(faces().map(|face| face.to_string()));
    let mut table = Table::of_figures(headings);
    for first in faces() {
        let tone = |total| {
            if total == sum {
                Tone::Accent
            } else {
                Tone::Plain
            }
        };
        let cell = |second: i64| Toned::new((first + second).to_string(), tone(first + second));
        let lead = Toned::new(first.to_string(), Tone::Quiet);
        table.push([lead].into_iter().chain(faces().map(cell)));
    }
    table
}

/// The average so far, closing in on the expected one.
pub fn average(run: Run, expected: &Distribution) -> Plot {
    let milestones = &run.counts.milestones;
    let now = Some(Milestone::of(&run.counts.totals)).filter(|now| now.rolls > 0);
    let averages = milestones
        .iter()
        .chain(&now)
        .map(|point| (point.rolls as f64, point.average));
    // The axis grows with a long run, so that its start is not squeezed from the outset.
    let reach = run
        .short_of()
        .unwrap_or(run.rolls())
        .clamp(10, run.rolls().max(1_000));
    let reach = 10_f64.powf((reach as f64).log10().ceil());
    let funnel = Vec::from_iter((0..=FUNNEL_POINTS).map(|step| {
        let rolls = reach
            .powf(f64::from(step) / f64::from(FUNNEL_POINTS))
            .round();
        let usual = usual_average(rolls as u64, expected);
        (rolls, *usual.start(), *usual.end())
    }));
    let level = (
        format!("expected {}", trimmed(expected.mean, 2)),
        expected.mean,
    );
    let along = Axis::new("rolls", Scale::Logarithmic, 1.0..=reach);
    Plot::of_average(along, averages.collect(), (ORDINARY_LUCK, &funnel), level)
}

/// A pile of averages for each length of run.
pub fn samples(samples: &[Sample], expected: &Distribution) -> Piles {
    let pile = |sample: &Sample| {
        let runs = counted(sample.averages.len(), "run");
        let name = format!("{runs} of {}", counted(sample.rolls, "roll"));
        let averages = sample.averages.iter().map(|&(_, average)| average);
        (name, Vec::from_iter(averages))
    };
    let piles = Vec::from_iter(samples.iter().map(pile));
    let shortest = samples.iter().map(|sample| sample.rolls).min().unwrap_or(1);
    let reach = REACH * expected.sd / (shortest as f64).sqrt();
    let (lowest, highest) = (
        expected.totals().lowest() as f64,
        expected.totals().highest() as f64,
    );
    let ends = [
        (expected.mean - reach).max(lowest),
        (expected.mean + reach).min(highest),
    ];
    let values = piles
        .iter()
        .flat_map(|(_, averages)| averages)
        .copied()
        .chain(ends);
    Piles {
        axis: Axis::holding("average of a run", Scale::Any, values),
        piles,
        expected: expected.mean,
    }
}

/// `name` is that of the roll, and `view` one of its [`views`].
pub fn picture(name: &str, run: Run, view: View, extras: &Extras) -> Picture {
    let totals = run.totals();
    let commonest = totals.tally.iter().rev().max_by_key(|&(_, count)| count);
    let commonest = commonest.map_or(0, |(total, _)| total);
    let total = extras.total.unwrap_or(commonest);
    let label = run
        .theory
        .expression()
        .and_then(|roll| labels(roll).remove(&total));
    let so_far = histogram::average(&totals.tally, totals.expected);
    let (mut title, mut facts) = match (run.against(), hits(run.theory, run.counts)) {
        (Some((other, fairness)), _) => {
            let conclusion = Conclusion::new(&*other.odds, &fairness);
            let facts = format!("Held against {}. {}", other.expression, conclusion.facts);
            (conclusion.headline, facts)
        }
        (None, Some(hits)) => (hits, format!("{so_far}.")),
        (None, None) => (so_far.clone(), reading(&totals, total, label.as_ref())),
    };
    let chart = match (view, run.theory.sides(), totals.expected) {
        (View::Pairs, Some(sides), _) => {
            let sum = extras.total.unwrap_or(i64::from(sides.get()) + 1);
            (title, facts) = (pairs_making(sum, sides), reading(&totals, sum, None));
            Chart::Tables(vec![pairs(sides, sum)])
        }
        (View::Average, _, Some(odds)) => {
            (title, facts) = (so_far, histogram::CLOSING_IN.to_owned());
            Chart::Plot(average(run, odds).into())
        }
        (View::Samples, _, Some(odds)) => {
            let mean = trimmed(odds.mean, 2);
            title = format!("The averages of runs pile up around {mean}");
            facts = histogram::PILING_UP.to_owned();
            Chart::Piles(samples(&extras.samples, odds))
        }
        (View::Stars, ..) => Chart::Tables(run.parts().map(|part| stars::table(&part)).collect()),
        _ => Chart::Bars(bars(run, extras.has_bell)),
    };
    let origin = match (run.origin, run.short_of()) {
        (Origin::Thrown { file }, _) => format!("thrown by hand · {file}"),
        (Origin::Simulated(seed, _), None) => format!("seed {seed}"),
        (Origin::Simulated(seed, _), Some(asked_for)) => {
            format!("stopped short of {} · seed {seed}", grouped(asked_for))
        }
    };
    let source = format!("{} of {name} · {origin}", counted(run.rolls(), "roll"));
    Picture::new(title, facts, chart, source)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rolling::Seed;
    use crate::rolling::{Pair, PairTally};

    const STOPPED: Origin = Origin::Simulated(Seed(42), 100);

    fn with_three_pairs<T>(origin: Origin, look: impl Fn(Run) -> T) -> T {
        let mut tally = PairTally::new(Sides::D6);
        tally.add(Pair(2, 6), 3);
        look(Run {
            theory: &Theory::pair(Sides::D6),
            counts: &tally.into(),
            origin,
        })
    }

    #[test]
    fn a_picture_says_where_its_rolls_came_from() {
        let card = |run: Run| picture("two d6", run, View::Bars, &Extras::default());
        let thrown = with_three_pairs(Origin::Thrown { file: "3b.txt" }, card);
        assert_eq!(thrown.title, "Average 8.00, expected 7");
        assert_eq!(thrown.source, "3 rolls of two d6 · thrown by hand · 3b.txt");
        assert!(
            with_three_pairs(STOPPED, card)
                .source
                .ends_with("stopped short of 100 · seed 42")
        );
    }

    #[test]
    fn the_funnel_narrows_around_the_expected_average() {
        let plot = with_three_pairs(STOPPED, |run| average(run, run.theory.odds().unwrap()));
        let [low, high] = plot.band.unwrap().map(|edge| edge.points);
        // 1.96 times a spread of 2.415, over the root of 100.
        assert!((high[100].1 - 7.4734).abs() < 1e-4 && (low[100].1 - 6.5266).abs() < 1e-4);
        assert!(high.is_sorted_by(|a, b| a.1 >= b.1));
    }
}
