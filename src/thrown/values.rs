//! The one rule by which typed, pasted and filed text is split into values, and the one by
//! which a value becomes a throw.

use thiserror::Error;

use super::roll::{Throw, ThrownRoll};
use crate::text::{BadNumber, Refusal, listed, number};

/// A list of throws that is refused whole.
#[derive(Debug, Error)]
#[error("value {position} is {refusal}")]
pub struct BadList {
    position: usize,
    pub refusal: Refusal,
}

/// The values of a list: what stands between spaces, line ends, commas and semicolons.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|value| !matches!(*value, "" | "[" | "]"))
}

/// The value without the punctuation of `1:`, `1)` or `[1`.
pub fn bare(value: &str) -> &str {
    let bare = value
        .trim_start_matches(['[', '('])
        .trim_end_matches([':', ')', ']', ',', ';']);
    if bare.is_empty() { value } else { bare }
}

/// What is printed on the faces, where that is more than the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Printing {
    Totals,
    /// A d10 prints its ten as 0.
    Ten,
    /// Percentile dice show a hundred as 00, which a spreadsheet shortens to 0.
    Percentile,
    /// 00 to 90, where some write 100 for 00.
    Tens,
    Fate,
    Coin,
}

impl Printing {
    /// The faces that are no numbers, each with its total.
    fn symbols(self) -> &'static [(&'static str, i64)] {
        match self {
            Self::Fate => &[("-", -1), ("−", -1), ("–", -1), ("+", 1)],
            Self::Coin => &[
                ("t", 0),
                ("tail", 0),
                ("tails", 0),
                ("h", 1),
                ("head", 1),
                ("heads", 1),
            ],
            _ => &[],
        }
    }
}

impl ThrownRoll {
    /// The throw that a number on the die stands for.
    pub fn throw_showing(&self, number: i128) -> Option<Throw> {
        let number = i64::try_from(number).ok()?;
        self.throw_of(number)
            .or_else(|| match (number, self.printing()) {
                (0, Printing::Ten) => self.throw_of(10),
                (0, Printing::Percentile) => self.throw_of(100),
                (100, Printing::Tens) => self.throw_of(0),
                _ => None,
            })
    }

    /// Whether some faces are no numbers.
    pub fn has_symbols(&self) -> bool {
        !self.printing().symbols().is_empty()
    }

    /// The number that a value stands for, be it a throw or not: `+` is 1 on a Fate die.
    pub fn number_in(&self, value: &str) -> Result<i128, BadNumber> {
        if let Some(number) = number::short(value) {
            return Ok(number.into());
        }
        let value = bare(value.trim());
        let mut symbols = self.printing().symbols().iter();
        match symbols.find(|(symbol, _)| value.eq_ignore_ascii_case(symbol)) {
            Some(&(_, total)) => Ok(total.into()),
            None => number::whole(value),
        }
    }

    pub fn parse_throw(&self, value: &str) -> Result<Throw, Refusal> {
        self.number_in(value)
            .and_then(|number| {
                self.throw_showing(number)
                    .ok_or_else(|| self.fault_of(number))
            })
            .map_err(|fault| Refusal::new(bare(value), fault, self.allowed_values()))
    }

    /// All of the throws, or the first that is bad. The values come from [`split`].
    pub fn parse_throws<'a>(
        &self,
        values: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<Throw>, BadList> {
        let values = values.filter(|value| !value.is_empty()).zip(1..);
        values
            .map(|(value, position)| {
                self.parse_throw(value)
                    .map_err(|refusal| BadList { position, refusal })
            })
            .collect()
    }

    pub fn is_fate_die(&self) -> bool {
        matches!(self.printing(), Printing::Fate)
    }

    pub fn is_coin(&self) -> bool {
        matches!(self.printing(), Printing::Coin)
    }

    /// A total as it is printed on the die: `heads`, `+`, `00` or just `7`.
    pub fn label(&self, total: i64) -> String {
        match (self.printing(), total) {
            (Printing::Coin, 0) => "tails".to_owned(),
            (Printing::Coin, 1) => "heads".to_owned(),
            (Printing::Fate, -1) => "-".to_owned(),
            (Printing::Fate, 1) => "+".to_owned(),
            (Printing::Tens, 0) => "00".to_owned(),
            _ => total.to_string(),
        }
    }

    pub fn face(&self, throw: Throw) -> String {
        self.label(self.total(throw))
    }

    /// The columns that its longest face takes.
    pub fn face_width(&self) -> usize {
        self.throws()
            .map(|throw| self.face(throw).len())
            .fold(1, usize::max)
    }

    /// What may be typed for a throw: "a whole number from 1 to 6".
    pub fn allowed_values(&self) -> String {
        let totals = self.totals();
        match self.printing() {
            Printing::Coin => "H for heads or T for tails".to_owned(),
            printing if printing == Printing::Fate || totals.has_gaps() => {
                listed(totals.iter().map(|total| self.label(total)), "or")
            }
            _ => format!(
                "a whole number from {} to {}",
                totals.lowest(),
                totals.highest()
            ),
        }
    }

