//! The charts and the picture of many rolls.

use super::Axis;
use super::bars::{Bars, Mark};
use super::picture::Picture;
use super::plot::Plot;
use crate::odds::{Solved, of_dice};
use crate::rolling::any_roll::RollTally;
use crate::rolling::pairs::PairTally;
use crate::rolling::seed::Seed;
use crate::rolling::simulation::Milestone;
use crate::stats::distribution::Distribution;
use crate::stats::fairness::Fairness;
use crate::stats::scatter::{usual_average, usual_counts};
use crate::stats::tally::Tally;
use crate::text::{counted, grouped};
use crate::wording::histogram::{average, hits, labels, meaning};
use crate::wording::stars::{FACES_HEADING, SUMS_HEADING};
use crate::wording::verdict::Answers;

const EXPECTED: &str = "expected";
const USUAL: &str = "95% of fair runs";
/// The funnel fills the plot from top to bottom at this many rolls.
const FUNNEL_MOUTH: u64 = 4;
const FUNNEL_POINTS: u32 = 100;

/// Where the rolls came from.
#[derive(Clone, Copy, Debug)]
pub enum Origin<'a> {
    Simulated {
        seed: Seed,
        asked_for: u64,
        milestones: &'a [Milestone],
    },
    Thrown {
        file: &'a str,
    },
}

/// Another roll that the totals are held against, and the verdict on that.
#[derive(Clone, Copy, Debug)]
pub struct Against<'a> {
    pub name: &'a str,
    pub odds: &'a Distribution,
    pub fairness: &'a Fairness,
}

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
pub fn judged(against: Against) -> Bars {
    Bars::observed("Totals", &against.fairness.tally)
        .against(format!("fair {}", against.name), against.odds)
        .with_band(USUAL, usual_counts)
        .with_standouts(&against.fairness.standouts())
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
        let mean = self.expected.mean;
        let mouth = usual_average(FUNNEL_MOUTH, self.expected).end() - mean;
        let strays = self.points.iter().map(|point| (point.average - mean).abs());
        let furthest = strays.fold(mouth, f64::max);
        let totals = self.expected.totals();
        let low = (mean - furthest).max(totals.lowest() as f64);
        let high = (mean + furthest).min(totals.highest() as f64);
        let lengths = (0..=FUNNEL_POINTS).map(|step| {
            self.reach
                .powf(f64::from(step) / f64::from(FUNNEL_POINTS))
                .round()
        });
        Plot::new(
            "Average so far",
            self.rolls(),
            Axis::linear("average", low..=high).through(mean),
        )
        .with_level(EXPECTED, mean)
        .with_funnel("ordinary luck", lengths, |rolls| {
            usual_average(rolls as u64, self.expected)
        })
        .with_line("average", self.line(|point| point.average))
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

/// A picture's title and first lines, for charts to be added to.
pub fn heading(name: &str, tally: &Tally, expected: &Distribution, origin: Origin) -> Picture {
    let source = match origin {
        Origin::Thrown { file } => format!("Thrown by hand, and read from {file}."),
        Origin::Simulated {
            seed, asked_for, ..
        } if tally.n() < asked_for => format!(
            "Simulated with seed {seed}, and stopped short of {}.",
            grouped(asked_for)
        ),
        Origin::Simulated { seed, .. } => format!("Simulated with seed {seed}."),
    };
    Picture::new(format!("{} of {name}", counted(tally.n(), "roll")))
        .with_caption(format!("{source} {}.", average(tally, expected)))
}

/// The same, with what the roll means and how its question fared.
pub fn heading_of_roll(solved: &Solved, tally: &RollTally, origin: Origin) -> Picture {
    let picture = heading(&solved.expression.text, &tally.totals, &solved.odds, origin)
        .with_caption(meaning(&solved.expression));
    match hits(solved, tally) {
        Some(hits) => picture.with_caption(hits + "."),
        None => picture,
    }
}

/// Two dice, simulated or thrown.
pub fn picture_of_pairs(tally: &PairTally, origin: Origin) -> Picture {
    let sides = tally.faces.totals().count() as u32;
    let expected = of_dice(2, sides);
    let picture = heading(&format!("two d{sides}"), &tally.sums, &expected, origin)
        .with_chart(sums(&tally.sums, &expected))
        .with_chart(faces(&tally.faces, &of_dice(1, sides)));
    with_course(picture, &tally.sums, &expected, origin)
}

/// Any roll against its own odds.
pub fn picture_of_roll(solved: &Solved, tally: &RollTally, origin: Origin) -> Picture {
    let picture = heading_of_roll(solved, tally, origin).with_chart(totals(&tally.totals, solved));
    with_course(picture, &tally.totals, &solved.odds, origin)
}

/// The roll called `name` against the odds of another.
pub fn picture_against(name: &str, against: Against, origin: Origin) -> Picture {
    let tally = &against.fairness.tally;
    let name = format!("{name}, against {}", against.name);
    let mut picture = heading(&name, tally, against.odds, origin);
    for answer in Answers::new(against.odds, against.fairness).all() {
        picture = picture.with_caption(answer);
    }
    with_course(
        picture.with_chart(judged(against)),
        tally,
        against.odds,
        origin,
    )
}

fn with_course(
    picture: Picture,
    tally: &Tally,
    expected: &Distribution,
    origin: Origin,
) -> Picture {
    match origin {
        Origin::Simulated { milestones, .. } if !milestones.is_empty() => {
            picture.with_chart(Course::new(milestones, tally, expected, tally.n()).average())
        }
        _ => picture,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rolling::pairs::Pair;
    use crate::rolling::sides::Sides;

    #[test]
    fn a_picture_says_where_its_rolls_came_from() {
        let mut tally = PairTally::new(Sides::D6);
        tally.add(Pair(2, 6), 3);
        let thrown = picture_of_pairs(&tally, Origin::Thrown { file: "3b.txt" });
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
        let caption = &picture_of_pairs(&tally, stopped).captions[0];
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
