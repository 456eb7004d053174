//! Turns what was collected into a reading, with the doubts and the notes that it gives cause for.

use super::collect::{Collection, Gathered};
use super::layout::{Layout, Role, Weight};
use super::options::Remedy;
use super::other_roll;
use super::reading::{Die, DoubtKind, Note, Objection, Reading};
use crate::stats::fairness::{Fairness, Verdict};
use crate::stats::tally::Tally;
use crate::text::{counted, grouped, listed, quoted};
use crate::thrown::judgement::{Doubt, Judgement};
use crate::thrown::neighbour::with_article;
use crate::thrown::roll::ThrownRoll;

/// One in this many may be missing, and still pass for a slip.
const SLIPS: u64 = 20;
/// A formula shows 0 for a blank cell, and a die hardly shows it so often in a row.
const MANY_ZEROS: u64 = 8;

pub fn are_many(some: u64, all: u64) -> bool {
    SLIPS * some > all
}

pub fn weigh(found: Collection, layout: &Layout) -> Reading {
    let mut reading = Reading {
        dice: Vec::new(),
        read_as: layout.read_as,
        notes: Vec::new(),
        stretches: found.stretches,
        passed_by: found.passed_by,
    };
    let is_of_throws = layout.blocks.iter().any(|block| block.role == Role::Throws);
    let as_they_are = Vec::from_iter(is_of_throws.then(|| Remedy::Cells(reading.ranges())));
    for die in found.dice {
        let mut doubts = Vec::new();
        let of_die = |words: String| {
            die.name.as_ref().map_or(words.clone(), |name| {
                format!("for {}, {words}", quoted(name))
            })
        };
        let mut note = |words: String, remedy: Option<Remedy>| {
            if reading.notes.iter().all(|note| note.words != words) {
                reading.notes.push(Note { remedy, words });
            }
        };
        if die.throws.n() == 0 {
            if die.skipped > 0 {
                note(
                    of_die(format!(
                        "there is no throw of {}",
                        with_article(&die.throws.roll)
                    )),
                    None,
                );
            }
            continue;
        }
        let (roll, tally) = (&die.throws.roll, die.throws.tally());
        let is_biased = seems_biased(&tally, roll);
        for suspicion in &layout.suspicions {
            match (suspicion.weight, is_biased) {
                (Weight::Doubt, _) | (Weight::DoubtOrNote | Weight::DoubtOrNothing, true) => {
                    doubts.push((
                        DoubtKind::OtherLayout,
                        suspicion.words.clone(),
                        suspicion.rivals.clone(),
                    ));
                }
                (Weight::DoubtOrNothing, false) => {}
                _ => note(suspicion.words.clone(), suspicion.rivals.first().cloned()),
            }
        }
        if let Some(words) = many_skipped(&die) {
            let rivals = layout
                .suspicions
                .iter()
                .flat_map(|suspicion| suspicion.rivals.first().cloned());
            doubts.push((
                DoubtKind::ManySkipped,
                words,
                rivals
                    .chain(other_roll::of_die(&die).map(Remedy::Of))
                    .collect(),
            ));
        } else if layout.table.is_some()
            && is_biased
            && are_many(die.gaps, die.gaps + tally.n())
            && !seems_biased(&filled(&tally, die.gaps, roll), roll)
        {
            let kind = if die.skipped > 0 {
                DoubtKind::ManySkipped
            } else {
                DoubtKind::Gaps
            };
            doubts.push((kind, gaps(&die), as_they_are.clone()));
        }
        for (words, suspect) in suspect_throws(&die)
            .into_iter()
            .filter(|_| layout.table.is_some())
        {
            let others = tally
                .iter()
                .map(|(total, count)| count - suspect.count(total));
            if is_biased && !seems_biased(&Tally::of_counts(roll.totals(), others.collect()), roll)
            {
                doubts.push((
                    DoubtKind::Gaps,
                    format!("{words}, and the die is biased only with those"),
                    as_they_are.clone(),
                ));
            } else {
                note(of_die(format!("{words}, and those were read")), None);
            }
        }
        if let (true, [Doubt::OtherRoll(neighbour)]) =
            (doubts.is_empty(), Judgement::of(&die.throws).doubts())
        {
            doubts.push((
                DoubtKind::OtherRoll,
                neighbour.to_string(),
                vec![Remedy::Of(neighbour.roll.clone())],
            ));
        }
        let objection = |(kind, words, remedies)| Objection {
            kind,
            remedies,
            words: of_die(words),
        };
        reading.dice.push(Die {
            doubts: doubts.into_iter().map(objection).collect(),
            name: die.name,
            throws: die.throws,
            skipped: die.skipped,
            portions: Vec::new(),
        });
    }
    reading
        .notes
        .extend(found.labelled.map(|(row, label)| Note {
            remedy: None,
            words: format!("row {row} is labelled {label}, unlike the others, and was read"),
        }));
    reading
}

/// What the counts would be called, were there no doubt.
pub fn seems_biased(tally: &Tally, roll: &ThrownRoll) -> bool {
    Fairness::of(tally, roll.odds()).verdict == Verdict::Biased
}

/// The tally with so many more throws, each of the face that is rarest so far.
pub fn filled(tally: &Tally, throws: u64, roll: &ThrownRoll) -> Tally {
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
    let rows = die
        .gap_rows
        .iter()
        .take(3.min(die.gaps as usize))
        .map(|row| row.to_string());
    let rows = listed(rows.chain((die.gaps > 3).then(|| "more".to_owned())), "and");
    format!(
        "{} among the others have no throw (rows {rows}), and if those were the rarest faces, the die would not be biased",
        counted(die.gaps, "row")
    )
}

/// Throws that may never have been made, or meant to be read.
fn suspect_throws(die: &Gathered) -> Vec<(String, Tally)> {
    let mut suspects = Vec::new();
    if die.hidden.n() > 0 {
        suspects.push((
            format!("{} are in hidden rows", counted(die.hidden.n(), "throw")),
            die.hidden.clone(),
        ));
    }
    if die.last_zeros >= MANY_ZEROS {
        let ordered = &die.throws.ordered;
        let zeros = die
            .throws
            .roll
            .tally(&ordered[ordered.len() - die.last_zeros as usize..]);
        suspects.push((
            format!(
                "it ends in {} zeros, as a formula shows for blank cells",
                grouped(zeros.n())
            ),
            zeros,
        ));
    }
    suspects
}
