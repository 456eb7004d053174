//! Advice is tried before it is given: a lead becomes a remedy only if it ends without doubts.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::error::ReadError;
use super::options::{Form, Options, Remedy};
use super::reading::{Die, Reading};
use crate::stats::fairness::{Fairness, Verdict};

const MOST_REMEDIES: usize = 3;
/// The most changes that one remedy makes.
const MOST_STEPS: usize = 3;
/// Each trial may read the whole file, so a large one gets fewer.
const FEWEST_TRIALS: usize = 3;
const MOST_TRIALS: usize = 40;
const BYTES_FOR_TRIALS: usize = 100 << 20;

/// Tries leads on one file.
pub struct Adviser<'a> {
    options: &'a Options,
    attempt: &'a dyn Fn(&Options) -> Result<Reading, ReadError>,
    trials_left: usize,
}

/// A remedy that passed its trial.
struct Passed {
    remedy: Remedy,
    /// Tells apart remedies that give different throws.
    outcome: u64,
    /// Whether it takes the numbers for something else, and so makes a biased die of them.
    is_suspect: bool,
}

impl<'a> Adviser<'a> {
    pub fn new(
        options: &'a Options,
        bytes: usize,
        attempt: &'a dyn Fn(&Options) -> Result<Reading, ReadError>,
    ) -> Self {
        let trials = BYTES_FOR_TRIALS / bytes.max(1);
        Self {
            options,
            attempt,
            trials_left: trials.clamp(FEWEST_TRIALS, MOST_TRIALS),
        }
    }

    /// Replaces the leads of each doubt by remedies.
    pub fn settle_doubts(&mut self, reading: &mut Reading) {
        let mut tried: Vec<(Vec<Remedy>, Vec<Remedy>)> = Vec::new();
        for doubt in reading.dice.iter_mut().flat_map(|die| &mut die.doubts) {
            let leads = std::mem::take(&mut doubt.remedies);
            doubt.remedies = match tried.iter().find(|(earlier, _)| *earlier == leads) {
                Some((_, remedies)) => remedies.clone(),
                None => self.remedies(&leads),
            };
            tried.push((leads, doubt.remedies.clone()));
        }
    }

    /// Follows each lead, and the leads that it meets in turn, shortest first.
    pub fn remedies(&mut self, leads: &[Remedy]) -> Vec<Remedy> {
        let mut waiting: VecDeque<Remedy> = leads.iter().cloned().collect();
        let mut tried = vec![self.options.clone()];
        let mut passed: Vec<Passed> = Vec::new();
        while self.trials_left > 0
            && passed.iter().filter(|one| !one.is_suspect).count() < MOST_REMEDIES
            && let Some(lead) = waiting.pop_front()
        {
            let mut options = self.options.clone();
            lead.apply(&mut options);
            if tried.contains(&options) {
                continue;
            }
            self.trials_left -= 1;
            match (self.attempt)(&options) {
                Ok(reading) if reading.doubts().next().is_none() => {
                    if let Some(new) = Passed::of(lead, &reading)
                        && passed.iter().all(|other| other.outcome != new.outcome)
                    {
                        passed.push(new);
                    }
                }
                Ok(reading) => {
                    let further = reading.doubts().flat_map(|doubt| &doubt.remedies);
                    follow(
                        &lead,
                        further.filter(|next| next.roll().is_some()),
                        &mut waiting,
                    );
                }
                Err(error) => follow(&lead, error.remedies.iter(), &mut waiting),
            }
            tried.push(options);
        }
        ranked(passed)
    }
}

/// Queues what `lead` led to. The right roll and keeping dice apart matter most, so their
/// sequels go first.
fn follow<'a>(
    lead: &Remedy,
    further: impl Iterator<Item = &'a Remedy>,
    waiting: &mut VecDeque<Remedy>,
) {
    // Whatever is left after skipping, or after taking the numbers for something else, fits some roll or other.
    let is_last_word = |step: &Remedy| {
        matches!(
            step,
            Remedy::SkipInvalid | Remedy::As(Form::Tally | Form::List)
        )
    };
    let is_sound = |next: &&Remedy| {
        let is_far_fetched = next.roll().is_some() && lead.steps().iter().any(is_last_word);
        !next.overrides(lead) && !is_far_fetched
    };
    let sequels = further.filter(is_sound).map(|next| lead.and(next));
    let sequels: Vec<Remedy> = sequels
        .filter(|all| all.steps().len() <= MOST_STEPS)
        .collect();
    if lead.roll().is_some() || *lead == Remedy::As(Form::Columns) {
        sequels
            .into_iter()
            .rev()
            .for_each(|sequel| waiting.push_front(sequel));
    } else {
        waiting.extend(sequels);
    }
}

fn ranked(mut passed: Vec<Passed>) -> Vec<Remedy> {
    if passed
        .iter()
        .any(|one| one.remedy.roll().is_some() && !one.is_suspect)
    {
        passed.retain(|one| !one.is_suspect);
    }
    // Any column of small numbers fits some smaller die, which says little if another fits this one.
    if passed
        .iter()
        .any(|one| one.remedy.roll().is_none() && !one.is_suspect)
    {
        let ends_in_a_roll = |one: &Passed| matches!(one.remedy.steps(), [_, .., Remedy::Of(_)]);
        passed.retain(|one| !ends_in_a_roll(one));
    }
    passed.sort_by_key(|one| one.is_suspect);
    passed
        .into_iter()
        .take(MOST_REMEDIES)
        .map(|one| one.remedy)
        .collect()
}

impl Passed {
    fn of(remedy: Remedy, reading: &Reading) -> Option<Self> {
        let steps = remedy.steps();
        if steps.contains(&Remedy::SkipInvalid) && reading.dice.iter().any(skips_too_much) {
            return None;
        }
        let reinterprets =
            |step: &Remedy| matches!(step, Remedy::As(Form::List | Form::Tally | Form::Digits));
        let mut hasher = DefaultHasher::new();
        for die in &reading.dice {
            (&die.throws.ordered, die.throws.unordered.counts()).hash(&mut hasher);
        }
        // Two columns or two sheets are two choices, even where they agree.
        if matches!(
            remedy,
            Remedy::Columns(_) | Remedy::Where(..) | Remedy::Sheet(_)
        ) {
            remedy.to_string().hash(&mut hasher);
        }
        Some(Self {
            is_suspect: steps.iter().any(reinterprets)
                && reading.dice.iter().any(Die::seems_biased),
            outcome: hasher.finish(),
            remedy,
        })
    }
}

/// Whether so much is skipped that the file is something else, or what is skipped would
/// explain a bias, as when every 20 is written `crit`.
fn skips_too_much(die: &Die) -> bool {
    // One cell of a tally stands for all throws of its face.
    let may_have_lost_a_face =
        die.throws.ordered.is_empty() && die.throws.unordered.counts().contains(&0);
    if 2 * die.skipped > die.throws.n() || may_have_lost_a_face {
        return true;
    }
    let (mut tally, odds) = (die.throws.tally(), die.throws.roll.odds());
    let shortfall = |&(total, count): &(i64, u64)| count as f64 / odds.share(total);
    let Some((rarest, _)) = tally
        .iter()
        .min_by(|a, b| shortfall(a).total_cmp(&shortfall(b)))
    else {
        return false;
    };
    tally.add(rarest, die.skipped);
    die.seems_biased() && Fairness::of(&tally, odds).verdict != Verdict::Biased
}
