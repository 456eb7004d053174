//! A big count that takes `+= a * b` in place. `BigUint` would allocate for each product.

use num_bigint::BigUint;

/// The 64-bit words of a number, the lowest first, without zeros at the end.
#[derive(Clone, Debug, Default)]
pub struct Limbs(Vec<u64>);

impl From<&BigUint> for Limbs {
    fn from(number: &BigUint) -> Self {
        Self(number.to_u64_digits())
    }
}

impl From<Limbs> for BigUint {
    fn from(Limbs(words): Limbs) -> Self {
        let halves = words
            .iter()
            .flat_map(|&word| [word as u32, (word >> 32) as u32]);
        Self::new(halves.collect())
    }
}

impl Limbs {
    /// Cuts it into numbers of so many words each, the lowest first.
    pub fn slots(&self, words: usize) -> impl Iterator<Item = BigUint> {
        self.0.chunks(words).map(|slot| Self(slot.to_vec()).into())
    }

    /// Adds the product of two numbers, moved up by `offset` words.
    #[inline(always)]
    pub fn add_product(&mut self, offset: usize, Self(first): &Self, Self(second): &Self) {
        let (short, long) = match (first.len(), second.len()) {
            (0, _) | (_, 0) => return,
            // A die's weight is one word, as a rule.
            (_, 1) => return self.add_multiple(offset, first, second[0]),
            _ if first.len() < second.len() => (first, second),
            _ => (second, first),
        };
        for (shift, &factor) in short.iter().enumerate() {
            self.add_multiple(offset + shift, long, factor);
        }
    }

    #[inline(always)]
    fn add_multiple(&mut self, offset: usize, words: &[u64], factor: u64) {
        if self.0.len() < offset + words.len() {
            self.0.resize(offset + words.len(), 0);
        }
        let (reached, beyond) = self.0[offset..].split_at_mut(words.len());
        let mut carry = 0;
        for (word, &other) in reached.iter_mut().zip(words) {
            let sum =
                u128::from(other) * u128::from(factor) + u128::from(*word) + u128::from(carry);
            *word = sum as u64;
            carry = (sum >> 64) as u64;
        }
        for word in beyond {
            let (sum, overflowed) = word.overflowing_add(carry);
            *word = sum;
            if !overflowed {
                return;
            }
            carry = 1;
        }
        if carry != 0 {
            self.0.push(carry);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;

    /// Words of all ones make long carries.
    fn numbers() -> impl Strategy<Value = BigUint> {
        vec(
            prop_oneof![Just(0), Just(u32::MAX), Just(u32::MAX), any::<u32>()],
            0..9,
        )
        .prop_map(BigUint::new)
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn it_agrees_with_the_library(sum in numbers(), first in numbers(), second in numbers()) {
            let mut limbs = Limbs::from(&sum);
            limbs.add_product(1, &(&first).into(), &(&second).into());
            prop_assert_eq!(BigUint::from(limbs), sum + ((first * second) << 64));
        }
    }
}
