//! Many rolls in words, and what a mystery die turns out to be.

use std::collections::BTreeMap;

use crate::notation::tree::{Expression, Outermost};
use crate::rolling::experiment::Counts;
use crate::rolling::mystery::MysteryDie;
use crate::runs::Theory;
use crate::stats::distribution::{Distribution, Relation};
use crate::stats::planning::throws_to_expose;
use crate::stats::ratio::Ratio;
use crate::stats::scatter::usual_counts;
use crate::stats::tally::Tally;
use crate::text::{capitalized, grouped, trimmed};
use crate::wording::verdict::roughly;

/// "Average 7.02, expected 7", with as many decimals as luck still moves.
pub fn average(tally: &Tally, expected: Option<&Distribution>) -> String {
    let Some(expected) = expected else {
        let mean = tally.mean();
        return mean.map_or("No average".to_owned(), |mean| {
            format!("Average {}", mean.fixed(2))
        });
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

/// "Sum 7: 171 (17.1%), expected 166.7 (16.7%), off by +4.3".
pub fn figures(name: &str, total: i64, tally: &Tally, expected: &Distribution) -> String {
    let count = tally.count(total);
    let chance = expected.chance(Relation::Exactly, total);
    let due = chance.to_f64() * tally.n() as f64;
    let amount = |number: f64| {
        if due < 1_000.0 {
            trimmed(number, 1)
        } else {
            grouped(number.round())
        }
    };
    let sign = if (count as f64) < due { '-' } else { '+' };
    format!(
        "{}: {} ({}), expected {} ({}), off by {sign}{}",
        capitalized(name),
        grouped(count),
        tally.share(total).percent(),
        amount(due),
        chance.percent_to(1),
        amount((count as f64 - due).abs())
    )
}

/// The band of one bar: "usually 144 to 190".
pub fn usual(total: i64, tally: &Tally, expected: &Distribution) -> String {
    let counts = usual_counts(tally.n(), expected.share(total));
    if counts.start() == counts.end() {
        format!("usually {}", grouped(counts.end()))
    } else {
        format!(
            "usually {} to {}",
            grouped(counts.start()),
            grouped(counts.end())
        )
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

/// What the die was, and how long it takes to find that out.
pub fn revealed(die: MysteryDie, odds: &Distribution, fair: &Distribution) -> [String; 2] {
    let Some(load) = die.load else {
        return [
            "It is a fair die.".to_owned(),
            "No number of rolls proves that, and up to 1 fair die in 20 is wrongly called biased."
                .to_owned(),
        ];
    };
    let share = |odds: &Distribution| {
        odds.chance(Relation::Exactly, load.face.into())
            .percent_to(1)
    };
    let what = format!(
        "It is loaded: {} comes up {} of the time, not {}.",
        load.face,
        share(odds),
        share(fair)
    );
    let how_long = match throws_to_expose(odds, fair) {
        Some(rolls) => format!(
            "Such a bias usually takes about {} rolls to prove.",
            roughly(rolls as f64)
        ),
        None => "Such a bias is too slight to prove.".to_owned(),
    };
    [what, how_long]
}
