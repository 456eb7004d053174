//! A verdict for scripts. Field names are promised to them.

use serde::Serialize;

use crate::cli::json::TallyJson;
use crate::stats::{Fairness, Lean};
use crate::thrown::{Judgement, Set, Throws};
use crate::wording::verdict::{self, luck};

/// A real die's throws with their judgement.
#[derive(Serialize)]
pub struct ThrowsJson {
    sides: Option<u32>,
    of: String,
    throws: TallyJson,
    fairness: FairnessJson,
    luck: Option<LuckJson>,
    doubts: Vec<String>,
}

impl ThrowsJson {
    pub fn new(throws: &Throws, judgement: &Judgement) -> Self {
        Self {
            sides: throws.roll.sides(),
            of: throws.roll.to_string(),
            throws: judgement.tally().into(),
            fairness: FairnessJson {
                verdict: judgement.verdict_name(),
                biased_at: judgement.biased_at(),
                ..FairnessJson::new(judgement.figures(), judgement.upheld())
            },
            luck: LuckJson::of(throws),
            doubts: doubts(judgement),
        }
    }

    /// The pooled throws of a set, which have no order.
    pub fn together(set: &Set) -> Option<Self> {
        let die = set.together.as_ref()?;
        Some(Self::new(
            &Throws::within(die.tally(), &die.roll, Vec::new()),
            die,
        ))
    }
}

pub fn doubts(judgement: &Judgement) -> Vec<String> {
    judgement.doubts().iter().map(verdict::doubt).collect()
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
    biased_at: Option<u64>,
}

impl FairnessJson {
    pub fn new(figures: &Fairness, upheld: Option<&Fairness>) -> Self {
        let leans = upheld.and_then(|upheld| upheld.average.leans());
        Self {
            verdict: figures.verdict.name(),
            biased_at: None,
            log10_evidence: figures.log10_evidence,
            chi_square: figures.chi_square.map(|test| test.statistic),
            p_value: figures.chi_square.map(|test| test.p_value),
            share_low: figures.share_low(),
            share_high: figures.share_high(),
            within: upheld.and_then(Fairness::within),
            catches: figures.catches(),
            average: AverageJson {
                fair: figures.average.fair,
                low: figures.average.low,
                high: figures.average.high,
                leans: leans.map(|lean| match lean {
                    Lean::Low => "low",
                    Lean::High => "high",
                }),
            },
        }
    }
}

#[derive(Serialize)]
struct AverageJson {
    fair: f64,
    low: f64,
    high: f64,
    leans: Option<&'static str>,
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
