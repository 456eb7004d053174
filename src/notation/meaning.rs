//! An expression in words: steps to follow, with what is nested in brackets.

use super::die::{Blast, Die, Reroll};
use super::rules::{Binary, End, Scoring, Selection, Test, Unary};
use super::tree::{Expression, Form, Node, Outermost, Pool, PoolSource, Quantity};
use crate::stats::Relation;
use crate::text::{listed, number_words};

impl Expression {
    /// "roll four d6, keep the highest three".
    pub fn meaning(&self) -> String {
        whole(self.root())
    }
}

fn whole(node: &Node) -> String {
    if let Form::Let { name, pool, body } = &node.form {
        return format!("{}; {}", naming(name, pool), whole(body));
    }
    match node.outermost() {
        Outermost::Total(_) => steps(node),
        Outermost::Logic(_) => format!("is it so that {}?", claim(node)),
        Outermost::Comparison(left, comparison, right) => {
            let asked = format!("{} {}", comparison.words(), subject(right));
            match &left.form {
                _ if !rolls_dice(left) => format!("is {} {asked}?", subject(left)),
                Form::Pool(_, Scoring::Count(_) | Scoring::Match | Scoring::Straight)
                | Form::CountAgainst(..) => {
                    format!("{}; is the count {asked}?", steps(left))
                }
                Form::If(..) => format!("{}; then, is the total {asked}?", steps(left)),
                _ => format!("{}; is the total {asked}?", steps(left)),
            }
        }
    }
}

fn naming(name: &str, pool: &Pool) -> String {
    let rolled = match &pool.source {
        PoolSource::List(rolls) if rolls.len() == 1 => format!("take {}", phrase(&rolls[0])),
        _ => pool_steps(pool, Scoring::Sum),
    };
    format!("{rolled}, call it {name}")
}

/// Orders that leave the node's value: "roll two d6; add 3".
fn steps(node: &Node) -> String {
    match &node.form {
        Form::Pool(pool, scoring) => pool_steps(pool, *scoring),
        Form::CountAgainst(pool, comparison, threshold) => {
            let (rolled, words) = (pool_steps(pool, Scoring::Sum), comparison.words());
            let threshold = operand(threshold);
            format!("{rolled}, count those that show {words} {threshold}")
        }
        Form::Unary(Unary::Negate, operand) => format!("subtract {}", term(operand)),
        Form::Unary(Unary::Abs, operand) => format!("{}; ignore the sign", first_steps(operand)),
        Form::Binary(operator, left, right) => match next_step(*operator, right) {
            Some(step) => format!("{}; {step}", first_steps(left)),
            None => format!("take {}", phrase(node)),
        },
        Form::If(condition, then, otherwise) => {
            let rest = match otherwise.form {
                Form::If(..) => steps(otherwise),
                _ => format!("take {}", term(otherwise)),
            };
            let condition = claim(condition);
            format!("if {condition}, take {}; otherwise {rest}", term(then))
        }
        Form::Let { name, pool, body } => format!("{}; {}", naming(name, pool), steps(body)),
        Form::Number(_) | Form::Unary(Unary::Not, _) => format!("take {}", phrase(node)),
    }
}

/// Steps that others will follow, which must not seem to belong to a last branch.
fn first_steps(node: &Node) -> String {
    match node.form {
        Form::If(..) | Form::Let { .. } => format!("take {}", operand(node)),
        _ => steps(node),
    }
}

fn next_step(operator: Binary, right: &Node) -> Option<String> {
    let opposite = if operator == Binary::Add {
        "subtract"
    } else {
        "add"
    };
    Some(match (operator, &right.form) {
        (Binary::Add | Binary::Subtract, Form::Number(number @ ..0)) => {
            format!("{opposite} {}", -number)
        }
        (Binary::Add | Binary::Subtract, Form::Unary(Unary::Negate, negated)) => {
            format!("{opposite} {}", term(negated))
        }
        (Binary::Add, _) => format!("add {}", term(right)),
        (Binary::Subtract, _) => format!("subtract {}", term(right)),
        (Binary::Multiply, _) => format!("multiply by {}", term(right)),
        (Binary::DivideDown, _) => format!("divide by {}, rounding down", operand(right)),
        (Binary::DivideUp, _) => format!("divide by {}, rounding up", operand(right)),
        (Binary::Remainder, _) => format!("divide by {}, keeping the remainder", operand(right)),
        _ => return None,
    })
}

/// A phrase that ends a step, where only an `if` or a `let` needs brackets.
fn term(node: &Node) -> String {
    match node.form {
        Form::If(..) | Form::Let { .. } => operand(node),
        _ => phrase(node),
    }
}