    /// Whether `text` needs no further key: it is a face's sign or letter, or digits that no
    /// further digit could turn into a throw.
    pub fn is_settled_throw(&self, text: &str) -> bool {
        let printing = self.printing();
        let mut symbols = printing.symbols().iter();
        if symbols.any(|(symbol, _)| text.eq_ignore_ascii_case(symbol)) {
            return true;
        }
        if text == "0" && matches!(printing, Printing::Percentile | Printing::Tens) {
            return false;
        }
        let digits = match text.strip_prefix(['-', '+']) {
            Some(digits) if self.totals().lowest() < 0 => digits,
            _ => text,
        };
        let is_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let goes_on = |total: i64| {
            total
                .to_string()
                .strip_prefix(text.trim_start_matches('+'))
                .is_some_and(|rest| !rest.is_empty())
        };
        is_digits && !self.totals().iter().any(goes_on)
    }

    /// Like the roll itself, this goes by the odds and not by how they are written.
    fn printing(&self) -> Printing {
        let printing = match (self.sides(), self.totals().as_slice()) {
            (Some(10), _) => return Printing::Ten,
            (Some(100), _) => return Printing::Percentile,
            (_, [0, 1]) => Printing::Coin,
            (_, [-1, 0, 1]) => Printing::Fate,
            (_, [0, 10, 20, 30, 40, 50, 60, 70, 80, 90]) => Printing::Tens,
            _ => return Printing::Totals,
        };
        let shares = self.odds().shares();
        if shares.iter().all(|share| *share == shares[0]) {
            printing
        } else {
            Printing::Totals
        }
    }

    fn fault_of(&self, number: i128) -> BadNumber {
        if number < self.totals().lowest().into() {
            BadNumber::TooLow
        } else if number > self.totals().highest().into() {
            BadNumber::TooHigh
        } else {
            BadNumber::Impossible
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roll(text: &str) -> ThrownRoll {
        text.parse().unwrap()
    }

    fn total(of: &str, text: &str) -> Result<i64, String> {
        let roll = roll(of);
        roll.parse_throw(text)
            .map(|throw| roll.total(throw))
            .map_err(|refusal| refusal.to_string())
    }

    #[test]
    fn any_mix_of_separators_splits_a_list() {
        let d6 = roll("d6");
        for text in ["5 1 6", "5,1;6,", "[5, 1, 6]", "[ 5\t1\r\n6 ]"] {
            let throws = d6.parse_throws(split(text)).unwrap();
            let totals: Vec<i64> = throws.iter().map(|&throw| d6.total(throw)).collect();
            assert_eq!(totals, [5, 1, 6], "{text:?}");
        }
    }

    #[test]
    fn faces_are_taken_as_they_are_printed() {
        for (of, text, expected) in [
            ("d10", "0", 10),
            ("d%", "00", 100),
            ("d%", "05", 5),
            ("dF", "-", -1),
            ("dF", "0", 0),
            ("dF", "+", 1),
            ("d2-1", "H", 1),
            ("d2-1", "Tails", 0),
            ("d2-1", "1", 1),
        ] {
            assert_eq!(total(of, text), Ok(expected), "{text} on {of}");
        }
        for (of, text) in [("d20", "0"), ("4dF", "+"), ("d2", "H"), ("2d2kh1-1", "H")] {
            assert!(total(of, text).is_err(), "{text} on {of}");
        }
    }

    #[test]
    fn every_label_reads_back_as_its_total() {
        assert_eq!(roll("d2-1").label(1), "heads");
        assert_eq!(roll("dF").allowed_values(), "-, 0 or +");
        for of in ["d2-1", "dF", "4dF", "d%"] {
            for expected in roll(of).totals().iter() {
                assert_eq!(total(of, &roll(of).label(expected)), Ok(expected));
            }
        }
    }

    #[test]
    fn totals_may_be_negative_and_have_gaps() {
        assert_eq!(total("4dF", "-3"), Ok(-3));
        assert!(total("4dF", "5").unwrap_err().ends_with("from -4 to 4"));
        assert!(total("d2!", "2").unwrap_err().contains("cannot come up"));
    }

    #[test]
    fn a_throw_is_settled_once_no_digit_can_follow() {
        let settled = |of, texts: [&str; 4]| texts.map(|text| roll(of).is_settled_throw(text));
        assert_eq!(
            settled("d20", ["7", "1", "2", "20"]),
            [true, false, false, true]
        );
        assert_eq!(
            settled("d10", ["0", "1", "2", "-1"]),
            [true, false, true, false]
        );
        assert_eq!(
            settled("d6", ["1", "9", "", "a1"]),
            [true, true, false, false]
        );
        assert_eq!(
            settled("d%", ["0", "00", "05", "10"]),
            [false, true, true, false]
        );
        assert_eq!(
            settled("4dF", ["-", "-3", "+2", "+"]),
            [false, true, true, false]
        );
        assert_eq!(
            settled("dF", ["-", "0", "+", ""]),
            [true, true, true, false]
        );
    }
}
