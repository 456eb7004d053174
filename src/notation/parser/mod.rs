//! Reads dice notation, and points at the place where it cannot. See `docs/notation.md`.

use std::str::FromStr;

use thiserror::Error;
use unicode_width::UnicodeWidthStr;

use super::tree::{Dice, End, Expression, Kind, Rule, Term};
use crate::stats::distribution::Relation;
use crate::text::number::short_enough;
use crate::text::{grouped, quoted};

const MOST_DICE: u32 = 1_000;
const MOST_SIDES: u32 = 1_000;
const LARGEST_POOL: u32 = 100;
const MOST_TOTALS: u64 = 20_000;
const LARGEST_NUMBER: u32 = 1_000_000_000;

/// Why an expression was refused, and where.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{message}")]
pub struct BadNotation {
    pub message: String,
    /// The width of the text before the fault.
    pub column: usize,
}

impl FromStr for Expression {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        short_enough(text).map_err(|too_long| BadNotation {
            message: too_long.to_string(),
            column: 0,
        })?;
        Reader {
            text,
            rest: text.trim_start(),
        }
        .expression()
    }
}

/// A place in the text. Spaces may stand between any two tokens, so `rest` never starts with one.
#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn expression(mut self) -> Result<Expression, BadNotation> {
        let text = self.text.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut expression = Expression {
            text,
            terms: Vec::new(),
            comparison: None,
        };
        let mut sign = Some(self.sign().unwrap_or(false));
        while let Some(subtracted) = sign {
            let start = self;
            expression.terms.push(self.term(subtracted)?);
            if expression.dice().map(|dice| dice.count).sum::<u32>() > MOST_DICE {
                return start.refuse(limit(MOST_DICE, "dice in an expression"));
            }
            if expression.dice().map(Dice::span).sum::<u64>() >= MOST_TOTALS {
                return start.refuse(limit(MOST_TOTALS, "different totals"));
            }
            sign = self.sign();
        }
        expression.comparison = self.comparison()?;
        match self.rest.chars().next() {
            None => Ok(expression),
            Some(_) if expression.comparison.is_some() => {
                self.refuse("a comparison comes last, with one whole number")
            }
            Some('/' | '*' | '×' | '(' | ')') => self.refuse("only + and - join terms"),
            Some(_) => self.refuse(format!(
                "{} is not dice notation; join terms with + or -",
                quoted(self.rest)
            )),
        }
    }

    /// Reads `+`, `-` or either followed by `-`, and says whether that subtracts.
    fn sign(&mut self) -> Option<bool> {
        let first = if self.eat("+") {
            false
        } else {
            self.minus().then_some(true)?
        };
        Some(first != self.minus())
    }

    fn minus(&mut self) -> bool {
        self.eat("-") || self.eat("−")
    }

    fn term(&mut self, subtracted: bool) -> Result<Term, BadNotation> {
        for (word, end) in [
            ("advantage", End::Highest),
            ("adv", End::Highest),
            ("disadvantage", End::Lowest),
            ("dis", End::Lowest),
        ] {
            if self.eat(word) {
                return Ok(Term::Dice(Dice {
                    subtracted,
                    count: 2,
                    kind: Kind::Numbered(20),
                    rule: Rule::Keep(end, 1),
                }));
            }
        }
        let mut start = *self;
        let count = self.number();
        if !self.eat("d") {
            let number = start.whole_number("expected dice or a number here, such as 2d6 or 3")?;
            return Ok(Term::Number(if subtracted { -number } else { number }));
        }
        let count = match count.unwrap_or(1) {
            0 => return start.refuse("roll at least one die"),
            count if count > MOST_DICE => {
                return start.refuse(limit(MOST_DICE, "dice in an expression"));
            }
            count => count,
        };
        let mut dice = Dice {
            subtracted,
            count,
            kind: self.kind()?,
            rule: Rule::Sum,
        };
        loop {
            let place = *self;
            let Some(rule) = self.rule(&dice)? else {
                return Ok(Term::Dice(dice));
            };
            dice.rule = match (dice.rule, rule) {
                (Rule::Sum, _) => rule,
                (Rule::Explode, Rule::Explode) => return place.refuse("write one ! to explode"),
                (Rule::Explode, _) | (_, Rule::Explode) => {
                    return place.refuse(
                        "tools disagree on ! together with keep or drop; use one or the other",
                    );
                }
                _ => return place.refuse("use one keep or drop for a pool"),
            };
        }
    }

    fn kind(&mut self) -> Result<Kind, BadNotation> {
        let start = *self;
        if self.eat("%") {
            return Ok(Kind::Numbered(100));
        }
        if self.eat("f") {
            return Ok(Kind::Fudge);
        }
        match self.number() {
            None => start.refuse("expected the number of sides, % or F after d"),
            Some(0) => start.refuse("a die needs at least one side"),
            Some(sides) if sides > MOST_SIDES => start.refuse(limit(MOST_SIDES, "sides")),
            Some(sides) => Ok(Kind::Numbered(sides)),
        }
    }

    fn rule(&mut self, dice: &Dice) -> Result<Option<Rule>, BadNotation> {
        let start = *self;
        if self.eat("!") {
            return if dice.kind.sides() == 1 {
                start.refuse("a d1 would explode for ever")
            } else {
                Ok(Some(Rule::Explode))
            };
        }
        if self.eat("r") {
            return start
                .refuse("tools disagree on whether r rerolls once or again and again; rerolls are not supported");
        }
        let keeps = self.eat("k");
        if !keeps && !self.eat("d") {
            return Ok(None);
        }
        let end = [("h", End::Highest), ("l", End::Lowest)]
            .into_iter()
            .find(|(letter, _)| self.eat(letter));
        let count = self.number().unwrap_or(1);
        let pool = format!("{}{}", dice.count, dice.kind.name());
        match end {
            None if keeps => start.refuse(format!(
                "tools disagree on a bare k; write {pool}kh{count} to keep the highest, or kl for the lowest"
            )),
            None => start.refuse(format!(
                "tools disagree on a bare d; write {pool}dl{count} to drop the lowest, or dh for the highest"
            )),
            _ if dice.count > LARGEST_POOL => start.refuse(limit(LARGEST_POOL, "dice in a keep or drop pool")),
            _ if count == 0 => start.refuse("keep or drop at least one die"),
            _ if keeps && count > dice.count => {
                start.refuse(format!("cannot keep more dice than the {} rolled", dice.count))
            }
            _ if !keeps && count >= dice.count => start.refuse(format!("that drops every die of {pool}")),
            Some((_, end)) => Ok(Some(if keeps { Rule::Keep(end, count) } else { Rule::Drop(end, count) })),
        }
    }

    fn comparison(&mut self) -> Result<Option<(Relation, i64)>, BadNotation> {
        use Relation::{AtLeast, AtMost, Exactly};
        let start = *self;
        let signs = [
            (">=", AtLeast),
            ("≥", AtLeast),
            ("<=", AtMost),
            ("≤", AtMost),
            ("=", Exactly),
        ];
        if let Some((_, relation)) = signs.into_iter().find(|(sign, _)| self.eat(sign)) {
            return Ok(Some((relation, self.target()?)));
        }
        let Some((sign, step)) = [(">", 1), ("<", -1)]
            .into_iter()
            .find(|(sign, _)| self.eat(sign))
        else {
            return Ok(None);
        };
        let spelling = match self.target() {
            Ok(target) => format!(
                "{sign}={} to leave {target} out, or {sign}={target} to count it",
                target + step
            ),
            Err(_) => format!("{sign}="),
        };
        start.refuse(format!("tools disagree on a bare {sign}; write {spelling}"))
    }

    fn target(&mut self) -> Result<i64, BadNotation> {
        let negative = self.sign().unwrap_or(false);
        let number = self.whole_number("expected a whole number to compare the total with")?;
        Ok(if negative { -number } else { number })
    }

    fn whole_number(&mut self, if_missing: &str) -> Result<i64, BadNotation> {
        let start = *self;
        match self.number() {
            None => start.refuse(if_missing),
            Some(number) if number > LARGEST_NUMBER => {
                start.refuse(limit(LARGEST_NUMBER, "for a number"))
            }
            Some(number) => Ok(number.into()),
        }
    }

    /// Digits. A number too large for the type is past every limit anyway.
    fn number(&mut self) -> Option<u32> {
        let digits = self.advance(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    fn eat(&mut self, word: &str) -> bool {
        let is_next = self
            .rest
            .get(..word.len())
            .is_some_and(|next| next.eq_ignore_ascii_case(word));
        if is_next {
            self.advance(word.len());
        }
        is_next
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (token, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        token
    }

    fn refuse<T>(&self, message: impl Into<String>) -> Result<T, BadNotation> {
        let before = &self.text[..self.text.len() - self.rest.len()];
        Err(BadNotation {
            message: message.into(),
            column: before.width(),
        })
    }
}

fn limit(most: impl Into<u64>, what: &str) -> String {
    format!("the limit is {} {what}", grouped(most.into()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;

    #[test]
    fn the_meaning_is_repeated_in_words() {
        for (text, meaning) in [
            ("4d6kh3", "roll four d6, keep the highest three"),
            (" 4 D6 DL ", "roll four d6, drop the lowest"),
            (
                "ADV+5 >= 15",
                "roll two d20, keep the highest; add 5; is the total at least 15?",
            ),
            (
                "dis − d%",
                "roll two d20, keep the lowest; subtract one d100",
            ),
            ("d20+-5", "roll one d20; subtract 5"),
            (
                "4df=-1",
                "roll four dF (-1, 0 or 1); is the total exactly -1?",
            ),
            ("10-20d6!", "take 10; subtract 20 d6, exploding on 6"),
        ] {
            assert_eq!(text.parse::<Expression>().unwrap().meaning(), meaning);
        }
    }

    #[test]
    fn refusals_point_at_the_place() {
        for (text, column, says) in [
            ("4d6k3", 3, "write 4d6kh3"),
            ("4d6d1", 3, "write 4d6dl1"),
            ("2d6r1", 3, "rerolls"),
            ("d20>15", 3, ">=16"),
            ("d20 < 5", 4, "<=4"),
            ("4d6!kh3", 4, "together with keep"),
            ("4d6dl1!", 6, "together with keep"),
            ("4d6kh3dl1", 6, "one keep or drop"),
            ("0d6", 0, "at least one die"),
            ("d0", 1, "at least one side"),
            ("d1!", 2, "for ever"),
            ("1d6kh2", 3, "more dice than the 1 rolled"),
            ("2d6dl2", 3, "drops every die"),
            ("d4/2", 2, "only + and -"),
            ("d99999999999999999999", 1, "1,000 sides"),
            ("2d6 fire", 4, "\"fire\" is not"),
            ("2d6 3", 4, "\"3\" is not"),
            ("2d6+", 4, "expected dice"),
            ("", 0, "expected dice"),
            ("d6>=3+1", 5, "comes last"),
            ("600d2+401d2", 6, "1,000 dice"),
            ("101d6kh1", 5, "100 dice in a keep"),
            ("21d1000", 0, "20,000 different totals"),
            ("d6+99999999999", 3, "1,000,000,000"),
        ] {
            let refusal = text.parse::<Expression>().unwrap_err();
            assert!(refusal.message.contains(says), "{text}: {refusal}");
            assert_eq!(refusal.column, column, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_text_is_read_or_refused_at_a_place_within_it(text in "[0-9dDkhlF%!+<>=r −骰-]{0,10}") {
            match text.parse::<Expression>() {
                Ok(expression) => prop_assert_eq!(expression.text.parse(), Ok(expression)),
                Err(refusal) => prop_assert!(refusal.column <= text.width()),
            }
        }
    }
}