/// A phrase within another, in brackets unless it is simple.
fn operand(node: &Node) -> String {
    let words = phrase(node);
    match node.form {
        Form::Number(_) => words,
        Form::Pool(ref pool, scoring) => match pool_noun(pool, scoring) {
            noun if noun == words && !noun.contains(',') => noun,
            noun => format!("({noun})"),
        },
        _ => format!("({words})"),
    }
}

/// A side of a comparison.
fn subject(node: &Node) -> String {
    match &node.form {
        Form::Pool(pool, scoring) => pool_noun(pool, *scoring),
        Form::Binary(Binary::Add | Binary::Subtract | Binary::Multiply, ..) => phrase(node),
        _ => operand(node),
    }
}

/// A pool within a phrase, where its suffixes cannot be orders: "the highest three of four d6".
fn pool_noun(pool: &Pool, scoring: Scoring) -> String {
    let mut dice = source(&pool.source);
    if pool.selections.is_empty() && scoring == Scoring::Sum {
        return dice;
    }
    if dice.contains(',') {
        dice = format!("({dice})");
    }
    for selection in &pool.selections {
        dice = match *selection {
            Selection::Keep(end, count) => format!("{} of {dice}", chosen(end, count)),
            Selection::Drop(end, count) => format!("{dice} without {}", chosen(end, count)),
        };
    }
    match scoring {
        Scoring::Sum => dice,
        Scoring::Count(test) => format!("the count of {dice} showing {}", faces(test)),
        Scoring::Match => format!("the most alike of {dice}"),
        Scoring::Straight => format!("the longest straight in {dice}"),
    }
}

/// "the highest three".
fn chosen(end: End, count: u32) -> String {
    let end = match end {
        End::Highest => "the highest",
        End::Lowest => "the lowest",
    };
    match count {
        1 => end.to_owned(),
        _ => format!("{end} {}", spelled(count)),
    }
}

/// The node's value as a noun: "two d6 plus 3".
fn phrase(node: &Node) -> String {
    match &node.form {
        Form::Number(number) => number.to_string(),
        Form::Pool(pool, scoring) => source(&pool.source) + &suffixes(pool, *scoring),
        Form::CountAgainst(pool, comparison, threshold) => {
            let (dice, words) = (pool_noun(pool, Scoring::Sum), comparison.words());
            format!("the count of {dice} showing {words} {}", operand(threshold))
        }
        Form::Unary(Unary::Negate, inner) => format!("minus {}", operand(inner)),
        Form::Unary(Unary::Abs, inner) => format!("{} without its sign", operand(inner)),
        Form::Unary(Unary::Not, _) => format!("1 if {}", claim(node)),
        Form::Binary(operator, left, right) => {
            let first = match (operator, &left.form) {
                (
                    Binary::Add | Binary::Subtract,
                    Form::Binary(Binary::Add | Binary::Subtract, ..),
                ) => phrase(left),
                _ => operand(left),
            };
            let second = operand(right);
            match operator {
                Binary::Add => format!("{first} plus {second}"),
                Binary::Subtract => format!("{first} minus {second}"),
                Binary::Multiply => format!("{first} times {second}"),
                Binary::DivideDown => format!("{first} divided by {second}, rounded down"),
                Binary::DivideUp => format!("{first} divided by {second}, rounded up"),
                Binary::Remainder => format!("the remainder of {first} divided by {second}"),
                Binary::Min => format!("the lower of {first} and {second}"),
                Binary::Max => format!("the higher of {first} and {second}"),
                Binary::Compare(_) | Binary::And | Binary::Or => format!("1 if {}", claim(node)),
            }
        }
        Form::If(..) | Form::Let { .. } => steps(node),
    }
}

/// That the node is not 0, as a statement: "r is at least 8".
fn claim(node: &Node) -> String {
    match &node.form {
        Form::Binary(Binary::Compare(comparison), left, right) => {
            let left = subject(left);
            let right = subject(right);
            format!("{left} is {} {right}", comparison.words())
        }
        Form::Binary(operator @ (Binary::And | Binary::Or), left, right) => {
            let [left, right] = [left, right].map(|side| match side.form {
                Form::Binary(inner @ (Binary::And | Binary::Or), ..) if inner != *operator => {
                    format!("({})", claim(side))
                }
                _ => claim(side),
            });
            let word = if *operator == Binary::And {
                "and"
            } else {
                "or"
            };
            format!("{left} {word} {right}")
        }
        Form::Unary(Unary::Not, inner) => match &inner.form {
            Form::Binary(Binary::Compare(comparison), left, right) => {
                let left = subject(left);
                let right = subject(right);
                format!("{left} is not {} {right}", comparison.words())
            }
            Form::Pool(..) => format!("{} is 0", subject(inner)),
            _ => format!("not ({})", claim(inner)),
        },
        _ => format!("{} is not 0", subject(node)),
    }
}

