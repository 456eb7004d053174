//! How unlikely it is that honest throws agree with a given stretch, in bits.

use crate::stats::Tally;
use crate::thrown::{Throw, ThrownRoll};

/// An overlap is at least this unlikely: about 19 throws of a d6, or 48 tosses of a coin.
const LEAST_FOR_OVERLAP: f64 = 48.0;
/// However many places there are for a stretch, chance finds one at most once in a million imports.
const MARGIN: f64 = 20.0;
/// Throws beside an overlap that agree this far are part of it.
pub const ENOUGH_TO_GO_ON: f64 = 16.0;

pub struct Surprise {
    /// Of each throw.
    bits: Vec<f64>,
    pub needed: f64,
}

impl Surprise {
    pub fn of_fair(roll: &ThrownRoll) -> Self {
        Self::between(roll, &roll.empty_tally(), &roll.empty_tally())
    }

    /// A face counts as being as likely as it has shown itself, if that is more than is fair, so
    /// the runs of a loaded die surprise little.
    pub fn between(roll: &ThrownRoll, new: &Tally, held: &Tally) -> Self {
        let all = (new.n() + held.n()).max(1) as f64;
        let bits = |(total, count): (i64, u64)| {
            let seen = (count + held.count(total)) as f64 / all;
            let share = roll.odds().share(total).max(seen);
            -share.max(f64::MIN_POSITIVE).log2()
        };
        let places = new.n() as f64 * held.n() as f64;
        Self {
            bits: new.iter().map(bits).collect(),
            needed: LEAST_FOR_OVERLAP.max(places.log2() + MARGIN),
        }
    }

    pub fn of(&self, throws: &[Throw]) -> f64 {
        throws.iter().map(|throw| self.bits[throw.index()]).sum()
    }
}
