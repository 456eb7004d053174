//! The doubts and the notes that collected throws give cause for.

use super::collect::{CollectedDie, Collection};
use super::layout::Weight;
use super::options::Remedy;
use super::other_roll;
use super::reading::{DoubtKind, Objection, ReadDie, Reading};
use crate::stats::{Fairness, Tally, Verdict};
use crate::text::{counted, grouped, listed, quoted};
use crate::thrown::{Doubt, Judgement, Throw, ThrownRoll, Throws, with_article};

/// One in this many may be missing, and still pass for a slip.
const SLIPS: u64 = 20;
/// Fewer throws may be alike in two files by chance.
const FEWEST_REPEATED: u64 = 30;

pub fn are_many(some: u64, all: u64) -> bool {
    SLIPS * some > all
}

pub fn weigh(found: Collection) -> Reading {
    let as_they_are = found.is_of_throws.then(|| Remedy::Cells(found.ranges()));
    let (mut dice, mut notes) = (Vec::new(), Vec::<Objection>::new());
    for die in found.dice {
        let (doubts, own_notes) = objections(&die, &found.suspicions, &as_they_are);
        for mut note in own_notes {
            note.remedies.truncate(1);
            if notes.iter().all(|other| other.words != note.words) {
                notes.push(note);
            }
        }
        dice.extend((die.throws.n() > 0).then_some(ReadDie {
            name: die.name,
            throws: die.throws,
            doubts,
            portions: die.portions,
            skipped: die.skipped,
        }));
    }
    Reading {
        dice,
        read_as: found.read_as,
        notes,
        account: found.account,
    }
}

/// The doubts about a die, and the notes.
fn objections(
    die: &CollectedDie,
    suspicions: &[(Weight, Objection)],
    as_they_are: &Option<Remedy>,
) -> (Vec<Objection>, Vec<Objection>) {
    let (roll, tally) = (&die.throws.roll, die.throws.tally());
    let is_biased = seems_biased(&tally, roll);
    let whose =
        (die.name.as_deref()).map_or(String::new(), |name| format!("for {}, ", quoted(name)));
    let (mut doubts, mut notes) = (Vec::new(), Vec::new());
    let note = |words| Objection::new(DoubtKind::Gaps, format!("{whose}{words}"), []);
    if tally.n() == 0 {
        notes.extend(
            (die.skipped > 0).then(|| note(format!("there is no throw of {}", with_article(roll)))),
        );
        return (doubts, notes);
    }
    for (weight, suspicion) in suspicions.iter().cloned() {
        match (weight, is_biased) {
            (Weight::Note, _) | (Weight::DoubtOrNote, false) => notes.push(suspicion),
            (Weight::DoubtOrNothing, false) => {}
            _ => doubts.push(suspicion),
        }
    }
    doubts.extend(of_missing(die, suspicions, as_they_are));
    for (words, suspect) in suspect_throws(die) {
        if is_biased && !seems_biased(&tally.without(&suspect), roll) {
            let words = words + ", and the die is biased only with those";
            doubts.push(Objection::new(DoubtKind::Gaps, words, as_they_are.clone()));
        } else {
            notes.push(note(words + ", and those were read"));
        }
    }
    if has_repeats(die) {
        let words = "one of the sheets or files counts throws of the others again";
        doubts.push(Objection::new(DoubtKind::Repeats, words, []));
    }
    if doubts.is_empty() {
        doubts.extend(of_another_roll(die));
    }
    doubts.dedup();
    for doubt in &mut doubts {
        doubt.words.insert_str(0, &whose);
    }
    (doubts, notes)
}

/// People leave a cell blank for the blank face of a Fate die, and a blank cell is no throw.
fn has_lost_its_blanks(die: &CollectedDie) -> bool {
    let roll = &die.throws.roll;
    if !roll.is_fate_die() || die.throws.ordered.is_empty() || die.is_pointed_at {
        return false;
    }
    let tally = die.throws.tally();
    tally.count(0) == 0 && seems_biased(&tally, roll)
}

/// Whether all of its throws fit another roll, or those of one sheet or file do.
fn of_another_roll(die: &CollectedDie) -> Option<Objection> {
    let portions = die
        .portions
        .iter()
        .map(|(_, throws)| ("in one of the sheets or files, ", throws));
    [("", &die.throws)]
        .into_iter()
        .chain(portions)
        .find_map(|(which, throws)| {
            let judgement = Judgement::of_counts(&throws.roll, &throws.tally());
            let Doubt::OtherRoll(neighbour) = judgement.doubts().first()? else {
                return None;
            };
            let (words, rival) = (
                format!("{which}{neighbour}"),
                Remedy::Of(neighbour.roll.clone()),
            );
            Some(Objection::new(DoubtKind::OtherRoll, words, [rival]))
        })
}

