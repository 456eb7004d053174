//! The charts and cards of real dice.

use jiff::ZonedDateTime;

use super::{Axis, Bars, Chart, NamedRange, Picture, Plot, RANGE_NAME, Ranges, Scale, View};
use crate::stats::{Average, Tally, trail};
use crate::text::{Toned, counted, printable, trimmed};
use crate::thrown::{Judgement, Member, Set, Throws, with_article};
use crate::wording::verdict::{Conclusion, Subject, details, faces, set};

/// A die's counts against what is fair, with the faces marked that are proven to be off.
fn bars(die: &Judgement) -> Bars {
    let (roll, noun) = (&die.roll, Subject::from(&die.roll).part());
    let labels = roll.totals().iter().map(|total| (total, roll.label(total)));
    Bars {
        shows_counts: true,
        odd: die.standouts().iter().map(|share| share.face).collect(),
        labels: labels.collect(),
        ..Bars::observed("", noun, die.tally(), Some(roll.odds()))
    }
}

/// The average so far, inside the range that the text gives at each throw. Otherwise says why not.
pub fn over_time(die: &Judgement, throws: &Throws) -> Result<Plot, &'static str> {
    if die.upheld().is_none() {
        return Err("there is no plot of throws that may have been misread");
    }
    if throws.ordered.len() < 2 || trail::were_sorted(&throws.ordered) {
        return Err("a plot over time needs two or more throws in the order in which they fell");
    }
    let fair = throws.roll.odds();
    let order = throws.ordered.iter().map(|throw| throw.index());
    let looks = trail::looks(&throws.unordered, order, fair);
    let averages = looks
        .iter()
        .filter_map(|(n, average)| Some((*n as f64, average.observed?)));
    let ranges = looks.iter().map(|(n, it)| (*n as f64, it.low, it.high));
    let band = (RANGE_NAME, &Vec::from_iter(ranges)[..]);
    let numbers = throws.unordered.n() as f64..=throws.n() as f64;
    let along = Axis::new("throws", Scale::Whole, numbers);
    let level = (format!("fair {}", trimmed(fair.mean, 2)), fair.mean);
    Ok(Plot::of_average(along, averages.collect(), band, level))
}

/// The averages of several dice, the worst first. Where their rolls differ, each is placed by its
/// gap to the fair average, in percent of the way from its lowest face to its highest.
pub fn averages(set: &Set) -> Ranges {
    let is_of_one_roll = set.is_of_one_roll();
    let place = |die: &Judgement, average: f64| match die.roll.totals() {
        _ if is_of_one_roll => average,
        totals => {
            100.0 * (average - die.roll.odds().mean)
                / totals.highest().abs_diff(totals.lowest()) as f64
        }
    };
    let row = |member: &Member| {
        let (die, label) = (&member.judgement, set::label(member));
        let Average {
            observed,
            low,
            high,
            ..
        } = die.figures().average;
        NamedRange {
            name: printable(&member.name),
            figures: observed
                .map(|observed| (place(die, observed), place(die, low)..=place(die, high))),
            note: Toned::new(
                format!("{}, {}", die.tally().average(2), label.text),
                label.tone,
            ),
        }
    };
    let rows = Vec::from_iter(set.worst_first().map(row));
    let fair = (set.members.first()).map_or(0.0, |first| {
        place(&first.judgement, first.judgement.roll.odds().mean)
    });
    let ends = rows
        .iter()
        .flat_map(|row| &row.figures)
        .flat_map(|(_, range)| [*range.start(), *range.end()]);
    let (name, scale) = match is_of_one_roll {
        true => ("average", Scale::Any),
        false => ("gap to its fair average", Scale::Percent),
    };
    let axis = Axis::holding(name, scale, ends.chain([fair]));
    Ranges { axis, rows, fair }
}

/// One die with its verdict, dated today, or why there is no such picture.
pub fn picture(name: &str, throws: &Throws, view: View) -> Result<Picture, &'static str> {
    let die = Judgement::of(throws);
    let mut conclusion = Conclusion::of(&die);
    let chart = match (view, die.upheld()) {
        (View::OverTime, _) => {
            conclusion.facts =
                details::worth((&die.roll).into(), die.figures()).unwrap_or_default();
            Chart::Plot(over_time(&die, throws)?.into())
        }
        (View::Details, Some(upheld)) => {
            conclusion.facts = details::paragraphs(&die.roll, upheld).join(" ");
            Chart::in_blocks(faces::ranges(&die))
        }
        _ => Chart::Bars(vec![bars(&die)]),
    };
    let (throws, roll) = (counted(throws.n(), "throw"), with_article(&die.roll));
    let source = format!("{name} · {throws} of {roll} · {}", today());
    Ok(Picture::concluding(conclusion, chart, source))
}

/// Several dice side by side, dated today.
pub fn picture_of_set(set: &Set, view: View) -> Picture {
    let tallies = set.members.iter().map(|die| die.judgement.tally());
    let throws = counted(tallies.map(Tally::n).sum::<u64>(), "throw");
    let source = format!("{} · {throws} · {}", set::title(set), today());
    if view == View::Averages {
        let mut ranking = set::ranking(set);
        let (title, chart) = (ranking.remove(0), Chart::Ranges(averages(set)));
        return Picture::new(title, ranking.join(" "), chart, source);
    }
    let conclusion = set::conclusion(set);
    let chart = Chart::Tables(vec![set::table_with_faces(set)]);
    Picture::concluding(conclusion, chart, source)
}

fn today() -> String {
    ZonedDateTime::now().strftime("%-d %B %Y").to_string()
}
