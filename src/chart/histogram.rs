//! The charts and the picture of many rolls.

use super::bars::{Bars, Mark};
use super::picture::Picture;
use super::plot::Plot;
use super::{Axis, average};
use crate::odds::Solved;
use crate::rolling::simulation::Milestone;
use crate::runs::{Origin, Run, Theory};
use crate::stats::distribution::Distribution;
use crate::stats::fairness::Fairness;
use crate::stats::scatter::usual_counts;
use crate::stats::tally::Tally;
use crate::text::{counted, grouped};
use crate::wording::histogram::{self, hits, labels, meaning};
use crate::wording::stars::{FACES_HEADING, SUMS_HEADING};
use crate::wording::verdict::Answers;

const EXPECTED: &str = "expected";
const USUAL: &str = "95% of fair runs";
const FUNNEL_POINTS: u32 = 100;

fn bars(title: impl Into<String>, tally: &Tally, expected: &Distribution) -> Bars {
    Bars::observed(title, tally)
        .against(EXPECTED, expected)
        .with_band(USUAL, usual_counts)
}

pub fn faces(tally: &Tally, expected: &Distribution) -> Bars {
    bars(format!("{FACES_HEADING}: faces"), tally, expected).along("face")
}

pub fn sums(tally: &Tally, expected: &Distribution) -> Bars {
    bars(format!("{SUMS_HEADING}: sums"), tally, expected).along("sum")
}

/// The totals of any roll, with those marked that meet its question.
pub fn totals(tally: &Tally, solved: &Solved) -> Bars {
    let mut bars = bars("Totals", tally, &solved.odds)
        .with_labels(labels(&solved.expression))
        .meeting("yes");
    if let Some(answer) = &solved.answer {
        let always = answer.meeting.iter().map(|&part| part == 1.0);
        let totals: Vec<(i64, bool)> = solved.odds.totals().iter().zip(always).collect();
        for alike in totals.chunk_by(|a, b| a.1 == b.1) {
            let (first, always_meets) = alike[0];
            let (last, _) = alike[alike.len() - 1];
            if always_meets {
                bars = bars.with_mark(first..=last, Mark::Meets);
            }
        }
    }
    bars
}

/// The totals against another roll's odds, with those marked that stand out.
pub fn judged(other: &Solved, fairness: &Fairness) -> Bars {
    Bars::observed("Totals", &fairness.tally)
        .against(format!("fair {}", other.expression), &other.odds)
        .with_band(USUAL, usual_counts)
        .with_standouts(&fairness.standouts())
}

/// How a run came to where it is, for its two plots.
pub struct Course<'a> {
    points: Vec<Milestone>,
    expected: &'a Distribution,
    /// The end of the axis.
    reach: f64,
}

impl<'a> Course<'a> {
    /// The milestones must be against `expected`.
    pub fn new(
        milestones: &[Milestone],
        now: &Tally,
        expected: &'a Distribution,
        asked_for: u64,
    ) -> Self {
        let mut points = milestones.to_vec();
        if now.n() > points.last().map_or(0, |last| last.rolls) {
            points.push(Milestone::of(now, expected.shares()));
        }
        // The axis grows with a long run, so that its start is not squeezed from the outset.
        let next_power = 10_f64.powf((now.n().max(1_000) as f64).log10().ceil());
        Self {
            points,
            expected,
            reach: next_power.min(asked_for as f64).max(10.0),
        }
    }

    fn rolls(&self) -> Axis {
        Axis::logarithmic("rolls", 1.0..=self.reach)
    }

    fn line(&self, figure: fn(&Milestone) -> f64) -> impl Iterator<Item = (f64, f64)> {
        let points = self.points.iter();
        points.map(move |point| (point.rolls as f64, figure(point)))
    }

    /// The average so far, closing in on the expected one.
    pub fn average(&self) -> Plot {
        let length = |step| (self.reach.powf(f64::from(step) / f64::from(FUNNEL_POINTS))).round();
        let lengths = Vec::from_iter((0..=FUNNEL_POINTS).map(length));
        let averages = Vec::from_iter(self.line(|point| point.average));
        average::plot(&averages, self.rolls(), &lengths, self.expected, EXPECTED)
    }

    /// The distance of all shares from the expected ones, which falls like 1/√n.
    pub fn distance(&self) -> Plot {
        let usual = 1.0 / self.reach.sqrt();
        let floor = 10_f64.powf((usual / 2.0).log10().floor());
        Plot::new(
            "Distance from theory",
            self.rolls(),
            Axis::logarithmic("distance", floor..=1.0),
        )
        .with_guide("1/√rolls", [(1.0, 1.0), (self.reach, usual)])
        .with_line("distance", self.line(|point| point.distance))
    }
}

