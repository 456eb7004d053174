//! Several dice side by side.

use super::conclusion::{self, OddFace, side};
use super::details;
use crate::stats::fairness::{Fairness, Finding};
use crate::text::table::Align::{Left, Right};
use crate::text::table::{Cell, Table};
use crate::text::{Tone, capitalized, grouped, listed, printable};
use crate::thrown::judgement::Judgement;
use crate::thrown::set::{Member, Set};

/// A sentence has room for a few names, and a reader for a few such sentences.
const MOST_NAMED: usize = 4;
/// The bars of a die's faces in one cell.
const MOST_BARS: usize = 20;

/// What a set comes to.
#[derive(Clone, Debug)]
pub struct Decision {
    /// A whole sentence.
    pub headline: String,
    pub tone: Tone,
    pub facts: Option<String>,
    /// For the thrower alone, so a picture leaves it out.
    pub advice: Option<String>,
}

impl Decision {
    pub fn of(set: &Set) -> Self {
        let those = |is_one: fn(&Member) -> bool| {
            Vec::from_iter(set.worst_first().filter(|die| is_one(die)))
        };
        let (biased, suspects) = (those(|die| die.stands_out), those(Member::is_suspect));
        let is_untested = |die: &Member| {
            die.judgement
                .upheld()
                .is_none_or(|upheld| upheld.finding() == Finding::TooFew)
        };
        let headline = match &biased[..] {
            [] if set.members.iter().all(is_untested) => {
                "No die has a verdict of its own yet.".to_owned()
            }
            [] if suspects.is_empty() && set.members.iter().any(is_untested) => {
                "No bias found so far in the dice that have a verdict.".to_owned()
            }
            [] if suspects.is_empty() => "No bias found in any one die so far.".to_owned(),
            [] => "No one die is shown to be biased so far.".to_owned(),
            [die] => {
                let odd = OddFace::of((&die.judgement.roll).into(), die.judgement.figures());
                format!(
                    "{} is biased: {} ({}).",
                    printable(&die.name),
                    odd.fault(),
                    odd.against_fair()
                )
            }
            several => format!("{} are biased.", names(several)),
        };
        let whole = match biased.len() {
            0 => "the set as a whole".to_owned(),
            1 => format!("without {}, the set as a whole", names(&biased)),
            _ => "without them, the set as a whole".to_owned(),
        };
        let together = together(set)
            .map(|(finding, cause)| (capitalized(&format!("{whole} {finding}.")), cause));
        let advice =
            (!suspects.is_empty()).then(|| format!("Throw {} some more.", names(&suspects)));
        let (headline, tone, facts) = match (together, biased.is_empty()) {
            (Some((finding, Some(cause))), true) => (finding, Tone::Bad, Some(cause)),
            (Some((finding, Some(cause))), false) => {
                (headline, Tone::Bad, Some(format!("{finding} {cause}")))
            }
            (together, true) => (headline, Tone::Plain, together.map(|(finding, _)| finding)),
            (together, false) => (headline, Tone::Bad, together.map(|(finding, _)| finding)),
        };
        Self {
            headline,
            tone,
            facts,
            advice,
        }
    }
}

/// What the pooled throws show, as the end of a sentence, and for a fault where it may come from.
fn together(set: &Set) -> Option<(String, Option<String>)> {
    const CAUSE: &str = "The cause may be the mould, the hand or the table.";
    let die = set.together.as_ref()?;
    let fairness = die.upheld()?;
    let shared = |what: String, is_high: bool, excess: &dyn Fn(&Fairness) -> f64| {
        let sign = if is_high { 1.0 } else { -1.0 };
        let thrown = || {
            set.pooled()
                .map(|die| die.judgement.figures())
                .filter(|figures| figures.tally.n() > 0)
        };
        let alike = thrown()
            .filter(|figures| sign * excess(figures) > 0.0)
            .count();
        let way = if is_high { "high" } else { "low" };
        Some(format!(
            "{what} is {way} on {} of {} dice. {CAUSE}",
            grouped(alike),
            grouped(thrown().count())
        ))
    };
    Some(match fairness.finding() {
        Finding::Biased => {
            let odd = OddFace::of((&die.roll).into(), fairness);
            let excess = |figures: &Fairness| {
                figures.tally.share(odd.face).to_f64() - die.roll.odds().share(odd.face)
            };
            let cause = shared(capitalized(&die.roll.label(odd.face)), odd.is_high, &excess);
            (
                format!("is biased: {} ({})", odd.fault(), odd.against_fair()),
                cause,
            )
        }
        Finding::Leans(lean) => {
            let excess = |figures: &Fairness| {
                figures.average.observed.unwrap_or_default() - figures.average.fair
            };
            (
                format!("rolls {}", side(lean)),
                shared("The average".to_owned(), excess(fairness) > 0.0, &excess),
            )
        }
        Finding::TooFew => return None,
        Finding::NothingYet => ("shows no bias so far".to_owned(), None),
        Finding::Doubtful | Finding::Within(_) => {
            (format!("is {}", conclusion::label(die).text), None)
        }
    })
}

