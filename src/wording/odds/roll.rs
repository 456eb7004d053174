//! A roll as one line: its expression, with the dice in the places of their pools.

use crate::notation::{
    Binary, Expression, Form, Node, Outermost, Pool, PoolSource, Scoring, Unary,
};
use crate::rolling::{PoolDie, Roll, Step};

/// "13 = [5 6 (1) 2]". The marks are those of [`legend`], and `6!2` is an explosion.
pub fn line(roll: &Roll) -> String {
    let mut text = roll.outcome.total.to_string();
    match roll.outcome.success {
        Some(true) => text += " (yes)",
        Some(false) => text += " (no)",
        None => {}
    }
    if roll.expression.dice().next().is_some() {
        text += " = ";
        text += &root(roll.expression.root(), &roll.step);
    }
    text
}

/// What the marks mean that the dice of these expressions can get. Empty if there are none.
pub fn legend(expressions: &[&Expression]) -> String {
    let roots = expressions.iter().map(|expression| expression.root());
    let nodes: Vec<&Node> = roots.flat_map(Node::descendants).collect();
    let dice = || expressions.iter().flat_map(|expression| expression.dice());
    let mut pools = nodes.iter().filter_map(|node| node.pool());
    let mut marks = Vec::new();
    if pools.any(|pool| !pool.selections.is_empty()) {
        marks.push("dropped dice in parentheses");
    }
    if nodes.iter().any(|node| {
        matches!(
            node.form,
            Form::Pool(_, Scoring::Count(_)) | Form::CountAgainst(..)
        )
    }) {
        marks.push("* counted");
    }
    if dice().any(|die| die.reroll.is_some()) {
        marks.push("1→4 rerolled");
    }
    if dice().any(|die| die.least.is_some()) {
        marks.push("1↑3 raised");
    }
    marks.join(", ")
}

/// A comparison with a plain number leaves that out: the "yes" says it all.
fn root(node: &Node, step: &Step) -> String {
    match (&node.form, node.outermost()) {
        (Form::Binary(..), Outermost::Comparison(left, _, right)) if right.number().is_some() => {
            shown(left, &step.parts[0])
        }
        _ => shown(node, step),
    }
}

fn shown(node: &Node, step: &Step) -> String {
    let parts = &step.parts;
    match &node.form {
        Form::Number(number) => number.to_string(),
        Form::Pool(pool, Scoring::Match) => format!("match({})", dice(pool, step)),
        Form::Pool(pool, Scoring::Straight) => format!("straight({})", dice(pool, step)),
        Form::Pool(pool, scoring) => match &pool.source {
            PoolSource::Named { name, .. }
                if pool.selections.is_empty() && *scoring == Scoring::Sum =>
            {
                name.clone()
            }
            _ => dice(pool, step),
        },
        Form::CountAgainst(pool, comparison, threshold) => {
            let (sign, threshold) = (comparison.sign(), shown(threshold, step.last()));
            format!("{} cs{sign}({threshold})", dice(pool, step))
        }
        Form::Unary(Unary::Abs, inner) => format!("abs({})", shown(inner, &parts[0])),
        Form::Unary(Unary::Negate, inner) => {
            format!("-{}", operand(inner, &parts[0], binding(node)))
        }
        Form::Unary(Unary::Not, inner) => {
            format!("not {}", operand(inner, &parts[0], binding(node)))
        }
        Form::Binary(operator, left, right) => {
            let left = (&**left, &parts[0]);
            let right = (&**right, &parts[1]);
            joined(*operator, binding(node), left, right)
        }
        Form::If(condition, then, otherwise) => {
            let asked = operand(condition, &parts[0], 1);
            match parts[0].value {
                0 => format!("{asked}? no: {}", shown(otherwise, &parts[1])),
                _ => format!("{asked}? yes: {}", shown(then, &parts[1])),
            }
        }
        Form::Let { name, pool, body } => {
            let body = shown(body, step.last());
            format!("{name} is {}; {body}", dice(pool, step))
        }
    }
}