/// A picture's title and first lines, for charts to be added to. `name` is that of the roll.
pub fn heading(name: &str, run: Run) -> Picture {
    let source = match (run.origin, run.short_of()) {
        (Origin::Thrown { file }, _) => format!("Thrown by hand, and read from {file}."),
        (Origin::Simulated { seed, .. }, None) => format!("Simulated with seed {seed}."),
        (Origin::Simulated { seed, .. }, Some(asked_for)) => {
            format!(
                "Simulated with seed {seed}, and stopped short of {}.",
                grouped(asked_for)
            )
        }
    };
    let totals = run.totals();
    let average = histogram::average(&totals.tally, totals.expected);
    let mut picture = Picture::new(format!("{} of {name}", counted(run.rolls(), "roll")))
        .with_caption(format!("{source} {average}."));
    if let Some((other, fairness)) = run.against() {
        picture
            .captions
            .extend(Answers::new(&*other.odds, &fairness).all().cloned());
    } else {
        picture
            .captions
            .extend(run.theory.expression().map(meaning));
        picture
            .captions
            .extend(hits(run.theory, run.counts).map(|hits| hits + "."));
    }
    picture
}

pub fn picture(run: Run) -> Picture {
    let (name, tally) = (run.theory.name(), &run.totals().tally);
    let mut picture = match run.theory {
        Theory::Pair { sums: odds, .. } => heading(&name, run).with_chart(sums(tally, odds)),
        Theory::Own(solved) => heading(&name, run).with_chart(totals(tally, solved)),
        Theory::Against(_, other) => heading(&format!("{name}, against {}", other.expression), run)
            .with_chart(judged(other, &Fairness::of(tally, &other.odds))),
        Theory::Unknown(_) => heading(&name, run).with_chart(Bars::observed("Totals", tally)),
    };
    if let Some(part) = run.faces()
        && let Some(expected) = part.expected
    {
        picture = picture.with_chart(faces(&part.tally, expected));
    }
    match (run.origin, run.theory.odds()) {
        (Origin::Simulated { milestones, .. }, Some(odds)) if !milestones.is_empty() => {
            picture.with_chart(Course::new(milestones, tally, odds, tally.n()).average())
        }
        _ => picture,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::of_dice;
    use crate::rolling::pairs::{Pair, PairTally};
    use crate::rolling::seed::Seed;
    use crate::rolling::sides::Sides;

    #[test]
    fn a_picture_says_where_its_rolls_came_from() {
        let mut tally = PairTally::new(Sides::D6);
        tally.add(Pair(2, 6), 3);
        let (theory, counts) = (&Theory::pair(Sides::D6), &tally.into());
        let picture_from = |origin| {
            picture(Run {
                theory,
                counts,
                origin,
            })
        };
        let thrown = picture_from(Origin::Thrown { file: "3b.txt" });
        assert_eq!(thrown.title, "3 rolls of two d6");
        assert_eq!(
            thrown.captions,
            ["Thrown by hand, and read from 3b.txt. Average 8.00, expected 7."]
        );
        let stopped = Origin::Simulated {
            seed: Seed(42),
            asked_for: 1_000,
            milestones: &[],
        };
        let caption = &picture_from(stopped).captions[0];
        assert!(caption.starts_with("Simulated with seed 42, and stopped short of 1,000."));
    }

    #[test]
    fn the_totals_that_meet_a_question_are_marked() {
        let marks = |text: &str| {
            let solved = crate::odds::solve(&text.parse().unwrap()).unwrap();
            totals(&Tally::new(solved.odds.totals()), &solved).marks
        };
        assert_eq!(marks("2d6 >= 10"), [(10..=12, Mark::Meets)]);
        // Below 4, the other die decides too.
        assert_eq!(marks("d6 >= d4"), [(4..=6, Mark::Meets)]);
    }

    #[test]
    fn the_funnel_narrows_around_the_expected_average() {
        let odds = of_dice(2, 6);
        let plot = Course::new(&[], &Tally::new(odds.totals()), &odds, 100).average();
        let funnel = plot.funnel.unwrap();
        // 1.96 times a spread of 2.415, over the root of 100.
        assert!((funnel.high.at(1.0).unwrap() - plot.y.place(7.4734)).abs() < 1e-4);
        assert!((funnel.low.at(1.0).unwrap() - plot.y.place(6.5266)).abs() < 1e-4);
        assert!(funnel.high.points.is_sorted_by(|a, b| a.1 >= b.1));
    }
}
