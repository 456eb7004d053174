//! A quotient kept in integers, since floating point rounds 29% of 100 down to 28.

#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    part: i128,
    whole: u64,
}

impl Ratio {
    /// `part` of `whole`, where nothing of nothing is zero.
    pub fn of(part: impl Into<i128>, whole: u64) -> Self {
        Self {
            part: part.into(),
            whole: whole.max(1),
        }
    }

    pub fn to_f64(self) -> f64 {
        self.part as f64 / self.whole as f64
    }

    /// Written to `decimals` places (at least one), halves rounding away from zero.
    pub fn fixed(self, decimals: u32) -> String {
        let scale = 10_u128.pow(decimals);
        let (size, whole) = (self.part.unsigned_abs(), u128::from(self.whole));
        let rounded = size / whole * scale + (2 * (size % whole) * scale + whole) / (2 * whole);
        let sign = if self.part < 0 && rounded > 0 {
            "-"
        } else {
            ""
        };
        let places = decimals as usize;
        format!("{sign}{}.{:0places$}", rounded / scale, rounded % scale)
    }

    /// "16.7%".
    pub fn percent(self) -> String {
        Self::of(self.part * 100, self.whole).fixed(1) + "%"
    }

    /// Rounded down.
    pub fn whole_percent(self) -> usize {
        (self.part * 100 / i128::from(self.whole)) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_happens_in_integers() {
        assert_eq!(Ratio::of(29, 100).whole_percent(), 29);
        assert_eq!(Ratio::of(9, 4).fixed(1), "2.3");
        assert_eq!(Ratio::of(23, 20).fixed(1), "1.2");
        assert_eq!(Ratio::of(1, 16).percent(), "6.3%");
    }

    #[test]
    fn a_negative_mirrors_its_positive_and_zero_has_no_sign() {
        assert_eq!(Ratio::of(-9, 4).fixed(1), "-2.3");
        assert_eq!(Ratio::of(-1, 100).fixed(1), "0.0");
    }
}
