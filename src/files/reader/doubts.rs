//! Turns what was collected into a reading, with the doubts and the notes that it gives cause for.

use super::collect::{Collection, Gathered};
use super::layout::{Suspicion, Weight};
use super::options::Remedy;
use super::other_roll;
use super::reading::{DoubtKind, Objection, ReadDie, Reading};
use crate::stats::{Fairness, Tally, Verdict};
use crate::text::{counted, grouped, listed, quoted};
use crate::thrown::{Doubt, Judgement, ThrownRoll, with_article};

/// One in this many may be missing, and still pass for a slip.
const SLIPS: u64 = 20;
/// Fewer throws may be alike in two files by chance.
const FEWEST_REPEATED: usize = 30;

pub fn are_many(some: u64, all: u64) -> bool {
    SLIPS * some > all
}

pub fn weigh(mut found: Collection) -> Reading {
    let (mut dice, mut notes) = (Vec::new(), Vec::new());
    let as_they_are = Vec::from_iter(found.is_of_throws.then(|| Remedy::Cells(found.ranges())));
    for die in std::mem::take(&mut found.dice) {
        let mut scales = Scales {
            die: &die,
            doubts: Vec::new(),
            notes: &mut notes,
        };
        if die.throws.n() > 0 {
            scales.weigh(&found, &as_they_are);
            dice.push(ReadDie {
                doubts: scales.doubts,
                name: die.name,
                throws: die.throws,
                skipped: die.skipped + die.skipped_titles,
                missing: die.skipped,
                portions: die.portions,
            });
        } else if die.skipped > 0 {
            let words = format!("there is no throw of {}", with_article(&die.throws.roll));
            scales.note(scales.of_die(words), None);
        }
    }
    notes.extend(found.labelled.map(|(row, label)| Objection {
        kind: DoubtKind::OtherLayout,
        remedies: Vec::new(),
        words: format!("row {row} is labelled {label}, unlike the others, and was read"),
    }));
    Reading {
        dice,
        notes,
        read_as: found.read_as,
        account: found.account,
        passed_by: found.passed_by,
        skips_labels: found.skips_labels,
    }
}

/// Gathers the doubts about one die.
struct Scales<'a> {
    die: &'a Gathered,
    doubts: Vec<Objection>,
    notes: &'a mut Vec<Objection>,
}

impl Scales<'_> {
    /// `as_they_are` points at the cells that were read.
    fn weigh(&mut self, found: &Collection, as_they_are: &[Remedy]) {
        let die = self.die;
        let (roll, tally) = (&die.throws.roll, die.throws.tally());
        let is_biased = seems_biased(&tally, roll);
        for Suspicion {
            words,
            rivals,
            weight,
        } in &found.suspicions
        {
            match (weight, is_biased) {
                (Weight::Doubt, _) | (Weight::DoubtOrNote | Weight::DoubtOrNothing, true) => {
                    self.doubt(DoubtKind::OtherLayout, words.clone(), rivals.clone())
                }
                (Weight::DoubtOrNothing, false) => {}
                _ => self.note(words.clone(), rivals.first().cloned()),
            }
        }
        if let Some(words) = many_skipped(die) {
            let layouts = found
                .suspicions
                .iter()
                .flat_map(|suspicion| suspicion.rivals.first().cloned());
            let rivals = layouts.chain(other_roll::of_die(die).map(Remedy::Of));
            self.doubt(DoubtKind::ManySkipped, words, rivals.collect());
        } else if are_many(die.gaps, die.gaps + tally.n()) && explain_bias(die.gaps, &tally, roll) {
            match die.skipped {
                0 => self.doubt(DoubtKind::Gaps, gaps(die), as_they_are.to_vec()),
                _ => self.doubt(DoubtKind::ManySkipped, gaps(die), Vec::new()),
            }
        }
        for (words, suspect) in suspect_throws(die).into_iter().filter(|_| found.is_guessed) {
            let others = tally
                .iter()
                .map(|(total, count)| count - suspect.count(total));
            if is_biased && !seems_biased(&Tally::of_counts(roll.totals(), others.collect()), roll)
            {
                let words = format!("{words}, and the die is biased only with those");
                self.doubt(DoubtKind::Gaps, words, as_they_are.to_vec());
            } else {
                self.note(self.of_die(format!("{words}, and those were read")), None);
            }
        }
        if has_repeats(die) {
            let words = "one of the sheets or files counts throws of the others again";
            self.doubt(DoubtKind::Repeats, words.to_owned(), Vec::new());
        }
        for throws in
            std::iter::once(&die.throws).chain(die.portions.iter().map(|(_, throws)| throws))
        {
            if let (true, [Doubt::OtherRoll(neighbour)]) = (
                self.doubts.is_empty(),
                Judgement::of_counts(roll, &throws.tally()).doubts(),
            ) {
                let which = if throws.n() < tally.n() {
                    "in one of the sheets or files, "
                } else {
                    ""
                };
                let rivals = vec![Remedy::Of(neighbour.roll.clone())];
                self.doubt(DoubtKind::OtherRoll, format!("{which}{neighbour}"), rivals);
            }
        }
    }

    fn of_die(&self, words: String) -> String {
        match &self.die.name {
            Some(name) => format!("for {}, {words}", quoted(name)),
            None => words,
        }
    }

    fn doubt(&mut self, kind: DoubtKind, words: String, remedies: Vec<Remedy>) {
        let words = self.of_die(words);
        if self.doubts.iter().all(|doubt| doubt.words != words) {
            self.doubts.push(Objection {
                kind,
                remedies,
                words,
            });
        }
    }

    fn note(&mut self, words: String, remedy: Option<Remedy>) {
        if self.notes.iter().all(|note| note.words != words) {
            self.notes.push(Objection {
                kind: DoubtKind::OtherLayout,
                remedies: Vec::from_iter(remedy),
                words,
            });
        }
    }
}

