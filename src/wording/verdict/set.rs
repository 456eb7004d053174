//! Several dice side by side.

use super::conclusion::{self, Conclusion, OddFace, side};
use crate::stats::{Fairness, Finding};
use crate::text::{
    Left, Right, Table, Tone, Toned, capitalized, counted, grouped, printable, some_of,
};
use crate::thrown::{Judgement, Member, Set};

/// A reader has patience for a few sentences on which die rolls higher.
const MOST_RANKED: usize = 4;
/// The bars of a die's faces in one cell.
const MOST_BARS: usize = 20;

/// What a set comes to.
pub fn conclusion(set: &Set) -> Conclusion {
    let biased = Vec::from_iter(set.worst_first().filter(|die| die.stands_out));
    let suspects = Vec::from_iter(set.worst_first().filter(|die| die.is_suspect()));
    let whole = match biased.len() {
        0 => "The set as a whole".to_owned(),
        1 => format!("Without {}, the set as a whole", names(&biased)),
        _ => "Without them, the set as a whole".to_owned(),
    };
    let mut conclusion = Conclusion {
        headline: headline(set, &biased),
        tone: if biased.is_empty() {
            Tone::Plain
        } else {
            Tone::Bad
        },
        facts: String::new(),
        advice: match suspects[..] {
            [] => String::new(),
            _ => format!("Throw {} some more.", names(&suspects)),
        },
    };
    match together(set) {
        Some((finding, Some(cause))) if biased.is_empty() => {
            conclusion.headline = format!("{whole} {finding}");
            (conclusion.tone, conclusion.facts) = (Tone::Bad, cause);
        }
        Some((finding, Some(cause))) => conclusion.facts = format!("{whole} {finding}. {cause}"),
        Some((finding, None)) => conclusion.facts = format!("{whole} {finding}."),
        None => {}
    }
    conclusion
}

fn headline(set: &Set, biased: &[&Member]) -> String {
    let tested = set.members.iter().filter(|die| die.judgement.is_tested());
    match (biased, tested.count()) {
        ([die], _) => {
            let odd = OddFace::of((&die.judgement.roll).into(), die.judgement.figures());
            format!("{} {}", names(biased), odd.bias())
        }
        ([_, ..], _) => format!("{} are biased", names(biased)),
        (_, 0) => "No die has a verdict of its own yet".to_owned(),
        _ if set.members.iter().any(Member::is_suspect) => {
            "No one die is shown to be biased so far".to_owned()
        }
        (_, all) if all == set.members.len() => "No bias found in any one die so far".to_owned(),
        _ => "No bias found so far in the dice that have a verdict".to_owned(),
    }
}

/// What the pooled throws show, as the end of a sentence, and for a fault where it may come from.
fn together(set: &Set) -> Option<(String, Option<String>)> {
    const CAUSE: &str = "The cause may be the mould, the hand or the table.";
    let die = set.together.as_ref()?;
    let fairness = die.upheld()?;
    let shared =
        |what: String, is_high: bool, others: String, excess: &dyn Fn(&Fairness) -> f64| {
            let sign = if is_high { 1.0 } else { -1.0 };
            let pooled = set.pooled().map(|die| die.judgement.figures());
            let thrown = Vec::from_iter(pooled.filter(|figures| figures.tally.n() > 0));
            let alike = thrown.iter().filter(|die| sign * excess(die) > 0.0).count();
            let (way, all) = (if is_high { "high" } else { "low" }, thrown.len());
            Some(format!(
                "{what} is {way} on {alike} of {all} dice.{others} {CAUSE}"
            ))
        };
    Some(match fairness.finding() {
        Finding::Biased => {
            let odd = OddFace::of((&die.roll).into(), fairness);
            let excess = |figures: &Fairness| {
                figures.tally.share(odd.face).to_f64() - die.roll.odds().share(odd.face)
            };
            let face = capitalized(&die.roll.label(odd.face));
            let others = conclusion::others_off(&odd, fairness);
            (odd.bias(), shared(face, odd.is_high, others, &excess))
        }
        Finding::Leans(lean) => {
            let excess = |figures: &Fairness| {
                figures.average.observed.unwrap_or_default() - figures.average.fair
            };
            let is_high = excess(fairness) > 0.0;
            let cause = shared("The average".to_owned(), is_high, String::new(), &excess);
            (format!("rolls {}", side(lean)), cause)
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
    let dice = counted(set.members.len(), "die");
    match &set.members[..] {
        [first, _, ..] if set.is_of_one_roll() => format!("{dice}, all {}", first.judgement.roll),
        _ => dice,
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
            die.judgement.tally().average(2),
        ];
        table.push(figures.map(Toned::from).into_iter().chain([label(die)]));
    }
    table
}

/// The same with each die's faces as small bars, on which half the height is fair. They take the
/// room of the roll, where the [`title`] names that.
pub fn table_with_faces(set: &Set) -> Table {
    let mut table = table(set);
    if set.members.len() > 1 && set.is_of_one_roll() {
        table.remove_column(1);
    }
    let faces = |die: &Member| Toned::new(small_bars(&die.judgement), Tone::Accent);
    table.push_column("Faces", set.worst_first().map(faces));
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

pub fn label(die: &Member) -> Toned {
    match die.judgement.is_biased() && !die.stands_out {
        true => Toned::new("looks biased", Tone::Warning),
        false => conclusion::label(&die.judgement),
    }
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
        let name = printable(&die.name);
        (!lower.is_empty()).then(|| format!("{name} rolls higher than {}.", names(&lower)))
    };
    let mut sentences = Vec::from_iter(highest_first.into_iter().filter_map(sentence));
    if sentences.len() > MOST_RANKED + 1 {
        let unnamed = grouped(sentences.drain(MOST_RANKED..).count());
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

fn names(dice: &[&Member]) -> String {
    some_of(dice.iter().map(|die| printable(&die.name)), "and")
}
