//! Evidence that a die is biased, valid however often one looks. See `docs/fairness.md`.

use statrs::distribution::{ContinuousCDF, Normal};
use statrs::function::gamma::{checked_gamma_ur, ln_gamma};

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
    pub face: u32,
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
    pub fn of(tally: &Tally) -> Self {
        let (n, sides) = (tally.n(), tally.width() as f64);
        let ln_evidence = ln_evidence(tally);
        let chi_square = chi_square(tally);
        let verdict = if ln_evidence >= EVIDENCE_FOR_BIAS.ln() {
            Verdict::Biased
        } else if n < THROWS_PER_FACE_FOR_A_READING * tally.width() as u64 {
            Verdict::TooFew
        } else if chi_square.is_some_and(|test| test.p_value < DOUBTFUL_P) {
            Verdict::Doubtful
        } else {
            Verdict::NoBiasFound
        };
        let faces = tally.iter().map(|(face, count)| {
            let (low, high) = OneFace::new(count as f64, n as f64, sides).range();
            FaceShare {
                face,
                observed: tally.share(face).to_f64() * sides,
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
            OneFace::new(count.min(n), n, sides).range().1 <= 1.0 + margin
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
    ln_mixture: f64,
}

impl OneFace {
    fn new(hits: f64, n: f64, sides: f64) -> Self {
        let prior = FACE_CONCENTRATION;
        let ln_mixture = ln_rising(prior, hits) + ln_rising(prior * (sides - 1.0), n - hits)
            - ln_rising(prior * sides, n);
        Self {
            hits,
            misses: n - hits,
            sides,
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
        (low * self.sides, high * self.sides)
    }
}

fn ln_evidence(tally: &Tally) -> f64 {
    let (n, sides) = (tally.n() as f64, tally.width() as f64);
    let all_faces = CONCENTRATIONS.map(|prior| {
        let ln_counts: f64 = tally
            .iter()
            .map(|(_, count)| ln_rising(prior, count as f64))
            .sum();
        n * sides.ln() + ln_counts - ln_rising(sides * prior, n)
    });
    let one_face: Vec<f64> = tally
        .iter()
        .map(|(_, count)| OneFace::new(count as f64, n, sides).ln_ratio(1.0 / sides))
        .collect();
    ln_mean(&[ln_mean(&all_faces), ln_mean(&one_face)])
}

fn chi_square(tally: &Tally) -> Option<ChiSquare> {
    let sides = tally.width() as f64;
    let due = Some(tally.n() as f64 / sides).filter(|&due| due > 0.0)?;
    let statistic: f64 = tally
        .iter()
        .map(|(_, count)| (count as f64 - due).powi(2) / due)
        .sum();
    // The incomplete gamma function is undefined only at a statistic of zero, where p is 1.
    let p_value = checked_gamma_ur((sides - 1.0) / 2.0, statistic / 2.0).unwrap_or(1.0);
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
