//! Pearson's test, which is only valid for a number of throws fixed beforehand.

use statrs::function::gamma::checked_gamma_ur;

use super::distribution::Distribution;
use super::evidence::Frequency;
use super::tally::Tally;

#[derive(Clone, Copy, Debug)]
pub struct ChiSquare {
    pub statistic: f64,
    pub p_value: f64,
}

impl ChiSquare {
    /// On an uneven roll, the totals that are expected less than once count as one.
    pub fn of(tally: &Tally, fair: &Distribution) -> Option<Self> {
        let n = tally.n() as f64;
        let is_even = fair.is_even();
        let (mut classes, rare): (Vec<Frequency>, Vec<Frequency>) = Frequency::all(tally, fair)
            .into_iter()
            .partition(|cell| is_even || n * cell.chance >= 1.0);
        if !rare.is_empty() {
            classes.push(Frequency {
                count: rare.iter().map(|cell| cell.count).sum(),
                chance: rare.iter().map(|cell| cell.chance).sum(),
            });
        }
        if n == 0.0 || classes.len() < 2 {
            return None;
        }
        let statistic: f64 = classes
            .iter()
            .map(|class| (class.count - n * class.chance).powi(2) / (n * class.chance))
            .sum();
        let freedom = (classes.len() - 1) as f64;
        // The incomplete gamma function is undefined only at a statistic of zero, where p is 1.
        let p_value = checked_gamma_ur(freedom / 2.0, statistic / 2.0).unwrap_or(1.0);
        // A chance of zero is kept for the impossible.
        let p_value = p_value.max(0.0_f64.next_up());
        Some(Self { statistic, p_value })
    }
}
