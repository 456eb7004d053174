//! What a result says beside its numbers, where the writer may have meant something else.

use super::die::Blast;
use super::rules::{Binary, Comparison};
use super::tree::{Count, Expression, Form, Node};

const EXPLOSION_RULE: &str = "A die explodes until the chance of going on is below 10^-12; its last face then counts as it stands.";

impl Expression {
    /// A line for each other reading, and last the rule for explosions if any die explodes.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.other_readings();
        notes.extend(self.explosion_rule().map(str::to_owned));
        notes
    }

    pub fn explosion_rule(&self) -> Option<&'static str> {
        self.explodes().then_some(EXPLOSION_RULE)
    }

    /// All notes on one line.
    pub fn note(&self) -> Option<String> {
        let notes = self.notes();
        (!notes.is_empty()).then(|| notes.join(" "))
    }

    /// How to write what other tools, or other games, mean by the same spelling.
    pub fn other_readings(&self) -> Vec<String> {
        let mut notes = Vec::new();
        notes.extend(
            self.root()
                .descendants()
                .find_map(|node| self.not_equal(node)),
        );
        if notes.is_empty() {
            notes.extend(self.per_die(self.root()));
        }
        if self.dice().any(|die| die.name == "d66") {
            notes.push("This d66 has 66 sides. For two d6 as digits, write d6*10+d6.".to_owned());
        }
        notes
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

    /// `13d10>=5` and `4d6!>=5`.
    fn per_die(&self, node: &Node) -> Option<String> {
        let Form::Binary(Binary::Compare(comparison), left, right) = &node.form else {
            return None;
        };
        let ((count, die), number) = (left.summed_dice()?, right.number()?);
        if !die.can_show(number) {
            return None;
        }
        let test = format!("{}{number}", comparison.sign());
        let accepted = |replaced, suffix: &str| {
            let text = self.rewritten(&(replaced..right.span.end), &format!("{suffix}{test}"));
            text.parse::<Self>().ok()
        };
        let mut readings = Vec::new();
        if die.explodes_into(Blast::FurtherDice)
            && self.part(&left.span).ends_with('!')
            && let Some(exploding) = accepted(left.span.end - 1, "x")
        {
            readings.push(format!("To explode on those faces, write {exploding}."));
        }
        if !matches!(count, Count::Fixed(1))
            && let Some(counting) = accepted(left.span.end, "cs")
        {
            readings.push(format!("To count dice, write {counting}."));
        }
        (!readings.is_empty()).then(|| format!("This asks about the total. {}", readings.join(" ")))
    }
}
