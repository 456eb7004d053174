//! Evidence that a die is biased, valid however often one looks. See `docs/fairness.md`.

use statrs::distribution::{ContinuousCDF, Normal};
use statrs::function::gamma::{checked_gamma_ur, ln_gamma};

use super::distribution::Distribution;
use super::tally::Tally;

/// By Ville's inequality, a fair die ever reaches this evidence with a chance of at most 1 in 20.
pub const EVIDENCE_FOR_BIAS: f64 = 20.0;
const THROWS_PER_FACE_FOR_A_READING: u64 = 5;
const DOUBTFUL_P: f64 = 0.01;
/// Dirichlet priors for "all faces are off", from wildly to barely.
const CONCENTRATIONS: [f64; 6] = [1.0, 5.0, 20.0, 100.0, 1_000.0, 10_000.0];
/// The prior for "one face is off".
const FACE_CONCENTRATION: f64 = 5.0;
/// Margins around the fair share that are worth throwing on for.
const USEFUL_MARGINS: [f64; 10] = [
    0.5, 0.25, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001, 0.0005,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Biased,
    TooFew,
    Doubtful,
    NoBiasFound,
}

/// Pearson's test, which is only valid for a number of throws fixed beforehand.
#[derive(Clone, Copy, Debug)]
pub struct ChiSquare {
    pub statistic: f64,
    pub p_value: f64,
}

/// One face, in multiples of its fair share.
#[derive(Clone, Copy, Debug)]
pub struct FaceShare {
    pub face: i64,
    pub observed: f64,
    low: f64,
    high: f64,
}

impl FaceShare {
    /// Whether this face's own range leaves out the fair share.
    pub fn is_proven_off(&self) -> bool {
        self.low > 1.0 || self.high < 1.0
    }

    fn gap(&self) -> f64 {
        (self.observed - 1.0).abs()
    }
}

/// Everything that a tally of throws says about its die.
#[derive(Clone, Debug)]
pub struct Fairness {
    pub verdict: Verdict,
    pub log10_evidence: f64,
    pub chi_square: Option<ChiSquare>,
    faces: Vec<FaceShare>,
    n: u64,
}

impl Fairness {
    /// Holds throws against the fair odds of the same totals.
    pub fn of(tally: &Tally, fair: &Distribution) -> Self {
        debug_assert_eq!(tally.totals(), fair.totals());
        let (n, sides) = (tally.n(), tally.totals().count() as f64);
        let ln_evidence = ln_evidence(tally, fair);
        let chi_square = chi_square(tally, fair);
        let verdict = if ln_evidence >= EVIDENCE_FOR_BIAS.ln() {
            Verdict::Biased
        } else if n < THROWS_PER_FACE_FOR_A_READING * tally.totals().count() as u64 {
            Verdict::TooFew
        } else if chi_square.is_some_and(|test| test.p_value < DOUBTFUL_P) {
            Verdict::Doubtful
        } else {
            Verdict::NoBiasFound
        };
        let faces = tally
            .iter()
            .zip(fair.shares())
            .map(|((face, count), &chance)| {
                let (low, high) = OneFace::new(count as f64, n as f64, sides, chance).range();
                FaceShare {
                    face,
                    observed: tally.share(face).to_f64() / chance,
                    low,
                    high,
                }
            });
        Self {
            verdict,
            log10_evidence: ln_evidence / std::f64::consts::LN_10,
            chi_square,
            faces: faces.collect(),
            n,
        }
    }

    /// The least that any face's true share can be, where 1 is fair.
    pub fn share_low(&self) -> f64 {
        self.faces
            .iter()
            .map(|face| face.low)
            .fold(f64::INFINITY, f64::min)
    }

    /// The most that any face's true share can be, where 1 is fair.
    pub fn share_high(&self) -> f64 {
        self.faces.iter().map(|face| face.high).fold(0.0, f64::max)
    }

    pub fn throws_until_a_reading(&self) -> u64 {
        (THROWS_PER_FACE_FOR_A_READING * self.faces.len() as u64).saturating_sub(self.n)
    }

    /// The faces behind a biased or doubtful verdict, furthest off first: those proven
    /// to be off or, failing that, those about as far off as the furthest.
    pub fn standouts(&self) -> Vec<FaceShare> {
        if !matches!(self.verdict, Verdict::Biased | Verdict::Doubtful) {
            return Vec::new();
        }
        let mut faces = self.faces.clone();
        faces.sort_by(|a, b| b.gap().total_cmp(&a.gap()));
        if faces.iter().any(FaceShare::is_proven_off) {
            faces.retain(FaceShare::is_proven_off);
        } else {
            let furthest = faces.iter().map(FaceShare::gap).fold(0.0, f64::max);
            faces.retain(|face| face.gap() >= 0.8 * furthest);
        }
        faces
    }

