//! Whether throws are those of another roll than the stated one, such as sums taken for a d12.
//!
//! Rolls are compared by how likely each makes the throws. Real dice are never quite fair, so a
//! roll is given some slack: a Dirichlet prior around its fair odds.

use std::fmt;
use std::sync::LazyLock;

use statrs::function::gamma::ln_gamma;

use super::roll::ThrownRoll;
use crate::stats::Tally;

/// The rolls that people throw and then misname.
static COMMON: LazyLock<Vec<ThrownRoll>> = LazyLock::new(|| {
    let names = "d4 d6 d8 d10 d12 d20 d100 d00 dF 4dF coin \
                 2d4 2d6 2d8 2d10 2d12 2d20 3d4 3d6 3d8 3d10 3d12 3d20";
    let rolls = names.split_whitespace().map(str::parse);
    rolls.filter_map(Result::ok).collect()
});

/// Concentrations of the prior. A face's share is typically off by 14%, by 45%, or by all of it.
const SLIGHT_BIAS: f64 = 50.0;
const STRONG_BIAS: f64 = 5.0;
const WILD_BIAS: f64 = 1.0;
/// How many times likelier a neighbour must make the throws than the stated roll, even if biased.
const CONVINCING: f64 = 100.0;
/// A roll does not fit if a strong bias makes the throws this many times likelier than a slight one.
const MISFIT: f64 = 100.0;

/// A roll that the throws fit, while they do not fit the stated one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Neighbour {
    pub roll: ThrownRoll,
    stated: ThrownRoll,
}

impl Neighbour {
    /// The doubt about throws that would otherwise count against a die of the `stated` roll.
    pub fn of(stated: &ThrownRoll, tally: &Tally) -> Option<Self> {
        let numbers: Vec<(i64, u64)> = tally.iter().collect();
        let lies_within = |roll: &&ThrownRoll| {
            let mut totals = roll.totals().iter();
            *roll != stated && totals.all(|total| stated.throw_showing(total.into()).is_some())
        };
        let (roll, ln_chance) = likeliest(COMMON.iter().filter(lies_within), &numbers)?;
        let as_stated =
            ln_chance_of(tally, stated, STRONG_BIAS).max(ln_chance_of(tally, stated, SLIGHT_BIAS));
        (ln_chance - as_stated >= CONVINCING.ln()).then(|| Self {
            roll: roll.clone(),
            stated: stated.clone(),
        })
    }
}

/// "these look like throws of 2d6, not of a d12".
impl fmt::Display for Neighbour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (likely, stated) = (with_article(&self.roll), with_article(&self.stated));
        write!(f, "these look like throws of {likely}, not of {stated}")
    }
}

/// "a d6" and "a coin", but "2d6".
pub fn with_article(roll: &ThrownRoll) -> String {
    let name = roll.to_string();
    if name.starts_with(|c: char| c.is_ascii_digit()) {
        name
    } else {
        format!("a {name}")
    }
}

/// The common roll whose totals are just these numbers, in this order.
pub fn with_totals(numbers: &[i64]) -> Option<ThrownRoll> {
    COMMON
        .iter()
        .find(|roll| roll.totals().as_slice() == numbers)
        .cloned()
}

/// The common roll that best fits these numbers, each given with how often it occurs.
pub fn best_fit(numbers: &[(i64, u64)]) -> Option<ThrownRoll> {
    likeliest(COMMON.iter(), numbers).map(|(roll, _)| roll.clone())
}

/// Of the rolls that fit the numbers, the one that makes them likeliest, and how likely.
fn likeliest<'a>(
    rolls: impl Iterator<Item = &'a ThrownRoll>,
    numbers: &[(i64, u64)],
) -> Option<(&'a ThrownRoll, f64)> {
    let fitting = rolls.filter_map(|roll| {
        let tally = tally_of(roll, numbers)?;
        let [slight, strong, wild] =
            [SLIGHT_BIAS, STRONG_BIAS, WILD_BIAS].map(|bias| ln_chance_of(&tally, roll, bias));
        (strong.max(wild) - slight < MISFIT.ln()).then_some((roll, slight))
    });
    fitting.max_by(|(_, a), (_, b)| a.total_cmp(b))
}

/// The numbers as throws of `roll`, if it can give them all.
fn tally_of(roll: &ThrownRoll, numbers: &[(i64, u64)]) -> Option<Tally> {
    let mut tally = roll.empty_tally();
    for &(number, count) in numbers.iter().filter(|(_, count)| *count > 0) {
        tally.add(roll.total(roll.throw_showing(number.into())?), count);
    }
    Some(tally)
}

