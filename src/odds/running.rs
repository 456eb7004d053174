//! Running sums over lists of big integers, in place.

use std::ops::AddAssign;

use num_bigint::BigUint;

/// Replaces each entry by the sum of the `width` entries that end at it.
pub fn slide_window(counts: &mut Vec<BigUint>, width: usize) {
    counts.resize(counts.len() + width - 1, BigUint::ZERO);
    accumulate(counts);
    for index in (width..counts.len()).rev() {
        let (earlier, later) = counts.split_at_mut(index);
        later[0] -= &earlier[index - width];
    }
}

/// Replaces each entry by the sum of all entries up to it.
pub fn accumulate<T: for<'a> AddAssign<&'a T>>(values: &mut [T]) {
    for index in 1..values.len() {
        let (earlier, later) = values.split_at_mut(index);
        later[0] += &earlier[index - 1];
    }
}
