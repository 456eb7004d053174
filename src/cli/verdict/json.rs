//! A verdict for scripts. Field names are promised to them.

use serde::Serialize;

use crate::cli::json::TallyJson;
use crate::stats::average::{Average, Lean};
use crate::stats::fairness::{Fairness, Verdict};
use crate::text::capitalized;
use crate::thrown::throws::Throws;
use crate::wording::verdict::{JudgedDie, luck};

/// A real die's throws with their verdict.
#[derive(Serialize)]
pub struct ThrowsJson {
    sides: Option<u32>,
    of: String,
    throws: TallyJson,
    fairness: FairnessJson,
    luck: Option<LuckJson>,
}

impl ThrowsJson {
    pub fn new(throws: &Throws, fairness: &Fairness) -> Self {
        Self {
            sides: throws.roll.sides(),
            of: throws.roll.to_string(),
            throws: (&fairness.tally).into(),
            fairness: fairness.into(),
            luck: LuckJson::of(throws),
        }
    }
}

/// The same for throws that come from no file, whose reading would have the doubts.
#[derive(Serialize)]
pub struct JudgedJson {
    #[serde(flatten)]
    throws: ThrowsJson,
    doubts: Vec<String>,
}

impl From<&Throws> for JudgedJson {
    fn from(throws: &Throws) -> Self {
        let die = JudgedDie::of("", throws);
        let in_words = |doubt| capitalized(&format!("{doubt}."));
        Self {
            throws: ThrowsJson::new(throws, &die.fairness),
            doubts: die.doubt.iter().map(in_words).collect(),
        }
    }
}

#[derive(Serialize)]
pub struct FairnessJson {
    verdict: &'static str,
    log10_evidence: f64,
    chi_square: Option<f64>,
    p_value: Option<f64>,
    share_low: f64,
    share_high: f64,
    within: Option<f64>,
    catches: Option<f64>,
    average: AverageJson,
}

impl From<&Fairness> for FairnessJson {
    fn from(fairness: &Fairness) -> Self {
        Self {
            verdict: json_name(fairness.verdict),
            log10_evidence: fairness.log10_evidence,
            chi_square: fairness.chi_square.map(|test| test.statistic),
            p_value: fairness.chi_square.map(|test| test.p_value),
            share_low: fairness.share_low(),
            share_high: fairness.share_high(),
            within: fairness.within(),
            catches: fairness.catches(),
            average: (&fairness.average).into(),
        }
    }
}

pub fn json_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Biased => "biased",
        Verdict::TooFew => "too_few",
        Verdict::Doubtful => "doubtful",
        Verdict::NoBiasFound => "no_bias_found",
    }
}

#[derive(Serialize)]
struct AverageJson {
    fair: f64,
    low: f64,
    high: f64,
    leans: Option<&'static str>,
}

impl From<&Average> for AverageJson {
    fn from(average: &Average) -> Self {
        Self {
            fair: average.fair,
            low: average.low,
            high: average.high,
            leans: average.leans().map(|lean| match lean {
                Lean::Low => "low",
                Lean::High => "high",
            }),
        }
    }
}

#[derive(Serialize)]
pub struct LuckJson {
    at_most: f64,
    at_least: f64,
    longest_run: Option<usize>,
    run_chance: Option<f64>,
}

impl LuckJson {
    /// The luck of 1 to 500 throws.
    pub fn of(throws: &Throws) -> Option<Self> {
        let luck = luck::of(throws)?;
        Some(Self {
            at_most: luck.at_most,
            at_least: luck.at_least,
            longest_run: luck.longest_run.map(|run| run.length),
            run_chance: luck.longest_run.map(|run| run.chance),
        })
    }
}
