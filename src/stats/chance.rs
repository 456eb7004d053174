//! An exact chance, and how it is written.

use std::fmt;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use crate::text::{grouped, percent};

/// The largest denominator that still reads as a fraction.
const SHORT: u64 = 999_999_999;

/// So many ways out of so many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance {
    pub ways: BigUint,
    pub out_of: BigUint,
}

impl Chance {
    /// The nearest float that is 0 only if impossible and 1 only if certain.
    pub fn to_f64(&self) -> f64 {
        let nearest = quotient(&self.ways, &self.out_of);
        if self.is_settled() {
            nearest
        } else {
            nearest.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
        }
    }

    /// "74.07%", and never 0% or 100% for something in doubt.
    pub fn percent(&self) -> String {
        self.percent_to(2)
    }

    pub fn percent_to(&self, decimals: i32) -> String {
        percent(self.to_f64(), decimals)
    }

    /// "20/27" where that is short. A long shot reads "1 in 60,466,176".
    pub fn fraction(&self) -> Option<String> {
        if self.is_settled() {
            return None;
        }
        let long_shot = &self.ways * 10_000_u32 < self.out_of;
        match (short_fraction(&self.ways, &self.out_of), long_shot) {
            (Some((ways, out_of)), true) => {
                Some(format!("{} in {}", grouped(ways), grouped(out_of)))
            }
            (Some((ways, out_of)), false) => Some(format!("{ways}/{out_of}")),
            (None, true) => Some(format!("about 1 in {}", self.rough_inverse())),
            (None, false) => None,
        }
    }

    /// Which is the larger, whatever their denominators.
    pub fn compare(&self, other: &Self) -> std::cmp::Ordering {
        (&self.ways * &other.out_of).cmp(&(&other.ways * &self.out_of))
    }

    fn is_settled(&self) -> bool {
        self.ways.is_zero() || self.ways == self.out_of
    }

    fn rough_inverse(&self) -> String {
        let (mantissa, twos) = scaled_quotient(&self.out_of, &self.ways);
        let log10 = mantissa.log10() + f64::from(twos) * std::f64::consts::LOG10_2;
        if log10 < 7.0 {
            return grouped(10_f64.powf(log10).round());
        }
        // The nudge turns what would round to 10.0e8 into 1.0e9.
        let exponent = (log10 - 0.995_f64.log10()).floor();
        format!("{:.1}e{exponent}", 10_f64.powf(log10 - exponent))
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fraction() {
            Some(fraction) => write!(f, "{} ({fraction})", self.percent()),
            None => write!(f, "{}", self.percent()),
        }
    }
}

/// `part / whole` as a float, for numbers too large to be floats themselves.
pub fn quotient(part: &BigUint, whole: &BigUint) -> f64 {
    let (mantissa, twos) = scaled_quotient(part, whole);
    // In two steps, so that the power alone cannot underflow.
    mantissa * 2_f64.powi(twos / 2) * 2_f64.powi(twos - twos / 2)
}

/// A float and a power of two whose product is `part / whole`.
fn scaled_quotient(part: &BigUint, whole: &BigUint) -> (f64, i32) {
    let twos = part.bits() as i32 - whole.bits() as i32 - 120;
    let scaled = if twos < 0 {
        (part << -twos) / whole
    } else {
        (part >> twos) / whole
    };
    (scaled.to_f64().unwrap_or(f64::INFINITY), twos)
}

/// `part / whole` in lowest terms, if those are short. A continued fraction
/// gives up within a few dozen steps, where a gcd would take thousands.
pub fn short_fraction(part: &BigUint, whole: &BigUint) -> Option<(u64, u64)> {
    let (mut dividend, mut divisor) = (part.clone(), whole.clone());
    let mut before = (0_u64, 1_u64);
    let mut convergent = (1_u64, 0_u64);
    while !divisor.is_zero() {
        if dividend.bits() > divisor.bits() + 64 {
            return None;
        }
        let term = (&dividend / &divisor).to_u64()?;
        let numerator = term.checked_mul(convergent.0)?.checked_add(before.0)?;
        let denominator = term.checked_mul(convergent.1)?.checked_add(before.1)?;
        if denominator > SHORT {
            return None;
        }
        before = convergent;
        convergent = (numerator, denominator);
        dividend -= &divisor * term;
        std::mem::swap(&mut dividend, &mut divisor);
    }
    Some(convergent)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chance(ways: impl Into<BigUint>, out_of: impl Into<BigUint>) -> Chance {
        Chance {
            ways: ways.into(),
            out_of: out_of.into(),
        }
    }

    #[test]
    fn chances_read_as_percent_and_fraction() {
        assert_eq!(chance(160u32, 216u32).to_string(), "74.07% (20/27)");
        assert_eq!(chance(0u32, 6u32).to_string(), "0%");
        assert_eq!(chance(6u32, 6u32).to_string(), "100%");
        assert_eq!(
            chance(1u32, 60_466_176u32).to_string(),
            "<0.01% (1 in 60,466,176)"
        );
        assert_eq!(
            chance(1u32, 9_990_000_000u64).to_string(),
            "<0.01% (about 1 in 1.0e10)"
        );
    }

    #[test]
    fn what_is_in_doubt_is_never_nothing_or_certain() {
        let all = BigUint::from(20u32).pow(1000);
        let (least, most) = (chance(1u32, all.clone()), chance(&all - 1u32, all));
        assert_eq!(least.to_string(), "<0.01% (about 1 in 1.1e1301)");
        assert_eq!(most.to_string(), ">99.99%");
        assert!(least.to_f64() > 0.0 && most.to_f64() < 1.0);
    }
}