/// The logarithm of the chance of these throws, in one order, from dice with such a bias.
fn ln_chance_of(tally: &Tally, roll: &ThrownRoll, concentration: f64) -> f64 {
    let ln_rising = |start: f64, steps: u64| match steps {
        0 => 0.0,
        _ => ln_gamma(start + steps as f64) - ln_gamma(start),
    };
    let prior = concentration * roll.totals().count() as f64;
    let faces = tally.counts().iter().zip(roll.odds().shares());
    let ways: f64 = faces
        .map(|(&count, share)| ln_rising(prior * share, count))
        .sum();
    ways - ln_rising(prior, tally.n())
}

#[cfg(test)]
mod tests {
    use crate::stats::Fairness;
    use crate::stats::Verdict;
    use rand::distr::Distribution;
    use rand::distr::weighted::WeightedIndex;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    const SIZES: [usize; 6] = [10, 25, 60, 150, 400, 1_500];

    fn roll(text: &str) -> ThrownRoll {
        text.parse().unwrap()
    }

    /// Throws of `thrown` with each face's share off by up to `bias`, tallied as `stated`.
    fn tally(
        thrown: &ThrownRoll,
        bias: f64,
        n: usize,
        stated: &ThrownRoll,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Tally {
        let shares = thrown.odds().shares().iter();
        let weights = shares.map(|share| share * (1.0 + rng.random_range(-bias..=bias)));
        let die = WeightedIndex::new(weights).unwrap();
        let mut tally = stated.empty_tally();
        for index in die.sample_iter(rng).take(n) {
            let shown = thrown.totals().as_slice()[index].into();
            tally.add(stated.total(stated.throw_showing(shown).unwrap()), 1);
        }
        tally
    }

    #[test]
    fn a_fair_or_ordinarily_biased_die_is_hardly_ever_doubted() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut tried, mut doubted) = (0, 0);
        for stated in ["d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6"].map(roll) {
            for (bias, n) in [0.0, 0.2, 0.5]
                .into_iter()
                .flat_map(|b| SIZES.map(|n| (b, n)))
            {
                for _ in 0..15 {
                    let tally = tally(&stated, bias, n, &stated, rng);
                    tried += 1;
                    doubted += usize::from(Neighbour::of(&stated, &tally).is_some());
                }
            }
        }
        assert!(1_000 * doubted <= tried, "{doubted} of {tried}");
    }

    #[test]
    fn a_misnamed_roll_is_hardly_ever_left_to_be_called_biased() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
        let (mut biased, mut missed) = (0, 0);
        for pair in [
            ["2d6", "d12"],
            ["3d6", "d20"],
            ["2d10", "d20"],
            ["2d4", "d8"],
            ["d6", "d8"],
            ["d10", "d12"],
            ["d12", "d20"],
            ["d6", "d20"],
        ] {
            let [thrown, stated] = pair.map(roll);
            for n in SIZES.repeat(10) {
                let tally = tally(&thrown, 0.1, n, &stated, rng);
                let found = Neighbour::of(&stated, &tally).map(|neighbour| neighbour.roll);
                if Fairness::of(&tally, stated.odds()).verdict == Verdict::Biased {
                    biased += 1;
                    missed += usize::from(found.is_none());
                }
                assert!(n < 400 || found == Some(thrown.clone()), "{pair:?}, {n}");
            }
        }
        assert!(
            biased > 200 && 50 * missed <= biased,
            "{missed} of {biased}"
        );
    }

    #[test]
    fn a_truly_biased_die_is_not_explained_away() {
        for (of, counts) in [
            ("d6", vec![3246, 3449, 2897, 2841, 3635, 3932]),
            ("d6", vec![50, 50, 50, 50, 50, 0]),
            ("d6", vec![40, 0, 0, 0, 0, 0]),
            ("d6", vec![10, 10, 10, 10, 10, 90]),
            ("2d6", vec![20; 11]),
        ] {
            let stated = roll(of);
            let tally = Tally::of_counts(stated.totals(), counts);
            assert_eq!(Fairness::of(&tally, stated.odds()).verdict, Verdict::Biased);
            assert_eq!(Neighbour::of(&stated, &tally), None, "{tally:?}");
        }
    }
}
