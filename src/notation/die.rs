//! One die: its faces, and what its suffixes do to the face that it shows.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::rules::Test;

/// An exploding die stops once the chance of going on is below one in this many.
const EXPLOSION_ODDS: u64 = 1_000_000_000_000;
/// A die that would need more rolls than this to reach those odds is refused.
pub const LONGEST_EXPLOSION: u32 = 1_000;

/// Consecutive faces, each of which is there `copies` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaceRun {
    pub first: i64,
    pub last: i64,
    pub copies: u64,
}

impl FaceRun {
    pub fn of(faces: RangeInclusive<i64>) -> Self {
        Self {
            first: *faces.start(),
            last: *faces.end(),
            copies: 1,
        }
    }

    pub fn weight(self) -> u64 {
        (self.last.abs_diff(self.first) + 1).saturating_mul(self.copies)
    }

    /// The parts of the run below `face`, at it and above it.
    fn cut_at(self, face: i64) -> impl Iterator<Item = Self> {
        [(i64::MIN, face - 1), (face, face), (face + 1, i64::MAX)]
            .into_iter()
            .map(move |(low, high)| Self {
                first: self.first.max(low),
                last: self.last.min(high),
                ..self
            })
            .filter(|part| part.first <= part.last)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reroll {
    Once(Test),
    UntilGone(Test),
}

/// Where the further rolls of an exploding die go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    /// `!` and `x`: each is a die of the pool.
    FurtherDice,
    /// `!!`: they are added to the die that exploded.
    SameDie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explosion {
    pub on: Test,
    pub into: Blast,
    /// How often one die can be rolled. The odds and the roller both obey it.
    pub most_rolls: u32,
    /// Whether that is by `xo`, not by the chance of going on.
    pub is_once: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Die {
    /// Without its suffixes: `d6`, `dF`, `coin`, `d{1,1,2}`.
    pub name: String,
    /// In the order in which they were written.
    runs: Vec<FaceRun>,
    sides: u64,
    pub reroll: Option<Reroll>,
    /// A lower face counts as this.
    pub least: Option<i64>,
    pub explosion: Option<Explosion>,
}

impl Die {
    pub fn new(name: impl Into<String>, runs: Vec<FaceRun>) -> Self {
        let weights = runs.iter().map(|run| run.weight());
        Self {
            name: name.into(),
            sides: weights.fold(0, u64::saturating_add),
            runs,
            reroll: None,
            least: None,
            explosion: None,
        }
    }

    pub fn numbered(sides: u32) -> Self {
        Self::new(format!("d{sides}"), vec![FaceRun::of(1..=sides.into())])
    }

    /// How many faces it has, counting those that are alike.
    pub fn sides(&self) -> u64 {
        self.sides
    }

    /// The face at `place`, counted from 0 in the order of writing.
    #[inline]
    pub fn face(&self, mut place: u64) -> i64 {
        for run in &self.runs {
            match place.checked_sub(run.weight()) {
                Some(further) => place = further,
                None if run.copies == 1 => return run.first + place as i64,
                None => return run.first + (place / run.copies) as i64,
            }
        }
        unreachable!("a place is below the number of sides")
    }

    /// Its faces, if they are consecutive, equally likely and taken as they fall.
    pub fn plain_faces(&self) -> Option<RangeInclusive<i64>> {
        match (self.runs.as_slice(), self.reroll, self.least) {
            ([run], None, None) if run.copies == 1 => Some(run.first..=run.last),
            _ => None,
        }
    }

    pub fn explodes_into(&self, blast: Blast) -> bool {
        self.explosion
            .is_some_and(|explosion| explosion.into == blast)
    }

    /// Whether it is told to explode on faces that it does not have.
    pub fn explodes_in_vain(&self) -> bool {
        self.explosion
            .is_some_and(|explosion| self.share_meeting(explosion.on).0 == 0)
    }

    /// What one roll can count as after its reroll and its `min`, with weights. Runs may overlap.
    pub fn outcomes(&self) -> Vec<FaceRun> {
        let mut runs = self.runs.clone();
        if let Some(reroll @ (Reroll::Once(test) | Reroll::UntilGone(test))) = self.reroll {
            let rerolled = weight_meeting(&runs, test);
            runs = cut_at(&runs, test.number);
            for run in &mut runs {
                let stays = u64::from(!test.holds(run.first));
                run.copies *= match reroll {
                    Reroll::Once(_) => stays * self.sides + rerolled,
                    Reroll::UntilGone(_) => stays,
                };
            }
            runs.retain(|run| run.copies > 0);
        }
        if let Some(least) = self.least {
            runs = cut_at(&runs, least);
            for run in runs.iter_mut().filter(|run| run.last < least) {
                *run = FaceRun {
                    copies: run.weight(),
                    ..FaceRun::of(least..=least)
                };
            }
        }
        runs
    }

    pub fn can_show(&self, face: i64) -> bool {
        let outcomes = self.outcomes();
        outcomes
            .iter()
            .any(|run| (run.first..=run.last).contains(&face))
    }

    /// The weight of the outcomes that meet `test`, and that of them all.
    pub fn share_meeting(&self, test: Test) -> (u64, u64) {
        let outcomes = self.outcomes();
        let all = outcomes.iter().map(|run| run.weight()).sum();
        (weight_meeting(&outcomes, test), all)
    }

    /// The rolls after which the chance of still exploding `on` these faces is too small to go on.
    pub fn rolls_to_die_out(&self, on: Test) -> Option<u32> {
        let (exploding, all) = self.share_meeting(on);
        let mut going_on = BigUint::from(EXPLOSION_ODDS);
        let mut out_of = BigUint::from(1_u32);
        (1..=LONGEST_EXPLOSION).find(|_| {
            going_on *= exploding;
            out_of *= all;
            going_on < out_of
        })
    }

    /// How many faces it takes on average to settle this die, rounded down.
    pub fn usual_draws(&self) -> u64 {
        let per_roll = match self.reroll {
            Some(Reroll::UntilGone(test)) => {
                self.sides / (self.sides - weight_meeting(&self.runs, test))
            }
            _ => 1,
        };
        let rolls = self.explosion.map_or(1, |explosion| {
            let (exploding, all) = self.share_meeting(explosion.on);
            (all / (all - exploding).max(1)).min(explosion.most_rolls.into())
        });
        per_roll * rolls
    }
}

/// The same faces, in runs that a test against `face` takes or leaves whole.
fn cut_at(runs: &[FaceRun], face: i64) -> Vec<FaceRun> {
    runs.iter().flat_map(|run| run.cut_at(face)).collect()
}

fn weight_meeting(runs: &[FaceRun], test: Test) -> u64 {
    let parts = cut_at(runs, test.number).into_iter();
    parts
        .filter(|run| test.holds(run.first))
        .map(FaceRun::weight)
        .sum()
}
