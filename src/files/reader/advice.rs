//! Advice is tried before it is given: a rival becomes a remedy only if it ends without doubts.

use super::collect::CollectedDie;
use super::doubts::{explain_bias, weigh};
use super::options::{Options, Remedy, Shape};
use super::reading::Reading;
use super::{Document, ReadDie, joined};
use crate::stats::{Fairness, Finding, Tally};

const MOST_REMEDIES: usize = 3;
/// Each trial may read the whole file, so a large one gets fewer.
const MOST_TRIALS: usize = 24;
const BYTES_FOR_TRIALS: usize = 100 << 20;

/// Tries rivals on the files.
pub struct Adviser<'a> {
    documents: &'a [Document],
    options: &'a Options,
    trials_left: usize,
}

/// A remedy that passed its trial.
struct Passed {
    remedy: Remedy,
    /// Tells apart remedies that give different throws.
    outcome: Vec<(Option<String>, Tally)>,
    /// How many cells it reads.
    cells: u64,
    /// Whether it takes the numbers for something else, and so makes a biased die of them.
    is_suspect: bool,
}

impl Passed {
    /// Whether a later one gives the same throws, or only a scrap of what this reads as one die.
    fn covers(&self, later: &Self) -> bool {
        let is_whole = !self.is_suspect && self.outcome.len() == 1 && self.remedy.roll().is_none();
        self.outcome == later.outcome || (is_whole && 2 * later.cells < self.cells)
    }
}

impl<'a> Adviser<'a> {
    pub fn new(documents: &'a [Document], options: &'a Options) -> Self {
        let bytes: usize = documents.iter().map(Document::bytes).sum();
        let trials_left = (BYTES_FOR_TRIALS / bytes.max(1)).clamp(2, MOST_TRIALS);
        Self {
            documents,
            options,
            trials_left,
        }
    }

    /// Replaces the rivals of each doubt by remedies.
    pub fn settle_doubts(&mut self, reading: &mut Reading) {
        let mut tried: Vec<(Vec<Remedy>, Vec<Remedy>)> = Vec::new();
        for doubt in reading.dice.iter_mut().flat_map(|die| &mut die.doubts) {
            let rivals = std::mem::take(&mut doubt.remedies);
            doubt.remedies = match tried.iter().find(|(earlier, _)| *earlier == rivals) {
                Some((_, remedies)) => remedies.clone(),
                None => self.remedies(&rivals),
            };
            tried.push((rivals, doubt.remedies.clone()));
        }
    }

    /// Another roll is advised only if nothing plausible fits the stated one, and never for sums.
    pub fn remedies(&mut self, rivals: &[Remedy]) -> Vec<Remedy> {
        let (rolls, others): (Vec<&Remedy>, Vec<&Remedy>) =
            rivals.iter().partition(|rival| rival.roll().is_some());
        let is_sound = |passed: &Passed| !passed.is_suspect && passed.remedy.roll().is_none();
        let are_sums = self.options.shape == Some(Shape::Sums);
        let mut passed: Vec<Passed> = Vec::new();
        for rival in others.into_iter().chain(rolls) {
            let sound = passed.iter().filter(|passed| is_sound(passed)).count();
            if sound >= MOST_REMEDIES || ((sound > 0 || are_sums) && rival.roll().is_some()) {
                break;
            }
            let new = self.with_one_more(rival);
            passed.extend(new.filter(|new| !passed.iter().any(|other| other.covers(new))));
        }
        if passed.iter().any(is_sound) {
            passed.retain(|passed| passed.remedy.roll().is_none());
        }
        // Another roll that needs a further answer is no likelier than a biased die.
        let is_far_fetched = |remedy: &Remedy| remedy.roll().is_some() && remedy.steps().len() > 1;
        passed.sort_by_key(|passed| passed.is_suspect || is_far_fetched(&passed.remedy));
        passed.truncate(MOST_REMEDIES);
        passed.into_iter().map(|passed| passed.remedy).collect()
    }

    /// The rival alone or, if it leaves a question of its own, with the answer to that.
    fn with_one_more(&mut self, rival: &Remedy) -> Option<Passed> {
        use Remedy::*;
        let further = match self.try_out(rival) {
            Ok(passed) => return Some(passed),
            Err(further) => further,
        };
        let may_follow = |next: &Remedy| match (rival, next) {
            // Whatever is left after skipping fits some roll or other.
            (SkipInvalid, _) | (Of(_), Of(_) | SkipInvalid) => false,
            (_, SkipInvalid | By(_))
            | (Columns(_), Of(_) | As(Shape::List))
            | (As(Shape::Columns), Columns(_)) => true,
            _ => matches!(rival, Of(_) | Sheets(_) | AllSheets | By(_) | Where(..)),
        };
        let mut sequels = further.into_iter().filter(may_follow).take(MOST_REMEDIES);
        sequels.find_map(|next| self.try_out(&rival.and(&next)).ok())
    }

    /// Where it does not pass, the rivals that it meets.
    fn try_out(&mut self, remedy: &Remedy) -> Result<Passed, Vec<Remedy>> {
        let mut options = self.options.clone();
        remedy.apply(&mut options);
        if self.trials_left == 0 || options == *self.options {
            return Err(Vec::new());
        }
        self.trials_left -= 1;
        let found = joined(self.documents, &options).map_err(|error| error.remedies)?;
        let is_scrap = !options.cells.is_empty() && 2 * found.throw_count() < found.passed_by;
        let loses_throws = remedy.steps().contains(&Remedy::SkipInvalid)
            && (found.skipping_misleads || found.dice.iter().any(skips_too_much));
        let reading = weigh(found);
        if is_scrap || loses_throws || reading.doubts().next().is_some() {
            let rivals = reading.doubts().flat_map(|doubt| doubt.remedies.clone());
            return Err(rivals.filter(|rival| rival.roll().is_some()).collect());
        }
        let reinterprets = [Shape::List, Shape::Tally, Shape::Digits].map(Remedy::As);
        let is_biased = |ReadDie { throws, .. }: &ReadDie| {
            let finding = Fairness::of(&throws.tally(), throws.roll.odds()).finding();
            matches!(finding, Finding::Biased | Finding::Leans(_))
        };
        let outcome = |die: &ReadDie| (die.name.clone(), die.throws.tally());
        Ok(Passed {
            is_suspect: remedy.steps().iter().any(|it| reinterprets.contains(it))
                && reading.dice.iter().any(is_biased),
            outcome: reading.dice.iter().map(outcome).collect(),
            cells: reading
                .account
                .iter()
                .filter(|part| part.why.is_none())
                .map(|part| part.range.cells())
                .sum(),
            remedy: remedy.clone(),
        })
    }
}

/// Whether so much is skipped that a scrap is left, or what is skipped would explain a bias, as
/// when every 20 is written `crit`.
fn skips_too_much(die: &CollectedDie) -> bool {
    let throws = &die.throws;
    // One cell of a tally stands for all throws of its face.
    let may_have_lost_a_face = throws.ordered.is_empty() && throws.unordered.counts().contains(&0);
    throws.n() > 0
        && (2 * die.skipped > throws.n()
            || may_have_lost_a_face
            || explain_bias(die.missing, throws))
}