    /// The next useful margin around the fair share, and roughly how many throws in all
    /// bring every face of a fair die within it.
    pub fn next_step(&self) -> Option<(f64, u64)> {
        let sides = self.faces.len() as f64;
        let present = (self.share_high() - 1.0).max(1.0 - self.share_low());
        let margin = USEFUL_MARGINS
            .into_iter()
            .find(|&margin| margin < 0.9 * present)?;
        // By luck alone, the commonest face lies about this many standard deviations high.
        let luck = Normal::standard().inverse_cdf(1.0 - 0.5 / sides);
        let suffices = |&n: &f64| {
            let count = (n + luck * (n * (sides - 1.0)).sqrt()) / sides;
            OneFace::new(count.min(n), n, sides, 1.0 / sides).range().1 <= 1.0 + margin
        };
        let start = 1.1 * (self.n as f64).max(sides);
        let n = std::iter::successors(Some(start), |n| Some(n * 1.05)).find(suffices)?;
        let two_figures = 10_f64.powf(n.log10().floor() - 1.0);
        Some((
            margin,
            ((n / two_figures).ceil() * two_figures).round() as u64,
        ))
    }
}

/// The likelihood ratio of "this face has some other chance" against a given chance.
struct OneFace {
    hits: f64,
    misses: f64,
    sides: f64,
    fair_chance: f64,
    ln_mixture: f64,
}

impl OneFace {
    fn new(hits: f64, n: f64, sides: f64, fair_chance: f64) -> Self {
        let prior = FACE_CONCENTRATION * sides;
        let ln_mixture = ln_rising(prior * fair_chance, hits)
            + ln_rising(prior * (1.0 - fair_chance), n - hits)
            - ln_rising(prior, n);
        Self {
            hits,
            misses: n - hits,
            sides,
            fair_chance,
            ln_mixture,
        }
    }

    fn ln_ratio(&self, chance: f64) -> f64 {
        self.ln_mixture - self.hits * chance.ln() - self.misses * (-chance).ln_1p()
    }

    /// The chances that are not ruled out, in multiples of the fair one.
    fn range(&self) -> (f64, f64) {
        let ruled_out = (2.0 * EVIDENCE_FOR_BIAS * self.sides).ln();
        // The ratio is convex and least at the observed share, so each side has one crossing.
        let edge = |mut outside: f64| {
            let mut inside = self.hits / (self.hits + self.misses);
            for _ in 0..60 {
                let middle = inside.midpoint(outside);
                if self.ln_ratio(middle) < ruled_out {
                    inside = middle;
                } else {
                    outside = middle;
                }
            }
            inside
        };
        let low = if self.hits > 0.0 { edge(0.0) } else { 0.0 };
        let high = if self.misses > 0.0 { edge(1.0) } else { 1.0 };
        (low / self.fair_chance, high / self.fair_chance)
    }
}

/// Each total's count, with its fair chance.
fn cells<'a>(tally: &'a Tally, fair: &'a Distribution) -> impl Iterator<Item = (f64, f64)> + 'a {
    tally
        .counts()
        .iter()
        .zip(fair.shares())
        .map(|(&count, &chance)| (count as f64, chance))
}

fn ln_evidence(tally: &Tally, fair: &Distribution) -> f64 {
    let (n, sides) = (tally.n() as f64, tally.totals().count() as f64);
    let all_faces = CONCENTRATIONS.map(|concentration| {
        let prior = concentration * sides;
        let ln_counts: f64 = cells(tally, fair)
            .map(|(count, chance)| ln_rising(prior * chance, count) - count * chance.ln())
            .sum();
        ln_counts - ln_rising(prior, n)
    });
    let one_face: Vec<f64> = cells(tally, fair)
        .map(|(count, chance)| OneFace::new(count, n, sides, chance).ln_ratio(chance))
        .collect();
    ln_mean(&[ln_mean(&all_faces), ln_mean(&one_face)])
}

/// On an uneven roll, the totals that are expected less than once count as one.
fn chi_square(tally: &Tally, fair: &Distribution) -> Option<ChiSquare> {
    let n = tally.n() as f64;
    let is_even = fair.is_even();
    let (mut classes, rare): (Vec<_>, Vec<_>) = cells(tally, fair)
        .map(|(count, chance)| (count, n * chance))
        .partition(|&(_, due)| is_even || due >= 1.0);
    classes.extend(
        rare.into_iter()
            .reduce(|sum, (count, due)| (sum.0 + count, sum.1 + due)),
    );
    if n == 0.0 || classes.len() < 2 {
        return None;
    }
    let statistic: f64 = classes
        .iter()
        .map(|(count, due)| (count - due).powi(2) / due)
        .sum();
    let freedom = (classes.len() - 1) as f64;
    // The incomplete gamma function is undefined only at a statistic of zero, where p is 1.
    let p_value = checked_gamma_ur(freedom / 2.0, statistic / 2.0).unwrap_or(1.0);
    Some(ChiSquare { statistic, p_value })
}

/// The logarithm of the rising factorial.
fn ln_rising(start: f64, factors: f64) -> f64 {
    ln_gamma(start + factors) - ln_gamma(start)
}

/// The logarithm of the mean of numbers that are given as logarithms.
fn ln_mean(logarithms: &[f64]) -> f64 {
    let largest = logarithms.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let sum: f64 = logarithms.iter().map(|ln| (ln - largest).exp()).sum();
    largest + (sum / logarithms.len() as f64).ln()
}

#[cfg(test)]
mod tests;
