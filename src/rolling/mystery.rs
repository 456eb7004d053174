//! A die that the seed may have loaded. `docs/seeds.md` fixes the choice for good.

use super::seed::{Seed, take_digit, unbiased_word};
use super::sides::{Face, Sides};

/// No rolls use it, so the die says nothing of how they will fall.
const STREAM: u64 = 1;

/// The weight of one face against that of each other face. One die in four is fair.
const WEIGHTS: [(u32, u32); 8] = [
    (1, 1),
    (1, 1),
    (3, 1),
    (2, 1),
    (2, 1),
    (3, 2),
    (1, 2),
    (1, 4),
];

/// How one face is favoured or held back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Load {
    pub face: Face,
    pub weight: u32,
    /// Of each other face.
    pub other_weight: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MysteryDie {
    pub sides: Sides,
    /// Nothing if it is fair.
    pub load: Option<Load>,
}

impl MysteryDie {
    pub fn new(sides: Sides, seed: Seed) -> Self {
        let mut generator = seed.generator(STREAM);
        let mut draw =
            |outcomes| take_digit(&mut unbiased_word(&mut generator, outcomes), outcomes);
        let (weight, other_weight) = WEIGHTS[draw(WEIGHTS.len() as u64) as usize];
        let load = Load {
            face: draw(sides.get().into()) as Face + 1,
            weight,
            other_weight,
        };
        Self {
            sides,
            load: (weight != other_weight).then_some(load),
        }
    }

    /// The die in the notation: `d6`, or `d{1..5,6:2}`.
    pub fn notation(self) -> String {
        let Some(load) = self.load else {
            return self.sides.to_string();
        };
        let stretches = [
            (1, load.face - 1, load.other_weight),
            (load.face, load.face, load.weight),
            (load.face + 1, *self.sides.faces().end(), load.other_weight),
        ];
        let mut parts = Vec::new();
        for (first, last, weight) in stretches {
            match weight {
                1 if first < last => parts.push(format!("{first}..{last}")),
                1 => parts.extend((first..=last).map(|face| face.to_string())),
                _ => parts.extend((first..=last).map(|face| format!("{face}:{weight}"))),
            }
        }
        format!("d{{{}}}", parts.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From a separate implementation of `docs/seeds.md`.
    #[test]
    fn the_seed_alone_picks_the_die() {
        let pinned = [
            ("6", 0, "d{1..5,6:2}"),
            ("6", 1, "d{1:4,2,3:4,4:4,5:4,6:4}"),
            ("6", 2, "d{1:4,2:4,3:4,4,5:4,6:4}"),
            ("6", 3, "d{1:2,2:2,3:3,4:2,5:2,6:2}"),
            ("6", 4, "d{1..5,6:3}"),
            ("6", 5, "d6"),
            ("6", 6, "d{1,2:3,3..6}"),
            ("6", 7, "d{1:4,2:4,3:4,4,5:4,6:4}"),
            ("6", 8, "d6"),
            ("6", 9, "d{1..3,4:2,5..6}"),
            ("6", 10, "d{1:2,2:2,3:2,4:2,5:2,6}"),
            ("6", 11, "d6"),
            ("4", u64::MAX, "d{1..3,4:2}"),
            (
                "20",
                42,
                "d{1:2,2:2,3:2,4:2,5:2,6:2,7:2,8:2,9:3,10:2,11:2,12:2,13:2,14:2,15:2,16:2,17:2,18:2,19:2,20:2}",
            ),
        ];
        for (sides, seed, notation) in pinned {
            let die = MysteryDie::new(Sides::parse(sides).unwrap(), Seed(seed));
            assert_eq!(die.notation(), notation, "seed {seed}");
        }
    }

    #[test]
    fn a_quarter_are_fair_and_any_face_may_be_loaded() {
        let mut loaded = Sides::D6.empty_tally();
        for load in (0..8_000).filter_map(|seed| MysteryDie::new(Sides::D6, Seed(seed)).load) {
            loaded.add(load.face.into(), 1);
        }
        assert!((5_850..6_150).contains(&loaded.n()));
        assert!(
            loaded
                .counts()
                .iter()
                .all(|count| (900..1_100).contains(count))
        );
    }
}
