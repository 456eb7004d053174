//! What a tally of throws says about its die, however often one looks. See `docs/fairness.md`.

use std::f64::consts::LN_10;

use super::average::{Average, Lean};
use super::chi_square::ChiSquare;
use super::distribution::Distribution;
use super::evidence::{EVIDENCE_FOR_BIAS, Frequency, OneFace, ln_evidence};
use super::planning::{self, TestPlan};
use super::tally::Tally;

const THROWS_PER_FACE_FOR_A_READING: u64 = 5;
const DOUBTFUL_P: f64 = 0.01;

/// The margins around the fair share that a die can be shown to keep, widest first.
const MARGINS: [f64; 6] = [0.5, 0.25, 0.1, 0.05, 0.02, 0.01];
/// The multiples of a fair share that are worth throwing on to catch, grossest first.
const BIASES: [f64; 7] = [2.0, 1.5, 1.25, 1.1, 1.05, 1.02, 1.01];

/// What the counts of the faces say. Scripts rely on these four and their rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Biased,
    TooFew,
    Doubtful,
    NoBiasFound,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Biased => "biased",
            Self::TooFew => "too_few",
            Self::Doubtful => "doubtful",
            Self::NoBiasFound => "no_bias_found",
        }
    }
}

/// The most that is known, from the verdict, the average and the ranges together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Biased,
    Leans(Lean),
    TooFew,
    Doubtful,
    NothingYet,
    /// Nothing speaks against the die, and every face is within this margin of its share.
    Within(f64),
}

/// What more throws would bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Catching a face that has this multiple of its share.
    Catch(f64),
    /// Showing every face to be within this margin of its share.
    Narrow(f64),
    /// Proving a bias, if the counts keep their proportions.
    ProveBias,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextStep {
    pub goal: Goal,
    /// In all, those so far included.
    pub throws: u64,
}

/// One face, in multiples of its fair share.
#[derive(Clone, Copy, Debug)]
pub struct FaceShare {
    pub face: i64,
    pub observed: f64,
    pub low: f64,
    pub high: f64,
    /// How far off its count is, in standard deviations.
    surprise: f64,
}

impl FaceShare {
    fn new(face: i64, cell: Frequency, n: f64, faces: usize) -> Self {
        let one_face = OneFace::new(cell, n, faces);
        let due = n * cell.chance;
        Self {
            face,
            observed: one_face.observed(),
            low: one_face.low(),
            high: one_face.high(),
            surprise: (cell.count - due).abs() / (due * (1.0 - cell.chance)).sqrt(),
        }
    }

    /// Whether this face's own range leaves out the fair share.
    pub fn is_proven_off(&self) -> bool {
        self.low > 1.0 || self.high < 1.0
    }
}

/// Everything that a tally of throws says about its die.
#[derive(Clone, Debug)]
pub struct Fairness {
    pub tally: Tally,
    pub verdict: Verdict,
    pub log10_evidence: f64,
    pub chi_square: Option<ChiSquare>,
    pub average: Average,
    /// From the lowest total up.
    pub faces: Vec<FaceShare>,
    pub plan: TestPlan,
    cells: Vec<Frequency>,
    is_even: bool,
}

impl Fairness {
    /// Holds throws against the fair odds of the same totals.
    pub fn of(tally: &Tally, fair: &Distribution) -> Self {
        let n = tally.n();
        let cells = Frequency::all(tally, fair);
        let ln_evidence = ln_evidence(&cells);
        let chi_square = ChiSquare::of(tally, fair);
        let verdict = if ln_evidence >= EVIDENCE_FOR_BIAS.ln() {
            Verdict::Biased
        } else if n < first_reading(tally) {
            Verdict::TooFew
        } else if chi_square.is_some_and(|test| test.p_value < DOUBTFUL_P) {
            Verdict::Doubtful
        } else {
            Verdict::NoBiasFound
        };
        let faces = (tally.totals().iter().zip(&cells))
            .map(|(face, &cell)| FaceShare::new(face, cell, n as f64, cells.len()))
            .collect();
        Self {
            tally: tally.clone(),
            verdict,
            log10_evidence: ln_evidence / LN_10,
            chi_square,
            average: Average::of(tally, fair),
            faces,
            plan: TestPlan::of(fair),
            cells,
            is_even: fair.is_even(),
        }
    }

