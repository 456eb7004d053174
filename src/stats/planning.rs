//! How many throws it takes to find a bias, or to rule one out. See `docs/fairness.md`.

use statrs::distribution::{ContinuousCDF, Normal};

use super::distribution::Distribution;
use super::evidence::{EVIDENCE_FOR_BIAS, Frequency, OneFace, ln_evidence};
use super::search;

/// 4 times in 5, a count is no more than this many standard deviations short.
const SHORTFALL: f64 = 0.8416;

/// What throws of one roll can show.
#[derive(Clone, Copy, Debug)]
pub struct TestPlan {
    faces: usize,
    /// The fair chance of the total in which a bias shows soonest.
    commonest: f64,
    /// The fair chance of the total that is pinned down last.
    rarest: f64,
    /// About how many totals are rare enough to be that last one.
    contenders: f64,
}

impl TestPlan {
    pub fn of(fair: &Distribution) -> Self {
        let chances = || {
            fair.shares()
                .iter()
                .map(|&share| Frequency::new(0.0, share).chance)
        };
        let rarest = chances().fold(1.0, f64::min);
        Self {
            faces: fair.totals().count(),
            commonest: chances().fold(0.0, f64::max),
            rarest,
            contenders: chances().map(|chance| (rarest / chance).powi(2)).sum(),
        }
    }

    /// The least multiple of its fair share at which `n` throws catch the commonest total
    /// 4 times in 5.
    pub fn catches(&self, n: u64) -> Option<f64> {
        let is_caught = |multiple| self.is_caught(multiple, n as f64);
        let every_throw = 1.0 / self.commonest;
        is_caught(every_throw).then(|| search::edge(every_throw, 1.0, is_caught))
    }

    /// The throws that catch the commonest total 4 times in 5, if it can have this
    /// multiple of its fair share.
    pub fn throws_to_catch(&self, multiple: f64) -> Option<u64> {
        if multiple * self.commonest > 1.0 {
            return None;
        }
        search::fewest_throws(|n| self.is_caught(multiple, n))
    }

    fn is_caught(&self, multiple: f64, n: f64) -> bool {
        let chance = (multiple * self.commonest).min(1.0);
        let count = n * chance - SHORTFALL * (n * chance * (1.0 - chance)).sqrt();
        count > n * self.commonest
            && !OneFace::new(Frequency::new(count, self.commonest), n, self.faces).allows(1.0)
    }

    /// The throws that bring every total of a typical fair die within `margin` of its share.
    pub fn throws_to_narrow(&self, margin: f64) -> Option<u64> {
        // By luck alone, the luckiest of them lies about this many standard deviations high.
        let luck = Normal::standard().inverse_cdf(1.0 - 0.5 / self.contenders.max(2.0));
        search::fewest_throws(|n| {
            let due = n * self.rarest;
            let count = (due + luck * (due * (1.0 - self.rarest)).sqrt()).min(n);
            let face = OneFace::new(Frequency::new(count, self.rarest), n, self.faces);
            face.observed() < 1.0 + margin && !face.allows(1.0 + margin)
        })
    }
}

/// The throws by which a `loaded` die has usually been called biased, or `None` if it is
/// as good as fair. Its totals must be among the fair ones.
pub fn throws_to_expose(loaded: &Distribution, fair: &Distribution) -> Option<u64> {
    let totals = fair.totals().iter();
    let one_throw: Vec<Frequency> = totals
        .map(|total| Frequency::new(loaded.share(total), fair.share(total)))
        .collect();
    throws_to_prove_bias(&one_throw)
}

/// The throws in all at which counts in these proportions prove a bias.
pub fn throws_to_prove_bias(cells: &[Frequency]) -> Option<u64> {
    search::fewest_throws(|n| ln_evidence(&scaled(cells, n)) >= EVIDENCE_FOR_BIAS.ln())
}

fn scaled(cells: &[Frequency], n: f64) -> Vec<Frequency> {
    let so_far: f64 = cells.iter().map(|cell| cell.count).sum();
    cells
        .iter()
        .map(|cell| Frequency::new(n * (cell.count / so_far), cell.chance))
        .collect()
}