fn joined(operator: Binary, binding: u8, left: (&Node, &Step), right: (&Node, &Step)) -> String {
    let call = |name| {
        let (first, second) = (shown(left.0, left.1), shown(right.0, right.1));
        format!("{name}({first}, {second})")
    };
    let sign = match operator {
        Binary::Min => return call("min"),
        Binary::Max => return call("max"),
        Binary::Add => "+",
        Binary::Subtract => "-",
        Binary::Multiply => "*",
        Binary::DivideDown => "//",
        Binary::DivideUp => "/",
        Binary::Remainder => "mod",
        Binary::Compare(comparison) => comparison.sign(),
        Binary::And => "and",
        Binary::Or => "or",
    };
    let first = operand(left.0, left.1, binding);
    let text = format!("{first} {sign} {}", operand(right.0, right.1, binding + 1));
    if operator == Binary::DivideUp {
        return format!("ceil({text})");
    }
    text
}

/// In brackets if it binds more loosely than `least`.
fn operand(node: &Node, step: &Step, least: u8) -> String {
    if binding(node) < least {
        format!("({})", shown(node, step))
    } else {
        shown(node, step)
    }
}

/// How tightly a node binds, as in the notation.
fn binding(node: &Node) -> u8 {
    match &node.form {
        Form::If(..) | Form::Let { .. } => 0,
        Form::Binary(Binary::Or, ..) => 1,
        Form::Binary(Binary::And, ..) => 2,
        Form::Unary(Unary::Not, _) => 3,
        Form::Binary(Binary::Compare(_), ..) => 4,
        Form::Binary(Binary::Add | Binary::Subtract, ..) => 5,
        Form::Binary(
            Binary::Multiply | Binary::DivideDown | Binary::DivideUp | Binary::Remainder,
            ..,
        ) => 6,
        _ => 7,
    }
}

fn dice(pool: &Pool, step: &Step) -> String {
    let count = pool
        .rolled_count()
        .map(|count| shown(count, &step.parts[0]));
    let count = count.map_or(String::new(), |count| format!("({count})"));
    let whole_roll = |(node, die, part): (&Node, &PoolDie, &Step)| {
        let dice = shown(node, part);
        if dice == format!("[{}]", die.value) || dice == die.value.to_string() {
            return marked(die, die.value.to_string());
        }
        marked(die, format!("{}: {dice}", die.value))
    };

    match &pool.source {
        PoolSource::Repeat(..) | PoolSource::List(_) => {
            let rolls = Vec::from_iter(step.rolls(pool).map(whole_roll));
            format!("{count}{{{}}}", rolls.join(", "))
        }
        PoolSource::Named { name, .. } => {
            let dice = step
                .dice
                .iter()
                .map(|die| marked(die, die.value.to_string()));
            format!("{name}[{}]", dice.collect::<Vec<_>>().join(" "))
        }
        PoolSource::Dice(..) => {
            let mut text = String::new();
            for die in &step.dice {
                if !text.is_empty() {
                    text.push(if die.is_further { '!' } else { ' ' });
                }
                text += &marked(die, faces(die));
            }
            format!("{count}[{text}]")
        }
    }
}

fn faces(die: &PoolDie) -> String {
    let faces = die.faces.iter().map(|face| {
        let mut text: String = face
            .rerolled
            .iter()
            .map(|gone| format!("{gone}→"))
            .collect();
        text += &face.shown.to_string();
        if face.value != face.shown {
            text += &format!("↑{}", face.value);
        }
        text
    });
    faces.collect::<Vec<_>>().join("!")
}

fn marked(die: &PoolDie, text: String) -> String {
    if die.is_dropped {
        format!("({text})")
    } else if die.is_counted {
        text + "*"
    } else {
        text
    }
}
