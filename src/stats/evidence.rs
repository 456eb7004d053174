//! Likelihood ratios of a lopsided die against a fair one. See `docs/fairness.md`.
//!
//! Each is worked out as a deviance plus a small remainder. Differences of log-gammas
//! would be shorter, but have no digits left at 10^15 rolls.

use std::f64::consts::TAU;

use statrs::function::gamma::ln_gamma;

use super::distribution::Distribution;
use super::search;
use super::tally::Tally;

/// By Ville's inequality, a fair die ever reaches this evidence with a chance of at most 1 in 20.
pub const EVIDENCE_FOR_BIAS: f64 = 20.0;
/// No real die is known to have come back from this evidence, as many do from 20.
pub const EVIDENCE_TO_STOP: f64 = 1_000.0;
/// Dirichlet priors for "all faces are off", from wildly to barely.
const CONCENTRATIONS: [f64; 6] = [1.0, 5.0, 20.0, 100.0, 1_000.0, 10_000.0];
/// The prior for "one face is off".
const FACE_CONCENTRATION: f64 = 5.0;
/// Exact odds can be nearer to 0 or 1 than a float can.
const LEAST_CHANCE: f64 = 1e-100;
const GREATEST_CHANCE: f64 = 1.0 - f64::EPSILON;

/// How often a total came up, and its fair chance. A planned count need not be whole.
#[derive(Clone, Copy, Debug)]
pub struct Frequency {
    pub count: f64,
    pub chance: f64,
}

impl Frequency {
    pub fn new(count: f64, chance: f64) -> Self {
        let chance = chance.clamp(LEAST_CHANCE, GREATEST_CHANCE);
        Self { count, chance }
    }

    /// One for each total, from the lowest up.
    pub fn all(tally: &Tally, fair: &Distribution) -> Vec<Self> {
        debug_assert_eq!(tally.totals(), fair.totals());
        let pairs = tally.counts().iter().zip(fair.shares());
        pairs
            .map(|(&count, &chance)| Self::new(count as f64, chance))
            .collect()
    }
}

/// The logarithm of the evidence that the throws are not of a fair die.
pub fn ln_evidence(cells: &[Frequency]) -> f64 {
    let n: f64 = cells.iter().map(|cell| cell.count).sum();
    if n == 0.0 {
        return 0.0;
    }
    let misfit: f64 = cells
        .iter()
        .map(|cell| deviance(cell.count, n * cell.chance))
        .sum();
    let all_faces = CONCENTRATIONS
        .map(|concentration| misfit + ln_least_ratio(cells, n, concentration * cells.len() as f64));
    let one_face: Vec<f64> = cells
        .iter()
        .map(|&cell| OneFace::new(cell, n, cells.len()).ln_ratio(cell.chance))
        .collect();
    ln_mean(&[ln_mean(&all_faces), ln_mean(&one_face)])
}

/// How many throws it took until the evidence first showed a bias. `order` gives each throw as its
/// place among the totals.
///
/// Each ratio of [`ln_evidence`] is also a product with a factor for each throw: the chance that
/// its prior and the earlier throws gave that face, over the fair one. That takes no logarithms.
pub fn first_proof(order: impl Iterator<Item = usize>, fair: &Distribution) -> Option<u64> {
    let chances = Vec::from_iter(
        fair.shares()
            .iter()
            .map(|&share| Frequency::new(0.0, share).chance),
    );
    let faces = chances.len() as f64;
    let weights = CONCENTRATIONS.map(|concentration| concentration * faces);
    let face_weight = FACE_CONCENTRATION * faces;
    let miss_odds = Vec::from_iter(chances.iter().map(|chance| 1.0 / (1.0 - chance)));
    let mut counts = vec![0.0; chances.len()];
    let mut all_faces = [1.0; CONCENTRATIONS.len()];
    let mut one_face = vec![1.0; chances.len()];
    for (earlier, place) in order.enumerate() {
        let n = earlier as f64;
        let seen = counts[place] / chances[place];
        for (ratio, weight) in all_faces.iter_mut().zip(weights) {
            *ratio *= (weight + seen) / (weight + n);
        }
        let scale = 1.0 / (face_weight + n);
        let hit = one_face[place] * (face_weight + seen) * scale;
        for ((ratio, count), odds) in one_face.iter_mut().zip(&counts).zip(&miss_odds) {
            *ratio *= (face_weight + (n - count) * odds) * scale;
        }
        one_face[place] = hit;
        counts[place] += 1.0;
        let mean = |ratios: &[f64]| ratios.iter().sum::<f64>() / ratios.len() as f64;
        // No mean is above its largest, and finding none that large is quicker than adding up.
        let reach = |ratios: &[f64]| {
            ratios
                .iter()
                .fold(false, |any, &ratio| any | (ratio >= EVIDENCE_FOR_BIAS))
        };
        let may_prove = reach(&all_faces) || reach(&one_face);
        if may_prove && mean(&all_faces) + mean(&one_face) >= 2.0 * EVIDENCE_FOR_BIAS {
            return Some(earlier as u64 + 1);
        }
    }
    None
}