/// "12 dice", or "12 dice, all d20".
pub fn title(set: &Set) -> String {
    match &set.members[..] {
        [_] => "1 die".to_owned(),
        [first, ..] if set.is_of_one_roll() => format!(
            "{} dice, all {}",
            grouped(set.members.len()),
            first.judgement.roll
        ),
        all => format!("{} dice", grouped(all.len())),
    }
}

/// A row for each die, the worst first.
pub fn table(set: &Set) -> Table {
    let mut table = Table::new([
        ("Name", Left),
        ("Die", Left),
        ("Throws", Right),
        ("Average", Right),
        ("What is known", Left),
    ]);
    for die in set.worst_first() {
        let figures = [
            printable(&die.name),
            die.judgement.roll.to_string(),
            grouped(die.judgement.tally().n()),
            average(die),
        ];
        table.push(figures.map(Cell::from).into_iter().chain([label(die)]));
    }
    table
}

/// The same with each die's faces as small bars, on which half the height is fair.
pub fn table_with_faces(set: &Set) -> Table {
    let mut table = table(set);
    table.push_column(
        "Faces",
        set.worst_first()
            .map(|die| Cell::new(small_bars(&die.judgement), Tone::Accent)),
    );
    table
}

/// The same with the range of each average.
pub fn table_with_ranges(set: &Set) -> Table {
    let mut table = table(set);
    table.push_column(
        "Long-run average",
        set.worst_first()
            .map(|die| details::range(&die.judgement.figures().average)),
    );
    table
}

fn small_bars(die: &Judgement) -> String {
    const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let (counts, shares) = (die.tally().counts(), die.roll.odds().shares());
    let together = counts.len().div_ceil(MOST_BARS);
    let bar = |(counts, shares): (&[u64], &[f64])| {
        let due = die.tally().n() as f64 * shares.iter().sum::<f64>();
        let eighths = (4.0 * counts.iter().sum::<u64>() as f64 / due).round() as usize;
        EIGHTHS[eighths.clamp(1, 8) - 1]
    };
    counts
        .chunks(together)
        .zip(shares.chunks(together))
        .map(bar)
        .collect()
}

pub fn label(die: &Member) -> Cell {
    match die.judgement.is_biased() && !die.stands_out {
        true => Cell::new("looks biased", Tone::Warning),
        false => conclusion::label(&die.judgement),
    }
}

/// A dash without throws.
pub fn average(die: &Member) -> String {
    let mean = die.judgement.tally().mean();
    mean.map_or("-".to_owned(), |mean| mean.fixed(2))
}

/// Which dice roll higher than which, a sentence for each.
pub fn ranking(set: &Set) -> Vec<String> {
    let dice = &set.members;
    let low = |die: &Member| die.judgement.figures().average.low;
    let mut highest_first = Vec::from_iter(dice);
    highest_first.sort_by(|a, b| low(b).total_cmp(&low(a)));
    let sentence = |die: &Member| {
        let lower = Vec::from_iter(
            dice.iter()
                .filter(|other| die.judgement.rolls_higher_than(&other.judgement)),
        );
        (!lower.is_empty()).then(|| {
            format!(
                "{} rolls higher than {}.",
                printable(&die.name),
                names(&lower)
            )
        })
    };
    let mut sentences = Vec::from_iter(highest_first.into_iter().filter_map(sentence));
    if sentences.len() > MOST_NAMED + 1 {
        let unnamed = grouped(sentences.drain(MOST_NAMED..).count());
        sentences.push(format!("{unnamed} more roll higher than some other."));
    }
    if sentences.is_empty() {
        let kind = if set.is_of_one_roll() {
            ""
        } else {
            " of its kind"
        };
        sentences.push(format!(
            "No die is shown to roll higher than another{kind}."
        ));
    }
    sentences
}

/// "a, b, c, d and 7 more".
fn names(dice: &[&Member]) -> String {
    let mut names = Vec::from_iter(dice.iter().take(MOST_NAMED).map(|die| printable(&die.name)));
    if dice.len() > MOST_NAMED {
        names.push(format!("{} more", grouped(dice.len() - MOST_NAMED)));
    }
    listed(names, "and")
}
