//! What a result says beside its numbers, where the writer may have meant something else.

use super::die::Blast;
use super::rules::{Binary, Comparison, Scoring, kept_ranks};
use super::tree::{Expression, Form, Node, PoolSource, Quantity, Span};

const EXPLOSION_RULE: &str = "A die explodes until the chance of going on is below 10^-12; its last face then counts as it stands.";

impl Expression {
    /// A line for each other reading, and last the rule for explosions if any die explodes.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.other_readings();
        let has_rule = self
            .dice()
            .any(|die| die.explosion.is_some_and(|explosion| !explosion.is_once));
        notes.extend(has_rule.then(|| EXPLOSION_RULE.to_owned()));
        notes
    }

    /// All notes on one line.
    pub fn note(&self) -> Option<String> {
        let notes = self.notes();
        (!notes.is_empty()).then(|| notes.join(" "))
    }

    /// How to write what other tools, or other games, mean by the same spelling.
    pub fn other_readings(&self) -> Vec<String> {
        let nodes = || self.root().descendants();
        let comparison = nodes()
            .find_map(|node| self.not_equal(node))
            .or_else(|| self.per_die(self.root()));
        let digits = self.dice().find_map(|die| match die.name.as_str() {
            "d66" => {
                Some("This d66 has 66 sides. For two d6 as digits, write d6*10+d6.".to_owned())
            }
            "d666" => Some(
                "This d666 has 666 sides. For three d6 as digits, write d6*100+d6*10+d6."
                    .to_owned(),
            ),
            _ => None,
        });
        let pools = nodes().find_map(|node| {
            self.sum_as_one_die(node)
                .or_else(|| self.repeated_number(node))
        });
        [comparison, digits, pools].into_iter().flatten().collect()
    }

    /// The whole text with `span` rewritten, if that can be rolled.
    fn with(&self, span: Span, replacement: &str) -> Option<Self> {
        self.rewritten(&span, replacement).parse().ok()
    }

    /// `{2d20}kh1` and `{4d6+3d8}kh1`.
    fn sum_as_one_die(&self, node: &Node) -> Option<String> {
        const MOST_LISTED: u32 = 20;
        let Form::Pool(pool, scoring) = &node.form else {
            return None;
        };
        let PoolSource::List(rolls) = &pool.source else {
            return None;
        };
        let ([sum], true) = (
            &rolls[..],
            !pool.selections.is_empty() || *scoring != Scoring::Sum,
        ) else {
            return None;
        };
        let mut dice = Vec::new();
        for term in sum
            .descendants()
            .filter(|term| !matches!(term.form, Form::Binary(Binary::Add, ..)))
        {
            let (&Quantity::Fixed(count), _) = term.summed_dice()? else {
                return None;
            };
            let one = self
                .part(&term.span)
                .trim_start_matches(|digit: char| digit.is_ascii_digit())
                .to_owned();
            dice.extend(std::iter::repeat_n(
                one,
                count.min(MOST_LISTED + 1) as usize,
            ));
        }
        let closing = sum.span.end + self.typed()[sum.span.end..].find('}')?;
        let spelling = match (sum.summed_dice(), dice.len() as u32) {
            (_, ..=1) => return None,
            (Some(_), _) => self.part(&sum.span),
            (None, ..=MOST_LISTED) => format!("{{{}}}", dice.join(",")),
            (None, _) => {
                return Some(
                    "In braces, a sum is one die. To take each die alone, list them all."
                        .to_owned(),
                );
            }
        };
        let opening = self.typed()[..sum.span.start].rfind('{')?;
        Some(format!(
            "In braces, a sum is one die. To take each die alone, write {}.",
            self.with(opening..closing + 1, &spelling)?
        ))
    }

    /// `repeat(d12, 5)`.
    fn repeated_number(&self, node: &Node) -> Option<String> {
        let PoolSource::Repeat(Quantity::Rolled(count), roll) = &node.pool()?.source else {
            return None;
        };
        let swapped = format!("{}, {}", roll.number()?, self.part(&count.span));
        Some(format!(
            "In repeat, how many times comes first. To repeat the roll, write {}.",
            self.with(count.span.start..roll.span.end, &swapped)?
        ))
    }

    /// `13d10>=5`, `6d6kh4>4`, `{d20,d20}>=10` and `4d6!>=5`.
    fn per_die(&self, node: &Node) -> Option<String> {
        let Form::Binary(Binary::Compare(comparison), left, right) = &node.form else {
            return None;
        };
        let (Form::Pool(pool, Scoring::Sum), number) = (&left.form, right.number()?) else {
            return None;
        };
        let (dice, size) = match &pool.source {
            PoolSource::Dice(Quantity::Fixed(count), die) => (vec![die], *count as usize),
            PoolSource::Dice(Quantity::Rolled(_), die) => (vec![die], usize::MAX),
            PoolSource::List(rolls) => (
                rolls
                    .iter()
                    .filter_map(|roll| Some(roll.summed_dice()?.1))
                    .collect(),
                rolls.len(),
            ),
            _ => return None,
        };
        if !dice.iter().any(|die| die.can_show(number)) {
            return None;
        }
        // A suffix takes no bare > or <, and some tools mean >= by it.
        let test = comparison.against(number);
        let sign = comparison.sign().trim_end_matches('=');
        let written = |from: usize, suffix: &str, number: i64| {
            self.with(from..right.span.end, &format!("{suffix}{sign}={number}"))
        };
        let mut readings = Vec::new();
        let text = self.part(&left.span).to_lowercase();
        let explosion = [("!", "x"), ("xo", "xo")]
            .into_iter()
            .find(|(ending, _)| text.ends_with(ending));
        if let Some((ending, suffix)) =
            explosion.filter(|_| dice[0].explodes_into(Blast::FurtherDice))
        {
            let exploding = written(left.span.end - ending.len(), suffix, test.number);
            readings
                .extend(exploding.map(|text| format!("To explode on those faces, write {text}.")));
        }
        if let Some(counting) = written(left.span.end, "cs", test.number)
            .filter(|_| kept_ranks(&pool.selections, size).len() > 1)
        {
            let inclusive = written(left.span.end, "cs", number).filter(|_| test.number != number);
            let too = inclusive.map(|text| format!(", or {text} to count {number} too"));
            readings.push(format!(
                "To count dice, write {counting}{}.",
                too.unwrap_or_default()
            ));
        }
        (!readings.is_empty()).then(|| format!("This asks about the total. {}", readings.join(" ")))
    }

    /// `d6!=3`.
    fn not_equal(&self, node: &Node) -> Option<String> {
        let Form::Binary(Binary::Compare(Comparison::Exactly), left, right) = &node.form else {
            return None;
        };
        let first = self.part(&left.span);
        let second = self.part(&right.span);
        let unexploded = first.strip_suffix('!')?;
        let touches = self.part(&(left.span.start..right.span.end))[first.len()..].starts_with('=');
        (touches && !unexploded.ends_with('!')).then(|| {
            format!("The ! explodes the die. For \"is not\", write not {unexploded} = {second}.")
        })
    }
}