fn rolls_dice(node: &Node) -> bool {
    let mut pools = node.descendants().filter_map(Node::pool);
    pools.any(|pool| matches!(pool.source, PoolSource::Dice(..)))
}

fn pool_steps(pool: &Pool, scoring: Scoring) -> String {
    let rolled = match &pool.source {
        PoolSource::Named { name, .. } => format!("take {name}"),
        PoolSource::Dice(Quantity::Rolled(count), die) => {
            let counted = first_steps(count);
            format!("{counted}; roll that many {}", die_words(die, "coins"))
        }
        PoolSource::Repeat(Quantity::Rolled(count), roll) => {
            let counted = first_steps(count);
            format!("{counted}; roll {} that many times", operand(roll))
        }
        PoolSource::Repeat(Quantity::Fixed(count), roll) => match count {
            1 => format!("roll {} once", operand(roll)),
            _ => format!("roll {} {} times", operand(roll), spelled(*count)),
        },
        other => format!("roll {}", source(other)),
    };
    rolled + &suffixes(pool, scoring)
}

fn source(source: &PoolSource) -> String {
    match source {
        PoolSource::Dice(Quantity::Fixed(1), die) => format!("one {}", die_words(die, "coin")),
        PoolSource::Dice(Quantity::Fixed(count), die) => {
            format!("{} {}", spelled(*count), die_words(die, "coins"))
        }
        PoolSource::Dice(Quantity::Rolled(count), die) => {
            format!("({}) {}", phrase(count), die_words(die, "coins"))
        }
        PoolSource::Repeat(Quantity::Fixed(count), roll) => {
            format!("{} rolls of {}", spelled(*count), operand(roll))
        }
        PoolSource::Repeat(Quantity::Rolled(count), roll) => {
            format!("({}) rolls of {}", phrase(count), operand(roll))
        }
        PoolSource::List(rolls) => {
            let die = |roll: &Node| match (&roll.form, roll.summed_dice()) {
                (_, Some((Quantity::Fixed(2..), _))) | (Form::Binary(Binary::Add, ..), _) => {
                    format!("the sum of {}", operand(roll))
                }
                _ => operand(roll),
            };
            format!("a pool of {}", listed(rolls.iter().map(die), "and"))
        }
        PoolSource::Named { name, .. } => name.clone(),
    }
}

fn die_words(die: &Die, coins: &str) -> String {
    let mut words = match die.name.as_str() {
        "dF" => "dF (-1, 0 or 1)".to_owned(),
        "d00" => "d00 (0, 10 and so on to 90)".to_owned(),
        "coin" => format!("{coins} (heads is 1)"),
        name => name.to_owned(),
    };
    match die.reroll {
        Some(Reroll::Once(test)) => words += &format!(", rerolling {} once", faces(test)),
        Some(Reroll::UntilGone(test)) => words += &format!(", always rerolling {}", faces(test)),
        None => {}
    }
    if let Some(least) = die.least {
        words += &format!(", a lower face counting as {least}");
    }
    if let Some(explosion) = die.explosion {
        let once = if explosion.is_once { "once " } else { "" };
        words += &format!(", exploding {once}on {}", faces(explosion.on));
        if explosion.into == Blast::SameDie {
            words += " into the same die";
        }
    }
    words
}

fn suffixes(pool: &Pool, scoring: Scoring) -> String {
    let mut words = String::new();
    for selection in &pool.selections {
        words += &match *selection {
            Selection::Keep(end, count) => format!(", keep {}", chosen(end, count)),
            Selection::Drop(end, count) => format!(", drop {}", chosen(end, count)),
        };
    }
    match scoring {
        Scoring::Sum => words,
        Scoring::Count(test) => format!("{words}, count those that show {}", faces(test)),
        Scoring::Match => words + ", count the most that are alike",
        Scoring::Straight => words + ", count the longest row of consecutive faces",
    }
}

fn faces(Test { relation, number }: Test) -> String {
    match relation {
        Relation::Exactly => number.to_string(),
        Relation::AtLeast => format!("{number} or more"),
        Relation::AtMost => format!("{number} or less"),
    }
}

fn spelled(count: u32) -> String {
    let word = number_words().take(13).nth(count as usize);
    word.map_or(count.to_string(), String::from)
}
