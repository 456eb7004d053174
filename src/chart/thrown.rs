//! The charts and pictures of thrown dice.

use jiff::ZonedDateTime;

use super::average;
use super::axis::Axis;
use super::bars::{Bars, MOST_OVERLAYS, Series, Unit};
use super::picture::Picture;
use super::plot::Plot;
use super::ranges::{NamedRange, Ranges};
use crate::stats::average::Average;
use crate::stats::evidence::EVIDENCE_FOR_BIAS;
use crate::stats::fairness::FaceShare;
use crate::stats::scatter::usual_counts;
use crate::stats::tally::Tally;
use crate::stats::trail::{self, Look};
use crate::text::{counted, printable, trimmed};
use crate::thrown::judgement::{Judgement, Member};
use crate::thrown::neighbour::with_article;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;
use crate::wording::verdict::{Answers, Subject, set};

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
pub fn faces(title: impl Into<String>, die: &Judgement) -> Bars {
    counts(title, &die.roll, die.tally()).with_standouts(&die.standouts())
}

fn labelled(bars: Bars, roll: &ThrownRoll) -> Bars {
    let labels = roll.totals().iter().map(|total| (total, roll.label(total)));
    bars.along(Subject::from(roll).part()).with_labels(labels)
}

/// Each face's share with its range, in multiples of the fair one.
pub fn shares(die: &Judgement) -> Ranges {
    let row = |share: &FaceShare| NamedRange {
        name: die.roll.label(share.face),
        value: Some(share.observed),
        range: Some(share.low..=share.high),
        note: String::new(),
        stands_out: die.upheld().is_some() && share.is_proven_off(),
    };
    let rows = die.figures().faces.iter().map(row).collect();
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
    pub fn of(die: &Judgement, throws: &Throws) -> Option<Self> {
        let has_order =
            throws.ordered.len() >= FEWEST_PLOTTED && !trail::were_sorted(&throws.ordered);
        if !has_order || die.upheld().is_none() {
            return None;
        }
        let fair = throws.roll.odds();
        let order = throws.ordered.iter().map(|throw| throw.index());
        let looks = trail::looks(&throws.unordered, order, fair);
        let first = throws.unordered.n();
        let last = throws.n().max(first + SHORTEST_AXIS);
        let along = Axis::linear("throws", first as f64..=last as f64);
        let averages = Vec::from_iter(looks.iter().map(|look| (look.throws as f64, look.average)));
        let lengths = Vec::from_iter(averages.iter().map(|&(throws, _)| throws));
        Some(Self {
            evidence: evidence(&looks, along.clone()),
            average: average::plot(&averages, along, &lengths, fair, "fair"),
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

/// The averages of several dice with their ranges, on one axis. Where their rolls differ, that
/// is the gap to the fair average, as a share of the way from the lowest face to the highest.
pub fn averages(dice: &[Member]) -> Ranges {
    let rows = |place: fn(&Judgement, f64) -> f64| {
        let row = |member: &Member| {
            let die = &member.judgement;
            let Average {
                observed,
                low,
                high,
                ..
            } = die.figures().average;
            NamedRange {
                name: printable(&member.name),
                value: observed.map(|observed| place(die, observed)),
                range: observed.map(|_| place(die, low)..=place(die, high)),
                note: format!(
                    "{}, {}",
                    set::average(member),
                    set::label(member, dice.len()).text
                ),
                stands_out: member.stands_out,
            }
        };
        dice.iter().map(row).collect()
    };
    match dice {
        [first, others @ ..]
            if others
                .iter()
                .all(|die| die.judgement.roll == first.judgement.roll) =>
        {
            let first = &first.judgement;
            let fair = first.figures().average.fair;
            Ranges::new("Averages", "average", LONG_RUN, rows(|_, average| average))
                .with_reference(format!("fair {}: {}", first.roll, trimmed(fair, 2)), fair)
        }
        _ => {
            let title = "Averages: off fair, in % of each die's span";
            Ranges::new(title, "% off", LONG_RUN, rows(percent_off)).with_reference("fair", 0.0)
        }
    }
}

fn percent_off(die: &Judgement, average: f64) -> f64 {
    let totals = die.roll.totals();
    let span = totals.highest().abs_diff(totals.lowest()).max(1) as f64;
    100.0 * (average - die.figures().average.fair) / span
}

/// The shares of a few dice of one roll on one chart. More, or different rolls, do not fit on one.
pub fn overlaid_faces(dice: &[Member]) -> Option<Bars> {
    let (first, others) = dice.split_first()?;
    let roll = &first.judgement.roll;
    if others.len() > MOST_OVERLAYS || others.iter().any(|die| die.judgement.roll != *roll) {
        return None;
    }
    let mut bars = labelled(Bars::observed("Shares", first.judgement.tally()), roll)
        .named(printable(&first.name))
        .in_unit(Unit::Shares)
        .against(FAIR_SHARE, roll.odds());
    for die in others {
        bars = bars.with_overlay(Series::observed(
            printable(&die.name),
            die.judgement.tally(),
        ));
    }
    Some(bars)
}

/// One die with its verdict, dated today.
pub fn picture(name: &str, throws: &Throws) -> Picture {
    let die = Judgement::of(throws);
    let thing = Subject::from(&die.roll).thing();
    let mut picture = Picture::new(format!("{name}: is this {thing} fair?")).with_caption(format!(
        "{}, judged on {}.",
        thrown(&die),
        today()
    ));
    for answer in Answers::of(&die).all() {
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
pub fn picture_of_several(dice: &[Member]) -> Picture {
    let throws = dice.iter().map(|die| die.judgement.tally().n()).sum();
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
        let title = format!("{}: {}", printable(&die.name), thrown(&die.judgement));
        picture = picture.with_chart(faces(title, &die.judgement));
    }
    picture
}

/// "600 throws of a d6".
fn thrown(die: &Judgement) -> String {
    let throws = counted(die.tally().n(), "throw");
    format!("{throws} of {}", with_article(&die.roll))
}

fn today() -> String {
    ZonedDateTime::now().strftime("%-d %B %Y").to_string()
}