/// Throws that may never have been made, or meant to be read.
fn suspect_throws(die: &CollectedDie) -> impl Iterator<Item = (String, Tally)> {
    let roll = &die.throws.roll;
    let zeros = Vec::from_iter(roll.throw_showing(0)).repeat(die.zeros as usize);
    let hidden = counted(die.hidden.n(), "throw") + " are in hidden rows";
    let ending = format!(
        "it ends in {} zeros, as a formula shows for blank cells",
        grouped(die.zeros)
    );
    let both = [(hidden, die.hidden.clone()), (ending, roll.tally(&zeros))];
    both.into_iter().filter(|(_, tally)| tally.n() > 0)
}

/// Whether a sheet or file begins as another does, or is the tally of another or of all the rest.
fn has_repeats(die: &CollectedDie) -> bool {
    let all = die.throws.tally();
    let parts = Vec::from_iter(die.portions.iter().map(|(_, it)| (&it.ordered, it.tally())));
    parts.iter().any(|(ordered, tally)| {
        let is_half = tally
            .iter()
            .all(|(total, count)| 2 * count == all.count(total));
        let has_it = |(others, their_tally): &&(&Vec<Throw>, Tally)| match ordered.is_empty() {
            true => all.totals().count() > 3 && (tally == their_tally || is_half),
            false => others.starts_with(ordered),
        };
        // Each has itself.
        tally.n() >= FEWEST_REPEATED && parts.iter().filter(has_it).count() > 1
    })
}

/// Whether the die seems biased, but would not with so many more throws of its rarest faces.
pub fn explain_bias(missing: u64, throws: &Throws) -> bool {
    const MOST_STEPS: u64 = 1_000;
    let (roll, mut filled) = (&throws.roll, throws.tally());
    if !seems_biased(&filled, roll) {
        return false;
    }
    let step = missing.div_ceil(MOST_STEPS).max(1);
    let share = |&(total, count): &(i64, u64)| count as f64 / roll.odds().share(total);
    for _ in 0..missing / step {
        let rarest = filled.iter().min_by(|a, b| share(a).total_cmp(&share(b)));
        rarest
            .into_iter()
            .for_each(|(total, _)| filled.add(total, step));
    }
    !seems_biased(&filled, roll)
}

/// What the counts would be called, were there no doubt.
pub fn seems_biased(tally: &Tally, roll: &ThrownRoll) -> bool {
    Fairness::of(tally, roll.odds()).verdict == Verdict::Biased
}

/// Too many numbers outside the roll to be slips, or gaps that would explain a bias.
fn of_missing(
    die: &CollectedDie,
    suspicions: &[(Weight, Objection)],
    as_they_are: &Option<Remedy>,
) -> Option<Objection> {
    let (roll, n) = (&die.throws.roll, die.throws.n());
    let (outside, rows) = (die.skipped_numbers(), die.outside.len() as u64);
    let has_many_rows = !die.listed.is_empty() && are_many(rows, rows + die.listed.len() as u64);
    if are_many(outside, outside + n) || has_many_rows {
        let (all, outside, roll) = (
            counted(outside + n, "throw"),
            grouped(outside),
            with_article(roll),
        );
        let words =
            format!("{outside} of {all} were skipped, being numbers that {roll} cannot show");
        let layouts = suspicions
            .iter()
            .filter_map(|(_, it)| it.remedies.first().cloned());
        let rivals = layouts.chain(other_roll::of_die(die).map(Remedy::Of));
        return Some(Objection::new(DoubtKind::ManySkipped, words, rivals));
    }
    let (mut causes, mut as_they_are) = (Vec::new(), as_they_are.clone());
    if are_many(die.gaps, die.gaps + n) && explain_bias(die.gaps, &die.throws) {
        let rows = listed(die.gap_rows.iter().take(3.min(die.gaps as usize)), "and");
        causes.push(format!(
            "{} among the others have no throw (such as rows {rows}), and if those were the rarest faces, the die would not be biased",
            counted(die.gaps, "row")
        ));
    }
    if has_lost_its_blanks(die) {
        causes.push(
            "no throw is a 0: blank cells are not read, so write 0 for the blank face".to_owned(),
        );
        as_they_are = None;
    }
    (!causes.is_empty()).then(|| match die.missing {
        0 => Objection::new(DoubtKind::Gaps, causes.join("; "), as_they_are),
        _ => Objection::new(DoubtKind::ManySkipped, causes.join("; "), []),
    })
}
