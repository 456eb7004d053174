//! The geometric law: how many tries it takes until something happens.

/// Tries that each succeed once in `one_in`.
#[derive(Clone, Copy, Debug)]
pub struct Geometric {
    pub one_in: u32,
}

impl Geometric {
    /// The chance of a success within `tries`.
    pub fn within(self, tries: u32) -> f64 {
        -(f64::from(tries) * self.ln_miss()).exp_m1()
    }

    /// The chance that the first success comes on one of these tries, both included.
    pub fn between(self, from: u32, to: u32) -> f64 {
        self.within(to) - self.within(from - 1)
    }

    pub fn mean(self) -> u32 {
        self.one_in
    }

    /// The fewest tries that bring a success at least half of the time.
    pub fn median(self) -> u32 {
        (0.5_f64.ln() / self.ln_miss()).ceil() as u32
    }

    fn ln_miss(self) -> f64 {
        (-1.0 / f64::from(self.one_in)).ln_1p()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_values_for_snake_eyes() {
        let (d6, d20) = (Geometric { one_in: 36 }, Geometric { one_in: 400 });
        assert_eq!(
            (d6.mean(), d6.median(), d20.mean(), d20.median()),
            (36, 25, 400, 277)
        );
        assert!((d6.within(2) - 71.0 / 1296.0).abs() < 1e-15);
    }
}