/// Whether a sheet or file begins as another does, or is the tally of another or of all the rest.
fn has_repeats(die: &Gathered) -> bool {
    let portions = die.portions.iter();
    let parts = Vec::from_iter(portions.map(|(_, throws)| (throws, throws.tally())));
    let all = die.throws.tally();
    let mut pairs =
        (0..parts.len()).flat_map(|one| (0..parts.len()).map(move |other| (one, other)));
    pairs.any(|(one, other)| {
        let ((throws, tally), (others, their_tally)) = (&parts[one], &parts[other]);
        let is_half = || {
            tally
                .iter()
                .all(|(total, count)| 2 * count == all.count(total))
        };
        let is_long = one != other && tally.n() >= FEWEST_REPEATED as u64;
        is_long
            && match throws.ordered.is_empty() {
                true => all.totals().count() > 3 && (tally == their_tally || is_half()),
                false => others.ordered.starts_with(&throws.ordered),
            }
    })
}

/// Whether the die seems biased, but would not with so many more throws of its rarest faces.
pub fn explain_bias(missing: u64, tally: &Tally, roll: &ThrownRoll) -> bool {
    seems_biased(tally, roll) && !seems_biased(&filled(tally, missing, roll), roll)
}

/// What the counts would be called, were there no doubt.
pub fn seems_biased(tally: &Tally, roll: &ThrownRoll) -> bool {
    Fairness::of(tally, roll.odds()).verdict == Verdict::Biased
}

/// The tally with so many more throws, each of the face that is rarest so far.
fn filled(tally: &Tally, throws: u64, roll: &ThrownRoll) -> Tally {
    const MOST_STEPS: u64 = 1_000;
    let (mut tally, step) = (tally.clone(), throws.div_ceil(MOST_STEPS).max(1));
    let shortfall = |&(total, count): &(i64, u64)| count as f64 / roll.odds().share(total);
    for _ in 0..throws / step {
        if let Some((rarest, _)) = tally
            .iter()
            .min_by(|a, b| shortfall(a).total_cmp(&shortfall(b)))
        {
            tally.add(rarest, step);
        }
    }
    tally
}

/// Too many numbers outside the roll to be slips: among the throws, or among a tally's rows.
fn many_skipped(die: &Gathered) -> Option<String> {
    let (outside, rows) = (die.outside(), die.outside.len() as u64);
    let all = outside + die.throws.n();
    let has_many_rows = !die.listed.is_empty() && are_many(rows, rows + die.listed.len() as u64);
    (are_many(outside, all) || has_many_rows).then(|| {
        format!(
            "{} of {} were skipped, being numbers that {} cannot show",
            grouped(outside),
            counted(all, "throw"),
            with_article(&die.throws.roll)
        )
    })
}

fn gaps(die: &Gathered) -> String {
    let rows = listed(die.gap_rows.iter().take(3.min(die.gaps as usize)), "and");
    format!(
        "{} among the others have no throw (such as rows {rows}), and if those were the rarest faces, the die would not be biased",
        counted(die.gaps, "row")
    )
}

/// Throws that may never have been made, or meant to be read.
fn suspect_throws(die: &Gathered) -> Vec<(String, Tally)> {
    let mut suspects = Vec::new();
    if die.hidden.n() > 0 {
        let words = format!("{} are in hidden rows", counted(die.hidden.n(), "throw"));
        suspects.push((words, die.hidden.clone()));
    }
    let roll = &die.throws.roll;
    if let (count @ 1.., Some(zero)) = (die.trailing_zeros(), roll.throw_showing(0)) {
        let mut zeros = roll.empty_tally();
        zeros.add(roll.total(zero), count);
        let count = grouped(count);
        let words = format!("it ends in {count} zeros, as a formula shows for blank cells");
        suspects.push((words, zeros));
    }
    suspects
}
