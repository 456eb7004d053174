//! The sum of independent rolls, by whichever way takes the fewest steps.

use num_bigint::BigUint;
use num_integer::gcd;
use num_traits::{One, Zero};

use super::budget::{
    Budget, FILING, Work, addition, multiplication, power_words, table_fits, times, words,
};
use super::dense::Dense;
use super::pairs::{every_pair, every_pair_steps};
use super::ways::Ways;
use crate::notation::Binary;

pub fn add(left: Ways, right: &Ways, budget: &mut Budget) -> Work<Ways> {
    if right.all().is_one() {
        return Ok(left.shifted(right.lowest()));
    }
    if left.all().is_one() {
        budget.spend(right.count() * (addition(right.words()) + FILING))?;
        return Ok(right.clone().shifted(left.lowest()));
    }
    let all = left.all() * right.all();
    if right.is_plain_die() && left.is_compact() {
        let totals = left.span() + right.count();
        budget.fit_table(totals, words(&all))?;
        budget.spend(6 * totals * addition(words(&all)))?;
        let mut row = Dense::from(left);
        row.add_die(right.lowest()..=right.highest());
        return Ok(row.into_ways(all));
    }
    let stride = gcd(left.stride(), right.stride()).max(1);
    let lengths = [&left, right].map(|ways| ways.span() / stride + 1);
    let packed_steps = packed_steps(lengths, all.bits());
    if every_pair_steps(&left, right) <= packed_steps {
        return every_pair(Binary::Add, &left, right, budget);
    }
    budget.fit_table(lengths[0] + lengths[1], words(&all))?;
    budget.spend(packed_steps)?;
    Ok(packed_product(&left, right, stride, all))
}

/// The sum of `count` rolls.
pub fn repeat(one: &Ways, count: u64, budget: &mut Budget) -> Work<Ways> {
    match count {
        0 => return Ok(Ways::constant(0)),
        1 => return Ok(one.clone()),
        _ => {}
    }
    let stride = one.stride().max(1);
    let length = times([count, one.span() / stride]).saturating_add(1);
    let all_words = power_words(one.all(), count);
    budget.fit_table(times([count, one.count() - 1]).saturating_add(1), all_words)?;
    let recurrence_steps = recurrence_steps(one, count);
    let halving_steps = packed_steps([length / 2 + 1; 2], 64 * all_words).saturating_mul(2);
    if recurrence_steps < halving_steps && table_fits(length, all_words) {
        budget.spend(recurrence_steps)?;
        return by_recurrence(one, count, stride, budget);
    }
    if one.is_compact() {
        budget.foresee(halving_steps / 4)?;
    }
    let half = repeat(one, count / 2, budget)?;
    let even = add(half.clone(), &half, budget)?;
    match count % 2 {
        0 => Ok(even),
        _ => add(even, one, budget),
    }
}

/// The sum of as many rolls as `counts` says, by Horner's rule from the largest count down.
pub fn repeat_rolled(one: &Ways, counts: &Ways, budget: &mut Budget) -> Work<Ways> {
    let most = counts.highest() as u64;
    let totals = times([most, one.count() - 1]) + 1;
    let all_words = power_words(one.all(), most);
    budget.fit_table(totals, all_words + counts.words())?;
    let additions = counts.count() - 1;
    budget.foresee(times([
        additions,
        additions,
        3 * (one.count() - 1),
        addition(all_words / 2),
    ]))?;

    let mut sum = Ways::from_sorted([], BigUint::ZERO);
    let mut unrolled = BigUint::one();
    for (index, (count, ways)) in counts.entries().iter().enumerate().rev() {
        budget.spend(multiplication(counts.words(), words(&unrolled)))?;
        // Dice that are not rolled weigh as much as all their faces.
        sum.include(0, ways * &unrolled);
        let next = index
            .checked_sub(1)
            .map_or(0, |next| counts.entries()[next].0);
        let rolls = repeat(one, count.abs_diff(next), budget)?;
        unrolled *= rolls.all();
        sum = add(sum, &rolls, budget)?;
    }
    Ok(sum)
}

/// The most that [`repeat`] takes, for totals without wide gaps.
pub fn recurrence_steps(one: &Ways, count: u64) -> u64 {
    let length = times([count, one.span() / one.stride().max(1)]).saturating_add(1);
    let each = multiplication(power_words(one.all(), count), one.words()) + FILING / 2;
    times([length, one.count() + 2, each])
}

fn packed_steps(lengths: [u64; 2], bits: u64) -> u64 {
    let [first, second] = lengths.map(|length| times([length, bits.div_ceil(32)]) / 2 + 1);
    let packing = times([lengths[0].saturating_add(lengths[1]), FILING + bits / 8]);
    multiplication(first, second).saturating_add(packing)
}

/// Both lists are packed into one integer each (Kronecker substitution), since one huge
/// multiplication beats millions of small ones.
fn packed_product(left: &Ways, right: &Ways, stride: u64, all: BigUint) -> Ways {
    let slot = all.bits().div_ceil(32) as usize;
    let pack = |ways: &Ways| {
        let mut digits = Vec::new();
        for (total, count) in ways.entries() {
            digits.resize((total.abs_diff(ways.lowest()) / stride) as usize * slot, 0);
            digits.extend(count.iter_u32_digits());
        }
        BigUint::new(digits)
    };
    let digits = (pack(left) * pack(right)).to_u32_digits();
    let totals = (left.lowest() + right.lowest()..).step_by(stride as usize);
    Ways::from_sorted(
        totals.zip(digits.chunks(slot).map(BigUint::from_slice)),
        all,
    )
}

/// J. C. P. Miller's rule for the coefficients `q` of the `n`th power of a polynomial `p`:
/// `k p[0] q[k]` is the sum over `j` of `(j (n + 1) - k) p[j] q[k - j]`.
fn by_recurrence(one: &Ways, count: u64, stride: u64, budget: &Budget) -> Work<Ways> {
    let (lowest, lowest_ways) = &one.entries()[0];
    let mut power = vec![lowest_ways.pow(count as u32)];
    for k in 1..=count * (one.span() / stride) {
        let mut added = BigUint::ZERO;
        let mut taken = BigUint::ZERO;
        for (total, ways) in &one.entries()[1..] {
            let j = total.abs_diff(*lowest) / stride;
            let Some(earlier) = k.checked_sub(j).map(|index| &power[index as usize]) else {
                break;
            };
            if !earlier.is_zero() {
                let sum = if j * (count + 1) > k {
                    &mut added
                } else {
                    &mut taken
                };
                *sum += earlier * (ways * (j * (count + 1)).abs_diff(k));
            }
        }
        power.push((added - taken) / (lowest_ways * k));
        budget.go_on()?;
    }
    let totals = (lowest * count as i64..).step_by(stride as usize);
    Ok(Ways::from_sorted(
        totals.zip(power),
        one.all().pow(count as u32),
    ))
}