    pub fn finding(&self) -> Finding {
        match (self.verdict, self.average.leans()) {
            (Verdict::Biased, _) => Finding::Biased,
            (_, Some(lean)) => Finding::Leans(lean),
            (Verdict::TooFew, None) => Finding::TooFew,
            (Verdict::Doubtful, None) => Finding::Doubtful,
            (Verdict::NoBiasFound, None) => {
                self.within().map_or(Finding::NothingYet, Finding::Within)
            }
        }
    }

    /// The least that any face's true share can be, where 1 is fair.
    pub fn share_low(&self) -> f64 {
        let lows = self.faces.iter().map(|face| face.low);
        lows.fold(f64::INFINITY, f64::min)
    }

    /// The most that any face's true share can be, where 1 is fair.
    pub fn share_high(&self) -> f64 {
        self.faces.iter().map(|face| face.high).fold(0.0, f64::max)
    }

    /// The narrowest of the margins that every face is shown to keep.
    pub fn within(&self) -> Option<f64> {
        let furthest = (self.share_high() - 1.0).max(1.0 - self.share_low());
        MARGINS.into_iter().rfind(|&margin| furthest <= margin)
    }

    /// The least multiple of its share at which these throws would catch any one face.
    /// An uneven roll has none, since each of its totals would have its own.
    pub fn catches(&self) -> Option<f64> {
        if self.is_even {
            self.plan.catches(self.tally.n())
        } else {
            None
        }
    }

    pub fn throws_until_a_reading(&self) -> u64 {
        first_reading(&self.tally).saturating_sub(self.tally.n())
    }

    /// Whether the die is biased even allowing that so many `dice` were tested together.
    pub fn stands_out_among(&self, dice: usize) -> bool {
        self.log10_evidence >= (EVIDENCE_FOR_BIAS * dice as f64).log10()
    }

    /// The faces that are proven to be off, furthest off first. Only a biased die has any.
    pub fn standouts(&self) -> Vec<FaceShare> {
        let mut faces = self.furthest_off_first();
        faces.retain(FaceShare::is_proven_off);
        faces
    }

    pub fn furthest_off_first(&self) -> Vec<FaceShare> {
        let mut faces = self.faces.clone();
        faces.sort_by(|a, b| b.surprise.total_cmp(&a.surprise));
        faces
    }

    /// The nearest thing worth throwing on for, between a first look and a proven bias.
    pub fn next_step(&self) -> Option<NextStep> {
        match self.verdict {
            Verdict::TooFew | Verdict::Biased => None,
            Verdict::Doubtful => Some(NextStep {
                goal: Goal::ProveBias,
                throws: self.well_ahead(planning::throws_to_prove_bias(&self.cells)?),
            }),
            Verdict::NoBiasFound if self.within().is_some() => self.next_margin(),
            Verdict::NoBiasFound => {
                let steps = self.next_catch().into_iter().chain(self.next_margin());
                steps.min_by_key(|step| step.throws)
            }
        }
    }

    fn next_catch(&self) -> Option<NextStep> {
        BIASES.into_iter().find_map(|multiple| {
            let throws = self.plan.throws_to_catch(multiple)?;
            let goal = Goal::Catch(multiple);
            (self.well_ahead(throws) == throws).then_some(NextStep { goal, throws })
        })
    }

    fn next_margin(&self) -> Option<NextStep> {
        let shown = self.within().unwrap_or(f64::INFINITY);
        let margin = MARGINS.into_iter().find(|&margin| margin < shown)?;
        Some(NextStep {
            goal: Goal::Narrow(margin),
            throws: self.well_ahead(self.plan.throws_to_narrow(margin)?),
        })
    }

    /// An estimate is too rough to promise anything of the next few throws.
    fn well_ahead(&self, throws: u64) -> u64 {
        let n = self.tally.n();
        throws.max(n + n.div_ceil(5))
    }
}

fn first_reading(tally: &Tally) -> u64 {
    THROWS_PER_FACE_FOR_A_READING * tally.totals().count() as u64
}

#[cfg(test)]
mod tests;
