//! The charts and pictures of thrown dice.

use jiff::ZonedDateTime;

use super::axis::Axis;
use super::bars::{Bars, MOST_OVERLAYS, Series, Unit};
use super::picture::Picture;
use super::plot::Plot;
use super::ranges::{NamedRange, Ranges};
use crate::stats::average::Average;
use crate::stats::distribution::Distribution;
use crate::stats::evidence::EVIDENCE_FOR_BIAS;
use crate::stats::fairness::FaceShare;
use crate::stats::scatter::{usual_average, usual_counts};
use crate::stats::tally::Tally;
use crate::stats::trail::{self, Look};
use crate::text::{counted, trimmed};
use crate::thrown::neighbour::with_article;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;
use crate::wording::verdict::{JudgedDie, Subject, set};

pub const FAIR_SHARE: &str = "fair share";
pub const ORDINARY_LUCK: &str = "ordinary luck";
const LONG_RUN: &str = "in the long run";
/// Fewer throws in order than this make no line worth plotting.
const FEWEST_PLOTTED: usize = 2;
/// A shorter axis would be marked in fractions of a throw.
const SHORTEST_AXIS: u64 = 30;
/// The picture of a set shows the faces of this many dice.
const MOST_PICTURED: usize = 12;

/// Counts against their fair share and the band of ordinary luck.
pub fn counts(title: impl Into<String>, roll: &ThrownRoll, tally: &Tally) -> Bars {
    labelled(Bars::observed(title, tally), roll)
        .against(FAIR_SHARE, roll.odds())
        .with_band(ORDINARY_LUCK, usual_counts)
}

/// A die's counts, with the faces marked that stand out.
pub fn faces(title: impl Into<String>, die: &JudgedDie) -> Bars {
    counts(title, &die.roll, &die.fairness.tally).with_standouts(&die.standouts())
}

fn labelled(bars: Bars, roll: &ThrownRoll) -> Bars {
    let labels = roll.totals().iter().map(|total| (total, roll.label(total)));
    bars.along(Subject::from(roll).part()).with_labels(labels)
}

/// Each face's share with its range, in multiples of the fair one.
pub fn shares(die: &JudgedDie) -> Ranges {
    let row = |share: &FaceShare| NamedRange {
        name: die.roll.label(share.face),
        value: Some(share.observed),
        range: Some(share.low..=share.high),
        note: String::new(),
        stands_out: die.doubt.is_none() && share.is_proven_off(),
    };
    let rows = die.fairness.faces.iter().map(row).collect();
    Ranges::new("Times its fair share", "so far", LONG_RUN, rows).with_reference("fair", 1.0)
}

/// The evidence and the running average over the throws.
#[derive(Clone, Debug)]
pub struct Course {
    pub evidence: Plot,
    pub average: Plot,
}

impl Course {
    /// Nothing under a doubt, or unless the order of enough of the die's `throws` is known.
    pub fn of(die: &JudgedDie, throws: &Throws) -> Option<Self> {
        let has_order =
            throws.ordered.len() >= FEWEST_PLOTTED && !trail::were_sorted(&throws.ordered);
        if !has_order || die.doubt.is_some() {
            return None;
        }
        let fair = throws.roll.odds();
        let order = throws.ordered.iter().map(|throw| throw.index());
        let looks = trail::looks(&throws.unordered, order, fair);
        let first = throws.unordered.n();
        let last = throws.n().max(first + SHORTEST_AXIS);
        let along = Axis::linear("throws", first as f64..=last as f64);
        Some(Self {
            evidence: evidence(&looks, along.clone()),
            average: running_average(&looks, along, fair),
        })
    }
}

fn evidence(looks: &[Look], along: Axis) -> Plot {
    let powers = || looks.iter().map(|look| look.log10_evidence);
    let lowest = powers().fold(-1.0, f64::min).floor();
    let highest = powers()
        .fold(2.0, f64::max)
        .ceil()
        .min(f64::MAX_10_EXP.into());
    let scale = Axis::logarithmic("evidence", 10_f64.powf(lowest)..=10_f64.powf(highest));
    let point = |look: &Look| (look.throws as f64, 10_f64.powf(look.log10_evidence));
    Plot::new("Evidence of bias", along, scale)
        .with_line("evidence", looks.iter().map(point))
        .with_level(
            format!("biased from {EVIDENCE_FOR_BIAS}"),
            EVIDENCE_FOR_BIAS,
        )
}