/// The likelihood ratio of "this face has some other chance" against a given chance.
#[derive(Clone, Copy, Debug)]
pub struct OneFace {
    cell: Frequency,
    n: f64,
    ln_least_ratio: f64,
    ln_ruled_out: f64,
}

impl OneFace {
    /// One of so many `faces`, after `n` throws.
    pub fn new(cell: Frequency, n: f64, faces: usize) -> Self {
        let others = Frequency::new(n - cell.count, 1.0 - cell.chance);
        let faces = faces as f64;
        Self {
            cell,
            n,
            ln_least_ratio: ln_least_ratio(&[cell, others], n, FACE_CONCENTRATION * faces),
            ln_ruled_out: (2.0 * EVIDENCE_FOR_BIAS * faces).ln(),
        }
    }

    fn ln_ratio(&self, chance: f64) -> f64 {
        let hits = deviance(self.cell.count, self.n * chance);
        let misses = deviance(self.n - self.cell.count, self.n * (1.0 - chance));
        self.ln_least_ratio + hits + misses
    }

    /// Whether the face may have this multiple of its fair share.
    pub fn allows(&self, multiple: f64) -> bool {
        let chance = multiple * self.cell.chance;
        chance <= 1.0 && self.ln_ratio(chance) < self.ln_ruled_out
    }

    /// The multiple of its fair share that the face has had so far.
    pub fn observed(&self) -> f64 {
        self.cell.count / self.n.max(1.0) / self.cell.chance
    }

    /// The least multiple of its fair share that the face may have.
    pub fn low(&self) -> f64 {
        if self.cell.count == 0.0 {
            return 0.0;
        }
        self.edge_towards(f64::MIN_POSITIVE)
    }

    /// The greatest multiple of its fair share that the face may have.
    pub fn high(&self) -> f64 {
        let every_throw = 1.0 / self.cell.chance;
        if self.cell.count == self.n {
            return every_throw;
        }
        self.edge_towards(every_throw)
    }

    /// The ratio is convex and least at the observed share, so each side has one crossing.
    /// Searching by logarithm finds it for the rarest totals too.
    fn edge_towards(&self, outside: f64) -> f64 {
        let inside = self.observed().max(f64::MIN_POSITIVE);
        search::edge(inside.ln(), outside.ln(), |ln| self.allows(ln.exp())).exp()
    }
}

/// The likelihood under a Dirichlet prior worth `weight` fair throws, against the
/// likelihood under the chances that fit the counts best.
fn ln_least_ratio(cells: &[Frequency], n: f64, weight: f64) -> f64 {
    let of_cell = |cell: &Frequency| {
        let prior = weight * cell.chance;
        let blend = (prior + cell.count) / (weight + n);
        gamma_remainder(prior + cell.count)
            - gamma_remainder(prior)
            - deviance(cell.count, n * blend)
            - deviance(prior, weight * blend)
    };
    cells.iter().map(of_cell).sum::<f64>() - gamma_remainder(weight + n) + gamma_remainder(weight)
}

/// `count · ln(count / due) - (count - due)`, without loss where the two are close.
fn deviance(count: f64, due: f64) -> f64 {
    let excess = count - due;
    if count == 0.0 {
        due
    } else if excess.abs() < due / 2.0 {
        count * (excess / due).ln_1p() - excess
    } else {
        count * (count.ln() - due.ln()) - excess
    }
}

/// `ln Γ(x) - (x ln x - x)`, by Stirling's series where that is as good as exact.
fn gamma_remainder(x: f64) -> f64 {
    if x < 30.0 {
        return ln_gamma(x) - x * x.ln() + x;
    }
    let series = 1.0 / (12.0 * x) - 1.0 / (360.0 * x.powi(3)) + 1.0 / (1260.0 * x.powi(5));
    (TAU / x).ln() / 2.0 + series
}

/// The logarithm of the mean of numbers that are given as logarithms.
pub fn ln_mean(logarithms: &[f64]) -> f64 {
    let largest = logarithms.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let sum: f64 = logarithms.iter().map(|ln| (ln - largest).exp()).sum();
    largest + (sum / logarithms.len() as f64).ln()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_first_proof_is_the_first_throw_at_which_the_evidence_is_twenty() {
        let mut random = rand::rngs::StdRng::seed_from_u64(22);
        let mut proven = 0;
        for case in 0..60 {
            let fair = crate::odds::of_dice(1 + case % 2, 2 + case % 7);
            let faces = fair.totals().count();
            let order = Vec::from_iter(
                (0..200).map(|_| random.random_range(0..faces + case as usize % 3) % faces),
            );
            let mut tally = Tally::new(fair.totals());
            let expected = order.iter().position(|&place| {
                tally.add(fair.totals().as_slice()[place], 1);
                ln_evidence(&Frequency::all(&tally, &fair)) >= EVIDENCE_FOR_BIAS.ln()
            });
            assert_eq!(
                first_proof(order.into_iter(), &fair),
                expected.map(|index| index as u64 + 1)
            );
            proven += usize::from(expected.is_some());
        }
        assert!((20..55).contains(&proven), "{proven}");
    }
}
