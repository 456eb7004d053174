//! Many rolls in words, and what a mystery die turns out to be.

use std::collections::BTreeMap;

use crate::notation::{Expression, Outermost};
use crate::rolling::{Counts, MysteryDie, Sides};
use crate::runs::{Counted, Theory};
use crate::stats::planning::throws_to_expose;
use crate::stats::{Distribution, Ratio, Relation, Tally};
use crate::text::{capitalized, counted, grouped, roughly, trimmed};
use crate::wording::verdict::due;

/// "Average 7.02, expected 7", with as many decimals as luck still moves.
pub fn average(tally: &Tally, expected: Option<&Distribution>) -> String {
    let Some(expected) = expected else {
        return format!("Average {}", tally.average(2));
    };
    let scatter = expected.sd / (tally.n().max(1) as f64).sqrt();
    let decimals = if scatter > 0.0 {
        (-scatter.log10()).ceil().clamp(2.0, 9.0) as u32
    } else {
        2
    };
    let due = trimmed(expected.mean, decimals as usize);
    match tally.mean() {
        Some(mean) => format!("Average {}, expected {due}", mean.fixed(decimals)),
        None => format!("Expected average {due}"),
    }
}

/// "Yes in 571 (57.1%), expected 58.33%", if the roll is a question.
pub fn hits(theory: &Theory, counts: &Counts) -> Option<String> {
    theory.expression().filter(|roll| roll.is_question())?;
    let share = Ratio::of(counts.hits, counts.rolls()).percent();
    let mut words = format!("Yes in {} ({share})", grouped(counts.hits));
    if let Theory::Own(solved) = theory
        && let Some(answer) = &solved.answer
    {
        words += &format!(", expected {}", answer.chance.percent_to(1));
    }
    Some(words)
}

/// What the roll means, as a sentence.
pub fn meaning(expression: &Expression) -> String {
    let meaning = capitalized(&expression.meaning());
    if meaning.ends_with('?') {
        meaning
    } else {
        meaning + "."
    }
}

/// The words for totals that are not meant as numbers.
pub fn labels(expression: &Expression) -> BTreeMap<i64, String> {
    let words: &[&str] = match expression.root().outermost() {
        Outermost::Logic(_) => &["no", "yes"],
        _ if expression.text.eq_ignore_ascii_case("coin") => &["tails", "heads"],
        _ => &[],
    };
    (0..)
        .zip(words.iter().map(|&word| word.to_owned()))
        .collect()
}

/// "A sum of 7 came up 189 times (18.9%); 167 were expected (16.7%)."
pub fn reading(part: &Counted, total: i64, label: Option<&String>) -> String {
    let name = match label {
        Some(label) => capitalized(label),
        None if part.noun == "face" => format!("On one die, {total}"),
        None => format!("A {} of {total}", part.noun),
    };
    let (times, share) = (
        counted(part.tally.count(total), "time"),
        part.tally.share(total).percent(),
    );
    let expected = part.expected.map_or(String::new(), |odds| {
        let chance = odds.chance(Relation::Exactly, total);
        let count = due(chance.to_f64() * part.tally.n() as f64);
        let verb = if count == "1" { "was" } else { "were" };
        format!("; {count} {verb} expected ({})", chance.percent_to(1))
    });
    format!("{name} came up {times} ({share}){expected}.")
}

/// "6 of the 36 pairs make 7".
pub fn pairs_making(sum: i64, sides: Sides) -> String {
    let sides = i64::from(sides.get());
    let ways = sides - (sum - sides - 1).abs();
    let verb = if ways == 1 { "makes" } else { "make" };
    format!("{ways} of the {} pairs {verb} {sum}", sides * sides)
}

/// What the die was, and how long it takes to find that out.
pub fn revealed(die: MysteryDie, odds: &Distribution, fair: &Distribution) -> [String; 2] {
    let Some(load) = die.load else {
        return [
            "It is a fair die.".to_owned(),
            "No number of rolls proves that.".to_owned(),
        ];
    };
    let times = match (load.weight, load.other_weight) {
        (1, 2) => "half".to_owned(),
        (1, 4) => "a quarter".to_owned(),
        (2, 1) => "twice".to_owned(),
        (weight, other) => format!("{} times", trimmed(f64::from(weight) / f64::from(other), 2)),
    };
    let how_long = match throws_to_expose(odds, fair) {
        Some(rolls) => format!(
            "Such a bias usually takes about {} rolls to prove.",
            roughly(rolls as f64)
        ),
        None => "Such a bias is too slight to prove.".to_owned(),
    };
    [
        format!(
            "It is loaded: {} is {times} as likely as each other face.",
            load.face
        ),
        how_long,
    ]
}

pub const CLOSING_IN: &str = "The more rolls, the closer the average stays to the expected one.";
pub const PILING_UP: &str = "Each dot is the average of one run. Longer runs make a narrower pile.";