fn running_average(looks: &[Look], along: Axis, fair: &Distribution) -> Plot {
    // The first few averages swing too far to set the scale by.
    let reach_of = |look: &Look| {
        let luck = usual_average(look.throws, fair);
        let half_width = (luck.end() - luck.start()) / 2.0;
        half_width.max((look.average - fair.mean).abs())
    };
    let settled = &looks[looks.len() / 10..];
    let reach = 1.1 * settled.iter().map(reach_of).fold(0.0, f64::max);
    let low = (fair.mean - reach).max(fair.totals().lowest() as f64);
    let high = (fair.mean + reach).min(fair.totals().highest() as f64);
    let throws = looks.iter().map(|look| look.throws as f64);
    let averages = looks.iter().map(|look| look.average);
    Plot::new("Average so far", along, Axis::linear("average", low..=high))
        .with_line("average", throws.clone().zip(averages))
        .with_level("fair", fair.mean)
        .with_funnel(ORDINARY_LUCK, throws, |n| usual_average(n as u64, fair))
}

/// The averages of several dice with their ranges, on one axis. Where their rolls differ, that
/// is the gap to the fair average, as a share of the way from the lowest face to the highest.
pub fn averages(dice: &[JudgedDie]) -> Ranges {
    let rows = |place: fn(&JudgedDie, f64) -> f64| {
        let row = |die: &JudgedDie| {
            let Average {
                observed,
                low,
                high,
                ..
            } = die.fairness.average;
            NamedRange {
                name: die.name.clone(),
                value: observed.map(|observed| place(die, observed)),
                range: observed.map(|_| place(die, low)..=place(die, high)),
                note: format!("{}, {}", die.average(), die.label_among(dice.len()).text),
                stands_out: die.stands_out_among(dice.len()),
            }
        };
        dice.iter().map(row).collect()
    };
    match dice {
        [first, others @ ..] if others.iter().all(|die| die.roll == first.roll) => {
            let fair = first.fairness.average.fair;
            Ranges::new("Averages", "average", LONG_RUN, rows(|_, average| average))
                .with_reference(format!("fair {}: {}", first.roll, trimmed(fair, 2)), fair)
        }
        _ => {
            let title = "Averages: off fair, in % of each die's span";
            Ranges::new(title, "% off", LONG_RUN, rows(percent_off)).with_reference("fair", 0.0)
        }
    }
}

fn percent_off(die: &JudgedDie, average: f64) -> f64 {
    let totals = die.roll.totals();
    let span = totals.highest().abs_diff(totals.lowest()).max(1) as f64;
    100.0 * (average - die.fairness.average.fair) / span
}

/// The shares of a few dice of one roll on one chart. More, or different rolls, do not fit on one.
pub fn overlaid_faces(dice: &[JudgedDie]) -> Option<Bars> {
    let (first, others) = dice.split_first()?;
    if others.len() > MOST_OVERLAYS || others.iter().any(|die| die.roll != first.roll) {
        return None;
    }
    let mut bars = labelled(Bars::observed("Shares", &first.fairness.tally), &first.roll)
        .named(&first.name)
        .in_unit(Unit::Shares)
        .against(FAIR_SHARE, first.roll.odds());
    for die in others {
        bars = bars.with_overlay(Series::observed(&die.name, &die.fairness.tally));
    }
    Some(bars)
}

/// One die with its verdict, dated today.
pub fn picture(name: &str, throws: &Throws) -> Picture {
    let die = JudgedDie::of(name, throws);
    let thing = Subject::from(&die.roll).thing();
    let mut picture = Picture::new(format!("{name}: is this {thing} fair?")).with_caption(format!(
        "{}, judged on {}.",
        thrown(&die),
        today()
    ));
    for answer in die.answers().all() {
        picture = picture.with_caption(answer);
    }
    picture = picture.with_chart(faces("What came up", &die));
    match Course::of(&die, throws) {
        Some(course) => picture
            .with_chart(course.average)
            .with_chart(course.evidence),
        None => picture,
    }
}

/// Several dice side by side, dated today.
pub fn picture_of_several(dice: &[JudgedDie]) -> Picture {
    let throws = dice.iter().map(|die| die.fairness.tally.n()).sum();
    let mut picture = Picture::new(set::title(dice)).with_caption(format!(
        "{} in all, judged on {}.",
        counted(throws, "throw"),
        today()
    ));
    for sentence in set::sentences(dice) {
        picture = picture.with_caption(sentence);
    }
    if dice.len() > MOST_PICTURED {
        let note = format!("The counts of the first {MOST_PICTURED} are shown.");
        picture = picture.with_caption(note);
    }
    picture = picture.with_chart(averages(dice));
    for die in dice.iter().take(MOST_PICTURED) {
        picture = picture.with_chart(faces(format!("{}: {}", die.name, thrown(die)), die));
    }
    picture
}

/// "600 throws of a d6".
fn thrown(die: &JudgedDie) -> String {
    let throws = counted(die.fairness.tally.n(), "throw");
    format!("{throws} of {}", with_article(&die.roll))
}

fn today() -> String {
    ZonedDateTime::now().strftime("%-d %B %Y").to_string()
}
